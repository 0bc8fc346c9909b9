"""Finds the keyword that a mistyped word was meant to be."""

from collections.abc import Iterable
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

SHORTEST_TYPO = 4
TWO_SLIPS_FROM = 9
"""A word of this many letters may hold two slips."""


class Nearest(NamedTuple):
    word: str
    slips: int


class Keywords:
    """Of two that are equally near, the earlier wins. People seldom get the first letter wrong."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_initial: dict[str, list[str]] = {}
        for word in words:
            self._by_initial.setdefault(word[0], []).append(word)

    def nearest(self, typo: str) -> Nearest | None:
        """A slip is a letter that is added, lost or changed, or two that are swapped."""
        if len(typo) < SHORTEST_TYPO:
            return None
        slips = 2 if len(typo) >= TWO_SLIPS_FROM else 1
        rivals = self._by_initial.get(typo[0], [])
        found = process.extractOne(typo, rivals, scorer=OSA.distance, score_cutoff=slips)
        return Nearest(found[0], int(found[1])) if found else None
