"""The steps of fitting a kernel ridge regression on texts' features. SciPy is loaded only to fit."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dialogue.nlu.encoder import Vectors

STRIP_ROWS = 500


def weighted(texts: Sequence[Sequence[str]]) -> tuple[NDArray[np.str_], Vectors, Any]:
    """The features, the rarity of each, and a sparse unit row of rarities for each text."""
    from scipy import sparse

    counts = Counter(feature for text in texts for feature in text)
    columns = {feature: column for column, feature in enumerate(counts)}
    rarity = (np.log((1 + len(texts)) / (1 + np.array(list(counts.values())))) + 1).astype(np.float32)
    rows = [[columns[feature] for feature in text] for text in texts]
    values = np.concatenate([rarity[row] / (np.linalg.norm(rarity[row]) or 1) for row in rows])
    places = [column for row in rows for column in row], np.cumsum([0, *map(len, rows)])
    matrix = sparse.csr_array((values, *places), shape=(len(texts), len(columns)))
    return np.array(list(columns), np.str_), rarity, matrix


def add_products(kernel: Vectors, rows: Any, weight: float) -> None:
    """In strips, since the sparse product is nearly dense."""
    for start in range(0, len(kernel), STRIP_ROWS):
        strip = slice(start, start + STRIP_ROWS)
        kernel[strip] += weight * (rows[strip] @ rows.T).toarray()


def ridge_weights(kernel: Vectors, ridge: float, labels: Sequence[str], classes: Sequence[str]) -> Vectors:
    """By example and class. `kernel` is overwritten."""
    from scipy import linalg

    kernel[np.diag_indices_from(kernel)] += ridge
    targets = (np.array(labels)[:, None] == np.array(classes)).astype(np.float32)
    weights: Vectors = linalg.solve(kernel, targets, assume_a="pos", overwrite_a=True)
    return weights
