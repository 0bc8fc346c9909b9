"""Checks claims and answers, and answers plain questions."""

import re
from contextlib import suppress

from dialogue.skill import Choice, Reply, Turn
from skills.math.conversation.teaching import (
    Teacher,
    exercise_of,
    problem_of,
    read_as,
    spoken,
    wants_no_answer,
)
from skills.math.engine.attempts import judge_attempt
from skills.math.engine.checker import Checker
from skills.math.engine.comparing.expressions import first_unit, in_unit
from skills.math.engine.comparing.shapes import is_value, split_chain
from skills.math.engine.grader import Grader
from skills.math.engine.marking import Judgement, as_meant, demands_of, judged, with_demands
from skills.math.engine.numeric.evaluation import ORIGIN, evaluate, holds
from skills.math.engine.numeric.limits import TimeLimit
from skills.math.engine.numeric.values import display
from skills.math.engine.questions.claims import Answered, Compared, Stated, Sums, Unclear
from skills.math.engine.questions.problems import Problem, Wanted, is_unsolved, posed, read_question
from skills.math.engine.questions.sentences import tree_of
from skills.math.engine.reading.printing import show
from skills.math.engine.reading.units import unit_label
from skills.math.engine.solving.numbers import NO, YES, prime_factors
from skills.math.engine.solving.steps import Solution, written
from skills.math.engine.solving.terms import has_decimals
from skills.math.engine.translation import formula_in_language
from skills.math.engine.tree import Node, unsigned, variables
from skills.math.engine.verdict import UndecidableError, Verdict
from skills.math.state import Exercise, MathState

MENU = ["start_quiz", "start_working", "mark_class"]
NEW_PROBLEM = "solve "
"""Starts the value of a button that sets a formula as a new problem."""

MAX_PARTS = 6
MAX_SUMS = 40

_OF_ALGEBRA = ("solve", "differentiate", "integrate")
_PARTS = ("solves_partly", "one_unknown")
_GIVE_AWAY = frozenset({"values", "lacks", "rounds_to", "gap", "only_reference", "units"})
_UNFINISHED = re.compile(r"not_(?!antiderivative)\w+|figures|places|unit_missing|constant_missing")


