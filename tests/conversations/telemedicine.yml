test_cases:
  - test_case: a denied symptom is recorded as absent
    steps:
      - user: no chest pain, just a runny nose
        assertions:
          - skill: telemedicine
          - bot_uttered: {text_matches: a runny nose and no chest pain}
          - state:
              skill: telemedicine
              waiting: true
              values: {now.chart.findings.chest_pain: false, now.chart.findings.runny_nose: true}

  - test_case: only what wasn't said is asked for
    steps:
      - user: my son has had a sore throat since yesterday
        assertions:
          - bot_uttered: {text_matches: How old are they}
      - user: "7"
        assertions:
          - bot_did_not_utter: {text_matches: What sex|How long}
          - state: {skill: telemedicine, values: {now.chart.age: 7, now.chart.sex: male}}

  - test_case: a short complaint gets an open question, whose answer is read in its light
    steps:
      - user: my stomach hurts
      - user: 23 m
        assertions:
          - bot_uttered: {text_matches: How long}
      - press: Days
        assertions:
          - bot_uttered: {text_matches: Where in the belly}
      - user: lower left
        assertions:
          - bot_uttered: {text_matches: pain in the lower left belly}

  - test_case: loosely worded answers are understood
    steps:
      - user: I'm a woman of 45 and I have a cough
      - user: um, months
        assertions:
          - bot_uttered: {text_matches: noticed anything else}
      - user: that's all
        assertions:
          - bot_uttered: {buttons: [{title: "Yes"}]}
      - user: hmm, maybe
        assertions:
          - state: {skill: telemedicine, waiting: true, values: {now.asked: 1}}

  - test_case: thanks is not an answer
    steps:
      - user: I have a headache
      - user: thanks, you're great
        assertions:
          - bot_uttered: {text_matches: How old are you}
          - state: {skill: telemedicine, waiting: true, values: {now.chart.age: null}}

  - test_case: a question can be explained, and the result asked for early
    steps:
      - user: I'm a 30 year old man with a cough, a fever and a sore throat for two days
      - user: why do you ask?
        assertions:
          - bot_uttered: {text_matches: A yes}
          - bot_uttered: {buttons: [{title: "Yes"}, {title: "No"}, {title: Don't know}]}
      - user: that's all
        assertions:
          - bot_uttered: {text_matches: not a diagnosis}

  - test_case: what is never understood is not called safe
    steps:
      - user: /telemedicine
      - user: /telemedicine my zxqv is wrtp
        assertions:
          - bot_uttered: {text_matches: didn't recognise a symptom}
      - user: /telemedicine my qqzx is vbnm
        assertions:
          - bot_uttered: {text_matches: can't say that it's safe to wait}

  - test_case: an age can turn a fever into an emergency
    steps:
      - user: my daughter has a fever
      - user: 5 weeks
        assertions:
          - bot_uttered: {text_matches: could be an emergency}

  - test_case: an everyday injury opens a consultation, and an age may be spelt out
    steps:
      - user: cut my finger chopping onions
        assertions:
          - command: symptoms
          - bot_uttered: {text_matches: "Noted: a cut or wound"}
      - user: six and a half
        assertions:
          - state: {skill: telemedicine, values: {now.chart.age: 6.5}}

  - test_case: an age is corrected after the result
    steps:
      - user: my daughter is 2 and has had a runny nose and a cough since yesterday, and she's sneezing
        assertions:
          - bot_uttered: {text_matches: "Noted: 2 years old, female, since yesterday"}
      - user: that's all
      - user: actually she's 3 not 2
        assertions:
          - command: correct
          - bot_uttered: {text_matches: '"2 years old" is now "3 years old"'}

  - test_case: a corrected age is an age, and raises the urgency
    steps:
      - user: my son is 8 months old and has a fever
      - user: actually he's 8 weeks not 8 months
        assertions:
          - bot_uttered: {text_matches: could be an emergency}
          - state: {skill: telemedicine, values: {now.chart.hours: null}}

  - test_case: bare numbers are read in the light of the patient
    steps:
      - user: my daughter has a fever
      - user: 18m
        assertions:
          - state: {skill: telemedicine, values: {now.chart.age: 1.5, now.chart.sex: female}}
      - user: it's 40 now
        assertions:
          - state: {skill: telemedicine, values: {now.chart.age: 1.5, now.chart.temperature: 40}}

  - test_case: a qualified answer gives both the answer and the finding
    steps:
      - user: I'm a man of 30 and I've had a cough for two days
      - press: Skip
        assertions:
          - bot_uttered: {text_matches: phlegm}
      - user: Yes, but only at night
        assertions:
          - state: {skill: telemedicine, values: {now.chart.findings.phlegm: true, now.chart.findings.worse_night: true}}
      - user: no but I'm dizzy
        assertions:
          - bot_uttered: {text_matches: "Noted: dizziness and no "}
          - state: {skill: telemedicine, values: {now.asked: 2}}

  - test_case: a side is said back and corrected, and a wrong finding goes with one tap
    steps:
      - user: my left knee hurts and I have a headache
        assertions:
          - bot_uttered: {text_matches: 'knee pain \(left\)'}
      - press: "Remove: headache"
        assertions:
          - bot_uttered: {text_matches: "Removed: headache"}
      - user: sorry I meant the right
        assertions:
          - bot_uttered: {text_matches: 'is now "knee pain \(right\)"'}

  - test_case: a result can be asked about
    steps:
      - user: I'm a man of 30 with a runny nose, sneezing and a sore throat for two days
      - user: that's all
      - user: is it serious
        assertions:
          - bot_uttered: {text_matches: unlikely to be serious}
      - user: can it wait
        assertions:
          - bot_uttered: {text_matches: reasonable to wait}
      - user: where should I go
        assertions:
          - bot_uttered: {text_matches: no need to go anywhere}
      - user: how much paracetamol can I take
        assertions:
          - bot_uttered: {text_matches: pharmacist}
          - bot_did_not_utter: {text_matches: '\d|How old'}

  - test_case: somebody else gets a consultation of their own
    steps:
      - user: I'm a woman of 30 with a runny nose, sneezing and a sore throat for two days
      - user: that's all
      - user: my husband has a sore knee
        assertions:
          - bot_uttered: {text_matches: How old are they}
          - state: {skill: telemedicine, values: {now.chart.sex: male, now.chart.age: null}}

  - test_case: an answer before a question is taken, and a symptom's name is explained
    steps:
      - user: I'm 34 and my back has hurt since Monday
      - user: man. what is "numbness"? the doctor in my country ask this
        assertions:
          - bot_uttered: {text_matches: loss of feeling}
          - state: {skill: telemedicine, values: {now.chart.sex: male}}

  - test_case: a time in passing doesn't change how long it has lasted
    steps:
      - user: I'm a woman of 81 and I've been dizzy when I stand up for about a week
      - user: No I've never fainted but I did have to grab the sideboard yesterday
        assertions:
          - state: {skill: telemedicine, values: {now.chart.hours: 168}}

  - test_case: what can't be judged is said to be so
    steps:
      - user: I'm a man of 30 with a runny nose, sneezing and a sore throat for two days
      - user: that's all
      - user: is this as good as a real doctor?
        assertions:
          - bot_uttered: {text_matches: as good as a clinician}
      - user: can I fly next week with this
        assertions:
          - bot_uttered: {text_matches: more than I can judge}

  - test_case: what may be a complaint is asked about, and not refused
    steps:
      - user: a dog bit me in Thailand yesterday
      - press: Check these symptoms
        assertions:
          - skill: telemedicine
