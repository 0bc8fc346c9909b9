"""Nearest neighbours among unit vectors, with FAISS."""

from typing import NamedTuple

import numpy as np

from dialogue.nlu.encoder import Vectors


class Neighbour(NamedTuple):
    row: int
    similarity: float


class Index:
    """Exact cosine search. Rows are numbered in the order that they were added."""

    def __init__(self, vectors: Vectors) -> None:
        import faiss

        self._index = faiss.IndexFlatIP(vectors.shape[1])
        self.add(vectors)

    def __len__(self) -> int:
        return int(self._index.ntotal)

    def add(self, vectors: Vectors) -> None:
        self._index.add(np.ascontiguousarray(vectors, np.float32))

    def nearest(self, vector: Vectors, count: int) -> list[Neighbour]:
        import faiss

        # The setting is for each thread. One query gains nothing from more, and they spin while idle.
        faiss.omp_set_num_threads(1)
        similarities, rows = self._index.search(np.ascontiguousarray(vector, np.float32)[None], count)
        pairs = zip(rows[0].tolist(), similarities[0].tolist(), strict=True)
        return [Neighbour(row, similarity) for row, similarity in pairs if row >= 0]
