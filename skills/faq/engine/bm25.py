"""BM25 over sparse matrices, scaled so that scores mean the same in every collection."""

from array import array
from collections import defaultdict
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dialogue.nlu.matrices import Sparse
from skills.faq.engine.terms import searched_terms

SATURATION = 1.2
LENGTH_WEIGHT = 0.75


class Counts(NamedTuple):
    vocabulary: dict[str, int]
    matrix: Sparse
    """How often each text, in rows, has each term."""

    @classmethod
    def of(cls, texts: Iterable[str]) -> "Counts":
        vocabulary: dict[str, int] = defaultdict(count().__next__)
        columns, starts = array("i"), array("i", [0])
        for text in texts:
            columns.extend(map(vocabulary.__getitem__, searched_terms(text)))
            starts.append(len(columns))
        shape = len(starts) - 1, len(vocabulary)
        rows = np.repeat(np.arange(shape[0]), np.diff(starts))
        return cls(
            dict(vocabulary), Sparse.summing(np.ones(len(rows), np.float32), rows, np.array(columns), shape)
        )

    def summed(self, starts: NDArray[np.intp]) -> "Counts":
        """The counts of runs of texts, given the start of each run and the end of the last."""
        matrix, runs = self.matrix, np.repeat(np.arange(len(starts) - 1), np.diff(starts))
        shape = len(starts) - 1, matrix.width
        return Counts(
            self.vocabulary, Sparse.summing(matrix.values, runs[matrix.rows], matrix.columns, shape)
        )


class Overlap(NamedTuple):
    """For each text, from 0 to 1."""

    scores: NDArray[np.float64]
    """BM25, as a share of the most that the question could score."""
    coverage: NDArray[np.float64]
    """The share of the question's terms that it has, weighted by their rarity."""


class Bm25:
    def __init__(self, counts: Counts) -> None:
        self._vocabulary = counts.vocabulary
        lengths = np.bincount(counts.matrix.rows, counts.matrix.values, len(counts.matrix))
        damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * lengths / max(lengths.mean(), 1))
        self._postings = postings = counts.matrix.transposed()
        postings.values[:] /= postings.values + damping[postings.columns]

    def frequencies(self) -> Iterable[tuple[str, int]]:
        """Each term, and how many texts have it."""
        return zip(self._vocabulary, np.diff(self._postings.starts).tolist(), strict=True)

    def overlap(self, question: Iterable[str]) -> Overlap:
        postings, size, most = self._postings, self._postings.width, 0.0
        scores, coverage = np.zeros(size), np.zeros(size)
        for term in question:
            column = self._vocabulary.get(term)
            span = slice(0, 0) if column is None else slice(*postings.starts[column : column + 2])
            rows = postings.columns[span]
            rarity = np.log1p((size - len(rows) + 0.5) / (len(rows) + 0.5))
            scores[rows] += rarity * postings.values[span]
            coverage[rows] += rarity
            most += rarity
        return Overlap(scores / (most or 1), coverage / (most or 1))
