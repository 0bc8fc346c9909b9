"""The classify skill: names a text's category, says why, and takes corrections."""

import asyncio
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from pydantic import BaseModel, Field

from dialogue.blocks import Bar, Bars, Table
from dialogue.errors import ParlourError
from dialogue.messages import Choice, Reply
from dialogue.skill import Context, Fit, Replies, Row, Skill
from dialogue.turn import Turn
from dialogue.yamlfile import Strict
from skills.classify import learning
from skills.classify.bayes import FEW_EXAMPLES, Classifier, Decision
from skills.classify.corrections import DOCUMENT, MAX_CORRECTIONS, Corrections
from skills.classify.learning import Model
from skills.classify.records import Classified, ClassifySettings, Example, Text, TrainOptions
from skills.classify.requests import (
    Command,
    command_in,
    corrects,
    label_in,
    may_interrupt,
    plainly_asks,
    text_in,
)
from skills.common.lazy import Lazy
from skills.common.sheets import render
from skills.common.tables import read_records

SURE = 0.7
MAX_BARS = 4
MAX_BUTTONS = 12
MIN_UNASKED_WORDS = 12
"""A routed text this long, with no request in it, is itself the text to classify."""


class ClassifyState(BaseModel):
    text: str = ""
    """The text that was classified last."""
    label: str = ""
    labels: list[str] = Field(default_factory=list)
    choosing: bool = False
    """Whether the person has been asked for the right category."""
    corrected: bool = False


