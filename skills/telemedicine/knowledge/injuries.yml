# Injuries, poisoning and allergic reactions. Model-written, and not reviewed by clinicians.

conditions:
  minor_cut_or_graze:
    name: Minor cut or graze
    synonyms: laceration
    icd10: T14.8XXA
    prevalence: common
    ages: 1-120
    course: hours, days
    requires: wound
    often: injury, pain, mild
    sometimes: hand_pain
    urgency: self_care
    raised_by:
      today: deep_wound, numbness, spreading_red, fever, boil
    advice: Press to stop the bleeding, rinse it and cover it. Check that tetanus shots are up to date.
    link: https://medlineplus.gov/woundsandinjuries.html
    about: A shallow break in the skin.
    lasts: It heals in 1 to 2 weeks.
    catching: false

  wound_infection:
    name: Wound infection
    icd10: T81.49XA
    prevalence: uncommon
    ages: 1-120
    course: days
    requires: wound
    usually: red_skin, pain, boil
    often: hot_skin, fever, spreading_red
    risks: surgery, diabetes
    urgency: today
    raised_by:
      emergency: dusky_skin, confusion
    advice: It probably needs antibiotics. Mark the edge of the redness.
    link: https://medlineplus.gov/skininfections.html
    about: Bacteria growing in a wound.
    lasts: It should improve within 2 or 3 days of treatment.
    catching: false

  burn_or_scald:
    name: Burn or scald
    synonyms: burn
    icd10: T30.0
    prevalence: occasional
    course: hours, days
    requires: burn
    usually: pain, red_skin
    often: blisters
    sometimes: hand_pain, mild
    urgency: self_care
    raised_by:
      today: blisters, severe
    advice: Cool it under running water for twenty minutes. Use no ice or butter.
    link: https://medlineplus.gov/burns.html
    about: Skin damaged by heat.
    lasts: A small, shallow burn heals in 1 to 2 weeks.
    catching: false

  sunburn:
    name: Sunburn
    icd10: L55.9
    prevalence: occasional
    ages: 1-70
    course: hours, days
    requires: sun_exposure
    usually: red_skin, pain
    often: peeling, burning_pain, burn
    sometimes: blisters, itch, hot_skin, shoulder_pain, back_pain, face_rash, fever
    urgency: self_care
    raised_by:
      today: blisters, fever, dizziness
    advice: Cool the skin, drink plenty and stay out of the sun.
    link: https://medlineplus.gov/sunexposure.html
    about: Skin burned by ultraviolet light.
    lasts: It heals in about a week.
    catching: false

  animal_bite:
    name: Animal bite
    synonyms: dog bite, cat bite
    icd10: T14.8XXA
    prevalence: occasional
    ages: 1-120
    course: hours, days
    requires: animal_bite
    often: wound, pain
    sometimes: red_skin, hand_pain, hot_skin
    urgency: today
    advice: Wash it with soap for fifteen minutes. It may need antibiotics, and tetanus or rabies shots.
    link: https://medlineplus.gov/animalbites.html
    about: A bite wound, which easily gets infected.
    catching: false

  snake_or_scorpion_bite:
    name: Snake or scorpion bite
    synonyms: snakebite
    icd10: T63.001A
    prevalence: rare
    ages: 1-120
    course: hours
    requires: snake_bite
    usually: pain
    often: one_leg_swollen, nausea
    sometimes: numbness, vision_change
    urgency: emergency
    advice: Keep still. Don't cut, suck or tie off the bite.
    link: https://medlineplus.gov/animalbites.html
    about: A bite or sting that may have injected venom.
    catching: false

  insect_bite_or_sting:
    name: Insect bite or sting
    synonyms: insect bite
    icd10: T63.481A
    prevalence: common
    course: hours, days
    requires: sting
    usually: itch
    often: red_skin, rash, skin_lump, pain
    sometimes: mild, hot_skin
    urgency: self_care
    raised_by:
      emergency: breathless, throat_swelling, dizziness
      today: spreading_red, fever
    advice: Wash it, use a cold pack and try not to scratch.
    link: https://medlineplus.gov/insectbitesandstings.html
    about: A local reaction to a bite or sting.
    lasts: It settles in a few days.
    catching: false

  anaphylaxis:
    name: Anaphylaxis
    synonyms: severe allergic reaction
    icd10: T78.2XXA
    prevalence: uncommon
    ages: 0-90
    course: hours
    usually: breathless, hives, sudden, throat_swelling
    often: allergen, throat_closing, wheeze, dizziness
    sometimes: sting, vomiting, fainting, low_pressure, stridor, new_medicine, flushing, palpitations, hoarse,
      abdominal_pain, chest_tight, hard_to_swallow, cheek_swelling, cough, diarrhea, anxiety, red_skin
    risks: allergies, asthma_history, antibiotics
    urgency: emergency
    advice: Use an adrenaline auto-injector if there is one. Lie down with the legs raised.
    link: https://medlineplus.gov/anaphylaxis.html
    about: A sudden, life-threatening allergic reaction.
    catching: false

  angioedema:
    name: Angioedema
    icd10: T78.3XXA
    prevalence: uncommon
    ages: 10-90
    course: hours, days
    always: throat_swelling
    often: cheek_swelling, lid_swelling, sudden
    sometimes: hives, recurrent, abdominal_pain
    risks: pressure_pills, allergen, new_medicine, family_similar
    urgency: emergency
    advice: Swelling of the lips or tongue can reach the airway.
    link: https://medlineplus.gov/hives.html
    about: Sudden swelling under the skin, which can block the throat.
    catching: false

  food_allergy:
    name: Food allergy
    icd10: T78.1XXA
    prevalence: uncommon
    ages: 0.3-45
    course: hours
    always: allergen
    usually: hives
    often: itch, after_meals
    sometimes: vomiting, mouth_tingle, abdominal_pain, diarrhea
    risks: allergies
    urgency: today
    raised_by:
      emergency: breathless, wheeze, dizziness
    advice: Avoid the food until it has been assessed.
    link: https://medlineplus.gov/foodallergy.html
    about: An immune reaction to a food.
    lasts: A mild reaction passes in hours.
    catching: false

  poisoning_or_overdose:
    name: Poisoning or overdose
    synonyms: drug overdose
    icd10: T65.91XA
    prevalence: uncommon
    ages: 0.5-90
    course: hours
    requires: poison
    often: vomiting, nausea, drowsy
    sometimes: abdominal_pain, confusion, seizure
    urgency: emergency
    advice: Don't wait for symptoms or cause vomiting. Bring the container.
    link: https://medlineplus.gov/poisoning.html
    about: Harm from a poison or too much of a medicine.
    catching: false

  opioid_overdose:
    name: Opioid overdose
    icd10: T40.2X1A
    prevalence: rare
    ages: 15-75
    course: hours
    always: opioids, drowsy
    usually: small_pupils, unresponsive
    often: blue_lips
    sometimes: poison
    risks: drugs
    urgency: emergency
    advice: Give naloxone if there is any, and lay them on their side.
    link: https://medlineplus.gov/heroin.html
    about: Breathing slowed by too much of an opioid.
    catching: false

  carbon_monoxide_poisoning:
    name: Carbon monoxide poisoning
    icd10: T58.91XA
    prevalence: rare
    course: hours, days
    requires: fumes
    usually: headache, dizziness, nausea
    often: confusion, fatigue, sick_contact
    sometimes: vomiting, drowsy, breathless, fainting, chest_pain
    urgency: emergency
    advice: Get everyone into fresh air now.
    link: https://medlineplus.gov/carbonmonoxidepoisoning.html
    about: Poisoning by an odourless gas from burning fuel.
    catching: false

  heat_exhaustion:
    name: Heat exhaustion
    icd10: T67.5XXA
    prevalence: uncommon
    ages: 2-120
    course: hours
    requires: heat_exposure
    usually: dizziness, fatigue, sweating
    often: headache, nausea, thirst, muscle_cramps
    sometimes: fainting, vomiting, fever, dehydration, palpitations
    urgency: today
    raised_by:
      emergency: confusion, high_fever
    advice: Move somewhere cool and drink. If it isn't better in half an hour, it is an emergency.
    link: https://medlineplus.gov/heatillness.html
    about: Overheating with loss of water and salt.
    lasts: It should ease within 30 minutes of cooling down.
    catching: false

  heatstroke:
    name: Heatstroke
    synonyms: heat stroke
    icd10: T67.01XA
    prevalence: rare
    course: hours
    requires: heat_exposure
    usually: confusion, high_fever
    often: drowsy, headache, vomiting
    sometimes: seizure, fainting, dry_skin, palpitations
    urgency: emergency
    advice: Cool the body with water and fanning while help comes.
    link: https://medlineplus.gov/heatillness.html
    about: Overheating that is harming the brain and organs.
    catching: false

  hypothermia:
    name: Hypothermia
    icd10: T68.XXXA
    prevalence: rare
    course: hours
    requires: cold_exposure
    usually: chills, confusion
    often: drowsy, speech_trouble, pallor
    sometimes: slow_pulse, unsteady
    risks: alcohol
    urgency: emergency
    advice: Remove wet clothes, and warm the body slowly with blankets.
    link: https://medlineplus.gov/hypothermia.html
    about: A dangerously low body temperature.
    catching: false

  frostbite:
    name: Frostbite
    icd10: T33.90XA
    prevalence: rare
    ages: 5-90
    course: hours
    requires: cold_exposure
    usually: numbness, finger_colour
    often: blisters, hand_pain, foot_pain
    sometimes: dusky_skin
    urgency: emergency
    advice: Warm it in lukewarm water. Don't rub it.
    link: https://medlineplus.gov/frostbite.html
    about: Frozen skin and tissue.
    catching: false

  dehydration:
    name: Dehydration
    icd10: E86.0
    prevalence: occasional
    course: hours, days
    usually: dehydration, thirst
    often: dizziness, dark_urine, low_urine, dry_mouth, fatigue
    sometimes: headache, on_standing, vomiting, diarrhea, heat_exposure, dry_skin, fainting
    urgency: today
    raised_by:
      emergency: confusion, drowsy
    advice: Sip oral rehydration solution often.
    link: https://medlineplus.gov/dehydration.html
    about: Too little water in the body.
    lasts: Mild dehydration improves within hours of drinking.
    catching: false

  hangover:
    name: Hangover
    icd10: F10.120
    prevalence: occasional
    ages: 16-65
    course: hours
    requires: alcohol
    usually: headache, nausea
    often: thirst, fatigue
    sometimes: vomiting, dizziness, light_sensitive
    urgency: self_care
    raised_by:
      emergency: confusion, head_injury
      today: cannot_keep_fluids
    advice: Drink water, eat something plain and rest.
    link: https://medlineplus.gov/alcohol.html
    about: The after-effects of alcohol.
    lasts: It passes within a day.
    catching: false

  serotonin_syndrome:
    name: Serotonin syndrome
    icd10: G90.81
    prevalence: very rare
    ages: 15-85
    course: hours
    requires: antidepressants
    usually: tremor, sweating, irritable
    often: new_medicine, fever, confusion, palpitations, twitching
    sometimes: diarrhea, muscle_cramps
    urgency: emergency
    advice: Take no more of the medicine, and bring it along.
    link: https://medlineplus.gov/antidepressants.html
    about: A dangerous excess of serotonin from medicines.
    catching: false

  medicine_side_effect:
    name: Medicine side effect
    synonyms: adverse drug reaction
    icd10: T88.7XXA
    prevalence: occasional
    ages: 10-120
    course: days, weeks
    requires: new_medicine
    often: nausea, dizziness
    sometimes: diarrhea, headache, fatigue, constipation, body_aches, dry_mouth, insomnia
    urgency: this_week
    raised_by:
      today: rash, severe
    advice: Ask the prescriber or a pharmacist before stopping it.
    link: https://medlineplus.gov/drugreactions.html
    about: An unwanted effect of a medicine.
    lasts: Many fade in the first weeks.
    catching: false

  internal_injury:
    name: Internal injury
    synonyms: blunt abdominal trauma, ruptured spleen
    icd10: S36.90XA
    prevalence: rare
    ages: 2-120
    course: hours
    requires: injury
    always: abdominal_pain
    usually: car_crash
    often: major_injury, dizziness, luq_pain, severe
    sometimes: pain_to_shoulder, pallor, vomiting, bruising, blood_in_urine, rigid_belly
    urgency: emergency
    advice: Lie still, and take nothing by mouth.
    link: https://medlineplus.gov/woundsandinjuries.html
    about: Damage to an organ after a blow.
    catching: false

  spinal_injury:
    name: Spinal injury
    synonyms: spinal cord injury
    icd10: S14.109A
    prevalence: rare
    ages: 10-120
    course: hours
    requires: injury
    usually: neck_pain, numbness
    often: major_injury, back_pain, muscle_weakness, hand_numb, car_crash, severe
    sometimes: leg_weakness
    urgency: emergency
    advice: Don't move, and keep the head still while help comes.
    link: https://medlineplus.gov/spinalcordinjuries.html
    about: Damage to the spine or spinal cord.
    catching: false

  food_stuck_in_the_gullet:
    name: Food stuck in the gullet
    synonyms: esophageal food impaction
    icd10: T18.128A
    prevalence: rare
    ages: 10-120
    course: hours
    always: cannot_swallow
    usually: sudden
    often: drooling, chest_pain, throat_lump, regurgitation
    urgency: emergency
    advice: Don't try to push it down with food.
    link: https://medlineplus.gov/foreignbodies.html
    about: A lump of food lodged on the way to the stomach.
    catching: false

