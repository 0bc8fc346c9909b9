"""Chooses the method for a problem, and has the checker verify every step."""

from contextlib import suppress
from itertools import pairwise

from skills.math.engine.checker import Checker
from skills.math.engine.numeric.limits import TimeLimit
from skills.math.engine.questions.problems import OF_INTEGERS, OF_LISTS, Problem, Wanted
from skills.math.engine.rules import Rules
from skills.math.engine.solving import calculus, expressions, numbers, quadratics
from skills.math.engine.solving.arithmetic import work_out
from skills.math.engine.solving.equations import Balance, solve_linear
from skills.math.engine.solving.steps import Solution
from skills.math.engine.solving.systems import solve_system
from skills.math.engine.solving.terms import UnsolvableError, collected, has_decimals, scaled
from skills.math.engine.tree import Node, contents, variable, variables, walk
from skills.math.engine.verdict import UndecidableError

MAX_NODES = 150

_ANY_FORM = Rules(form="any")


def solve(problem: Problem, checker: Checker) -> Solution | None:
    """`None` if there is no method for it, or if a step can't be verified."""
    solution = draft(problem)
    if solution is None:
        return None
    exact = solution.lines[:-1] if solution.keys[-1:] == ["round"] else solution.lines
    if not all(checker.check_trees(*pair, _ANY_FORM).correct for pair in pairwise(exact)):
        return None
    if len(exact) < len(solution.lines) and not _is_rounded_well(problem, solution, checker):
        return None
    return solution


def draft(problem: Problem) -> Solution | None:
    """A solution that has not been verified, and so must not be shown."""
    if len(walk(problem.tree)) > MAX_NODES:
        return None
    with suppress(UnsolvableError, UndecidableError, ArithmeticError, RecursionError), TimeLimit():
        solution, wanted = _by_method(problem), problem.wanted
        is_rounded = wanted.figures or wanted.places is not None
        if (
            wanted.form
            and not (is_rounded and wanted.form == "decimal")
            and not variables(solution.answer)
            and problem.task not in OF_INTEGERS
        ):
            numbers.restate(solution, wanted.form)
        if is_rounded:
            if variables(problem.tree) and problem.task != "solve":
                return None
            solution.add("round", numbers.rounded(solution.answer, wanted))
        return solution
    return None


def _by_method(problem: Problem) -> Solution:
    task, tree = problem.task, problem.tree
    if task in OF_LISTS:
        return numbers.about_list(task, tree.args)
    if task in OF_INTEGERS:
        return numbers.about_integer(task, tree)
    if task in ("differentiate", "integrate"):
        solution = Solution(
            Node("derivative" if task == "differentiate" else "integral", (tree, variable(problem.unknown)))
        )
        (calculus.differentiate if task == "differentiate" else calculus.integrate)(solution)
        return solution
    solution = Solution(tree._replace(op="and") if tree.op == "list" else tree)
    if task == "solve":
        _solve_relation(solution, problem.unknown)
    elif "quantity" in contents(tree).ops:
        only_rounds = (
            tree.op == "quantity"
            and problem.wanted._replace(places=None, figures=None, form="") == Wanted() != problem.wanted
        )
        if not only_rounds:
            numbers.convert(solution, problem.wanted.unit)
    elif tree.op == "ratio":
        expressions.simplify_ratio(solution)
    elif variables(tree):
        methods = {"expand": expressions.expand, "factorise": expressions.factorise}
        methods.get(task, expressions.simplify)(solution)
    elif task != "simplify" or not expressions.simplify_powers(solution):
        _calculate(solution, problem)
    return solution


def _calculate(solution: Solution, problem: Problem) -> None:
    wanted = problem.wanted
    try:
        work_out(solution, decimals=has_decimals(solution.start) and wanted.form != "lowest_terms")
    except UnsolvableError:
        if not wanted.figures and wanted.places is None:
            raise
        solution.steps.clear()  # A value such as sin(1) can still be rounded.


def _solve_relation(solution: Solution, name: str) -> None:
    tree = solution.start
    if tree.op == "and":
        return solve_system(solution)
    if tree.op != "rel" or len(tree.args) > 3 or "≈" in tree.text or tree.text == "= =":
        raise UnsolvableError
    if quadratics.is_factorised(tree):
        return quadratics.solve_product(solution, name)
    balance = Balance(solution, name)
    balance.tidy()
    if not {term.degree(name) for side in balance.sides for term in side} <= {0, 1, 2}:
        raise UnsolvableError
    if any(term.degree(name) == 2 for term in collected([*balance.sides[0], *scaled(balance.sides[1], -1)])):
        return quadratics.solve_quadratic(balance)
    balance.take_away([term for term in balance.sides[1] if term.degree(name) == 2])
    return solve_linear(balance)


def _is_rounded_well(problem: Problem, solution: Solution, checker: Checker) -> bool:
    places, figures = problem.wanted.places, problem.wanted.figures
    if figures or (places or 0) >= 0:
        rules = Rules(form="any", decimal_places=places, significant_figures=figures)
    else:
        rules = Rules(form="any", tolerance=f"5e{-(places or 0) - 1}")
    return checker.check_trees(solution.lines[-2], solution.answer, rules).correct
