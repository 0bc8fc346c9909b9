# Model-written and model-labelled triage cases, by the level of care that they need. No clinician has seen them.
# The knowledge base was corrected after its mistakes on `development`, and never after those on `held_out`.
development:
  emergency:
    lay:
      - I'm 58 and there's a heavy weight on my chest that started while I was mowing. I'm sweaty and feel sick.
      - My dad's mouth has gone wonky on one side and his words are coming out all wrong. It started 20 minutes ago.
      - Out of nowhere I got the most horrendous headache of my life and I've thrown up twice.
      - My 6 week old baby feels hot, the thermometer says 38.4, and she isn't feeding well.
      - I ate a cookie with nuts, now my lips are puffing up and I'm wheezing.
      - My son is 14 and woke up with awful pain in his left testicle, he's vomited once.
      - Belly pain started round my belly button yesterday and now it's low on the right, hurts to walk, no appetite. I'm 22.
      - I'm 7 weeks pregnant, have sharp pain low on one side, some spotting, and I feel faint.
      - Got off a 12 hour flight two days ago, now I'm short of breath and it hurts when I breathe in. 41F on the pill.
      - My 3 year old has a fever and purple dots on her legs that don't go away when I press them.
      - I've been throwing up stuff that looks like coffee grounds and my poo is black.
      - My back went yesterday and now I can't feel anything between my legs and I wet myself.
      - There's a dark shadow creeping over my right eye, and lots of flashes and floaters since this morning.
      - My toddler got into grandma's pills and I think he swallowed some.
      - I have type 1 diabetes, been vomiting all day, really thirsty and breathing fast. Sugar reads high.
      - My nan, 84, fell in the kitchen and can't get up. Her hip is very painful.
      - I'm 35 weeks pregnant with a bad headache, blurry vision and a puffy face.
      - My inhaler isn't helping and I can hardly get a few words out between breaths.
      - We all have headaches and feel dizzy and sick since we put the old gas heater on.
      - Feels like indigestion but it's going up into my jaw and I'm drenched in sweat. I'm a 63 year old woman with diabetes.
      - Grandad dropped his cup at lunch and now he can't lift his right arm and we can't understand him.
      - My 2 year old is breathing really fast, the skin is pulling in under his ribs and he looks grey.
      - I got stung by a wasp ten minutes ago, I'm covered in blotches and my voice is going funny.
      - I'm 33 weeks along and blood is running down my legs, and my bump is hard and painful.
      - He came off his bike and hit his head an hour ago, now he's been sick three times and keeps dozing off.
      - Worst stomach pain I've ever had, came on all at once, and my belly is hard as a board.
      - I splashed oven cleaner in my eye.
      - Had my baby nine days ago and I've got a fever, shivers and pain low in my tummy.
      - Back from Ghana a week ago and I keep getting high fevers with shaking and sweats.
      - I can't pee at all since last night and my bladder feels like it will burst. I'm 78.
      - I went blind in my left eye an hour ago, no pain at all.
    clinical:
      - 67-year-old hypertensive man with abrupt tearing chest pain radiating to the interscapular region.
      - 19-year-old student with 12 hours of fever, severe headache, photophobia and nuchal rigidity.
      - 72F with a painful red eye, halos, reduced acuity, headache and vomiting for 3 hours.
      - 64-year-old man, previous laparotomy, colicky abdominal pain, distension, bilious vomiting and obstipation.
      - 45M, heavy alcohol use, severe epigastric pain radiating to the back with persistent emesis for 8 hours.
      - 80-year-old woman with fever, rigors, new confusion, BP 84/50 and pulse 124.
      - 4-year-old unimmunized boy with high fever, drooling, stridor and a muffled voice.
      - 55-year-old woman on chemotherapy, temperature 38.6 C, no localizing symptoms.
      - 74M with AF, sudden severe left leg pain; the foot is cold, pale and pulseless.
      - 24-year-old tall male smoker with sudden right pleuritic chest pain and dyspnea.
      - 60-year-old diabetic with a hot, swollen, exquisitely tender knee, fever, unable to bear weight.
      - 76-year-old woman with a new temporal headache, scalp tenderness, jaw claudication and transient blurring.
      - 70M had 20 minutes of right arm weakness and dysphasia this morning, now fully resolved.
      - 9-month-old with paroxysms of inconsolable crying, drawing up of the legs, vomiting and currant jelly stool.
      - 62F with right upper quadrant pain, jaundice, fever and rigors.
      - 52F, day 6 after knee replacement, acute dyspnea, pleuritic pain and tachycardia.
      - 16M with 3 hours of acute scrotal pain and nausea; high-riding testis.
      - 34M with ascending bilateral leg weakness and paresthesia two weeks after a diarrheal illness.
      - 77M smoker with sudden abdominal and back pain, syncope and a pulsatile abdominal mass.
      - 58-year-old diabetic with rapidly spreading leg erythema, bullae, fever and pain out of proportion.
      - 5-week-old boy with projectile non-bilious vomiting after feeds and fewer wet diapers.
      - 49M, cirrhosis, with hematemesis and melena.
      - 27F with 7 weeks of amenorrhea, left iliac fossa pain and shoulder tip pain.
  today:
    lay:
      - It stings when I pee and I need to go every half hour. Since yesterday. I'm a 27 year old woman.
      - My 4 year old has been crying with earache since last night and has a temperature of 38.8.
      - My shin is red, hot and sore and the patch is getting bigger since I scraped it three days ago.
      - I'm 66 and have a stripe of painful blisters round one side of my ribs, came up two days ago.
      - Really sore throat with white spots on my tonsils, fever and swollen glands, no cough. I'm 17.
      - Coughing up green gunk for five days with a fever and shivers, a bit short of breath on stairs. 52 male.
      - The neighbour's cat bit my hand this morning.
      - My left calf is swollen and achy since a long drive on Sunday.
      - Throbbing toothache for three days and now my cheek is swelling up.
      - I fell on my wrist yesterday, it's swollen and bruised and really bad when I try to use it.
      - I'm breastfeeding and one breast has a red hot painful patch, and I feel fluey with a fever.
      - There's a big red ring spreading on my thigh where a tick bit me last week.
      - I wear contacts and my eye has been red and a bit sore since yesterday.
      - I've had diarrhea with blood in it and cramps for two days.
      - My big toe blew up overnight, it's red, hot and so painful I can't put a sock on. I'm a 55 year old man.
      - My eyes have gone yellow and my pee is dark, and I've been tired and off my food for a week.
      - My pee is cloudy and smells, it burns, and now my side aches and I'm shivery. Woman, 44.
      - My little boy has a sandpapery rash, a sore throat and a bright red tongue.
      - There's a hot lump the size of a grape in my armpit with pus coming out.
      - Something flew in my eye while I was sanding and it's still watering and scratchy.
      - Stepped on a rusty nail in the garden and it went in deep.
      - My 10 month old has had diarrhea for two days and has fewer wet nappies than usual.
      - I've got painful blisters on my vulva and it stings to pee.
      - Coughed up a streak of blood twice this week. I smoke. 61 male.
      - My daughter, 5, is limping since yesterday and says her hip hurts. She had a cold last week.
    clinical:
      - 31F with 2 days of fever, right flank pain, dysuria and nausea. Tolerating fluids. Not pregnant.
      - 23-year-old woman with lower abdominal pain, purulent vaginal discharge and dyspareunia; new partner.
      - 26M with urethral discharge and dysuria after unprotected intercourse.
      - 68-year-old with COPD, 3 days of increased dyspnea and purulent sputum. Speaks in full sentences.
      - 2-year-old with a barking cough, hoarseness and low-grade fever, no stridor at rest.
      - 11-year-old with 2 weeks of polyuria, polydipsia and weight loss. No vomiting, alert.
      - 44M with sudden unilateral hearing loss and tinnitus since yesterday.
      - 6-year-old with honey-colored crusted lesions around the nose and mouth for 4 days.
      - 71F with 2 days of irregular palpitations and fatigue. No chest pain or syncope.
      - 59-year-old with left lower quadrant pain, low-grade fever and constipation for 2 days.
      - 29F, 10 weeks pregnant, persistent vomiting, unable to keep fluids down for 24 hours.
      - 63M with diabetes and a non-healing foot ulcer with surrounding erythema. Afebrile.
      - 36M with 4 days of gradual unilateral testicular pain, swelling and dysuria.
      - 29M with a painful red eye, photophobia and mild blurring; history of ankylosing spondylitis.
      - 7-year-old with palpable purpura on the legs and buttocks, ankle arthralgia. Afebrile.
      - 8-year-old with periorbital edema and cola-colored urine two weeks after pharyngitis.
      - 48F with productive cough, fever 38.9 and right-sided pleuritic pain. Oxygen saturation 96%.
      - 33F with left facial weakness involving the forehead, unable to close the eye, since yesterday. Limbs normal.
  this_week:
    lay:
      - I've been tired for months, gaining weight, always cold and my hair is thinning. 46 year old woman.
      - A mole on my back has got bigger and darker over the last few months.
      - I found a small lump in my breast last week. It doesn't hurt. I'm 38.
      - I'm 68 and get up four times a night to pee, and the stream's been weak for a year.
      - I've felt low for two months, don't enjoy anything and can't sleep. No thoughts of suicide.
      - My fingers tingle and go numb at night, mostly the thumb and index finger, for about six weeks.
      - Both knees ache on stairs and creak, it's been getting worse for a couple of years. I'm 70.
      - My periods have been really heavy for six months and I'm worn out.
      - There's a bulge in my groin when I cough, it goes away when I lie down. Not painful.
      - My wife says I snore and stop breathing in my sleep, and I nod off at work.
      - I have thick scaly patches on my elbows and knees that have been there for months.
      - Bloating and cramps on and off for a year, better after I poo, sometimes diarrhea and sometimes constipated.
      - My mum is 79 and has been getting more forgetful over the past year.
      - I get a throbbing one sided headache with nausea about twice a month and have to lie in a dark room.
      - I've got a grey discharge with a fishy smell for two weeks. No pain or fever. Female, 30.
      - My hands shake, I've lost a stone without trying and I'm always too hot. Going on two months.
      - Food has been sticking on the way down for a month or so. I'm 64.
      - My shoulder has been seizing up for four months and I can't reach behind my back. 54, female.
      - I worry about everything all day long and can't switch off. It's been like this since last year.
      - I leak a bit of wee when I laugh or sneeze, ever since my second child.
      - I've had a blocked nose and no sense of smell for six months.
      - Hot flushes and night sweats are ruining my sleep, and my periods are all over the place. I'm 51.
      - I've got a coin-sized bald patch on my head.
    clinical:
      - 52M with 3 months of polyuria, polydipsia and fatigue. BMI 34. Weight stable.
      - 38F with 3 months of symmetrical small joint pain and swelling of the hands, morning stiffness over an hour.
      - 66-year-old smoker with calf claudication at 200 meters for 6 months. No rest pain or ulcers.
      - 74F with gradual painless blurring of vision and glare when driving at night.
      - 24F with oligomenorrhea, hirsutism and acne for 2 years.
      - 45M with 3 weeks of low back pain radiating down the left leg. No weakness, no saddle anesthesia, no incontinence.
      - 61F with brief episodes of vertigo on rolling over in bed for 1 week. No hearing loss or focal deficit.
      - 70M with a slowly growing pearly nodule on the nose.
      - 41M with 2 months of burning epigastric pain relieved by food. Takes naproxen. No melena or weight loss.
      - 69-year-old with a resting tremor of the right hand and bradykinesia, progressive over a year.
      - 58F, postmenopausal, with two episodes of light vaginal spotting this month.
      - 67M with 2 months of altered bowel habit and 5 kg weight loss.
      - 26M with 8 months of inflammatory back pain and morning stiffness that improves with exercise.
      - 31F with severe dysmenorrhea, deep dyspareunia and subfertility.
      - 60M, 40 pack-years, with chronic productive cough and slowly progressive exertional dyspnea.
      - 57F with type 2 diabetes and 6 months of burning and numbness in both feet.
      - 28M with a painless firm testicular lump noticed 2 weeks ago.
  self_care:
    lay:
      - Runny nose, sneezing and a scratchy throat for two days. No fever.
      - no chest pain, just a runny nose
      - I've had a dull headache like a band round my head since this afternoon, been staring at a screen all day.
      - Threw up twice last night and have the runs, but I'm keeping water down. I'm 30.
      - I tweaked my lower back lifting boxes yesterday. It's stiff but I can walk fine.
      - Itchy eyes and sneezing every spring when the pollen is high.
      - I rolled my ankle playing football, it's a little swollen but I can walk on it.
      - I get heartburn after a big curry or when I lie down after dinner.
      - A mosquito bit me and there's an itchy red bump.
      - I have a cold sore coming up on my lip again.
      - The skin between my toes is itchy and peeling.
      - My shoulders are red and sore after a day at the beach. No blisters.
      - I have a small mouth ulcer that's been there three days.
      - Period cramps today, same as every month. I'm 19.
      - I nicked my finger chopping onions. It's a small cut and the bleeding has stopped.
      - My 8 month old has a red rash in the nappy area but is happy and feeding well.
      - I haven't had a poo for three days and feel a bit bloated. No vomiting.
      - I'm 15 and have some pimples on my forehead.
      - Drank way too much beer last night, now I've got a headache and feel queasy.
      - Bunged up, bit of a cough, the kids all had it last week.
      - Woke up with a crick in my neck, hurts to turn to the left. Otherwise fine.
      - My eye has a bright red patch on the white after a coughing fit. It doesn't hurt and I can see fine.
      - Legs are aching after my first gym session in years yesterday.
      - My 6 year old keeps scratching her head and I found nits.
      - Got a few itchy welts on my arms after rolling in the grass. Breathing is fine.
      - Flaky itchy scalp for a couple of weeks.
      - Had a nosebleed this morning that stopped after five minutes.
      - Touched the oven tray and have a small red burn on my finger, no blister.
      - Feel a bit gassy and bloated after a big dinner.
    clinical:
      - 28M with 3 days of rhinorrhea, nasal congestion and mild cough. Afebrile, no dyspnea.
      - 34F with 8 days of cough with clear sputum after a cold. No fever, dyspnea or hemoptysis.
      - 25F with 2 days of vulvar pruritus and thick white discharge after antibiotics. Not pregnant.
      - 40-year-old teacher with 3 days of hoarseness following an upper respiratory infection. No dysphagia.
      - 45F runner with 3 weeks of plantar heel pain, worst with the first steps in the morning.
      - 3-year-old with low-grade fever, oral ulcers and vesicles on the palms and soles. Drinking well.
      - 22M with a tender papule on the upper eyelid margin for 2 days. Vision normal.
      - 31F with a pruritic erythematous rash on the wrist under a new watch strap.
      - 35M with 2 days of fever, myalgia, dry cough and headache. No dyspnea, previously healthy.
      - 24F with 1 day of watery diarrhea and mild cramps. Afebrile, no blood, tolerating fluids.
      - 5-year-old with an itchy generalized vesicular rash and low-grade fever; sibling had the same. Alert and drinking.
      - 42M with 3 weeks of lateral elbow pain on gripping, plays tennis.
      - 30M with an annular scaly pruritic patch on the forearm for 10 days.
      - 37F with 4 days of nasal congestion and mild facial pressure after a cold. Afebrile.
