# The words of mathematical sentences. Model-written. Entries of a list are separated by commas.

# Arithmetic in words. {a} and {b} are numbers, and {unit} is their unit of length, if any.
# Earlier entries are read first.
operations:
  "{a} + {b}% * {a}": "increase {a} by {b}%"
  "{a} - {b}% * {a}": "decrease {a} by {b}%, reduce {a} by {b}%, {b}% off {a}, {b}% off of {a}"
  "{b}/{a} as a percentage": >-
    what percentage of {a} is {b}, what percent of {a} is {b}, {b} is what percent of {a}, what percent is
    {b} of {a}, what % of {a} is {b}, what percentage is {b} of {a}, what % is {b} of {a}, {b} is what
    percentage of {a}, {b} is what % of {a}, {b} as a percentage of {a}
  "{b}% * {a}": >-
    {b}% of {a}, {b}% tip on {a}, {b}% tax on {a}, {b}% vat on {a}
  "(2 * {a})": "double {a}, twice {a}, {a} doubled"
  "(3 * {a})": "triple {a}, treble {a}, {a} tripled"
  "({a}/2)": "half of {a}, halve {a}, half {a}, {a} halved"
  "{a}^2": "square of {a}, {a} squared"
  "{a}^3": "cube of {a}, {a} cubed"
  "(1/{a})": "reciprocal of {a}"
  "pi * {a}^2 {unit}^2": >-
    area of a circle with radius {a}, area of a circle of radius {a}, area of a circle with a radius of {a}
  "2 * pi * {a} {unit}": circumference of a circle with radius {a}, circumference of a circle of radius {a}
  "pi * {a} {unit}": circumference of a circle with diameter {a}, circumference of a circle of diameter {a}
  "{a} * {b} {unit}^2": area of a rectangle {a} by {b}, area of a {a} by {b} rectangle
  "2 * ({a} + {b}) {unit}": perimeter of a rectangle {a} by {b}, perimeter of a {a} by {b} rectangle
  "{a} * {b} / 2 {unit}^2": area of a triangle with base {a} and height {b}, area of a triangle base {a} height {b}
  "{a}!": "{a} factorial"
  "{a} + {b}": "add {a} and {b}, add {a} to {b}, {a} add {b}"
  "{a} - {b}": >-
    subtract {b} from {a}, take {b} from {a}, take {b} away from {a}, {a} take away {b}, {a} subtract {b}
  "{a} * {b}": "multiply {a} by {b}, multiply {a} and {b}, product of {a} and {b}, {a} lots of {b}"
  "{a} / {b}": >-
    divide {a} by {b}, how many times does {b} go into {a}, split {a} between {b}, share {a} between {b},
    divide {a} between {b}
  "log_{a}({b})": "log base {a} of {b}"
  "is {a} > {b}": "is {a} more than {b}"
  "is {a} < {b}": "is {a} less than {b}"
  "{a} > {b}": "{a} bigger than {b}, {a} larger than {b}, {a} greater than {b}"
  "{a} < {b}": "{a} smaller than {b}"

# What is to be done with the formula.
tasks:
  solve: >-
    solve, solves, solved, solving, solv, find the solution of, find the solutions of, rearrange,
    rearranged, löse, résoudre, resuelve
  roots: roots of, zeros of
  expand: >-
    expand and simplify, expand, expands, expanded, expanding, expansion, multiply out and simplify,
    multiply out, multiplied out, remove the brackets, multipliziere aus, développer, desarrolla
  factorise: >-
    factorise, factorize, factorised, factorized, factorising, factorizing, factorisation, factorization,
    factor, factored, factoring, faktorisiere, factoriser, factoriza
  simplify: >-
    simplify, simplifies, simplified, simplifying, simplfy, collect like terms, collect the like terms,
    cancel down, cancel, reduce, reduced, as a single power, vereinfache, simplifier, simplifica
  evaluate: >-
    work out, worked out, calculate, calculated, evaluate, evaluated, compute, berechne, calculer,
    calcula
  differentiate: >-
    differentiate, differentiated, differentiating, derivative of, derivative, find dy/dx, dy/dx of, dy/dx
    for
  gradient: gradient of, slope of
  integrate: integrate, integrated, integrating, integral of, antiderivative of
  mean: mean of, average of, mean, average
  median: median of, median
  mode: mode of
  range: range of
  total: sum of, total of, add up
  hcf: >-
    hcf, gcd of, gcf, highest common factor, greatest common factor, greatest common divisor
  lcm: lcm of, lcm, lowest common multiple, least common multiple
  largest: >-
    which is bigger, which is larger, which is greater, which is biggest, which is largest, which is more
  smallest: which is smaller, which is smallest, which is less
  factors: factors of
  prime_factors: >-
    prime factors of, prime factorisation of, prime factorization of, product of primes, product of its
    prime factors, product of prime factors
  is_prime: prime number, prime
  is_square: square number, perfect square
  is_multiple: divisible by, multiple of

# How the answer is to be written.
forms:
  decimal: as a decimal, to a decimal, into a decimal, to decimal, in decimal, in decimals, as decimal
  fraction: >-
    as a fraction, to a fraction, into a fraction, as one fraction, as a single fraction, improper fraction
  percent: >-
    as a percentage, to a percentage, into a percentage, as a percent, to a percent, to percent, in percent,
    as a %
  mixed: mixed number, mixed fraction
  scientific: standard form, scientific notation
  lowest_terms: >-
    lowest terms, simplest form, simplest terms, kürze vollständig, kürze, fraction irréductible

