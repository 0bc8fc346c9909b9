"""The spelling skill: its conversation, its job, and learning from a user's reports."""

import asyncio
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel, Field

from dialogue.messages import Reply
from dialogue.skill import Context, Fit, Row, Skill
from dialogue.turn import Turn
from dialogue.yamlfile import ExistingPath, Strict
from skills.common.lazy import Lazy
from skills.spelling import requests
from skills.spelling.engine.findings import Proof
from skills.spelling.state import Lookups
from skills.spelling.training.options import Training

if TYPE_CHECKING:
    from skills.spelling.engine.checker import Checker

MAX_TEXT_CHARACTERS = 20_000_000

_SMALL_TALK = re.compile(
    r"(thanks?|thx|hi|hello|hey|bye|ok(ay)?|yes|no(pe)?|stop|cancel|help|never ?mind)\b", re.I
)


class Settings(Strict):
    word_lists: list[ExistingPath] = Field(default_factory=list)
    """Text files of words to accept and to suggest."""
    drug_lists: list[ExistingPath] = Field(default_factory=list)
    """The same for drug names, which are suggested but never applied."""
    merges: ExistingPath | None = None
    """A table from `parlour train spelling`, once reviewed. Rows whose `apply` is yes are applied."""


class Text(BaseModel):
    text: str = Field(max_length=MAX_TEXT_CHARACTERS)


class Correction(BaseModel):
    typo: str
    correct: str


class Spelling(Skill[Lookups]):
    settings: Settings

    never_blocks = True
    timeout = 120
    rewrites = "corrected"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._checker = Lazy(self._load)

    def _load(self) -> "Checker":
        from skills.spelling.engine.checker import Checker

        return Checker(self.settings.word_lists, self.settings.drug_lists, self.settings.merges)

    def claims(self, text: str) -> float:
        return 1 if requests.is_unmistakable(text) else 0

    def accepts(self, text: str, state: Lookups) -> Fit:
        # What is sent for checking may well be about a fever or a dragon, and is still meant for us.
        words = len(text.split(maxsplit=8))
        plain = words == 1 or (state.wanted == "text" and words > 5 and not text.rstrip().endswith("?"))
        return Fit.YES if plain and not (words < 8 and _SMALL_TALK.match(text)) else Fit.MAYBE

    def follows_up(self, text: str, state: Lookups) -> bool:
        return requests.follow_up(text) is not None

    async def respond(self, turn: Turn, state: Lookups) -> Reply:
        checker = await self._checker.wait(lambda: turn.progress(self.phrases("loading")))
        from skills.spelling.conversation import Exchange, OwnWords

        own = await turn.documents.get("words", OwnWords) or OwnWords()
        return await asyncio.to_thread(Exchange(checker, turn, state, own).reply)

    def run(self, record: Text) -> Proof:
        return self._checker.get().proofread(record.text)

    def summarise(self, rows: Sequence[Row]) -> Mapping[str, Sequence[Row]]:
        changes = [
            {
                "row": number,
                "word": finding["word"],
                "suggestion": finding["suggestions"][0],
                "outcome": self.phrases("changed" if finding["applied"] else f"left_{finding['reason']}"),
            }
            for number, row in enumerate(rows, 1)
            for finding in row.get("findings") or ()
        ]
        return {self.phrases("changes_sheet"): changes} if changes else {}

    def train(self, source: Path, options: Training) -> Row:
        from skills.spelling.training.merges import train

        return train(source, options, self._checker.get().speller, self.context.folder).model_dump(
            mode="json"
        )

    def evaluate(self, source: Path, options: Strict) -> Row:
        from skills.common.tables import read_records

        rows = read_records(source, Correction)
        first = offered = applied = 0
        for row in rows:
            proof = self.run(Text(text=row.typo))
            suggestions = [word.lower() for finding in proof.findings[:1] for word in finding.suggestions]
            first += suggestions[:1] == [row.correct.lower()]
            offered += row.correct.lower() in suggestions
            applied += proof.corrected.lower() == row.correct.lower()
        count = len(rows)
        return {
            "typos": count,
            "top_1": first / count,
            "top_5": offered / count,
            "corrected": applied / count,
        }

    def check(self) -> Sequence[str]:
        from skills.spelling.engine.merges import read_merges
        from skills.spelling.engine.wordlists import read_words

        read_merges(self.settings.merges)
        lists = [*self.settings.word_lists, *self.settings.drug_lists]
        return [f"{path}: has no words" for path in lists if not read_words([path])]

    def fetch(self) -> None:
        self._checker.get()

    def close(self) -> None:
        if self._checker.loaded:
            self._checker.loaded.close()