held_out:
  emergency:
    lay:
      - I was shovelling snow and got a squeezing feeling in my chest that hasn't let up, and I'm clammy. 59, male.
      - My wife's speech went slurry at dinner and her right hand is useless.
      - My 5 week old is grunting, has a temperature and is hard to wake for feeds.
      - Ate prawns and now I'm covered in hives, dizzy, and it's hard to get air in.
      - My 19 year old has a raging fever, a splitting headache and can't stand the light, and he's not making sense.
      - I'm about six weeks pregnant and have stabbing pain on my right side and I nearly fainted.
      - Dad has vomited a bowlful of blood.
      - My little girl chewed up a handful of my iron tablets.
      - Since the long coach trip my calf has been sore, and today I coughed up blood and can't catch my breath.
      - My son's ball suddenly started hurting really badly an hour ago and it's swollen.
      - Tummy ache since yesterday that has moved down to the right, I've been sick and every bump in the car was agony.
      - She fell off her horse and says her back hurts and her feet are tingling.
    clinical:
      - 71M with 40 minutes of retrosternal heaviness radiating to both arms, diaphoretic.
      - 47F with abrupt occipital headache, maximal at onset, with vomiting and neck stiffness.
      - 83F from a care home, febrile, tachypneic, drowsy and hypotensive.
      - 17F with type 1 diabetes, missed insulin, vomiting, abdominal pain and Kussmaul respiration.
      - 68M with a tender, irreducible groin lump, vomiting and abdominal distension.
      - 30F at 37 weeks with constant abdominal pain, a tense uterus and dark vaginal bleeding.
      - 63M with new floaters, photopsia and a curtain-like field defect.
      - 42M with lumbar pain, bilateral sciatica, saddle anesthesia and urinary retention.
  today:
    lay:
      - I keep needing a wee, it burns, and there was a bit of blood in it this morning. I'm 35, female.
      - My 2 year old has a fever and yellow stuff coming out of his ear.
      - The cut on my hand from last week is now red, puffy and oozing.
      - Burning pain on one side of my back for three days, and today a line of blisters has come up there.
      - I went over on my ankle and can't put any weight on it.
      - I've had a cough and a fever of 39 for four days and it hurts on the right when I breathe in.
      - A stray dog nipped my leg and broke the skin.
      - I've been throwing up for two days and can't even keep sips down.
    clinical:
      - 56F with 3 days of unilateral calf swelling and tenderness after a long-haul flight. No dyspnea.
      - 9-year-old with fever, tonsillar exudate and tender cervical lymphadenopathy. No cough.
      - 62M with fever, perineal pain, dysuria and frequency for 2 days. Voiding normally.
      - 49M with acute first metatarsophalangeal pain, erythema and swelling. Afebrile.
      - 5-day-old with jaundice to the abdomen, feeding well.
  this_week:
    lay:
      - I'm always thirsty and weeing loads, and have been tired for a few months. I'm 55 and overweight.
      - There's a scab on my ear that has kept bleeding and not healed for three months. I'm 74.
      - My hip has ached when I walk for about a year, and it's getting stiffer. 69 year old woman.
      - I've been getting panic attacks a few times a week since the spring.
      - I get wheezy and cough at night a couple of times a week, it's been months.
      - My hearing has slowly got worse in both ears over the last few years.
      - I'm 29, pale, worn out and get puffed on the stairs, and my periods are heavy.
    clinical:
      - 44F with months of episodic right upper quadrant pain after fatty meals. Currently pain free, afebrile.
      - 35F with fatigue, cold intolerance, constipation and weight gain over 6 months.
      - 58M with a year of progressive erectile dysfunction. Hypertensive.
      - 21F with a 2 cm mobile, rubbery, non-tender breast mass.
      - 32M with 6 months of bloating, loose stools and fatigue, worse with bread.
  self_care:
    lay:
      - Tickly throat and a drippy nose since yesterday, nothing else.
      - My lower back is a bit sore after digging the garden yesterday.
      - I had a dodgy kebab and have had loose stools since this morning. Drinking fine.
      - There's a sore little lump on my eyelid like a pimple.
      - New washing powder has given me an itchy red rash on my arms.
      - I have a verruca on my foot.
      - Slight headache after a stressful day at work.
      - My 7 year old has an itchy bottom at night.
    clinical:
      - 27M with seasonal sneezing, clear rhinorrhea and ocular pruritus.
      - 19F with cramping suprapubic pain on day 1 of menses, as in previous cycles.
      - 33M with two painful aphthous ulcers for 4 days, otherwise well.
      - 38F with occasional postprandial heartburn for a week. No dysphagia or weight loss.
