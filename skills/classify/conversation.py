"""Names a text's category in chat, says why, and takes corrections."""

import asyncio
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pydantic import BaseModel, Field

from dialogue.blocks import Bar, Bars, Table
from dialogue.commands import Why
from dialogue.skill import Choice, Command, Replies, Reply, Turn
from dialogue.text.words import words
from skills.classify.commands import (
    Categorise,
    ClearCorrections,
    ExportCorrections,
    ListCategories,
    Recategorise,
    TextToSort,
)
from skills.classify.engine.bayes import Classifier, Decision
from skills.classify.engine.corrections import DOCUMENT, MAX_CORRECTIONS, Corrections
from skills.classify.job import too_few
from skills.common.sheets import render

SURE = 0.7
MAX_BARS = 4
MAX_BUTTONS = 12
MAX_REQUEST_WORDS = 25
"""A longer text that introduces no message is itself the message."""

_BUTTONS: dict[str, type[Command]] = {
    "another": Categorise,
    "wrong": Recategorise,
    "is": Recategorise,
    "export": ExportCorrections,
    "clear": ClearCorrections,
}
_INTRODUCED = re.compile(r"(.{1,120}?)(?::(?!//|\d)|\?\s|\n)\s*(\S.*)", re.S)
_QUOTED = re.compile(r"([^\"“]{0,120}?)(?:[\"“]|(?<!\w)['‘])(.+)(?:[\"”]|['’](?!\w))[^\"”]{0,60}", re.S)
_NEGATED = re.compile(r"(?:\bnot|n't|\bisnt)(?: an?| the)?$")


class ClassifyState(BaseModel):
    text: str = ""
    """The text that was classified last."""
    label: str = ""
    labels: list[str] = Field(default_factory=list)
    choosing: bool = False
    """Whether the person has been asked for the right category."""
    corrected: bool = False
    finished: bool = False
    """False while a text is awaited."""

    def expected(self) -> Collection[type[Command]]:
        if self.text:
            return Why, Recategorise, ListCategories, ExportCorrections, ClearCorrections
        return () if self.finished else (TextToSort, Categorise)


def message_in(request: str) -> str | None:
    """The message in "which category is this: …", or in "is '…' spam?"."""
    introduced, quoted = _INTRODUCED.fullmatch(request), _QUOTED.fullmatch(request)
    if introduced and not (quoted and len(quoted[1]) < len(introduced[1])):
        return introduced[2]
    return quoted[2] if quoted else None


def label_named(text: str, labels: Sequence[str]) -> str | None:
    """The category whose name is the whole text."""
    said = words(text[:200]) or text
    named = [label for label in labels if (words(label) or label) == said]
    return text if text in labels else next(iter(named), None)


def label_in(correction: str, labels: Sequence[str]) -> str | None:
    """The one category that a correction asks for. Of two, "not spam" is the other."""
    if label := label_named(correction, labels):
        return label
    said, wanted, refused = f" {' '.join(words(correction[:200]))} ", list[str](), list[str]()
    for label in sorted(labels, key=len, reverse=True):
        before, name, after = said.partition(f" {' '.join(words(label))} ")
        if name.strip():
            (refused if _NEGATED.search(before) else wanted).append(label)
            said = f"{before} | {after}"
    if refused and not wanted:
        wanted = [label for label in labels if label not in refused]
    return wanted[0] if len(wanted) == 1 else None


