"""Makes another question like a given one: the same method, other numbers, and an answer that is as tidy."""

import math
import random
import re

from skills.math.engine.checker import Checker
from skills.math.engine.questions.problems import OF_INTEGERS, Problem, read_problem
from skills.math.engine.questions.sentences import tree_of
from skills.math.engine.questions.vocabulary import vocabulary
from skills.math.engine.reading.units import unit_label
from skills.math.engine.solving.solver import draft, solve
from skills.math.engine.solving.steps import Solution, written
from skills.math.engine.tree import contents, variables

ATTEMPTS = 600

_NUMBER = re.compile(
    r"(?<![\d._])(?<!nearest )(\^\(?-?)?(\d+(?:\.\d+)?)(?![\d.]*\d| ?(?:dp|d\.p|sf|s\.f|decimal|sig))"
)
_FRACTION = re.compile(r"(?<![\w.)^])(\d+)/(\d+)")


def variant(question: str, checker: Checker, generator: random.Random) -> str | None:
    """`None` if the question can't be solved, or if no other numbers suit it."""
    problem = read_problem(question)
    model = problem and draft(problem)
    if not problem or not model:
        return None
    # In a polynomial the exponents are part of the method.
    is_polynomial = "add" in contents(problem.tree).ops or problem.task in ("solve", "factorise", "expand")
    fixed_powers = (is_polynomial and problem.task != "differentiate") or problem.wanted.form == "scientific"
    pattern = _pattern(problem, model)
    for _ in range(ATTEMPTS):
        numbers = _Numbers(generator, fixed_powers, fixed_roots=not variables(problem.tree))
        changed = problem._replace(formula=numbers.replaced(problem.formula))
        trial = changed != problem and tree_of(changed.formula) and draft(changed)
        if trial and _pattern(changed, trial) == pattern and _is_small(trial, model):
            text = numbers.replaced(question)
            reread = read_problem(text)
            if (
                text != question
                and reread
                and (solution := solve(reread, checker))
                and _pattern(reread, solution) == pattern
            ):
                return text
    return None


def as_question(problem: Problem) -> str:
    """Words that read back as this problem."""
    wanted, known = problem.wanted, vocabulary()
    formula = written(problem.tree)
    parts = [known.asking.get(problem.task, "{}").format(re.sub(r"^([\d.]+%) × ", r"\1 of ", formula))]
    if change := re.fullmatch(r"([\d.]+) ([-+]) ([\d.]+%) × \1", formula):
        parts = [known.asking[change[2]].format(change[1], change[3])]
    parts += [f"for {wanted.subject}"] * bool(wanted.subject and problem.task == "solve")
    parts += [known.asking[wanted.form]] if wanted.form else []
    parts += [f"in {unit_label(wanted.unit)}"] if wanted.unit else []
    parts += [f"to {wanted.figures} significant figures"] * bool(wanted.figures)
    if wanted.places is not None:
        parts.append(
            f"to {wanted.places} decimal places"
            if wanted.places >= 0
            else f"to the nearest {10**-wanted.places}"
        )
    return " ".join(parts) + "."


class _Numbers:
    """Gives each number a new value, the same wherever it occurs."""

    def __init__(self, generator: random.Random, fixed_powers: bool, *, fixed_roots: bool) -> None:
        self.generator, self.fixed_powers, self.fixed_roots = generator, fixed_powers, fixed_roots
        self.values: dict[tuple[bool, str], str] = {}

    def replaced(self, text: str) -> str:
        return _NUMBER.sub(self._new, text)

    def _new(self, match: re.Match[str]) -> str:
        caret, old = match[1] or "", match[2]
        in_fractional_power = (
            re.search(r"\^\(-?(?:\d+/)?$", match.string[: match.start(2)])
            and "/" in match.string[match.start() - 1 : match.end() + 1]
        )
        if old in ("0", "1") or (caret and self.fixed_powers) or in_fractional_power or len(old) > 12:
            return match[0]
        key = bool(caret), old
        if key not in self.values:
            self.values[key] = self._near(old, is_power=bool(caret))
        return caret + self.values[key]

    def _near(self, old: str, *, is_power: bool) -> str:
        places, size = len(old.partition(".")[2]), int(old.replace(".", ""))
        if is_power and not places:
            return str(self.generator.randint(2, max(size + 2, 4 if self.fixed_roots else 6)))
        step = 10 ** (len(str(size)) - len(str(size).rstrip("0"))) if size > 30 and not places else 1
        step = 5 if step == 1 and size % 5 == 0 and size > 12 and self.generator.random() < 0.5 else step
        units = size // step
        digits = str(step * self.generator.randint(max(2, units // 3), max(9, units * 2))).rjust(
            places + 1, "0"
        )
        return f"{digits[:-places]}.{digits[-places:].rstrip('0') or '5'}" if places else digits


def _pattern(problem: Problem, solution: Solution) -> object:
    """What a variant keeps: the steps, the look of the answer, and the kinds of fraction in the question."""
    fractions = [
        (int(a) < int(b), math.gcd(int(a), int(b)) == 1) for a, b in _FRACTION.findall(problem.formula)
    ]
    look = re.sub(r"0*[1-9]\d*", "#", written(solution.answer))
    return solution.keys, "" if problem.task in OF_INTEGERS else look, fractions


def _is_small(trial: Solution, model: Solution) -> bool:
    def longest(solution: Solution) -> int:
        return max(map(len, re.findall(r"\d+", written(solution.answer))), default=0)

    return longest(trial) <= max(longest(model), 2)
