# Bones, joints and muscles. Model-written, and not reviewed by clinicians.

conditions:
  low_back_strain:
    name: Low back strain
    synonyms: mechanical back pain, lumbar strain, low back pain, lumbago, back strain
    icd10: S39.012A
    prevalence: very common
    ages: 16-80
    course: hours, days, weeks
    always: back_pain
    usually: worse_moving
    often: overuse, stiffness
    sometimes: muscle_cramps, injury, sudden, severe, mild
    risks: obesity
    urgency: self_care
    raised_by:
      today: fever, leg_weakness, cancer_history, incontinence
      this_week: weight_loss, sciatica
    advice: Keep gently active and use warmth. Most back pain eases within a few weeks.
    link: https://medlineplus.gov/backpain.html
    about: Overstretched muscles or ligaments in the lower back.
    lasts: It usually eases within 2 weeks, and clears within 6.
    catching: false

  sciatica:
    name: Sciatica (herniated disc)
    synonyms: lumbar disc herniation, lumbar radiculopathy, disc prolapse, slipped disc, herniated disk, disc
      herniation
    icd10: M54.30
    prevalence: common
    ages: 25-70
    course: days, weeks, months
    always: sciatica
    usually: back_pain
    often: foot_numb, leg_pain, shock_pain, worse_moving, overuse, buttock_pain
    sometimes: leg_weakness, sharp_pain, severe, burning_pain
    risks: obesity
    urgency: this_week
    raised_by:
      emergency: incontinence, retention
      today: leg_weakness, fever
    advice: Keep gently active, and avoid long sitting.
    link: https://medlineplus.gov/sciatica.html
    about: Pain down the leg from a pinched nerve in the back.
    lasts: It usually improves in 4 to 6 weeks.
    catching: false

  spinal_stenosis:
    name: Spinal stenosis
    synonyms: lumbar spinal stenosis
    icd10: M48.061
    prevalence: uncommon
    ages: 58-120
    course: months
    usually: back_pain, leg_pain
    often: better_forward, claudication, foot_numb, sciatica, gradual
    sometimes: leg_weakness, heavy_legs, worse_exertion, neck_pain
    urgency: this_week
    raised_by:
      emergency: incontinence, retention
    advice: Keep active. Cycling is often easier than walking.
    link: https://medlineplus.gov/spinalstenosis.html
    about: A narrowing of the spinal canal that presses on nerves.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  ankylosing_spondylitis:
    name: Ankylosing spondylitis
    synonyms: axial spondyloarthritis
    icd10: M45.9
    prevalence: uncommon
    ages: 16-42
    sex: mostly male
    course: months
    always: back_pain
    usually: morning_stiffness, better_moving
    often: worse_morning, stiffness, worse_night, fatigue, gradual, hip_pain
    sometimes: red_eye, heel_pain, joint_pain, neck_pain, eye_pain
    risks: family_similar, ibd_history, psoriasis_history
    urgency: this_week
    raised_by:
      today: eye_pain
    advice: Keep moving, and ask about a rheumatology referral.
    link: https://medlineplus.gov/ankylosingspondylitis.html
    about: A long-term inflammation of the spine.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  vertebral_compression_fracture:
    name: Vertebral compression fracture
    synonyms: osteoporosis
    icd10: M80.08XA
    prevalence: uncommon
    ages: 62-120
    sex: mostly female
    course: days, weeks, months
    always: back_pain
    often: sudden, height_loss, worse_moving, severe, osteoporosis_history
    sometimes: injury, bone_pain
    risks: steroids, menopausal, smoker
    urgency: today
    raised_by:
      emergency: leg_weakness
    advice: It needs an X-ray and a check of bone strength.
    link: https://medlineplus.gov/osteoporosis.html
    about: A collapsed bone in the spine, usually from thin bones.
    lasts: The pain eases over 6 to 12 weeks.
    catching: false

  spinal_infection:
    name: Spinal infection
    synonyms: epidural abscess, discitis
    icd10: M46.20
    prevalence: rare
    ages: 35-90
    course: days, weeks
    always: back_pain, fever
    usually: severe
    often: worse_night, chills
    sometimes: leg_weakness, night_sweats, weight_loss
    risks: drugs, immunosuppressed, diabetes, surgery
    urgency: emergency
    advice: Back pain with fever needs a scan at once.
    link: https://medlineplus.gov/boneinfections.html
    about: An infection in or around the bones of the spine.
    catching: false

  bone_metastases:
    name: Bone metastases
    icd10: C79.51
    prevalence: rare
    ages: 50-120
    course: weeks, months
    always: cancer_history
    usually: bone_pain, back_pain, worse_night
    often: weight_loss, gradual, fatigue
    urgency: today
    raised_by:
      emergency: leg_weakness, incontinence
    advice: Tell the cancer team today.
    link: https://medlineplus.gov/bonecancer.html
    about: Cancer that has spread to the bones.
    catching: false

  neck_strain:
    name: Neck strain
    synonyms: torticollis
    icd10: S16.1XXA
    prevalence: common
    ages: 10-75
    course: hours, days
    always: neck_pain
    usually: stiff_neck, worse_moving
    sometimes: headache, shoulder_pain, overuse, muscle_cramps
    never: fever
    risks: stress
    urgency: self_care
    raised_by:
      today: hand_numb, injury, muscle_weakness
    advice: Keep the neck gently moving, and use warmth.
    link: https://medlineplus.gov/neckinjuriesanddisorders.html
    about: Overstretched muscles in the neck.
    lasts: It usually eases within a week or two.
    catching: false

  whiplash:
    name: Whiplash
    icd10: S13.4XXA
    prevalence: uncommon
    ages: 14-80
    course: hours, days, weeks
    requires: injury
    always: neck_pain
    usually: car_crash, stiff_neck
    often: headache, worse_moving
    sometimes: shoulder_pain, dizziness, back_pain
    urgency: today
    raised_by:
      emergency: numbness, muscle_weakness, severe
    advice: Have the neck examined, then keep it gently moving.
    link: https://medlineplus.gov/neckinjuriesanddisorders.html
    about: A neck sprain from a sudden jolt.
    lasts: It usually improves within 2 to 3 months.
    catching: false

  cervical_radiculopathy:
    name: Cervical radiculopathy
    synonyms: cervical spondylosis, cervical disc herniation
    icd10: M54.12
    prevalence: occasional
    ages: 38-85
    course: weeks, months
    always: neck_pain
    usually: arm_radiation
    often: hand_numb, stiff_neck, worse_moving
    sometimes: muscle_weakness, shoulder_pain, headache, arm_pain, shock_pain
    urgency: this_week
    raised_by:
      today: unsteady, muscle_weakness
    advice: Keep gently active. Physiotherapy often helps.
    link: https://medlineplus.gov/neckinjuriesanddisorders.html
    about: Pain down the arm from a pinched nerve in the neck.
    lasts: It usually improves in 6 to 12 weeks.
    catching: false

  osteoarthritis:
    name: Osteoarthritis
    synonyms: knee osteoarthritis, hip osteoarthritis
    icd10: M19.90
    prevalence: common
    ages: 48-120
    course: months
    always: joint_pain
    usually: worse_moving, gradual
    often: knee_pain, stiffness, brief_stiffness, grinding, hip_pain, worse_exertion
    sometimes: joint_swelling, hand_pain, many_joints, thumb_base, morning_stiffness, front_knee, limp
    never: fever
    risks: obesity
    urgency: this_week
    raised_by:
      today: hot_joint
    advice: Regular exercise and weight loss ease it most.
    link: https://medlineplus.gov/osteoarthritis.html
    about: Wear of the cartilage in a joint.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  rheumatoid_arthritis:
    name: Rheumatoid arthritis
    icd10: M06.9
    prevalence: occasional
    ages: 25-75
    sex: mostly female
    course: weeks, months
    always: joint_pain
    usually: many_joints, morning_stiffness, joint_swelling, hand_pain
    often: fatigue, wrist_pain
    sometimes: fever, weight_loss, foot_pain, knee_pain, skin_lump, hot_joint, better_moving, gritty_eyes,
      stiffness
    risks: smoker, family_similar, autoimmune
    urgency: this_week
    advice: Early treatment prevents joint damage, so don't put it off.
    link: https://medlineplus.gov/rheumatoidarthritis.html
    about: The immune system attacking the lining of the joints.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  gout:
    name: Gout
    synonyms: gouty arthritis
    icd10: M10.9
    prevalence: occasional
    ages: 35-90
    sex: mostly male
    course: hours, days
    always: joint_pain
    usually: hot_joint, joint_swelling, big_toe, foot_pain, severe, sudden
    often: recurrent, worse_night
    sometimes: knee_pain, ankle_pain, fever, red_skin, cannot_bear_weight, stiffness
    risks: alcohol, obesity, pressure_pills, hypertension, kidney_history
    urgency: today
    raised_by:
      emergency: high_fever
    advice: Rest and cool the joint, drink water and avoid alcohol.
    link: https://medlineplus.gov/gout.html
    about: Sudden joint inflammation from uric acid crystals.
    lasts: An attack lasts 1 to 2 weeks, and less with treatment.
    catching: false

  pseudogout:
    name: Pseudogout
    synonyms: calcium pyrophosphate arthritis
    icd10: M11.20
    prevalence: rare
    ages: 62-120
    course: days
    always: joint_pain, joint_swelling
    usually: knee_pain, hot_joint
    often: sudden, wrist_pain, recurrent
    sometimes: fever
    urgency: today
    raised_by:
      emergency: fever
    advice: Rest and cool the joint. Infection must be ruled out.
    link: https://medlineplus.gov/arthritis.html
    about: Sudden joint inflammation from calcium crystals.
    lasts: An attack lasts days to a few weeks.
    catching: false

  septic_arthritis:
    name: Septic arthritis
    icd10: M00.9
    prevalence: uncommon
    course: hours, days
    always: joint_pain
    usually: hot_joint, joint_swelling, fever, severe
    often: knee_pain, cannot_bear_weight, worse_moving, stiffness, chills
    sometimes: hip_pain, limp, wound
    risks: diabetes, immunosuppressed, drugs, surgery, new_partner
    urgency: emergency
    advice: An infected joint can be destroyed within days.
    link: https://medlineplus.gov/infectiousarthritis.html
    about: A bacterial infection inside a joint.
    catching: false

  psoriatic_arthritis:
    name: Psoriatic arthritis
    icd10: L40.50
    prevalence: uncommon
    ages: 25-65
    course: months
    always: joint_pain
    usually: psoriasis_history, joint_swelling
    often: sausage_digit, morning_stiffness, silvery, hand_pain, many_joints
    sometimes: back_pain, heel_pain, fatigue, nail_change, extensor_rash, stiffness
    urgency: this_week
    advice: Early treatment prevents joint damage.
    link: https://medlineplus.gov/psoriaticarthritis.html
    about: Joint inflammation that comes with psoriasis.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  reactive_arthritis:
    name: Reactive arthritis
    icd10: M02.30
    prevalence: rare
    ages: 16-45
    sex: mostly male
    course: days, weeks
    always: joint_pain
    usually: joint_swelling
    often: red_eye, dysuria, knee_pain, recent_cold, new_partner
    sometimes: diarrhea, heel_pain, ankle_pain, back_pain, fever, mouth_ulcers, penile_discharge, many_joints
    urgency: today
    advice: It needs tests for the infection that set it off.
    link: https://medlineplus.gov/infectiousarthritis.html
    about: Joint inflammation after a gut or sexual infection.
    lasts: It usually clears within 6 months.
    catching: false

  systemic_lupus_erythematosus:
    name: Systemic lupus erythematosus
    synonyms: lupus, SLE
    icd10: M32.9
    prevalence: uncommon
    ages: 15-50
    sex: mostly female
    course: weeks, months
    usually: joint_pain, fatigue, rash
    often: butterfly_rash, sun_sensitive, fever, many_joints, mouth_ulcers, hair_loss
    sometimes: pleuritic, weight_loss, finger_colour, joint_swelling, frothy_urine, leg_swelling, body_aches,
      morning_stiffness, blood_in_urine, swollen_glands
    risks: autoimmune
    urgency: this_week
    raised_by:
      today: chest_pain, breathless, leg_swelling
    advice: It needs blood and urine tests. Keep out of the sun.
    link: https://medlineplus.gov/lupus.html
    about: The immune system attacking the skin, joints and organs.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  sjogrens_syndrome:
    name: Sjögren's syndrome
    synonyms: Sjogren's syndrome
    icd10: M35.00
    prevalence: rare
    ages: 38-75
    sex: mostly female
    course: months
    always: dry_mouth, gritty_eyes
    often: fatigue, joint_pain
    sometimes: cheek_swelling, vaginal_dryness, hard_to_swallow, toothache, dry_skin
    risks: autoimmune
    urgency: this_week
    advice: Use eye drops, sip water and see a dentist regularly.
    link: https://medlineplus.gov/sjogrenssyndrome.html
    about: The immune system attacking the glands that make tears and saliva.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  scleroderma:
    name: Scleroderma
    synonyms: systemic sclerosis, CREST syndrome
    icd10: M34.9
    prevalence: rare
    ages: 30-65
    sex: mostly female
    course: months
    always: tight_skin
    usually: finger_colour
    often: heartburn, hard_to_swallow, joint_pain
    sometimes: breathless, visible_vessels, skin_ulcer, fatigue, hand_pain, joint_swelling
    urgency: this_week
    raised_by:
      today: breathless
    advice: Keep the hands warm, and ask about a rheumatology referral.
    link: https://medlineplus.gov/scleroderma.html
    about: An immune disease that hardens the skin and sometimes organs.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  myositis:
    name: Myositis
    synonyms: polymyositis, dermatomyositis
    icd10: M33.90
    prevalence: rare
    ages: 30-75
    sex: mostly female
    course: weeks, months
    always: proximal_weakness
    usually: gradual
    often: body_aches, fatigue, eyelid_rash
    sometimes: hard_to_swallow, joint_pain, weight_loss, breathless, face_rash, leg_weakness
    risks: cholesterol
    urgency: today
    advice: It needs blood tests soon.
    link: https://medlineplus.gov/myositis.html
    about: Inflammation that weakens the muscles.
    catching: false

  polymyalgia_rheumatica:
    name: Polymyalgia rheumatica
    icd10: M35.3
    prevalence: uncommon
    ages: 58-120
    sex: mostly female
    course: weeks, months
    usually: girdle_pain, morning_stiffness, shoulder_pain
    often: hip_pain, fatigue, body_aches, neck_pain
    sometimes: fever, weight_loss, proximal_weakness, low_mood, appetite_loss, overhead, stiffness,
      stiff_neck, worse_morning
    urgency: this_week
    raised_by:
      emergency: temple_pain, vision_change, jaw_claudication
    advice: It needs blood tests, and responds quickly to treatment.
    link: https://medlineplus.gov/polymyalgiarheumatica.html
    about: Inflammation that stiffens the shoulders and hips in older people.
    lasts: Treatment helps within days, and goes on for a year or two.
    catching: false

  fibromyalgia:
    name: Fibromyalgia
    icd10: M79.7
    prevalence: occasional
    ages: 25-62
    sex: mostly female
    course: months
    always: body_aches
    usually: fatigue, insomnia
    often: poor_focus, headache, low_mood
    sometimes: anxiety, morning_stiffness, numbness, joint_pain, back_pain, neck_pain, daytime_sleepy,
      painful_periods, memory_loss
    never: joint_swelling, fever
    risks: stress
    urgency: this_week
    advice: Gentle, regular exercise and steady sleep help most.
    link: https://medlineplus.gov/fibromyalgia.html
    about: Long-lasting, widespread pain with tiredness and poor sleep.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  vasculitis:
    name: Vasculitis
    synonyms: granulomatosis with polyangiitis
    icd10: I77.6
    prevalence: rare
    ages: 35-80
    course: weeks, months
    usually: fatigue
    often: fever, weight_loss, joint_pain, purpura, blood_in_urine, cough_blood
    sometimes: nosebleed, blocked_nose, numbness, breathless, red_eye, body_aches, skin_ulcer, face_pain
    urgency: today
    advice: It needs blood and urine tests today.
    link: https://medlineplus.gov/vasculitis.html
    about: Inflammation of the blood vessels.
    catching: false

  behcets_disease:
    name: Behçet's disease
    synonyms: Behcet's disease
    icd10: M35.2
    prevalence: rare
    ages: 18-45
    course: months
    always: mouth_ulcers
    usually: genital_sores, recurrent
    often: red_eye, joint_pain
    sometimes: shin_nodules, vision_change, eye_pain, pimples
    urgency: this_week
    raised_by:
      today: eye_pain, vision_change
    advice: It needs a specialist's assessment.
    link: https://medlineplus.gov/behcetssyndrome.html
    about: An inflammation that causes mouth and genital ulcers and sore eyes.
    lasts: It is a long-term condition, which care can help to manage.
    catching: false

  rotator_cuff_injury:
    name: Rotator cuff injury
    synonyms: rotator cuff tendinopathy, shoulder impingement, rotator cuff tear, rotator cuff tendinitis,
      rotator cuff tendonitis
    icd10: M75.100
    prevalence: common
    ages: 32-85
    course: days, weeks, months
    always: shoulder_pain
    usually: overhead, worse_moving
    often: worse_night, overuse, muscle_weakness
    sometimes: injury, arm_pain, stiffness
    urgency: this_week
    raised_by:
      today: injury
    advice: Avoid overhead work, but keep the shoulder moving.
    link: https://medlineplus.gov/rotatorcuffinjuries.html
    about: Damage to the tendons that lift the shoulder.
    lasts: It takes weeks to months, with exercises.
    catching: false

  shoulder_bursitis:
    name: Shoulder bursitis
    synonyms: subacromial bursitis
    icd10: M75.50
    prevalence: occasional
    ages: 18-70
    course: days, weeks, months
    always: shoulder_pain
    usually: worse_moving, overuse
    often: overhead
    sometimes: worse_night, joint_swelling, stiffness, gradual
    urgency: self_care
    raised_by:
      today: fever, hot_joint
    advice: Rest from the activity that hurts, and use ice.
    link: https://medlineplus.gov/bursitis.html
    about: Inflammation of a cushion of fluid in the shoulder.
    lasts: It usually settles in a few weeks.
    catching: false

  frozen_shoulder:
    name: Frozen shoulder (adhesive capsulitis)
    icd10: M75.00
    prevalence: occasional
    ages: 42-68
    course: months
    always: shoulder_pain
    usually: stiffness, gradual
    often: worse_night, overhead, worse_moving
    risks: diabetes
    urgency: this_week
    advice: It recovers slowly. Physiotherapy helps.
    link: https://medlineplus.gov/shoulderinjuriesanddisorders.html
    about: A shoulder whose lining has tightened, so that it is painful and stiff.
    lasts: It eases over 1 to 3 years.
    catching: false

  dislocated_joint:
    name: Dislocated joint
    synonyms: shoulder dislocation
    icd10: S43.006A
    prevalence: uncommon
    ages: 14-80
    course: hours
    requires: injury
    always: joint_pain
    usually: deformity, severe, shoulder_pain
    often: pop, stiffness, overhead
    sometimes: numbness, joint_swelling, outstretched
    urgency: emergency
    advice: Support it as it is. Don't try to put it back.
    link: https://medlineplus.gov/dislocations.html
    about: A bone forced out of its joint.
    catching: false

  tennis_elbow:
    name: Tennis elbow (lateral epicondylitis)
    icd10: M77.10
    prevalence: occasional
    ages: 30-62
    course: weeks, months
    always: elbow_pain
    usually: outer_elbow, overuse
    often: gripping, worse_moving
    sometimes: arm_pain, muscle_weakness
    urgency: self_care
    raised_by:
      today: hot_joint
    advice: Rest from gripping and twisting, then strengthen the forearm slowly.
    link: https://medlineplus.gov/elbowinjuriesanddisorders.html
    about: An overused tendon on the outer elbow.
    lasts: It takes several months, and sometimes a year.
    catching: false

  golfers_elbow:
    name: Golfer's elbow (medial epicondylitis)
    icd10: M77.00
    prevalence: uncommon
    ages: 30-62
    course: weeks, months
    always: elbow_pain
    usually: inner_elbow, overuse
    often: gripping, worse_moving
    sometimes: arm_pain, little_finger
    urgency: self_care
    raised_by:
      today: hot_joint
    advice: Rest from gripping, then strengthen the forearm slowly.
    link: https://medlineplus.gov/elbowinjuriesanddisorders.html
    about: An overused tendon on the inner elbow.
    lasts: It takes several months.
    catching: false

  olecranon_bursitis:
    name: Olecranon bursitis
    icd10: M70.20
    prevalence: uncommon
    ages: 25-80
    sex: mostly male
    course: days, weeks
    always: elbow_swelling
    often: elbow_pain, joint_swelling
    sometimes: injury, hot_joint
    urgency: self_care
    raised_by:
      today: hot_joint, fever
    advice: Don't lean on it, and use ice.
    link: https://medlineplus.gov/bursitis.html
    about: A swollen cushion of fluid on the point of the elbow.
    lasts: It usually settles in a few weeks.
    catching: false

  de_quervains_tenosynovitis:
    name: De Quervain's tenosynovitis
    icd10: M65.4
    prevalence: uncommon
    ages: 22-60
    sex: mostly female
    course: weeks, months
    usually: thumb_base, wrist_pain
    often: gripping, worse_moving, overuse
    sometimes: joint_swelling
    risks: postpartum
    urgency: this_week
    advice: Rest the thumb in a splint.
    link: https://medlineplus.gov/tendinitis.html
    about: Inflamed tendons on the thumb side of the wrist.
    lasts: It usually settles in a few weeks.
    catching: false

  trigger_finger:
    name: Trigger finger
    icd10: M65.30
    prevalence: uncommon
    ages: 40-80
    course: weeks, months
    always: finger_catch
    often: hand_pain
    sometimes: stiffness, worse_morning
    risks: diabetes
    urgency: this_week
    advice: Rest from gripping. A splint or an injection helps.
    link: https://medlineplus.gov/fingerinjuriesanddisorders.html
    about: A finger tendon that catches in its sheath.
    catching: false

  dupuytrens_contracture:
    name: Dupuytren's contracture
    icd10: M72.0
    prevalence: uncommon
    ages: 50-90
    sex: mostly male
    course: months
    always: finger_bent
    often: gradual
    risks: alcohol, diabetes, family_similar, smoker
    urgency: this_week
    advice: Ask for a referral once the hand won't lie flat.
    link: https://medlineplus.gov/handinjuriesanddisorders.html
    about: Thickened tissue in the palm that slowly bends the fingers.
    catching: false

  ganglion_cyst:
    name: Ganglion cyst
    icd10: M67.40
    prevalence: uncommon
    ages: 15-55
    course: weeks, months
    always: wrist_lump
    often: mobile_lump
    sometimes: wrist_pain
    urgency: self_care
    raised_by:
      this_week: pain, numbness
    advice: It is harmless and often goes by itself.
    link: https://medlineplus.gov/wristinjuriesanddisorders.html
    about: A harmless, fluid-filled lump by a joint.
    lasts: It may go by itself over months.
    catching: false

  tendinitis:
    name: Tendinitis
    synonyms: repetitive strain injury, tendonitis
    icd10: M77.9
    prevalence: occasional
    ages: 18-65
    course: days, weeks
    usually: overuse, worse_moving
    often: wrist_pain, arm_pain, hand_pain
    sometimes: gripping, stiffness, knee_pain
    urgency: self_care
    raised_by:
      today: hot_joint, fever
    advice: Rest from the movement that hurts, then build up slowly.
    link: https://medlineplus.gov/tendinitis.html
    about: An irritated tendon, usually from overuse.
    lasts: It usually settles in a few weeks.
    catching: false

  trochanteric_bursitis:
    name: Trochanteric bursitis
    synonyms: greater trochanteric pain syndrome
    icd10: M70.60
    prevalence: uncommon
    ages: 40-80
    sex: mostly female
    course: weeks, months
    always: hip_pain
    usually: outer_hip
    often: worse_night, worse_moving
    sometimes: overuse, leg_pain
    risks: obesity
    urgency: this_week
    advice: Avoid lying on that side. Strengthening exercises help.
    link: https://medlineplus.gov/bursitis.html
    about: Irritated tendons and tissue on the outer hip.
    lasts: It takes some months, with exercises.
    catching: false

  avascular_necrosis_of_the_hip:
    name: Avascular necrosis of the hip
    synonyms: osteonecrosis
    icd10: M87.059
    prevalence: rare
    ages: 28-62
    course: weeks, months
    always: hip_pain
    usually: gradual, worse_moving
    often: limp, steroids, stiffness
    risks: alcohol, sickle
    urgency: this_week
    advice: It needs imaging. Keep weight off it meanwhile.
    link: https://medlineplus.gov/osteonecrosis.html
    about: Bone in the hip dying for lack of blood.
    catching: false

  patellofemoral_pain:
    name: Patellofemoral pain
    synonyms: runner's knee, chondromalacia patellae
    icd10: M22.2X9
    prevalence: occasional
    ages: 13-42
    course: weeks, months
    always: knee_pain
    usually: front_knee, overuse
    often: worse_moving
    sometimes: grinding
    urgency: self_care
    raised_by:
      today: hot_joint
    advice: Cut back on running and stairs, and strengthen the thigh and hip.
    link: https://medlineplus.gov/kneeinjuriesanddisorders.html
    about: Pain around the kneecap from overload.
    lasts: It improves over 6 to 12 weeks, with exercises.
    catching: false

  meniscus_tear:
    name: Meniscus tear
    synonyms: meniscal tear, meniscal injury
    icd10: S83.209A
    prevalence: occasional
    ages: 16-65
    course: days, weeks
    always: knee_pain
    usually: injury, knee_locking, joint_swelling
    often: worse_moving
    sometimes: giving_way, pop, stiffness, overuse
    urgency: this_week
    raised_by:
      today: cannot_bear_weight
    advice: Rest, ice and raise it, and avoid twisting.
    link: https://medlineplus.gov/kneeinjuriesanddisorders.html
    about: A tear in the knee's cushioning cartilage.
    lasts: Small tears settle in 6 to 8 weeks.
    catching: false

  knee_ligament_injury:
    name: Knee ligament injury
    synonyms: ACL tear, anterior cruciate ligament injury, anterior cruciate ligament tear
    icd10: S83.519A
    prevalence: uncommon
    ages: 14-48
    course: hours, days, weeks
    always: knee_pain, injury
    usually: pop, joint_swelling, giving_way
    often: cannot_bear_weight, sudden, overuse
    sometimes: severe
    urgency: today
    advice: Rest, ice and raise it, and keep weight off it.
    link: https://medlineplus.gov/kneeinjuriesanddisorders.html
    about: A sprained or torn ligament in the knee.
    lasts: It takes weeks to months.
    catching: false

  bakers_cyst:
    name: Baker's cyst
    synonyms: popliteal cyst
    icd10: M71.20
    prevalence: uncommon
    ages: 38-80
    course: weeks, months
    always: behind_knee
    often: knee_pain, joint_swelling, stiffness
    sometimes: calf_pain, skin_lump
    urgency: this_week
    raised_by:
      today: one_leg_swollen, calf_pain
    advice: A swollen calf must be checked for a clot.
    link: https://medlineplus.gov/kneeinjuriesanddisorders.html
    about: A fluid-filled swelling behind the knee.
    catching: false

  osgood_schlatter_disease:
    name: Osgood-Schlatter disease
    icd10: M92.529
    prevalence: uncommon
    ages: 9-16
    course: weeks, months
    always: knee_pain
    usually: below_knee, overuse
    often: worse_moving, front_knee
    sometimes: limp
    urgency: self_care
    raised_by:
      today: fever, hot_joint
    advice: Ease off sport when it hurts. It ends when growth does.
    link: https://medlineplus.gov/kneeinjuriesanddisorders.html
    about: A sore growth area below the kneecap in active teenagers.
    lasts: It comes and goes until growth ends.
    catching: false

  ankle_sprain:
    name: Ankle sprain
    synonyms: sprain
    icd10: S93.409A
    prevalence: common
    ages: 8-70
    course: hours, days
    requires: injury
    always: ankle_pain
    usually: joint_swelling
    often: bruising, worse_moving
    sometimes: pop, foot_pain, limp, overuse
    urgency: self_care
    raised_by:
      today: cannot_bear_weight, severe
    advice: Rest, ice and raise it, then walk on it as pain allows.
    link: https://medlineplus.gov/sprainsandstrains.html
    about: Overstretched ligaments in the ankle.
    lasts: Walking is easier in 1 to 2 weeks, and sport takes about 8.
    catching: false

  wrist_or_finger_sprain:
    name: Wrist or finger sprain
    icd10: S63.509A
    prevalence: occasional
    ages: 8-70
    course: hours, days
    requires: injury
    usually: wrist_pain
    often: joint_swelling, hand_pain, worse_moving
    sometimes: bruising, outstretched, mild
    urgency: self_care
    raised_by:
      today: severe, thumb_base, numbness
    advice: Rest, ice and raise it. Take off any rings.
    link: https://medlineplus.gov/sprainsandstrains.html
    about: Overstretched ligaments in the wrist or a finger.
    lasts: It improves in 2 to 6 weeks.
    catching: false

  muscle_strain:
    name: Muscle strain
    synonyms: pulled muscle
    icd10: T14.8XXA
    prevalence: common
    ages: 12-70
    course: hours, days
    always: pain
    usually: worse_moving, overuse
    often: leg_pain, injury
    sometimes: calf_pain, arm_pain, body_aches, bruising, muscle_cramps, chest_pain, shoulder_pain, sudden,
      leg_weakness
    urgency: self_care
    raised_by:
      today: cannot_bear_weight, one_leg_swollen, dark_urine
    advice: Rest and ice it for two days, then move gently.
    link: https://medlineplus.gov/sprainsandstrains.html
    about: An overstretched or slightly torn muscle.
    lasts: It improves in about 2 weeks.
    catching: false

  bruise:
    name: Bruise
    synonyms: contusion
    icd10: T14.8XXA
    prevalence: occasional
    ages: 1-120
    course: hours, days
    requires: injury
    usually: bruising, pain
    often: mild
    sometimes: leg_pain, arm_pain, knee_pain, skin_lump, head_injury
    urgency: self_care
    raised_by:
      today: cannot_bear_weight, anticoagulants, severe
    advice: Use a cold pack, and raise the part.
    link: https://medlineplus.gov/bruises.html
    about: Bleeding under the skin after a knock.
    lasts: It fades in about 2 weeks.
    catching: false

  fracture:
    name: Fracture (broken bone)
    synonyms: wrist fracture, ankle fracture
    icd10: T14.8XXA
    prevalence: occasional
    ages: 2-120
    course: hours, days
    requires: injury
    always: pain
    usually: severe
    often: joint_swelling, deformity, bruising, cannot_bear_weight, worse_moving, wrist_pain
    sometimes: outstretched, ankle_pain, arm_pain, leg_pain, pop, foot_pain, hand_pain, thumb_base,
      shoulder_pain, elbow_pain, numbness, car_crash, wound
    risks: osteoporosis_history
    urgency: today
    raised_by:
      emergency: deformity, numbness, cold_limb
    advice: Keep it still and supported. It needs an X-ray.
    link: https://medlineplus.gov/fractures.html
    about: A broken bone.
    lasts: Most heal in 6 to 12 weeks.
    catching: false

  hip_fracture:
    name: Hip fracture
    icd10: S72.009A
    prevalence: uncommon
    ages: 68-120
    sex: mostly female
    course: hours, days
    always: hip_pain
    usually: injury, cannot_bear_weight, severe
    often: deformity
    sometimes: bruising, leg_pain
    risks: osteoporosis_history, steroids
    urgency: emergency
    advice: Don't try to stand. Keep warm while help comes.
    link: https://medlineplus.gov/hipinjuriesanddisorders.html
    about: A break at the top of the thigh bone.
    catching: false

  rib_fracture:
    name: Rib fracture
    synonyms: broken rib
    icd10: S22.39XA
    prevalence: uncommon
    ages: 16-120
    course: hours, days
    requires: injury
    always: chest_pain
    usually: pleuritic, chest_tender
    often: worse_moving, bruising, sharp_pain, rib_pain
    sometimes: breathless
    urgency: today
    raised_by:
      emergency: breathless, cough_blood
    advice: Take slow, deep breaths every hour, and don't strap the chest.
    link: https://medlineplus.gov/chestinjuriesanddisorders.html
    about: A cracked or broken rib.
    lasts: It heals in 3 to 6 weeks.
    catching: false

  shin_splints_or_stress_fracture:
    name: Shin splints or stress fracture
    synonyms: stress fracture, shin splints
    icd10: M84.369A
    prevalence: uncommon
    ages: 13-45
    course: weeks
    always: overuse
    usually: shin_pain
    often: worse_exertion, worse_moving, foot_pain, gradual
    sometimes: bone_pain, forefoot
    urgency: this_week
    raised_by:
      today: cannot_bear_weight
    advice: Stop running until it has been assessed.
    link: https://medlineplus.gov/leginjuriesanddisorders.html
    about: Overload of the shin bone from running or jumping.
    lasts: It takes 2 to 8 weeks of rest.
    catching: false

  compartment_syndrome:
    name: Compartment syndrome
    icd10: T79.A0XA
    prevalence: rare
    ages: 12-60
    course: hours
    always: severe
    usually: injury, leg_pain
    often: unbearable, foot_numb, one_leg_swollen, tight_skin
    sometimes: cold_limb, arm_pain, leg_weakness
    urgency: emergency
    advice: The limb is at risk within hours. Loosen any bandage.
    link: https://medlineplus.gov/leginjuriesanddisorders.html
    about: Swelling inside a limb that cuts off its blood supply.
    catching: false

  achilles_tendinitis:
    name: Achilles tendinitis
    synonyms: Achilles tendinopathy, Achilles tendonitis
    icd10: M76.60
    prevalence: occasional
    ages: 22-65
    course: weeks, months
    always: achilles
    usually: overuse
    often: heel_pain, worse_moving, first_steps
    sometimes: ankle_pain, stiffness, calf_pain
    urgency: self_care
    raised_by:
      today: pop
    advice: Cut back on running, and try slow heel-lowering exercises.
    link: https://medlineplus.gov/tendinitis.html
    about: An overloaded tendon at the back of the heel.
    lasts: It takes 3 months or more.
    catching: false

  achilles_tendon_rupture:
    name: Achilles tendon rupture
    icd10: S86.019A
    prevalence: rare
    ages: 25-62
    sex: mostly male
    course: hours, days
    usually: achilles, pop, sudden
    often: calf_pain, injury, cannot_bear_weight, overuse, ankle_pain
    sometimes: joint_swelling
    urgency: today
    advice: Keep weight off it.
    link: https://medlineplus.gov/heelinjuriesanddisorders.html
    about: A torn tendon at the back of the heel.
    catching: false

  plantar_fasciitis:
    name: Plantar fasciitis
    icd10: M72.2
    prevalence: common
    ages: 28-70
    course: weeks, months
    always: heel_pain
    usually: first_steps
    often: sharp_pain, overuse, worse_morning
    sometimes: worse_moving, heavy_legs
    risks: obesity
    urgency: self_care
    raised_by:
      this_week: foot_numb
    advice: Stretch the calf and sole daily, and wear cushioned shoes.
    link: https://medlineplus.gov/heelinjuriesanddisorders.html
    about: Irritation of the band of tissue under the foot.
    lasts: It usually eases over several months.
    catching: false

  mortons_neuroma:
    name: Morton's neuroma
    synonyms: metatarsalgia
    icd10: G57.60
    prevalence: uncommon
    ages: 32-70
    sex: mostly female
    course: weeks, months
    always: forefoot
    often: burning_pain, foot_numb
    sometimes: shock_pain, worse_moving
    urgency: this_week
    advice: Wear wide, low shoes with a pad.
    link: https://medlineplus.gov/footinjuriesanddisorders.html
    about: An irritated nerve between the toes.
    catching: false

  bunion:
    name: Bunion
    synonyms: hallux valgus
    icd10: M20.10
    prevalence: uncommon
    ages: 35-90
    sex: mostly female
    course: months
    always: toe_bump
    usually: big_toe, foot_pain
    often: gradual
    sometimes: callus
    urgency: this_week
    advice: Wear wide shoes.
    link: https://medlineplus.gov/toeinjuriesanddisorders.html
    about: A bony bump where the big toe leans inwards.
    catching: false

  osteomyelitis:
    name: Osteomyelitis
    synonyms: bone infection
    icd10: M86.9
    prevalence: rare
    ages: 2-85
    course: days, weeks
    usually: bone_pain, fever
    often: leg_pain, hot_skin, limp
    sometimes: cannot_bear_weight, wound, skin_ulcer, chills, one_leg_swollen, boil, fatigue
    risks: diabetes, injury, surgery, sickle, drugs
    urgency: emergency
    advice: It needs antibiotics in hospital.
    link: https://medlineplus.gov/boneinfections.html
    about: An infection in a bone.
    catching: false

  bone_cancer:
    name: Bone cancer
    synonyms: osteosarcoma, Ewing sarcoma
    icd10: C41.9
    prevalence: rare
    ages: 8-25
    course: weeks, months
    usually: bone_pain, worse_night, gradual
    often: leg_pain, knee_pain, skin_lump, joint_swelling, limp
    sometimes: weight_loss, fever, fatigue
    urgency: today
    advice: Bone pain at night needs an X-ray within two days.
    link: https://medlineplus.gov/bonecancer.html
    about: A cancer that starts in a bone.
    catching: false

  osteomalacia:
    name: Osteomalacia
    synonyms: vitamin D deficiency
    icd10: E55.9
    prevalence: uncommon
    ages: 0.5-90
    course: months
    usually: bone_pain, fatigue
    often: body_aches, proximal_weakness
    sometimes: muscle_cramps, back_pain, bowed_legs, poor_growth, low_mood
    risks: poor_diet
    urgency: this_week
    advice: A blood test confirms it.
    link: https://medlineplus.gov/vitamind.html
    about: Soft bones, usually for lack of vitamin D.
    catching: false

  pagets_disease_of_bone:
    name: Paget's disease of bone
    icd10: M88.9
    prevalence: rare
    ages: 60-120
    course: months
    always: bone_pain
    often: hip_pain
    sometimes: hearing_loss, bowed_legs, headache, big_hands, back_pain
    urgency: this_week
    advice: It needs an X-ray and a blood test.
    link: https://medlineplus.gov/pagetsdiseaseofbone.html
    about: Bone that renews itself too fast and grows weak.
    catching: false

  scoliosis:
    name: Scoliosis
    icd10: M41.9
    prevalence: uncommon
    ages: 9-18
    sex: mostly female
    course: months
    always: curved_spine
    sometimes: back_pain
    urgency: this_week
    advice: Have it measured while the child is still growing.
    link: https://medlineplus.gov/scoliosis.html
    about: A sideways curve of the spine.
    catching: false

  rhabdomyolysis:
    name: Rhabdomyolysis
    icd10: M62.82
    prevalence: rare
    ages: 15-85
    course: hours, days
    always: body_aches
    usually: dark_urine, muscle_weakness
    often: overuse, severe
    sometimes: low_urine, nausea, injury, heat_exposure, leg_pain
    risks: cholesterol, drugs, alcohol
    urgency: emergency
    advice: The kidneys are at risk. Drink water on the way.
    link: https://medlineplus.gov/muscledisorders.html
    about: A breakdown of muscle that can harm the kidneys.
    catching: false

  night_leg_cramps:
    name: Night leg cramps
    synonyms: muscle cramps
    icd10: R25.2
    prevalence: occasional
    ages: 30-120
    course: days, weeks, months
    always: muscle_cramps
    often: worse_night, calf_pain, recurrent
    risks: pregnant, pressure_pills, overuse
    urgency: self_care
    raised_by:
      today: one_leg_swollen
    advice: Stretch the calves before bed, and drink enough.
    link: https://medlineplus.gov/musclecramps.html
    about: Sudden, harmless tightenings of the leg muscles.
    lasts: Each passes within minutes.
    catching: false

  degenerative_disc_disease:
    name: Degenerative disc disease
    synonyms: lumbar spondylosis
    icd10: M51.369
    prevalence: occasional
    ages: 42-120
    course: months
    always: back_pain
    usually: worse_moving
    often: worse_sitting, stiffness, gradual, recurrent
    sometimes: sciatica, foot_numb, worse_morning
    risks: obesity, smoker, overuse
    urgency: this_week
    raised_by:
      today: leg_weakness, fever
    advice: Regular exercise and physiotherapy help most.
    link: https://medlineplus.gov/backpain.html
    about: Wear of the discs between the bones of the spine.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  spondylolisthesis:
    name: Spondylolisthesis
    icd10: M43.16
    prevalence: rare
    ages: 12-80
    course: months
    always: back_pain
    usually: worse_moving
    often: overuse, sciatica, stiffness
    sometimes: foot_numb, leg_weakness
    urgency: this_week
    advice: It needs an X-ray. Avoid arching the back.
    link: https://medlineplus.gov/spineinjuriesanddisorders.html
    about: One bone of the spine slipping forward on another.
    catching: false

  coccydynia:
    name: Coccydynia (tailbone pain)
    icd10: M53.3
    prevalence: uncommon
    ages: 20-70
    sex: mostly female
    course: weeks, months
    always: tailbone_pain
    usually: worse_sitting
    often: injury
    risks: postpartum, obesity
    urgency: self_care
    raised_by:
      today: fever
    advice: Sit on a cushion with a cut-out.
    link: https://medlineplus.gov/tailbonedisorders.html
    about: Pain in the tailbone.
    lasts: It improves over weeks to months.
    catching: false

  hand_osteoarthritis:
    name: Hand osteoarthritis
    synonyms: osteoarthritis
    icd10: M19.049
    prevalence: occasional
    ages: 50-120
    sex: mostly female
    course: months
    always: hand_pain
    usually: joint_pain
    often: finger_nodes, brief_stiffness, stiffness, joint_swelling, many_joints, thumb_base, gradual
    sometimes: gripping, morning_stiffness
    risks: family_similar
    urgency: this_week
    advice: Hand exercises and a pain-relieving gel help.
    link: https://medlineplus.gov/osteoarthritis.html
    about: Wear of the joints of the fingers and thumb.
    lasts: It tends to come and go over a long time, and treatment helps.
    catching: false

  prepatellar_bursitis:
    name: Prepatellar bursitis
    synonyms: knee bursitis
    icd10: M70.40
    prevalence: uncommon
    ages: 25-75
    course: days, weeks
    always: kneecap_swelling
    usually: knee_pain, joint_swelling
    often: front_knee, overuse
    sometimes: hot_joint
    urgency: self_care
    raised_by:
      today: hot_joint, fever
    advice: Avoid kneeling, and use ice.
    link: https://medlineplus.gov/bursitis.html
    about: A swollen cushion of fluid over the kneecap.
    lasts: It usually settles in a few weeks.
    catching: false

  biceps_tendinitis:
    name: Biceps tendinitis
    icd10: M75.20
    prevalence: uncommon
    ages: 25-68
    course: weeks, months
    always: shoulder_pain
    usually: overuse, worse_moving
    often: overhead, arm_pain
    sometimes: pop, arm_radiation
    urgency: self_care
    raised_by:
      today: pop
    advice: Rest from lifting, and use ice.
    link: https://medlineplus.gov/tendinitis.html
    about: An irritated tendon at the front of the shoulder.
    lasts: It usually settles in a few weeks.
    catching: false

  cervical_myelopathy:
    name: Cervical myelopathy
    icd10: M47.12
    prevalence: rare
    ages: 52-95
    course: months
    usually: hand_numb, unsteady, gradual
    often: neck_pain, muscle_weakness, leg_weakness
    sometimes: incontinence, shock_pain
    urgency: today
    advice: It needs a scan of the neck soon.
    link: https://medlineplus.gov/spinalcorddiseases.html
    about: Pressure on the spinal cord in the neck.
    catching: false

  iliotibial_band_syndrome:
    name: Iliotibial band syndrome
    icd10: M76.30
    prevalence: uncommon
    ages: 16-55
    course: weeks, months
    always: knee_pain, overuse
    usually: worse_exertion
    often: worse_moving
    sometimes: outer_hip, burning_pain
    urgency: self_care
    raised_by:
      today: hot_joint
    advice: Cut back on running, and strengthen the hip.
    link: https://medlineplus.gov/kneeinjuriesanddisorders.html
    about: Irritation on the outer knee from running or cycling.
    lasts: It usually settles in a few weeks.
    catching: false

  patellar_tendinitis:
    name: Patellar tendinitis
    synonyms: jumper's knee
    icd10: M76.50
    prevalence: uncommon
    ages: 14-40
    course: weeks, months
    always: knee_pain, overuse
    usually: front_knee, worse_moving
    often: below_knee
    urgency: self_care
    raised_by:
      today: pop
    advice: Cut back on jumping, then build up slowly.
    link: https://medlineplus.gov/tendinitis.html
    about: An overloaded tendon below the kneecap.
    lasts: It takes weeks to months.
    catching: false

  rickets:
    name: Rickets
    icd10: E55.0
    prevalence: rare
    ages: 0.4-8
    course: months
    usually: bowed_legs, poor_growth
    often: bone_pain, motor_delay, muscle_weakness
    sometimes: limp
    risks: poor_diet
    urgency: this_week
    advice: It needs blood tests and an X-ray.
    link: https://medlineplus.gov/rickets.html
    about: Soft bones in a child, usually for lack of vitamin D.
    catching: false

