"""Checks a claimed solution against the problem itself, when there is no reference."""

from contextlib import suppress

from skills.math.engine.checker import Checker
from skills.math.engine.comparing.conditions import NotConditionError, as_condition, relations, subject_of
from skills.math.engine.comparing.shapes import is_value, shape, solved
from skills.math.engine.comparing.slips import describe_point
from skills.math.engine.numeric.agreement import value_at
from skills.math.engine.numeric.evaluation import ORIGIN, Point, holds
from skills.math.engine.numeric.limits import TimeLimit
from skills.math.engine.numeric.values import display
from skills.math.engine.rules import Rules
from skills.math.engine.tree import Node, flattened, variables
from skills.math.engine.verdict import UndecidableError, Verdict, correct, wrong


def check_solution(checker: Checker, problem: str, claim: str, rules: Rules) -> Verdict:
    """Substitutes the claimed values, and says too whether they are all the solutions."""
    verdict = checker.check(problem, claim, rules)
    if not verdict.reference or not verdict.answer:
        return verdict
    with suppress(UndecidableError, NotConditionError, ArithmeticError, RecursionError), TimeLimit():
        stated = shape(verdict.reference)
        condition = as_condition(stated, subject_of(stated))
        if points := _points(shape(verdict.answer), sorted(variables(condition))):
            return _substituted(verdict, condition, points).instead_of(verdict)
    return verdict


def _substituted(verdict: Verdict, condition: Node, points: list[Point]) -> Verdict:
    for point in points:
        if not holds(condition, point, False) and not verdict.correct:
            failed = next(each for each in relations(condition) if not holds(each, point, False))
            left, right = (value_at(side, point, False) for side in failed.args)
            if left is None or right is None:
                return wrong("undefined_there", point=describe_point(point))
            return wrong(
                "does_not_satisfy", point=describe_point(point), left=display(left), right=display(right)
            )
    if verdict.correct:
        return correct("solves")
    if (
        len(points[0]) > 1
        or verdict.outcome == "undecided"
        or any(each.text != "=" for each in relations(condition))
    ):
        return correct("satisfies")
    return wrong("solves_partly")


def _points(claim: Node, names: list[str]) -> list[Point]:
    """The claim as values for all of `names`, or nothing if it is not that."""
    points: list[Point] = []
    for member in flattened(claim, "set", "list"):
        parts = member.args if member.op in ("record", "tuple") else (member,)
        if len(parts) != len(names):
            return []
        point = {}
        for name, part in zip(names, parts, strict=True):
            subject, value = solved(part) or (None, part)
            if not is_value(value) or variables(value):
                return []
            point[subject.text if subject else name] = value_at(value, ORIGIN, False)
        if sorted(point) != names or None in point.values():
            return []
        points.append(point)
    return points