class Classify(Skill[ClassifyState]):
    settings: ClassifySettings
    never_blocks = True
    timeout = 120

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._file = context.folder / "model.npz"
        self._model = Lazy(self._load)

    def claims(self, text: str) -> float:
        return float(plainly_asks(text) or command_in(text) in (Command.EXPORT, Command.CLEAR))

    def accepts(self, text: str, state: ClassifyState) -> Fit:
        if state.choosing:
            return Fit.YES if label_in(text, state.labels) else Fit.NO
        return Fit.MAYBE if may_interrupt(text) else Fit.YES

    def follows_up(self, text: str, state: ClassifyState) -> bool:
        return bool(state.text and (command_in(text) or label_in(text, state.labels) or corrects(text)))

    async def respond(self, turn: Turn, state: ClassifyState) -> Replies:
        shared = (await self._model.wait()).classifier
        corrections = await self._corrections(turn)
        state.choosing, state.labels = False, shared.labels
        if turn.pressed:
            action, _, label = turn.text.partition(":")
            if action == "another":
                return self._ask_for_text(turn, state)
            command = Command.__members__.get(action.upper())
        else:
            command = command_in(turn.text)
            label = label_in(turn.text, shared.labels) or ""
        if state.text and not turn.routed:
            if label in shared.labels:
                return self._correct(turn, state, corrections, label)
            if command is Command.WHY:
                return await asyncio.to_thread(self._explain, turn, state, shared, corrections)
            if command in (Command.WRONG, None):
                return self._ask_for_label(turn, state)
        if command in (Command.CATEGORIES, Command.EXPORT, Command.CLEAR):
            return self._manage(turn, command, shared, corrections)
        text = text_in(turn.text) if turn.routed or plainly_asks(turn.text) else turn.text
        commanded = turn.message.text.lstrip().startswith("/")
        if not text and (commanded or len(turn.text.split()) >= MIN_UNASKED_WORDS):
            text = turn.text
        if not text:
            return self._ask_for_text(turn, state)
        state.text, state.corrected = text, False
        return await asyncio.to_thread(self._answer, turn, state, shared, corrections)

    async def back(self, turn: Turn, state: ClassifyState) -> Reply | None:
        if not state.corrected:
            return None
        corrections = await self._corrections(turn)
        corrections.remove(state.text)
        turn.documents.put(DOCUMENT, corrections)
        state.corrected = False
        return turn.say("undone", choices=["another"])

    def run(self, record: Text) -> Classified:
        return self.run_many([record])[0]

    def run_many(self, records: Sequence[Text]) -> list[Classified]:
        classifier = self._model.get().classifier
        few, unknown = self._too_few(classifier), self.phrases("no_known_words")
        return [
            Classified(
                predicted=label,
                probability=round(max(probabilities), 4),
                evidence=evidence,
                note=unknown if not informed else few if label in classifier.thin else None,
            )
            for label, probabilities, evidence, informed in classifier.decide([each.text for each in records])
        ]

    def summarise(self, rows: Sequence[Row]) -> Mapping[str, Sequence[Row]]:
        counts = Counter(row["predicted"] for row in rows if "error" not in row)
        return {self.phrases("sheet_totals"): [{"category": c, "texts": n} for c, n in counts.most_common()]}

    def train(self, source: Path, options: TrainOptions) -> Row:
        examples = read_records(source, Example)
        model = learning.fit(str(source), examples, self._model.get() if options.add else None)
        model.save(self._file)
        self._model.loaded, classifier = model, model.classifier
        return {
            "examples": int(classifier.examples.sum()),
            "left_for_testing": sum(example.for_testing for example in examples),
            "categories": dict(zip(classifier.labels, classifier.examples.tolist(), strict=True)),
            "words": len(classifier.words),
            "warnings": self.check(),
        }

    def evaluate(self, source: Path, options: Strict) -> Row:
        examples = read_records(source, Example)
        report = learning.evaluate(str(source), examples, self._model.get() if self._has_model else None)
        return {**report, "warnings": self.check()}

    def check(self) -> Sequence[str]:
        if not self._has_model:
            return [self.phrases("untrained", skill=self.name)]
        warnings = [self._too_few(self._model.get().classifier)]
        if self.settings.sources and self._file.exists():
            warnings.append(self.phrases("sources_unused", file=self._file))
        return [warning for warning in warnings if warning]

    @property
    def _has_model(self) -> bool:
        return bool(self.settings.sources) or self._file.exists()

    def _load(self) -> Model:
        if not self._has_model:
            raise ParlourError(self.phrases("untrained", skill=self.name))
        if self._file.exists():
            return Model.load(self._file)
        sources = self.settings.sources
        examples = [example for source in sources for example in read_records(source, Example)]
        return learning.fit(", ".join(source.name for source in sources), examples)

    def _too_few(self, classifier: Classifier) -> str | None:
        thin = ", ".join(f"{label} ({size})" for label, size in list(classifier.thin.items())[:MAX_BUTTONS])
        return self.phrases("too_few", categories=thin, needed=FEW_EXAMPLES) if thin else None

    async def _corrections(self, turn: Turn) -> Corrections:
        return (
            self.settings.corrections and await turn.documents.get(DOCUMENT, Corrections)
        ) or Corrections()

    def _answer(
        self, turn: Turn, state: ClassifyState, shared: Classifier, corrections: Corrections
    ) -> Replies:
        choices = ["why", "wrong", "another"] if self.settings.corrections else ["why", "another"]
        if (label := corrections.label_of(state.text)) in shared.labels:
            state.label = str(label)
            return turn.say("as_corrected", label=label, choices=choices[1:])
        [decision] = corrections.applied_to(shared).decide([state.text])
        if not decision.informed:
            state.label = ""
            return turn.say("cannot_tell", choices=choices[1:])
        state.label, top = decision.label, max(decision.probabilities)
        key = "commonest" if not decision.evidence else "category" if top >= SURE else "leaning"
        words = ", ".join(f"“{word}”" for word in decision.evidence)
        reply = turn.say(
            key, label=decision.label, words=words, choices=choices, blocks=[_bars(shared, decision)]
        )
        return [Reply(text=few), reply] if (few := self._too_few(shared)) else reply

    def _explain(
        self, turn: Turn, state: ClassifyState, shared: Classifier, corrections: Corrections
    ) -> Reply:
        if (label := corrections.label_of(state.text)) in shared.labels:
            return turn.say("as_corrected", label=label, choices=["another"])
        classifier = corrections.applied_to(shared)
        [decision] = classifier.decide([state.text])
        if not decision.evidence:
            return turn.say("commonest" if decision.informed else "cannot_tell", label=decision.label)
        rivals = _ranked(decision)[:2]
        rows = [
            [word, *(str(classifier.occurrences(word)[at]) for at in rivals)] for word in decision.evidence
        ]
        label, rival = (classifier.labels[at] for at in rivals)
        table = Table(columns=[self.phrases("column_word"), label, rival], rows=rows)
        choices = ["wrong", "another"] if self.settings.corrections else ["another"]
        return turn.say("because", label=label, rival=rival, blocks=[table], choices=choices)

    def _ask_for_text(self, turn: Turn, state: ClassifyState) -> Reply:
        state.text, state.corrected = "", False
        return turn.ask("which_text")

    def _ask_for_label(self, turn: Turn, state: ClassifyState) -> Reply:
        if not self.settings.corrections:
            return turn.say("no_correcting")
        state.choosing = True
        others = [label for label in state.labels if label != state.label][:MAX_BUTTONS]
        return turn.offer(
            "which_label", choices=[Choice(title=label, value=f"is:{label}") for label in others]
        )

    def _correct(self, turn: Turn, state: ClassifyState, corrections: Corrections, label: str) -> Reply:
        if not self.settings.corrections:
            return turn.say("no_correcting")
        corrections.add(state.text, label)
        if len(corrections.labels) > MAX_CORRECTIONS:
            return turn.say("too_many", limit=MAX_CORRECTIONS, choices=["export", "clear"])
        turn.documents.put(DOCUMENT, corrections)
        state.label, state.corrected = label, True
        return turn.say("corrected", label=label, choices=["another", "export"])

    def _manage(self, turn: Turn, command: Command, shared: Classifier, corrections: Corrections) -> Reply:
        if command is Command.CATEGORIES:
            rows = [[label, str(size)] for label, size in zip(shared.labels, shared.examples, strict=True)]
            columns = [self.phrases("column_category"), self.phrases("column_examples")]
            return turn.say("categories", blocks=[Table(columns=columns, rows=rows)], choices=["another"])
        if not corrections.labels:
            return turn.say("no_corrections")
        if command is Command.CLEAR:
            turn.documents.delete(DOCUMENT)
            return turn.say("cleared")
        examples = [{"text": text, "label": label} for text, label in corrections.labels.items()]
        file = turn.attach("corrections.csv", render(examples, ".csv"))
        return turn.say("exported", skill=self.name, blocks=[file])


def _ranked(decision: Decision) -> list[int]:
    return sorted(range(len(decision.probabilities)), key=lambda at: -decision.probabilities[at])


def _bars(classifier: Classifier, decision: Decision) -> Bars:
    shown = _ranked(decision)[:MAX_BARS]
    return Bars(bars=[Bar(label=classifier.labels[at], value=decision.probabilities[at]) for at in shown])
