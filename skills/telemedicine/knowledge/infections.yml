# General infections and travel. Model-written, and not reviewed by clinicians.

conditions:
  viral_illness:
    name: Viral illness
    synonyms: viral fever
    icd10: B34.9
    prevalence: common
    ages: 0.3-70
    course: hours, days
    usually: fever, fatigue
    often: headache, body_aches, appetite_loss
    sometimes: chills, rash, nausea, swollen_glands, runny_nose, cough, sore_throat, crying, mild
    risks: sick_contact
    urgency: self_care
    raised_by:
      today: long_fever, dehydration, breathless, high_fever
    advice: Rest and drink plenty. It should ease within a few days.
    link: https://medlineplus.gov/viralinfections.html
    about: An ordinary viral infection that the body clears by itself.
    lasts: The fever usually goes in 3 to 5 days.
    catching: The germs spread by coughs, sneezes and hands. Wash hands often, and stay at home while feverish
      or unwell.

  sepsis:
    name: Sepsis
    synonyms: septic shock
    icd10: A41.9
    prevalence: uncommon
    course: hours, days
    always: fever
    usually: chills, confusion, breathless
    often: high_fever, drowsy, low_pressure, palpitations, low_urine
    sometimes: vomiting, dizziness, pallor, sweating, dysuria, cough, wound, purpura, poor_feeding
    risks: immunosuppressed, diabetes, surgery, cancer_history
    urgency: emergency
    advice: Every hour counts. Say that you are worried about sepsis.
    link: https://medlineplus.gov/sepsis.html
    about: The body's dangerous overreaction to an infection.
    catching: That depends on its cause, which a clinician can find.

  swollen_lymph_glands:
    name: Swollen lymph glands
    synonyms: reactive lymphadenopathy, lymphadenitis
    icd10: R59.9
    prevalence: occasional
    ages: 1-50
    course: days, weeks
    usually: swollen_glands
    often: neck_lump, recent_cold, sore_throat, pain
    sometimes: fever, armpit_lump, mobile_lump
    urgency: self_care
    raised_by:
      today: high_fever, hot_skin
      this_week: night_sweats, weight_loss, hard_lump
    advice: They shrink within two or three weeks of an infection.
    link: https://medlineplus.gov/lymphaticdiseases.html
    about: Glands that have swollen to fight an infection.
    lasts: They go down in 1 to 3 weeks.
    catching: That depends on its cause, which a clinician can find.

  hiv_infection:
    name: HIV infection
    synonyms: acute HIV, human immunodeficiency virus
    icd10: B20
    prevalence: rare
    ages: 17-62
    course: days, weeks, months
    usually: fever, fatigue, swollen_glands, new_partner
    often: sore_throat, widespread_rash, weight_loss, night_sweats, body_aches
    sometimes: diarrhea, mouth_ulcers, mouth_white, headache, frequent_infections
    risks: drugs
    urgency: today
    advice: Get tested. After a risk in the last three days, ask today for preventive treatment.
    link: https://medlineplus.gov/hivaids.html
    about: A virus that weakens the immune system unless it is treated.
    lasts: It is a long-term condition, which care can help to manage.
    catching: It spreads through blood and sex, and not by everyday contact.

  lyme_disease:
    name: Lyme disease
    icd10: A69.20
    prevalence: uncommon
    ages: 3-85
    course: days, weeks
    usually: tick, bullseye
    often: fatigue, fever, headache, body_aches, joint_pain
    sometimes: face_droop, stiff_neck, swollen_glands, chills, joint_swelling
    urgency: today
    advice: It needs antibiotics. Photograph the rash.
    link: https://medlineplus.gov/lymedisease.html
    about: A bacterial infection from a tick bite.
    lasts: It usually clears with 2 to 4 weeks of antibiotics.
    catching: false

  rocky_mountain_spotted_fever:
    name: Rocky Mountain spotted fever
    synonyms: rickettsial infection
    icd10: A77.0
    prevalence: rare
    ages: 3-80
    course: days
    always: fever
    usually: headache, rash, tick
    often: body_aches, hand_foot_rash, purpura, high_fever, nausea
    sometimes: vomiting, confusion, abdominal_pain
    urgency: emergency
    advice: Antibiotics must start early.
    link: https://medlineplus.gov/tickbites.html
    about: A dangerous bacterial infection from a tick bite.
    catching: false

  malaria:
    name: Malaria
    icd10: B54
    prevalence: uncommon
    ages: 0-90
    course: days, weeks
    requires: travel
    always: fever
    usually: tropics, chills, headache, sweating
    often: body_aches, high_fever, fatigue, recurrent, nausea, vomiting
    sometimes: jaundice, diarrhea, confusion, big_spleen, pallor, abdominal_pain, sting, dark_urine
    urgency: emergency
    advice: Fever after travel to a malaria area needs a blood test at once.
    link: https://medlineplus.gov/malaria.html
    about: A parasite infection from a mosquito bite.
    catching: false

  dengue:
    name: Dengue
    synonyms: chikungunya, Zika, dengue fever
    icd10: A90
    prevalence: uncommon
    ages: 2-85
    course: days
    requires: travel
    always: fever
    usually: tropics, headache, body_aches, high_fever
    often: behind_eye, joint_pain, rash, nausea
    sometimes: vomiting, bleeds_easily, purpura, sting, fatigue, nosebleed, red_eye
    urgency: today
    raised_by:
      emergency: bleeds_easily, abdominal_pain
    advice: Drink plenty, and avoid aspirin and ibuprofen.
    link: https://medlineplus.gov/dengue.html
    about: A viral infection from a mosquito bite.
    lasts: It lasts about a week, and is riskiest as the fever falls.
    catching: false

  typhoid_fever:
    name: Typhoid fever
    synonyms: enteric fever
    icd10: A01.00
    prevalence: rare
    ages: 2-70
    course: days, weeks
    always: fever
    usually: travel, tropics, abdominal_pain, headache, long_fever
    often: constipation, diarrhea, fatigue, appetite_loss, high_fever
    sometimes: rash, dry_cough, bad_food, big_spleen, slow_pulse, chills
    urgency: today
    advice: It needs blood cultures and antibiotics.
    link: https://medlineplus.gov/salmonellainfections.html
    about: A bacterial infection from contaminated food or water.
    catching: It spreads easily. Wash hands with soap, don't cook for others, and stay at home until 48 hours
      after the last diarrhea or vomiting.

  travelers_diarrhea:
    name: Traveler's diarrhea
    icd10: A09
    prevalence: occasional
    ages: 2-85
    course: hours, days
    requires: travel
    always: diarrhea
    usually: abdominal_pain
    often: colicky, nausea, tropics, bad_food
    sometimes: vomiting, fever, bloating
    urgency: self_care
    raised_by:
      today: fever, bloody_diarrhea, dehydration
    advice: Drink oral rehydration solution made with safe water.
    link: https://medlineplus.gov/travelershealth.html
    about: A gut infection picked up abroad.
    lasts: It passes in 3 to 5 days.
    catching: It spreads easily. Wash hands with soap, don't cook for others, and stay at home until 48 hours
      after the last diarrhea or vomiting.

  cholera:
    name: Cholera
    icd10: A00.9
    prevalence: rare
    ages: 1-90
    course: hours, days
    always: diarrhea
    usually: travel, dehydration, tropics, rice_water
    often: vomiting, muscle_cramps, thirst
    sometimes: low_urine, bad_food, sudden, abdominal_pain
    urgency: emergency
    advice: Drink oral rehydration solution on the way.
    link: https://medlineplus.gov/cholera.html
    about: A bacterial gut infection that drains the body of water.
    catching: It spreads easily. Wash hands with soap, don't cook for others, and stay at home until 48 hours
      after the last diarrhea or vomiting.

  giardiasis:
    name: Giardiasis
    icd10: A07.1
    prevalence: uncommon
    ages: 1-70
    course: weeks
    always: diarrhea
    usually: bloating, gas, greasy_stool
    often: abdominal_pain, nausea, weight_loss, bad_food, fatigue
    sometimes: indigestion, tick, colicky
    risks: travel
    urgency: this_week
    raised_by:
      today: dehydration
    advice: It needs a stool test and a prescription.
    link: https://medlineplus.gov/giardiainfections.html
    about: A gut parasite from water or hands.
    lasts: It clears in about a week with treatment.
    catching: It spreads easily. Wash hands with soap, don't cook for others, and stay at home until 48 hours
      after the last diarrhea or vomiting.

  amebiasis:
    name: Amebiasis
    synonyms: amebic liver abscess, amebic dysentery
    icd10: A06.9
    prevalence: rare
    ages: 5-75
    course: weeks
    usually: travel, tropics, abdominal_pain
    often: bloody_diarrhea, fever, ruq_pain, mucus_stool, weight_loss
    sometimes: tenesmus
    urgency: today
    advice: It needs stool tests and a prescription.
    link: https://medlineplus.gov/parasiticdiseases.html
    about: A gut parasite from contaminated food or water.
    catching: It spreads easily. Wash hands with soap, don't cook for others, and stay at home until 48 hours
      after the last diarrhea or vomiting.

  altitude_sickness:
    name: Altitude sickness
    icd10: T70.29XA
    prevalence: rare
    ages: 5-85
    course: hours, days
    requires: altitude
    usually: headache
    often: nausea, dizziness, fatigue, insomnia, breathless
    urgency: today
    raised_by:
      emergency: confusion, unsteady, breathless
    advice: Go no higher, and go down if it doesn't ease.
    link: https://medlineplus.gov/travelershealth.html
    about: Illness from going high too fast.
    lasts: It eases in 1 to 3 days without climbing further.
    catching: false

  leptospirosis:
    name: Leptospirosis
    icd10: A27.9
    prevalence: rare
    ages: 12-70
    sex: mostly male
    course: days
    always: fever
    usually: body_aches, headache
    often: red_eye, calf_pain, jaundice, animal_contact, chills
    sometimes: swimming, vomiting, low_urine
    risks: tropics
    urgency: today
    raised_by:
      emergency: jaundice, low_urine
    advice: It needs antibiotics. Mention any contact with fresh water or rats.
    link: https://medlineplus.gov/bacterialinfections.html
    about: A bacterial infection from animal urine in water.
    catching: false

  brucellosis:
    name: Brucellosis
    icd10: A23.9
    prevalence: rare
    ages: 8-75
    course: weeks, months
    always: fever
    usually: night_sweats, joint_pain, fatigue, animal_contact
    often: bad_food, back_pain, long_fever, body_aches, weight_loss
    sometimes: headache, big_spleen, recurrent
    risks: travel
    urgency: today
    advice: It needs blood tests. Mention any raw milk or farm work.
    link: https://medlineplus.gov/animaldiseasesandyourhealth.html
    about: A bacterial infection from livestock or raw milk.
    catching: false

  cat_scratch_disease:
    name: Cat-scratch disease
    icd10: A28.1
    prevalence: rare
    ages: 2-40
    course: weeks
    always: swollen_glands
    usually: animal_contact, animal_bite
    often: fever, armpit_lump, fatigue
    sometimes: headache, appetite_loss
    urgency: this_week
    raised_by:
      today: high_fever
    advice: It usually clears slowly, but should be confirmed.
    link: https://medlineplus.gov/catscratchdisease.html
    about: A bacterial infection from a cat's scratch.
    lasts: The glands go down over 2 to 4 months.
    catching: false

  tetanus:
    name: Tetanus
    icd10: A35
    prevalence: very rare
    ages: 5-120
    course: days
    usually: trismus, muscle_cramps, wound
    often: stiff_neck, hard_to_swallow, unvaccinated
    sometimes: fever, sweating, back_pain
    urgency: emergency
    advice: It needs hospital treatment at once.
    link: https://medlineplus.gov/tetanus.html
    about: Muscle spasms from the toxin of bacteria in a wound.
    catching: false

  botulism:
    name: Botulism
    icd10: A05.1
    prevalence: very rare
    ages: 0-90
    course: hours, days
    always: muscle_weakness
    usually: double_vision, droopy_lid, hard_to_swallow
    often: speech_trouble, bad_food, dry_mouth, constipation
    sometimes: vomiting, breathless, vision_change
    never: fever
    urgency: emergency
    advice: It can reach the breathing muscles.
    link: https://medlineplus.gov/botulism.html
    about: Paralysis from a bacterial toxin in food or a wound.
    catching: false

  mpox:
    name: Mpox
    synonyms: monkeypox
    icd10: B04
    prevalence: rare
    ages: 16-60
    sex: mostly male
    course: days, weeks
    always: blisters
    usually: fever, swollen_glands
    often: genital_sores, new_partner, body_aches, headache
    sometimes: anal_pain, dimpled_bumps
    risks: travel
    urgency: today
    advice: Phone ahead, cover the spots and avoid close contact.
    link: https://medlineplus.gov/monkeypoxvirusinfections.html
    about: A viral illness with a blistering rash.
    lasts: It lasts 2 to 4 weeks.
    catching: It spreads by close contact until every scab has fallen off. Stay at home, and phone before
      visiting a clinic.

  toxoplasmosis:
    name: Toxoplasmosis
    icd10: B58.9
    prevalence: rare
    ages: 8-60
    course: weeks
    always: swollen_glands
    usually: fatigue
    often: fever, animal_contact, body_aches
    sometimes: headache, vision_change
    urgency: this_week
    raised_by:
      today: pregnant, immunosuppressed
    advice: A blood test confirms it.
    link: https://medlineplus.gov/toxoplasmosis.html
    about: A parasite infection from cat stool or undercooked meat.
    catching: false

  schistosomiasis:
    name: Schistosomiasis
    icd10: B65.9
    prevalence: rare
    ages: 5-60
    course: weeks, months
    requires: travel
    usually: tropics
    often: blood_in_urine, swimming, abdominal_pain
    sometimes: fever, itch, diarrhea, dysuria
    urgency: this_week
    advice: Mention any swimming in lakes or rivers.
    link: https://medlineplus.gov/parasiticdiseases.html
    about: A worm infection from fresh water in the tropics.
    catching: false

  diphtheria:
    name: Diphtheria
    icd10: A36.9
    prevalence: very rare
    ages: 1-40
    course: days
    always: sore_throat
    usually: fever, unvaccinated, tonsil_pus
    often: neck_lump, hard_to_swallow, hoarse
    sometimes: stridor, barking_cough, swollen_glands, fatigue
    risks: travel
    urgency: emergency
    advice: Phone ahead. It needs treatment in hospital.
    link: https://medlineplus.gov/diphtheria.html
    about: A dangerous bacterial infection of the throat.
    catching: It is very catching. Keep away from others, and say so when calling for help.

  pneumocystis_pneumonia:
    name: Pneumocystis pneumonia
    icd10: B59
    prevalence: rare
    ages: 20-75
    course: weeks
    always: immunosuppressed, breathless
    usually: dry_cough, fever
    often: gradual, weight_loss, fatigue, worse_exertion
    sometimes: mouth_white
    urgency: emergency
    advice: It needs treatment in hospital.
    link: https://medlineplus.gov/pneumocystisinfections.html
    about: A fungal lung infection in people with weak immunity.
    catching: That depends on its cause, which a clinician can find.
