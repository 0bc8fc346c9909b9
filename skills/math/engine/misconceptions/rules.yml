# Faulty rules that learners follow. Model-written. Each has a sentence `slip_NAME` in skill.yml.
# Where two lead to the same answer, the earlier is named.
#
# A rule is `PATTERN -> WHAT THE LEARNER MAKES OF IT`, and may end in `if CONDITIONS`. It is tried on every
# line of the right solution but the last. Under `answer` it is tried on the last.
#   a b c d p q   a number as it is written. As a coefficient it may be a 1 that isn't written
#   m n           any constant. As an exponent it may be a 1 that isn't written
#   x y           a variable
#   u v w z       anything; the last one in a sum or a product takes whatever is left of it
#   M(a, b, c)    the mixed number a b/c
#   =             any sign of a relation, which stays as it is;  u < v -> u > v  turns any inequality round
# `tasks` limits a misconception to some tasks, and `after` to solutions with one of those steps.

# Calculus
power_not_lowered:
  tasks: [differentiate]
  lines: [d/dx(a x^n) -> a n x^n, d/dx(a x^n) -> a n x^n if n != 1]
negative_exponent_sign:
  tasks: [differentiate]
  lines: [d/dx(a x^n) -> -a n x^(n - 1) if n < 0]
exponent_not_brought_down:
  tasks: [differentiate]
  lines: [d/dx(a x^n) -> a x^(n - 1)]
constant_kept:
  tasks: [differentiate]
  lines: [d/dx(n) -> n]
linear_term_lost:
  tasks: [differentiate]
  lines: [d/dx(a x) -> 0]
power_raised:
  tasks: [differentiate]
  lines: [d/dx(a x^n) -> a n x^(n + 1), d/dx(a x^n) -> a x^(n + 1)/(n + 1)]
coefficient_mishandled:
  tasks: [differentiate]
  lines: [d/dx(a x^n) -> n x^(n - 1), d/dx(a x^n) -> (a + n) x^(n - 1) if a > 1]
factors_differentiated_apart:
  tasks: [differentiate]
  lines: [d/dx(a u v) -> a d/dx(u) d/dx(v), d/dx(u/v) -> (d/dx(u))/(d/dx(v))]
inner_derivative_missing:
  tasks: [differentiate]
  lines:
    - d/dx(a u^n) -> a n u^(n - 1)
    - d/dx(a sin(u)) -> a cos(u)
    - d/dx(a cos(u)) -> -a sin(u)
    - d/dx(a e^u) -> a e^u
    - d/dx(a ln(u)) -> a/u
sine_and_cosine_signs:
  tasks: [differentiate]
  lines: [d/dx(a cos(u)) -> a sin(u) d/dx(u), d/dx(a sin(u)) -> -a cos(u) d/dx(u)]
exponential_as_power:
  tasks: [differentiate]
  lines: [d/dx(a e^u) -> a u e^(u - 1)]

# Fractions
adds_denominators:
  lines:
    - a/b + c/d -> (a + c)/(b + d)
    - a/b - c/d -> (a - c)/(b - d)
    - u/v + w/z -> (u + w)/(v + z)
    - M(a, b, c) + M(p, q, d) -> a + p + (b + q)/(c + d)
    - M(a, b, c) - M(p, q, d) -> a - p + (b - q)/(c - d)
numerators_not_scaled:
  lines:
    - a/b + c/d -> (a + c)/lcm(b, d)
    - a/b + c/d -> (a + c)/(b d) if b != d
    - a/b + c/d -> (a + c)/max(b, d)
    - M(a, b, c) + M(p, q, d) -> a + p + (b + q)/lcm(c, d)
mixed_parts_apart:
  lines:
    - M(a, b, c) * M(p, q, d) -> a p + (b q)/(c d)
    - M(a, b, c) * p -> a p + b/c
    - p * M(a, b, c) -> a p + b/c
    - M(a, b, c) / M(p, q, d) -> a/p + (b/c)/(q/d)
    - M(a, b, c) / p -> a/p + b/c
fraction_without_borrowing:
  lines: ["M(a, b, c) - M(p, q, d) -> a - p + abs(b/c - q/d)", "a - M(p, q, d) -> a - p + q/d"]
mixed_to_improper:
  lines: ["M(a, b, c) -> (a + b)/c", "M(a, b, c) -> a b/c", "M(a, b, c) -> (a b + c)/c"]
divisor_not_flipped:
  lines: [(a/b)/(c/d) -> (a c)/(b d), (a/b)/c -> a c/b, a/(b/c) -> a b/c]
