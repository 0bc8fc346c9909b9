"""A saved model of either kind, ready to mark essays. It runs on ONNX Runtime, without torch."""

import json
import zlib
from pathlib import Path

import numpy as np
from pydantic import BaseModel

from dialogue.errors import ParlourError
from dialogue.nlu.graphs import open_session
from skills.essay.engine.clauses import Clauses
from skills.essay.engine.decoding import Part, propose
from skills.essay.engine.features import Floats, describe
from skills.essay.engine.windows import Layout

CARD = "card.json"
MAX_CLAUSES = 4000
RARE = 1 / 3
"""A label is rare if it has less than this much of an equal share of the spans."""
FOREIGN = 0.3
"""A text is in another language if its share of common words is less than this much of the usual one."""


class Card(BaseModel):
    """What is saved beside the graph."""

    spans: dict[str, int]
    """How many spans of each label were learnt, in the order of the graph's outputs."""
    thresholds: dict[str, float]
    window: int | None
    """The tokens that a transformers model reads at once. `None` is the fast model."""
    common_words: list[str]
    common_share: float
    seen: list[int]
    """A checksum of each essay that was learnt, to notice a score that flatters."""

    @property
    def labels(self) -> list[str]:
        return list(self.spans)

    def is_rare(self, label: str) -> bool:
        return self.spans[label] < RARE * sum(self.spans.values()) / len(self.spans)

    def can_read(self, clauses: Clauses) -> bool:
        words, common = [word for word in clauses.words if word.isalpha()], set(self.common_words)
        return bool(words) and sum(word in common for word in words) >= FOREIGN * self.common_share * len(
            words
        )


def checksum(text: str) -> int:
    return zlib.crc32(ascii(text.split()).encode())


class Model:
    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        try:
            self.card = Card.model_validate_json((folder / CARD).read_bytes())
            self._session = open_session(folder / "model.onnx")
            if self.card.window:
                self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            else:
                words = json.loads((folder / "words.json").read_bytes())
                self._vocabulary = {word: number for number, word in enumerate(words)}
        except Exception:  # ONNX Runtime's and the tokenizer's errors have no narrower base.
            raise ParlourError(
                f"{folder}: is not a whole essay model; name the folder that holds {CARD}, or train it again"
            ) from None

    def propose(self, text: str, clauses: Clauses) -> list[Part]:
        return propose(clauses, self._odds(text, clauses), self.card.labels)

    def _odds(self, text: str, clauses: Clauses) -> Floats:
        if not self.card.window:
            odds: Floats = self._session.run(None, describe(clauses, self._vocabulary)._asdict())[0]
            return odds
        layout = Layout.of(text, clauses, self._tokenizer, self.card.window)
        windows = map(layout.window, layout.stretches())
        return layout.odds([np.exp(self._session.run(None, window._asdict())[0]) for window in windows])
