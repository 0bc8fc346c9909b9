"""The essay skill: marks the parts of an argument, and gives a tip or two. It never gives a grade."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel

from dialogue.blocks import Mark, MarkedText, Table
from dialogue.errors import ParlourError
from dialogue.messages import Reply
from dialogue.skill import Context, Fit, Replies, Row, Skill
from dialogue.turn import Turn
from skills.common.decoding import decode
from skills.common.lazy import Lazy
from skills.essay import learning
from skills.essay.advice import ROLES, advise, role_of
from skills.essay.clauses import cut
from skills.essay.decoding import choose
from skills.essay.model import MAX_CLAUSES, Model
from skills.essay.records import MAX_CHARACTERS, Draft, EssaySettings, EvalOptions, Feedback, TrainOptions
from skills.essay.requests import MIN_WORDS, asks_for_grade, asks_why, essay_in, likelihood, term_in

SURE = 0.5
SHORT_WORDS = 80
TRACE = 0.2
"""A label that is this likely anywhere in the essay is not called missing."""


class EssayState(BaseModel):
    text: str = ""
    """The essay that was marked last."""
    adding: bool = False
    """Whether the next message continues it. Some channels split a long paste."""


class Essay(Skill[EssayState]):
    settings: EssaySettings
    never_blocks = True
    timeout = 120
    file_types = (".txt", ".md")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._trained = context.folder / "model"
        self._model = Lazy(self._load)

    def claims(self, text: str) -> float:
        return likelihood(text)

    def accepts(self, text: str, state: EssayState) -> Fit:
        words = len(text.split())
        if words >= MIN_WORDS or term_in(text):
            return Fit.YES
        return Fit.MAYBE if words >= 8 else Fit.NO

    def follows_up(self, text: str, state: EssayState) -> bool:
        return bool(state.text and (asks_for_grade(text) or asks_why(text) or term_in(text)))

    async def respond(self, turn: Turn, state: EssayState) -> Replies:
        if turn.pressed and turn.text in ("add", "revise"):
            state.adding = turn.text == "add"
            if not state.adding:
                state.text = ""
            return turn.offer("paste_more" if state.adding else "paste_revision")
        if not turn.files and (answer := self._answer_question(turn, state)):
            return answer
        await self._model.wait()
        if turn.files:
            text = await asyncio.to_thread(decode, turn.files[0].name, await turn.read(turn.files[0]))
        else:
            text = essay_in(turn.text)
        if state.adding and not turn.routed:
            text = f"{state.text}\n\n{text}"
        if len(text.split(maxsplit=MIN_WORDS)) < MIN_WORDS:
            state.text = ""
            return turn.ask("paste" if turn.routed and not turn.files else "too_short", words=MIN_WORDS)
        feedback = await asyncio.to_thread(self._review, text)
        state.text, state.adding = text, False
        return self._present(turn, text, feedback)

    def run(self, record: Draft) -> Feedback:
        return self._review(record.text)

    def train(self, source: Path, options: TrainOptions) -> Row:
        report = learning.train(source, options, self.context.encoder, self._trained)
        self._model.loaded = None
        return report

    def evaluate(self, source: Path, options: EvalOptions) -> Row:
        return learning.evaluate(source, options, self._model.get())

    def check(self) -> Sequence[str]:
        if not (self.settings.fitted or self._trained.is_dir()):
            return [self.phrases("untrained", skill=self.name)]
        self._model.get()
        both = self.settings.fitted and self._trained.is_dir()
        return [self.phrases("fitted_unused", folder=self._trained)] if both else []

    def _load(self) -> Model:
        folder = self._trained if self._trained.is_dir() else self.settings.fitted
        if folder is None:
            raise ParlourError(self.phrases("untrained", skill=self.name))
        return Model(folder)

    def _review(self, text: str) -> Feedback:
        model = self._model.get()
        card = model.card
        if len(text) > MAX_CHARACTERS or len(clauses := cut(text)) > MAX_CLAUSES:
            raise ParlourError(
                self.phrases("too_long", characters=f"{MAX_CHARACTERS:,}", clauses=f"{MAX_CLAUSES:,}")
            )
        if not card.can_read(clauses):
            raise ParlourError(self.phrases("unreadable" if len(clauses) else "empty"))
        proposed = model.propose(text, clauses)
        parts = choose(proposed, card.thresholds)
        traces = {part.label for part in proposed if part.confidence >= TRACE} | {
            part.label for part in parts
        }
        absent = {role_of(label) for label in card.labels if label not in traces}
        return Feedback(
            spans=[part.span for part in parts],
            confidence=[round(part.confidence, 2) for part in parts],
            tentative=[part.confidence < SURE or card.is_rare(part.label) for part in parts],
            advice=[self.phrases(tip.key, quote=tip.quote) for tip in advise(text, clauses, parts, absent)],
        )

    def _answer_question(self, turn: Turn, state: EssayState) -> Replies | None:
        """About the labels or a grade. The request for an essay stands if there is none yet."""
        if role := term_in(turn.text):
            answer = turn.say(
                "term", name=self.phrases(f"name_{role}"), meaning=self.phrases(f"means_{role}")
            )
        elif (turn.pressed and turn.text == "explain") or (state.text and asks_why(turn.text)):
            rows = [[self.phrases(f"name_{role}"), self.phrases(f"means_{role}")] for role in ROLES]
            columns = [self.phrases("column_part"), self.phrases("column_meaning")]
            answer = turn.say("explained", blocks=[Table(columns=columns, rows=rows)], choices=["revise"])
        elif asks_for_grade(turn.text):
            answer = turn.say("no_grade", choices=["revise"] if state.text else [])
        else:
            return None
        return answer if state.text else [answer, turn.offer("paste")]

    def _present(self, turn: Turn, text: str, feedback: Feedback) -> list[Reply]:
        marks = []
        for (start, end, label), tentative in zip(feedback.spans, feedback.tentative, strict=True):
            key = f"name_{role_of(label)}"
            name = self.phrases(key) if key in self.phrases else label
            marks.append(
                Mark(start=start, end=end, label=self.phrases("possibly", name=name) if tentative else name)
            )
        key = "nothing_marked" if not marks else "marked_with_doubts" if any(feedback.tentative) else "marked"
        if marks and len(text.split(maxsplit=SHORT_WORDS)) < SHORT_WORDS:
            key = "marked_short"
        tips = "\n".join(f"• {tip}" for tip in feedback.advice)
        return [
            turn.say(key, blocks=[MarkedText(text=text, marks=marks)] if marks else []),
            turn.say("tips", tips=tips, choices=["revise", "add", "explain"]),
        ]
