"""Names the slip behind a wrong value, and gives the counter-example."""

from contextlib import suppress

from flint import acb, fmpq

from skills.math.engine.numeric.agreement import Sample, is_real, value_at
from skills.math.engine.numeric.evaluation import Point, evaluate
from skills.math.engine.numeric.sampling import Domain, scattered
from skills.math.engine.numeric.values import Value, display, is_zero, same, whole
from skills.math.engine.tree import Node, unsigned
from skills.math.engine.verdict import Verdict, wrong

_SIMPLE_VALUES = [fmpq(n) for n in (-2, 1, -1, 3, 0, 5, -5)]


def describe_point(point: Point) -> str:
    return ", ".join(
        f"{name} = {display(value)}".removeprefix("… = ") for name, value in sorted(point.items())
    )


def last_place(node: Node) -> Value | None:
    """The size of the last digit of a number as it was written: 0.01 for 3.14 and for 3.10."""
    node = unsigned(node)
    digits, _, exponent = node.text.lower().partition("e")
    if node.op != "num" or not digits.replace(".", "", 1).isdigit() or len(exponent) > 4:
        return None
    return fmpq(10) ** (int(exponent or 0) - len(digits.partition(".")[2]))


def is_rounding(exact: Value, written: Node, value: Value) -> bool:
    """Whether `written`, whose value is `value`, is `exact` rounded or cut short."""
    step = last_place(written)
    if step is None or type(exact) is acb:
        return False
    return bool(abs(exact - value) < step and abs(exact - value) * 5 < abs(exact))


def explain(reference: Node, answer: Node, witness: Sample, domain: Domain) -> Verdict:
    if witness.left is None or witness.right is None:
        cause = "undefined" if witness.right is None else "undefined_reference"
        return (
            wrong(cause).showing("at_point", point=describe_point(witness.point))
            if witness.point
            else wrong(cause)
        )
    verdict = wrong("different")
    with suppress(ArithmeticError):
        if not witness.point:
            verdict = _slip_of_number(reference, answer, witness.left, witness.right)
        else:
            verdict = _slip_of_expression(reference, answer, witness, domain)
            witness = _simplified(reference, answer, witness, domain)
    expected, got = display(witness.left), display(witness.right)
    if expected == got:
        return verdict.showing("gap", gap=display(witness.right - witness.left))
    if not witness.point:
        return verdict.showing("values", expected=expected, got=got)
    return verdict.showing("counter_example", point=describe_point(witness.point), expected=expected, got=got)


def _slip_of_number(reference: Node, answer: Node, expected: Value, got: Value) -> Verdict:
    if is_zero(expected) or is_zero(got):
        return wrong("different")
    if is_rounding(expected, answer, got) or is_rounding(got, reference, expected):
        return wrong("rounding")
    if same(expected * got, fmpq(1)):
        return wrong("reciprocal")
    return _slip_of_ratio(got / expected) or wrong("different")


def _slip_of_ratio(ratio: Value) -> Verdict | None:
    if same(ratio, fmpq(-1)):
        return wrong("sign")
    for factor in (whole(ratio), whole(1 / ratio)):
        if factor is not None and 1 < factor < 10**30 and (factor <= 4 or str(factor).rstrip("0") == "1"):
            return wrong("factor", factor=str(factor))
    return None


def _slip_of_expression(reference: Node, answer: Node, witness: Sample, domain: Domain) -> Verdict:
    real = is_real(domain, reference, answer)
    expected, got = witness.left, witness.right
    for point in scattered(frozenset(witness.point), domain, frozenset(), 3)[1:]:
        left, right = value_at(reference, point, real), value_at(answer, point, real)
        if left is None or right is None or point == witness.point:
            continue
        if same(left, right):
            return wrong("only_sometimes")
        if same(right - left, got - expected):
            return wrong("constant")
        if not is_zero(expected) and not is_zero(got) and same(right * expected, left * got):
            return _slip_of_ratio(got / expected) or wrong("factor", factor=display(got / expected))
        for term in answer.args[:8] if answer.op == "add" else ():
            if same(got - 2 * evaluate(term, witness.point, real), expected) and same(
                right - 2 * evaluate(term, point, real), left
            ):
                return wrong("sign_of_term")
        break
    return wrong("different")


def _simplified(reference: Node, answer: Node, witness: Sample, domain: Domain) -> Sample:
    """A counter-example that can be checked by hand, if there is one near the one that was found."""
    if all(type(x) is fmpq and x.q <= 10 for x in witness.point.values()):
        return witness
    real = is_real(domain, reference, answer)
    rounded = {
        n: fmpq(x.ceil() if x > 0 else x.floor()) if type(x) is fmpq else x for n, x in witness.point.items()
    }
    for point in [rounded, *(dict.fromkeys(witness.point, x) for x in _SIMPLE_VALUES)]:
        left, right = value_at(reference, point, real), value_at(answer, point, real)
        if domain.allows(point) and left is not None and right is not None and not same(left, right):
            return Sample(point, left, right)
    return witness
