"""Guesses at wording that the lexicon lacks: by its letters first, and then by its meaning."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dialogue.nlu.encoder import Encoder
from dialogue.nlu.index import Index
from skills.telemedicine.engine.vectors import cached_vectors

SAME_LETTERS = 0.72
SAME_MEANING = 0.62


class Guess(NamedTuple):
    finding: str
    similarity: float


class Similar:
    def __init__(self, examples: Sequence[tuple[str, str]], encoder: Encoder) -> None:
        """`examples` pairs a finding with one way to say it."""
        self._findings = [finding for finding, _ in examples]
        texts = [text for _, text in examples]
        grams = [_trigrams(text) for text in texts]
        rows: dict[str, list[int]] = defaultdict(list)
        for row, each in enumerate(grams):
            for gram in each:
                rows[gram].append(row)
        self._rows = {gram: np.array(found) for gram, found in rows.items()}
        self._sizes = np.array([len(each) for each in grams])
        self._encoder = encoder
        self._index = Index(cached_vectors(texts, encoder))

    def guess(self, text: str) -> Guess | None:
        return self._by_letters(text) or self._by_meaning(text)

    def _by_letters(self, text: str) -> Guess | None:
        grams = _trigrams(text)
        found = [self._rows[gram] for gram in grams if gram in self._rows]
        if not found:
            return None
        dice = 2 * np.bincount(np.concatenate(found), minlength=len(self._sizes)) / (self._sizes + len(grams))
        best = int(dice.argmax())
        return Guess(self._findings[best], float(dice[best])) if dice[best] >= SAME_LETTERS else None

    def _by_meaning(self, text: str) -> Guess | None:
        [(row, similarity)] = self._index.nearest(self._encoder.encode(text), 1)
        return Guess(self._findings[row], similarity) if similarity >= SAME_MEANING else None


def _trigrams(text: str) -> set[str]:
    return {f" {word} "[start : start + 3] for word in text.lower().split() for start in range(len(word))}
