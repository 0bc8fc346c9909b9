"""Finds a sentence's predicates, and the spans that fill their PropBank roles."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from pydantic import BaseModel, ValidationError

from dialogue.errors import ParlourError
from dialogue.nlu.graphs import open_session
from skills.novel.engine.roles.features import Floats, WordEncoder

ENGLISH = Path(__file__).parent / "english"
LIKELY = 0.45
"""The probability that a predicate needs, and a span together with its predicate. Chosen on the dev split."""


class Span(NamedTuple):
    """Counted in words, end exclusive."""

    label: str
    start: int
    end: int


class Frame(BaseModel):
    pred: int
    args: list[Span]


@dataclass(frozen=True)
class Labelling:
    parts_of_speech: list[str]
    frames: list[Frame]


class Card(BaseModel):
    """`labeller.json`: what is needed beside the two graphs."""

    encoder: str
    parts_of_speech: list[str]
    tags: list[str]
    transitions: list[list[float]]

    @classmethod
    def read(cls, folder: Path) -> "Card":
        try:
            return cls.model_validate_json((folder / "labeller.json").read_bytes())
        except (OSError, ValidationError):
            raise ParlourError(f"{folder}: is not a labeller that `parlour train novel` made") from None


class Labeller:
    """Safe to call from several threads."""

    def __init__(self, folder: Path = ENGLISH) -> None:
        self.card = Card.read(folder)
        self._encoder = WordEncoder(self.card.encoder)
        self._sentences = open_session(folder / "sentence.onnx")
        self._frames = open_session(folder / "frames.onnx")
        self._transitions = np.array(self.card.transitions, np.float32)

    def __call__(self, words: Sequence[str]) -> Labelling:
        if not words:
            return Labelling([], [])
        features = self._encoder(words)
        feed = {"vectors": features.vectors[None], "capitals": features.capitals[None]}
        states, parts, predicate_scores = self._sentences.run(None, feed)
        parts_of_speech = [self.card.parts_of_speech[best] for best in parts[0].argmax(axis=1)]
        certainty = 1 / (1 + np.exp(-predicate_scores[0]))
        predicates = np.flatnonzero(certainty > LIKELY)
        if not len(predicates):
            return Labelling(parts_of_speech, [])
        located = {"sentence": np.zeros_like(predicates), "position": predicates}
        [scores] = self._frames.run(
            None, {"states": states, "links": features.links(list(predicates)), **located}
        )
        bars = LIKELY / certainty[predicates]
        spans = [
            decode(each, self._transitions, self.card.tags, bar)
            for each, bar in zip(scores, bars, strict=True)
        ]
        frames = [Frame(pred=pred, args=args) for pred, args in zip(predicates.tolist(), spans, strict=True)]
        return Labelling(parts_of_speech, frames)


def decode(scores: Floats, transitions: Floats, tags: Sequence[str], bar: float) -> list[Span]:
    """The spans whose marginal probability under the CRF is above `bar`.

    That is more precise than the single best tag sequence, which must commit to spans that it doubts.
    """
    odds = np.exp(scores - scores.max(axis=1, keepdims=True), dtype=np.float64)
    moves = np.exp(transitions, dtype=np.float64)
    # Scaled forward and backward passes. `arriving[i]` is the belief in each tag before word i is seen.
    arriving, leaving, belief = np.empty_like(odds), np.ones_like(odds), np.eye(len(tags))[0]
    for word in range(len(odds)):
        arriving[word] = belief @ moves
        odds[word] /= arriving[word] @ odds[word]
        belief = arriving[word] * odds[word]
    for word in range(len(odds) - 2, -1, -1):
        leaving[word] = moves @ (odds[word + 1] * leaving[word + 1])
    # Tag 0 is O. Each label's B has an odd number, and its I the next.
    found = []
    for start, label in np.argwhere((arriving * odds * leaving)[:, 1::2] > bar).tolist():
        tag, inside = 2 * label + 1, 2 * label + 2
        path = arriving[start, tag] * odds[start, tag]
        for end in range(start + 1, len(odds) + 1):
            reached = path * leaving[end - 1, tag]
            path = path * moves[tag, inside] * odds[end, inside] if end < len(odds) else 0
            going_on = path * leaving[end, inside] if path else 0
            found.append((reached - going_on, Span(tags[tag][2:], start, end)))
            tag = inside
    spans: list[Span] = []
    for probability, span in sorted(found, reverse=True):
        if probability > bar and all(span.end <= kept.start or kept.end <= span.start for kept in spans):
            spans.append(span)
    return sorted(spans, key=lambda span: span.start)
