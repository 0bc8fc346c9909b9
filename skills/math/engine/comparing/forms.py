"""Whether an answer of the right value is also written as the question asks."""

import math
import re
from collections.abc import Callable

from flint import fmpq, fmpz

from skills.math.engine.comparing.rounding import written_number
from skills.math.engine.comparing.shapes import is_value, solved
from skills.math.engine.numeric.agreement import value_at
from skills.math.engine.numeric.evaluation import ORIGIN
from skills.math.engine.numeric.polynomials import as_fractions
from skills.math.engine.numeric.zeros import is_whole_literal
from skills.math.engine.rules import Required
from skills.math.engine.tree import (
    CALCULUS,
    ONE,
    ZERO,
    Node,
    contents,
    flattened,
    is_equation,
    unsigned,
    variables,
    walk,
)
from skills.math.engine.verdict import Verdict, wrong

_WRAPPERS = ("quantity", "degree", "radian")
_MAX_RADICAND_DIGITS = 18


def check_form(reference: Node, answer: Node, required: Required) -> Verdict | None:
    """The fault in the form of `answer`, if any. Both trees have been through `shape`."""
    form, subject = required
    if form == "any":
        return None
    if form == "solved":
        name = subject or next(
            (side.text for each in _relations(reference) for side in each.args if side.op == "var"), None
        )
        return None if _is_solved(answer, name) else wrong("not_solved")
    if _is_solution(reference) and not _is_solved(answer, None):
        return wrong("not_solved")
    if form == "auto":
        return None
    model = next(iter(_values(reference)), reference)
    written_so = _CHECKS[form]
    return None if all(written_so(value, model) for value in _values(answer)) else wrong(f"not_{form}")


def _relations(node: Node) -> list[Node]:
    return [each for each in walk(node) if each.op == "rel"] if "rel" in contents(node).ops else []


def _is_solution(reference: Node) -> bool:
    """`x = 3`, `x > 3` or `{1, 2}`, but not `2x = 6`, nor a formula such as `y = 2x + 3`."""
    return all(
        any(side.op == "var" and not variables(other) for side, other in (each.args, each.args[::-1]))
        for each in _relations(reference)
    ) and not is_value(reference)


def _is_solved(answer: Node, name: str | None) -> bool:
    return all(
        any(
            side.op in ("var", "apply") and side.text not in variables(other) and name in (None, side.text)
            for side, other in (each.args, each.args[::-1])
        )
        for each in _relations(answer)
    )


def _values(node: Node) -> list[Node]:
    """The expressions in an answer, without their names, units and working."""
    if parts := solved(node):
        return _values(parts[1])
    if node.op == "same" or node.op in _WRAPPERS or (is_equation(node) and not variables(node)):
        return _values(node.args[-1])
    if is_equation(node) and not variables(node.args[0]) ^ variables(node.args[1]):
        return _values(node.args[1])
    return (
        [node]
        if is_value(node)
        else [value for arg in node.args for value in _values(arg) if value.op != "var"]
    )


def _factors(node: Node) -> list[Node]:
    if node.op in ("mul", "neg", "div") or (node.op == "pow" and is_whole_literal(node.args[1])):
        return [factor for arg in node.args[: 1 if node.op == "pow" else None] for factor in _factors(arg)]
    return [node]


def _has_common_number(node: Node) -> bool:
    ((top, bottom),) = as_fractions(node)
    numbers = top.coeffs()
    return bottom.is_one() and all(n.q == 1 for n in numbers) and math.gcd(*(int(n.p) for n in numbers)) > 1


def _is_factored(node: Node, model: Node) -> bool:
    if not variables(node):  # A product of primes, unless it is just the other side of an equation.
        return bool(variables(model)) or all(
            f.op == "num" and f.text.isdigit() and len(f.text) < 50 and fmpz(f.text).is_prime()
            for f in _factors(node)
        )
    # The reference shows how far to go: it may leave (2x + 4) alone, or split x^2 - 2 by surds.
    sums, model_sums = (
        [f for f in _factors(tree) if f.op == "add" and variables(f)] for tree in (node, model)
    )
    if any(map(_has_common_number, sums)) and not any(
        map(_has_common_number, model_sums[len(model_sums) == 1 and model.op == "add" :])
    ):
        return False
    for top, bottom in as_fractions(*sums):
        if not bottom.is_constant() or sum(count for _, count in top.factor()[1]) > 1:
            return False
    by_surds = any(each.text == "sqrt" for factor in model_sums for each in walk(factor))
    return not by_surds or len(sums) >= len(model_sums)


