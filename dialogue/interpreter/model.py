"""The encoder tuned on the built-in commands: it scores them, marks slots and finds a second request."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from pydantic import BaseModel

from dialogue.commands import Command
from dialogue.nlu.tuned import Logits, TunedEncoder
from dialogue.phrasing import filled
from dialogue.text.words import WORD

FOLDER = Path(__file__).with_name("english")
MOST_TOKENS = 96
CUT = "|"
"""The tag of the token at which another request begins."""


class Card(BaseModel):
    commands: list[str] = []
    """The key of each of the text's logits."""
    openings: list[str] = []
    """Those that can begin an exchange."""
    tags: list[str] = []
    """The slot of each of a token's logits."""
    examples: set[int] = set()
    """The fingerprints of the examples in skill.yml that it has learned. The router takes up any other."""


@dataclass(frozen=True)
class Reading:
    text: str
    logits: Logits
    tags: Mapping[str, int]

    def command(self, kind: type[Command]) -> Command:
        spans = {slot: self._span(slot) for slot in kind.model_fields if slot in self.tags}
        return filled(kind, self.text, {slot: self.text[slice(*at)] for slot, at in spans.items() if at})

    def parts(self) -> tuple[list[str], float]:
        """The text, cut where a second request is likeliest to begin, and the log odds that one does."""
        odds = self.logits.tokens[:, self.tags[CUT]]
        at = self.logits.spans[int(odds.argmax())][0]
        between_words = at > 0 and not self.text[at - 1].isalnum()
        return [self.text[:at].strip(" \n,;"), self.text[at:]] if between_words else [], float(odds.max())

    def _span(self, slot: str) -> tuple[int, int] | None:
        """The run of tokens with the greatest odds in all, widened to whole words."""
        sums = np.cumsum([0, *self.logits.tokens[1:-1, self.tags[slot]]])
        last = int((sums - np.minimum.accumulate(sums)).argmax())
        if not last:
            return None
        start, end = self.logits.spans[int(sums[:last].argmin()) + 1][0], self.logits.spans[last][1]
        for word in WORD.finditer(self.text):
            start = word.start() if word.start() < start < word.end() else start
            end = word.end() if word.start() < end < word.end() else end
        return start, end


class CommandModel:
    def __init__(self, folder: Path) -> None:
        self.card = Card.model_validate_json((folder / "card.json").read_bytes())
        self.columns = {key: column for column, key in enumerate(self.card.commands)}
        self._tags = {tag: column for column, tag in enumerate(self.card.tags)}
        self._encoder = TunedEncoder(folder / "model.onnx", MOST_TOKENS)
        self.read = lru_cache(maxsize=64)(self._read)

    def _read(self, text: str) -> Reading:
        return Reading(text, self._encoder.read(text), self._tags)


@cache
def shipped_model() -> CommandModel:
    return CommandModel(FOLDER)
