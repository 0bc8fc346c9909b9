# Lungs and airways. Model-written, and not reviewed by clinicians.

conditions:
  common_cold:
    name: Common cold (upper respiratory infection)
    synonyms: a cold, viral upper respiratory tract infection, upper respiratory tract infection,
      nasopharyngitis
    icd10: J06.9
    prevalence: very common
    course: hours, days
    usually: runny_nose, blocked_nose, cough
    often: sore_throat, sneezing, mild, sick_contact
    sometimes: fever, headache, fatigue, body_aches, hoarse, watery_eyes, postnasal_drip, thick_mucus,
      dry_cough, phlegm, ear_full
    urgency: self_care
    raised_by:
      today: breathless, high_fever, long_fever
    advice: Rest and drink plenty. It clears in one to two weeks, and antibiotics don't help.
    link: https://medlineplus.gov/commoncold.html
    about: A mild viral infection of the nose and throat.
    lasts: It clears in 1 to 2 weeks, though a cough can last 3.
    catching: The germs spread by coughs, sneezes and hands. Wash hands often, and stay at home while feverish
      or unwell.

  influenza:
    name: Influenza
    synonyms: flu
    icd10: J11.1
    prevalence: common
    ages: 1-120
    course: hours, days
    always: fever
    usually: body_aches, cough, fatigue, headache, chills
    often: sore_throat, runny_nose, high_fever, dry_cough, sudden, sick_contact
    sometimes: blocked_nose, appetite_loss, nausea, vomiting, diarrhea, sweating, joint_pain
    risks: unvaccinated
    urgency: self_care
    raised_by:
      today: breathless, chest_pain, long_fever, pregnant, immunosuppressed, copd_history, heart_history,
        diabetes
    advice: Rest, drink plenty and stay home. People at higher risk may be offered an antiviral early on.
    link: https://medlineplus.gov/flu.html
    about: A viral infection with sudden fever and aches.
    lasts: The worst passes in about a week.
    catching: The germs spread by coughs, sneezes and hands. Wash hands often, and stay at home while feverish
      or unwell.

  covid_19:
    name: COVID-19
    synonyms: covid, coronavirus
    icd10: U07.1
    prevalence: common
    ages: 5-120
    course: days, weeks
    usually: fever, cough, fatigue
    often: smell_loss, dry_cough, body_aches, headache, sore_throat, sick_contact, breathless
    sometimes: runny_nose, blocked_nose, diarrhea, chills, nausea, appetite_loss, dizziness, chest_tight
    risks: travel, unvaccinated
    urgency: self_care
    raised_by:
      today: breathless, chest_pain, immunosuppressed, pregnant, long_fever, copd_history
    advice: Take a test, rest, and keep away from people at higher risk.
    link: https://medlineplus.gov/coronavirusinfections.html
    about: A viral infection of the airways.
    lasts: Most people are better in 1 to 2 weeks.
    catching: The germs spread by coughs, sneezes and hands. Wash hands often, and stay at home while feverish
      or unwell.

  acute_bronchitis:
    name: Acute bronchitis
    synonyms: chest cold
    icd10: J20.9
    prevalence: common
    ages: 5-120
    course: days, weeks
    always: cough
    usually: phlegm
    often: recent_cold, coloured_phlegm, fatigue
    sometimes: wheeze, fever, chest_pain, sore_throat, runny_nose, chest_tight, breathless, dry_cough,
      body_aches, headache
    risks: smoker
    urgency: self_care
    raised_by:
      today: breathless, high_fever, cough_blood, long_fever
    advice: Rest and drink plenty. The cough can take three weeks to go.
    link: https://medlineplus.gov/acutebronchitis.html
    about: Inflamed airways, usually from a virus.
    lasts: The cough lasts about 3 weeks.
    catching: The germs spread by coughs, sneezes and hands. Wash hands often, and stay at home while feverish
      or unwell.

  pneumonia:
    name: Pneumonia
    synonyms: community-acquired pneumonia, chest infection, bacterial pneumonia, lobar pneumonia
    icd10: J18.9
    prevalence: common
    course: days, weeks
    always: cough
    usually: fever, breathless, phlegm, fatigue
    often: coloured_phlegm, chills, pleuritic, high_fever, appetite_loss
    sometimes: confusion, cough_blood, body_aches, sweating, vomiting, recent_cold, headache,
      struggling_to_breathe, poor_feeding, long_fever, worse_exertion, wheeze
    risks: smoker, copd_history, immunosuppressed, diabetes, alcohol
    urgency: today
    raised_by:
      emergency: confusion, low_pressure
    advice: It usually needs an examination and antibiotics. Drink plenty meanwhile.
    link: https://medlineplus.gov/pneumonia.html
    about: An infection of the lung.
    lasts: With treatment most people improve in days, and recover in 2 to 6 weeks.
    catching: The germs spread by coughs, sneezes and hands. Wash hands often, and stay at home while feverish
      or unwell.

  atypical_pneumonia:
    name: Atypical pneumonia
    synonyms: mycoplasma pneumonia, Legionnaires' disease
    icd10: J15.7
    prevalence: uncommon
    ages: 6-60
    course: days, weeks
    always: cough
    usually: fever, dry_cough, fatigue
    often: headache, breathless, body_aches, sore_throat
    sometimes: chills, diarrhea, chest_pain, rash, long_fever, confusion
    risks: sick_contact, travel
    urgency: today
    advice: It usually needs an examination and antibiotics.
    link: https://medlineplus.gov/pneumonia.html
    about: A milder, slower lung infection.
    lasts: The cough can last several weeks.
    catching: The germs spread by coughs, sneezes and hands. Wash hands often, and stay at home while feverish
      or unwell.

  lung_abscess:
    name: Lung abscess
    synonyms: aspiration pneumonia
    icd10: J85.2
    prevalence: rare
    ages: 40-120
    course: weeks
    always: cough
    usually: fever, coloured_phlegm
    often: bad_breath, night_sweats, weight_loss, pleuritic, breathless, alcohol
    sometimes: cough_blood, hard_to_swallow, choked, chills
    urgency: today
    advice: It needs a chest X-ray and a long course of antibiotics.
    link: https://medlineplus.gov/pneumonia.html
    about: A collection of pus in the lung.
    catching: false

  asthma:
    name: Asthma
    synonyms: bronchial asthma
    icd10: J45.909
    prevalence: common
    ages: 3-70
    course: days, weeks, months
    usually: wheeze, breathless, cough, recurrent
    often: chest_tight, worse_night, dry_cough, triggers_air, worse_exertion, allergies, asthma_history
    sometimes: recent_cold
    risks: family_similar
    urgency: this_week
    raised_by:
      today: asthma_history
    advice: Avoid smoke and known triggers, and ask for breathing tests and an action plan.
    link: https://medlineplus.gov/asthma.html
    about: Sensitive airways that narrow at times.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  asthma_attack:
    name: Asthma attack
    synonyms: asthma exacerbation
    icd10: J45.901
    prevalence: occasional
    ages: 2-80
    course: hours, days
    always: breathless
    usually: wheeze, asthma_history, cough, chest_tight, reliever_failing
    often: struggling_to_breathe, recent_cold, triggers_air
    sometimes: sudden, anxiety, dry_cough, worse_night, blue_lips
    risks: allergies
    urgency: today
    raised_by:
      emergency: severe, drowsy
    advice: Sit upright and use the reliever inhaler as the action plan says. If it doesn't help, it is an
      emergency.
    link: https://medlineplus.gov/asthma.html
    about: A sudden worsening of asthma.
    catching: false

  copd:
    name: COPD (chronic bronchitis, emphysema)
    synonyms: chronic obstructive pulmonary disease, pulmonary emphysema
    icd10: J44.9
    prevalence: occasional
    ages: 48-120
    course: months
    always: smoker
    usually: breathless, cough, phlegm, worse_exertion
    often: wheeze, gradual, fatigue
    sometimes: chest_tight, weight_loss, recurrent, frequent_infections, copd_history, worse_morning
    risks: dust_work
    urgency: this_week
    raised_by:
      today: fever, coloured_phlegm
    advice: Stopping smoking helps more than any medicine. Ask for breathing tests.
    link: https://medlineplus.gov/copd.html
    about: Lasting damage to the airways, usually from smoking.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  copd_exacerbation:
    name: COPD exacerbation
    synonyms: COPD flare-up
    icd10: J44.1
    prevalence: occasional
    ages: 50-120
    course: hours, days, weeks
    always: breathless
    usually: copd_history, cough, phlegm, smoker
    often: coloured_phlegm, wheeze, gradual, reliever_failing
    sometimes: fever, chest_tight, recent_cold, struggling_to_breathe, fatigue
    urgency: today
    raised_by:
      emergency: confusion, drowsy
    advice: Follow the rescue plan if there is one, and use the reliever inhaler.
    link: https://medlineplus.gov/copd.html
    about: A flare-up of COPD.
    lasts: It takes 1 to 2 weeks with treatment.
    catching: That depends on its cause, which a clinician can find.

  bronchiectasis:
    name: Bronchiectasis
    icd10: J47.9
    prevalence: rare
    ages: 30-90
    course: months
    always: cough, phlegm
    usually: coloured_phlegm, frequent_infections
    often: breathless, cough_blood, recurrent, fatigue
    sometimes: wheeze, clubbing, weight_loss, fever, bad_breath
    urgency: this_week
    raised_by:
      today: fever, cough_blood
    advice: Daily chest clearance helps. It needs a scan of the lungs.
    link: https://medlineplus.gov/bronchialdisorders.html
    about: Widened airways that collect mucus.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  pulmonary_embolism:
    name: Pulmonary embolism
    synonyms: blood clot in the lung
    icd10: I26.99
    prevalence: uncommon
    ages: 20-120
    course: hours, days
    always: breathless
    usually: sudden, chest_pain, pleuritic
    often: palpitations, sharp_pain, immobile
    sometimes: cough_blood, cough, one_leg_swollen, calf_pain, fainting, dizziness, anxiety, sweating, fever,
      surgery
    risks: estrogen, cancer_history, clot_history, pregnant, postpartum, obesity, smoker
    urgency: emergency
    advice: Keep still, and don't drive yourself.
    link: https://medlineplus.gov/pulmonaryembolism.html
    about: A blood clot in the lung.
    catching: false

  pneumothorax:
    name: Pneumothorax
    synonyms: collapsed lung, tension pneumothorax
    icd10: J93.9
    prevalence: uncommon
    ages: 15-45
    sex: mostly male
    course: hours
    always: chest_pain
    usually: sudden, breathless, pleuritic, sharp_pain
    often: one_sided
    sometimes: dry_cough, injury, palpitations, shoulder_pain, severe
    risks: smoker, copd_history, asthma_history
    urgency: emergency
    advice: It needs a chest X-ray at once. Don't fly or dive.
    link: https://medlineplus.gov/collapsedlung.html
    about: A collapsed lung, from air leaking around it.
    catching: false

  pleurisy:
    name: Pleurisy
    synonyms: pleuritis
    icd10: R09.1
    prevalence: uncommon
    ages: 15-80
    course: days
    always: pleuritic
    usually: sharp_pain
    often: recent_cold, cough, fever
    sometimes: breathless, dry_cough, shoulder_pain
    risks: autoimmune
    urgency: today
    raised_by:
      emergency: breathless, cough_blood
    advice: A clot and pneumonia must be ruled out first.
    link: https://medlineplus.gov/pleuraldisorders.html
    about: An inflamed lining of the lung.
    lasts: It often eases in a few days to 2 weeks.
    catching: That depends on its cause, which a clinician can find.

  pleural_effusion:
    name: Pleural effusion
    icd10: J90
    prevalence: uncommon
    ages: 40-120
    course: days, weeks
    always: breathless
    usually: gradual
    often: pleuritic, dry_cough, chest_pain
    sometimes: orthopnea, fever, weight_loss, fatigue, worse_exertion
    risks: cancer_history, heart_history
    urgency: today
    advice: It needs a chest X-ray.
    link: https://medlineplus.gov/pleuraldisorders.html
    about: Fluid around the lung.
    catching: false

  lung_cancer:
    name: Lung cancer
    synonyms: bronchogenic carcinoma, lung carcinoma, small cell lung cancer
    icd10: C34.90
    prevalence: uncommon
    ages: 52-120
    course: weeks, months
    usually: cough, smoker, weight_loss
    often: cough_blood, breathless, fatigue, chest_pain, appetite_loss
    sometimes: hoarse, frequent_infections, clubbing, bone_pain, wheeze, night_sweats, gradual, neck_lump,
      cheek_swelling
    risks: dust_work, copd_history
    urgency: this_week
    raised_by:
      today: cough_blood
    advice: A cough lasting over three weeks in a smoker needs a prompt chest X-ray.
    link: https://medlineplus.gov/lungcancer.html
    about: A cancer of the lung.
    catching: false

  mesothelioma:
    name: Mesothelioma
    synonyms: asbestosis
    icd10: C45.0
    prevalence: rare
    ages: 55-120
    sex: mostly male
    course: months
    always: dust_work, breathless
    usually: gradual
    often: chest_pain, weight_loss, dry_cough, fatigue
    sometimes: clubbing, night_sweats, worse_exertion
    risks: smoker
    urgency: this_week
    advice: Tell the clinician about any work with asbestos, however long ago.
    link: https://medlineplus.gov/mesothelioma.html
    about: A cancer of the lung's lining, from asbestos.
    catching: false

  tuberculosis:
    name: Tuberculosis
    synonyms: TB, pulmonary tuberculosis
    icd10: A15.0
    prevalence: uncommon
    ages: 10-90
    course: weeks, months
    always: cough
    usually: fever, night_sweats, weight_loss
    often: cough_blood, phlegm, fatigue, appetite_loss
    sometimes: neck_lump, pleuritic, coloured_phlegm, chest_pain, breathless, swollen_glands, long_fever,
      chills
    risks: travel, tropics, immunosuppressed, sick_contact, drugs, alcohol
    urgency: today
    advice: Phone ahead, wear a mask, and keep away from babies until tested.
    link: https://medlineplus.gov/tuberculosis.html
    about: A slow bacterial infection, usually of the lungs.
    lasts: Treatment lasts at least 6 months.
    catching: It spreads through the air in long, close contact, until about 2 weeks into treatment.

  pulmonary_fibrosis:
    name: Pulmonary fibrosis
    synonyms: interstitial lung disease, idiopathic pulmonary fibrosis
    icd10: J84.10
    prevalence: rare
    ages: 55-120
    course: months
    always: breathless
    usually: dry_cough, gradual, worse_exertion
    often: fatigue, clubbing
    sometimes: weight_loss, body_aches, joint_pain
    risks: smoker, dust_work, autoimmune
    urgency: this_week
    advice: It needs breathing tests and a scan.
    link: https://medlineplus.gov/pulmonaryfibrosis.html
    about: Scarring of the lungs.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  sarcoidosis:
    name: Sarcoidosis
    icd10: D86.9
    prevalence: rare
    ages: 20-55
    course: weeks, months
    usually: dry_cough, fatigue, breathless
    often: shin_nodules, joint_pain, swollen_glands
    sometimes: fever, weight_loss, red_eye, vision_change, rash, chest_pain, night_sweats
    urgency: this_week
    raised_by:
      today: eye_pain, palpitations
    advice: It needs a chest X-ray and blood tests.
    link: https://medlineplus.gov/sarcoidosis.html
    about: Patches of inflammation, mostly in the lungs and glands.
    catching: false

  pulmonary_hypertension:
    name: Pulmonary hypertension
    icd10: I27.20
    prevalence: rare
    ages: 25-75
    sex: mostly female
    course: months
    always: breathless
    usually: worse_exertion, fatigue, gradual
    often: leg_swelling, dizziness, chest_pain
    sometimes: fainting, palpitations, appetite_loss
    risks: autoimmune, clot_history
    urgency: this_week
    raised_by:
      today: fainting
    advice: Avoid hard effort until the heart and lungs have been checked.
    link: https://medlineplus.gov/pulmonaryhypertension.html
    about: High pressure in the lungs' arteries.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  whooping_cough:
    name: Whooping cough (pertussis)
    icd10: A37.90
    prevalence: uncommon
    ages: 0-60
    course: days, weeks
    always: cough
    usually: coughing_fits
    often: vomiting, worse_night, runny_nose, recent_cold, unvaccinated
    sometimes: fever, blue_lips, dry_cough, sick_contact, breathless
    urgency: today
    advice: Antibiotics stop it spreading. Keep away from babies and pregnant women.
    link: https://medlineplus.gov/whoopingcough.html
    about: A bacterial infection with long fits of coughing.
    lasts: The cough can last 2 to 3 months.
    catching: It is very catching for up to 3 weeks, or until antibiotics have taken effect. Keep away from
      babies and pregnant women.

  obstructive_sleep_apnea:
    name: Obstructive sleep apnea
    synonyms: sleep apnea
    icd10: G47.33
    prevalence: occasional
    ages: 30-80
    sex: mostly male
    course: months
    always: snoring
    usually: daytime_sleepy, sleep_pauses, fatigue, obesity
    often: headache, worse_morning, poor_focus
    sometimes: nocturia, irritable, insomnia, dry_mouth
    risks: hypertension, alcohol
    urgency: this_week
    advice: Ask for a sleep study, and don't drive when sleepy.
    link: https://medlineplus.gov/sleepapnea.html
    about: A throat that closes repeatedly during sleep.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  post_viral_cough:
    name: Post-viral cough
    synonyms: upper airway cough syndrome
    icd10: R05.8
    prevalence: occasional
    ages: 3-90
    course: weeks
    always: cough
    usually: recent_cold, dry_cough
    often: postnasal_drip
    sometimes: worse_night, throat_lump
    urgency: self_care
    raised_by:
      today: breathless, cough_blood
      this_week: weight_loss, night_sweats, smoker
    advice: Warm drinks may soothe it. It fades within about eight weeks.
    link: https://medlineplus.gov/cough.html
    about: A cough that lingers after an infection.
    lasts: It clears in 3 to 8 weeks.
    catching: false

  cough_from_blood_pressure_tablets:
    name: Cough from blood pressure tablets
    synonyms: ACE inhibitor cough
    icd10: R05.3
    prevalence: uncommon
    ages: 40-120
    course: weeks, months
    requires: pressure_pills
    always: dry_cough
    usually: hypertension
    often: new_medicine
    sometimes: throat_lump
    urgency: this_week
    advice: Ask about another tablet. Don't stop it on your own.
    link: https://medlineplus.gov/bloodpressuremedicines.html
    about: A dry cough caused by an ACE inhibitor.
    lasts: It goes within weeks of a change of tablet.
    catching: false

  costochondritis:
    name: Costochondritis
    synonyms: chest wall pain
    icd10: M94.0
    prevalence: occasional
    ages: 12-60
    course: days, weeks
    always: chest_pain
    usually: chest_tender, sharp_pain, worse_moving
    often: pleuritic, rib_pain
    sometimes: overuse, recent_cold, cough, breathless
    urgency: self_care
    raised_by:
      emergency: chest_pressure, sweating, pain_to_arm
      today: breathless, fever, heart_history, smoker, diabetes
    advice: Avoid the movements that hurt, and try warmth. A pharmacist can suggest pain relief.
    link: https://medlineplus.gov/cartilagedisorders.html
    about: Inflamed joints between the ribs and the breastbone.
    lasts: It usually settles in a few weeks.
    catching: false

  foreign_body_aspiration:
    name: Foreign body aspiration
    synonyms: inhaled foreign body, choking
    icd10: T17.908A
    prevalence: rare
    ages: 0.5-120
    course: hours, days
    usually: choked, cough, sudden
    often: wheeze, stridor, breathless
    sometimes: blue_lips, drooling
    urgency: emergency
    advice: If they can't cough, speak or breathe, give back blows and call for help.
    link: https://medlineplus.gov/choking.html
    about: Something breathed into an airway.
    catching: false

  cystic_fibrosis:
    name: Cystic fibrosis
    icd10: E84.9
    prevalence: rare
    ages: 0-16
    course: months
    usually: cough, frequent_infections, poor_growth
    often: greasy_stool, phlegm, wheeze
    sometimes: clubbing, diarrhea, bloating, breathless, blocked_nose
    risks: family_similar
    urgency: this_week
    raised_by:
      today: fever, breathless
    advice: A sweat test confirms it.
    link: https://medlineplus.gov/cysticfibrosis.html
    about: An inherited condition of thick mucus in the lungs and gut.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  empyema:
    name: Empyema
    synonyms: pleural empyema
    icd10: J86.9
    prevalence: very rare
    ages: 2-95
    course: days, weeks
    always: fever
    usually: pleuritic, breathless, cough
    often: coloured_phlegm, chills, recent_cold, night_sweats
    sometimes: weight_loss, long_fever
    risks: antibiotics, alcohol
    urgency: emergency
    advice: Pus around the lung must be drained in hospital.
    link: https://medlineplus.gov/pleuraldisorders.html
    about: Pus around the lung.
    catching: false

  hypersensitivity_pneumonitis:
    name: Hypersensitivity pneumonitis
    icd10: J67.9
    prevalence: very rare
    ages: 25-75
    course: days, weeks, months
    always: breathless
    usually: dry_cough, animal_contact
    often: fever, fatigue, recurrent, chest_tight
    sometimes: weight_loss, chills
    urgency: this_week
    advice: Keep away from birds, mould and hay until it is assessed.
    link: https://medlineplus.gov/interstitiallungdiseases.html
    about: A lung reaction to dust from birds, mould or hay.
    catching: false

  pneumoconiosis:
    name: Pneumoconiosis
    synonyms: silicosis
    icd10: J64
    prevalence: rare
    ages: 42-95
    sex: mostly male
    course: months
    requires: dust_work
    always: breathless
    usually: cough, gradual, worse_exertion
    often: fatigue
    sometimes: weight_loss, chest_pain
    risks: smoker
    urgency: this_week
    advice: It needs a chest X-ray and breathing tests.
    link: https://medlineplus.gov/interstitiallungdiseases.html
    about: Lung scarring from mineral dust.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  hemothorax:
    name: Hemothorax
    synonyms: pulmonary contusion
    icd10: S27.1XXA
    prevalence: rare
    ages: 14-95
    course: hours
    requires: injury
    always: breathless
    usually: chest_pain
    often: pleuritic, car_crash, dizziness
    sometimes: cough_blood, low_pressure
    urgency: emergency
    advice: It needs a chest X-ray at once.
    link: https://medlineplus.gov/chestinjuriesanddisorders.html
    about: Blood around the lung after an injury.
    catching: false

