# Kidneys, bladder, and men's and sexual health. Model-written, and not reviewed by clinicians.

conditions:
  urinary_tract_infection:
    name: Urinary tract infection (cystitis)
    synonyms: UTI, bladder infection, lower urinary tract infection
    icd10: N30.00
    prevalence: common
    ages: 2-120
    sex: mostly female
    course: hours, days
    usually: dysuria, frequency, urgency
    often: pelvic_pain, cloudy_urine
    sometimes: blood_in_urine, fever, nocturia, incontinence, confusion, back_pain, fatigue
    risks: pregnant, diabetes, new_partner
    urgency: today
    raised_by:
      emergency: confusion
    advice: Drink plenty. It usually needs a short course of antibiotics. Fever, shivering or pain in the side can mean that it has reached a kidney.
    link: https://medlineplus.gov/urinarytractinfections.html
    about: A bacterial infection of the bladder.
    lasts: It usually eases within 2 or 3 days of treatment.
    catching: false

  pyelonephritis:
    name: Pyelonephritis (kidney infection)
    synonyms: acute pyelonephritis
    icd10: N10
    prevalence: occasional
    ages: 1-120
    sex: mostly female
    course: hours, days
    always: fever
    usually: flank_pain, chills, dysuria
    often: frequency, nausea, vomiting, urgency, high_fever, back_pain
    sometimes: cloudy_urine, blood_in_urine, abdominal_pain, fatigue, pelvic_pain
    risks: pregnant, diabetes, stone_history
    urgency: today
    raised_by:
      emergency: pregnant, confusion, cannot_keep_fluids, low_pressure
    advice: It needs antibiotics today. Keep drinking.
    link: https://medlineplus.gov/urinarytractinfections.html
    about: A bacterial infection of a kidney.
    lasts: It takes about 2 weeks with antibiotics.
    catching: false

  kidney_stones:
    name: Kidney stones (nephrolithiasis)
    synonyms: renal colic, ureteric stone, urolithiasis, ureterolithiasis, renal stones, renal calculi
    icd10: N20.0
    prevalence: common
    ages: 20-70
    sex: mostly male
    course: hours, days
    usually: flank_pain, severe
    often: colicky, pain_to_groin, blood_in_urine, nausea, vomiting, sudden
    sometimes: dysuria, frequency, back_pain, abdominal_pain, sharp_pain, sweating, urgency, unbearable,
      testicle_pain, rlq_pain, llq_pain, cloudy_urine
    risks: stone_history
    urgency: today
    raised_by:
      emergency: fever, severe, low_urine
    advice: Keep drinking, and save any stone that you pass.
    link: https://medlineplus.gov/kidneystones.html
    about: Crystals that hurt as they pass from the kidney.
    lasts: Small stones pass in days to a few weeks.
    catching: false

  benign_prostatic_hyperplasia:
    name: Benign prostatic hyperplasia (enlarged prostate)
    synonyms: BPH
    icd10: N40.1
    prevalence: common
    ages: 52-120
    sex: male
    course: months
    usually: weak_stream, nocturia, frequency
    often: urgency, gradual
    sometimes: incontinence, blood_in_urine, retention
    risks: prostate_history
    urgency: this_week
    raised_by:
      today: fever, blood_in_urine
    advice: Drink less in the evening, and cut down on caffeine and alcohol.
    link: https://medlineplus.gov/enlargedprostatebph.html
    about: A non-cancerous enlargement of the prostate.
    catching: false

  prostate_cancer:
    name: Prostate cancer
    icd10: C61
    prevalence: uncommon
    ages: 58-120
    sex: male
    course: months
    usually: weak_stream
    often: nocturia, frequency, weight_loss, back_pain, bone_pain
    sometimes: blood_in_urine, erection_trouble, fatigue, urgency, dysuria
    risks: family_similar
    urgency: this_week
    raised_by:
      emergency: leg_weakness
    advice: Ask about an examination and a PSA test.
    link: https://medlineplus.gov/prostatecancer.html
    about: A cancer of the prostate, often slow-growing.
    catching: false

  acute_prostatitis:
    name: Acute prostatitis
    synonyms: prostatitis, bacterial prostatitis
    icd10: N41.0
    prevalence: uncommon
    ages: 22-75
    sex: male
    course: days
    usually: fever, dysuria, perineal_pain, frequency
    often: chills, weak_stream, urgency, pelvic_pain
    sometimes: back_pain, body_aches, retention, cloudy_urine, testicle_pain
    urgency: today
    advice: It needs antibiotics today.
    link: https://medlineplus.gov/prostatediseases.html
    about: A bacterial infection of the prostate.
    lasts: It takes 2 to 4 weeks with antibiotics.
    catching: false

  chronic_prostatitis:
    name: Chronic prostatitis
    synonyms: chronic pelvic pain syndrome
    icd10: N41.1
    prevalence: uncommon
    ages: 25-60
    sex: male
    course: months
    usually: perineal_pain
    often: dysuria, frequency, pelvic_pain, recurrent
    sometimes: testicle_pain, weak_stream, erection_trouble, back_pain
    never: fever
    urgency: this_week
    raised_by:
      today: fever
    advice: Warm baths may help. It needs a urine test.
    link: https://medlineplus.gov/prostatediseases.html
    about: Long-lasting pain around the prostate.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  acute_urinary_retention:
    name: Acute urinary retention
    icd10: R33.9
    prevalence: uncommon
    ages: 55-120
    sex: mostly male
    course: hours
    always: retention
    usually: pelvic_pain
    often: weak_stream, severe, bloating
    risks: prostate_history, new_medicine, surgery
    urgency: emergency
    advice: The bladder must be drained.
    link: https://medlineplus.gov/urineandurination.html
    about: A bladder that suddenly can't empty.
    catching: false

  urethral_stricture:
    name: Urethral stricture
    icd10: N35.919
    prevalence: rare
    ages: 22-75
    sex: male
    course: months
    always: weak_stream
    often: gradual, frequency
    sometimes: dysuria, frequent_infections, injury, retention
    risks: new_partner
    urgency: this_week
    advice: It needs a test of urine flow.
    link: https://medlineplus.gov/urethraldisorders.html
    about: A narrowing of the tube from the bladder.
    catching: false

  overactive_bladder:
    name: Overactive bladder (urge incontinence)
    synonyms: urge urinary incontinence
    icd10: N32.81
    prevalence: occasional
    ages: 35-120
    sex: mostly female
    course: months
    always: urgency
    usually: frequency
    often: nocturia, incontinence
    never: dysuria
    risks: caffeine
    urgency: this_week
    raised_by:
      today: blood_in_urine, fever
    advice: Cut down on caffeine, and ask about bladder training.
    link: https://medlineplus.gov/overactivebladder.html
    about: A bladder that squeezes before it is full.
    catching: false

  stress_urinary_incontinence:
    name: Stress urinary incontinence
    synonyms: stress incontinence
    icd10: N39.3
    prevalence: occasional
    ages: 32-90
    sex: female
    course: months
    always: incontinence, stress_leak
    sometimes: frequency
    risks: obesity, postpartum, menopausal
    urgency: this_week
    advice: Daily pelvic floor exercises help most people.
    link: https://medlineplus.gov/urinaryincontinence.html
    about: Leaks from a weak pelvic floor.
    lasts: Exercises take about 3 months to work.
    catching: false

  interstitial_cystitis:
    name: Interstitial cystitis
    synonyms: bladder pain syndrome
    icd10: N30.10
    prevalence: rare
    ages: 25-65
    sex: mostly female
    course: months
    always: pelvic_pain, frequency
    usually: urgency
    often: nocturia, painful_sex, recurrent
    sometimes: dysuria
    never: fever
    urgency: this_week
    advice: Keep a diary of drinks and symptoms. Infection must be ruled out.
    link: https://medlineplus.gov/interstitialcystitis.html
    about: Long-lasting bladder pain with no infection.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  bladder_cancer:
    name: Bladder cancer
    icd10: C67.9
    prevalence: uncommon
    ages: 55-120
    sex: mostly male
    course: days, weeks, months
    always: blood_in_urine
    usually: smoker
    often: recurrent
    sometimes: weight_loss, frequency, urgency, dysuria, back_pain, pelvic_pain
    risks: dust_work
    urgency: this_week
    advice: Blood in the urine always needs tests, even if it stops.
    link: https://medlineplus.gov/bladdercancer.html
    about: A cancer of the bladder.
    catching: false

  kidney_cancer:
    name: Kidney cancer (renal cell carcinoma)
    icd10: C64.9
    prevalence: rare
    ages: 50-90
    sex: mostly male
    course: weeks, months
    usually: blood_in_urine
    often: flank_pain, weight_loss, abdominal_mass, fatigue
    sometimes: fever, night_sweats, appetite_loss, bag_of_worms
    risks: smoker, hypertension, obesity
    urgency: this_week
    advice: It needs a prompt scan.
    link: https://medlineplus.gov/kidneycancer.html
    about: A cancer of the kidney.
    catching: false

  acute_kidney_injury:
    name: Acute kidney injury
    synonyms: acute renal failure, acute tubular necrosis
    icd10: N17.9
    prevalence: uncommon
    ages: 40-120
    course: hours, days
    always: low_urine
    usually: fatigue
    often: nausea, leg_swelling, dehydration
    sometimes: confusion, vomiting, breathless, drowsy, diarrhea, dark_urine, appetite_loss
    risks: nsaids, pressure_pills, diabetes, kidney_history, new_medicine, surgery, antibiotics
    urgency: emergency
    advice: It needs blood tests at once. Bring all medicines.
    link: https://medlineplus.gov/kidneyfailure.html
    about: Kidneys that have suddenly stopped working well.
    catching: false

  chronic_kidney_disease:
    name: Chronic kidney disease
    synonyms: chronic renal failure
    icd10: N18.9
    prevalence: uncommon
    ages: 48-120
    course: months
    always: fatigue
    usually: hypertension
    often: leg_swelling, itch, nausea, appetite_loss, nocturia, diabetes, kidney_history
    sometimes: frothy_urine, muscle_cramps, breathless, pallor, low_urine, body_swelling, poor_focus,
      weight_loss, vomiting
    urgency: this_week
    raised_by:
      today: breathless, low_urine
    advice: It needs blood and urine tests. Avoid anti-inflammatory painkillers.
    link: https://medlineplus.gov/chronickidneydisease.html
    about: A gradual loss of kidney function.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  diabetic_nephropathy:
    name: Diabetic nephropathy (diabetic kidney disease)
    icd10: E11.21
    prevalence: uncommon
    ages: 40-90
    course: weeks, months
    requires: diabetes
    usually: leg_swelling, frothy_urine
    often: body_swelling, fatigue, high_sugar, hypertension
    sometimes: foot_numb, vision_change, nocturia, nausea, weight_gain
    urgency: this_week
    raised_by:
      today: breathless, low_urine, body_swelling
    advice: It needs blood and urine tests, and good control of sugar and blood pressure.
    link: https://medlineplus.gov/diabetickidneyproblems.html
    about: Kidney damage from diabetes.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  nephrotic_syndrome:
    name: Nephrotic syndrome
    synonyms: minimal change disease
    icd10: N04.9
    prevalence: uncommon
    ages: 1.5-70
    course: days, weeks
    usually: body_swelling, leg_swelling, frothy_urine
    often: weight_gain, fatigue
    sometimes: bloating, low_urine, appetite_loss, recent_cold, ascites, scrotal_swelling, breathless
    urgency: today
    advice: It needs a urine test today. Go easy on salt.
    link: https://medlineplus.gov/kidneydiseases.html
    about: Kidneys that leak protein, which causes swelling.
    catching: false

  glomerulonephritis:
    name: Glomerulonephritis
    synonyms: post-streptococcal glomerulonephritis, nephritic syndrome, poststreptococcal glomerulonephritis
    icd10: N05.9
    prevalence: uncommon
    ages: 3-45
    course: days, weeks
    usually: dark_urine, blood_in_urine, body_swelling
    often: recent_strep, low_urine, leg_swelling, hypertension
    sometimes: headache, fatigue, frothy_urine, flank_pain, nausea
    urgency: today
    raised_by:
      emergency: breathless, seizure
    advice: It needs urine, blood and blood pressure checks today.
    link: https://medlineplus.gov/kidneydiseases.html
    about: Inflammation of the kidneys' filters.
    catching: false

  iga_nephropathy:
    name: IgA nephropathy
    icd10: N02.B9
    prevalence: rare
    ages: 12-42
    sex: mostly male
    course: days, months
    always: blood_in_urine
    usually: recent_cold
    often: recurrent, dark_urine, sore_throat
    sometimes: flank_pain, hypertension, frothy_urine, fever
    urgency: today
    advice: It needs urine, blood and blood pressure checks.
    link: https://medlineplus.gov/kidneydiseases.html
    about: Kidney inflammation from deposits of an antibody.
    catching: false

  polycystic_kidney_disease:
    name: Polycystic kidney disease
    synonyms: autosomal dominant polycystic kidney disease
    icd10: Q61.2
    prevalence: rare
    ages: 25-60
    course: months
    usually: flank_pain, hypertension, family_similar
    often: blood_in_urine, abdominal_mass
    sometimes: nocturia, frequency, fatigue, recurrent, headache, bloating, stone_history,
      frequent_infections, abdominal_pain
    urgency: this_week
    advice: It needs an ultrasound and a blood pressure check.
    link: https://medlineplus.gov/kidneycysts.html
    about: Inherited cysts in the kidneys.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  testicular_torsion:
    name: Testicular torsion
    icd10: N44.00
    prevalence: uncommon
    ages: 8-26
    sex: male
    course: hours
    always: testicle_pain
    usually: sudden, severe, scrotal_swelling
    often: nausea, vomiting
    sometimes: abdominal_pain, pelvic_pain
    urgency: emergency
    advice: The testicle can be lost within six hours. Don't eat or drink.
    link: https://medlineplus.gov/testiculardisorders.html
    about: A twisted testicle that has lost its blood supply.
    catching: false

  epididymitis:
    name: Epididymitis
    synonyms: epididymo-orchitis, orchitis
    icd10: N45.1
    prevalence: uncommon
    ages: 16-75
    sex: male
    course: days
    always: testicle_pain
    usually: scrotal_swelling
    often: dysuria, fever, gradual
    sometimes: penile_discharge, frequency, red_skin, chills, urgency
    risks: new_partner
    urgency: today
    raised_by:
      emergency: sudden, severe
    advice: It needs antibiotics, and torsion must be ruled out.
    link: https://medlineplus.gov/testiculardisorders.html
    about: An infection of the tube behind a testicle.
    lasts: It takes about 2 weeks with antibiotics.
    catching: It is sometimes caused by a sexually transmitted infection, so avoid sex until it has been
      checked.

  testicular_cancer:
    name: Testicular cancer
    icd10: C62.90
    prevalence: rare
    ages: 16-45
    sex: male
    course: weeks, months
    always: testicle_lump
    often: scrotal_swelling
    sometimes: testicle_pain, back_pain, weight_loss, male_breast
    urgency: this_week
    advice: A lump needs a prompt ultrasound. Cure rates are very high.
    link: https://medlineplus.gov/testicularcancer.html
    about: A cancer of the testicle, which is usually curable.
    catching: false

  hydrocele:
    name: Hydrocele
    synonyms: epididymal cyst
    icd10: N43.3
    prevalence: uncommon
    ages: 0-90
    sex: male
    course: weeks, months
    always: scrotal_swelling
    often: gradual
    sometimes: testicle_lump
    never: pain
    urgency: this_week
    raised_by:
      emergency: severe
    advice: An examination tells it from other lumps.
    link: https://medlineplus.gov/testiculardisorders.html
    about: Fluid around a testicle.
    catching: false

  varicocele:
    name: Varicocele
    icd10: I86.1
    prevalence: uncommon
    ages: 13-40
    sex: male
    course: months
    usually: bag_of_worms
    often: testicle_pain, scrotal_swelling, infertility, heavy_legs
    sometimes: testicle_lump, mild
    urgency: this_week
    advice: Supportive underwear helps the ache.
    link: https://medlineplus.gov/testiculardisorders.html
    about: Enlarged veins in the scrotum.
    catching: false

  balanitis:
    name: Balanitis
    icd10: N48.1
    prevalence: uncommon
    ages: 1-80
    sex: male
    course: days, weeks
    always: sore_foreskin
    often: itch
    sometimes: penile_discharge, dysuria, tight_foreskin, rash
    risks: diabetes
    urgency: this_week
    raised_by:
      today: fever
    advice: Wash with water only, and dry gently.
    link: https://medlineplus.gov/penisdisorders.html
    about: An inflamed tip of the penis.
    lasts: It clears in about a week with care.
    catching: That depends on its cause, which a clinician can find.

  phimosis:
    name: Phimosis
    icd10: N47.1
    prevalence: uncommon
    ages: 3-30
    sex: male
    course: months
    always: tight_foreskin
    sometimes: sore_foreskin, weak_stream, dysuria
    urgency: this_week
    raised_by:
      emergency: severe
    advice: Don't force it. A foreskin stuck behind the tip is an emergency.
    link: https://medlineplus.gov/penisdisorders.html
    about: A foreskin too tight to pull back.
    catching: false

  erectile_dysfunction:
    name: Erectile dysfunction
    icd10: N52.9
    prevalence: occasional
    ages: 38-90
    sex: male
    course: months
    always: erection_trouble
    often: gradual
    sometimes: low_libido, anxiety
    risks: diabetes, hypertension, smoker, stress, antidepressants, heart_history
    urgency: this_week
    advice: It is treatable, and a reason to check blood pressure, sugar and cholesterol.
    link: https://medlineplus.gov/erectiledysfunction.html
    about: Trouble getting or keeping an erection.
    catching: false

  priapism:
    name: Priapism
    icd10: N48.30
    prevalence: rare
    ages: 10-65
    sex: male
    course: hours
    requires: long_erection
    often: sore_foreskin
    risks: sickle
    urgency: emergency
    advice: Lasting damage starts within hours.
    link: https://medlineplus.gov/penisdisorders.html
    about: An erection that won't go down, and can do lasting harm.
    catching: false

  urethritis:
    name: Urethritis
    synonyms: gonorrhea, chlamydia, gonococcal urethritis
    icd10: N34.1
    prevalence: occasional
    ages: 16-50
    sex: male
    course: days, weeks
    usually: penile_discharge, dysuria, new_partner
    sometimes: sore_foreskin, testicle_pain, frequency
    urgency: today
    advice: Get tested, and have no sex until you and your partners are treated.
    link: https://medlineplus.gov/sexuallytransmitteddiseases.html
    about: An inflamed urine tube, often from a sexual infection.
    lasts: It clears in 1 to 2 weeks with treatment.
    catching: It passes through sex. Avoid sex until a clinician has advised, and tell partners so that they
      can be tested.

  genital_herpes:
    name: Genital herpes
    icd10: A60.00
    prevalence: occasional
    ages: 16-55
    course: days
    always: genital_sores
    usually: pain
    often: blisters, new_partner, dysuria, burning_pain
    sometimes: fever, swollen_glands, body_aches, recurrent, itch, vulval_itch
    urgency: today
    advice: Antivirals work best early. Avoid sex until it has healed.
    link: https://medlineplus.gov/genitalherpes.html
    about: Genital sores from the herpes simplex virus.
    lasts: A first outbreak heals in 2 to 4 weeks, and later ones sooner.
    catching: It passes through sex. Avoid sex until a clinician has advised, and tell partners so that they
      can be tested.

  genital_warts:
    name: Genital warts
    synonyms: condyloma acuminata
    icd10: A63.0
    prevalence: uncommon
    ages: 16-50
    course: weeks, months
    always: genital_warts
    often: new_partner
    sometimes: itch, anal_lump
    urgency: this_week
    advice: Have a sexual health check. Don't use ordinary wart remedies.
    link: https://medlineplus.gov/genitalwarts.html
    about: Genital growths from the human papillomavirus.
    lasts: They take weeks to months to clear.
    catching: It passes through sex. Avoid sex until a clinician has advised, and tell partners so that they
      can be tested.

  syphilis:
    name: Syphilis
    icd10: A53.9
    prevalence: rare
    ages: 18-60
    sex: mostly male
    course: weeks, months
    usually: new_partner
    often: genital_sores, hand_foot_rash, swollen_glands, widespread_rash
    sometimes: fever, fatigue, sore_throat, hair_loss, mouth_ulcers
    urgency: today
    advice: A blood test finds it, and antibiotics cure it. Avoid sex until treated.
    link: https://medlineplus.gov/syphilis.html
    about: A bacterial sexual infection that antibiotics cure.
    catching: It passes through sex. Avoid sex until a clinician has advised, and tell partners so that they
      can be tested.

  overflow_incontinence:
    name: Overflow incontinence
    synonyms: overflow urinary incontinence, neurogenic bladder
    icd10: N39.490
    prevalence: uncommon
    ages: 52-120
    course: weeks, months
    always: incontinence
    usually: weak_stream
    often: constant_leak, nocturia, frequency
    sometimes: bedwetting, pelvic_pain, stress_leak, retention
    risks: diabetes, prostate_history, pelvic_surgery
    urgency: this_week
    raised_by:
      today: fever
    advice: A scan shows whether the bladder is emptying.
    link: https://medlineplus.gov/urinaryincontinence.html
    about: Leaks from a bladder that doesn't empty.
    catching: false

  mixed_incontinence:
    name: Mixed incontinence
    synonyms: mixed urinary incontinence
    icd10: N39.46
    prevalence: occasional
    ages: 42-120
    sex: mostly female
    course: months
    always: incontinence
    usually: stress_leak, urgency
    often: frequency, nocturia
    risks: obesity, pelvic_surgery, menopausal
    urgency: this_week
    advice: Pelvic floor exercises and bladder training help most people.
    link: https://medlineplus.gov/urinaryincontinence.html
    about: Leaks both with effort and with sudden urges.
    catching: false

  urogenital_fistula:
    name: Urogenital fistula
    synonyms: vesicovaginal fistula
    icd10: N82.0
    prevalence: rare
    ages: 20-75
    sex: female
    course: weeks, months
    usually: constant_leak, pelvic_surgery
    often: vaginal_discharge
    sometimes: dysuria, vulval_itch
    risks: postpartum, cancer_history
    urgency: this_week
    raised_by:
      today: fever
    advice: It can be repaired, so ask for a specialist's assessment.
    link: https://medlineplus.gov/fistulas.html
    about: An opening between the bladder and the vagina.
    catching: false

  bladder_stones:
    name: Bladder stones
    icd10: N21.0
    prevalence: rare
    ages: 50-120
    sex: mostly male
    course: weeks, months
    usually: weak_stream, dysuria
    often: blood_in_urine, pelvic_pain, frequency
    sometimes: frequent_infections, urgency
    risks: prostate_history, stone_history
    urgency: this_week
    advice: It needs a urine test and a scan.
    link: https://medlineplus.gov/bladderdiseases.html
    about: Stones that form in the bladder.
    catching: false

  hydronephrosis:
    name: Hydronephrosis
    synonyms: urinary tract obstruction
    icd10: N13.30
    prevalence: rare
    ages: 0-90
    course: days, weeks, months
    always: flank_pain
    often: nausea, low_urine
    sometimes: vomiting, blood_in_urine, frequent_infections, weak_stream, abdominal_mass
    risks: stone_history, prostate_history, cancer_history
    urgency: today
    raised_by:
      emergency: fever
    advice: It needs a scan of the kidneys.
    link: https://medlineplus.gov/kidneydiseases.html
    about: A kidney swollen by urine that can't drain.
    catching: false

  interstitial_nephritis:
    name: Interstitial nephritis
    synonyms: acute interstitial nephritis
    icd10: N12
    prevalence: rare
    ages: 25-90
    course: days, weeks
    usually: new_medicine
    often: fever, rash, low_urine, fatigue, joint_pain
    sometimes: blood_in_urine, nausea, flank_pain, leg_swelling
    risks: antibiotics, nsaids
    urgency: today
    advice: It needs blood and urine tests today. Bring all medicines.
    link: https://medlineplus.gov/kidneydiseases.html
    about: Kidney inflammation, often from a medicine.
    catching: false

  renal_artery_stenosis:
    name: Renal artery stenosis
    icd10: I70.1
    prevalence: rare
    ages: 25-90
    course: months
    always: hypertension
    usually: very_high_pressure
    often: headache
    sometimes: leg_swelling, breathless
    risks: smoker, cholesterol, heart_history, kidney_history
    urgency: this_week
    advice: It needs blood tests and a scan.
    link: https://medlineplus.gov/vasculardiseases.html
    about: A narrowed artery to a kidney.
    catching: false

  lupus_nephritis:
    name: Lupus nephritis
    icd10: M32.14
    prevalence: rare
    ages: 15-50
    sex: mostly female
    course: weeks, months
    usually: frothy_urine, leg_swelling, autoimmune
    often: blood_in_urine, joint_pain, butterfly_rash, body_swelling, fatigue, hypertension
    sometimes: fever
    urgency: today
    advice: It needs urine and blood tests today.
    link: https://medlineplus.gov/lupus.html
    about: Kidney inflammation caused by lupus.
    catching: false

  anti_gbm_disease:
    name: Anti-GBM disease
    synonyms: Goodpasture syndrome
    icd10: M31.0
    prevalence: very rare
    ages: 18-75
    course: days, weeks
    usually: cough_blood, blood_in_urine
    often: breathless, fatigue, low_urine, leg_swelling
    sometimes: dark_urine
    risks: smoker
    urgency: emergency
    advice: It needs tests in hospital at once.
    link: https://medlineplus.gov/vasculitis.html
    about: The immune system attacking the kidneys and lungs.
    catching: false

  peyronies_disease:
    name: Peyronie's disease
    icd10: N48.6
    prevalence: rare
    ages: 40-80
    sex: male
    course: months
    always: penis_bent
    often: erection_trouble, sore_foreskin
    urgency: this_week
    advice: It needs a specialist's assessment.
    link: https://medlineplus.gov/penisdisorders.html
    about: Scar tissue that bends the penis.
    catching: false

  undescended_testicle:
    name: Undescended testicle
    synonyms: cryptorchidism
    icd10: Q53.9
    prevalence: uncommon
    ages: 0-5
    sex: male
    course: weeks, months
    always: empty_scrotum
    sometimes: groin_lump
    urgency: this_week
    advice: It should be corrected by about the first birthday.
    link: https://medlineplus.gov/testiculardisorders.html
    about: A testicle that hasn't moved down into the scrotum.
    catching: false

  fourniers_gangrene:
    name: Fournier's gangrene
    icd10: N49.3
    prevalence: very rare
    ages: 40-95
    sex: male
    course: hours, days
    usually: testicle_pain, scrotal_swelling, fever, severe
    often: dusky_skin, red_skin, perineal_pain, diabetes
    sometimes: confusion
    urgency: emergency
    advice: It spreads by the hour and needs surgery.
    link: https://medlineplus.gov/gangrene.html
    about: A fast-spreading infection of the genitals.
    catching: false

