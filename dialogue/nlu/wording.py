"""Scores a text's classes from its letters and morphemes, in any language, with one linear solve."""

import math
import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from dialogue.artefacts import Arrays, cached_arrays, content_hash
from dialogue.nlu.encoder import Vectors
from dialogue.nlu.intents import Prediction
from dialogue.nlu.matrices import Sparse, solve_positive
from dialogue.nlu.morphemes import Analyser, Morpheme

# Chosen by cross-validation on the Korean examples.
VIEW_WEIGHTS = (0.12, 0.2, 0.2, 0.08)
"""Of letters, their parts, morphemes, and the two ends of a text."""
MORPHEMES = 2
MEANING_WEIGHT = 0.4
SHARPNESS = 2.0
RIDGE = 0.25
SAME_SUBJECT = 0.3
LANDMARKS = 300
"""A morpheme is placed by its cosines to this many common ones."""

READ_CHARACTERS = 70
"""From each end of a long text."""
END_CHARACTERS = 6
BUCKETS = 1 << 18
_REPEATS = re.compile(r"(.)\1{2,}")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_FOREIGN = re.compile(r"[a-z0-9(√-][ -~√×÷²³π≤≥’]*")


class Overlap(NamedTuple):
    """The examples of `name` that are like one of `other`'s count as `other`."""

    name: str
    other: str
    keeps: bool
    """They count as `name` too."""


