"""The cheap first stage: knows a text that has almost the words of one intent's examples, with no encoder."""

import math
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from dialogue.artefacts import Arrays, cached_arrays, content_hash
from dialogue.nlu.intents import MAX_CHARACTERS, RIDGE, Prediction, thinned
from dialogue.nlu.kernels import ridge_weights, weighted

# The least that changed no intent on the development splits of CLINC150 and Banking77, and on two projects.
MARGIN = 0.8
"""By which the best intent must lead."""
KNOWN = 0.7
"""The share of the text's weight that must be in the examples."""

_WORD = re.compile(r"[^\W\d]+")


class StockPhrases:
    """Ridge regression on words and pairs of words. Numbers and punctuation don't count."""

    def __init__(self, examples: Mapping[str, Sequence[str]], cache: Path | None = None) -> None:
        self._intents, pairs = list(examples), thinned(examples)
        fitted = cached_arrays(cache, content_hash("stock phrases", pairs, RIDGE), lambda: self._fit(pairs))
        self._rows = {feature: row for row, feature in enumerate(fitted["features"].tolist())}
        self._rarity, self._weights = fitted["rarity"], fitted["weights"]
        self._rarest = float(self._rarity.max(initial=1))
        # The interpreter asks, and then the skill asks about the same text.
        self.predict = lru_cache(maxsize=64)(self._predict)

    def _predict(self, text: str) -> Prediction | None:
        """Nothing, unless it is sure."""
        features = _features(text) if len(text) <= MAX_CHARACTERS else []
        rarity = self._rarity.take(rows := [self._rows[each] for each in features if each in self._rows])
        weight = float(rarity @ rarity)
        known = weight / (weight + (len(features) - len(rows)) * self._rarest**2 or 1)
        if known < KNOWN:
            return None
        scores = rarity @ self._weights.take(rows, axis=0) / math.sqrt(weight)
        second, best = sorted([0, *scores.tolist()])[-2:]
        return Prediction(self._intents, scores, known) if best - second >= MARGIN else None

    def _fit(self, pairs: Sequence[tuple[str, str]]) -> Arrays:
        features, rarity, rows = weighted([_features(text) for _, text in pairs])
        kernel = np.zeros((len(pairs), len(pairs)), np.float32)
        rows.add_products(kernel)
        weights = ridge_weights(kernel, RIDGE, [intent for intent, _ in pairs], self._intents)
        return {"features": features, "rarity": rarity, "weights": rows.transposed().times(weights)}


def _features(text: str) -> list[str]:
    words = _WORD.findall(text[:MAX_CHARACTERS].lower())
    return list(dict.fromkeys([*words, *map(" ".join, pairwise(["^", *words, "$"]))])) if words else []
