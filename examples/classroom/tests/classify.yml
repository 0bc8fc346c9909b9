test_cases:
  - test_case: a message is sorted, explained and corrected
    steps:
      - user: "which category is this: can I get a refund for the camp?"
        assertions:
          - bot_uttered: {skill: classify, text_matches: "payments.*“refund”"}
      - user: why?
        assertions:
          - bot_uttered: {skill: classify, text_matches: more typical of payments}
      - user: no, it should be gardening
        assertions:
          - bot_uttered: {text_matches: Which of my categories, buttons: [{title: absence}, {title: homework}, {title: transport}]}
      - user: transport
        assertions:
          - bot_uttered: {text_matches: "Noted: transport"}
      - user: /classify Can I get a refund for the camp?
        assertions:
          - bot_uttered: {text_matches: "transport, as you told me"}

  - test_case: a request interrupts, but a message on the same topic is sorted
    steps:
      - user: I've got a note that needs categorising
        assertions:
          - bot_uttered: {skill: classify, text_matches: Send me the text}
      - user: how do you spell recieve
        assertions:
          - bot_uttered: {skill: spelling, text_matches: receive}
          - bot_uttered: {skill: classify, text_matches: Send me the text}
      - user: she needs help with her math homework
        assertions:
          - bot_uttered: {skill: classify, text_matches: homework}

  - test_case: unknown words get no guess
    steps:
      - user: "classify: zebra xylophone"
        assertions:
          - bot_uttered: {skill: classify, text_matches: I can't tell}
      - user: what categories are there?
        assertions:
          - bot_uttered: {skill: classify, text_matches: absence \| 14}

  - test_case: a category is asked for until one is named
    steps:
      - user: "/classify Note: Tom is off sick today"
        assertions:
          - bot_uttered: {skill: classify, text_matches: absence}
      - user: that's wrong
        assertions:
          - command: recategorise
          - bot_uttered: {text_matches: Which of my categories}
      - user: PAYMENTS
        assertions:
          - bot_uttered: {text_matches: "Noted: payments"}
      - press: Classify another
        assertions:
          - bot_uttered: {text_matches: Send me the text}
