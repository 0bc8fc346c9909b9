"""Word vectors for correction with no dictionary: read from a file, or learned from the reports."""

from collections.abc import Sequence
from pathlib import Path

import faiss
import numpy as np
from gensim.models import FastText, KeyedVectors
from gensim.models.fasttext import load_facebook_vectors
from gensim.utils import open as open_compressed

from dialogue.errors import ParlourError
from skills.spelling.engine.candidates import Floats

FASTTEXT_MAGIC = (793712314).to_bytes(4, "little")
TRAINING_WORDS = 1_000_000
"""A small collection is read again until about this many words have been seen."""


def learn(reports: Sequence[list[str]]) -> KeyedVectors:
    epochs = min(max(TRAINING_WORDS // sum(map(len, reports)), 1), 20)
    model = FastText(
        reports, vector_size=64, sg=1, min_count=1, min_n=2, max_n=4, bucket=200_000, epochs=epochs, workers=1
    )
    return model.wv


def load(path: Path, limit: int) -> KeyedVectors:
    """Reads fastText's binary format, or word2vec's binary or text format."""
    try:
        with open_compressed(str(path), "rb") as file:
            start = file.read(4096)
        if start.startswith(FASTTEXT_MAGIC):
            return load_facebook_vectors(str(path))
        first_vector = start.partition(b"\n")[2].partition(b" ")[2][:16]
        binary = bool(first_vector.translate(None, b"0123456789+-.eE \r\n"))
        return KeyedVectors.load_word2vec_format(
            str(path), binary=binary, limit=limit, unicode_errors="replace"
        )
    except (ValueError, EOFError, OSError, AssertionError, NotImplementedError, MemoryError) as error:
        raise ParlourError(
            f"{path}: can't be read as a fastText or word2vec file ({type(error).__name__})"
        ) from None


def nearest(
    vectors: KeyedVectors, words: Sequence[str], targets: Sequence[str], count: int
) -> dict[str, list[tuple[str, float]]]:
    """The `targets` nearest to each of `words`, with their cosines. A word with no vector is left out."""
    words, targets = [w for w in words if w in vectors], [t for t in targets if t in vectors]
    if not (words and targets):
        return {}

    def unit(keys: Sequence[str]) -> Floats:
        rows = np.array([vectors[key] for key in keys], np.float32)
        faiss.normalize_L2(rows)
        return rows

    cosines, found = faiss.knn(
        unit(words), unit(targets), min(count, len(targets)), faiss.METRIC_INNER_PRODUCT
    )
    return {
        word: [(targets[at], cosine) for at, cosine in zip(places, row, strict=True)]
        for word, places, row in zip(words, found.tolist(), cosines.tolist(), strict=True)
    }