wrong_fraction_flipped:
  lines: [(a/b)/(c/d) -> (b c)/(a d), (a/b)/(c/d) -> (b d)/(a c), (a/b)/c -> b c/a, a/(b/c) -> b/(a c)]
multiplies_top_and_bottom:
  lines: [a * (b/c) -> b/c, (b/c) * a -> b/c]
keeps_common_denominator:
  lines: ["(a/b) * (c/d) -> (a/b)(c/d) lcm(b, d)"]
cross_multiplies:
  lines: [(a/b) * (c/d) -> (a d)/(b c), (a/b) * (c/d) -> (b c)/(a d)]
fraction_of_inverted:
  lines: [(b/c) * a -> a c/b, (b/c) * a -> a/b if b > 1]
only_unit_fraction:
  lines: [(b/c) * a -> a/c]

# Percentages
percent_added_as_number:
  lines: [a + b% * a -> a + b, a - b% * a -> a - b, a + b% * a -> a + b/100, a - b% * a -> a - b/100]
only_the_change:
  lines: [a + b% * a -> b% * a, a - b% * a -> b% * a]
change_reversed:
  lines: [a + b% * a -> a - b% * a, a - b% * a -> a + b% * a]
divides_by_percent:
  lines: [b% * a -> a/b]
percent_place_value:
  lines: [a% -> a/10, a% -> a, a% -> a/1000]

# Brackets
squares_term_by_term:
  lines: [(u + v)^n -> u^n + v^n, (u - b)^2 -> u^2 - b^2, (u - b x)^2 -> u^2 - (b x)^2]
middle_term_once:
  lines: [(u + v)^2 -> u^2 + u v + v^2]
sign_lost_over_bracket:
  lines: [-a(u + v) -> -a u + a v, -a x(u + v) -> -a x u + a x v]
only_first_term:
  lines: [a(u + v) -> a u + v, a x(u + v) -> a x u + v, a x(u + v) -> a x u + a v]
only_first_and_last:
  lines: [(u + v)(w + z) -> u w + v z]
adds_in_bracket:
  lines:
    - a(u + b) -> a u + a + b if a > 1
    - a(u - b) -> a u - a - b if a > 1
    - a(b x + v) -> (a + b)x + a v if a > 1, b > 1
    - a(b x + c) -> (a + b)x + a + c if a > 1
    - (u + a)(w + b) -> (u + a)(w + b) - a b + a + b
sign_of_product:
  lines:
    - (-a)(-b) -> -a b if a > 1
    - (-a)/(-b) -> -a/b
    - (u - a)(w + b) -> (u - a)(w + b) + 2a b
    - (u + b)(w - a) -> (u + b)(w - a) + 2a b
    - a(u - b) -> a u + a b if a > 1
root_term_by_term:
  lines:
    - sqrt(u + v) -> sqrt(u) + sqrt(v)
    - sqrt(a - b) -> sqrt(a) - sqrt(b)
    - sqrt(a) + sqrt(b) -> sqrt(a + b)
square_left_unrooted:
  tasks: [simplify, evaluate]
  answer: [a sqrt(b) -> a^2 sqrt(b), a sqrt(b) -> b sqrt(a)]

# The order of operations, and negative numbers
left_to_right:
  lines:
    - a + b * c -> (a + b) c
    - a - b * c -> (a - b) c
    - a + b/c -> (a + b)/c if b >= c
    - a - b/c -> (a - b)/c if b >= c
    - a + b(u + v) -> (a + b)(u + v) if b^2 > 1
    - a + b^n -> (a + b)^n
    - a + b * c^n -> ((a + b) c)^n
    - a + b * c^n -> (a + b) c^n
    - a + b * c + p/q -> ((a + b) c + p)/q
whole_added_to_top:
  lines: [a + b/c -> (a + b)/c, b/c + a -> (a + b)/c]
adds_before_subtracting:
  lines: [a - b + c -> a - (b + c), (a/b) * c -> a/(b c) if a >= b]
multiplies_before_power:
  lines: [a * b^n -> (a b)^n if a > 1, a x^2 = n -> (a x)^2 = n if a > 1]
minus_a_negative:
  lines: [a - (-b) -> a - b]
two_negatives_add:
  lines: [-a - b -> a + b]
negative_sum:
  lines: [-a - b -> b - a, -a + b -> -(a + b), a - b -> b - a if b > a, a - b -> a + b if b > a]
