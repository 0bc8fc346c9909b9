"""Seeded points at which expressions are compared, inside what a question assumes."""

import random
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from flint import acb, fmpq

from skills.math.engine.numeric.evaluation import Point, holds
from skills.math.engine.numeric.values import Value, sign, whole
from skills.math.engine.numeric.zeros import Solver, around, breaks, poles
from skills.math.engine.tree import Node, contents, subtract, variables

EVERY = "*"
"""Stands for all variables in a `Domain`."""
MAX_SIGN_PATTERNS = 64

_SIMPLE = (2, 3, 5, 7, 4, 6, 11, 9, 13, 8, 10, 17)


class Domain(NamedTuple):
    """What may be assumed of the variables. They are real unless `complex` is set."""

    signs: tuple[tuple[str, tuple[int, ...]], ...] = ()
    """The signs that a variable may have."""
    integers: frozenset[str] = frozenset()
    conditions: tuple[Node, ...] = ()
    complex: bool = False

    def is_integer(self, name: str) -> bool:
        return name in self.integers or EVERY in self.integers

    def signs_of(self, name: str) -> set[int]:
        return {-1, 0, 1}.intersection(*(signs for owner, signs in self.signs if owner in (name, EVERY)))

    def linked(self, names: frozenset[str]) -> frozenset[str]:
        """`names`, and the variables that conditions tie them to."""
        return names.union(*(tied for tied in map(variables, self.conditions) if tied & names))

    def allows(self, point: Point) -> bool:
        if self.signs and any(sign(value) not in self.signs_of(name) for name, value in point.items()):
            return False
        if self.integers and any(self.is_integer(n) and whole(value) is None for n, value in point.items()):
            return False
        return all(holds(each, point) for each in self.conditions if variables(each) <= point.keys())


def scattered(names: frozenset[str], domain: Domain, signed: frozenset[str], count: int) -> list[Point]:
    """A simple point, then `count` irregular ones that go through the patterns of signs of `signed`."""
    return _scattered(tuple(sorted(names)), domain, signed, count)


@lru_cache(maxsize=512)
def _scattered(names: tuple[str, ...], domain: Domain, signed: frozenset[str], count: int) -> list[Point]:
    generator = random.Random(len(names))
    bits = {name: bit for bit, name in enumerate(sorted(signed))}
    simple = {name: fmpq(_SIMPLE[at % len(_SIMPLE)] + at // len(_SIMPLE)) for at, name in enumerate(names)}
    points: list[Point] = [simple] if domain.allows(simple) else []
    for attempt in range(count * (30 if domain.conditions else 1)):
        pattern = attempt if 2 ** len(bits) <= count or not attempt else generator.getrandbits(len(bits))
        point = {}
        for name in names:
            negative = pattern >> bits[name] & 1 if name in bits else attempt % 2 and generator.getrandbits(1)
            point[name] = _draw(generator, name, bool(negative), domain)
        if domain.conditions and attempt % 2:
            _move_inside(point, domain, generator)
        if domain.allows(point):
            points.append(point)
        if len(points) > count:
            break
    return points


def _draw(generator: random.Random, name: str, negative: bool, domain: Domain) -> Value:
    """An even denominator keeps a variable exponent from being an odd root by chance."""
    signs = domain.signs_of(name)
    direction = -1 if 1 not in signs or (negative and -1 in signs) else 1
    if domain.is_integer(name):
        return fmpq(direction * generator.randint(1, generator.choice((6, 40))))
    size = fmpq(int(1024 * 2 ** generator.uniform(-3, 3)) | 1, 1024)
    if domain.complex and len(signs) == 3:
        return acb(direction * size, generator.uniform(-2, 2))
    return direction * size


def _move_inside(point: dict[str, Value], domain: Domain, generator: random.Random) -> None:
    """Moves variables next to the bounds that conditions put on them, however far away those are."""
    for name in list(point):
        solver = Solver(name, point, scan=False)
        sides = [subtract(*each.args) for each in domain.conditions if variables(each) <= point.keys()]
        marks = sorted(
            x for x in around([x for side in sides for x in solver.zeros(side).points]) if type(x) is fmpq
        )
        inside = [x for x in marks if domain.allows({**point, name: x})]
        if inside:
            start = generator.choice(inside)
            step = (generator.choice(marks) - start) * fmpq(generator.randrange(1, 1024, 2), 1024)
            point[name] = fmpq((start + step).floor()) if domain.is_integer(name) else start + step


@lru_cache(maxsize=512)
def whole_points(names: frozenset[str]) -> list[Point]:
    """For factorials and powers of -1, which may have no value between the integers."""
    generator = random.Random(len(names))
    ordered = sorted(names)
    diagonal: list[Point] = [{name: fmpq(n + at) for at, name in enumerate(ordered)} for n in range(1, 9)]
    return diagonal + [{name: fmpq(generator.randint(-3, 30)) for name in ordered} for _ in range(16)]


def near_breaks(trees: tuple[Node, ...], base: Point, domain: Domain) -> Iterator[Point]:
    """Points on and between the corners and edges of the trees, moving one variable at a time."""
    edges = dict.fromkeys(edge for tree in trees for edge in breaks(tree))
    # A product changes sign only where a variable does, and `scattered` covers that.
    shifted = [edge for edge in edges if len(base) == 1 or not contents(edge).ops <= _MONOMIAL]
    shifted += [subtract(*each.args) for each in domain.conditions if variables(each) <= base.keys()]
    for name in sorted(frozenset().union(*map(variables, shifted))):
        solver = Solver(name, base, scan=len(base) == 1)
        parts = [part for edge in shifted for part in (edge, *poles(edge))]
        for x in around([x for part in parts for x in solver.zeros(part).points], dense=len(base) < 3):
            if domain.is_integer(name) and type(x) is fmpq:
                x = fmpq(x.floor())
            yield {**base, name: x}
    if shifted and len(base) > 1:
        yield {name: value * 37 for name, value in base.items()}


_MONOMIAL = frozenset({"var", "num", "const", "mul", "div", "pow", "neg"})
