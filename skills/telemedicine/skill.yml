title: Symptom check
description: Talk through symptoms, and learn how soon to seek care

names: [consultation, symptom check, symptoms, diagnosis, health]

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
        - now she has a rash
        - cut my finger chopping onions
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
  reliable:
    title: How reliable is this check?
    examples:
      en:
        - "is this as good as a real doctor?"
        - "can I trust this"
        - "how accurate are you with this medical stuff"
        - "are you a real doctor"
        - "are you sure about that diagnosis"
        - "how do you know, you can't even see him"
  other_question:
    title: Ask about my illness
    examples:
      en:
        - "can I go to work tomorrow? I must carry plates"
        - "Could it be the tablets doing it, do you think?"
        - "how much screen break should I take"
        - "can I fly next week with this"
        - "is it ok to drive"
        - "can he still go swimming on Saturday"
  what_is:
    title: Explain a condition
    examples:
      en:
        - what is [gastroenteritis](condition)
        - man. what is "[numbness](condition)"? the doctor in my country ask this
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
  ask_history: Are there any long-term conditions, or any medicines taken regularly or lately?
  ask_allergies: Are there any allergies, to medicines or anything else?
  ask_finding: "{question}"
  ask_confirm: "I want to be sure that I understood. {question}"
  ask_term: "Is this present: {question}?"
  noted: "Noted: {findings}."
  noted_only: Noted.
  changed: "Changed: {changes}."
  change: '"{old}" is now "{new}"'
  added: I've added that to the same consultation.
  unchanged: I found nothing new to note there, so my advice stands. If something has changed, tell me the symptom.
  if_somebody_else: Please don't wait for me. I can start a new check if this is about somebody else.
  start_again: Start a new check
  go_on: All right, tell me.
  somebody_else: That seems to be about somebody else, so I haven't noted it. I check one person at a time.
  remove: "Remove: {finding}"
  removed: "Removed: {finding}."
  which_to_remove: Which one is wrong?
  nothing_to_remove: I haven't noted any symptom.
  fact_age: "{value} old"
  fact_sex: "{value}"
  fact_duration: "{value}"
  fact_temperature: temperature {value}
  fact_systolic: blood pressure {value}
  fact_pulse: pulse {value}
  fact_oxygen: oxygen {value}%
  fact_breaths: "{value} breaths a minute"
  fact_glucose: blood sugar {value}
  fact_pain_score: pain {value}
  on_side: "{finding} ({side})"
  # An answer to `ask_history` is read as this sentence.
  history_answer: I take or have {text}
  # "That's all" only closes an open question, unless it has one of these in it.
  asks_for_result: result, diagnos, questions, tell me, what do i have, wrong with me
  not_understood: I didn't catch that. You can answer, tell me another symptom, ask "why?", or say "that's all" for the result.
  how_to_correct: I'm not sure what to change. Tell me what is right, such as "actually I do have a fever", or say "undo" to take back the last answer.
  undone: I've taken that back.

  "yes": "Yes"
  "no": "No"
  unsure: Don't know
  skip: Skip
  nothing: None
  finish: Show the result now
  new_patient: Start a new check with that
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
  why_history: Some conditions and medicines make a symptom more urgent, and a clinician will want to know. You can say "skip".
  why_allergies: It goes in the summary, since a clinician needs it before prescribing. You can say "skip".
  why_confirm: I wasn't sure what your words meant, and I'd rather ask than guess.
  why_warning: It's a warning sign. A yes would mean getting care sooner.
  why_term: Of all that I could ask, this should tell the likely conditions apart best.
  why_yes: "A yes would make this more likely: {yes}."
  why_either: "It helps to tell conditions apart. A yes points towards {yes}, and a no towards {no}."
  why_rule_out: "It's unlikely, but I want to rule out something that would need care sooner: {yes}."

  explain_complaint: Tell me the symptom that troubles you most, such as "my stomach has hurt since Monday".
  explain_describe: Tell me anything more in your own words, such as where it is, what it is like, or what makes it better or worse.
  explain_age: I mean the age of the person who is unwell. For a baby, weeks or months are best.
  explain_sex: I mean the sex recorded at birth, which may differ from gender. You can say "skip".
  explain_duration: I mean the time since the first symptom of this illness. A rough answer will do.
  explain_history: I mean conditions such as asthma or diabetes, and any tablets, inhalers or injections, whether prescribed or not.
  explain_allergies: I mean any medicine, food or other thing that has caused a reaction, such as a rash or swelling.
  explain_finding: "I'm asking about this: {finding}. If you can't tell, choose \"Don't know\"."
  explain_meaning: "{meaning} If you can't tell, choose \"Don't know\"."

  urgency_emergency: This could be an emergency. Call {emergency} or go to an emergency department now.
  urgency_today: Please see a clinician within 24 hours. If your own is closed, use urgent care or an out-of-hours line.
  urgency_this_week: Please book an ordinary appointment with a clinician in the next few days.
  urgency_self_care: This can most likely be looked after at home, or with a pharmacist's help.
  because_signs: "The reason: {signs}."
  because_condition: "The reason is that this can't be ruled out: {condition}."
  because_described: "The reason is the way you describe it: {signs}."
  which_clinic: "The kind of clinic for this: {clinic}."
  conditions: "What fits best:"
  unclear: "Nothing fits clearly. These come closest:"
  supported_by: "For: {findings}."
  against: "Against: {findings}."
  lacking: no {finding}
  articles: a, an, the
  advice: "{condition}: {advice}"
  if_it_is: "{condition}, if that is what it is: {advice}"
  watch_for: Get care sooner for {signs}.
  watch_always: Ask a clinician if it gets worse or doesn't clear. Call {emergency} for trouble breathing, chest pain, confusion, fainting or unbearable pain.
  caveat: This is not a diagnosis. My medical knowledge is model-written and has not been reviewed by clinicians. You can hand the summary to one, correct me, or ask about the result.
  read_more: "Read more: {condition}"
  cannot_assess: I'm sorry, I couldn't understand the symptoms, so I can't say that it's safe to wait. Please speak to a clinician or a nurse line today, or call {emergency} if it feels serious.
  crisis: |-
    Thank you for telling me. Thoughts like these deserve help today, and nobody has to face them alone.
    You can reach {crisis}. If there is any danger of acting on them, call {emergency} now.
  sounds_urgent: an account that resembles those of emergencies
  note: Not a diagnosis. The knowledge is model-written and has not been reviewed by clinicians.
  list_and: "{others} and {last}"
  list_or: "{others} or {last}"

  reliable: >-
    No symptom check is as good as a clinician. I can't examine anybody, I can misread what is written, and my medical
    knowledge is model-written and has not been reviewed by clinicians. Use it as a guide to how soon to seek care, and
    if you are more worried than I am, go by that.
  cannot_judge: That is more than I can judge from a symptom check. A pharmacist or a clinician can tell you.
  not_a_condition: "{term} is a symptom. A clinician would ask about it like this: {meaning}"
  kept: I've kept your words for the summary, but I still need an answer to this.
  not_yet: I can't say yet. A few more answers will help, or I can give the result from what I have.
  so_far: "Noted so far: {findings}."
  send_to_staff: Send the summary to staff
  advice_stands: Staff may not read it at once, so my advice stands.
  here_is_summary: Here is the summary, to hand to a clinician.
  serious_emergency: Yes, it could be. Call {emergency} or go to an emergency department now.
  serious_today: It could become serious without treatment, so please see a clinician within 24 hours.
  serious_this_week: Nothing that you've told me points to an emergency, but it should be looked at. Book an appointment in the next few days.
  serious_self_care: From what you've told me it is unlikely to be serious, though I can't examine anybody.
  wait_emergency: No, please don't wait. Call {emergency} or go to an emergency department now.
  wait_today: It shouldn't wait more than 24 hours. If your own clinician is closed or full, use urgent care or an out-of-hours line.
  wait_this_week: A few days should do no harm, but do book, since it may not clear by itself.
  wait_self_care: Yes, it is reasonable to wait and look after it at home. No appointment is needed for now.
  where_emergency: Call {emergency}, or have somebody take you to the nearest emergency department now. Don't drive yourself.
  where_today: Ask your own clinician for an appointment today, or use urgent care, a walk-in centre or an out-of-hours line. For teeth, ask a dentist. I can't find or book a place for you.
  where_this_week: Book with your own doctor or nurse, who can refer you if need be. For teeth see a dentist, and for sight an optometrist. I can't find or book a place for you.
  where_self_care: There is no need to go anywhere for now. A pharmacist can advise without an appointment, and your own clinician if it doesn't clear.
  usually_emergency: It is an emergency.
  usually_today: It usually needs a clinician within a day.
  usually_this_week: It usually needs an ordinary appointment.
  usually_self_care: It can usually be looked after at home.
  lasts_emergency: How long it lasts depends on how soon it is treated.
  lasts_today: How long it lasts depends on the treatment, so ask the clinician who sees it.
  lasts_this_week: It may not clear by itself. A clinician can say what to expect.
  lasts_self_care: I have no figure for how long it lasts. Ask a clinician if it hasn't improved in two weeks.
  not_catching: It doesn't pass from person to person.
  catching_unknown: I don't know whether it is catching. A pharmacist or a clinician can say.
  usual_signs: "Its usual signs: {findings}."
  could_be: "{condition} is possible. From what you've told me, I put it at about {probability}."
  unlikely: "{condition} is unlikely, from what you've told me."
  not_mentioned: It usually comes with {findings}, which you haven't mentioned.
  only_examination: Only a clinician can confirm it or rule it out.
  others: "These fit best, the likeliest first: {conditions}."
  percentages: A percentage is a rough chance that the condition is the cause, given what you've told me.
  unknown_condition: I have no entry under that name. A pharmacist or a clinician can tell you about it, and so can https://medlineplus.gov.
  medicines: >-
    I can't choose or prescribe a medicine, or give a dose. Follow the label or the prescription, don't take two products
    with the same ingredient, and don't stop a prescribed medicine without advice. A pharmacist can say what is safe, with no
    appointment: tell them of other medicines, allergies, a pregnancy, or a child's age and weight.

  summary_file: consultation-summary.txt
  summary: |
    CONSULTATION SUMMARY, {date}
    Self-reported to an automated assistant. This is not a diagnosis: the assistant's knowledge is
    model-written and has not been reviewed by clinicians, and its percentages are rough.

    Age: {age}
    Sex: {sex}
    Duration: {duration}
    Temperature: {temperature}
    Other readings: {readings}
    Medicines and long-term conditions: {history}
    Allergies: {allergies}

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
  newborn: under 2 days
  length_days: "{count} days"
  length_weeks: "{count} weeks"
  length_months: "{count} months"
  length_years: "{count} years"
