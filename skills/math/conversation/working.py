"""Follows a learner's working, all at once or a line at a time."""

from dialogue.skill import Reply, Turn
from skills.math.conversation.teaching import Teacher, exercise_of
from skills.math.engine.grader import Grader
from skills.math.engine.misconceptions.diagnosis import diagnose
from skills.math.engine.questions.problems import Problem, Wanted, is_unsolved, posed
from skills.math.engine.questions.sentences import tree_of
from skills.math.engine.reading.printing import show
from skills.math.engine.translation import formula_in_language
from skills.math.engine.tree import variables
from skills.math.engine.working import MAX_LINES, Step, follow
from skills.math.state import MathState


class WorkingReader:
    def __init__(self, grader: Grader, teacher: Teacher) -> None:
        self.grader, self.teacher = grader, teacher

    def read(self, turn: Turn, lines: list[str], state: MathState, *, finished: bool) -> Reply:
        """Comments on all the lines if they are `finished`, and otherwise on the newest."""
        state.start_afresh()
        if len(lines) > MAX_LINES:
            return turn.say("too_many_lines", limit=MAX_LINES)
        steps = list(follow(self.grader.checker, lines, self.grader.settings.defaults))
        if not steps:
            state.working = None if finished else []
            return turn.say("nothing_to_check") if finished else turn.ask("send_working")
        last = steps[-1]
        # Hints and solutions go on from the last line that was right.
        if problem := _problem_at(last) or (
            None if last.status == "broken" else posed("", (lines[0],), Wanted())
        ):
            state.exercise = exercise_of(problem)
            state.exercise.mends = last.number if last.status == "broken" else None
            state.exercise.done = finished and last.status != "broken"
        offers = self.teacher.offers(state.exercise) if state.exercise and last.status == "broken" else []
        state.why = self._remark(turn, last)
        if finished:
            remarks = "".join(self._remark(turn, step) + "\n" for step in steps if step.status != "follows")
            statuses = {step.status for step in steps}
            ending = next((each for each in ("broken", "unchecked") if each in statuses), "follows")
            if len(steps) == 1 and ending == "follows" and not last.compared:
                return turn.say("one_line_only")
            first, final = tree_of(lines[0]), tree_of(lines[-1])
            if (
                ending == "follows"
                and first
                and final
                and is_unsolved(first)
                and variables(final)
                and not is_unsolved(final)
            ):
                state.why = state.verdict = turn.phrases(
                    "working_solves",
                    remarks=remarks,
                    answer=formula_in_language(lines[-1]),
                    problem=formula_in_language(lines[0]),
                )
                return turn.say("why", reason=state.why)
            return turn.say(f"working_{ending}", remarks=remarks, choices=offers)
        state.working = lines[: sum(step.status != "broken" for step in steps)]
        key = "retry_line" if last.status == "broken" else "next_line" if last.number > 1 else "first_line"
        return turn.ask(key, remark=state.why, choices=["done", *offers])

    def _remark(self, turn: Turn, step: Step) -> str:
        why = self.grader.reason(step.verdict)
        if (
            step.slip
            and (problem := _problem_at(step))
            and (misconception := diagnose(problem, step.slip[1]))
        ):
            why = f"{why} {self.grader.slip(misconception)}"
        return turn.phrases(
            f"line_{step.status}", number=step.number, line=formula_in_language(step.text), reason=why
        )


def _problem_at(step: Step) -> Problem | None:
    if step.status == "broken":
        return posed("", (show(step.slip[0]),), Wanted()) if step.slip else None
    return posed("", (step.text.lstrip("= "),), Wanted())
