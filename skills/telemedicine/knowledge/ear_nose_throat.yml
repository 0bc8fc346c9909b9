# Ears, nose, throat and mouth. Model-written, and not reviewed by clinicians.

conditions:
  viral_pharyngitis:
    name: Viral pharyngitis (sore throat)
    synonyms: pharyngitis
    icd10: J02.9
    prevalence: very common
    ages: 2-70
    course: hours, days
    always: sore_throat
    often: painful_swallowing, runny_nose, cough, fever, mild
    sometimes: hoarse, swollen_glands, headache, fatigue, blocked_nose, sneezing, body_aches
    risks: sick_contact
    urgency: self_care
    raised_by:
      emergency: drooling
      today: high_fever, trismus, tonsil_pus
    advice: Cool drinks and rest help. It clears in about a week.
    link: https://medlineplus.gov/sorethroat.html
    about: A sore throat caused by a virus.
    lasts: It clears in about a week.
    catching: The germs spread by coughs, sneezes and hands. Wash hands often, and stay at home while feverish
      or unwell.

  tonsillitis:
    name: Tonsillitis (strep throat)
    synonyms: streptococcal pharyngitis, tonsillopharyngitis, acute tonsillitis
    icd10: J02.0
    prevalence: common
    ages: 3-40
    course: hours, days
    always: sore_throat
    usually: fever, painful_swallowing, tonsil_pus, swollen_glands
    often: headache, hard_to_swallow, high_fever
    sometimes: abdominal_pain, nausea, vomiting, bad_breath, chills, fatigue, appetite_loss, ear_pain, sudden
    never: cough
    risks: sick_contact
    urgency: today
    raised_by:
      emergency: drooling, trismus
    advice: A throat swab shows whether antibiotics are needed. Keep drinking.
    link: https://medlineplus.gov/streptococcalinfections.html
    about: Infected tonsils, sometimes by strep bacteria.
    lasts: It usually eases in 3 to 7 days.
    catching: It spreads by coughs and sneezes. Stay at home while feverish, or until 24 hours into any
      antibiotics.

  peritonsillar_abscess:
    name: Peritonsillar abscess
    synonyms: quinsy
    icd10: J36
    prevalence: uncommon
    ages: 12-45
    course: days
    always: sore_throat
    usually: fever, one_side_throat, painful_swallowing, muffled_voice, trismus, severe
    often: drooling, ear_pain, hard_to_swallow, swollen_glands
    sometimes: bad_breath, tonsil_pus, neck_pain, neck_lump, gradual
    urgency: emergency
    advice: It needs draining in hospital.
    link: https://medlineplus.gov/tonsilsandadenoids.html
    about: A collection of pus beside a tonsil.
    catching: false

  epiglottitis:
    name: Epiglottitis
    icd10: J05.10
    prevalence: rare
    ages: 1-60
    course: hours
    usually: fever, drooling, sore_throat, hard_to_swallow
    often: stridor, muffled_voice, breathless, high_fever, painful_swallowing, unvaccinated
    sometimes: better_forward, hoarse, anxiety, severe
    urgency: emergency
    advice: Stay sitting upright. Don't look in the throat or lie down.
    link: https://medlineplus.gov/throatdisorders.html
    about: A swollen flap over the windpipe, which can block it.
    catching: That depends on its cause, which a clinician can find.

  deep_neck_infection:
    name: Deep neck infection
    synonyms: retropharyngeal abscess, Ludwig's angina
    icd10: J39.0
    prevalence: rare
    ages: 1-60
    course: days
    always: fever
    usually: hard_to_swallow, neck_pain
    often: stiff_neck, drooling, neck_lump, sore_throat, muffled_voice
    sometimes: trismus, stridor, toothache, cheek_swelling
    urgency: emergency
    advice: The airway is at risk. Stay sitting upright.
    link: https://medlineplus.gov/abscess.html
    about: An infection spreading in the deep tissues of the neck.
    catching: false

  infectious_mononucleosis:
    name: Infectious mononucleosis
    synonyms: mono, glandular fever
    icd10: B27.90
    prevalence: occasional
    ages: 12-30
    course: days, weeks
    usually: sore_throat, fever, fatigue, swollen_glands
    often: tonsil_pus, headache, body_aches, big_spleen
    sometimes: luq_pain, rash, appetite_loss, painful_swallowing, long_fever, jaundice, neck_lump
    risks: sick_contact
    urgency: this_week
    raised_by:
      today: hard_to_swallow, jaundice, high_fever, luq_pain
    advice: Rest, and avoid contact sport and alcohol for a month.
    link: https://medlineplus.gov/infectiousmononucleosis.html
    about: A viral illness with a sore throat, swollen glands and tiredness.
    lasts: It eases in 2 to 3 weeks, and tiredness can last months.
    catching: It spreads in saliva, so don't kiss or share cups. There is no need to stay at home once well.

  laryngitis:
    name: Laryngitis
    synonyms: acute laryngitis
    icd10: J04.0
    prevalence: occasional
    ages: 10-80
    course: days, weeks
    always: hoarse
    often: sore_throat, dry_cough, recent_cold, throat_lump
    sometimes: fever, runny_nose, painful_swallowing
    risks: smoker, reflux_history
    urgency: self_care
    raised_by:
      today: hard_to_swallow, breathless
    advice: Rest the voice, without whispering. Hoarseness beyond three weeks needs a check.
    link: https://medlineplus.gov/voicedisorders.html
    about: An inflamed voice box.
    lasts: It clears in 1 to 2 weeks.
    catching: The germs spread by coughs, sneezes and hands. Wash hands often, and stay at home while feverish
      or unwell.

  vocal_cord_nodules:
    name: Vocal cord nodules
    synonyms: vocal cord polyp, vocal nodules
    icd10: J38.2
    prevalence: uncommon
    ages: 15-65
    course: months
    always: hoarse
    often: gradual
    sometimes: throat_lump
    risks: smoker
    urgency: this_week
    advice: Rest the voice, and ask for the vocal cords to be looked at.
    link: https://medlineplus.gov/voicedisorders.html
    about: Harmless thickenings on the vocal cords from overuse.
    catching: false

  laryngeal_cancer:
    name: Laryngeal cancer (throat cancer)
    synonyms: laryngeal carcinoma
    icd10: C32.9
    prevalence: rare
    ages: 50-120
    sex: mostly male
    course: weeks, months
    usually: hoarse, smoker
    often: hard_to_swallow, weight_loss, neck_lump, sore_throat, gradual
    sometimes: ear_pain, cough_blood, painful_swallowing, stridor, cough, breathless
    risks: alcohol
    urgency: this_week
    advice: Hoarseness or a neck lump beyond three weeks needs a prompt specialist check.
    link: https://medlineplus.gov/throatcancer.html
    about: A cancer of the voice box.
    catching: false

  nasopharyngeal_cancer:
    name: Nasopharyngeal cancer
    synonyms: nasopharyngeal carcinoma
    icd10: C11.9
    prevalence: rare
    ages: 35-80
    sex: mostly male
    course: months
    usually: neck_lump, blocked_nose
    often: nosebleed, hearing_loss, one_nostril, ear_full, one_ear
    sometimes: weight_loss, headache, double_vision, tinnitus
    risks: smoker
    urgency: this_week
    advice: It needs a prompt specialist check.
    link: https://medlineplus.gov/nasalcancer.html
    about: A cancer at the back of the nose.
    catching: false

  laryngopharyngeal_reflux:
    name: Laryngopharyngeal reflux
    synonyms: globus
    icd10: K21.9
    prevalence: uncommon
    ages: 25-75
    course: weeks, months
    usually: throat_lump, hoarse
    often: dry_cough, heartburn, worse_morning
    sometimes: sore_throat, postnasal_drip, hard_to_swallow
    risks: reflux_history, obesity, stress
    urgency: this_week
    advice: Avoid late meals, alcohol and smoking.
    link: https://medlineplus.gov/gerd.html
    about: Stomach acid reaching the throat.
    lasts: It takes 2 to 3 months to improve.
    catching: false

  acute_sinusitis:
    name: Acute sinusitis
    synonyms: sinusitis, rhinosinusitis, sinus infection, bacterial sinusitis
    icd10: J01.90
    prevalence: common
    ages: 6-80
    course: days, weeks
    usually: face_pain, blocked_nose, thick_mucus
    often: headache, recent_cold, worse_bending, postnasal_drip, fever
    sometimes: smell_loss, toothache, cough, bad_breath, fatigue, ear_full
    risks: allergies
    urgency: self_care
    raised_by:
      emergency: lid_swelling, double_vision
      today: high_fever, severe, fever
    advice: Rinse the nose with salt water. See a clinician if it lasts over ten days or gets worse again.
    link: https://medlineplus.gov/sinusitis.html
    about: Inflamed sinuses, usually after a cold.
    lasts: It clears in 2 to 4 weeks.
    catching: The sinusitis isn't catching, but the cold behind it may be.

  chronic_sinusitis:
    name: Chronic sinusitis
    synonyms: chronic rhinosinusitis
    icd10: J32.9
    prevalence: occasional
    ages: 16-80
    course: months
    always: blocked_nose
    usually: face_pain, postnasal_drip
    often: smell_loss, thick_mucus, headache
    sometimes: cough, bad_breath, fatigue, recurrent
    risks: allergies, asthma_history
    urgency: this_week
    advice: Rinse the nose daily with salt water, and ask about a steroid spray.
    link: https://medlineplus.gov/sinusitis.html
    about: Sinuses that stay inflamed for over 3 months.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  allergic_rhinitis:
    name: Allergic rhinitis
    synonyms: hay fever
    icd10: J30.9
    prevalence: common
    ages: 4-65
    course: days, weeks, months
    usually: sneezing, runny_nose, blocked_nose
    often: itchy_eyes, triggers_air, watery_eyes, allergies, recurrent
    sometimes: postnasal_drip, cough, red_eye, itch, sore_throat
    never: fever
    risks: asthma_history, family_similar
    urgency: self_care
    raised_by:
      today: wheeze, breathless
    advice: Avoid the trigger. A pharmacist can suggest an antihistamine or a nasal spray.
    link: https://medlineplus.gov/hayfever.html
    about: An allergy of the nose to pollen, dust or animals.
    lasts: It lasts as long as the trigger is around.
    catching: false

  nasal_polyps:
    name: Nasal polyps
    synonyms: nasal polyposis
    icd10: J33.9
    prevalence: uncommon
    ages: 25-75
    course: months
    always: blocked_nose
    usually: smell_loss
    often: runny_nose, postnasal_drip, gradual
    sometimes: snoring, face_pain, headache, sneezing
    risks: asthma_history, allergies, nsaids
    urgency: this_week
    advice: Steroid sprays often shrink them.
    link: https://medlineplus.gov/noseinjuriesanddisorders.html
    about: Soft, harmless growths inside the nose.
    catching: false

  deviated_septum:
    name: Deviated septum
    synonyms: deviated nasal septum, nasal septal deviation
    icd10: J34.2
    prevalence: uncommon
    ages: 14-65
    course: months
    always: blocked_nose
    usually: one_nostril
    often: snoring
    sometimes: nosebleed, injury, headache, face_pain
    urgency: this_week
    advice: An examination shows whether surgery would help.
    link: https://medlineplus.gov/noseinjuriesanddisorders.html
    about: A crooked wall between the nostrils.
    catching: false

  nosebleed:
    name: Nosebleed (epistaxis)
    icd10: R04.0
    prevalence: occasional
    ages: 2-120
    course: hours, days
    always: nosebleed
    often: recurrent, one_nostril
    sometimes: injury, recent_cold
    risks: anticoagulants, hypertension
    urgency: self_care
    raised_by:
      today: anticoagulants, bruising
      this_week: recurrent
    advice: Lean forward and pinch the soft part of the nose for fifteen minutes.
    link: https://medlineplus.gov/noseinjuriesanddisorders.html
    about: Bleeding from a small vessel in the nose.
    lasts: It should stop within 15 minutes of pinching.
    catching: false

  object_in_the_nose:
    name: Object in the nose
    synonyms: nasal foreign body
    icd10: T17.1XXA
    prevalence: uncommon
    ages: 1-6
    course: hours, days, weeks
    always: one_nostril
    usually: thick_mucus
    often: blocked_nose, bad_breath
    sometimes: nosebleed
    urgency: today
    advice: Don't try to dig it out. A battery or magnet is an emergency.
    link: https://medlineplus.gov/foreignbodies.html
    about: Something stuck in a nostril.
    catching: false

  enlarged_adenoids:
    name: Enlarged adenoids
    synonyms: adenoid hypertrophy
    icd10: J35.2
    prevalence: uncommon
    ages: 2-9
    course: months
    usually: snoring, blocked_nose
    often: sleep_pauses, runny_nose
    sometimes: hearing_loss, frequent_infections, daytime_sleepy
    urgency: this_week
    advice: A recording of the child asleep helps the clinician.
    link: https://medlineplus.gov/tonsilsandadenoids.html
    about: Swollen tissue at the back of a child's nose.
    lasts: They usually shrink by the teens.
    catching: false

  acute_otitis_media:
    name: Acute otitis media (middle ear infection)
    synonyms: otitis media
    icd10: H66.90
    prevalence: common
    ages: 0.4-12
    course: hours, days
    always: ear_pain
    usually: fever
    often: recent_cold, crying, runny_nose, hearing_loss, irritable
    sometimes: ear_discharge, ear_full, poor_feeding, cough, vomiting, insomnia, appetite_loss, one_ear,
      blocked_nose, headache, unsteady
    urgency: today
    raised_by:
      emergency: behind_ear, stiff_neck
    advice: Ask a pharmacist about pain relief, and put nothing in the ear.
    link: https://medlineplus.gov/earinfections.html
    about: An infection behind the eardrum.
    lasts: It usually eases in 3 days, and clears within a week.
    catching: The ear infection isn't catching, but the cold behind it may be.

  otitis_externa:
    name: Otitis externa (outer ear infection)
    synonyms: swimmer's ear
    icd10: H60.90
    prevalence: occasional
    ages: 5-80
    course: days
    always: ear_pain
    usually: ear_tender
    often: ear_itch, ear_discharge, swimming, ear_full
    sometimes: hearing_loss, fever, ear_poked, one_ear
    risks: diabetes
    urgency: today
    raised_by:
      emergency: behind_ear, face_droop
    advice: Keep the ear dry. It usually needs prescription drops.
    link: https://medlineplus.gov/earinfections.html
    about: An inflamed ear canal.
    lasts: It clears in about a week with drops.
    catching: false

  otitis_media_with_effusion:
    name: Otitis media with effusion (glue ear)
    synonyms: eustachian tube dysfunction
    icd10: H65.90
    prevalence: occasional
    ages: 1-50
    course: days, weeks, months
    usually: ear_full, hearing_loss
    often: recent_cold
    sometimes: ear_pain, tinnitus, blocked_nose, mild, social_delay
    never: fever
    risks: allergies, immobile
    urgency: this_week
    advice: Swallowing and yawning may help. It often clears within three months.
    link: https://medlineplus.gov/earinfections.html
    about: Fluid trapped behind the eardrum.
    lasts: It usually clears within 3 months.
    catching: false

  chronic_otitis_media:
    name: Chronic otitis media
    synonyms: cholesteatoma, chronic suppurative otitis media
    icd10: H66.3X9
    prevalence: rare
    ages: 5-70
    course: weeks, months
    always: ear_discharge
    usually: hearing_loss
    often: recurrent, one_ear
    sometimes: tinnitus, vertigo, ear_pain, ear_full
    urgency: this_week
    raised_by:
      today: fever, vertigo, face_droop
    advice: Keep the ear dry, and ask for a specialist check.
    link: https://medlineplus.gov/earinfections.html
    about: A long-lasting infection of the middle ear.
    catching: false

  mastoiditis:
    name: Mastoiditis
    icd10: H70.009
    prevalence: rare
    ages: 0.5-15
    course: days, weeks
    always: behind_ear
    usually: ear_pain, fever
    often: ear_discharge, hearing_loss
    sometimes: headache, irritable, crying, recent_cold
    urgency: emergency
    advice: It needs antibiotics in hospital.
    link: https://medlineplus.gov/earinfections.html
    about: An infection of the bone behind the ear.
    catching: false

  earwax_blockage:
    name: Earwax blockage (cerumen impaction)
    synonyms: ear wax blockage, impacted earwax
    icd10: H61.20
    prevalence: occasional
    ages: 5-120
    course: days, weeks
    usually: ear_full, hearing_loss
    often: one_ear
    sometimes: tinnitus, ear_pain, ear_itch, ear_poked, dizziness
    never: fever
    urgency: self_care
    raised_by:
      today: ear_discharge, sudden
    advice: A pharmacist can suggest softening drops. Don't use cotton buds.
    link: https://medlineplus.gov/eardisorders.html
    about: Wax plugging the ear canal.
    lasts: Drops usually clear it within 2 weeks.
    catching: false

  perforated_eardrum:
    name: Perforated eardrum
    synonyms: tympanic membrane perforation, ruptured eardrum
    icd10: H72.90
    prevalence: uncommon
    ages: 3-70
    course: hours, days
    usually: hearing_loss, ear_pain, sudden
    often: ear_discharge, ear_poked, tinnitus, one_ear
    sometimes: injury, loud_noise, vertigo
    urgency: today
    advice: Keep the ear dry, and use no drops unless they are prescribed.
    link: https://medlineplus.gov/eardisorders.html
    about: A hole in the eardrum.
    lasts: It usually heals within 2 months.
    catching: false

  age_related_hearing_loss:
    name: Age-related hearing loss (presbycusis)
    icd10: H91.10
    prevalence: occasional
    ages: 60-120
    course: months
    always: hearing_loss
    usually: gradual
    often: tinnitus
    risks: loud_noise
    urgency: this_week
    raised_by:
      today: sudden
    advice: Ask for a hearing test.
    link: https://medlineplus.gov/hearingdisordersanddeafness.html
    about: Hearing that fades gradually with age.
    catching: false

  noise_induced_hearing_loss:
    name: Noise-induced hearing loss
    icd10: H83.3X9
    prevalence: uncommon
    ages: 16-70
    course: days, weeks, months
    usually: tinnitus, loud_noise, hearing_loss
    sometimes: gradual, insomnia
    urgency: this_week
    raised_by:
      today: sudden
    advice: Protect the ears from noise, and ask for a hearing test.
    link: https://medlineplus.gov/tinnitus.html
    about: Hearing damaged by loud sound.
    catching: false

  otosclerosis:
    name: Otosclerosis
    icd10: H80.90
    prevalence: rare
    ages: 20-48
    sex: mostly female
    course: months
    always: hearing_loss
    usually: gradual
    often: tinnitus, family_similar
    sometimes: dizziness
    risks: pregnant
    urgency: this_week
    advice: Ask for a hearing test.
    link: https://medlineplus.gov/hearingdisordersanddeafness.html
    about: A stiffened bone in the middle ear.
    catching: false

  sudden_hearing_loss:
    name: Sudden hearing loss
    synonyms: sudden sensorineural hearing loss, sensorineural hearing loss
    icd10: H91.20
    prevalence: rare
    ages: 25-80
    course: hours, days
    always: hearing_loss, sudden
    usually: one_ear
    often: tinnitus, ear_full
    sometimes: vertigo, recent_cold
    urgency: today
    advice: Treatment works best when it starts within a day or two.
    link: https://medlineplus.gov/hearingdisordersanddeafness.html
    about: A rapid loss of hearing in the inner ear, which needs prompt treatment.
    catching: false

  acoustic_neuroma:
    name: Acoustic neuroma
    synonyms: vestibular schwannoma
    icd10: D33.3
    prevalence: rare
    ages: 35-75
    course: months
    always: hearing_loss
    usually: one_ear, tinnitus, gradual
    often: unsteady
    sometimes: vertigo, numbness, headache, ear_full, face_droop
    urgency: this_week
    advice: Hearing loss in one ear needs a hearing test and often a scan.
    link: https://medlineplus.gov/acousticneuroma.html
    about: A non-cancerous growth on the hearing nerve.
    catching: false

  benign_paroxysmal_positional_vertigo:
    name: Benign paroxysmal positional vertigo
    synonyms: BPPV
    icd10: H81.10
    prevalence: occasional
    ages: 40-120
    course: hours, days, weeks
    always: vertigo
    usually: positional, recurrent
    often: nausea
    sometimes: vomiting, unsteady, sudden
    never: hearing_loss
    risks: head_injury
    urgency: this_week
    raised_by:
      emergency: double_vision, thunderclap
    advice: Move slowly. A clinician can often cure it with a few head movements.
    link: https://medlineplus.gov/dizzinessandvertigo.html
    about: Brief spinning from loose crystals in the inner ear.
    lasts: Each spell lasts under a minute, and it often clears in weeks.
    catching: false

  vestibular_neuritis:
    name: Vestibular neuritis
    synonyms: vestibular neuronitis
    icd10: H81.20
    prevalence: occasional
    ages: 20-70
    course: hours, days
    always: vertigo
    usually: nausea, unsteady
    often: vomiting, recent_cold, sudden
    sometimes: hearing_loss, tinnitus, positional, severe
    urgency: today
    raised_by:
      emergency: double_vision, headache, numbness
    advice: Lie still, sip fluids and don't drive. A stroke must be ruled out.
    link: https://medlineplus.gov/dizzinessandvertigo.html
    about: An inflamed balance nerve.
    lasts: The worst passes in days, and balance returns over 2 to 6 weeks.
    catching: false

  menieres_disease:
    name: Ménière's disease
    synonyms: Meniere's disease
    icd10: H81.09
    prevalence: uncommon
    ages: 28-68
    course: hours, weeks, months
    always: vertigo
    usually: tinnitus, hearing_loss, recurrent
    often: ear_full, nausea, vomiting, one_ear
    sometimes: unsteady, sweating
    urgency: this_week
    advice: Cut down on salt and caffeine, and don't drive during attacks.
    link: https://medlineplus.gov/menieresdisease.html
    about: An inner ear disorder with attacks of vertigo, ringing and deafness.
    lasts: An attack lasts from minutes to a day.
    catching: false

  motion_sickness:
    name: Motion sickness
    icd10: T75.3XXA
    prevalence: uncommon
    ages: 2-50
    course: hours
    requires: motion
    usually: nausea
    often: vomiting, dizziness
    sometimes: sweating, pallor, headache, recurrent
    urgency: self_care
    advice: Look at the horizon and get fresh air. A pharmacist can suggest a remedy.
    link: https://medlineplus.gov/motionsickness.html
    about: Nausea from movement.
    lasts: It passes soon after the journey.
    catching: false

  dental_abscess:
    name: Dental abscess
    synonyms: tooth abscess
    icd10: K04.7
    prevalence: occasional
    ages: 6-90
    course: days
    always: toothache
    usually: severe
    often: cheek_swelling, throbbing, gum_trouble, fever
    sometimes: bad_breath, jaw_pain, face_pain, swollen_glands, ear_pain
    urgency: today
    raised_by:
      emergency: hard_to_swallow, trismus
    advice: It needs a dentist. Antibiotics alone won't cure it.
    link: https://medlineplus.gov/toothdisorders.html
    about: A collection of pus at a tooth.
    lasts: It doesn't clear without a dentist.
    catching: false

  tooth_decay:
    name: Tooth decay
    synonyms: dental caries
    icd10: K02.9
    prevalence: common
    ages: 4-90
    course: days, weeks, months
    always: toothache
    sometimes: bad_breath, jaw_pain, sharp_pain, mild
    never: fever
    urgency: this_week
    raised_by:
      today: cheek_swelling, fever, severe
    advice: See a dentist, and avoid sweet, very hot and very cold food.
    link: https://medlineplus.gov/toothdecay.html
    about: A hole in a tooth, made by bacteria and sugar.
    lasts: It doesn't clear without a dentist.
    catching: false

  gum_disease:
    name: Gum disease
    synonyms: gingivitis, periodontitis
    icd10: K05.10
    prevalence: occasional
    ages: 16-90
    course: weeks, months
    usually: gum_trouble, bleeds_easily
    often: bad_breath
    sometimes: toothache
    risks: smoker, diabetes
    urgency: this_week
    raised_by:
      today: fever, bruising
    advice: Brush twice a day, clean between the teeth and see a dentist.
    link: https://medlineplus.gov/gumdisease.html
    about: Gums inflamed by plaque.
    lasts: Early disease improves in about 2 weeks of good cleaning.
    catching: false

  temporomandibular_disorder:
    name: Temporomandibular disorder
    synonyms: TMJ disorder, temporomandibular joint disorder, temporomandibular joint dysfunction
    icd10: M26.609
    prevalence: occasional
    ages: 16-60
    sex: mostly female
    course: weeks, months
    always: jaw_pain
    usually: jaw_click
    often: ear_pain, headache, jaw_claudication, face_pain
    sometimes: trismus, neck_pain
    risks: stress
    urgency: this_week
    advice: Eat soft food, and avoid gum and wide yawns.
    link: https://medlineplus.gov/temporomandibularjointdysfunction.html
    about: Pain in the jaw joint and its muscles.
    lasts: It usually eases over weeks to months.
    catching: false

  canker_sores:
    name: Canker sores (aphthous ulcers)
    icd10: K12.0
    prevalence: occasional
    ages: 6-55
    course: days
    always: mouth_ulcers
    often: recurrent, pain
    never: fever
    risks: stress
    urgency: self_care
    raised_by:
      today: fever
    advice: Avoid sharp and acidic food. An ulcer lasting three weeks needs a check.
    link: https://medlineplus.gov/cankersores.html
    about: Small, harmless mouth ulcers.
    lasts: They heal in 1 to 2 weeks.
    catching: false

  cold_sores:
    name: Cold sores (herpes labialis)
    synonyms: oral herpes
    icd10: B00.1
    prevalence: occasional
    ages: 3-80
    course: days
    always: lip_blisters
    often: recurrent, burning_pain, blisters, mouth_tingle
    sometimes: fever, mouth_ulcers, itch
    risks: stress
    urgency: self_care
    raised_by:
      today: red_eye, immunosuppressed
    advice: A pharmacist can suggest a cream. Don't kiss babies until it has healed.
    link: https://medlineplus.gov/coldsores.html
    about: Lip blisters from the herpes simplex virus.
    lasts: They heal in about 10 days.
    catching: They are catching until healed. Don't kiss anybody, above all a baby.

  oral_thrush:
    name: Oral thrush
    synonyms: oral candidiasis
    icd10: B37.0
    prevalence: uncommon
    course: days, weeks
    always: mouth_white
    often: sore_tongue
    sometimes: painful_swallowing, smell_loss, poor_feeding, dry_mouth
    risks: antibiotics, steroids, immunosuppressed, diabetes, asthma_history
    urgency: this_week
    raised_by:
      today: painful_swallowing
    advice: It needs an antifungal. Rinse the mouth after using an inhaler.
    link: https://medlineplus.gov/yeastinfections.html
    about: A yeast infection of the mouth.
    lasts: It clears in 1 to 2 weeks with treatment.
    catching: It seldom spreads, except between a baby and the breast.

  oral_cancer:
    name: Oral cancer
    synonyms: mouth cancer
    icd10: C06.9
    prevalence: rare
    ages: 48-120
    sex: mostly male
    course: weeks, months
    usually: mouth_ulcers, smoker
    often: skin_ulcer, mouth_white, neck_lump, weight_loss
    sometimes: hard_to_swallow, ear_pain, sore_tongue, painful_swallowing
    risks: alcohol
    urgency: this_week
    advice: An ulcer or patch lasting three weeks needs a prompt check.
    link: https://medlineplus.gov/oralcancer.html
    about: A cancer of the mouth.
    catching: false

  salivary_gland_stone:
    name: Salivary gland stone
    synonyms: sialolithiasis, sialadenitis
    icd10: K11.5
    prevalence: rare
    ages: 28-80
    course: days, weeks
    always: cheek_swelling
    usually: after_meals
    often: jaw_pain, recurrent, face_pain
    sometimes: dry_mouth, fever, neck_lump
    urgency: this_week
    raised_by:
      today: fever
    advice: Drink plenty, massage the gland and suck something sour.
    link: https://medlineplus.gov/salivaryglanddisorders.html
    about: A stone blocking a saliva gland.
    catching: false

  labyrinthitis:
    name: Labyrinthitis
    icd10: H83.09
    prevalence: uncommon
    ages: 20-70
    course: hours, days
    always: vertigo
    usually: hearing_loss, nausea
    often: tinnitus, recent_cold, vomiting, unsteady, sudden
    sometimes: ear_pain, fever, one_ear, ear_full
    urgency: today
    raised_by:
      emergency: double_vision, numbness
    advice: New hearing loss with vertigo needs treatment today. Don't drive.
    link: https://medlineplus.gov/dizzinessandvertigo.html
    about: An inflamed inner ear.
    lasts: The worst passes in days, and balance returns over 2 to 6 weeks.
    catching: false

  object_in_the_ear:
    name: Object in the ear
    synonyms: ear foreign body
    icd10: T16.9XXA
    prevalence: uncommon
    ages: 1-9
    course: hours, days
    usually: ear_poked, ear_pain
    often: hearing_loss, ear_discharge, ear_full
    urgency: today
    advice: Don't try to dig it out. A battery is an emergency.
    link: https://medlineplus.gov/foreignbodies.html
    about: Something stuck in the ear canal.
    catching: false

  non_allergic_rhinitis:
    name: Non-allergic rhinitis
    synonyms: vasomotor rhinitis
    icd10: J31.0
    prevalence: uncommon
    ages: 22-90
    course: months
    usually: runny_nose, blocked_nose
    often: postnasal_drip, recurrent
    sometimes: sneezing
    never: itchy_eyes, fever
    urgency: self_care
    advice: Rinse with salt water, and avoid decongestant sprays.
    link: https://medlineplus.gov/noseinjuriesanddisorders.html
    about: A blocked or runny nose with no allergy or infection.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  congenital_neck_cyst:
    name: Congenital neck cyst
    synonyms: thyroglossal duct cyst, branchial cleft cyst
    icd10: Q89.2
    prevalence: rare
    ages: 2-30
    course: weeks, months
    always: neck_lump
    often: goitre, mobile_lump, recent_cold
    sometimes: hard_to_swallow
    urgency: this_week
    advice: It needs an ultrasound.
    link: https://medlineplus.gov/throatdisorders.html
    about: A harmless pocket of fluid in the neck, present from birth.
    catching: false

  salivary_gland_tumor:
    name: Salivary gland tumor
    synonyms: parotid tumor
    icd10: D11.9
    prevalence: rare
    ages: 35-85
    course: months
    always: cheek_swelling
    usually: gradual
    often: neck_lump
    sometimes: face_droop, hard_lump
    urgency: this_week
    advice: It needs a specialist's check. Most are harmless.
    link: https://medlineplus.gov/salivaryglandcancer.html
    about: A growth in a saliva gland, usually not cancer.
    catching: false

  broken_nose:
    name: Broken nose
    synonyms: nasal fracture
    icd10: S02.2XXA
    prevalence: uncommon
    ages: 8-70
    course: hours, days
    requires: injury
    usually: nosebleed, face_pain
    often: blocked_nose, bruising, cheek_swelling
    sometimes: head_injury
    urgency: today
    advice: Use a cold pack, and have the inside of the nose checked.
    link: https://medlineplus.gov/noseinjuriesanddisorders.html
    about: A break in the bone of the nose.
    lasts: It heals in about 3 weeks.
    catching: false

