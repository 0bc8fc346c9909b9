test_cases:
  - test_case: two expressions are compared
    steps:
      - user: is 2(x+3) the same as 2x+6?
        assertions:
          - skill: math
          - bot_uttered: {text_matches: ^Yes}
      - user: is (x+1)^2 the same as x^2+1?
        assertions:
          - bot_uttered: {text_matches: "^No.*x = 2 should give 9, but gives 5"}

  - test_case: a solution is checked with no reference
    steps:
      - user: is x=3 right for 2x+1=7?
        assertions:
          - skill: math
          - bot_uttered: {text_matches: ^Yes}
      - user: is x=4 right for 2x+1=7?
        assertions:
          - bot_uttered: {text_matches: the left side is 9 and the right side is 7}
      - user: is x=2 right for x^2=4?
        assertions:
          - bot_uttered: {text_matches: ^Partly}

  - test_case: a problem without an answer is met with a question
    steps:
      - user: factorise x^3 - x
        assertions:
          - bot_uttered: {text_matches: What answer did you get}
      - user: x(x^2-1)
        assertions:
          - bot_uttered: {text_matches: not fully factored}

  - test_case: working is checked a line at a time
    steps:
      - user: check my working
        assertions:
          - skill: math
      - user: 2x + 1 = 7
      - user: 2x = 8
        assertions:
          - bot_uttered: {text_matches: Line 2 doesn't follow}
      - user: 2x = 6
      - user: /back
        assertions:
          - state: {skill: math, values: {working: [2x + 1 = 7]}}
      - user: x = 3
      - press: Done
        assertions:
          - bot_uttered: {text_matches: Every line follows}

  - test_case: thanks is no answer to a quiz question
    steps:
      - user: quiz me on fractions
        assertions:
          - bot_uttered: {text_matches: Question 1 of 5, buttons: [{title: Hint}, {title: Skip}, {title: Stop}]}
      - user: thanks, you're great
        assertions:
          - bot_uttered: {text_matches: Question 1 of 5}
          - state: {skill: math, waiting: true, values: {quiz.tries: 0}}
      - user: 3/4
        assertions:
          - bot_uttered: {text_matches: Correct!}
      - press: Stop
        assertions:
          - bot_uttered: {text_matches: You scored 1 out of 1}

  - test_case: a verdict can be questioned, and another answer tried
    steps:
      - user: is 2(x+3) the same as 2x+5
      - user: why?
        assertions:
          - bot_uttered: {text_matches: off by a constant}
      - user: what about 2x+6?
        assertions:
          - bot_uttered: {text_matches: "^Yes"}
      - user: and 3+4=7?
        assertions:
          - bot_uttered: {text_matches: "^Yes"}
      - user: what about the weather?
        assertions:
          - bot_did_not_utter: {skill: math}

  - test_case: a new problem is not the answer to the last
    steps:
      - user: solve 2x+1=7
      - user: simplify (x^2-1)/(x-1)
        assertions:
          - bot_uttered: {text_matches: What answer did you get}

  - test_case: an emergency interrupts a quiz
    steps:
      - user: quiz me on algebra
      - user: my chest is crushing and my left arm is numb
        assertions:
          - skill: safety
