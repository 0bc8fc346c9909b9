"""The named functions, with their real domains."""

from collections.abc import Callable
from functools import reduce

from flint import acb, arb, fmpq, fmpz

from skills.math.engine.numeric.limits import check_time
from skills.math.engine.numeric.values import (
    ImpreciseError,
    UndefinedError,
    Value,
    ball,
    divide,
    finite,
    is_zero,
    power,
    real_part,
    require_precision,
    sign,
    total,
    whole,
)

MAX_EXACT_FACTORIAL = 5000

_ENTIRE = frozenset({"sin", "cos", "sinh", "cosh", "exp"})
_QUOTIENTS = {
    "tan": ("sin", "cos"),
    "cot": ("cos", "sin"),
    "sec": (None, "cos"),
    "csc": (None, "sin"),
    "tanh": ("sinh", "cosh"),
    "coth": ("cosh", "sinh"),
    "sech": (None, "cosh"),
    "csch": (None, "sinh"),
}
OF_RECIPROCAL = {
    "asec": "acos",
    "acsc": "asin",
    "acot": "atan",
    "asech": "acosh",
    "acsch": "asinh",
    "acoth": "atanh",
}
SMOOTH = _ENTIRE | set(_QUOTIENTS) | {"asinh"}
"""Functions with no corner, step or edge of a domain."""


def call(name: str, arguments: list[Value], real: bool) -> Value:
    x = arguments[0]
    if name in _PLAIN:
        return _PLAIN[name](*arguments)
    require_precision(x)
    if name in _ENTIRE:
        return finite(getattr(ball(x), name)())
    if name in ("tanh", "coth") and abs(x) > 20:  # As a sum, so that its distance from 1 is not lost.
        gap = call("exp", [2 * x], real)
        return divide(total([gap, fmpq(-1)]), total([gap, fmpq(1)])) ** (1 if name == "tanh" else -1)
    if name in _QUOTIENTS:
        top, bottom = _QUOTIENTS[name]
        return divide(call(top, arguments, real) if top else 1, call(bottom, arguments, real))
    if name in ("sqrt", "cbrt"):
        return _root(x, 2 if name == "sqrt" else 3, real)
    if name in ("ln", "log", "lg"):
        base = fmpq(10) if name == "lg" else arguments[1] if arguments[1:] else None
        return _logarithm(x, real) if base is None else divide(_logarithm(x, real), _logarithm(base, real))
    if name == "acot" and is_zero(x):
        return arb.pi() / 2
    if name in OF_RECIPROCAL:
        return _inverse(OF_RECIPROCAL[name], divide(1, x), real)
    return _inverse(name, x, real)


def _root(x: Value, degree: int, real: bool) -> Value:
    if degree == 2 and type(x) is not acb and x > 0:
        return ball(x).sqrt()
    return power(x, fmpq(1, degree), real)


def _logarithm(x: Value, real: bool) -> Value:
    if is_zero(x):
        raise UndefinedError
    if type(x) is not acb and x > 0:
        return ball(x).log()
    if real:
        raise UndefinedError
    return finite(acb(x).log())


def _inverse(name: str, x: Value, real: bool) -> Value:
    if type(x) is not acb and name not in ("atan", "asinh"):
        above, below = sign(x - 1), sign(x + 1)
        if not above or not below:
            if name == "atanh":
                raise UndefinedError
            x = fmpq(-1 if above else 1)
        if above < 0 if name == "acosh" else above > 0 or below < 0:
            if real:
                raise UndefinedError
            x = acb(x)
    return finite(getattr(ball(x), name)())


def _floor(x: Value) -> Value:
    x = real_part(x)
    if (exact := whole(x)) is None and type(x) is not fmpq:
        exact = whole(x.floor())
        if exact is None:
            raise ImpreciseError
    return fmpq(x.floor() if exact is None else exact)


def _factorial(x: Value) -> Value:
    count = whole(x)
    if count is not None and count < 0:
        raise UndefinedError
    check_time()
    if count is not None and count <= MAX_EXACT_FACTORIAL:
        return fmpq(fmpz.fac_ui(count))
    if not abs(x) < 2**64:
        raise ImpreciseError
    return finite((ball(x) + 1).gamma())


def _integers(values: tuple[Value, ...]) -> list[Value]:
    integers = [whole(value) for value in values]
    if any(integer is None for integer in integers):
        raise UndefinedError
    return integers


def _double_factorial(x: Value) -> Value:
    (count,) = _integers((x,))
    even = power(fmpq(2), fmpq(count // 2), True) * _factorial(fmpq(count // 2))
    return _factorial(x) / even if count % 2 else even


def _binomial(n: Value, k: Value) -> Value:
    top, count = whole(n), whole(k)
    if top is not None and top < 0:  # Its two extensions to negative integers disagree.
        raise UndefinedError
    if count is not None and (count < 0 or (top is not None and 0 <= top < count)):
        return fmpq(0)
    if count is not None and count <= 100:
        check_time()
        return reduce(lambda product, j: product * (n - j) / (j + 1), range(int(count)), fmpq(1))
    return _factorial(n) / (_factorial(k) * _factorial(n - k))


def _extreme(direction: int, values: tuple[Value, ...]) -> Value:
    return reduce(lambda best, value: value if sign(value - best) == direction else best, values)


def _argument(z: Value) -> Value:
    if is_zero(z):
        raise UndefinedError
    return acb(z).arg()


_PLAIN: dict[str, Callable[..., Value]] = {
    "abs": abs,
    "sign": lambda x: fmpq(sign(x)),
    "floor": _floor,
    "ceil": lambda x: -_floor(-x),
    "factorial": _factorial,
    "factorial2": _double_factorial,
    "binom": _binomial,
    "min": lambda *values: _extreme(-1, values),
    "max": lambda *values: _extreme(1, values),
    "gcd": lambda *values: fmpq(reduce(fmpz.gcd, _integers(values))),
    "lcm": lambda *values: fmpq(reduce(fmpz.lcm, _integers(values))),
    "Re": lambda z: z.real if type(z) is acb else z,
    "Im": lambda z: z.imag if type(z) is acb else fmpq(0),
    "conj": lambda z: z.conjugate() if type(z) is acb else z,
    "arg": _argument,
}
