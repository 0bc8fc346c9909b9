"""Takes an essay in chat, shows its parts and tips, and answers questions about them."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

from pydantic import BaseModel

from dialogue.blocks import Mark, MarkedText, Table
from dialogue.commands import Explain, Why
from dialogue.skill import Command, Replies, Reply, Turn
from dialogue.text.words import words
from skills.common.decoding import decode
from skills.common.pasting import without_request
from skills.common.reading import UploadReader
from skills.essay.commands import AddText, AskGrade, DefinePart, EssayText, ReviewEssay, SendRevision
from skills.essay.engine.advice import ROLES, role_of
from skills.essay.job import MAX_CHARACTERS, Feedback

MIN_WORDS = 25
SHORT_WORDS = 80


class EssayState(BaseModel):
    text: str = ""
    """The essay that was marked last."""
    adding: bool = False
    """Whether the next message continues it. Some channels split a long paste."""

    def expected(self) -> Collection[type[Command]]:
        if self.text and not self.adding:
            return AskGrade, DefinePart, Why, Explain, SendRevision, AddText
        return AskGrade, DefinePart, EssayText, ReviewEssay


def has_words(text: str, least: int) -> bool:
    return len(text.split(maxsplit=least)) >= least


def roles_in(question: str) -> list[str]:
    """The parts of an argument that it names, in one word or in two."""
    said = [word.removesuffix("s") if role_of(word) not in ROLES else word for word in words(question)]
    pairs = [role_of(first + second) for first, second in pairwise(said)]
    alone = [
        role_of(word)
        for at, word in enumerate(said)
        if not any(pair in ROLES for pair in pairs[max(at - 1, 0) : at + 1])
    ]
    return [role for role in ROLES if role in (*pairs, *alone)]


def read_essay(name: str, content: bytes) -> str:
    """It runs in a worker, and gives no more than is needed to refuse a text as too long."""
    return decode(name, content)[: MAX_CHARACTERS + 1]


@dataclass
class Conversation:
    turn: Turn
    state: EssayState
    review: Callable[[str], Feedback]
    """It blocks."""
    names: Sequence[str]
    reader: UploadReader

    async def respond(self) -> Replies:
        turn, state = self.turn, self.state
        if turn.files:
            file = turn.files[0]
            return await self._mark(await self.reader.read(read_essay, file.name, await turn.read(file)))
        match EssayText() if has_words(turn.text, MIN_WORDS) else turn.command:
            case AddText():
                state.adding = True
                return turn.offer("paste_more")
            case SendRevision():
                state.text, state.adding = "", False
                return turn.offer("paste_revision")
            case AskGrade():
                answers = [turn.say("no_grade", choices=["revise"] if state.text else [])]
            case DefinePart(text=text) if roles := roles_in(text):
                terms = map(self._term, roles)
                answers = [turn.say("term", name=name, meaning=meaning) for name, meaning in terms]
            case DefinePart() | Why() | Explain():
                answers = [self._explain()]
            case EssayText():
                return await self._mark(without_request(turn.text, self.names))
            case _:
                state.text, state.adding = "", False
                return turn.ask("paste")
        if state.adding:
            return [*answers, turn.offer("paste_more")]
        return answers if state.text else [*answers, turn.offer("paste")]

    async def _mark(self, text: str) -> Replies:
        turn, state = self.turn, self.state
        if state.adding and not turn.routed:
            text = f"{state.text}\n\n{text}"
        if not has_words(text, MIN_WORDS):
            state.text, state.adding = "", False
            return turn.ask("paste" if turn.routed and not turn.files else "too_short", words=MIN_WORDS)
        feedback = await asyncio.to_thread(self.review, text)
        state.text, state.adding = text, False
        marks = [
            Mark(start=start, end=end, label=self._label(label, tentative))
            for (start, end, label), tentative in zip(feedback.spans, feedback.tentative, strict=True)
        ]
        key = "nothing_marked" if not marks else "marked_with_doubts" if any(feedback.tentative) else "marked"
        if marks and not has_words(text, SHORT_WORDS):
            key = "marked_short"
        tips = "\n".join(f"• {tip}" for tip in feedback.advice)
        return [
            turn.say(key, blocks=[MarkedText(text=text, marks=marks)] if marks else []),
            turn.say("tips", tips=tips, choices=["revise", "add", "explain"]),
        ]

    def _label(self, label: str, tentative: bool) -> str:
        phrases, key = self.turn.phrases, f"name_{role_of(label)}"
        name = phrases(key) if key in phrases else label
        return phrases("possibly", name=name) if tentative else name

    def _term(self, role: str) -> tuple[str, str]:
        return self.turn.phrases(f"name_{role}"), self.turn.phrases(f"means_{role}")

    def _explain(self) -> Reply:
        columns = [self.turn.phrases("column_part"), self.turn.phrases("column_meaning")]
        table = Table(columns=columns, rows=[list(self._term(role)) for role in ROLES])
        return self.turn.say("explained", blocks=[table], choices=["revise"] if self.state.text else [])
