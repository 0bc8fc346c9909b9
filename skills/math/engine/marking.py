"""Marks an answer in the light of its question: the form asked for, the misconception, the credit."""

import re
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple, TypeVar

from skills.math.engine.checker import Checker
from skills.math.engine.comparing.rounding import written_number
from skills.math.engine.comparing.shapes import shape, solved
from skills.math.engine.misconceptions.diagnosis import diagnose
from skills.math.engine.questions.problems import Problem, Wanted, read_problem, read_question
from skills.math.engine.questions.sentences import tree_of
from skills.math.engine.reading.reader import MAX_CHARACTERS
from skills.math.engine.reading.restating import is_of_kind
from skills.math.engine.rules import Rules
from skills.math.engine.signature import signature
from skills.math.engine.solving.solver import solve
from skills.math.engine.solving.steps import written
from skills.math.engine.tree import Node, contents, flattened, unsigned, variables, walk
from skills.math.engine.verdict import UndecidableError, Verdict, wrong

R = TypeVar("R", bound=Rules)

_NO_ANSWER = re.compile(
    r"(?i)[\s?.!-]*(?:idk|dunno|(?:i )?(?:do ?n[o']?t|dont) know|no idea|not sure|pass)?[\s?.!]*"
)
_FORM_OF_TASK = {
    "expand": "expanded",
    "factorise": "factored",
    "prime_factors": "factored",
    "simplify": "simplified",
}
_WRONG_FORMS = frozenset(
    f"not_{form}"
    for form in ("lowest_terms", "simplified", "decimal", "fraction", "mixed", "scientific", "expanded")
)


class Judgement(NamedTuple):
    verdict: Verdict
    misconception: str | None = None
    near_miss: str | None = None
    """The field of `Credit` that applies to this wrong answer."""

    @property
    def group(self) -> Hashable | None:
        """The same for equivalent answers that were marked alike."""
        found = self.verdict.answer and signature(self.verdict.answer)
        return None if found is None else (found, self.verdict.cause)


class Marker:
    def __init__(self, checker: Checker) -> None:
        self.checker = checker
        self.reference_for = lru_cache(maxsize=1024)(self._reference_for)
        self._demands = lru_cache(maxsize=1024)(self._demands_of)

    def mark(self, reference: str, answer: str, rules: Rules, question: str | None = None) -> Judgement:
        problem = None
        if question and len(question) + len(reference) <= MAX_CHARACTERS:
            problem, demands = self._demands(question, reference)
            rules = with_demands(rules, demands)
        verdict = self.checker.check(reference, answer, rules, question)
        return judged(verdict, problem)

    def _reference_for(self, question: str) -> str | None:
        """The answer to a question that is only a formula and what to do with it."""
        problem = read_problem(question)
        solution = problem and solve(problem, self.checker)
        return written(solution.answer) if solution else None

    def _demands_of(self, question: str, reference: str) -> tuple[Problem | None, dict[str, object]]:
        """Only those that the reference agrees with, since it is the teacher's last word."""
        try:
            problem, wanted = read_problem(question), read_question(question)[1]
        except UndecidableError:
            return None, {}
        demands = demands_of(problem.task if problem else "", wanted)
        rounding: dict[str, object] = {
            name: demands.pop(name) for name in ("decimal_places", "significant_figures") if name in demands
        }
        if demands and not self.checker.check(reference, reference, Rules.model_validate(demands)).correct:
            demands = {}
        # A reference that is already rounded needs no rule, and a spreadsheet drops the zero of 2.50.
        if rounding and not self._is_rounded(reference, wanted):
            demands |= rounding
        return problem, demands

    def _is_rounded(self, reference: str, wanted: Wanted) -> bool:
        tree = self.checker.check(reference, reference).reference
        if not tree or any(node.op in ("div", "call", "const") for node in walk(tree)):
            return False
        decimals = [node.text for node in walk(tree) if node.op == "num"]
        if wanted.figures:
            return all(len(text.replace(".", "").strip("0")) <= wanted.figures for text in decimals)
        return all(len(text.partition(".")[2]) <= (wanted.places or 0) for text in decimals)


