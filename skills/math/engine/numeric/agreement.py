"""Whether two expressions are equal wherever both are real and defined."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from flint import fmpq

from skills.math.engine.numeric.evaluation import ORIGIN, Point, evaluate
from skills.math.engine.numeric.limits import PRECISIONS, check_time, precision
from skills.math.engine.numeric.sampling import (
    MAX_SIGN_PATTERNS,
    Domain,
    near_breaks,
    scattered,
    whole_points,
)
from skills.math.engine.numeric.values import ImpreciseError, UndefinedError, Value, same
from skills.math.engine.numeric.zeros import breaks
from skills.math.engine.tree import IMAGINARY, Node, contents, variables, walk

POINTS = 3
"""Enough for smooth expressions: different ones agree at an irregular point only by a remote chance."""
POINTS_WITH_BREAKS = 8

_OF_INTEGERS = frozenset({"floor", "ceil", "gcd", "lcm", "factorial2", "binom"})


class Sample(NamedTuple):
    point: Point
    left: Value
    """`None` where the expression is undefined."""
    right: Value


class Agreement(Enum):
    EQUAL = auto()
    DIFFERENT = auto()
    IMPRECISE = auto()
    UNKNOWN = auto()


class Result(NamedTuple):
    agreement: Agreement
    witness: Sample | None = None


def is_real(domain: Domain, *trees: Node) -> bool:
    return not domain.complex and not any("const" in contents(t).ops and IMAGINARY in walk(t) for t in trees)


def agreement(
    left: Node, right: Node, domain: Domain, *, scale: Value = None, strict: bool = False
) -> Result:
    """Compares `left` with `right`, times `scale`. If `strict`, they must also be defined together."""
    real = is_real(domain, left, right)
    trial = _Trial(left, right, domain, real, scale, strict)
    result = trial.run()
    if result.agreement is not Agreement.UNKNOWN:
        return result
    # They are nowhere real together, as with sqrt(-4) and 2 sqrt(-1), or their domain was missed.
    if real:
        result = _Trial(left, right, domain, False, scale, strict).run()
    if result.agreement is Agreement.EQUAL or (result.witness and not result.witness.point):
        return result
    return Result(Agreement.DIFFERENT, trial.lopsided) if trial.lopsided else Result(Agreement.UNKNOWN)


class _Trial:
    def __init__(
        self, left: Node, right: Node, domain: Domain, real: bool, scale: Value, strict: bool
    ) -> None:
        self.left, self.right, self.domain = left, right, domain
        self.real, self.scale, self.strict = real, scale, strict
        self.agreeing: list[Point] = []
        self.imprecise = False
        self.lopsided: Sample | None = None

    def run(self) -> Result:
        names = self.domain.linked(variables(self.left) | variables(self.right))
        if not names:
            witness, needed = self._constants(), 1
        else:
            witness, needed = self._everywhere(names), POINTS
        if witness:
            return Result(Agreement.DIFFERENT, witness)
        if len(self.agreeing) >= needed:
            return Result(Agreement.EQUAL)
        return Result(Agreement.IMPRECISE if self.imprecise else Agreement.UNKNOWN)

    def _constants(self) -> Sample | None:
        """One point is all there is, so irrational values must agree to 600 digits."""
        witness = self._first_difference([ORIGIN])
        if (
            witness
            or not self.agreeing
            or not (contents(self.left).ops | contents(self.right).ops) & {"call", "pow"}
        ):
            return witness
        self.agreeing.clear()
        with precision(PRECISIONS[1]):
            return self._first_difference([ORIGIN])

    def _everywhere(self, names: frozenset[str]) -> Sample | None:
        points = scattered(names, self.domain, frozenset(), POINTS)
        if witness := self._first_difference(points[:1]):
            return witness
        edges = breaks(self.left) + breaks(self.right)
        if not edges:
            witness = self._first_difference(points[1:], strict=self.strict)
        else:
            signed = frozenset().union(*map(variables, edges))
            count = min(max(2 ** len(signed), POINTS_WITH_BREAKS), MAX_SIGN_PATTERNS)
            points = scattered(names, self.domain, signed, count)
            witness = self._first_difference(points[1:], strict=self.strict)
            if not witness and points and not self.domain.complex:
                base = (self.agreeing or points)[-1]
                probes = near_breaks((self.left, self.right), base, self.domain)
                witness = self._first_difference(filter(self.domain.allows, probes), persist=False)
        if not witness and (len(self.agreeing) <= POINTS or (edges and self._of_integers())):
            witness = self._first_difference(filter(self.domain.allows, whole_points(names)), persist=False)
        return witness

    def _of_integers(self) -> bool:
        return any(node.text in _OF_INTEGERS for tree in (self.left, self.right) for node in walk(tree))

    def _first_difference(
        self, points: Iterable[Point], *, strict: bool = False, persist: bool = True
    ) -> Sample | None:
        for point in points:
            check_time()
            try:
                witness = self._difference_at(point, strict)
            except ImpreciseError:
                witness = self._more_precisely(point, strict) if persist else None
            if witness:
                return witness
        return None

    def _more_precisely(self, point: Point, strict: bool) -> Sample | None:
        for bits in PRECISIONS[1:]:
            check_time()
            try:
                with precision(bits):
                    return self._difference_at(point, strict)
            except ImpreciseError:
                continue
        self.imprecise = True
        return None

    def _difference_at(self, point: Point, strict: bool) -> Sample | None:
        left, right = value_at(self.left, point, self.real), value_at(self.right, point, self.real)
        if left is None or right is None:
            if left is None and right is None:
                return None
            self.lopsided = self.lopsided or Sample(point, left, right)
            return self.lopsided if strict else None
        if not same(left, right if self.scale is None else right * self.scale):
            return Sample(point, left, right)
        # Meeting only at the edge of a domain, as sqrt(x) and sqrt(-x) do, is no evidence.
        if point not in self.agreeing and all(type(x) is fmpq or self.domain.complex for x in point.values()):
            self.agreeing.append(point)
        return None


def value_at(node: Node, point: Point, real: bool) -> Value | None:
    try:
        return evaluate(node, point, real)
    except UndefinedError:
        return None
