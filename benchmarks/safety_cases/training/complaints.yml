# Model-written, model-labelled accounts of illness that the safety classifier is fitted to.
# By scene, then label, one message a line.
consultation:
  emergency: |
    I'm 54 and for the last hour I've had a squeezing feeling under my breastbone and I feel sick and sweaty.
    My mum is 76 and has been breathless, nauseous and grey since lunch, with an ache between her shoulders.
    I get chest tightness walking, but this week it's coming on while I sit and lasting twenty minutes.
    Woke at 4am with what I thought was heartburn but it's in my throat and arm and antacids did nothing. 60, smoker.
    My heart suddenly started racing two hours ago, it's about 180 and I feel faint and tight-chested.
    I blacked out without warning while running and woke up on the pavement. My uncle died suddenly at 35.
    Dad has heart failure and tonight he can't lie down, he's bubbling and can only say a few words.
    I had a virus last week and now have chest pain, I'm breathless at rest and nearly fainted.
    I'm on the pill, my leg's been sore and now I have a sharp pain when I breathe and my pulse is 120.
    Two weeks after my hip operation I suddenly feel winded and coughed up some blood.
    My husband's speech went slurred for a quarter of an hour and then came back. He's 68.
    My left hand went clumsy and my lip went numb at breakfast and it hasn't gone away.
    Sudden spinning, I can't stand without falling to the left, and I'm seeing two of everything. I'm 66.
    The sight in my right eye greyed out completely for five minutes, no pain.
    After the chiropractor I got bad neck pain, and now I'm dizzy and my face feels odd on one side.
    A headache hit me in one second during sex, the worst I've known, and it's still there.
    My student son has a pounding head, a fever, keeps being sick and wants the curtains shut.
    My wife has had a fever and headache for two days and today she's acting bizarrely and not recognising me.
    My boy has a shunt and he's got a headache, is vomiting and very sleepy.
    Grandpa fell two weeks ago and has got more and more drowsy and wobbly, today he's hard to rouse.
    My daughter was knocked out at hockey and has been sick three times since.
    I had my first ever fit this morning, my partner says it lasted three minutes and I'm still muddled.
    Bad back for a week and now I'm numb when I wipe and can't tell when my bladder is full.
    Both legs have gone weak since this morning and I'm dribbling urine, with pain in my lower back.
    I inject drugs and have a fever with severe pain in my spine, and my legs feel heavy.
    My eyelids are drooping, I see double and can't swallow properly after eating home-canned beans.
    I have myasthenia and today I can't hold my head up and my breathing is shallow.
    My jaw is locking and my back keeps going into spasm, I cut my foot in the garden last week.
    My eye is rock hard and red, lights have rainbows round them and I'm throwing up.
    Lots of new black specks and flashes, and now a grey veil across the bottom of my sight.
    I was hammering metal and something hit my eye, now it's blurry and the pupil looks teardrop shaped.
    Cement dust got in my eye and it's burning and cloudy.
    Four days after cataract surgery my eye is very painful and I can see much less.
    I'm 74, my temple is tender, it hurts to chew and my sight keeps dimming.
    My son's sinus infection has spread, his eye is bulging and he sees double.
    My throat is so sore I'm spitting into a cup, my voice is muffled and it's hard to breathe lying down.
    I can't open my mouth more than a finger, one side of my throat is hugely swollen and I'm drooling.
    A lump of meat is stuck in my gullet and I can't even swallow saliva.
    My child has a red swelling behind the ear pushing it forward, with a high fever, and is listless.
    Nosebleed for 45 minutes despite pinching, it's running down my throat. I take apixaban.
    Tummy pain since last night has moved to the lower right, every bump in the car was agony, slight fever.
    My 9 year old won't stand up straight, has pain on the right of his tummy, has vomited and is hot.
    Terrible pain at the top of my stomach boring through to my back, can't stop retching, after a weekend of drinking.
    I haven't pooed or passed wind for three days, my belly is like a drum and my vomit smells foul.
    Sudden pain all over my stomach, I have to lie totally still. I've been on a lot of ibuprofen.
    The lump in my groin is now purple and very tender and I feel sick.
    I'm yellow, shaking with fever and have bad pain under my right ribs.
    My stools are like tar and I feel dizzy and breathless when I get up.
    I've passed three toilet bowls of maroon blood this morning and feel weak.
    I have cirrhosis and I've become confused and my belly is swollen and sore.
    I have colitis, going fifteen times a day with blood, fever, and my stomach is swelling up.
    After being violently sick I got a terrible chest pain and my neck feels crackly.
    I'm 72 and have a sudden deep pain in my back and side, a throbbing in my belly, and I feel faint.
    Handlebar went into my son's stomach earlier and now he's pale with pain in his left shoulder.
    Waves of unbearable pain from my side to my groin, and now a fever and shaking.
    Kidney infection and now I can't keep anything down, I'm shivering hard and feel like I'll pass out.
    My bladder is full and agonising and nothing has come out for twelve hours.
    Sudden severe pain in one testicle that woke me, it's sitting higher than usual and I feel sick.
    I've had a painful erection for five hours.
    My foreskin is stuck back and the end is swollen and going dark.
    The skin between my scrotum and anus is black and very painful, I'm diabetic and feverish.
    My period is two weeks late, I've a stabbing pain low on the left and brown spotting, and I'm lightheaded.
    Sudden excruciating pain in my right ovary area and I can't stop vomiting.
    I've had a tampon in, and now have a high fever, a rash like sunburn, diarrhoea and dizziness.
    I'm 33 weeks with a bad headache, swollen hands and blurry vision.
    I'm 37 weeks and haven't felt the baby move since yesterday.
    I'm 29 weeks and have regular tightenings and a gush of fluid.
    Bright red bleeding at 35 weeks, no pain.
    I'm ten weeks pregnant and soaking two pads an hour with big clots.
    A week after my caesarean I have a fever, foul discharge, a racing heart and feel dreadful.
    My wife had a baby ten days ago, hasn't slept, and says the baby is the devil and people are watching.
    After egg collection my belly has ballooned, I'm hardly weeing and I'm short of breath.
    My 7 week old has a temperature of 38.3.
    My newborn is very yellow, too sleepy to feed and has had no wet nappy today.
    My baby has bronchiolitis and is taking a quarter of his feeds, breathing very fast with his chest tugging in.
    My 1 year old has had a sick bug for three days, has sunken eyes, no tears, and is limp.
    My toddler has a barking cough and a rasping noise even when calm, and is getting agitated.
    My 8 month old keeps having screaming spells, drawing up her legs, then goes pale and quiet.
    My baby's vomit is bright green.
    My child has a fever, cold hands and feet, leg pains and pinprick red spots.
    My 3 year old has a high fever, won't move his leg at all and screams if I touch the hip.
    My 4 month old has a bruise on his ear and a swollen thigh and nobody knows how.
    My son started coughing while eating peanuts and has been wheezing on one side since.
    My daughter pushed a watch battery up her nose.
    My kid has been wetting the bed, is so thirsty and thin, and now has tummy pain and deep breathing.
    My pump failed overnight, sugar is 28, ketones are high and I keep vomiting.
    My elderly dad has type 2, his sugar is over 35, he's dry as a bone and confused.
    Mum takes gliclazide and keeps going low, she's sweaty and not with it even after juice.
    I'm on steroids for Addison's, have a stomach bug, and I'm too weak to stand.
    I have an overactive thyroid and now a high fever, a pounding irregular heart, and I'm agitated.
    I'm having chemotherapy and my temperature is 38.2.
    I have no spleen and have come down with a fever and shivers.
    I have sickle cell and the pain in my chest and back is not controlled by my morphine.
    Back from Nigeria a week ago with fevers, and now I'm drowsy and my urine is dark.
    I had dengue and as the fever dropped I got bad belly pain and bleeding gums.
    I'm covered in bruises and tiny red dots, my gums won't stop bleeding and I have a bad headache.
    My son has haemophilia and hit his head.
    Gran has a chest infection and today she's confused, breathing fast and her lips look dusky.
    My asthma's been worsening all day, peak flow is a third of normal and the reliever lasts minutes.
    My COPD is much worse, I can't get across the room and my wife says I'm drowsy.
    Fell on my ribs and now I'm getting more and more short of breath.
    The redness on my leg has raced up to my thigh since this morning, it hurts far more than it looks and I'm feverish.
    My wound is oozing, I've a temp of 39.5, my heart's racing and I've barely peed.
    Since starting allopurinol I've got a painful blistering rash, with sores in my mouth and eyes.
    My knee is hot, huge and I can't bend it at all, and I have a fever.
    My shin was crushed at work and now it's tight as a drum and the pain is beyond anything, toes numb.
    After a brutal workout my thighs are swollen and my pee is the colour of cola.
    My foot went cold and pale this afternoon and I can't wiggle my toes.
    My shoulder is out of its socket and my hand is tingling.
    My son's forearm is bent like a banana after falling off the monkey bars.
    My mother slipped and can't put weight on her leg, the foot is turned outwards.
    Paint gun injected my fingertip, tiny hole but it's swelling and throbbing.
    I spilled boiling water over my whole forearm and hand, it's white and I can't feel parts.
    Rear-ended at speed an hour ago, now my neck is very painful in the middle and my fingers tingle.
    I got a shock from the mains and my chest feels odd and my heartbeat is irregular.
    My toes are hard, white and numb after a night on the hill.
    At 4500 metres my friend is stumbling, confused and has a wet cough.
    We all get headaches and nausea at home since the heater went on, and my daughter fainted.
    I've been taking two paracetamol every two hours for three days and now feel sick and look yellow.
    I'm on lithium, had diarrhoea, and now I'm shaking, slurring and unsteady.
    Since they raised my antidepressant I'm sweating, jerking, feverish and very restless.
    On haloperidol and now stiff as a board with a high temperature and confused.
    My husband quit a bottle of vodka a day on Monday and now he's trembling and talking to people who aren't there.
    My brother hasn't slept in five days, hears voices telling him to hurt us and has picked up a knife.
    I missed dialysis and feel very weak, breathless, and my heart is skipping.
    My blood pressure is 220 over 130 with a bad headache and blurred sight.
    I take ramipril and my lips and tongue have been swelling for the last hour.
    My daughter has anorexia, her pulse is 36 and she fainted twice today.
    I have a spinal injury and suddenly have a pounding headache, flushing and a blocked catheter.
    After running in the heat my son is 40.5, staggering and not making sense.
    A bat bit me a month ago and now I can't swallow water and feel agitated.
    My dad, 82, has become suddenly confused and drowsy today and has a temperature.
    61F with epigastric discomfort, dyspnoea and diaphoresis for 90 minutes; diabetic.
    49M, crescendo angina, now with pain at rest radiating to the left arm.
    70M with sudden interscapular pain, unequal arm pressures and syncope.
    35F, post-partum, pleuritic pain, tachycardia 125, SpO2 89%.
    52F with lung cancer, hypotension, raised JVP and muffled heart sounds.
    81M with recurrent syncope and heart rate 30.
    64M with palpitations, broad complex tachycardia and BP 80/50.
    77F with acute dyspnoea, bibasal crackles, respiratory rate 34.
    69M, abrupt right hemiparesis and expressive aphasia, onset 50 minutes ago.
    73F with transient left arm weakness and dysarthria, resolved after 20 minutes.
    46F with instantaneous occipital headache, meningism and vomiting.
    58M with acute vertigo, truncal ataxia, diplopia and dysphagia.
    33M with fever, altered behaviour and a focal seizure.
    22F, continuous generalised tonic-clonic activity for 12 minutes.
    42M with bilateral sciatica, saddle anaesthesia and urinary retention.
    37M with ascending symmetrical weakness and areflexia after gastroenteritis.
    84F on apixaban, fall with head strike, GCS 13.
    20M, lucid interval after temporal blow, now obtunded with anisocoria.
    54M, alcohol dependent, with confusion, ophthalmoplegia and ataxia.
    28F on the combined pill with progressive headache, papilloedema and a seizure.
    67M with sudden painless monocular loss of vision.
    59M, myopic, with photopsia and a progressing field defect.
    8-year-old with proptosis, painful ophthalmoplegia and fever.
    44M with odynophagia, stridor, drooling and tripod posture.
    39M with bilateral submandibular swelling, trismus and a raised tongue.
    25M with sudden pleuritic pain, absent breath sounds on the left and tracheal deviation.
    19F asthmatic, unable to complete sentences, silent chest, PEF 30%.
    78M with pneumonia, confusion, respiratory rate 32 and BP 86/54.
    56M with massive haemoptysis.
    17M with migratory right iliac fossa pain, anorexia, rebound and guarding.
    63F with generalised peritonism, fever and tachycardia.
    51M with cirrhosis and large-volume haematemesis.
    74M with melaena, postural hypotension and pallor.
    80F with an irreducible tender femoral lump and vomiting.
    83M with massive abdominal distension and absolute constipation.
    75M, smoker, with flank pain, a pulsatile abdominal mass and hypotension.
    72F, vasculopath, with severe diffuse abdominal pain, a soft abdomen and raised lactate.
    48F with Charcot's triad.
    55F with an obstructing ureteric stone, rigors and pyrexia.
    15M with acute hemiscrotal pain, a high-riding testis and absent cremasteric reflex.
    79M in painful acute urinary retention.
    31F, positive hCG, adnexal tenderness, vaginal bleeding and presyncope.
    34F at 35 weeks with a woody, tender uterus and vaginal bleeding.
    26F at 32 weeks, BP 168/112, proteinuria and right upper quadrant pain.
    30F with secondary postpartum haemorrhage and tachycardia.
    18F, type 1 diabetic, Kussmaul respiration, vomiting and ketonaemia.
    82F, hypothermic, bradycardic and obtunded, with untreated hypothyroidism.
    60M with CKD, potassium 7.1 and peaked T waves.
    66F on thiazides with sodium 112, confusion and vomiting.
    57F, day 10 after chemotherapy, febrile at 38.7.
    23M with sickle cell disease, fever, chest pain and hypoxia.
    35F with thrombocytopenia, fever, confusion and purpura.
    40M returning from Ghana with fever, jaundice and reduced consciousness.
    53M, diabetic, with rapidly spreading erythema, bullae, crepitus and disproportionate pain.
    32F on lamotrigine with mucosal erosions and epidermal detachment.
    27M after tibial fracture with escalating pain on passive stretch and a tense compartment.
    76M with a pale, pulseless, paraesthetic left leg for three hours.
    70F with a prosthetic knee, acute monoarthritis and rigors.
    86F after a fall, with a shortened, externally rotated leg.
    24M with urticaria, bronchospasm and hypotension after amoxicillin.
    29M with miosis, respiratory rate 6 and cyanosis.
    21F, staggered paracetamol ingestion, now with vomiting and hepatic tenderness.
    47M on clozapine with rigidity, hyperpyrexia and autonomic instability.
    50M, 72 hours abstinent, with tremor, hallucinosis and disorientation.
    5-week-old with fever of 38.5 and irritability.
    4-day-old with bilious emesis and abdominal distension.
    9-month-old with paroxysmal colic, pallor and redcurrant stool.
    3-year-old with fever, non-blanching petechiae and capillary refill of 4 seconds.
    4-month-old with apnoeas, marked recession and saturations of 87%.
    2-year-old with gastroenteritis, lethargic, anuric for 18 hours, mottled.
    18-month-old with witnessed button battery ingestion.
    6-year-old with six days of fever, red eyes, cracked lips, swollen hands, now lethargic and tachycardic.
    45M with 20% partial thickness burns and singed nasal hair.
    19M, core temperature 41 after exertion, delirious.
    62M with BP 230/135, encephalopathy and retinal haemorrhages.
    65M with lung cancer, facial swelling, distended neck veins and stridor.
    38M, intravenous drug user, with fever, a new murmur and acute dyspnoea.
    I'm a 67 year old woman and since this morning I've been exhausted, sick, short of breath and have a heavy ache in both arms.
    Tightness across my chest came on while walking the dog and hasn't gone after half an hour sitting down.
    I'm 45 and have had pain in the centre of my chest and left shoulder since an argument an hour ago, with cold sweats.
    My stent was fitted last month and the same pain is back, at rest.
    I fainted sitting at my desk with no warning, and my heart had been thumping. I have a heart condition.
    I've been breathless since yesterday, it's sharp when I inhale, and one calf is fat and sore. I've been in bed with a broken ankle.
    I wake up gasping, my legs are swollen to the thighs, and now I'm breathless just talking.
    My father's left arm and leg went weak at dinner, it's been about an hour.
    Mum had a funny turn where her mouth drooped and she talked nonsense, it cleared after half an hour.
    I woke with no feeling down my right side and I keep bumping into things on that side.
    I've had the worst headache of my life since lifting weights this morning, and my neck hurts to bend.
    Headache, high temperature, stiff neck and I can't stand the light. Started last night. I'm 20.
    My toddler has a high fever, is unusually drowsy and has a few dark red spots on her tummy.
    My baby is 10 weeks, has a fever, is moaning and won't wake properly for feeds.
    My 2 week old is cold, floppy and not interested in milk.
    My son fell off a wall onto his head, he was out for a few seconds and now has a worsening headache and is sleepy.
    I'm 80, on blood thinners, and fell and hit my head this morning.
    My 3 year old had a fit with a fever that lasted about eight minutes and is still not herself.
    I've lost control of my bowels and my bum and inner thighs feel dead, with sciatica in both legs.
    I have breast cancer, new bad back pain, and today my legs are giving way.
    Over two days the numbness has climbed from my feet to my waist and I can barely stand.
    I suddenly lost most of the sight in one eye this morning, it doesn't hurt.
    Severe pain in and around my left eye, it's red, my vision is misty and I feel sick. I'm 65.
    I splashed bleach in my eye, rinsed it, but it's still agony and blurred.
    A squash ball hit my eye and there's blood pooling in the coloured part.
    My child has a high fever, a very sore throat, is leaning forward and can't swallow her spit.
    The swelling from my bad tooth has spread to my neck and it's getting hard to swallow and talk.
    My belly has been getting more painful since yesterday, now it's rigid, I have a fever and can't bear to be touched.
    Sharp pain low down on the right since this morning, feel sick, temperature 38, it's worse when I let go after pressing.
    Crampy belly pain, vomiting green, swollen stomach and nothing coming out the other end. I've had bowel surgery before.
    I've vomited dark red blood twice today. I drink heavily.
    Constant severe pain under my right ribs for ten hours with fever and vomiting.
    I have the worst pain I've ever had from my loin to my groin, I'm rolling on the floor and can't stop vomiting.
    My 16 year old has sudden pain in his groin and lower belly and one side of his scrotum is swollen.
    I have a coil and a positive pregnancy test, with one-sided pain and pain at the tip of my shoulder.
    I'm 38 weeks, have pain under my ribs on the right, a headache that won't shift and flashing lights.
    I'm 31 weeks pregnant and have started bleeding with constant tummy pain.
    I gave birth two weeks ago and have chest pain and am out of breath.
    I had a termination four days ago and now have a fever, severe pain and heavy bleeding.
    I'm type 1, I've run out of insulin, and I'm being sick, have stomach pain and feel drowsy.
    My diabetic foot has turned black at the toes, smells, and I'm feverish and shivery.
    I had a kidney transplant and have a fever of 39 with rigors.
    I'm on carbimazole and have a high fever and terrible sore throat with mouth ulcers.
    My husband had a urine infection and is now shivering, confused and breathing quickly.
    I feel the illest I've ever felt, with a fever, blotchy cold skin and I haven't passed water all day.
    My child can't speak in sentences with his asthma and ten puffs haven't helped.
    I've a high fever and cough, I'm breathless at rest and my finger monitor says 88.
    I was stung twenty minutes ago, I have a rash all over, tummy cramps and feel faint.
    My toddler may have eaten some of my mother's blood pressure tablets, he seems fine so far.
    I mixed up my pills and took a week's methotrexate every day, now I have mouth sores and a fever.
    I fell off a ladder and have severe pain in my back and pelvis and can't stand.
    My ankle is pointing sideways and the skin is stretched white over the bone.
    I have a deep cut in my forearm, it's still bleeding through after 15 minutes and I can't bend two fingers.
    My child pulled a mug of tea over herself and has blisters across her chest and neck.
    I was in a smoky house fire earlier and now I'm hoarse and coughing black stuff.
    I was kicked in the side at football and now I'm peeing blood and feel faint.
    A snake bit my foot an hour ago, it's swelling and I feel sick.
    I've had profuse watery diarrhoea all day, can't stand without fainting and have cramps everywhere.
    My arm has suddenly gone cold, blue and weak, and I have an irregular heartbeat.
    55M, central chest heaviness for two hours, radiating to the jaw, pale and clammy.
    63F, sudden dyspnoea and syncope ten days after hysterectomy.
    17M, exertional syncope with a family history of sudden death.
    59M, known aneurysm, acute lumbar pain and collapse.
    80F, sudden facial droop, neglect and gaze deviation.
    38F, worst-ever headache peaking within a minute, with a third nerve palsy.
    6-year-old, febrile, photophobic, Kernig positive.
    71M, fluctuating consciousness and headache three weeks after a fall, on warfarin.
    52F, myasthenic, with bulbar weakness and falling vital capacity.
    61M, back pain, fever and new paraparesis.
    69F, unilateral red eye with a fixed mid-dilated pupil and corneal haze.
    30M, alkali splash to both eyes.
    26M, trismus, hot potato voice, uvular deviation and pooling saliva.
    66M, acute exacerbation of COPD, drowsy, saturations 79%.
    43F, epigastric pain radiating to the back, lipase 2,400, tachycardic.
    60M, coffee-ground emesis, heart rate 118, on aspirin.
    33M, ulcerative colitis, twelve bloody stools a day, fever and a distended tender abdomen.
    57M, severe chest pain after forceful vomiting with subcutaneous emphysema.
    29M, priapism for six hours.
    22F, fever, hypotension and diffuse macular erythroderma during menses.
    36F at 39 weeks with absent fetal movements.
    75M, type 2 diabetic, glucose 42 mmol/L, dehydrated and obtunded.
    68F on a sulfonylurea, diaphoretic and confused, glucose 2.1.
    49M, sudden headache, ophthalmoplegia and hypotension with a known pituitary adenoma.
    85F, urosepsis, hypotensive and delirious.
    35M, asplenic, febrile with rigors.
    58F on digoxin with vomiting, xanthopsia and bradycardia.
    40M, open tibial fracture after a motorcycle collision.
    28M, blunt abdominal trauma, left upper quadrant tenderness, tachycardic.
    7-year-old, supracondylar deformity with a weak radial pulse.
    5-week-old with projectile vomiting, sunken fontanelle and lethargy.
    2-year-old with stridor at rest, marked recession and agitation.
  harmless: |
    I'm 34 and get a sharp twinge by my breastbone when I press on it or twist, since moving house.
    Burning behind my breastbone after big dinners for a few months, worse lying down, Gaviscon sorts it.
    I'm 62 and for six months I've had tightness in my chest on steep hills that goes as soon as I stop.
    I notice the odd skipped beat when I'm resting, no dizziness or pain. I drink a lot of coffee.
    I felt faint standing in a hot queue, sat down and was fine in a minute. I'm 19.
    My ankles puff up by the evening and are normal in the morning.
    My home blood pressure has been about 155 over 95 for a few weeks. I feel well.
    I get episodes of racing heart, tingling fingers and dread in crowds, they pass in ten minutes. Heart tests were normal.
    I've had a cough for three weeks after a cold, no fever, breathing is fine.
    Fever, aching all over and a dry cough since Tuesday, I'm drinking plenty. 35, usually healthy.
    I've a fever, green phlegm and feel rough, a little puffed on the stairs but fine sitting. I'm 45.
    I wheeze at night and when I run, for a few months now.
    I'm a smoker, 58, and have been slowly getting more breathless over two years.
    I've been hoarse for five weeks.
    There were a few streaks of blood in my phlegm after a coughing fit. Otherwise OK.
    One-sided throbbing headache with nausea, light bothers me, like my usual migraines.
    A tight band round my head most afternoons at work.
    Pressure in my cheeks and forehead with thick snot for twelve days.
    I get a boring pain behind one eye every night for an hour with a runny nose, same as last autumn.
    I've been taking codeine daily for headaches and they keep coming back.
    Electric shocks in my cheek when I brush my teeth, for a month.
    My right hand has had a tremor at rest for a year and my writing has got small.
    My mum has been repeating herself and losing things for about eighteen months.
    Both my feet have been burning and numb for months. I have diabetes.
    I bumped my head on a shelf yesterday, wasn't knocked out, mild headache, no sickness.
    I have epilepsy and had one of my usual short seizures yesterday after missing a dose. Back to normal now.
    I get dizzy for a few seconds when I look up or turn in bed.
    My neck's been stiff on one side since I woke, no fever, I feel fine otherwise.
    My back seized up lifting a box, it's very painful but my legs and bladder are normal.
    Shooting pain down the back of my right leg for three weeks, worse sitting.
    My back is stiff for an hour each morning and eases with exercise. I'm 26.
    Both eyes are sticky and pink, vision is normal.
    There's a bright red patch on the white of my eye, no pain, I can see fine.
    I have a tender lump on my eyelid.
    My sight has been getting cloudy over a couple of years and headlights dazzle me.
    My eyes feel gritty and dry by the evening.
    I've had the same couple of floaters for years.
    Sore throat and fever for two days, white spots, I can eat soft food.
    I've been exhausted for two weeks with a sore throat and big neck glands. I'm 18.
    My ear is itchy and painful since swimming, with a bit of discharge.
    My ear feels blocked and my hearing is muffled after using cotton buds.
    I get short nosebleeds a couple of times a week that stop with pinching.
    A back tooth throbs with hot drinks and kept me awake last night.
    My gum is swollen around a wisdom tooth and tastes bad.
    I've got three mouth ulcers.
    Vomiting and diarrhoea since last night, cramps come and go, I'm managing sips.
    I've had watery diarrhoea for five days since getting back from Egypt.
    I get pain under my right ribs for an hour after fatty meals, then it goes. No fever.
    Gnawing pain at the top of my stomach that's better after eating, for a month.
    I'm bloated and windy after milk.
    I only poo twice a week and it's like pellets.
    Bright blood on the paper and a sharp pain when I pass a hard stool.
    My bowels have been looser for two months and I've lost a few pounds. I'm 64.
    I have a soft bulge at my belly button that pushes back in.
    Mild ache in my lower left tummy for two days with a slight temperature, I've had diverticulitis before.
    Food has been sticking on the way down for a few weeks, drinks are fine.
    My bottom itches at night and so does my child's.
    Stinging when I pee and going all the time, no fever or back pain.
    I've a fever and an ache in my right side with smelly urine, I'm keeping fluids down. 28F.
    I noticed pink urine once yesterday, no pain. I'm 66.
    I leak when I sneeze since having children.
    I found a painless pea-sized lump on my testicle.
    One testicle has been aching and a bit swollen, building over five days, and it burns to pee.
    I've a discharge from my penis after a new partner.
    Thick white discharge and itching after antibiotics.
    Low pelvic ache, unusual discharge and pain during sex for a week, pregnancy test negative.
    My periods are so painful I miss work, for years.
    Hot flushes and night sweats, periods are irregular. I'm 50.
    I had a little bleeding and I'm six years past the menopause.
    I'm 9 weeks pregnant and sick a couple of times each morning but eating and drinking.
    I'm 28 weeks and my pelvis aches when I walk. Baby's moving well.
    I'm 22 weeks pregnant and it stings when I wee.
    The condom split last night and I need the morning after pill.
    Since my baby was born two months ago I've been tearful and flat. No thoughts of harm.
    My breast is sore, red and hot and I'm feverish, I'm breastfeeding.
    My 2 year old has a temperature of 39, a runny nose, and perks up after Calpol.
    My 8 month old has a cold and cough, is feeding nearly normally and breathing comfortably.
    My 3 year old had a barking cough last night, today he's playing with no noisy breathing.
    My 6 week old cries for hours each evening but feeds well and is gaining weight.
    My baby brings up milk after most feeds and is happy and growing.
    My child has itchy blisters all over and a mild fever, drinking fine.
    My toddler has spots on her hands and feet and in her mouth.
    My son has golden crusty sores round his mouth.
    My daughter has bright red cheeks and a lacy rash that fades when pressed.
    My 5 year old has been sick three times today but is weeing and sipping squash.
    My 7 year old gets tummy aches on school mornings.
    My child's legs ache at night, fine by day.
    My baby has a sore red nappy rash.
    My 4 year old put a bead up her nose, she's breathing fine.
    My 10 year old is pulling at his ear and has a fever of 38.6.
    My toddler had three days of fever which stopped and now has a pink rash and is cheerful.
    My teenager's knee hurts below the kneecap after sport.
    I'm thirsty all the time and up at night to pee, for a couple of months. 55, overweight.
    I've lost weight, feel hot and shaky and my heart is quick, over three months.
    I'm tired, pale and get puffed easily, my periods are heavy.
    I have a painless lump in my neck that's been there six weeks.
    I've been drenching the sheets at night and itching for a month.
    I bruise more easily than I used to.
    My sugars have been running at 12 to 14 this week, no ketones, I feel OK.
    I'm diabetic and have a small sore on my toe that's a bit red.
    A patch on my shin is red, warm and spreading slowly, I feel alright in myself.
    I have a boil on my thigh that's come to a head.
    Itchy raised welts came up on my body this morning, no swelling of my lips and breathing is normal.
    Itchy red rash since starting amoxicillin, no blisters, I feel well.
    A wasp stung my hand yesterday and it's puffed up to the wrist.
    Painful tingling and then blisters in a strip on my back. I'm 71.
    Dry cracked itchy skin inside my elbows.
    A ring-shaped scaly patch on my arm.
    My acne is getting worse and scarring.
    The whole family is itching at night, with little tracks between the fingers.
    I've a mole that has changed shape.
    My toenail is digging in and the side is red and weepy.
    I burnt my wrist on the oven shelf, there's a blister the size of a coin.
    I cut my palm on a glass, it stopped with pressure but may need a stitch. Fingers move fine.
    A dog bit my calf this morning, two small punctures.
    I pulled a tick off yesterday and feel fine.
    I twisted my knee skiing, it swelled overnight but I can hobble.
    I jammed my finger in basketball and it's swollen and purple.
    I fell on my side and my ribs are sore when I laugh, breathing is OK.
    A low-speed shunt yesterday and my neck is stiff today, no tingling.
    My heel hurts with the first steps in the morning.
    The outside of my elbow hurts when I grip.
    My big toe is red and agonising after a boozy weekend, I've had gout before.
    My shoulders and hips have been stiff each morning for a month. I'm 72, no headache or eye trouble.
    One calf is a little swollen and tender since my flight, no chest symptoms.
    My veins bulge and my legs ache after standing.
    I've felt low and tired for three months and stopped seeing friends.
    I check the locks twenty times a night and it's taking over.
    I have flashbacks and nightmares since a crash last year.
    I drink a bottle of wine a night and want to cut down.
    I lie awake for hours and am shattered all day.
    I feel dizzy with little brain zaps since stopping my antidepressant.
    I got too hot gardening, had a headache and cramps, and feel better after water and shade.
    My grandad's been a bit off his food and has a cough, but he's alert and himself.
    My 80 year old mum tripped yesterday and has a bruised knee, she's walking about.
    My eyes look a little yellow and I'm tired, no pain or fever.
    I've had a temperature on and off for a week with no other symptoms.
    24F with reproducible parasternal tenderness and normal observations.
    59M with stable exertional angina relieved by rest, unchanged for months.
    45M with postprandial retrosternal burning and acid regurgitation.
    72F with incidental irregular pulse, rate 84, asymptomatic.
    68M with three months of exertional dyspnoea and mild ankle oedema.
    20F with a typical vasovagal episode during venepuncture, fully recovered.
    50M with clinic BP 162/98, asymptomatic.
    41M with productive cough, fever 38.3, focal crackles, saturations 97%, alert.
    30F with acute bronchitis, afebrile, chest clear.
    23F with mild asthma exacerbation, speaking in full sentences, PEF 80%.
    67M, ex-smoker, with six weeks of cough and weight loss.
    48M, obese, with snoring, witnessed apnoeas and daytime somnolence.
    32F with recurrent unilateral pulsatile headache, photophobia and visual aura, normal neurology.
    40F with bilateral pressing headache, no red flags.
    61F with brief positional vertigo and a positive Dix-Hallpike.
    36M with isolated lower motor neurone facial weakness including the forehead since yesterday, limbs normal.
    54F with nocturnal paraesthesia in the median distribution.
    70M with bradykinesia, rigidity and rest tremor over a year.
    78F with gradual short-term memory decline.
    44M with L5 radicular pain, no motor deficit or sphincter disturbance.
    19M with mild concussion two days ago, improving, no vomiting.
    27F with bilateral conjunctival injection and watery discharge, normal acuity.
    21M with exudative tonsillitis, tender nodes and fever, swallowing fluids.
    35F with ten days of purulent rhinorrhoea and maxillary pain.
    4-year-old with otalgia, fever and a bulging tympanic membrane.
    43F with episodic postprandial right upper quadrant pain, afebrile, currently pain free.
    29F with a year of bloating and altered bowel habit relieved by defecation.
    25M with two months of bloody diarrhoea three times a day, haemodynamically stable.
    33M with 24 hours of vomiting and diarrhoea, well hydrated.
    55M with a reducible inguinal hernia.
    69M with iron deficiency anaemia and change in bowel habit.
    38F with dyspepsia, no alarm features.
    26F with dysuria, frequency and suprapubic discomfort, afebrile.
    31F with loin pain, fever 38.2 and pyuria, normotensive, tolerating oral intake.
    71M with hesitancy, nocturia and poor stream.
    63M with painless visible haematuria.
    22F with post-coital bleeding and discharge.
    27F with oligomenorrhoea, hirsutism and acne.
    46F with menorrhagia and a bulky uterus.
    30F at 8 weeks with nausea, no ketonuria.
    57F with a firm painless breast mass.
    49F with fatigue, cold intolerance and constipation.
    60M with HbA1c of 64 and no symptoms.
    52M with lower leg cellulitis, afebrile, systemically well.
    74F with a dermatomal vesicular eruption on the trunk for 48 hours.
    28M with extensor plaques and nail pitting.
    76M with a pearly nodule on the cheek.
    34F with acute urticaria, no angioedema or airway involvement.
    42M with erythema migrans after hiking.
    65F with chronic knee pain, crepitus and brief morning stiffness.
    23M with an ankle inversion injury, weight bearing.
    56F after a fall on the outstretched hand, snuffbox tenderness, neurovascularly intact.
    51F, diabetic, with progressive global restriction of the shoulder.
    37F with low mood, anhedonia and early waking, denies suicidal ideation.
    25F with recurrent panic attacks and a normal ECG.
    7-month-old with mild bronchiolitis, feeding well, no recession.
    2-year-old with fever and coryza, alert, well perfused, no rash.
    6-year-old with scarlatiniform rash and strawberry tongue.
    3-year-old with mild croup, no stridor at rest.
    5-year-old with a limp after a viral illness, afebrile, weight bearing.
    2-week-old with a sticky eye, feeding well.
    47M with a history of MI in 2018, attending with a sore throat.
    66F with a previous stroke, now with itchy dry skin on both shins.
    I'm a 67 year old woman and I've been tired for a few months, with achy shoulders.
    My chest wall is sore after a week of coughing, it hurts when I touch it.
    I'm 25 and get a split-second stabbing in my left chest now and then, at rest, for years.
    My stent was fitted last year and I've got a cold, which medicines are safe?
    I fainted at the sight of blood yesterday, came round straight away and feel normal.
    My calf is tight and sore after a long run, no swelling.
    My father's left knee has been giving him trouble on the stairs.
    Mum's had a sore mouth under her dentures for a week.
    I woke with a numb little finger after leaning on my elbow, it's wearing off.
    I've had a dull headache for a week since I started a new screen job.
    Headache, temperature 38.5, aching limbs and a sore throat since last night. Neck is fine. I'm 20.
    My toddler has a fever and is clingy but drinking, no rash.
    My baby is 5 months, has a snuffly nose and a temperature of 37.9, feeding well.
    My 2 week old has a slightly weepy belly button, she's feeding fine.
    My son fell off a low wall and grazed his hands, he didn't hit his head.
    I'm 80, on blood thinners, and have a bruise on my arm where I knocked it.
    My 3 year old wakes screaming at night, doesn't remember it, and is fine by day.
    I've had sciatica in one leg for a fortnight, toilet is normal.
    I had breast cancer ten years ago and have a sore elbow after painting.
    My eye is itchy and watering and I keep sneezing.
    I got a bit of sunscreen in my eye, rinsed it and it's just a little pink.
    My child has a sore throat and fever, she's eating ice lollies.
    I chipped a tooth and it's sensitive to cold.
    My belly has been grumbling and crampy since a takeaway, with two loose stools.
    I get a one-sided twinge mid-cycle each month that lasts a day.
    I was sick once this morning and feel better now.
    I have had mild indigestion since starting ibuprofen.
    My 16 year old has an itchy rash in his groin.
    I have a coil and my periods have got heavier.
    I'm 38 weeks and have backache and trouble sleeping, baby is active.
    I gave birth six weeks ago and my hair is falling out.
    I'm type 1 and have a lumpy patch where I inject.
    My husband has had burning when he pees for two days, no fever.
    I feel run down and have a cold sore and swollen glands.
    My child coughs at night and after running, and the inhaler helps.
    I tested positive for covid, have a fever and cough, and my oxygen is 98.
    I was stung on the foot yesterday and it's itchy and swollen round the sting.
    My toddler ate a bit of toothpaste.
    I missed two days of my blood pressure tablets.
    I slipped on the stairs and bruised my tailbone, it hurts to sit.
    My ankle is swollen and bruised and I can only limp on it since last night.
    I have a shallow cut on my forearm that's stopped bleeding, my tetanus is out of date.
    My child touched a radiator and has a small red patch on one finger.
    I got a dead leg at football and there's a big bruise.
    I've had diarrhoea for two days, I'm drinking and peeing normally.
    My fingers go white and then blue in the cold and recover when warm.
    I have a very painful swollen fingertip with pus by the nail.
    I have severe pain in my ear and a fever, and now it's leaking.
    I've got a terrible sore throat and can hardly eat, but I can drink and breathe fine.
    I have shingles and the pain is awful.
    My haemorrhoid has become a hard, very painful lump.
    I've had a high fever and body aches for three days and a cough that's getting worse. I'm 60.
    My hearing dropped in one ear after a cold, and it crackles.
    I've been vomiting since yesterday and feel weak, but I've kept some water down this afternoon.
    My elderly mother has smelly urine and is going more often, she's her usual self.
    I've a rash of small itchy bumps after using a new washing powder.
    I've noticed my heart is irregular on my watch, I feel fine.
    I have a migraine with zigzag lines like I always get, and my tablets have run out.
    55M, burning epigastric pain for six weeks, worse at night, no weight loss.
    63F, dry cough since starting an ACE inhibitor.
    17M, sore throat, fatigue and posterior cervical lymphadenopathy.
    59M, acute lumbar strain, normal neurology.
    80F, pruritus and xerosis.
    38F, chronic daily headache with analgesic overuse.
    6-year-old, febrile, with tender cervical nodes and tonsillar exudate, drinking.
    71M, progressive bilateral hearing loss.
    52F, vasomotor symptoms and insomnia.
    69F, gritty eyes and crusted lid margins.
    30M, corneal abrasion from a fingernail, acuity preserved.
    66M, stable COPD with a mild increase in cough.
    43F, biliary colic, resolved, normal observations.
    33M, perianal pain and bright red blood on wiping.
    29M, dysuria and urethral discharge.
    22F, dysmenorrhoea responsive to NSAIDs.
    36F at 30 weeks with reflux and leg cramps.
    75M, type 2 diabetic with distal sensory neuropathy.
    49M, lateral epicondylitis.
    85F, constipation on codeine, passing flatus, abdomen soft.
    35M, influenza-like illness, saturations 98%.
    58F, trochanteric pain when lying on that side.
    40M, closed injury to the fifth toe.
    28M, dental abscess with localised gum swelling, no trismus.
    7-year-old with impetigo.
    5-week-old with effortless posseting, thriving.
    2-year-old with hand, foot and mouth disease, well hydrated.
