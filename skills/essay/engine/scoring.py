"""Span F1, as in the Feedback Prize: two spans match if each has at least half of its words in the other."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple


class Span(NamedTuple):
    start: int
    end: int
    label: str


class Tally:
    """Counts by label, over any number of essays."""

    def __init__(self) -> None:
        self.marked: Counter[str] = Counter()
        self.found: Counter[str] = Counter()
        self.right: Counter[str] = Counter()

    def add(self, text: str, marked: Sequence[Span], found: Sequence[Span]) -> None:
        self.marked.update(span.label for span in marked)
        self.found.update(span.label for span in found)
        self.right.update(
            span.label for span, hit in zip(found, matches(text, marked, found), strict=True) if hit
        )

    def f1(self, label: str) -> float:
        return 2 * self.right[label] / max(self.marked[label] + self.found[label], 1)

    def precision(self, label: str) -> float:
        return self.right[label] / max(self.found[label], 1)

    def recall(self, label: str) -> float:
        return self.right[label] / max(self.marked[label], 1)

    @property
    def macro_f1(self) -> float:
        return sum(map(self.f1, self.marked)) / max(len(self.marked), 1)


def matches(text: str, marked: Sequence[Span], found: Sequence[Span]) -> list[bool]:
    """Whether each of `found` matches one of `marked`. Each of those is matched at most once."""
    words = [word.span() for word in re.finditer(r"\S+", text)]
    starts, ends = [start for start, _ in words], [end for _, end in words]

    def in_words(span: Span) -> Span:
        return Span(bisect_right(ends, span.start), bisect_left(starts, span.end), span.label)

    free, hits = [in_words(span) for span in marked], []
    for span in map(in_words, found):
        partner = next((other for other in free if _match(span, other)), None)
        if partner:
            free.remove(partner)
        hits.append(partner is not None)
    return hits


def _match(one: Span, other: Span) -> bool:
    shared = min(one.end, other.end) - max(one.start, other.start)
    return one.label == other.label and 2 * shared >= max(one.end - one.start, other.end - other.start, 1)
