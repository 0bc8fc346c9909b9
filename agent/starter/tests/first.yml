# Run with `parlour test`. In `parlour chat`, /save tests/NAME.yml records another.
test_cases:
  - test_case: the handbook answers a question in other words
    steps:
      - user: what hours are you open?
        assertions:
          - skill: handbook
          - bot_uttered: {text_matches: "9:00"}

  - test_case: a request that no skill can meet is told what is on offer
    steps:
      - user: book me a flight to Oslo
        assertions:
          - skill: null
          - bot_uttered: {buttons: [{title: Handbook}]}