negative_squared:
  lines: [(-a)^n -> -(a^n), (-a)^n -> a^n, -(a^n) -> (-a)^n]
negative_product:
  tasks: [evaluate]
  lines: [(-a) * b -> a b if a > 1, a * (-b) -> a b, (-a)/b -> a/b, a/(-b) -> a/b]

# Powers
multiplies_exponents:
  lines: [u^m * u^n -> u^(m n) if m n > 1, u^m * u^n -> u^(m n) if m n < 0]
divides_exponents:
  lines: [u^m/u^n -> u^(m/n), (a x^m)/(b x^n) -> (a/b) x^(m/n)]
adds_exponents_dividing:
  lines: [u^m/u^n -> u^(m + n), (a x^m)/(b x^n) -> (a/b) x^(m + n)]
power_of_power_added:
  lines: [(u^m)^n -> u^(m + n) if m != 1, (u^m)^n -> u^(m^n) if m != 1, (a x^m)^n -> a^n x^(m + n) if m > 1]
coefficient_not_raised:
  lines: [(a u)^n -> a u^n, (a u)^n -> a n u^n, (a x + v)^2 -> a x^2 + 2a x v + v^2]
multiplies_bases:
  lines: [a^m * a^n -> (a a)^(m + n), a^m * b^n -> (a b)^(m + n), a^m/a^n -> 1]
coefficients_like_exponents:
  lines: [a x^m * b x^n -> (a + b) x^(m + n) if a b > 1, (a x^m)/(b x^n) -> (a - b) x^(m - n) if a > b]
zero_power:
  lines: [u^0 -> 0, u^0 -> u]
negative_power:
  lines: [u^(-a) -> -(u^a), b^(-a) -> -a b, u^(-a) -> -1/u^a]
root_as_half:
  lines: [sqrt(a) -> a/2, u^(a/b) -> u a/b, cbrt(a) -> a/3]
power_as_product:
  lines: [a^n -> a n, (u + v)^2 -> 2(u + v), x * x -> 2x, a x(b x + v) -> 2a b x + a x v]
letter_not_multiplied:
  tasks: [simplify, expand]
  lines: [x * x -> x, a x(b x + v) -> a b x + a x v]

# Like terms, and cancelling
joins_unlike_terms:
  tasks: [simplify, expand]
  lines:
    - a x + b -> (a + b) x
    - a x + b y -> (a + b) x y
    - a x^m + b x^n -> (a + b) x^(m + n) if m != n
    - a x^m + b x^n -> (a + b) x^m if m > n
  answer:
    - a x + b -> (a + b) x
    - a x + b y -> (a + b) x y
    - a x^m + b x^n -> (a + b) x^(m + n)
    - a x^m + b x^n -> (a + b) x^m
adding_raises_power:
  tasks: [simplify, expand]
  lines: [a x^n + b x^n -> (a + b) x^(2n), x + x + x -> x^3, x + x + x + x -> x^4]
letter_taken_away:
  tasks: [simplify, expand]
  lines: [a x - x -> a, a x - b x -> a - b]
sign_left_behind:
  tasks: [simplify, expand]
  lines:
    - a x^n - b x^n -> (a + b) x^n
    - u + a - b -> u + a + b
    - -a x - b x -> (b - a) x
    - -a x + b x -> -(a + b) x
cancels_terms:
  lines:
    - (u + v)/u -> v
    - (v + u)/u -> v
    - (u + v)/u -> 1 + v
    - (v + u)/u -> 1 + v
    - (u + v)/(u + w) -> v/w
    - (u + v)/w -> u/w + v
    - (u + v)/w -> u + v/w
    - (u + a)/(w + b) -> u/w + a/b
    - (u + a)/(w + b) -> u/w - a/b

# Factorising
squares_as_square:
  tasks: [factorise]
  after: [two_squares]
  answer: [(u + v)(w + z) -> (u + v)^2, (u + v)(w + z) -> (w + z)^2]
square_not_rooted:
  tasks: [factorise]
  after: [two_squares]
  answer:
    - (u + a)(u - a) -> (u + a^2)(u - a^2)
    - (u + a)(u - a) -> (u + a^2/2)(u - a^2/2)
    - (b x + a)(b x - a) -> (b^2 x + a)(b^2 x - a)
factor_signs:
  tasks: [factorise]
  answer: [(u + a)(w + b) -> (u - a)(w - b), (u + a)(w + b) -> (u - a)(w + b), (u + a)^2 -> (u - a)^2]
