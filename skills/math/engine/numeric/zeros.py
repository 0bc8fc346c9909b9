"""Finds the values of one variable at which an expression is zero, or may change its behaviour.

Extra candidates do no harm, since each is tested. A missing one could hide a difference, so a result says
whether it is complete.
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import reduce
from itertools import pairwise
from typing import Any, NamedTuple

from flint import acb, acb_poly, arb, arb_poly, fmpq, fmpq_poly

from skills.math.engine.numeric.evaluation import Point, evaluate
from skills.math.engine.numeric.functions import OF_RECIPROCAL, SMOOTH, call
from skills.math.engine.numeric.limits import check_time
from skills.math.engine.numeric.scanning import scanned_roots
from skills.math.engine.numeric.values import UndefinedError, Value, divide, is_zero, power, whole
from skills.math.engine.tree import ONE, Node, joined, negate, substitute, subtract, variables, walk

MAX_DEGREE = 60
MAX_SPLITS = 5

_INVERSES = {"exp": "ln", "ln": "exp", "log": "exp", "sinh": "asinh", "tanh": "atanh", "cosh": "acosh"} | {
    "a" + name: name for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh")
}
_BREAKING_AT_ONE = {*OF_RECIPROCAL, *OF_RECIPROCAL.values(), "floor", "ceil"} - {"atan"}
_PERIODIC = ("sin", "cos", "tan")
_DENOMINATORS = {"tan": "cos", "sec": "cos", "cot": "sin", "csc": "sin"}
_HUGE = fmpq(2**2000)
_IRREGULAR, _SLIVER = (fmpq(3181, 10**4), fmpq(7717, 10**4)), fmpq(1, 5000)


class Zeros(NamedTuple):
    points: list[Value]
    complete: bool = True


class _NotPolynomialError(Exception):
    pass


def merged(parts: Iterable[Zeros]) -> Zeros:
    found = list(parts)
    return Zeros([point for part in found for point in part.points], all(part.complete for part in found))


def breaks(node: Node) -> list[Node]:
    """Expressions whose zeros are the corners, steps and edges of the domain of `node`."""
    found: list[Node] = []
    for op, args, text in walk(node):
        if op == "pow" and not is_whole_literal(args[1]):
            found.append(args[0])
        elif op == "rel":
            found.append(subtract(*args[:2]))
        elif op == "call" and text in ("min", "max"):
            found += [subtract(left, right) for at, left in enumerate(args[:6]) for right in args[:at]]
        elif op == "call" and text not in SMOOTH:
            found += args
            if text in _BREAKING_AT_ONE:
                found += [subtract(args[0], ONE), Node("add", (args[0], ONE))]
    return [each for each in dict.fromkeys(found) if variables(each)]


def poles(node: Node) -> list[Node]:
    """Expressions that `node` divides by."""
    found = []
    for op, args, text in walk(node):
        if op in ("div", "ratio") or (op == "pow" and args[1].op != "num"):
            found.append(args[op != "pow"])
        elif op == "call" and text in _DENOMINATORS:
            found.append(Node(op, args, _DENOMINATORS[text]))
    return [each for each in found if variables(each)]


def is_whole_literal(node: Node) -> bool:
    return is_whole_literal(node.args[0]) if node.op == "neg" else node.op == "num" and node.text.isdigit()


class Solver:
    """Solves for `name`, with the other variables held at `point`."""

    def __init__(self, name: str, point: Point, *, real: bool = True, scan: bool = True) -> None:
        self.name, self.point, self.real, self.scan = name, point, real, scan

    def zeros(self, node: Node) -> Zeros:
        try:
            found = self._solve(node, fmpq(0), MAX_SPLITS)
        except ArithmeticError:
            found = Zeros([], False)
        return (
            Zeros([*found.points, *scanned_roots(node, self.name, self.point)], False)
            if self.scan and not found.complete
            else found
        )

    def _varies(self, node: Node) -> bool:
        return self.name in variables(node)

    def _solve(self, node: Node, target: Value, splits: int) -> Zeros:
        check_time()
        if not self._varies(node):
            return Zeros([])
        if node.op == "var":
            return Zeros([target])
        with suppress(_NotPolynomialError):
            return self._polynomial_roots(node, target)
        if (inner := self._isolated(node, target)) is not None:
            found = merged(self._solve(part, value, splits) for part, value in inner)
            return Zeros(found.points, found.complete and not (inner and node.text in _PERIODIC))
        corner = next((n for n in walk(node) if n.text in ("abs", "min", "max") and self._varies(n)), None)
        if corner and splits:
            cases = [*corner.args, negate(corner.args[0])] if corner.text == "abs" else corner.args[:3]
            found = merged(
                self._solve(substitute(node, {corner: case}), target, splits - 1) for case in cases
            )
            return Zeros(found.points, found.complete and len(corner.args) <= 3)
        return Zeros([], False)

    def _isolated(self, node: Node, target: Value) -> list[tuple[Node, Value]] | None:
        """Undoes the outermost operation: the parts of `node`, and what one of them must then be."""
        op, args, _ = node
        varying = [arg for arg in args if self._varies(arg)]
        if op in ("mul", "div") and is_zero(target):
            return [(arg, target) for arg in varying]
        if len(varying) != 1:
            return None
        fixed = [arg for arg in args if not self._varies(arg)]
        try:
            other = (
                evaluate(joined("add" if op == "add" else "mul", fixed), self.point, self.real)
                if fixed
                else None
            )
            targets = self._undone(node, target, other, first=args[0] is varying[0])
        except UndefinedError:
            targets = []
        return None if targets is None else [(varying[0], each) for each in targets]

    def _undone(self, node: Node, target: Value, other: Value, *, first: bool) -> list[Value] | None:
        match node.op, node.text:
            case "neg", _:
                return [-target]
            case "add", _:
                return [target - other]
            case "mul", _:
                return [divide(target, other)]
            case "div", _:
                return [target * other if first else divide(other, target)]
            case _ if not self.real:
                return None
            case "pow", _ if first:
                root = fmpq(0) if is_zero(target) else power(abs(target), divide(1, other), True)
                return [root, -root]
            case "pow", _:
                return [call("log", [target, other], True)] if other > 0 else None
            case "call", "sqrt" | "cbrt":
                return [power(target, fmpq(2 if node.text == "sqrt" else 3), True)]
            case "call", "abs":
                return [target, -target]
            case "call", "lg" | "log" if other is not None or node.text == "lg":
                base = fmpq(10) if other is None else other
                return [power(base, target, True) if first else power(base, divide(1, target), True)]
            case "call", name if name in _PERIODIC:
                angle, pi = call("a" + name, [target], True), arb.pi()
                return [angle, -angle, pi - angle, -pi - angle, angle - pi, angle + pi, 2 * pi - angle]
            case "call", name if name in _INVERSES:
                value = call(_INVERSES[name], [target], True)
                return [value, -value]
        return None

    def _polynomial_roots(self, node: Node, target: Value) -> Zeros:
        for ring in (fmpq_poly, arb_poly if self.real else acb_poly):
            with suppress(TypeError):  # The exact ring takes no irrational coefficient.
                top, bottom = self._fraction(node, ring)
                polynomial = top - bottom * ring([target])
                return self._exact_roots(polynomial) if ring is fmpq_poly else self._ball_roots(polynomial)
        raise _NotPolynomialError

    def _fraction(self, node: Node, ring: Any) -> tuple[Any, Any]:
        """The numerator and denominator of a rational function of the variable."""
        op, args, _ = node
        if op == "var" and node.text == self.name:
            return ring([0, 1]), ring([1])
        if not args or not self._varies(node):
            return ring([evaluate(node, self.point, self.real)]), ring([1])
        if op == "pow" and not self._varies(args[1]):
            count = whole(evaluate(args[1], self.point, self.real))
            top, bottom = self._fraction(args[0], ring)
            if count is None or abs(count) * max(top.degree(), bottom.degree(), 1) > MAX_DEGREE:
                raise _NotPolynomialError
            check_time()
            top, bottom = top ** abs(int(count)), bottom ** abs(int(count))
            return (top, bottom) if count >= 0 else (bottom, top)
        if op not in ("add", "mul", "neg", "div", "ratio"):
            raise _NotPolynomialError
        parts = [self._fraction(arg, ring) for arg in args]
        if op == "neg":
            return -parts[0][0], parts[0][1]
        if op in ("div", "ratio"):
            parts[1] = parts[1][::-1]
        top, bottom = reduce(_sum_of_fractions if op == "add" else _product_of_fractions, parts)
        return top, bottom

    def _exact_roots(self, polynomial: Any) -> Zeros:
        if polynomial.degree() < 2:
            return Zeros([-polynomial[0] / polynomial[1]] if polynomial.degree() == 1 else [])
        if polynomial.numer().height_bits() * polynomial.degree() > 20_000:
            return Zeros([], False)
        roots: list[Value] = []
        for factor, _ in polynomial.factor()[1]:
            if factor.degree() == 1:
                roots.append(-factor[0] / factor[1])
            else:
                roots += self._wanted(root for root, _ in factor.complex_roots())
        return Zeros(roots)

    def _ball_roots(self, polynomial: Any) -> Zeros:
        coefficients = polynomial.coeffs()
        while coefficients and is_zero(coefficients[-1]):
            coefficients.pop()
        if len(coefficients) < 3:
            return Zeros([-coefficients[0] / coefficients[1]] if coefficients[1:] else [])
        if len(coefficients) == 3:
            c, b, a = coefficients
            root = power(b * b - 4 * a * c, fmpq(1, 2), False)
            return Zeros(self._wanted([(root - b) / (2 * a), (-root - b) / (2 * a)]))
        if len(coefficients) < 10:
            with suppress(ValueError):  # A repeated root can't be isolated.
                return Zeros(self._wanted(acb_poly(coefficients).roots(tol=2.0**-180, maxprec=512)))
        raise _NotPolynomialError

    def _wanted(self, roots: Iterable[Value]) -> list[Value]:
        found = [root.real if type(root) is acb and root.imag.contains(0) else root for root in roots]
        return [root for root in found if not (self.real and type(root) is acb)]


def _sum_of_fractions(left: tuple[Any, Any], right: tuple[Any, Any]) -> tuple[Any, Any]:
    if type(left[1]) is fmpq_poly and left[1] == right[1]:
        return left[0] + right[0], left[1]
    return _bounded(left[0] * right[1] + right[0] * left[1], left[1] * right[1])


def _product_of_fractions(left: tuple[Any, Any], right: tuple[Any, Any]) -> tuple[Any, Any]:
    return _bounded(left[0] * right[0], left[1] * right[1])


def _bounded(top: Any, bottom: Any) -> tuple[Any, Any]:
    if max(top.degree(), bottom.degree()) > MAX_DEGREE:
        raise _NotPolynomialError
    return top, bottom


def around(points: list[Value], *, dense: bool = False) -> list[Value]:
    """The real points, and a simple rational in each gap and past each end. `dense` adds irregular ones."""
    ordered: list[Value] = []
    for point in sorted((p for p in points if type(p) is not acb and not is_huge(p)), key=_exact):
        if not ordered or point > ordered[-1]:
            ordered.append(point)
    if not ordered:
        return [fmpq(0)]
    marks = [_exact(point) for point in ordered]
    first, last = marks[0].floor() - fmpq(1), marks[-1].floor() + fmpq(2)
    probes = [*(_between(a, b) for a, b in pairwise(marks)), first, last, *ordered]
    if dense:
        for a, b in pairwise([first, *marks, last]):
            probes += [_between(a + (b - a) * start, a + (b - a) * (start + _SLIVER)) for start in _IRREGULAR]
    return probes


def is_huge(value: Value) -> bool:
    """Too far out for a rational to be placed beside it."""
    return type(value) is not fmpq and not abs(value) < _HUGE


def _exact(value: Value) -> Value:
    if type(value) is fmpq:
        return value
    return value.mid().fmpq() if abs(value) > 2.0**-1000 else fmpq(0)


def _between(low: Value, high: Value) -> Value:
    middle = (low + high) / 2
    for denominator in (1, 2, 10, 100, 10**4, 10**8):
        if low < (simple := fmpq((middle * denominator).round(), denominator)) < high:
            return simple
    return middle