def as_meant(answer: str, reference: str) -> str:
    """Without a learner's habits of typing: capitals for the reference's letters, x2 for x², and "36!"."""
    if len(answer) < 40 and (_NO_ANSWER.fullmatch(answer) or is_of_kind(answer.strip(), "no_answer")):
        return ""
    tree = tree_of(reference)
    own = variables(tree) if tree else frozenset()

    def recased(run: re.Match[str]) -> str:
        is_theirs = all(letter not in own and letter.swapcase() in own for letter in run[0])
        return run[0].swapcase() if is_theirs else run[0]

    def raised(power: re.Match[str]) -> str:
        return (
            f"{power[1]}^{power[2]}" if power[1] in own and not any("_" in name for name in own) else power[0]
        )

    answer = re.sub(r"[A-Za-z]+", recased, answer if "!" in reference else answer.rstrip("! "))
    return answer if "=" in answer else re.sub(r"(?<![A-Za-z])([a-z])([2-9])(?![\d.])", raised, answer)


def demands_of(task: str, wanted: Wanted) -> dict[str, object]:
    """The settings that a question's words imply."""
    form = wanted.form if wanted.form not in ("", "percent") else _FORM_OF_TASK.get(task)
    demands: dict[str, object] = {"form": form} if form else {}
    if task == "solve" and wanted.subject and not form:
        demands["form"] = f"solved for {wanted.subject}"
    if wanted.figures:
        demands["significant_figures"] = min(wanted.figures, 50)
    elif wanted.places is not None and 0 <= wanted.places <= 50:
        demands["decimal_places"] = wanted.places
    if wanted.unit and task:
        demands["units"] = "optional"  # The question has named the unit.
    return demands


def with_demands(rules: R, demands: dict[str, object]) -> R:
    """A setting that was given stands."""
    given = {name for name in rules.model_fields_set if getattr(rules, name) not in (None, "auto")}
    if given & {"tolerance", "significant_figures", "decimal_places"}:
        given |= {"significant_figures", "decimal_places"}
    changes = {name: value for name, value in demands.items() if name not in given}
    return rules.model_copy(update=changes) if changes else rules


def judged(verdict: Verdict, problem: Problem | None) -> Judgement:
    if verdict.correct and problem and problem.task == "evaluate" and _is_still_a_calculation(verdict):
        return Judgement(wrong("not_worked_out").instead_of(verdict))
    if verdict.outcome != "wrong" or not verdict.answer or not verdict.reference:
        return Judgement(verdict)
    misconception = diagnose(problem, verdict.answer) if problem else None
    return Judgement(verdict, misconception, _near_miss(verdict.cause, verdict.reference, verdict.answer))


def _is_still_a_calculation(verdict: Verdict) -> bool:
    """As 3/6 + 2/6 is, where the reference is one number."""
    reference, answer = (side and unsigned(side) for side in (verdict.reference, verdict.answer))
    if not reference or not answer or not contents(reference).ops <= {"num", "div", "mixed", "neg"}:
        return False
    return (
        answer.op in ("add", "mul") and "quantity" not in contents(answer).ops and not written_number(answer)
    )


def _near_miss(cause: str, reference: Node, answer: Node) -> str | None:
    if cause == "unit_missing":
        return "missing_unit"
    if cause == "missing_root":
        expected, got = (len(flattened(shape(side), "set", "list")) for side in (reference, answer))
        return "missing_root" if 2 * got >= expected else None
    if cause in ("figures", "places") or (cause == "rounding" and _has_decimals_to_spare(answer, reference)):
        return "rounding"
    is_partly_factored = cause == "not_factored" and unsigned(answer).op in ("mul", "pow")
    return "form" if is_partly_factored or cause in _WRONG_FORMS or cause == "unit_not_asked" else None


def _has_decimals_to_spare(answer: Node, reference: Node) -> bool:
    """0.33 is 1/3 rounded. But 7 for 7.4, and 12.3 for 12, are more likely slips."""
    got, expected = (
        written_number(parts[1] if (parts := solved(side)) else side) for side in (answer, reference)
    )
    return bool(got and "." in got[0].text and (not expected or "." in expected[0].text))