class WordingClassifier:
    """Kernel ridge regression. With `foreign`, Latin text is quoted matter, and only its kind counts."""

    def __init__(
        self,
        examples: Sequence[tuple[str, str]],
        overlaps: Sequence[Overlap],
        analyser: Analyser,
        cache: Path | None,
        *,
        foreign: bool,
    ) -> None:
        self._analyser, self._foreign = analyser, foreign
        self.classes = list(dict.fromkeys(name for name, _ in examples))
        # This file is the recipe, so a change to it fits afresh.
        key = content_hash(Path(__file__).read_text("utf-8"), analyser.name, foreign, examples, overlaps)
        self._fitted = fitted = cached_arrays(cache, key, lambda: self._fit(examples, overlaps))
        self._by_feature = Sparse(fitted["data"], fitted["indices"], fitted["indptr"], len(examples))

    def predict(self, text: str) -> Prediction:
        fitted, text = self._fitted, _ends(text)
        morphemes = self._analyser.morphemes(text)
        features = _weighted([self._views(text, morphemes)], fitted["rarity"])
        vector = self._vectors([morphemes], fitted)
        kernel = self._by_feature.combine(*features.row(0)) + _meaning_kernel(vector, fitted["vectors"])[0]
        return Prediction(self.classes, kernel @ fitted["weights"], float(kernel.max()))

    def _fit(self, examples: Sequence[tuple[str, str]], overlaps: Sequence[Overlap]) -> Arrays:
        texts = [_ends(text) for _, text in examples]
        morphemes = [self._analyser.morphemes(text) for text in texts]
        views = [self._views(*pair) for pair in zip(texts, morphemes, strict=True)]
        counts = np.bincount(
            [column for each in views for view in each for column in view],
            minlength=len(VIEW_WEIGHTS) * BUCKETS,
        )
        rarity = (np.log((1 + len(texts)) / (1 + counts)) + 1).astype(np.float32)
        features = _weighted(views, rarity)
        by_feature = features.transposed()
        space = self._space(morphemes) | {"rarity": rarity}
        vectors = self._vectors(morphemes, space)
        kernel = _meaning_kernel(vectors, vectors)
        features.add_products(kernel)
        names = np.array([name for name, _ in examples])
        targets = names[:, None] == np.array(self.classes)
        for name, other, keeps in overlaps:
            own = np.flatnonzero(names == name)
            alike = own[kernel[np.ix_(own, names == other)].max(axis=1) > SAME_SUBJECT]
            targets[alike, self.classes.index(other)], targets[alike, self.classes.index(name)] = True, keeps
        kernel[np.diag_indices_from(kernel)] += RIDGE
        return {
            "weights": solve_positive(kernel, targets.astype(np.float32)),
            "data": by_feature.values,
            "indices": by_feature.columns,
            "indptr": by_feature.starts,
            **space,
            "vectors": vectors,
        }

    def _views(self, text: str, morphemes: Sequence[Morpheme]) -> list[set[int]]:
        """Spaces are left out, as people leave them out."""
        plain = _REPEATS.sub(r"\1\1", text.lower())
        plain = _NUMBER.sub("0", _FOREIGN.sub(_kind_of, plain) if self._foreign else plain)
        letters = f"^{''.join(plain.split())}$"
        forms = [
            _name(each)
            for each in morphemes
            if not (self._foreign and each.form.isascii() and len(morphemes) > 2 * END_CHARACTERS)
        ]
        tags = [each.tag for each in morphemes if each.tag]
        bare = letters[1:-1].rstrip("?!.~")
        views = (
            _grams(letters, (1, 2, 3)),
            _grams(unicodedata.normalize("NFD", letters), (3, 4, 5)),
            [*forms, *map(" ".join, pairwise(["^", *forms, "$"])), *tags],
            [
                *(f"^{bare[:size]}" for size in range(1, END_CHARACTERS // 2)),
                *(f"{bare[-size:]}$" for size in range(1, END_CHARACTERS)),
                *(" ".join(tags[-size:]) for size in (1, 2, 3)),
                f"{len(bare).bit_length()} long",
            ],
        )
        return [{_column(place, each) for each in view} for place, view in enumerate(views)]

    def _space(self, texts: Sequence[Sequence[Morpheme]]) -> Arrays:
        """Nyström's method, which recovers vectors from cosines alone."""
        counts = Counter(each.meaning for text in texts for each in text if each.meaning is not None)
        known = [meaning for meaning, _ in counts.most_common()]
        landmarks = known[:: len(known) // LANDMARKS + 1]
        table = self._analyser.similarities(landmarks, landmarks)
        values, directions = np.linalg.eigh((table + table.T) / 2)
        axes = directions[:, values > 0.05] / np.sqrt(values[values > 0.05])
        centre = table.sum(axis=0) @ axes / max(len(landmarks), 1)
        return {"landmarks": np.array(landmarks, np.int64), "axes": axes, "centre": centre}

    def _vectors(self, texts: Sequence[Sequence[Morpheme]], space: Arrays) -> Vectors:
        """The sum of a text's content words, in which a rare one counts for more."""
        words = [
            {m.meaning: _column(MORPHEMES, _name(m)) for m in text if m.meaning is not None} for text in texts
        ]
        rows = {meaning: row for row, meaning in enumerate({each for text in words for each in text})}
        cosines = self._analyser.similarities(list(rows), space["landmarks"].tolist())
        places = cosines @ space["axes"] - space["centre"]
        sums = np.array(
            [
                (space["rarity"][list(text.values())] - 1) @ places[[rows[each] for each in text]]
                for text in words
            ]
        )
        vectors: Vectors = sums / np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-6)
        return vectors


def _column(view: int, feature: str) -> int:
    return view * BUCKETS + zlib.crc32(feature.encode(errors="replace")) % BUCKETS


def _name(morpheme: Morpheme) -> str:
    return _NUMBER.sub("0", morpheme.form.lower()) + morpheme.tag[:2]


def _meaning_kernel(vectors: Vectors, known: Vectors) -> Vectors:
    kernel: Vectors = SHARPNESS * vectors.astype(np.float32) @ known.T.astype(np.float32, copy=False)
    np.expm1(kernel, out=kernel)
    kernel *= MEANING_WEIGHT / math.expm1(SHARPNESS)
    return kernel


def _weighted(texts: Sequence[Sequence[set[int]]], rarity: Vectors) -> Sparse:
    """Features that no example has count in a view's length, so strange text is like no example."""
    columns = [np.fromiter(view, np.int32, len(view)) for views in texts for view in views]
    values = [
        rarity[view]
        * np.float32(VIEW_WEIGHTS[place % len(VIEW_WEIGHTS)] ** 0.5 / (np.linalg.norm(rarity[view]) or 1))
        for place, view in enumerate(columns)
    ]
    starts = np.cumsum([0, *map(len, columns)], dtype=np.int32)[:: len(VIEW_WEIGHTS)]
    return Sparse(np.concatenate(values), np.concatenate(columns), starts, len(rarity))


def _ends(text: str) -> str:
    return text if len(text) <= 2 * READ_CHARACTERS else f"{text[:READ_CHARACTERS]} {text[-READ_CHARACTERS:]}"


def _grams(text: str, sizes: Sequence[int]) -> Iterator[str]:
    return (text[at : at + size] for size in sizes for at in range(len(text) - size + 1))


def _kind_of(match: re.Match[str]) -> str:
    """An equation, an expression, a number, a sentence or a word, with the marks that follow it."""
    body = match[0].rstrip(" ?!.,:~'\"")
    marks = match[0][len(body) :]
    if any(sign in body for sign in "=<>≤≥"):
        return f"E{marks}"
    if re.search(r"[+*/^√×÷²³]|\d[a-z(]|[\dxy)] ?- ?[\d(]", body):
        return f"F{marks}"
    if not any(map(str.isalpha, body)):
        return match[0]
    return ("S" if body.count(" ") > 1 else "W" if len(body) > 1 else "V") + marks
