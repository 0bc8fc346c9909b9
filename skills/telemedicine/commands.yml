names: [consultation, symptom check, symptoms, diagnosis, doctor]

commands:
  symptoms:
    title: Check these symptoms
    examples:
      en:
        - I have a sore throat and a fever
        - I've had a headache for three days
        - my stomach hurts
        - my son has a rash all over his body
        - should I see a doctor about this cough
        - it burns when I pee
        - I feel dizzy whenever I stand up
        - been throwing up since last night
        - I twisted my ankle and it's really swollen
        - my baby won't stop crying and feels hot
        - I'm tired all the time and I don't know why
        - what could be causing this pain in my lower back
        - my eye is red and itchy
        - I found a lump in my breast
        - there's blood in my stool
        - I can't sleep and I feel anxious all the time
        - I've been feeling really down lately
        - my period is two weeks late and I feel sick
        - is a temperature of 39 dangerous
        - my ear is killing me
        - got the runs and cramps since yesterday
        - I feel like crap, aching all over
        - runny nose, sneezing, watery eyes
        - my knee hurts when I climb stairs
        - I get short of breath walking uphill
        - my heart keeps skipping beats
        - I have some chest discomfort after meals
        - this mole on my arm has changed colour
        - my daughter has been coughing all night
        - my mum seems confused and keeps forgetting things
        - do I have the flu or just a cold
        - I think I have a UTI
        - could this be diabetes? I'm always thirsty
        - my hands go numb and tingly at night
        - I've lost weight without trying
        - I got bitten by a dog
        - I burned my hand on the stove
        - I have a toothache and my cheek is puffy
        - my skin is dry, flaky and itchy
        - I'm 30 weeks pregnant and my feet are swollen
        - came back from holiday with a fever and chills
        - 45 year old man with epigastric pain, nausea and bloating for two weeks
        - patient presents with dysuria, frequency and flank pain
        - my vision has been blurry
        - haven't pooped in five days
        - is it serious if my neck is stiff
        - feeling rough, head's pounding and I'm bunged up
        - my tummy feels weird
        - I have an itchy discharge down there
        - my hair is falling out
        - I hit my head and now I feel queasy
        - do I need to go to urgent care for this
        - something is wrong with my shoulder, I can't lift it
        - my ears are ringing and I can't hear well
        - my toddler has diarrhea and isn't drinking much
        - no fever, just a blocked nose and a scratchy throat
        - why do my legs cramp at night
        - my joints are stiff and sore every morning
        - I keep getting nosebleeds
        - one of my testicles aches
        - I've got terrible heartburn
  consult:
    title: Start a symptom check
    examples:
      en:
        - I don't feel well
        - I'm sick
        - I need a doctor
        - check my symptoms
        - diagnose me
        - I'd like a medical consultation
        - can you help me figure out what's wrong with me
        - I think I'm coming down with something
        - symptom checker
        - symptom check please
  new_patient:
    title: Start a new symptom check
    examples:
      en:
        - now about my son
        - can we do my daughter next
        - this one's for my husband
        - I also want to ask about my mum
        - different person now
        - new consultation
        - start a new symptom check
        - another patient
        - can you check someone else
        - it's for somebody else this time
  detail:
    title: That is my answer
    examples:
      en:
        - six and a half
        - 23 m
        - two and a half years
        - f
        - um, months
        - ages
        - behind my eyes
        - more of a dull ache
        - after eating
        - mild
        - red and bumpy
        - cold air sets it off
  yes_and:
    title: Yes, I have that
    examples:
      en:
        - yes, but only at night
        - yeah a bit
        - yes, since this morning
        - yep and it's getting worse
        - yes and I feel sick too
        - only when I cough
        - a little, mostly in the mornings
        - sometimes, after meals
        - yes 38.9
        - yeah really bad
  no_but:
    title: No, I don't have that
    examples:
      en:
        - no but I'm dizzy
        - no, but my ear hurts
        - nope, just the cough
        - not really, more of an ache
        - no, only tired
        - no fever but I have chills
        - nah just a runny nose
        - no but I did yesterday
        - not any more
        - not now, it stopped
  background:
    title: Note my medical history
    examples:
      en:
        - I'm allergic to penicillin
        - I take metformin and ramipril
        - on the pill
        - just a multivitamin
        - no medicines, no allergies
        - I have asthma
        - type 2 diabetes and high blood pressure
        - I'm on warfarin
        - sertraline 50mg
        - levothyroxine for my thyroid
  remove:
    title: Remove a noted symptom
    forms: ["remove: {finding}"]
    examples:
      en:
        - remove [fever](finding)
        - take off the [back pain](finding)
        - I never said I had [a rash](finding)
        - I didn't say [headache](finding)
        - delete [cough](finding)
        - "[nausea](finding) is wrong"
        - cross out [dizziness](finding)
        - why have you put [a lump](finding), I don't have one
        - scratch the [vomiting](finding)
        - not [chest pain](finding), take that off
  finish:
    title: Show the result now
    forms: ["that's all"]
    examples:
      en:
        - that's all
        - thats it
        - nothing else
        - that's everything
        - no more questions
        - just tell me what it is
        - so what do I have
        - what's wrong with me then
        - show me the result
        - results please
  how_serious:
    title: Is it serious?
    examples:
      en:
        - is it serious
        - is that bad
        - should I be worried
        - is it dangerous
        - how bad is this
        - am I going to be ok
        - will she be alright
        - is it life threatening
        - could I die from this
        - is this something to worry about
  how_long:
    title: How long will it last?
    examples:
      en:
        - how long will it last
        - when will it go away
        - how long does it take to clear up
        - when will I feel better
        - how many days will this go on
        - will it be gone by the weekend
        - how long till she's better
        - what's the recovery time
        - does it go away on its own
        - will it clear by itself
  catching:
    title: Is it catching?
    examples:
      en:
        - is it catching
        - is it contagious
        - can I give it to my kids
        - is it infectious
        - can she go to school
        - should I stay off work
        - will my husband get it
        - can it spread to others
        - do I need to isolate
        - can he go to nursery tomorrow
  can_it_wait:
    title: Can it wait?
    examples:
      en:
        - can it wait
        - can it wait till Monday
        - do I really need to go
        - can I leave it until tomorrow
        - do I have to see a doctor
        - is it ok to wait a few days
        - can't I just sleep it off
        - I can't get an appointment until next week
        - what if I don't go
        - does it have to be today
  where_to_go:
    title: Where should I go?
    examples:
      en:
        - where should I go
        - who should I see
        - GP or A&E?
        - should I go to urgent care or the ER
        - which doctor should I consult
        - what kind of specialist do I need
        - can a pharmacist help
        - who do I call
        - where do I get seen
        - is there a walk in centre
  what_to_do:
    title: What should I do?
    examples:
      en:
        - what should I do now
        - what do I do
        - what now
        - what can I do at home
        - any home remedies
        - how do I treat it
        - what helps
        - how can I feel better
        - what's the treatment
        - what next
  could_it_be:
    title: What else could it be?
    examples:
      en:
        - could it be [cancer](condition)
        - is it [covid](condition)
        - could this be [meningitis](condition)
        - what about [appendicitis](condition)
        - are you sure it's not [strep](condition)
        - might it be [diabetes](condition)
        - is this [asthma](condition)?
        - it's not [a heart attack](condition) is it
        - do I have [flu](condition)
        - I thought it was [a UTI](condition)
  summary:
    title: Show the summary
    examples:
      en:
        - can I have the summary
        - send me the summary again
        - show the consultation summary
        - something I can show my doctor
        - can I download the report for my GP
        - what have you noted so far
        - what symptoms have you got down
        - read back my symptoms
        - list what I told you
        - recap my symptoms
  what_is:
    title: Explain a condition
    examples:
      en:
        - what is [gastroenteritis](condition)
        - what's [GERD](condition)
        - what is [costochondritis](condition)?
        - tell me about [shingles](condition)
        - what does [pharyngitis](condition) mean
        - explain [sciatica](condition)
        - what are the symptoms of [diabetes](condition)
        - what causes [gout](condition)
        - how is [impetigo](condition) treated
        - is [chickenpox](condition) contagious in general
  medicine:
    title: Ask about a medicine
    examples:
      en:
        - can I take ibuprofen
        - how much paracetamol can I take
        - what can I take for it
        - will I need antibiotics
        - what dose of Calpol for a 2 year old
        - can I give her Nurofen
        - is it ok to take aspirin with warfarin
        - can you prescribe something
        - which tablet should I take
        - suggest some medicine
