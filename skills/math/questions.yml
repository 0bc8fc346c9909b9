# The question bank that quizzes use unless `questions` names another. Model-written.
# Beside `question` and `reference`, an entry may have `topic`, `hints` and any setting of a question.
questions:
  - {topic: fractions, question: Write 18/24 in lowest terms., reference: 3/4, form: lowest terms,
     hints: [Find the largest number that divides both 18 and 24., Divide the top and the bottom by 6.]}
  - {topic: fractions, question: "What is 1/2 + 1/3, as one fraction?", reference: 5/6, form: lowest terms,
     hints: [Give both fractions the same denominator., Use sixths.]}
  - {topic: fractions, question: "What is 2/3 × 9/10, in lowest terms?", reference: 3/5, form: lowest terms,
     hints: ["Multiply the tops, then the bottoms.", Cancel 18/30.]}
  - {topic: fractions, question: Write 7/8 as a decimal., reference: "0.875", form: decimal,
     hints: [One eighth is 0.125.]}
  - {topic: fractions, question: Write 11/4 as a mixed number., reference: 2 3/4, form: mixed,
     hints: [How many whole fours are there in 11?]}
  - {topic: percentages, question: "What is 15% of 80?", reference: "12", form: decimal,
     hints: ["Find 10%, then add half as much again."]}
  - {topic: percentages, question: "A price rises from 40 to 50. By what percentage did it rise?", reference: 25%,
     hints: [Divide the rise by the price before it.]}
  - {topic: algebra, question: Solve 2x + 1 = 7., reference: x = 3,
     hints: [Take 1 from both sides., Then divide both sides by 2.]}
  - {topic: algebra, question: Solve 5x - 4 = 2x + 11., reference: x = 5,
     hints: [Gather the x terms on one side and the numbers on the other., You should reach 3x = 15.]}
  - {topic: algebra, question: Expand 3(2x - 5)., reference: 6x - 15, form: expanded,
     hints: [Multiply each term in the brackets by 3.]}
  - {topic: algebra, question: Solve 4 - 2x < 10., reference: x > -3,
     hints: [Take 4 from both sides., Dividing by a negative number turns the sign round.]}
  - {topic: algebra, question: Make t the subject of v = u + a t., reference: t = (v - u)/a, form: solved for t,
     hints: [Take u from both sides first.]}
  - {topic: algebra, question: Solve x + y = 10 and x - y = 4., reference: "x = 7, y = 3",
     hints: [Add the two equations.]}
  - {topic: quadratics, question: Expand (x + 4)(x - 2)., reference: x^2 + 2x - 8, form: expanded,
     hints: [Multiply each term in the first bracket by each in the second., Collect the two x terms.]}
  - {topic: quadratics, question: Factorise x^2 - 9., reference: (x - 3)(x + 3), form: factored,
     hints: [It is a difference of two squares.]}
  - {topic: quadratics, question: Solve x^2 - 5x + 6 = 0., reference: x = 2 or x = 3,
     hints: [Which two numbers multiply to 6 and add to -5?, There are two roots.]}
  - {topic: geometry, question: "A right triangle has legs of 6 cm and 8 cm. How long is its hypotenuse?",
     reference: 10 cm, hints: [Use Pythagoras' theorem., Give the unit too.]}
  - {topic: geometry, question: "What is the area of a circle of radius 3, to 3 significant figures?",
     reference: 9 pi, significant_figures: 3, hints: [The area is π times the square of the radius.]}
  - {topic: geometry, question: "Two angles of a triangle are 50° and 60°. What is the third?", reference: 70°,
     hints: [The three angles add up to 180°.]}
  - {topic: units, question: "A train goes 150 km in 2 hours. What is its average speed?", reference: 75 km/h,
     hints: [Divide the distance by the time., Give the unit too.]}
  - {topic: units, question: Write 0.00042 in scientific notation., reference: 4.2 × 10^-4, form: scientific,
     hints: [Move the point until one digit stands before it.]}
  - {topic: calculus, question: Differentiate x^3 + 2x., reference: 3x^2 + 2, form: expanded,
     hints: ["Bring each power down, then lower it by one."]}
  - {topic: calculus, question: Differentiate x sin(x)., reference: sin(x) + x cos(x), form: expanded,
     hints: [Use the product rule.]}
  - {topic: calculus, question: Integrate 6x^2., reference: 2x^3 + C, form: expanded,
     hints: ["Raise the power by one, and divide by the new power.", Remember the constant.]}
