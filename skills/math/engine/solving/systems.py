"""Solves two linear equations in two unknowns by elimination."""

import math
from fractions import Fraction
from typing import NamedTuple

from skills.math.engine.solving.steps import Solution
from skills.math.engine.solving.terms import (
    UnsolvableError,
    has_decimals,
    numeral,
    power_of,
    sum_of,
    terms_of,
)
from skills.math.engine.tree import Node, is_equation, relation, substitute, subtract, variable, variables


class Row(NamedTuple):
    """The equation first·x + second·y = total."""

    first: Fraction
    second: Fraction
    total: Fraction

    def scaled(self, factor: Fraction) -> "Row":
        return Row(*(number * factor for number in self))


def rows_of(system: Node) -> tuple[list[str], list[Row]]:
    names = sorted(variables(system))
    if len(names) != 2 or len(system.args) != 2 or not all(map(is_equation, system.args)):
        raise UnsolvableError
    rows = []
    for equation in system.args:
        totals = {power_of(variable(name)).powers: Fraction(0) for name in names} | {(): Fraction(0)}
        for coefficient, powers in terms_of(subtract(*equation.args)):
            if powers not in totals:
                raise UnsolvableError
            totals[powers] += coefficient
        first, second, rest = totals.values()
        rows.append(Row(first, second, -rest))
    return names, rows


def solve_system(solution: Solution) -> None:
    names, (upper, lower) = rows_of(solution.start)
    decimals = has_decimals(solution.start)
    determinant = upper.first * lower.second - upper.second * lower.first
    if not determinant or not all((*upper[:2], *lower[:2])):
        raise UnsolvableError
    values = [
        (upper.total * lower.second - upper.second * lower.total) / determinant,
        (upper.first * lower.total - upper.total * lower.first) / determinant,
    ]

    def equation(row: Row) -> Node:
        terms = [power_of(variable(name)).scaled(n) for name, n in zip(names, row, strict=False) if n]
        return relation(sum_of(terms, decimals), "=", numeral(row.total, decimals))

    def both(*lines: Node) -> Node:
        return Node("and", lines)

    def multipliers(at: int) -> tuple[int, int]:
        ratio = abs(upper[at] / lower[at])
        return ratio.denominator, ratio.numerator

    solution.add("line_up", both(equation(upper), equation(lower)))
    gone = min((1, 0), key=lambda at: math.prod(multipliers(at)))
    kept, original = 1 - gone, equation(upper)
    above, below = (row.scaled(Fraction(n)) for row, n in zip((upper, lower), multipliers(gone), strict=True))
    solution.add("match_coefficients", both(equation(above), equation(below)), name=names[gone])
    sign = -1 if above[gone] == below[gone] else 1
    combined = Row(*(top + sign * bottom for top, bottom in zip(above, below, strict=True)))
    combined = combined.scaled(Fraction(-1)) if sign < 0 and combined[kept] < 0 else combined
    key = "add_equations" if sign > 0 else "subtract_equations"
    solution.add(key, both(equation(combined), original), name=names[gone])
    found = [
        relation(variable(name), "=", numeral(value, decimals))
        for name, value in zip(names, values, strict=True)
    ]
    solution.add("solve_for", both(found[kept], original), name=names[kept])
    filled = substitute(original, {found[kept].args[0]: found[kept].args[1]})
    solution.add("substitute", both(found[kept], filled), name=names[kept])
    solution.add("solve_for", Node("list", tuple(found)), name=names[gone])
