"""Looks for roots that algebra can't reach, by watching for changes of sign."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from flint import acb, arb, fmpq

from skills.math.engine.numeric.evaluation import Point, evaluate
from skills.math.engine.numeric.limits import check_time
from skills.math.engine.numeric.values import UndefinedError, Value, ball
from skills.math.engine.tree import Node

MAX_ROOTS = 6

_STEPS = [
    *(fmpq(1, 10**n) for n in (8, 4, 2)),
    *(fmpq(n, 16) for n in (1, 3, 5, 9, 13, 17, 21, 27, 35, 43, 53, 65, 79, 97, 113, 137, 161)),
    *(fmpq(n * 103, 100) for n in (15, 30, 100, 300, 10**3, 10**5, 10**9)),
]
_WIDTH = arb(2) ** -200


def scanned_roots(node: Node, name: str, point: Point) -> Iterator[Value]:
    """Some roots in `name`, nearest to zero first. There may be others."""

    def at(x: Value) -> Value:
        value = evaluate(node, {**point, name: x})
        if type(value) is acb:
            raise UndefinedError
        return ball(value)

    return islice(_roots(at), MAX_ROOTS)


def _roots(at: Callable[[Value], Value]) -> Iterator[Value]:
    latest: dict[int, tuple[Value, Value]] = {}
    for step in _STEPS:
        check_time()
        for direction in (1, -1):
            with suppress(ArithmeticError):
                x = step * direction
                y = at(x)
                previous, latest[direction] = latest.get(direction), (x, y)
                if previous and previous[1] * y < 0:
                    yield _refined(at, *previous, x)


def _refined(at: Callable[[Value], Value], start: Value, at_start: Value, end: Value) -> Value:
    """Halves the bracket, polishes by secants, and keeps the root if the sign provably changes there."""
    for _ in range(8):
        middle = (start + end) / 2
        start, end = (middle, end) if at(middle) * at_start > 0 else (start, middle)
    a, b = arb(start), arb(end)
    fa, fb = at(a), at(b)
    for _ in range(14):
        if fb.contains(0) or (fb - fa).contains(0):
            break
        a, fa, b = b, fb, (b - fb * (b - a) / (fb - fa)).mid()
        if not abs(b - start) < 2 * abs(end - start):  # A pole, not a root.
            raise UndefinedError
        fb = at(b)
    radius = (abs(b) + 1).mid() * _WIDTH
    if not at(b - radius) * at(b + radius) < 0:
        raise UndefinedError
    return arb(b, radius)
