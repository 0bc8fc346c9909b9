"""Expressions as lists of terms, in the order in which a person would write them."""

import math
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from skills.math.engine.numeric.limits import check_time
from skills.math.engine.numeric.values import literal
from skills.math.engine.tree import EULER, ZERO, Node, joined, negate, number, variables, walk

MAX_TERMS = 64
MAX_POWER = 64
MAX_DIGITS = 30

Powers = tuple[tuple[Node, Fraction], ...]


class UnsolvableError(Exception):
    """The problem is beyond the methods here."""


class Term(NamedTuple):
    coefficient: Fraction
    powers: Powers = ()
    """Each base is a variable, or something that is not multiplied out, such as sin(x)."""

    def degree(self, name: str) -> Fraction:
        if any(base.op != "var" and name in variables(base) for base, _ in self.powers):
            raise UnsolvableError
        return sum((exponent for base, exponent in self.powers if base.text == name), Fraction(0))

    def times(self, other: "Term") -> "Term":
        exponents = dict(self.powers)
        for base, exponent in other.powers:
            exponents[base] = exponents.get(base, 0) + exponent
        return _tidied(self.coefficient * other.coefficient, exponents)

    def to_the(self, exponent: Fraction) -> "Term":
        powers = {base: own * exponent for base, own in self.powers}
        return _tidied(exact_power(self.coefficient, exponent), powers)

    def scaled(self, factor: Fraction | int) -> "Term":
        return self._replace(coefficient=self.coefficient * factor)


def constant(value: Fraction | int) -> Term:
    return Term(Fraction(value))


def power_of(base: Node, exponent: Fraction | int = 1) -> Term:
    return _tidied(Fraction(1), {base: Fraction(exponent)})


def exact_power(base: Fraction, exponent: Fraction) -> Fraction:
    size = max(abs(base.numerator), base.denominator)
    if (
        abs(exponent) > MAX_POWER
        or abs(exponent) * math.log10(size) > MAX_DIGITS
        or (not base and exponent <= 0)
    ):
        raise UnsolvableError
    if exponent.denominator > 1:
        degree = exponent.denominator
        if size > 10**MAX_DIGITS or degree > MAX_POWER:
            raise UnsolvableError
        top, bottom = (round(abs(part) ** (1 / degree)) for part in base.as_integer_ratio())
        root = Fraction(top if base > 0 else -top, bottom)
        if root**degree != base:
            raise UnsolvableError
        base = root
    return base**exponent.numerator


def terms_of(node: Node) -> list[Term]:
    """Multiplied out, but with like terms not yet collected."""
    check_time()
    op, args, text = node
    if op == "num":
        if (value := literal(text)) is None or value.height_bits() > 4 * MAX_DIGITS:
            raise UnsolvableError
        return [Term(Fraction(int(value.p), int(value.q)))]
    if op in ("add", "mixed"):
        return [term for arg in args for term in terms_of(arg)]
    if op in ("neg", "percent"):
        return scaled(terms_of(args[0]), -1 if op == "neg" else Fraction(1, 100))
    if op == "mul":
        return _product([terms_of(arg) for arg in args])
    if op == "div":
        return _product([terms_of(args[0]), _power(args[1], Fraction(-1))])
    if op == "pow" and not variables(args[1]):
        return _power(args[0], value_of(args[1]))
    if op == "call" and text == "sqrt":
        return _power(args[0], Fraction(1, 2)) if variables(node) else [square_root(value_of(args[0]))]
    if node == Node("call", (EULER,), "ln"):
        return [constant(1)]
    if op not in ("var", "const", "call", "pow"):
        raise UnsolvableError
    return [power_of(node)]


def value_of(node: Node) -> Fraction:
    """Of a rational number, however it is written."""
    terms = collected(terms_of(node))
    if any(term.powers for term in terms):
        raise UnsolvableError
    return terms[0].coefficient if terms else Fraction(0)


