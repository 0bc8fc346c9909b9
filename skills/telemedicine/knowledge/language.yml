# How English is read. docs/skills/telemedicine-knowledge.md explains each part.
language:
  code: en
  stemmer: english

  # A phrase that uses a group's name matches any of its members. The first member stands for the group.
  groups:
    PAIN: pain, ache, achy, hurt, sore, tender, discomfort, agony, killing me, uncomfortable
    SWELL: swollen, swell, puffy, puffiness, puffed up, edema, edematous, enlarged, ballooned
    LUMP: lump, mass, bump, nodule, bulge, growth, knot, lumpy
    RED: red, erythema, erythematous, inflamed, pink, reddish, reddened
    ITCH: itchy, itch, pruritus, pruritic
    BLOOD: blood, bloody, bleed, bled, bloodstained
    NUMB: numb, tingling, tingly, pins and needles, paresthesia, prickling, loss sensation, lost sensation,
      loss of feeling, lost feeling, cannot feel, sensory loss, decreased sensation, reduced sensation
    WEAK: weak, paralyzed, paralysis, no strength
    HARD: trouble, difficulty, difficult, hard, cannot, unable, inability, struggle, problem, barely, impossible
    LOSS: loss, lost, lose, decreased, reduced, reduction, poor, diminished, impaired, impairment, lack, decline
    WORSE: worse, worsen, worst, aggravated, exacerbated, triggered, increases, brought on, brings on, provoked,
      precipitated, sets off, comes on, induced
    BETTER: better, relieved, relief, eases, improves, alleviated, helps, settles, goes away, subsides
    RADIATE: spreading, radiates, shoots, goes to, goes into, goes down, going down, going to my, going into, going up, goes up,
      goes through, going through, travels, runs down, extends, moves to, moved down, referred, migrated, shifted
    DISCHARGE: discharge, pus, oozing, leaking, drainage, draining, fluid coming, secretions, weeping, dripping
    RASH: rash, spots, patch, lesions, eruption, papules, macules, plaques, blotches, blotchy, exanthem,
      red bumps, itchy bumps, small bumps, little bumps, tiny bumps, dermatitis
    MOVE: moving, movement, motion, activity, use
    EXERT: exercise, exertion, effort, walking, stairs, uphill, hill, running, physical activity, climbing, jogging
    EAT: eating, meal, food, ate, dinner, lunch, feeds
    VOMIT: vomiting, throwing up, threw up, thrown up, puking, emesis, being sick, barfing, bringing up food
    BREATHLESS: short of breath, breathless, dyspnea, out of breath, difficulty breathing, trouble breathing,
      hard to breathe, cannot breathe, unable breathe, difficult breathe, cannot catch breath, winded,
      labored breathing, cannot get air, cannot get enough air, shortened breath, breathing difficulty,
      breathing is hard, puffed out, puffed on
    PEE: urine, urination, urinary, pee, wee, piss, void, micturition, passing water, pass urine
    POO: stool, poo, poop, bowel movement, bowel motion, feces, defecation, defecating, bowels
    PERIOD: period, menses, menstruation, menstrual, cycle
    SEX: sex, intercourse, coitus, coital
    MEDICINE: medicine, medication, drug, tablets, pills, antibiotic, prescription, meds
    HEAD: head, forehead, skull, occipital
    FACE: face, facial, cheek
    EYE: eye, ocular, eyeball, conjunctiva, conjunctival
    EYELID: eyelid, lid, eyelashes, lashes
    VISION: vision, sight, eyesight, visual, visual acuity
    EAR: ear, aural
    NOSE: nose, nasal, nostril
    MOUTH: mouth, oral, tongue, buccal, inside cheek, inner cheek, palate, mucosal
    TOOTH: tooth, dental, molar
    THROAT: throat, pharynx, pharyngeal
    CHEST: chest, retrosternal, substernal, breastbone, sternum, sternal, precordial, ribs, rib cage
    HEART: heart, heartbeat, pulse, heart rate
    BREAST: breast, boob
    BELLY: belly, stomach, abdomen, abdominal, tummy, gut, abdo
    BACK: back, lumbar, spine, spinal, lumbosacral
    GROIN: groin, inguinal
    ANUS: anus, anal, rectum, rectal, perianal, back passage, my bottom, his bottom, her bottom, bum, butt, butthole
    TESTIS: testicle, testicular, scrotum, scrotal, my balls, hemiscrotum
    PENIS: penis, penile, foreskin, glans
    VAGINA: vaginal, vagina, vulva, vulvar, vulval, labia, labial, vulvovaginal, down there
    GENITAL: genital, penis, penile, vulva, vulvar, labia, vagina, vaginal, private parts, privates, down there
    ARM: arm, forearm, upper limb, upper extremity
    ARMPIT: armpit, axilla, axillary, underarm, under arm
    HAND: hand
    FINGER: finger, fingertip, knuckle
    NAIL: nail, toenail, fingernail
    LEG: leg, lower limb, lower extremity, thigh
    KNEE: knee, kneecap
    FOOT: foot
    JOINT: joint
    MUSCLE: muscle, muscular

  # A part of the body carries over to what follows it: "my knee hurts. It's red and swollen".
  body_parts: HEAD, FACE, EYE, EYELID, VISION, EAR, NOSE, MOUTH, TOOTH, THROAT, CHEST, HEART, BREAST, BELLY, BACK,
    GROIN, ANUS, TESTIS, PENIS, VAGINA, ARM, ARMPIT, HAND, FINGER, NAIL, LEG, KNEE, FOOT, JOINT, MUSCLE, PERIOD,
    PEE, POO, neck, shoulder, elbow, wrist, hip, ankle, calf, heel, toe, jaw, lip, gums, scalp, skin, flank, mole,
    lump, mass, voice, phlegm, sputum, nipple, tonsils

  same_as:
    {can't: cannot, cant: cannot, can not: cannot, couldn't: cannot, couldnt: cannot, could not: cannot,
     not able: unable, not been able: unable, haven't been able: unable, havent been able: unable,
     hasn't been able: unable, hasnt been able: unable, won't: wont, will not: wont, wouldn't: wont, would not: wont,
     don't: do not, dont: do not, doesn't: does not, doesnt: does not, didn't: did not, didnt: did not,
     isn't: is not, isnt: is not, aren't: are not, wasn't: was not, weren't: were not, haven't: have not,
     havent: have not, hasn't: has not, hasnt: has not, hadn't: had not, ain't: is not,
     i'm: i am, im: i am, i've: i have, ive: i have, i'll: i will, i'd: i would, he's: he is, hes: he is,
     she's: she is, shes: she is, it's: it is, there's: there is, they're: they are, that's: that is,
     out of 10: / 10, half an hour: 30 minutes, per cent: "%", percent: "%", spo 2: oxygen, o 2: oxygen, mths: months,
     wet nappy: wet diaper, wet nappies: wet diapers, dry nappy: dry diaper, weed in: pee in, paining: pain,
     yo: years old, y / o: years old, y . o: years old, yrs: years, yr: year, wks: weeks, wk: week, hrs: hours,
     hr: hour, mins: minutes, mo: months, of age: old, fortnight: 2 weeks, temp: temperature, kgs: kg,
     sob: dyspnea, loc: loss of consciousness, lmp: last period, last menstrual period: last period,
     bp: blood pressure, n / v: nausea and vomiting, c / o: complains of, h / o: history of, hx: history,
     fh: family history, fhx: family history, pt: patient, w / o: without, abd: abdominal, negative for: denies,
     feet: both foot, ankles: both ankle, knees: both knee, elbows: both elbow, shoulders: both shoulder,
     hips: both hip, joints: several joint, teeth: tooth, calves: calf, testes: testicle, testis: testicle,
     peed: pee, weed myself: pee myself, pooed: poo, sores: ulcer, a sore on: an ulcer on, a sore that: an ulcer that, burnt: burned, swelled: swollen,
     burns: burning, stings: stinging, periodic: recurrent, periodically: recurrent, painfully: painful,
     stomachache: stomach ache, bellyache: belly ache, tummyache: tummy ache, backache: back ache,
     earache: ear ache, toothache: tooth ache, head ache: headache, nose bleed: nosebleed,
     belly button: navel, bellybutton: navel, umbilicus: navel, umbilical: navel, nappy: diaper, nappies: diapers,
     diarreah: diarrhea, diareah: diarrhea, diarea: diarrhea, nausious: nauseous, flem: phlegm,
     diarrhoea: diarrhea, oedema: edema, anaemia: anemia, anaemic: anemic, faeces: feces, faecal: fecal,
     foetal: fetal, dyspnoea: dyspnea, orthopnoea: orthopnea, apnoea: apnea, tachypnoea: tachypnea,
     haemoptysis: hemoptysis, haematuria: hematuria, haematemesis: hematemesis, melaena: melena,
     haemorrhoids: hemorrhoids, amenorrhoea: amenorrhea, dysmenorrhoea: dysmenorrhea, rhinorrhoea: rhinorrhea,
     paraesthesia: paresthesia, colour: color, coloured: colored, colours: colors, discoloured: discolored,
     discolouration: discoloration, grey: gray, odour: odor, centre: center, behaviour: behavior, labour: labor,
     laboured: labored, goitre: goiter, caesarean: cesarean, coeliac: celiac, paralysed: paralyzed,
     generalised: generalized, agonising: agonizing, travelled: traveled, travelling: traveling, metres: meters,
     smelling: smelly, breath in: breathe in, lying down: lying, lie down: lying, laying down: lying, lay down: lying,
     came back: recur, comes back: recur, coming back: recur, come back: recur, comes and goes: intermittent,
     come and go: intermittent, coming and going: intermittent, on and off: intermittent, off and on: intermittent,
     back of: rear of, backs of: rear of, back from: returned from, back and forth: around, a lot of: lots,
     as well: also, not only: also, no longer: not, anymore: now, been sick: vomited, was sick: vomited,
     fell asleep: dozed, bilateral: both, bilaterally: both}

  # Different words that the stemmer would take for one.
  unstemmed: aspirated, atop, attacks, bites, blind, blinding, boiled, boiling, bumped, burned, burning, camp,
    canned, cervicitis, clubbed, clubbing, confusing, congestive, conjunction, conjunctivitis, contractions,
    cravings, crowd, crushed, crushing, cutting, dependence, dermatitis, dimpling, discharged, diving, drained,
    episodes, esophagitis, exams, exertional, extreme, extremely, fainted, fainting, fasting, flaps, flooding,
    flushing, forget, gaping, gastritis, generalized, generator, gingivitis, grateful, guarding, heater,
    hepatitis, hesitate, hives, illness, immobile, inhaler, intensity, intensive, irritated, irritating,
    irritation, kicked, landed, laryngitis, lesions, limping, locking, lumpy, massive, miner, mining, mobility,
    mobilized, nerve, nerves, painless, painting, pancreatitis, peritoneal, pharyngitis, piles, poisoning,
    poisonous, poorly, positional, positive, posture, pounds, productive, progress, prostatitis, pulsing,
    receding, reducible, reproduce, rigid, rigorous, ringing, rolled, roughly, runs, scales, scaling, seasonal,
    several, severed, severity, shaking, shot, sinusitis, slowly, sports, spotted, spotting, squinting, stabbed,
    staring, stinging, stocking, tan, tearful, tearing, teething, tense, thyroiditis, tightenings, tinged,
    tonsillitis, training, tripped, tripping, twisted, typed, typing, ulcerated, ulcerative, urethritis,
    violent, wind, winded, wood, yellowing

  # Inflections that the stemmer misses, and that phrases should not have to list.
  stems: {dryness: dry, redden: red, has: have, had: have, having: have, got: have, felt: feel, gone: go, woken: wake, awakened: wake, goes: go, went: go, woke: wake}

  # Words that may stand inside a phrase without breaking it.
  fillers: a, an, the, my, his, her, their, your, our, its, i, he, she, it, they, you, me, him, them, is, am, are,
    was, were, be, been, being, have, do, does, did, of, in, on, at, to, for, from, by, when, while, whenever,
    during, upon, as, that, this, these, those, which, so, very, really, quite, pretty, bit, some, any, also, just,
    feel, get, seem, kind, sort, and, or, both, there, about, into, even, still, now, can, patient, much, if, like

  joiners: and, or, nor, but, then, plus, also
  # These deny the rest of a clause, and `short_negations` only the next few words.
  negations: no, denies, denied, deny, denying, without, neither, nor, nil, absent, absence, none
  short_negations: not, never, non
  # In "no fever, cough or rash", the denial runs on through the commas.
  list_closers: or, nor
  # After these, it runs on through commas and `list_joiners` too.
  list_negations: denies, denied, deny, denying
  list_joiners: and
  denials_after: absent, denied, negative, none, no
  negation_ends: but, just, only, however, though, although, except, apart, because, yet, and, i, he, she, it, they,
    since, until, despite, still, instead, besides, reports, complains, presents, so, now, then, which, who, due

  # Phrases that hold a symptom's words, or a negation, and mean neither.
  ignore: not sure, not know, no idea, no better, no matter, no relief, no improvement, no reason,
    no apparent/obvious/clear reason/cause, not BETTER, not getting better, not go/going away, not stop,
    never stops, not help, without warning, without trying, never had/felt + before/like, not believe, not think,
    no PERIOD/appetite change/problem/issue/disturbance/abnormality/symptom, blood test/work/count/pressure/sugar,
    cut down/back/out, fell ill/sick/pregnant, heart attack, pain killers/relief/medication, lazy day, short period,
    period time, prolonged/long period + standing/sitting/time, over period, hiatal/hiatus/diaphragmatic hernia, diabetes insipidus, optic/nerve atrophy, cat scan, uric/folic acid,
    pulmonary hypertension, cold hands, well water,
    blind spot, spots + VISION, hard time, wound up, gas station, stress test, sick leave, back normal, back home,
    back work, sore loser, poorly controlled, growth spurt, body mass, passed urine, hearing aid,
    when/whenever/by cough/sneeze, WORSE with/on/by/after cough/sneeze, trying/want lose weight, in tears, red flag,
    red wine/meat, poor hygiene/sanitation, not passed + test, pain scale, no idea why, sick days/note, dry weather,
    confused about/by/whether/which, drowsy/sleepy bedtime, dysplasia, peri, nervous system, red/white blood cells, irritable bowel, collapsed lung, talk to + doctor, blood vessel/type

  myself: i, me, myself
  my: my, our
  third_person: {he: male, his: male, him: male, she: female, her: female, they: null}
  sexes: {male: male, man: male, boy: male, gentleman: male, guy: male, bloke: male, m: male,
          female: female, woman: female, girl: female, lady: female, widow: female, f: female}
  # The age is a guess, for when none is given.
  people:
    {son: {sex: male, age: 7}, daughter: {sex: female, age: 7}, boy: {sex: male, age: 7}, girl: {sex: female, age: 7},
     child: {age: 6}, kid: {age: 6}, toddler: {age: 2}, baby: {age: 0.5}, infant: {age: 0.5}, newborn: {age: 0.03},
     teenager: {age: 15}, teen: {age: 15}, grandson: {sex: male, age: 6}, granddaughter: {sex: female, age: 6},
     nephew: {sex: male, age: 8}, niece: {sex: female, age: 8}, husband: {sex: male}, wife: {sex: female},
     boyfriend: {sex: male}, girlfriend: {sex: female}, partner: {}, friend: {}, roommate: {}, flatmate: {},
     neighbor: {}, neighbour: {}, colleague: {}, coworker: {}, cousin: {}, brother: {sex: male}, sister: {sex: female},
     sibling: {}, father: {sex: male, age: 68}, dad: {sex: male, age: 68}, mother: {sex: female, age: 68},
     mom: {sex: female, age: 68}, mum: {sex: female, age: 68}, parents: {age: 68}, uncle: {sex: male, age: 65},
     aunt: {sex: female, age: 65}, grandfather: {sex: male, age: 80}, grandpa: {sex: male, age: 80},
     grandad: {sex: male, age: 80}, grandmother: {sex: female, age: 80}, grandma: {sex: female, age: 80},
     gran: {sex: female, age: 80}, nan: {sex: female, age: 80}}
  family_history: family history, runs in family, in my family, in the family
  relatives: mother, father, mom, mum, dad, parents, brother, sister, sibling, uncle, aunt, cousin, grandmother,
    grandfather, wife, husband
  # "Asthma in her mother" and "her mother had asthma" are about the mother. "Her mother reports a rash" isn't.
  occurs_in: in
  relative_verbs: has, had, have, died, diagnosed, with, suffers, suffered, is, was, also
  past: had, was, died, ago, last, used
  # A clause with one of these tells of an old illness, unless its sentence has an `ongoing` word.
  bygone: used to, as a child, as a kid, as a baby, in childhood, years ago, year ago, years earlier
  ongoing: started, began, begun, since, first, onset, noticed, developed, still, again, same, appeared, until, worse

  # Hours in each unit.
  units: {second: 0.0003, minute: 0.017, hour: 1, day: 24, nights: 24, week: 168, month: 730, year: 8766}
  amounts: {a: 1, an: 1, couple: 2, few: 3, several: 4, many: 6, some: 3, half: 0.5, past: 1, last: 1, for: 3}
  times: {just now: 0.2, today: 6, this morning: 6, this afternoon: 3, tonight: 2, this evening: 2, last night: 12,
          overnight: 12, since morning: 6, since afternoon: 3, since evening: 3, since night: 12,
          yesterday: 30, monday: 80, tuesday: 80, wednesday: 80, thursday: 80, friday: 80,
          saturday: 80, sunday: 80, weekend: 80, this week: 90, all week: 130, since last week: 200,
          since last month: 900, since last year: 7000, for ages: 3000, long time: 3000, since childhood: 40000}
  not_durations: every, per, times, twice, once, lasts, lasting, between, each, pack, packs, cigarettes, within, after
  cues:
    old: old
    age: am, is, aged, age, turned
    of_age: of, aged
    not_ages: kg, kilos, kilograms, pounds, lbs, stone, cm, mm, ft, both, foot, inches, %, times, mg, ml, weeks
    pregnant: pregnant, gestation, gestational, pregnancy, along
    pregnant_at: at
    temperature: temperature, fever, febrile, thermometer, t
    degrees: °, degrees, c, f, celsius, fahrenheit
    pressure: pressure
    pulse: pulse, rate, bpm, heart, heartbeat, heartrate, beats
    oxygen: oxygen, saturation, saturations, sats, sat, oximeter, ox
    breaths: respiratory, respirations, rr, breaths
    glucose: sugar, sugars, glucose, glucometer, bg, fbs, rbs, ppbs
    links: am, is, turned
    patients: patient, who, age, and, now
    things: it, that, this
    usual: usually, normally, typically, usual, baseline, generally
    months: m
    since: since, on, from, for, about, over, nearly, almost, ago, a, the
    gaps: in
    halves: and a half
    events: period, test, tested, tests, scan, ultrasound, doctor, gp, er, appointment, diagnosed, surgery, operation,
      vaccine, took, dose, flew, flight, returned, delivery, birth, quit, moved
    ago: ago, back, earlier
    having: have a, have an, got a, got an
  sides: {left: left, right: right}
  side_words: side, sided, 1
  side_openers: the, my, his, her, lower, upper