@dataclass
class Conversation:
    turn: Turn
    state: ClassifyState
    shared: Classifier
    """Without this person's corrections."""
    corrections: Corrections
    may_correct: bool

    async def respond(self) -> Replies:
        turn, state = self.turn, self.state
        state.choosing, state.labels, state.finished = False, self.shared.labels, True
        match self._command():
            case Why():
                return await asyncio.to_thread(self._explain)
            case Recategorise() if state.text and not self.may_correct:
                return turn.say("no_correcting")
            case Recategorise(text=text) if state.text:
                label = label_in(text, state.labels)
                return self._correct(label) if label else self._ask_for_label()
            case ListCategories():
                return self._list()
            case ExportCorrections() | ClearCorrections() if not self.corrections.labels:
                return turn.say("no_corrections")
            case ExportCorrections():
                return self._export()
            case ClearCorrections():
                turn.documents.delete(DOCUMENT)
                return turn.say("cleared")
            case TextToSort(text=text):
                message = text
            case Categorise(text=text, message=marked):
                is_message = len(text.split()) > MAX_REQUEST_WORDS
                message = message_in(text) or marked or (text if is_message else "")
            case _:
                message = ""
        state.text, state.corrected, state.finished = message, False, bool(message)
        return await asyncio.to_thread(self._answer) if message else turn.ask("which_text")

    def _command(self) -> Command | None:
        turn = self.turn
        action, _, label = turn.text.partition(":")
        if turn.pressed and action in _BUTTONS:
            return _BUTTONS[action](text=label)
        if not turn.pressed and turn.message.text.lstrip().lower().startswith(f"/{turn.skill}"):
            return TextToSort(text=turn.text)
        return turn.command

    def _answer(self) -> Replies:
        turn, state = self.turn, self.state
        choices = ["why", "wrong", "another"] if self.may_correct else ["why", "another"]
        if (label := self.corrections.label_of(state.text)) in state.labels:
            state.label = str(label)
            return turn.say("as_corrected", label=label, choices=choices[1:])
        [decision] = self.corrections.applied_to(self.shared).decide([state.text])
        if not decision.informed:
            state.label = ""
            return turn.say("cannot_tell", choices=choices[1:])
        state.label, top = decision.label, max(decision.probabilities)
        key = "commonest" if not decision.evidence else "category" if top >= SURE else "leaning"
        quoted = ", ".join(f"“{word}”" for word in decision.evidence)
        bars = [Bar(label=state.labels[at], value=decision.probabilities[at]) for at in _ranked(decision)]
        reply = turn.say(
            key, label=decision.label, words=quoted, choices=choices, blocks=[Bars(bars=bars[:MAX_BARS])]
        )
        return [Reply(text=few), reply] if (few := too_few(self.shared, turn.phrases)) else reply

    def _explain(self) -> Reply:
        turn, state = self.turn, self.state
        if (label := self.corrections.label_of(state.text)) in state.labels:
            return turn.say("as_corrected", label=label, choices=["another"])
        classifier = self.corrections.applied_to(self.shared)
        [decision] = classifier.decide([state.text])
        if not decision.evidence:
            return turn.say("commonest" if decision.informed else "cannot_tell", label=decision.label)
        rivals = _ranked(decision)[:2]
        rows = [
            [word, *(str(classifier.occurrences(word)[at]) for at in rivals)] for word in decision.evidence
        ]
        label, rival = (classifier.labels[at] for at in rivals)
        table = Table(columns=[turn.phrases("column_word"), label, rival], rows=rows)
        choices = ["wrong", "another"] if self.may_correct else ["another"]
        return turn.say("because", label=label, rival=rival, blocks=[table], choices=choices)

    def _ask_for_label(self) -> Reply:
        self.state.choosing = True
        others = [label for label in self.state.labels if label != self.state.label][:MAX_BUTTONS]
        return self.turn.offer(
            "which_label", choices=[Choice(title=label, value=f"is:{label}") for label in others]
        )

    def _correct(self, label: str) -> Reply:
        self.corrections.add(self.state.text, label)
        if len(self.corrections.labels) > MAX_CORRECTIONS:
            return self.turn.say("too_many", limit=MAX_CORRECTIONS, choices=["export", "clear"])
        self.turn.documents.put(DOCUMENT, self.corrections)
        self.state.label, self.state.corrected = label, True
        return self.turn.say("corrected", label=label, choices=["another", "export"])

    def _list(self) -> Reply:
        sizes = zip(self.shared.labels, self.shared.examples, strict=True)
        columns = [self.turn.phrases("column_category"), self.turn.phrases("column_examples")]
        table = Table(columns=columns, rows=[[label, str(size)] for label, size in sizes])
        return self.turn.say("categories", blocks=[table], choices=["another"])

    def _export(self) -> Reply:
        examples = [{"text": text, "label": label} for text, label in self.corrections.labels.items()]
        file = self.turn.attach("corrections.csv", render(examples, ".csv"))
        return self.turn.say("exported", skill=self.turn.skill, blocks=[file])


def _ranked(decision: Decision) -> list[int]:
    return sorted(range(len(decision.probabilities)), key=lambda at: -decision.probabilities[at])
