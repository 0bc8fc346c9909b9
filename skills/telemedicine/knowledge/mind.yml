# Mental health. Model-written, and not reviewed by clinicians.

conditions:
  depression:
    name: Depression
    synonyms: major depressive disorder, major depression
    icd10: F32.9
    prevalence: common
    ages: 13-95
    course: weeks, months
    always: low_mood
    usually: no_interest, fatigue, insomnia
    often: poor_focus, appetite_loss
    sometimes: weight_loss, suicidal, anxiety, irritable, daytime_sleepy, weight_gain, low_libido, headache
    risks: stress, bereaved, alcohol
    urgency: this_week
    raised_by:
      today: hallucinations, delusions
    advice: It is treatable. Tell someone you trust, and book an appointment.
    link: https://medlineplus.gov/depression.html
    about: A low mood or loss of interest that lasts for weeks.
    lasts: Treatment usually begins to help within 4 to 8 weeks.
    catching: false

  generalized_anxiety_disorder:
    name: Generalized anxiety disorder
    synonyms: anxiety
    icd10: F41.1
    prevalence: common
    ages: 13-80
    course: weeks, months
    always: anxiety
    usually: insomnia
    often: poor_focus, irritable, fatigue, stress
    sometimes: palpitations, headache, body_aches, sweating, tremor, nausea, dizziness, chest_tight
    risks: caffeine
    urgency: this_week
    advice: Talking therapy works well. Cut down on caffeine and alcohol.
    link: https://medlineplus.gov/anxiety.html
    about: Worry on most days that is hard to control.
    lasts: Treatment usually helps over weeks to months.
    catching: false

  panic_disorder:
    name: Panic disorder
    synonyms: panic attack
    icd10: F41.0
    prevalence: occasional
    ages: 15-55
    sex: mostly female
    course: hours, weeks, months
    usually: panic, palpitations, breathless, sudden, recurrent
    often: sweating, tremor, dizziness, chest_tight, chest_pain, numbness
    sometimes: hand_numb, mouth_tingle, nausea, resolved, abdominal_pain, chills
    risks: stress, caffeine
    urgency: this_week
    raised_by:
      today: chest_pain
    advice: Breathe out slowly; attacks pass. A first attack should be checked for a physical cause.
    link: https://medlineplus.gov/panicdisorder.html
    about: Repeated, sudden attacks of intense fear.
    lasts: An attack passes in 5 to 30 minutes.
    catching: false

  social_anxiety_disorder:
    name: Social anxiety disorder
    icd10: F40.10
    prevalence: uncommon
    ages: 11-45
    course: months
    always: social_fear
    often: sweating, tremor, flushing, palpitations
    sometimes: panic
    urgency: this_week
    advice: Talking therapy works well.
    link: https://medlineplus.gov/phobias.html
    about: A strong fear of being judged by others.
    catching: false

  obsessive_compulsive_disorder:
    name: Obsessive-compulsive disorder
    synonyms: OCD
    icd10: F42.9
    prevalence: uncommon
    ages: 9-50
    course: months
    always: compulsions
    usually: anxiety
    sometimes: low_mood
    urgency: this_week
    advice: A specific talking therapy works well.
    link: https://medlineplus.gov/obsessivecompulsivedisorder.html
    about: Unwanted thoughts, and rituals that relieve them.
    catching: false

  post_traumatic_stress_disorder:
    name: Post-traumatic stress disorder
    synonyms: PTSD
    icd10: F43.10
    prevalence: uncommon
    ages: 10-80
    course: weeks, months
    always: flashbacks
    usually: insomnia, anxiety
    often: irritable, poor_focus
    sometimes: low_mood, panic, no_interest, car_crash
    risks: alcohol
    urgency: this_week
    advice: Trauma-focused therapy works well.
    link: https://medlineplus.gov/posttraumaticstressdisorder.html
    about: A lasting reaction to a frightening event.
    catching: false

  stress_or_grief_reaction:
    name: Stress or grief reaction
    synonyms: adjustment disorder, burnout
    icd10: F43.20
    prevalence: occasional
    ages: 12-90
    course: days, weeks
    usually: stress
    often: low_mood, anxiety, insomnia, bereaved, fatigue, irritable
    sometimes: poor_focus, headache, appetite_loss
    urgency: self_care
    raised_by:
      this_week: no_interest, severe
    advice: Talk to someone you trust, and keep up sleep, meals and exercise.
    link: https://medlineplus.gov/stress.html
    about: A natural response to strain or loss.
    lasts: It usually eases over weeks to months.
    catching: false

  bipolar_disorder:
    name: Bipolar disorder
    synonyms: mania
    icd10: F31.9
    prevalence: uncommon
    ages: 16-55
    course: days, weeks, months
    always: mania
    often: insomnia, irritable, low_mood, recurrent
    sometimes: delusions, hallucinations, poor_focus, suicidal
    risks: family_similar
    urgency: today
    raised_by:
      emergency: delusions, hallucinations
    advice: It needs a prompt mental health assessment. Put off big decisions.
    link: https://medlineplus.gov/bipolardisorder.html
    about: Spells of very high and very low mood.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  psychosis:
    name: Psychosis
    synonyms: schizophrenia
    icd10: F29
    prevalence: uncommon
    ages: 16-45
    course: weeks, months
    usually: hallucinations, delusions
    often: personality, no_interest, insomnia
    sometimes: poor_focus, anxiety, irritable
    risks: drugs, family_similar
    urgency: today
    raised_by:
      emergency: fever, postpartum
    advice: It needs a prompt mental health assessment. Stay with someone you trust.
    link: https://medlineplus.gov/schizophrenia.html
    about: A loss of touch with reality.
    catching: false

  postpartum_depression:
    name: Postpartum depression
    icd10: F53.0
    prevalence: occasional
    ages: 16-48
    sex: female
    course: weeks, months
    requires: postpartum
    always: low_mood
    usually: fatigue, no_interest
    often: insomnia, anxiety, irritable
    sometimes: appetite_loss, suicidal
    urgency: this_week
    raised_by:
      emergency: hallucinations, delusions
    advice: It is common and treatable. Tell your midwife or doctor.
    link: https://medlineplus.gov/postpartumdepression.html
    about: Depression in the year after a birth.
    lasts: Most people recover within months with help.
    catching: false

  insomnia:
    name: Insomnia
    icd10: G47.00
    prevalence: common
    ages: 16-95
    course: weeks, months
    always: insomnia
    often: fatigue, daytime_sleepy, stress
    sometimes: poor_focus, irritable, anxiety
    risks: caffeine
    urgency: self_care
    raised_by:
      this_week: low_mood, sleep_pauses
    advice: Keep a regular waking time, and avoid caffeine after noon.
    link: https://medlineplus.gov/insomnia.html
    about: Trouble falling or staying asleep.
    lasts: It often improves within weeks of changing habits.
    catching: false

  anorexia_nervosa:
    name: Anorexia nervosa
    icd10: F50.00
    prevalence: uncommon
    ages: 12-30
    sex: mostly female
    course: months
    always: food_restriction
    usually: weight_loss
    often: missed_period, fatigue, cold_intolerance, dizziness
    sometimes: hair_loss, constipation, binge_purge, low_mood, slow_pulse, dry_skin
    urgency: today
    raised_by:
      emergency: fainting, chest_pain
    advice: It needs a physical check and specialist support.
    link: https://medlineplus.gov/eatingdisorders.html
    about: An eating disorder of restricting food.
    catching: false

  bulimia_nervosa:
    name: Bulimia nervosa
    synonyms: binge eating disorder
    icd10: F50.20
    prevalence: uncommon
    ages: 14-38
    sex: mostly female
    course: months
    always: binge_purge
    often: food_restriction, vomiting, low_mood
    sometimes: cheek_swelling, toothache, sore_throat, irregular_periods
    urgency: this_week
    raised_by:
      today: palpitations, fainting
    advice: It needs a blood test and specialist support.
    link: https://medlineplus.gov/eatingdisorders.html
    about: An eating disorder of binges and purging.
    catching: false

  alcohol_dependence:
    name: Alcohol dependence
    synonyms: alcohol use disorder
    icd10: F10.20
    prevalence: occasional
    ages: 18-80
    course: months
    requires: alcohol
    usually: cannot_cut_down
    often: insomnia, tremor
    sometimes: low_mood, anxiety, memory_loss, nausea
    urgency: this_week
    raised_by:
      emergency: hallucinations
      today: tremor
    advice: Don't stop suddenly without medical help.
    link: https://medlineplus.gov/alcoholismandalcoholabuse.html
    about: Being unable to control drinking.
    catching: false

  alcohol_withdrawal:
    name: Alcohol withdrawal
    synonyms: delirium tremens
    icd10: F10.239
    prevalence: uncommon
    ages: 25-80
    course: hours, days
    requires: alcohol
    usually: stopped_drinking, tremor, sweating, anxiety
    often: nausea, insomnia, palpitations, irritable
    sometimes: hallucinations, confusion, seizure, vomiting, headache
    urgency: emergency
    advice: Withdrawal can cause seizures, and needs medical care.
    link: https://medlineplus.gov/alcoholismandalcoholabuse.html
    about: The body's reaction when heavy drinking stops.
    catching: false

  drug_dependence_or_withdrawal:
    name: Drug dependence or withdrawal
    synonyms: opioid withdrawal
    icd10: F19.20
    prevalence: uncommon
    ages: 16-65
    course: days, weeks, months
    usually: drugs, cannot_cut_down
    often: opioids, anxiety, sweating, insomnia, body_aches
    sometimes: diarrhea, runny_nose, nausea, tremor
    urgency: today
    advice: Treatment services can help, in confidence.
    link: https://medlineplus.gov/drugabuse.html
    about: Needing a drug, or reacting when it stops.
    catching: false

  adhd:
    name: ADHD
    synonyms: attention deficit hyperactivity disorder
    icd10: F90.9
    prevalence: occasional
    ages: 5-35
    sex: mostly male
    course: months
    always: poor_focus
    usually: hyperactive
    sometimes: irritable, insomnia, memory_loss
    risks: family_similar
    urgency: this_week
    advice: Ask for an assessment, and bring examples from school or work.
    link: https://medlineplus.gov/attentiondeficithyperactivitydisorder.html
    about: A lasting pattern of inattention, restlessness or impulsiveness.
    lasts: It is often lifelong, and support helps.
    catching: false

  tiredness_from_poor_sleep_or_overwork:
    name: Tiredness from poor sleep or overwork
    icd10: R53.83
    prevalence: common
    ages: 12-75
    course: days, weeks
    always: fatigue
    often: stress, insomnia, daytime_sleepy
    sometimes: poor_focus, headache, irritable
    never: fever, weight_loss
    risks: caffeine, alcohol
    urgency: self_care
    raised_by:
      this_week: weight_loss, night_sweats, breathless
    advice: Give sleep, meals and rest two regular weeks. If it lasts, ask for blood tests.
    link: https://medlineplus.gov/fatigue.html
    about: Tiredness with an everyday cause.
    lasts: It lifts within a week or two of proper rest.
    catching: false

