"""How much a word means the same as each entity's known values: "Saturday" is like "Monday"."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from dialogue.artefacts import Arrays
from dialogue.nlu.encoder import Encoder

SHARPNESS = 3.0
RIDGE = 0.1
MAX_WORDS = 3000
"""Fitting is cubic in the words. Those of entities come first, and then the commonest."""


def fit_likeness(uses: Iterable[tuple[str, str]], encoder: Encoder) -> Arrays:
    """Kernel ridge regression on word vectors. A use is a word, and its entity or the empty string."""
    counts = Counter(uses)
    totals = Counter(word for word, _ in counts.elements())
    types = sorted({kind for _, kind in counts} - {""})
    valued = [word for word, _ in totals.most_common() if counts[word, ""] < totals[word]]
    words = list(dict.fromkeys([*valued[: MAX_WORDS // 2], *dict(totals.most_common())]))[:MAX_WORDS]
    vectors = encoder.encode_all(words)
    shares = np.array([[counts[word, kind] / totals[word] for kind in types] for word in words], np.float32)
    inverse = np.linalg.inv(_kernel(vectors, vectors) + RIDGE * np.eye(len(words), dtype=np.float32))
    weights = inverse @ shares
    # What each word would score if it were new, so that the tagger learns how far to trust a new word's.
    left_out = shares - weights / inverse.diagonal()[:, None]
    return {
        "words": np.array(words),
        "types": np.array(types),
        "vectors": vectors,
        "weights": weights,
        "left_out": left_out,
    }


class Likeness:
    def __init__(self, fitted: Arrays, encoder: Encoder) -> None:
        self._fitted, self._encoder = fitted, encoder
        self._rows = {word: row for row, word in enumerate(fitted["words"].tolist())}
        self.of = lru_cache(maxsize=2048)(self._of)

    def knows(self, word: str) -> bool:
        return word in self._rows

    def _of(self, word: str) -> dict[str, float]:
        """From about 0 to 1, for each entity."""
        if word in self._rows:
            scores = self._fitted["left_out"][self._rows[word]]
        else:
            scores = (
                _kernel(self._encoder.encode_all([word]), self._fitted["vectors"])[0]
                @ self._fitted["weights"]
            )
        return dict(zip(self._fitted["types"].tolist(), scores.clip(0, 1).tolist(), strict=True))


def _kernel(some: np.ndarray, others: np.ndarray) -> np.ndarray:
    similarities: np.ndarray = np.exp(SHARPNESS * (some @ others.T - 1))
    return similarities
