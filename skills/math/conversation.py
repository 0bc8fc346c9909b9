"""The math skill's side of a chat, apart from quizzes. Its methods block, so the skill runs them in a thread."""

from contextlib import suppress

from pydantic import BaseModel

from dialogue.blocks import Formula
from dialogue.messages import Reply
from dialogue.phrases import Phrases
from dialogue.turn import Turn
from skills.math.checker import Checker
from skills.math.comparing.shapes import is_value, split_chain
from skills.math.numeric.evaluation import ORIGIN, evaluate, holds
from skills.math.numeric.limits import TimeLimit
from skills.math.numeric.values import display
from skills.math.quiz import Quiz
from skills.math.reading.mathml import mathml
from skills.math.reading.printing import show
from skills.math.reading.reader import MAX_CHARACTERS, read
from skills.math.requests import Request, is_problem
from skills.math.rules import Rules
from skills.math.solution import check_solution
from skills.math.tree import Node, is_equation, variables
from skills.math.verdict import UndecidableError, Verdict
from skills.math.working import MAX_LINES, follow


class MathState(BaseModel):
    quiz: Quiz | None = None
    problem: Request | None = None
    """A problem whose answer has been asked for."""
    working: list[str] | None = None
    """The lines so far, while they are sent one at a time."""


def reason(verdict: Verdict, phrases: Phrases) -> str:
    return " ".join(phrases(note.key, **note.values) for note in verdict.notes)


def read_as(phrases: Phrases, **trees: Node | None) -> list[Formula]:
    """Shows how texts were read. Each keyword is the key of a label."""
    return [
        Formula(label=phrases(key), text=show(tree), mathml=mathml(tree))
        for key, tree in trees.items()
        if tree
    ]


class Tutor:
    def __init__(self, checker: Checker, rules: Rules) -> None:
        self.checker, self.rules = checker, rules

    def reply(self, turn: Turn, request: Request, state: MathState) -> Reply:
        state.problem = state.working = None
        try:
            match request.kind:
                case "compare" | "solution":
                    return self._compare(turn, request)
                case "statement":
                    return self._statement(turn, read(request.formulas[0]).plain)
                case "problem":
                    return self._problem(turn, request, state)
                case "working":
                    return self.working(
                        turn,
                        list(request.formulas),
                        state,
                        finished=len(request.formulas) > 1
                        or any(line.count("=") > 1 for line in request.formulas),
                    )
                case "too_long":
                    return turn.say("too_long", limit=f"{MAX_CHARACTERS:,}")
        except UndecidableError as error:
            return turn.offer("cannot_tell", reason=reason(error.verdict, turn.phrases))
        return turn.offer("what_to_check", choices=["start_quiz", "start_working"])

    def answer_to(self, turn: Turn, problem: Request, state: MathState) -> Reply:
        (stated,) = problem.formulas
        kind = "solution" if is_problem(stated) else "compare"
        return self.reply(turn, Request(kind, (stated, turn.text), problem.form), state)

    def working(self, turn: Turn, lines: list[str], state: MathState, *, finished: bool) -> Reply:
        state.working = None
        if len(lines) > MAX_LINES:
            return turn.say("too_many_lines", limit=MAX_LINES)
        steps = list(follow(self.checker, lines, self.rules))
        remarks = [
            turn.phrases(
                f"line_{step.status}",
                number=step.number,
                line=step.text,
                reason=reason(step.verdict, turn.phrases),
            )
            for step in steps
            if step.status != "follows" and (finished or step is steps[-1])
        ]
        if steps and steps[-1].status == "broken":
            state.working = None if finished else lines[: len(steps) - 1]
            speak = turn.say if finished else turn.ask
            return speak("working_broken", remarks="\n".join(remarks), choices=[] if finished else ["done"])
        if finished and steps:
            partly = any(step.status == "unchecked" for step in steps)
            return turn.say(
                "working_unchecked" if partly else "working_follows",
                remarks="".join(f"{each}\n" for each in remarks),
            )
        if finished:
            return turn.say("nothing_to_check")
        state.working = lines
        if not lines:
            return turn.ask("send_working")
        return turn.ask(
            "next_line" if len(lines) > 1 else "first_line",
            remark=remarks[0] if remarks else turn.phrases("line_follows", number=len(lines)),
            choices=["done"],
        )

    def _compare(self, turn: Turn, request: Request) -> Reply:
        first, second = request.formulas
        rules = self.rules.model_copy(update={"form": request.form})
        if request.kind == "solution":
            verdict = check_solution(self.checker, first, second, rules)
            return self._verdict(
                turn,
                verdict,
                read_as(turn.phrases, label_problem=verdict.reference, label_answer=verdict.answer),
            )
        verdict = self.checker.check(first, second, rules)
        return self._verdict(
            turn,
            verdict,
            read_as(turn.phrases, label_reference=verdict.reference, label_answer=verdict.answer),
        )

    def _verdict(self, turn: Turn, verdict: Verdict, blocks: list[Formula]) -> Reply:
        key = {"correct": "yes", "wrong": "no", "undecided": "cannot_tell"}[verdict.outcome]
        key = "partly" if verdict.cause == "solves_partly" else key
        return turn.say(key, reason=reason(verdict, turn.phrases), blocks=blocks)

    def _statement(self, turn: Turn, tree: Node) -> Reply:
        blocks = read_as(turn.phrases, label_statement=tree)
        if is_equation(tree):
            left, right = (show(side) for side in tree.args)
            verdict = self.checker.check(left, right, self.rules.model_copy(update={"form": "any"}))
            return self._verdict(
                turn,
                verdict,
                read_as(turn.phrases, label_reference=verdict.reference, label_answer=verdict.answer),
            )
        with suppress(ArithmeticError), TimeLimit():
            return turn.say("true" if holds(split_chain(tree), ORIGIN) else "false", blocks=blocks)
        raise UndecidableError("too_large")

    def _problem(self, turn: Turn, request: Request, state: MathState) -> Reply:
        tree = read(request.formulas[0]).plain
        blocks = read_as(turn.phrases, label_problem=tree)
        if is_value(tree) and tree.args and not variables(tree) and request.form == "any":
            with suppress(ArithmeticError, UndecidableError), TimeLimit():
                return turn.say("value", value=display(evaluate(tree, ORIGIN, False)), blocks=blocks)
        if not tree.args:
            return turn.offer("what_to_check", choices=["start_quiz", "start_working"])
        state.problem = request
        return turn.offer("your_answer", blocks=blocks)
