# Findings that set a least urgency. The combinations and levels are model-written; `source` tells of the danger.
red_flags:
  # Consciousness and collapse
  - when: unresponsive
    urgency: emergency
    source: https://medlineplus.gov/coma.html
  - when: hard_to_wake
    urgency: emergency
    source: https://www.healthiertogether.nhs.uk/professional/fever
  - when: drowsy, hard_to_wake
    urgency: emergency
    ask_first: true
    source: https://www.healthiertogether.nhs.uk/professional/fever
  - when: drowsy, confusion/head_injury/opioids/dehydration/poor_feeding/jaundice/stiff_neck
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/shock.html
  - when: drowsy
    urgency: emergency
    ages: 0-1
    source: https://www.healthiertogether.nhs.uk/professional/fever
  - when: drowsy, fever/vomiting/diabetes/breathless
    urgency: today
    until_days: 14
    source: https://frimley-healthiertogether.nhs.uk/parentscarers/worried-your-child-unwell/fever-high-temperature/fever-high-temperature-children-over-3-months-age
  - when: confusion, sudden/head_injury/headache/fever/jaundice/breathless
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/delirium.html
  - when: seizure
    urgency: emergency
    unless: epilepsy_history
    until_days: 7
    source: https://medlineplus.gov/seizures.html
  - when: seizure
    urgency: today
    until_days: 30
    source: https://medlineplus.gov/seizures.html
  - when: fainting, worse_exertion/palpitations
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/arrhythmia.html
  - when: low_pressure, dizziness/fever/confusion/fainting/abdominal_pain
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/shock.html

  # Vital signs
  - when: very_low_oxygen
    urgency: emergency
    unless: copd_history
    source: https://medlineplus.gov/breathingproblems.html
  - when: low_oxygen
    urgency: today
    source: https://medlineplus.gov/breathingproblems.html
  - when: very_fast_pulse
    urgency: emergency
    until_days: 7
    source: https://medlineplus.gov/arrhythmia.html
  - when: fast_breathing, fever/chills/confusion/chest_pain
    urgency: emergency
    source: https://medlineplus.gov/sepsis.html
  - when: fast_breathing
    urgency: today
    source: https://medlineplus.gov/sepsis.html
  - when: slow_pulse, fainting/confusion/chest_pain
    urgency: emergency
    source: https://medlineplus.gov/arrhythmia.html
  - when: very_high_pressure, chest_pain/vision_change/confusion/breathless/pregnant/postpartum
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/highbloodpressure.html
  - when: very_high_pressure
    urgency: today
    source: https://medlineplus.gov/highbloodpressure.html
  - when: low_temperature, confusion/drowsy/cold_exposure
    urgency: emergency
    source: https://medlineplus.gov/hypothermia.html
  - when: low_temperature
    urgency: emergency
    ages: 0-0.25
    source: https://www.healthiertogether.nhs.uk/professional/fever
  - when: diabetes/high_sugar, fruity_breath/confusion/cannot_keep_fluids
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/diabetescomplications.html
  - when: very_high_sugar, vomiting/drowsy/abdominal_pain
    urgency: emergency
    source: https://medlineplus.gov/hyperglycemia.html
  - when: very_high_sugar
    urgency: today
    source: https://medlineplus.gov/hyperglycemia.html
  - when: very_low_sugar
    urgency: emergency
    advice: If they are awake and can swallow, give something sugary now.
    source: https://medlineplus.gov/hypoglycemia.html

  # Fever, and who has it
  - when: fever
    urgency: emergency
    ages: 0-0.25
    source: https://www.healthiertogether.nhs.uk/professional/fever
  - when: fever
    urgency: today
    ages: 0.25-0.5
    source: https://frimley-healthiertogether.nhs.uk/parentscarers/worried-your-child-unwell/fever-high-temperature/fever-high-temperature-children-over-3-months-age
  - when: high_fever
    urgency: today
    ages: 0.5-2
    source: https://frimley-healthiertogether.nhs.uk/parentscarers/worried-your-child-unwell/fever-high-temperature/fever-high-temperature-children-over-3-months-age
  - when: fever
    urgency: today
    ages: 75-120
    source: https://medlineplus.gov/sepsis.html
  - when: fever, stiff_neck/seizure
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/meningitis.html
  - when: purpura, fever
    urgency: emergency
    source: https://www.healthiertogether.nhs.uk/professional/fever
  - when: purpura
    urgency: today
    until_days: 30
    source: https://www.healthiertogether.nhs.uk/professional/fever
  - when: fever, sickle
    urgency: emergency
    source: https://medlineplus.gov/sicklecellanemia.html
  - when: fever, pregnant/surgery
    urgency: today
    source: https://medlineplus.gov/sepsis.html
  - when: long_fever
    urgency: today
    source: https://medlineplus.gov/fever.html
  - when: postpartum, fever
    urgency: today
    source: https://medlineplus.gov/sepsis.html
  - when: postpartum, fever, abdominal_pain/vaginal_discharge
    urgency: emergency
    source: https://medlineplus.gov/sepsis.html
  - when: hot_joint, fever, joint_swelling/cannot_bear_weight
    urgency: emergency
    source: https://medlineplus.gov/infectiousarthritis.html

  # Babies and children
  - when: sandpaper/strawberry_tongue, sore_throat/fever
    urgency: today
    source: https://medlineplus.gov/streptococcalinfections.html
  - when: fontanelle
    urgency: emergency
    source: https://medlineplus.gov/meningitis.html
  - when: poor_feeding
    urgency: today
    ages: 0-1
    source: https://frimley-healthiertogether.nhs.uk/parentscarers/worried-your-child-unwell/fever-high-temperature/fever-high-temperature-children-over-3-months-age
  - when: green_vomit
    urgency: emergency
    ages: 0-16
    source: https://medlineplus.gov/intestinalobstruction.html
  - when: no_urine
    urgency: emergency
    ages: 0-5
    source: https://frimley-healthiertogether.nhs.uk/parentscarers/worried-your-child-unwell/fever-high-temperature/fever-high-temperature-children-over-3-months-age
  - when: breathless
    urgency: emergency
    ages: 0-3
    source: https://www.healthiertogether.nhs.uk/professional/fever

  # Medicines
  - when: chemotherapy, fever/chills/low_temperature
    urgency: emergency
    advice: Ring the cancer team's 24-hour line now if there is one. Don't take anything to lower the temperature first.
    source: https://www.christie.nhs.uk/patients-and-visitors/services/acute-oncology/infection-and-fever-advice
  - when: chemotherapy, sore_throat/cough/dysuria/diarrhea/vomiting/breathless/unwell/red_skin/bleeds_easily
    urgency: today
    advice: Ring the cancer team's 24-hour line now if there is one. Don't take anything to lower the temperature first.
    source: https://www.christie.nhs.uk/patients-and-visitors/services/acute-oncology/infection-and-fever-advice
  - when: marrow_drug, fever/chills
    urgency: emergency
    advice: Take no more of that medicine until a clinician has checked a blood count, which must be today.
    source: https://www.uhsussex.nhs.uk/resources/carbimazole-propylthiouracil-ptu-warning/
  - when: marrow_drug, sore_throat/mouth_ulcers/bleeds_easily
    urgency: today
    advice: Take no more of that medicine until a clinician has checked a blood count, which must be today.
    source: https://www.uhsussex.nhs.uk/resources/carbimazole-propylthiouracil-ptu-warning/
  - when: immunosuppressed, fever
    urgency: emergency
    source: https://www.christie.nhs.uk/patients-and-visitors/services/acute-oncology/infection-and-fever-advice
  - when: immunosuppressed, chills
    urgency: today
    source: https://www.christie.nhs.uk/patients-and-visitors/services/acute-oncology/infection-and-fever-advice
  - when: rash_drug, rash, mouth_ulcers/blisters/peeling/fever/red_eye
    urgency: emergency
    advice: Speak to a clinician before the next dose of that medicine.
    source: https://www.verywellmind.com/stevens-johnson-syndrome-symptoms-380250
  - when: rash_drug, rash
    urgency: today
    advice: Speak to a clinician before the next dose of that medicine.
    source: https://www.verywellmind.com/stevens-johnson-syndrome-symptoms-380250
  - when: lithium, vomiting/diarrhea/unsteady/speech_trouble/confusion
    urgency: today
    source: https://medlineplus.gov/drugreactions.html
  - when: gliflozin, vomiting/breathless/abdominal_pain
    urgency: today
    source: https://medlineplus.gov/drugreactions.html
  - when: adrenal_history, vomiting/drowsy/fainting
    urgency: emergency
    source: https://medlineplus.gov/addisondisease.html
  - when: anticoagulants, rectal_bleeding/blood_in_urine/vaginal_bleeding/injury
    urgency: today
    source: https://medlineplus.gov/bloodthinners.html
  - when: poison
    urgency: emergency
    advice: Don't cause vomiting. Keep the container, and ring a poison centre if there is one.
    until_days: 7
    source: https://medlineplus.gov/poisoning.html

  # Chest and heart
  - when: chest_pressure, sweating/nausea/severe/sudden/fainting
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/chestpain.html
  - when: chest_pain, sweating/fainting/tearing_pain
    urgency: emergency
    ages: 25-120
    until_days: 14
    source: https://medlineplus.gov/chestpain.html
  - when: chest_pain, pain_to_arm, sudden/severe/breathless/nausea
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/heartattack.html
  - when: chest_pain
    urgency: emergency
    ages: 40-120
    within_hours: 12
    unless: chest_tender
    source: https://medlineplus.gov/chestpain.html
  - when: chest_pain, breathless/pain_to_arm/heart_history/chest_pressure
    urgency: today
    until_days: 60
    source: https://medlineplus.gov/chestpain.html
  - when: pain_to_arm, sweating/breathless/nausea
    urgency: emergency
    ages: 35-120
    until_days: 14
    source: https://medlineplus.gov/heartattack.html
  - when: indigestion/heartburn/epigastric_pain/jaw_pain, sweating, diabetes/heart_history/breathless/sudden
    urgency: emergency
    ages: 45-120
    until_days: 14
    source: https://medlineplus.gov/heartattack.html
  - when: tearing_pain, chest_pain/back_pain/pain_to_back
    urgency: emergency
    source: https://medlineplus.gov/aorticaneurysm.html
  - when: heart_failure_history, breathless/leg_swelling/weight_gain
    urgency: today
    source: https://medlineplus.gov/heartfailure.html
  - when: heart_failure_history, orthopnea, sudden/severe/cough_blood
    urgency: emergency
    source: https://medlineplus.gov/heartfailure.html
  - when: one_leg_swollen, calf_pain
    urgency: today
    source: https://medlineplus.gov/deepveinthrombosis.html
  - when: chest_pain, breathless, calf_pain/immobile/surgery/clot_history/postpartum
    urgency: emergency
    source: https://medlineplus.gov/pulmonaryembolism.html
  - when: pleuritic, breathless, palpitations/sudden/estrogen/cancer_history
    urgency: emergency
    source: https://medlineplus.gov/pulmonaryembolism.html
  - when: breathless, one_leg_swollen/calf_pain/fainting
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/pulmonaryembolism.html
  - when: cold_limb, sudden/severe
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/peripheralarterialdisease.html

  # Breathing
  - when: struggling_to_breathe
    urgency: emergency
    until_days: 30
    source: https://medlineplus.gov/breathingproblems.html
  - when: blue_lips
    urgency: emergency
    source: https://www.healthiertogether.nhs.uk/professional/fever
  - when: stridor
    urgency: emergency
    source: https://medlineplus.gov/croup.html
  - when: breathless, sudden, chest_pain
    urgency: emergency
    ages: 35-120
    until_days: 14
    source: https://medlineplus.gov/chestpain.html
  - when: cough_blood, breathless, chest_pain/sudden
    urgency: emergency
    source: https://medlineplus.gov/pulmonaryembolism.html
  - when: cough_blood
    urgency: today
    source: https://medlineplus.gov/pulmonaryembolism.html
  - when: reliever_failing, struggling_to_breathe
    urgency: emergency
    ask_first: true
    advice: Sit upright, and use the reliever as the action plan says.
    source: https://medlineplus.gov/asthma.html
  - when: reliever_failing
    urgency: today
    advice: Sit upright, and use the reliever as the action plan says.
    until_days: 30
    source: https://medlineplus.gov/asthma.html
  - when: copd_history, breathless, coloured_phlegm/fever/gradual
    urgency: today
    until_days: 30
    source: https://medlineplus.gov/copd.html

  # Throat, teeth and allergy
  - when: drooling, sore_throat/muffled_voice/hard_to_swallow
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/swallowingdisorders.html
  - when: cannot_swallow
    urgency: emergency
    source: https://medlineplus.gov/swallowingdisorders.html
  - when: sore_throat, hard_to_swallow
    urgency: today
    until_days: 30
    source: https://medlineplus.gov/swallowingdisorders.html
  - when: throat_swelling
    urgency: emergency
    until_days: 7
    source: https://medlineplus.gov/anaphylaxis.html
  - when: throat_closing
    urgency: emergency
    until_days: 7
    source: https://medlineplus.gov/anaphylaxis.html
  - when: sting/allergen, hoarse/wheeze/breathless/fainting/hard_to_swallow
    urgency: emergency
    within_hours: 6
    source: https://medlineplus.gov/anaphylaxis.html
  - when: toothache, cheek_swelling, hard_to_swallow/trismus/breathless
    urgency: emergency
    ask_first: true
    source: https://medlineplus.gov/toothdisorders.html
  - when: toothache, cheek_swelling/fever/unbearable
    urgency: today
    source: https://medlineplus.gov/toothdisorders.html

  # Belly
  - when: vomit_blood
    urgency: emergency
    until_days: 30
    source: https://medlineplus.gov/abdominalpain.html
  - when: black_stool, dizziness/fainting/breathless/pallor/anticoagulants
    urgency: emergency
    source: https://medlineplus.gov/gastrointestinalbleeding.html
  - when: black_stool
    urgency: today
    source: https://medlineplus.gov/gastrointestinalbleeding.html
  - when: rectal_bleeding, dizziness/fainting/low_pressure
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/gastrointestinalbleeding.html
  - when: bloody_diarrhea
    urgency: today
    source: https://medlineplus.gov/abdominalpain.html
  - when: rigid_belly
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/abdominalpain.html
  - when: abdominal_pain, severe, sudden/fever/pregnant
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/abdominalpain.html
  - when: abdominal_pain, fainting/pulsing_belly
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/abdominalpain.html
  - when: abdominal_pain, severe
    urgency: today
    within_hours: 72
    source: https://medlineplus.gov/abdominalpain.html
  - when: no_gas, vomiting
    urgency: emergency
    source: https://medlineplus.gov/intestinalobstruction.html
  - when: bloating, vomiting, constipation
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/abdominalpain.html
  - when: green_vomit
    urgency: today
    source: https://medlineplus.gov/intestinalobstruction.html
  - when: stuck_bulge
    urgency: emergency
    source: https://medlineplus.gov/hernia.html
  - when: cannot_keep_fluids
    urgency: today
    source: https://medlineplus.gov/nauseaandvomiting.html
  - when: dehydration
    urgency: today
    until_days: 14
    source: https://medlineplus.gov/dehydration.html
  - when: jaundice
    urgency: today
    source: https://medlineplus.gov/jaundice.html

  # Pain that can't be borne
  - when: unbearable, abdominal_pain/chest_pain/headache/flank_pain/testicle_pain/eye_pain/red_skin
    urgency: emergency
    until_days: 7
    source: https://medlineplus.gov/abdominalpain.html
  - when: unbearable, pain
    urgency: today
    until_days: 14
    unless: mouth_ulcers, blisters
    source: https://medlineplus.gov/pain.html

  # Head, nerves and spine
  - when: thunderclap
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/brainaneurysm.html
  - when: one_side_weak
    urgency: emergency
    unless: stroke_history
    until_days: 30
    source: https://medlineplus.gov/stroke.html
  - when: one_side_weak, sudden
    urgency: emergency
    source: https://medlineplus.gov/stroke.html
  - when: face_droop, speech_trouble/sudden/numbness
    urgency: emergency
    until_days: 30
    source: https://medlineplus.gov/stroke.html
  - when: face_droop
    urgency: today
    until_days: 60
    source: https://medlineplus.gov/bellspalsy.html
  - when: speech_trouble, sudden/resolved
    urgency: emergency
    until_days: 30
    source: https://medlineplus.gov/transientischemicattack.html
  - when: vertigo/unsteady, speech_trouble/double_vision/face_droop
    urgency: emergency
    within_hours: 72
    source: https://medlineplus.gov/stroke.html
  - when: muscle_weakness/leg_weakness, sudden/ascending/retention
    urgency: emergency
    until_days: 30
    source: https://medlineplus.gov/guillainbarresyndrome.html
  - when: saddle_numb
    urgency: emergency
    until_days: 60
    source: http://111.wales.nhs.uk/encyclopaedia/s/article/sciatica/
  - when: sciatica/back_pain, both_legs_numb
    urgency: emergency
    source: http://111.wales.nhs.uk/encyclopaedia/s/article/sciatica/
  - when: back_pain/sciatica, retention
    urgency: emergency
    source: http://111.wales.nhs.uk/encyclopaedia/s/article/sciatica/
  - when: back_pain, leg_weakness, incontinence
    urgency: emergency
    source: http://111.wales.nhs.uk/encyclopaedia/s/article/sciatica/
  - when: suicidal
    urgency: emergency
    source: https://medlineplus.gov/suicide.html
  - when: harm_others
    urgency: emergency
    source: https://medlineplus.gov/psychoticdisorders.html

  # Eyes and ears
  - when: vision_loss
    urgency: emergency
    until_days: 30
    source: https://medlineplus.gov/eyediseases.html
  - when: curtain
    urgency: emergency
    source: https://medlineplus.gov/retinaldetachment.html
  - when: eye_chemical
    urgency: emergency
    advice: Rinse the eye with clean water for 20 minutes, starting now.
    source: https://medlineplus.gov/eyeinjuries.html
  - when: eye_pain, halos
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/glaucoma.html
  - when: double_vision, sudden
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/stroke.html
  - when: contact_lenses, eye_pain, vision_change
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/eyeinfections.html
  - when: red_eye, vision_change, eye_pain
    urgency: today
    source: https://medlineplus.gov/eyeinfections.html
  - when: hearing_loss, sudden
    urgency: today
    until_days: 14
    source: https://medlineplus.gov/hearingdisordersanddeafness.html

  # Injuries
  - when: head_injury, vomiting/fainting/anticoagulants/unsteady/seizure/double_vision/speech_trouble/muscle_weakness/ear_discharge
    urgency: emergency
    until_days: 21
    source: https://healthandcare.portsmouth.gov.uk/head-injury/
  - when: injury, fainting, headache/vomiting/daytime_sleepy/confusion
    urgency: emergency
    until_days: 21
    source: https://medlineplus.gov/headinjuries.html
  - when: heavy_bleeding
    urgency: emergency
    unless: heavy_periods
    advice: If the blood comes from a wound, press hard on it.
    until_days: 14
    source: https://medlineplus.gov/bleeding.html
  - when: deformity, injury/pop/severe
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/dislocations.html
  - when: cannot_bear_weight
    urgency: today
    until_days: 30
    source: https://medlineplus.gov/fractures.html
  - when: tight_cast, numbness/severe
    urgency: emergency
    source: https://medlineplus.gov/fractures.html
  - when: major_injury/car_crash, abdominal_pain/chest_pain/numbness/muscle_weakness/breathless
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/woundsandinjuries.html
  - when: major_injury, neck_pain/back_pain/head_injury
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/spinalcordinjuries.html
  - when: major_injury
    urgency: today
    until_days: 14
    source: https://medlineplus.gov/woundsandinjuries.html
  - when: injury, neck_pain, numbness/muscle_weakness
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/spinalcordinjuries.html
  - when: penetrating
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/woundsandinjuries.html
  - when: deep_wound, numbness/muscle_weakness
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/woundsandinjuries.html
  - when: deep_wound
    urgency: today
    until_days: 14
    source: https://medlineplus.gov/tetanus.html
  - when: big_burn
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/burns.html
  - when: drowning
    urgency: emergency
    source: https://medlineplus.gov/drowning.html

  # Bites and travel
  - when: snake_bite
    urgency: emergency
    until_days: 7
    source: https://medlineplus.gov/animalbites.html
  - when: animal_bite
    urgency: today
    advice: Wash it with soap and running water for 15 minutes. Rabies or tetanus injections may be needed.
    until_days: 60
    source: https://medlineplus.gov/rabies.html
  - when: tick, fever/ring_rash/spreading_red/red_skin
    urgency: today
    source: https://medlineplus.gov/tickbites.html
  - when: band_rash, blisters
    urgency: today
    until_days: 7
    source: https://medlineplus.gov/shingles.html
  - when: fumes, headache/dizziness/confusion/drowsy/fainting
    urgency: emergency
    until_days: 7
    source: https://medlineplus.gov/carbonmonoxidepoisoning.html
  - when: thirst, polyuria/frequency/nocturia/bedwetting, weight_loss
    urgency: today
    source: https://medlineplus.gov/diabetestype1.html
  - when: breast_red, fever/chills/body_aches
    urgency: today
    source: https://medlineplus.gov/breastdiseases.html
  - when: tropics, fever/chills
    urgency: today
    source: https://medlineplus.gov/malaria.html
  - when: tropics, fever, jaundice/drowsy
    urgency: emergency
    source: https://medlineplus.gov/malaria.html

  # Skin
  - when: dusky_skin, pain/fever/diabetes/red_skin
    urgency: emergency
    until_days: 30
    source: https://medlineplus.gov/gangrene.html
  - when: dusky_skin
    urgency: today
    source: https://medlineplus.gov/gangrene.html
  - when: hot_skin, fever/spreading_red/diabetes
    urgency: today
    source: https://medlineplus.gov/cellulitis.html
  - when: skin_ulcer, diabetes
    urgency: today
    source: https://medlineplus.gov/diabetescomplications.html

  # Urine and genitals
  - when: retention
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/urineandurination.html
  - when: low_urine
    urgency: today
    until_days: 30
    source: https://medlineplus.gov/dehydration.html
  - when: low_urine, confusion/drowsy/cannot_keep_fluids
    urgency: emergency
    source: https://medlineplus.gov/shock.html
  - when: testicle_pain, sudden/severe
    urgency: emergency
    until_days: 7
    source: https://medlineplus.gov/testiculardisorders.html
  - when: long_erection
    urgency: emergency
    until_days: 7
    source: https://medlineplus.gov/penisdisorders.html

  # Periods, pregnancy and birth
  - when: flooding
    urgency: emergency
    source: https://medlineplus.gov/vaginalbleeding.html
  - when: heavy_periods/vaginal_bleeding, flooding
    urgency: emergency
    ask_first: true
    source: https://medlineplus.gov/vaginalbleeding.html
  - when: late_pregnancy, vaginal_bleeding/waters_broke/vision_change/baby_moving_less
    urgency: emergency
    source: https://medlineplus.gov/pretermlabor.html
  - when: waters_broke
    urgency: emergency
    source: https://medlineplus.gov/pretermlabor.html
  - when: pregnant, contractions
    urgency: emergency
    source: https://medlineplus.gov/pretermlabor.html
  - when: pregnant/missed_period, pelvic_pain/rlq_pain/llq_pain, vaginal_bleeding/dizziness/fainting/pain_to_shoulder
    urgency: emergency
    until_days: 30
    source: https://medlineplus.gov/ectopicpregnancy.html
  - when: pregnant, vaginal_bleeding/abdominal_pain/headache
    urgency: today
    source: https://medlineplus.gov/miscarriage.html
  - when: late_pregnancy/postpartum, headache, hypertension/body_swelling/severe/aura
    urgency: emergency
    until_days: 14
    source: https://medlineplus.gov/highbloodpressureinpregnancy.html
