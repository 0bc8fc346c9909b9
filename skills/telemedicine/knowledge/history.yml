# Past illnesses, medicines, habits and exposures. Model-written, and not reviewed by clinicians.

findings:
  smoker:
    name: smoking
    ask: Any smoking, now or for years in the past?
    phrases: smoke, smoker, smoking, cigarettes, pack years, packs day, tobacco, vape
    denials: nonsmoker, non smoker
    kind: history
    ages: 14-120
    background: 0.2
  alcohol:
    name: heavy drinking
    ask: Any heavy or daily drinking of alcohol?
    phrases: alcohol, alcoholic, alcoholism, heavy drinker, drinks heavily, heavy/binge drinking,
      drank + night/lot/much
    hints: beers, vodka, whiskey, wine, booze, drunk
    kind: history
    ages: 15-120
    background: 0.08
  stopped_drinking:
    name: stopping heavy drinking
    ask: Was heavy drinking stopped or cut down in the last few days?
    phrases: stopped/quit/cut + drinking/alcohol, last drink, alcohol withdrawal, not had drink
    implies: alcohol
    kind: history
    ages: 16-120
  drugs:
    name: recreational drugs
    ask: Any use of recreational drugs?
    phrases: cocaine, heroin, meth, amphetamine, recreational/illicit/iv/intravenous/inject/injecting drugs,
      drug abuse/user/addict/abuser, cannabis, marijuana, weed, ecstasy
    kind: history
    ages: 14-120
    background: 0.02
  opioids:
    name: opioid use
    ask: Have opioids been taken, such as morphine, oxycodone, fentanyl or heroin?
    phrases: opioid, opiate, heroin, fentanyl, oxycodone, morphine, methadone, codeine, tramadol, hydrocodone,
      percocet, vicodin, norco, oxycontin, suboxone, buprenorphine
    kind: history
    ages: 12-120
    background: 0.01
  obesity:
    name: excess weight
    ask: Is body weight well above the healthy range?
    phrases: obese, obesity, overweight, high bmi
    kind: history
    ages: 8-120
    background: 0.14
  diabetes:
    name: diabetes
    ask: Is there a diagnosis of diabetes?
    phrases: diabetes, diabetic, dm, t2dm, t1dm, metformin, insulin, sugar patient, sugar + tablets/problem
    hints: prediabetic
    kind: history
    ages: 5-120
    background: 0.07
  insulin:
    name: insulin or sugar-lowering tablets
    ask: Is insulin or a sugar-lowering tablet being taken?
    phrases: insulin, gliclazide, glipizide, glyburide, sulfonylurea, glimepiride, lantus, novorapid, humalog
    implies: diabetes
    kind: history
    background: 0.02
  hypertension:
    name: high blood pressure
    ask: Is there a history of high blood pressure?
    phrases: hypertension, hypertensive, htn, high/elevated/raised blood pressure, blood pressure +
      high/pills/tablets/medication, high blood pressures, blood pressure + patient/medicine/elevated/raised
    measured: {systolic: 145-300}
    kind: history
    ages: 18-120
    background: 0.14
  cholesterol:
    name: high cholesterol
    ask: Is there a history of high cholesterol?
    phrases: cholesterol, hyperlipidemia, dyslipidemia, hypercholesterolemia
    hints: lipids, statin, atorvastatin, simvastatin
    kind: history
    ages: 30-120
    background: 0.08
  heart_history:
    name: known heart disease
    ask: Is there any known heart disease?
    phrases: coronary, stent, cabg, previous/prior/past/history heart attack, myocardial infarction, ischemic
      heart, cad, ihd, cardiomyopathy, pacemaker, heart disease/condition/problems/surgery/patient, had heart
      attack, heart attack + ago, angioplasty, heart/triple/double/coronary bypass
    kind: history
    ages: 25-120
    background: 0.04
  af_history:
    name: known atrial fibrillation
    ask: Is there a known irregular heart rhythm?
    phrases: atrial fibrillation, afib, af
    kind: history
    ages: 40-120
    background: 0.015
  heart_failure_history:
    name: known heart failure
    phrases: heart failure, chf, cardiac failure, LOSS/low ejection fraction
    implies: heart_history
    kind: history
    ages: 0-120
  valve_history:
    name: a heart valve problem
    ask: Is there a known heart murmur or valve problem?
    phrases: valve, valvular, congenital heart
    hints: murmur, rheumatic heart/fever
    kind: history
    background: 0.008
  asthma_history:
    name: known asthma
    ask: Is there a history of asthma?
    phrases: asthma, asthmatic
    hints: inhaler, albuterol, salbutamol, ventolin
    kind: history
    background: 0.05
  copd_history:
    name: known lung disease
    ask: Is there a long-term lung disease, such as COPD?
    phrases: copd, emphysema, chronic bronchitis, chronic lung disease
    kind: history
    ages: 35-120
    background: 0.015
  allergies:
    name: allergies
    ask: Is there a history of hay fever, eczema or other allergies?
    phrases: allergy, allergies, allergic, hay fever, atopy, atopic
    hints: eczema
    kind: history
    ages: 0-120
    background: 0.08
  drug_allergy:
    name: an allergy to a medicine
    phrases: allergic/allergy/intolerant/anaphylaxis +
      MEDICINE/penicillin/amoxicillin/sulfa/aspirin/ibuprofen/codeine/morphine/nsaids/erythromycin/cephalosporin/trimethoprim/doxycycline/ciprofloxacin/augmentin/opioids
    denials: nkda
    kind: history
    ages: 0-120
  kidney_history:
    name: known kidney disease
    ask: Is there any known kidney disease?
    phrases: kidney/renal disease/failure/insufficiency, ckd, esrd, dialysis, hemodialysis
    kind: history
    ages: 18-120
    background: 0.012
  liver_history:
    name: known liver disease
    ask: Is there any known liver disease?
    phrases: liver disease, cirrhosis, hepatitis, fatty liver
    kind: history
    ages: 18-120
    background: 0.01
  gallstone_history:
    name: known gallstones
    ask: Have gallstones ever been found?
    phrases: gallstones, gall stones, cholelithiasis, biliary colic
    kind: history
    ages: 18-120
    background: 0.012
  stone_history:
    name: past kidney stones
    ask: Have there been kidney stones before?
    phrases: kidney/renal/ureteric/urinary stones, nephrolithiasis
    kind: history
    ages: 16-120
    background: 0.012
  reflux_history:
    name: known reflux disease
    phrases: gerd, gord, reflux disease, barrett
    hints: omeprazole, hiatal/hiatus hernia
    kind: history
    background: 0.03
  cancer_history:
    name: cancer, now or in the past
    ask: Is there a history of cancer?
    phrases: history + cancer, diagnosed/treated + cancer, have cancer, malignancy, metastatic, radiotherapy,
      radiation therapy, mastectomy, cancer, leukemia, lymphoma, myeloma, carcinoma
    kind: history
    ages: 18-120
    background: 0.02
  immunosuppressed:
    name: a weakened immune system
    ask: Is the immune system weakened, for instance by chemotherapy, HIV or a transplant?
    phrases: immunosuppressed, immunocompromised, immunosuppressants, weak/weakened immune, hiv, transplant,
      methotrexate, splenectomy, spleen + removed/no, asplenia, tacrolimus, ciclosporin, cyclosporine,
      rituximab, adalimumab, humira, infliximab, remicade, azathioprine, mycophenolate, biologic
    kind: history
    background: 0.01
  chemotherapy:
    name: chemotherapy
    ask: Has there been chemotherapy in the last six weeks?
    phrases: chemotherapy, chemo, docetaxel, paclitaxel, carboplatin, cisplatin, doxorubicin,
      cyclophosphamide, capecitabine, folfox, cancer treatment, neutropenia, neutropenic
    implies: immunosuppressed, cancer_history
    kind: history
    ages: 0-120
  autoimmune:
    name: an autoimmune disease
    ask: Is there a known autoimmune disease?
    phrases: autoimmune, lupus, sle, rheumatoid, hashimoto, vitiligo, celiac, graves
    hints: thyroid disease, hypothyroidism
    kind: history
    ages: 10-120
    background: 0.025
  ibd_history:
    name: known Crohn's disease or colitis
    phrases: crohn, ulcerative colitis, inflammatory bowel, ibd
    kind: history
    background: 0.006
  psoriasis_history:
    name: known psoriasis
    ask: Is there a history of psoriasis?
    phrases: psoriasis
    kind: history
    ages: 10-120
    background: 0.008
  sickle:
    name: sickle cell disease
    ask: Is there a diagnosis of sickle cell disease?
    phrases: sickle
    kind: history
    ages: 0-120
  osteoporosis_history:
    name: known osteoporosis
    phrases: osteoporosis, osteopenia, brittle/thin bones
    kind: history
    background: 0.01
  clot_history:
    name: a past blood clot
    ask: Has there been a blood clot in a leg or lung before?
    phrases: previous/prior/history/past + clot/dvt/embolism/thrombosis, thrombophilia, factor v
    kind: history
    ages: 16-120
    background: 0.006
  stroke_history:
    name: a past stroke
    phrases: had stroke, stroke + ago/previous/prior/history/since/after, tia, mini stroke, cva
    kind: history
    ages: 0-120
  epilepsy_history:
    name: known epilepsy
    phrases: epilepsy, epileptic, seizure disorder
    kind: history
    ages: 0-120
  steroids:
    name: steroid medicines
    ask: Are steroid medicines being taken?
    phrases: steroids, corticosteroids, prednisone, prednisolone, dexamethasone
    kind: history
    background: 0.012
  adrenal_history:
    name: known adrenal insufficiency
    phrases: addison, adrenal insufficiency, steroid dependent, fludrocortisone
    kind: history
    ages: 0-120
  nsaids:
    name: anti-inflammatory painkillers
    ask: Are ibuprofen, aspirin or similar painkillers taken often?
    phrases: nsaid, nsaids, ibuprofen, aspirin, naproxen, diclofenac, advil, aleve, anti inflammatory, motrin,
      nurofen, meloxicam, brufen
    kind: history
    ages: 12-120
    background: 0.05
  painkillers:
    name: frequent painkillers
    ask: Are painkillers taken on most days?
    phrases: painkillers/analgesics/paracetamol/acetaminophen/triptans + daily/every-day/most-days
    kind: history
    ages: 12-120
    background: 0.01
  anticoagulants:
    name: blood thinners
    ask: Are blood thinners being taken?
    phrases: blood thinner/thinning, warfarin, anticoagulant, apixaban, rivaroxaban, eliquis, xarelto,
      heparin, clopidogrel, coumadin, dabigatran, pradaxa, edoxaban, plavix, enoxaparin, ticagrelor, acitrom
    kind: history
    ages: 30-120
    background: 0.015
  antibiotics:
    name: recent antibiotics
    ask: Have antibiotics been taken in the last few weeks?
    phrases: antibiotic, amoxicillin, clindamycin, penicillin, ciprofloxacin, cephalosporin, augmentin,
      doxycycline, azithromycin, cephalexin, cefalexin, keflex, flucloxacillin, nitrofurantoin, metronidazole,
      trimethoprim, clarithromycin, cipro, levofloxacin, cefixime, z pack, bactrim
    kind: history
    ages: 0-120
    background: 0.025
  marrow_drug:
    name: a medicine that can lower the white blood cells
    ask: Is carbimazole, methimazole, clozapine, methotrexate or a similar medicine being taken?
    phrases: carbimazole, methimazole, thiamazole, propylthiouracil, ptu, neomercazole, tapazole, clozapine,
      clozaril, methotrexate, sulfasalazine, azathioprine, mercaptopurine, mycophenolate, antithyroid
    kind: history
    ages: 0-120
  rash_drug:
    name: a medicine that can cause a dangerous rash
    ask: Is lamotrigine, carbamazepine, phenytoin, allopurinol or co-trimoxazole being taken?
    phrases: lamotrigine, lamictal, carbamazepine, tegretol, oxcarbazepine, phenytoin, dilantin, allopurinol,
      cotrimoxazole, co trimoxazole, bactrim, septrin, sulfamethoxazole, nevirapine
    kind: history
    ages: 0-120
  lithium:
    name: lithium
    phrases: lithium, priadel
    kind: history
    ages: 0-120
  gliflozin:
    name: a gliflozin tablet
    phrases: dapagliflozin, empagliflozin, canagliflozin, gliflozin, jardiance, forxiga, farxiga, invokana,
      sglt
    kind: history
    ages: 0-120
  new_medicine:
    name: a new medicine
    ask: Was a new medicine started recently?
    phrases: new MEDICINE, started/began/starting + MEDICINE, after taking, dose + increased/changed, started
      on, recently prescribed, been prescribed, put on MEDICINE
    kind: history
    ages: 0-120
    background: 0.025
  pressure_pills:
    name: blood pressure tablets
    ask: Are tablets for blood pressure, or water tablets, being taken?
    phrases: diuretic, thiazide, hydrochlorothiazide, furosemide, water pills/tablets, antihypertensive,
      alpha/beta blocker, tamsulosin, lisinopril, ramipril, enalapril, ace inhibitor, amlodipine, losartan,
      telmisartan, valsartan, candesartan, atenolol, metoprolol, bisoprolol, lasix
    kind: history
    ages: 30-120
    background: 0.04
  antidepressants:
    name: antidepressants
    ask: Are antidepressants being taken?
    phrases: antidepressant, ssri, sertraline, fluoxetine, citalopram, venlafaxine, maoi, escitalopram,
      lexapro, zoloft, prozac, paroxetine, paxil, duloxetine, cymbalta, effexor, mirtazapine, amitriptyline,
      bupropion, wellbutrin, celexa
    kind: history
    ages: 12-120
    background: 0.03
  estrogen:
    name: the pill or hormone therapy
    ask: Is the contraceptive pill or hormone therapy being taken?
    phrases: contraceptive pill, oral contraceptive, birth control, ocp, ocps, hrt, hormone
      replacement/therapy, estrogen, tamoxifen, the pill, yasmin, microgynon, sprintec, rigevidon, combined
      pill
    kind: history
    sex: female
    ages: 14-65
    background: 0.05
  surgery:
    name: recent surgery
    ask: Has there been an operation or a hospital stay in the last few weeks?
    phrases: recent/recently/after + surgery/operation/hospitalized, surgery/operation/replacement +
      days/weeks/week ago, postoperative, post op/operative, discharged hospital, after/following/post +
      replacement/repair/arthroplasty
    kind: history
    background: 0.015
  abdominal_surgery:
    name: past abdominal surgery
    ask: Has there ever been an operation on the belly?
    phrases: abdominal/bowel/pelvic surgery/operation, appendectomy, laparotomy, cholecystectomy,
      hysterectomy, cesarean, c section, colectomy, gastrectomy, gastric bypass, bariatric, gallbladder +
      removed/out, appendix + removed/out
    kind: history
    ages: 10-120
    background: 0.04
  immobile:
    name: a long journey or bed rest
    ask: Has there been a long journey, or days spent in bed, recently?
    phrases: long/haul + flight/drive/journey/trip, hour flight/drive, bedridden, bed rest/bound, immobile,
      immobilized, immobility, plaster cast, flew back/home/from
    hints: flight, wheelchair
    kind: history
    ages: 14-120
    background: 0.012
  travel:
    name: recent travel abroad
    ask: Has there been any recent travel abroad?
    phrases: travel, traveled, abroad, overseas, backpacking
    hints: trip, vacation, holiday, immigrant, immigrated, refugee
    kind: history
    ages: 0-120
    background: 0.025
  tropics:
    name: travel to the tropics
    ask: Was the travel to a tropical country?
    phrases: tropical, tropics, africa, india, nigeria, kenya, ghana, uganda, tanzania, sudan, thailand,
      vietnam, cambodia, indonesia, bali, philippines, brazil, peru, pakistan, bangladesh, mexico, caribbean,
      southeast asia, south/central america, on safari
    implies: travel
    kind: history
    ages: 0-120
    background: 0.008
  sick_contact:
    name: contact with someone ill
    ask: Has anyone close by had something similar?
    phrases: sick contacts, contact + sick/ill/infected/positive, similar + symptoms/illness/complaints/rash,
      same symptoms/thing/illness, going around, others + sick/ill/similar, other + similar,
      exposed/exposure + covid/flu/tb/tuberculosis, everyone/all/whole-family + have-it/sick/ill,
      contact + co-workers/coworkers/patient/person, same + bug/cough/cold
    hints: daycare, day care, nursery, outbreak
    kind: history
    involves_others: true
    ages: 0-120
    background: 0.03
    means: I mean anybody at home, school or work with the same symptoms in the last week or two.
  unvaccinated:
    name: missed vaccinations
    ask: Have any routine vaccinations been missed?
    phrases: unvaccinated, unimmunized, not/never vaccinated/immunized, missed/incomplete/no +
      vaccine/vaccination/immunization/shots
    denials: fully vaccinated/immunized, vaccines/vaccinations/immunizations + up to date
    kind: history
    ages: 0-120
    background: 0.01
    denied_as: vaccinated
  recent_cold:
    name: a recent cold or infection
    ask: Was there a cold, sore throat or other infection in the weeks before this began?
    phrases: recent/recently/after/following/previous/preceded + cold/flu/infection/virus/viral/uri/urti,
      cold/flu/infection/gastroenteritis/illness + ago/last-week/earlier, upper respiratory, getting over cold
    kind: history
    ages: 0-120
    background: 0.04
  recent_strep:
    name: a sore throat some weeks ago
    ask: Was there a bad sore throat or skin infection a few weeks earlier?
    phrases: sore throat + weeks/months ago, pharyngitis/tonsillitis/strep/impetigo + ago/earlier/recent,
      throat infection + ago/earlier/recent
    implies: recent_cold
    kind: history
    background: 0.006
  bad_food:
    name: suspect food or water
    ask: Could it have come from undercooked or spoiled food, or unclean water?
    phrases: undercooked, spoiled, raw + chicken/fish/meat/eggs/oysters/milk, street food, unpasteurized,
      ate + bad/dodgy/off, stream/well/lake/untreated water
    hints: leftovers, takeaway, takeout, buffet, picnic, barbecue, restaurant, sushi, seafood, canned, contaminated
    kind: history
    background: 0.01
  new_partner:
    name: unprotected sex or a new partner
    ask: Has there been unprotected sex, or a new sexual partner?
    phrases: unprotected, new/multiple/several + partner, without/no condom, not use condoms, one night stand,
      sex worker, casual sex, hookup
    hints: sexually active
    kind: history
    ages: 15-75
    background: 0.04
  stress:
    name: stress
    ask: Has there been a lot of stress lately?
    phrases: stress, stressful, stressors, under pressure, overworked
    hints: exams, divorce, lost job
    kind: history
    ages: 8-120
    background: 0.07
  overuse:
    name: heavy or repeated use
    ask: Did it follow sport, lifting or a repeated movement?
    phrases: overuse, repetitive, lifting/lifted + heavy/boxes/weights/furniture, marathon, moving furniture/house,
      weightlifting
    hints: gym, workout, training, athlete, runner, jogger, tennis, golf, baseball, basketball, football, soccer,
      volleyball, typing, gardening, painter, painting, carpenter, sports, construction
    needs: pain, hand_numb, groin_lump, muscle_cramps
    kind: detail
    ages: 6-120
    background: 0.04
  heat_exposure:
    name: time in the heat
    ask: Did it begin after time in great heat?
    phrases: hot day/weather/car/sun, heat wave, heatwave, working/running/outside + heat/sun, sauna
    needs: dizziness, headache, fatigue, nausea, confusion, fever, fainting, itch, muscle_cramps
    kind: history
    ages: 0-120
    background: 0.005
  sun_exposure:
    name: a lot of sun
    ask: Has that skin had a lot of sun?
    phrases: sun exposure/exposed, sunbathing, sunburn, sunburned, tanning, in sun all, fell asleep sun
    hints: beach, fair skin/skinned, outdoors, farmer
    needs: rash, skin_growth
    kind: history
    background: 0.02
  cold_exposure:
    name: time in severe cold
    ask: Did it begin after time in severe cold?
    phrases: freezing + weather/outside/water/temperatures, exposure/exposed cold, out cold + hours/night, icy water
    hints: snow, skiing
    kind: history
    ages: 0-120
    background: 0.004
  altitude:
    name: high altitude
    ask: Did it begin after going up to high altitude?
    phrases: altitude, everest, kilimanjaro
    hints: mountain, trekking
    kind: history
  swimming:
    name: recent swimming
    ask: Has there been any swimming lately?
    phrases: swim, swimmer, diving, surfing
    hints: pool, hot tub
    needs: ear_pain, ear_itch, ear_discharge
    kind: history
    background: 0.01
  tick:
    name: a tick bite
    ask: Has there been a tick bite, or time in woods or long grass?
    phrases: tick
    hints: hiking, woods, forest, went/been camping, camping trip
    kind: history
    background: 0.008
  animal_contact:
    name: contact with animals
    ask: Has there been close contact with cats, farm animals or rodents?
    phrases: cat, kitten, cattle, sheep, goats, livestock, rats, rodents, parrot, veterinarian
    hints: farm, birds, pet
    kind: history
    background: 0.015
  dust_work:
    name: dusty work
    ask: Has there been work with asbestos, stone dust or coal?
    phrases: asbestos, shipyard, miner, mining, silica, sandblasting, quarry, dye/rubber/chemical factory
    hints: coal, insulation
    kind: history
    ages: 30-120
    background: 0.006
  fumes:
    name: exposure to fumes
    ask: Could there be fumes at home, from a heater, boiler, stove or engine?
    phrases: carbon monoxide, fumes, gas heater/stove/leak/boiler, faulty heater/boiler/furnace, exhaust fumes,
      smoke inhalation
    hints: generator, space heater, charcoal, furnace
    kind: history
    involves_others: true
    ages: 0-120
  poison:
    name: a swallowed poison or overdose
    ask: Could a poison, or too much of a medicine, have been swallowed?
    phrases: overdose, overdosed, swallowed/drank/ingested/ate +
      bleach/poison/pills/tablets/detergent/antifreeze/battery/magnets/cleaner/pesticide/chemical, too many
      pills/tablets, whole bottle/packet/pack + pills/tablets/paracetamol/tylenol, poisoned,
      chewed/eaten/sucked/gulped/downed + tablets/pills/battery/bleach/poison/pod/mushrooms/berries/capsules,
      handful + tablets/pills/capsules, got into + tablets/pills/medicine/bleach, wild mushrooms, rat poison,
      weedkiller, dishwasher/laundry tablet/pod/capsule, button battery, drain cleaner,
      swallowed/drank/ingested/ate/sipped/drunk +
      disinfectant/dettol/lysol/antiseptic/sanitizer/solvent/paraffin/kerosene/petrol/gasoline/turpentine/white-spirit/insecticide/phenyl/mouthwash/perfume/polish/remover/descaler/mothball/essential-oil/vape-liquid/screenwash/fertilizer/harpic/domestos/fluid
    ages: 0-120
    background: 0.0005
  poor_diet:
    name: a restricted diet
    ask: Is the diet restricted, for instance vegan or very limited?
    phrases: vegan, vegetarian, poor/restricted diet, malnourished, malnutrition, picky eater
    kind: history
    background: 0.015
  caffeine:
    name: a lot of caffeine
    ask: Is a lot of coffee or energy drink taken?
    phrases: caffeine, energy drinks
    hints: coffee
    kind: history
    ages: 12-120
    background: 0.03
  family_similar:
    name: the same trouble in the family
    ask: Does the same kind of trouble run in the family?
    phrases: runs family, hereditary, inherited
    kind: history
    involves_others: true
    ages: 0-120
    background: 0.06
