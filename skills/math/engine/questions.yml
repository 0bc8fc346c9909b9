# The question bank that quizzes use unless `questions` names another. Model-written.
# Within a topic, easier questions come first.
topics:
  arithmetic: order of operations, bidmas, bodmas, pemdas, mental maths
  addition: adding numbers, subtraction
  multiplication: times tables, multiplying numbers
  division: dividing numbers
  negative numbers: negatives, integers, directed numbers
  fractions: mixed numbers
  percentages: percent
  linear equations: equations, solving for x
  quadratics: quadratic equations
  inequalities: inequality
  simultaneous equations: simultaneous, systems of equations
  expanding: brackets, expansion, distributive
  factorising: factoring
  simplifying: like terms
  indices: index laws, powers, exponents
  derivatives: differentiation
  integration: integrals
  units: conversions, speed, measures
  geometry: angles, area, pythagoras
  averages: mean, median

questions:
  - {topic: "addition, arithmetic", vary: true, question: Work out 348 + 176.}
  - {topic: "addition, arithmetic", vary: true, question: Work out 523 - 187.}
  - {topic: "multiplication, arithmetic", vary: true, question: Work out 7 × 8.}
  - {topic: "multiplication, arithmetic", vary: true, question: Work out 23 × 14.}
  - {topic: "division, arithmetic", vary: true, question: Work out 156 ÷ 12.}
  - {topic: arithmetic, vary: true, question: Work out 5 + 3 × 4.}
  - {topic: negative numbers, vary: true, question: Work out -9 + 4.}
  - {topic: negative numbers, vary: true, question: Work out 7 - (-3).}
  - {topic: negative numbers, vary: true, question: Work out (-6) × (-4).}
  - {topic: decimals, vary: true, question: Work out 0.7 + 0.15.}
  - {topic: decimals, vary: true, question: Work out 0.3 × 0.8.}

  - {topic: fractions, vary: true, question: Write 18/24 in lowest terms.}
  - {topic: fractions, vary: true, question: Find 3/4 of 28.}
  - {topic: "fractions, decimals", vary: true, question: Write 7/8 as a decimal.}
  - {topic: fractions, vary: true, question: Write 11/4 as a mixed number.}
  - {topic: fractions, vary: true, question: "What is 1/2 + 1/3, in lowest terms?"}
  - {topic: fractions, vary: true, question: "What is 5/6 - 3/4, in lowest terms?"}
  - {topic: fractions, vary: true, question: "What is 2/3 × 9/10, in lowest terms?"}
  - {topic: fractions, vary: true, question: "What is 3/8 ÷ 5/6, in lowest terms?"}

  - {topic: percentages, vary: true, question: "What is 15% of 80?"}
  - {topic: percentages, vary: true, question: Write 3/5 as a percentage.}
  - {topic: percentages, vary: true, question: Increase 60 by 25%.}
  - {topic: percentages, vary: true, question: Decrease 240 by 35%.}
  - topic: percentages
    question: A price rises from {{20a}} to {{20a + a b}}. By what percentage does it rise?
    parameters: {a: 1..6, b: [1, 2, 3, 4, 5, 10]}
    reference: "{{5b}}%"
    hints: [Divide the rise by the price before it.]
  - {topic: ratio, vary: true, question: "Simplify the ratio 12:18."}

  - {topic: "simplifying, algebra", vary: true, question: Simplify 7a + 3b - 2a + 4b.}
  - {topic: "linear equations, algebra", vary: true, question: Solve 2x + 5 = 11.}
  - {topic: "linear equations, algebra", vary: true, question: Solve x/3 - 2 = 4.}
  - {topic: "linear equations, algebra", vary: true, question: Solve 4(x - 3) = 20.}
  - {topic: "linear equations, algebra", vary: true, question: Solve 5x - 4 = 2x + 11.}
  - {topic: "linear equations, algebra", vary: true, question: Solve 3(x + 2) = 5x - 8.}
  - {topic: "rearranging, algebra", question: Make t the subject of v = u + a t.}
  - {topic: "rearranging, algebra", vary: true, question: Make x the subject of y = 3x + 2.}

  - {topic: "inequalities, algebra", vary: true, question: Solve 3x - 2 > 7.}
  - {topic: "inequalities, algebra", vary: true, question: Solve 4 - 2x < 10.}
  - {topic: "inequalities, algebra", vary: true, question: Solve 5x + 3 ≤ 2x + 15.}

  - {topic: "simultaneous equations, algebra", vary: true, question: Solve x + y = 10 and x - y = 4.}
  - {topic: simultaneous equations, vary: true, question: Solve 3x + y = 11 and x + y = 5.}
  - {topic: simultaneous equations, vary: true, question: Solve 2x + 3y = 13 and x - y = 4.}

  - {topic: "expanding, algebra", vary: true, question: Expand 3(2x - 5).}
  - {topic: "expanding, algebra", vary: true, question: Expand and simplify 5(x + 3) - 2(x - 4).}
  - {topic: "expanding, quadratics", vary: true, question: Expand (x + 4)(x - 2).}
  - {topic: "expanding, quadratics", vary: true, question: Expand (x + 5)^2.}

  - {topic: "factorising, algebra", vary: true, question: Factorise 6x + 15.}
  - {topic: factorising, vary: true, question: Factorise 8x^2 - 12x.}
  - {topic: "factorising, quadratics", vary: true, question: Factorise x^2 - 25.}
  - {topic: "factorising, quadratics", vary: true, question: Factorise x^2 + 7x + 12.}
  - {topic: "factorising, quadratics", vary: true, question: Factorise 2x^2 + 7x + 3.}

  - {topic: quadratics, vary: true, question: Solve x^2 = 49.}
  - {topic: quadratics, vary: true, question: Solve x^2 - 7x + 10 = 0.}
  - {topic: quadratics, vary: true, question: Solve x^2 + 2x - 15 = 0.}

  - {topic: indices, vary: true, question: Simplify x^3 × x^4.}
  - {topic: indices, vary: true, question: Simplify y^7 ÷ y^2.}
  - {topic: indices, vary: true, question: Simplify (2x^3)^2.}
  - {topic: indices, vary: true, question: Work out 2^-3.}
  - {topic: standard form, vary: true, question: Write 0.00042 in standard form.}
  - {topic: surds, vary: true, question: Simplify √48.}

  - {topic: "derivatives, calculus", vary: true, question: Differentiate 4x^3.}
  - {topic: "derivatives, calculus", vary: true, question: Differentiate x^3 + 5x^2 - 7x + 4.}
  - {topic: "derivatives, calculus", vary: true, question: Differentiate (2x + 5)^4.}
  - {topic: "derivatives, calculus", question: Differentiate x sin(x)., form: expanded}
  - {topic: "integration, calculus", vary: true, question: Integrate 6x^2., form: expanded}

  - {topic: averages, vary: true, question: "Find the mean of 3, 7, 8, 10 and 12."}
  - topic: geometry
    question: Two angles of a triangle are {{a}}° and {{b}}°. What is the third?
    parameters: {a: 25..80, b: 25..80}
    reference: "{{180 - a - b}}°"
    hints: [The three angles add up to 180°.]
  - topic: geometry
    question: A right triangle has legs of {{3k}} cm and {{4k}} cm. How long is its hypotenuse?
    parameters: {k: 1..6}
    reference: "{{5k}} cm"
    hints: [Use Pythagoras' theorem., Give the unit too.]
  - topic: geometry
    question: What is the area of a circle of radius {{r}}, to 3 significant figures?
    parameters: {r: 2..9}
    reference: "{{r^2}} pi"
    significant_figures: 3
    hints: [The area is π times the square of the radius.]
  - {topic: units, vary: true, question: Convert 2.4 km to m.}
  - topic: units
    question: A train goes {{5v t}} km in {{t}} hours. What is its average speed?
    parameters: {v: 9..24, t: 2..5}
    reference: "{{5v}} km/h"
    hints: [Divide the distance by the time., Give the unit too.]
