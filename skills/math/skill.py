"""The math skill: checks and tutors in chat, runs quizzes, and marks a class's sheet."""

import asyncio
import re
from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from dialogue import commands as shared
from dialogue import extras
from dialogue.skill import Command, Context, FileRequest, FileResult, Fit, Replies, Reply, Row, Skill, Turn
from skills.common import tables
from skills.common.lazy import Lazy
from skills.math import commands as own
from skills.math.job import Attempt, Marked, MathSettings
from skills.math.state import Marking, MathState
from skills.math.training.options import EvalOptions, TrainOptions

if TYPE_CHECKING:
    from skills.math.conversation.classroom import Classroom
    from skills.math.conversation.learner import LearnerChat
    from skills.math.engine.grader import Grader, Setup

_DIGIT_OR_SIGN = re.compile(r"[\d=^√]")
_ABOUT_A_CLASS = (own.GiveKey, own.ChangeMarking, own.AskHardest, own.AskMistakes, own.AskResults)
_ABOUT_A_PROBLEM = (own.GiveAnswer, own.Hint, own.ShowSolution, shared.Why, shared.Explain, shared.Correct)


class Math(Skill[MathState]):
    settings: MathSettings
    commands = own.COMMANDS
    file_types = tables.SUFFIXES
    never_blocks = True
    remembers = True
    timeout = 120

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._grader = Lazy(self._open_grader)
        self._learner = Lazy(self._open_learner)
        self._classroom = Lazy(self._open_classroom)

    def expects(self, state: MathState) -> Collection[type[Command]]:
        expected: list[type[Command]] = [own.CheckAnswer, own.Solve, *[own.AskScore] * bool(state.score)]
        marking = state.marking
        if marking and marking.report:
            expected += _ABOUT_A_CLASS
        if state.classroom and marking and marking.sheet:
            waiting = [] if marking.report else [own.GiveKey, shared.Yes, shared.No, shared.Stop]
            return [*expected, *waiting, shared.Correct, shared.Why, shared.Explain]
        if state.quiz:
            answers = [shared.Yes, shared.No] * state.quiz.in_words
            return [
                *expected,
                *_ABOUT_A_PROBLEM,
                *answers,
                own.AskScore,
                own.AnotherProblem,
                shared.Skip,
                shared.Stop,
            ]
        if state.working is not None:
            return [*expected, *_ABOUT_A_PROBLEM, shared.Stop]
        if state.exercise and not state.exercise.done:
            return [*expected, *_ABOUT_A_PROBLEM, own.AnotherProblem, shared.Skip]
        if state.exercise:
            return [
                *expected,
                own.GiveAnswer,
                own.AnotherProblem,
                own.ShowSolution,
                shared.Why,
                shared.Explain,
            ]
        return [
            *expected,
            *[own.GiveAnswer] * bool(state.unchecked),
            *[shared.Why, shared.Explain] * bool(state.why),
        ]

    def claims(self, text: str) -> float | Command:
        if not _DIGIT_OR_SIGN.search(text):
            return 0
        from skills.math.conversation.readers import claim

        return claim(text)

    def accepts(self, text: str, state: MathState) -> Fit | Command:
        from skills.math.conversation.readers import answer_in

        return answer_in(text, state, waiting=True) or Fit.MAYBE

    def follows_up(self, text: str, state: MathState) -> bool | Command:
        from skills.math.conversation.readers import answer_in

        return answer_in(text, state, waiting=False) or False

    async def respond(self, turn: Turn, state: MathState) -> Replies:
        if _is_for_the_classroom(turn, state):
            return await (await self._classroom.wait()).respond(turn, state)
        # Arithmetic is bounded to a fraction of a second, and SymPy runs in a worker that can be killed.
        return await asyncio.to_thread((await self._learner.wait()).respond, turn, state)

    async def back(self, turn: Turn, state: MathState) -> Reply | None:
        if not state.working:
            return None
        learner = await self._learner.wait()
        return await asyncio.to_thread(learner.working.read, turn, state.working[:-1], state, finished=False)

    async def work(self, turn: Turn, details: Row) -> Replies:
        return await (await self._classroom.wait()).work(turn, Marking.model_validate(details))

    def run(self, record: Attempt) -> Marked:
        grader = self._grader.get()
        return grader.marked(grader.judge(record))

    def run_file(self, request: FileRequest) -> FileResult:
        from skills.math.engine.sheets.batch import mark_file

        grader = self._grader.get()
        likeness = partial(grader.likeness, self.context.encoder)
        return mark_file(request, grader, likeness, self.context.detector.language_of)

    def train(self, source: Path, options: TrainOptions) -> Row:
        from skills.math.training.tuning import train

        grader = self._grader.get()
        return train(source, self.settings, options, grader.checker, grader.model_folder)

    def evaluate(self, source: Path, options: EvalOptions) -> Row:
        from skills.math.training.tuning import evaluate

        grader = self._grader.get()
        return evaluate(source, self.settings, options, grader.checker, grader.model_folder)

    def check(self) -> Sequence[str]:
        from skills.math.training.two_stage import TwoStage

        if self.settings.method == "two_stage":
            extras.require("train", "The two-stage model")
            TwoStage.require(self._setup().model_folder)
        return self._learner.get().quizzes.warnings()

    def close(self) -> None:
        for part in (self._grader.loaded, self._classroom.loaded):
            if part:
                part.close()

    def _setup(self) -> "Setup":
        from skills.math.engine.grader import Setup

        return Setup(self.settings, self.phrases, self.context.folder / "two_stage")

    def _open_grader(self) -> "Grader":
        from skills.math.engine.grader import Grader

        return Grader(self._setup())

    def _open_learner(self) -> "LearnerChat":
        from skills.math.conversation.learner import LearnerChat

        return LearnerChat(self._grader.get())

    def _open_classroom(self) -> "Classroom":
        from skills.math.conversation.classroom import Classroom

        return Classroom(self.context, self._setup())


def _is_for_the_classroom(turn: Turn, state: MathState) -> bool:
    if turn.files or isinstance(turn.command, _ABOUT_A_CLASS):
        return True
    if isinstance(turn.command, own.MarkClass):
        return "=" not in turn.text  # "Mark these: 7x8=54" brings its answers with it.
    is_open = state.classroom and state.marking is not None
    return is_open and (isinstance(turn.command, shared.Shared) or (turn.pressed and turn.command is None))
