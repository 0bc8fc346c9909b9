"""Runs the tuned encoder, which says what each word tells of, and how urgent the whole text sounds."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from pydantic import BaseModel

from dialogue.nlu.encoder import Vectors
from dialogue.nlu.tuned import TunedEncoder
from skills.telemedicine.engine.bayes import Vector, softmax
from skills.telemedicine.engine.reading.words import Word

WEIGHTS = Path(__file__).parents[1] / "weights"
GRAPH, JUDGES = "reader.onnx", "judges.json"
WINDOW = 1200
"""In characters. A longer text is read in parts."""
MOST_TOKENS = 500
_AS_STOPS = str.maketrans("\n;", "..")
"""The encoder would see no break at a line's end."""


class Status(IntEnum):
    """These are each token's first outputs."""

    PRESENT = 0
    ABSENT = 1
    """Denied, or over."""
    ASIDE = 2
    """Only asked about, feared or somebody else's."""


ANY_FINDING = len(Status)
FIRST_FINDING = ANY_FINDING + 1


class Linear(BaseModel):
    """A fitted logistic regression."""

    weights: list[list[float]] = []
    biases: list[float] = []

    def chances(self, features: ArrayLike) -> Vector:
        return softmax(np.asarray(features) @ np.array(self.weights).T + self.biases)


class Judges(BaseModel):
    """They weigh the encoder's outputs against the rules', fitted on texts that it wasn't tuned on."""

    findings: list[str]
    """What the outputs from `FIRST_FINDING` on stand for."""
    ambiguous: list[str] = []
    """The findings whose phrases, word for word, often have another sense."""
    phrase: Linear = Linear()
    """Whether a phrase of the lexicon is meant in that sense."""
    paraphrase: Linear = Linear()
    """Whether a finding that only the encoder saw is there."""
    status: Linear = Linear()
    urgency: Linear = Linear()


@dataclass(frozen=True)
class Tags:
    words: Vectors
    """A row of outputs for each word."""
    levels: Vector
    """The chance of each urgency, from the wording alone."""

    @cached_property
    def peaks(self) -> Vectors:
        """Each output at its highest."""
        return np.asarray(self.words.max(axis=0))


class Tagger:
    def __init__(self, folder: Path = WEIGHTS) -> None:
        self.judges = Judges.model_validate_json((folder / JUDGES).read_bytes())
        self.columns = {key: FIRST_FINDING + n for n, key in enumerate(self.judges.findings)}
        self._encoder = TunedEncoder(folder / GRAPH, MOST_TOKENS)

    def tag(self, text: str, words: Sequence[Word] = ()) -> Tags:
        rows = np.zeros((len(words), FIRST_FINDING + len(self.columns)), np.float32)
        levels = []
        for start, end in windows(text):
            logits = self._encoder.read(text[start:end].translate(_AS_STOPS))
            levels.append(softmax(logits.text.astype(np.float64)))
            spans, tokens = np.array(logits.spans[1:-1]).reshape(-1, 2) + start, logits.tokens[1:-1]
            for row, word in enumerate(words):
                if start <= word.start < end:
                    first, last = (
                        spans[:, 1].searchsorted(word.start, "right"),
                        spans[:, 0].searchsorted(word.end),
                    )
                    # Only a text of nearly all punctuation has words past the tokens that are read.
                    rows[row] = tokens[first:last].mean(axis=0) if first < last else -1
        return Tags(rows, max(levels, key=lambda chances: chances @ np.arange(len(chances))))


def windows(text: str) -> Iterator[tuple[int, int]]:
    """Parts of about one length, which end with a sentence if they can."""
    start = 0
    while (left := len(text) - start) > WINDOW:
        size = left // math.ceil(left / WINDOW)
        least, most = start + size * 2 // 3, start + min(size * 4 // 3, WINDOW)
        cuts = (text.rfind(mark, least, most) + 1 for mark in (". ", "\n", " "))
        end = next(filter(None, cuts), most)
        yield start, end
        start = end
    yield start, len(text)