findings:
  sore_throat:
    name: a sore throat
    ask: Is the throat sore?
    phrases: THROAT + PAIN, THROAT + scratchy/raw/burning/irritated/RED/razor, pharyngitis, THROAT +
      tickle/tickly, THROAT + SWELL, THROAT + fire
    implies: pain
    follow_ups: fever, cough, tonsil_pus, swollen_glands
    background: 0.012
  painful_swallowing:
    name: pain on swallowing
    ask: Does it hurt to swallow?
    phrases: odynophagia, PAIN + swallow
    implies: pain
  tonsil_pus:
    name: swollen or coated tonsils
    ask: Are the tonsils swollen, or coated with white patches?
    phrases: tonsils + white/pus/exudate/SWELL/spots/big/RED, white + THROAT, exudate, pus + THROAT, tonsillar
      + exudate/SWELL/enlargement
    implies: sore_throat
    means: With a torch, look at the two lumps at the back of the throat for swelling or white patches.
  one_side_throat:
    name: throat pain on one side
    ask: Is the throat much worse on one side?
    phrases: THROAT + one side, uvula + deviated/pushed/deviation, one/left/right tonsil, left/right
      side/sided + THROAT
    implies: sore_throat
  drooling:
    name: drooling
    ask: Is there drooling, because even saliva can't be swallowed?
    phrases: drool, HARD swallow + saliva/spit, dribbling saliva, hypersalivation, dribbling +
      lot/bowl/mouth/chin
    needs: sore_throat, stridor, hard_to_swallow
    ages: 0-120
  muffled_voice:
    name: a muffled voice
    ask: Is the voice muffled, as if the mouth were full?
    phrases: muffled + voice/speech, hot potato
    needs: sore_throat
  trismus:
    name: difficulty opening the mouth
    ask: Is it hard to open the mouth?
    phrases: trismus, HARD + open + mouth/jaw, lockjaw, jaw + locked/stiff/locks/spasm
    needs: sore_throat, jaw_pain, toothache, wound
    means: I mean being unable to open the mouth wider than two fingers.
  hoarse:
    name: a hoarse voice
    ask: Is the voice hoarse?
    phrases: hoarse, dysphonia, aphonia, LOSS + voice, voice + raspy/croaky/husky/change/gone/rough
    background: 0.004
  throat_lump:
    name: a feeling of a lump in the throat
    ask: Is there a feeling of a lump in the throat, or a need to keep clearing it?
    phrases: lump THROAT, globus, something stuck THROAT, something + trapped/stuck + THROAT
    hints: clearing/clear + THROAT
  throat_swelling:
    name: swelling of the lips, tongue or throat
    ask: Any swelling of the lips, tongue or throat?
    phrases: lips/tongue + SWELL, angioedema
    needs: hives, allergen, sting, cheek_swelling, lid_swelling
    ages: 0-120
  throat_closing:
    name: a closing throat
    ask: Does the throat feel as if it is closing?
    phrases: THROAT + closing/tight/tightening/closed, THROAT swelling up/shut, airway + SWELL/closing/tight
    needs: throat_swelling, hives, allergen, sting
  runny_nose:
    name: a runny nose
    ask: Is the nose runny?
    phrases: NOSE + runny/running/dripping/streaming/DISCHARGE, rhinorrhea, sniffles, snot, snotty, coryza,
      head cold, cold symptoms, have a cold, caught cold, bad cold, common cold, this cold, stinking cold,
      cold and cough, cough and cold, running nose, suffering cold, cold and fever, fever and cold
    ages: 0-120
    background: 0.015
  blocked_nose:
    name: a blocked nose
    ask: Is the nose blocked or stuffy?
    phrases: NOSE + blocked/stuffy/congested/congestion/obstruction/stuffed/clogged/blockage, congested, congestion,
      bunged up, stuffed up, HARD breathe through NOSE, sinuses + blocked/full, HARD breathe through, stuffy
    hints: mouth breathing
    ages: 0-120
    background: 0.012
  sneezing:
    name: sneezing
    ask: Is there much sneezing?
    phrases: sneeze
    hints: NOSE + ITCH
    ages: 0-120
    background: 0.005
  thick_mucus:
    name: thick, coloured mucus from the nose
    ask: Is the mucus from the nose thick and yellow or green?
    phrases: NOSE/snot + yellow/green/thick/purulent/yellowish/greenish/foul, yellow/green/thick mucus
    implies: runny_nose
    ages: 0-120
  postnasal_drip:
    name: mucus dripping down the throat
    ask: Does mucus drip down the back of the throat?
    phrases: postnasal, post nasal, drip/mucus + THROAT
    means: I mean mucus that runs from the back of the nose into the throat.
  one_nostril:
    name: one nostril only
    ask: Is only one nostril affected?
    phrases: one/left/right nostril, unilateral nasal, one side + NOSE
    needs: blocked_nose, runny_nose, nosebleed
    kind: detail
    ages: 0-120
  face_pain:
    name: pain in the face
    ask: Any pain or pressure in the face?
    phrases: FACE + PAIN/pressure/fullness, sinus + PAIN/pressure/headache/congestion, forehead + pressure,
      pressure + behind/around/under eyes
    implies: pain
  worse_bending:
    name: pain that is worse bending forward
    ask: Is it worse on bending forward?
    phrases: WORSE/PAIN/pressure + bending/leaning forward, WORSE + bending over/down
    needs: face_pain, headache
    kind: detail
  touch_trigger:
    name: pain set off by touch or chewing
    ask: Is it set off by a light touch, such as shaving or brushing teeth?
    phrases: WORSE/PAIN + shaving/brushing/light-touch/breeze/wind/makeup, touching FACE, allodynia
    needs: face_pain, burning_pain
    kind: detail
  smell_loss:
    name: loss of smell or taste
    ask: Any loss of smell or taste?
    phrases: LOSS/HARD + smell/taste, anosmia, ageusia, hyposmia, no sense smell/taste, taste like nothing, no
      taste, food + tasteless, taste/smell + change/altered, dysgeusia
  nosebleed:
    name: nosebleeds
    ask: Any nosebleeds?
    phrases: nosebleed, epistaxis, NOSE + BLOOD
    ages: 0-120
  ear_pain:
    name: earache
    ask: Any earache, or pulling at an ear?
    phrases: EAR + PAIN, otalgia, pulling/tugging/rubbing/grabbing + EAR
    hints: ear infection
    implies: pain
    ages: 0-120
    background: 0.004
  ear_tender:
    name: an ear that hurts when pulled
    ask: Does it hurt to pull or press on the outer ear?
    phrases: tragus, tragal, pinna + PAIN, PAIN/WORSE + touch/pull/press + EAR, ear canal + SWELL/RED
    implies: ear_pain
  behind_ear:
    name: swelling behind the ear
    ask: Any redness or swelling behind the ear?
    phrases: behind EAR + SWELL/RED/tender/LUMP, postauricular, retroauricular
    hints: mastoid, EAR + sticking/protruding/pushed
    needs: ear_pain, ear_discharge
    ages: 0-120
  ear_discharge:
    name: discharge from the ear
    ask: Is any fluid coming from the ear?
    phrases: EAR + DISCHARGE/BLOOD, otorrhea
    ages: 0-120
  ear_itch:
    name: an itchy ear
    ask: Is the ear itchy?
    phrases: EAR + ITCH
  ear_full:
    name: a blocked ear
    ask: Does the ear feel blocked or full?
    phrases: EAR + blocked/full/fullness/clogged/plugged/pressure/popping/wax/stuffed, aural fullness, earwax
  hearing_loss:
    name: hearing loss
    ask: Any loss of hearing?
    phrases: LOSS/HARD + hear, deaf, deafness, muffled + hearing/sounds, hearing +
      worse/change/difficulty/problems, turn + volume/tv up, asking + repeat
    background: 0.004
  one_ear:
    name: one ear only
    ask: Is only one ear affected?
    phrases: one/left/right EAR, unilateral + hearing/tinnitus
    needs: hearing_loss, tinnitus
    kind: detail
    background: 0.01
  tinnitus:
    name: ringing in the ears
    ask: Any ringing or buzzing in the ears?
    phrases: tinnitus, EAR + ringing/buzzing/humming/roaring/hissing/whooshing
    hints: ringing, buzzing
    means: I mean ringing, buzzing or hissing that nobody else can hear.
  loud_noise:
    name: loud noise
    ask: Has there been a lot of loud noise, at work or from music?
    phrases: loud noise/music/machinery, concert, noisy + work/factory, gunfire, explosion, noise exposure
    needs: hearing_loss, tinnitus
    kind: history
    background: 0.005
  ear_poked:
    name: something pushed into the ear
    ask: Was anything pushed into the ear, or was there a blow or pressure change?
    phrases: cotton bud/swab, q tip, qtip, slap/slapped/poked + EAR
    hints: scuba
    needs: ear_pain, hearing_loss, ear_discharge
    kind: history
  vertigo:
    name: a spinning sensation
    ask: Does it feel as if the room is spinning?
    phrases: vertigo, spinning, spins, room + moving/turning/rotating, whirling, round and round, going round
    implies: dizziness
    means: I mean that the room seems to spin or tilt, which is different from feeling faint.
  positional:
    name: spinning set off by head movement
    ask: Is it set off by turning the head or rolling over, and gone within a minute?
    phrases: rolling/roll/turning/turn + bed, head movement/position, positional
    hints: turn/turning/move/moving/tilt + HEAD, looking up, change position
    needs: vertigo, dizziness
    kind: detail
  motion:
    name: symptoms when travelling
    ask: Does it happen only in a car, boat or plane?
    phrases: carsick, seasick, car/sea/motion/travel sick
    hints: boat, car rides, cruise
    needs: nausea, dizziness
    kind: detail
  neck_lump:
    name: a lump in the neck
    ask: Is there a lump or swelling in the neck?
    phrases: neck + LUMP/SWELL, cervical mass
    ages: 0-120
  goitre:
    name: a swelling at the front of the neck
    ask: Is the swelling low at the front of the neck, moving when swallowing?
    phrases: goiter, thyroid + SWELL/LUMP, front/anterior/midline neck + SWELL/LUMP, moves + swallowing
    implies: neck_lump
  cheek_swelling:
    name: swelling of the cheek or jaw
    ask: Any swelling of the cheek or under the jaw?
    phrases: cheek/jaw/FACE + SWELL, SWELL + front/below EAR
    hints: parotid, submandibular, salivary
    ages: 0-120
  toothache:
    name: toothache
    ask: Any toothache?
    phrases: TOOTH + PAIN
    hints: TOOTH + sensitive/broken/cavity/decay/abscess
    implies: pain
  gum_trouble:
    name: sore or bleeding gums
    ask: Are the gums sore, swollen or bleeding?
    phrases: gums + PAIN/SWELL/RED/receding, gingivitis
  jaw_pain:
    name: jaw pain
    ask: Any pain in the jaw?
    phrases: jaw + PAIN
    hints: tmj
    implies: pain
  jaw_click:
    name: a clicking jaw or grinding teeth
    ask: Does the jaw click, or are the teeth ground at night?
    phrases: jaw + click/pop/clench, grind + TOOTH, bruxism
    needs: jaw_pain, ear_pain, face_pain
  jaw_claudication:
    name: jaw ache when chewing
    ask: Does the jaw ache when chewing?
    phrases: jaw claudication, PAIN/tired + chewing
    implies: jaw_pain
  mouth_ulcers:
    name: mouth ulcers
    ask: Any ulcers or sores in the mouth?
    phrases: MOUTH + ulcer/blister/vesicles/lesion/erosions, canker, aphthous, sore mouth, stomatitis
    ages: 0-120
  mouth_white:
    name: white patches in the mouth
    ask: Any white patches in the mouth?
    phrases: MOUTH + white, oral thrush, leukoplakia
    ages: 0-120
  lip_blisters:
    name: blisters on the lip
    ask: Any blisters on or around the lips?
    phrases: lip + blister/vesicles/ulcer/scab/tingling/crust, cold sore/ulcer, fever blister
  dry_mouth:
    name: a dry mouth
    ask: Is the mouth always dry?
    phrases: dry + mouth, xerostomia
    ages: 16-120
  sore_tongue:
    name: a sore, smooth tongue
    ask: Is the tongue sore or unusually smooth?
    phrases: tongue + PAIN/smooth/beefy/burning, glossitis
    hints: cheilitis, cracks + corners mouth
  strawberry_tongue:
    name: a bright red tongue or cracked lips
    ask: Is the tongue bright red, or are the lips red and cracked?
    phrases: strawberry tongue, RED tongue, lips + cracked/RED/fissured
    ages: 0-14
  bad_breath:
    name: bad breath
    ask: Is the breath bad?
    phrases: bad/foul/smelly breath, halitosis
    hints: bad/foul taste
  cannot_swallow:
    name: being unable to swallow at all
    ask: Is it impossible to swallow anything, even sips?
    phrases: cannot/unable swallow + anything/all/water/saliva/spit, steak/meat/bone/chicken + stuck +
      THROAT/CHEST, food bolus
    implies: hard_to_swallow
    denied_as: able to swallow
