"""Answers math questions in chat. The methods block, so the skill runs them in a thread."""

from contextlib import suppress

from dialogue.blocks import Formula
from dialogue.messages import Reply
from dialogue.phrases import Phrases
from dialogue.turn import Turn
from skills.math.engine.checker import Checker
from skills.math.engine.comparing.shapes import is_value, split_chain
from skills.math.engine.numeric.evaluation import ORIGIN, evaluate, holds
from skills.math.engine.numeric.limits import TimeLimit
from skills.math.engine.numeric.values import display
from skills.math.engine.reading.mathml import mathml
from skills.math.engine.reading.printing import show
from skills.math.engine.reading.reader import MAX_CHARACTERS, read
from skills.math.engine.rules import Rules
from skills.math.engine.solution import check_solution
from skills.math.engine.tree import Node, is_equation, variables
from skills.math.engine.verdict import UndecidableError, Verdict
from skills.math.engine.working import MAX_LINES, Step, follow
from skills.math.requests import is_problem
from skills.math.state import Kind, MathState, Request

BUTTONS = {"start_quiz": Request("quiz"), "start_working": Request("working")}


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
        state.problem = state.working = state.checked = None
        try:
            match request.kind:
                case "compare" | "solution" | "one_solution":
                    state.checked = request
                    return self._compare(turn, request)
                case "statement":
                    return self._statement(turn, request)
                case "problem":
                    return self._problem(turn, request, state)
                case "working":
                    lines = list(request.formulas)
                    complete = len(lines) > 1 or any(line.count("=") > 1 for line in lines)
                    return self.working(turn, lines, state, finished=complete)
                case "too_long":
                    return turn.say("too_long", limit=f"{MAX_CHARACTERS:,}")
        except UndecidableError as error:
            return turn.say("cannot_tell", reason=reason(error.verdict, turn.phrases))
        return turn.say("what_to_check", choices=list(BUTTONS))

    def answer_to(self, turn: Turn, problem: Request, state: MathState) -> Reply:
        (stated,) = problem.formulas
        kind: Kind = "solution" if is_problem(stated) else "compare"
        return self.reply(turn, problem._replace(kind=kind, formulas=(stated, turn.text)), state)

    def working(self, turn: Turn, lines: list[str], state: MathState, *, finished: bool) -> Reply:
        """Comments on all the lines if they are `finished`, and otherwise on the newest."""
        state.working = None
        if len(lines) > MAX_LINES:
            return turn.say("too_many_lines", limit=MAX_LINES)
        steps = list(follow(self.checker, lines, self.rules))
        if finished:
            remarks = "".join(_remark(turn, step) + "\n" for step in steps if step.status != "follows")
            statuses = {step.status for step in steps}
            ending = next((each for each in ("broken", "unchecked") if each in statuses), "follows")
            return turn.say(f"working_{ending}", remarks=remarks) if steps else turn.say("nothing_to_check")
        state.working = lines[: sum(step.status != "broken" for step in steps)]
        if not steps:
            return turn.ask("send_working")
        last = steps[-1]
        key = "retry_line" if last.status == "broken" else "next_line" if last.number > 1 else "first_line"
        return turn.ask(key, remark=_remark(turn, last), choices=["done"])

    def _compare(self, turn: Turn, request: Request) -> Reply:
        first, second = request.formulas
        rules = self.rules.model_copy(
            update={"form": request.form, "assume": request.assume or self.rules.assume}
        )
        if request.kind == "compare":
            verdict = self.checker.check(first, second, rules)
            blocks = read_as(turn.phrases, label_reference=verdict.reference, label_answer=verdict.answer)
        else:
            verdict = check_solution(self.checker, first, second, rules)
            blocks = read_as(turn.phrases, label_problem=verdict.reference, label_answer=verdict.answer)
        key = {"correct": "yes", "wrong": "no", "undecided": "cannot_tell"}[verdict.outcome]
        if verdict.cause == "solves_partly":
            key = "yes" if request.kind == "one_solution" else "partly"
        return turn.say(key, reason=reason(verdict, turn.phrases), blocks=blocks)

    def _statement(self, turn: Turn, request: Request) -> Reply:
        tree = read(request.formulas[0]).plain
        if is_equation(tree):
            return self._compare(turn, request._replace(kind="compare", formulas=tuple(map(show, tree.args))))
        with suppress(ArithmeticError), TimeLimit():
            key = "true" if holds(split_chain(tree), ORIGIN) else "false"
            return turn.say(key, blocks=read_as(turn.phrases, label_statement=tree))
        raise UndecidableError("too_large")

    def _problem(self, turn: Turn, request: Request, state: MathState) -> Reply:
        tree = read(request.formulas[0]).plain
        if not tree.args:
            return turn.say("what_to_check", choices=list(BUTTONS))
        blocks = read_as(turn.phrases, label_problem=tree)
        if is_value(tree) and not variables(tree) and request.form == "any":
            with suppress(ArithmeticError, UndecidableError), TimeLimit():
                return turn.say("value", value=display(evaluate(tree, ORIGIN, False)), blocks=blocks)
        state.problem = request
        return turn.offer("your_answer", blocks=blocks)


def _remark(turn: Turn, step: Step) -> str:
    why = reason(step.verdict, turn.phrases)
    return turn.phrases(f"line_{step.status}", number=step.number, line=step.text, reason=why)
