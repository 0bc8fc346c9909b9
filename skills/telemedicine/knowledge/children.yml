# Babies and children. Model-written, and not reviewed by clinicians.

conditions:
  croup:
    name: Croup
    synonyms: laryngotracheobronchitis
    icd10: J05.0
    prevalence: occasional
    ages: 0.5-6
    course: hours, days
    always: barking_cough
    usually: hoarse
    often: stridor, fever, worse_night, runny_nose, recent_cold
    sometimes: breathless
    urgency: today
    raised_by:
      emergency: stridor, drooling
    advice: Keep the child calm and upright. One dose of a prescribed steroid helps.
    link: https://medlineplus.gov/croup.html
    about: A viral swelling of a young child's windpipe.
    lasts: The bark usually goes within 2 or 3 days.
    catching: The germs spread by coughs, sneezes and hands. Wash hands often, and stay at home while feverish
      or unwell.

  bronchiolitis:
    name: Bronchiolitis
    synonyms: RSV infection
    icd10: J21.9
    prevalence: occasional
    ages: 0-2
    course: days
    always: cough
    usually: wheeze, runny_nose, breathless
    often: fever, poor_feeding
    sometimes: blocked_nose, struggling_to_breathe, crying, recent_cold
    risks: sick_contact
    urgency: today
    raised_by:
      emergency: dehydration, drowsy
    advice: Give small, frequent feeds, and keep the nose clear.
    link: https://medlineplus.gov/respiratorysyncytialvirusinfections.html
    about: A viral infection of a baby's smallest airways.
    lasts: It is worst on days 3 to 5, and the cough lasts about 3 weeks.
    catching: The germs spread by coughs, sneezes and hands. Wash hands often, and stay at home while feverish
      or unwell.

  chickenpox:
    name: Chickenpox (varicella)
    icd10: B01.9
    prevalence: occasional
    ages: 1-12
    course: days
    always: rash
    usually: blisters, itch, widespread_rash, fever
    often: sick_contact, face_rash
    sometimes: fatigue, appetite_loss, headache, mouth_ulcers
    risks: unvaccinated
    urgency: self_care
    raised_by:
      today: pregnant, immunosuppressed, hot_skin, breathless, newborn
    advice: Soothe the itch, and stay home until the spots crust. Avoid ibuprofen and aspirin.
    link: https://medlineplus.gov/chickenpox.html
    about: A viral illness with itchy blisters.
    lasts: The spots crust over in about 5 days, and clear in 1 to 2 weeks.
    catching: It is very catching until every spot has crusted. Stay at home, and away from newborns, pregnant
      women and people with weak immunity.

  measles:
    name: Measles
    icd10: B05.9
    prevalence: rare
    ages: 0.5-30
    course: days
    always: fever, rash
    usually: cough, runny_nose, red_eye, spread_from_face, high_fever, unvaccinated
    often: widespread_rash, face_rash
    sometimes: mouth_white, light_sensitive, fatigue
    risks: travel, sick_contact
    urgency: today
    raised_by:
      emergency: breathless, drowsy
    advice: Phone ahead, because it is very contagious.
    link: https://medlineplus.gov/measles.html
    about: A serious viral illness with fever and a rash.
    lasts: It lasts 7 to 10 days.
    catching: It is extremely catching until 4 days after the rash appears. Stay at home, and phone before
      visiting a clinic.

  rubella:
    name: Rubella
    synonyms: German measles, rubella virus infection
    icd10: B06.9
    prevalence: rare
    ages: 1-35
    course: days
    always: rash
    usually: swollen_glands, fever
    often: spread_from_face, unvaccinated, joint_pain, widespread_rash, mild
    sometimes: red_eye, runny_nose, face_rash
    urgency: today
    advice: Phone ahead, and keep away from anyone pregnant.
    link: https://medlineplus.gov/rubella.html
    about: A mild viral rash that can harm an unborn baby.
    lasts: It lasts about a week.
    catching: It is catching for a week after the rash appears. Stay at home, and away from pregnant women.

  mumps:
    name: Mumps
    icd10: B26.9
    prevalence: rare
    ages: 3-28
    course: days
    always: cheek_swelling
    usually: fever
    often: jaw_pain, headache, unvaccinated, fatigue
    sometimes: ear_pain, testicle_pain, body_aches, jaw_claudication, appetite_loss, swollen_glands
    risks: sick_contact
    urgency: today
    raised_by:
      emergency: stiff_neck
    advice: Phone ahead, and stay home for five days after the swelling starts.
    link: https://medlineplus.gov/mumps.html
    about: A viral swelling of the saliva glands.
    lasts: It lasts 1 to 2 weeks.
    catching: It is catching. Stay at home for 5 days after the swelling starts.

  hand_foot_and_mouth_disease:
    name: Hand, foot and mouth disease
    icd10: B08.4
    prevalence: occasional
    ages: 0.5-8
    course: days
    usually: hand_foot_rash, mouth_ulcers, fever
    often: blisters, sore_throat, poor_feeding, appetite_loss
    sometimes: drooling, crying
    risks: sick_contact
    urgency: self_care
    raised_by:
      today: dehydration, long_fever
    advice: Offer cool drinks and soft food. It clears in about a week.
    link: https://medlineplus.gov/viralinfections.html
    about: A mild viral illness with mouth sores and spots on the hands and feet.
    lasts: It clears in 7 to 10 days.
    catching: It spreads easily, most in the first 5 days. Wash hands often. A child who feels well may go to
      school.

  fifth_disease:
    name: Fifth disease
    synonyms: slapped cheek syndrome, erythema infectiosum
    icd10: B08.3
    prevalence: uncommon
    ages: 3-13
    course: days
    always: slapped_cheeks
    often: fever, widespread_rash, runny_nose
    sometimes: headache, joint_pain, itch, recent_cold, joint_swelling
    urgency: self_care
    raised_by:
      today: pregnant, sickle, immunosuppressed
    advice: It clears by itself. Tell any pregnant contacts.
    link: https://medlineplus.gov/fifthdisease.html
    about: A mild viral illness with bright red cheeks.
    lasts: The rash fades in 1 to 3 weeks.
    catching: It is no longer catching once the rash appears. Tell any pregnant contact.

  roseola:
    name: Roseola
    synonyms: roseola infantum
    icd10: B08.20
    prevalence: uncommon
    ages: 0.4-3
    course: days
    always: fever, rash
    usually: high_fever, widespread_rash
    often: resolved, crying
    sometimes: runny_nose, swollen_glands, diarrhea
    urgency: self_care
    raised_by:
      today: long_fever, dehydration
    advice: The rash comes as the fever ends, and fades in days.
    link: https://medlineplus.gov/viralinfections.html
    about: A viral illness of toddlers, with a high fever and then a rash.
    lasts: The fever lasts 3 to 5 days, and the rash about 2.
    catching: The germs spread by coughs, sneezes and hands. Wash hands often, and stay at home while feverish
      or unwell.

  scarlet_fever:
    name: Scarlet fever
    icd10: A38.9
    prevalence: uncommon
    ages: 2-13
    course: days
    always: rash, fever
    usually: sore_throat, sandpaper
    often: strawberry_tongue, widespread_rash, swollen_glands, tonsil_pus
    sometimes: headache, vomiting, peeling, abdominal_pain
    urgency: today
    advice: It needs antibiotics.
    link: https://medlineplus.gov/streptococcalinfections.html
    about: A strep infection with a rough rash.
    lasts: It clears in about a week.
    catching: It spreads by coughs and sneezes. Stay at home while feverish, or until 24 hours into any
      antibiotics.

  kawasaki_disease:
    name: Kawasaki disease
    icd10: M30.3
    prevalence: rare
    ages: 0.4-6
    course: days, weeks
    always: fever
    usually: long_fever, red_eye, strawberry_tongue, rash
    often: swollen_glands, high_fever, hand_foot_rash, crying, irritable, peeling
    sometimes: widespread_rash, leg_swelling, neck_lump
    urgency: emergency
    advice: Early treatment in hospital protects the heart.
    link: https://medlineplus.gov/kawasakidisease.html
    about: An inflammation of a child's blood vessels that can harm the heart.
    catching: false

  iga_vasculitis:
    name: IgA vasculitis
    synonyms: Henoch-Schönlein purpura, Henoch-Schonlein purpura
    icd10: D69.0
    prevalence: rare
    ages: 2-14
    course: days, weeks
    always: purpura
    usually: leg_rash, joint_pain
    often: abdominal_pain, recent_cold
    sometimes: blood_in_urine, joint_swelling, vomiting, fever, rectal_bleeding, knee_pain, ankle_pain,
      bruising
    urgency: today
    advice: It needs urine and blood pressure checks.
    link: https://medlineplus.gov/vasculitis.html
    about: An inflammation of small blood vessels that causes a purple rash.
    lasts: It usually clears in 4 to 6 weeks.
    catching: false

  febrile_seizure:
    name: Febrile seizure
    synonyms: febrile convulsion
    icd10: R56.00
    prevalence: uncommon
    ages: 0.5-5
    course: hours
    always: fever
    often: high_fever
    sometimes: runny_nose, drowsy, cough
    urgency: emergency
    advice: Lay the child on their side, put nothing in the mouth, and time it.
    link: https://medlineplus.gov/seizures.html
    requires: seizure
    about: A fit brought on by fever in a young child.
    lasts: Most stop within 5 minutes.
    catching: The fit isn't catching, but the infection behind it may be.

  infant_colic:
    name: Infant colic
    icd10: R10.83
    prevalence: occasional
    ages: 0.03-0.4
    course: days, weeks
    always: crying
    often: legs_drawn_up, gas, recurrent
    sometimes: fatigable
    never: fever
    urgency: self_care
    raised_by:
      today: vomiting, poor_feeding
    advice: Hold and soothe the baby, and take breaks. Never shake a baby.
    link: https://medlineplus.gov/commoninfantandnewbornproblems.html
    about: Long bouts of crying in a healthy baby.
    lasts: It usually stops by 4 to 6 months of age.
    catching: false

  infant_reflux:
    name: Infant reflux
    icd10: P78.83
    prevalence: occasional
    ages: 0-1
    course: weeks, months
    usually: regurgitation, after_meals
    often: crying, vomiting
    sometimes: poor_feeding, cough
    urgency: self_care
    raised_by:
      today: projectile, dehydration
      this_week: poor_growth
    advice: Give smaller feeds, and hold the baby upright afterwards.
    link: https://medlineplus.gov/commoninfantandnewbornproblems.html
    about: Milk coming back up after feeds.
    lasts: It usually stops by the first birthday.
    catching: false

  cows_milk_protein_allergy:
    name: Cow's milk protein allergy
    icd10: Z91.011
    prevalence: uncommon
    ages: 0-1.5
    course: weeks
    usually: dairy
    often: diarrhea, crying, vomiting, rash
    sometimes: rectal_bleeding, mucus_stool, poor_growth, regurgitation
    risks: allergies
    urgency: this_week
    raised_by:
      today: rectal_bleeding
    advice: Ask before changing the baby's milk.
    link: https://medlineplus.gov/foodallergy.html
    about: A baby's immune reaction to cow's milk.
    lasts: Most children outgrow it by 5.
    catching: false

  pyloric_stenosis:
    name: Pyloric stenosis
    synonyms: hypertrophic pyloric stenosis
    icd10: Q40.0
    prevalence: rare
    ages: 0.04-0.3
    sex: mostly male
    course: days, weeks
    always: vomiting
    usually: projectile, after_meals
    often: hunger, weight_loss, dehydration, poor_growth
    sometimes: constipation, abdominal_mass
    urgency: emergency
    advice: The baby needs fluids and a small operation.
    link: https://medlineplus.gov/stomachdisorders.html
    about: A narrowed outlet of a young baby's stomach.
    catching: false

  intussusception:
    name: Intussusception
    icd10: K56.1
    prevalence: rare
    ages: 0.25-3
    course: hours, days
    usually: crying, legs_drawn_up, vomiting, abdominal_pain
    often: bloody_diarrhea, colicky, recurrent, pallor, drowsy
    sometimes: abdominal_mass, green_vomit, sudden
    urgency: emergency
    advice: Give nothing by mouth.
    link: https://medlineplus.gov/intestinalobstruction.html
    about: A part of the bowel sliding inside the next.
    catching: false

  hirschsprungs_disease:
    name: Hirschsprung's disease
    icd10: Q43.1
    prevalence: rare
    ages: 0-3
    course: days, weeks, months
    always: constipation
    usually: bloating
    often: poor_growth, vomiting, newborn
    sometimes: green_vomit, poor_feeding
    urgency: today
    raised_by:
      emergency: fever
    advice: It needs a pediatrician's assessment.
    link: https://medlineplus.gov/colonicdiseases.html
    about: Missing nerves in a baby's bowel.
    catching: false

  newborn_jaundice:
    name: Newborn jaundice
    synonyms: neonatal jaundice
    icd10: P59.9
    prevalence: occasional
    ages: 0-0.1
    course: days, weeks
    always: jaundice
    usually: newborn
    sometimes: poor_feeding, drowsy
    urgency: today
    raised_by:
      emergency: drowsy, poor_feeding, pale_stool
    advice: The level must be measured today. Keep feeding often.
    link: https://medlineplus.gov/jaundice.html
    about: Yellowing while a newborn's liver catches up.
    lasts: It usually clears by 2 weeks of age.
    catching: false

  congenital_heart_disease:
    name: Congenital heart disease
    icd10: Q24.9
    prevalence: rare
    ages: 0-2
    course: weeks, months
    usually: poor_feeding, breathless, poor_growth
    often: blue_lips, sweating, valve_history
    sometimes: frequent_infections
    urgency: today
    advice: It needs a pediatrician's assessment.
    link: https://medlineplus.gov/congenitalheartdefects.html
    about: A fault of the heart that is present from birth.
    catching: false

  diaper_rash:
    name: Diaper rash
    synonyms: nappy rash
    icd10: L22
    prevalence: common
    ages: 0-3
    course: days
    always: nappy_rash
    often: red_skin
    sometimes: crying, diarrhea
    urgency: self_care
    raised_by:
      today: fever, blisters
    advice: Change diapers often, and use a barrier cream.
    link: https://medlineplus.gov/rashes.html
    about: Skin irritated by a wet or soiled diaper.
    lasts: It clears in 3 to 7 days.
    catching: false

  teething:
    name: Teething
    icd10: K00.7
    prevalence: occasional
    ages: 0.3-2.5
    course: days
    always: teething
    often: crying, drooling, gum_trouble
    sometimes: poor_feeding, insomnia
    urgency: self_care
    raised_by:
      today: high_fever
    advice: Offer a cool teething ring.
    link: https://medlineplus.gov/childdentalhealth.html
    about: Sore gums as a tooth comes through.
    lasts: It lasts a few days for each tooth.
    catching: false

  pulled_elbow:
    name: Pulled elbow
    synonyms: nursemaid's elbow
    icd10: S53.033A
    prevalence: uncommon
    ages: 1-5
    course: hours
    always: arm_not_used
    often: crying, elbow_pain, arm_pain
    sometimes: sudden
    urgency: today
    advice: A clinician can put it back in moments. Don't force the arm.
    link: https://medlineplus.gov/elbowinjuriesanddisorders.html
    about: A slipped ligament in a small child's elbow.
    lasts: It is better within minutes of being put back.
    catching: false

  transient_synovitis:
    name: Transient synovitis (irritable hip)
    icd10: M67.359
    prevalence: uncommon
    ages: 2-10
    course: days
    usually: limp, hip_pain
    often: recent_cold
    sometimes: knee_pain, leg_pain, fever, cannot_bear_weight
    urgency: today
    raised_by:
      emergency: fever
    advice: A limping child should be examined, to rule out infection.
    link: https://medlineplus.gov/hipinjuriesanddisorders.html
    about: A passing inflammation of a child's hip.
    lasts: It clears in 1 to 2 weeks.
    catching: false

  slipped_capital_femoral_epiphysis_or_perthes_disease:
    name: Slipped capital femoral epiphysis or Perthes disease
    synonyms: slipped capital femoral epiphysis, Perthes disease
    icd10: M93.003
    prevalence: rare
    ages: 4-16
    sex: mostly male
    course: weeks, months
    always: limp
    usually: hip_pain
    often: knee_pain, stiffness, obesity
    sometimes: leg_pain
    urgency: today
    advice: Keep weight off the leg until it has been X-rayed.
    link: https://medlineplus.gov/hipinjuriesanddisorders.html
    about: Damage to the growing top of a child's thigh bone.
    catching: false

  juvenile_arthritis:
    name: Juvenile arthritis
    synonyms: juvenile idiopathic arthritis
    icd10: M08.90
    prevalence: rare
    ages: 1-16
    course: weeks, months
    always: joint_pain
    usually: joint_swelling, morning_stiffness
    often: limp, knee_pain, many_joints, fatigue
    sometimes: fever, rash, red_eye, stiffness
    urgency: this_week
    raised_by:
      today: fever
    advice: It needs a specialist, and an eye check.
    link: https://medlineplus.gov/juvenilearthritis.html
    about: Long-lasting joint inflammation in a child.
    catching: false

  growing_pains:
    name: Growing pains
    icd10: R29.898
    prevalence: occasional
    ages: 3-12
    course: weeks, months
    always: leg_pain
    usually: worse_night
    often: recurrent
    sometimes: calf_pain, shin_pain
    never: limp, fever, joint_swelling
    urgency: self_care
    raised_by:
      today: limp, fever, joint_swelling, bruising
    advice: Massage and warmth help.
    link: https://medlineplus.gov/childdevelopment.html
    about: Harmless evening aches in a child's legs.
    lasts: They come and go for months or years.
    catching: false

  muscular_dystrophy:
    name: Muscular dystrophy
    synonyms: Duchenne muscular dystrophy
    icd10: G71.00
    prevalence: rare
    ages: 2-10
    sex: male
    course: months
    always: muscle_weakness
    usually: proximal_weakness, gradual
    often: unsteady, leg_weakness, family_similar
    urgency: this_week
    advice: It needs a blood test and a pediatrician.
    link: https://medlineplus.gov/musculardystrophy.html
    about: An inherited, gradual weakening of the muscles.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  wilms_tumor_or_neuroblastoma:
    name: Wilms tumor or neuroblastoma
    synonyms: Wilms tumor, neuroblastoma
    icd10: C64.9
    prevalence: rare
    ages: 0.5-7
    course: weeks, months
    always: abdominal_mass
    often: bloating, abdominal_pain
    sometimes: blood_in_urine, fever, weight_loss, pallor, hypertension
    urgency: today
    advice: It needs an ultrasound within two days. Don't press on it.
    link: https://medlineplus.gov/wilmstumor.html
    about: A childhood cancer in the belly.
    catching: false

  bedwetting:
    name: Bedwetting
    synonyms: nocturnal enuresis
    icd10: N39.44
    prevalence: occasional
    ages: 5-14
    course: months
    always: bedwetting
    sometimes: constipation
    risks: family_similar, stress
    urgency: this_week
    raised_by:
      today: thirst, weight_loss, dysuria
    advice: It is common, and not the child's fault.
    link: https://medlineplus.gov/bedwetting.html
    about: Passing urine during sleep.
    lasts: Most children outgrow it.
    catching: false

  autism:
    name: Autism
    synonyms: autism spectrum disorder, autistic disorder
    icd10: F84.0
    prevalence: uncommon
    ages: 1.3-10
    sex: mostly male
    course: months
    always: social_delay
    sometimes: irritable, hyperactive, sound_sensitive
    urgency: this_week
    advice: Ask for a developmental assessment and a hearing test.
    link: https://medlineplus.gov/autismspectrumdisorder.html
    about: A lifelong difference in communicating and in experiencing the world.
    lasts: It is lifelong, and support helps.
    catching: false