def _is_expanded(node: Node, model: Node) -> bool:
    """A sum of single terms, no two of them alike."""
    terms = flattened(node, "add")
    if any(len(top) > 1 for top, _ in as_fractions(*terms)):
        return False
    for term in terms:
        above = unsigned(term).args[0] if unsigned(term).op == "div" else term
        factors = _factors(above)
        if sum(each.op == "num" for each in map(unsigned, flattened(unsigned(above), "mul"))) > 1:
            return False
        if any(each.op == "pow" and each.args[0].op in ("mul", "pow") for each in walk(above)):
            return False
        letters = [factor for factor in factors if factor.op == "var"]
        if any(f.op == "add" and (variables(f) or not variables(node)) for f in factors) or len(
            set(letters)
        ) < len(letters):
            return False
    kinds = [(str(top.monoms()), str(bottom.monoms())) for top, bottom in as_fractions(*terms)]
    return len(set(kinds)) == len(kinds)


def _plain_fraction(node: Node) -> tuple[int, int] | None:
    node = unsigned(node)
    parts = [unsigned(arg) for arg in node.args]
    if node.op in ("div", "ratio") and len(parts) == 2 and all(map(is_whole_literal, parts)):
        return int(parts[0].text), int(parts[1].text)
    return None


def _is_lowest(node: Node, model: Node) -> bool:
    bare = unsigned(node)
    if bare.op == "num":
        return bare.text.isdigit() or unsigned(model).op == "num"
    if bare.op == "ratio" and all(map(is_whole_literal, bare.args)):
        return math.gcd(*(int(unsigned(part).text) for part in bare.args)) == 1
    if not variables(node) and type(value_at(node, ORIGIN, False)) is fmpq:
        parts = _plain_fraction(bare.args[1] if bare.op == "mixed" else bare)
        return parts is not None and math.gcd(*parts) == 1 and parts[1] > 1 and _signs(node) < 2
    return all(_is_cancelled(each) for each in walk(node) if each.op == "div")


def _signs(node: Node) -> int:
    return sum(each.op == "neg" for each in walk(node))


def _is_cancelled(fraction: Node) -> bool:
    (top, above), (bottom, below) = as_fractions(*fraction.args)
    numbers = [*top.coeffs(), *bottom.coeffs()]
    if not (above.is_one() and below.is_one()) or bottom.is_one() or any(n.q != 1 for n in numbers):
        return False
    return bool(top.gcd(bottom).is_constant()) and math.gcd(*(int(n.p) for n in numbers)) == 1


def _is_simplified(node: Node, model: Node) -> bool:
    """In lowest terms, with no square under a root, and no longer than the reference."""

    def size(tree: Node) -> int:
        return sum(not each.args and each not in (ONE,) for each in walk(tree))

    for op, args, text in walk(node):
        radicand = args[0].text if op == "call" and text == "sqrt" else ""
        if radicand.isdigit() and len(radicand) < _MAX_RADICAND_DIGITS and not fmpz(radicand).moebius_mu():
            return False
        if op in CALCULUS or (op == "add" and ZERO in args):
            return False
    if not variables(node) and contents(node).ops <= {"num", "neg", "add", "mul", "div", "mixed", "ratio"}:
        return unsigned(node).op == "num" or _is_lowest(node, model)
    return _is_lowest(node, model) and size(node) <= size(model)


def _is_mixed(node: Node, model: Node) -> bool:
    parts = _plain_fraction(node)
    return _is_lowest(node, ZERO if is_whole_literal(node) else Node("div")) and not (
        parts and parts[0] > parts[1]
    )


def _is_scientific(node: Node, model: Node) -> bool:
    written = written_number(node)
    if not written or (unsigned(node).op == "num" and "e" not in written[0].text.lower()):
        return False
    return bool(re.match(r"[1-9](?!\d)", written[0].text))


_CHECKS: dict[str, Callable[[Node, Node], bool]] = {
    "factored": _is_factored,
    "expanded": _is_expanded,
    "lowest_terms": _is_lowest,
    "simplified": _is_simplified,
    "decimal": lambda node, model: (
        contents(node).ops - {"neg"} in ({"num"}, {"num", model.op} & {"num", "percent"})
    ),
    "fraction": lambda node, _: _plain_fraction(node) is not None or is_whole_literal(node),
    "mixed": _is_mixed,
    "scientific": _is_scientific,
}
