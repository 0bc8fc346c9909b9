"""What the fast model is told about a clause: its words, where it stands, and what it echoes."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from skills.essay.engine.clauses import Clauses, Indices

Floats = NDArray[np.float32]

UNKNOWN = 0
STEM_LETTERS = 5
STEM_BUCKETS = 1024


class Features(NamedTuple):
    """The network's inputs, under the names that its graph gives them."""

    words: Indices
    owner: Indices
    first: Indices
    """The first word of each clause."""
    last: Indices
    measures: Floats
    """A row for each clause, of numbers between 0 and about 1."""


def describe(clauses: Clauses, vocabulary: Mapping[str, int]) -> Features:
    words = np.array([vocabulary.get(word, UNKNOWN) for word in clauses.words], np.int64)
    ends = clauses.sizes.cumsum()
    return Features(words, clauses.owner, ends - clauses.sizes, ends - 1, measure(clauses))


def measure(clauses: Clauses) -> Floats:
    return np.stack([*_positions(clauses), *_echoes(clauses)], axis=1, dtype=np.float32)


def _positions(clauses: Clauses) -> list[NDArray[np.generic]]:
    sentence, paragraph, sizes = clauses.sentence, clauses.paragraph, clauses.sizes
    index, paragraphs = np.arange(len(clauses)), paragraph[-1] + 1
    opening, closing = _bounds(paragraph)
    sentence_opening, sentence_closing = _bounds(sentence)
    before, after = sentence - sentence[opening], sentence[closing] - sentence
    words_before, total = sizes.cumsum() - sizes, sizes.sum()
    counts = [
        sizes,
        np.bincount(sentence, sizes)[sentence],
        np.bincount(paragraph, sizes)[paragraph],
        words_before,
        total - words_before,
        np.full(len(clauses), total),
    ]
    steps = [before, after, paragraph, paragraphs - 1 - paragraph, sentence, sentence[-1] - sentence]
    return [
        words_before / total,
        (words_before - words_before[opening]) / counts[2],
        np.full(len(clauses), 1 / paragraphs),
        index == opening,
        index == closing,
        index == sentence_opening,
        index == sentence_closing,
        clauses.capital,
        *(np.minimum(np.log1p(count) / 6, 1.3) for count in counts),
        *(step == 0 for step in steps),
        *(2 / (2 + step) for step in steps),
    ]


def _echoes(clauses: Clauses) -> list[NDArray[np.generic]]:
    """Shared wording. A thesis lists what later paragraphs open with, and a conclusion repeats both."""
    sentence, paragraph = clauses.sentence, clauses.paragraph
    stems: dict[str, int] = {}
    columns = [stems.setdefault(word[:STEM_LETTERS], len(stems)) % STEM_BUCKETS for word in clauses.words]
    counts = np.zeros((len(clauses), min(len(stems), STEM_BUCKETS)), np.float32)
    counts[clauses.owner, columns] = [len(word) > 3 for word in clauses.words]
    openings = np.flatnonzero(np.diff(sentence, prepend=-1))
    sentences = np.add.reduceat(counts, openings)
    rarity = np.log1p(len(sentences) / (1 + (sentences > 0).sum(axis=0, dtype=np.float32)))
    place, order = paragraph[openings], np.arange(len(sentences))
    topical = np.diff(place, prepend=-1) > 0
    others, own = _unit(sentences * rarity), sentence[:, None]
    elsewhere = place != paragraph[:, None]
    regions = [
        order == own - 1,
        order == own + 1,
        order < own,
        order > own,
        (order < len(order) / 4) & (order != own),
        (order > len(order) * 3 / 4) & (order != own),
        topical & elsewhere & (order > own),
        (place == place[-1]) & elsewhere,
        ~elsewhere & (order != own),
    ]
    echoes = []
    for likeness in (_unit(counts * rarity) @ others.T, (others @ others.T)[sentence]):
        echoes += [(likeness * region).max(axis=1) for region in regions]
        echoes.append(np.minimum(4 * (likeness * (order != own)).mean(axis=1), 1))
    return echoes


def _bounds(group: Indices) -> tuple[Indices, Indices]:
    """For each clause, the first and the last clause of its group."""
    return np.searchsorted(group, group), np.searchsorted(group, group, side="right") - 1


def _unit(rows: Floats) -> Floats:
    unit: Floats = rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-6)
    return unit