findings:
  low_mood:
    name: low mood
    ask: Has the mood been low on most days?
    phrases: depressed, depression, sad, sadness, low mood, feel down, feel low, hopeless, worthless, tearful,
      crying + all-time/every-day/lot/spells, empty inside, feel empty, unhappy, been down, feel blue, down dumps
    hints: miserable, guilt, guilty, cannot cope
    follow_ups: no_interest, insomnia, suicidal
    ages: 8-120
    background: 0.015
  no_interest:
    name: loss of interest
    ask: Has interest or pleasure in things gone?
    phrases: anhedonia, LOSS/no + interest/motivation/pleasure, not + enjoy, nothing + enjoyable/fun,
      withdrawn, unmotivated, cannot be bothered
    ages: 8-120
    background: 0.004
  suicidal:
    name: thoughts of suicide or self-harm
    ask: Have there been any thoughts of suicide or self-harm?
    phrases: suicidal, suicide, kill myself/himself/herself, end life, self harm, better off dead, want die,
      cutting myself, thinking + ending it
    needs: low_mood, no_interest, hallucinations, flashbacks
    ages: 10-120
    background: 0.001
  anxiety:
    name: anxiety
    ask: Any anxiety or constant worry?
    phrases: anxiety, anxious, nervous, nervousness, on edge,
      worry/worrying + constantly/everything/all-time/always/excessive/lot, cannot stop worrying, cannot relax,
      overthinking, feel tense, stressed and worried
    hints: restless, restlessness, tension
    ages: 6-120
    background: 0.015
  panic:
    name: attacks of intense fear
    ask: Are there sudden attacks of intense fear?
    phrases: panic, impending doom, sense doom/dread, fear + dying/losing-control/intense, going die/crazy,
      terror
    implies: anxiety
    ages: 8-120
  social_fear:
    name: fear of social situations
    ask: Is the fear mainly of being watched or judged?
    phrases: social situations/anxiety/events, public speaking, fear/afraid/scared +
      judged/embarrassed/people/embarrassment, avoid + people/parties
    implies: anxiety
    ages: 8-120
  compulsions:
    name: unwanted thoughts and rituals
    ask: Are there unwanted thoughts, or rituals such as checking or washing?
    phrases: obsessive, obsessions, compulsions, compulsive, intrusive thoughts, rituals, checking +
      locks/repeatedly/stove/door, washing/wash hands + repeatedly/times/constantly/over, fear/afraid +
      germs/contamination
    ages: 6-120
  flashbacks:
    name: flashbacks or nightmares
    ask: Are there flashbacks or nightmares of a frightening event?
    phrases: flashbacks, nightmares, reliving, hypervigilant, hypervigilance
    hints: combat, assaulted, traumatic event, easily startled
    ages: 6-120
  insomnia:
    name: poor sleep
    ask: Any trouble sleeping?
    phrases: insomnia, HARD + sleep/asleep, poor/bad/disturbed sleep, not sleeping, sleepless, lie/lying
      awake, waking + early, sleep disturbance/poorly/badly, tossing turning, cannot sleep, not able sleep, no
      sleep, sleep + problem/issue/trouble, keep waking
    follow_ups: low_mood, anxiety, snoring, caffeine
    background: 0.025
  irritable:
    name: irritability or mood swings
    ask: Any unusual irritability or mood swings?
    phrases: irritable, irritability, mood swings, moody, snappy, agitated, agitation, emotional lability,
      short tempered, mood change, grumpy, ratty
    hints: angry, snapping
    background: 0.012
  mania:
    name: spells of high mood and little sleep
    ask: Are there spells of very high mood or energy, with little need for sleep?
    phrases: manic, mania, euphoric, euphoria, grandiose, LOSS/no/not/little + need + sleep, pressured speech,
      elevated mood
    hints: spending + sprees/money, talking fast, invincible, racing thoughts
    ages: 13-120
  hallucinations:
    name: seeing or hearing things
    ask: Any seeing or hearing of things that others don't?
    phrases: hallucinations, hallucinating, hearing/hear voices, seeing things, voices + telling/head
    ages: 8-120
  delusions:
    name: fixed, suspicious beliefs
    ask: Any beliefs of being watched, followed or controlled?
    phrases: delusions, paranoid, paranoia, being watched/followed/poisoned, out get me
    hints: disorganized, conspiracy, spying
    ages: 13-120
  food_restriction:
    name: restricting food for fear of weight gain
    ask: Is food restricted for fear of gaining weight?
    phrases: fear/afraid/terrified + weight/fat, restricting + food/calories/eating, starving myself/herself,
      body image, thinks/feel + fat
    hints: counting calories, excessive exercise
    ages: 9-50
  binge_purge:
    name: binge eating or purging
    ask: Any binge eating, or vomiting on purpose?
    phrases: binge + eat/food, bingeing, purging, make/making myself/herself + sick/VOMIT, self induced,
      laxative abuse
    ages: 10-60
  hyperactive:
    name: overactivity and impulsiveness
    ask: Is there constant fidgeting or acting without thinking?
    phrases: hyperactive, hyperactivity, fidget, fidgety, impulsive, cannot sit still, keeps interrupting,
      disruptive + class/school
    ages: 3-45
  social_delay:
    name: differences in speech and social contact
    ask: Is there little eye contact, late speech or a strong need for routine?
    phrases: eye contact, speech/language + delay/delayed, not talking/speaking yet, not respond name,
      lines/lining up toys, repetitive behavior, plays alone
    hints: flapping
    ages: 1-12
  cannot_cut_down:
    name: being unable to cut down
    ask: Has it been hard to cut down on drink or drugs?
    phrases: cannot + stop/quit/cut/control + drinking/using, addicted, addiction, dependence, drinking +
      too-much/every-day/morning/problem, need drink
    needs: alcohol, drugs, opioids
    ages: 14-120
    denied_as: able to cut down
  bereaved:
    name: a recent loss
    ask: Has there been a bereavement or another big loss lately?
    phrases: bereavement, grief, grieving, passed away, funeral, since + died
    hints: breakup, broke up
    needs: low_mood, insomnia
    kind: history
    background: 0.008
  cataplexy:
    name: going weak with laughter
    ask: Do the muscles go weak with laughter or surprise?
    phrases: cataplexy, WEAK/collapse + laughing/laughter/emotion, knees buckle + laughing
    hints: sleep paralysis, sleep attacks, cannot/unable move + waking/wakening/awakening,
      paralyzed + waking/wakening/asleep
    needs: daytime_sleepy
    ages: 8-120
  harm_others:
    name: thoughts of harming others
    phrases: hurt/harm/kill + people/others/someone/somebody + voices/want/urge/thoughts, homicidal
    background: 0.0005