def square_root(value: Fraction) -> Term:
    """With every square taken out of the root."""
    inside, outside = value.numerator * value.denominator, Fraction(1, value.denominator)
    if not 0 <= inside < 10**9:
        raise UnsolvableError
    square = max((n for n in range(1, math.isqrt(inside) + 1) if inside % (n * n) == 0), default=0)
    rest = inside // square**2 if square else 1
    surd = ((Node("call", (number(rest),), "sqrt"), Fraction(1)),) if rest > 1 else ()
    return Term(outside * square, surd)


def scaled(terms: Iterable[Term], factor: Fraction | int) -> list[Term]:
    return [term.scaled(factor) for term in terms]


def collected(terms: Iterable[Term]) -> list[Term]:
    sums: dict[Powers, Fraction] = {}
    for coefficient, powers in terms:
        sums[powers] = sums.get(powers, 0) + coefficient
    return [Term(coefficient, powers) for powers, coefficient in sums.items() if coefficient]


def descending(terms: Iterable[Term]) -> list[Term]:
    def rank(term: Term) -> tuple[bool, Fraction]:
        return not term.powers, -sum((n for base, n in term.powers if base.op == "var"), Fraction(0))

    return sorted(terms, key=rank)


def has_decimals(node: Node) -> bool:
    return any(each.op == "percent" or (each.op == "num" and "." in each.text) for each in walk(node))


def decimal_text(value: Fraction) -> str | None:
    """`None` unless the decimal ends within twelve places."""
    places = next((n for n in range(13) if 10**n % value.denominator == 0), None)
    if places is None:
        return None
    digits = str(abs(value.numerator) * 10**places // value.denominator).rjust(places + 1, "0")
    return "-" * (value < 0) + (f"{digits[:-places]}.{digits[-places:]}" if places else digits)


def numeral(value: Fraction | int, decimals: bool = False) -> Node:
    return number((decimals and decimal_text(Fraction(value))) or value)


def sum_of(terms: Iterable[Term], decimals: bool = False) -> Node:
    return joined("add", [_written(term, decimals) for term in terms] or [ZERO])


def _written(term: Term, decimals: bool) -> Node:
    size = numeral(abs(term.coefficient), decimals)
    top, *bottom = size.args or (size,)
    factors = [base if n == 1 else Node("pow", (base, number(n))) for base, n in term.powers]
    node = joined("mul", factors if factors and top.text == "1" else [top, *factors])
    node = Node("div", (node, *bottom)) if bottom else node
    return negate(node) if term.coefficient < 0 else node


def _tidied(coefficient: Fraction, exponents: dict[Node, Fraction]) -> Term:
    surds = [base for base in exponents if base.text == "sqrt" and base.args[0].op == "num"]
    if surds and all(exponents[base].denominator == 1 for base in surds):
        radicands = (exact_power(value_of(base.args[0]), exponents.pop(base)) for base in surds)
        root = square_root(math.prod(radicands, start=Fraction(1)))
        coefficient, exponents = coefficient * root.coefficient, exponents | dict(root.powers)
    powers = sorted(
        exponents.items(), key=lambda power: (bool(variables(power[0])), power[0].op != "var", power)
    )
    return Term(coefficient, tuple(power for power in powers if power[1]))


def _product(factors: list[list[Term]]) -> list[Term]:
    terms = [constant(1)]
    for factor in factors:
        if len(terms) * len(factor) > MAX_TERMS:
            terms, factor = collected(terms), collected(factor)
        if len(terms) * len(factor) > MAX_TERMS:
            raise UnsolvableError
        terms = [left.times(right) for left in terms for right in factor]
    return terms


def _power(base: Node, exponent: Fraction) -> list[Term]:
    terms = collected(terms_of(base)) or [constant(0)]
    if len(terms) == 1:
        return [terms[0].to_the(exponent)]
    if exponent.denominator == 1 and 0 < exponent <= 6:
        return _product([terms] * int(exponent))
    return [power_of(base, exponent)]