findings:
  crying:
    name: crying that can't be soothed
    ask: Is there a lot of crying that is hard to soothe?
    phrases: crying, inconsolable, fussy, fussiness, screaming
    hints: cranky, unsettled, cries
    follow_ups: fever, poor_feeding, vomiting, ear_pain
    ages: 0-4
    background: 0.015
  legs_drawn_up:
    name: drawing the legs up in bouts
    ask: Are the legs drawn up during bouts of crying?
    phrases: draws/drawing/pulls/pulling + legs/knees
    needs: crying, abdominal_pain, vomiting
    ages: 0-4
  poor_feeding:
    name: poor feeding
    ask: Is the child feeding or drinking much less than usual?
    phrases: poor/not/refusing/refuses/wont/HARD/less/stopped + feeding/feed/bottle/nurse/nursing,
      wont/refusing/refuses/not + drink/drinking, refusing + breast, half + feeds/bottles
    denials: feeding/drinking well/normally/fine
    ages: 0-4
    background: 0.01
    denied_as: feeding well
  poor_growth:
    name: poor growth
    ask: Is weight gain or growth slower than expected?
    phrases: failure thrive, not gaining/growing, poor + weight-gain/growth, short stature,
      growth + delay/delayed/retardation/faltering, small for age
    hints: delayed puberty
    ages: 0-16
    takes_days: 7
  fontanelle:
    name: a bulging soft spot
    ask: Is the soft spot on the head bulging?
    phrases: bulging + fontanelle/fontanel/soft-spot, high pitched cry
    ages: 0-1.5
    means: I mean the soft patch on top of a baby's head, bulging while the baby is upright and calm.
  teething:
    name: chewing and dribbling
    ask: Is the baby chewing on things and dribbling more?
    phrases: teething, tooth + coming/erupting, chewing/gnawing everything/things/hands/toys/fist
    ages: 0.25-3
  newborn:
    name: being newly born
    phrases: newborn, neonate, neonatal
    hints: since birth
    kind: history
  bowed_legs:
    name: bowed legs
    phrases: bowed/bow/bowing + LEG, bowlegged, knock knees, rachitic
  motor_delay:
    name: late sitting or walking
    ask: Is the child late to sit, crawl or walk?
    phrases: delayed/late/missed + milestones/walking/sitting, developmental/motor delay, not
      walking/sitting/crawling yet
    ages: 0.5-6