findings:
  dysuria:
    name: pain on passing urine
    ask: Does it burn or hurt to pass urine?
    phrases: dysuria, burning/stinging/PAIN + PEE, burning micturition, burned + PEE, razor/glass + PEE,
      cries/screams + PEE
    background: 0.004
    means: I mean burning or stinging as the urine comes out.
  frequency:
    name: passing urine often
    ask: Is urine being passed more often than usual?
    phrases: PEE + frequent/frequency/often/frequently/constantly/all-time/every-hour/lot, frequency, keep +
      PEE, going + toilet/bathroom + often/lot/constantly/all-time, running/going + loo/toilet + every, every
      + minutes + PEE
    follow_ups: dysuria, thirst, weak_stream, fever
    background: 0.008
  polyuria:
    name: passing a lot of urine
    ask: Are the amounts of urine unusually large?
    phrases: polyuria, large/excessive/increased + PEE, PEE more, PEE lot, lots PEE
    implies: frequency
  urgency:
    name: a sudden need to pass urine
    ask: Is there a sudden, strong need to pass urine?
    phrases: urgency, urge/urgent + PEE, rush + toilet/bathroom, cannot hold + PEE/bladder
    background: 0.004
  nocturia:
    name: passing urine at night
    ask: Is there a need to get up at night to pass urine?
    phrases: nocturia, PEE/bathroom/toilet + night
    ages: 12-120
    background: 0.006
  blood_in_urine:
    name: blood in the urine
    ask: Any blood in the urine?
    phrases: hematuria, BLOOD + PEE, PEE + RED/clots
    ages: 0-120
  dark_urine:
    name: dark urine
    ask: Is the urine dark, like tea or cola?
    phrases: PEE + dark/tea/cola/brown/coke/smoky
    ages: 0-120
  cloudy_urine:
    name: cloudy or smelly urine
    ask: Is the urine cloudy or smelly?
    phrases: PEE + cloudy/smelly/smell/foul/turbid/odor/malodorous, pyuria
    ages: 0-120
  frothy_urine:
    name: frothy urine
    ask: Is the urine frothy?
    phrases: PEE + frothy/foamy/foam/bubbles/protein
    hints: proteinuria
  low_urine:
    name: passing little urine
    ask: Is much less urine being passed than usual?
    phrases: oliguria, LOSS/less/little/low + PEE output, LOSS/less/little PEE, PEE less, barely/hardly + PEE,
      not PEE + hours/day/since, not PEE + hours/all-day, no PEE + hours/since/day, no/not + wet diaper,
      fewer/only + wet diaper
    ages: 0-120
  no_urine:
    name: no urine for 12 hours or more
    ask: Has it been 12 hours or more since any urine was passed?
    phrases: anuria, no/not/without + PEE/wet-diaper + 12/13/14/15/16/17/18/20/24/36/48 hours, no/not +
      PEE/wet-diaper + all-day/since-yesterday/since-last-night, diaper + dry + 12/13/14/15/16/18/20/24 hours,
      diaper + dry + all-day/since-yesterday/since-last-night
    implies: low_urine
    ages: 0-120
    denied_as: passing urine
  weak_stream:
    name: a weak stream
    ask: Is the stream weak, or slow to start?
    phrases: hesitancy, dribbling, straining + PEE, HARD + start + PEE, difficulty/trouble PEE, incomplete +
      emptying/voiding, bladder + not + empty, stream +
      weak/poor/slow/interrupted/stops/intermittent/thin/split/worse, weak/poor/slow flow, difficulty passing
      urine, takes ages + PEE
    ages: 16-120
  retention:
    name: being unable to pass urine
    ask: Is it impossible to pass urine, although the bladder feels full?
    phrases: urinary retention, retention urine, cannot/unable/inability PEE, cannot/unable/inability pass +
      PEE, not passed + PEE + bladder, cannot/unable empty bladder, PEE retention
    needs: weak_stream, pelvic_pain, low_urine, sciatica, leg_weakness
    ages: 16-120
    means: I mean a full, painful bladder that won't empty at all.
    denied_as: able to pass urine
  incontinence:
    name: leaking urine
    ask: Any leaking of urine?
    phrases: incontinence, incontinent, PEE + leak/leakage/accidents/involuntary, wet/wetting
      myself/herself/himself/pants, LOSS + bladder control, cannot control + bladder, HARD + control + PEE,
      cannot make it + bathroom/toilet, pee myself, peed myself/herself/himself
    ages: 5-120
    background: 0.004
  stress_leak:
    name: leaks on coughing or sneezing
    ask: Does it leak on coughing, sneezing or exercise?
    phrases: leak/leakage/incontinence + cough/sneeze/laugh/jump/exercise, leak/leakage/wet +
      cough/sneeze/laugh, stress incontinence
    implies: incontinence
    ages: 16-120
  bedwetting:
    name: bedwetting
    ask: Any wetting of the bed?
    phrases: bedwetting, wet/wetting + bed, enuresis
    ages: 5-16
  flank_pain:
    name: pain in the side of the back
    ask: Any pain in the side, between the ribs and the hip?
    phrases: flank/loin/kidney/costovertebral/cva + PAIN, PAIN my side, side + back + PAIN, renal angle/colic
    implies: pain
    means: I mean the side of the back, between the lowest ribs and the hip.
  pain_to_groin:
    name: pain spreading to the groin
    ask: Does the pain spread down to the groin?
    phrases: RADIATE + GROIN/TESTIS/labia, loin groin
    implies: pain
    needs: flank_pain, back_pain, abdominal_pain
  testicle_pain:
    name: testicle pain
    ask: Any pain in a testicle?
    phrases: TESTIS + PAIN, ball + PAIN + SWELL, left/right/his/son ball + PAIN
    implies: pain
    sex: male
  scrotal_swelling:
    name: a swollen scrotum
    ask: Is the scrotum swollen?
    phrases: TESTIS + SWELL/bigger/heavy/heaviness/fluid, transilluminates
    sex: male
    ages: 0-120
  testicle_lump:
    name: a lump in a testicle
    ask: Is there a hard lump in a testicle?
    phrases: TESTIS + LUMP/hard/firm
    sex: male
    ages: 12-120
  bag_of_worms:
    name: enlarged veins in the scrotum
    ask: Does the scrotum feel like a bag of worms?
    phrases: bag worms, TESTIS + veins/dragging
    needs: scrotal_swelling, testicle_pain, testicle_lump
    sex: male
    ages: 12-120
  penile_discharge:
    name: discharge from the penis
    ask: Any discharge from the penis?
    phrases: PENIS/urethra/urethral + DISCHARGE
    sex: male
    ages: 14-120
  sore_foreskin:
    name: a sore tip of the penis
    ask: Is the tip of the penis red, sore or swollen?
    phrases: PENIS + RED/PAIN/ITCH/SWELL
    sex: male
    ages: 0-120
  tight_foreskin:
    name: a tight foreskin
    ask: Is the foreskin too tight to pull back?
    phrases: foreskin + tight/retract/pull/stuck/balloon
    needs: sore_foreskin, weak_stream
    sex: male
  erection_trouble:
    name: erection problems
    ask: Any trouble getting or keeping an erection?
    phrases: erectile, impotence, impotent, HARD/LOSS/maintain/keep + erection, cannot get hard, ed, erection
      + problem/weak/no/not/soft
    sex: male
    ages: 18-120
    background: 0.004
  long_erection:
    name: an erection that won't go down
    ask: Is there an erection that has lasted for hours?
    phrases: priapism, erection + hours/wont/prolonged/PAIN/persistent
    needs: sore_foreskin
    sex: male
    ages: 10-120
  perineal_pain:
    name: pain between the scrotum and anus
    ask: Any pain between the scrotum and the anus, or on ejaculating?
    phrases: perineal/perineum/prostate + PAIN, PAIN + ejaculation, between scrotum anus
    implies: pain
    sex: male
    ages: 16-120
  genital_sores:
    name: genital sores
    ask: Any sores or blisters on the genitals?
    phrases: GENITAL + ulcer/blister/vesicles/lesion, chancre
    ages: 14-120
  genital_warts:
    name: genital growths
    ask: Any small fleshy growths on the genitals?
    phrases: GENITAL + warts/bumps/growths/cauliflower
    hints: cauliflower
    ages: 14-120
  low_libido:
    name: low sex drive
    ask: Has interest in sex dropped?
    phrases: libido, sex drive, LOSS + interest sex
    hints: sexual dysfunction/desire
    ages: 18-120
    background: 0.004
  infertility:
    name: difficulty conceiving
    ask: Has there been difficulty conceiving?
    phrases: infertility, infertile, HARD + conceive/get-pregnant/getting-pregnant, trying +
      conceive/get-pregnant/baby, subfertility, failed/unsuccessful + conception/conceive, not +
      conceive/conceived
    ages: 20-48
    takes_days: 7
  prostate_history:
    name: a known enlarged prostate
    phrases: bph, prostatic hyperplasia/hypertrophy, SWELL prostate
    kind: history
    sex: male
    background: 0.015
  constant_leak:
    name: constant dribbling of urine
    ask: Does it leak all the time, day and night?
    phrases: leak/leakage/dribbling/wet + all-time/constant/constantly/continuous/continuously
    implies: incontinence
    ages: 16-120
  pelvic_surgery:
    name: past pelvic surgery or a hard birth
    ask: Has there been surgery in the pelvis, or a difficult birth?
    phrases: hysterectomy, prostatectomy, forceps, obstructed/prolonged labor, pelvic surgery/radiation/radiotherapy
    hints: multipara, multiparous, vaginal deliveries
    needs: incontinence, vaginal_discharge, vaginal_bulge
    kind: history
    ages: 18-120
    background: 0.015
  penis_bent:
    name: a bend in the penis
    ask: Has the penis developed a bend when erect?
    phrases: PENIS/erection + bent/curved/curvature/bend
    needs: erection_trouble, sore_foreskin
    sex: male
    ages: 25-120
  empty_scrotum:
    name: a testicle that can't be felt
    phrases: undescended, empty scrotum, TESTIS + missing/absent
    sex: male
