# Short accounts of school ideas, each under its names. Model-written.
pythagoras, pythagorean theorem, hypotenuse: >-
  In a right-angled triangle, a^2 + b^2 = c^2, where c is the hypotenuse: the longest side, opposite the right angle.
prime, prime number: A prime is a whole number above 1 whose only factors are 1 and itself, such as 2, 3, 5, 7 and 11.
factor, multiple, hcf, lcm: >-
  A factor of a number divides it exactly, and a multiple is in its times table. The HCF is the largest factor that
  two numbers share, and the LCM their smallest common multiple.
mean, median, mode, average: >-
  The mean is the total divided by how many there are. The median is the middle value in order, and the mode is the
  commonest.
bidmas, bodmas, pemdas, order of operations: >-
  Do brackets first, then powers, then multiplying and dividing from left to right, then adding and subtracting from
  left to right.
negative number, negatives, negative times a negative: >-
  Subtracting a negative is adding, since taking away a debt leaves you better off. In multiplying and dividing, like
  signs give a positive and unlike signs a negative.
fraction, numerator, denominator: >-
  The denominator, below, says how many equal parts make a whole. The numerator, above, says how many of them you have.
equivalent fraction, lowest terms: >-
  Multiplying or dividing the top and the bottom by the same number keeps a fraction's value. It is in lowest terms
  when they share no factor.
improper fraction, mixed number: An improper fraction, such as 7/4, is more than one whole. As a mixed number it is 1 3/4.
reciprocal: The reciprocal of a number is 1 divided by it. For a fraction, turn it upside down.
percentage, percent: Per cent means out of 100, so 15% is 15/100, or 0.15.
ratio: A ratio compares parts. In 2:3 there are 5 equal parts, 2 for the first share and 3 for the second.
divide by zero, dividing by zero, division by zero: >-
  6 ÷ 0 would be the number that gives 6 when multiplied by 0. There is none, so it is undefined.
indices, index, exponent, power: >-
  x^3 means x × x × x. The laws are x^a × x^b = x^(a+b), x^a ÷ x^b = x^(a-b), (x^a)^b = x^(ab), x^0 = 1 and
  x^-a = 1/x^a.
square root, surd: The square root of a number gives that number when squared. A surd is one that isn't a fraction, such as √2.
standard form, scientific notation: It writes a number as A × 10^n, with A at least 1 and below 10.
significant figure, rounding: >-
  Significant figures are counted from the first digit that isn't 0. Round up if the first digit that you drop is 5 or
  more.
like term, coefficient: >-
  Like terms have the same letters and powers, as 3x and 5x do, and only they can be added. The number in front is the
  coefficient.
factorise, factorising, factoring: To factorise is to write as a product, which is the reverse of expanding brackets.
expand, expanding: To expand is to remove brackets, by multiplying every term inside by what is outside.
quadratic, quadratic formula, discriminant: >-
  A quadratic equation is ax^2 + bx + c = 0. Its roots are x = (-b ± √(b^2 - 4ac))/(2a). The discriminant, b^2 - 4ac, is
  positive for two real roots, 0 for one and negative for none.
completing the square: It writes x^2 + bx + c as (x + b/2)^2 + c - (b/2)^2.
simultaneous equation: They are equations that must hold together. Combine them so that one unknown drops out.
inequality, inequalities: >-
  Solve it as you would an equation, but turn the sign round when you multiply or divide by a negative: 2 < 3, yet
  -2 > -3.
gradient, slope: The gradient of a line is its rise divided by its run. In y = mx + c it is m.
derivative, differentiate, differentiation: >-
  A derivative gives how fast a function changes, which is the gradient of its graph. That of x^n is n x^(n-1).
integral, integration: Integrating reverses differentiating, and gives the area under a graph. x^n becomes x^(n+1)/(n+1) + C.
pi, circle, circumference: >-
  π, about 3.14159, is a circle's circumference divided by its diameter. For a radius r, the circumference is 2πr and the
  area πr^2.
area, perimeter: >-
  The perimeter is the distance round a shape, and the area the space inside. A rectangle's area is length × width, and a
  triangle's half of base × height.
trigonometry, sohcahtoa, sine, cosine, tangent: >-
  In a right-angled triangle, sin = opposite/hypotenuse, cos = adjacent/hypotenuse and tan = opposite/adjacent.
logarithm: A logarithm gives the exponent. The log of 8 to base 2 is 3, since 2^3 = 8.
probability: With equally likely outcomes, a probability is the number that count divided by the number possible.
integer, irrational number: >-
  An integer is a whole number, which may be negative or 0. A rational number is a fraction of integers, and an
  irrational one, such as π, is not.