findings:
  joint_pain:
    name: joint pain
    ask: Any pain in the joints?
    phrases: JOINT + PAIN, arthralgia
    hints: arthritis
    implies: pain
    describe: Which joints hurt, and how did it start?
    follow_ups: joint_swelling, injury, morning_stiffness, many_joints, hot_joint
    background: 0.012
  many_joints:
    name: pain in several joints
    ask: Are several joints affected?
    phrases: multiple/several/many/other/all + JOINT, polyarthritis, polyarthralgia, migratory,
      symmetrical/symmetric + JOINT/PAIN, both hands/wrists/knees + PAIN/SWELL/stiff, joints PAIN, small
      joints
    implies: joint_pain
  joint_swelling:
    name: a swollen joint
    ask: Is a joint swollen?
    phrases: JOINT/KNEE/ankle/wrist/elbow/shoulder/FINGER/toe + SWELL, effusion, synovitis
    background: 0.004
  hot_joint:
    name: a hot, red joint
    ask: Is the joint hot and red?
    phrases: JOINT/KNEE/ankle/wrist/elbow/hip/toe + hot/warm/RED/warmth, shoulder + hot/warm
    implies: joint_pain
  morning_stiffness:
    name: long morning stiffness
    ask: Is there stiffness for more than half an hour in the morning?
    phrases: stiff + morning/waking/wake
    needs: joint_pain, back_pain, body_aches, hand_pain
  stiffness:
    name: stiffness
    ask: Is it stiff, or limited in how far it moves?
    phrases: stiff, LOSS/limited/restricted + range/motion/mobility/movement, BACK + stiff
    needs: joint_pain, back_pain, neck_pain
    background: 0.008
  grinding:
    name: grinding in the joint
    ask: Does the joint grind or creak?
    phrases: crepitus, grinding, creaking, grating, crunching, creaky
    needs: joint_pain
  back_pain:
    name: back pain
    ask: Any back pain?
    phrases: BACK + PAIN/spasm/stiff, lumbago, threw/pulled/put/tweaked + back out, pulled/tweaked/strained
      back, PAIN + between shoulder blades, done back in, lower back + problem/trouble
    implies: pain
    describe: Where in the back is the pain, and how did it start?
    follow_ups: sciatica, worse_moving, injury, overuse, fever
    background: 0.015
  better_moving:
    name: pain that eases with activity
    ask: Does it ease with activity and worsen with rest?
    phrases: WORSE + rest/inactivity, BETTER + exercise/activity/moving/movement/walking
    needs: back_pain, joint_pain, restless_legs
    kind: detail
  sciatica:
    name: pain running down the leg
    ask: Does the pain run down a leg?
    phrases: sciatica, sciatic, RADIATE + LEG/buttock/FOOT/calf, PAIN + down LEG, straight leg raise
    implies: pain
    needs: back_pain, leg_pain
    ages: 12-120
    means: I mean pain that runs from the back or buttock down the leg, often below the knee.
  neck_pain:
    name: neck pain
    ask: Any neck pain?
    phrases: neck + PAIN, crick
    implies: pain
    background: 0.005
  arm_radiation:
    name: pain running down the arm
    ask: Does the pain run down an arm?
    phrases: RADIATE + ARM/HAND/FINGER, PAIN + down ARM
    implies: pain
    needs: neck_pain, shoulder_pain
    ages: 12-120
  shoulder_pain:
    name: shoulder pain
    ask: Any shoulder pain?
    phrases: shoulder + PAIN/stiff, shoulder + seizing/frozen
    implies: joint_pain
  overhead:
    name: pain on raising the arm
    ask: Is it painful or hard to raise the arm overhead?
    phrases: overhead, PAIN/HARD/WORSE + raise/lift/reach/abduction + ARM, above head/shoulder,
      reaching + up/behind, painful arc
    hints: abduction
    needs: shoulder_pain
  girdle_pain:
    name: aching in both shoulders and hips
    ask: Do both shoulders, or both hips, ache?
    phrases: both/bilateral shoulders, shoulders + hips/thighs
    hints: girdle
    implies: pain
    needs: shoulder_pain, hip_pain, body_aches
    ages: 45-120
  elbow_pain:
    name: elbow pain
    ask: Any elbow pain?
    phrases: elbow/epicondyle + PAIN
    implies: joint_pain
  outer_elbow:
    name: pain on the outer elbow
    ask: Is it on the outer side of the elbow?
    phrases: outer/outside/lateral + elbow/epicondyle
    implies: elbow_pain
  inner_elbow:
    name: pain on the inner elbow
    ask: Is it on the inner side of the elbow?
    phrases: inner/inside/medial + elbow/epicondyle + PAIN
    implies: elbow_pain
  elbow_swelling:
    name: a swelling on the point of the elbow
    ask: Is there a soft swelling on the point of the elbow?
    phrases: elbow + SWELL/LUMP
    hints: olecranon
  gripping:
    name: pain on gripping
    ask: Does gripping or twisting things hurt?
    phrases: PAIN/WORSE/HARD + grip/grasp/jars/pinch/wringing/shaking-hands
    needs: elbow_pain, wrist_pain, hand_pain
  arm_pain:
    name: arm pain
    ask: Any pain in an arm?
    phrases: ARM + PAIN
    implies: pain
  wrist_pain:
    name: wrist pain
    ask: Any wrist pain?
    phrases: wrist + PAIN
    implies: joint_pain
  thumb_base:
    name: pain at the base of the thumb
    ask: Is the pain at the base of the thumb?
    phrases: thumb + PAIN, base thumb, snuffbox, finkelstein
    hints: radial side/styloid, thumb side
    implies: pain
    needs: wrist_pain, hand_pain
  hand_pain:
    name: hand or finger pain
    ask: Any pain in the hands or fingers?
    phrases: HAND/FINGER + PAIN/stiff
    implies: pain
  finger_catch:
    name: a finger that catches or locks
    ask: Does a finger catch or lock when bent?
    phrases: FINGER/thumb + locks/catches/stuck/clicks/snaps/triggering
    ages: 16-120
  finger_bent:
    name: fingers curling into the palm
    ask: Are fingers curling into the palm?
    phrases: palm + cord/thickening/LUMP/thick, HARD + straighten/extend + FINGER, FINGER +
      curling/contracture
    ages: 35-120
  wrist_lump:
    name: a lump on the wrist
    ask: Is there a smooth lump on the wrist or hand?
    phrases: wrist/HAND + LUMP/cyst
  sausage_digit:
    name: a whole finger or toe swollen, or pitted nails
    ask: Is a whole finger or toe swollen, or are the nails pitted?
    phrases: sausage, dactylitis, NAIL + pitting/pitted/pits
    hints: onycholysis
    needs: joint_pain, hand_pain, scaly
  hip_pain:
    name: hip pain
    ask: Any pain in the hip or groin?
    phrases: hip/groin + PAIN
    implies: joint_pain
  buttock_pain:
    name: buttock pain
    phrases: buttock/glute/butt-cheek + PAIN
    implies: pain
  outer_hip:
    name: pain on the outer hip
    ask: Is it on the outside of the hip, and worse lying on that side?
    phrases: outer/outside/lateral/side + hip, trochanter, trochanteric
    implies: hip_pain
    ages: 16-120
  knee_pain:
    name: knee pain
    ask: Any knee pain?
    phrases: KNEE + PAIN
    implies: joint_pain
  front_knee:
    name: pain at the front of the knee
    ask: Is it at the front of the knee, worse on stairs or after sitting?
    phrases: front/anterior + KNEE, kneecap/patella + PAIN, KNEE + stairs/squatting/kneeling
    implies: knee_pain
  below_knee:
    name: a tender bump below the kneecap
    ask: Is there a tender bump just below the kneecap?
    phrases: below + KNEE + LUMP/PAIN/SWELL, tibial tuberosity/tubercle
    implies: knee_pain
    ages: 8-18
  knee_locking:
    name: a knee that locks or catches
    ask: Does the knee lock or catch?
    phrases: KNEE + locks/catching/clicking/stuck, locking, HARD + straighten + KNEE
    hints: joint line
    implies: knee_pain
  giving_way:
    name: a joint that gives way
    ask: Does the joint give way?
    phrases: gives/giving/gave way/out, buckles, unstable, instability
    needs: knee_pain, ankle_pain
  behind_knee:
    name: a swelling behind the knee
    ask: Is there a swelling behind the knee?
    phrases: behind/rear KNEE + SWELL/LUMP/cyst
    hints: behind/rear KNEE, popliteal
    needs: knee_pain, calf_pain, joint_swelling
  leg_pain:
    name: leg pain
    ask: Any pain in a leg?
    phrases: LEG + PAIN
    implies: pain
    describe: Where in the leg is the pain, and how did it start?
    follow_ups: injury, leg_swelling, calf_pain, red_skin, back_pain
    background: 0.006
  calf_pain:
    name: calf pain
    ask: Is the pain in the calf?
    phrases: calf + PAIN
    implies: leg_pain
  shin_pain:
    name: shin pain
    ask: Is the pain along the shin?
    phrases: shin/tibia + PAIN, shin splints
    implies: leg_pain
  ankle_pain:
    name: ankle pain
    ask: Any ankle pain?
    phrases: ankle + PAIN, twisted/rolled/sprained/turned/inverted + ankle
    implies: joint_pain
  foot_pain:
    name: foot pain
    ask: Any foot pain?
    phrases: FOOT/toe + PAIN
    implies: pain
  heel_pain:
    name: heel pain
    ask: Is the pain under the heel?
    phrases: heel/arch/sole + PAIN
    implies: foot_pain
  first_steps:
    name: pain with the first steps of the day
    ask: Is it worst with the first steps of the day?
    phrases: first + steps
    hints: getting/get out bed
    needs: foot_pain
    kind: detail
  achilles:
    name: pain at the back of the heel
    ask: Is the pain in the tendon at the back of the heel?
    phrases: achilles, rear/behind/above/posterior + heel/ankle
    implies: pain
    needs: foot_pain, ankle_pain, calf_pain
  big_toe:
    name: pain at the big toe
    ask: Is it at the base of the big toe?
    phrases: big/great/first toe, podagra, metatarsophalangeal, mtp, hallux
    needs: foot_pain, joint_pain
    kind: detail
  forefoot:
    name: pain in the ball of the foot
    ask: Is it in the ball of the foot, like standing on a pebble?
    phrases: ball FOOT, forefoot, third fourth toes, metatarsal
    hints: pebble, marble
    implies: foot_pain
  toe_bump:
    name: a bony bump beside the big toe
    ask: Is there a bony bump beside the big toe?
    phrases: bunion, toe + LUMP/deviated/leaning/angled/crooked
    needs: foot_pain
    ages: 16-120
  bone_pain:
    name: bone pain
    ask: Any deep, constant ache in the bones, such as the back or hips?
    phrases: bone/bony + PAIN
    implies: pain
  limp:
    name: a limp
    ask: Is there a limp?
    phrases: limp, limping, antalgic, hobbling
    ages: 1-16
  height_loss:
    name: loss of height or a stoop
    ask: Has there been any loss of height?
    phrases: LOSS + height, getting shorter, kyphosis, hunched
    hints: fragility/pathological fracture
    ages: 50-120
  curved_spine:
    name: a curved spine
    ask: Do the shoulders or hips look uneven?
    phrases: curved/curvature/crooked + spine/back, uneven + shoulders/hips, rib hump
    ages: 6-20
  worse_sitting:
    name: pain that is worse sitting
    ask: Is it worse when sitting for long?
    phrases: WORSE/PAIN + sitting
    implies: pain
    needs: back_pain, anal_pain, knee_pain
    kind: detail
    background: 0.004
  tailbone_pain:
    name: tailbone pain
    ask: Is the pain in the tailbone?
    phrases: tailbone/coccyx + PAIN
    implies: back_pain
    ages: 12-120
  finger_nodes:
    name: knobbly finger joints
    ask: Are the finger joints knobbly?
    phrases: heberden, bouchard, knobbly, knobby, bony + enlargement/SWELL/LUMP + FINGER
    hints: distal interphalangeal
    needs: hand_pain
    ages: 40-120
  brief_stiffness:
    name: stiffness that passes in minutes
    ask: Does morning stiffness pass within half an hour?
    phrases: stiff + less-than/few-minutes/brief
    implies: stiffness
    needs: joint_pain, stiffness
    kind: detail
    ages: 30-120
  kneecap_swelling:
    name: a swelling over the kneecap
    ask: Is there a soft swelling right over the kneecap?
    phrases: SWELL/LUMP + front/over + KNEE
    hints: kneeling, prepatellar
    needs: knee_pain, joint_swelling
    ages: 14-120
