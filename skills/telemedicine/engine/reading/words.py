"""Splits text into words in one spelling, and notes the sentence and clause that each stands in."""

import re
import threading
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from dialogue.text.numbers import spelt_numbers
from skills.telemedicine.engine.schema import Language

T = TypeVar("T")

_TOKEN = re.compile(r"\d{1,12}(?:\.\d{1,12}|,\d(?!\d))?|[^\W\d_]+(?:'[^\W\d_]+)?|[.!?;\n,:()/°%]")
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
    start: int
    end: int
    """Where it stands in the text."""

    @property
    def number(self) -> float | None:
        return float(self.text.replace(",", ".")) if self.text[0].isdecimal() else None


class _Token(NamedTuple):
    text: str
    start: int = 0
    end: int = 0


def normal(text: str) -> str:
    return unicodedata.normalize("NFKC", text.replace("º", "°")).replace("’", "'")


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(normal(text).casefold())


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
        self._code = language.code
        self._halves = Sayings((tokens(saying), True) for saying in language.cues.halves)

    def stems(self, phrase: str) -> tuple[str, ...]:
        return tuple(word.stem for word in self.split(normal(phrase)))

    def reworded(self, phrase: str) -> str:
        """A phrase of the knowledge base with `same_as` applied across its words, as it is to a text."""
        return " ".join(token.text for token in self._rewritten([_Token(word) for word in phrase.split()]))

    def split(self, text: str, mend: Callable[[str], Sequence[str]] | None = None) -> list[Word]:
        """`text` must be `normal`. `mend` corrects a mistyped word, into one word or several."""
        found = list(self._tokens(text))
        if mend:
            found = [token._replace(text=mended) for token in found for mended in mend(token.text)]
        words: list[Word] = []
        place = sentence = clause = piece = 0
        before = ""
        for token, start, end in self._rewritten(found):
            mark = token in _SENTENCE_ENDS or token in _PAUSES
            sentence += token in _SENTENCE_ENDS
            clause += mark
            joins = mark or token in self._joiners or token == "/"
            # ", and" is one break, not two.
            piece += joins and bool(words) and words[-1].piece == piece and not words[-1].joins
            if not mark:
                stem = self.stem(token)
                filler = stem in self._fillers or token == "/"
                words.append(
                    Word(token, stem, filler, joins, before, place, sentence, clause, piece, start, end)
                )
                place += not filler
            before = token if mark else ""
        return words

    def _tokens(self, text: str) -> Iterator[_Token]:
        """Numbers come in digits. Zero is left be, since it may be the "o" of "c/o"."""
        numbers = spelt_numbers(text.replace("-", " "), self._code)
        spelt = {each.start: each for each in numbers if each.value and not each.is_ordinal}
        reached = 0
        for match in _TOKEN.finditer(text):
            if number := spelt.get(match.start()):
                reached = number.end
                yield _Token(f"{number.value:.12g}", number.start, number.end)
            elif match.start() >= reached:
                yield _Token(match[0].casefold(), *match.span())

    def _rewritten(self, found: Sequence[_Token]) -> Iterator[_Token]:
        texts, position = [token.text for token in found], 0
        while position < len(found):
            text = texts[position]
            length, meant = self._same_as.at(texts, position) or (1, [text.removesuffix("'s")])
            if (
                text.isdecimal()
                and position + 1 < len(texts)
                and (half := self._halves.at(texts, position + 1))
            ):
                length, meant = 1 + half[0], [f"{text}.5"]
            yield from (
                _Token(word, found[position].start, found[position + length - 1].end) for word in meant
            )
            position += length

    def _stem(self, word: str) -> str:
        with self._stemming:
            return self._irregular.get(word) or str(self._stemmer.stemWord(word))
