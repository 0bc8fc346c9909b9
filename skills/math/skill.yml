title: Math checking
description: Check a math answer or your working, take a quiz, or mark a class's sheet

examples:
  - is 2(x+3) the same as 2x+6?
  - is x=3 right for 2x+1=7?
  - check my working
  - quiz me on math
  - quiz me
  - can I take a quiz
  - can you check my math answer
  - I need help with my maths homework
  - did I get this algebra problem right?
  - is 3/4 equal to 0.75
  - does 1/2 + 1/3 equal 5/6
  - are these two expressions equivalent
  - I got x = 5 but the book says x = -5
  - my teacher marked my answer wrong, is 6/8 not the same as 3/4?
  - where did I go wrong in this equation
  - can u look over my steps for this quadratic
  - find the mistake in my calculation
  - give me some algebra questions
  - test me on fractions
  - I want to practise calculus
  - got a maths exam tomorrow, drill me
  - ask me a few geometry problems
  - math quiz pls
  - lets do some sums
  - grade my students' math answers
  - I have a spreadsheet of my class's answers to mark
  - mark this arithmetic worksheet
  - is 5 km the same as 5000 m
  - is 30 degrees the same as pi/6 radians?
  - is 2x the derivative of x^2
  - check my integral
  - did I factor this polynomial correctly
  - is my fraction in lowest terms
  - verify that (a+b)^2 = a^2 + 2ab + b^2
  - solve 3x - 4 = 11
  - what is 12 times 13
  - is 7 x 8 56 or not
  - whats 15% of 80
  - is 25% the same as a quarter
  - is the square root of 50 equal to 5 root 2
  - simplify (x^2-1)/(x-1)
  - check if 4 is a solution of this inequality
  - yo is my answer to this trig problem legit
  - i suck at math, can you see if this is right
  - my daughter got 42 for 6 times 7, is she correct?
  - compare my answer with the answer key
  - I solved the simultaneous equations and want to be sure
  - help me check these logarithms
  - is my matrix multiplication right
  - math
  - algebra help
  - check this equation for me
  - is 0.5 the same as one half
  - I expanded the brackets, did I do it properly?
  - double check my long division
  - hit me with some practice problems on percentages
  - I rearranged the formula and I'm not sure the signs are right
  - 수학 답 좀 확인해 줘
  - 수학 퀴즈 내 줘

names: [math, maths, quiz, problem, working, sums, marking]

