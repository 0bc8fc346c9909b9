"""Settles what one text leaves open, by looking at the other side of the pair."""

import re
from contextlib import suppress

from skills.math.engine.comparing.shapes import is_value, solved
from skills.math.engine.reading.reader import Reading, read
from skills.math.engine.rules import UNIT_POLICIES, Rules
from skills.math.engine.tree import (
    EULER,
    IMAGINARY,
    Node,
    contents,
    is_equation,
    rewrite,
    substitute,
    variable,
    variables,
    walk,
)
from skills.math.engine.verdict import UndecidableError

_DIGITS_AND_COMMA = re.compile(r"\d,\d")
_ONE_DECIMAL_COMMA = re.compile(r"[^,]*(?:\d,\d{1,2}|\b0,\d+|\d,\d{4,})(?![\d.])[^,]*")


def with_commas_settled(
    expected: Reading, got: Reading, reference: str, answer: str
) -> tuple[Reading, Reading]:
    """1,500 or 2,5 is one number beside one number, and a list beside a list."""
    several = [
        bool(contents(side.plain).ops & {"list", "and", "or", "set", "pm"}) for side in (expected, got)
    ]
    if several[0] == several[1]:
        return expected, got
    one, many = (answer, reference) if several[0] else (reference, answer)
    with suppress(UndecidableError):
        if _DIGITS_AND_COMMA.search(one):
            listed = read(one, "list")
            return (expected, listed) if several[0] else (listed, got)
        # "2,5" as a reference may well be two roots, so only an answer is read with a decimal comma.
        if several[1] and _ONE_DECIMAL_COMMA.fullmatch(many):
            return expected, read(many, "decimal")
    return expected, got


def pairs_of_trees(expected: Reading, got: Reading, rules: Rules) -> list[tuple[Node, Node]]:
    """`5 m` may be a length or a product. These are the readings worth trying, the likeliest first."""
    plain = expected.plain, got.plain
    if rules.units == "none" or not (expected.measured or got.measured):
        return [plain]
    measured = expected.measured or expected.plain, got.measured or got.plain
    if (
        rules.units not in UNIT_POLICIES
        or expected.surely_measured
        or (expected.measured and got.surely_measured)
    ):
        return [measured]
    if expected.measured and got.measured:
        return [measured, plain] if expected.likely_measured or got.likely_measured else [plain, measured]
    if expected.measured:
        return [measured, plain] if expected.likely_measured and not _has_unknown(got.plain) else [plain]
    return [measured, plain] if got.likely_measured and not _has_unknown(expected.plain) else [plain]


def _has_unknown(tree: Node) -> bool:
    parts = solved(tree)
    value = parts[1] if parts else tree
    return is_value(value) and bool(variables(value))


def with_subjects_as_variables(reference: Node, answer: Node) -> tuple[Node, Node]:
    """The e of `e = N B A` is a variable, and so is the i of `i = V/R`. An engineer's j is i."""
    if "j" in variables(answer) - variables(reference) and IMAGINARY in set(walk(reference)) - set(
        walk(answer)
    ):
        answer = substitute(answer, {variable("j"): IMAGINARY})
    for side in (reference, answer):
        if is_equation(side) and (letter := side.args[0]) in (EULER, IMAGINARY):
            renamed = {letter: variable(letter.text)}
            return substitute(reference, renamed), substitute(answer, renamed)
    return reference, answer


def readings_of_log(reference: Node, answer: Node, rules: Rules) -> list[tuple[Node, Node]]:
    def is_bare_log(node: Node) -> bool:
        return node.text == "log" and len(node.args) == 1

    def common(node: Node) -> Node:
        return node._replace(text="lg") if is_bare_log(node) else node

    pair = reference, answer
    if rules.log_base == "e" or not any(
        "call" in contents(side).ops and any(map(is_bare_log, walk(side))) for side in pair
    ):
        return [pair]
    base_ten = rewrite(reference, common), rewrite(answer, common)
    tells_apart = any(
        base_ten[at] != side and any(n.text == "ln" for n in walk(side)) for at, side in enumerate(pair)
    )
    return [base_ten] if rules.log_base == "10" or tells_apart else [pair, base_ten]
