"""Multinomial naive Bayes over a bag of words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from skills.classify.engine.words import counted_as, words_of

Floats = NDArray[np.float64]
Counts = NDArray[np.int64]

MAX_COUNTS = 10_000_000
"""Words times categories. Past this the rarest new words are left out, which bounds the memory."""
MAX_EVIDENCE = 5
FEW_EXAMPLES = 10
UNKNOWN = -1


class Lesson(NamedTuple):
    words: list[str]
    label: str


class Decision(NamedTuple):
    label: str
    probabilities: list[float]
    """In the order of the classifier's labels."""
    evidence: list[str]
    """The text's words that most favour the label over the runner-up, strongest first."""
    informed: bool
    """Whether any word was known. If not, the label is merely the commonest."""


class _Rows(dict[str, int]):
    def __missing__(self, word: str) -> int:
        return self.get(counted_as(word), UNKNOWN) if word.isdigit() else UNKNOWN


@dataclass(frozen=True)
class Classifier:
    labels: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    counts: Counts = field(default_factory=lambda: np.zeros((0, 0), np.int64))
    """A row for each word, and a column for each label."""
    examples: Counts = field(default_factory=lambda: np.zeros(0, np.int64))
    smoothing: float = 0.3
    temperature: float = 1
    """Divides the scores. Words are not independent, so plain naive Bayes is far too sure of itself."""

    def taught(self, lessons: Sequence[Lesson], weight: int = 1) -> "Classifier":
        """A new classifier that has also learnt `lessons`, with their words counted `weight` times."""
        labels = list(dict.fromkeys([*self.labels, *(lesson.label for lesson in lessons)]))
        met = Counter(map(counted_as, chain.from_iterable(lesson.words for lesson in lessons)))
        room = max(MAX_COUNTS // max(len(labels), 1) - len(self.words), 0)
        words = self.words + [word for word, _ in met.most_common() if word not in self._rows][:room]
        counts = np.pad(self.counts, [(0, len(words) - len(self.words)), (0, len(labels) - len(self.labels))])
        examples = np.pad(self.examples, (0, len(labels) - len(self.labels)))
        learner = replace(self, labels=labels, words=words, counts=counts, examples=examples)
        columns = np.array([labels.index(lesson.label) for lesson in lessons], np.int64)
        texts, rows, _ = learner._find([lesson.words for lesson in lessons])
        np.add.at(counts, (rows, columns[texts]), weight)
        np.add.at(examples, columns, 1)
        return learner

    def decide(self, texts: Sequence[str]) -> list[Decision]:
        bags = [words_of(text) for text in texts]
        owners, rows, places = self._find(bags)
        scores = self._scores(owners, rows, len(bags))
        best, second = np.argsort(-scores, axis=1, kind="stable")[:, :2].T
        pull = self._weights[rows, best[owners]] - self._weights[rows, second[owners]]
        # By text, then by pull. One key sorts several times as fast as two.
        order = np.argsort(owners * (2 * np.abs(pull).max(initial=0) + 1) - pull, kind="stable")
        order = order[pull[order] > 0]
        words = list(chain.from_iterable(bags))
        ranked = [words[place] for place in places[order].tolist()]
        edges = np.searchsorted(owners[order], np.arange(len(bags) + 1)).tolist()
        informed = (np.bincount(owners, minlength=len(bags)) > 0).tolist()
        probabilities = softmax(scores / self.temperature).tolist()
        return [
            Decision(self.labels[label], shares, list(dict.fromkeys(ranked[start:end]))[:MAX_EVIDENCE], known)
            for label, shares, start, end, known in zip(
                best.tolist(), probabilities, edges, edges[1:], informed, strict=False
            )
        ]

    def scores(self, bags: Sequence[list[str]]) -> Floats:
        """Log probabilities, up to a constant: a row for each bag of words."""
        owners, rows, _ = self._find(bags)
        return self._scores(owners, rows, len(bags))

    def occurrences(self, word: str) -> list[int]:
        """How often a known word came under each label."""
        counts: list[int] = self.counts[self._rows[word]].tolist()
        return counts

    @cached_property
    def thin(self) -> dict[str, int]:
        """The categories that have too few examples to be trusted, and how many they have."""
        sizes = zip(self.labels, self.examples.tolist(), strict=True)
        return {label: size for label, size in sizes if size < FEW_EXAMPLES}

    @cached_property
    def _rows(self) -> _Rows:
        return _Rows({word: row for row, word in enumerate(self.words)})

    @cached_property
    def _weights(self) -> Floats:
        smoothed = self.counts + self.smoothing
        weights: Floats = np.log(smoothed / smoothed.sum(axis=0))
        return weights

    def _find(self, bags: Sequence[list[str]]) -> tuple[Counts, Counts, Counts]:
        """For each known word: its bag, its row of counts, and its place among all the words."""
        rows = np.fromiter(map(self._rows.__getitem__, chain.from_iterable(bags)), np.int64)
        places = np.flatnonzero(rows != UNKNOWN)
        return np.repeat(np.arange(len(bags)), [len(bag) for bag in bags])[places], rows[places], places

    def _scores(self, owners: Counts, rows: Counts, size: int) -> Floats:
        sums = [np.bincount(owners, weights[rows], size) for weights in self._weights.T]
        scores: Floats = np.stack(sums, axis=1, dtype=np.float64) + np.log(self.examples)
        return scores


def softmax(scores: Floats) -> Floats:
    shares: Floats = np.exp(scores - scores.max(axis=1, keepdims=True))
    shares /= shares.sum(axis=1, keepdims=True)
    return shares
