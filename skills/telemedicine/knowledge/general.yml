# Findings of the whole body, and red flags that belong to no one system. Model-written, and not reviewed by clinicians.

findings:
  pain:
    name: pain
    phrases: PAIN
    denials: painless, nontender, non tender, pain free
    describe: Where is the pain?
    kind: detail
    background: 0.2
  severe:
    name: severe symptoms
    ask: Is it severe, bad enough to stop normal activities?
    phrases: severe, severely, intense, terrible, horrible, awful, really bad, very bad, so bad, extreme PAIN,
      bad PAIN, lot PAIN, PAIN so much, serious PAIN
    hints: crushing, blinding, splitting, unreal, insane, massive, violent, extremely, exquisite
    measured: {pain_score: 7-10}
    needs: pain
    kind: detail
    background: 0.08
  unbearable:
    name: unbearable pain
    ask: Is the pain unbearable, the worst imaginable?
    phrases: unbearable, excruciating, agonizing, agony, worst PAIN, writhing, screaming PAIN, cannot
      stand/bear/take PAIN, doubled over
    measured: {pain_score: 10-10}
    implies: severe
    needs: pain
    kind: detail
    background: 0.005
  mild:
    name: mild symptoms
    phrases: mild, slight, not too bad
    hints: little bit, minor
    measured: {pain_score: 0-3}
    kind: detail
    background: 0.12
  sudden:
    name: a sudden start
    ask: Did it start suddenly, within seconds or minutes?
    phrases: sudden, suddenly, abrupt, abruptly, out nowhere, out blue, acute onset, all once, within minutes,
      instantly, acute BREATHLESS/PAIN/LOSS
    kind: detail
    ages: 0-120
    background: 0.05
    means: I mean that it went from nothing to its worst within minutes.
  gradual:
    name: steady worsening
    ask: Has it been slowly getting worse?
    phrases: gradual, gradually, progressive, progressively, insidious, getting worse, worsening
    hints: slowly
    kind: detail
    ages: 0-120
    takes_days: 7
    background: 0.18
  recurrent:
    name: repeated episodes
    ask: Does it come in repeated episodes, with spells of feeling fine in between?
    phrases: recurrent, recurring, recur, episodes, episodic, attacks, intermittent, intermittently, bouts,
      similar episode, happened before, flare ups, keep getting, every few weeks/months/days, times
      week/month/year
    kind: detail
    ages: 0-120
    background: 0.1
  burning_pain:
    name: burning pain
    ask: Is it a burning pain?
    phrases: burning
    implies: pain
    needs: pain
    background: 0.02
  sharp_pain:
    name: sharp pain
    ask: Is the pain sharp or stabbing?
    phrases: sharp, stabbing
    hints: knife, piercing
    implies: pain
    needs: pain
    kind: detail
    background: 0.04
  colicky:
    name: pain that comes in waves
    ask: Does the pain come in waves or cramps?
    phrases: colicky, colic, PAIN + waves, spasmodic, griping
    hints: crampy, cramping, BELLY + cramp
    implies: pain
    needs: abdominal_pain, flank_pain
    kind: detail
    background: 0.01
    means: I mean pain that builds up, eases and comes again.
  throbbing:
    name: throbbing pain
    ask: Is the pain throbbing or pulsing?
    phrases: throbbing, pulsating/pulsatile/pulsing + PAIN/headache, pounding + headache/HEAD
    implies: pain
    needs: pain
    kind: detail
    background: 0.01
  shock_pain:
    name: electric-shock pain
    ask: Does the pain feel like an electric shock?
    phrases: shock like, lancinating, shooting, jolts, zaps, electric shock/like/PAIN
    implies: pain
    needs: pain
  tearing_pain:
    name: tearing pain
    ask: Does the pain feel like tearing or ripping?
    phrases: tearing/ripping + PAIN, tearing + sensation/nature/quality, being ripped/torn
    implies: pain
    needs: chest_pain, back_pain
  worse_moving:
    name: pain on movement
    ask: Does moving or using that part make the pain worse?
    phrases: WORSE + MOVE, PAIN + MOVE, BETTER + keeping/lying still, PAIN + twist/lift/bend/turn, WORSE +
      twist/lift/bend/turn
    implies: pain
    needs: pain
    kind: detail
    background: 0.04
  worse_exertion:
    name: symptoms brought on by effort
    ask: Is it brought on by effort, such as walking uphill or climbing stairs?
    phrases: exertion, exertional, WORSE + EXERT, PAIN/BREATHLESS + EXERT, climbing stairs, walking uphill,
      BETTER + rest, during exercise, exercise intolerance/tolerance, while/when/during EXERT, while playing +
      sport/football/soccer/basketball
    needs: chest_pain, breathless, leg_pain, fainting, palpitations, joint_pain, wheeze, chest_tight
    kind: detail
    background: 0.03
  worse_night:
    name: symptoms that are worse at night
    ask: Is it worse at night?
    phrases: WORSE + night, PAIN/ITCH/cough + night, nocturnal, wakes/awakened/woken + night/sleep,
      mostly/especially/mainly/only night, keeps awake
    needs: pain, itch, cough, numbness, restless_legs, muscle_cramps, anal_itch, wheeze, breathless
    kind: detail
    ages: 0-120
    background: 0.03
  worse_morning:
    name: symptoms that are worst in the morning
    ask: Is it worst first thing in the morning?
    phrases: WORSE + morning, mostly/especially/mainly/more/every/early morning, morning
      headache/nausea/vomiting, headache + waking
    needs: pain, nausea, cough, hoarse, vomiting, eye_discharge, lid_crust, finger_catch
    kind: detail
    background: 0.015
  worse_lying:
    name: symptoms that are worse lying down
    ask: Is it worse when lying down?
    phrases: WORSE + lying/lie/supine/recumbent, PAIN/burning/heartburn + lying/lie/supine
    needs: chest_pain, heartburn, headache, cough
    kind: detail
  after_meals:
    name: symptoms after eating
    ask: Does it come on or get worse after eating?
    phrases: after EAT, postprandial, post prandial, WORSE + EAT, PAIN + eating/meals
    hints: spicy
    needs: abdominal_pain, chest_pain, bloating, nausea, heartburn, vomiting, diarrhea, indigestion,
      regurgitation, cheek_swelling
    kind: detail
    background: 0.01
  one_sided:
    name: symptoms on one side
    phrases: unilateral, one side, one sided
    kind: detail
    background: 0.04
  fever:
    name: fever
    ask: Is there a fever?
    phrases: fever, feverish, febrile, pyrexia, high/raised/elevated temperature, running temperature, burning
      up, hot to touch, hot and cold, low grade temperature, fevered, feel/feels hot, burning hot, hot
      forehead, have temperature, temperature + high/raised/up, running hot, temperature + spiked
    denials: afebrile, apyrexial, normal temperature, temperature normal
    measured: {temperature: 37.8-45}
    follow_ups: cough, sore_throat, rash, ear_pain, dysuria, vomiting, headache, travel
    ages: 0-120
    background: 0.025
    means: A fever is a temperature of about 38 °C (100.4 °F) or more, or feeling hot and shivery.
  high_fever:
    name: high fever
    ask: Has the temperature reached 39 °C (102 °F) or more?
    phrases: high fever, high grade fever, spiking fever, raging fever
    measured: {temperature: 38.9-45}
    implies: fever
    ages: 0-120
    means: I mean about 39 °C (102 °F) or more.
  long_fever:
    name: fever for five days or more
    ask: Has the fever lasted five days or more?
    phrases: persistent/prolonged fever, fever + 5/6/7/8/9/10 days, fever + weeks/months
    implies: fever
    ages: 0-120
    takes_days: 5
    background: 0.006
  chills:
    name: chills
    ask: Any chills or shivering?
    phrases: chills, shivering, shivers, shivery, rigors, teeth chattering, cold and shaky/shivery, shiver
    hints: the shakes
    background: 0.01
    means: I mean shivering or feeling cold when the room isn't.
  fatigue:
    name: tiredness
    ask: Any unusual tiredness?
    phrases: fatigue, fatigability, tired, exhausted, exhaustion, no/low energy, lack energy, worn out, run down,
      drained, wiped out, lethargy, lethargic, weak, weakness, washed out, shattered, knackered, listless, asthenia,
      zonked, no stamina, sleepy all time, easily tired, fatigued, tiredness, no strength, LOSS energy, feel dull
    hints: malaise, sluggish
    follow_ups: low_mood, insomnia, weight_loss, thirst, cold_intolerance, breathless, fever
    background: 0.08
  unwell:
    name: feeling unwell
    phrases: unwell, not well, ill, poorly, under weather, lousy, not myself, am sick, like crap, off color,
      coming down something, feel terrible/awful/bad/off, feel dreadful/rotten
    hints: rough, not good, not right, something wrong
    follow_ups: fever, cough, headache, nausea, abdominal_pain, fatigue
    kind: detail
    background: 0.2
  weight_loss:
    name: weight loss
    ask: Any weight loss without trying?
    phrases: LOSS + weight, LOSS + kg/kilograms/kilos/pounds/lbs/stone, weight + dropped/dropping, clothes +
      loose/looser, cachexia, cachectic, getting thinner, underweight, emaciated, getting skinny, dropped +
      kg/pounds/lbs, clothes + falling-off/big/less-tight, weight + decreasing/falling, loosing weight
    takes_days: 7
    background: 0.008
  weight_gain:
    name: weight gain
    ask: Any unexplained weight gain?
    phrases: gain/gained/increase + weight, put/putting weight, gain/gained + kg/kilograms/pounds/lbs, weight
      + increasing/gone-up, piled + weight, put + kg/stone/pounds/lbs
    takes_days: 7
    background: 0.008
  appetite_loss:
    name: loss of appetite
    ask: Any loss of appetite?
    phrases: LOSS + appetite, no appetite, anorexia, not hungry, not eating, off food, not want eat, not like
      eating, lack appetite, eating less, less/little appetite, no desire + eat, not + feel-like + eat,
      appetite + gone, refusing food, LOSS + oral/food intake, not taking food, not feel hungry, no hunger,
      wont eat
    denials: eating well/normally/fine, normal appetite, appetite normal/fine/good
    ages: 0-120
    background: 0.035
  hunger:
    name: increased hunger
    ask: Any unusual hunger?
    phrases: increased/good/big/excessive appetite, always hungry, hungry all time, polyphagia, hunger, eating more,
      ravenous
    hints: cravings, starving
  night_sweats:
    name: night sweats
    ask: Any drenching sweats at night?
    phrases: night + sweat, soak + sheets, wake + drenched/soaked
    takes_days: 7
    means: I mean sweats that soak the nightclothes or sheets in a room that isn't hot.
  sweating:
    name: sweating
    ask: Any unusual sweating or clamminess?
    phrases: sweat, sweaty, diaphoresis, diaphoretic, clammy, perspiration, hyperhidrosis, cold sweat
    background: 0.01
  body_aches:
    name: body aches
    ask: Any aching muscles all over?
    phrases: MUSCLE + PAIN, body + PAIN, myalgia, PAIN all over, PAIN everywhere, widespread/generalized PAIN,
      everything hurts, flu like, fluey, generalized aches
    implies: pain
    background: 0.015
  swollen_glands:
    name: swollen glands
    ask: Any swollen glands in the neck, armpits or groin?
    phrases: SWELL + glands/nodes, lymphadenopathy, adenopathy, lymph nodes, PAIN + glands, glands up,
      supraclavicular + SWELL/LUMP, cervical/axillary/inguinal nodes, glands + big/lumpy, lymph node, SWELL
      lymph
    ages: 0-120
    background: 0.006
    means: Glands are the small lumps under the jaw, in the neck, the armpits and the groin. They swell and
      get tender with infections.
  pallor:
    name: pale skin
    ask: Is the skin unusually pale?
    phrases: pale, pallor, paleness, ashen, pasty, white sheet
    ages: 0-120
    background: 0.008
  thirst:
    name: unusual thirst
    ask: Any unusual thirst?
    phrases: thirst, thirsty, polydipsia, drinking + lot/lots/more/excessive water
    background: 0.004
  dehydration:
    name: signs of dehydration
    ask: Any signs of dehydration, such as a very dry mouth, sunken eyes or hardly any urine?
    phrases: dehydrated, dehydration, sunken eyes/fontanelle, no tears, dry/fewer diapers, dry mucous
      membranes, poor skin turgor
    ages: 0-120
    background: 0.004
    means: Signs are a dry mouth, sunken eyes, no tears, and little, dark urine.
  dizziness:
    name: dizziness
    ask: Any dizziness or light-headedness?
    phrases: dizzy, dizziness, lightheaded, light headed, woozy, giddy, faint feeling, feel faint, presyncope,
      nearly/almost fainted, nearly/almost passed out, going pass out, about faint, head + swimming, wobbly
      feeling, unsteady feeling, like passing out, like fainting, going faint, near syncope/fainting,
      giddiness, HEAD + reeling/rotating, unsteady head
    follow_ups: vertigo, on_standing, fainting, palpitations
    background: 0.025
    means: I mean feeling light-headed, faint or off balance, or that things are spinning.
  drowsy:
    name: unusual drowsiness
    ask: Any unusual drowsiness?
    phrases: drowsy, drowsiness, somnolent, LOSS alertness, very sleepy, LOSS + responsiveness, hard + keep +
      eyes open
    denials: alert, playful, playing + normally/happily
    ages: 0-120
    means: I mean being much sleepier than tiredness would explain.
  unresponsive:
    name: unresponsiveness
    phrases: unresponsive, unconscious, not responding, wont wake, not waking, coma, comatose, not breathing,
      cannot wake him/her/them, wont come round
    implies: hard_to_wake
  low_pressure:
    name: low blood pressure
    phrases: low blood pressure, hypotension, hypotensive, weak/thready pulse, blood pressure + low/dropped
    measured: {systolic: 40-90}
  low_oxygen:
    name: a low oxygen level
    phrases: low/dropping/dropped + oxygen/sats/saturation, hypoxia, hypoxic, hypoxemia
    measured: {oxygen: 40-94}
  very_low_oxygen:
    name: an oxygen level of 92% or less
    phrases: very low oxygen/sats/saturation
    measured: {oxygen: 40-92}
    implies: low_oxygen
  low_temperature:
    name: a low body temperature
    phrases: low body temperature, hypothermic
    measured: {temperature: 30-35.4}
  fast_breathing:
    name: very fast breathing
    phrases: very fast/rapid breathing
    measured: {breaths: 25-90}
  cold_intolerance:
    name: feeling the cold
    ask: Any unusual sensitivity to cold?
    phrases: cold intolerance, intolerance/intolerant/sensitive/sensitivity cold, always cold/freezing, cold
      all time, cannot tolerate/stand cold, cannot get warm, feel cold
  heat_intolerance:
    name: feeling the heat
    ask: Any unusual sensitivity to heat?
    phrases: heat intolerance, intolerance/intolerant/sensitive heat, always hot/warm, hot all time, cannot
      tolerate/stand heat/hot
  flushing:
    name: hot flushes
    ask: Any hot flushes?
    phrases: hot flushes/flashes, flushing, flushed, blushing
    ages: 12-120
  frequent_infections:
    name: frequent infections
    ask: Have there been more infections than usual?
    phrases: recurrent/frequent/repeated/multiple + infections/pneumonia/thrush, keep getting infections/sick,
      always sick
    ages: 0-120
    takes_days: 7
  hard_to_wake:
    name: being hard to wake
    ask: Is it very hard to stay awake, or to be woken?
    phrases: HARD + wake/rouse, HARD stay/keep awake, floppy, obtunded, stupor, barely
      awake/responsive/conscious, going limp, is limp, LOSS level consciousness, keeps + dozing/drifting off,
      drifting + consciousness, not + respond + voice/name/me, gcs, out of it, in and out + consciousness,
      wont stay awake, lifeless + baby/child, like rag doll
    implies: drowsy
    ages: 0-120
    means: I mean needing to be shaken, being floppy, or drifting off again at once.
    denied_as: easy to wake
