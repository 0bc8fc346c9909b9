"""Follows a worked solution line by line. It is advice, not a mark: learners round and use "=" loosely."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Literal, NamedTuple

from skills.math.engine.checker import Checker
from skills.math.engine.comparing.shapes import is_value, solved
from skills.math.engine.numeric.zeros import breaks, poles
from skills.math.engine.questions.problems import is_unsolved
from skills.math.engine.questions.sentences import formulas_in, read_sentence, tree_of
from skills.math.engine.reading.printing import show
from skills.math.engine.reading.reader import read
from skills.math.engine.rules import Rules
from skills.math.engine.tree import Node, contents, flattened, is_equation, relation, variables, walk
from skills.math.engine.verdict import UndecidableError, Verdict, correct, undecided

MAX_LINES = 60
ROUNDING = "1%"

Status = Literal["follows", "rounded", "loose", "gains_root", "unchecked", "broken"]

_LINE_BREAK = re.compile(
    r"\n|;|\\\\|<?=>|->|[→⇒⇔]|\\(?:Rightarrow|implies|iff)\b|,?\s+\b(?:and )?(?:then|so|giving|gives)\b"
)
_NUMBERING = re.compile(r"(?i)^\s*(?:(?:step|line)\s*\d+\s*[:.)]?|\d+[.)]\s|\(\d+\)\s{2}|[•*]\s)\s*")
_ANNOTATION = re.compile(r"\s+[(\[]\s*[A-Za-z가-힣]{3,}\s[^()\[\]]*[)\]]\s*$")


class Step(NamedTuple):
    number: int
    text: str
    status: Status
    verdict: Verdict
    compared: bool = False
    """Whether anything has been checked yet, as nothing is in a first equation."""
    slip: tuple[Node, Node] | None = None
    """On a broken line: the last thing that was right, and what was made of it."""


def split_lines(text: str) -> list[str]:
    """The lines of working in a message, without their numbers and the words around them."""
    lines = []
    for raw in _LINE_BREAK.split(re.sub(r"[^\S\n]{3,}", "  ", text.replace("&", "")))[: 2 * MAX_LINES]:
        line = _ANNOTATION.sub("", _NUMBERING.sub("", raw)).strip()
        formulas = [formula for formula in formulas_in(line) if not formula.isalpha()]
        # In "subtract 1: 2x = 6", the 1 belongs to the words.
        stated = [formula for formula in formulas if re.search("[=<>]", formula)] or formulas
        stated = [each for formula in stated for each in _steps_in(formula)]
        if stated and (
            len(stated) > 1 or not re.match(r"(?i)(add|subtract|divide|multiply)\b[^=<>]*$", line)
        ):
            lines += ["= " + stated[0], *stated[1:]] if line.startswith("=") else stated
    return lines


def _steps_in(formula: str) -> list[str]:
    """In one unknown, "2x = 8, x = 4" is two lines, where "x = 2, x = 3" is one."""
    tree, pieces = tree_of(formula), formula.split(", ")
    is_steps = (
        tree and tree.op == "list" and len(variables(tree)) == 1 and all(map(is_unsolved, tree.args[:-1]))
    )
    return pieces if is_steps and all(re.search("[=<>]", piece) for piece in pieces) else [formula]


def working_in(text: str) -> list[str]:
    """The lines of a message that is set out as working. A story of what was done has none."""
    lines = split_lines(text)
    relations = [line for line in lines if re.search("[=<>]", line)]
    if "\n" in text.strip() and len(read_sentence(text).strange_words) < 3 * len(lines):
        return lines if relations or not read_sentence(text).strange_words else []
    if read_sentence(text).changes_meaning or all(
        re.match(r"[a-z] ?= ?-?[\d./]+$", each) for each in relations
    ):
        return []
    # Running prose counts only if each line is an equation, and not a note such as "10% = 6".
    return (
        relations
        if len(relations) > 1
        and not any(re.match(r"[\d.]+ ?% ?=", each) for each in relations)
        and all(map(_is_connected, pairwise(relations)))
        else []
    )


def _is_connected(pair: tuple[str, str]) -> bool:
    """As "2x = 8" and "x = 4" are, and "7 - 2 = 5" and "x = 4" are not."""
    before, after = (bool(re.search("[A-Za-z]", line)) for line in pair)
    return before == after and all("=" in line or before for line in pair)


def follow(checker: Checker, lines: Sequence[str], rules: Rules) -> Iterator[Step]:
    """A step for each line, up to the first that does not follow."""
    follower = _Follower(checker, rules)
    given = follower.take_system(lines)
    for number, text in enumerate(lines, 1):
        if number <= given:
            yield Step(number, text, "follows", correct())
            continue
        continued = number < len(lines) and lines[number].startswith("=")
        try:
            status, verdict = follower.take(read(text).plain, text.startswith("="), continued, len(lines) > 1)
        except UndecidableError as error:
            status, verdict = "unchecked", error.verdict
        pair = verdict.reference, verdict.answer
        yield Step(
            number,
            text,
            status,
            verdict,
            follower.compared,
            (pair[0], pair[1]) if pair[0] and pair[1] and status == "broken" else None,
        )
        if status == "broken":
            return


def _sides(line: Node) -> tuple[Node, ...]:
    return line.args if line.op == "rel" and set(line.text.split()) <= {"=", "≈"} else (line,)


class _Follower:
    def __init__(self, checker: Checker, rules: Rules) -> None:
        self.checker = checker
        self.exact = rules.model_copy(update={"form": "any"})
        self.has_rounded = self.compared = False
        self.statements: list[Node] = []
        self.value: Node | None = None

    def take_system(self, lines: Sequence[str]) -> int:
        """How many of the first lines are simultaneous equations, which the last line helps to solve."""
        with suppress(UndecidableError):
            trees = [read(line).plain for line in lines]
            size = len(variables(trees[0])) if trees else 0
            given = trees[:size]
            alike = all(is_equation(each) and variables(each) == variables(given[0]) for each in given)
            solving = any(len(variables(each)) == 1 or each.op in ("list", "and") for each in trees[size:])
            if size > 1 and alike and solving and self._compare(*given[:2])[0] == "broken":
                self.statements = [Node("and", tuple(given))]
                return size
        return 0

    def take(self, line: Node, continues: bool, continued: bool, solving: bool) -> tuple[Status, Verdict]:
        sides = _sides(line)
        if not is_value(sides[0]):
            return self._statement(line)
        previous, self.value = self.value, sides[-1]
        if continues or len(sides) == 1:
            if self.statements and not continues:
                return self._statement(line)
            return self._chain((previous, *sides) if previous else sides)
        if sides[0].op in ("var", "apply") and solved(relation(sides[0], "=", sides[1])):
            within = self._chain(sides[1:])
            across = self._statement(relation(sides[0], "=", sides[1]))
            return within if across[0] == "follows" else across
        if len(sides) > 2 or continued or not variables(line):
            return self._chain(sides)
        if not self.statements:
            verdict = self.checker.check_trees(sides[0], sides[1], self.exact)
            if verdict.correct:
                return self._chain(sides)
            if (
                verdict.cause == "constant" and not solving
            ):  # No value makes it true, so it is no equation to solve.
                return self._chain(sides)
        return self._statement(line)

    def _compare(self, before: Node, after: Node) -> tuple[Status, Verdict]:
        verdict, self.compared = self.checker.check_trees(before, after, self.exact), True
        if verdict.outcome != "wrong":
            return "follows" if verdict.correct else "unchecked", verdict
        places = [len(node.text.partition(".")[2]) for node in walk(after) if node.op == "num"]
        tolerances = [f"0.99e-{max(places)}"] if any(places) else []
        if tolerances and (self.has_rounded or contents(before).ops & {"const", "call"}):
            tolerances.append(ROUNDING)  # An earlier rounding, or 3.14 for π, carries into the last digits.
        for tolerance in tolerances:
            if self.checker.check_trees(
                before, after, self.exact.model_copy(update={"tolerance": tolerance})
            ).correct:
                self.has_rounded = True
                return "rounded", verdict
        return "broken", verdict

    def _chain(self, values: Sequence[Node]) -> tuple[Status, Verdict]:
        result: tuple[Status, Verdict] = "follows", correct()
        for before, after in pairwise(values):
            status, verdict = self._compare(before, after)
            if status == "broken" and not variables(after) and self._carries_on(before, after):
                status = "loose"
            if status == "broken":
                return status, verdict.showing("between", before=show(before), after=show(after))
            if status != "follows":
                result = status, verdict
        return result

    def _carries_on(self, before: Node, after: Node) -> bool:
        """As the middle of "3 + 4 = 7 × 2 = 14" does."""
        start = after
        while start.op in ("add", "mul", "div"):
            start = start.args[0]
        return start is not after and after is not self.value and self._compare(before, start)[0] != "broken"

    def _statement(self, line: Node) -> tuple[Status, Verdict]:
        earlier, self.statements = self.statements, [*self.statements, line]
        if not earlier:
            return "follows", correct()
        first, previous = earlier[0], earlier[-1]
        system = flattened(first, "and", "list")
        if len(system) > 1 and len(variables(first)) > 1 and all(map(is_equation, system)):
            # A line follows from a system if adding it takes no solution away.
            return self._compare(first, Node("and", (*system, *flattened(line, "and", "list"))))
        status, verdict = self._compare(previous, line)
        if status != "broken":
            return status, verdict
        if len(earlier) > 1 and self._compare(first, line)[0] == "follows":
            return "follows", verdict
        if variables(line) and variables(line) != variables(previous):
            return "unchecked", undecided("new_variables")
        # Squaring, or clearing a denominator, is a fair step that may bring in a false root.
        may_gain = is_equation(line) and is_equation(previous) and (breaks(previous)[1:] or poles(previous))
        if may_gain and self._compare(line, Node("or", (previous, line)))[0] == "follows":
            return "gains_root", verdict
        return status, verdict