commands:
  check_answer:
    title: Check my math answer
    examples:
      en:
        - is 2(x+3) the same as 2x+6?
        - is x=3 right for 2x+1=7?
        - can you check my math answer
        - I need help with my maths homework
        - did I get this algebra problem right?
        - does 1/2 + 1/3 equal 5/6
        - are these two expressions equivalent
        - I got x = 5 but the book says x = -5
        - my teacher marked my answer wrong, is 6/8 not the same as 3/4?
        - is 5 km the same as 5000 m
        - is 2x the derivative of x^2
        - did I factor this polynomial correctly
        - my daughter got 42 for 6 times 7, is she correct?
        - math
        - algebra help
      ko: [수학 답 좀 확인해 줘, "2(x+3)와 2x+6은 같나요?", "x=3이 맞나요?"]
  solve:
    title: Work on a math problem
    examples:
      en:
        - solve 3x - 4 = 11
        - what is 12 times 13
        - whats 15% of 80
        - simplify (x^2-1)/(x-1)
        - expand 3(2x-5)
        - factorise x^2 + 5x + 6
        - what is 3/8 as a decimal
        - is 91 prime
        - 5 miles in km
        - what's the mean of 4, 8, 9 and 11
        - differentiate x^3 + 2x
      ko: [2x+1=7 풀어 줘, "12 곱하기 13은 얼마야?"]
  word_problem:
    title: It's a word problem
    examples:
      en:
        - John has 3 apples and buys 4 more. How many does he have now?
        - A train travels 150 km in 2.5 hours. What is its average speed? My pupil put 60 km/h
        - a coat costs £80 and is reduced by 15% in a sale, what is the new price
        - if 4 painters take 6 days how long would 3 painters take
        - Mia shares 24 sweets in the ratio 1:3. I said she keeps 6, is that right?
        - A rectangle is 3 cm longer than it is wide and its area is 40. Find the width.
        - a bag has 5 red and 3 blue balls, what is the chance of picking red
        - can you help with a word problem
        - Tom is twice as old as Ann and together they are 36. How old is Ann?
        - A tank fills at 12 litres a minute. The answer is 25 minutes and my son wrote 1500 seconds
  check_working:
    title: Check my working
    forms: [start_working]
    examples:
      en:
        - check my working
        - where did I go wrong in this equation
        - can u look over my steps for this quadratic
        - find the mistake in my calculation
        - go through my work line by line
        - I rearranged the formula and I'm not sure the signs are right
        - double check my long division
        - here is my working out, is each step ok
        - I keep getting the wrong answer, can you look at my method
        - which line is wrong
      ko: [풀이 좀 확인해 줘, 내 풀이 어디가 틀렸어?]
  hint:
    title: Give me a hint
    forms: [hint, 힌트]
    examples:
      en:
        - can I have a hint without the answer
        - give me a clue
        - I'm stuck
        - another hint please
        - how do I start this one
        - what do I do next
        - don't tell me the answer, just nudge me
        - what's the first step
        - give me a hint for 3x + 7 = 22
        - can you point me in the right direction
      ko: [힌트 줘, 힌트 주세요, 모르겠어요, 몰라요]
  show_solution:
    title: Show me the steps
    examples:
      en:
        - show me the steps
        - just tell me the answer
        - what's the answer
        - I give up
        - how do you solve 2x + 3 = 11 step by step
        - walk me through it
        - so what should line 2 be?
        - show the full solution
        - what should I have got
        - can you do it for me and show your working
      ko: [풀이 보여 줘, 답 알려 줘]
  start_quiz:
    title: Start a math quiz
    examples:
      en:
        - quiz me
        - quiz me on math
        - can I take a quiz
        - give me some [algebra](topic) questions
        - test me on [fractions](topic)
        - I want to practise [calculus](topic)
        - got a maths exam tomorrow, drill me
        - ask me [3](count) [geometry](topic) problems
        - math quiz pls
        - lets do some sums
        - hit me with [ten](count) practice problems on [percentages](topic)
      ko: [수학 퀴즈 내 줘, 수학 문제 좀 내 줘, 퀴즈]
  concept:
    title: Explain a math idea
    examples:
      en:
        - what is a [prime number](topic)
        - how do you [add fractions](topic)
        - explain [completing the square](topic)
        - I don't understand [simultaneous equations](topic)
        - why can't you [divide by zero](topic)
        - what's the formula for the [area of a circle](topic)
        - teach me [factorising](topic)
        - what does [gradient](topic) mean in maths
        - why does a [negative times a negative](topic) make a positive
        - what is the difference between [mean and median](topic)
  graph_or_proof:
    title: Draw a graph or give a proof
    examples:
      en:
        - plot y = x^2 - 4
        - can you draw the graph of sin x
        - sketch this curve for me
        - prove that the square root of 2 is irrational
        - can I send a photo of my maths homework
        - draw a triangle with sides 3, 4 and 5
        - show by induction that the sum of the first n odd numbers is n squared
        - can you read my handwritten equations
        - show it on a number line
        - write a proof of Pythagoras' theorem
  mark_class:
    title: Mark a class's math
    examples:
      en:
        - grade my students' math answers
        - I have a spreadsheet of my class's answers to mark
        - mark this arithmetic worksheet
        - I've got 30 year 9 homeworks from google forms, can you mark them?
        - can you mark a Moodle quiz export
        - what format does the sheet of answers need to be in
        - I'm a maths teacher with a pile of tests to grade
        - here are my pupils' responses
        - how do I upload my class's homework
        - can you mark these against my answer key
      ko: [학생들 수학 답안 채점해 줘]
  give_answer:
    title: That's my answer
    examples:
      en:
        - I got 12
        - is it 5?
        - I think it's x = 3
        - what about 2x+6?
        - my answer is three quarters
        - oh wait, 6x - 15
        - maybe 40 degrees
        - then 2x = 6
        - x is 2 or 3
        - no solutions
      ko: ["답: 12개", 답은 5예요]
  another_problem:
    title: Another like this
    examples:
      en:
        - another like this
        - give me another one
        - one more please
        - can I try a similar one
        - same again with different numbers
        - give me a harder one
        - an easier one please
        - I want to practise more of these
        - got any more like that
        - let me try another
      ko: [비슷한 문제 하나 더]
  ask_score:
    title: What's my score?
    examples:
      en:
        - what's my score
        - how am I doing
        - how many have I got right
        - how many questions are left
        - how did I do
        - is this the last question
        - score so far?
        - how many did I get wrong
        - how many more to go
        - what did I get out of 5
  give_key:
    title: That's the answer key
    examples:
      en:
        - the answers are 4, 3/4, x = 2 and 12 cm
        - "1) 12 2) 5/6 3) x = 4"
        - question 3 should be 4/5
        - Q2 is 6x - 15
        - the key for number 4 is wrong, it's 18
        - question 5 is worth 3 marks
        - here's the mark scheme
        - change the answer to q1 to 0.5
        - the correct answer for the last one is 70 degrees
        - make Q2 two marks
  change_marking:
    title: Change how it is marked
    examples:
      en:
        - don't take marks off for missing units
        - how does partial credit work
        - can you be more lenient about rounding
        - no half marks please
        - give full marks if it isn't simplified
        - why did some get half a mark
        - can I change the marking rules
        - mark it more strictly
        - allow answers within 1%
        - one root out of two should get nothing
  ask_hardest:
    title: The hardest questions
    examples:
      en:
        - Which questions did they struggle with?
        - what was the hardest question
        - which one did most of them get wrong
        - what should I reteach
        - which question was easiest
        - show me the results by question
        - what do I need to go over next lesson
        - where did the class lose marks
        - which topics are weak
        - how did they do on each question
  ask_mistakes:
    title: The common mistakes
    examples:
      en:
        - what were the common mistakes
        - what went wrong on question [3](question)
        - any misconceptions I should know about
        - what did they put for Q[2](question)
        - why did so many get number [4](question) wrong
        - most common wrong answer?
        - what errors kept coming up
        - are they all making the same slip
        - show me the wrong answers to the [second](question) question
        - what are they misunderstanding
  ask_results:
    title: How the pupils did
    examples:
      en:
        - how did the class do
        - what was the average
        - who needs help
        - who came top
        - how did Amira do
        - which pupils got under half
        - what feedback should I give Ben
        - who got full marks
        - list everyone's scores
        - who did worst

