"""Turns a message into the words that patterns match: spelling evened out, quotations marked."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from dialogue.text.typos import SHORTEST_TYPO, Keywords
from skills.safety.engine.rulefile import Writing

STOP, PAUSE, SPACE = ".", ",", "_"
NAME = "propername"
"""Stands for any capitalised word that no pattern knows."""
LONGEST_SWAP = 12

_PLAIN = str.maketrans("‘’`´“”„«»「」『』—–。", "''''" + '"' * 9 + ",,.")
_QUOTATION = re.compile(r"""("[^"]{1,2000}"|(?<!\w)'(?=\w)(?:[^'\n]|(?<=\w)'(?=\w)){1,500}'(?!\w))""")
_MARKS = r"[.!?;\n]+|[,:()]|\s-+\s"
_WORDS = re.compile(rf"\d+(?:\.\d+)?|[^\W\d_]+(?:['*!013][^\W\d_]+)?|{_MARKS}")
_SYLLABLES = re.compile(rf"\d+(?:\.\d+)?|[a-z]+|[^\W_]|{_MARKS}|[\s_]+")
_CAPITALISED = re.compile(r"\b[A-Z][a-z]+")
_STRETCHED = re.compile(r"(.)\1{2,}")


class Words(NamedTuple):
    words: list[str]
    quoted: list[bool]


@lru_cache(maxsize=32)  # Each language, and each stage, asks about the same text.
def plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text.translate(_PLAIN)).casefold()


class Splitter:
    """Splits by word, or by syllable for a language whose endings and spacing vary."""

    def __init__(self, writing: Writing) -> None:
        self._by_syllable = writing.unit == "syllable"
        self._spellings = {
            variant: tuple(standard.split())
            for standard, variants in writing.spellings.items()
            for variant in plain(variants).split()
        }
        self._lookalikes = frozenset(writing.lookalikes.split())
        self._keywords = Keywords(writing.keywords.split())

    def split(self, text: str) -> list[str]:
        words: list[str] = []
        for piece in (_SYLLABLES if self._by_syllable else _WORDS).findall(plain(text)):
            if piece[0].isalpha():
                words += self._spelt_out(piece)
            elif piece[0].isalnum():
                words.append(piece.partition(".")[0])
            elif piece[0] in ".!?;\n":
                words.append(STOP)
            else:
                words.append(PAUSE if piece.strip().strip(SPACE) else SPACE)
        return words

    def read(self, text: str, vocabulary: Collection[str]) -> Words:
        """The words between two full stops, with typos mended to words of `vocabulary`."""
        words = [STOP, SPACE] if self._by_syllable else [STOP]
        quoted = [False] * len(words)
        capitalised = {word.lower() for word in _CAPITALISED.findall(text)}
        for index, part in enumerate(_QUOTATION.split(text.translate(_PLAIN))):
            found = self.split(part)
            for word in found:
                mended = word if word in vocabulary else self._mend(word, vocabulary)
                words.append(NAME if mended in capitalised and mended not in vocabulary else mended)
            quoted += [index % 2 == 1] * len(found)
        return Words([*words, STOP], [*quoted, False])

    def _spelt_out(self, word: str) -> tuple[str, ...]:
        bare = word.replace("'", "")
        if spelling := self._spellings.get(word) or self._spellings.get(bare):
            return spelling
        # Patterns allow for a possessive that is read as "is".
        return (word[:-2], "is") if word.endswith("'s") else (bare,)

    def _mend(self, word: str, vocabulary: Collection[str]) -> str:
        if len(word) < SHORTEST_TYPO or word in self._lookalikes:
            return word
        for guess in _respellings(word):
            if guess in vocabulary:
                return guess
        nearest = self._keywords.nearest(word)
        return nearest.word if nearest else word


def _respellings(word: str) -> Iterator[str]:
    """What was meant, if the word is a plural, is stretched, has lost its "g" or has two letters swapped."""
    yield word.removesuffix("s")
    yield _STRETCHED.sub(r"\1", word)
    yield _STRETCHED.sub(r"\1\1", word)
    if word.endswith("in"):
        yield f"{word}g"
    if len(word) <= LONGEST_SWAP:
        for at in range(1, len(word) - 1):
            yield word[:at] + word[at + 1] + word[at] + word[at + 2 :]
