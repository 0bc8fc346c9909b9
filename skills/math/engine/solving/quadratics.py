"""Solves quadratic equations and inequalities: by a square root, by factorising or by the formula."""

import math
from fractions import Fraction

from skills.math.engine.reading.parser import parse
from skills.math.engine.solving.equations import Balance
from skills.math.engine.solving.expressions import factors_of
from skills.math.engine.solving.steps import Solution
from skills.math.engine.solving.terms import (
    Term,
    UnsolvableError,
    collected,
    constant,
    descending,
    numeral,
    square_root,
    sum_of,
    terms_of,
)
from skills.math.engine.tree import (
    EMPTY_SET,
    ZERO,
    Node,
    flattened,
    joined,
    relation,
    substitute,
    variable,
    variables,
)

_FORMULA = parse("(-b ± sqrt(b^2 - 4a c))/(2a)")


def is_factorised(line: Node) -> bool:
    """A product of linear factors that equals zero."""
    if line.text != "=" or line.args[1] != ZERO or line.args[0].op not in ("mul", "pow"):
        return False
    factors = _varying_factors(line.args[0])
    linear = all(n in (0, 1) for f in factors for t in terms_of(f) for n in [t.degree(min(variables(f)))])
    return linear and len(variables(line)) == 1 and any(factor.op == "add" for factor in factors)


def solve_product(solution: Solution, name: str) -> None:
    factors = _varying_factors(solution.answer.args[0])
    solution.add("zero_product", joined("or", [relation(factor, "=", ZERO) for factor in factors]))
    roots = dict.fromkeys(_root(factor) for factor in factors)
    solution.add("solve_each", joined("or", [relation(variable(name), "=", numeral(root)) for root in roots]))


def solve_quadratic(balance: Balance) -> None:
    """The relation is tidy, and of the second degree in its unknown."""
    solution, unknown = balance.solution, variable(balance.name)
    if len(balance.sides) > 2 or len(variables(solution.answer)) > 1:
        raise UnsolvableError
    if not any(term.degree(balance.name) == 2 for term in balance.sides[0]):
        balance.swap()
    a, b, _ = _coefficients(balance)
    if not b and balance.signs == "=":
        balance.take_away(balance.unknowns(balance.sides[1]))
        balance.take_away([term for term in balance.sides[0] if not term.powers])
        balance.divide(a)
        return _take_roots(solution, unknown, -_coefficients(balance)[2])
    if balance.sides[1]:
        moved = [term.scaled(-1) for term in balance.sides[1]]
        balance.sides = [descending(collected([*balance.sides[0], *moved])), []]
        balance.note("to_zero")
    numbers = _coefficients(balance)
    common = Fraction(math.gcd(*(n.numerator for n in numbers)), math.lcm(*(n.denominator for n in numbers)))
    if common != 1 or a < 0:
        balance.divide(common if a > 0 else -common)
    a, b, c = _coefficients(balance)
    discriminant = b * b - 4 * a * c
    if discriminant < 0 or square_root(discriminant).powers:
        if balance.signs != "=":
            raise UnsolvableError
        return _by_formula(solution, unknown, a, b, c)
    product = factors_of(balance.sides[0])
    key, values = (
        ("factor_pair", {"product": int(c), "sum": int(b)}) if a == 1 and b and c else ("factorise_left", {})
    )
    solution.add(key, relation(product, balance.signs, ZERO), **values)
    if balance.signs == "=":
        return solve_product(solution, balance.name)
    return _ranges(solution, unknown, balance.signs, sorted(map(_root, _varying_factors(product))))


def _varying_factors(product: Node) -> list[Node]:
    bases = (each.args[0] if each.op == "pow" else each for each in flattened(product, "mul"))
    return [base for base in bases if variables(base)]


def _root(factor: Node) -> Fraction:
    terms = descending(collected(terms_of(factor)))
    if not terms or not terms[0].powers or len(terms) > 2:
        raise UnsolvableError
    return -sum((term.coefficient for term in terms[1:]), Fraction(0)) / terms[0].coefficient


def _coefficients(balance: Balance) -> tuple[Fraction, Fraction, Fraction]:
    """With everything on the left."""
    totals = dict.fromkeys(map(Fraction, (2, 1, 0)), Fraction(0))
    for sign, side in zip((1, -1), balance.sides, strict=True):
        for term in side:
            if any(base.op != "var" for base, _ in term.powers):
                raise UnsolvableError
            totals[term.degree(balance.name)] += sign * term.coefficient
    a, b, c = totals.values()
    return a, b, c


def _both(unknown: Node, middle: Fraction, spread: Term) -> Node:
    start = [constant(middle)] if middle else []
    values = (sum_of(collected([*start, spread.scaled(sign)])) for sign in (1, -1))
    return joined("or", [relation(unknown, "=", value) for value in dict.fromkeys(values)])


def _take_roots(solution: Solution, unknown: Node, square: Fraction) -> None:
    if square < 0:
        solution.add("negative_square", EMPTY_SET)
    else:
        solution.add("square_root", _both(unknown, Fraction(0), square_root(square)))


def _by_formula(solution: Solution, unknown: Node, a: Fraction, b: Fraction, c: Fraction) -> None:
    numbers = {"a": numeral(a), "b": numeral(b), "c": numeral(c)}
    if b * b < 4 * a * c:
        return solution.add("discriminant", EMPTY_SET, **numbers)
    filled = substitute(_FORMULA, {variable(name): value for name, value in numbers.items()})
    solution.add("formula", relation(unknown, "=", filled), **numbers)
    spread = square_root(b * b - 4 * a * c).scaled(1 / (2 * a))
    return solution.add("simplify_surds", _both(unknown, -b / (2 * a), spread))


def _ranges(solution: Solution, unknown: Node, sign: str, roots: list[Fraction]) -> None:
    if len(set(roots)) < 2 or sign == "!=":
        raise UnsolvableError
    low, high = map(numeral, roots)
    if sign[0] == "<":
        solution.add("sign_of_product", Node("rel", (low, unknown, high), f"{sign} {sign}"))
    else:
        outside = relation(unknown, sign.replace(">", "<"), low), relation(unknown, sign, high)
        solution.add("sign_of_product", Node("or", outside))
