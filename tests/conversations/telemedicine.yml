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

  - test_case: unfamiliar wording is confirmed before it counts
    steps:
      - user: /telemedicine my lungs make a whistling noise
        assertions:
          - bot_uttered: {text_matches: sure that I understood. Any wheezing}
      - user: yep
        assertions:
          - state: {skill: telemedicine, values: {now.chart.findings.wheeze: true}}

  - test_case: what is never understood is not called safe
    steps:
      - user: /telemedicine
      - user: zxqv wrtp
        assertions:
          - bot_uttered: {text_matches: didn't recognise a symptom}
      - user: qqzx vbnm
        assertions:
          - bot_uttered: {text_matches: can't say that it's safe to wait}

  - test_case: an age can turn a fever into an emergency
    steps:
      - user: my daughter has a fever
      - user: 5 weeks
        assertions:
          - bot_uttered: {text_matches: could be an emergency}
