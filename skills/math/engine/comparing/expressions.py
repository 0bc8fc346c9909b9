"""Compares two values: numbers, expressions, quantities and antiderivatives."""

from itertools import pairwise

from skills.math.engine.comparing.rounding import check_rounded, unit_of, within_tolerance
from skills.math.engine.comparing.scheme import Scheme
from skills.math.engine.comparing.slips import explain
from skills.math.engine.numeric.agreement import Agreement, agreement, value_at
from skills.math.engine.numeric.calculus import derivative
from skills.math.engine.numeric.evaluation import ORIGIN
from skills.math.engine.numeric.limits import untimed
from skills.math.engine.reading.printing import show
from skills.math.engine.reading.units import MONEY, UNCHANGED, conversion
from skills.math.engine.rules import UNIT_POLICIES
from skills.math.engine.tree import (
    INFINITY,
    Node,
    contents,
    flattened,
    joined,
    number,
    subtract,
    unsigned,
    variables,
    walk,
)
from skills.math.engine.verdict import UndecidableError, Verdict, correct, undecided, wrong

_SPECIAL = frozenset({"same", "quantity", "ratio", "integral", "degree", "const"})
_CONSTANT_LETTERS = "CcKkDA"


def compare_values(reference: Node, answer: Node, scheme: Scheme) -> Verdict:
    ops = contents(reference).ops | contents(answer).ops
    if ops & _SPECIAL and (verdict := _special(reference, answer, ops, scheme)):
        return verdict
    return _antiderivatives(reference, answer, scheme) or _plain(reference, answer, scheme)


def best(verdicts: list[Verdict]) -> Verdict:
    return min(verdicts, key=lambda verdict: ("correct", "undecided", "wrong").index(verdict.outcome))


def _special(reference: Node, answer: Node, ops: frozenset[str], scheme: Scheme) -> Verdict | None:
    if "same" in (reference.op, answer.op):
        if answer.op == "same" and (broken := _broken_link(answer, scheme)):
            return broken
        pairs = [
            (left, right) for left in flattened(reference, "same") for right in flattened(answer, "same")
        ]
        return best([compare_values(left, right, scheme) for left, right in pairs])
    if "quantity" in ops:
        return _quantities(reference, answer, scheme)
    if INFINITY in (unsigned(reference), unsigned(answer)):
        return (
            correct()
            if reference == answer
            else wrong("sign" if unsigned(reference) == unsigned(answer) else "different")
        )
    if any(side.op == "ratio" and len(side.args) > 2 for side in (reference, answer)):
        return _long_ratios(reference, answer, scheme)
    left, right = unsigned(reference), unsigned(answer)
    if {left.op, right.op} == {"degree", "num"} and scheme.rules.units != "exact":
        # A plain number beside an angle in degrees is in degrees too, unless it is right in radians.
        expected, got = (
            side if unsigned(side).op == "degree" else Node("degree", (side,)) for side in (reference, answer)
        )
        return best([_plain(expected, got, scheme), _plain(reference, answer, scheme)])
    return None


def _plain(reference: Node, answer: Node, scheme: Scheme) -> Verdict:
    rules, domain, algebra = scheme
    rounded = rules.rounded
    if (rounded or rules.tolerance) and not variables(reference) and not variables(answer):
        expected, got = value_at(reference, ORIGIN, False), value_at(answer, ORIGIN, False)
        if expected is not None and got is not None:
            if rounded and (verdict := check_rounded(expected, got, answer, rules)):
                return verdict
            tolerance = None if rounded or expected == got else rules.tolerance
            if tolerance and within_tolerance(expected, got, tolerance, unit_of(reference)):
                return correct("within_tolerance")
    if reference == answer:
        return correct("identical")
    # A piecewise answer must not leave out a piece.
    strict = rules.same_domain or "cases" in contents(answer).ops
    outcome, witness = agreement(reference, answer, domain, strict=strict)
    if witness:
        return explain(reference, answer, witness, domain)
    if outcome is Agreement.IMPRECISE:
        return undecided("too_large")
    return (
        correct()
        if outcome is Agreement.EQUAL or algebra.is_zero(subtract(reference, answer))
        else undecided()
    )


def _broken_link(chain: Node, scheme: Scheme) -> Verdict | None:
    """In `a = b ≈ c`, each must equal the one before or be it rounded; or else it offers several answers."""
    exact = scheme._replace(
        rules=scheme.rules.model_copy(update={"significant_figures": None, "decimal_places": None})
    )
    for left, right in pairwise(chain.args):
        verdict = compare_values(left, right, exact)
        excused = verdict.cause == "unit_missing" or (verdict.cause == "rounding" and "." in show(right))
        if not verdict.correct and not excused:
            return undecided("broken_chain", left=show(left), right=show(right))
    return None


def _long_ratios(reference: Node, answer: Node, scheme: Scheme) -> Verdict:
    if reference.op != answer.op or len(reference.args) != len(answer.args):
        return wrong("different")
    pivot = next((at for at, part in enumerate(reference.args) if part != number(0)), 0)
    for left, right in zip(reference.args, answer.args, strict=True):
        shares = Node("div", (left, reference.args[pivot])), Node("div", (right, answer.args[pivot]))
        if not (verdict := _plain(*shares, scheme)).correct:
            return verdict._replace(notes=verdict.notes[:1])
    return correct()


