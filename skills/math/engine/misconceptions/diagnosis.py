"""Follows every faulty rule on a problem, and sees which of them gives the learner's answer."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from pydantic import Field, RootModel

from dialogue.yamlfile import Strict, load
from skills.math.engine.misconceptions import procedures
from skills.math.engine.misconceptions.patterns import Rule, regular
from skills.math.engine.numeric.limits import TimeLimit
from skills.math.engine.questions.problems import OF_INTEGERS, OF_LISTS, Problem
from skills.math.engine.signature import signature
from skills.math.engine.solving.solver import draft
from skills.math.engine.solving.steps import Solution
from skills.math.engine.solving.terms import UnsolvableError
from skills.math.engine.tree import Node
from skills.math.engine.verdict import UndecidableError

_BEYOND = (UnsolvableError, UndecidableError, ArithmeticError, RecursionError)


class Misconception(Strict):
    tasks: list[str] = Field(default_factory=list)
    after: list[str] = Field(default_factory=list)
    lines: list[str] = Field(default_factory=list)
    answer: list[str] = Field(default_factory=list)


@cache
def misconceptions() -> dict[str, Misconception]:
    return load(Path(__file__).with_name("rules.yml"), RootModel[dict[str, Misconception]]).root


def diagnose(problem: Problem, answer: Node) -> str | None:
    """The name of the misconception that leads to a wrong answer, or to a wrong next line."""
    return _faulty_answers(problem).get(_signature(problem, answer))


def _signature(problem: Problem, answer: Node) -> Hashable:
    return signature(answer, problem.unknown, problem.wanted.places if problem.task == "solve" else None)


@lru_cache(maxsize=512)
def _faulty_answers(problem: Problem) -> dict[Hashable, str]:
    solution = draft(problem) or Solution(problem.tree)
    misconceptions()  # Loading them is no part of the time limit.
    found: dict[Hashable, str] = {}
    with suppress(*_BEYOND), TimeLimit():
        for name, outcome in _outcomes(problem, solution):
            found.setdefault(_signature(problem, outcome), name)
    for right in (None, _signature(problem, solution.start), _signature(problem, solution.answer)):
        found.pop(right, None)
    return found


def _outcomes(problem: Problem, solution: Solution) -> Iterator[tuple[str, Node]]:
    """The likeliest first."""
    procedures_first = "factor_pair" not in solution.keys
    if procedures_first:
        yield from _by_procedure(problem, solution)
    if problem.task not in OF_LISTS | OF_INTEGERS:
        lines = [regular(line) for line in solution.lines[:-1] or solution.lines]
        for name, each in misconceptions().items():
            if problem.task in (each.tasks or [problem.task]) and set(each.after or [""]) & {
                "",
                *solution.keys,
            }:
                trials = [(text, line) for text in each.lines for line in lines]
                for text, line in [*trials, *((text, regular(solution.answer)) for text in each.answer)]:
                    yield from ((name, outcome) for outcome in _rule(text).outcomes(line))
    if not procedures_first:
        yield from _by_procedure(problem, solution)


def _by_procedure(problem: Problem, solution: Solution) -> Iterator[tuple[str, Node]]:
    with suppress(*_BEYOND):
        yield from procedures.outcomes(problem, solution)


_rule = cache(Rule.read)
