"""The math skill: checks answers in chat, runs quizzes and marks sheets."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from dialogue.errors import ParlourError
from dialogue.messages import Reply
from dialogue.skill import Context, Fit, Replies, Row, Skill
from dialogue.turn import Turn
from skills.common.lazy import Lazy
from skills.math import gradebook
from skills.math.checker import Checker
from skills.math.conversation import BUTTONS, MathState, Tutor, reason
from skills.math.job import Attempt, Marked, MathSettings
from skills.math.learning.options import EvalOptions, TrainOptions
from skills.math.learning.two_stage import TwoStage
from skills.math.quiz import SHIPPED_BANK, Bank
from skills.math.quizmaster import Quizmaster, command_in
from skills.math.reading.printing import show
from skills.math.reading.reader import MAX_CHARACTERS
from skills.math.requests import answer_fit, looks_like_mathematics, understand
from skills.math.symbolic import Algebra
from skills.math.working import split_lines


class Math(Skill[MathState]):
    settings: MathSettings
    never_blocks = True
    timeout = 90

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.checker = Checker(Algebra(self.settings.sympy_seconds))
        self._tutor = Tutor(self.checker, self.settings.defaults)
        self._bank = Lazy(lambda: Bank(self.settings.questions or SHIPPED_BANK))
        # A class gives the same few answers to each question.
        self._remembered = lru_cache(maxsize=8192)(self._mark)
        self._model_folder = context.folder / "two_stage"
        self._two_stage = Lazy(lambda: TwoStage.load(self._model_folder))

    def claims(self, text: str) -> float:
        return float(looks_like_mathematics(text))

    def accepts(self, text: str, state: MathState) -> Fit:
        if command_in(text) and not state.problem:
            return Fit.YES
        if state.working is not None:  # Several lines at once are not one formula.
            fit = answer_fit(text)
            return Fit.MAYBE if fit is Fit.NO and looks_like_mathematics(text) else fit
        return answer_fit(text, in_words=bool(state.quiz and state.quiz.in_words))

    async def respond(self, turn: Turn, state: MathState) -> Replies:
        # Arithmetic is bounded to a fraction of a second, and SymPy runs in a worker that can be killed.
        return await asyncio.to_thread(self._respond, turn, state)

    async def back(self, turn: Turn, state: MathState) -> Reply | None:
        if not state.working:
            return None
        return await asyncio.to_thread(self._tutor.working, turn, state.working[:-1], state, finished=False)

    def _respond(self, turn: Turn, state: MathState) -> Replies:
        if turn.text and not turn.routed and turn.text not in BUTTONS:
            if state.quiz:
                return self._quizmaster().respond(turn, state, state.quiz)
            if state.working is not None:
                lines = split_lines(turn.text)
                finished = len(lines) > 1 or command_in(turn.text) == "stop"
                return self._tutor.working(turn, state.working + lines, state, finished=finished)
            if state.problem:
                return self._tutor.answer_to(turn, state.problem, state)
        request = BUTTONS.get(turn.text) or understand(turn.text)
        if request.kind == "quiz":
            return self._quizmaster().start(turn, state)
        if state.quiz and request.kind in ("unclear", "problem"):
            return self._quizmaster().prompt(turn, state, state.quiz)
        reply = self._tutor.reply(turn, request, state)
        if state.quiz and state.working is None:
            return [reply, self._quizmaster().prompt(turn, state, state.quiz)]
        state.quiz = None
        return reply

    def _quizmaster(self) -> Quizmaster:
        return Quizmaster(self.checker, self._bank.get(), self.settings)

    def run(self, record: Attempt) -> Marked:
        attempt = self.settings.rules_for(record)
        is_short = len(attempt.reference) + len(attempt.answer) + len(attempt.question or "") < MAX_CHARACTERS
        return self._remembered(attempt) if is_short else self._mark(attempt)

    def _mark(self, attempt: Attempt) -> Marked:
        verdict = None
        if self.settings.method == "two_stage":
            verdict = self._two_stage.get().by_similarity(attempt.reference, attempt.answer)
        verdict = verdict or self.checker.check(attempt.reference, attempt.answer, attempt, attempt.question)
        return Marked(
            verdict=verdict.outcome,
            reason=reason(verdict, self.phrases),
            cause=verdict.cause,
            reference_read_as=show(verdict.reference) if verdict.reference else None,
            answer_read_as=show(verdict.answer) if verdict.answer else None,
        )

    def summarise(self, rows: Sequence[Row]) -> Mapping[str, Sequence[Row]]:
        return {
            self.phrases("sheet_totals"): gradebook.totals(rows),
            self.phrases("sheet_review"): gradebook.review_list(rows, self._likeness),
        }

    def _likeness(self, pairs: list[tuple[str, str]]) -> Sequence[float]:
        try:
            if self._model_folder.exists():
                return self._two_stage.get().encoder.cosines(pairs)
            encode = self.context.encoder.encode
            return [float(encode(reference) @ encode(answer)) for reference, answer in pairs]
        except ParlourError:  # The marks stand without an encoder; the list keeps the sheet's order.
            return []

    def train(self, source: Path, options: TrainOptions) -> Row:
        from skills.math.learning.training import train

        self._two_stage.loaded = None
        self._remembered.cache_clear()
        return train(source, self.settings, options, self.checker, self._model_folder)

    def evaluate(self, source: Path, options: EvalOptions) -> Row:
        from skills.math.learning.training import evaluate

        return evaluate(source, self.settings, options, self.checker, self._model_folder)

    def check(self) -> Sequence[str]:
        warnings = []
        for question in self._bank.get().questions.values():
            verdict = self.checker.check(
                question.reference, question.reference, self.settings.rules_for(question)
            )
            if not verdict.correct and verdict.cause not in ("figures", "places"):
                warnings.append(
                    self.phrases(
                        "bank_warning", question=question.question, reason=reason(verdict, self.phrases)
                    )
                )
        if self.settings.method == "two_stage":
            TwoStage.require(self._model_folder)
        return warnings

    def close(self) -> None:
        self.checker.close()
