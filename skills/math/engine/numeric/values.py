"""Numbers: exact rationals for as long as possible, then real or complex balls with a known error."""

import re
from functools import lru_cache
from typing import Any, TypeAlias

from flint import acb, arb, ctx, fmpq, fmpz

from skills.math.engine.numeric.limits import MAX_EXACT_BITS, check_time

Value: TypeAlias = Any
"""An `fmpq`, an `arb` or an `acb`. They mix freely, which FLINT's type stubs can't express."""

NEGLIGIBLE = arb(2) ** -120
"""A ball this tight around zero counts as zero."""

_MAX_ODD_ROOT = 99
_LITERAL = re.compile(r"(\d*)\.?(\d*)(?:((?:\d\u0305)+)|(\.\.\.)|[eE]([-+]?\d+))?")
_REPEATING = re.compile(r"(\d*?)(?:(\d)\2{2,}|(\d{2,}?)\3+)")


class UndefinedError(ArithmeticError):
    """The expression has no value here."""


class ImpreciseError(ArithmeticError):
    """This precision can't tell."""


@lru_cache(maxsize=4096)
def literal(text: str) -> Value | None:
    """The exact value of a decimal, which may repeat. `None` if its exponent is too large for that."""
    parts = _LITERAL.fullmatch(text)
    assert parts, "the tokeniser lets only numbers through"
    whole, decimals, period, dots, exponent = parts.groups("")
    period = period[::2]
    if dots and len(decimals) < 100 and (repeat := _REPEATING.fullmatch(decimals)):
        decimals, period = repeat[1], repeat[2] or repeat[3]
    if len(exponent.lstrip("+-0")) > 4:
        return None
    value = fmpq(fmpz(whole + decimals or "0"))
    if period:
        value += fmpq(fmpz(period), fmpz(10) ** len(period) - 1)
    return value * fmpq(10) ** (int(exponent or 0) - len(decimals))


def ball(value: Value) -> Value:
    return arb(value) if type(value) is fmpq else value


def require_precision(value: Value) -> None:
    """A long rational, such as 1 + 10^-100, would lose its tail in becoming a ball."""
    if type(value) is fmpq and value.height_bits() > ctx.prec // 2:
        raise ImpreciseError


def is_zero(value: Value) -> bool:
    if type(value) is fmpq:
        return not value
    if not value.contains(0):
        return False
    if value.rad() < NEGLIGIBLE:
        return True
    raise ImpreciseError


def real_part(value: Value) -> Value:
    """The value as a real number, if it is one."""
    if type(value) is not acb:
        return value
    if not is_zero(value.imag):
        raise UndefinedError
    return value.real


def sign(value: Value) -> int:
    value = real_part(value)
    return 0 if is_zero(value) else 1 if value > 0 else -1


def same(left: Value, right: Value) -> bool:
    """False only for values that provably differ."""
    difference = left - right
    if type(difference) is fmpq:
        return not difference
    if not is_zero(difference):
        return False
    size = abs(ball(left)).min(abs(ball(right)))
    if size > 0 and not difference.rad() < size * NEGLIGIBLE:
        raise ImpreciseError
    return True


def whole(value: Value) -> Value | None:
    """The integer that a value is, if any."""
    if type(value) is fmpq:
        return value.p if value.q == 1 else None
    if type(value) is acb and not is_zero(value.imag):
        return None
    if not value.real.rad() < NEGLIGIBLE:
        raise ImpreciseError
    return value.real.unique_fmpz() if abs(value.real) < 2**200 else None


def finite(value: Value) -> Value:
    if not value.is_finite():
        raise ImpreciseError
    return value


def total(terms: list[Value]) -> Value:
    """A sum in which no term is lost in the error of the others, as 10^-100 would be beside π."""
    result = terms[0]
    for term in terms[1:]:
        result = result + term
        if len(terms) > 8:  # Adding many large fractions is slow.
            check_time()
    if type(result) is not fmpq:
        blur = result.rad() * 65536
        for term in terms:
            if blur > abs(term) > 0:
                raise ImpreciseError
    return result


def divide(top: Value, bottom: Value) -> Value:
    if is_zero(bottom):
        raise UndefinedError
    return top / bottom


def power(base: Value, exponent: Value, real: bool) -> Value:
    """Over the reals, a negative base takes only whole powers and odd roots."""
    if type(exponent) is fmpq and exponent.q == 1:
        return _whole_power(base, exponent.p)
    require_precision(base)
    require_precision(exponent)
    if is_zero(base):
        if sign(exponent) <= 0:
            raise UndefinedError
        return fmpq(0)
    if type(base) is acb or type(exponent) is acb:
        return finite(acb(base) ** acb(exponent))
    if base > 0:
        return finite(arb(base) ** exponent)
    if type(exponent) is fmpq and exponent.q % 2 and exponent.q <= _MAX_ODD_ROOT:
        return finite(arb(-base) ** exponent) * (-1 if exponent.p % 2 else 1)
    if (count := whole(exponent)) is not None:
        return _whole_power(base, count)
    if real:
        raise UndefinedError
    return finite(acb(base) ** acb(exponent))


def _whole_power(base: Value, count: Value) -> Value:
    if count <= 0 and is_zero(base):
        raise UndefinedError
    if type(base) is fmpq:
        bits = base.height_bits() * abs(count)
        if bits < 2000:
            return base ** int(count)
        check_time()
        if base in (0, 1, -1):
            return base ** int(2 + count % 2)
        if bits <= MAX_EXACT_BITS:
            return base ** int(count)
        base = arb(base)
    if count.bit_length() > 256:
        raise ImpreciseError
    if base.contains(0) and is_zero(base):
        return fmpq(0)
    return finite(base**count)


def display(value: Value) -> str:
    """A short form for people: exact if that is short, and otherwise rounded."""
    if type(value) is acb:
        if is_zero(value.imag):
            return display(value.real)
        return f"{display(value.real)} + {display(value.imag)}i".replace("+ -", "- ")
    if type(value) is fmpq and value.height_bits() < 60:
        if value.q == 1 or (value.q < 1000 and 100 % value.q):
            return str(value)
        if 10**15 % value.q == 0:
            return f"{float(value):.15g}"
    value = ball(value)
    if value.contains(0):
        return "0"
    if not 1e-300 < abs(value) < 1e300:
        return ("-" if value < 0 else "") + ("∞" if abs(value) > 1 else "0.000…")
    short = f"{float(value):.7g}"
    return short if (value - arb(short)).contains(0) else f"{short}…" if "e" not in short else f"≈{short}"
