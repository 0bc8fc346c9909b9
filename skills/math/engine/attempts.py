"""Judges what a learner offers while working on a problem: an answer, a part of one, or a line on the way."""

from contextlib import suppress

from skills.math.engine.checker import Checker
from skills.math.engine.comparing.shapes import is_value, shape, solved
from skills.math.engine.marking import Judgement, demands_of, judged, with_demands
from skills.math.engine.misconceptions.diagnosis import diagnose
from skills.math.engine.numeric.evaluation import ORIGIN, evaluate, holds
from skills.math.engine.numeric.limits import TimeLimit
from skills.math.engine.questions.problems import Problem, is_unsolved
from skills.math.engine.questions.sentences import tree_of
from skills.math.engine.rules import Rules
from skills.math.engine.solution import check_solution
from skills.math.engine.solving.steps import Solution, written
from skills.math.engine.tree import Node, in_order, is_equation, variables
from skills.math.engine.verdict import UndecidableError, Verdict, correct, undecided, wrong

_LOSE_A_ROOT = ("only_positive_root", "divides_by_unknown")
_BY_SUBSTITUTION = ("solves", "solves_partly", "does_not_satisfy", "undefined_there")


def judge_attempt(
    checker: Checker, problem: Problem, solution: Solution | None, answer: str, given: Rules
) -> Judgement:
    rules = with_demands(given, demands_of(problem.task, problem.wanted))
    tree, reference = tree_of(answer), _reference(problem, solution, rules)
    if reference is None:
        return Judgement(undecided())
    if tree and tree.args and in_order(tree) == in_order(problem.tree) and (not solution or solution.steps):
        return Judgement(wrong("retyped")._replace(reference=problem.tree, answer=tree))
    verdict = judged(checker.check(reference, answer, rules), problem).verdict
    if problem.task == "solve" and tree:
        if part := part_of(verdict):
            return Judgement(part)
        if problem.tree.op == "rel" and len(variables(problem.tree)) > 1:
            verdict = _as_rearranged(checker, verdict, problem, answer, rules)
        elif verdict.correct and is_unsolved(tree) and not (solution and is_unsolved(solution.answer)):
            verdict = wrong("not_solved").instead_of(verdict)
        elif not (is_unsolved(tree) or rules.rounded or judged(verdict, None).near_miss == "rounding"):
            substituted = check_solution(checker, problem.formula, answer, given)
            if substituted.cause == "satisfies" and solution and not verdict.correct:
                verdict = wrong("solves_partly").instead_of(verdict)
            elif substituted.cause in _BY_SUBSTITUTION or not solution:
                verdict = substituted
    found = diagnose(problem, verdict.answer) if verdict.outcome == "wrong" and verdict.answer else None
    return Judgement(verdict, found if verdict.cause != "solves_partly" or found in _LOSE_A_ROOT else None)


def _as_rearranged(
    checker: Checker, verdict: Verdict, problem: Problem, answer: str, rules: Rules
) -> Verdict:
    """The letters of a formula are mostly lengths and the like, so r = √(A/π) needs no ±."""
    if verdict.outcome != "wrong" or rules.assume or verdict.cause == "not_solved":
        return verdict
    positive = checker.check(problem.formula, answer, rules.model_copy(update={"assume": "positive"}))
    if positive.outcome == "wrong":
        return verdict
    return correct("if_positive").instead_of(verdict) if positive.correct else positive


def part_of(verdict: Verdict) -> Verdict | None:
    """For one equation, or one value, where the answer has a value for each of several unknowns."""
    whole, line = verdict.reference and shape(verdict.reference), verdict.answer
    if not whole or not line or whole.op != "record" or verdict.correct:
        return None
    if is_value(line) and not variables(line):
        return undecided("which_unknown").instead_of(verdict)
    with suppress(UndecidableError, ArithmeticError, KeyError), TimeLimit():
        point = {name.text: evaluate(value, ORIGIN) for name, value in filter(None, map(solved, whole.args))}
        if is_equation(line) and variables(line):
            cause = "not_solved" if is_unsolved(line) else "one_unknown"
            return wrong(cause if holds(line, point) else "different_solutions").instead_of(verdict)
    return None


def _reference(problem: Problem, solution: Solution | None, rules: Rules) -> str | None:
    if solution:  # The exact value, so that the checker does the rounding.
        exact: Node = (
            solution.lines[-2] if rules.rounded and solution.keys[-1:] == ["round"] else solution.answer
        )
        return written(exact)
    if problem.task == "differentiate":
        return f"d/d{problem.unknown}({problem.formula})"
    if problem.task == "integrate":
        return f"∫ ({problem.formula}) d{problem.unknown}"
    return (
        problem.formula if problem.task == "solve" or (is_value(problem.tree) and problem.tree.args) else None
    )
