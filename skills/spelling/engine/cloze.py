"""How well each word would fill a place in a sentence, by a small network that reads the rest of it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from dialogue.nlu.graphs import open_session
from skills.spelling.engine.candidates import Floats
from skills.spelling.engine.inflections import Inflections
from skills.spelling.engine.lexicon import Kind, Lexicon
from skills.spelling.engine.sources import DATA
from skills.spelling.engine.tokens import Sentence

HASHED_TRAITS = 2048
GAPS = ",-—;(\"'.?:"
"""The marks between words that it tells apart."""
MARKS = 2 * (len(GAPS) + 2) + 4
REMEMBERED_WORDS = 20_000

_PLAIN_MARKS = str.maketrans("“”‘’–)!", "\"\"''—(.")


class Traits:
    """Describes any word as rows of one table: itself if it is common, and what is known of its form."""

    def __init__(self, words: Sequence[str], lexicon: Lexicon, inflections: Inflections) -> None:
        self._rows = {word: HASHED_TRAITS + number for number, word in enumerate(words)}
        self._lexicon, self._inflections = lexicon, inflections

    def __call__(self, word: str) -> list[int]:
        stem, apostrophe, clitic = word.partition("'")
        forms = self._inflections.forms_of(stem)
        traits = [
            f"{' '.join(sorted(forms))}{apostrophe}{clitic}",
            f"ends in {word[-3:]}",
            f"ends in {word[-1:]}",
            f"kind {self._lexicon.kind(stem) & (Kind.ENGLISH | Kind.NAME)}{apostrophe}",
        ]
        hashed = [crc32(trait.encode(errors="replace")) % HASHED_TRAITS for trait in traits]
        return [self._rows.get(word, self._rows.get(stem, 0)), *hashed]

    def zipf(self, word: str) -> float:
        return self._lexicon.zipf(word)


def marks(sentence: Sentence) -> NDArray[np.int64]:
    """For each word, ids of the punctuation before and after it, and of its capitals."""
    gaps = [_gap(token.gap) for token in sentence.tokens] + [_gap(sentence.tail[:2])]
    gaps[0] = 0
    rows, shouted = [], sentence.is_shouted()
    for at, token in enumerate(sentence.tokens):
        shape = (
            3
            if token.text[0].isdigit()
            else 0
            if not at or shouted or token.text.islower()
            else 1 + token.text.isupper()
        )
        rows.append((gaps[at], len(GAPS) + 2 + gaps[at + 1], MARKS - 4 + shape))
    return np.array(rows, np.int64)


def _gap(gap: str) -> int:
    if gap.isspace():
        return 0
    return GAPS.find(gap.strip()[:1].translate(_PLAIN_MARKS) or ".") + 2


class Cloze:
    def __init__(self, lexicon: Lexicon, inflections: Inflections) -> None:
        with np.load(DATA / "cloze.npz") as stored:
            arrays: Mapping[str, NDArray[np.generic]] = dict(stored)
        self._traits = Traits(arrays["words"].tobytes().decode().split(), lexicon, inflections)
        self._table, self._zipf_weight = arrays["table"], float(arrays["zipf_weight"])
        self._session = open_session(DATA / "cloze.onnx")
        self.vector = lru_cache(REMEMBERED_WORDS)(self._vector)

    def places(self, sentence: Sentence) -> Floats:
        """A row for each word, made without seeing it. Its product with a `vector` is a log probability.

        That is only up to a constant, so it can compare words in one place.
        """
        vectors = np.array([self.vector(token.key) for token in sentence.tokens])
        rows: Floats = self._session.run(None, {"vectors": vectors[None], "marks": marks(sentence)[None]})[0][
            0
        ]
        return rows

    def _vector(self, word: str) -> Floats:
        vector: Floats = np.add.reduce(self._table.take(self._traits(word), 0), dtype=np.float32)
        vector[-1] += self._zipf_weight * self._traits.zipf(word)
        return vector
