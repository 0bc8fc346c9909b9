# Digestive system and liver. Model-written, and not reviewed by clinicians.

conditions:
  gastroenteritis:
    name: Gastroenteritis
    synonyms: viral gastroenteritis, stomach flu, stomach bug, infectious diarrhea, rotavirus, norovirus
    icd10: A08.4
    prevalence: very common
    course: hours, days
    usually: diarrhea, vomiting, nausea
    often: abdominal_pain, fever, colicky, sick_contact, appetite_loss
    sometimes: body_aches, headache, fatigue, dehydration, chills, bloating, poor_feeding
    risks: bad_food, travel
    urgency: self_care
    raised_by:
      today: dehydration, cannot_keep_fluids, bloody_diarrhea, high_fever, low_urine, severe
    advice: Take small, frequent sips, ideally of oral rehydration solution. Wash hands well.
    link: https://medlineplus.gov/gastroenteritis.html
    about: An infection of the gut, usually viral.
    lasts: Vomiting usually stops in 1 or 2 days, and diarrhea within a week.
    catching: It spreads easily. Wash hands with soap, don't cook for others, and stay at home until 48 hours
      after the last diarrhea or vomiting.

  food_poisoning:
    name: Food poisoning
    icd10: A05.9
    prevalence: common
    ages: 3-90
    course: hours, days
    usually: vomiting, nausea, diarrhea, bad_food, abdominal_pain
    often: colicky, sudden
    sometimes: fever, sick_contact, chills, dehydration, fatigue
    urgency: self_care
    raised_by:
      today: dehydration, cannot_keep_fluids, bloody_diarrhea, high_fever, pregnant, severe
    advice: Take small, frequent sips. It usually passes in a day or two.
    link: https://medlineplus.gov/foodborneillness.html
    about: A gut upset from germs or their toxins in food.
    lasts: It usually passes within a week.
    catching: It spreads easily. Wash hands with soap, don't cook for others, and stay at home until 48 hours
      after the last diarrhea or vomiting.

  bacterial_dysentery:
    name: Bacterial dysentery
    synonyms: bacterial gastroenteritis, shigellosis, salmonellosis, campylobacter
    icd10: A09
    prevalence: uncommon
    ages: 1-90
    course: days
    always: diarrhea
    usually: bloody_diarrhea, fever, abdominal_pain
    often: colicky, bad_food, tenesmus, mucus_stool, nausea
    sometimes: vomiting, dehydration, chills, high_fever
    risks: travel
    urgency: today
    raised_by:
      emergency: low_urine
    advice: Keep drinking, and avoid medicines that stop diarrhea. It needs a stool test.
    link: https://medlineplus.gov/campylobacterinfections.html
    about: A bacterial gut infection with bloody diarrhea.
    lasts: It lasts about a week.
    catching: It spreads easily. Wash hands with soap, don't cook for others, and stay at home until 48 hours
      after the last diarrhea or vomiting.

  c_difficile_colitis:
    name: C. difficile colitis
    synonyms: Clostridioides difficile infection, pseudomembranous colitis, Clostridium difficile infection,
      Clostridium difficile colitis
    icd10: A04.72
    prevalence: uncommon
    ages: 40-120
    course: days, weeks
    always: diarrhea, antibiotics
    usually: abdominal_pain
    often: fever, colicky, surgery
    sometimes: nausea, appetite_loss, dehydration, mucus_stool, bloating, greasy_stool, bloody_diarrhea
    urgency: today
    advice: It needs a stool test. Avoid medicines that stop diarrhea.
    link: https://medlineplus.gov/clostridiumdifficileinfections.html
    about: A bowel infection that often follows antibiotics.
    catching: It spreads easily. Wash hands with soap, don't cook for others, and stay at home until 48 hours
      after the last diarrhea or vomiting.

  gastroesophageal_reflux_disease:
    name: Gastroesophageal reflux disease (GERD)
    synonyms: acid reflux
    icd10: K21.9
    prevalence: common
    ages: 16-90
    course: days, weeks, months
    always: heartburn
    usually: after_meals
    often: worse_lying, regurgitation, chest_pain, burning_pain, recurrent, better_eating, worse_night
    sometimes: dry_cough, indigestion, epigastric_pain, hoarse, throat_lump, nausea, hard_to_swallow,
      bad_breath, sore_throat
    risks: obesity, smoker, pregnant, caffeine, reflux_history, alcohol
    urgency: self_care
    raised_by:
      emergency: chest_pressure, pain_to_arm
      this_week: hard_to_swallow, weight_loss
    advice: Eat smaller, earlier meals and raise the head of the bed. A pharmacist can suggest an antacid.
    link: https://medlineplus.gov/gerd.html
    about: Stomach acid rising into the gullet.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  functional_dyspepsia:
    name: Functional dyspepsia (indigestion)
    icd10: K30
    prevalence: common
    ages: 16-80
    course: hours, days, weeks, months
    usually: indigestion, epigastric_pain, after_meals
    often: bloating, nausea, recurrent, mild
    sometimes: heartburn, gas, fatty_food
    risks: stress, caffeine
    urgency: self_care
    raised_by:
      today: severe
      this_week: weight_loss, hard_to_swallow
    advice: Eat slowly, and cut down on alcohol, coffee and fatty food.
    link: https://medlineplus.gov/indigestion.html
    about: Indigestion with no damage to the stomach.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  gastritis:
    name: Gastritis
    synonyms: Helicobacter pylori infection, chronic gastritis
    icd10: K29.70
    prevalence: occasional
    ages: 16-90
    course: days, weeks
    always: epigastric_pain
    usually: nausea
    often: burning_pain, indigestion, after_meals, nsaids
    sometimes: vomiting, bloating, appetite_loss, heartburn, better_eating
    risks: alcohol, stress, smoker
    urgency: this_week
    raised_by:
      today: severe
    advice: Avoid alcohol and anti-inflammatory painkillers, and ask about a test for H. pylori.
    link: https://medlineplus.gov/helicobacterpyloriinfections.html
    about: An inflamed stomach lining.
    lasts: It eases in days to weeks once the cause is dealt with.
    catching: false

  peptic_ulcer_disease:
    name: Peptic ulcer disease
    synonyms: peptic ulcer, duodenal ulcer, gastric ulcer
    icd10: K27.9
    prevalence: occasional
    ages: 22-90
    course: weeks, months
    always: epigastric_pain
    often: burning_pain, better_eating, after_meals, worse_night, recurrent, nausea, nsaids, indigestion
    sometimes: black_stool, bloating, vomiting, weight_loss, heartburn, pain_to_back, appetite_loss
    risks: smoker, alcohol, stress, caffeine
    urgency: this_week
    raised_by:
      today: severe
    advice: Avoid alcohol and anti-inflammatory painkillers, and ask about a test for H. pylori.
    link: https://medlineplus.gov/pepticulcer.html
    about: A sore in the lining of the stomach or the gut just past it.
    lasts: It heals in 1 to 2 months with treatment.
    catching: false

  perforated_ulcer:
    name: Perforated ulcer
    synonyms: peritonitis, bowel perforation, perforated peptic ulcer
    icd10: K27.5
    prevalence: rare
    ages: 25-120
    course: hours
    always: abdominal_pain, severe
    usually: sudden, rigid_belly
    often: epigastric_pain, vomiting, fever, nausea, worse_moving, nsaids
    sometimes: pain_to_shoulder, sweating, low_pressure, bloating, unbearable
    risks: alcohol, smoker, steroids
    urgency: emergency
    advice: Take nothing by mouth.
    link: https://medlineplus.gov/peritonealdisorders.html
    about: An ulcer that has made a hole through the stomach or gut.
    catching: false

  upper_gastrointestinal_bleeding:
    name: Upper gastrointestinal bleeding
    synonyms: bleeding ulcer, upper GI bleeding
    icd10: K92.2
    prevalence: uncommon
    ages: 30-120
    course: hours, days
    usually: black_stool, vomit_blood
    often: dizziness, epigastric_pain, pallor, fatigue, nsaids
    sometimes: fainting, palpitations, breathless, low_pressure
    risks: alcohol, anticoagulants, liver_history
    urgency: emergency
    advice: Lie down, and take nothing by mouth.
    link: https://medlineplus.gov/gastrointestinalbleeding.html
    about: Bleeding from the gullet, the stomach or the gut just past it.
    catching: false

  esophageal_varices:
    name: Esophageal varices
    synonyms: variceal bleeding
    icd10: I85.01
    prevalence: rare
    ages: 38-80
    sex: mostly male
    course: hours
    always: vomit_blood
    usually: liver_history, alcohol
    often: black_stool, jaundice, dizziness, ascites
    sometimes: confusion, low_pressure, pallor, heavy_bleeding
    urgency: emergency
    advice: Lie on your side, and take nothing by mouth.
    link: https://medlineplus.gov/cirrhosis.html
    about: Swollen veins in the gullet, from liver disease, that can bleed.
    catching: false

  mallory_weiss_tear:
    name: Mallory-Weiss tear
    icd10: K22.6
    prevalence: rare
    ages: 18-60
    course: hours
    always: vomit_blood
    usually: alcohol
    often: cannot_keep_fluids, nausea, epigastric_pain
    sometimes: chest_pain, dizziness, black_stool
    risks: pregnant
    urgency: emergency
    advice: Blood in vomit needs a check in hospital.
    link: https://medlineplus.gov/esophagusdisorders.html
    about: A tear in the gullet's lining from hard vomiting.
    catching: false

  appendicitis:
    name: Appendicitis
    synonyms: acute appendicitis
    icd10: K35.80
    prevalence: common
    ages: 5-50
    course: hours, days
    always: abdominal_pain
    usually: rlq_pain, nausea, appetite_loss
    often: vomiting, fever, navel_pain, worse_moving, rigid_belly, severe, gradual
    sometimes: sharp_pain, diarrhea, constipation, bloating
    urgency: emergency
    advice: Don't eat or drink, and take no laxative.
    link: https://medlineplus.gov/appendicitis.html
    about: An inflamed appendix, which can burst.
    catching: false

  gallstones:
    name: Gallstones (cholelithiasis)
    synonyms: biliary colic
    icd10: K80.20
    prevalence: common
    ages: 25-85
    sex: mostly female
    course: hours, weeks, months
    always: abdominal_pain
    usually: ruq_pain, recurrent, nausea
    often: fatty_food, after_meals, vomiting, pain_to_shoulder, colicky, epigastric_pain
    sometimes: pain_to_back, indigestion, bloating, severe, appetite_loss, back_pain
    never: fever
    risks: obesity, gallstone_history, estrogen, pregnant
    urgency: this_week
    raised_by:
      emergency: fever, jaundice
      today: severe, vomiting
    advice: Avoid fatty meals, and ask for an ultrasound.
    link: https://medlineplus.gov/gallstones.html
    about: Stones in the gallbladder that cause attacks of pain.
    lasts: An attack lasts up to a few hours.
    catching: false

  acute_cholecystitis:
    name: Acute cholecystitis
    synonyms: cholecystitis
    icd10: K81.0
    prevalence: uncommon
    ages: 28-90
    sex: mostly female
    course: hours, days
    always: ruq_pain
    usually: fever, nausea, severe
    often: vomiting, fatty_food, pain_to_shoulder, appetite_loss, after_meals
    sometimes: chills, pain_to_back, epigastric_pain, rigid_belly, pleuritic
    risks: obesity, gallstone_history, diabetes
    urgency: emergency
    advice: It needs hospital treatment. Don't eat.
    link: https://medlineplus.gov/gallbladderdiseases.html
    about: An inflamed gallbladder, usually blocked by a stone.
    catching: false

  acute_cholangitis:
    name: Acute cholangitis
    synonyms: cholangitis, ascending cholangitis
    icd10: K83.09
    prevalence: rare
    ages: 38-120
    course: hours, days
    always: jaundice
    usually: ruq_pain, fever
    often: chills, dark_urine, pale_stool, nausea, gallstone_history
    sometimes: vomiting, itch, confusion, low_pressure, epigastric_pain
    urgency: emergency
    advice: A blocked bile duct needs hospital treatment.
    link: https://medlineplus.gov/bileductdiseases.html
    about: An infection of a blocked bile duct.
    catching: false

  acute_pancreatitis:
    name: Acute pancreatitis
    synonyms: pancreatitis
    icd10: K85.90
    prevalence: uncommon
    ages: 25-85
    course: hours, days
    always: abdominal_pain
    usually: epigastric_pain, pain_to_back, vomiting, nausea, severe
    often: alcohol, better_forward, sudden
    sometimes: fever, bloating, after_meals, ruq_pain, luq_pain, appetite_loss, jaundice, palpitations
    risks: gallstone_history, cholesterol, obesity
    urgency: emergency
    advice: It needs hospital treatment. Don't eat or drink alcohol.
    link: https://medlineplus.gov/pancreatitis.html
    about: A suddenly inflamed pancreas.
    catching: false

  chronic_pancreatitis:
    name: Chronic pancreatitis
    icd10: K86.1
    prevalence: rare
    ages: 35-75
    sex: mostly male
    course: months
    usually: epigastric_pain, alcohol, weight_loss, recurrent
    often: pain_to_back, greasy_stool, after_meals, diarrhea
    sometimes: nausea, bloating, better_forward
    risks: diabetes, smoker
    urgency: this_week
    raised_by:
      today: severe
    advice: Stop alcohol and smoking.
    link: https://medlineplus.gov/pancreatitis.html
    about: Lasting damage to the pancreas.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  pancreatic_cancer:
    name: Pancreatic cancer
    synonyms: pancreatic adenocarcinoma
    icd10: C25.9
    prevalence: rare
    ages: 55-120
    course: weeks, months
    usually: weight_loss, jaundice, appetite_loss
    often: epigastric_pain, pain_to_back, dark_urine, pale_stool, itch, fatigue
    sometimes: nausea, greasy_stool, back_pain, abdominal_mass
    risks: smoker, diabetes, alcohol
    urgency: today
    advice: It needs blood tests and a scan without delay.
    link: https://medlineplus.gov/pancreaticcancer.html
    about: A cancer of the pancreas.
    catching: false

  diverticulitis:
    name: Diverticulitis
    synonyms: diverticular disease
    icd10: K57.32
    prevalence: occasional
    ages: 45-120
    course: hours, days
    always: abdominal_pain
    usually: llq_pain, fever
    often: constipation, nausea
    sometimes: diarrhea, bloating, vomiting, appetite_loss, rectal_bleeding, bowel_change, chills, pelvic_pain
    risks: obesity
    urgency: today
    raised_by:
      emergency: severe
    advice: Take clear fluids until you are seen.
    link: https://medlineplus.gov/diverticulosisanddiverticulitis.html
    about: Inflamed pouches in the wall of the large bowel.
    lasts: It usually settles in about a week with care.
    catching: false

  diverticular_bleeding:
    name: Diverticular bleeding
    synonyms: diverticulosis
    icd10: K57.31
    prevalence: uncommon
    ages: 58-120
    course: hours, days
    always: rectal_bleeding
    often: sudden, heavy_bleeding, constipation
    sometimes: dizziness, pallor, llq_pain
    risks: anticoagulants, nsaids
    urgency: emergency
    advice: More than a little blood needs a check in hospital.
    link: https://medlineplus.gov/diverticulosisanddiverticulitis.html
    about: Bleeding from a pouch in the large bowel.
    catching: false

  angiodysplasia:
    name: Angiodysplasia
    icd10: K55.21
    prevalence: rare
    ages: 62-120
    course: weeks, months
    usually: rectal_bleeding, recurrent, fatigue
    often: pallor, breathless, black_stool
    sometimes: dizziness, anemia_history, worse_exertion
    never: abdominal_pain
    risks: kidney_history, valve_history, anticoagulants
    urgency: today
    advice: It needs a blood count and a look inside the bowel.
    link: https://medlineplus.gov/gastrointestinalbleeding.html
    about: Fragile blood vessels in the bowel.
    catching: false

  bowel_obstruction:
    name: Bowel obstruction
    synonyms: intestinal obstruction, small bowel obstruction, volvulus, large bowel obstruction, sigmoid
      volvulus, ileus
    icd10: K56.609
    prevalence: uncommon
    ages: 35-120
    course: hours, days
    always: abdominal_pain
    usually: vomiting, bloating, constipation, no_gas, colicky, nausea
    often: abdominal_surgery, green_vomit, severe
    sometimes: groin_lump, dehydration, appetite_loss, navel_pain
    risks: cancer_history
    urgency: emergency
    advice: Take nothing by mouth, and no laxative.
    link: https://medlineplus.gov/intestinalobstruction.html
    about: A blockage of the bowel.
    catching: false

  mesenteric_ischemia:
    name: Mesenteric ischemia
    synonyms: ischemic colitis
    icd10: K55.059
    prevalence: rare
    ages: 60-120
    course: hours
    always: abdominal_pain
    usually: severe, sudden
    often: vomiting, nausea, bloody_diarrhea, af_history, navel_pain
    sometimes: after_meals, weight_loss, diarrhea, unbearable, bloating
    risks: heart_history, smoker, hypertension, diabetes
    urgency: emergency
    advice: The bowel's blood supply is at risk. Take nothing by mouth.
    link: https://medlineplus.gov/smallintestinedisorders.html
    about: A loss of the bowel's blood supply.
    catching: false

  irritable_bowel_syndrome:
    name: Irritable bowel syndrome
    synonyms: IBS
    icd10: K58.9
    prevalence: common
    ages: 15-55
    sex: mostly female
    course: months
    always: abdominal_pain
    usually: bloating, recurrent, better_after_stool
    often: diarrhea, constipation, bowel_change, colicky, gas, stress
    sometimes: mucus_stool, after_meals, tenesmus, pelvic_pain, llq_pain, anxiety, nausea, fatigue
    never: weight_loss, rectal_bleeding, fever
    urgency: this_week
    raised_by:
      today: rectal_bleeding
    advice: Keep a diary of food and symptoms, and eat at regular times.
    link: https://medlineplus.gov/irritablebowelsyndrome.html
    about: A sensitive bowel, with cramps and changing habits but no damage.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  crohns_disease:
    name: Crohn's disease
    synonyms: inflammatory bowel disease
    icd10: K50.90
    prevalence: uncommon
    ages: 13-45
    course: weeks, months
    usually: diarrhea, abdominal_pain, weight_loss
    often: fatigue, rlq_pain, colicky, recurrent, fever
    sometimes: bloody_diarrhea, mouth_ulcers, joint_pain, anal_discharge, anal_pain, appetite_loss,
      shin_nodules, red_eye, poor_growth, nausea, pallor
    risks: smoker, family_similar, ibd_history
    urgency: this_week
    raised_by:
      today: fever, severe, bloody_diarrhea
    advice: It needs blood and stool tests. Avoid smoking and anti-inflammatory painkillers.
    link: https://medlineplus.gov/crohnsdisease.html
    about: A long-term inflammation of any part of the gut.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  ulcerative_colitis:
    name: Ulcerative colitis
    synonyms: inflammatory bowel disease
    icd10: K51.90
    prevalence: uncommon
    ages: 15-55
    course: weeks, months
    always: diarrhea
    usually: bloody_diarrhea, abdominal_pain
    often: tenesmus, mucus_stool, fatigue, weight_loss, colicky, recurrent
    sometimes: fever, joint_pain, llq_pain, red_eye, pallor, shin_nodules, appetite_loss
    risks: family_similar, ibd_history
    urgency: today
    raised_by:
      emergency: high_fever, severe
    advice: It needs blood and stool tests soon. Keep drinking.
    link: https://medlineplus.gov/ulcerativecolitis.html
    about: A long-term inflammation of the large bowel.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  celiac_disease:
    name: Celiac disease
    synonyms: coeliac disease
    icd10: K90.0
    prevalence: uncommon
    ages: 1-60
    course: months
    usually: diarrhea, bloating
    often: fatigue, weight_loss, gluten, greasy_stool, abdominal_pain, gas
    sometimes: anemia_history, pallor, mouth_ulcers, poor_growth, itch, blisters, extensor_rash, irritable,
      low_mood
    risks: autoimmune, family_similar
    urgency: this_week
    advice: Keep eating gluten until the blood test, or it may miss it.
    link: https://medlineplus.gov/celiacdisease.html
    about: An immune reaction to gluten that damages the gut.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  lactose_intolerance:
    name: Lactose intolerance
    icd10: E73.9
    prevalence: occasional
    ages: 5-65
    course: weeks, months
    always: dairy
    usually: bloating, gas, diarrhea
    often: abdominal_pain, colicky, after_meals, recurrent
    sometimes: nausea
    urgency: self_care
    raised_by:
      this_week: weight_loss, rectal_bleeding
    advice: Try two weeks without milk, then bring it back to see.
    link: https://medlineplus.gov/lactoseintolerance.html
    about: Trouble digesting the sugar in milk.
    lasts: Symptoms pass within a day or two of eating it.
    catching: false

  constipation:
    name: Constipation
    synonyms: functional constipation
    icd10: K59.00
    prevalence: common
    ages: 1-120
    course: days, weeks, months
    always: constipation
    often: abdominal_pain, bloating
    sometimes: anal_pain, gas, colicky, appetite_loss, llq_pain, better_after_stool
    risks: opioids, pregnant, poor_diet
    urgency: self_care
    raised_by:
      today: vomiting, severe
      this_week: rectal_bleeding, weight_loss
    advice: Drink more, eat more fibre and keep moving. A pharmacist can suggest a laxative.
    link: https://medlineplus.gov/constipation.html
    about: Hard or infrequent stools.
    lasts: It usually improves in days to a few weeks.
    catching: false

  hemorrhoids:
    name: Hemorrhoids
    synonyms: piles, internal hemorrhoids, external hemorrhoids
    icd10: K64.9
    prevalence: common
    ages: 20-85
    course: days, weeks, months
    usually: rectal_bleeding
    often: anal_lump, anal_itch, constipation
    sometimes: anal_pain, recurrent
    risks: pregnant, postpartum, obesity
    urgency: self_care
    raised_by:
      today: severe, dizziness
      this_week: rectal_bleeding
    advice: Eat more fibre, drink more and don't strain. Have any bleeding checked once.
    link: https://medlineplus.gov/hemorrhoids.html
    about: Swollen veins in the back passage.
    lasts: A flare usually settles in a week or two.
    catching: false

  anal_fissure:
    name: Anal fissure
    icd10: K60.2
    prevalence: occasional
    ages: 1-60
    course: days, weeks
    always: anal_pain
    usually: rectal_bleeding, constipation
    often: sharp_pain
    sometimes: anal_itch, severe, burning_pain, tearing_pain
    risks: postpartum
    urgency: this_week
    raised_by:
      today: fever
    advice: Keep the stool soft, and take warm baths.
    link: https://medlineplus.gov/analdisorders.html
    about: A small tear in the back passage.
    lasts: Most heal in a few weeks.
    catching: false

  perianal_abscess:
    name: Perianal abscess
    synonyms: anal abscess
    icd10: K61.0
    prevalence: uncommon
    ages: 18-65
    sex: mostly male
    course: days
    always: anal_pain
    usually: anal_lump
    often: fever, throbbing, boil, severe
    sometimes: anal_discharge, chills
    risks: diabetes, ibd_history
    urgency: today
    advice: It usually needs draining.
    link: https://medlineplus.gov/abscess.html
    about: A collection of pus beside the back passage.
    catching: false

  anal_fistula:
    name: Anal fistula
    synonyms: perianal fistula
    icd10: K60.30
    prevalence: rare
    ages: 20-65
    sex: mostly male
    course: weeks, months
    always: anal_discharge
    often: anal_pain, recurrent
    sometimes: anal_itch, anal_lump, rectal_bleeding, boil
    risks: ibd_history
    urgency: this_week
    raised_by:
      today: fever
    advice: Keep the area clean, and ask for a surgical opinion.
    link: https://medlineplus.gov/fistulas.html
    about: A tunnel between the back passage and the skin.
    catching: false

  pilonidal_cyst:
    name: Pilonidal cyst
    synonyms: pilonidal sinus
    icd10: L05.91
    prevalence: uncommon
    ages: 15-40
    sex: mostly male
    course: days, weeks
    always: cleft_lump
    usually: pain
    often: boil
    sometimes: fever, recurrent, back_pain
    risks: obesity
    urgency: today
    advice: A painful, swollen one usually needs draining.
    link: https://medlineplus.gov/abscess.html
    about: An infected pit at the top of the buttocks.
    catching: false

  colorectal_cancer:
    name: Colorectal cancer
    synonyms: colon cancer, rectal cancer, bowel cancer, colorectal carcinoma
    icd10: C18.9
    prevalence: uncommon
    ages: 50-120
    course: weeks, months
    usually: bowel_change, weight_loss, rectal_bleeding
    often: fatigue, abdominal_pain, constipation
    sometimes: pallor, diarrhea, tenesmus, abdominal_mass, appetite_loss, black_stool, anemia_history,
      bloating, gas, colicky, nausea, vomiting
    risks: smoker, family_similar, ibd_history
    urgency: this_week
    advice: It needs prompt tests. Most people with these symptoms don't have cancer.
    link: https://medlineplus.gov/colorectalcancer.html
    about: A cancer of the large bowel.
    catching: false

  stomach_cancer:
    name: Stomach cancer (gastric cancer)
    icd10: C16.9
    prevalence: rare
    ages: 52-120
    sex: mostly male
    course: weeks, months
    always: weight_loss
    usually: epigastric_pain, appetite_loss, indigestion
    often: nausea, fatigue, vomiting
    sometimes: black_stool, hard_to_swallow, pallor, abdominal_mass, swollen_glands, vomit_blood, jaundice
    risks: smoker
    urgency: this_week
    advice: It needs a prompt look inside the stomach.
    link: https://medlineplus.gov/stomachcancer.html
    about: A cancer of the stomach.
    catching: false

  esophageal_cancer:
    name: Esophageal cancer
    synonyms: esophageal carcinoma
    icd10: C15.9
    prevalence: rare
    ages: 52-120
    sex: mostly male
    course: weeks, months
    always: hard_to_swallow
    usually: weight_loss, gradual
    often: smoker, painful_swallowing
    sometimes: hoarse, chest_pain, regurgitation, heartburn, cough, liquids_stick, fatigue, appetite_loss
    risks: alcohol, reflux_history
    urgency: this_week
    advice: Food that sticks needs a prompt look inside the gullet.
    link: https://medlineplus.gov/esophagealcancer.html
    about: A cancer of the gullet.
    catching: false

  achalasia:
    name: Achalasia
    icd10: K22.0
    prevalence: rare
    ages: 25-65
    course: weeks, months
    always: hard_to_swallow
    usually: liquids_stick, regurgitation
    often: weight_loss, chest_pain, gradual, heartburn
    sometimes: cough, worse_night
    urgency: this_week
    advice: Eat slowly and upright, and ask for swallowing tests.
    link: https://medlineplus.gov/esophagusdisorders.html
    about: A gullet whose lower valve won't relax.
    catching: false

  esophagitis:
    name: Esophagitis
    synonyms: esophageal stricture, eosinophilic esophagitis
    icd10: K20.90
    prevalence: uncommon
    ages: 18-80
    course: days, weeks, months
    usually: hard_to_swallow
    often: painful_swallowing, heartburn, chest_pain
    sometimes: regurgitation, recurrent
    risks: reflux_history, allergies, immunosuppressed
    urgency: this_week
    raised_by:
      emergency: drooling
    advice: Chew well, and take tablets upright with plenty of water.
    link: https://medlineplus.gov/esophagusdisorders.html
    about: An inflamed gullet.
    catching: false

  pharyngeal_pouch:
    name: Pharyngeal pouch
    synonyms: Zenker's diverticulum
    icd10: K22.5
    prevalence: rare
    ages: 62-120
    course: months
    always: hard_to_swallow
    usually: regurgitation, bad_breath
    often: cough
    sometimes: neck_lump, weight_loss, throat_lump, hoarse
    urgency: this_week
    advice: It needs a swallowing X-ray.
    link: https://medlineplus.gov/esophagusdisorders.html
    about: A pocket in the throat that traps food.
    catching: false

  hiatal_hernia:
    name: Hiatal hernia
    synonyms: hiatus hernia
    icd10: K44.9
    prevalence: uncommon
    ages: 45-120
    course: months
    usually: heartburn
    often: regurgitation, worse_lying, after_meals, chest_pain, indigestion
    sometimes: hard_to_swallow, epigastric_pain, breathless, dry_cough, bad_breath
    risks: obesity
    urgency: this_week
    advice: Eat small meals, and stay upright afterwards.
    link: https://medlineplus.gov/hiatalhernia.html
    about: The top of the stomach pushing up through the diaphragm.
    catching: false

  gastroparesis:
    name: Gastroparesis
    icd10: K31.84
    prevalence: rare
    ages: 25-75
    course: months
    usually: nausea, vomiting, indigestion, bloating
    often: diabetes, after_meals, regurgitation
    sometimes: epigastric_pain, weight_loss
    urgency: this_week
    raised_by:
      today: cannot_keep_fluids
    advice: Eat small, low-fat meals.
    link: https://medlineplus.gov/stomachdisorders.html
    about: A stomach that empties too slowly.
    catching: false

  inguinal_hernia:
    name: Inguinal hernia
    synonyms: abdominal wall hernia, umbilical hernia, femoral hernia, incisional hernia, hernia
    icd10: K40.90
    prevalence: occasional
    sex: mostly male
    course: weeks, months
    always: groin_lump
    usually: reducible
    sometimes: hip_pain, scrotal_swelling, overuse, pelvic_pain
    risks: obesity, abdominal_surgery
    urgency: this_week
    raised_by:
      emergency: stuck_bulge, vomiting, severe
    advice: Avoid heavy lifting, and ask for a surgical opinion.
    link: https://medlineplus.gov/hernia.html
    about: Tissue bulging through a weak spot in the groin.
    lasts: It doesn't heal by itself.
    catching: false

  strangulated_hernia:
    name: Strangulated hernia
    synonyms: incarcerated hernia
    icd10: K46.0
    prevalence: rare
    course: hours
    always: groin_lump
    usually: stuck_bulge, severe, vomiting, abdominal_pain
    often: nausea, bloating, no_gas
    sometimes: fever, red_skin, hip_pain
    urgency: emergency
    advice: Don't force it back, and take nothing by mouth.
    link: https://medlineplus.gov/hernia.html
    about: A trapped hernia that has lost its blood supply.
    catching: false

  acute_viral_hepatitis:
    name: Acute viral hepatitis
    synonyms: hepatitis A, hepatitis B, hepatitis, viral hepatitis
    icd10: B17.9
    prevalence: uncommon
    ages: 5-65
    course: days, weeks
    usually: jaundice, fatigue, nausea, dark_urine, appetite_loss
    often: ruq_pain, fever, vomiting, pale_stool
    sometimes: itch, joint_pain, diarrhea, body_aches
    risks: travel, tropics, bad_food, new_partner, drugs, sick_contact
    urgency: today
    raised_by:
      emergency: confusion, drowsy, bruising
    advice: Avoid alcohol, and ask before taking any medicine.
    link: https://medlineplus.gov/hepatitis.html
    about: A viral infection of the liver.
    lasts: It takes weeks to months.
    catching: Some kinds spread through stool and food, and others through blood and sex. Wash hands well, and
      don't cook for others until a clinician has advised.

  chronic_hepatitis:
    name: Chronic hepatitis
    synonyms: hepatitis C, chronic hepatitis B, chronic hepatitis C
    icd10: B18.9
    prevalence: rare
    ages: 28-75
    course: months
    always: fatigue
    often: drugs, ruq_pain, appetite_loss
    sometimes: jaundice, joint_pain, nausea, itch, weight_loss, dark_urine
    risks: new_partner, liver_history
    urgency: this_week
    raised_by:
      today: jaundice
    advice: A blood test finds it, and treatment works well.
    link: https://medlineplus.gov/hepatitisc.html
    about: A long-lasting viral infection of the liver.
    catching: It spreads through blood and sex, and not by everyday contact.

  alcoholic_hepatitis:
    name: Alcoholic hepatitis
    synonyms: alcohol-related liver disease, alcoholic liver disease
    icd10: K70.10
    prevalence: rare
    ages: 30-70
    course: days, weeks
    requires: alcohol
    always: jaundice
    usually: appetite_loss, ruq_pain
    often: fever, nausea, fatigue, ascites
    sometimes: vomiting, dark_urine, weight_loss, abdominal_mass
    urgency: today
    raised_by:
      emergency: confusion
    advice: It needs blood tests today. Get medical help to stop drinking safely.
    link: https://medlineplus.gov/liverdiseases.html
    about: A liver inflamed by alcohol.
    catching: false

  cirrhosis:
    name: Cirrhosis
    synonyms: liver cirrhosis
    icd10: K74.60
    prevalence: uncommon
    ages: 42-85
    course: weeks, months
    usually: fatigue, bloating
    often: jaundice, ascites, leg_swelling, alcohol, liver_history, appetite_loss
    sometimes: bruising, itch, weight_loss, visible_vessels, confusion, male_breast, dark_urine, big_spleen,
      abdominal_pain, weight_gain, nosebleed
    risks: drugs, obesity
    urgency: today
    raised_by:
      emergency: confusion, fever
    advice: Avoid alcohol and anti-inflammatory painkillers.
    link: https://medlineplus.gov/cirrhosis.html
    about: Lasting scarring of the liver.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  hepatic_encephalopathy:
    name: Hepatic encephalopathy
    synonyms: liver failure
    icd10: K76.82
    prevalence: rare
    ages: 40-85
    course: hours, days
    always: confusion
    usually: liver_history, jaundice, drowsy
    often: tremor, ascites, alcohol, personality
    sometimes: constipation, speech_trouble
    urgency: emergency
    advice: It needs hospital treatment.
    link: https://medlineplus.gov/cirrhosis.html
    about: Confusion from toxins that a failing liver can't clear.
    catching: false

  fatty_liver_disease:
    name: Fatty liver disease
    synonyms: MASLD, non-alcoholic fatty liver disease
    icd10: K76.0
    prevalence: uncommon
    ages: 30-75
    course: months
    usually: obesity
    often: fatigue, ruq_pain, mild
    sometimes: abdominal_mass
    risks: diabetes, cholesterol
    urgency: this_week
    advice: Losing weight gradually can reverse it.
    link: https://medlineplus.gov/liverdiseases.html
    about: A build-up of fat in the liver.
    lasts: It can reverse over months with weight loss.
    catching: false

  liver_cancer:
    name: Liver cancer (hepatocellular carcinoma)
    icd10: C22.0
    prevalence: rare
    ages: 50-90
    sex: mostly male
    course: weeks, months
    usually: weight_loss, ruq_pain, liver_history
    often: jaundice, appetite_loss, fatigue, ascites, abdominal_mass
    sometimes: itch, nausea, fever
    risks: alcohol
    urgency: today
    advice: It needs blood tests and a scan without delay.
    link: https://medlineplus.gov/livercancer.html
    about: A cancer of the liver.
    catching: false

  primary_biliary_cholangitis:
    name: Primary biliary cholangitis
    synonyms: primary sclerosing cholangitis, primary biliary cirrhosis
    icd10: K74.3
    prevalence: rare
    ages: 32-70
    sex: mostly female
    course: months
    usually: itch, fatigue
    often: jaundice
    sometimes: gritty_eyes, dry_mouth, ruq_pain, dark_urine, pale_stool, dark_skin
    risks: autoimmune, ibd_history
    urgency: this_week
    raised_by:
      today: jaundice
    advice: It needs liver blood tests.
    link: https://medlineplus.gov/bileductdiseases.html
    about: The immune system attacking the liver's small bile ducts.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  gilberts_syndrome:
    name: Gilbert's syndrome
    icd10: E80.4
    prevalence: rare
    ages: 14-35
    sex: mostly male
    course: days, months
    always: jaundice
    usually: recurrent, mild
    often: stress
    sometimes: fatigue, low_sugar, recent_cold
    never: dark_urine
    urgency: this_week
    advice: It is harmless, but blood tests must confirm it.
    link: https://medlineplus.gov/jaundice.html
    about: A harmless, inherited tendency to mild jaundice.
    lasts: Each spell passes in days.
    catching: false

  pinworms:
    name: Pinworms
    synonyms: threadworms, enterobiasis
    icd10: B80
    prevalence: occasional
    ages: 2-12
    course: days, weeks
    always: anal_itch
    usually: worse_night
    often: worms
    sometimes: insomnia, irritable, vulval_itch, abdominal_pain
    risks: sick_contact
    urgency: self_care
    advice: A pharmacist can treat the whole household. Wash hands and bedding.
    link: https://medlineplus.gov/pinworms.html
    about: Tiny worms in the gut that cause an itchy bottom.
    lasts: Treatment works within days, and is often repeated after 2 weeks.
    catching: They spread easily on fingers and bedding. Treat the whole household. School is fine.

  esophageal_spasm:
    name: Esophageal spasm
    synonyms: diffuse esophageal spasm
    icd10: K22.4
    prevalence: rare
    ages: 35-80
    course: weeks, months
    always: hard_to_swallow, chest_pain
    usually: recurrent, liquids_stick
    often: after_meals, regurgitation, heartburn
    sometimes: throat_lump, pain_to_back, sudden, chest_pressure, weight_loss
    urgency: this_week
    raised_by:
      today: worse_exertion
    advice: The heart must be checked first, and then swallowing.
    link: https://medlineplus.gov/esophagusdisorders.html
    about: Painful cramps of the gullet.
    catching: false

  choledocholithiasis:
    name: Choledocholithiasis (bile duct stone)
    synonyms: common bile duct stone
    icd10: K80.50
    prevalence: uncommon
    ages: 32-95
    course: hours, days, weeks
    usually: ruq_pain, jaundice
    often: dark_urine, pale_stool, nausea, vomiting, gallstone_history, colicky
    sometimes: itch, epigastric_pain, recurrent, fatty_food
    never: fever
    risks: obesity
    urgency: today
    raised_by:
      emergency: fever, severe
    advice: It needs blood tests and a scan today.
    link: https://medlineplus.gov/gallstones.html
    about: A gallstone stuck in the bile duct.
    catching: false

  bile_duct_or_gallbladder_cancer:
    name: Bile duct or gallbladder cancer
    synonyms: cholangiocarcinoma, gallbladder cancer
    icd10: C24.9
    prevalence: rare
    ages: 55-120
    course: weeks, months
    always: jaundice
    usually: weight_loss, itch
    often: dark_urine, pale_stool, ruq_pain, fatigue, appetite_loss
    sometimes: abdominal_mass
    risks: gallstone_history, ibd_history
    urgency: today
    advice: It needs blood tests and a scan without delay.
    link: https://medlineplus.gov/bileductcancer.html
    about: A cancer of the bile ducts or gallbladder.
    catching: false

  autoimmune_hepatitis:
    name: Autoimmune hepatitis
    icd10: K75.4
    prevalence: rare
    ages: 12-65
    sex: mostly female
    course: weeks, months
    always: fatigue
    usually: jaundice
    often: joint_pain, ruq_pain, nausea, autoimmune
    sometimes: itch, dark_urine, missed_period, appetite_loss
    urgency: today
    advice: It needs liver blood tests.
    link: https://medlineplus.gov/hepatitis.html
    about: The immune system attacking the liver.
    catching: false

  wilsons_disease:
    name: Wilson's disease
    icd10: E83.01
    prevalence: rare
    ages: 6-35
    course: months
    usually: tremor
    often: jaundice, personality, speech_trouble, fatigue, unsteady
    sometimes: drooling, low_mood, ascites, jerky_movements
    risks: family_similar
    urgency: this_week
    raised_by:
      today: jaundice
    advice: It needs blood and urine tests for copper.
    link: https://medlineplus.gov/wilsondisease.html
    about: An inherited build-up of copper.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  rectal_prolapse:
    name: Rectal prolapse
    icd10: K62.3
    prevalence: rare
    ages: 55-120
    sex: mostly female
    course: months
    always: rectal_prolapse
    often: constipation, rectal_bleeding, mucus_stool
    sometimes: tenesmus, anal_pain
    urgency: this_week
    raised_by:
      emergency: severe
    advice: Avoid straining, and ask for a surgical opinion.
    link: https://medlineplus.gov/rectaldisorders.html
    about: The end of the bowel slipping out of the back passage.
    catching: false

  meckels_diverticulum:
    name: Meckel's diverticulum
    icd10: Q43.0
    prevalence: rare
    ages: 0.5-12
    course: hours, days
    always: rectal_bleeding
    often: pallor
    sometimes: abdominal_pain, black_stool, recurrent
    urgency: emergency
    advice: More than a streak of blood from a child needs a check in hospital.
    link: https://medlineplus.gov/smallintestinedisorders.html
    about: A pouch in the small bowel, present from birth, that can bleed.
    catching: false

  mesenteric_adenitis:
    name: Mesenteric adenitis
    icd10: I88.0
    prevalence: uncommon
    ages: 3-15
    course: days
    always: abdominal_pain
    usually: recent_cold
    often: fever, rlq_pain, navel_pain
    sometimes: sore_throat, nausea, swollen_glands, diarrhea
    urgency: today
    raised_by:
      emergency: severe
    advice: Appendicitis must be ruled out.
    link: https://medlineplus.gov/lymphaticdiseases.html
    about: Swollen glands in the belly, usually after a virus.
    lasts: It clears in days to 2 weeks.
    catching: false

  carcinoid_syndrome:
    name: Carcinoid syndrome
    synonyms: neuroendocrine tumor
    icd10: E34.00
    prevalence: very rare
    ages: 42-85
    course: months
    always: flushing
    usually: diarrhea, recurrent
    often: wheeze, abdominal_pain, weight_loss
    sometimes: palpitations
    urgency: this_week
    advice: It needs urine and blood tests.
    link: https://medlineplus.gov/carcinoidtumors.html
    about: Flushing and diarrhea from a hormone-making growth.
    catching: false

  trapped_wind_or_passing_stomach_ache:
    name: Trapped wind or passing stomach ache
    synonyms: non-specific abdominal pain
    icd10: R10.9
    prevalence: common
    ages: 2-80
    course: hours, days
    always: abdominal_pain
    often: bloating, gas, mild, colicky
    sometimes: after_meals, nausea, navel_pain, better_after_stool, indigestion
    never: fever, severe
    risks: stress
    urgency: self_care
    raised_by:
      today: severe, fever, rlq_pain, vomiting
    advice: Walk about, use warmth and eat lightly. Pain that lasts or settles in one place needs a check.
    link: https://medlineplus.gov/gas.html
    about: A harmless ache from gas or a passing upset.
    lasts: It passes in hours to a day or two.
    catching: false

  barretts_esophagus:
    name: Barrett's esophagus
    icd10: K22.70
    prevalence: rare
    ages: 48-90
    sex: mostly male
    course: months
    always: heartburn
    usually: reflux_history
    often: regurgitation, hard_to_swallow
    sometimes: chest_pain
    risks: obesity, smoker
    urgency: this_week
    advice: Years of reflux deserve a look inside the gullet.
    link: https://medlineplus.gov/esophagusdisorders.html
    about: A change in the gullet's lining after years of reflux.
    catching: false

  esophageal_rupture:
    name: Esophageal rupture
    synonyms: Boerhaave syndrome
    icd10: K22.3
    prevalence: very rare
    ages: 35-85
    sex: mostly male
    course: hours
    always: chest_pain, vomiting
    usually: severe, sudden
    often: breathless, alcohol, epigastric_pain
    sometimes: fever, pain_to_back, painful_swallowing
    urgency: emergency
    advice: Take nothing by mouth.
    link: https://medlineplus.gov/esophagusdisorders.html
    about: A tear right through the gullet.
    catching: false

  gastric_outlet_obstruction:
    name: Gastric outlet obstruction
    icd10: K31.1
    prevalence: very rare
    ages: 40-95
    course: days, weeks
    always: vomiting
    usually: after_meals, indigestion, weight_loss
    often: epigastric_pain, bloating, regurgitation, dehydration
    urgency: emergency
    advice: It needs fluids and tests in hospital.
    link: https://medlineplus.gov/stomachdisorders.html
    about: A blockage at the stomach's exit.
    catching: false

  liver_abscess:
    name: Liver abscess
    icd10: K75.0
    prevalence: rare
    ages: 25-90
    course: days, weeks
    always: fever
    usually: ruq_pain, chills
    often: appetite_loss, weight_loss, nausea, night_sweats
    sometimes: jaundice, pain_to_shoulder, long_fever
    risks: diabetes, travel
    urgency: emergency
    advice: It needs a scan and treatment in hospital.
    link: https://medlineplus.gov/abscess.html
    about: A collection of pus in the liver.
    catching: false

  spontaneous_bacterial_peritonitis:
    name: Spontaneous bacterial peritonitis
    icd10: K65.2
    prevalence: rare
    ages: 38-85
    course: hours, days
    usually: liver_history, fever, abdominal_pain, ascites
    often: confusion, jaundice
    sometimes: diarrhea
    risks: alcohol
    urgency: emergency
    advice: It needs antibiotics in hospital.
    link: https://medlineplus.gov/peritonealdisorders.html
    about: An infection of fluid in the belly, in liver disease.
    catching: false

  colon_polyps:
    name: Colon polyps
    synonyms: colorectal polyps
    icd10: K63.5
    prevalence: uncommon
    ages: 45-90
    course: weeks, months
    always: rectal_bleeding
    often: recurrent
    sometimes: mucus_stool, bowel_change, fatigue
    never: pain
    risks: family_similar
    urgency: this_week
    advice: Bleeding needs a look inside the bowel.
    link: https://medlineplus.gov/colonicpolyps.html
    about: Small growths in the large bowel, mostly harmless.
    catching: false

  anal_cancer:
    name: Anal cancer
    icd10: C21.0
    prevalence: rare
    ages: 50-95
    course: weeks, months
    usually: anal_lump, rectal_bleeding
    often: anal_pain, anal_itch
    sometimes: weight_loss, bowel_change
    risks: immunosuppressed, smoker
    urgency: this_week
    advice: A lasting lump needs a prompt examination.
    link: https://medlineplus.gov/analcancer.html
    about: A cancer of the back passage.
    catching: false

  intestinal_worms:
    name: Intestinal worms
    synonyms: ascariasis, tapeworm
    icd10: B82.0
    prevalence: rare
    ages: 2-60
    course: weeks, months
    usually: abdominal_pain
    often: worms, weight_loss, diarrhea, nausea
    sometimes: cough, fatigue, pallor
    risks: travel, tropics, bad_food
    urgency: this_week
    advice: It needs a stool test and a prescription.
    link: https://medlineplus.gov/parasiticdiseases.html
    about: Worms living in the gut.
    catching: They spread through soil, food and unwashed hands.

