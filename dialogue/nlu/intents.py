"""Classifies a text from a few examples of each intent, with no training step."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from pathlib import Path

import numpy as np

from dialogue.artefacts import Arrays, cached_arrays, content_hash
from dialogue.nlu.encoder import Encoder, Vectors
from dialogue.nlu.index import Index
from dialogue.nlu.kernels import ridge_weights, weighted

# Chosen on the development splits of CLINC150 and Banking77.
SHARPNESS = 3.0
SPELLING_WEIGHT = 0.15
RIDGE = 0.1
TEMPERATURE = 0.1

MAX_EXAMPLES = 6000
"""Fitting is cubic in the examples. Past this, the largest intents are thinned evenly."""
MAX_CHARACTERS = 500


@dataclass(frozen=True, slots=True)
class Prediction:
    intents: Sequence[str]
    scores: Vectors
    """For each intent: about 1 on its own examples, and about 0 on unrelated text."""
    similarity: float
    """The cosine to the nearest example."""

    @property
    def intent(self) -> str:
        return self.intents[int(self.scores.argmax())]

    @property
    def familiarity(self) -> float:
        """From about 0 to 2. It is low for text that is out of scope."""
        return float(self.scores.max()) + self.similarity

    def ranking(self, count: int = 10) -> list[tuple[str, float]]:
        """The likeliest intents, with probabilities that assume that one of all the intents is right."""
        weights = np.exp((self.scores - self.scores.max()) / TEMPERATURE)
        weights /= weights.sum()
        return sorted(zip(self.intents, weights.tolist(), strict=True), key=lambda pair: -pair[1])[:count]


class IntentClassifier:
    """Kernel ridge regression on sentence vectors, plus character n-grams, which survive typos."""

    def __init__(
        self, examples: Mapping[str, Sequence[str]], encoder: Encoder, cache: Path | None = None
    ) -> None:
        self.encoder = encoder
        self.intents = list(examples)
        self.examples = thinned(examples)
        """Pairs of an intent and a text. An intent's name counts as one of its examples."""
        key = content_hash(encoder.name, self.examples, SHARPNESS, SPELLING_WEIGHT, RIDGE)
        fitted = cached_arrays(cache, key, lambda: self._fit(cache))
        self._vectors, self._weights = fitted["vectors"], fitted["weights"]
        self._rarity, self._gram_weights = fitted["rarity"], fitted["gram_weights"]
        self._grams = {gram: column for column, gram in enumerate(fitted["grams"].tolist())}

    def fits(self, examples: Mapping[str, Sequence[str]], encoder: Encoder) -> bool:
        """Whether it is the classifier that these would give."""
        return encoder is self.encoder and thinned(examples) == self.examples

    def predict(self, text: str) -> Prediction:
        similarities = self._vectors @ self.encoder.encode(text)
        scores = np.exp(SHARPNESS * (similarities - 1)) @ self._weights
        if columns := [self._grams[gram] for gram in _grams(text) if gram in self._grams]:
            rows = np.array(columns)
            rarity = self._rarity[rows]
            scores += rarity @ self._gram_weights.take(rows, axis=0) / math.sqrt(rarity @ rarity)
        return Prediction(self.intents, scores, float(similarities.max()))

    def nearest(self, text: str, count: int = 3) -> list[tuple[str, str, float]]:
        """The intent, text and cosine of the examples most like `text`: why it went where it did."""
        neighbours = Index(self._vectors).nearest(self.encoder.encode(text), count)
        return [(*self.examples[row], similarity) for row, similarity in neighbours]

    def _fit(self, cache: Path | None) -> Arrays:
        texts = [text for _, text in self.examples]
        vectors = example_vectors(texts, self.encoder, cache)
        grams, rarity, spelling = weighted([_grams(text) for text in texts])
        kernel = np.exp(SHARPNESS * (vectors @ vectors.T - 1))
        spelling.add_products(kernel, SPELLING_WEIGHT)
        weights = ridge_weights(kernel, RIDGE, [intent for intent, _ in self.examples], self.intents)
        return {
            "vectors": vectors,
            "weights": weights,
            "grams": grams,
            "rarity": rarity,
            "gram_weights": SPELLING_WEIGHT * spelling.transposed().times(weights),
        }


def example_vectors(texts: Sequence[str], encoder: Encoder, cache: Path | None) -> Vectors:
    """Encodes examples in cached groups, cut by content, so that an edit encodes only its neighbours."""
    groups: list[list[str]] = [[]]
    for text in texts:
        groups[-1].append(text)
        if int(content_hash(text), 16) % 64 == 0:
            groups.append([])

    def encoded(group: list[str]) -> Vectors:
        key = content_hash(encoder.name, group)
        return cached_arrays(cache, key, lambda: {"vectors": encoder.encode_all(group)})["vectors"]

    return np.concatenate([encoded(group) for group in groups if group] or [encoder.encode_all([])])


def _grams(text: str) -> list[str]:
    return list(dict.fromkeys(chain.from_iterable(map(_word_grams, text[:MAX_CHARACTERS].lower().split()))))


@lru_cache(maxsize=1024)
def _word_grams(word: str) -> tuple[str, ...]:
    padded = f" {word} "
    return tuple(padded[at : at + n] for n in (2, 3, 4) for at in range(len(padded) - n + 1))


def thinned(examples: Mapping[str, Sequence[str]]) -> list[tuple[str, str]]:
    most = max(map(len, examples.values()))
    while most > 5 and sum(min(most, len(texts)) for texts in examples.values()) > MAX_EXAMPLES:
        most = int(most * 0.9)
    pairs = []
    for intent, texts in examples.items():
        kept = texts if len(texts) <= most else [texts[i * len(texts) // most] for i in range(most)]
        name = re.sub(r"[_/-]+", " ", intent.rpartition(":")[2])
        pairs += [(intent, text) for text in (*kept, name)]
    return pairs