findings:
  injury:
    name: an injury
    ask: Did it start with a fall, a blow or another injury?
    phrases: injury, injured, trauma, fell, fall down/off/over/from, had fall, after fall, accident, crash,
      collision, tripped, slipped, twisted, twisting injury, rolled ankle, sprained, banged, bumped, kicked,
      punched, tackled, tackle, got/was hit, hit by, jammed, stubbed, smashed, crushed,
      twisted/rolled/sprained/turned + ankle/KNEE
    hints: landed, struck
    ages: 0-120
    background: 0.015
  head_injury:
    name: a blow to the head
    ask: Was there a blow to the head?
    phrases: HEAD + hit/injury/trauma/bumped/banged/struck/blow/knock/smacked/whacked, fell + HEAD, knocked
      out, concussion, HEAD + kicked/punched/cracked, HEAD + bang/bump/bashed/hit
    implies: injury
    ages: 0-120
  car_crash:
    name: a road accident
    ask: Was it a road accident?
    phrases: car/road/vehicle/motorcycle/traffic + accident/crash/collision, rear ended, whiplash, mva, rta,
      hit car
    implies: injury
  outstretched:
    name: a fall on an outstretched hand
    phrases: outstretched, fell/landed + wrist/HAND, foosh
    implies: injury
  pop:
    name: a pop or snap
    ask: Was there a pop or snap when it happened?
    phrases: pop, popped, snap, snapped, heard crack, popping sound
    needs: injury, overuse
    kind: detail
  deformity:
    name: a limb that looks out of shape
    ask: Does it look bent or out of place?
    phrases: deformed, deformity, out place/socket/shape, dislocated, odd/wrong/funny/weird/strange angle,
      looks bent/crooked, bone + sticking/poking/through, shortened + rotated, externally rotated,
      shoulder/kneecap/hip/FINGER/JOINT popped/came/come out
    needs: injury
    ages: 0-120
  cannot_bear_weight:
    name: being unable to put weight on it
    ask: Is it impossible to stand on it or use it?
    phrases: cannot/unable/inability/refuses/wont/not-able + weight, cannot/unable/inability/refuses/wont +
      walk/stand, cannot get up, non weight bearing, no way + can walk/stand
    denials: can walk, able + walk/bear weight
    needs: leg_pain, hip_pain, knee_pain, ankle_pain, foot_pain, limp
    ages: 0-120
    background: 0.003
    denied_as: able to walk on it
  arm_not_used:
    name: not using an arm
    ask: Is the child refusing to use one arm?
    phrases: wont/not/refuses/stopped + use/move + ARM, pulled/yanked/swung + ARM, holding ARM
    ages: 0-6
    denied_as: using the arm
  wound:
    name: a cut or wound
    ask: Is there a cut or wound?
    phrases: cut, wound, laceration, gash, graze, scrape, puncture, stepped + nail/glass, abrasion, incision,
      stitches, sliced, nicked, scraped, grazed
    hints: splinter
    ages: 0-120
    background: 0.006
  deep_wound:
    name: a deep or gaping wound
    ask: Is it deep or gaping?
    phrases: deep/gaping + cut/wound/gash/laceration, gash, need stitches, gaping, puncture, stepped + nail,
      went in deep
    hints: rusty
    implies: wound
    ages: 0-120
  heavy_bleeding:
    name: bleeding that is heavy or won't stop
    ask: Is the bleeding heavy, or not stopping after ten minutes of pressure?
    phrases: bleeding + wont/not/cannot + stop, spurting, gushing, pouring + BLOOD, lot/lots/large amount
      blood, hemorrhaging, profuse/massive/heavily/profusely + bleeding, heavy + VAGINA/ANUS/NOSE/wound +
      bleeding, loads/pints/cupful/bowl + blood, lots + red blood, blood everywhere, soaked + blood, pool
      blood, blood + squirting/streaming, soaking + towel/bandage/dressing, blood + wont/not/cannot + stop
    needs: wound, nosebleed, vaginal_bleeding, rectal_bleeding
    ages: 0-120
    background: 0.004
  burn:
    name: a burn or scald
    ask: Was the skin burned or scalded?
    phrases: scald, scalded, boiling + water/oil, hot oil/stove/pan/iron/grease, spilled + hot/tea/coffee,
      degree burn, got burn, burn on/to ARM/HAND/FINGER/LEG/FOOT/skin/wrist/thumb/FACE, burned +
      ARM/HAND/FINGER/LEG/FOOT/skin/wrist/thumb/FACE/myself/himself/herself/tongue/CHEST/BACK/stove/oven/iron/fire,
      was/got burned
    needs: red_skin, blisters
    ages: 0-120
  big_burn:
    name: a large or deep burn
    ask: Is the burn bigger than a hand, white or charred, or on the face or genitals?
    phrases: charred, burned/scalded + FACE/large/whole/all-over/CHEST, third degree, electrical/chemical
      burn, leathery, electrocuted
    implies: burn
    ages: 0-120
  animal_bite:
    name: an animal bite
    ask: Was there a bite or scratch from an animal?
    phrases: dog/cat/bat/monkey/raccoon/fox/animal/human/rat/kitten/puppy + bite/bit/bitten/scratch,
      dog/animal + attacked/mauled, bitten/bit by + dog/cat/bat/monkey/stray/squirrel/hamster, woke + bat +
      room
    ages: 0-120
  snake_bite:
    name: a snake bite
    phrases: snake/rattlesnake/viper/cobra/adder/scorpion + bite/bit/bitten/sting/stung, snakebite
    background: 0.0005
  sting:
    name: an insect bite or sting
    ask: Was there an insect bite or sting?
    phrases: bee, wasp, hornet, stung, mosquito, insect/bug/spider/flea/ant + bite/bitten/sting, bedbugs, bed
      bugs, bites
    ages: 0-120
    background: 0.004
  allergen:
    name: a likely allergen just before
    ask: Did it start soon after a food such as nuts or shellfish, a medicine or a sting?
    phrases: peanut, nuts, shellfish, shrimp, prawns, sesame, allergic reaction, epipen,
      after eating + egg/fish/strawberries, cashew, walnut
    hints: latex
    needs: hives, throat_swelling, wheeze, itch, rash, throat_closing, mouth_tingle
    kind: detail
    ages: 0-120
    background: 0.004
  major_injury:
    name: a serious accident
    ask: Was it a fall from a height, a crash at speed or a heavy blow?
    phrases: fell/fall/fallen + ladder/roof/height/horse/balcony/window/scaffold/tree/flight, fell down
      stairs, thrown + horse/bike/car, run over, hit by car/truck/bus, high speed, rollover, crushed +
      under/between, trampled, dived + shallow
    implies: injury
    needs: neck_pain, back_pain, abdominal_pain, chest_pain, head_injury
    ages: 0-120
  penetrating:
    name: a stab, gunshot or severed part
    phrases: stabbed, gunshot, was shot, impaled, severed, FINGER/toe/thumb/HAND + cut-off/chopped-off, EYE +
      shard/pierced/penetrating/punctured/stuck-in/fishhook, mauled, cut/wound + cannot move/feel, cut/wound
      and cannot move/feel, mauled + FACE/neck/child, knife + in/into + CHEST/BELLY/BACK/LEG/neck
    hints: chainsaw, nail gun
    implies: injury
    background: 0.0005
  drowning:
    name: nearly drowning
    phrases: drowned, drowning, pulled + pool/water + unconscious, submersion
    background: 0.0005
  tight_cast:
    name: a tight cast or bandage
    phrases: cast/plaster/splint + tight
    background: 0.0005
  friction:
    name: rubbing from shoes or tools
    ask: Did something rub there, such as a shoe?
    phrases: shoes/boots + rub, blister + heel/toe
    hints: new shoes/boots
    needs: blisters
    kind: history
    background: 0.004
