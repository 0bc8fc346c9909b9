"""A key that equivalent answers share, to group them and to look them up. It never gives a mark."""

import math
import zlib
from collections.abc import Hashable
from contextlib import suppress

from flint import fmpq

from skills.math.engine.comparing.shapes import is_value, shape, solved
from skills.math.engine.numeric.calculus import derivative
from skills.math.engine.numeric.evaluation import evaluate
from skills.math.engine.numeric.limits import TimeLimit
from skills.math.engine.numeric.values import ball, real_part
from skills.math.engine.tree import Node, contents, is_equation, rewrite, subtract, variables
from skills.math.engine.verdict import UndecidableError

_TURNED = str.maketrans("<>", "><")
_NEAR_ZERO = 1e-9


class _NoSignatureError(Exception):
    pass


def signature(answer: Node, unknown: str = "", places: int | None = None) -> Hashable | None:
    """A value is known by a sample of it, and an equation in `unknown` by its solutions. Units are left out.

    With `places`, numbers that round alike are alike.
    """
    with (
        suppress(_NoSignatureError, UndecidableError, ArithmeticError, RecursionError, KeyError),
        TimeLimit(),
    ):
        if contents(answer).ops & {"derivative", "quantity"}:
            answer = rewrite(answer, _plain)
        return _Signer(unknown, places).sign(shape(answer))
    return None


def _plain(node: Node) -> Node:
    if node.op == "derivative":
        return derivative(node.args[0], node.args[1].text)
    return node.args[0] if node.op == "quantity" else node


def _sample(node: Node, **fixed: float) -> float:
    point = {name: fmpq(1100 + zlib.crc32(name.encode()) % 1901, 1013) for name in variables(node)}
    point |= {name: fmpq(*value.as_integer_ratio()) for name, value in fixed.items()}
    value = float(ball(real_part(evaluate(node, point))))
    if not math.isfinite(value):
        raise _NoSignatureError
    return value


class _Signer:
    def __init__(self, unknown: str, places: int | None) -> None:
        self.unknown, self.places = unknown, places

    def sign(self, node: Node) -> Hashable:
        if node.op == "same":
            return self.sign(node.args[-1])
        if is_value(node):
            return (
                (variables(node), self._number(_sample(node)))
                if variables(node)
                else self._number(_sample(node))
            )
        if node.op == "rel":
            return self._relation(node)
        if node.op == "and" and all(map(is_equation, node.args)):
            return self._system(node)
        if node.op in ("record", "tuple"):
            return tuple(map(self.sign, sorted(node.args) if node.op == "record" else node.args))
        if node.op in ("set", "list", "or", "and"):
            return _one_or_all({self.sign(member) for member in node.args})
        raise _NoSignatureError

    def _number(self, value: float) -> float:
        return float(f"{value:.9g}") + 0.0 if self.places is None else round(value + _NEAR_ZERO, self.places)

    def _relation(self, node: Node) -> Hashable:
        names = variables(node)
        if (parts := solved(node)) and (not variables(parts[1]) or self.unknown not in variables(parts[1])):
            return self.sign(parts[1]) if not variables(parts[1]) else self._number(_sample(parts[1]))
        if not names:
            return self.sign(node.args[-1])
        name = self.unknown if self.unknown in names else min(names)
        a, b, c = _parabola(subtract(*node.args), name)
        if abs(a) < _NEAR_ZERO:
            root = self._number(round(-c / b, 11))
            return root if node.text == "=" else (node.text if b > 0 else node.text.translate(_TURNED), root)
        if node.text != "=":
            raise _NoSignatureError
        discriminant = round(b * b - 4 * a * c, 9)
        spreads = (-math.sqrt(discriminant), math.sqrt(discriminant)) if discriminant >= 0 else ()
        return _one_or_all({self._number(round((spread - b) / (2 * a), 11)) for spread in spreads})

    def _system(self, node: Node) -> Hashable:
        names = sorted(variables(node))
        if len(names) != 2 or len(node.args) != 2:
            raise _NoSignatureError
        rows = []
        for equation in node.args:
            corners = ((0.0, 0.0), (1.0, 0.0), (0.0, 1.0))
            at = [_sample(subtract(*equation.args), **dict(zip(names, xy, strict=True))) for xy in corners]
            rows.append((at[1] - at[0], at[2] - at[0], -at[0]))
        (a, b, p), (c, d, q) = rows
        return tuple(self._number(round(top / (a * d - b * c), 11)) for top in (p * d - b * q, a * q - p * c))


def _one_or_all(members: set[Hashable]) -> Hashable:
    return next(iter(members)) if len(members) == 1 else frozenset(members)


def _parabola(difference: Node, name: str) -> tuple[float, float, float]:
    """The coefficients of an expression of at most the second degree."""
    first, second, third, fourth = (_sample(difference, **{name: at}) for at in (1.0, 2.0, 3.0, 4.0))
    a = (first - 2 * second + third) / 2
    b = second - first - 3 * a
    c = first - a - b
    if not math.isclose(16 * a + 4 * b + c, fourth, abs_tol=_NEAR_ZERO):
        raise _NoSignatureError
    return a, b, c
