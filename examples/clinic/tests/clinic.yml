test_cases:
  - test_case: a request survives a question about the clinic
    steps:
      - user: could I get an appointment on Tuesday
        assertions:
          - bot_uttered: {skill: appointments, buttons: [{title: A nurse}]}
      - press: A nurse
      - user: where can I park?
        assertions:
          - bot_uttered: {skill: questions, text_matches: behind the building}
          - bot_uttered: {skill: appointments, text_matches: "patient's name"}
      - user: Priya Raman
      - user: priya@example.org
        assertions:
          - bot_uttered: {text_matches: Please check}
      - user: yes
        assertions:
          - bot_uttered: {text_matches: "Priya Raman, to see a nurse on Tuesday.*priya@example.org"}
          - bot_uttered: {text_matches: sent this to staff}

  - test_case: a day can be refused and corrected
    steps:
      - user: I need an appointment with a doctor
      - user: Sunday
        assertions:
          - bot_uttered: {text_matches: "Sunday isn't possible"}
      - user: Monday
      - user: sorry make that Wednesday
        assertions:
          - bot_uttered: {text_matches: changed the day to Wednesday}
          - bot_uttered: {text_matches: "patient's name"}

  - test_case: symptoms go to the consultation
    steps:
      - user: I have had a sore throat since Monday
        assertions:
          - skill: telemedicine

  - test_case: a request can be dropped
    steps:
      - user: I want to book a doctor for Friday
      - user: actually, never mind
        assertions:
          - bot_uttered: {text_matches: dropped}
          - state: {skill: appointments, waiting: false}

  - test_case: a change is said aloud, and only answers on show can be agreed to
    steps:
      - user: can I see the doc on Monday
      - user: Ann Lee
      - user: ann@example.org, with the nurse
        assertions:
          - bot_uttered: {text_matches: changed the clinician to nurse}
      - press: Change something
      - user: ok
        assertions:
          - bot_uttered: {text_matches: Please check}
      - user: looks good thanks
        assertions:
          - bot_uttered: {text_matches: sent this to staff}
