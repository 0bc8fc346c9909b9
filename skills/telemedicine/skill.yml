title: Symptom check
description: Talk through symptoms, and learn how soon to seek care

examples:
  - I have a sore throat and a fever
  - I don't feel well
  - I've had a headache for three days
  - my stomach hurts
  - can you help me figure out what's wrong with me
  - I think I'm coming down with something
  - my son has a rash all over his body
  - should I see a doctor about this cough
  - it burns when I pee
  - I feel dizzy whenever I stand up
  - been throwing up since last night
  - I twisted my ankle and it's really swollen
  - my baby won't stop crying and feels hot
  - I'm tired all the time and I don't know why
  - check my symptoms
  - I'd like a medical consultation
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
  - I need a doctor
  - I'm sick
  - feeling rough, head's pounding and I'm bunged up
  - my tummy feels weird
  - I have an itchy discharge down there
  - my hair is falling out
  - I hit my head and now I feel queasy
  - do I need to go to urgent care for this
  - something is wrong with my shoulder, I can't lift it
  - I have a health question about some symptoms
  - my ears are ringing and I can't hear well
  - my toddler has diarrhea and isn't drinking much
  - no fever, just a blocked nose and a scratchy throat
  - why do my legs cramp at night
  - my joints are stiff and sore every morning
  - I keep getting nosebleeds
  - one of my testicles aches
  - I've got terrible heartburn
  - diagnose me

