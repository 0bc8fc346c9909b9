# Heart and blood vessels. Model-written, and not reviewed by clinicians.

conditions:
  heart_attack:
    name: Heart attack (myocardial infarction)
    synonyms: acute coronary syndrome, STEMI, NSTEMI
    icd10: I21.9
    prevalence: occasional
    ages: 42-120
    sex: mostly male
    course: hours
    always: chest_pain
    usually: chest_pressure, sweating, breathless, severe
    often: pain_to_arm, nausea, sudden, chest_tight
    sometimes: vomiting, dizziness, epigastric_pain, palpitations, anxiety, pallor, jaw_pain, arm_pain,
      hand_numb, fainting, heartburn, fatigue
    risks: smoker, diabetes, hypertension, cholesterol, heart_history, obesity, family_similar
    urgency: emergency
    advice: Stop all activity and sit down. Don't drive yourself.
    link: https://medlineplus.gov/heartattack.html
    about: A blocked artery that is starving the heart muscle.
    catching: false

  unstable_angina:
    name: Unstable angina
    icd10: I20.0
    prevalence: uncommon
    ages: 45-120
    sex: mostly male
    course: hours, days, weeks
    always: chest_pain
    usually: chest_pressure, worse_exertion, recurrent, gradual
    often: pain_to_arm, breathless, sweating, chest_tight, heart_history
    sometimes: nausea, dizziness, worse_night, severe
    risks: smoker, diabetes, hypertension, cholesterol
    urgency: emergency
    advice: Chest pain at rest, or with less and less effort, can come just before a heart attack.
    link: https://medlineplus.gov/angina.html
    about: Heart pain at rest or with little effort, which can lead to a heart attack.
    catching: false

  stable_angina:
    name: Stable angina
    synonyms: angina pectoris, coronary artery disease, ischemic heart disease, angina
    icd10: I20.89
    prevalence: occasional
    ages: 45-120
    sex: mostly male
    course: weeks, months
    always: chest_pain, worse_exertion
    usually: chest_pressure, recurrent
    often: pain_to_arm, breathless, chest_tight
    sometimes: fatigue, sweating
    risks: smoker, diabetes, hypertension, cholesterol, heart_history, obesity, family_similar
    urgency: today
    raised_by:
      emergency: sweating, severe, fainting
    advice: Avoid the effort that brings it on until you are seen. Pain at rest is an emergency.
    link: https://medlineplus.gov/angina.html
    about: Heart pain on effort, from narrowed arteries.
    lasts: Each attack should pass within minutes of resting.
    catching: false

  heart_failure:
    name: Heart failure
    synonyms: congestive heart failure, cardiac failure, chronic heart failure, left ventricular failure
    icd10: I50.9
    prevalence: occasional
    ages: 55-120
    course: days, weeks, months
    always: breathless
    usually: leg_swelling, orthopnea, fatigue, worse_exertion, gradual
    often: cough, weight_gain, heart_history
    sometimes: nocturia, palpitations, wheeze, bloating, appetite_loss, worse_night, phlegm, ascites
    risks: hypertension, diabetes, af_history, valve_history, smoker, pressure_pills, cholesterol
    urgency: today
    raised_by:
      emergency: chest_pain, cough_blood
    advice: Sit upright, go easy on salt, and bring a list of all medicines.
    link: https://medlineplus.gov/heartfailure.html
    about: A heart that pumps less well than the body needs.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  acute_pulmonary_edema:
    name: Acute pulmonary edema
    synonyms: fluid on the lungs, pulmonary edema
    icd10: J81.0
    prevalence: uncommon
    ages: 55-120
    course: hours
    always: breathless
    usually: struggling_to_breathe, orthopnea, sudden, cough
    often: cough_blood, sweating, leg_swelling, anxiety, heart_history
    sometimes: wheeze, blue_lips, chest_pain, palpitations
    risks: hypertension, kidney_history
    urgency: emergency
    advice: Sit upright with the legs down while help comes.
    link: https://medlineplus.gov/heartfailure.html
    about: Fluid suddenly filling the lungs.
    catching: false

  atrial_fibrillation:
    name: Atrial fibrillation
    synonyms: atrial flutter
    icd10: I48.91
    prevalence: occasional
    ages: 55-120
    course: hours, days, weeks, months
    always: palpitations
    usually: irregular_pulse
    often: breathless, fatigue, dizziness, recurrent
    sometimes: chest_pain, worse_exertion, sudden, fainting, anxiety, confusion
    risks: hypertension, alcohol, heart_history, valve_history, diabetes, caffeine, af_history
    urgency: today
    raised_by:
      emergency: chest_pain, fainting
    advice: An ECG confirms it. Treatment lowers the risk of stroke. Avoid alcohol.
    link: https://medlineplus.gov/atrialfibrillation.html
    about: An irregular heartbeat that raises the risk of stroke.
    catching: false

  supraventricular_tachycardia:
    name: Supraventricular tachycardia
    synonyms: SVT, paroxysmal supraventricular tachycardia, Wolff-Parkinson-White syndrome
    icd10: I47.10
    prevalence: uncommon
    ages: 12-60
    sex: mostly female
    course: hours, months
    always: palpitations
    usually: sudden, recurrent
    often: dizziness, breathless, anxiety
    sometimes: chest_pain, chest_tight, sweating, fainting
    risks: caffeine, stress
    urgency: today
    raised_by:
      emergency: chest_pain, fainting
    advice: Sit or lie down. A racing heart that doesn't settle within half an hour needs emergency care.
    link: https://medlineplus.gov/arrhythmia.html
    about: Sudden spells of a very fast, regular heartbeat.
    lasts: A spell lasts minutes to hours.
    catching: false

  ventricular_arrhythmia:
    name: Ventricular arrhythmia
    synonyms: ventricular tachycardia, long QT syndrome
    icd10: I47.20
    prevalence: rare
    ages: 35-120
    course: hours
    usually: palpitations, fainting, sudden, dizziness
    often: chest_pain, breathless, heart_history
    sometimes: sweating, low_pressure, worse_exertion
    risks: family_similar
    urgency: emergency
    advice: Lie down, and keep someone with you until help comes.
    link: https://medlineplus.gov/arrhythmia.html
    about: A dangerous rhythm from the heart's main chambers.
    catching: false

  ectopic_heartbeats:
    name: Ectopic heartbeats
    synonyms: premature beats, benign palpitations
    icd10: I49.49
    prevalence: occasional
    ages: 16-70
    course: days, weeks, months
    always: palpitations
    usually: irregular_pulse, recurrent
    often: anxiety
    sometimes: insomnia
    risks: caffeine, stress, alcohol
    urgency: this_week
    raised_by:
      emergency: fainting, chest_pain
    advice: Cut down on caffeine, alcohol and nicotine, and note when it happens.
    link: https://medlineplus.gov/arrhythmia.html
    about: Extra or skipped beats, usually harmless.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  heart_block:
    name: Heart block
    synonyms: bradycardia, sick sinus syndrome, atrioventricular block, complete heart block
    icd10: I45.9
    prevalence: rare
    ages: 60-120
    course: hours, days, weeks
    usually: slow_pulse, dizziness, fatigue
    often: fainting, breathless, recurrent
    sometimes: confusion, chest_pain, worse_exertion, palpitations
    risks: heart_history, pressure_pills, hypertension
    urgency: emergency
    advice: Lie down if faint, and don't drive.
    link: https://medlineplus.gov/arrhythmia.html
    about: A fault in the heart's wiring that slows it.
    catching: false

  pericarditis:
    name: Pericarditis
    icd10: I30.9
    prevalence: uncommon
    ages: 16-65
    sex: mostly male
    course: hours, days
    always: chest_pain
    usually: pleuritic, sharp_pain, better_forward, worse_lying
    often: fever, recent_cold, breathless
    sometimes: palpitations, fatigue, pain_to_back, pain_to_arm, cough, body_aches, sudden
    risks: autoimmune, kidney_history, heart_history
    urgency: emergency
    advice: It needs an ECG and blood tests to tell it from a heart attack.
    link: https://medlineplus.gov/pericardialdisorders.html
    about: Inflammation of the sac around the heart.
    catching: false

  myocarditis:
    name: Myocarditis
    icd10: I40.9
    prevalence: rare
    ages: 12-50
    sex: mostly male
    course: days, weeks
    usually: chest_pain, breathless, fatigue, recent_cold
    often: palpitations, fever, worse_exertion
    sometimes: leg_swelling, body_aches, fainting, orthopnea
    urgency: emergency
    advice: Avoid all exercise until the heart has been checked.
    link: https://medlineplus.gov/cardiomyopathy.html
    about: Inflammation of the heart muscle.
    catching: false

  cardiac_tamponade:
    name: Cardiac tamponade
    synonyms: pericardial effusion
    icd10: I31.4
    prevalence: rare
    ages: 25-90
    course: hours, days
    always: breathless
    usually: low_pressure, chest_pain
    often: dizziness, palpitations, orthopnea
    sometimes: fainting, leg_swelling, injury, better_forward, fatigue
    risks: cancer_history, kidney_history, surgery
    urgency: emergency
    advice: Fluid around the heart must be drained in hospital.
    link: https://medlineplus.gov/pericardialdisorders.html
    about: Fluid around the heart that squeezes it.
    catching: false

  infective_endocarditis:
    name: Infective endocarditis
    synonyms: endocarditis, bacterial endocarditis
    icd10: I33.0
    prevalence: rare
    ages: 20-90
    sex: mostly male
    course: days, weeks
    always: fever
    usually: fatigue, chills
    often: night_sweats, weight_loss, valve_history, long_fever, breathless, appetite_loss, drugs
    sometimes: joint_pain, purpura, body_aches, hand_foot_rash, blood_in_urine, chest_pain, toothache,
      big_spleen, back_pain
    risks: surgery
    urgency: emergency
    advice: It needs blood cultures before any antibiotic is started.
    link: https://medlineplus.gov/endocarditis.html
    about: An infection of a heart valve.
    catching: false

  aortic_dissection:
    name: Aortic dissection
    icd10: I71.00
    prevalence: rare
    ages: 45-90
    sex: mostly male
    course: hours
    usually: chest_pain, sudden, severe, pain_to_back, tearing_pain, hypertension
    often: sweating, back_pain, sharp_pain, unbearable
    sometimes: fainting, breathless, abdominal_pain, cold_limb, one_side_weak, nausea
    risks: smoker, drugs
    urgency: emergency
    advice: Keep still, and take nothing by mouth, not even aspirin.
    link: https://medlineplus.gov/aorticaneurysm.html
    about: A tear in the wall of the body's main artery.
    catching: false

  abdominal_aortic_aneurysm:
    name: Abdominal aortic aneurysm
    synonyms: ruptured aortic aneurysm, aortic aneurysm
    icd10: I71.40
    prevalence: rare
    ages: 60-120
    sex: mostly male
    course: hours, days, months
    usually: abdominal_pain, back_pain, pulsing_belly
    often: sudden, severe, pain_to_back, flank_pain, dizziness
    sometimes: fainting, low_pressure, sweating, pallor, abdominal_mass, navel_pain
    risks: smoker, hypertension, cholesterol, heart_history
    urgency: emergency
    advice: Lie still, and take nothing by mouth.
    link: https://medlineplus.gov/aorticaneurysm.html
    about: A bulge in the main artery of the belly, which can burst.
    catching: false

  aortic_stenosis:
    name: Aortic stenosis
    synonyms: aortic valve disease
    icd10: I35.0
    prevalence: uncommon
    ages: 62-120
    course: weeks, months
    usually: breathless, worse_exertion
    often: chest_pain, fainting, dizziness, fatigue, valve_history, gradual
    sometimes: palpitations, leg_swelling, orthopnea
    risks: hypertension, cholesterol
    urgency: today
    raised_by:
      emergency: fainting
    advice: Avoid hard effort until the heart has been scanned.
    link: https://medlineplus.gov/heartvalvediseases.html
    about: A narrowed outlet valve of the heart.
    catching: false

  mitral_valve_disease:
    name: Mitral valve disease
    synonyms: mitral stenosis, mitral regurgitation, mitral valve prolapse
    icd10: I34.9
    prevalence: uncommon
    ages: 25-80
    sex: mostly female
    course: months
    usually: breathless, worse_exertion, fatigue
    often: palpitations, valve_history, orthopnea, gradual
    sometimes: leg_swelling, cough_blood, chest_pain, irregular_pulse, hoarse, dizziness
    urgency: this_week
    raised_by:
      today: orthopnea, cough_blood
    advice: An ultrasound of the heart shows how well the valve works.
    link: https://medlineplus.gov/heartvalvediseases.html
    about: A leaking or narrowed valve inside the heart.
    catching: false

  hypertrophic_cardiomyopathy:
    name: Hypertrophic cardiomyopathy
    synonyms: hypertrophic obstructive cardiomyopathy
    icd10: I42.2
    prevalence: rare
    ages: 12-45
    course: hours, weeks, months
    usually: worse_exertion
    often: fainting, breathless, chest_pain, palpitations, dizziness, family_similar
    sometimes: fatigue, valve_history, overuse
    urgency: today
    raised_by:
      emergency: fainting
    advice: Stop sport until the heart has been checked.
    link: https://medlineplus.gov/cardiomyopathy.html
    about: An inherited thickening of the heart muscle.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  dilated_cardiomyopathy:
    name: Dilated cardiomyopathy
    icd10: I42.0
    prevalence: rare
    ages: 22-60
    course: weeks, months
    always: breathless
    usually: fatigue, worse_exertion, leg_swelling
    often: orthopnea, palpitations, gradual
    sometimes: cough, chest_pain, weight_gain
    risks: alcohol, postpartum, family_similar, recent_cold
    urgency: today
    advice: Avoid alcohol and hard effort until you are seen.
    link: https://medlineplus.gov/cardiomyopathy.html
    about: A stretched, weakened heart muscle.
    catching: false

  high_blood_pressure:
    name: High blood pressure (hypertension)
    synonyms: essential hypertension, systemic hypertension
    icd10: I10
    prevalence: occasional
    ages: 35-120
    course: weeks, months
    always: hypertension
    often: headache
    sometimes: dizziness, nosebleed, vision_change, very_high_pressure, tinnitus, fatigue
    risks: obesity, smoker, family_similar, stress, diabetes
    urgency: this_week
    raised_by:
      today: very_high_pressure
    advice: Measure it at rest on several days, and bring the readings.
    link: https://medlineplus.gov/highbloodpressure.html
    about: Raised pressure in the arteries, which usually causes no symptoms.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  hypertensive_emergency:
    name: Hypertensive emergency
    synonyms: hypertensive crisis
    icd10: I16.1
    prevalence: rare
    ages: 35-90
    course: hours, days
    always: hypertension
    usually: very_high_pressure, headache
    often: vision_change, severe, confusion, nausea
    sometimes: chest_pain, breathless, vomiting, nosebleed, seizure, dizziness
    risks: kidney_history
    urgency: emergency
    advice: Very high pressure with symptoms must be lowered in hospital.
    link: https://medlineplus.gov/highbloodpressure.html
    about: Blood pressure so high that it is harming organs.
    catching: false

  orthostatic_hypotension:
    name: Orthostatic hypotension
    synonyms: hypotension, low blood pressure, postural hypotension
    icd10: I95.1
    prevalence: occasional
    ages: 55-120
    course: hours, days, weeks, months
    always: dizziness
    usually: on_standing
    often: fainting, recurrent, pressure_pills, new_medicine
    sometimes: vision_change, fatigue, low_pressure, dehydration, unsteady
    risks: diabetes, hypertension
    urgency: this_week
    raised_by:
      today: fainting
    advice: Stand up slowly, drink enough, and ask for a review of medicines.
    link: https://medlineplus.gov/lowbloodpressure.html
    about: A drop in blood pressure on standing.
    lasts: Each spell passes in seconds to minutes.
    catching: false

  vasovagal_syncope:
    name: Vasovagal syncope (simple faint)
    icd10: R55
    prevalence: occasional
    ages: 10-50
    course: hours
    always: fainting
    usually: dizziness, faint_trigger
    often: nausea, sweating, pallor, resolved
    sometimes: vision_change, on_standing, recurrent, heat_exposure
    risks: stress
    urgency: this_week
    raised_by:
      emergency: chest_pain, palpitations, worse_exertion
      today: pregnant
    advice: Lie down with the legs raised at the first warning.
    link: https://medlineplus.gov/fainting.html
    about: A simple faint.
    lasts: Recovery takes minutes.
    catching: false

  postural_tachycardia_syndrome:
    name: Postural tachycardia syndrome
    icd10: G90.A
    prevalence: rare
    ages: 14-45
    sex: mostly female
    course: months
    usually: on_standing, palpitations, fatigue
    often: poor_focus, recurrent
    sometimes: fainting, tremor, headache, nausea
    urgency: this_week
    advice: Drink plenty, rise slowly, and note the pulse lying and standing.
    link: https://medlineplus.gov/autonomicnervoussystemdisorders.html
    about: A heart that races on standing.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  deep_vein_thrombosis:
    name: Deep vein thrombosis
    synonyms: DVT, deep venous thrombosis
    icd10: I82.409
    prevalence: occasional
    ages: 25-120
    course: hours, days, weeks
    usually: one_leg_swollen, leg_pain, calf_pain
    often: hot_skin, red_skin, immobile
    sometimes: fever, surgery
    risks: estrogen, cancer_history, pregnant, postpartum, clot_history, obesity, smoker
    urgency: today
    raised_by:
      emergency: breathless, chest_pain, cough_blood
    advice: It needs a scan today. Don't rub the leg.
    link: https://medlineplus.gov/deepveinthrombosis.html
    about: A clot in a deep vein, usually in the leg.
    lasts: Treatment lasts at least 3 months.
    catching: false

  superficial_thrombophlebitis:
    name: Superficial thrombophlebitis
    icd10: I80.00
    prevalence: uncommon
    ages: 30-90
    course: days
    usually: tender_vein, leg_pain, red_skin
    often: varicose, hot_skin
    sometimes: one_leg_swollen, calf_pain, fever, arm_pain
    risks: pregnant
    urgency: today
    raised_by:
      emergency: breathless, chest_pain
    advice: Raise the leg and use a warm compress. A deeper clot should be ruled out.
    link: https://medlineplus.gov/vasculardiseases.html
    about: A clot and inflammation in a vein under the skin.
    lasts: It settles in 2 to 6 weeks.
    catching: false

  peripheral_artery_disease:
    name: Peripheral artery disease (peripheral vascular disease)
    synonyms: intermittent claudication, peripheral arterial disease
    icd10: I73.9
    prevalence: occasional
    ages: 55-120
    sex: mostly male
    course: weeks, months
    always: leg_pain
    usually: claudication
    often: calf_pain, worse_exertion, shiny_leg, cold_limb, smoker
    sometimes: skin_ulcer, foot_numb, erection_trouble, muscle_cramps, foot_pain, hair_loss, worse_night
    risks: diabetes, hypertension, cholesterol, heart_history
    urgency: this_week
    raised_by:
      emergency: dusky_skin
      today: skin_ulcer, cold_limb
    advice: Stop smoking, walk daily, and check the feet for sores.
    link: https://medlineplus.gov/peripheralarterialdisease.html
    about: Narrowed arteries in the legs.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  acute_limb_ischemia:
    name: Acute limb ischemia
    icd10: I74.3
    prevalence: rare
    ages: 55-120
    course: hours
    always: cold_limb
    usually: leg_pain, sudden, severe, foot_numb
    often: leg_weakness, pallor
    sometimes: dusky_skin, foot_pain, arm_pain
    risks: af_history, smoker, heart_history, diabetes
    urgency: emergency
    advice: The limb is at risk within hours. Don't warm it or raise it.
    link: https://medlineplus.gov/peripheralarterialdisease.html
    about: A suddenly blocked artery in a limb.
    catching: false

  varicose_veins:
    name: Varicose veins
    icd10: I83.90
    prevalence: occasional
    ages: 28-90
    sex: mostly female
    course: months
    always: varicose
    usually: heavy_legs
    often: leg_pain, leg_swelling
    sometimes: itch, muscle_cramps, stasis_skin
    risks: pregnant, obesity, family_similar
    urgency: this_week
    raised_by:
      today: tender_vein, one_leg_swollen
    advice: Walk, raise the legs when resting, and ask about compression stockings.
    link: https://medlineplus.gov/varicoseveins.html
    about: Swollen, twisted veins in the legs.
    catching: false

  chronic_venous_insufficiency:
    name: Chronic venous insufficiency
    synonyms: venous ulcer, stasis dermatitis
    icd10: I87.2
    prevalence: occasional
    ages: 50-120
    course: weeks, months
    usually: leg_swelling, stasis_skin
    often: heavy_legs, varicose, skin_ulcer, itch, leg_pain
    sometimes: leg_rash, scaly, red_skin
    risks: obesity, clot_history
    urgency: this_week
    raised_by:
      today: hot_skin, fever
    advice: Raise the legs, moisturise the skin, and ask about compression.
    link: https://medlineplus.gov/varicoseveins.html
    about: Leg veins that let blood pool.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  lymphedema:
    name: Lymphedema
    icd10: I89.0
    prevalence: rare
    ages: 30-90
    sex: mostly female
    course: months
    usually: leg_swelling, gradual
    often: one_leg_swollen, heavy_legs, cancer_history
    sometimes: tight_skin
    risks: obesity
    urgency: this_week
    raised_by:
      today: hot_skin, fever
    advice: Protect the skin from cuts, and keep the limb moving.
    link: https://medlineplus.gov/lymphedema.html
    about: Swelling from poor drainage of lymph.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  raynauds_phenomenon:
    name: Raynaud's phenomenon
    synonyms: Raynaud's disease, Raynaud's syndrome
    icd10: I73.00
    prevalence: uncommon
    ages: 14-55
    sex: mostly female
    course: weeks, months
    always: finger_colour
    usually: recurrent
    often: hand_numb, hand_pain
    sometimes: cold_limb, cold_intolerance, cold_exposure
    risks: smoker, stress, autoimmune
    urgency: this_week
    raised_by:
      today: skin_ulcer, dusky_skin
    advice: Keep the hands and the whole body warm, and don't smoke.
    link: https://medlineplus.gov/raynaudsdisease.html
    about: Blood vessels in the fingers and toes that overreact to cold.
    lasts: An attack lasts minutes to an hour.
    catching: false

  rheumatic_fever:
    name: Rheumatic fever
    icd10: I00
    prevalence: rare
    ages: 5-17
    course: days, weeks
    usually: fever, joint_pain, recent_strep
    often: many_joints, joint_swelling, fatigue
    sometimes: jerky_movements, rash, chest_pain, breathless, skin_lump, palpitations, sore_throat, limp,
      valve_history, ring_rash
    urgency: today
    raised_by:
      emergency: breathless, chest_pain
    advice: It needs antibiotics and a check of the heart.
    link: https://medlineplus.gov/streptococcalinfections.html
    about: Inflammation of the joints and heart after a strep throat.
    catching: false

  aortic_regurgitation:
    name: Aortic regurgitation
    synonyms: aortic insufficiency
    icd10: I35.1
    prevalence: rare
    ages: 30-90
    course: months
    usually: breathless, worse_exertion, palpitations
    often: fatigue, orthopnea, valve_history
    sometimes: chest_pain, leg_swelling, dizziness
    risks: hypertension
    urgency: this_week
    raised_by:
      today: orthopnea
    advice: An ultrasound of the heart shows how well the valve works.
    link: https://medlineplus.gov/heartvalvediseases.html
    about: A leaking outlet valve of the heart.
    catching: false

  vasospastic_angina:
    name: Vasospastic angina
    synonyms: Prinzmetal angina
    icd10: I20.1
    prevalence: very rare
    ages: 30-65
    course: days, weeks, months
    always: chest_pain
    usually: recurrent, chest_pressure, worse_night
    often: pain_to_arm, worse_morning, smoker
    sometimes: sweating, palpitations
    risks: drugs
    urgency: today
    advice: The heart must be checked. Pain that lasts is an emergency.
    link: https://medlineplus.gov/angina.html
    about: Heart pain from spasm of an artery.
    catching: false

  right_heart_failure:
    name: Right heart failure
    synonyms: cor pulmonale, constrictive pericarditis
    icd10: I50.810
    prevalence: rare
    ages: 45-95
    course: weeks, months
    always: leg_swelling
    usually: breathless, fatigue
    often: bloating, ascites, copd_history, worse_exertion, weight_gain
    sometimes: ruq_pain, blue_lips, cough
    risks: smoker
    urgency: today
    advice: It needs an ultrasound of the heart.
    link: https://medlineplus.gov/heartfailure.html
    about: A weakened right side of the heart, often from lung disease.
    catching: false

  buergers_disease:
    name: Buerger's disease
    synonyms: thromboangiitis obliterans
    icd10: I73.1
    prevalence: rare
    ages: 20-48
    sex: mostly male
    course: weeks, months
    requires: smoker
    usually: foot_pain
    often: claudication, skin_ulcer, finger_colour, cold_limb, hand_pain
    sometimes: dusky_skin, foot_numb
    urgency: today
    advice: Stopping all tobacco is the only way to save the fingers and toes.
    link: https://medlineplus.gov/vasculardiseases.html
    about: Inflamed, blocked vessels in the hands and feet of smokers.
    catching: false

  coarctation_of_the_aorta:
    name: Coarctation of the aorta
    icd10: Q25.1
    prevalence: very rare
    ages: 0-35
    course: months
    always: hypertension
    often: headache, claudication, cold_limb
    sometimes: nosebleed, valve_history, breathless
    urgency: this_week
    advice: It needs blood pressure checks in the arms and legs, and a scan.
    link: https://medlineplus.gov/congenitalheartdefects.html
    about: A narrowing of the main artery, present from birth.
    catching: false

