# Women's health, breasts and pregnancy. Model-written, and not reviewed by clinicians.

conditions:
  early_pregnancy:
    name: Early pregnancy
    icd10: Z32.01
    prevalence: occasional
    ages: 15-46
    sex: female
    course: days, weeks
    always: missed_period
    usually: nausea
    often: breast_pain, fatigue, frequency, pregnant, new_partner
    sometimes: vomiting, bloating, worse_morning
    urgency: this_week
    raised_by:
      emergency: pelvic_pain
      today: vaginal_bleeding
    advice: Take a pregnancy test, and avoid alcohol until you know.
    link: https://medlineplus.gov/pregnancy.html
    about: The first weeks of a pregnancy.
    catching: false

  morning_sickness:
    name: Morning sickness
    synonyms: nausea of pregnancy
    icd10: O21.9
    prevalence: occasional
    ages: 15-46
    sex: female
    course: days, weeks
    requires: pregnant
    always: nausea
    usually: early_pregnancy
    often: vomiting, worse_morning, fatigue
    urgency: self_care
    raised_by:
      today: cannot_keep_fluids, dehydration, weight_loss, abdominal_pain
    advice: Eat small, plain snacks often, and sip fluids.
    link: https://medlineplus.gov/healthproblemsinpregnancy.html
    about: The nausea of early pregnancy.
    lasts: It usually clears by 16 to 20 weeks.
    catching: false

  hyperemesis_gravidarum:
    name: Hyperemesis gravidarum
    icd10: O21.1
    prevalence: uncommon
    ages: 15-46
    sex: female
    course: days, weeks
    requires: pregnant
    always: vomiting
    usually: cannot_keep_fluids, nausea, early_pregnancy
    often: weight_loss, dehydration, dizziness, fatigue
    sometimes: dark_urine, low_urine, severe
    urgency: today
    advice: It needs medicine for the sickness, and often fluids by drip.
    link: https://medlineplus.gov/healthproblemsinpregnancy.html
    about: Severe vomiting in pregnancy.
    catching: false

  ectopic_pregnancy:
    name: Ectopic pregnancy
    icd10: O00.90
    prevalence: uncommon
    ages: 16-45
    sex: female
    course: hours, days
    always: abdominal_pain
    usually: pelvic_pain, vaginal_bleeding, missed_period
    often: early_pregnancy, dizziness, sharp_pain, sudden, severe
    sometimes: rlq_pain, llq_pain, fainting, pain_to_shoulder, nausea, one_sided, pallor, vomiting,
      shoulder_pain
    risks: new_partner
    urgency: emergency
    advice: It can bleed inside without warning. Don't drive yourself.
    link: https://medlineplus.gov/ectopicpregnancy.html
    about: A pregnancy growing outside the womb.
    catching: false

  miscarriage:
    name: Miscarriage
    synonyms: threatened miscarriage, spontaneous abortion, threatened abortion, incomplete abortion, missed
      abortion
    icd10: O03.9
    prevalence: occasional
    ages: 16-46
    sex: female
    course: hours, days
    always: vaginal_bleeding, pregnant
    usually: early_pregnancy, pelvic_pain
    often: colicky, passing_tissue, missed_period
    sometimes: back_pain, heavy_bleeding
    urgency: today
    raised_by:
      emergency: severe, dizziness, fever, abdominal_pain
    advice: Contact an early pregnancy service. Use pads, not tampons.
    link: https://medlineplus.gov/miscarriage.html
    about: The loss of a pregnancy in its first half.
    catching: false

  molar_pregnancy:
    name: Molar pregnancy
    synonyms: hydatidiform mole, gestational trophoblastic disease
    icd10: O01.9
    prevalence: rare
    ages: 15-48
    sex: female
    course: days, weeks
    always: pregnant, vaginal_bleeding
    usually: early_pregnancy, vomiting
    often: cannot_keep_fluids, passing_tissue
    sometimes: bloating, hypertension, palpitations
    urgency: today
    advice: It needs an ultrasound today.
    link: https://medlineplus.gov/tumorsandpregnancy.html
    about: An abnormal growth in place of a pregnancy.
    catching: false

  preeclampsia:
    name: Preeclampsia
    synonyms: eclampsia, HELLP syndrome, pre-eclampsia
    icd10: O14.90
    prevalence: uncommon
    ages: 15-48
    sex: female
    course: hours, days
    requires: pregnant
    usually: late_pregnancy, headache, hypertension
    often: vision_change, leg_swelling, body_swelling
    sometimes: ruq_pain, epigastric_pain, nausea, vomiting, frothy_urine, seizure, weight_gain, floaters,
      severe
    risks: obesity, diabetes
    urgency: emergency
    advice: Go to the maternity unit now.
    link: https://medlineplus.gov/highbloodpressureinpregnancy.html
    about: Dangerous high blood pressure in pregnancy or just after it.
    catching: false

  placental_abruption:
    name: Placental abruption
    synonyms: abruptio placentae
    icd10: O45.90
    prevalence: rare
    ages: 16-48
    sex: female
    course: hours
    requires: pregnant
    usually: late_pregnancy, vaginal_bleeding, abdominal_pain, sudden
    often: severe, contractions, rigid_belly, baby_moving_less
    sometimes: back_pain, injury, dizziness
    risks: hypertension, smoker, drugs
    urgency: emergency
    advice: Lie on your left side while help comes.
    link: https://medlineplus.gov/healthproblemsinpregnancy.html
    about: The placenta coming away from the womb.
    catching: false

  placenta_previa:
    name: Placenta previa
    icd10: O44.10
    prevalence: rare
    ages: 18-48
    sex: female
    course: hours, days
    requires: pregnant
    always: vaginal_bleeding
    usually: late_pregnancy
    often: sudden
    sometimes: recurrent, heavy_bleeding, bleeding_after_sex
    never: abdominal_pain
    risks: abdominal_surgery, smoker
    urgency: emergency
    advice: Go to the maternity unit now. Put nothing in the vagina.
    link: https://medlineplus.gov/healthproblemsinpregnancy.html
    about: A placenta that covers the womb's opening.
    catching: false

  labor_or_broken_waters:
    name: Labor or broken waters
    synonyms: preterm labor, premature rupture of membranes
    icd10: O60.00
    prevalence: uncommon
    ages: 15-48
    sex: female
    course: hours
    requires: pregnant
    usually: late_pregnancy, contractions
    often: waters_broke, back_pain, pelvic_pain
    sometimes: vaginal_bleeding, vaginal_discharge, colicky
    urgency: emergency
    advice: Call the maternity unit now.
    link: https://medlineplus.gov/pretermlabor.html
    about: The start of a birth.
    catching: false

  cholestasis_of_pregnancy:
    name: Cholestasis of pregnancy
    icd10: O26.649
    prevalence: rare
    ages: 16-48
    sex: female
    course: days, weeks
    requires: pregnant
    always: itch
    usually: late_pregnancy
    often: worse_night
    sometimes: dark_urine, jaundice, insomnia, pale_stool
    urgency: today
    advice: It needs a blood test today.
    link: https://medlineplus.gov/healthproblemsinpregnancy.html
    about: A liver condition of pregnancy that causes itching.
    lasts: It clears after the birth.
    catching: false

  gestational_diabetes:
    name: Gestational diabetes
    synonyms: gestational diabetes mellitus
    icd10: O24.419
    prevalence: uncommon
    ages: 20-48
    sex: female
    course: weeks
    requires: pregnant
    usually: late_pregnancy
    often: thirst, polyuria, fatigue, high_sugar
    sometimes: vision_change
    risks: obesity, family_similar
    urgency: today
    advice: Ask the maternity team for a sugar test.
    link: https://medlineplus.gov/diabetesandpregnancy.html
    about: High blood sugar in pregnancy.
    lasts: It usually goes after the birth.
    catching: false

  postpartum_hemorrhage:
    name: Postpartum hemorrhage
    icd10: O72.1
    prevalence: rare
    ages: 16-48
    sex: female
    course: hours, days
    requires: postpartum
    usually: vaginal_bleeding, heavy_bleeding
    often: dizziness, passing_tissue, pallor
    sometimes: palpitations, fainting
    urgency: emergency
    advice: Lie down while help comes.
    link: https://medlineplus.gov/postpartumcare.html
    about: Heavy bleeding after a birth.
    catching: false

  postpartum_infection:
    name: Postpartum infection
    synonyms: endometritis, postpartum endometritis
    icd10: O86.12
    prevalence: rare
    ages: 16-48
    sex: female
    course: days
    requires: postpartum
    always: fever
    usually: pelvic_pain
    often: vaginal_discharge, chills
    sometimes: vaginal_bleeding, green_discharge, fatigue
    risks: abdominal_surgery
    urgency: emergency
    advice: Fever after a birth can turn to sepsis quickly.
    link: https://medlineplus.gov/postpartumcare.html
    about: An infection of the womb after a birth.
    catching: false

  mastitis:
    name: Mastitis
    synonyms: breast abscess
    icd10: N61.0
    prevalence: occasional
    ages: 18-48
    sex: female
    course: hours, days
    always: breast_pain
    usually: breast_red, breastfeeding, fever
    often: postpartum, breast_lump, chills, body_aches
    sometimes: nipple_discharge, fatigue
    urgency: today
    advice: Keep feeding or expressing. It may need antibiotics.
    link: https://medlineplus.gov/breastdiseases.html
    about: An inflamed breast, usually while breastfeeding.
    lasts: It should improve within 2 days of care or treatment.
    catching: false

  fibroadenoma:
    name: Fibroadenoma
    icd10: D24.9
    prevalence: occasional
    ages: 15-36
    sex: female
    course: days, weeks, months
    always: breast_lump
    usually: mobile_lump
    never: pain
    risks: estrogen
    urgency: this_week
    advice: Every new breast lump should be examined, though most are harmless.
    link: https://medlineplus.gov/breastdiseases.html
    about: A harmless, smooth breast lump.
    catching: false

  fibrocystic_breast_changes:
    name: Fibrocystic breast changes
    synonyms: breast cyst, cyclical breast pain, fibrocystic breast disease
    icd10: N60.19
    prevalence: occasional
    ages: 25-52
    sex: female
    course: weeks, months
    usually: breast_pain, breast_lump
    often: premenstrual, recurrent, mobile_lump
    sometimes: painful_periods, nipple_discharge
    urgency: this_week
    advice: Wear a supportive bra, and have any lasting lump examined.
    link: https://medlineplus.gov/breastdiseases.html
    about: Harmless lumpiness that changes with the monthly cycle.
    catching: false

  breast_cancer:
    name: Breast cancer
    icd10: C50.919
    prevalence: uncommon
    ages: 40-120
    sex: female
    course: weeks, months
    always: breast_lump
    usually: hard_lump
    often: breast_skin, armpit_lump
    sometimes: nipple_discharge, weight_loss, breast_red, bone_pain, gradual, breast_pain
    risks: family_similar, estrogen, menopausal
    urgency: this_week
    advice: It needs a breast clinic within two weeks. Most lumps are not cancer.
    link: https://medlineplus.gov/breastcancer.html
    about: A cancer of the breast.
    catching: false

  intraductal_papilloma:
    name: Intraductal papilloma
    synonyms: duct ectasia
    icd10: D24.9
    prevalence: rare
    ages: 32-62
    sex: female
    course: weeks, months
    always: nipple_discharge
    sometimes: breast_lump, breast_pain
    urgency: this_week
    advice: Discharge from one nipple needs a breast clinic check.
    link: https://medlineplus.gov/breastdiseases.html
    about: A small, non-cancerous growth in a milk duct.
    catching: false

  primary_dysmenorrhea:
    name: Primary dysmenorrhea (period pain)
    synonyms: dysmenorrhea
    icd10: N94.4
    prevalence: common
    ages: 12-30
    sex: female
    course: hours, days, months
    always: painful_periods
    usually: pelvic_pain
    often: colicky, recurrent
    sometimes: back_pain, nausea, pain_to_back, headache, diarrhea, fatigue, vomiting, severe, sciatica
    urgency: self_care
    raised_by:
      today: fever
      this_week: severe, heavy_periods, painful_sex
    advice: Warmth and gentle exercise help. A pharmacist can suggest pain relief.
    link: https://medlineplus.gov/menstruation.html
    about: Ordinary period cramps.
    lasts: They last 1 to 3 days.
    catching: false

  endometriosis:
    name: Endometriosis
    icd10: N80.9
    prevalence: occasional
    ages: 20-45
    sex: female
    course: months
    usually: painful_periods, pelvic_pain
    often: painful_sex, infertility, severe, gradual
    sometimes: heavy_periods, anal_pain, back_pain, fatigue, dysuria, bloating, recurrent, vaginal_bleeding
    urgency: this_week
    advice: Keep a diary of pain and periods for the clinician.
    link: https://medlineplus.gov/endometriosis.html
    about: Tissue like the womb's lining growing elsewhere.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  uterine_fibroids:
    name: Uterine fibroids
    synonyms: leiomyoma, uterine leiomyoma, fibroids
    icd10: D25.9
    prevalence: occasional
    ages: 30-52
    sex: female
    course: months
    usually: heavy_periods
    often: pelvic_pain, frequency, bloating, fatigue, painful_periods
    sometimes: constipation, abdominal_mass, painful_sex, infertility, back_pain, vaginal_bleeding, pallor,
      irregular_periods
    urgency: this_week
    raised_by:
      today: dizziness, breathless
    advice: It needs an ultrasound and a blood count.
    link: https://medlineplus.gov/uterinefibroids.html
    about: Non-cancerous growths in the womb.
    lasts: They usually shrink after the menopause.
    catching: false

  adenomyosis:
    name: Adenomyosis
    icd10: N80.03
    prevalence: uncommon
    ages: 35-52
    sex: female
    course: months
    always: heavy_periods, painful_periods
    often: pelvic_pain
    sometimes: painful_sex, bloating, fatigue
    risks: abdominal_surgery
    urgency: this_week
    advice: It needs an ultrasound.
    link: https://medlineplus.gov/uterinediseases.html
    about: The womb's lining growing into its wall.
    catching: false

  abnormal_uterine_bleeding:
    name: Abnormal uterine bleeding
    synonyms: heavy periods, endometrial polyp, dysfunctional uterine bleeding, menorrhagia, endometrial
      hyperplasia
    icd10: N93.9
    prevalence: occasional
    ages: 12-54
    sex: female
    course: weeks, months
    usually: heavy_periods
    often: irregular_periods, vaginal_bleeding, fatigue
    sometimes: pallor, dizziness, bleeding_after_sex
    risks: obesity, estrogen
    urgency: this_week
    raised_by:
      today: dizziness, breathless
    advice: Keep a record of the bleeding, and ask for a blood count.
    link: https://medlineplus.gov/vaginalbleeding.html
    about: Periods that are too heavy, long or irregular.
    catching: false

  polycystic_ovary_syndrome:
    name: Polycystic ovary syndrome
    synonyms: PCOS, polycystic ovarian syndrome
    icd10: E28.2
    prevalence: occasional
    ages: 15-40
    sex: female
    course: months
    usually: irregular_periods, excess_hair
    often: pimples, obesity, weight_gain, infertility, missed_period
    sometimes: hair_loss, dark_skin, pelvic_pain
    urgency: this_week
    advice: It needs blood tests. Exercise and modest weight loss help.
    link: https://medlineplus.gov/polycysticovarysyndrome.html
    about: A hormone imbalance with irregular periods.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  ovarian_cyst:
    name: Ovarian cyst
    synonyms: ruptured ovarian cyst
    icd10: N83.209
    prevalence: occasional
    ages: 15-50
    sex: female
    course: hours, days, weeks
    always: pelvic_pain
    often: one_sided, sudden, sharp_pain
    sometimes: bloating, rlq_pain, llq_pain, painful_sex, nausea, irregular_periods, midcycle,
      vaginal_bleeding
    urgency: today
    raised_by:
      emergency: severe, fainting, vomiting
    advice: It needs a pregnancy test and an ultrasound.
    link: https://medlineplus.gov/ovariancysts.html
    about: A sac of fluid on an ovary.
    lasts: Most go within a few months.
    catching: false

  ovarian_torsion:
    name: Ovarian torsion
    icd10: N83.519
    prevalence: rare
    ages: 12-45
    sex: female
    course: hours
    always: abdominal_pain
    usually: pelvic_pain, sudden, severe, nausea, vomiting
    often: rlq_pain, llq_pain, one_sided, sharp_pain
    sometimes: colicky, flank_pain, abdominal_mass
    urgency: emergency
    advice: The ovary is at risk within hours. Don't eat or drink.
    link: https://medlineplus.gov/ovariandisorders.html
    about: A twisted ovary that has lost its blood supply.
    catching: false

  ovulation_pain:
    name: Ovulation pain
    synonyms: mittelschmerz
    icd10: N94.0
    prevalence: uncommon
    ages: 14-42
    sex: female
    course: hours
    always: midcycle, pelvic_pain
    often: one_sided, recurrent, mild
    sometimes: rlq_pain, llq_pain
    urgency: self_care
    raised_by:
      today: severe, fever, vomiting, missed_period
    advice: Warmth helps. It passes within a day or two.
    link: https://medlineplus.gov/pelvicpain.html
    about: A harmless pain as an egg is released.
    lasts: It lasts minutes to 2 days.
    catching: false

  ovarian_cancer:
    name: Ovarian cancer
    icd10: C56.9
    prevalence: rare
    ages: 48-90
    sex: female
    course: weeks, months
    always: bloating
    usually: pelvic_pain, indigestion
    often: weight_loss, appetite_loss, frequency, fatigue
    sometimes: abdominal_mass, ascites, constipation, bowel_change, back_pain, vaginal_bleeding, weight_gain,
      gas, nausea, vomiting
    risks: family_similar, menopausal
    urgency: this_week
    advice: Bloating on most days for three weeks needs a prompt blood test and scan.
    link: https://medlineplus.gov/ovariancancer.html
    about: A cancer of the ovary.
    catching: false

  endometrial_cancer:
    name: Endometrial cancer
    synonyms: uterine cancer
    icd10: C54.1
    prevalence: uncommon
    ages: 52-90
    sex: female
    course: days, weeks, months
    always: vaginal_bleeding
    usually: menopausal
    sometimes: pelvic_pain, weight_loss, vaginal_discharge, painful_sex
    risks: obesity, diabetes, estrogen, hypertension
    urgency: this_week
    advice: Any bleeding after the menopause needs a prompt check.
    link: https://medlineplus.gov/uterinecancer.html
    about: A cancer of the womb's lining.
    catching: false

  cervical_cancer:
    name: Cervical cancer
    icd10: C53.9
    prevalence: rare
    ages: 28-70
    sex: female
    course: weeks, months
    always: vaginal_bleeding
    usually: bleeding_after_sex
    often: vaginal_discharge, pelvic_pain
    sometimes: painful_sex, weight_loss, back_pain, fishy_discharge
    risks: smoker, new_partner, immunosuppressed
    urgency: this_week
    advice: Bleeding after sex needs a prompt examination.
    link: https://medlineplus.gov/cervicalcancer.html
    about: A cancer of the neck of the womb.
    catching: false

  pelvic_inflammatory_disease:
    name: Pelvic inflammatory disease
    synonyms: PID
    icd10: N73.9
    prevalence: occasional
    ages: 16-42
    sex: female
    course: days, weeks
    always: pelvic_pain
    usually: vaginal_discharge, new_partner
    often: fever, painful_sex, green_discharge
    sometimes: vaginal_bleeding, dysuria, nausea, bleeding_after_sex, chills, vomiting, infertility
    urgency: today
    raised_by:
      emergency: pregnant, high_fever
    advice: Early antibiotics protect fertility. Partners need treatment too.
    link: https://medlineplus.gov/pelvicinflammatorydisease.html
    about: An infection of the womb and its tubes.
    lasts: Antibiotics are taken for 2 weeks.
    catching: It passes through sex. Avoid sex until a clinician has advised, and tell partners so that they
      can be tested.

  chlamydia_or_gonorrhea:
    name: Chlamydia or gonorrhea
    synonyms: cervicitis, chlamydia, gonorrhea
    icd10: A56.09
    prevalence: occasional
    ages: 16-38
    sex: female
    course: days, weeks
    usually: vaginal_discharge, new_partner
    often: dysuria, bleeding_after_sex, green_discharge
    sometimes: painful_sex, pelvic_pain
    urgency: today
    advice: Get tested, and have no sex until you and your partners are treated.
    link: https://medlineplus.gov/chlamydiainfections.html
    about: Bacterial sexual infections that antibiotics cure.
    lasts: They clear within 1 to 2 weeks of treatment.
    catching: It passes through sex. Avoid sex until a clinician has advised, and tell partners so that they
      can be tested.

  vaginal_candidiasis:
    name: Vaginal candidiasis (yeast infection)
    synonyms: vulvovaginal candidiasis, thrush, candidal vaginitis, vaginal thrush
    icd10: B37.31
    prevalence: common
    ages: 15-60
    sex: female
    course: days
    always: vulval_itch
    usually: curd_discharge
    sometimes: dysuria, painful_sex
    risks: antibiotics, diabetes, pregnant
    urgency: self_care
    raised_by:
      today: fever, pelvic_pain
      this_week: pregnant, recurrent
    advice: A pharmacist can suggest an antifungal. Avoid scented washes.
    link: https://medlineplus.gov/yeastinfections.html
    about: A yeast infection of the vagina.
    lasts: It clears in 1 to 2 weeks with treatment.
    catching: It isn't a sexually transmitted infection, and seldom passes to a partner.

  bacterial_vaginosis:
    name: Bacterial vaginosis
    icd10: N76.0
    prevalence: common
    ages: 16-52
    sex: female
    course: days, weeks
    always: vaginal_discharge
    usually: fishy_discharge
    sometimes: vulval_itch
    risks: new_partner
    urgency: this_week
    raised_by:
      today: fever, pelvic_pain, pregnant
    advice: It needs an antibiotic. Don't douche.
    link: https://medlineplus.gov/vaginaldiseases.html
    about: An imbalance of the vagina's normal bacteria.
    lasts: It clears in about a week with treatment.
    catching: It isn't classed as a sexually transmitted infection, though sex can set it off.

  trichomoniasis:
    name: Trichomoniasis
    icd10: A59.01
    prevalence: uncommon
    ages: 16-52
    sex: female
    course: days, weeks
    always: vaginal_discharge
    usually: green_discharge, vulval_itch
    often: new_partner, dysuria, fishy_discharge, painful_sex
    sometimes: bleeding_after_sex
    urgency: this_week
    raised_by:
      today: fever, pelvic_pain, pregnant
    advice: You and your partners need an antibiotic.
    link: https://medlineplus.gov/trichomoniasis.html
    about: A sexual infection with a tiny parasite.
    lasts: It clears in about a week with treatment.
    catching: It passes through sex. Avoid sex until a clinician has advised, and tell partners so that they
      can be tested.

  vaginal_atrophy:
    name: Vaginal atrophy
    synonyms: atrophic vaginitis
    icd10: N95.2
    prevalence: occasional
    ages: 50-120
    sex: female
    course: months
    usually: vaginal_dryness, painful_sex, menopausal
    often: vulval_itch
    sometimes: dysuria, vaginal_bleeding, frequency, urgency
    urgency: this_week
    advice: Moisturisers help, and local estrogen helps more.
    link: https://medlineplus.gov/vaginaldiseases.html
    about: Thinning and dryness of the vagina after the menopause.
    catching: false

  bartholins_cyst:
    name: Bartholin's cyst
    synonyms: Bartholin's abscess, Bartholin gland cyst, Bartholin gland abscess
    icd10: N75.0
    prevalence: uncommon
    ages: 18-45
    sex: female
    course: days, weeks
    always: vulval_lump
    often: pain, painful_sex
    sometimes: fever, boil
    urgency: today
    advice: Warm baths may help it drain.
    link: https://medlineplus.gov/vulvardisorders.html
    about: A blocked gland at the vagina's opening.
    catching: false

  pelvic_organ_prolapse:
    name: Pelvic organ prolapse
    synonyms: uterine prolapse, cystocele, rectocele
    icd10: N81.9
    prevalence: uncommon
    ages: 48-120
    sex: female
    course: months
    always: vaginal_bulge
    often: incontinence
    sometimes: frequency, constipation, back_pain, stress_leak, painful_sex, weak_stream
    risks: obesity, menopausal
    urgency: this_week
    advice: Do pelvic floor exercises, and avoid heavy lifting.
    link: https://medlineplus.gov/pelvicsupportproblems.html
    about: The womb, bladder or bowel bulging into the vagina.
    catching: false

  menopause:
    name: Menopause
    synonyms: perimenopause
    icd10: N95.1
    prevalence: common
    ages: 44-58
    sex: female
    course: months
    usually: flushing
    often: night_sweats, irregular_periods, missed_period, insomnia, irritable, vaginal_dryness, sweating
    sometimes: low_libido, fatigue, low_mood, palpitations, poor_focus, weight_gain, menopausal, anxiety
    urgency: this_week
    advice: Ask about treatment if it affects daily life.
    link: https://medlineplus.gov/menopause.html
    about: The natural end of periods.
    lasts: Symptoms last several years.
    catching: false

  primary_ovarian_insufficiency:
    name: Primary ovarian insufficiency
    synonyms: premature ovarian failure, primary ovarian failure
    icd10: E28.39
    prevalence: rare
    ages: 20-41
    sex: female
    course: months
    usually: missed_period, flushing
    often: irregular_periods, infertility, night_sweats, vaginal_dryness
    sometimes: irritable, low_libido, poor_focus, painful_sex
    risks: autoimmune
    urgency: this_week
    advice: It needs hormone tests.
    link: https://medlineplus.gov/prematureovarianfailure.html
    about: Ovaries that stop working before 40.
    catching: false

  premenstrual_syndrome:
    name: Premenstrual syndrome
    synonyms: PMS, premenstrual dysphoric disorder
    icd10: N94.3
    prevalence: occasional
    ages: 15-48
    sex: female
    course: days, months
    always: premenstrual
    usually: irritable
    often: bloating, breast_pain, low_mood, recurrent, fatigue, anxiety
    sometimes: headache, hunger, insomnia, pimples, weight_gain, joint_pain
    urgency: self_care
    raised_by:
      this_week: severe, low_mood
    advice: Track it over two cycles. Sleep and exercise help.
    link: https://medlineplus.gov/premenstrualsyndrome.html
    about: Changes of mood and body before each period.
    lasts: It lifts once the period starts.
    catching: false

  toxic_shock_syndrome:
    name: Toxic shock syndrome
    icd10: A48.3
    prevalence: very rare
    ages: 12-50
    sex: mostly female
    course: hours, days
    always: fever
    usually: high_fever, widespread_rash, low_pressure
    often: vomiting, diarrhea, dizziness, body_aches, confusion
    sometimes: peeling, red_eye, wound, fainting
    urgency: emergency
    advice: Remove any tampon, and get help now.
    link: https://medlineplus.gov/staphylococcalinfections.html
    about: A sudden, dangerous illness from bacterial toxins.
    catching: false

  hypothalamic_amenorrhea:
    name: Hypothalamic amenorrhea
    synonyms: amenorrhea
    icd10: N91.2
    prevalence: uncommon
    ages: 14-40
    sex: female
    course: months
    always: missed_period
    often: stress, weight_loss
    sometimes: never_menstruated, overuse, food_restriction, fatigue, infertility
    urgency: this_week
    advice: Take a pregnancy test, then ask for hormone tests.
    link: https://medlineplus.gov/menstruation.html
    about: Periods stopped by low weight, hard exercise or stress.
    catching: false

  fat_necrosis_of_the_breast:
    name: Fat necrosis of the breast
    icd10: N64.1
    prevalence: rare
    ages: 30-80
    sex: female
    course: weeks, months
    always: breast_lump
    usually: injury
    often: hard_lump, breast_pain, bruising
    sometimes: breast_skin
    risks: surgery, obesity
    urgency: this_week
    advice: Every new breast lump should be examined.
    link: https://medlineplus.gov/breastdiseases.html
    about: A harmless lump after an injury to the breast.
    catching: false

  lichen_sclerosus:
    name: Lichen sclerosus
    icd10: L90.0
    prevalence: rare
    ages: 45-95
    sex: female
    course: months
    always: vulval_itch
    usually: pale_patches
    often: painful_sex
    sometimes: dysuria, worse_night
    risks: menopausal, autoimmune
    urgency: this_week
    advice: It needs a prescription ointment and regular checks.
    link: https://medlineplus.gov/vulvardisorders.html
    about: Itchy, white patches of genital skin.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  vulvar_cancer:
    name: Vulvar cancer
    icd10: C51.9
    prevalence: rare
    ages: 60-120
    sex: female
    course: months
    usually: vulval_itch, vulval_lump
    often: genital_sores, skin_ulcer
    sometimes: vaginal_bleeding, dysuria, swollen_glands
    risks: smoker
    urgency: this_week
    advice: A lasting lump or sore needs a prompt examination.
    link: https://medlineplus.gov/vulvarcancer.html
    about: A cancer of the vulva.
    catching: false

  ordinary_discomforts_of_pregnancy:
    name: Ordinary discomforts of pregnancy
    icd10: O26.899
    prevalence: common
    ages: 15-48
    sex: female
    course: days, weeks, months
    requires: pregnant
    often: leg_swelling, back_pain, fatigue, heartburn, mild, late_pregnancy
    sometimes: frequency, muscle_cramps, constipation, insomnia, varicose, hip_pain
    urgency: self_care
    raised_by:
      today: headache, one_leg_swollen, body_swelling, hypertension, breathless
      this_week: leg_swelling
    advice: Rest on your side with the feet up, and mention it at the next check.
    link: https://medlineplus.gov/pregnancy.html
    about: The harmless aches and changes of pregnancy.
    lasts: They go after the birth.
    catching: false

  infertility:
    name: Infertility
    synonyms: female infertility, male infertility
    icd10: N97.9
    prevalence: uncommon
    ages: 24-46
    course: months
    always: infertility
    sometimes: irregular_periods
    risks: obesity, smoker
    urgency: this_week
    advice: After a year of trying, both partners should have tests.
    link: https://medlineplus.gov/infertility.html
    about: Not conceiving after a year of trying.
    catching: false

  cervical_polyp_or_ectropion:
    name: Cervical polyp or ectropion
    synonyms: cervical polyp, cervical ectropion
    icd10: N84.1
    prevalence: uncommon
    ages: 20-60
    sex: female
    course: weeks, months
    always: vaginal_bleeding
    usually: bleeding_after_sex
    often: vaginal_discharge
    never: pain
    risks: estrogen
    urgency: this_week
    advice: It is harmless, but the cervix must be examined.
    link: https://medlineplus.gov/cervixdisorders.html
    about: Harmless changes on the neck of the womb that bleed easily.
    catching: false

  intrauterine_adhesions:
    name: Intrauterine adhesions
    synonyms: Asherman syndrome
    icd10: N85.6
    prevalence: rare
    ages: 22-45
    sex: female
    course: months
    always: missed_period
    usually: infertility
    often: pelvic_pain, recurrent, pelvic_surgery, birth_bleed
    urgency: this_week
    advice: It needs a look inside the womb.
    link: https://medlineplus.gov/uterinediseases.html
    about: Scar tissue inside the womb.
    catching: false

  pagets_disease_of_the_breast:
    name: Paget's disease of the breast
    icd10: C50.019
    prevalence: rare
    ages: 45-90
    sex: female
    course: weeks, months
    always: breast_skin
    often: itch, nipple_discharge
    sometimes: breast_lump, burning_pain
    urgency: this_week
    advice: A scaly nipple that doesn't heal needs a breast clinic check.
    link: https://medlineplus.gov/breastcancer.html
    about: A cancer that looks like eczema of the nipple.
    catching: false

  chorioamnionitis:
    name: Chorioamnionitis
    icd10: O41.1290
    prevalence: rare
    ages: 16-48
    sex: female
    course: hours, days
    requires: pregnant
    always: fever
    usually: late_pregnancy, abdominal_pain
    often: waters_broke, vaginal_discharge
    urgency: emergency
    advice: Go to the maternity unit now.
    link: https://medlineplus.gov/infectionsandpregnancy.html
    about: An infection of the waters around an unborn baby.
    catching: false

  turner_syndrome:
    name: Turner syndrome
    icd10: Q96.9
    prevalence: rare
    ages: 5-20
    sex: female
    course: months
    usually: poor_growth, never_menstruated, missed_period
    sometimes: valve_history
    urgency: this_week
    advice: It needs hormone and chromosome tests.
    link: https://medlineplus.gov/turnersyndrome.html
    about: A missing X chromosome in a girl.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

