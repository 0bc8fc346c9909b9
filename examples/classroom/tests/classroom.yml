test_cases:
  - test_case: each skill takes its own requests
    steps:
      - user: is 2(x+3) the same as 2x+6?
        assertions:
          - bot_uttered: {skill: math, text_matches: ^Yes}
      - user: "describe this row: name: Knight Owls, type: chess club, members: 18"
        assertions:
          - bot_uttered: {skill: describe, text_matches: "Knight Owls.*18"}
      - user: how difficult would my test question be for students?
        assertions:
          - bot_uttered: {skill: difficulty, text_matches: passage}
      - user: |
          Bees tell each other where flowers are by dancing. The angle of the dance shows the direction.
          What is the main idea of the passage?
          A) Bees like music
          B) Bees share directions by dancing
          C) Flowers grow far from hives
          Answer: B
        assertions:
          - bot_uttered: {skill: difficulty, text_matches: Predicted answer rate}
