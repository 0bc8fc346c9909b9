"""Hands each turn and each record to the part that deals with it. Its methods block."""

from collections.abc import Sequence
from functools import lru_cache

from dialogue.errors import ParlourError
from dialogue.skill import Context, Fit, Replies
from dialogue.turn import Turn
from skills.common.lazy import Lazy
from skills.math.bank import SHIPPED_BANK, Bank
from skills.math.claims import looks_like_mathematics
from skills.math.conversation import BUTTONS, Tutor, reason
from skills.math.engine.checker import Checker
from skills.math.engine.reading.printing import show
from skills.math.engine.reading.reader import MAX_CHARACTERS
from skills.math.engine.symbolic import Algebra
from skills.math.engine.working import split_lines
from skills.math.job import Attempt, Marked, MathSettings
from skills.math.quizmaster import Quizmaster, command_in
from skills.math.requests import answer_fit, follow_up, understand
from skills.math.state import MathState
from skills.math.training.two_stage import TwoStage


class Desk:
    def __init__(self, context: Context, settings: MathSettings) -> None:
        self.context, self.settings, self.phrases = context, settings, context.phrases
        self.checker = Checker(Algebra(settings.sympy_seconds))
        self.tutor = Tutor(self.checker, settings.defaults)
        self.model_folder = context.folder / "two_stage"
        self._quizmaster = Lazy(
            lambda: Quizmaster(self.checker, Bank(settings.questions or SHIPPED_BANK), settings)
        )
        self._two_stage = Lazy(lambda: TwoStage.load(self.model_folder))
        # A class gives the same few answers to each question.
        self._remembered = lru_cache(maxsize=8192)(self._mark)

    def accepts(self, text: str, state: MathState) -> Fit:
        if command_in(text) and not state.problem:
            return Fit.YES
        if state.working is not None:  # Several lines at once are not one formula.
            fit = answer_fit(text)
            return Fit.MAYBE if fit is Fit.NO and looks_like_mathematics(text) else fit
        return answer_fit(text, in_words=bool(state.quiz and state.quiz.in_words))

    def respond(self, turn: Turn, state: MathState) -> Replies:
        if turn.text and not turn.routed and turn.text not in BUTTONS:
            if state.quiz:
                return self._quizmaster.get().respond(turn, state, state.quiz)
            if state.working is not None:
                lines = split_lines(turn.text)
                finished = len(lines) > 1 or command_in(turn.text) == "stop"
                return self.tutor.working(turn, state.working + lines, state, finished=finished)
            if state.problem:
                return self.tutor.answer_to(turn, state.problem, state)
        request = BUTTONS.get(turn.text) or follow_up(turn.text, state.checked) or understand(turn.text)
        if request.kind == "quiz":
            state.problem = state.working = state.checked = None
            return self._quizmaster.get().start(turn, state)
        if not state.quiz:
            return self.tutor.reply(turn, request, state)
        # In a quiz, what can be answered in one reply is, and the quiz goes on.
        at_once = request.formulas and request.kind != "problem"
        asides = [self.tutor.reply(turn, request, MathState())] if at_once else []
        return [*asides, self._quizmaster.get().prompt(turn, state, state.quiz)]

    def mark(self, record: Attempt) -> Marked:
        attempt = self.settings.rules_for(record)
        is_short = len(attempt.reference) + len(attempt.answer) + len(attempt.question or "") < MAX_CHARACTERS
        return self._remembered(attempt) if is_short else self._mark(attempt)

    def likeness(self, pairs: list[tuple[str, str]]) -> Sequence[float]:
        """By the tuned encoder if there is one, and otherwise by the router's."""
        try:
            if self.model_folder.exists():
                return self._two_stage.get().encoder.cosines(pairs)
            encode = self.context.encoder.encode
            return [float(encode(reference) @ encode(answer)) for reference, answer in pairs]
        except ParlourError:  # The marks stand without an encoder; the list keeps the sheet's order.
            return []

    def warnings(self) -> list[str]:
        if self.settings.method == "two_stage":
            TwoStage.require(self.model_folder)
        warnings = []
        for each in self._quizmaster.get().bank.questions.values():
            rules = self.settings.rules_for(each)
            verdict = self.checker.check(each.reference, each.reference, rules)
            if not verdict.correct and not rules.rounded:
                warnings.append(
                    self.phrases("bank_warning", question=each.question, reason=reason(verdict, self.phrases))
                )
        return warnings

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
