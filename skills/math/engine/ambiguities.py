"""Settles what one text leaves open, by looking at the other side of the pair."""

import re
from contextlib import suppress

from skills.math.engine.comparing.shapes import is_condition, is_value, shape, solved
from skills.math.engine.reading.printing import show
from skills.math.engine.reading.reader import Reading, read
from skills.math.engine.rules import UNIT_POLICIES, Rules
from skills.math.engine.tree import (
    EULER,
    IMAGINARY,
    ONE,
    REALS,
    ZERO,
    Node,
    contents,
    flattened,
    is_equation,
    rewrite,
    substitute,
    variable,
    variables,
    walk,
)
from skills.math.engine.verdict import UndecidableError

_HOMONYMS = {
    "C": ("degC", ("degC", "degF")),
    "F": ("degF", ("degC", "degF")),
    "pound": ("sterling", ("sterling", "penny")),
}
"""What a unit means instead, and beside which others."""
_EXPLAINING = frozenset({"quantity", "tuple", "reals", "rel", "in"})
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
        if ZERO in walk(expected.plain) and expected.likely_measured:  # As products, all zeros are equal.
            return [measured]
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


def with_notation_matched(reference: Node, answer: Node) -> tuple[Node, Node]:
    """Each side, with the shorthands in it that only the other side explains."""
    if contents(reference).ops & _EXPLAINING or contents(answer).ops & _EXPLAINING:
        reference, answer = _in_light_of(answer, reference), _in_light_of(reference, answer)
    if any(map(_relates_values, (reference, answer))):
        return rewrite(reference, _value_as_unknown), rewrite(answer, _value_as_unknown)
    return reference, answer


def _in_light_of(other: Node, tree: Node) -> Node:
    if tree == variable("R") and "R" not in variables(other) and is_condition(shape(other)):
        return REALS
    if other.op == "tuple" and is_value(tree) and (components := _components(tree, len(other.args))):
        return other._replace(args=components)
    units = {node.text for node in walk(other) if node.op == "quantity"}
    if units & {"sterling", "penny"} and tree.op == "mul" and tree.args[1:] == (variable("p"),):
        return Node("quantity", tree.args[:1], "penny")

    def meant(node: Node) -> Node:
        unit, kin = _HOMONYMS.get(node.text, ("", ())) if node.op == "quantity" else ("", ())
        return node._replace(text=unit) if units.intersection(kin) else node

    return rewrite(tree, meant)


def _components(tree: Node, size: int) -> tuple[Node, ...] | None:
    """Those of a vector such as `2i + 3j`."""
    axes = [IMAGINARY, variable("j"), variable("k")][:size]
    terms = flattened(tree, "add")
    if size > 3 or any(sum(node in axes for node in walk(term)) != 1 for term in terms):
        return None
    return tuple(substitute(tree, {each: ONE if each == axis else ZERO for each in axes}) for axis in axes)


def _relates_values(tree: Node) -> bool:
    return tree.op == "rel" and "apply" in contents(tree).ops and not (variables(tree) or solved(tree))


def _value_as_unknown(node: Node) -> Node:
    """In `f(4) = f(2) + 6`, each value of the function is an unknown of its own."""
    return variable(show(node)) if node.op == "apply" else node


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