findings:
  pregnant:
    name: pregnancy
    ask: Is there a known pregnancy?
    phrases: pregnant, pregnancy, gestation, gestational, trimester, primigravida, expecting baby, weeks along
    denials: negative pregnancy test, pregnancy test negative
    kind: history
    sex: female
    ages: 13-52
    background: 0.02
  late_pregnancy:
    name: the second half of pregnancy
    ask: Is the pregnancy past 20 weeks?
    phrases: third trimester, 5/6/7/8/9 months pregnant, heavily pregnant, full term
    hints: due date
    measured: {pregnancy_weeks: 20-45}
    implies: pregnant
    kind: history
    sex: female
    ages: 13-52
    background: 0.008
  early_pregnancy:
    name: the first half of pregnancy
    phrases: first trimester, early pregnancy, 1/2/3/4 months pregnant, positive + pregnancy test, just found
      out + pregnant
    measured: {pregnancy_weeks: 0-19.9}
    implies: pregnant
    kind: history
    sex: female
    background: 0.01
  postpartum:
    name: a recent birth
    ask: Was a baby born in the last few months?
    phrases: postpartum, post partum, gave/giving birth, after/since + delivery/childbirth/birth, delivered +
      ago, new mom/mum/mother, postnatal, since baby, had a baby, had my baby, days/weeks after +
      birth/delivery/cesarean
    kind: history
    involves_others: true
    sex: female
    ages: 15-50
    background: 0.006
  breastfeeding:
    name: breastfeeding
    ask: Is there breastfeeding at present?
    phrases: breastfeeding, breast feeding, lactating, nursing baby, lactation
    kind: history
    sex: female
    ages: 15-50
    background: 0.006
  menopausal:
    name: being past the menopause
    ask: Did periods stop for good more than a year ago?
    phrases: postmenopausal, post menopausal, menopause, menopausal
    kind: history
    sex: female
    ages: 42-120
    background: 0.04
  missed_period:
    name: a missed period
    ask: Is a period late or missed?
    phrases: missed/late/skipped/absent/no/stopped/overdue + PERIOD, amenorrhea, not had PERIOD, last PERIOD +
      months ago, last PERIOD + 6/7/8/9/10 weeks, absence/cessation/lack + PERIOD, amenorrheic, PERIOD +
      delayed/delay/not-come, not get PERIOD
    sex: female
    ages: 12-55
    background: 0.006
  irregular_periods:
    name: irregular periods
    ask: Are periods irregular?
    phrases: irregular/infrequent/unpredictable/erratic/irregularity + PERIOD, oligomenorrhea,
      PERIOD + disturbance/all-over-place
    hints: scanty/light + PERIOD
    denials: regular PERIOD, PERIOD regular
    sex: female
    ages: 12-55
    background: 0.008
  heavy_periods:
    name: heavy periods
    ask: Are periods very heavy or long?
    phrases: heavy/prolonged/excessive/long/heavier + PERIOD, menorrhagia, clots + PERIOD, flooding, heavy
      bleeding/flow
    sex: female
    ages: 11-55
    background: 0.008
  flooding:
    name: soaking a pad every hour
    ask: Is a pad or tampon being soaked through every hour, for two hours or more?
    phrases: pad/tampon/towel + every-hour/an-hour/hourly/every-30-minutes/every-20-minutes/per-hour
    needs: heavy_periods, vaginal_bleeding
    sex: female
    ages: 10-120
  painful_periods:
    name: painful periods
    ask: Is the pain tied to periods?
    phrases: dysmenorrhea, PAIN/cramp + PERIOD, cyclic/cyclical PAIN
    hints: onset PERIOD, during PERIOD
    implies: pain
    sex: female
    ages: 11-55
    background: 0.006
  premenstrual:
    name: symptoms before each period
    ask: Does it come in the days before each period, and then lift?
    phrases: before + PERIOD, premenstrual, pms, luteal
    kind: detail
    sex: female
    ages: 12-52
  midcycle:
    name: pain midway between periods
    ask: Does it come midway between periods?
    phrases: midcycle, mid cycle, middle cycle, two/2 weeks after PERIOD
    hints: ovulation
    needs: pelvic_pain, rlq_pain, llq_pain
    kind: detail
    sex: female
    ages: 12-50
  vaginal_bleeding:
    name: unexpected vaginal bleeding
    ask: Any vaginal bleeding outside a normal period?
    phrases: VAGINA + BLOOD, spotting, BLOOD + between PERIOD, intermenstrual, metrorrhagia,
      pregnant/pregnancy + bleeding, postmenopausal/menopause + bleeding, uterine bleeding, BLOOD + running
      down + legs, BLOOD + underwear/knickers/pad
    sex: female
    ages: 11-120
  bleeding_after_sex:
    name: bleeding after sex
    ask: Is there bleeding after sex?
    phrases: postcoital, post coital, BLOOD/spotting + SEX
    implies: vaginal_bleeding
    sex: female
    ages: 16-120
  passing_tissue:
    name: passing clots or tissue
    ask: Have clots or tissue been passed?
    phrases: passing/passed/passage + clots/tissue, grape like
    implies: vaginal_bleeding
    sex: female
    ages: 13-52
  painful_sex:
    name: pain during sex
    ask: Is sex painful?
    phrases: dyspareunia, PAIN + SEX
    sex: female
    ages: 18-120
  vaginal_discharge:
    name: unusual vaginal discharge
    ask: Any unusual vaginal discharge?
    phrases: VAGINA + DISCHARGE, leukorrhea, cervical discharge, white/whitish/yellow/greenish/gray discharge
      + VAGINA, white discharge, brown/watery/smelly/unusual discharge
    sex: female
    ages: 12-120
    background: 0.004
  curd_discharge:
    name: thick white discharge
    ask: Is the discharge thick and white?
    phrases: cottage cheese, curd, curdy, cheesy, thick/clumpy + white + discharge
    implies: vaginal_discharge
    sex: female
    ages: 12-120
  fishy_discharge:
    name: fishy-smelling discharge
    ask: Does it smell fishy?
    phrases: fishy, gray/grayish/thin + discharge, VAGINA + odor/smell/malodorous
    implies: vaginal_discharge
    sex: female
    ages: 12-120
  green_discharge:
    name: frothy or yellow-green discharge
    ask: Is it frothy, yellow or green?
    phrases: frothy + discharge, VAGINA + discharge + green/yellow/greenish/yellowish/purulent/foul
    implies: vaginal_discharge
    sex: female
    ages: 12-120
  vulval_itch:
    name: vaginal itching or soreness
    ask: Any itching or soreness of the vagina or vulva?
    phrases: VAGINA + ITCH/burning/irritation/sore/RED
    sex: female
  vaginal_dryness:
    name: vaginal dryness
    ask: Any vaginal dryness?
    phrases: VAGINA + dry, dryness + SEX
    sex: female
    ages: 35-120
  vaginal_bulge:
    name: a bulge or dragging in the vagina
    ask: Is there a bulge or dragging feeling in the vagina?
    phrases: VAGINA + bulge/heaviness/pressure/dragging/protruding/falling/coming-out, something
      coming/falling down/out, pelvic heaviness, prolapse
    sex: female
    ages: 25-120
  vulval_lump:
    name: a lump at the vaginal opening
    ask: Is there a lump at the opening of the vagina?
    phrases: VAGINA + lump/SWELL/cyst/mass
    sex: female
    ages: 14-120
  contractions:
    name: regular tightenings
    ask: Are there regular, painful tightenings of the womb?
    phrases: contractions, tightenings, in labor
    needs: pregnant
    sex: female
    ages: 13-52
  waters_broke:
    name: fluid leaking from the vagina
    ask: Has there been a gush or trickle of fluid from the vagina?
    phrases: water/waters broke/broken, gush + fluid, leaking fluid + pregnant/VAGINA, ruptured membranes
    needs: pregnant
    sex: female
    ages: 13-52
  baby_moving_less:
    name: the baby moving less
    ask: Is the baby moving less than usual?
    phrases: baby + not/less/stopped + moving/kicking/move, LOSS/no/fewer + fetal-movement/kicks, not/no +
      kicks/kicking, not feel baby + move/kick
    implies: late_pregnancy
    involves_others: true
    sex: female
    ages: 13-52
    denied_as: the baby moving as usual
  breast_lump:
    name: a breast lump
    ask: Is there a lump in the breast?
    phrases: BREAST + LUMP/thickening
    ages: 12-120
  mobile_lump:
    name: a smooth lump that moves
    ask: Is the lump smooth, and does it slide under the fingers?
    phrases: mobile, movable, moveable, rubbery, LUMP + moves/smooth/soft/slides/squishy, doughy
    hints: well defined/circumscribed
    needs: breast_lump, skin_lump, neck_lump
    kind: detail
    background: 0.004
  hard_lump:
    name: a hard, fixed lump
    ask: Is the lump hard and fixed in place?
    phrases: LUMP + hard/fixed/irregular/immobile/fixation/irregularity/firm, not move + LUMP, stony
    needs: breast_lump, skin_lump, neck_lump, swollen_glands
    kind: detail
  breast_pain:
    name: breast pain
    ask: Any breast pain?
    phrases: BREAST + PAIN, mastalgia
    implies: pain
    ages: 11-120
  breast_red:
    name: a red, hot area on the breast
    ask: Is part of the breast red and hot?
    phrases: BREAST + RED/hot/warm
    needs: breast_pain, breast_lump
    ages: 12-120
  breast_skin:
    name: dimpled breast skin or a changed nipple
    ask: Is the skin dimpled, or has the nipple turned in or changed?
    phrases: dimpling, dimpled, puckering, peau orange, orange peel, nipple +
      inverted/retraction/retracted/inversion/pulled/change/scaly, breast skin changes
    needs: breast_lump, breast_pain, nipple_discharge
    ages: 18-120
  nipple_discharge:
    name: nipple discharge
    ask: Any discharge from a nipple?
    phrases: nipple/BREAST + DISCHARGE/BLOOD
    ages: 14-120
  milky_discharge:
    name: milk from the nipples
    ask: Is the discharge milky?
    phrases: galactorrhea, milky/milk + nipple/discharge/BREAST
    implies: nipple_discharge
    ages: 14-120
  male_breast:
    name: enlarged breast tissue
    ask: Has the breast tissue grown?
    phrases: gynecomastia, BREAST + enlargement/bigger/growing, man boobs
    sex: male
    ages: 10-120
  armpit_lump:
    name: a lump in the armpit
    ask: Is there a lump in the armpit?
    phrases: ARMPIT + LUMP/SWELL/nodes/boil/lymphadenopathy
    ages: 10-120
  excess_hair:
    name: excess facial or body hair
    ask: Is there more facial or body hair than usual?
    phrases: hirsutism, facial/chin hair, excess/excessive/unwanted/coarse + hair, hair growth, hair +
      chin/upper-lip
    sex: female
    ages: 12-120
  birth_bleed:
    name: heavy bleeding at a past birth
    ask: Was there heavy bleeding when giving birth?
    phrases: postpartum/partum + hemorrhage/bleeding, delivery/birth + hemorrhage/transfusion
    hints: cannot/unable/failure/inability + breastfeed/lactate/lactation
    needs: missed_period, postpartum
    kind: history
    sex: female
    ages: 16-60
  never_menstruated:
    name: periods that never started
    ask: Have periods never started?
    phrases: primary amenorrhea, never had PERIOD, no menarche, never menstruated
    needs: missed_period
    sex: female
    ages: 14-22
