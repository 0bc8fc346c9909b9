# Eyes. Model-written, and not reviewed by clinicians.

conditions:
  viral_conjunctivitis:
    name: Viral conjunctivitis
    synonyms: pink eye, conjunctivitis
    icd10: B30.9
    prevalence: common
    ages: 1-80
    course: days
    always: red_eye
    usually: watery_eyes
    often: gritty_eyes, recent_cold, sick_contact
    sometimes: itchy_eyes, eye_discharge, runny_nose, sore_throat, lid_swelling
    urgency: self_care
    raised_by:
      today: eye_pain, vision_change, light_sensitive, contact_lenses
    advice: Bathe the eyes with clean water, wash your hands and don't share towels.
    link: https://medlineplus.gov/pinkeye.html
    about: A viral infection of the eye's surface.
    lasts: It clears in 1 to 2 weeks.
    catching: It spreads by touch. Wash hands, and don't share towels or pillows.

  bacterial_conjunctivitis:
    name: Bacterial conjunctivitis
    icd10: H10.029
    prevalence: occasional
    ages: 0-80
    course: days
    always: red_eye, eye_discharge
    often: gritty_eyes
    sometimes: lid_swelling, watery_eyes, itchy_eyes, worse_morning
    risks: sick_contact, contact_lenses
    urgency: self_care
    raised_by:
      today: eye_pain, vision_change, light_sensitive, contact_lenses, newborn
    advice: Clean the lids with cooled boiled water. A pharmacist can advise on drops.
    link: https://medlineplus.gov/pinkeye.html
    about: A bacterial infection of the eye's surface.
    lasts: It clears in about a week.
    catching: It spreads by touch. Wash hands, and don't share towels or pillows.

  allergic_conjunctivitis:
    name: Allergic conjunctivitis
    icd10: H10.10
    prevalence: occasional
    ages: 4-60
    course: days, weeks, months
    always: itchy_eyes
    usually: red_eye, watery_eyes
    often: sneezing, triggers_air, allergies, runny_nose
    sometimes: lid_swelling, recurrent, gritty_eyes
    risks: asthma_history
    urgency: self_care
    raised_by:
      today: eye_pain, vision_change
    advice: Use a cool compress and don't rub. A pharmacist can suggest drops.
    link: https://medlineplus.gov/pinkeye.html
    about: An allergy of the eye's surface.
    lasts: It lasts as long as the trigger is around.
    catching: false

  dry_eye:
    name: Dry eye
    synonyms: dry eye syndrome, keratoconjunctivitis sicca
    icd10: H04.129
    prevalence: occasional
    ages: 35-120
    sex: mostly female
    course: weeks, months
    always: gritty_eyes
    often: red_eye
    sometimes: watery_eyes, vision_change, itchy_eyes, light_sensitive
    risks: contact_lenses, autoimmune
    urgency: self_care
    raised_by:
      today: eye_pain
    advice: Use lubricating drops and take breaks from screens.
    link: https://medlineplus.gov/tears.html
    about: Too few tears, or tears that dry too fast.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  blepharitis:
    name: Blepharitis
    icd10: H01.009
    prevalence: occasional
    ages: 18-120
    course: weeks, months
    always: lid_crust
    usually: gritty_eyes
    often: lid_swelling, red_eye, itchy_eyes
    sometimes: watery_eyes, eye_discharge, scalp_flakes, recurrent, worse_morning
    urgency: self_care
    raised_by:
      today: eye_pain, vision_change
    advice: Warm the lids and clean their edges every day.
    link: https://medlineplus.gov/eyeliddisorders.html
    about: Inflamed edges of the eyelids.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  stye:
    name: Stye (hordeolum)
    icd10: H00.019
    prevalence: occasional
    ages: 4-80
    course: days
    usually: lid_lump, lid_swelling, eye_pain
    often: boil
    sometimes: watery_eyes, red_eye
    urgency: self_care
    raised_by:
      today: fever, vision_change
    advice: Hold a warm compress on it several times a day, and don't squeeze it.
    link: https://medlineplus.gov/eyeliddisorders.html
    about: A small boil on the eyelid.
    lasts: It clears in 1 to 2 weeks.
    catching: false

  chalazion:
    name: Chalazion
    icd10: H00.19
    prevalence: uncommon
    ages: 10-75
    course: weeks, months
    always: lid_lump
    sometimes: lid_swelling, vision_change
    never: pain
    urgency: self_care
    raised_by:
      today: fever
    advice: Use warm compresses and gentle massage. It can take weeks to go.
    link: https://medlineplus.gov/eyeliddisorders.html
    about: A blocked oil gland in the eyelid.
    lasts: It goes in weeks to months.
    catching: false

  corneal_abrasion:
    name: Corneal abrasion
    synonyms: foreign body in the eye, corneal foreign body
    icd10: S05.00XA
    prevalence: occasional
    ages: 3-75
    course: hours, days
    always: eye_pain
    usually: eye_injury, gritty_eyes, watery_eyes, red_eye
    often: light_sensitive
    sometimes: vision_change, sudden
    risks: contact_lenses
    urgency: today
    raised_by:
      emergency: vision_loss
    advice: Rinse with clean water. Don't rub the eye or wear lenses.
    link: https://medlineplus.gov/eyeinjuries.html
    about: A scratch on the front of the eye.
    lasts: It heals in 1 to 3 days.
    catching: false

  chemical_eye_injury:
    name: Chemical eye injury
    icd10: T26.90XA
    prevalence: rare
    ages: 1-80
    course: hours
    requires: eye_chemical
    usually: eye_pain, red_eye
    often: watery_eyes, vision_change, burning_pain
    urgency: emergency
    advice: Rinse the eye with running water now, for at least twenty minutes.
    link: https://medlineplus.gov/eyeinjuries.html
    about: A burn of the eye by a chemical.
    catching: false

  keratitis:
    name: Keratitis
    synonyms: corneal ulcer, herpes keratitis, bacterial keratitis
    icd10: H16.9
    prevalence: uncommon
    ages: 14-80
    course: hours, days
    always: eye_pain, red_eye
    usually: light_sensitive, vision_change
    often: contact_lenses, watery_eyes, gritty_eyes, eye_discharge
    sometimes: eye_injury, lid_swelling
    urgency: today
    raised_by:
      emergency: severe
    advice: Take lenses out and bring them along. Sight is at risk.
    link: https://medlineplus.gov/cornealdisorders.html
    about: An infected or inflamed cornea.
    catching: That depends on its cause, which a clinician can find.

  uveitis:
    name: Uveitis
    synonyms: iritis, anterior uveitis
    icd10: H20.9
    prevalence: uncommon
    ages: 18-65
    course: hours, days, weeks
    usually: eye_pain, red_eye, light_sensitive, vision_change
    often: watery_eyes
    sometimes: floaters, headache, back_pain, joint_pain, recurrent
    risks: autoimmune, ibd_history
    urgency: today
    raised_by:
      emergency: vision_loss
    advice: It needs an eye specialist today.
    link: https://medlineplus.gov/eyediseases.html
    about: Inflammation inside the eye.
    catching: false

  scleritis:
    name: Scleritis
    synonyms: episcleritis
    icd10: H15.009
    prevalence: rare
    ages: 28-70
    sex: mostly female
    course: days, weeks
    always: red_eye
    usually: eye_pain
    often: watery_eyes, autoimmune
    sometimes: light_sensitive, eye_move_pain, vision_change, worse_night, severe
    urgency: today
    advice: A deep ache in a red eye needs an eye specialist today.
    link: https://medlineplus.gov/eyediseases.html
    about: Deep inflammation of the white of the eye.
    catching: false

  acute_angle_closure_glaucoma:
    name: Acute angle-closure glaucoma
    synonyms: acute glaucoma, closed-angle glaucoma, angle-closure glaucoma
    icd10: H40.219
    prevalence: rare
    ages: 50-120
    sex: mostly female
    course: hours
    always: eye_pain
    usually: red_eye, vision_change, sudden, severe, headache
    often: halos, nausea, vomiting
    sometimes: watery_eyes, light_sensitive, behind_eye
    urgency: emergency
    advice: Sight is at risk within hours.
    link: https://medlineplus.gov/glaucoma.html
    about: A sudden rise of pressure in the eye.
    catching: false

  open_angle_glaucoma:
    name: Open-angle glaucoma
    synonyms: chronic glaucoma, glaucoma
    icd10: H40.10X0
    prevalence: uncommon
    ages: 52-120
    course: months
    always: vision_change
    usually: side_vision, gradual
    sometimes: halos, headache
    risks: family_similar, diabetes, hypertension, steroids
    urgency: this_week
    advice: Have the eye pressure measured. Treatment stops further loss.
    link: https://medlineplus.gov/glaucoma.html
    about: Slow damage to the optic nerve, often from pressure in the eye.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  cataract:
    name: Cataract
    icd10: H26.9
    prevalence: occasional
    ages: 58-120
    course: months
    always: vision_change
    usually: gradual, halos
    sometimes: colour_vision, double_vision, light_sensitive, focus_trouble
    never: eye_pain
    risks: diabetes, smoker, steroids
    urgency: this_week
    advice: Have an eye test, and avoid driving at night.
    link: https://medlineplus.gov/cataract.html
    about: A clouding of the eye's lens.
    lasts: It slowly worsens until it is operated on.
    catching: false

  macular_degeneration:
    name: Macular degeneration
    synonyms: age-related macular degeneration
    icd10: H35.30
    prevalence: uncommon
    ages: 62-120
    course: weeks, months
    always: vision_change
    usually: central_blur, gradual
    sometimes: colour_vision
    never: eye_pain
    risks: smoker, family_similar, hypertension
    urgency: this_week
    raised_by:
      today: sudden, central_blur
    advice: New distortion needs an eye specialist within a day or so.
    link: https://medlineplus.gov/maculardegeneration.html
    about: Wear of the centre of the retina.
    catching: false

  diabetic_retinopathy:
    name: Diabetic retinopathy
    icd10: E11.319
    prevalence: uncommon
    ages: 35-90
    course: weeks, months
    requires: diabetes
    always: vision_change
    usually: gradual
    often: floaters, high_sugar
    sometimes: central_blur, foot_numb, double_vision
    risks: hypertension
    urgency: this_week
    raised_by:
      today: floaters, sudden
    advice: It needs an examination of the retina, and good control of blood sugar.
    link: https://medlineplus.gov/diabeticeyeproblems.html
    about: Damage to the retina from diabetes.
    catching: false

  retinal_detachment:
    name: Retinal detachment
    icd10: H33.20
    prevalence: rare
    ages: 40-90
    course: hours, days
    usually: floaters, curtain, vision_change, sudden
    often: vision_loss, side_vision
    sometimes: eye_injury, focus_trouble
    never: eye_pain
    urgency: emergency
    advice: Sight is at risk. Don't eat or drink, in case of surgery.
    link: https://medlineplus.gov/retinaldetachment.html
    about: The retina peeling away from the back of the eye.
    catching: false

  posterior_vitreous_detachment:
    name: Posterior vitreous detachment
    synonyms: floaters
    icd10: H43.819
    prevalence: uncommon
    ages: 48-90
    course: hours, days, weeks
    always: floaters
    often: sudden
    sometimes: vision_change
    never: eye_pain
    urgency: today
    raised_by:
      emergency: curtain
    advice: New floaters need the retina checked within a day.
    link: https://medlineplus.gov/retinaldisorders.html
    about: The eye's jelly pulling away from the retina.
    lasts: Floaters fade over months.
    catching: false

  retinal_artery_or_vein_occlusion:
    name: Retinal artery or vein occlusion
    synonyms: central retinal artery occlusion, retinal vein occlusion, central retinal vein occlusion,
      retinal artery occlusion
    icd10: H34.9
    prevalence: rare
    ages: 52-120
    course: hours, days
    always: vision_change
    usually: vision_loss, sudden
    sometimes: curtain
    never: eye_pain
    risks: hypertension, diabetes, af_history, cholesterol, smoker, heart_history
    urgency: emergency
    advice: This is a stroke of the eye.
    link: https://medlineplus.gov/retinaldisorders.html
    about: A blocked blood vessel in the retina.
    catching: false

  optic_neuritis:
    name: Optic neuritis
    icd10: H46.9
    prevalence: rare
    ages: 18-48
    sex: mostly female
    course: days
    always: vision_change
    usually: eye_move_pain
    often: colour_vision, central_blur
    sometimes: vision_loss, headache, heat_worsens, numbness
    urgency: today
    advice: It needs an eye specialist today.
    link: https://medlineplus.gov/eyediseases.html
    about: An inflamed optic nerve.
    catching: false

  orbital_cellulitis:
    name: Orbital cellulitis
    icd10: H05.019
    prevalence: rare
    ages: 1-50
    course: hours, days
    always: lid_swelling
    usually: fever, eye_pain
    often: eye_move_pain, bulging_eyes, red_eye, vision_change
    sometimes: double_vision, headache, recent_cold, face_pain
    urgency: emergency
    advice: It needs antibiotics in hospital.
    link: https://medlineplus.gov/eyeinfections.html
    about: An infection deep in the eye socket.
    catching: false

  periorbital_cellulitis:
    name: Periorbital cellulitis
    synonyms: preseptal cellulitis
    icd10: L03.213
    prevalence: uncommon
    ages: 0.5-40
    course: days
    always: lid_swelling
    often: fever, eye_pain, red_skin
    sometimes: sting, recent_cold, hot_skin
    urgency: today
    raised_by:
      emergency: eye_move_pain, vision_change, bulging_eyes
    advice: It needs antibiotics today.
    link: https://medlineplus.gov/cellulitis.html
    about: An infection of the skin around the eye.
    catching: false

  subconjunctival_hemorrhage:
    name: Subconjunctival hemorrhage
    icd10: H11.30
    prevalence: uncommon
    ages: 20-120
    course: hours, days
    always: red_eye
    usually: blood_in_eye
    often: sudden
    sometimes: cough
    never: eye_pain, vision_change
    risks: anticoagulants, hypertension
    urgency: self_care
    raised_by:
      today: eye_pain, vision_change, eye_injury, anticoagulants
    advice: It looks alarming, but clears by itself in about two weeks.
    link: https://medlineplus.gov/eyediseases.html
    about: A harmless bleed on the white of the eye.
    lasts: It fades in about 2 weeks.
    catching: false

  nasolacrimal_duct_obstruction:
    name: Nasolacrimal duct obstruction (blocked tear duct)
    synonyms: dacryocystitis
    icd10: H04.559
    prevalence: uncommon
    course: days, weeks, months
    always: watery_eyes
    often: inner_corner, eye_discharge
    sometimes: red_eye, eye_pain, lid_swelling
    urgency: this_week
    raised_by:
      today: fever, inner_corner
    advice: Keep the eye clean, and massage gently beside the nose.
    link: https://medlineplus.gov/tears.html
    about: A blocked tear duct.
    lasts: In babies it usually clears by the first birthday.
    catching: false

  pterygium:
    name: Pterygium
    icd10: H11.009
    prevalence: rare
    ages: 28-80
    course: months
    always: eye_growth
    often: red_eye, gritty_eyes, sun_exposure
    sometimes: vision_change
    urgency: this_week
    advice: Wear sunglasses and use lubricating drops.
    link: https://medlineplus.gov/eyediseases.html
    about: A harmless growth on the white of the eye.
    catching: false

  refractive_error:
    name: Refractive error
    synonyms: myopia, presbyopia, astigmatism, hyperopia, hypermetropia
    icd10: H52.7
    prevalence: occasional
    ages: 6-62
    course: months
    always: vision_change
    usually: focus_trouble
    often: gradual, headache
    sometimes: double_vision, halos
    urgency: this_week
    advice: Book an eye test.
    link: https://medlineplus.gov/refractiveerrors.html
    about: An eye that needs glasses to focus.
    catching: false

  strabismus:
    name: Strabismus (squint)
    synonyms: amblyopia
    icd10: H50.9
    prevalence: uncommon
    ages: 0.3-8
    course: weeks, months
    always: squint
    sometimes: double_vision, vision_change
    urgency: this_week
    raised_by:
      today: white_pupil, sudden
    advice: Early treatment protects the sight of that eye.
    link: https://medlineplus.gov/eyemovementdisorders.html
    about: Eyes that point in different directions.
    catching: false

  retinoblastoma:
    name: Retinoblastoma
    icd10: C69.20
    prevalence: very rare
    ages: 0-5
    course: weeks, months
    always: white_pupil
    often: squint
    sometimes: red_eye, vision_change
    urgency: today
    advice: A white pupil in a child needs an eye specialist at once.
    link: https://medlineplus.gov/eyecancer.html
    about: A cancer of the retina in young children.
    catching: false

  thyroid_eye_disease:
    name: Thyroid eye disease
    synonyms: Graves' ophthalmopathy
    icd10: H05.89
    prevalence: rare
    ages: 25-70
    sex: mostly female
    course: weeks, months
    always: bulging_eyes
    usually: gritty_eyes
    often: double_vision, red_eye, lid_swelling, watery_eyes
    sometimes: eye_pain, vision_change
    risks: smoker, autoimmune
    urgency: this_week
    raised_by:
      today: vision_change
    advice: Stop smoking, and ask for thyroid tests.
    link: https://medlineplus.gov/thyroiddiseases.html
    about: Swelling behind the eyes that comes with thyroid disease.
    catching: false

  vitreous_hemorrhage:
    name: Vitreous hemorrhage
    icd10: H43.10
    prevalence: rare
    ages: 40-90
    course: hours, days
    always: vision_change
    usually: floaters, sudden
    often: diabetes, vision_loss
    sometimes: eye_injury
    never: eye_pain
    risks: hypertension
    urgency: emergency
    advice: Stay upright. The retina must be examined at once.
    link: https://medlineplus.gov/retinaldisorders.html
    about: Bleeding into the jelly of the eye.
    catching: false

  retinitis_pigmentosa:
    name: Retinitis pigmentosa
    icd10: H35.52
    prevalence: rare
    ages: 10-45
    course: months
    always: vision_change
    usually: halos, side_vision, gradual
    often: family_similar
    urgency: this_week
    advice: It needs an eye specialist.
    link: https://medlineplus.gov/retinaldisorders.html
    about: An inherited, gradual loss of night and side vision.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  keratoconus:
    name: Keratoconus
    icd10: H18.609
    prevalence: rare
    ages: 13-35
    course: months
    always: vision_change
    usually: gradual
    often: focus_trouble, halos, light_sensitive
    sometimes: itchy_eyes, double_vision
    risks: allergies
    urgency: this_week
    advice: Book an eye test, and don't rub the eyes.
    link: https://medlineplus.gov/cornealdisorders.html
    about: A cornea that thins and bulges.
    catching: false

  entropion_or_ectropion:
    name: Entropion or ectropion
    synonyms: entropion, ectropion
    icd10: H02.009
    prevalence: rare
    ages: 62-120
    course: months
    usually: watery_eyes, gritty_eyes
    often: red_eye
    sometimes: droopy_lid, eye_discharge
    urgency: this_week
    raised_by:
      today: eye_pain
    advice: Use lubricating drops until the lid can be corrected.
    link: https://medlineplus.gov/eyeliddisorders.html
    about: An eyelid that turns in or out.
    catching: false