findings:
  cough:
    name: cough
    ask: Is there a cough?
    phrases: cough
    follow_ups: fever, breathless, phlegm, runny_nose, wheeze, smoker
    ages: 0-120
    background: 0.025
  dry_cough:
    name: a dry cough
    phrases: dry + cough, nonproductive, non productive, tickly/hacking cough
    implies: cough
  phlegm:
    name: phlegm
    ask: Does the cough bring up phlegm?
    phrases: phlegm, sputum, productive, wet/chesty cough, cough + mucus/gunk, expectoration
    implies: cough
    means: Phlegm is the thick mucus that a cough brings up from the chest.
  coloured_phlegm:
    name: yellow or green phlegm
    ask: Is the phlegm yellow, green or rusty?
    phrases: yellow/green/yellowish/greenish/rusty/purulent/brown/foul + phlegm/sputum, cough +
      yellow/green/yellowish/greenish/rusty, yellow/green/rusty + muck/gunk
    implies: phlegm
  cough_blood:
    name: coughing up blood
    ask: Has any blood been coughed up?
    phrases: hemoptysis, cough + BLOOD, BLOOD + phlegm/sputum, spitting BLOOD, pink frothy, phlegm/sputum/spit
      + RED/rusty/streaked
    implies: cough
  barking_cough:
    name: a barking cough
    ask: Does the cough sound like a bark?
    phrases: barking, barky, croupy, like seal, seal like
    implies: cough
    ages: 0-10
    means: I mean a harsh cough like a seal's bark.
  coughing_fits:
    name: fits of coughing
    ask: Does the cough come in long fits that end in a whoop or vomiting?
    phrases: whoop, whooping, cough + fits/spells/paroxysms/paroxysmal/bouts, posttussive, post tussive, cough
      until + vomit
    implies: cough
    ages: 0-120
  breathless:
    name: shortness of breath
    ask: Any shortness of breath?
    phrases: BREATHLESS, breathing problems/issues, fast/rapid/heavy breathing, breathing
      fast/quickly/rapidly/heavily, tachypnea, hyperventilating, shortness + breath, cannot + catch + breath,
      puffing, air hunger, lose/losing breath, HARD + breathe, breathing + heavy/labored/trouble/problem,
      shortness breathe, short breathe, breathe + properly + cannot/not, gasping
    denials: breathing fine/normally/normal/ok/okay
    follow_ups: chest_pain, cough, wheeze, leg_swelling, worse_exertion, sudden, fever
    ages: 0-120
    background: 0.015
    means: I mean feeling that there isn't enough air, or getting out of breath more easily than usual.
  struggling_to_breathe:
    name: struggling to breathe
    ask: Is breathing a struggle even at rest, too hard to speak a full sentence?
    phrases: BREATHLESS + at-rest/resting, respiratory distress, struggling/fighting + breathe/breath/air,
      barely/hardly breathe, HARD + finish/speak/complete + sentence, ribs + sucking/pulling, grunting, nasal
      flaring, accessory muscles, suffocating, severe BREATHLESS, chest indrawing, am/is gasping, between
      breaths, inhaler + not/wont + help/work, HARD + speak/talk + BREATHLESS, sucking + ribs, tummy sucking,
      CHEST/intercostal/subcostal + retractions, cannot breathe at all, blue + BREATHLESS, tripod, silent
      chest, working hard + breathe, cannot lie down + BREATHLESS, head bobbing, HARD get air, not + enough +
      air/oxygen, rattly/gurgling + breathing, choking + air
    implies: breathless
    ages: 0-120
    means: I mean being too breathless to finish a sentence, or the skin sucking in between the ribs.
  wheeze:
    name: wheezing
    ask: Any wheezing, a whistling sound when breathing out?
    phrases: wheeze, wheezy, whistling + breathe/breath/CHEST
    ages: 0-120
    background: 0.004
    means: Wheezing is a high whistle from the chest, mostly on breathing out.
  reliever_failing:
    name: needing the reliever inhaler more than usual
    ask: Is the reliever inhaler needed more than every four hours, or not helping?
    phrases: inhaler/reliever/ventolin/albuterol/salbutamol/puffer +
      more/lots/loads/constantly/every-hour/every-2-hours/every-couple-hours/every-3-hours,
      inhaler/reliever/ventolin/albuterol/salbutamol/puffer + not/wont/barely + help/work/last, asthma/copd +
      worse/flaring/playing-up/attack/exacerbation, peak flow + down/low/dropped/half
    needs: asthma_history, copd_history
    ages: 0-120
  chest_tight:
    name: a tight chest
    ask: Does the chest feel tight?
    phrases: CHEST + tight
    background: 0.004
  stridor:
    name: a harsh noise on breathing in
    ask: Is there a harsh, high-pitched noise when breathing in?
    phrases: stridor, noisy breathing, high pitched + breathing/breath/inspiration, harsh + breathing
    ages: 0-120
    means: It is a harsh, high noise from the throat with each breath in, unlike a snore or a snuffle.
  triggers_air:
    name: symptoms set off by dust, pollen or pets
    ask: Is it set off by pollen, dust, pets or cold air?
    phrases: pollen, dust, dusty, seasonal, around cats/dogs/pets, cold air, ragweed, dander, every summer
    hints: spring, springtime, grass
    needs: wheeze, cough, sneezing, runny_nose, itchy_eyes, blocked_nose
    kind: detail
    background: 0.008
  choked:
    name: choking on something
    ask: Did it start with choking on food or a small object?
    phrases: choked, choking, inhaled + peanut/toy/object/bead, went down wrong way, aspirated, choke
    needs: cough, stridor, breathless, wheeze
    ages: 0-120
  snoring:
    name: loud snoring
    ask: Is there loud snoring?
    phrases: snore, snorer, snores
    background: 0.008
  sleep_pauses:
    name: pauses in breathing during sleep
    ask: Has anyone noticed pauses in breathing during sleep?
    phrases: apnea, apneic, stop/stops/pauses + breathing + sleep/night/asleep, gasp/gasping/choking +
      sleep/asleep, stop breathing + sleep, wake/woken + gasping/choking, resume breathing
    implies: snoring
  daytime_sleepy:
    name: daytime sleepiness
    ask: Is it hard to stay awake during the day?
    phrases: daytime + sleepiness/sleepy/somnolence/drowsiness, sleepy,
      falling/fall/falls asleep + day/work/driving/class/wheel, nodding/dozing off, hypersomnia, sleeping too much,
      dozed/asleep + driving/reading/watching/meetings/talking, day time sleepiness, nod off
    hints: unrefreshed, unrefreshing
    background: 0.008
  clubbing:
    name: clubbed fingertips
    phrases: clubbing, clubbed
