"""Finds the words that a typo may stand for: by edit distance, by sound, and by n-gram vector."""

import re
from array import array
from collections.abc import Sequence
from functools import cache
from itertools import chain, groupby
from pathlib import Path
from zlib import crc32

import faiss
import numpy as np
from jellyfish import metaphone
from numpy.typing import NDArray

from skills.spelling.engine.lexicon import Lexicon

Floats = NDArray[np.float32]

BUCKETS = 16_381
DIMENSIONS = 64
SHORT_WORD = 9
"""Vectors alone find a longer word that has one edit."""
NEIGHBOURS = 32
PROBES = 24
PRIOR_SCALE = 3
CLOSE_BONUS = 0.08
ZIPF_WEIGHT = 0.06
"""What a tenfold frequency is worth in cosine similarity, when the shortlist is drawn up."""

_VOICING = str.maketrans("BDGVZJ0AEIOU", "PTKFSXTAAAAA")
_REPEATS = re.compile(r"(.)(?=\1)")


def coarse(sound: str) -> str:
    """A Metaphone key without the differences that weak spellers miss: voicing, vowels and repeats."""
    return undoubled(sound.translate(_VOICING))


def undoubled(letters: str) -> str:
    return _REPEATS.sub("", letters)


def sounds_like(word: str, other: str) -> bool:
    first, second = metaphone(word), metaphone(other)
    return first == second or (set(first) == set(second) and undoubled(first) == undoubled(second))


def keys(word: str, sound: str, longest: int = SHORT_WORD) -> list[int]:
    """Two words share a key if they sound alike, or are short and one edit apart."""
    letters = word.encode()
    cuts = range(len(letters) + 1 if len(letters) <= longest else 0)
    return [crc32(coarse(sound).encode()), *[crc32(letters[:at] + letters[at + 1 :]) for at in cuts]]


def ngram_ids(words: Sequence[str]) -> NDArray[np.int64]:
    """The hashed n-grams of ASCII words that are all of one length, a row a word."""
    letters = np.frombuffer(f"<{'><'.join(words)}>".encode(), np.uint8).reshape(len(words), -1)
    weights, offsets = _ngram_hashes(letters.shape[1])
    return (letters @ weights + offsets).astype(np.int64) % BUCKETS


@cache
def _ngram_hashes(length: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Each column hashes one n-gram: a letter with its rough position, a pair, a triple or a gapped pair."""
    columns, offsets = [], []
    for number, shape in enumerate([(0,), (0, 1), (0, 1, 2), (0, 2), (0, 3)]):
        for start in range(length - shape[-1]):
            column = np.zeros(length)
            column[[start + step for step in shape]] = [1, 131, 7919][: len(shape)]
            columns.append(column)
            offsets.append(number * 3571 + (127 * (5 * start // length) if number == 0 else 0))
    return np.array(columns).T.copy(), np.array(offsets, np.float64)


def word_ngrams(words: Sequence[str], sounds: Sequence[str]) -> NDArray[np.int64]:
    """The n-grams of the letters and of the Metaphone keys, each of which must be of one length."""
    return np.concatenate([ngram_ids(words), ngram_ids(sounds)], axis=1)


def embed(table: Floats, words: Sequence[str], sounds: Sequence[str]) -> Floats:
    vectors: Floats = np.add.reduce(table.take(word_ngrams(words, sounds), axis=0), axis=1)
    faiss.normalize_L2(vectors)
    return vectors


class CandidateIndex:
    def __init__(self, folder: Path, lexicon: Lexicon) -> None:
        def mapped(name: str) -> NDArray[np.generic]:
            return np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r"))

        self._lexicon = lexicon
        self._table: Floats = mapped("ngrams").view(np.float32)
        self._keys = mapped("keys").view(np.uint32)
        self._owners = mapped("owners").view(np.int32)
        self._numbers = mapped("numbers").view(np.int32)
        self._vectors = mapped("vectors").view(np.int8)
        self._priors: Floats = lexicon.zipfs[self._numbers] * ZIPF_WEIGHT
        self._index = faiss.read_index(str(folder / "vectors.faiss"))
        faiss.extract_index_ivf(self._index).nprobe = PROBES

    @staticmethod
    def write(folder: Path, lexicon: Lexicon, table: Floats) -> None:
        numbers = lexicon.suggestible()
        sounds = {word: metaphone(word) for word in numbers}

        def shape(word: str) -> tuple[int, int]:
            return len(word), len(sounds[word])

        words = sorted(numbers, key=shape)
        # Small batches keep the gathered n-gram vectors within the processor's cache.
        groups = [list(group) for _, group in groupby(words, shape)]
        batches = [group[at : at + 64] for group in groups for at in range(0, len(group), 64)]
        vectors = np.concatenate([embed(table, batch, [sounds[w] for w in batch]) for batch in batches])
        keyed = [array("I", keys(word, sounds[word])) for word in words]
        hashes = np.fromiter(chain.from_iterable(keyed), np.uint32)
        order = hashes.argsort()
        owners = np.arange(len(words), dtype=np.int32).repeat(list(map(len, keyed)))
        np.save(folder / "ngrams.npy", table)
        np.save(folder / "keys.npy", hashes[order])
        np.save(folder / "owners.npy", owners[order])
        np.save(folder / "numbers.npy", np.array([numbers[word] for word in words], np.int32))
        np.save(folder / "vectors.npy", (vectors * 127).round().astype(np.int8))

        # The last dimension carries the frequency, so that common words are found from further away.
        vectors[:, -1] = lexicon.zipfs[[numbers[word] for word in words]] * ZIPF_WEIGHT * PRIOR_SCALE
        index = faiss.index_factory(DIMENSIONS, "IVF256,PQ32x4fs", faiss.METRIC_INNER_PRODUCT)
        index.train(vectors[:: max(1, len(words) // 12_000)])
        index.add(vectors)
        faiss.write_index(index, str(folder / "vectors.faiss"))

    def vector(self, word: str) -> Floats:
        return embed(self._table, [word], [metaphone(word)])

    def shortlist(self, typo: str, size: int, reach: float) -> tuple[list[int], list[float]]:
        """The lexicon's numbers of the likeliest words, and their cosine similarities to the typo.

        There are at most `size`. After the third, none is further than `reach` behind the first two.
        """
        sound = metaphone(typo)
        query = embed(self._table, [typo], [sound])
        query[0, -1] = 1 / PRIOR_SCALE
        nearest = self._index.search(query, NEIGHBOURS)[1][0].tolist()
        hashes = np.array(keys(typo, sound, SHORT_WORD + 1), np.uint32)
        starts, ends = (
            self._keys.searchsorted(hashes).tolist(),
            self._keys.searchsorted(hashes, "right").tolist(),
        )
        alike, *edited = [self._owners[start:end].tolist() for start, end in zip(starts, ends, strict=True)]
        close = set(chain.from_iterable(edited))
        pool = np.array([*close, *({*nearest, *alike} - close - {-1})], np.int64)
        similarities = self._vectors.take(pool, axis=0).astype(np.float32) @ query[0] / 127
        merits = similarities + self._priors[pool]
        merits[: len(close)] += CLOSE_BONUS
        best = (-merits).argsort()[:size]
        leaders = merits[best[:3]].tolist() or [0]
        best = best[merits[best] >= min(leaders[-1], sum(leaders[:2]) / 2 - reach)]
        return self._numbers[pool[best]].tolist(), similarities[best].tolist()