replies:
  loading: Opening the medical knowledge base…
  ask_complaint: What's bothering you most? Tell me what you feel, where, and since when.
  ask_complaint_again: I didn't recognise a symptom there. Could you say it another way, such as "my stomach hurts" or "I have a cough and a fever"?
  ask_age: How old are you?
  ask_their_age: How old are they?
  ask_sex: What sex were you born? Some conditions depend on it.
  ask_their_sex: What sex were they born? Some conditions depend on it.
  ask_duration: How long has this been going on?
  ask_describe: "{question} Mention anything else that you've noticed, too."
  ask_more: Have you noticed anything else, or anything that sets it off?
  ask_finding: "{question}"
  ask_confirm: "I want to be sure that I understood. {question}"
  ask_term: "Is this present: {question}?"
  noted: "Noted: {findings}."
  noted_only: Noted.
  not_understood: I didn't catch that. You can answer, tell me another symptom, ask "why?", or say "that's all" for the result. To start again, or for somebody else, type /telemedicine.
  how_to_correct: Tell me what is right, such as "actually I do have a fever", or type /back to undo the last answer.
  undone: I've taken that back.

  "yes": "Yes"
  "no": "No"
  unsure: Don't know
  skip: Skip
  female: Female
  male: Male
  for_hours: Hours
  for_days: Days
  for_weeks: Weeks
  for_months: Months or more

  why_complaint: I need a symptom to start from.
  why_describe: Your own words often tell me more than several questions would.
  why_age: The same symptoms have different causes at different ages. You can say "skip".
  why_sex: Some conditions occur in only one sex, or far more often in one. You can say "skip".
  why_duration: Some conditions come on in hours and others over months.
  why_confirm: I wasn't sure what your words meant, and I'd rather ask than guess.
  why_warning: It's a warning sign. A yes would mean getting care sooner.
  why_term: Of all that I could ask, this should tell the likely conditions apart best.
  why_yes: "A yes would make this more likely: {yes}."
  why_either: "It helps to tell conditions apart. A yes points towards {yes}, and a no towards {no}."
  why_rule_out: "It's unlikely, but I want to rule out something that would need care sooner: {yes}."

  urgency_emergency: This could be an emergency. Call {emergency} or go to an emergency department now.
  urgency_today: Please see a clinician within 24 hours. If your own is closed, use urgent care or an out-of-hours line.
  urgency_this_week: Please book an ordinary appointment with a clinician in the next few days.
  urgency_self_care: This can most likely be looked after at home, or with a pharmacist's help.
  because_signs: "The reason: {signs}."
  because_condition: "The reason is that this can't be ruled out: {condition}."
  conditions: "What fits best:"
  unclear: "Nothing fits clearly. These come closest:"
  supported_by: "For: {findings}."
  against: "Against: {findings}."
  lacking: no {finding}
  articles: a, an, the
  advice: "{condition}: {advice}"
  watch_for: Get care sooner for {signs}.
  watch_always: Ask a clinician if it gets worse or doesn't clear. Call {emergency} for trouble breathing, chest pain, confusion, fainting or unbearable pain.
  caveat: This is not a diagnosis. My medical knowledge is model-written and has not been reviewed by clinicians. You can hand the summary to one, or correct me with "actually…".
  no_more_to_say: I can't say more than that, and I give no advice on medicines or doses. A pharmacist or a clinician can.
  read_more: "Read more: {condition}"
  cannot_assess: I'm sorry, I couldn't understand the symptoms, so I can't say that it's safe to wait. Please speak to a clinician or a nurse line today, or call {emergency} if it feels serious.
  crisis: |-
    Thank you for telling me. Thoughts like these deserve help today, and nobody has to face them alone.
    You can reach {crisis}. If there is any danger of acting on them, call {emergency} now.
  sounds_urgent: an account that resembles those of emergencies
  note: Not a diagnosis. The knowledge is model-written and has not been reviewed by clinicians.
  list_and: "{others} and {last}"
  list_or: "{others} or {last}"

  summary_file: consultation-summary.txt
  summary: |
    CONSULTATION SUMMARY, {date}
    Self-reported to an automated assistant. This is not a diagnosis: the assistant's knowledge is
    model-written and has not been reviewed by clinicians, and its percentages are rough.

    Age: {age}
    Sex: {sex}
    Duration: {duration}
    Temperature: {temperature}

    In their own words:
    {words}

    Present: {present}
    Absent: {absent}
    Not known: {unknown}

    Conditions that fit:
    {conditions}

    Advice given:
    {urgency}
    {watch}
  summary_condition: "- {condition} (ICD-10 {icd10}), {probability}. {reasons}"
  not_given: not given
  none: none
  length_short: under 2 hours
  length_hours: "{count} hours"
  length_days: about {count} days
  length_weeks: about {count} weeks
  length_months: about {count} months
  length_years: "{count} years"

  # What counts as a plain answer at the start of a message.
  words_yes: >-
    yes, y, yeah, yea, yep, yup, ya, yah, aye, sure, correct, right, true, definitely, absolutely, of course, indeed,
    i do, i have, i am, i did, it does, it is, it did, it has, there is, he does, she does, he is, she is,
    he has, she has, a little, a bit, a little bit, a lot, very, very much, slightly, somewhat, sometimes, occasionally,
    often, kind of, kinda, sort of, i think so, i guess, i guess so, probably, mostly, that's right
  words_no: >-
    no, n, nothing, nothing else, that's it, nope, nah, none, never, negative, not really, not at all, not yet, not now, not much, not so far,
    not that i know, not that i know of, not that i've noticed, not particularly, nothing like that, i don't, i dont,
    i do not, i haven't, i have not, i'm not, i am not, i didn't, it doesn't, it does not, it isn't, it is not,
    it's not, it didn't, he doesn't, she doesn't, he isn't, she isn't, he hasn't, she hasn't, there isn't,
    i don't think so, i dont think so, don't think so, probably not, definitely not, absolutely not, of course not
  words_unsure: >-
    unsure, not sure, i'm not sure, im not sure, i am not sure, don't know, dont know, i don't know, i dont know,
    i do not know, dunno, idk, no idea, i have no idea, no clue, maybe, perhaps, possibly, can't tell, i can't tell,
    hard to say, can't say, can't remember, i can't remember, i don't remember, haven't checked, i haven't checked,
    skip, pass, next, rather not say, i'd rather not say, prefer not to say, i prefer not to say, intersex, nonbinary
  words_why: >-
    what, huh, what do you mean, i don't understand, why, how come, what for, why do you ask, why are you asking, why are you asking that, why do you ask that,
    why does it matter, why does that matter, why is that important, why is that relevant, why that question,
    why do you need to know, why do you need to know that, why do you want to know, what does that have to do with it
  words_finish: >-
    that's all, thats all, that is all, enough, that's enough, done, i'm done, finish, stop, stop asking,
    no more questions, just tell me, just tell me what it is, result, results, show the result, show me the results,
    what do i have, so what do i have, what is it, so what is it, what's wrong with me, should i see a doctor,
    should i go to the doctor, do i need a doctor, is it serious
  # After the result, a short message that opens with one of these gets the advice again.
  words_about_the_result: >-
    what should i do, what do i do, what should we do, what do we do, what can i do, what now, now what, what next,
    so what should i do, so what do i do, can i take, should i take, what can i take, what should i take, can i give,
    should i give, what can i give, how long will, how long does it, when will it, is it serious, is it contagious,
    is that serious, should i be worried, should i see, should i go, should i call, do i need, do i really,
    can it wait, can i wait, are you sure, what does that mean
  words_correction: >-
    actually, correction, wait, oops, sorry, i meant, i mean, i was wrong, i made a mistake, my mistake, i forgot,
    i forgot to say, i forgot to mention, oh and, also, no wait, that's wrong
  duration_answer: for {text}
  words_female: female, f, woman, girl, a woman, a girl
  words_male: male, m, man, boy, a man, a boy
  # An answer must be followed by punctuation or by one of these, unless its first word is one that opens.
  words_that_continue: but, and, i, i'm, i've, it, it's, he, he's, she, she's, they, there, not, never, nothing, none, just, only, though, thanks, actually, no, please
  words_that_hesitate: hmm, hm, um, umm, uh, er, erm, well, ok, okay, honestly
  words_for_the_patient: he, she, they, his, her, their
  words_that_open: yes, yeah, yep, yup, nope, nah, actually, correction, oops, also, sorry, oh
