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