factor_from_one_term:
  tasks: [factorise]
  answer:
    - w(u + v) -> w(u + w v)
    - w(u + v) -> w(w u + v)
    - a x(u + v) -> a x(u + a v)
    - a x(u + v) -> a x(u + x v)
drops_the_one:
  tasks: [factorise]
  answer: [w(u + a) -> w u if a^2 = 1]

# Equations
keeps_direction:
  tasks: [solve]
  after: [divide_sides_and_turn, multiply_and_turn, swap]
  answer: [u < v -> u > v]
turns_needlessly:
  tasks: [solve]
  answer: [u < v -> u > v]
only_positive_root:
  tasks: [solve]
  lines: [x^2 = n -> x = sqrt(n), (u + v)^2 = n -> u + v = sqrt(n)]
divides_by_unknown:
  tasks: [solve]
  lines: [a x^2 + b x = 0 -> a x + b = 0, a x^2 = b x -> a x = b]
roots_from_factors:
  tasks: [solve]
  after: [zero_product]
  answer:
    - x = m or x = n -> x = -m or x = -n
    - x = m or x = n -> x = -m or x = n if m + n != 0
    - x = m or x = n -> x = m or x = -n if m + n != 0
  lines: [(x + a)^2 = 0 -> x = a]
factor_coefficient_ignored:
  tasks: [solve]
  lines: [(a x + b)(c x + d) = 0 -> x = -b or x = -d]
product_not_zero:
  tasks: [solve]
  lines: [(u + v)(w + z) = a -> u + v = a or w + z = a, x(u + v) = a -> x = a or u + v = a]
square_undone_wrongly:
  tasks: [solve]
  lines: [x^2 = n -> x = n/2, x^2 = n -> x = ±n/2, x^2 = n -> x = ±n, x^2 = n -> x = n]
formula_sign:
  tasks: [solve]
  lines:
    - a x^2 + b x + c = 0 -> a x^2 - b x + c = 0
    - a x^2 + b x + c = 0 -> a x^2 + b x - c = 0
formula_denominator:
  tasks: [solve]
  lines:
    - a x^2 + b x + c = 0 -> x = (-b ± sqrt(b^2 - 4a c))/2
    - a x^2 + b x + c = 0 -> x = (-b ± sqrt(b^2 - 4a c))/a
    - a x^2 + b x + c = 0 -> x = -b ± sqrt(b^2 - 4a c)/(2a)
minus_dropped:
  tasks: [solve]
  lines: [-a x = n -> a x = n]
moves_without_sign:
  tasks: [solve]
  lines:
    - u + n = w -> u = w + n
    - w = u + n -> w + n = u
    - a x + b = c x + d -> (a + c) x + b = d
    - a x = c x + d -> (a + c) x = d
    - a x + b = c x -> (a + c) x + b = 0
    - x = y + u -> x + y = u
    - y + u = x -> u = x + y
    - x^2 = u + v -> x^2 + u + v = 0
    - a x + b = c x + d -> (a + c) x = d + b
same_operation:
  tasks: [solve]
  lines:
    - a x = n -> x = a n if a^2 != 1
    - x/a = n -> x = n/a
    - (u + v)/a = n -> u + v = n/a
    - (a x)/b = n -> x = n a/b
subtracts_coefficient:
  tasks: [solve]
  lines: [a x = n -> x = n - a if a^2 != 1]
divides_upside_down:
  tasks: [solve]
  lines: [a x = n -> x = a/n if a^2 != 1, a/x = n -> x = n/a, a/x = n -> x = a n]
one_term_only:
  tasks: [solve]
  lines:
    - a x + v = w -> x + v = w/a if a > 1
    - u/a + b = w -> u + b = a w
    - u/a + v/b = n -> b u + a v = n
    - u/a + v/b = n -> lcm(a, b)(u/a + v/b) = n
stops_before_dividing:
  tasks: [solve]
  lines: [a x = n -> x = n if a^2 != 1, x/a = n -> x = n]
one_side_only:
  tasks: [solve]
  lines: [a x + b = n -> a x = n, m < u + b < n -> m < u < n - b, m < u + b < n -> m - b < u < n]
joins_before_solving:
  tasks: [solve]
  lines: [a x + b = n -> (a + b) x = n]
solved_as_equation:
  tasks: [solve]
  answer: [x < n -> n]

# One operation for another
wrong_operation:
  tasks: [evaluate]
  lines:
    - a/b + c/d -> (a c)/(b d)
    - (a/b) * (c/d) -> a/b + c/d
    - (a/b) * (c/d) -> (a + c)/(b + d)
    - a * b -> a + b
