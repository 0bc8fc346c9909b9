# Skin, hair and nails. Model-written, and not reviewed by clinicians.

conditions:
  eczema:
    name: Eczema (atopic dermatitis)
    synonyms: atopic eczema
    icd10: L20.9
    prevalence: common
    ages: 0.2-45
    course: weeks, months
    always: itch, rash
    usually: dry_skin
    often: crease_rash, allergies, recurrent, red_skin, scaly
    sometimes: face_rash, worse_night, hand_foot_rash
    risks: asthma_history, family_similar
    urgency: this_week
    raised_by:
      today: fever, honey_crust, blisters
    advice: Moisturise often, and use a soap substitute.
    link: https://medlineplus.gov/eczema.html
    about: Dry, itchy, easily inflamed skin.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  contact_dermatitis:
    name: Contact dermatitis
    synonyms: allergic contact dermatitis, irritant contact dermatitis
    icd10: L25.9
    prevalence: common
    ages: 3-85
    course: days, weeks
    always: rash
    usually: itch, irritant, red_skin
    often: hand_foot_rash
    sometimes: blisters, scaly, dry_skin, burning_pain, face_rash
    risks: allergies
    urgency: self_care
    raised_by:
      today: fever, lid_swelling
    advice: Avoid the cause, and moisturise. A pharmacist can suggest a cream.
    link: https://medlineplus.gov/rashes.html
    about: Skin reacting to something that touched it.
    lasts: It clears in 2 to 4 weeks once the cause is avoided.
    catching: false

  seborrheic_dermatitis:
    name: Seborrheic dermatitis
    synonyms: dandruff, cradle cap
    icd10: L21.9
    prevalence: occasional
    ages: 0-80
    course: weeks, months
    usually: scalp_flakes, greasy_scale
    often: itch, face_rash, red_skin
    sometimes: recurrent
    urgency: self_care
    raised_by:
      this_week: hair_loss
    advice: Use an antifungal shampoo. For a baby, soften the scale with oil.
    link: https://medlineplus.gov/skinconditions.html
    about: Greasy, flaky skin on the scalp and face.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  psoriasis:
    name: Psoriasis
    synonyms: plaque psoriasis
    icd10: L40.0
    prevalence: occasional
    ages: 14-75
    course: weeks, months
    always: rash
    usually: silvery, extensor_rash
    often: itch, scalp_flakes, red_skin
    sometimes: sausage_digit, joint_pain, recurrent, dry_skin, psoriasis_history
    risks: family_similar, stress, smoker
    urgency: this_week
    raised_by:
      today: fever
    advice: Moisturise daily. Prescription creams work well.
    link: https://medlineplus.gov/psoriasis.html
    about: An immune condition with thick, scaly patches.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  hives:
    name: Hives (urticaria)
    icd10: L50.9
    prevalence: common
    ages: 1-75
    course: hours, days, weeks
    always: hives
    often: widespread_rash, sudden, red_skin
    sometimes: allergen, recurrent, new_medicine, recent_cold
    risks: allergies
    urgency: self_care
    raised_by:
      emergency: breathless, wheeze, dizziness
    advice: A pharmacist can suggest an antihistamine. Keep the skin cool.
    link: https://medlineplus.gov/hives.html
    about: Raised, itchy welts.
    lasts: They usually settle within a few days.
    catching: false

  acne:
    name: Acne
    synonyms: acne vulgaris
    icd10: L70.0
    prevalence: common
    ages: 12-32
    course: weeks, months
    always: pimples
    usually: face_rash
    sometimes: skin_lump, boil
    urgency: self_care
    raised_by:
      this_week: severe, boil
    advice: Wash gently, don't squeeze, and ask a pharmacist about a gel.
    link: https://medlineplus.gov/acne.html
    about: Blocked, inflamed pores.
    lasts: Treatment takes 2 to 3 months to work.
    catching: false

  rosacea:
    name: Rosacea
    icd10: L71.9
    prevalence: occasional
    ages: 30-68
    sex: mostly female
    course: months
    always: face_rash
    usually: flushing, red_skin
    often: pimples, visible_vessels, sun_sensitive
    sometimes: gritty_eyes, burning_pain, butterfly_rash, recurrent, red_eye, itchy_eyes
    risks: alcohol
    urgency: this_week
    advice: Use sunscreen, and avoid what makes you flush.
    link: https://medlineplus.gov/rosacea.html
    about: Lasting redness and spots on the face.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  cellulitis:
    name: Cellulitis
    synonyms: erysipelas
    icd10: L03.90
    prevalence: common
    ages: 2-120
    course: hours, days
    always: red_skin
    usually: hot_skin, pain
    often: spreading_red, fever, leg_pain, one_leg_swollen
    sometimes: chills, wound, swollen_glands, sting, rash, face_rash, fatigue
    risks: diabetes, obesity
    urgency: today
    raised_by:
      emergency: dusky_skin, confusion
    advice: It needs antibiotics today. Mark the edge of the redness, and raise the limb.
    link: https://medlineplus.gov/cellulitis.html
    about: A bacterial infection deep in the skin.
    lasts: It should improve within 2 or 3 days of antibiotics.
    catching: false

  necrotizing_fasciitis:
    name: Necrotizing fasciitis
    icd10: M72.6
    prevalence: rare
    ages: 20-90
    course: hours, days
    always: severe, red_skin
    usually: fever, spreading_red, dusky_skin
    often: blisters, wound, hot_skin, leg_pain, unbearable
    sometimes: confusion, low_pressure, vomiting, one_leg_swollen
    risks: diabetes, drugs, immunosuppressed
    urgency: emergency
    advice: It spreads by the hour and needs surgery.
    link: https://medlineplus.gov/streptococcalinfections.html
    about: A fast-spreading infection that destroys tissue.
    catching: false

  skin_abscess:
    name: Skin abscess
    synonyms: boil, furuncle
    icd10: L02.91
    prevalence: occasional
    ages: 3-85
    course: days
    always: boil
    usually: skin_lump, pain, red_skin
    often: hot_skin
    sometimes: fever, armpit_lump, throbbing
    risks: diabetes, drugs
    urgency: today
    advice: Use warm compresses, and don't squeeze it. It may need draining.
    link: https://medlineplus.gov/abscess.html
    about: A collection of pus under the skin.
    lasts: It heals in about 2 weeks once it has drained.
    catching: It can spread by touch. Don't share towels, but there is no need to stay at home.

  folliculitis:
    name: Folliculitis
    icd10: L73.9
    prevalence: occasional
    ages: 13-60
    course: days, weeks
    usually: hair_bumps, pimples, rash
    often: itch
    sometimes: pain, swimming
    urgency: self_care
    raised_by:
      today: fever, spreading_red
    advice: Stop shaving the area, and keep it clean.
    link: https://medlineplus.gov/skininfections.html
    about: Inflamed hair roots.
    lasts: It clears in 1 to 2 weeks.
    catching: It can spread by touch. Don't share towels, but there is no need to stay at home.

  impetigo:
    name: Impetigo
    icd10: L01.00
    prevalence: occasional
    ages: 1-12
    course: days
    always: rash
    usually: honey_crust, face_rash
    often: blisters, itch
    sometimes: sick_contact, fever, lip_blisters, swollen_glands, red_skin, pimples
    urgency: today
    advice: It needs a prescription. Don't share towels, and stay home from school.
    link: https://medlineplus.gov/impetigo.html
    about: A bacterial skin infection with golden crusts.
    lasts: It clears in 7 to 10 days with treatment.
    catching: It is very catching. Stay at home until 48 hours into treatment, or until the sores have dried.

  shingles:
    name: Shingles (herpes zoster)
    icd10: B02.9
    prevalence: occasional
    ages: 40-120
    course: days
    always: rash
    usually: band_rash, blisters, pain, burning_pain
    often: itch, numbness
    sometimes: fever, fatigue, headache, chest_pain, back_pain, face_rash, touch_trigger, flank_pain,
      sharp_pain, shock_pain, face_pain
    risks: immunosuppressed, stress
    urgency: today
    raised_by:
      emergency: red_eye, eye_pain, vision_change
    advice: Antivirals work best within three days. Keep the rash covered.
    link: https://medlineplus.gov/shingles.html
    about: A painful rash from the chickenpox virus waking in a nerve.
    lasts: It heals in 2 to 4 weeks.
    catching: The blisters can give chickenpox to somebody who hasn't had it. Cover them, and keep away from
      newborns, pregnant women and people with weak immunity.

  ringworm:
    name: Ringworm (tinea corporis)
    synonyms: dermatophytosis
    icd10: B35.4
    prevalence: occasional
    ages: 2-65
    course: days, weeks
    always: rash
    usually: ring_rash, itch, scaly
    often: red_skin
    risks: animal_contact, sick_contact
    urgency: self_care
    raised_by:
      this_week: scalp_flakes
    advice: A pharmacist can suggest an antifungal cream.
    link: https://medlineplus.gov/tineainfections.html
    about: A fungal skin infection.
    lasts: It clears in 2 to 4 weeks with cream.
    catching: It can spread by touch. Don't share towels, but there is no need to stay at home.

  scalp_ringworm:
    name: Scalp ringworm (tinea capitis)
    icd10: B35.0
    prevalence: uncommon
    ages: 2-12
    course: weeks, months
    usually: scalp_flakes, bald_patches
    often: itch, scaly
    sometimes: swollen_glands
    risks: animal_contact, sick_contact
    urgency: this_week
    advice: It needs antifungal medicine by mouth.
    link: https://medlineplus.gov/tineainfections.html
    about: A fungal infection of the scalp.
    lasts: Treatment takes 1 to 2 months.
    catching: It can spread by touch. Don't share towels, but there is no need to stay at home.

  athletes_foot:
    name: Athlete's foot (tinea pedis)
    icd10: B35.3
    prevalence: common
    ages: 12-80
    course: days, weeks, months
    always: toe_web
    usually: itch
    often: scaly, hand_foot_rash
    sometimes: peeling, blisters, burning_pain
    risks: swimming, overuse
    urgency: self_care
    raised_by:
      today: hot_skin
      this_week: diabetes
    advice: Keep the feet dry. A pharmacist can suggest an antifungal.
    link: https://medlineplus.gov/athletesfoot.html
    about: A fungal infection between the toes.
    lasts: It clears in 2 to 4 weeks with cream.
    catching: It can spread by touch. Don't share towels, but there is no need to stay at home.

  jock_itch:
    name: Jock itch (tinea cruris)
    synonyms: intertrigo
    icd10: B35.6
    prevalence: occasional
    ages: 14-85
    course: days, weeks
    always: fold_rash
    usually: itch
    often: red_skin, scaly
    sometimes: ring_rash, burning_pain
    risks: obesity, diabetes
    urgency: self_care
    raised_by:
      today: fever
    advice: Keep the area dry. A pharmacist can suggest an antifungal.
    link: https://medlineplus.gov/tineainfections.html
    about: A fungal infection of the groin.
    lasts: It clears in 2 to 4 weeks with cream.
    catching: It can spread by touch. Don't share towels, but there is no need to stay at home.

  fungal_nail_infection:
    name: Fungal nail infection (onychomycosis)
    icd10: B35.1
    prevalence: occasional
    ages: 30-120
    course: months
    always: nail_change
    sometimes: toe_web, brittle_nails
    risks: diabetes
    urgency: self_care
    raised_by:
      this_week: diabetes
    advice: A pharmacist can suggest a nail treatment. It takes months.
    link: https://medlineplus.gov/naildiseases.html
    about: A fungus growing in a nail.
    lasts: Treatment takes 6 to 12 months.
    catching: It can spread by touch. Don't share towels, but there is no need to stay at home.

  tinea_versicolor:
    name: Tinea versicolor
    synonyms: pityriasis versicolor
    icd10: B36.0
    prevalence: uncommon
    ages: 13-42
    course: weeks, months
    always: pale_patches
    often: scaly, widespread_rash
    sometimes: itch, dark_skin, sweating
    urgency: self_care
    advice: An antifungal shampoo clears it. The colour returns slowly.
    link: https://medlineplus.gov/tineainfections.html
    about: Discoloured patches from a yeast that lives on everybody's skin.
    lasts: The colour takes months to even out.
    catching: false

  scabies:
    name: Scabies
    icd10: B86
    prevalence: occasional
    course: days, weeks
    always: itch
    usually: rash, worse_night, finger_web
    often: sick_contact
    sometimes: widespread_rash, red_skin, severe, hand_foot_rash, fold_rash, pimples
    urgency: today
    advice: Everyone in the home needs treatment at the same time.
    link: https://medlineplus.gov/scabies.html
    about: Tiny mites that burrow in the skin.
    lasts: The itch can last a few weeks after treatment.
    catching: It spreads by close skin contact. Treat the whole household on the same day.

  head_lice:
    name: Head lice
    synonyms: pediculosis capitis
    icd10: B85.0
    prevalence: occasional
    ages: 3-14
    course: days, weeks
    usually: scalp_flakes, nits, itch
    often: sick_contact
    urgency: self_care
    advice: Comb wet hair with a fine comb, or ask a pharmacist for a lotion.
    link: https://medlineplus.gov/headlice.html
    about: Small insects that live in the hair.
    lasts: Treatment takes 1 to 2 weeks.
    catching: They spread from head to head. Check the whole household. School is fine.

  warts:
    name: Warts
    synonyms: verruca, common warts, plantar warts, verruca vulgaris
    icd10: B07.9
    prevalence: occasional
    ages: 4-45
    course: weeks, months
    always: wart
    often: skin_lump
    sometimes: foot_pain
    urgency: self_care
    advice: They go by themselves in time. A pharmacist can suggest a paint.
    link: https://medlineplus.gov/warts.html
    about: Rough growths caused by a virus.
    lasts: They go in months to 2 years.
    catching: It can spread by touch. Don't share towels, but there is no need to stay at home.

  molluscum_contagiosum:
    name: Molluscum contagiosum
    icd10: B08.1
    prevalence: occasional
    ages: 1-12
    course: weeks, months
    always: dimpled_bumps
    usually: rash
    often: pearly
    sometimes: itch
    urgency: self_care
    raised_by:
      today: spreading_red
    advice: It clears by itself over months. Don't squeeze the bumps.
    link: https://medlineplus.gov/skininfections.html
    about: Small, dimpled bumps caused by a virus.
    lasts: They go within about 18 months.
    catching: It can spread by touch. Don't share towels, but there is no need to stay at home.

  pityriasis_rosea:
    name: Pityriasis rosea
    icd10: L42
    prevalence: uncommon
    ages: 10-36
    course: days, weeks
    always: rash
    usually: herald_patch, widespread_rash
    often: scaly, itch
    sometimes: recent_cold
    urgency: self_care
    raised_by:
      today: pregnant
    advice: It fades by itself in two or three months.
    link: https://medlineplus.gov/rashes.html
    about: A harmless rash that starts with one large patch.
    lasts: It clears in 2 to 12 weeks.
    catching: false

  lichen_planus:
    name: Lichen planus
    icd10: L43.9
    prevalence: rare
    ages: 30-65
    course: weeks, months
    always: rash
    usually: purple_bumps, itch
    often: mouth_white
    sometimes: finger_web, leg_rash
    urgency: this_week
    advice: Prescription creams ease the itch.
    link: https://medlineplus.gov/skinconditions.html
    about: An itchy, purple rash from the immune system.
    lasts: On the skin it usually clears in 1 to 2 years.
    catching: false

  drug_rash:
    name: Drug rash
    synonyms: drug eruption
    icd10: L27.0
    prevalence: occasional
    course: days
    always: rash
    usually: new_medicine, widespread_rash, itch
    often: antibiotics
    sometimes: fever, hives, red_skin
    urgency: today
    raised_by:
      emergency: mouth_ulcers, peeling, blisters
    advice: Speak to a clinician before the next dose.
    link: https://medlineplus.gov/drugreactions.html
    about: A skin reaction to a medicine.
    lasts: It fades 1 to 2 weeks after the medicine is changed.
    catching: false

  stevens_johnson_syndrome:
    name: Stevens-Johnson syndrome
    synonyms: toxic epidermal necrolysis
    icd10: L51.1
    prevalence: rare
    ages: 5-90
    course: days
    always: rash
    usually: mouth_ulcers, peeling, blisters, fever, new_medicine
    often: red_eye, pain, widespread_rash, target_spots
    sometimes: sore_throat, genital_sores, antibiotics
    urgency: emergency
    advice: Take no more of a new medicine, and bring it along.
    link: https://medlineplus.gov/drugreactions.html
    about: A dangerous blistering reaction, usually to a medicine.
    catching: false

  erythema_multiforme:
    name: Erythema multiforme
    icd10: L51.9
    prevalence: rare
    ages: 10-45
    course: days
    always: target_spots
    often: hand_foot_rash, recent_cold
    sometimes: lip_blisters, itch, mouth_ulcers, fever, new_medicine
    urgency: today
    raised_by:
      emergency: peeling
    advice: It needs an examination to rule out a serious reaction.
    link: https://medlineplus.gov/rashes.html
    about: Target-shaped spots after an infection or a medicine.
    lasts: It clears in 2 to 4 weeks.
    catching: false

  erythema_nodosum:
    name: Erythema nodosum
    icd10: L52
    prevalence: rare
    ages: 15-48
    sex: mostly female
    course: days, weeks
    always: shin_nodules
    usually: leg_pain
    often: joint_pain, fever, red_skin
    sometimes: recent_strep, fatigue
    risks: estrogen, ibd_history
    urgency: this_week
    advice: Rest with the legs raised. Its cause should be looked for.
    link: https://medlineplus.gov/skinconditions.html
    about: Tender lumps of inflamed fat on the shins.
    lasts: It clears in 3 to 8 weeks.
    catching: false

  pemphigus_or_pemphigoid:
    name: Pemphigus or pemphigoid
    synonyms: bullous pemphigoid, pemphigus vulgaris, pemphigus
    icd10: L12.0
    prevalence: rare
    ages: 48-120
    course: weeks, months
    always: blisters
    often: itch, mouth_ulcers, widespread_rash
    sometimes: peeling, pain
    urgency: today
    advice: It needs a skin specialist soon. Don't burst the blisters.
    link: https://medlineplus.gov/pemphigus.html
    about: Blistering caused by the immune system.
    catching: false

  heat_rash:
    name: Heat rash
    synonyms: miliaria
    icd10: L74.0
    prevalence: uncommon
    ages: 0-60
    course: hours, days
    always: rash, heat_exposure
    usually: itch
    often: sweating
    sometimes: fold_rash
    urgency: self_care
    raised_by:
      today: fever
    advice: Keep the skin cool and dry.
    link: https://medlineplus.gov/rashes.html
    about: Small, prickly spots from trapped sweat.
    lasts: It clears in a few days.
    catching: false

  dry_skin:
    name: Dry skin
    synonyms: xerosis
    icd10: L85.3
    prevalence: occasional
    ages: 30-120
    course: weeks, months
    always: dry_skin
    usually: itch
    often: scaly
    urgency: self_care
    raised_by:
      this_week: weight_loss, night_sweats
    advice: Moisturise often, and take short, lukewarm showers.
    link: https://medlineplus.gov/itching.html
    about: Skin that lacks moisture.
    lasts: It improves in 1 to 2 weeks of moisturising.
    catching: false

  vitiligo:
    name: Vitiligo
    icd10: L80
    prevalence: uncommon
    ages: 6-55
    course: months
    always: pale_patches
    often: gradual
    sometimes: face_rash, hand_foot_rash
    never: itch, scaly
    risks: autoimmune, family_similar
    urgency: this_week
    advice: Protect the patches from the sun.
    link: https://medlineplus.gov/vitiligo.html
    about: Patches of skin that have lost their colour.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  melasma:
    name: Melasma
    icd10: L81.1
    prevalence: uncommon
    ages: 22-52
    sex: mostly female
    course: months
    always: dark_skin
    usually: face_rash
    often: sun_exposure
    risks: pregnant, estrogen
    urgency: self_care
    raised_by:
      this_week: fatigue, weight_loss
    advice: Use sunscreen every day.
    link: https://medlineplus.gov/skinpigmentationdisorders.html
    about: Dark patches on the face from sun and hormones.
    lasts: It fades slowly, over months.
    catching: false

  alopecia_areata:
    name: Alopecia areata
    icd10: L63.9
    prevalence: uncommon
    ages: 5-55
    course: weeks, months
    always: bald_patches
    sometimes: sudden, sausage_digit
    risks: autoimmune, stress
    urgency: this_week
    advice: The hair often grows back. Treatment can speed it up.
    link: https://medlineplus.gov/hairloss.html
    about: Round bald patches caused by the immune system.
    lasts: Hair often regrows within a year.
    catching: false

  pattern_or_stress_related_hair_loss:
    name: Pattern or stress-related hair loss
    synonyms: androgenetic alopecia, telogen effluvium
    icd10: L64.9
    prevalence: occasional
    ages: 20-80
    course: months
    always: hair_loss
    often: gradual
    risks: family_similar, stress, postpartum
    urgency: self_care
    raised_by:
      this_week: fatigue, weight_gain
    advice: A pharmacist can advise on treatment.
    link: https://medlineplus.gov/hairloss.html
    about: Thinning from heredity, or shedding after illness or stress.
    lasts: Shedding stops in about 6 months, but inherited thinning goes on.
    catching: false

  hidradenitis_suppurativa:
    name: Hidradenitis suppurativa
    icd10: L73.2
    prevalence: rare
    ages: 16-48
    sex: mostly female
    course: months
    usually: boil, recurrent, armpit_lump, pain
    often: groin_lump, fold_rash, skin_lump
    risks: obesity, smoker
    urgency: this_week
    raised_by:
      today: fever
    advice: Wear loose clothes, and ask for long-term treatment.
    link: https://medlineplus.gov/hidradenitissuppurativa.html
    about: Recurring painful lumps in the armpits and groin.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  epidermoid_cyst:
    name: Epidermoid cyst
    synonyms: sebaceous cyst
    icd10: L72.0
    prevalence: occasional
    ages: 16-75
    course: weeks, months
    always: skin_lump
    often: punctum, mobile_lump
    sometimes: boil, neck_lump, gradual
    urgency: self_care
    raised_by:
      today: boil
      this_week: hard_lump
    advice: Don't squeeze it. Have it examined if it grows.
    link: https://medlineplus.gov/skinconditions.html
    about: A harmless sac under the skin.
    catching: false

  lipoma:
    name: Lipoma
    icd10: D17.9
    prevalence: occasional
    ages: 30-75
    course: months
    always: skin_lump
    usually: mobile_lump
    often: gradual
    never: pain
    urgency: this_week
    advice: It is harmless, but a new lump should be examined once.
    link: https://medlineplus.gov/benigntumors.html
    about: A harmless lump of fat.
    lasts: It stays, and seldom needs removing.
    catching: false

  melanoma:
    name: Melanoma
    synonyms: malignant melanoma
    icd10: C43.9
    prevalence: uncommon
    ages: 25-95
    course: weeks, months
    always: mole_change
    often: mole, sun_exposure
    sometimes: itch, skin_ulcer, gradual, swollen_glands
    risks: family_similar
    urgency: this_week
    advice: A changing mole needs a specialist within two weeks.
    link: https://medlineplus.gov/melanoma.html
    about: A skin cancer of the pigment cells.
    catching: false

  harmless_mole:
    name: Harmless mole
    synonyms: melanocytic nevus
    icd10: D22.9
    prevalence: occasional
    ages: 5-65
    course: months
    always: mole
    urgency: self_care
    raised_by:
      this_week: mole_change
    advice: Photograph it, and have it checked if it changes.
    link: https://medlineplus.gov/moles.html
    about: An ordinary cluster of pigment cells.
    lasts: It stays, and needs checking only if it changes.
    catching: false

  basal_cell_carcinoma:
    name: Basal cell carcinoma
    icd10: C44.91
    prevalence: occasional
    ages: 50-120
    course: months
    always: skin_growth
    usually: pearly
    often: skin_ulcer, sun_exposure, visible_vessels, gradual, face_rash
    sometimes: skin_lump
    urgency: this_week
    advice: It grows slowly and is nearly always cured by removal.
    link: https://medlineplus.gov/skincancer.html
    about: A slow skin cancer that seldom spreads.
    catching: false

  squamous_cell_carcinoma_of_the_skin:
    name: Squamous cell carcinoma of the skin
    synonyms: squamous cell carcinoma, cutaneous squamous cell carcinoma
    icd10: C44.92
    prevalence: uncommon
    ages: 56-120
    course: weeks, months
    always: skin_growth
    usually: skin_ulcer, rough_spot
    often: sun_exposure, gradual, scaly
    sometimes: pain, skin_lump, face_rash
    risks: immunosuppressed, smoker
    urgency: this_week
    advice: It needs a specialist within two weeks.
    link: https://medlineplus.gov/skincancer.html
    about: A skin cancer that is usually cured by removing it.
    catching: false

  actinic_keratosis:
    name: Actinic keratosis
    icd10: L57.0
    prevalence: occasional
    ages: 52-120
    course: months
    always: rough_spot
    usually: sun_exposure, scaly
    often: face_rash
    sometimes: itch, red_skin
    urgency: this_week
    advice: Use sunscreen and a hat, and have it examined.
    link: https://medlineplus.gov/skincancer.html
    about: A rough patch of sun damage.
    catching: false

  seborrheic_keratosis:
    name: Seborrheic keratosis
    icd10: L82.1
    prevalence: occasional
    ages: 48-120
    course: months
    always: stuck_on
    sometimes: itch, rough_spot, mole
    urgency: this_week
    advice: It is harmless, but should be examined once.
    link: https://medlineplus.gov/benigntumors.html
    about: A harmless, warty growth that comes with age.
    catching: false

  paronychia_or_ingrown_nail:
    name: Paronychia or ingrown nail
    synonyms: ingrown toenail, paronychia
    icd10: L03.019
    prevalence: occasional
    ages: 8-75
    course: days, weeks
    always: nail_fold
    usually: pain
    often: boil, red_skin, hand_pain, foot_pain
    sometimes: big_toe, throbbing
    urgency: self_care
    raised_by:
      today: boil, spreading_red, fever, diabetes
    advice: Soak it in warm salt water several times a day.
    link: https://medlineplus.gov/naildiseases.html
    about: Inflamed skin at the edge of a nail.
    lasts: It settles in about a week with care.
    catching: false

  corn_or_callus:
    name: Corn or callus
    icd10: L84
    prevalence: occasional
    ages: 22-120
    course: weeks, months
    always: callus
    often: foot_pain
    urgency: self_care
    raised_by:
      this_week: diabetes
    advice: Wear roomy shoes, and soften the skin.
    link: https://medlineplus.gov/cornsandcalluses.html
    about: Skin thickened by pressure.
    lasts: It goes in weeks once the pressure stops.
    catching: false

  diabetic_foot_ulcer:
    name: Diabetic foot ulcer
    synonyms: diabetic foot
    icd10: E11.621
    prevalence: uncommon
    ages: 45-120
    course: days, weeks, months
    requires: diabetes
    usually: skin_ulcer
    often: foot_numb, red_skin, wound
    sometimes: boil, fever, foot_pain, dusky_skin, high_sugar
    urgency: today
    raised_by:
      emergency: fever, dusky_skin
    advice: Keep weight off it. Even a painless sore needs care today.
    link: https://medlineplus.gov/diabeticfoot.html
    about: A foot wound that heals poorly because of diabetes.
    catching: false

  pressure_sore:
    name: Pressure sore
    synonyms: pressure ulcer, decubitus ulcer, bedsore
    icd10: L89.90
    prevalence: rare
    ages: 65-120
    course: weeks, months
    always: skin_ulcer, immobile
    often: red_skin, pain
    urgency: today
    raised_by:
      emergency: fever, confusion
    advice: Take the pressure off it, and change position every two hours.
    link: https://medlineplus.gov/pressuresores.html
    about: Skin broken down by long pressure.
    catching: false

  dermatitis_herpetiformis:
    name: Dermatitis herpetiformis
    icd10: L13.0
    prevalence: rare
    ages: 18-60
    course: months
    always: itch, blisters
    usually: extensor_rash
    often: gluten, diarrhea
    sometimes: bloating
    urgency: this_week
    advice: It needs tests for celiac disease. Keep eating gluten until then.
    link: https://medlineplus.gov/celiacdisease.html
    about: An itchy, blistering rash caused by gluten.
    catching: false

  dyshidrotic_eczema:
    name: Dyshidrotic eczema
    synonyms: pompholyx
    icd10: L30.1
    prevalence: uncommon
    ages: 15-50
    course: days, weeks
    always: blisters, hand_foot_rash
    usually: itch
    often: recurrent, finger_web
    sometimes: peeling
    risks: allergies, stress
    urgency: this_week
    advice: Moisturise, and avoid soaps and wet work.
    link: https://medlineplus.gov/eczema.html
    about: Tiny, itchy blisters on the hands and feet.
    lasts: A flare lasts 2 to 3 weeks.
    catching: false

  hyperhidrosis:
    name: Hyperhidrosis
    icd10: R61
    prevalence: uncommon
    ages: 13-45
    course: months
    always: sweating
    never: fever, weight_loss
    risks: family_similar, stress
    urgency: this_week
    advice: A strong antiperspirant helps, and there are other treatments.
    link: https://medlineplus.gov/sweat.html
    about: Sweating more than the body needs to.
    catching: false

  friction_blister:
    name: Friction blister
    icd10: T14.8XXA
    prevalence: occasional
    ages: 4-80
    course: hours, days
    requires: friction
    always: blisters
    often: foot_pain, pain
    sometimes: overuse, hand_foot_rash
    urgency: self_care
    raised_by:
      today: boil, spreading_red, diabetes
    advice: Cover it with a soft dressing, and don't burst it.
    link: https://medlineplus.gov/footinjuriesanddisorders.html
    about: Fluid under skin that has been rubbed.
    lasts: It heals in about a week.
    catching: false

  keratosis_pilaris:
    name: Keratosis pilaris
    icd10: L85.8
    prevalence: uncommon
    ages: 3-30
    course: months
    always: rash
    usually: hair_bumps, dry_skin
    often: rough_spot
    sometimes: itch
    risks: allergies
    urgency: self_care
    advice: It is harmless. Moisturising helps.
    link: https://medlineplus.gov/skinconditions.html
    about: Harmless, rough bumps on the arms and thighs.
    lasts: It often fades with age.
    catching: false

  perioral_dermatitis:
    name: Perioral dermatitis
    icd10: L71.0
    prevalence: uncommon
    ages: 16-48
    sex: mostly female
    course: weeks, months
    always: face_rash
    usually: pimples
    often: burning_pain, scaly, steroids
    sometimes: itch
    urgency: this_week
    advice: Stop face creams, above all steroid ones.
    link: https://medlineplus.gov/skinconditions.html
    about: Small red bumps around the mouth.
    lasts: It takes 1 to 2 months with treatment.
    catching: false

  staphylococcal_scalded_skin_syndrome:
    name: Staphylococcal scalded skin syndrome
    icd10: L00
    prevalence: very rare
    ages: 0-6
    course: hours, days
    always: peeling
    usually: fever, red_skin, blisters
    often: crying, widespread_rash, pain
    urgency: emergency
    advice: It needs antibiotics in hospital.
    link: https://medlineplus.gov/staphylococcalinfections.html
    about: Peeling skin caused by a bacterial toxin.
    catching: That depends on its cause, which a clinician can find.

