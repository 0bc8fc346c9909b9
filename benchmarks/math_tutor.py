"""Solves generated problems, and has SymPy judge every line as it is printed."""

import argparse
import random
import time
from contextlib import closing
from itertools import cycle, islice, pairwise
from typing import Any

import sympy
from sympy.parsing import sympy_parser

from benchmarks.harness import report
from skills.math.engine.bank import SHIPPED_BANK, Bank
from skills.math.engine.checker import Checker
from skills.math.engine.marking import Marker
from skills.math.engine.questions.problems import Problem, read_problem
from skills.math.engine.solving.solver import draft, solve
from skills.math.engine.solving.steps import written

TOPICS = [
    *("fractions", "percentages", "linear equations", "quadratics", "inequalities", "simultaneous equations"),
    *("expanding", "factorising", "indices", "derivatives"),
]
_SPELLINGS = {"×": "*", "≤": "<=", "≥": ">=", "%": "/100", "d/dx": "D"}
_READING = (*sympy_parser.standard_transformations, *sympy_parser.T[5:8])


def expression(text: str) -> Any:
    """SymPy's own reading of a line that we made."""
    if " ÷ " in text:
        top, bottom = text.split(" ÷ ")
        return expression(top) / expression(bottom)
    if text.replace("/", " ").replace(" ", "").isdigit() and " " in text:
        return sum(map(expression, text.split()))
    for ours, theirs in _SPELLINGS.items():
        text = text.replace(ours, theirs)
    names = {"D": lambda body: sympy.diff(body, "x"), "sqrt": sympy.sqrt}
    return sympy.nsimplify(sympy_parser.parse_expr(text, names, _READING), rational=True)


def meaning(line: str, problem: Problem) -> Any:
    """A value, or a set of solutions."""
    if problem.task != "solve":
        return sympy.expand(expression(line))
    if " or " in line:
        return sympy.Union(*(meaning(each, problem) for each in line.split(" or ")))
    equations = [each.split(" = ") for each in line.replace(", ", " and ").split(" and ")]
    if len(equations[0]) == 1:
        return sympy.solveset(expression(line), sympy.Symbol(problem.unknown), sympy.S.Reals)
    differences = [expression(left) - expression(right) for left, right in equations]
    if len(differences) > 1:
        return sympy.linsolve(differences, sympy.symbols("x y"))
    return sympy.solveset(differences[0], sympy.Symbol(problem.unknown), sympy.S.Reals)


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--problems", type=int, default=500)
    count = options.parse_args().problems
    generator = random.Random(0)
    figures = dict.fromkeys(("problems", "distinct", "solved", "steps", "steps that SymPy disputes"), 0)
    seconds, seen = 0.0, set()
    with closing(Checker()) as checker:
        bank = Bank(SHIPPED_BANK, Marker(checker))
        seeds = {topic: cycle(each for each in bank.topics[topic] if each.vary) for topic in TOPICS}
        for topic in islice(cycle(TOPICS), count):
            text = bank.instance(next(seeds[topic]), generator).text
            problem = read_problem(text)
            assert problem and draft(problem)
            start = time.process_time()
            solution = solve(problem, checker)
            seconds += time.process_time() - start
            seen.add(text)
            figures["solved"] += bool(solution)
            lines = [written(line) for line in solution.lines] if solution else []
            for before, after in pairwise(lines):
                figures["steps"] += 1
                if meaning(before, problem) != meaning(after, problem):
                    figures["steps that SymPy disputes"] += 1
                    print(f"{text}: {before} → {after}")
    figures |= {"problems": count, "distinct": len(seen)}
    report("Generated problems", [figures | {"CPU ms a solution": 1000 * seconds / count}])


if __name__ == "__main__":
    main()
