# Brain and nerves. Model-written, and not reviewed by clinicians.

conditions:
  tension_headache:
    name: Tension headache
    synonyms: tension-type headache
    icd10: G44.209
    prevalence: very common
    ages: 10-75
    course: hours, days, weeks, months
    always: headache
    usually: band_headache
    often: stress, mild, recurrent
    sometimes: neck_pain, fatigue, insomnia, poor_focus
    never: vomiting
    urgency: self_care
    raised_by:
      today: fever, vision_change, severe
    advice: Rest, drink water and take breaks from screens. Avoid painkillers on most days.
    link: https://medlineplus.gov/headache.html
    about: The common, pressing kind of headache.
    lasts: It lasts from half an hour to a few days.
    catching: false

  migraine:
    name: Migraine
    synonyms: migraine with aura, migraine headache
    icd10: G43.909
    prevalence: common
    ages: 10-55
    sex: mostly female
    course: hours, days, months
    always: headache
    usually: throbbing, nausea, light_sensitive, one_side_head, recurrent
    often: sound_sensitive, vomiting, severe, aura
    sometimes: vision_change, worse_moving, dizziness, numbness, behind_eye, floaters
    risks: family_similar, stress, estrogen
    urgency: this_week
    raised_by:
      today: fever, pregnant, cannot_keep_fluids
    advice: Rest in a dark, quiet room, and keep a diary of attacks.
    link: https://medlineplus.gov/migraine.html
    about: Attacks of throbbing headache, often with nausea and dislike of light.
    lasts: An attack lasts 4 hours to 3 days.
    catching: false

  cluster_headache:
    name: Cluster headache
    icd10: G44.009
    prevalence: uncommon
    ages: 20-55
    sex: mostly male
    course: hours, days, weeks, months
    always: headache
    usually: behind_eye, one_side_head, severe, watery_eyes, recurrent
    often: red_eye, runny_nose, blocked_nose, worse_night, eye_pain
    sometimes: droopy_lid, sharp_pain, anxiety, unbearable, sweating
    risks: smoker, alcohol
    urgency: today
    advice: Ordinary painkillers are too slow, but specific treatments work. Avoid alcohol.
    link: https://medlineplus.gov/headache.html
    about: Bouts of severe pain around one eye.
    lasts: An attack lasts up to 3 hours, and a bout weeks.
    catching: false

  medication_overuse_headache:
    name: Medication-overuse headache
    icd10: G44.40
    prevalence: uncommon
    ages: 20-65
    sex: mostly female
    course: months
    always: headache, painkillers
    often: worse_morning, nsaids
    sometimes: nausea, band_headache, insomnia
    urgency: this_week
    advice: Ask for help to stop the painkillers, which keep it going.
    link: https://medlineplus.gov/headache.html
    about: Headache kept going by frequent painkillers.
    lasts: It improves within 2 months of stopping them.
    catching: false

  subarachnoid_hemorrhage:
    name: Subarachnoid hemorrhage
    synonyms: ruptured brain aneurysm
    icd10: I60.9
    prevalence: uncommon
    ages: 30-80
    course: hours
    always: headache
    usually: thunderclap
    often: vomiting, stiff_neck, nausea, light_sensitive
    sometimes: fainting, confusion, drowsy, seizure, neck_pain, double_vision, unbearable
    risks: hypertension, smoker
    urgency: emergency
    advice: Lie still, and take no aspirin.
    link: https://medlineplus.gov/brainaneurysm.html
    about: Bleeding around the brain.
    catching: false

  stroke:
    name: Stroke
    synonyms: ischemic stroke, cerebrovascular accident, intracerebral hemorrhage, hemorrhagic stroke
    icd10: I63.9
    prevalence: occasional
    ages: 50-120
    course: hours
    usually: one_side_weak, sudden, speech_trouble
    often: face_droop, numbness
    sometimes: confusion, vision_change, unsteady, headache, vertigo, hard_to_swallow, double_vision,
      vomiting, drowsy, hand_numb, leg_weakness
    risks: hypertension, af_history, diabetes, smoker, cholesterol, heart_history
    urgency: emergency
    advice: Note the time it began. Give nothing to eat or drink.
    link: https://medlineplus.gov/stroke.html
    about: A blocked or burst blood vessel in the brain.
    catching: false

  transient_ischemic_attack:
    name: Transient ischemic attack
    synonyms: TIA, mini-stroke
    icd10: G45.9
    prevalence: uncommon
    ages: 52-120
    course: hours
    always: resolved
    usually: sudden
    often: one_side_weak, speech_trouble, face_droop, numbness
    sometimes: vision_loss, dizziness, curtain, unsteady, recurrent, hand_numb, confusion
    risks: hypertension, af_history, diabetes, smoker, cholesterol, heart_history
    urgency: emergency
    advice: Even if it has passed, a full stroke may follow within days. Don't drive.
    link: https://medlineplus.gov/transientischemicattack.html
    about: A brief stroke, which warns of a full one.
    catching: false

  meningitis:
    name: Meningitis
    synonyms: bacterial meningitis, meningococcal disease, viral meningitis
    icd10: G03.9
    prevalence: uncommon
    ages: 0-70
    course: hours, days
    always: fever
    usually: headache, stiff_neck
    often: light_sensitive, vomiting, confusion, drowsy, high_fever, nausea, severe
    sometimes: purpura, seizure, fontanelle, neck_pain, crying, poor_feeding, chills, irritable, body_aches
    risks: unvaccinated, immunosuppressed, sick_contact
    urgency: emergency
    advice: Don't wait for a rash to appear.
    link: https://medlineplus.gov/meningitis.html
    about: An infection of the brain's lining.
    catching: Some kinds spread to close contacts, who may need antibiotics. The hospital will advise.

  encephalitis:
    name: Encephalitis
    icd10: G04.90
    prevalence: rare
    ages: 0-90
    course: hours, days
    usually: fever, confusion, headache
    often: seizure, drowsy, personality
    sometimes: vomiting, speech_trouble, hallucinations, stiff_neck, memory_loss, muscle_weakness, crying,
      poor_feeding, fontanelle
    urgency: emergency
    advice: It needs hospital treatment at once.
    link: https://medlineplus.gov/encephalitis.html
    about: Inflammation of the brain.
    catching: That depends on its cause, which a clinician can find.

  epilepsy:
    name: Epilepsy
    synonyms: seizure disorder, generalized tonic-clonic seizures, focal seizures
    icd10: G40.909
    prevalence: uncommon
    ages: 2-90
    course: hours, months
    always: seizure
    often: recurrent, confusion, fainting
    sometimes: incontinence, drowsy, headache, staring, aura
    risks: family_similar, head_injury
    urgency: today
    raised_by:
      emergency: fever, head_injury, pregnant
    advice: Don't drive or swim. A first seizure, or one lasting five minutes, is an emergency.
    link: https://medlineplus.gov/epilepsy.html
    about: A tendency to have seizures.
    catching: false

  absence_seizures:
    name: Absence seizures
    icd10: G40.A09
    prevalence: rare
    ages: 4-13
    course: weeks, months
    always: staring
    usually: recurrent
    often: poor_focus
    urgency: this_week
    advice: Film an episode for the clinician, and supervise swimming.
    link: https://medlineplus.gov/epilepsy.html
    about: Brief seizures that look like blank staring.
    catching: false

  brain_tumor:
    name: Brain tumor
    synonyms: glioblastoma, meningioma, glioma, brain cancer
    icd10: D49.6
    prevalence: rare
    ages: 4-85
    course: weeks, months
    usually: headache, gradual
    often: worse_morning, vomiting, nausea, vision_change
    sometimes: seizure, personality, one_side_weak, unsteady, memory_loss, speech_trouble, double_vision,
      confusion, worse_lying, worse_night, hearing_loss, fatigue, daytime_sleepy
    risks: cancer_history
    urgency: today
    advice: A headache that steadily worsens needs an examination and perhaps a scan.
    link: https://medlineplus.gov/braintumors.html
    about: A growth in the brain.
    catching: false

  idiopathic_intracranial_hypertension:
    name: Idiopathic intracranial hypertension
    synonyms: pseudotumor cerebri
    icd10: G93.2
    prevalence: rare
    ages: 15-45
    sex: mostly female
    course: weeks, months
    always: headache
    usually: obesity, vision_change
    often: tinnitus, double_vision, nausea, worse_lying
    sometimes: worse_morning, side_vision, vomiting, weight_gain
    risks: estrogen
    urgency: today
    advice: The backs of the eyes must be examined, because sight is at risk.
    link: https://medlineplus.gov/braindiseases.html
    about: Raised pressure around the brain with no growth.
    catching: false

  cerebral_venous_thrombosis:
    name: Cerebral venous thrombosis
    icd10: I67.6
    prevalence: very rare
    ages: 18-50
    sex: mostly female
    course: days
    always: headache
    usually: severe, gradual
    often: vision_change, vomiting, seizure
    sometimes: one_side_weak, confusion
    risks: estrogen, postpartum, pregnant, clot_history
    urgency: emergency
    advice: It needs a scan at once.
    link: https://medlineplus.gov/bloodclots.html
    about: A clot in a vein of the brain.
    catching: false

  concussion:
    name: Concussion
    synonyms: mild traumatic brain injury
    icd10: S06.0X0A
    prevalence: occasional
    ages: 2-90
    course: hours, days
    requires: head_injury
    usually: headache
    often: dizziness, nausea, poor_focus
    sometimes: confusion, memory_loss, light_sensitive, vomiting, fainting, fatigue, vision_change, neck_pain,
      tinnitus, insomnia, unsteady
    urgency: today
    raised_by:
      emergency: vomiting, fainting, anticoagulants, confusion
    advice: Rest, and have someone stay with you for a day. No sport or driving.
    link: https://medlineplus.gov/concussion.html
    about: A temporary upset of the brain after a blow.
    lasts: Most people recover in 2 to 4 weeks.
    catching: false

  subdural_or_epidural_hematoma:
    name: Subdural or epidural hematoma
    synonyms: subdural hematoma, epidural hematoma
    icd10: S06.5X0A
    prevalence: rare
    ages: 10-120
    course: hours, days, weeks
    usually: head_injury, headache, confusion
    often: drowsy, vomiting, gradual
    sometimes: one_side_weak, unsteady, seizure, fainting, personality, memory_loss, speech_trouble
    risks: anticoagulants, alcohol
    urgency: emergency
    advice: It needs a scan at once.
    link: https://medlineplus.gov/traumaticbraininjury.html
    about: Bleeding between the skull and the brain.
    catching: false

  giant_cell_arteritis:
    name: Giant cell arteritis
    synonyms: temporal arteritis
    icd10: M31.6
    prevalence: rare
    ages: 58-120
    sex: mostly female
    course: days, weeks
    always: headache
    usually: temple_pain
    often: jaw_claudication, vision_change, fatigue, one_side_head, girdle_pain
    sometimes: fever, weight_loss, vision_loss, double_vision, body_aches, morning_stiffness, appetite_loss,
      dizziness
    urgency: emergency
    advice: Treatment today prevents loss of sight.
    link: https://medlineplus.gov/giantcellarteritis.html
    about: Inflamed arteries in the head, which can cause blindness.
    catching: false

  trigeminal_neuralgia:
    name: Trigeminal neuralgia
    icd10: G50.0
    prevalence: uncommon
    ages: 45-90
    sex: mostly female
    course: weeks, months
    always: face_pain
    usually: shock_pain, touch_trigger, recurrent, severe
    often: sharp_pain, one_sided, jaw_pain, sudden
    sometimes: toothache, jaw_claudication, burning_pain
    urgency: this_week
    advice: Ordinary painkillers rarely help, but nerve medicines do.
    link: https://medlineplus.gov/trigeminalneuralgia.html
    about: Shocks of pain from a nerve in the face.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  bells_palsy:
    name: Bell's palsy
    synonyms: facial nerve palsy
    icd10: G51.0
    prevalence: uncommon
    ages: 14-75
    course: hours, days
    always: face_droop
    usually: eye_wont_close
    often: sudden, one_sided
    sometimes: ear_pain, smell_loss, sound_sensitive, drooling, watery_eyes, gritty_eyes, recent_cold,
      numbness, twitching, droopy_lid, dry_mouth
    never: one_side_weak
    risks: pregnant, diabetes
    urgency: today
    advice: A stroke must be ruled out first. Treatment works best within three days.
    link: https://medlineplus.gov/bellspalsy.html
    about: A temporary weakness of the nerve to one side of the face.
    lasts: Most people recover within 3 to 6 months.
    catching: false

  multiple_sclerosis:
    name: Multiple sclerosis
    icd10: G35
    prevalence: uncommon
    ages: 18-50
    sex: mostly female
    course: days, weeks, months
    usually: numbness, fatigue
    often: vision_change, muscle_weakness, unsteady, recurrent, leg_weakness, foot_numb
    sometimes: double_vision, eye_move_pain, urgency, incontinence, heat_worsens, shock_pain, vertigo, tremor,
      hand_numb, muscle_cramps, memory_loss
    urgency: this_week
    raised_by:
      today: vision_change, leg_weakness
    advice: It needs a neurologist and a scan.
    link: https://medlineplus.gov/multiplesclerosis.html
    about: The immune system attacking the coating of nerves in the brain and spine.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  parkinsons_disease:
    name: Parkinson's disease
    synonyms: parkinsonism
    icd10: G20.A1
    prevalence: uncommon
    ages: 56-120
    course: months
    usually: rest_tremor, slowness, gradual
    often: unsteady, stiffness
    sometimes: constipation, smell_loss, low_mood, insomnia, speech_trouble, drooling, memory_loss,
      hard_to_swallow
    urgency: this_week
    advice: It needs a specialist's examination. Staying active helps.
    link: https://medlineplus.gov/parkinsonsdisease.html
    about: A gradual loss of brain cells that control movement.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  essential_tremor:
    name: Essential tremor
    icd10: G25.0
    prevalence: occasional
    ages: 30-120
    course: months
    always: tremor
    usually: action_tremor
    often: family_similar, gradual
    risks: caffeine, stress, alcohol
    urgency: this_week
    advice: Cut down on caffeine, and ask for a thyroid test.
    link: https://medlineplus.gov/tremor.html
    about: A common shaking of the hands in use.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  alzheimers_disease:
    name: Alzheimer's disease
    synonyms: dementia, Alzheimer's dementia
    icd10: G30.9
    prevalence: occasional
    ages: 66-120
    course: months
    always: memory_loss
    usually: gradual
    often: confusion, personality
    sometimes: speech_trouble, irritable, poor_focus, low_mood, delusions, insomnia
    risks: family_similar
    urgency: this_week
    raised_by:
      today: sudden, fever
    advice: Book a memory assessment, and bring someone who knows the person well.
    link: https://medlineplus.gov/alzheimersdisease.html
    about: The commonest cause of dementia.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  vascular_or_lewy_body_dementia:
    name: Vascular or Lewy body dementia
    synonyms: vascular dementia, Lewy body dementia
    icd10: F03.90
    prevalence: uncommon
    ages: 65-120
    course: months
    always: memory_loss
    often: confusion, unsteady, gradual, hallucinations, slowness
    sometimes: personality, incontinence, poor_focus, one_side_weak, tremor
    risks: hypertension, diabetes, heart_history, smoker
    urgency: this_week
    raised_by:
      today: sudden, fever
    advice: Book a memory assessment, and bring a list of medicines.
    link: https://medlineplus.gov/dementia.html
    about: Dementia from poor blood flow or from protein deposits.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  normal_pressure_hydrocephalus:
    name: Normal pressure hydrocephalus
    icd10: G91.2
    prevalence: rare
    ages: 62-120
    course: months
    always: unsteady
    usually: memory_loss, incontinence, gradual
    often: slowness, urgency
    sometimes: confusion
    urgency: this_week
    advice: It needs a scan, and can be treated.
    link: https://medlineplus.gov/hydrocephalus.html
    about: Extra fluid in the brain that affects walking, memory and the bladder.
    catching: false

  delirium:
    name: Delirium
    icd10: R41.0
    prevalence: uncommon
    ages: 68-120
    course: hours, days
    always: confusion
    often: drowsy, sudden, hallucinations, irritable
    sometimes: fever, poor_focus, dehydration, incontinence, dysuria, personality
    risks: new_medicine, surgery
    urgency: emergency
    advice: Sudden confusion has a physical cause that must be found quickly.
    link: https://medlineplus.gov/delirium.html
    about: Sudden confusion caused by another illness.
    catching: false

  peripheral_neuropathy:
    name: Peripheral neuropathy
    synonyms: diabetic neuropathy, polyneuropathy, diabetic peripheral neuropathy
    icd10: G62.9
    prevalence: occasional
    ages: 42-120
    course: months
    always: numbness
    usually: foot_numb
    often: burning_pain, diabetes, worse_night, foot_pain, gradual, hand_numb
    sometimes: unsteady, skin_ulcer, high_sugar, leg_pain, shock_pain, leg_weakness
    risks: alcohol, cancer_history
    urgency: this_week
    raised_by:
      today: skin_ulcer
    advice: Check the feet daily, and ask for sugar and vitamin B12 tests.
    link: https://medlineplus.gov/peripheralnervedisorders.html
    about: Damage to the nerves of the feet and hands.
    catching: false

  guillain_barre_syndrome:
    name: Guillain-Barré syndrome
    synonyms: Guillain-Barre syndrome
    icd10: G61.0
    prevalence: rare
    ages: 5-85
    course: days, weeks
    always: leg_weakness
    usually: ascending, foot_numb, recent_cold
    often: gradual, hand_numb, unsteady
    sometimes: back_pain, breathless, face_droop, hard_to_swallow, diarrhea, cannot_bear_weight
    urgency: emergency
    advice: It can reach the breathing muscles within hours.
    link: https://medlineplus.gov/guillainbarresyndrome.html
    about: The immune system attacking the nerves, with spreading weakness.
    catching: false

  myasthenia_gravis:
    name: Myasthenia gravis
    icd10: G70.00
    prevalence: rare
    ages: 18-80
    course: weeks, months
    usually: droopy_lid, fatigable, double_vision
    often: muscle_weakness, fatigue, hard_to_swallow
    sometimes: speech_trouble, proximal_weakness, breathless, jaw_claudication
    risks: autoimmune
    urgency: today
    raised_by:
      emergency: breathless
    advice: It needs a neurologist soon.
    link: https://medlineplus.gov/myastheniagravis.html
    about: An immune condition in which muscles tire quickly.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  amyotrophic_lateral_sclerosis:
    name: Amyotrophic lateral sclerosis (motor neuron disease)
    synonyms: ALS
    icd10: G12.21
    prevalence: rare
    ages: 48-85
    course: months
    always: muscle_weakness
    usually: twitching, gradual
    often: speech_trouble, hard_to_swallow, muscle_cramps, leg_weakness
    sometimes: weight_loss, unsteady, breathless
    never: numbness
    urgency: this_week
    raised_by:
      today: breathless
    advice: It needs a neurologist. Many other things cause twitching.
    link: https://medlineplus.gov/amyotrophiclateralsclerosis.html
    about: A gradual loss of the nerves that move muscles.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  huntingtons_disease:
    name: Huntington's disease
    icd10: G10
    prevalence: rare
    ages: 30-60
    course: months
    always: jerky_movements
    usually: family_similar, personality, gradual
    often: memory_loss, low_mood, irritable, unsteady
    urgency: this_week
    advice: It needs a neurologist and genetic counselling.
    link: https://medlineplus.gov/huntingtonsdisease.html
    about: An inherited disease of movement, mood and thinking.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  carpal_tunnel_syndrome:
    name: Carpal tunnel syndrome
    icd10: G56.00
    prevalence: occasional
    ages: 28-75
    sex: mostly female
    course: weeks, months
    always: hand_numb
    usually: thumb_side, worse_night
    often: wrist_pain, hand_pain, overuse
    sometimes: muscle_weakness, burning_pain, twitching, arm_radiation, gripping
    risks: pregnant, diabetes, obesity, autoimmune
    urgency: this_week
    advice: Wear a wrist splint at night.
    link: https://medlineplus.gov/carpaltunnelsyndrome.html
    about: A squeezed nerve at the wrist.
    lasts: It may ease over months with a splint.
    catching: false

  ulnar_nerve_entrapment:
    name: Ulnar nerve entrapment
    synonyms: cubital tunnel syndrome
    icd10: G56.20
    prevalence: uncommon
    ages: 25-70
    course: weeks, months
    always: hand_numb
    usually: little_finger
    often: elbow_pain
    sometimes: muscle_weakness, worse_night, inner_elbow, overuse
    urgency: this_week
    advice: Avoid leaning on the elbow or keeping it bent.
    link: https://medlineplus.gov/peripheralnervedisorders.html
    about: A squeezed nerve at the elbow.
    catching: false

  restless_legs_syndrome:
    name: Restless legs syndrome
    icd10: G25.81
    prevalence: uncommon
    ages: 25-90
    course: months
    always: restless_legs
    usually: worse_night, insomnia
    often: better_moving
    sometimes: daytime_sleepy, leg_pain
    risks: pregnant, anemia_history, kidney_history
    urgency: this_week
    advice: Ask for an iron test, and cut down on caffeine.
    link: https://medlineplus.gov/restlesslegs.html
    about: An urge to move the legs at rest.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  cauda_equina_syndrome:
    name: Cauda equina syndrome
    synonyms: spinal cord compression
    icd10: G83.4
    prevalence: rare
    ages: 25-85
    course: hours, days
    always: back_pain
    usually: saddle_numb, leg_weakness
    often: sciatica, retention, incontinence, foot_numb, severe, both_legs_numb
    sometimes: erection_trouble
    risks: cancer_history, injury
    urgency: emergency
    advice: Surgery within hours can prevent lasting paralysis.
    link: https://medlineplus.gov/spinalcorddiseases.html
    about: Pressure on the nerves at the base of the spine.
    catching: false

  narcolepsy:
    name: Narcolepsy
    icd10: G47.419
    prevalence: rare
    ages: 12-40
    course: months
    always: daytime_sleepy
    usually: cataplexy
    often: fatigue
    sometimes: hallucinations, insomnia
    urgency: this_week
    advice: Don't drive until it has been assessed.
    link: https://medlineplus.gov/sleepdisorders.html
    about: A brain condition that causes sudden sleep.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  tic_disorder:
    name: Tic disorder
    synonyms: Tourette syndrome
    icd10: F95.9
    prevalence: uncommon
    ages: 5-18
    sex: mostly male
    course: weeks, months
    always: tics
    sometimes: hyperactive, compulsions, twitching
    risks: stress
    urgency: this_week
    advice: Drawing attention to tics makes them worse.
    link: https://medlineplus.gov/tourettesyndrome.html
    about: Repeated movements or sounds that are hard to hold back.
    lasts: Childhood tics often fade within a year.
    catching: false

  postherpetic_neuralgia:
    name: Postherpetic neuralgia
    icd10: B02.29
    prevalence: rare
    ages: 55-120
    course: weeks, months
    always: shingles_history, burning_pain
    often: touch_trigger, one_sided, shock_pain
    sometimes: itch, numbness, chest_pain
    urgency: this_week
    advice: Nerve medicines and numbing patches help.
    link: https://medlineplus.gov/shingles.html
    about: Nerve pain that lingers after shingles.
    lasts: It usually eases within a year.
    catching: false

  transverse_myelitis:
    name: Transverse myelitis
    icd10: G37.3
    prevalence: very rare
    ages: 10-60
    course: hours, days
    always: leg_weakness
    usually: foot_numb
    often: retention, incontinence, back_pain, recent_cold
    sometimes: saddle_numb
    urgency: emergency
    advice: It needs a scan at once.
    link: https://medlineplus.gov/spinalcorddiseases.html
    about: Inflammation of the spinal cord.
    catching: false

  brain_abscess:
    name: Brain abscess
    icd10: G06.0
    prevalence: very rare
    ages: 5-75
    course: days, weeks
    always: headache
    usually: fever
    often: confusion, one_side_weak, seizure, vomiting
    sometimes: drowsy, ear_discharge, face_pain
    risks: immunosuppressed
    urgency: emergency
    advice: It needs a scan at once.
    link: https://medlineplus.gov/abscess.html
    about: A collection of pus in the brain.
    catching: false

  radial_or_peroneal_nerve_palsy:
    name: Radial or peroneal nerve palsy
    synonyms: wrist drop, foot drop
    icd10: G58.9
    prevalence: rare
    ages: 20-85
    course: days, weeks
    always: drop_wrist
    often: numbness
    sometimes: injury
    risks: alcohol, diabetes
    urgency: today
    advice: A stroke and a trapped spinal nerve must be ruled out.
    link: https://medlineplus.gov/peripheralnervedisorders.html
    about: A squeezed nerve that makes the wrist or foot drop.
    lasts: It often recovers in 2 to 3 months.
    catching: false

  frontotemporal_dementia:
    name: Frontotemporal dementia
    icd10: G31.09
    prevalence: rare
    ages: 48-75
    course: months
    always: personality
    usually: gradual
    often: speech_trouble, no_interest
    sometimes: memory_loss, compulsions, hunger
    risks: family_similar
    urgency: this_week
    advice: Book an assessment, and bring someone who knows the person well.
    link: https://medlineplus.gov/dementia.html
    about: A dementia that first changes behaviour or language.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  wernickes_encephalopathy:
    name: Wernicke's encephalopathy
    icd10: E51.2
    prevalence: very rare
    ages: 30-80
    course: days
    always: confusion
    usually: alcohol, unsteady
    often: double_vision, memory_loss
    sometimes: vomiting
    risks: poor_diet
    urgency: emergency
    advice: It needs vitamin B1 by injection at once.
    link: https://medlineplus.gov/bvitamins.html
    about: Brain damage from a lack of vitamin B1.
    catching: false

  harmless_twitch_or_shakiness:
    name: Harmless twitch or shakiness
    synonyms: benign fasciculation, physiological tremor
    icd10: R25.3
    prevalence: occasional
    ages: 12-70
    course: hours, days, weeks
    usually: twitching
    often: tremor, caffeine, stress
    sometimes: insomnia, fatigue, anxiety
    never: muscle_weakness
    urgency: self_care
    raised_by:
      this_week: muscle_weakness, weight_loss
    advice: Cut down on caffeine, and catch up on sleep.
    link: https://medlineplus.gov/tremor.html
    about: Twitching from tiredness, stress or caffeine.
    lasts: It passes in days to weeks.
    catching: false

  minor_bump_on_the_head:
    name: Minor bump on the head
    synonyms: minor head injury
    icd10: S00.93XA
    prevalence: common
    ages: 0.5-70
    course: hours
    requires: head_injury
    often: mild, headache, skin_lump, bruising
    sometimes: crying, wound
    urgency: self_care
    raised_by:
      today: dizziness, nausea, memory_loss, vision_change, alcohol
    advice: Use a cold pack, and have someone keep watch for a day.
    link: https://medlineplus.gov/headinjuries.html
    about: A knock that hasn't harmed the brain.
    lasts: Soreness goes in a few days.
    catching: false

  hydrocephalus:
    name: Hydrocephalus
    icd10: G91.9
    prevalence: very rare
    ages: 0-15
    course: days, weeks
    usually: vomiting, headache
    often: fontanelle, drowsy, irritable, poor_feeding
    sometimes: unsteady, vision_change, seizure
    urgency: emergency
    advice: It needs a scan at once.
    link: https://medlineplus.gov/hydrocephalus.html
    about: A build-up of fluid in the brain.
    catching: false

  cerebral_palsy:
    name: Cerebral palsy
    icd10: G80.9
    prevalence: rare
    ages: 0.4-6
    course: months
    usually: motor_delay, stiffness
    often: unsteady, muscle_weakness, poor_feeding
    sometimes: seizure, drooling
    urgency: this_week
    advice: Ask for a developmental assessment.
    link: https://medlineplus.gov/cerebralpalsy.html
    about: A lifelong difficulty with movement, from early brain injury.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  thoracic_outlet_syndrome:
    name: Thoracic outlet syndrome
    icd10: G54.0
    prevalence: rare
    ages: 18-55
    course: weeks, months
    usually: hand_numb, arm_pain
    often: overhead, neck_pain, shoulder_pain, little_finger
    sometimes: muscle_weakness, cold_limb
    risks: overuse
    urgency: this_week
    advice: Physiotherapy helps most people.
    link: https://medlineplus.gov/thoracicoutletsyndrome.html
    about: Nerves or vessels squeezed between the neck and the arm.
    catching: false

  post_concussion_syndrome:
    name: Post-concussion syndrome
    icd10: F07.81
    prevalence: uncommon
    ages: 12-75
    course: weeks, months
    requires: head_injury
    usually: headache, poor_focus
    often: dizziness, fatigue, insomnia, irritable, memory_loss
    sometimes: light_sensitive
    urgency: this_week
    raised_by:
      emergency: vomiting
    advice: Build activity up gradually.
    link: https://medlineplus.gov/concussion.html
    about: Symptoms that linger after a concussion.
    lasts: It usually clears within 3 months.
    catching: false

