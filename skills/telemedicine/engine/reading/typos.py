"""Mends mistyped medical words, and leaves ordinary words alone."""

from collections.abc import Callable, Iterable
from functools import lru_cache

SHORTEST_MENDED = 4
LONGEST_MENDED = 30
LETTERS_FOR_TWO_SLIPS = 9


class Typos:
    def __init__(self, vocabulary: Iterable[str], stem: Callable[[str], str], language: str) -> None:
        import wordfreq

        self._vocabulary = {word for word in vocabulary if word.isalpha()}
        self._stem = stem
        self._stems = set(map(stem, self._vocabulary))
        known = language in wordfreq.available_languages("small")
        self._frequencies: dict[str, float] = wordfreq.get_frequency_dict(language, "small") if known else {}
        # The likelier of two equally near words wins. People seldom get the first letter wrong.
        self._by_initial: dict[str, list[str]] = {}
        for word in sorted(self._vocabulary, key=lambda word: (-self._frequencies.get(word, 0), word)):
            self._by_initial.setdefault(word[0], []).append(word)
        self.mend = lru_cache(maxsize=20_000)(self._mend)

    def _mend(self, word: str) -> tuple[str, ...]:
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        if not (word.isalpha() and SHORTEST_MENDED <= len(word) <= LONGEST_MENDED) or self.is_known(word):
            return (word,)
        slips = 2 if len(word) >= LETTERS_FOR_TWO_SLIPS else 1
        rivals = self._by_initial.get(word[0], [])
        nearest = process.extractOne(word, rivals, scorer=OSA.distance, score_cutoff=slips)
        if nearest and nearest[1] == 1:
            return (nearest[0],)
        for cut in range(2, len(word) - 2):
            if word[:cut] in self._vocabulary and word[cut:] in self._vocabulary:
                return word[:cut], word[cut:]
        return (nearest[0] if nearest else word,)

    def is_known(self, word: str) -> bool:
        return word in self._frequencies or self._stem(word) in self._stems
