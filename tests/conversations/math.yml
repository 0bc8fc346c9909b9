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
      - press: Skip
      - press: Stop
        assertions:
          - bot_uttered: {text_matches: You scored 0 out of 1}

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

  - test_case: a verb is not read as letters
    steps:
      - user: expand 3(2x-5)
      - user: 6x-15
        assertions:
          - bot_uttered: {text_matches: '^Yes'}

  - test_case: hints go a step at a time, and stop short of the answer
    steps:
      - user: solve 3x+7=22
      - user: can I have a hint without the answer
        assertions:
          - command: hint
          - bot_uttered: {text_matches: '^Hint: Subtract 7 from both sides.$'}
      - press: Hint
        assertions:
          - bot_uttered: {text_matches: '3x = 15. Divide both sides by 3'}
      - press: Hint
        assertions:
          - bot_uttered: {text_matches: 'last step'}
          - bot_did_not_utter: {text_matches: '5'}
      - press: Show the steps
        assertions:
          - bot_uttered: {text_matches: 'The answer is x = 5'}

  - test_case: the problem is kept after a wrong answer
    steps:
      - user: solve 3x+5=20
      - user: x=4
        assertions:
          - bot_uttered: {text_matches: '^No. With x = 4'}
      - user: x=5
        assertions:
          - bot_uttered: {text_matches: '^Yes'}
      - user: another like this
        assertions:
          - bot_uttered: {text_matches: 'Try this: Solve \d+x \+ \d+ = \d+'}

  - test_case: a step is not an answer, and nor is the question
    steps:
      - user: solve 3x+5=20
      - user: 3x=15
        assertions:
          - bot_uttered: {text_matches: 'That step is right'}
          - bot_did_not_utter: {text_matches: '^Yes'}
      - press: Hint
        assertions:
          - bot_uttered: {text_matches: 'Divide both sides by 3'}
      - user: 3x=25
        assertions:
          - bot_uttered: {text_matches: 'without changing sign'}
      - user: simplify 2x+3x
      - user: 2x+3x
        assertions:
          - bot_uttered: {text_matches: 'repeats the question'}

  - test_case: remarks in a quiz are not marked
    steps:
      - user: quiz me on linear equations
      - user: ugh no idea
        assertions:
          - command: hint
          - bot_uttered: {text_matches: '^Hint'}
      - user: skip this one
        assertions:
          - command: skip
          - bot_uttered: {text_matches: 'Question 2 of 5'}
      - user: whats 17.5% of 240
        assertions:
          - bot_uttered: {text_matches: 'That comes to 42'}
          - bot_uttered: {text_matches: 'Question 2 of 5'}
          - state: {skill: math, waiting: true, values: {quiz.tries: 0}}

  - test_case: a quiz says when it lacks a topic
    steps:
      - user: quiz me on trigonometry
        assertions:
          - bot_uttered: {text_matches: 'no questions on trigonometry'}
          - bot_did_not_utter: {text_matches: 'Question 1'}
      - press: Fractions
        assertions:
          - bot_uttered: {text_matches: 'a quiz on fractions'}

  - test_case: a wrong line of working is mended on request
    steps:
      - user: "check my working\n2x+3=11\n2x=14\nx=7"
        assertions:
          - bot_uttered: {text_matches: 'Line 2 doesn.t follow'}
      - user: so what should line 2 be?
        assertions:
          - command: show_solution
          - bot_uttered: {text_matches: 'Line 2 could be 2x = 8'}

  - test_case: one false line of working does not follow
    steps:
      - user: check my working
      - user: 2(x+3) = 2x+3
      - user: 12.5 + 100.4 = 113.9
        assertions:
          - bot_uttered: {text_matches: 'doesn.t follow'}
      - press: Done
        assertions:
          - bot_did_not_utter: {text_matches: 'Every line follows'}

  - test_case: a teacher who says hello is asked for the sheet
    steps:
      - user: hi, I've got 30 year 9 homeworks from google forms, can you mark them for me?
        assertions:
          - command: mark_class
          - bot_uttered: {text_matches: 'Upload the answers'}

  - test_case: the words of a question are heeded
    steps:
      - user: is 2/3 = 0.67 to 2 decimal places?
        assertions:
          - bot_uttered: {text_matches: '^Yes'}
      - user: is 50 cm + 1 m = 1.5 m?
        assertions:
          - bot_uttered: {text_matches: '^Yes'}
      - user: is double 6 equal to 12?
        assertions:
          - bot_uttered: {text_matches: '^Yes'}
      - user: is 5 not equal to 5?
        assertions:
          - bot_uttered: {text_matches: '^No'}
      - user: is x=3 wrong for 2x+1=7?
        assertions:
          - bot_uttered: {text_matches: '^That answer is right'}

  - test_case: a word problem is checked only when its answer is given
    steps:
      - user: A train travels 150 km in 2.5 hours. What is its average speed? My pupil put 60 km/h
        assertions:
          - bot_uttered: {text_matches: 'What is the right answer'}
          - bot_did_not_utter: {text_matches: '^(Yes|No)'}
      - user: 150/2.5
        assertions:
          - bot_uttered: {text_matches: '^Yes'}

  - test_case: the misconception is named
    steps:
      - user: 1/2+1/3=2/5
        assertions:
          - bot_uttered: {text_matches: '^No.*denominators were added'}

  - test_case: plain questions get answers
    steps:
      - user: what is 1/8 + 1/4
        assertions:
          - bot_uttered: {text_matches: '3/8'}
      - user: as a decimal
        assertions:
          - bot_uttered: {text_matches: '0.375'}
      - user: is 91 prime
        assertions:
          - bot_uttered: {text_matches: '7 × 13'}
      - user: 5 miles in km
        assertions:
          - bot_uttered: {text_matches: '8.04672 km'}
      - user: the mean of 4, 8, 9 and 11
        assertions:
          - bot_uttered: {text_matches: 'is 8'}

  - test_case: an idea gets a worked example or an honest no
    steps:
      - user: how do you add fractions
        assertions:
          - bot_uttered: {text_matches: 'worked example'}
      - user: why can't you divide by zero
        assertions:
          - bot_uttered: {text_matches: undefined}
      - user: what is an eigenvector
        assertions:
          - bot_uttered: {text_matches: 'can.t explain'}

  - test_case: an answer may come in parts
    steps:
      - user: solve x^2=25
      - user: x = 5
        assertions:
          - bot_uttered: {text_matches: '^Partly'}
      - user: x = -5
        assertions:
          - bot_uttered: {text_matches: '^Yes'}
      - user: solve 2x+y=7 and x-y=2
      - user: 3x=9
        assertions:
          - bot_uttered: {text_matches: 'That step is right'}
      - user: X=3
        assertions:
          - bot_uttered: {text_matches: 'Now find the other'}
      - user: y=2
        assertions:
          - bot_uttered: {text_matches: '^No'}
      - user: y=1
        assertions:
          - bot_uttered: {text_matches: '^Yes'}

  - test_case: whoever asks not to be told is not
    steps:
      - user: work out 2/3 + 1/4 dont tell me the answer
        assertions:
          - bot_did_not_utter: {text_matches: '11/12'}
      - user: 8/12 + 3/12
        assertions:
          - bot_uttered: {text_matches: 'not worked out yet'}
      - user: 11/12
        assertions:
          - bot_uttered: {text_matches: '^Yes'}

  - test_case: a new problem with its answer is not judged against the last
    steps:
      - user: "solve 5x-4=2x+11"
      - user: "last one!! x/4 - 2 = 3 i got 20"
        assertions:
          - bot_uttered: {text_matches: '^Yes'}
      - user: "differentiate x^2"
      - user: "what about x^3 - 2/x ? i got 3x^2 + 2/x^2"
        assertions:
          - bot_uttered: {text_matches: '^Yes'}
      - user: "next: x^2=5x, i divided by x and got 5"
        assertions:
          - bot_uttered: {text_matches: '^Partly.*divided by the unknown'}
      - user: "oh and 0"
        assertions:
          - bot_uttered: {text_matches: '^Yes'}

  - test_case: a wrong line with its answer is not a new problem
    steps:
      - user: solve 3x+5=20
      - user: i did 3x=25 and got x=25/3
        assertions:
          - bot_uttered: {text_matches: ^No}

  - test_case: an answer is found among chat and working
    steps:
      - user: "solve 5x-4=2x+11"
      - user: "oh wait should be +4. so 3x=15 and x=5"
        assertions:
          - bot_uttered: {text_matches: '^Yes'}
          - bot_did_not_utter: {text_matches: '^No'}
      - user: "expand (x+9)(x-7)"
      - user: "x2+2x-63 easy :)"
        assertions:
          - bot_uttered: {text_matches: '^Yes'}

  - test_case: working in one line is followed to its answer
    steps:
      - user: "ok next one 5x-4=2x+11. 5x-2x=11-4, 3x=7, x=7/3"
        assertions:
          - bot_uttered: {text_matches: 'Line 2 doesn.t follow'}
      - user: "check my steps: 2x+6=14, 2x=8, x=4"
        assertions:
          - bot_uttered: {text_matches: 'x=4 is right'}

  - test_case: several sums are each marked
    steps:
      - user: "Can you mark these for me? Ava: 7x8=56, 144/12=11, 0.5+0.25=0.75"
        assertions:
          - bot_uttered: {text_matches: '(?s)^2 out of 3.*It should be 12'}
      - user: "can you mark these 1) 7x8=54 2) 144/12=12"
        assertions:
          - bot_uttered: {text_matches: '^1 out of 2'}

  - test_case: a question stands, whatever is said around it
    steps:
      - user: "Is 0.45 bigger than 0.5? She insists it is because 45 is more than 5"
        assertions:
          - bot_uttered: {text_matches: '^No, that.s false'}

  - test_case: a follow-up builds on the last result
    steps:
      - user: "whats 15% of 80"
        assertions:
          - bot_uttered: {text_matches: '12'}
      - user: "and 35%?"
        assertions:
          - bot_uttered: {text_matches: '28'}
      - user: "double that"
        assertions:
          - bot_uttered: {text_matches: '56'}
      - user: "what is the area of a circle with radius 5"
        assertions:
          - bot_uttered: {text_matches: '25π'}
      - user: "can i have that as a decimal to 1dp"
        assertions:
          - bot_uttered: {text_matches: '78\.5\.'}

  - test_case: a gradient is worked out
    steps:
      - user: "find the gradient of y=x^2+3x at x=2"
        assertions:
          - bot_uttered: {text_matches: 'comes to 7'}

  - test_case: why gets a reason, and not the rule again
    steps:
      - user: "solve -2x+3>9 i got x>-3"
      - user: "why does it flip tho"
        assertions:
          - bot_uttered: {text_matches: 'reflects the number line'}

  - test_case: asides hold no mathematics
    steps:
      - user: "actually can u check this 1st, expand (x+4)^2 = x^2+16"
        assertions:
          - bot_uttered: {text_matches: '^No.*on its own'}
      - user: "next q was x^2 = 49 and i put 7 but only got 1 mark out of 2"
        assertions:
          - bot_uttered: {text_matches: '^Partly'}
      - user: "integral of 6x^2 + 2 dx, i got 2x^3 + 2x"
        assertions:
          - bot_uttered: {text_matches: 'constant of integration'}

  - test_case: the instruction holds for the answer that comes with it
    steps:
      - user: "Last one: round 3,456 to the nearest hundred. She put 3,400."
        assertions:
          - bot_uttered: {text_matches: 'Expected 3500'}
      - user: "increase 40 by 15%, i did 40 + 15 = 55"
        assertions:
          - bot_uttered: {text_matches: '^No'}
          - bot_did_not_utter: {text_matches: '^Yes'}
      - user: "wait so is it 46 or 55"
        assertions:
          - bot_uttered: {text_matches: 'The answer is 46'}
      - user: "factorise x^2-9"
      - user: "thx. what about 2x^2+8x, i got 2(x^2+4x)"
        assertions:
          - bot_uttered: {text_matches: 'not fully factored'}

  - test_case: a rearranged formula needs no negative root
    steps:
      - user: "make r the subject of A = pi r^2"
      - user: "r = A/pi"
        assertions:
          - bot_did_not_utter: {text_matches: '^Yes'}
      - user: "r = sqrt(A/pi)"
        assertions:
          - bot_uttered: {text_matches: '^Yes.*positive'}

  - test_case: the last numbers can be asked about again
    steps:
      - user: "what is the mean of 4, 8, 9, 11 and 18"
        assertions:
          - bot_uttered: {text_matches: '10'}
      - user: "/math and the median?"
        assertions:
          - bot_uttered: {text_matches: '9'}
      - user: "what is the area of a circle with radius 5cm"
      - user: "can u give that to 1 decimal place"
        assertions:
          - bot_uttered: {text_matches: '78\.5 cm'}

  - test_case: the same question is asked of another number
    steps:
      - user: "what is 2/5 as a percentage"
      - user: "and 3/8?"
        assertions:
          - bot_uttered: {text_matches: '37\.5%'}
      - user: "650 + 8%"
        assertions:
          - bot_uttered: {text_matches: '702'}

  - test_case: a pupil's working is read with its problem
    steps:
      - user: "Solve 5x - 3 = 2x + 9. A pupil wrote 3x = 6 then x = 2. Where did she go wrong?"
        assertions:
          - bot_uttered: {text_matches: "doesn't follow"}
      - user: "she also did 7 x 8 = 54 and 6 x 9 = 54, are those right"
        assertions:
          - bot_uttered: {text_matches: '✓ 6'}

  - test_case: a quiz says what it can't change
    steps:
      - user: "can you give her a times tables quiz, just the 7s"
        assertions:
          - bot_uttered: {text_matches: 'only choose by topic'}
      - user: "this is too easy can i have harder ones"
        assertions:
          - bot_uttered: {text_matches: "can't change the level"}
