"""Marks one attempt under the operator's settings, and words the result."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from dialogue.errors import ParlourError
from dialogue.nlu.encoder import Encoder
from dialogue.phrases import Phrases
from skills.common.lazy import Lazy
from skills.math.engine.checker import Checker
from skills.math.engine.marking import Judgement, Marker
from skills.math.engine.reading.printing import show
from skills.math.engine.reading.reader import MAX_CHARACTERS
from skills.math.engine.rules import Rules
from skills.math.engine.symbolic import Algebra
from skills.math.engine.translation import formula_in_language
from skills.math.engine.verdict import Note, Verdict
from skills.math.job import Attempt, Credit, Marked, MathSettings
from skills.math.training.two_stage import TwoStage

_UNINFORMATIVE = frozenset({"different", "different_solutions", "blank", "factor", "constant", "reciprocal"})
_NEAR_ENOUGH = Rules(form="any", tolerance="2%", units="optional")


class Setup(NamedTuple):
    """All that a `Grader` is built from, so that a worker can build its own."""

    settings: MathSettings
    phrases: Phrases
    model_folder: Path


def credit_rules(phrases: Phrases, credit: Credit) -> str:
    return phrases("credit_rules", **{name: f"{share:.0%}" for name, share in credit.model_dump().items()})


class Grader:
    def __init__(self, setup: Setup) -> None:
        self.settings, self.phrases, self.model_folder = setup
        self.checker = Checker(Algebra(self.settings.sympy_seconds))
        self.marker = Marker(self.checker)
        self._two_stage = Lazy(lambda: TwoStage.load(self.model_folder))
        # A class gives the same few answers to each question.
        self._remembered = lru_cache(maxsize=8192)(self._judge)

    def judge(self, record: Attempt) -> Judgement:
        attempt = self.settings.rules_for(record)
        is_short = len(attempt.reference) + len(attempt.answer) + len(attempt.question or "") < MAX_CHARACTERS
        return self._remembered(attempt) if is_short else self._judge(attempt)

    def marked(self, judgement: Judgement) -> Marked:
        verdict, misconception, near_miss = judgement
        partial = (
            self.settings.credit.model_dump()[near_miss] if near_miss and verdict.outcome == "wrong" else 0
        )
        return Marked(
            verdict=verdict.outcome,
            reason=self.explained(judgement),
            cause=verdict.cause,
            reference_read_as=show(verdict.reference) if verdict.reference else None,
            answer_read_as=show(verdict.answer) if verdict.answer else None,
            misconception=misconception,
            credit=1 if verdict.correct else partial,
        )

    def reason(self, verdict: Verdict) -> str:
        return " ".join(map(self.worded, verdict.notes))

    def worded(self, note: Note) -> str:
        return self.phrases(
            note.key, **{name: formula_in_language(each) for name, each in note.values.items()}
        )

    def explained(self, judgement: Judgement) -> str:
        """The reason and its evidence, then the likely misconception."""
        reason = self.reason(judgement.verdict)
        return f"{reason} {self.slip(judgement.misconception)}" if judgement.misconception else reason

    def slip(self, misconception: str) -> str:
        return self.phrases("likely_slip", slip=self.phrases(f"slip_{misconception}"))

    def advice(self, marked: Marked) -> str:
        """What went wrong, in a sentence that holds no value. It is empty where nothing useful is known."""
        if marked.misconception:
            return self.phrases(f"slip_{marked.misconception}")
        return "" if marked.cause in _UNINFORMATIVE else marked.reason.partition(". ")[0].rstrip(".") + "."

    def disagrees(self, worked_out: str, reference: str) -> bool:
        return self.checker.check(worked_out, reference, _NEAR_ENOUGH).outcome == "wrong"

    def likeness(self, encoder: Encoder, pairs: list[tuple[str, str]]) -> Sequence[float]:
        """By the tuned encoder if there is one, and otherwise by the given one."""
        try:
            if self.model_folder.exists():
                return self._two_stage.get().encoder.cosines(pairs)
            return [float(encoder.encode(reference) @ encoder.encode(answer)) for reference, answer in pairs]
        except ParlourError:  # The marks stand without an encoder; the list keeps the sheet's order.
            return []

    def close(self) -> None:
        self.checker.close()

    def _judge(self, attempt: Attempt) -> Judgement:
        if self.settings.method == "two_stage":
            verdict = self._two_stage.get().by_similarity(attempt.reference, attempt.answer)
            if verdict:
                return Judgement(verdict)
        return self.marker.mark(attempt.reference, attempt.answer, attempt, attempt.question)