# How two formulas in a sentence are related.
cues:
  same: >-
    same, mean the same, means the same, same thing, equivalent, identical, match, matches, compare, vs,
    versus, written as
  one_solution: a solution, a valid solution, one solution, a root, one root, satisfy, satisfies
  own: >-
    i did, he did, she did,
    got, get, gets, getting, wrote, written, write, put, puts, answered, mine, my answer, her answer, his
    answer, their answer, student answer, i have, ive got, make it, i say, i said, he said, she said, came
    up with, ended up with, he says, she says, he has, she has, i think its, i think it's
  key: >-
    book, textbook, key, mark scheme, answer sheet, expected, right answer is, correct answer is, the answer
    is, the answer was, answer is, should be, teacher says, it wanted, accepted for
  verdict: >-
    right, correct, true, check, verify, confirm, ok, okay, work, works, fit, fits, agree, answer, always,
    make, makes, give, gives, come to, comes to, just, good, hold, holds, accurate, rite, answer to, my answer to, my
    answer for
  withhold: >-
    don't tell me, dont tell me, do not tell me, without telling me, without the answer, not the answer, no spoilers,
    don't give me the answer, dont give me the answer, don't solve it, dont solve it
  do_it: for me, show steps, show the steps, with steps, show working, show the working
  retry: what about, how about, is it, try
  harder: harder, tougher, trickier, more difficult, more challenging, step it up, too easy
  easier: easier, simpler, too hard, not so hard, too difficult
  denial: wrong, incorrect, false, different, not the same, isn't, aren't, doesn't, isnt, mistake

# Phrases whose number is no part of the mathematics. {n} is a number.
asides: >-
  1st, 2nd, 3rd, {n}th, {n} mark out of {n}, {n} marks out of {n}, product rule, quotient rule, chain rule,
  question {n}, problem {n}, exercise {n}, page {n}, year {n}, grade {n}, class {n}, q{n}, line {n}, step
  {n}, {n} marks, {n} mark, {n} points, this one, that one, which one, next one, new one, quick one, another
  one, last one, first one, hard one, easy one, one more, one step, or not, with respect to, i mean, you
  mean, true or false, right or wrong, yes or no, double check, show your work, step by step, work through

# Words that may stand right beside a formula without changing what it means.
harmless: >-
  algebra arithmetic calculus decimals fractions percentages quadratic simultanious
  a about accept accepted accepts after again all already also am an answered answers anyone anyway
  apparently are as asked asking asks at basically because been before book both bro but by calculator came
  can can't cant change cheers class clue come comes completely confused confusing convert correctly could
  count coz cuz dad daughter dear did do does doing don't done dont earlier easy either ended equal equals
  equation equations exactly exam explain express expression finally find fine finished first following for
  formula fraction friend from fully function gave gets give given gives giving go goes going gonna gotten
  guys had has have he's hello help helping helps her here here's hey hi him hint hiya hmm homework honestly
  hope how hw i'd i'm i've idea ideas idk if im in inequality instead into it'll ive just keeps kid kindly
  know lesson let's lets like list literally look looks lost madam make makes marked mate math maths me mean
  means miss mom much mum must na need new next nope nudge number numbers obviously of on ones only our out
  please pls plz possibly pretty problem properly pupil q question quick quickly quiz ratio really reckon
  reckons rejecting result revision round rounded said say school see she's sheet should show showing shown
  shows simultaneous sir solution solutions somebody someone son start steps still stuck student sum surely
  teacher tell tells test textbook thanks thats their them then there these they thinking this tho those
  though thought through thx to today told tonight too tried try trying turn ty u us value values walk want
  wants was wat way we're we've well went were what what's whats when where whether which while who whose
  why will with without working worksheet wrong wuts yeah yep you you're your yup wats whts wht wut wot
  people ways insists yay ah aha nice lovely great cool oh ooh last tmrw wanted

# Words that change the meaning wherever they stand.
meaningful: >-
  angle area approximately base binary average between circle circumference cube degrees diameter difference
  double dozen except factor fewer gradient half interest inverse least less mod modulo more most opposite
  per percent percentage perimeter power probability product quotient radius reciprocal rectangle recurring
  remainder squared cubed root sequence share side slope speed square than thrice triangle triple twice
  volume

# Words that may go with a bare answer. They are harmless too.
answering: >-
  actually ah and ans answer be definitely dunno erm final guess he i i'll is it it's its lol maybe meant my
  no now oh ohh ok oops or perhaps probably says she so sorry sure that that's the then think thinks um wait
  we would yes easy ah aha yay wait right hmm surely isnt but

# Words that make a message with a formula a question, and not an answer.
questioning: >-
  what whats what's wats how why does do can could hint help show mean means explain step steps start stuck next new
  another check

# What stands for the last result, as in "double that".
the_last_value: that, it, the answer, the result

# How each task and form is put, in a question that we make.
asking:
  solve: Solve {}
  expand: Expand {}
  factorise: Factorise {}
  simplify: Simplify {}
  evaluate: Work out {}
  differentiate: Differentiate {}
  integrate: Integrate {}
  mean: Find the mean of {}
  median: Find the median of {}
  mode: Find the mode of {}
  range: Find the range of {}
  total: Find the sum of {}
  hcf: Find the highest common factor of {}
  lcm: Find the lowest common multiple of {}
  factors: List the factors of {}
  prime_factors: Write {} as a product of primes
  "+": Increase {} by {}
  "-": Decrease {} by {}
  decimal: as a decimal
  fraction: as a fraction
  percent: as a percentage
  mixed: as a mixed number
  scientific: in standard form
  lowest_terms: in lowest terms

signs:
  "+": add, adding, addition, 덧셈
  "-": subtract, subtracting, subtraction, 뺄셈
  "×": multiply, multiplying, multiplication, times, 곱셈
  "÷": divide, dividing, division, 나눗셈