findings:
  red_eye:
    name: a red eye
    ask: Is either eye red?
    phrases: EYE + RED/bloodshot/injected/injection, bloodshot, pinkeye, conjunctivitis
    follow_ups: eye_pain, vision_change, eye_discharge, itchy_eyes
    ages: 0-120
    background: 0.003
  eye_pain:
    name: eye pain
    ask: Is there pain in or around the eye?
    phrases: EYE + PAIN
    implies: pain
  eye_move_pain:
    name: pain on moving the eye
    ask: Does it hurt to move the eye?
    phrases: PAIN/WORSE + EYE + MOVE
    hints: ophthalmoplegia
    implies: eye_pain
  itchy_eyes:
    name: itchy eyes
    ask: Are the eyes itchy?
    phrases: EYE + ITCH, rubbing EYE
  watery_eyes:
    name: watery eyes
    ask: Is either eye watering?
    phrases: EYE + watery/watering/tearing/teary/streaming/tears, lacrimation, epiphora, excessive tearing
    hints: tearing
    ages: 0-120
  eye_discharge:
    name: sticky discharge from the eye
    ask: Is there sticky discharge from the eye?
    phrases: EYE/EYELID + DISCHARGE/sticky/stuck/goop/gunk/glued/gunky/matted, EYE + crust/crusty, EYE +
      yellow/green + DISCHARGE
    ages: 0-120
  gritty_eyes:
    name: dry or gritty eyes
    ask: Do the eyes feel dry or gritty?
    phrases: EYE + dry/gritty/sand/sandy/burning/scratchy/irritated/irritation/stinging, foreign body
      sensation, gritty, something in EYE
  eye_injury:
    name: something hitting or entering the eye
    ask: Did anything hit, scratch or get into the eye?
    phrases: EYE + scratched/poked/hit/injury/trauma/metal/branch/punched, flew/went/blew + in/into + EYE
    hints: welding, grinding metal, sanding, sawdust
    needs: eye_pain, red_eye, gritty_eyes
  eye_chemical:
    name: a chemical in the eye
    ask: Did a chemical get into the eye?
    phrases: EYE + bleach/chemical/acid/cleaner/alkali/lime/splashed
    needs: eye_pain
    ages: 0-120
    background: 0.0005
  contact_lenses:
    name: contact lenses
    ask: Are contact lenses worn?
    phrases: contact lens/lenses, wear/wearing/slept contacts
    needs: red_eye, eye_pain
    kind: history
    ages: 10-120
    background: 0.02
  vision_change:
    name: blurred or reduced vision
    ask: Any blurring or loss of vision?
    phrases:
      VISION + blurred/blurry/LOSS/change/disturbance/problem/worse/cloudy/hazy/foggy/dim/fuzzy/deteriorating/HARD,
      blurry, blurring, HARD see/read, HARD with seeing/reading/VISION
    hints: squinting
    denials: normal VISION, VISION normal/fine/ok/okay
    background: 0.006
  vision_loss:
    name: sudden loss of sight
    ask: Was sight lost suddenly, in all or part of one eye?
    phrases: sudden/suddenly + VISION + LOSS, went/gone/going blind, blindness, cannot see + EYE, VISION +
      went black/dark, amaurosis, LOSS + VISION + one/left/right EYE + sudden, cannot see anything, everything
      went black + EYE, hardly/barely see
    implies: vision_change
  curtain:
    name: a shadow across the vision
    ask: Is there a shadow or curtain across part of the vision?
    phrases: curtain, shadow/veil + VISION/EYE
    implies: vision_change
  floaters:
    name: floaters or flashes
    ask: Any new floaters or flashes of light?
    phrases: floaters, flashes/flashing + light/EYE/VISION, photopsia, cobwebs, black/dark spots/dots +
      VISION/see/seeing/floating
    means: Floaters are specks or threads that drift across the sight.
  halos:
    name: halos or glare
    ask: Are there halos or glare around lights?
    phrases: halos, haloes, glare, rings around lights, HARD + driving + night, rainbows + lights
    hints: night vision
    implies: vision_change
    ages: 18-120
  central_blur:
    name: distorted central vision
    ask: Do straight lines look wavy, or is the centre of vision blurred?
    phrases: lines + wavy/distorted/bent/crooked, central + VISION/scotoma, center + VISION, metamorphopsia,
      HARD + recognize faces, scotoma, distortion/distorted + VISION
    implies: vision_change
    ages: 18-120
  side_vision:
    name: loss of side vision
    ask: Has side vision narrowed?
    phrases: peripheral/side VISION, visual field, hemianopia
    hints: bumping + things/objects
    implies: vision_change
    ages: 12-120
  colour_vision:
    name: washed-out colours
    ask: Do colours look washed out?
    phrases: color + VISION/washed/faded/dull/desaturation, dyschromatopsia
    implies: vision_change
  focus_trouble:
    name: trouble focusing near or far
    ask: Is it only near things, or only far things, that are blurred?
    phrases: HARD + see + board/far/distance/distant/close/near, arm length, small print, nearsighted, myopia,
      short sighted, blurry/blurred + distance/distant/far/reading
    hints: eye strain
    implies: vision_change
  double_vision:
    name: double vision
    ask: Any double vision?
    phrases: double + VISION/see/seeing, diplopia
  light_sensitive:
    name: sensitivity to light
    ask: Does light hurt the eyes?
    phrases: photophobia, light + sensitive/sensitivity/bothers/hurts/intolerance, WORSE + light
    hints: dark room, bright light
    background: 0.003
    means: I mean that ordinary light hurts the eyes, or makes a headache worse.
  lid_lump:
    name: a lump on the eyelid
    ask: Is there a lump on the eyelid?
    phrases: EYELID + LUMP/pimple/boil, stye, sty
    ages: 0-120
  lid_swelling:
    name: a swollen eyelid
    ask: Is the eyelid red or swollen?
    phrases: EYELID + SWELL/RED, EYE SWELL, SWELL EYE, SWELL/RED around EYE, EYE + swollen shut
    ages: 0-120
  lid_crust:
    name: flaky eyelid edges
    ask: Are the edges of the eyelids flaky or itchy?
    phrases: EYELID + flaky/flakes/crust/crusty/scaly/scales/ITCH/dandruff/greasy
  inner_corner:
    name: swelling at the inner corner of the eye
    ask: Is there a swelling at the inner corner of the eye?
    phrases: corner + SWELL/LUMP, medial canthus, lacrimal sac
    hints: inner corner, tear duct
    needs: watery_eyes, eye_pain, eye_discharge
    ages: 0-120
  droopy_lid:
    name: a drooping eyelid
    ask: Is an eyelid drooping?
    phrases: ptosis, EYELID/EYE + droop/droopy
  bulging_eyes:
    name: bulging eyes
    ask: Do the eyes bulge?
    phrases: EYE + bulging/protruding/prominent/staring, proptosis, exophthalmos, lid lag, EYE +
      protrusion/protrude/prominence
  blood_in_eye:
    name: a patch of blood on the white of the eye
    ask: Is it a solid patch of blood on the white of the eye?
    phrases: BLOOD + EYE, RED patch/spot + EYE, burst + vessel
    implies: red_eye
  eye_growth:
    name: a growth on the white of the eye
    ask: Is there a fleshy growth on the white of the eye?
    phrases: EYE + growth/fleshy/triangular/wedge
    needs: red_eye, gritty_eyes
    ages: 18-120
  squint:
    name: a turned eye
    ask: Does one eye turn in or out?
    phrases: cross/crossed/lazy/wandering EYE, EYE + turns/drifts/deviation/misaligned, strabismus
    ages: 0-10
  white_pupil:
    name: a white pupil
    phrases: white + pupil/reflex, leukocoria
  small_pupils:
    name: pinpoint pupils or slow breathing
    ask: Are the pupils tiny, or is breathing very slow?
    phrases: pinpoint/constricted/tiny pupils, miosis, slow/shallow breathing, breathing + slow/slowly
    needs: drowsy
