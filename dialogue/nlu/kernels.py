"""The steps of fitting a kernel ridge regression on texts' features."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from dialogue.nlu.encoder import Vectors
from dialogue.nlu.matrices import Sparse, solve_positive


def weighted(texts: Sequence[Sequence[str]]) -> tuple[NDArray[np.str_], Vectors, Sparse]:
    """The features, the rarity of each, and a sparse unit row of rarities for each text."""
    counts = Counter(feature for text in texts for feature in text)
    columns = {feature: column for column, feature in enumerate(counts)}
    rarity = (np.log((1 + len(texts)) / (1 + np.array(list(counts.values())))) + 1).astype(np.float32)
    rows = [[columns[feature] for feature in text] for text in texts]
    values = np.concatenate([rarity[row] / (np.linalg.norm(rarity[row]) or 1) for row in rows])
    places = np.array([column for row in rows for column in row], np.int32)
    matrix = Sparse(values, places, np.cumsum([0, *map(len, rows)]), len(columns))
    return np.array(list(columns), np.str_), rarity, matrix


def ridge_weights(kernel: Vectors, ridge: float, labels: Sequence[str], classes: Sequence[str]) -> Vectors:
    """By example and class. `kernel` is overwritten."""
    kernel[np.diag_indices_from(kernel)] += ridge
    targets = (np.array(labels)[:, None] == np.array(classes)).astype(np.float32)
    return solve_positive(kernel, targets)
