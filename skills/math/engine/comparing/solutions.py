"""Compares equations and inequalities by their solution sets.

A condition in one variable can change its truth only at a zero, a pole or an edge of one of its sides, so
testing on and between those points settles it. Several variables are taken one at a time, along seeded lines.
"""

import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, cycle
from typing import NamedTuple

from flint import acb, fmpq

from skills.math.engine.comparing.conditions import relations
from skills.math.engine.comparing.rounding import within_tolerance
from skills.math.engine.comparing.scheme import Scheme
from skills.math.engine.comparing.slips import describe_point
from skills.math.engine.numeric.agreement import Agreement, agreement, is_real, value_at
from skills.math.engine.numeric.calculus import derivative
from skills.math.engine.numeric.evaluation import ORIGIN, Point, holds, relation_holds
from skills.math.engine.numeric.limits import PRECISIONS, check_time, precision
from skills.math.engine.numeric.sampling import scattered
from skills.math.engine.numeric.scanning import scanned_roots
from skills.math.engine.numeric.values import ImpreciseError, UndefinedError, Value, is_zero, sign
from skills.math.engine.numeric.zeros import Solver, Zeros, around, breaks, is_huge, merged, poles
from skills.math.engine.tree import Node, contents, flattened, is_equation, subtract, unsigned, variables
from skills.math.engine.verdict import UndecidableError, Verdict, correct, undecided, wrong

LINES = 8
SCANNED_LINES = 2

_IRREGULAR = [fmpq(7, 10), fmpq(-23, 10)]
_TURNED = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "=": "=", "!=": "!="}


class _Mismatch(NamedTuple):
    point: Point
    in_reference: bool
    on_boundary: bool


@dataclass
class _Line:
    """What was seen along one variable."""

    complete: bool
    mismatch: _Mismatch | None = None
    imprecise: bool = False
    inside: bool = False
    outside: bool = False


def compare_solutions(reference: Node, answer: Node, scheme: Scheme) -> Verdict:
    """Both are conditions, as `as_condition` makes them."""
    return _Comparison(reference, answer, scheme).verdict()