findings:
  chest_pain:
    name: chest pain
    ask: Any pain or discomfort in the chest?
    phrases: CHEST + PAIN, angina, CHEST + sharp/stabbing, CHEST + twinge
    implies: pain
    describe: What is the chest pain like, and what brings it on?
    follow_ups: chest_pressure, pain_to_arm, breathless, worse_exertion, pleuritic, chest_tender, heartburn
    background: 0.008
  chest_pressure:
    name: pressing or crushing chest pain
    ask: Does it feel like pressure, squeezing or a weight on the chest?
    phrases: CHEST + pressure/crushing/squeezing/heavy/heaviness/elephant/vice/weight/band/constricting,
      crushing/squeezing PAIN, elephant sitting, sitting/standing on CHEST, CHEST +
      gripping/clamp/tight-band/being-crushed
    implies: chest_pain
    ages: 16-120
    means: I mean a weight, a squeezing or a tight band, and not a brief stab.
  pain_to_arm:
    name: pain spreading to the arm or jaw
    ask: Does the pain spread to an arm, the neck or the jaw?
    phrases: RADIATE + left arm/shoulder, RADIATE + jaw, RADIATE + both arms, CHEST + left arm, CHEST PAIN +
      jaw, up/into + jaw
    implies: pain
    needs: chest_pain
    ages: 16-120
  pleuritic:
    name: pain on breathing in
    ask: Is the pain worse on taking a deep breath?
    phrases: pleuritic, PAIN/WORSE/sharp + deep breath, PAIN/WORSE + inspiration/inhale/inhaling, PAIN/hurts
      breathe, WORSE + breathe, PAIN + breathe in, stabs/stabbing/catches + breathe in, PAIN/stabs + breathe
      deep
    implies: chest_pain
    means: I mean a sharp pain that catches with each deep breath.
  chest_tender:
    name: a chest that is tender to press
    ask: Does pressing on the chest bring on the same pain?
    phrases: CHEST + tender, CHEST + press/touch/palpation/push, reproducible, reproduced + palpation/pressing
    implies: chest_pain
  rib_pain:
    name: rib pain
    phrases: rib/ribcage + PAIN
    implies: chest_pain
  better_forward:
    name: relief on leaning forward
    ask: Does leaning forward ease the pain?
    phrases: BETTER + leaning/sitting/bending forward, BETTER + sitting up
    needs: chest_pain, epigastric_pain, back_pain
    kind: detail
  pain_to_back:
    name: pain going through to the back
    ask: Does the pain go through to the back?
    phrases: through back, between shoulder blades, interscapular, RADIATE back, RADIATE
      straight/round/around/toward/mid/upper/lower/through back
    implies: pain
    needs: chest_pain, abdominal_pain
    kind: detail
  palpitations:
    name: palpitations
    ask: Any racing, pounding or fluttering heartbeat?
    phrases: palpitations, HEART + racing/pounding/fast/rapid/flutter/thumping/hammering/races/quick,
      tachycardia, tachycardic, CHEST + flutter, HEART going + fast/crazy/mad, awareness + HEART, feel +
      heartbeat, HEART + beating-fast/beats-fast/high/elevated/increased
    measured: {pulse: 115-300}
    background: 0.008
    means: Palpitations are a heartbeat that feels racing, pounding or fluttering.
  irregular_pulse:
    name: an irregular heartbeat
    ask: Does the heartbeat feel irregular, or skip beats?
    phrases: HEART + irregular/irregularly/skip/uneven/erratic, skipped/missed/extra beats
    implies: palpitations
  slow_pulse:
    name: a slow pulse
    ask: Is the pulse unusually slow?
    phrases: slow + HEART, bradycardia
    measured: {pulse: 10-48}
    needs: dizziness, fainting
    ages: 16-120
  fainting:
    name: fainting
    ask: Any fainting or blackouts?
    phrases: fainted, fainting, syncope, syncopal, passed/passing/pass out, blacked/black/blacking out,
      blackout, collapsed, LOSS consciousness, keeled over, passes out, lost consciousness, went unconscious,
      out cold, faints
    background: 0.003
  on_standing:
    name: dizziness on standing up
    ask: Does it happen on standing up?
    phrases: orthostatic, postural + dizziness/hypotension/drop, head rush,
      dizzy/dizziness/lightheaded/light-headed/woozy + standing/stand/stood, getting/got/get up +
      quickly/dizzy/lightheaded, stood up, dizzy/giddy/woozy/lightheaded + getting/get up
    implies: dizziness
  faint_trigger:
    name: a trigger for the faint
    ask: Did it follow long standing, heat, pain, fright or the sight of blood?
    phrases: sight blood, blood draw/test/drawn + fainted/passed, standing + long/prolonged/hours/queue
    hints: needle, crowded, hot room, tunnel vision
    needs: fainting
    kind: detail
  leg_swelling:
    name: swollen legs or ankles
    ask: Any swelling of the legs or ankles?
    phrases: LEG + SWELL, ankles SWELL, SWELL feet, feet + SWELL, pedal/peripheral/pitting edema, edema,
      both ankles + SWELL
    hints: shoes + tight
    background: 0.006
  one_leg_swollen:
    name: one swollen leg
    ask: Is only one leg swollen?
    phrases: calf + SWELL, left/right/one/unilateral LEG + SWELL, one LEG + bigger
    implies: leg_swelling
  body_swelling:
    name: puffiness of the face and body
    ask: Any puffiness around the eyes or all over the body?
    phrases: generalized edema/SWELL, anasarca, periorbital edema/SWELL/puffiness, puffy + FACE/eyes, SWELL
      around eyes, SWELL + all over, facial edema/puffiness, fluid retention
    ages: 0-120
  orthopnea:
    name: breathlessness lying flat
    ask: Is breathing harder when lying flat, or does it wake you at night?
    phrases: orthopnea, BREATHLESS + lying/lie/flat/night, paroxysmal nocturnal dyspnea, pnd,
      wake/wakes + gasping/BREATHLESS, sleep + chair/upright/sitting/recliner, cannot lie flat
    hints: pillows
    implies: breathless
    ages: 16-120
    means: I mean needing extra pillows, or waking short of breath and having to sit up.
  claudication:
    name: leg pain on walking that stops with rest
    ask: Does walking bring on the leg pain, and rest stop it?
    phrases: claudication, LEG/calf + PAIN/cramp + walking, LEG/calf + PAIN/cramp + blocks/meters
    implies: leg_pain
    ages: 30-120
  cold_limb:
    name: a cold, pale limb
    ask: Is a hand or foot cold, pale or blue compared with the other?
    phrases: LEG/FOOT/ARM + cold/pale/mottled/blue/white/cool, pulseless, no/absent/weak pulses, LEG/FOOT + no
      pulse, cold extremities
    ages: 16-120
  shiny_leg:
    name: hair loss or shiny skin on the legs
    ask: Is the skin of the legs shiny or hairless?
    phrases: hair loss + LEG, shiny + skin/LEG
    hints: hairless
    needs: leg_pain
    ages: 40-120
  finger_colour:
    name: fingers that turn white or blue in the cold
    ask: Do the fingers turn white or blue in the cold?
    phrases: FINGER/hands/toes + white/blue/purple/pale, raynaud, FINGER + color change, FINGER +
      bluish/discoloration/color
    ages: 8-120
  varicose:
    name: bulging leg veins
    ask: Any bulging, twisted veins on the legs?
    phrases: varicose, veins + bulging/twisted/dilated/tortuous/prominent/ropey/visible/SWELL/engorged, spider
      veins
    ages: 16-120
  heavy_legs:
    name: heavy legs after standing
    ask: Do the legs feel heavy after standing?
    phrases: LEG + heavy/heaviness
    hints: BETTER + elevation/elevating/raising, WORSE + standing
    ages: 16-120
  tender_vein:
    name: a hard, tender vein
    ask: Is there a hard, tender cord along a vein?
    phrases: vein + hard/PAIN/RED/cord, cord like
    ages: 16-120
  very_high_pressure:
    name: very high blood pressure
    ask: Has the blood pressure been measured at 180/120 or more?
    phrases: blood pressure + very-high/extremely-high/through-roof, uncontrolled/resistant hypertension
    measured: {systolic: 180-300}
    implies: hypertension
    ages: 16-120
    background: 0.004
  pulsing_belly:
    name: a pulsing lump in the belly
    ask: Is there a pulsing lump in the belly?
    phrases: BELLY + pulsating/pulsatile/pulsing/pulsation
    ages: 45-120
  blue_lips:
    name: blue lips
    ask: Are the lips or face turning blue or grey?
    phrases: lips/FACE/tongue + blue/bluish/gray/purple, cyanosis, cyanotic, turning/turned/going blue
    needs: coughing_fits, barking_cough, choked, drowsy, poor_feeding
    ages: 0-120
  very_fast_pulse:
    name: a very fast pulse
    phrases: HEART + extremely-fast/too-fast-to-count
    measured: {pulse: 150-300}
    implies: palpitations