def first_unit(node: Node) -> str | None:
    return next((each.text for each in walk(node) if each.op == "quantity"), None)


def in_unit(node: Node, unit: str) -> Node | None:
    """A quantity, or a sum of them, as a plain value. `None` if it measures something else."""
    if node.op != "quantity":
        args = [in_unit(arg, unit) for arg in node.args]
        return None if None in args else node._replace(args=tuple(filter(None, args)))
    with untimed():
        converted = conversion(node.text, unit)
    if converted is None:
        return None
    scale, offset = converted
    value = node.args[0] if scale == 1 else Node("mul", (node.args[0], number(scale)))
    return Node("add", (value, number(offset))) if offset else value


def _quantities(reference: Node, answer: Node, scheme: Scheme) -> Verdict:
    policy = scheme.rules.units
    demanded = None if policy in UNIT_POLICIES else policy
    expected_unit, given_unit = first_unit(reference) or demanded, first_unit(answer)
    unit = expected_unit or given_unit or ""
    expected, got = in_unit(reference, unit), in_unit(answer, unit)
    if expected is None or got is None:
        return wrong("unit").showing("units", expected=unit, got=given_unit or "")
    if given_unit and scheme.rules.rounded:
        # Digits are counted as they were written, so in the answer's unit.
        measured = reference if first_unit(reference) else Node("quantity", (reference,), unit)
        expected, got = in_unit(measured, given_unit) or expected, in_unit(answer, given_unit) or got
    verdict = _plain(expected, got, scheme)
    if given_unit is None:
        excused = policy == "optional" or unit in MONEY
        return verdict if excused or not verdict.correct else wrong("unit_missing")
    if verdict.correct and (wanted := demanded or (unit if policy == "exact" else None)):
        with untimed():
            return (
                verdict
                if conversion(given_unit, wanted) == UNCHANGED
                else wrong("unit_not_asked", unit=wanted)
            )
    if (
        verdict.outcome == "wrong"
        and answer.op == "quantity"
        and _plain(expected, answer.args[0], scheme).correct
    ):
        return wrong("unit").showing("units", expected=unit, got=given_unit)
    return verdict


def _constant_of_integration(node: Node, letters: str) -> tuple[Node, bool]:
    """The expression without its `+ C`, and whether it had one."""
    terms = flattened(node, "add")
    for term in terms[::-1] if len(terms) > 1 else ():
        letter = unsigned(term)
        if letter.op == "var" and letter.text.partition("_")[0] in letters:
            rest = joined("add", [each for each in terms if each is not term])
            if letter.text not in variables(rest):
                return rest, True
    return node, False


def _antiderivatives(reference: Node, answer: Node, scheme: Scheme) -> Verdict | None:
    """Compares derivatives, if the reference is an integral or ends in a constant of integration."""
    integral = next((n for side in (reference, answer) for n in _indefinite_integrals(side)), None)
    if not (integral or scheme.rules.up_to_constant or variables(reference) & {"C", "c", "K", "C_1"}):
        return None
    expected, written = _constant_of_integration(reference, "CcK")
    names = variables(expected)
    subject = (
        integral.args[1].text
        if integral
        else next((n for n in "xtuθyzsvr" if n in names), min(names, default=""))
    )
    # The c of ax^2 + bx + c, or of a + c, is no constant of integration.
    constant = next(iter(variables(reference) - names), "")
    written = (
        written and subject in "xtuθyz" and (len(names) == 1 or (constant != "c" and not names & {"A", "B"}))
    )
    if not subject or not (integral or written or scheme.rules.up_to_constant):
        return None
    got, given = _constant_of_integration(answer, "".join(set(_CONSTANT_LETTERS) - names))
    others = (
        variables(got) - names - set(_CONSTANT_LETTERS) if integral or written else names | variables(got)
    )
    for name in sorted(others - {subject}):
        if not (verdict := _plain(derivative(expected, name), derivative(got, name), scheme)).correct:
            return verdict._replace(notes=verdict.notes[:1])
    try:
        verdict = _plain(derivative(expected, subject), derivative(got, subject), scheme)
    except UndecidableError:
        if integral:
            raise
        return None
    if verdict.outcome == "wrong":
        cause = (
            verdict.notes[0] if verdict.cause in ("sign", "factor") else wrong("not_antiderivative").notes[0]
        )
        evidence = [
            note._replace(key="derivatives_differ") for note in verdict.notes if note.key == "counter_example"
        ]
        return verdict._replace(notes=(cause, *evidence))
    if verdict.correct and written and not (given or integral or scheme.rules.up_to_constant):
        return wrong("constant_missing")
    return correct("up_to_constant") if verdict.correct else verdict


def _indefinite_integrals(node: Node) -> list[Node]:
    return [each for each in walk(node) if each.op == "integral"] if "integral" in contents(node).ops else []