findings:
  headache:
    name: headache
    ask: Any headache?
    phrases: headache, HEAD + PAIN/pounding/splitting/throbbing, migraine, cephalgia, HEAD +
      heaviness/heavy/banging/thumping, head pressure
    implies: pain
    describe: Where is the headache, and what is it like?
    follow_ups: thunderclap, fever, nausea, throbbing, light_sensitive, one_side_head, recurrent,
      vision_change
    background: 0.035
  thunderclap:
    name: a sudden, worst-ever headache
    ask: Did the headache reach its worst within a minute, like a blow to the head?
    phrases: thunderclap, worst + headache, sudden/suddenly + severe/excruciating/explosive/terrible +
      headache, never + headache + bad/like, hit + head + like + bat/hammer, like + thunder/explosion + HEAD,
      sudden/abrupt/explosive + headache, headache + out-of-nowhere/within-seconds
    implies: headache, severe, sudden
    means: I mean a headache that reached its worst within a minute or so, and is worse than any before.
  one_side_head:
    name: headache on one side
    ask: Is the headache on one side only?
    phrases: headache/HEAD + one-side/one-sided/unilateral/left-side/right-side/left-sided/right-sided/half,
      hemicranial
    implies: headache
  band_headache:
    name: a tight band around the head
    ask: Does it feel like a tight band or pressure on both sides?
    phrases: band/tight/vice/pressing/squeezing/pressure/tightness/dull + HEAD/headache, bilateral + headache,
      both sides + HEAD, band like
    implies: headache
  behind_eye:
    name: headache behind one eye
    ask: Is the pain centred behind one eye?
    phrases: behind/around + EYE + PAIN/headache, retro orbital, retroorbital, periorbital/orbital +
      PAIN/headache
    implies: headache
  temple_pain:
    name: a tender temple or scalp
    ask: Is the temple or scalp tender to touch?
    phrases: temple/temporal/scalp + PAIN, temporal headache, PAIN + combing/brushing hair
    implies: headache
    ages: 45-120
  aura:
    name: zigzags or spots before the headache
    ask: Are there zigzag lines or shimmering spots beforehand?
    phrases: aura, zigzag, zig zag, shimmering, scintillating, sparkles
    needs: headache, vision_change
    means: I mean flickering lines, spots or blind patches that last some minutes before a headache.
  sound_sensitive:
    name: sensitivity to noise
    ask: Does noise make it worse?
    phrases: phonophobia, noise/sound + sensitive/sensitivity/bothers/WORSE, hyperacusis
    hints: quiet room
    needs: headache, face_droop
  stiff_neck:
    name: a stiff neck
    ask: Is the neck stiff?
    phrases: neck + stiff/rigid/rigidity, nuchal, meningism, HARD + bend/turn/move + neck, chin chest, kernig,
      brudzinski
    background: 0.003
    means: I mean a neck so stiff that the chin can't be brought down to the chest.
  confusion:
    name: confusion
    ask: Any new confusion?
    phrases: confused, confusion, disoriented, disorientation, delirious, delirium,
      altered mental/consciousness/mentation, not making sense, incoherent, muddled, talking nonsense,
      not know where, acting strange/strangely/weird, not + recognize + me/us, not himself/herself + talking,
      unaware + surroundings, altered + consciousness/sensorium/mental
    hints: rambling
    background: 0.003
    means: I mean not knowing the place or the day, or not making sense, when that is new.
  memory_loss:
    name: memory problems
    ask: Any problems with memory?
    phrases: memory + LOSS/problems/HARD/worse/lapses/bad, forgetful, forgetting, forgets, amnesia, HARD
      remember, getting/gets lost, repeats/repeating + questions/himself/herself, misplacing, cognitive
      decline, dementia, alzheimer
    ages: 12-120
    background: 0.004
  poor_focus:
    name: poor concentration
    ask: Is it hard to concentrate?
    phrases: HARD/LOSS + concentrate/concentration/focus/attention, brain fog, foggy, distracted, inattentive,
      inattention, concentration/attention + less/LOSS/problem
    ages: 5-120
    background: 0.012
  personality:
    name: a change in personality
    ask: Has behaviour or personality changed?
    phrases: personality/behavior/behavioral + change, disinhibited, apathy, apathetic
    ages: 10-120
  seizure:
    name: a seizure
    ask: Has there been a fit or seizure?
    phrases: seizure, convulsion, convulsing, had fit, having fit/fits, tonic clonic, jerking +
      LEG/ARM/limbs/body, eyes rolled, foaming mouth, postictal, is seizing, is fitting, went stiff +
      shaking/jerking, tongue biting, shaking + uncontrollably + unconscious/floor/eyes, twitching +
      unresponsive/unconscious, eyes rolling
    ages: 0-120
  staring:
    name: blank staring spells
    ask: Are there brief spells of blank staring?
    phrases: staring + spells/blank/blankly/space/episodes, blank spells/stare, zoning out
    hints: daydreaming, lip smacking
    ages: 3-30
  one_side_weak:
    name: weakness on one side
    ask: Is there weakness or numbness down one side of the body?
    phrases: hemiparesis, hemiplegia, WEAK/NUMB +
      one-side/left-side/right-side/left-sided/right-sided/one-sided/half-body, WEAK + left/right + arm + leg,
      cannot + lift/move/raise + left/right + arm/side, arm + went/gone + limp/dead/WEAK, sudden/suddenly +
      WEAK + arm/leg, left/right ARM/LEG/side + wont/cannot + move/work, dragging + left/right LEG, pronator
      drift, left/right ARM/HAND/LEG/side + useless/dead/limp/floppy/paralyzed/stopped-working, one side +
      useless/dead/limp/paralyzed
    implies: muscle_weakness
    ages: 10-120
  face_droop:
    name: a drooping face
    ask: Is one side of the face drooping?
    phrases: FACE/mouth/smile +
      droop/droopy/WEAK/lopsided/crooked/asymmetry/deviation/deviated/palsy/uneven/twisted, cannot move +
      FACE, FACE/mouth/smile + wonky/sagging/dropped/fallen/slumped
  eye_wont_close:
    name: an eye that won't close
    ask: Is it hard to close the eye or wrinkle the forehead on that side?
    phrases: HARD + close/shut + EYE, EYE + wont/not + close/shut, HARD + raise/wrinkle + eyebrow/forehead
    implies: face_droop
  speech_trouble:
    name: slurred or muddled speech
    ask: Is speech slurred, or are words hard to find?
    phrases: slurred, slurring, dysarthria, aphasia, dysphasia, HARD + speak/talk/speech, HARD + find/get +
      words, garbled, jumbled + words/speech, words + wrong/nonsense, talking gibberish, gibberish, slurry,
      speech + funny/strange/odd/weird/thick/muddled/change, talking funny/strangely/weird, sounds drunk, not
      making words
    ages: 5-120
  resolved:
    name: symptoms that cleared completely
    ask: Did it clear completely within an hour or so?
    phrases: resolved, went away, transient, back normal, fully recovered, now fine/gone, fine now
    hints: lasted + minutes
    needs: one_side_weak, speech_trouble, face_droop, vision_loss, muscle_weakness, curtain
    kind: detail
    background: 0.03
  muscle_weakness:
    name: muscle weakness
    ask: Any real loss of strength in the arms or legs?
    phrases: MUSCLE/motor/ARM/HAND/limbs/extremities/grip + WEAK, paralysis, paralyzed, paresis,
      LOSS + strength/power, hypotonia, low muscle tone, cannot move FINGER/toe/HAND/ARM
    hints: dropping things/objects, drop objects
    denials: normal power/strength
    background: 0.005
  leg_weakness:
    name: weak legs
    ask: Are the legs weak?
    phrases: LEG/FOOT + WEAK, foot drop, paraparesis, paraplegia, cannot move + LEG, LEG + giving/gave out
    implies: muscle_weakness
  ascending:
    name: weakness climbing up from the feet
    ask: Did it start in the feet and climb upwards?
    phrases: ascending, RADIATE/moving/progressed/climbing + upward/upwards, started + feet + up
    hints: areflexia, absent reflexes
    needs: leg_weakness, foot_numb
    kind: detail
  proximal_weakness:
    name: trouble rising from a chair
    ask: Is it hard to rise from a chair or lift the arms to comb hair?
    phrases: proximal + WEAK, HARD + rise/rising/getting-up/standing-up + chair/seated/floor/sitting, HARD +
      comb/combing/climbing, gowers
    implies: muscle_weakness
  fatigable:
    name: weakness that worsens through the day
    ask: Does the weakness get worse with use or towards evening?
    phrases: WORSE + evening/end-day/throughout-day/as-day, fatigable weakness/ptosis, BETTER + rest/sleep +
      WEAK, day progresses
    needs: muscle_weakness, droopy_lid, double_vision
    kind: detail
  twitching:
    name: twitching or wasting muscles
    ask: Are muscles twitching or wasting away?
    phrases: twitch, fasciculations, MUSCLE + wasting/atrophy/shrinking
    hints: atrophy
    ages: 10-120
  numbness:
    name: numbness or tingling
    ask: Any numbness or tingling?
    phrases: NUMB, no sensation/feeling
    describe: Where is the numbness or tingling?
    background: 0.008
    means: Numbness is a loss of feeling in the skin, and tingling is pins and needles.
  hand_numb:
    name: numb or tingling hands
    ask: Is the numbness in the hands or fingers?
    phrases: HAND/FINGER/ARM + NUMB, HAND/FINGER/ARM + dead/asleep
    implies: numbness
  thumb_side:
    name: numbness of the thumb and first fingers
    ask: Is it mainly the thumb, index and middle fingers?
    phrases: thumb + index/middle/NUMB, first three/3 fingers, BETTER + shaking/shake + HAND
    hints: thenar, median nerve
    implies: hand_numb
  little_finger:
    name: numbness of the little finger
    ask: Is it mainly the ring and little fingers?
    phrases: little/pinky/fifth + NUMB + FINGER, ring + little/pinky
    hints: ulnar
    implies: hand_numb
  foot_numb:
    name: numb or tingling feet or legs
    ask: Is the numbness in the feet or legs?
    phrases: FOOT/LEG/toes + NUMB, FOOT + burning, glove + stocking, stocking distribution, FOOT/LEG +
      dead/asleep
    implies: numbness
  both_legs_numb:
    name: numbness or weakness in both legs
    ask: Are both legs numb or weak?
    phrases: both LEG + NUMB/WEAK/dead, sciatica + both LEG/sides
    needs: sciatica, back_pain
  mouth_tingle:
    name: tingling around the mouth
    ask: Is there tingling around the mouth?
    phrases: mouth/lips + NUMB, perioral/circumoral + NUMB
    implies: numbness
  saddle_numb:
    name: numbness between the legs
    ask: Any numbness around the genitals or buttocks, or loss of bladder or bowel control?
    phrases: NUMB + GROIN/perineum/perineal/buttocks/genitals/between-legs/ANUS/inner-thighs,
      LOSS/cannot + control + bowel/bowels, fecal/bowel incontinence
    hints: saddle
    needs: back_pain, leg_weakness, sciatica
    ages: 12-120
    means: "I mean the parts that would touch a saddle: the genitals, the back passage and the inner thighs."
  tremor:
    name: shaking
    ask: Any shaking or trembling?
    phrases: tremor, trembling, shaky, shaking, shakes, tremulous, shivering hands
    hints: jittery, jitters
    background: 0.005
  rest_tremor:
    name: shaking at rest
    ask: Is the shaking worst when the hand is resting?
    phrases: tremor/shaking/shakes + rest, pill rolling
    implies: tremor
    ages: 30-120
  action_tremor:
    name: shaking when using the hands
    ask: Is the shaking worst when holding a cup or writing?
    phrases: tremor/shaking/shakes + holding/writing/cup/eating/reaching/action/intention/drinking
    implies: tremor
    ages: 12-120
  slowness:
    name: slow, stiff movement
    ask: Have movements become slow and stiff?
    phrases: bradykinesia, shuffling, shuffle, slow + MOVE/walking, cogwheel, small/smaller handwriting,
      micrographia, masked/expressionless + FACE
    hints: stooped, rigidity
    ages: 35-120
  unsteady:
    name: unsteadiness
    ask: Any unsteadiness or loss of balance when walking?
    phrases: unsteady, ataxia, ataxic, LOSS/off/HARD + balance, imbalance, clumsy, clumsiness, stumbling,
      staggering, gait + change/disturbance/abnormal/wide/instability, frequent/recurrent falls, keep falling,
      wobbly, incoordination, LOSS coordination, disequilibrium, keep tripping, frequent tripping,
      gait + HARD/problem, walking + funny/drunk/sideways, cannot walk straight
    hints: HARD walking, walking difficulty
    background: 0.005
  jerky_movements:
    name: jerky movements that can't be controlled
    ask: Any jerky movements that can't be controlled?
    phrases: chorea, choreiform, involuntary/jerky/uncontrolled/writhing movements, abnormal movements
  tics:
    name: tics
    ask: Any repeated blinking, grimacing or noises?
    phrases: tics, repeated/repetitive + blinking/grunting/sniffing
    hints: grimacing
    ages: 3-25
  restless_legs:
    name: an urge to move the legs
    ask: Is there an urge to move the legs when resting?
    phrases: restless + LEG, urge + move + LEG, LEG + crawling/creepy/creeping
    ages: 10-120
  heat_worsens:
    name: symptoms that heat makes worse
    phrases: WORSE + hot shower/bath, uhthoff
    hints: lhermitte
    kind: detail
  muscle_cramps:
    name: muscle cramps
    ask: Any muscle cramps or spasms?
    phrases: MUSCLE/LEG/calf/HAND/FOOT + cramp/spasm, spasms, tetany, charley horse, carpopedal
    background: 0.005
  drop_wrist:
    name: a dropped wrist or foot
    ask: Does a wrist or foot hang, so that it can't be lifted?
    phrases: wrist/foot drop, HARD + lift/extend/dorsiflex + FOOT/wrist
    implies: muscle_weakness
    ages: 12-120
  shingles_history:
    name: past shingles
    ask: Was there shingles in that area before?
    phrases: after/had/history + shingles/zoster, shingles + ago/since
    needs: burning_pain, shock_pain
    kind: history
    ages: 35-120