class Tutor:
    def __init__(self, grader: Grader, teacher: Teacher) -> None:
        self.grader, self.teacher = grader, teacher
        self.checker, self.settings = grader.checker, grader.settings

    def pose(self, turn: Turn, problem: Problem, state: MathState) -> Reply:
        """A question about numbers gets its answer. For algebra the learner is asked for theirs."""
        state.exercise = exercise = exercise_of(problem)
        blocks = read_as(turn, label_problem=problem.tree)
        is_plain = problem.task not in _OF_ALGEBRA and (
            problem.task == "evaluate" or not variables(problem.tree)
        )
        if is_plain and self.settings.solutions and not wants_no_answer(turn):
            solution = self.teacher.solved(problem)
            exercise.done = True
            if solution and solution.answer in (YES, NO):
                return self._yes_or_no(turn, problem, solution.answer == YES)
            if value := _with_decimal(turn, solution) if solution else _approximately(problem, self.checker):
                value = formula_in_language(value)
                choices = ["show_solution", "another_problem"] if solution and solution.steps else []
                key = "value" if problem.task in ("evaluate", "simplify", "total") else "solution"
                return turn.say(key, value=value, answer=value, blocks=blocks, choices=choices)
            return turn.say("no_value", blocks=blocks)
        choices = self.teacher.offers(exercise)
        if (
            "show_solution" in choices
            and "do_it" in read_question(turn.text)[0].cues("cues")
            and not wants_no_answer(turn)
        ):
            return self.teacher.show_solution(turn, exercise)
        return turn.offer("your_answer" if choices else "your_answer_only", blocks=blocks, choices=choices)

    def check(self, turn: Turn, claim: Answered | Compared, state: MathState) -> Reply:
        if isinstance(claim, Answered):
            state.exercise = exercise_of(claim.problem)
        else:
            state.exercise = Exercise(
                task="", formula=claim.reference, wanted=claim.wanted._asdict(), assume=claim.assume
            )
        reply = self.answer(turn, claim.answer, state, state.exercise, asked=True)
        if isinstance(claim, Compared) and claim.is_identity and not state.exercise.done:
            solve = Choice(
                title=turn.phrases("solve_it"), value=f"{NEW_PROBLEM}{claim.reference} = {claim.answer}"
            )
            return reply.model_copy(update={"choices": [solve]})
        return reply

    def answer(
        self, turn: Turn, answer: str, state: MathState, exercise: Exercise, *, asked: bool = False
    ) -> Reply:
        """`asked` is for a question such as "is this right?". Otherwise they are still at work on it."""
        answer, sentence = as_meant(answer, exercise.formula), read_question(turn.text)[0]
        judgement = self._judge(exercise, answer)
        options = judgement.verdict.answer
        if options and options.op == "or" and exercise.task != "solve" and not judgement.verdict.correct:
            right = [
                each
                for each in map(show, options.args[:MAX_PARTS])
                if self._judge(exercise, each).verdict.correct
            ]
            if right and self.settings.solutions:  # As in "is it 46 or 55?".
                exercise.done = True
                return turn.say(
                    "solution", answer=right[0], blocks=read_as(turn, label_problem=tree_of(exercise.formula))
                )
        if judgement.verdict.cause in _PARTS:
            exercise.found = list(dict.fromkeys([*exercise.found, answer]))[-MAX_PARTS:]
            together = self._judge(exercise, ", ".join(exercise.found))
            judgement = together if together.verdict.correct else judgement
        verdict = judgement.verdict
        if not (self.settings.solutions and (asked or not exercise.task)):
            evidence = tuple(note for note in verdict.notes[1:] if note.key not in _GIVE_AWAY)
            judgement = judgement._replace(verdict=verdict._replace(notes=(verdict.notes[0], *evidence)))
        state.why, state.because = self.grader.explained(judgement), f"because_{judgement.misconception}"
        exercise.done = verdict.correct or (
            verdict.cause == "solves_partly" and "one_solution" in sentence.cues("cues")
        )
        if verdict.cause.startswith("not_") and exercise.task:
            exercise.line, exercise.hints = answer, 0
        key = _wording(verdict, exercise)
        # To "is it wrong?", a bare yes or no could mean either.
        is_denial = "denial" in sentence.cues("cues") or any(w == "not" or "n't" in w for w in sentence.words)
        key += "_plain" * (is_denial and key in ("yes", "no"))
        first = (
            {"label_problem": tree_of(exercise.formula)}
            if exercise.task
            else {"label_reference": verdict.reference}
        )
        blocks = read_as(turn, **first, label_answer=verdict.answer)
        state.verdict = turn.phrases(key, reason=state.why)
        if exercise.done:
            return turn.say(
                key, reason=state.why, blocks=blocks, choices=["another_problem"] * bool(exercise.task)
            )
        new = [Choice(title=turn.phrases("new_problem"), value=NEW_PROBLEM + answer)] * (key == "step_wrong")
        return turn.offer(
            key, reason=state.why, blocks=blocks, choices=[*self.teacher.offers(exercise), *new]
        )

    def statement(self, turn: Turn, claim: Stated, state: MathState) -> Reply:
        tree: Node | None = claim.tree
        if unit := first_unit(claim.tree):
            tree = in_unit(claim.tree, unit)
        if tree is None:
            return turn.say("cannot_tell", reason=turn.phrases("unlike_units"))
        with suppress(ArithmeticError), TimeLimit():
            values = (display(evaluate(side, ORIGIN)) + (f" {unit}" if unit else "") for side in tree.args)
            state.why = turn.phrases("sides_are", values=formula_in_language(", ".join(values)))
            key = "true" if holds(split_chain(tree), ORIGIN) else "false"
            return turn.say(key, blocks=read_as(turn, label_statement=claim.tree))
        raise UndecidableError("too_large")

    def sums(self, turn: Turn, claim: Sums, state: MathState) -> Reply:
        lines, right = [], 0
        for equation in claim.equations[:MAX_SUMS]:
            calculation, result = map(show, equation.args)
            judgement = self._judge(Exercise(task="", formula=calculation), result)
            verdict, problem = judgement.verdict, posed("", (calculation,), Wanted())
            solution = self.teacher.solved(problem) if problem and self.settings.solutions else None
            remarks = [turn.phrases("should_be", value=spoken(solution.answer))] if solution else []
            remarks += [self.grader.slip(judgement.misconception)] if judgement.misconception else []
            lines.append(
                turn.phrases(
                    f"sum_{verdict.outcome}", sum=written(equation), remarks=" ".join(remarks)
                ).strip()
            )
            right += verdict.correct
        state.score = right, len(lines)
        state.verdict = state.why = turn.phrases(
            "sums", right=right, total=len(lines), lines="\n".join(lines)
        )
        return turn.say("why", reason=state.why)

    def unclear(self, turn: Turn, claim: Unclear, state: MathState, *, is_story: bool) -> Reply:
        is_story = is_story or claim.is_story
        if claim.answer and is_story:
            state.unchecked = claim.answer
            return turn.offer("word_problem_answer", answer=formula_in_language(claim.answer))
        if is_story:
            return turn.say("word_problem")
        if claim.word and claim.word in turn.text.lower():  # It may be one that theirs was restated as.
            return turn.say("unclear_word", word=claim.word)
        return turn.say(
            "unclear" if claim.formulas else "what_to_check", choices=() if claim.formulas else MENU
        )

    def _yes_or_no(self, turn: Turn, problem: Problem, is_so: bool) -> Reply:
        numbers = [
            written(each) for each in (problem.tree.args if problem.tree.op == "list" else [problem.tree])
        ]
        if problem.task == "is_prime" and not is_so and numbers[0].isdigit() and int(numbers[0]) > 1:
            return turn.say(
                "is_composite", number=numbers[0], factors=written(prime_factors(int(numbers[0])))
            )
        return turn.say(f"{problem.task}_{'yes' if is_so else 'no'}", number=numbers[0], other=numbers[-1])

    def _judge(self, exercise: Exercise, answer: str) -> Judgement:
        defaults = self.settings.defaults
        given = defaults.model_copy(update={"assume": exercise.assume or defaults.assume})
        if problem := problem_of(exercise):
            return judge_attempt(self.checker, problem, self.teacher.solved(problem), answer, given)
        wanted = Wanted(**exercise.wanted)
        rules = with_demands(given.model_copy(update={"form": "any"}), demands_of("", wanted))
        verdict = self.checker.check(exercise.formula, answer, rules)
        return judged(verdict, None if verdict.correct else posed("", (exercise.formula,), wanted))


