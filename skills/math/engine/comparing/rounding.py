"""Numbers that need only be near: tolerance, significant figures and decimal places."""

from flint import acb, arb, fmpq

from skills.math.engine.comparing.slips import last_place
from skills.math.engine.numeric.evaluation import ORIGIN, evaluate
from skills.math.engine.numeric.functions import call
from skills.math.engine.numeric.values import Value, display, is_zero, literal, same, sign
from skills.math.engine.rules import Rules, read_tolerance
from skills.math.engine.tree import Node, flattened, unsigned
from skills.math.engine.verdict import UndecidableError, Verdict, correct, wrong

_TEN = Node("num", (), "10")
_WRAPPERS = ("neg", "quantity", "percent", "degree", "radian")


def within_tolerance(expected: Value, got: Value, tolerance: str, unit: Value = 1) -> bool:
    """An absolute tolerance is in the reference's own `unit`, which may be a degree or a per cent."""
    amount, percent = read_tolerance(tolerance)
    allowed = literal(amount) * (abs(expected) / 100 if percent else unit)
    within = sign(abs(expected - got) - allowed) <= 0
    if within and not is_zero(expected) and allowed > 1000 * abs(expected):
        # 0.01 would accept any answer near 1.6e-19.
        raise UndecidableError("tolerance_too_wide", tolerance=tolerance)
    return within


def unit_of(node: Node) -> Value:
    op = unsigned(node).op
    return fmpq(1, 100) if op == "percent" else arb.pi() / 180 if op == "degree" else fmpq(1)


def written_number(node: Node) -> tuple[Node, Value] | None:
    """The digits of a decimal such as 1.50 × 10^3, and the power of ten that multiplies them."""
    while node.op in _WRAPPERS:
        node = node.args[0]
    digits, *scale = flattened(node, "mul")
    digits = unsigned(digits)
    if last_place(digits) is None or len(scale) > 1:
        return None
    if scale and not (scale[0] == _TEN or (scale[0].op == "pow" and scale[0].args[0] == _TEN)):
        return None
    return digits, evaluate(scale[0], ORIGIN) if scale else fmpq(1)


def check_rounded(expected: Value, got: Value, answer: Node, rules: Rules) -> Verdict | None:
    """The verdict on an answer that had to be rounded. `None` if it is not even near."""
    if type(expected) is acb or type(got) is acb:
        return None
    expected, got = expected / unit_of(answer), got / unit_of(answer)
    figures = rules.significant_figures
    step = fmpq(10) ** (magnitude(expected) - figures + 1 if figures else -(rules.decimal_places or 0))
    target = sign(expected) * call("floor", [abs(expected) / step + fmpq(1, 2)], True) * step
    cause, count = ("figures", figures) if figures else ("places", rules.decimal_places)
    written = written_number(answer)
    near = same(target, got) or (rules.tolerance and within_tolerance(expected, got, rules.tolerance))
    if near and written and _has_precision(*written, step, figures):
        return correct("rounded")
    if (
        near
        or abs(expected - got) <= step
        or (written and abs(expected - got) < last_place(written[0]) * written[1])
    ):
        return wrong(
            "rounding" if written and _has_precision(*written, step, figures) else cause, count=str(count)
        ).showing("rounds_to", expected=display(target))
    return None


def _has_precision(digits: Node, scale: Value, step: Value, figures: int | None) -> bool:
    if not figures:
        return same(last_place(digits) * scale, step)
    mantissa = digits.text.lower().partition("e")[0]
    significant = mantissa.replace(".", "").lstrip("0")
    # The zeros that end a whole number may or may not count.
    least = len(significant if "." in mantissa else significant.rstrip("0"))
    return not significant or least <= figures <= len(significant)


def magnitude(value: Value) -> int:
    if is_zero(value):
        return 0
    if type(value) is fmpq:
        exponent = len(str(abs(value.p))) - len(str(value.q))
        exponent -= abs(value) < fmpq(10) ** exponent
    else:
        exponent = int(call("floor", [call("lg", [abs(value)], True)], True).p)
    if abs(exponent) > 10_000:
        raise UndecidableError("too_large")
    return exponent
