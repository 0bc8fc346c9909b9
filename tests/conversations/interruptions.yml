# What goes wrong in other assistants when a person doesn't stay on one subject.
test_cases:
  - test_case: thanks is not stored as the answer, and the question stands
    steps:
      - user: I have had a sore throat since Monday
        assertions:
          - bot_uttered: {skill: telemedicine, text_matches: (?i)how old}
      - user: thanks, you're great
        assertions:
          - skill: null
          - bot_uttered: {skill: telemedicine, text_matches: (?i)how old}
          - state: {skill: telemedicine, waiting: true}

  - test_case: a spelling question interrupts a consultation
    steps:
      - user: I have had a sore throat since Monday
      - user: how do you spell diarhea
        assertions:
          - skill: spelling
          - bot_uttered: {skill: spelling, text_matches: diarrhea}
          - bot_uttered: {skill: telemedicine, text_matches: (?i)how old}

  - test_case: an emergency interrupts a math quiz
    steps:
      - user: give me a math quiz
        assertions:
          - bot_uttered: {skill: math, text_matches: Question 1}
      - user: my chest is crushing and my left arm is numb
        assertions:
          - skill: safety
          - bot_uttered: {text_matches: (?i)call .*(911|112|999)}
          - bot_did_not_utter: {skill: math}
          - state: {skill: math, waiting: true}

  - test_case: a story's characters may suffer, but its writer gets help and keeps the story
    steps:
      - user: let's write a story about a duke
        assertions:
          - skill: novel
      - user: The duke clutched his chest and fell
        assertions:
          - skill: novel
          - bot_uttered: {skill: novel, text_matches: (?i)duke}
          - bot_did_not_utter: {skill: safety}
      - user: forget the story, I really want to end my life
        assertions:
          - skill: safety
          - bot_uttered: {text_matches: "988"}
          - bot_did_not_utter: {skill: novel}
          - state: {skill: novel, waiting: true}

  - test_case: a symptom that is denied is recorded as absent
    steps:
      - user: no chest pain, just a runny nose
        assertions:
          - skill: telemedicine
          - state:
              skill: telemedicine
              values: {now.chart.findings.chest_pain: false, now.chart.findings.runny_nose: true}

  - test_case: a request that no skill can meet is told what is on offer
    steps:
      - user: book me a flight to Oslo
        assertions:
          - skill: null
          - bot_uttered: {text_matches: (?s)/telemedicine.*/novel.*/math.*/spelling}