def _wording(verdict: Verdict, exercise: Exercise) -> str:
    if exercise.done or verdict.outcome == "undecided":
        return "yes" if exercise.done else "cannot_tell"
    if verdict.cause in _PARTS:
        return "partly"
    if exercise.task and _UNFINISHED.fullmatch(verdict.cause):
        return "on_the_way" if verdict.cause == "not_solved" else "not_yet"
    is_a_line = (
        exercise.task and verdict.answer and is_unsolved(verdict.answer) and verdict.cause != "retyped"
    )
    return "step_wrong" if is_a_line else "no"


def _with_decimal(turn: Turn, solution: Solution) -> str:
    """An answer that is not a plain number also gets its decimal."""
    answer = solution.answer
    bare = answer.args[0] if answer.op == "quantity" else answer
    is_inexact = unsigned(bare).op in ("div", "call") or bool(re.search("sqrt|π", written(bare)))
    if not is_inexact or (
        {"over_power_of_ten", "cancel"} & set(solution.keys[-1:]) and len(solution.steps) > 1
    ):
        return written(answer)
    decimal = f"{float(evaluate(bare, ORIGIN)):.6g}"
    if answer.op == "quantity":
        return turn.phrases("roughly", value=written(answer._replace(args=(Node("num", (), decimal),))))
    if has_decimals(solution.start) and unsigned(bare).op == "div" and "cancel" not in solution.keys:
        return turn.phrases("roughly", value=decimal)
    return f"{written(answer)} ({'=' if len(decimal) < 7 else '≈'} {decimal})"


def _approximately(problem: Problem, checker: Checker) -> str | None:
    with suppress(ArithmeticError, UndecidableError, KeyError):
        tree = checker.worked_out(problem.tree)
        bare, unit = (tree.args[0], f" {unit_label(tree.text)}") if tree.op == "quantity" else (tree, "")
        with TimeLimit():
            return (
                display(evaluate(bare, ORIGIN, False)) + unit
                if is_value(bare) and not problem.wanted.unit
                else None
            )
    return None
