"""Joins an item's features: counts, TF-IDF, weighted word vectors, an encoder and a model's ratings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.preprocessing import normalize

from dialogue.artefacts import Arrays
from skills.difficulty.engine.counting import Counts, count
from skills.difficulty.engine.encoder import LayerEncoder
from skills.difficulty.engine.items import Item, Language, choice_among

Matrix = Any
"""A row for each item: a NumPy array, or for TF-IDF a sparse one."""
Blocks = dict[str, Matrix]

COUNTED, RECORDED, PROMPTED = "counted", "recorded", "prompted"
HASHES = 1 << 16
MAX_DEVIATIONS = 3
"""An item unlike any in the bank is treated as one at its edge."""


@dataclass(frozen=True)
class Features:
    """Unscaled, so nothing in them was learned from any other item."""

    blocks: Blocks
    names: Mapping[str, Sequence[str]]
    """The columns of the blocks whose features have names. A missing value is NaN."""

    def rows(self, chosen: NDArray[Any]) -> "Features":
        return Features({name: block[chosen] for name, block in self.blocks.items()}, self.names)

    def without(self, *unwanted: str) -> "Features":
        return Features(
            {name: block for name, block in self.blocks.items() if name not in unwanted},
            {name: columns for name, columns in self.names.items() if name not in unwanted},
        )


def represent(
    items: Sequence[Item], language: Language, encoder: LayerEncoder, cache: Path | None = None
) -> Blocks:
    """Three views of the passage, and three of the question with its options."""
    parts = {
        "passage": [item.passage for item in items],
        "question": ["\n".join([item.question, *item.options]) for item in items],
    }
    blocks: Blocks = {}
    for part, texts in parts.items():
        if not any(texts):
            continue
        layers = encoder.encode_all(texts, cache)
        layers[[not text for text in texts]] = np.nan
        blocks[f"{part}_terms"] = _terms(texts, language)
        blocks[f"{part}_words"] = layers[:, 0].copy()
        blocks[f"{part}_encoded"] = np.hstack([layers[:, 1:-1].mean(axis=1), layers[:, -1]])
    return blocks


def counts_of(items: Sequence[Item], solvers: Sequence[str]) -> dict[str, list[Counts]]:
    return {COUNTED: [count(item) for item in items], RECORDED: [_solved(item, solvers) for item in items]}


def join(
    blocks: Blocks, counts: Mapping[str, Sequence[Counts]], names: Mapping[str, Sequence[str]] | None = None
) -> Features:
    """`names` are a fitted model's columns. Without them, every feature that occurs gets one."""
    if names is None:
        found = {block: list({name: None for row in rows for name in row}) for block, rows in counts.items()}
        names = {block: columns for block, columns in found.items() if columns}
    named = {
        block: np.array([[row.get(name, np.nan) for name in columns] for row in counts[block]], np.float32)
        for block, columns in names.items()
    }
    return Features(named | blocks, names)


def _solved(item: Item, solvers: Sequence[str]) -> Counts:
    chosen = {solver: item.column(solver) for solver in solvers if item.key is not None}
    return {
        solver: choice_among(item.options, answer) == item.key for solver, answer in chosen.items() if answer
    }


def _terms(texts: Sequence[str], language: Language) -> Matrix:
    """Hashed, so that a saved model holds none of the bank's words."""
    # Korean writes its endings on to the word, so its terms are runs of syllables.
    terms = (
        {"analyzer": "char_wb", "ngram_range": (2, 3)}
        if language == "ko"
        else {"token_pattern": r"\w+|[^\w\s]", "ngram_range": (1, 2)}
    )
    hasher = HashingVectorizer(n_features=HASHES, alternate_sign=False, norm=None, dtype=np.float32, **terms)
    return hasher.transform(texts).log1p()


@dataclass(frozen=True)
class Scaler:
    """Gives every block rows of about unit length, by what the training items were like."""

    arrays: Arrays

    @classmethod
    def fit(cls, features: Features) -> "Scaler":
        arrays = {}
        for name, block in features.blocks.items():
            if sparse.issparse(block):
                arrays[f"{name}.idf"] = np.log((1 + block.shape[0]) / (1 + block.getnnz(axis=0))) + 1
            else:
                known = np.ma.masked_invalid(block)
                spread = known.std(axis=0).filled(0)
                arrays[f"{name}.mean"] = known.mean(axis=0).filled(0)
                arrays[f"{name}.spread"] = np.where(spread > 1e-4, spread, np.inf)
        return cls({name: array.astype(np.float32) for name, array in arrays.items()})

    def __call__(self, features: Features) -> Blocks:
        scaled = {}
        for name, block in features.blocks.items():
            if f"{name}.idf" in self.arrays:
                scaled[name] = normalize(block.multiply(self.arrays[f"{name}.idf"]).tocsr())
            elif f"{name}.mean" in self.arrays:
                deviations = np.nan_to_num(
                    (block - self.arrays[f"{name}.mean"]) / self.arrays[f"{name}.spread"]
                )
                scaled[name] = deviations.clip(-MAX_DEVIATIONS, MAX_DEVIATIONS) / block.shape[1] ** 0.5
        return scaled