class _Comparison:
    def __init__(self, reference: Node, answer: Node, scheme: Scheme) -> None:
        self.reference, self.answer, self.scheme = reference, answer, scheme
        self.names = scheme.domain.linked(variables(reference) | variables(answer)) or frozenset("x")
        stated = relations(reference) + relations(answer)
        self.equations = all(map(is_equation, stated))
        self.single = reference.op == answer.op == "rel"
        self.real = not self.equations or is_real(scheme.domain, reference, answer)
        self.differences = [subtract(*each.args) for each in stated]
        edges = [edge for each in self.differences for edge in (*poles(each), *breaks(each))]
        self.edges = edges + [subtract(*each.args) for each in scheme.domain.conditions]

    def verdict(self) -> Verdict:
        if len(self.names) == 1:
            return self._in_one_variable(*self.names)
        return correct("same_solutions") if self._proportional() else self._in_several_variables()

    def _in_one_variable(self, name: str) -> Verdict:
        line = self._along(name, {}, scan=False)
        if line.imprecise and not line.mismatch:
            with precision(PRECISIONS[1]):
                line = self._along(name, {}, scan=False)
        if not line.mismatch and not line.complete:
            if self._proportional():
                return correct("same_solutions")
            if line.imprecise:
                return undecided("too_large")
            line = self._along(name, {}, scan=True)
        if not line.mismatch and not line.complete:
            line = self._along(name, {}, scan=False, symbolic=True)
        if not line.mismatch and not line.inside and self.single and self.equations and self.real:
            # x^2 + 1 = 0 is not x^2 + 2 = 0, although neither has a real root.
            self.real = False
            line.mismatch = self._along(name, {}, scan=False).mismatch
        if line.mismatch:
            return correct("within_tolerance") if self._roots_near(name) else self._explained(line.mismatch)
        if self.single and self.equations and line.inside and not line.outside:
            return self._identities()
        if line.complete or (self.single and self.equations and self._same_zeros(name)):
            return correct("same_solutions")
        return undecided()

    def _roots_near(self, name: str) -> bool:
        """With a tolerance, x = 3.33 solves 3x = 10."""
        tolerance = self.scheme.rules.tolerance
        if not tolerance or not self.equations:
            return False
        zeros = merged(map(Solver(name, {}, scan=False).zeros, self.differences))
        points = [x for x in around(zeros.points) if self.scheme.domain.allows({name: x})]
        expected, got = (
            [x for x in points if holds(side, {name: x})] for side in (self.reference, self.answer)
        )
        near = [[within_tolerance(root, other, tolerance) for other in got] for root in expected]
        finite = zeros.complete and 0 < len(expected) == len(got) <= len(zeros.points)
        return finite and all(map(any, near)) and all(map(any, zip(*near, strict=True)))

    def _same_zeros(self, name: str) -> bool:
        return self.scheme.algebra.same_zeros(self.differences[0], self.differences[1], name)

    def _in_several_variables(self) -> Verdict:
        inside = outside = settled = False
        doubtful = False
        for count, base in enumerate(self._bases()):
            for name in sorted(self.names):
                line = self._along(name, base, scan=count < SCANNED_LINES)
                if line.mismatch:
                    return self._explained(line.mismatch)
                inside, outside = inside or line.inside, outside or line.outside
                settled |= line.complete and line.inside and line.outside
                doubtful |= not line.complete and not self.equations
        if self.single and self.equations and inside and not outside:
            return self._identities()
        return correct("same_solutions") if settled and not doubtful else undecided()

    def _bases(self) -> Iterator[Point]:
        """Seeded points, then points moved to where the shapes are, such as the centre of a far circle."""
        points = scattered(
            self.names, self.scheme.domain, self.names, max(LINES, min(2 ** len(self.names), 32))
        )
        yield from points
        if len(self.names) > 3:
            return
        generator = random.Random(0)
        factors = [
            f for each in self.differences for side in each.args for f in flattened(unsigned(side), "mul")
        ]
        shapes = [self.differences, *([factor] for factor in factors if variables(factor) == self.names)]
        for start, parts in zip(points[1:], cycle(shapes), strict=False):
            base = dict(start)
            for name in sorted(self.names):
                solver = Solver(name, base, scan=False)
                marks = around(merged(map(solver.zeros, parts)).points)
                with suppress(UndecidableError):
                    marks = merged(solver.zeros(derivative(part, name)) for part in parts).points or marks
                exact = [x for x in marks if type(x) is fmpq] or [base[name]]
                base[name] = generator.choice(exact) + fmpq(generator.randrange(-99, 99, 2), 1 << 17)
            yield base

    def _along(self, name: str, base: Point, *, scan: bool, symbolic: bool = False) -> _Line:
        solver = Solver(name, base, real=self.real, scan=False)
        parts = [*self.differences, *self.edges]
        zeros = merged(
            self._symbolic_zeros(solver, part) if symbolic else solver.zeros(part) for part in parts
        )
        huge = any(map(is_huge, zeros.points))
        line = _Line(zeros.complete and not huge, imprecise=huge)
        self._test(line, name, base, zeros.points)
        if scan and not line.complete and not line.mismatch:
            for root in chain.from_iterable(scanned_roots(part, name, base) for part in self.differences):
                self._test(line, name, base, [root] if self.equations else [*zeros.points, root])
                if line.mismatch:
                    break
        return line

    def _test(self, line: _Line, name: str, base: Point, zeros: list[Value]) -> None:
        for x in self._probes(name, zeros) + ([] if line.complete else _IRREGULAR):
            point = {**base, name: x}
            try:
                truths = self._truths(point) if self.scheme.domain.allows(point) else None
            except (ImpreciseError, UndefinedError) as error:
                line.complete, line.imprecise, truths = False, isinstance(error, ImpreciseError), None
            if truths and truths[0] != truths[1]:
                line.mismatch = _Mismatch(point, truths[0], any(x is zero for zero in zeros))
                return
            if truths:
                line.inside, line.outside = line.inside or truths[0], line.outside or not truths[0]

    def _probes(self, name: str, zeros: list[Value]) -> list[Value]:
        domain = self.scheme.domain
        probes = around([*zeros, fmpq(0)] if domain.signs else zeros) + [x for x in zeros if type(x) is acb]
        if domain.is_integer(name):
            floors = [
                x.floor() if type(x) is fmpq else x.mid().fmpq().floor() for x in probes if type(x) is not acb
            ]
            return [fmpq(floor + step) for floor in floors for step in (0, 1, -1)]
        return probes

    def _symbolic_zeros(self, solver: Solver, part: Node) -> Zeros:
        zeros = solver.zeros(part)
        if zeros.complete or not self.real:
            return zeros
        bounds = tuple(each for each in self.scheme.domain.conditions if variables(each) == self.names)
        if (roots := self.scheme.algebra.zeros(part, solver.name, bounds)) is None:
            return zeros
        values = [value_at(root, ORIGIN, True) for root in roots]
        return Zeros([x for x in values if x is not None], all(x is not None for x in values))

    def _truths(self, point: Point) -> tuple[bool, bool] | None:
        check_time()
        if len(self.names) == 1 or not (self.single and self.equations):
            return holds(self.reference, point, self.real), holds(self.answer, point, self.real)
        try:  # V = IR is I = V/R, although only the first allows R = 0.
            return relation_holds(self.reference, point, self.real), relation_holds(
                self.answer, point, self.real
            )
        except UndefinedError:
            return None

    def _proportional(self) -> bool:
        """Whether one relation is the other, with terms moved across and multiplied by a number."""
        if not self.single:
            return False
        left, right = self.differences
        for point in scattered(self.names, self.scheme.domain, self.names, LINES)[1:]:
            with suppress(ArithmeticError):
                top, bottom = value_at(left, point, self.real), value_at(right, point, self.real)
                if top is None or bottom is None or is_zero(top) or is_zero(bottom):
                    continue
                turned = not self.equations and sign(top / bottom) < 0
                if self.reference.text != (_TURNED[self.answer.text] if turned else self.answer.text):
                    return False
                strict = len(self.names) == 1 or not self.equations
                result = agreement(left, right, self.scheme.domain, scale=top / bottom, strict=strict)
                return result.agreement is Agreement.EQUAL
        return False

    def _identities(self) -> Verdict:
        """Every identity has the same solutions, so one counts only if it is about the same expression."""
        first, *others = *self.reference.args, *self.answer.args
        results = [agreement(first, side, self.scheme.domain).agreement for side in others]
        return correct() if set(results) == {Agreement.EQUAL} else undecided("both_identities")

    def _explained(self, mismatch: _Mismatch) -> Verdict:
        if not self.equations:
            cause = "boundary" if mismatch.on_boundary else "different_solutions"
        elif len(self.names) == 1 and "or" in contents(self.reference).ops | contents(self.answer).ops:
            cause = "missing_root" if mismatch.in_reference else "extra_root"
        else:
            cause = "different_solutions"
        evidence = "only_reference" if mismatch.in_reference else "only_answer"
        return wrong(cause).showing(evidence, point=describe_point(mismatch.point))
