"""Sentence vectors of passages: encoded once, saved, and searched with FAISS."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import faiss
import numpy as np
from numpy.typing import NDArray

from dialogue.nlu.encoder import Encoder, Vectors
from dialogue.training.progress import track
from skills.faq.engine.cache import Cache

BATCH_TEXTS = 64
MAX_THREADS = 4

Halves = NDArray[np.float16]


def saved_vectors(texts: Sequence[str], encoder: Encoder, folder: Path) -> Halves:
    """A row for each text, of which only new ones are encoded. An empty text gets zeros."""
    with Cache(folder / "vectors.db") as cache:
        known = {text: cache.get(f"{encoder.name} {text}") or b"" for text in dict.fromkeys(texts) if text}
        new = [text for text, vector in known.items() if not vector]
        batches = [new[start : start + BATCH_TEXTS] for start in range(0, len(new), BATCH_TEXTS)]
        threads = ThreadPoolExecutor(min(os.cpu_count() or 1, MAX_THREADS))
        try:
            rows = (row for vectors in threads.map(encoder.encode_all, batches) for row in vectors)
            for text, row in zip(new, track(rows, "Indexing passages", len(new)), strict=True):
                known[text] = row.astype(np.float16).tobytes()
                cache.put({f"{encoder.name} {text}": known[text]})
        finally:
            threads.shutdown(cancel_futures=True)
    zeros = bytes(max(map(len, known.values()), default=2))
    return np.frombuffer(b"".join(known.get(text, zeros) for text in texts), np.float16).reshape(
        len(texts), -1
    )


class Shortlist:
    """Finds the vectors worth scoring exactly, by one bit for each dimension: a thirty-second of the work."""

    def __init__(self, vectors: Halves) -> None:
        self._centre = vectors.mean(axis=0, dtype=np.float32)
        bits = np.packbits(vectors > self._centre, axis=1)
        self._index = faiss.IndexBinaryFlat(8 * bits.shape[1])
        self._index.add(bits)

    def nearest(self, vector: Vectors, count: int) -> NDArray[np.int64]:
        faiss.omp_set_num_threads(1)  # One query gains nothing from more threads, and they spin while idle.
        bits = np.packbits(vector > self._centre)[None]
        rows: NDArray[np.int64] = self._index.search(bits, min(count, self._index.ntotal))[1][0]
        return rows
