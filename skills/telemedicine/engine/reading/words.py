"""Splits text into words in one spelling, and notes the sentence and clause that each stands in."""

import re
import threading
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

from skills.telemedicine.engine.schema import Language

T = TypeVar("T")

_TOKEN = re.compile(r"\d+(?:\.\d+|,\d(?!\d))?|[^\W\d_]+(?:'[^\W\d_]+)?|[.!?;\n,:()/°]")
_TENS_AND_UNITS = re.compile("[2-9]0 [1-9]")
_SENTENCE_ENDS = frozenset(".!?;\n")
_PAUSES = frozenset(",:()")


@dataclass(slots=True)
class Word:
    text: str
    stem: str
    filler: bool
    joins: bool
    mark: str
    """The punctuation just before it, if any."""
    place: int
    """How many words that aren't fillers come before it."""
    sentence: int
    clause: int
    """Goes up at each punctuation mark."""
    piece: int
    """Goes up at each punctuation mark, and at words such as "and"."""

    @property
    def number(self) -> float | None:
        return float(self.text.replace(",", ".")) if self.text[0].isdecimal() else None


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(unicodedata.normalize("NFKC", text.replace("º", "°")).casefold().replace("’", "'"))


def _tens_joined(found: Iterable[str]) -> list[str]:
    """Makes one number of "thirty four", which `same_as` has turned into 30 and 4."""
    joined: list[str] = []
    for token in found:
        if joined and _TENS_AND_UNITS.fullmatch(f"{joined[-1]} {token}"):
            joined[-1] = joined[-1][0] + token
        else:
            joined.append(token)
    return joined


class Sayings(Generic[T]):
    """Fixed runs of words, each with a meaning."""

    def __init__(self, meanings: Iterable[tuple[Sequence[str], T]]) -> None:
        self._by_first: dict[str, list[tuple[list[str], T]]] = {}
        for words, meaning in sorted(meanings, key=lambda pair: -len(pair[0])):
            if words:
                self._by_first.setdefault(words[0], []).append((list(words), meaning))

    def at(self, words: list[str], start: int) -> tuple[int, T] | None:
        """The length and meaning of the longest one that starts here."""
        for saying, meaning in self._by_first.get(words[start], ()):
            if words[start : start + len(saying)] == saying:
                return len(saying), meaning
        return None


class Splitter:
    def __init__(self, language: Language) -> None:
        import Stemmer

        self._same_as = Sayings((tokens(said), tokens(meant)) for said, meant in language.same_as.items())
        self._irregular: Mapping[str, str] = {
            word: f"={word}" for word in language.unstemmed
        } | language.stems
        self._stemmer = Stemmer.Stemmer(language.stemmer)
        self._stemming = threading.Lock()  # A stemmer keeps the word that it is working on.
        self.stem = lru_cache(maxsize=50_000)(self._stem)
        self._fillers = {self.stem(word) for word in language.fillers}
        self._joiners = set(language.joiners)

    def stems(self, phrase: str) -> tuple[str, ...]:
        return tuple(word.stem for word in self.split(phrase))

    def reworded(self, phrase: str) -> str:
        """A phrase of the knowledge base with `same_as` applied across its words, as it is to a text."""
        return " ".join(self._rewritten(phrase.split()))

    def split(self, text: str, mend: Callable[[str], Sequence[str]] | None = None) -> list[Word]:
        """`mend` corrects a mistyped word, into one word or several."""
        found = tokens(text)
        if mend:
            found = [mended for token in found for mended in mend(token)]
        words: list[Word] = []
        place = sentence = clause = piece = 0
        before = ""
        for token in _tens_joined(self._rewritten(found)):
            mark = token in _SENTENCE_ENDS or token in _PAUSES
            sentence += token in _SENTENCE_ENDS
            clause += mark
            joins = mark or token in self._joiners or token == "/"
            # ", and" is one break, not two.
            piece += joins and bool(words) and words[-1].piece == piece and not words[-1].joins
            if not mark:
                stem = self.stem(token)
                filler = stem in self._fillers or token == "/"
                words.append(Word(token, stem, filler, joins, before, place, sentence, clause, piece))
                place += not filler
            before = token if mark else ""
        return words

    def _rewritten(self, found: list[str]) -> Iterator[str]:
        position = 0
        while position < len(found):
            length, meant = self._same_as.at(found, position) or (1, [found[position].removesuffix("'s")])
            yield from meant
            position += length

    def _stem(self, word: str) -> str:
        with self._stemming:
            return self._irregular.get(word) or str(self._stemmer.stemWord(word))