replies:
  # Chat
  what_to_check: >-
    I can check math. Ask "is 2(x+3) the same as 2x+6?" or "is x=3 right for 2x+1=7?", send your working,
    or take a quiz. To mark a class, upload a sheet with the columns reference and answer.
  start_quiz: Start a quiz
  start_working: Check my working
  "yes": Yes, that's correct. {reason}
  "no": No. {reason}
  partly: Partly. {reason}
  cannot_tell: I can't tell. {reason}
  "true": Yes, that's true.
  "false": No, that's false.
  value: That comes to {value}.
  your_answer: What answer did you get? I'll check it.
  label_reference: Reference, as I read it
  label_answer: Answer, as I read it
  label_problem: Problem, as I read it
  label_statement: As I read it

  # Working
  send_working: Send your working, starting with the problem. It can come all at once or a line at a time.
  first_line: Got it. What's the next line?
  next_line: "{remark} What's the next line?"
  done: Done
  line_follows: Line {number} follows.
  line_rounded: Line {number} is rounded, so ≈ would be more exact than =.
  line_loose: Line {number} carries a running total past "=". The arithmetic holds, but the sides aren't equal.
  line_gains_root: Line {number} may bring in a false root, so try your answers in the first line.
  line_unchecked: "I couldn't check line {number}. {reason}"
  line_broken: "Line {number} doesn't follow: {line}\n{reason}"
  working_broken: "{remarks}That is advice, not a mark. Mend that line and send it again if you like."
  retry_line: "{remark}\nTry that line again."
  working_follows: "{remarks}Every line follows from the one before."
  working_unchecked: "{remarks}I found no slip in the other lines."
  nothing_to_check: There was nothing to check. Send your working whenever you like.
  too_many_lines: I can follow up to {limit} lines. Send the working in parts.

  # Quiz
  question: "Question {number} of {total}: {question}"
  hint: Hint
  skip: Skip
  stop: Stop
  give_hint: "Hint: {hint}"
  no_more_hints: I have no more hints for this one. Have a go, or skip it.
  skipped: The answer was {reference}.
  quiz_right: Correct!
  quiz_retry: "Not quite. {reason} Tries left: {left}."
  quiz_wrong: Not quite. {reason} The answer was {reference}.
  quiz_unread: I couldn't mark that, so it doesn't count as a try. {reason}
  question_withdrawn: That question has just been withdrawn.
  score: You scored {score} out of {total}.
  bank_warning: 'The reference of "{question}" would not be accepted as an answer: {reason}'

  # Sheets
  sheet_totals: Totals
  sheet_review: Review

  # Why an answer is correct
  identical: It matches the reference.
  equivalent: The two are equivalent.
  same_solutions: They have the same solutions.
  up_to_constant: They are the same up to a constant.
  within_tolerance: It is within the tolerance.
  rounded: It is rounded as asked.
  solves: It solves the problem, and there is no other solution.
  satisfies: Those values make it true.
  similar: Its similarity to the reference is {cosine}, above the band. The formula was not verified.

  # Why it is wrong. A quiz shows these before the last try, so they must not give the answer away.
  different: The values differ.
  sign: The sign is wrong.
  sign_of_term: One term has the wrong sign.
  factor: It is off by a factor of {factor}.
  reciprocal: It is upside down.
  constant: It is off by a constant.
  only_sometimes: They agree for some values, but not for all.
  rounding: It is close, but the rounding makes it different.
  figures: Give it to {count} significant figures.
  places: Give it to {count} decimal places.
  unit: The unit is wrong.
  unit_missing: The unit is missing.
  unit_not_asked: Give it in {unit}.
  missing_root: A root or value is missing.
  extra_root: It has a value too many.
  different_solutions: The solutions differ.
  boundary: They differ at an end point.
  variable: It should be about {expected}, not {got}.
  kind: It is a different kind of answer from the one expected.
  size: It has the wrong shape or number of entries.
  order: The entries are in the wrong order.
  undefined: It has no real value where it should have one.
  undefined_reference: It has a value where the reference has none.
  constant_missing: The constant of integration is missing.
  not_antiderivative: Its derivative is not the right one.
  blank: There is no answer.
  retyped: That repeats the question.
  not_solved: It is equivalent, but not solved yet.
  not_factored: It is equivalent, but not fully factored.
  not_expanded: It is equivalent, but not expanded with like terms collected.
  not_lowest_terms: It is equivalent, but not a fraction in lowest terms.
  not_simplified: It is equivalent, but can be simplified.
  not_decimal: It is equivalent, but should be a plain number.
  not_fraction: It is equivalent, but should be a fraction.
  not_mixed: It is equivalent, but should be a mixed number.
  not_scientific: It is equivalent, but should be in scientific notation.
  does_not_satisfy: With {point}, the left side is {left} and the right side is {right}.
  undefined_there: With {point}, a side has no value.
  solves_partly: It is a solution, though not the only one. Another root is missing.
  dissimilar: Its similarity to the reference is {cosine}, below the band. The formula was not verified.

  # Evidence
  values: Expected {expected}, but got {got}.
  counter_example: For example, {point} should give {expected}, but gives {got}.
  derivatives_differ: At {point} the derivative should be {expected}, but is {got}.
  gap: The difference is {gap}.
  at_point: Try {point}.
  only_reference: For example, {point} should be a solution, but is left out.
  only_answer: For example, {point} is let in, but should not be.
  lacks: It lacks {member}.
  has_extra: "{member} does not belong."
  in_entry: "(Entry: {position}.)"
  units: Expected {expected}, but got {got}.
  rounds_to: It should be {expected}.
  between: That is between {before} and {after}.

  # Why it is undecided
  unproven: I could neither show that they are the same nor find a counter-example.
  bad_reference: The reference can't be read.
  unexpected: I can't read the "{found}" in it. Try writing it like (x+1)/2 or sqrt(3).
  unfinished: It ends too soon. Is a bracket or a term missing?
  arguments: "{function} has the wrong number of arguments."
  ragged_matrix: The rows of the matrix differ in length.
  date: It looks like a date, which is what spreadsheets make of 1/2. Format the column as text and retype it.
  words: It is in words that I can't compare.
  unclear_words: The word "{word}" may change its meaning. Try giving just the answer.
  other_noun: The number is right, but it counts {got} where the reference counts {expected}.
  several_answers: It seems to give more than one answer. Try giving just the final one.
  broken_chain: It says that {left} equals {right}, which is not so.
  unsupported: I can't work out {part}.
  both_identities: Both are always true, but they are about different expressions.
  perhaps_incomplete: The values fit, but I can't tell whether there are others.
  roots_or_unknowns: The values are right, but their numbering differs.
  new_variables: It has other variables than the line before.
  tolerance_too_wide: The tolerance {tolerance} is far larger than the reference. Give it as a percentage.
  too_long: That is longer than {limit} characters.
  too_deep: It is nested more than {limit} levels deep.
  too_large: It is too large to work out.