findings:
  abdominal_pain:
    name: belly pain
    ask: Any pain in the belly?
    phrases: BELLY + PAIN/cramp/crampy/colic/colicky, upset stomach, BELLY + weird/funny/off, gut ache, my
      bump + PAIN/hard/tight, BELLY + upset/burning/spasm, stomach cramps
    implies: pain
    describe: Where in the belly is the pain, and what is it like?
    follow_ups: severe, rlq_pain, epigastric_pain, ruq_pain, pelvic_pain, vomiting, diarrhea, fever,
      missed_period
    ages: 0-120
    background: 0.015
  epigastric_pain:
    name: pain in the upper middle of the belly
    ask: Is the pain in the upper middle of the belly, just below the breastbone?
    phrases: epigastric, epigastrium, upper/top + BELLY + PAIN/burning, pit stomach, below/under
      breastbone/sternum, above navel, stomach + burning/gnawing
    implies: abdominal_pain
    means: I mean the area just below the breastbone.
  ruq_pain:
    name: pain under the right ribs
    ask: Is the pain on the right, just under the ribs?
    phrases: right upper quadrant, ruq, right + upper + BELLY, upper right + PAIN/side/quadrant, right
      hypochondrium/hypochondrial/subcostal, under/below + right + ribs/rib-cage
    implies: abdominal_pain
  luq_pain:
    name: pain under the left ribs
    ask: Is the pain on the left, just under the ribs?
    phrases: left upper quadrant, luq, left + upper + BELLY, left hypochondrium, under/below + left + ribs
    implies: abdominal_pain
  rlq_pain:
    name: pain in the lower right belly
    ask: Is the pain low down on the right?
    phrases: right lower quadrant, rlq, right + lower + BELLY, lower/bottom right +
      PAIN/side/quadrant/RADIATE, right iliac, mcburney, low down right
    implies: abdominal_pain
  llq_pain:
    name: pain in the lower left belly
    ask: Is the pain low down on the left?
    phrases: left lower quadrant, llq, left + lower + BELLY, lower/bottom left + PAIN/side/quadrant, left
      iliac, low down left
    implies: abdominal_pain
  pelvic_pain:
    name: pain low in the belly or pelvis
    ask: Is the pain low in the belly or in the pelvis?
    phrases: pelvic/pelvis/suprapubic/hypogastric/bladder + PAIN/cramp/pressure,
      lower/low + BELLY + PAIN/cramp/crampy, below navel, ovary + PAIN
    hints: adnexal
    implies: abdominal_pain
    means: I mean below the navel, between the hip bones.
  navel_pain:
    name: pain around the navel
    ask: Did the pain begin around the navel?
    phrases: periumbilical, around/near navel, navel + PAIN, central/middle/mid BELLY + PAIN
    implies: abdominal_pain
  rigid_belly:
    name: a hard belly that hurts to touch
    ask: Is the belly rigid, or too painful to touch or move?
    phrases: BELLY + rigid/rigidity/board/rock-hard, guarding, peritonism, BELLY + hard + touch/tender,
      cannot + touch + BELLY, cannot stand up straight + BELLY, uterus/womb + tense/woody/hard/rigid
    hints: every bump, rebound
    implies: abdominal_pain
    means: I mean a belly that is as hard as a board, and too painful to press.
  pain_to_shoulder:
    name: pain spreading to the shoulder
    ask: Does the pain spread to the shoulder or shoulder blade?
    phrases: RADIATE + right shoulder, RADIATE + scapula/shoulder-blade, shoulder tip, tip shoulder
    implies: pain
    needs: abdominal_pain
  fatty_food:
    name: symptoms after fatty food
    ask: Does fatty food bring it on?
    phrases: fatty/greasy/fried/rich/heavy + food/meal/dinner
    hints: after + pizza/burger/fries
    needs: abdominal_pain, nausea
    kind: detail
  better_eating:
    name: relief from food or antacids
    ask: Does eating or an antacid ease it?
    phrases: BETTER + EAT/antacid/milk/tums/gaviscon, when hungry, antacids help
    hints: empty stomach
    needs: abdominal_pain, heartburn, chest_pain
    kind: detail
  better_after_stool:
    name: relief after a bowel movement
    ask: Does a bowel movement ease the pain?
    phrases: BETTER + POO/toilet/passing-gas
    needs: abdominal_pain
    kind: detail
  dairy:
    name: symptoms after milk
    ask: Does it follow milk or other dairy food?
    phrases: dairy, lactose, after + milk
    hints: ice cream, cheese, drink/drinking milk
    needs: diarrhea, bloating, gas
    kind: detail
    ages: 0-120
    background: 0.004
  gluten:
    name: symptoms after bread or pasta
    ask: Does it follow bread, pasta or other wheat?
    phrases: gluten, wheat
    hints: bread, pasta, cereals
    needs: diarrhea, bloating
    kind: detail
    background: 0.004
  nausea:
    name: nausea
    ask: Any nausea?
    phrases: nausea, nauseous, nauseated, queasy, feel sick, sick stomach, like + VOMIT, going VOMIT,
      retching, feel like puking, want VOMIT, bilious feeling, stomach + churning/turning, morning sickness,
      vomiting sensation/feeling/tendency, vomit feeling, feeling sickly
    follow_ups: vomiting, diarrhea, abdominal_pain, fever, missed_period
    background: 0.035
    means: Nausea is feeling that one might be sick, whether or not it happens.
  vomiting:
    name: vomiting
    ask: Any vomiting?
    phrases: VOMIT, brought up + milk/food/feed, vomitings, spewing
    follow_ups: diarrhea, abdominal_pain, fever, cannot_keep_fluids, headache
    ages: 0-120
    background: 0.02
  cannot_keep_fluids:
    name: not keeping fluids down
    ask: Is the vomiting so constant that even drinks won't stay down?
    phrases: cannot/unable/not keep + down, nothing stays down,
      persistent/intractable/constant/continuous/nonstop/excessive/severe VOMIT, cannot/wont stop VOMIT, VOMIT
      everything/nonstop/constantly, unable tolerate + oral/fluids
    denials: can keep + down
    implies: vomiting
    ages: 0-120
    denied_as: keeping fluids down
  vomit_blood:
    name: vomiting blood
    ask: Is there blood in the vomit, or does it look like coffee grounds?
    phrases: hematemesis, VOMIT + BLOOD, coffee ground, bringing up blood, spitting up blood + VOMIT
    implies: vomiting
    ages: 0-120
  green_vomit:
    name: green vomit
    ask: Is the vomit green?
    phrases: bilious, VOMIT + green/bile/feculent/greenish, green sick, sick + green, brought/bringing up +
      green
    implies: vomiting
    ages: 0-120
  projectile:
    name: forceful vomiting after feeds
    ask: Does the vomit shoot out forcefully after feeds?
    phrases: projectile, forceful/forcefully + VOMIT
    implies: vomiting
    ages: 0-1
  heartburn:
    name: heartburn
    ask: Any heartburn or acid coming up?
    phrases: heartburn, heart burn, reflux, acid + taste/THROAT/mouth/coming, sour/bitter taste, CHEST +
      burning, pyrosis, water brash, acidity, acid reflux
    background: 0.012
    means: Heartburn is a burning behind the breastbone, often with a sour taste, after eating or lying down.
  regurgitation:
    name: food coming back up
    ask: Does undigested food come back up?
    phrases: regurgitation, regurgitate, undigested food, spit/spitting/spits up, posseting, food + recur,
      food + coming up
    ages: 0-120
  indigestion:
    name: indigestion
    ask: Any indigestion, or feeling full very quickly?
    phrases: indigestion, dyspepsia, full + quickly/easily/early/few-bites/small, fullness + EAT, belching, burping,
      burp, postprandial fullness, gastric problem/trouble, digestion + problem/poor/bad
    hints: early satiety
    ages: 10-120
    background: 0.01
    means: I mean feeling uncomfortably full or belching after an ordinary meal.
  hard_to_swallow:
    name: difficulty swallowing
    ask: Is it hard to swallow, or does food stick on the way down?
    phrases: dysphagia, HARD + swallow, food + stuck/sticks/sticking
    background: 0.003
  liquids_stick:
    name: difficulty swallowing liquids too
    ask: Do drinks stick as well as solid food?
    phrases: solids + liquids/fluids, HARD + swallow + liquids/water
    implies: hard_to_swallow
  bloating:
    name: bloating
    ask: Is the belly bloated or swollen?
    phrases: bloated, bloating, distended, distension, distention, BELLY + SWELL/bigger/fullness/girth, BELLY
      + blown up
    ages: 0-120
    background: 0.012
    means: I mean a belly that feels or looks swollen and tight.
  ascites:
    name: fluid in the belly
    phrases: ascites, fluid + BELLY, shifting dullness
    implies: bloating
  gas:
    name: wind
    ask: Is there more wind than usual?
    phrases: gas, gassy, flatulence, farting, fart, passing wind, flatus
    ages: 0-120
    background: 0.008
  diarrhea:
    name: diarrhea
    ask: Any diarrhea?
    phrases: diarrhea, loose/watery/runny/liquid + POO, the runs, frequent POO, the squits, the trots, watery
      bowel, POO + like water, loose motions, watery motions, upset tummy + toilet, lose motions
    follow_ups: vomiting, fever, rectal_bleeding, abdominal_pain, travel
    ages: 0-120
    background: 0.015
  constipation:
    name: constipation
    ask: Any constipation?
    phrases: constipation, constipated, hard/pellet/infrequent POO, HARD + POO, straining + POO/toilet, not +
      POO + days/week, blocked up, days without POO, lumpy POO, not had POO, cannot POO, no POO +
      days/since/week, motion + hard/not-clear/not-passing, not passing motion, not opened bowels, not + had +
      POO, backed up, rabbit droppings
    ages: 0-120
    background: 0.015
  no_gas:
    name: passing no stool or wind
    ask: Has all stool and wind stopped?
    phrases: obstipation, absolute constipation, cannot/unable/not/inability/no/failure + pass/passed +
      gas/wind/flatus, no POO + gas/flatus/wind, no/not POO or gas/wind/flatus, not passed POO or
      gas/wind/flatus, cannot POO or fart, not + farted
    implies: constipation
    ages: 0-120
  bowel_change:
    name: a change in bowel habit
    ask: Has the bowel habit changed for more than a few weeks?
    phrases: change/altered + bowel habit, change + POO, alternating + diarrhea/constipation,
      narrow/thin/pencil/ribbon + POO, POO caliber
    ages: 16-120
    takes_days: 7
    background: 0.004
  rectal_bleeding:
    name: blood in the stool
    ask: Any blood in the stool or on the toilet paper?
    phrases: BLOOD + POO/ANUS, hematochezia, maroon POO, BLOOD + motion
    hints: BLOOD + toilet/wipe/wiping
    ages: 0-120
  bloody_diarrhea:
    name: bloody diarrhea
    ask: Is the diarrhea mixed with blood?
    phrases: BLOOD + diarrhea, dysentery, currant jelly, jelly + POO
    implies: rectal_bleeding, diarrhea
    ages: 0-120
  black_stool:
    name: black, tarry stool
    ask: Has the stool been black and tarry?
    phrases: melena, black/tarry/tar + POO, very dark POO
    hints: dark POO
    means: I mean stool that is black and sticky like tar, and not just dark brown.
  mucus_stool:
    name: mucus in the stool
    ask: Any mucus in the stool?
    phrases: mucus/slime/mucoid + POO/diarrhea
    needs: diarrhea, abdominal_pain, rectal_bleeding
  tenesmus:
    name: an urge to pass stool that doesn't go
    ask: Is there an urgent or constant need to pass stool?
    phrases: tenesmus, incomplete evacuation, urgency/urge + POO, fecal urgency, incomplete
      defecation/emptying + POO, incomplete defecation
    needs: diarrhea, rectal_bleeding
  greasy_stool:
    name: greasy, foul stool
    ask: Is the stool greasy, foul and hard to flush?
    phrases: steatorrhea, greasy/oily/fatty/floating/foul/bulky/smelly + POO/diarrhea, HARD flush
    needs: diarrhea, weight_loss, bloating
    ages: 0-120
  pale_stool:
    name: pale stool
    ask: Has the stool turned pale?
    phrases: pale/clay/white/light/gray/acholic + POO
    needs: jaundice, ruq_pain, dark_urine
    ages: 0-120
  jaundice:
    name: yellow skin or eyes
    ask: Have the skin or the whites of the eyes turned yellow?
    phrases: jaundice, icterus, icteric, turned/turning/looks yellow, yellowish discoloration,
      yellow/yellowish skin/EYE/sclera/FACE, skin/EYE/sclera/FACE yellow/yellowish, skin/EYE/sclera/FACE
      look/turned/go/appear yellow/yellowish, yellowing, yellow tinge/tint
    ages: 0-120
    means: Look at the whites of the eyes in daylight. They turn yellow before the skin does.
  anal_pain:
    name: pain at the anus
    ask: Any pain at the anus?
    phrases: ANUS + PAIN/burning, dyschezia, passing glass
    hints: PAIN + POO
    implies: pain
  anal_itch:
    name: an itchy anus
    ask: Any itching around the anus?
    phrases: ANUS + ITCH, pruritus ani, scratching bottom, ITCH bottom, bottom ITCH
  anal_lump:
    name: a lump at the anus
    ask: Is there a lump at the anus?
    phrases: ANUS + LUMP/SWELL/protruding/prolapse, piles, hemorrhoids
  anal_discharge:
    name: pus near the anus
    ask: Is any pus leaking near the anus?
    phrases: ANUS + DISCHARGE/fistula/opening
    needs: anal_pain, anal_lump, anal_itch
  cleft_lump:
    name: a sore lump at the top of the buttocks
    ask: Is there a sore lump at the top of the crease of the buttocks?
    phrases: natal/gluteal cleft, tailbone/coccyx/sacrococcygeal + LUMP/SWELL/DISCHARGE/abscess,
      top + buttocks/butt-crack, intergluteal
    hints: between buttocks
    ages: 12-120
  worms:
    name: worms in the stool
    ask: Have any small worms been seen?
    phrases: worms, white threads
    needs: anal_itch
    ages: 0-120
  groin_lump:
    name: a bulge in the groin or belly wall
    ask: Is there a bulge in the groin or the wall of the belly?
    phrases: GROIN + LUMP/SWELL, hernia, navel + LUMP/SWELL, BELLY + bulge, inguinal/umbilical hernia
    ages: 0-120
  reducible:
    name: a bulge that comes and goes
    ask: Does the bulge grow on coughing or standing, and go on lying down?
    phrases: reducible, LUMP/SWELL + disappears/coughing/straining/standing, push/pushed + back in, disappears
      + lying
    needs: groin_lump, scrotal_swelling
    kind: detail
  stuck_bulge:
    name: a bulge that is stuck and painful
    ask: Has the bulge become hard and painful, and won't go back in?
    phrases: irreducible, incarcerated, wont/cannot/not + push/pushed/go + back in, no longer + push/reducible
    implies: groin_lump
    ages: 0-120
  abdominal_mass:
    name: a lump inside the belly
    ask: Can a lump be felt inside the belly?
    phrases: BELLY/flank/pelvic + mass/lump, palpable mass
    hints: hepatomegaly, SWELL liver
    ages: 0-120
  big_spleen:
    name: an enlarged spleen
    phrases: splenomegaly, hepatosplenomegaly, SWELL + spleen
  rice_water:
    name: profuse watery diarrhea
    ask: Is the diarrhea profuse and like water?
    phrases: rice water, profuse/voluminous/massive/copious + diarrhea
    implies: diarrhea
    ages: 0-120
  rectal_prolapse:
    name: bowel coming out of the anus
    ask: Does part of the bowel come out when straining?
    phrases: ANUS + protruding/prolapse/coming-out/sticking-out
    implies: anal_lump
  hiccups:
    name: hiccups
    phrases: hiccups, hiccough
