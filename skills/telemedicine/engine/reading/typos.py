"""Mends mistyped medical words, and leaves ordinary words alone."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from dialogue.text.frequencies import zipfs
from dialogue.text.typos import SHORTEST_TYPO, Keywords

LONGEST_MENDED = 30


class Typos:
    def __init__(self, vocabulary: Iterable[str], stem: Callable[[str], str], language: str) -> None:
        self._vocabulary = {word for word in vocabulary if word.isalpha()}
        self._stem = stem
        self._stems = set(map(stem, self._vocabulary))
        self._frequencies = zipfs(language)
        likeliest_first = sorted(self._vocabulary, key=lambda word: (-self._frequencies.get(word, 0), word))
        self._keywords = Keywords(likeliest_first)
        self.mend = lru_cache(maxsize=20_000)(self._mend)

    def _mend(self, word: str) -> tuple[str, ...]:
        if not (word.isalpha() and SHORTEST_TYPO <= len(word) <= LONGEST_MENDED) or self.is_known(word):
            return (word,)
        nearest = self._keywords.nearest(word)
        if nearest and nearest.slips == 1:
            return (nearest.word,)
        for cut in range(2, len(word) - 2):
            if word[:cut] in self._vocabulary and word[cut:] in self._vocabulary:
                return word[:cut], word[cut:]
        return (nearest.word if nearest else word,)

    def is_known(self, word: str) -> bool:
        return word in self._frequencies or self._stem(word) in self._stems
