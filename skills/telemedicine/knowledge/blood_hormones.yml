# Blood and hormones. Model-written, and not reviewed by clinicians.

conditions:
  iron_deficiency_anemia:
    name: Iron-deficiency anemia
    icd10: D50.9
    prevalence: common
    ages: 1-90
    sex: mostly female
    course: weeks, months
    always: fatigue
    usually: pallor
    often: breathless, dizziness, worse_exertion, heavy_periods
    sometimes: palpitations, pica, headache, hair_loss, brittle_nails, sore_tongue, restless_legs,
      cold_intolerance, poor_focus, anemia_history
    risks: poor_diet, pregnant, nsaids
    urgency: this_week
    raised_by:
      today: chest_pain, fainting
    advice: A blood test confirms it, and its cause should be found.
    link: https://medlineplus.gov/anemia.html
    about: Too few red blood cells for lack of iron, often from blood loss or diet.
    lasts: Energy returns within weeks of treatment, and iron stores take months.
    catching: false

  vitamin_b12_or_folate_deficiency:
    name: Vitamin B12 or folate deficiency
    synonyms: pernicious anemia, megaloblastic anemia, vitamin B12 deficiency, vitamin B12 deficiency anemia,
      folate deficiency anemia, folate deficiency
    icd10: D51.9
    prevalence: uncommon
    ages: 30-120
    course: months
    always: fatigue
    usually: numbness
    often: pallor, foot_numb, sore_tongue, unsteady, memory_loss
    sometimes: breathless, hand_numb, low_mood, palpitations, dizziness, jaundice, weight_loss, mouth_ulcers
    risks: poor_diet, autoimmune, alcohol, abdominal_surgery
    urgency: this_week
    advice: Have a blood test before taking supplements.
    link: https://medlineplus.gov/anemia.html
    about: A lack of vitamins that the blood and nerves need.
    catching: false

  hemolytic_anemia:
    name: Hemolytic anemia
    synonyms: hereditary spherocytosis, autoimmune hemolytic anemia
    icd10: D59.9
    prevalence: rare
    ages: 0-75
    course: days, weeks
    usually: jaundice, pallor, fatigue, dark_urine
    often: breathless, big_spleen, fava
    sometimes: palpitations, back_pain, abdominal_pain, dizziness, new_medicine
    risks: family_similar, autoimmune, antibiotics
    urgency: today
    raised_by:
      emergency: breathless, fainting
    advice: It needs a blood count today.
    link: https://medlineplus.gov/anemia.html
    about: Red blood cells being destroyed faster than they are made.
    catching: false

  thalassemia:
    name: Thalassemia
    synonyms: beta thalassemia, alpha thalassemia
    icd10: D56.9
    prevalence: rare
    ages: 0.4-35
    course: months
    usually: pallor, fatigue
    often: family_similar, poor_growth, big_spleen, jaundice, anemia_history, iron_failed
    sometimes: bloating, breathless, poor_feeding, dizziness, headache, gallstone_history
    urgency: this_week
    advice: It needs blood tests. Don't take iron unless it is advised.
    link: https://medlineplus.gov/thalassemia.html
    about: An inherited fault in making hemoglobin, which causes anemia.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  sickle_cell_crisis:
    name: Sickle cell crisis
    synonyms: sickle cell anemia with crisis
    icd10: D57.00
    prevalence: rare
    ages: 0.5-50
    course: hours, days
    usually: sickle, severe, bone_pain
    often: back_pain, leg_pain, chest_pain, joint_pain, recurrent
    sometimes: fever, jaundice, abdominal_pain, pallor, breathless, hand_pain, arm_pain, fatigue
    risks: family_similar
    urgency: emergency
    advice: Keep warm, drink, and follow the care plan on the way.
    link: https://medlineplus.gov/sicklecellanemia.html
    about: An attack of pain when sickled red cells block small blood vessels.
    catching: false

  aplastic_anemia:
    name: Aplastic anemia
    icd10: D61.9
    prevalence: rare
    ages: 5-80
    course: weeks
    always: fatigue
    usually: pallor, bruising
    often: bleeds_easily, frequent_infections, purpura, breathless
    sometimes: nosebleed, fever, dizziness
    urgency: today
    raised_by:
      emergency: fever
    advice: It needs a blood count today.
    link: https://medlineplus.gov/aplasticanemia.html
    about: Bone marrow that has stopped making enough blood cells.
    catching: false

  acute_leukemia:
    name: Acute leukemia
    synonyms: leukemia, acute lymphoblastic leukemia, acute myeloid leukemia
    icd10: C95.00
    prevalence: rare
    ages: 1-85
    course: days, weeks
    always: fatigue
    usually: pallor, bruising, fever
    often: bone_pain, bleeds_easily, purpura, frequent_infections, swollen_glands, weight_loss
    sometimes: nosebleed, night_sweats, big_spleen, appetite_loss, breathless, limp, leg_pain, joint_pain
    urgency: today
    raised_by:
      emergency: purpura
    advice: It needs a blood count today.
    link: https://medlineplus.gov/leukemia.html
    about: A fast-growing cancer of the white blood cells.
    catching: false

  chronic_lymphocytic_leukemia:
    name: Chronic lymphocytic leukemia
    synonyms: leukemia
    icd10: C91.10
    prevalence: rare
    ages: 48-120
    course: months
    always: fatigue
    often: weight_loss, night_sweats, swollen_glands, big_spleen
    sometimes: luq_pain, indigestion, frequent_infections, bruising, pallor, fever, bloating, neck_lump,
      armpit_lump
    urgency: this_week
    advice: It needs a blood count.
    link: https://medlineplus.gov/chroniclymphocyticleukemia.html
    about: A slow-growing cancer of the white blood cells.
    catching: false

  non_hodgkin_lymphoma:
    name: Non-Hodgkin lymphoma
    synonyms: lymphoma
    icd10: C85.90
    prevalence: uncommon
    ages: 30-90
    course: weeks, months
    usually: swollen_glands, night_sweats, weight_loss
    often: neck_lump, fever, fatigue, itch
    sometimes: armpit_lump, cough, big_spleen, appetite_loss, groin_lump, breathless, long_fever, mobile_lump,
      chest_pain, bloating, abdominal_pain
    risks: immunosuppressed
    urgency: this_week
    raised_by:
      today: breathless
    advice: A gland that stays swollen for weeks needs prompt tests.
    link: https://medlineplus.gov/lymphoma.html
    about: A cancer of the lymph glands.
    catching: false

  multiple_myeloma:
    name: Multiple myeloma
    icd10: C90.00
    prevalence: rare
    ages: 56-120
    course: weeks, months
    usually: bone_pain, back_pain, fatigue
    often: weight_loss, pallor, frequent_infections
    sometimes: thirst, constipation, frothy_urine, confusion, height_loss, anemia_history, kidney_history,
      polyuria, fever, chest_pain
    urgency: today
    raised_by:
      emergency: leg_weakness
    advice: It needs blood tests soon.
    link: https://medlineplus.gov/multiplemyeloma.html
    about: A cancer of antibody-making cells in the bone marrow.
    catching: false

  immune_thrombocytopenia:
    name: Immune thrombocytopenia
    synonyms: ITP, immune thrombocytopenic purpura, idiopathic thrombocytopenic purpura
    icd10: D69.3
    prevalence: uncommon
    ages: 1-65
    course: days, weeks
    usually: bruising, purpura
    often: bleeds_easily, nosebleed, recent_cold
    sometimes: heavy_periods, leg_rash, fatigue
    never: fever
    urgency: today
    raised_by:
      emergency: headache, head_injury
    advice: It needs a blood count today. Avoid aspirin and ibuprofen.
    link: https://medlineplus.gov/plateletdisorders.html
    about: The immune system destroying platelets, which causes bruising and bleeding.
    catching: false

  thrombotic_microangiopathy:
    name: Thrombotic microangiopathy
    synonyms: hemolytic uremic syndrome, thrombotic thrombocytopenic purpura
    icd10: M31.10
    prevalence: rare
    ages: 1-60
    course: days
    usually: pallor, fatigue
    often: purpura, low_urine, bloody_diarrhea, confusion, fever, bruising
    sometimes: jaundice, headache, blood_in_urine, abdominal_pain, vomiting, body_swelling, seizure
    urgency: emergency
    advice: It needs blood tests in hospital at once.
    link: https://medlineplus.gov/plateletdisorders.html
    about: Tiny clots throughout the small blood vessels, which harm the kidneys and brain.
    catching: false

  hemophilia:
    name: Hemophilia
    synonyms: hemophilia A, hemophilia B
    icd10: D66
    prevalence: rare
    ages: 0-30
    sex: male
    course: days, months
    usually: bruising, bleeds_easily
    often: joint_bleed, family_similar, joint_swelling
    sometimes: nosebleed, knee_pain, blood_in_urine, recurrent
    urgency: today
    raised_by:
      emergency: head_injury
    advice: It needs clotting tests. Avoid aspirin and ibuprofen.
    link: https://medlineplus.gov/hemophilia.html
    about: An inherited lack of a clotting factor.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  von_willebrand_disease:
    name: Von Willebrand disease
    icd10: D68.00
    prevalence: rare
    ages: 5-45
    course: months
    usually: bruising, bleeds_easily, nosebleed
    often: heavy_periods, family_similar, recurrent
    sometimes: fatigue
    urgency: this_week
    advice: It needs clotting tests. Avoid aspirin and ibuprofen.
    link: https://medlineplus.gov/bleedingdisorders.html
    about: A common inherited tendency to bleed, usually mild.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  polycythemia_vera:
    name: Polycythemia vera
    synonyms: polycythemia
    icd10: D45
    prevalence: rare
    ages: 48-90
    course: months
    usually: headache, bath_itch
    often: dizziness, ruddy, fatigue
    sometimes: vision_change, big_spleen, burning_pain, tinnitus, night_sweats, flushing
    risks: clot_history, hypertension
    urgency: this_week
    advice: It needs a blood count.
    link: https://medlineplus.gov/bonemarrowdiseases.html
    about: Bone marrow that makes too many red cells, thickening the blood.
    catching: false

  hemochromatosis:
    name: Hemochromatosis
    synonyms: hereditary hemochromatosis
    icd10: E83.110
    prevalence: rare
    ages: 38-70
    sex: mostly male
    course: months
    always: fatigue
    usually: joint_pain
    often: dark_skin, diabetes, low_libido, erection_trouble
    sometimes: ruq_pain, abdominal_mass, hand_pain, weight_loss
    risks: family_similar, liver_history
    urgency: this_week
    advice: It needs iron tests.
    link: https://medlineplus.gov/hemochromatosis.html
    about: An inherited build-up of iron in the organs.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  type_2_diabetes:
    name: Type 2 diabetes
    synonyms: diabetes mellitus, diabetes, type 2 diabetes mellitus
    icd10: E11.9
    prevalence: common
    ages: 35-90
    course: weeks, months
    usually: thirst, polyuria, fatigue
    often: nocturia, vision_change, obesity, hunger
    sometimes: weight_loss, foot_numb, skin_ulcer, frequent_infections, dry_mouth, high_sugar, dark_skin,
      vulval_itch
    risks: family_similar, hypertension, cholesterol
    urgency: this_week
    raised_by:
      today: weight_loss, vomiting, high_sugar
    advice: A blood test confirms it. Avoid sugary drinks meanwhile.
    link: https://medlineplus.gov/diabetestype2.html
    about: High blood sugar because the body responds poorly to insulin.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  type_1_diabetes:
    name: Type 1 diabetes
    synonyms: type 1 diabetes mellitus, diabetes mellitus
    icd10: E10.9
    prevalence: uncommon
    ages: 2-32
    course: days, weeks
    always: thirst, polyuria
    usually: weight_loss, fatigue
    often: hunger, nocturia
    sometimes: bedwetting, vision_change, high_sugar, irritable
    risks: autoimmune, family_similar
    urgency: today
    raised_by:
      emergency: vomiting, drowsy, abdominal_pain, fruity_breath
    advice: It needs a sugar test today, because it can worsen within hours.
    link: https://medlineplus.gov/diabetestype1.html
    about: High blood sugar because the body no longer makes insulin.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  diabetic_ketoacidosis:
    name: Diabetic ketoacidosis
    synonyms: DKA
    icd10: E10.10
    prevalence: uncommon
    ages: 3-60
    course: hours, days
    usually: vomiting, thirst, polyuria, abdominal_pain, nausea
    often: fruity_breath, diabetes, high_sugar, drowsy, breathless, dehydration, fatigue, weight_loss
    sometimes: confusion, insulin, recent_cold
    urgency: emergency
    advice: It needs insulin and fluids in hospital.
    link: https://medlineplus.gov/hyperglycemia.html
    about: A dangerous build-up of acids in the blood for lack of insulin.
    catching: false

  hyperosmolar_hyperglycemic_state:
    name: Hyperosmolar hyperglycemic state
    synonyms: hyperosmolar nonketotic coma
    icd10: E11.00
    prevalence: rare
    ages: 58-120
    course: days, weeks
    always: diabetes
    usually: confusion, thirst, polyuria, high_sugar, dehydration
    often: drowsy, fatigue
    sometimes: vision_change, seizure
    urgency: emergency
    advice: It needs fluids in hospital.
    link: https://medlineplus.gov/hyperglycemia.html
    about: Extremely high blood sugar with severe dehydration.
    catching: false

  hypoglycemia:
    name: Hypoglycemia
    synonyms: low blood sugar
    icd10: E16.2
    prevalence: uncommon
    ages: 5-120
    course: hours
    usually: sweating, tremor, low_sugar, diabetes
    often: insulin, dizziness, hunger, palpitations, confusion, missed_meal
    sometimes: anxiety, vision_change, irritable, fainting, drowsy, seizure, headache, pallor, fatigue,
      sudden, speech_trouble
    urgency: today
    raised_by:
      emergency: confusion, drowsy, seizure, fainting
    advice: If fully awake, take a sugary drink now, then a snack.
    link: https://medlineplus.gov/hypoglycemia.html
    about: Blood sugar that has fallen too low.
    lasts: It should ease within 15 minutes of taking sugar.
    catching: false

  hypothyroidism:
    name: Hypothyroidism (underactive thyroid)
    synonyms: Hashimoto's thyroiditis
    icd10: E03.9
    prevalence: occasional
    ages: 22-90
    sex: mostly female
    course: months
    always: fatigue
    usually: weight_gain, cold_intolerance
    often: constipation, dry_skin, hair_loss, low_mood
    sometimes: milky_discharge, heavy_periods, irregular_periods, goitre, hoarse, body_aches, poor_focus,
      body_swelling, slow_pulse, memory_loss, daytime_sleepy, muscle_cramps, joint_pain, cheek_swelling
    risks: autoimmune, family_similar, postpartum, neck_surgery
    urgency: this_week
    advice: A blood test confirms it.
    link: https://medlineplus.gov/hypothyroidism.html
    about: An underactive thyroid gland, which slows the body down.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  hyperthyroidism:
    name: Hyperthyroidism (overactive thyroid)
    synonyms: Graves' disease, thyrotoxicosis
    icd10: E05.90
    prevalence: occasional
    ages: 18-70
    sex: mostly female
    course: weeks, months
    usually: weight_loss, palpitations, heat_intolerance
    often: tremor, sweating, anxiety, hunger, insomnia, goitre, irritable, fatigue
    sometimes: bulging_eyes, diarrhea, irregular_periods, hair_loss, muscle_weakness, breathless,
      irregular_pulse
    risks: autoimmune, family_similar
    urgency: this_week
    raised_by:
      emergency: high_fever, confusion
      today: irregular_pulse
    advice: A blood test confirms it. Avoid caffeine meanwhile.
    link: https://medlineplus.gov/hyperthyroidism.html
    about: An overactive thyroid gland, which speeds the body up.
    catching: false

  subacute_thyroiditis:
    name: Subacute thyroiditis
    synonyms: de Quervain's thyroiditis, thyroiditis
    icd10: E06.1
    prevalence: rare
    ages: 25-58
    sex: mostly female
    course: days, weeks
    always: neck_pain
    usually: thyroid_pain, recent_cold
    often: fever, palpitations, goitre, fatigue
    sometimes: painful_swallowing, heat_intolerance, tremor, weight_loss, jaw_pain, ear_pain, sweating
    urgency: today
    advice: It needs thyroid blood tests.
    link: https://medlineplus.gov/thyroiddiseases.html
    about: A painful inflammation of the thyroid, often after a virus.
    lasts: It settles over weeks to months.
    catching: false

  thyroid_nodule_or_goiter:
    name: Thyroid nodule or goiter
    synonyms: goiter, thyroid nodule, multinodular goiter
    icd10: E04.9
    prevalence: uncommon
    ages: 22-85
    sex: mostly female
    course: months
    always: neck_lump
    usually: goitre
    often: gradual
    sometimes: hard_to_swallow, throat_lump, hoarse
    urgency: this_week
    advice: It needs a blood test and an ultrasound.
    link: https://medlineplus.gov/thyroiddiseases.html
    about: A lump in the thyroid gland or a swelling of all of it, usually harmless.
    catching: false

  thyroid_cancer:
    name: Thyroid cancer
    synonyms: papillary thyroid carcinoma
    icd10: C73
    prevalence: rare
    ages: 22-75
    sex: mostly female
    course: months
    always: neck_lump
    usually: goitre
    often: hard_lump, hoarse, swollen_glands, gradual
    sometimes: hard_to_swallow, weight_loss
    risks: family_similar, cancer_history
    urgency: this_week
    advice: It needs a prompt ultrasound.
    link: https://medlineplus.gov/thyroidcancer.html
    about: A cancer of the thyroid gland, most kinds of which are very treatable.
    catching: false

  adrenal_insufficiency:
    name: Adrenal insufficiency (Addison's disease)
    icd10: E27.1
    prevalence: rare
    ages: 12-65
    course: weeks, months
    always: fatigue
    usually: weight_loss, dark_skin, appetite_loss
    often: dizziness, nausea, abdominal_pain, salt_craving, on_standing, low_pressure
    sometimes: vomiting, body_aches, missed_period, low_mood, diarrhea, muscle_weakness
    risks: autoimmune, steroids
    urgency: today
    raised_by:
      emergency: vomiting, fainting, confusion
    advice: It needs blood tests soon. Never stop steroid tablets suddenly.
    link: https://medlineplus.gov/addisondisease.html
    about: Adrenal glands that make too little cortisol.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  cushings_syndrome:
    name: Cushing's syndrome
    icd10: E24.9
    prevalence: rare
    ages: 22-62
    sex: mostly female
    course: months
    always: weight_gain
    usually: moon_face
    often: bruising, proximal_weakness, hypertension, fatigue, steroids
    sometimes: excess_hair, pimples, irregular_periods, low_mood, high_sugar, obesity, diabetes, irritable
    urgency: this_week
    advice: It needs hormone tests. Never stop steroid tablets suddenly.
    link: https://medlineplus.gov/cushingssyndrome.html
    about: The effects of too much cortisol, often from steroid medicines.
    catching: false

  pheochromocytoma:
    name: Pheochromocytoma
    icd10: D35.00
    prevalence: rare
    ages: 22-62
    course: weeks, months
    usually: headache, sweating, palpitations, recurrent, hypertension
    often: very_high_pressure, anxiety, tremor, pallor
    sometimes: weight_loss, flushing, chest_pain, panic
    urgency: today
    advice: It needs blood pressure and hormone tests.
    link: https://medlineplus.gov/pheochromocytoma.html
    about: An adrenal growth that releases surges of adrenaline.
    catching: false

  primary_aldosteronism:
    name: Primary aldosteronism
    synonyms: Conn's syndrome, hyperaldosteronism
    icd10: E26.09
    prevalence: rare
    ages: 30-65
    course: months
    always: hypertension
    usually: very_high_pressure
    often: muscle_weakness, muscle_cramps, fatigue, headache
    sometimes: polyuria, thirst, nocturia, numbness
    urgency: this_week
    advice: It needs blood tests.
    link: https://medlineplus.gov/adrenalglanddisorders.html
    about: Too much of an adrenal hormone that raises blood pressure.
    catching: false

  hyperparathyroidism:
    name: Hyperparathyroidism
    synonyms: hypercalcemia
    icd10: E21.3
    prevalence: rare
    ages: 45-85
    sex: mostly female
    course: months
    usually: fatigue
    often: constipation, bone_pain, thirst, polyuria, stone_history, low_mood, abdominal_pain
    sometimes: nausea, confusion, muscle_weakness, poor_focus, body_aches, flank_pain
    risks: cancer_history, osteoporosis_history
    urgency: this_week
    raised_by:
      today: confusion, vomiting
    advice: It needs a calcium test. Drink plenty.
    link: https://medlineplus.gov/parathyroiddisorders.html
    about: Overactive glands in the neck that raise blood calcium.
    catching: false

  low_calcium:
    name: Low calcium
    synonyms: hypocalcemia, hypoparathyroidism
    icd10: E83.51
    prevalence: rare
    ages: 15-85
    course: days, weeks
    usually: muscle_cramps, mouth_tingle, hand_numb
    often: neck_surgery, twitching
    sometimes: seizure, fatigue, anxiety, foot_numb
    urgency: today
    advice: It needs a calcium test today.
    link: https://medlineplus.gov/parathyroiddisorders.html
    about: Too little calcium in the blood, which makes nerves and muscles twitchy.
    catching: false

  pituitary_adenoma:
    name: Pituitary adenoma (prolactinoma)
    synonyms: hyperprolactinemia
    icd10: D35.2
    prevalence: rare
    ages: 18-52
    sex: mostly female
    course: months
    usually: milky_discharge
    often: missed_period, irregular_periods, headache, infertility, low_libido
    sometimes: side_vision, erection_trouble, male_breast
    urgency: this_week
    raised_by:
      today: vision_change
    advice: It needs hormone tests.
    link: https://medlineplus.gov/pituitarytumors.html
    about: A non-cancerous growth of the hormone gland under the brain.
    catching: false

  acromegaly:
    name: Acromegaly
    icd10: E22.0
    prevalence: rare
    ages: 28-62
    course: months
    always: big_hands
    often: headache, sweating, joint_pain, gradual
    sometimes: snoring, side_vision, hand_numb, fatigue
    risks: diabetes, hypertension
    urgency: this_week
    advice: It needs hormone tests. Old photographs help.
    link: https://medlineplus.gov/pituitarytumors.html
    about: Too much growth hormone in an adult.
    catching: false

  diabetes_insipidus:
    name: Diabetes insipidus
    synonyms: vasopressin deficiency
    icd10: E23.2
    prevalence: rare
    ages: 3-65
    course: weeks, months
    always: polyuria, thirst
    usually: nocturia
    sometimes: dehydration, fatigue, head_injury, bedwetting
    urgency: today
    advice: Keep drinking to thirst. It needs blood and urine tests.
    link: https://medlineplus.gov/diabetesinsipidus.html
    about: Kidneys that can't hold water back, which has nothing to do with blood sugar.
    catching: false

  low_testosterone:
    name: Low testosterone
    synonyms: hypogonadism, male hypogonadism
    icd10: E29.1
    prevalence: uncommon
    ages: 35-85
    sex: male
    course: months
    always: low_libido
    usually: fatigue, erection_trouble
    often: low_mood
    sometimes: male_breast, infertility, weight_gain
    risks: obesity
    urgency: this_week
    advice: It needs a morning blood test.
    link: https://medlineplus.gov/hormones.html
    about: Too little of the main male hormone.
    catching: false

  gynecomastia:
    name: Gynecomastia
    icd10: N62
    prevalence: uncommon
    ages: 11-80
    sex: male
    course: weeks, months
    usually: male_breast
    often: breast_pain, breast_lump
    risks: obesity, new_medicine, liver_history
    urgency: this_week
    advice: It is common in puberty, but should be examined.
    link: https://medlineplus.gov/breastdiseases.html
    about: Growth of breast tissue in a boy or man.
    lasts: In puberty it usually goes within two years.
    catching: false

  chronic_fatigue_syndrome:
    name: Chronic fatigue syndrome
    synonyms: ME/CFS, long COVID
    icd10: G93.32
    prevalence: uncommon
    ages: 16-60
    sex: mostly female
    course: months
    always: fatigue
    usually: poor_focus, daytime_sleepy
    often: worse_exertion, body_aches, headache, insomnia, recent_cold
    sometimes: sore_throat, dizziness, joint_pain, swollen_glands, memory_loss
    urgency: this_week
    advice: Pace activity, and have blood tests for other causes.
    link: https://medlineplus.gov/chronicfatiguesyndrome.html
    about: Long-lasting exhaustion that effort makes worse and rest doesn't cure.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  hypopituitarism:
    name: Hypopituitarism
    synonyms: Sheehan syndrome
    icd10: E23.0
    prevalence: rare
    ages: 20-70
    sex: mostly female
    course: months
    always: fatigue
    usually: missed_period
    often: birth_bleed, cold_intolerance, low_libido
    sometimes: weight_gain, weight_loss, hair_loss, dizziness, low_mood, low_pressure, flushing, dry_skin,
      erection_trouble
    risks: postpartum, head_injury
    urgency: today
    advice: It needs hormone tests soon.
    link: https://medlineplus.gov/pituitarydisorders.html
    about: A pituitary gland that makes too little of its hormones.
    catching: false

  hodgkin_lymphoma:
    name: Hodgkin lymphoma
    icd10: C81.90
    prevalence: uncommon
    ages: 14-40
    course: weeks, months
    usually: swollen_glands
    often: neck_lump, night_sweats, weight_loss, fever, fatigue, itch, gradual
    sometimes: armpit_lump, cough, sweating, mobile_lump, long_fever, breathless, groin_lump, chills,
      appetite_loss
    urgency: this_week
    raised_by:
      today: breathless
    advice: A gland that stays swollen for weeks needs prompt tests.
    link: https://medlineplus.gov/hodgkindisease.html
    about: A cancer of the lymph glands that is often curable.
    catching: false

  chronic_myeloid_leukemia:
    name: Chronic myeloid leukemia
    synonyms: leukemia
    icd10: C92.10
    prevalence: rare
    ages: 35-85
    course: weeks, months
    always: fatigue
    usually: weight_loss
    often: big_spleen, indigestion, night_sweats, luq_pain, bloating
    sometimes: fever, bruising, pallor, nosebleed, bone_pain, breathless
    urgency: today
    advice: It needs a blood count soon.
    link: https://medlineplus.gov/chronicmyeloidleukemia.html
    about: A slow-growing cancer of the bone marrow.
    catching: false

  g6pd_deficiency:
    name: G6PD deficiency
    synonyms: favism
    icd10: D55.0
    prevalence: rare
    ages: 0-45
    sex: mostly male
    course: hours, days
    always: jaundice
    usually: dark_urine, pallor, fatigue
    often: fava, new_medicine, antibiotics
    sometimes: blood_in_urine, back_pain, abdominal_pain, breathless, fever, big_spleen, palpitations
    risks: family_similar
    urgency: today
    raised_by:
      emergency: breathless, fainting
    advice: It needs a blood count today. Ask before taking any more medicine.
    link: https://medlineplus.gov/g6pddeficiency.html
    about: An inherited weakness of red cells, which break down after some foods and medicines.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  sickle_cell_disease:
    name: Sickle cell disease
    synonyms: sickle cell anemia
    icd10: D57.1
    prevalence: rare
    ages: 0.4-30
    course: days, weeks, months
    usually: pallor, pain
    often: fatigue, jaundice, hand_pain, bone_pain, recurrent, sickle, family_similar
    sometimes: joint_swelling, fever, poor_growth, frequent_infections, big_spleen, leg_swelling, crying,
      chest_pain, foot_pain, breathless, dizziness, headache
    urgency: today
    raised_by:
      emergency: fever, chest_pain, severe, breathless
    advice: It needs blood tests. Keep warm and drink plenty.
    link: https://medlineplus.gov/sicklecellanemia.html
    about: An inherited condition in which red cells stiffen and block blood vessels.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  myelodysplastic_syndrome:
    name: Myelodysplastic syndrome
    synonyms: myelofibrosis
    icd10: D46.9
    prevalence: rare
    ages: 62-120
    course: months
    always: fatigue
    usually: pallor
    often: bruising, breathless, frequent_infections
    sometimes: weight_loss, big_spleen, purpura, night_sweats, bleeds_easily, fever
    risks: cancer_history
    urgency: this_week
    raised_by:
      today: fever
    advice: It needs a blood count.
    link: https://medlineplus.gov/myelodysplasticsyndromes.html
    about: Bone marrow that makes faulty blood cells.
    catching: false

  adrenal_crisis:
    name: Adrenal crisis
    icd10: E27.2
    prevalence: very rare
    ages: 10-90
    course: hours, days
    usually: vomiting, low_pressure, fatigue
    often: steroids, abdominal_pain, dizziness, confusion
    sometimes: fever, dark_skin, fainting, dehydration
    urgency: emergency
    advice: Give the emergency steroid injection if there is one.
    link: https://medlineplus.gov/addisondisease.html
    about: A sudden, dangerous lack of cortisol.
    catching: false

  low_sodium:
    name: Low sodium
    synonyms: hyponatremia, SIADH
    icd10: E87.1
    prevalence: rare
    ages: 58-120
    course: days, weeks
    usually: confusion, nausea, fatigue
    often: headache, muscle_cramps, unsteady
    sometimes: vomiting, drowsy, seizure
    risks: pressure_pills, antidepressants, cancer_history
    urgency: today
    raised_by:
      emergency: confusion
    advice: It needs a blood test today. Bring all medicines.
    link: https://medlineplus.gov/sodium.html
    about: Too little salt in the blood for its water.
    catching: false

  insulinoma:
    name: Insulinoma
    icd10: D13.7
    prevalence: very rare
    ages: 25-70
    course: months
    usually: low_sugar, recurrent, sweating
    often: tremor, confusion, palpitations, hunger, weight_gain, dizziness
    sometimes: vision_change, fainting
    urgency: today
    advice: Carry something sugary, and don't drive until it is assessed.
    link: https://medlineplus.gov/hypoglycemia.html
    about: A growth in the pancreas that makes too much insulin.
    catching: false

  thyroid_storm:
    name: Thyroid storm
    synonyms: thyrotoxic crisis
    icd10: E05.91
    prevalence: very rare
    ages: 18-75
    sex: mostly female
    course: hours, days
    always: fever, palpitations
    usually: irritable, sweating, autoimmune
    often: confusion, vomiting, diarrhea, tremor, high_fever
    sometimes: goitre, weight_loss, breathless
    urgency: emergency
    advice: It needs treatment in hospital at once.
    link: https://medlineplus.gov/hyperthyroidism.html
    about: A sudden, dangerous surge of thyroid hormone.
    catching: false

  anemia_of_chronic_disease:
    name: Anemia of chronic disease
    icd10: D63.8
    prevalence: uncommon
    ages: 45-120
    course: months
    always: fatigue
    usually: pallor
    often: breathless, worse_exertion, anemia_history
    sometimes: dizziness
    risks: kidney_history, autoimmune, cancer_history
    urgency: this_week
    advice: It needs blood tests.
    link: https://medlineplus.gov/anemia.html
    about: Anemia caused by another long-term illness.
    catching: false

  essential_thrombocythemia:
    name: Essential thrombocythemia
    icd10: D47.3
    prevalence: very rare
    ages: 45-90
    course: months
    usually: headache
    often: burning_pain, dizziness, vision_change, clot_history
    sometimes: bruising, hand_numb, big_spleen
    urgency: this_week
    advice: It needs a blood count.
    link: https://medlineplus.gov/plateletdisorders.html
    about: Bone marrow that makes too many platelets.
    catching: false

  disseminated_intravascular_coagulation:
    name: Disseminated intravascular coagulation
    icd10: D65
    prevalence: very rare
    ages: 15-95
    course: hours, days
    usually: bleeds_easily, purpura, bruising
    often: fever, low_pressure, confusion
    sometimes: blood_in_urine
    risks: cancer_history, surgery, postpartum
    urgency: emergency
    advice: It needs treatment in hospital at once.
    link: https://medlineplus.gov/bleedingdisorders.html
    about: Clotting and bleeding throughout the body during a severe illness.
    catching: false

  lead_poisoning:
    name: Lead poisoning
    icd10: T56.0X1A
    prevalence: very rare
    ages: 1-60
    course: weeks, months
    usually: abdominal_pain, fatigue
    often: constipation, irritable, pica, headache, pallor
    sometimes: poor_focus, drop_wrist, vomiting
    urgency: today
    advice: It needs a blood test.
    link: https://medlineplus.gov/leadpoisoning.html
    about: Harm from lead, as in old paint or pipes.
    catching: false

  low_potassium:
    name: Low potassium
    synonyms: hypokalemia
    icd10: E87.6
    prevalence: rare
    ages: 25-95
    course: days, weeks
    always: muscle_weakness
    usually: fatigue, muscle_cramps
    often: palpitations, constipation
    sometimes: vomiting, diarrhea
    risks: pressure_pills
    urgency: today
    raised_by:
      emergency: palpitations
    advice: It needs a blood test today.
    link: https://medlineplus.gov/potassium.html
    about: Too little potassium in the blood, which weakens muscles and upsets the heart.
    catching: false

findings:
  bruising:
    name: easy bruising
    ask: Any bruising without a clear cause?
    phrases: bruise, ecchymosis, ecchymoses, black and blue, bruisability
    hints: hematoma
    ages: 0-120
    background: 0.005
  bleeding:
    name: bleeding
    phrases: bleed, bled
    background: 0.01
  bleeds_easily:
    name: bleeding easily
    ask: Do the gums or small cuts bleed for a long time?
    phrases: gums + BLOOD, gingival bleeding, bleed easily, easy/prolonged/excessive bleeding, bleeding +
      dental/extraction/circumcision
    ages: 0-120
  joint_bleed:
    name: bleeding into a joint
    phrases: hemarthrosis, bleeding into + JOINT/KNEE/MUSCLE
    implies: joint_swelling
  pica:
    name: craving ice
    ask: Any craving to chew ice or other things that aren't food?
    phrases: pica, craving/chewing/eating/crave + ice/clay/dirt/chalk, pagophagia
  anemia_history:
    name: known anemia
    phrases: anemia, anemic, low hemoglobin/iron
    kind: history
    background: 0.01
  bath_itch:
    name: itching after a warm bath
    ask: Is the itch worst after a warm bath or shower?
    phrases: ITCH + shower/bath/bathing, aquagenic
    implies: itch
    ages: 30-120
  ruddy:
    name: a ruddy face
    phrases: ruddy, plethora, plethoric
  fava:
    name: a trigger such as broad beans
    phrases: fava, broad beans, g6pd, favism, primaquine
    hints: sulfa, mothballs
    kind: history
  high_sugar:
    name: high blood sugar
    ask: Has a blood sugar reading been high?
    phrases: sugar/glucose + high/elevated/raised/uncontrolled, hyperglycemia,
      uncontrolled/poorly controlled diabetes, diabetes not controlled
    hints: missed/skipped/ran-out/stopped + insulin
    needs: diabetes, thirst
    background: 0.008
    measured: {glucose: 11.1-99}
  very_high_sugar:
    name: very high blood sugar
    phrases: sugar/glucose + very-high/extremely-high/sky-high, meter/glucometer + hi
    measured: {glucose: 20-99}
    implies: high_sugar
  low_sugar:
    name: low blood sugar
    ask: Has a blood sugar reading been low?
    phrases: sugar/glucose + low/dropped, hypoglycemia, hypo
    hints: BETTER + sugar/juice
    needs: diabetes, tremor, sweating
    measured: {glucose: 0.5-3.9}
  missed_meal:
    name: a missed meal
    ask: Has a meal been missed?
    phrases: skipped/missed + meal/lunch/breakfast/dinner, been/am/was fasting, not eaten + all-day/since
    needs: diabetes, tremor, sweating
    kind: detail
    background: 0.01
  very_low_sugar:
    name: very low blood sugar
    phrases: severe hypoglycemia/hypo
    measured: {glucose: 0.5-3}
    implies: low_sugar
  fruity_breath:
    name: deep breathing or fruity breath
    ask: Is the breathing deep and fast, or does the breath smell fruity?
    phrases: fruity, kussmaul, deep + rapid/fast + breathing, pear drops
    hints: ketones, acetone
    needs: thirst, diabetes, polyuria
  salt_craving:
    name: craving salt
    ask: Any craving for salt?
    phrases: salt/salty + craving/crave
  moon_face:
    name: a rounder face and purple stretch marks
    ask: Has the face become rounder, or are there purple stretch marks?
    phrases: moon/round/rounded/rounder + FACE/facies, buffalo hump, central/truncal obesity, hump + neck/back
    hints: stretch marks, thin skin, striae
    ages: 10-120
  big_hands:
    name: growing hands or feet
    ask: Have the hands, feet or jaw grown?
    phrases: shoe/ring/glove/hat + size, hands/feet/jaw + larger/bigger/enlargement/enlarging/grown/growing,
      rings + not + fit, coarse/coarsening + features, prognathism
    ages: 18-120
  thyroid_pain:
    name: pain at the front of the neck
    ask: Is the front of the neck tender?
    phrases: thyroid + PAIN, front/anterior neck + PAIN
    implies: neck_pain
    ages: 12-120
  neck_surgery:
    name: past neck surgery
    phrases: thyroidectomy, thyroid/neck/parathyroid surgery, radioiodine
    kind: history
  iron_failed:
    name: anemia that iron hasn't helped
    phrases: anemia + despite/corrected/refractory/unresponsive, not + respond/improve/corrected + iron,
      chronic/long/lifelong + anemia
    hints: transfusions, mediterranean
    implies: anemia_history
    kind: history
