"""Solves linear equations and inequalities, and rearranges formulas, by doing the same to each side."""

import math
from fractions import Fraction

from skills.math.engine.numeric.evaluation import ORIGIN, holds
from skills.math.engine.solving.steps import Solution
from skills.math.engine.solving.terms import (
    Term,
    UnsolvableError,
    collected,
    constant,
    descending,
    has_decimals,
    power_of,
    scaled,
    sum_of,
    terms_of,
)
from skills.math.engine.tree import EMPTY_SET, REALS, Node, unsigned, variable, variables, walk

_TURNED = str.maketrans("<>", "><")


class Balance:
    """A relation with two or three sides, each a list of terms. Every change is a step of the solution."""

    def __init__(self, solution: Solution, name: str) -> None:
        self.solution, self.name = solution, name
        self.signs = solution.answer.text
        self.decimals = has_decimals(solution.answer)
        self.sides = [terms_of(side) for side in solution.answer.args]

    def tree(self, terms: list[Term]) -> Node:
        return sum_of(terms, self.decimals)

    def note(self, key: str, /, **values: Node | int | str) -> None:
        self.solution.add(key, Node("rel", tuple(map(self.tree, self.sides)), self.signs), **values)

    def unknowns(self, side: list[Term]) -> list[Term]:
        return [term for term in side if term.degree(self.name)]

    def tidy(self) -> None:
        """Clears fractions, expands brackets and collects like terms."""
        nodes = walk(self.solution.answer)
        terms = [term for side in self.sides for term in side]
        below = max(-term.degree(self.name) for term in terms)
        fractions = [node for node in nodes if node.op == "div"]
        awkward = len(fractions) > 1 or any(node.args[0].op == "add" for node in fractions)
        if below > 0 or (awkward and not self.decimals):
            if below > 0 and self.signs != "=":
                raise UnsolvableError
            common = constant(math.lcm(*(term.coefficient.denominator for term in terms)))
            by = common.times(power_of(variable(self.name), max(below, Fraction(0))))
            self.sides = [[term.times(by) for term in side] for side in self.sides]
            self.note("clear_fractions", by=self.tree([by]))
        elif any(node.op != "rel" and any(arg.op == "add" for arg in node.args) for node in nodes):
            self.note("expand")
        if any(len(collected(side)) < len(side) > 1 for side in self.sides):
            self.sides = [descending(collected(side)) for side in self.sides]
            self.note("collect")
        self.sides = [collected(side) for side in self.sides]

    def take_away(self, terms: list[Term]) -> None:
        if not terms:
            return
        opposite = scaled(terms, -1)
        self.sides = [collected([*side, *opposite]) for side in self.sides]
        if terms[0].coefficient < 0:
            self.note("add", term=self.tree(opposite))
        else:
            self.note("subtract", term=self.tree(terms))

    def swap(self) -> None:
        self.sides.reverse()
        self.signs = " ".join(self.signs.translate(_TURNED).split()[::-1])
        self.note("swap")

    def divide(self, by: Fraction) -> None:
        self.sides = [scaled(side, 1 / by) for side in self.sides]
        turns = by < 0 and self.signs not in ("=", "!=")
        if turns and len(self.sides) > 2:
            self.sides.reverse()
            self.signs = " ".join(self.signs.split()[::-1])
        elif turns:
            self.signs = self.signs.translate(_TURNED)
        multiplies = by.denominator > 1 and not self.decimals
        key = ("multiply" if multiplies else "divide_sides") + "_and_turn" * turns
        self.note(key, by=self.tree([constant(1 / by if multiplies else by)]))


def solve_linear(balance: Balance) -> None:
    """The relation is tidy, and of the first degree in its unknown."""
    if len(balance.sides) == 2:
        left, right = (sum(term.coefficient for term in balance.unknowns(side)) for side in balance.sides)
        if all(map(balance.unknowns, balance.sides)):
            balance.take_away(balance.unknowns(balance.sides[0 if left < right else 1]))
    holders = [at for at, side in enumerate(balance.sides) if balance.unknowns(side)]
    if not holders:
        return _conclude(balance)
    if len(holders) > 1:
        raise UnsolvableError
    (at,) = holders
    side = balance.sides[at]
    balance.take_away([term for term in side if term not in balance.unknowns(side)])
    if at == len(balance.sides) - 1:
        if (
            _is_alone(balance.sides[at])
            or len(variables(balance.solution.answer)) > 1
            or balance.signs != "="
        ):
            balance.swap()
        else:
            balance.sides.reverse()
        at = 0
    factors = [term.times(power_of(variable(balance.name), -1)) for term in balance.sides[at]]
    is_formula = len(balance.sides[1]) > 1 and balance.signs == "=" and factors[0].coefficient.numerator > 1
    if (
        len(factors) == 1
        and not factors[0].powers
        and not (is_formula and factors[0].coefficient.denominator == 1)
    ):
        return balance.divide(factors[0].coefficient)
    return _divide_by_letters(balance, factors)


def _is_alone(side: list[Term]) -> bool:
    return len(side) == 1 and side[0].coefficient == 1 and len(side[0].powers) == 1


def _divide_by_letters(balance: Balance, factors: list[Term]) -> None:
    if balance.signs != "=":
        raise UnsolvableError
    if (below := math.lcm(*(term.coefficient.denominator for term in factors))) > 1 and not balance.decimals:
        balance.divide(Fraction(1, below))
        factors = scaled(factors, below)
    subject, by = variable(balance.name), balance.tree(factors)
    if len(factors) == 1 and factors[0].powers and all(n < 0 for _, n in factors[0].powers):
        inverse = factors[0].to_the(Fraction(-1))
        balance.sides = [[term.times(inverse) for term in side] for side in balance.sides]
        return balance.note("multiply", by=balance.tree([inverse]))
    other = balance.tree(sorted(balance.sides[1], key=lambda term: term.coefficient < 0))
    if len(factors) > 1:
        balance.solution.add(
            "take_out", Node("rel", (Node("mul", (subject, by)), other), "="), factor=subject
        )
    return balance.solution.add("divide_sides", Node("rel", (subject, Node("div", (other, by))), "="), by=by)


def _conclude(balance: Balance) -> None:
    """The unknown has gone."""
    line = balance.solution.answer
    if (
        variables(line)
        or len(line.args) > 2
        or not all(unsigned(side).op in ("num", "div") for side in line.args)
    ):
        raise UnsolvableError
    balance.solution.add("always_or_never", REALS if holds(line, ORIGIN) else EMPTY_SET)