findings:
  rash:
    name: a rash
    ask: Is there a rash?
    phrases: RASH, broke/broken/breaking out, rashes, red dots/marks, eczema + flare/patch
    describe: Where is the rash, and what does it look like?
    follow_ups: itch, fever, blisters, widespread_rash, scaly, burning_pain
    ages: 0-120
    background: 0.012
  itch:
    name: itching
    ask: Is there any itching?
    phrases: ITCH, scratching, pruritis
    describe: Where does it itch?
    follow_ups: rash, worse_night, dry_skin, sick_contact
    background: 0.008
  red_skin:
    name: an area of red skin
    ask: Is there an area of red skin?
    phrases: skin/LEG/ARM/FOOT/HAND/area/wound/cut/calf/shin + RED, redness, erythema, erythematous,
      shoulder/neck/CHEST/BACK/BELLY + RED, sunburn, sunburned
    ages: 0-120
    background: 0.006
  hot_skin:
    name: skin that is hot, tender and swollen
    ask: Is the area hot, tender and swollen?
    phrases: skin/LEG/ARM/area/calf/shin/FOOT/wound + warm/hot/warmth, RED + warm/hot/warmth
    implies: red_skin
    ages: 0-120
  spreading_red:
    name: spreading redness
    ask: Is the redness spreading, or are there red streaks?
    phrases: RED + spreading/expanding/streaks/spread/bigger, lymphangitis, red streaks
    implies: red_skin
    ages: 0-120
  dusky_skin:
    name: skin turning purple or black
    ask: Is the skin turning purple or black?
    phrases: skin/toe/FOOT/wound/FINGER + black/dusky/necrotic/gangrene, necrosis, turning purple/black
    hints: out proportion
    needs: red_skin, wound, skin_ulcer, cold_limb
  blisters:
    name: blisters
    ask: Are there blisters?
    phrases: blister, vesicles, vesicular, bullae, bullous, fluid filled
    implies: rash
    ages: 0-120
  band_rash:
    name: a rash in a band on one side
    ask: Is the rash in a band or patch on one side of the body only?
    phrases: dermatome, dermatomal, RASH/blister +
      band/stripe/strip/belt/one-side/left-side/right-side/unilateral, not cross midline
    implies: rash
    kind: detail
  widespread_rash:
    name: a rash over much of the body
    ask: Is the rash over much of the body?
    phrases: RASH/blister + all-over/everywhere/whole-body/widespread/generalized/trunk/torso/diffuse/body,
      maculopapular, morbilliform
    implies: rash
    kind: detail
    ages: 0-120
  face_rash:
    name: a rash on the face
    ask: Is it on the face?
    phrases: RASH/RED/blister/ulcer + FACE/nose/forehead/chin
    implies: rash
    kind: detail
    ages: 0-120
  butterfly_rash:
    name: a rash across the cheeks and nose
    ask: Does it spread across both cheeks and the nose, like a butterfly?
    phrases: malar, cheeks + nose + RASH/RED, butterfly + RASH/RED/FACE
    implies: face_rash
    ages: 10-120
  slapped_cheeks:
    name: bright red cheeks
    ask: Are both cheeks bright red, as if slapped?
    phrases: bright red cheeks, slapped + cheek/look
    hints: lacy, lace like
    implies: face_rash
    ages: 0-14
  spread_from_face:
    name: a rash that began on the face and spread down
    ask: Did it begin on the face and spread downwards?
    phrases: started/began + FACE/hairline/behind-ears + RADIATE, koplik, cephalocaudal
    implies: rash
    ages: 0-120
  hand_foot_rash:
    name: a rash on the palms or soles
    ask: Is it on the hands or feet?
    phrases: RASH/blister + palms/soles/HAND/FOOT
    implies: rash
    kind: detail
    ages: 0-120
  crease_rash:
    name: a rash in the elbow or knee creases
    ask: Is it in the creases of the elbows or knees?
    phrases: flexural, flexures, RASH/ITCH/dry + behind-knees/inside-elbows/inner-elbows
    hints: creases, flexor, antecubital
    implies: rash
    kind: detail
    ages: 0-120
  extensor_rash:
    name: patches on the elbows or knees
    ask: Is it on the outsides of the elbows or knees?
    phrases: RASH/scaly + elbows/knees
    hints: extensor
    implies: rash
    kind: detail
  fold_rash:
    name: a rash in the groin or skin folds
    ask: Is it in the groin or other skin folds?
    phrases: RASH/ITCH/RED + GROIN/folds/ARMPIT/under-breasts/inner-thighs, jock itch, intertriginous
    implies: rash
    kind: detail
  nappy_rash:
    name: a rash in the diaper area
    ask: Is it in the diaper area?
    phrases: diaper + RASH/RED/area, RASH + bottom, red bottom
    implies: rash
    ages: 0-3
  leg_rash:
    name: a rash on the legs
    ask: Is it mainly on the legs?
    phrases: RASH/purpura + LEG/shins/buttocks/ankles
    implies: rash
    kind: detail
    ages: 0-120
  scalp_flakes:
    name: a flaky or itchy scalp
    ask: Is the scalp flaky or itchy?
    phrases: scalp + flaky/flakes/scaly/ITCH/scales/RASH/crust, dandruff, ITCH HEAD, HEAD ITCH, cradle cap,
      scratching HEAD
    ages: 0-120
  nits:
    name: lice or nits
    ask: Have lice or nits been seen in the hair?
    phrases: lice, nits, louse, eggs/bugs + hair
    needs: scalp_flakes
  toe_web:
    name: peeling between the toes
    ask: Is the skin peeling or cracked between the toes?
    phrases: between toes, FOOT/toes + ITCH/peeling/cracked/scaly/macerated, interdigital
    implies: rash
  finger_web:
    name: itchy spots between the fingers
    ask: Are there spots or tracks between the fingers or on the wrists?
    phrases: between fingers, finger webs, web spaces, burrows
    hints: ITCH/RASH + wrists/waistline/PENIS
    implies: rash
    kind: detail
  scaly:
    name: scaly skin
    ask: Is it scaly or flaky?
    phrases: scaly, scales, scaling, flaky, flaking, flakes
    implies: rash
    ages: 0-120
  silvery:
    name: thick patches with silvery scale
    ask: Are the patches thick, with silvery scale?
    phrases: silvery, thick + scaly/scales, silver + scales/RASH
    hints: plaques
    implies: scaly
  greasy_scale:
    name: greasy, yellowish scale
    ask: Is the scale greasy and yellowish?
    phrases: greasy/oily/yellow/yellowish + scales/flakes/scaly, eyebrows + flaky/scaly
    hints: nasolabial
    implies: scaly
    ages: 0-120
  dry_skin:
    name: dry skin
    ask: Is the skin dry?
    phrases: dry/cracked/rough/coarse + skin, dry + RASH/HAND, xerosis, lichenified, lichenification, chapped,
      lips + dry
    ages: 0-120
    background: 0.006
  ring_rash:
    name: a ring-shaped patch
    ask: Is it shaped like a ring, clearer in the middle?
    phrases: ring/circular/annular/round/circle + RASH/RED/shaped, central clearing, clear + center/middle,
      raised border/edge
    implies: rash
    ages: 0-120
  bullseye:
    name: a spreading bull's-eye patch
    ask: Is it a large patch that keeps widening, like a bull's-eye?
    phrases: bullseye, bull eye, bulls eye, erythema migrans, expanding + RASH/ring
    implies: ring_rash
  target_spots:
    name: small target-like spots
    ask: Do the spots look like small targets?
    phrases: targetoid, iris lesions, target + RASH/like/shaped
    implies: rash
  herald_patch:
    name: one large patch before the rest
    ask: Did one larger patch appear days before the rest?
    phrases: herald, single/one/larger + patch + followed/then/first/before
    hints: christmas tree, salmon, oval + RASH
    implies: rash
  hives:
    name: raised, itchy welts
    ask: Are there raised welts that come and go, like nettle stings?
    phrases: hives, welts, wheals, weals, urticaria, urticarial, nettle rash, raised + ITCH + RASH/bumps
    implies: rash, itch
    ages: 0-120
    means: Hives are raised, itchy patches like nettle stings, which come and go within hours.
  purpura:
    name: spots that don't fade when pressed
    ask: Are there red or purple spots that don't fade when a glass is pressed on them?
    phrases: petechiae, petechial, purpura, purpuric, non blanching, nonblanching, not + fade/blanch/disappear
      + press/glass/pressure, not fade/blanch, purple/purplish + RASH/dots, pinpoint + RED/RASH/dots, tiny red
      dots, glass test
    denials: fades/blanches + press/glass/pressure
    implies: rash
    ages: 0-120
    means: Press the side of a clear glass on the spots. I'm asking whether they can still be seen through it.
  sandpaper:
    name: a rash like sandpaper
    ask: Does the rash feel rough, like sandpaper?
    phrases: sandpaper, sand paper
    implies: rash
    ages: 0-120
  peeling:
    name: skin peeling off
    ask: Is the skin peeling off?
    phrases: skin + peeling/sloughing/detachment/coming-off/shedding, desquamation, nikolsky, peeling
    needs: rash, red_skin
    ages: 0-120
  honey_crust:
    name: golden crusts
    ask: Are there golden-yellow crusts?
    phrases: yellow/yellowish + crust/scab/crusty
    hints: honey, golden
    implies: rash
    ages: 0-120
  pimples:
    name: pimples
    ask: Are there pimples or blackheads?
    phrases: pimples, acne, blackheads, whiteheads, comedones, zits, breakouts, pustules
    hints: oily skin
    background: 0.005
  hair_bumps:
    name: small bumps around hairs
    ask: Are the bumps centred on hairs?
    phrases: ingrown hair, razor bumps
    hints: follicles, follicular, after shaving/waxing
    needs: rash, pimples
    ages: 12-120
  visible_vessels:
    name: small visible blood vessels
    ask: Are small blood vessels visible in the skin?
    phrases: telangiectasia, visible/broken/dilated + vessels/capillaries, spider angioma/nevi
    needs: face_rash, flushing, skin_growth
    ages: 20-120
  irritant:
    name: contact with something new
    ask: Did the skin touch something new, such as a soap, cosmetic, metal or plant?
    phrases:
      new + soap/detergent/lotion/cream/cosmetic/perfume/shampoo/makeup/watch/necklace/earrings/deodorant/gloves,
      poison ivy/oak, hair dye
    hints: nickel, chemicals, jewelry, hairdresser, cleaning products, detergent
    needs: rash, itch, red_skin
    kind: history
    ages: 0-120
    background: 0.006
  purple_bumps:
    name: flat, shiny, purple bumps
    ask: Are the bumps flat, shiny and purple?
    phrases: violaceous, polygonal, flat topped, wickham, purple + ITCH + bumps/papules
    implies: rash
    ages: 16-120
  shin_nodules:
    name: tender red lumps on the shins
    ask: Are there tender red lumps on the shins?
    phrases: shin/pretibial + LUMP, erythema nodosum
    ages: 10-120
  sun_sensitive:
    name: a rash brought on by sun
    ask: Does sunlight bring it on?
    phrases: photosensitivity, photosensitive, WORSE/RASH/sensitive + sun/sunlight
    needs: rash
  pale_patches:
    name: pale patches of skin
    ask: Are there patches of skin that have lost their colour?
    phrases: white/pale/light/lighter/depigmented/hypopigmented + patch/macules, depigmentation,
      hypopigmentation, LOSS + pigment/skin-color, not tan
  dark_skin:
    name: darkened skin
    ask: Has the skin darkened?
    phrases: hyperpigmentation, hyperpigmented, skin + darker/darkening/bronze/tanned/darkened/pigmentation,
      dark/brown patches, acanthosis, black/dark discoloration, dark/velvety + neck/ARMPIT +
      skin/discoloration/patch
    ages: 8-120
  skin_lump:
    name: a lump under the skin
    ask: Is there a lump under the skin?
    phrases: LUMP, cyst, knot + under/behind, pea sized
    describe: Where is the lump, and what does it feel like?
    follow_ups: mobile_lump, hard_lump, boil, gradual
    ages: 0-120
    background: 0.006
  swelling:
    name: swelling
    phrases: SWELL
    background: 0.02
  boil:
    name: a painful lump with pus
    ask: Is there a painful lump with pus in it, or leaking from it?
    phrases: boil, abscess, LUMP + DISCHARGE, fluctuant, purulent + wound, furuncle
    hints: pus, LUMP + RED/PAIN
    needs: skin_lump, wound, red_skin, armpit_lump
    ages: 0-120
    background: 0.004
  punctum:
    name: a lump with a central pore
    ask: Does it have a small central pore, or leak cheesy material?
    phrases: punctum, central pore, cheesy + material/smelly
    implies: skin_lump
    ages: 12-120
  skin_growth:
    name: a spot or growth on the skin
    ask: Is there a new spot or growth on the skin?
    phrases: skin + growth/lesion/nodule, growth + FACE/nose/back/ARM/HAND/EAR/scalp,
      spot/lesion/nodule/papule/bump + nose/EAR/scalp/temple/lip
  mole_change:
    name: a changing mole
    ask: Is it a mole that has changed in size, shape or colour?
    phrases: mole/freckle/nevus +
      change/bigger/growing/darker/irregular/BLOOD/ITCH/uneven/asymmetric/larger/grown/black,
      irregular/uneven/ragged + border/edges, pigmented/dark/black + lesion/spot, asymmetric/asymmetrical +
      lesion, variegated
    implies: skin_growth
    ages: 12-120
  mole:
    name: a mole
    phrases: mole, nevus, freckle
    implies: skin_growth
  pearly:
    name: a shiny, pearly bump
    ask: Is it shiny or pearly?
    phrases: pearly, translucent, rolled + edge/border, shiny + bump/nodule/papule
    implies: skin_growth
  dimpled_bumps:
    name: small bumps with a central dimple
    ask: Are they small, firm bumps with a dimple in the middle?
    phrases: umbilicated, umbilication, dimple/dent/pit + center/middle/central
    hints: dome shaped, flesh colored
    needs: rash, skin_growth, skin_lump
    ages: 0-120
  rough_spot:
    name: a rough, crusty spot
    ask: Is it rough or crusty?
    phrases: rough/crusty/crusted/keratotic/hyperkeratotic + spot/patch/lesion/growth/nodule
    implies: skin_growth
    ages: 25-120
  stuck_on:
    name: a waxy growth that looks stuck on
    ask: Does it look waxy and stuck on?
    phrases: stuck on appearance, waxy, looks stuck, warty + brown
    implies: skin_growth
    ages: 30-120
  wart:
    name: a rough, hard bump
    ask: Is it a small, hard bump with a rough surface?
    phrases: wart, verruca, rough/hard + bump + FINGER/HAND/FOOT
    hints: black dots
    implies: skin_growth
  callus:
    name: thick, hard skin on the foot
    ask: Is there a patch of thick, hard skin?
    phrases: callus, corn, thick/hard/thickened skin + FOOT/toe
    needs: foot_pain
  skin_ulcer:
    name: a sore that won't heal
    ask: Is there a sore that won't heal?
    phrases: ulcer/wound/sore/cut/scab/spot + not/wont/never/slow/slowly/poor + heal, non healing, nonhealing,
      LEG/FOOT/ankle/skin/heel/toe/sacrum + ulcer, ulcerated, bedsore, open sore, not healed/healing, wont
      heal
    ages: 16-120
    takes_days: 7
  stasis_skin:
    name: brown staining at the ankles
    ask: Is the skin around the ankles stained brown?
    phrases: brown/brownish/discoloration/pigmentation + ankle/LEG/shin, stasis
    hints: medial malleolus
    needs: leg_swelling, skin_ulcer, varicose
    ages: 35-120
  hair_loss:
    name: hair loss
    ask: Any hair loss?
    phrases: hair + LOSS/falling/thinning/shedding/brittle/thin, alopecia, balding, bald, receding, hair fall,
      hairfall, hair coming out
    background: 0.004
  bald_patches:
    name: round bald patches
    ask: Is it in round patches?
    phrases: bald + patch/spot, patchy + hair/alopecia, patches + hair, coin + hair/bald
    implies: hair_loss
  nail_change:
    name: thick or discoloured nails
    ask: Are any nails thick, crumbly or discoloured?
    phrases: NAIL + thick/yellow/crumbly/discolored/thickened/discoloration/crumbling/fungus, NAIL + change
    ages: 10-120
  brittle_nails:
    name: brittle or spoon-shaped nails
    phrases: NAIL + brittle/spoon, koilonychia
  nail_fold:
    name: a sore, swollen nail edge
    ask: Is the skin beside a nail red and sore?
    phrases: NAIL + RED/SWELL/PAIN/pus/ingrown/digging/infected, hangnail, ingrown, ingrowing
    hints: cuticle
  tight_skin:
    name: tight, thickened skin
    ask: Has the skin of the fingers or face become tight and thick?
    phrases: skin + tight/tightening/thickening/hardening/thickened, sclerodactyly
    ages: 18-120
  eyelid_rash:
    name: a purple rash on the eyelids or knuckles
    phrases: heliotrope, gottron, RASH + eyelids/knuckles
    hints: shawl
    implies: rash
