title: Math checking
description: Check math, get hints and steps, take a quiz, or mark a class's sheet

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
  hint:
    title: Give me a hint
    forms: [hint]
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
  start_quiz:
    title: Start a math quiz
    forms: ["quiz: {topic}"]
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
  # Checking
  what_to_check: >-
    Send me a problem such as "solve 3x+7=22", or ask "is 2(x+3) the same as 2x+6?". I can also follow your
    working, quiz you, or mark a class's sheet.
  start_quiz: Start a quiz
  start_working: Check my working
  mark_class: Mark a class
  "yes": Yes, that's correct. {reason}
  "no": No. {reason}
  yes_plain: That answer is right. {reason}
  no_plain: That answer is wrong. {reason}
  partly: Partly. {reason}
  not_yet: Not yet. {reason}
  on_the_way: That step is right, but it isn't solved yet. What comes next?
  step_wrong: That line doesn't follow from the problem. {reason}
  new_problem: It's a new problem
  solve_it: Solve it as an equation
  cannot_tell: I can't tell. {reason}
  "true": Yes, that's true.
  "false": No, that's false.
  sides_are: The sides come to {values}.
  unlike_units: They don't measure the same thing.
  value: That comes to {value}.
  roughly: about {value}
  no_value: That has no value that I can work out. It may divide by zero, which is undefined, or be too large.
  is_prime_yes: Yes, {number} is prime.
  is_prime_no: No, {number} is not prime. A prime is a whole number above 1.
  is_composite: No, {number} is not prime. It is {factors}.
  is_square_yes: Yes, {number} is a square number.
  is_square_no: No, {number} is not a square number.
  is_multiple_yes: Yes, {number} is divisible by {other}.
  is_multiple_no: No, {number} is not divisible by {other}.
  your_answer: What answer did you get? I'll check it, or help if you're stuck.
  your_answer_only: What answer did you get? I'll check it, though I can't show the steps for this one.
  answer_to_which: Which problem is {answer} your answer to? Pick one, or send the problem with your answer.
  not_an_answer: I couldn't find one answer in that. What is it, on its own?
  unclear: I'm not sure what to do with that. Can you put it like "solve 2x+1=7" or "is 3/4 the same as 0.75?"
  unclear_word: >-
    I can't work with "{word}" there, and I won't guess. Write it in symbols, like 8*(3+4), and I'll take it from
    there.
  word_problem: >-
    I can't solve word problems. Send me the calculation or the equation that you made of it, and I'll help from
    there.
  word_problem_answer: >-
    I can't solve word problems, so I can't yet say whether {answer} is right. What is the right answer, or the
    calculation that gives it?
  no_graphs: >-
    I can't draw, prove theorems or read photos. Type the problem, and I can check it or help you solve it.
  how_to_answer: >-
    Work it out and type what you get, like 3/4, x = 2, x^2 + 1 or sqrt(3). If you're not sure how to start, ask
    for a hint.
  why: "{reason}"
  why_steps: "Here is how it works out. {reason}"
  why_hint: >-
    That step rewrites it without changing its value, and brings it nearer to the form that is asked for.
  why_hint_solving: >-
    The aim is to get the unknown on its own. Each step does the same to both sides, or only rewrites one, so the
    solutions stay the same.
  sums: "{right} out of {total}.\n{lines}"
  sum_correct: ✓ {sum}
  sum_wrong: ✗ {sum}. {remarks}
  sum_undecided: "? {sum}. I can't tell."
  should_be: It should be {value}.
  dropped: All right, we'll leave that. Send me another whenever you like.
  label_reference: Reference, as I read it
  label_answer: Answer, as I read it
  label_problem: Problem, as I read it
  label_statement: As I read it

  # Teaching
  hint: Hint
  show_solution: Show the steps
  another_problem: Another like this
  give_hint: "Hint: {hint}"
  hint_from: You should now have {line}. {step}
  no_hint: I have no hint for this one, but I can check your answer.
  no_more_steps: That was the last step. What do you get?
  which_problem: Which problem? Send it to me, like "solve 3x+7=22".
  solution: The answer is {answer}.
  no_steps: The answer is {answer}. There are no steps to show.
  mended: Line {number} could be {line}. Here is the rest.
  no_method: I can't show the steps for this one, but I can check your answer or your working.
  solutions_off: I don't give solutions here, but I can check your answer or give a hint.
  label_start: Start
  try_this: "Try this: {question}"
  try_same_level: "I only have more at this level. Try this: {question}"
  no_variant: I can't make another like that one. A quiz has other questions.
  idea: "{idea}"
  idea_and_example: "{idea} Here is a worked example: {question}"
  worked_example: "I have no account of that idea, but here is a worked example: {question}"
  no_concepts: >-
    I can't explain that idea, but I can work through problems. Send me one, like "solve 3x+7=22", and I'll give hints or
    steps.

  # Steps. Each is also a hint, so it must not give its result.
  step_to_improper: Write each mixed number as an improper fraction.
  step_percent_to_decimal: Write the percentage as a decimal, by dividing it by 100.
  step_work_out: Work out {part}.
  step_divide: Divide the top by the bottom.
  step_double_negative: Subtracting a negative number is the same as adding.
  step_common_denominator: Write each fraction with the denominator {denominator}.
  step_combine_numerators: Add or subtract the numerators, and keep the denominator.
  step_multiply_fractions: Multiply the numerators, and multiply the denominators.
  step_flip_divisor: Turn the second number upside down, and multiply.
  step_cancel: Divide the top and the bottom by {by}.
  step_negative_power: A negative power means one over the positive power.
  step_fractional_power: The bottom of the exponent is a root, and the top is a power. Take the root first.
  step_simplify_surds: Work out what is under each root, take out any square factor, and tidy up.
  step_to_decimal: Divide the numerator by the denominator.
  step_to_percent: Multiply by 100 to make a percentage.
  step_to_mixed: Count the whole ones, and leave the rest as a fraction.
  step_to_scientific: Move the point until one digit stands before it, and count the places as a power of ten.
  step_over_power_of_ten: Write it as a fraction over {by}.
  step_round: Look at the first digit that you drop, and round up if it is 5 or more.
  step_convert: Change it to {unit}.
  step_scale_ratio: Multiply every part by {by}.
  step_cancel_ratio: Divide every part by {by}.
  step_write_square: Write the square as the bracket times itself.
  step_expand: Multiply out the brackets. Every term inside is multiplied, with its sign.
  step_multiply_terms: Carry out each multiplication.
  step_collect: Collect the like terms.
  step_power_of_power: Raise each factor to the power. For a power of a power, multiply the exponents.
  step_multiply_powers: Multiply the numbers, and add the exponents of each base.
  step_divide_powers: Divide the numbers, and subtract the exponents of each base.
  step_common_factor: Take out the highest factor that all the terms share.
  step_two_squares: "It is a difference of two squares: a^2 - b^2 = (a + b)(a - b)."
  step_factor_pair: Factorise, with two numbers that multiply to {product} and add to {sum}.
  step_split_middle: Split the middle term, with two numbers that multiply to {product} and add to {sum}.
  step_factor_pairs: Factorise each pair of terms, and take out the bracket that they share.
  step_factor_rest: Write it as a product of brackets.
  step_factorise_both: Factorise the top and the bottom.
  step_cancel_factors: Cancel the factors that the top and the bottom share.
  step_clear_fractions: Multiply every term on both sides by {by}, to clear the fractions.
  step_add: Add {term} to both sides.
  step_subtract: Subtract {term} from both sides.
  step_multiply: Multiply both sides by {by}.
  step_divide_sides: Divide both sides by {by}.
  step_multiply_and_turn: Multiply both sides by {by}. It is negative, so the inequality turns round.
  step_divide_sides_and_turn: Divide both sides by {by}. It is negative, so the inequality turns round.
  step_swap: Swap the sides, so that the unknown is on the left.
  step_take_out: Take {factor} out as a factor.
  step_always_or_never: The unknown has gone. Decide whether what is left is always true or never true.
  step_to_zero: Bring every term to the left, so that the right side is 0.
  step_factorise_left: Factorise the left side.
  step_zero_product: A product is 0 only when one of its factors is. Set each factor to 0.
  step_solve_each: Solve each of these.
  step_square_root: Take the square root of both sides. Remember the negative root.
  step_negative_square: Ask whether the square of a real number can be negative.
  step_formula: Use the quadratic formula, with a = {a}, b = {b} and c = {c}.
  step_discriminant: Look at the sign of b^2 - 4ac, with a = {a}, b = {b} and c = {c}.
  step_sign_of_product: The product is negative between its roots, and positive outside them.
  step_line_up: Write both equations with the unknowns on the left and the number on the right.
  step_match_coefficients: Multiply the equations so that {name} has a coefficient of the same size in both.
  step_add_equations: Add the equations, to get rid of {name}.
  step_subtract_equations: Subtract one equation from the other, to get rid of {name}.
  step_solve_for: Solve for {name}.
  step_substitute: Put that value of {name} into the first equation.
  step_as_powers: Write each term as a number times a power.
  step_power_rule: Multiply each term by its exponent, and lower the exponent by one. A constant gives 0.
  step_chain_rule: "Use the chain rule: differentiate the outside, and multiply by the derivative of the inside."
  step_product_rule: "Use the product rule: (uv)' = u'v + uv'."
  step_quotient_rule: "Use the quotient rule: (u/v)' = (u'v - uv')/v^2."
  step_standard_derivatives: Differentiate each term, with the standard derivatives.
  step_tidy: Multiply the numbers together.
  step_raise_powers: Raise each exponent by one, divide by the new exponent, and add a constant.

  # Working
  send_working: Send your working, starting with the problem. It can come all at once or a line at a time.
  first_line: Got it. What's the next line?
  next_line: "{remark} What's the next line?"
  what_next: What's the next line?
  done: Done
  one_line_only: >-
    That is only one line, so there is no step to check. Send it again with the lines that follow it.
  line_follows: Line {number} follows.
  line_rounded: Line {number} is rounded, so ≈ would be more exact than =.
  line_loose: >-
    Line {number} carries a running total past "=". The arithmetic holds, but the sides aren't equal.
  line_gains_root: Line {number} may bring in a false root, so try your answers in the first line.
  line_unchecked: "I couldn't check line {number}. {reason}"
  line_broken: "Line {number} doesn't follow: {line}\n{reason}"
  working_broken: "{remarks}That is advice, not a mark. Mend that line and send it again if you like."
  retry_line: "{remark}\nTry that line again."
  working_solves: "{remarks}Every line follows from the one before, so {answer} is right for {problem}."
  working_follows: "{remarks}Every line follows from the one before."
  working_unchecked: "{remarks}I found no slip in the other lines."
  nothing_to_check: There was nothing to check. Send your working whenever you like.
  too_many_lines: I can follow up to {limit} lines. Send the working in parts.

  # Quiz
  question: "Question {number} of {total}: {question}"
  quiz_on: Here is a quiz on {topics}.
  quiz_on_roughly: Here is a quiz on {topics}. I can only choose by topic, so the questions may range more widely than you asked.
  quiz_level: I can't change the level during a quiz. Stop it, give me a problem and ask for a harder or an easier one, or carry on.
  quiz_mixed: Here is a mixed quiz.
  no_such_topic: "I have no questions on {topic}. I have these topics: {topics}."
  no_topics: I have no questions on {topic}, only a mixed quiz.
  skip: Skip
  stop: Stop
  aside: "{text}"
  quiz_first: Let's finish the quiz first, or stop it if you'd rather work on that.
  open_question_only: I can only mark the open question, so I haven't counted that. If it is for this one, send it on its own.
  skip_or_stop: You have {score} right out of {done} so far. Say "skip" to see this one's answer, or "stop" to finish.
  already_marked: The last question is already marked, so I can't change that answer.
  score_so_far: You have {score} right out of {done} so far. The quiz has {total} questions.
  no_score: You haven't taken a quiz yet.
  no_more_hints: I have no more hints for this one. Have a go, or skip it.
  skipped: The answer was {reference}.
  quiz_part: That is part of the answer. What is the rest?
  quiz_right: Correct!
  quiz_retry: "Not quite. {reason} Tries left: {left}."
  quiz_wrong: Not quite. {reason} The answer was {reference}.
  quiz_unread: I couldn't mark that, so it doesn't count as a try. {reason}
  question_withdrawn: That question has just been withdrawn.
  score: You scored {score} out of {total}.
  bank_warning: 'The reference of "{question}" would not be accepted as an answer: {reason}'

  # Marking a class
  send_sheet: >-
    Yes, I can mark a class. Upload the answers as CSV or XLSX: an export from Google Forms, Microsoft Forms or
    Moodle is fine as it is. The key can be a row, a tab or a second file. Without one, I'll work out what I can
    and show you first.
  send_answers: That looks like the key. Now upload the class's answers.
  marking_progress: "Marking: {share}"
  which_learner: Which column names the learners?
  which_answer: Which column holds the learners' answers?
  which_reference: Which column holds the right answers?
  approve_key: >-
    I found no key for these, so I worked them out. Shall I mark with them? To change one, type "Q2 5/6".
  complete_key: >-
    I found no key for these, and worked out those that I could. Type the others, like "Q2 5/6", or upload the key.
  key_incomplete: The key has nothing for these. Type their answers, like "Q2 5/6", or I can leave them out.
  type_key: Type the right answers, like "Q1 12, Q2 5/6", or upload the key as a file.
  key_unclear: >-
    I couldn't tell which answer goes with which of the {count} questions. Type them like "Q1 12, Q2 5/6".
  key_changed: "The key now has {changes}."
  key_needed: needed
  worth: (marks {marks})
  approve: Mark with these
  mark_the_rest: Mark without them
  class_later: That is a large sheet. I'll send it back when it is marked; you can chat meanwhile, or /cancel.
  class_marked: >-
    Marked. Learners: {learners}. Answers: {answers}. Mean: {mean}%. The chart shows the share of marks lost on each
    question, and the workbook has totals and feedback.{notes}
  class_marked_later: "Marked. Learners: {learners}. Answers: {answers}. Mean: {mean}%. The report is in the workbook.{notes}"
  more_notes: The workbook has more notes.
  ask_mistakes: Common mistakes
  ask_results: Results by learner
  change_marking: Partial credit
  credit_rules: >-
    A right answer earns all of its marks, and a wrong, blank or undecided one none, except: {missing_root} for one
    root of two, {missing_unit} for a missing unit, {rounding} for wrong rounding, and {form} for the right value in
    the wrong form.
  marking_rules: "{rules} I can mark again with one of these changes. For a tolerance, give the key a column of that name."
  credit_none: No partial credit
  credit_units: Ignore missing units
  credit_rounding: Ignore rounding
  credit_form: Ignore the form
  credit_usual: The usual rules
  hardest: "They struggled most with:{questions}\nThe easiest was {easiest}"
  question_result: "{question}: {percent}% of the marks."
  commonest: The commonest wrong answer was {answer}, from {learners}. {cause}
  mistakes: "{questions}These were the commonest wrong answers."
  no_mistakes: Everybody got every question right.
  no_mistakes_there: "{questions}There were no wrong answers, apart from any blanks."
  no_such_question: The sheet that I marked has no question {number}.
  results: "The mean of {learners} learners is {mean}%. Highest: {top}. Lowest: {bottom}. Ask about anyone by name."
  class_mean: The sheet names no learners. It scored {mean}%.
  learner_results: "{results}"
  learner_result: '{name}: {percent}%. Feedback: "{feedback}"'
  label_question: Question
  label_key: Answer
  label_wrong_answer: Wrong answer
  label_learner: Learner
  label_learners: Learners
  label_cause: Likely cause

  # The workbook
  sheet_totals: Totals
  sheet_questions: Questions
  sheet_mistakes: Mistakes
  sheet_review: Review
  sheet_notes: Notes
  feedback_score: You scored {score} out of {out_of}.
  feedback_all_right: Well done!
  feedback_revisit: Look again at {questions}.
  feedback_remark: "{question}: {remark}"
  feedback_undecided: Your teacher will check {questions}.
  note_key_row: Row {row} was taken as the key.
  note_key_unmatched: "These entries of the key match no question: {entries}."
  note_key_differs: "Check the key for {question}: it has {reference}, where I make it {own}."
  note_nobody_right: "Check the key for {question}: nobody gave {reference}, and most gave {answer}."
  note_worked_out: 'There was no key for "{question}", so I worked it out: {reference}.'
  note_no_reference: 'There is no key for "{question}", so it is left out of the totals.'
  note_column_left_out: '"{question}" has no key and does not look like a math question, so it is left out.'
  note_tab_left_out: The tab "{tab}" has neither answers nor a key that I can read, so it is left out.
  note_learner_column: The column "{column}" was taken to name the learners.
  note_marks_differ: >-
    The column "{column}" differs within a question, so it was not taken as the marks available.
  note_sent_twice: "{learner} answered twice. The later answers, in row {row}, count."
  note_same_name: "{learner} is on more than one row. Row {row} has a total of its own."
  note_answered_twice: "{learner} has more than one answer to {question}, and each counts. Are they two learners?"
  note_no_row: "{learner} has no row for {question}, which counts as blank."
  note_decimal_commas: The sheet writes decimals with commas, so 3,142 is read as 3.142, and 1.250 as 1250.
  note_partial: "Answers with partial credit: {count}."
  note_undecided: "Answers that I couldn't decide, which earn nothing until you check them under {tab}: {count}."

  # Misconceptions, by their names in engine/misconceptions. None may hold a value of the problem.
  likely_slip: "A likely cause: {slip}"
  slip_adds_denominators: >-
    The denominators were added or subtracted too. Make them the same, then combine only the numerators.
  slip_numerators_not_scaled: >-
    The denominators were changed but the numerators were not. Scale each top with its bottom.
  slip_mixed_parts_apart: >-
    The whole numbers and the fractions were dealt with apart. Make improper fractions first.
  slip_fraction_without_borrowing: >-
    The smaller fraction was taken from the larger. Borrow a whole one, or use improper fractions.
  slip_mixed_to_improper: >-
    The mixed number was converted wrongly. Multiply the whole by the denominator, then add the numerator.
  slip_divisor_not_flipped: It was multiplied without turning the second number upside down.
  slip_wrong_fraction_flipped: The first number was turned upside down. Only the one that you divide by is.
  slip_multiplies_top_and_bottom: >-
    The top and the bottom were both multiplied by the whole number. Only the top is.
  slip_keeps_common_denominator: >-
    A common denominator was kept, as in adding. In a product the denominators multiply.
  slip_cross_multiplies: The fractions were cross-multiplied. Multiply top by top, and bottom by bottom.
  slip_fraction_of_inverted: >-
    The amount was divided by the numerator. Divide by the denominator, and multiply by the numerator.
  slip_only_unit_fraction: >-
    The amount was divided by the denominator, but not then multiplied by the numerator.
  slip_percent_added_as_number: >-
    The percentage was added or subtracted as a plain number. Find that share of the amount first.
  slip_only_the_change: That is only the change. It still has to be added to the amount, or taken from it.
  slip_change_reversed: An increase and a decrease were mixed up.
  slip_divides_by_percent: The amount was divided by the percentage. That works only for ten per cent.
  slip_percent_place_value: The point moved the wrong number of places. Per cent means hundredths.
  slip_squares_term_by_term: >-
    Each term was raised to the power on its own. Write out the brackets and multiply every pair.
  slip_middle_term_once: The middle term was counted once. Squaring a bracket gives it twice.
  slip_sign_lost_over_bracket: The minus before the bracket was not applied to every term inside.
  slip_only_first_term: Only one term in the bracket was multiplied in full. Every term must be.
  slip_only_first_and_last: >-
    Only the first terms and the last terms were multiplied. Two brackets give four products.
  slip_adds_in_bracket: Numbers were added where expanding the bracket multiplies them.
  slip_sign_of_product: A product has the wrong sign. Like signs give a positive, and unlike signs a negative.
  slip_root_term_by_term: The root was taken term by term. The root of a sum is not the sum of the roots.
  slip_square_left_unrooted: The square factor came out of the root without being square-rooted.
  slip_left_to_right: >-
    It was worked from left to right. Powers, multiplying and dividing come before adding and subtracting.
  slip_whole_added_to_top: The whole number was added to the numerator. Write it as a fraction first.
  slip_adds_before_subtracting: Operations of equal rank were done out of order. They go from left to right.
  slip_multiplies_before_power: The multiplication was done before the power. The power comes first.
  slip_minus_a_negative: Subtracting a negative number was treated as subtracting. It is the same as adding.
  slip_two_negatives_add: >-
    Two negatives were made a positive. That holds for multiplying and dividing, not for adding.
  slip_negative_sum: A sign was mishandled in adding or subtracting. Try it on a number line.
  slip_negative_squared: >-
    The minus sign was mishandled in a power. It is raised too only if it is inside the bracket.
  slip_negative_product: The minus sign was lost. A negative and a positive multiply or divide to a negative.
  slip_multiplies_exponents: The exponents were multiplied. To multiply powers of one base, add them.
  slip_divides_exponents: The exponents were divided. To divide powers of one base, subtract them.
  slip_adds_exponents_dividing: The exponents were added. To divide powers of one base, subtract them.
  slip_power_of_power_added: The exponents were combined wrongly. For a power of a power, multiply them.
  slip_coefficient_not_raised: The number in the bracket was not raised to the power. Every factor is.
  slip_multiplies_bases: The bases were multiplied or divided too. The base stays as it is.
  slip_coefficients_like_exponents: >-
    The coefficients were added or subtracted, as the exponents are. They multiply or divide.
  slip_zero_power: The zero power was mistaken. Think what any power gives when divided by itself.
  slip_negative_power: The negative exponent was taken to make the value negative. It means a reciprocal.
  slip_root_as_half: >-
    A root was treated as dividing. It asks which number, multiplied by itself, gives this one.
  slip_power_as_product: >-
    A power was confused with multiplying by the exponent. It means multiplying by itself.
  slip_joins_unlike_terms: >-
    Unlike terms were joined into one. Only terms with the same letters and powers combine.
  slip_adding_raises_power: The power changed when like terms were added. Only the coefficient does.
  slip_letter_taken_away: The letter was taken away. Subtract the coefficients, and keep the letter.
  slip_sign_left_behind: A minus sign was lost in collecting terms. Each term keeps the sign before it.
  slip_cancels_terms: >-
    Only part of a sum was cancelled or divided. Only a factor of the whole top and bottom cancels.
  slip_squares_as_square: >-
    A difference of two squares was written as a perfect square. Its brackets have opposite signs.
  slip_square_not_rooted: A square was kept or halved. The brackets hold its square root.
  slip_factor_signs: The numbers are right, but a sign in the brackets is wrong. Expand them to check.
  slip_factor_from_one_term: The common factor was taken out of only one term. Divide every term by it.
  slip_drops_the_one: A term vanished when it was taken out as the factor. It leaves a one behind.
  slip_pair_misses_sum: The numbers multiply to the constant, but do not add to the middle coefficient.
  slip_pair_misses_product: The numbers add to the middle coefficient, but do not multiply to the constant.
  slip_sum_and_product_swapped: The sum and the product were swapped. The numbers multiply to the constant.
  slip_keeps_direction: >-
    The inequality was not turned round. It turns when you multiply or divide by a negative, or swap the
    sides.
  slip_turns_needlessly: >-
    The inequality was turned round. It turns only when you multiply or divide by a negative.
  slip_only_positive_root: Only the positive square root was taken.
  slip_divides_by_unknown: Both sides were divided by the unknown, which loses a root. Factorise instead.
  slip_roots_from_factors: >-
    The roots were read from the brackets without changing sign. Set each bracket to zero.
  slip_factor_coefficient_ignored: The coefficient in a bracket was ignored. Solve each bracket in full.
  slip_product_not_zero: Each factor was set equal to the right side. That works only when it is zero.
  slip_square_undone_wrongly: The square was halved or ignored. It is undone by a square root.
  slip_formula_sign: >-
    A sign was lost in the quadratic formula. It starts with -b, and has b^2 - 4ac under the root.
  slip_formula_denominator: In the quadratic formula, the whole top is divided by 2a.
  slip_minus_dropped: The minus sign of the unknown's term was dropped.
  slip_moves_without_sign: >-
    A term crossed to the other side without changing sign. Do the opposite operation to both sides.
  slip_same_operation: >-
    The same operation was used in place of its opposite. Dividing undoes multiplying, and the reverse.
  slip_subtracts_coefficient: The coefficient was subtracted. It multiplies the unknown, so divide by it.
  slip_divides_upside_down: The division was done the wrong way round.
  slip_one_term_only: Only some terms were multiplied or divided. Every term on both sides must be.
  slip_stops_before_dividing: The last step is missing. The unknown is not yet on its own.
  slip_one_side_only: A term was removed from one side only. Do the same to both.
  slip_unknowns_swapped: The values of the two unknowns are swapped.
  slip_elimination_sign: >-
    The equations were combined wrongly. Add for opposite signs, subtract for the same, and do so on both
    sides.
  slip_one_side_scaled: Only one side of an equation was multiplied.
  slip_power_not_lowered: The exponent was brought down, but not lowered by one.
  slip_exponent_not_brought_down: The exponent was lowered, but the term was not multiplied by it.
  slip_negative_exponent_sign: The minus sign of a negative exponent was lost when it was brought down.
  slip_constant_kept: The constant was kept. Its derivative is zero.
  slip_linear_term_lost: The term in the first power was dropped. Its derivative is its coefficient.
  slip_power_raised: The exponent went up by one, as in integrating. In differentiating it goes down.
  slip_coefficient_mishandled: The coefficient was dropped or added. It is multiplied by the exponent.
  slip_factors_differentiated_apart: >-
    Each part was differentiated on its own. Use the product or the quotient rule.
  slip_inner_derivative_missing: The derivative of the inside is missing. The chain rule multiplies by it.
  slip_sine_and_cosine_signs: The signs of the derivatives of sine and cosine were mixed up.
  slip_exponential_as_power: The power rule was used on an exponential. It holds only for a constant exponent.
  slip_joins_before_solving: The number was joined to the unknown's term. They are unlike terms.
  slip_solved_as_equation: It was solved as an equation. That value is only where the range of solutions ends.
  slip_letter_not_multiplied: The letters were not multiplied. A letter times itself is its square.
  slip_leading_coefficient_dropped: The numbers that split the middle term were put straight into the brackets.
  slip_zero_appended: A zero was put on the end. That leaves a decimal as it was; each digit must move up a place.
  slip_wrong_operation: Multiplying was mixed up with adding or subtracting.
  slip_decimal_point: The digits are right, but the decimal point is in the wrong place.
  slip_points_not_aligned: The decimal points were not lined up.
  slip_decimal_parts_apart: The parts before and after the point were treated as separate numbers.
  slip_smaller_from_larger: In each column the smaller digit was taken from the larger, without borrowing.
  slip_carry_dropped: A carry was dropped.
  slip_fraction_digits_copied: The digits were copied across. A fraction is its top divided by its bottom.
  slip_cut_short: The number was cut short, not rounded.
  slip_exponent_sign: The power of ten has the wrong sign. It is negative for numbers below one.
  slip_total_not_divided: That is the total. The mean divides it by how many there are.
  slip_median_unsorted: The middle value was taken without putting the numbers in order.
  slip_averages_confused: The mean, the median and the mode were mixed up.
  slip_factors_and_multiples: Factors and multiples were mixed up.
  slip_multiple_not_lowest: The numbers were just multiplied. There is a lower common multiple.
  slip_conversion_reversed: The conversion went the wrong way. A smaller unit needs a larger number.
  slip_conversion_factor: The conversion used the wrong power of ten.

  # For "why?" after some of them
  because_keeps_direction: >-
    Multiplying or dividing by a negative reflects the number line: 2 < 3, but -2 > -3. So the sign must turn round
    to stay true.
  because_adds_denominators: >-
    The denominator is the size of the pieces, and only pieces of one size can be counted together. A half and a
    half make a whole, not 2/4.
  because_minus_a_negative: >-
    Subtracting moves you the opposite way to adding. Adding -5 goes down by 5, so subtracting it goes up by 5.
  because_sign_lost_over_bracket: >-
    The minus applies to the whole bracket. Try numbers: 10 - (3 + 2) is 5, which is 10 - 3 - 2, not 10 - 3 + 2.
  because_only_first_term: >-
    The bracket is one amount. Try numbers: 3(4 + 2) is 18, which is 3 × 4 + 3 × 2, not 3 × 4 + 2.
  because_squares_term_by_term: "Try numbers: (3 + 4)^2 is 49, but 3^2 + 4^2 is 25. The two products 3 × 4 are missing."
  because_moves_without_sign: >-
    Nothing really moves. To remove + 5 you subtract 5, and both sides must lose it to stay equal.
  because_divisor_not_flipped: >-
    Dividing asks how many fit. Two halves fit into each whole, so dividing by 1/2 is multiplying by 2.
  because_left_to_right: >-
    By agreement a product is one amount: 3 + 4 × 5 is 3 and four fives. For the other order, write (3 + 4) × 5.
  because_multiplies_exponents: Write it out. x^2 × x^3 is (x × x) × (x × x × x), which has five factors.
  because_only_positive_root: A negative number squared is positive too, so 3 and -3 both square to 9.
  because_divides_by_unknown: The unknown may be 0, and you can't divide by 0. Factorising keeps that case.
  because_zero_power: Any power divided by itself is 1, and by the index laws it is also the power 0.

  # Why an answer is correct
  identical: It matches the reference.
  equivalent: The two are equivalent.
  same_solutions: They have the same solutions.
  up_to_constant: They are the same up to a constant.
  within_tolerance: It is within the tolerance.
  rounded: It is rounded as asked.
  if_positive: It holds as long as the letters are positive.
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
  not_worked_out: It is equivalent, but not worked out yet.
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
  one_unknown: That value is right. Now find the other unknown.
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
  date: >-
    It looks like a date or a time, which is what spreadsheets make of 1/2 and 2:3. Format the column as
    text and retype it.
  which_unknown: Which unknown is that? Write it like x = 1.
  cell_error: >-
    The spreadsheet shows {found} in place of what was typed. Format the column as text and retype it.
  separator: It is right only if its point or comma is read otherwise than in the rest of the sheet.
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
