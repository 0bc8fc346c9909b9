"""Carries a tolerance over to the numbers inside a formula."""

from skills.math.engine.comparing.expressions import compare_values
from skills.math.engine.comparing.rounding import within_tolerance
from skills.math.engine.comparing.scheme import Scheme
from skills.math.engine.numeric.polynomials import as_fractions
from skills.math.engine.numeric.zeros import is_whole_literal
from skills.math.engine.tree import STRUCTURES, Node, contents, variables


def alike(reference: Node, answer: Node, scheme: Scheme) -> bool:
    """The same formula, but for numbers that are near enough: `3.14 r^2` beside `π r^2`."""
    if reference == answer:
        return True
    if not (contents(reference).ops | contents(answer).ops) & STRUCTURES:
        if not variables(reference) and not variables(answer):
            return compare_values(reference, answer, scheme).correct
        if scheme.rules.tolerance and _coefficients_near(reference, answer, scheme.rules.tolerance):
            return True
    if (
        not reference.args
        or reference._replace(args=answer.args) != answer
        or len(reference.args) != len(answer.args)
    ):
        return False
    if reference.op == "pow" and is_whole_literal(reference.args[1]) and reference.args[1] != answer.args[1]:
        return False
    return all(alike(left, right, scheme) for left, right in zip(reference.args, answer.args, strict=True))


def _coefficients_near(reference: Node, answer: Node, tolerance: str) -> bool:
    fractions = as_fractions(reference, answer)
    if not all(bottom.is_constant() and not bottom.is_zero() for _, bottom in fractions):
        return False
    expected, got = ((top / bottom).to_dict() for top, bottom in fractions)
    return expected.keys() == got.keys() and all(
        within_tolerance(expected[term], got[term], tolerance) for term in got
    )
