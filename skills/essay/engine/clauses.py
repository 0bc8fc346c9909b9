"""Cuts an essay into paragraphs, sentences and clauses. A clause is the unit that gets a label."""

import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Indices = NDArray[np.int64]

CONNECTIVES = frozenset({"and", "because", "but", "or", "so", "that"})
MAX_CLAUSE_WORDS = 30
MIN_WRAPPED_LINE = 45

_WORD = re.compile(r"\w+(?:['’]\w+)*|[.!?]+[\"'”’)]*|\S")
_PLAIN_QUOTES = str.maketrans("‘’“”", "''\"\"")
_ABBREVIATIONS = frozenset({"mr", "mrs", "ms", "dr", "prof", "st", "vs"})
_STOPS, _PAUSES = ".!?", ",;:"


@dataclass(frozen=True)
class Clauses:
    words: list[str]
    """In lower case. A punctuation mark counts as a word."""
    owner: Indices
    """The clause of each word. The remaining fields have an entry for each clause."""
    start: Indices
    end: Indices
    sentence: Indices
    paragraph: Indices
    capital: NDArray[np.bool_]

    def __len__(self) -> int:
        return len(self.start)

    @property
    def sizes(self) -> Indices:
        return np.bincount(self.owner, minlength=len(self))


def cut(text: str) -> Clauses:
    words: list[str] = []
    owner: list[int] = []
    starts: list[tuple[int, int, int]] = []
    ends: list[int] = []
    sentence = paragraph = -1
    size = end = line_start = 0
    last = ""
    for match in _WORD.finditer(text.translate(_PLAIN_QUOTES)):
        word, start = match[0].lower(), match.start()
        new_paragraph = not last
        if last and "\n" in (gap := text[end:start]):
            wrapped = gap.count("\n") == 1 and last[0] not in _STOPS and end - line_start >= MIN_WRAPPED_LINE
            new_paragraph, line_start = not wrapped, start
        new_sentence = new_paragraph or (last[0] in _STOPS and _ends_sentence(words, word, start > end))
        pause = last in _PAUSES and start > end
        if new_sentence or pause or (word in CONNECTIVES and size > 1) or size >= MAX_CLAUSE_WORDS:
            paragraph += new_paragraph
            sentence += new_sentence
            starts.append((start, sentence, paragraph))
            ends.append(end)
            size = 0
        words.append(word)
        owner.append(len(starts) - 1)
        last, end, size = word, match.end(), size + 1
    first, sentences, paragraphs = np.array(starts, np.int64).reshape(-1, 3).T
    capital = np.array([text[at].isupper() for at in first], bool)
    last_ends = np.array([*ends, end][1:], np.int64)
    return Clauses(words, np.array(owner, np.int64), first, last_ends, sentences, paragraphs, capital)


def _ends_sentence(words: list[str], following: str, spaced: bool) -> bool:
    """Whether the stop that ends `words` is more than part of "Dr. Lee", "3.5" or "U.S."."""
    if words[-1] != "." or len(words) < 2:
        return True
    before = words[-2]
    if before in _ABBREVIATIONS or (len(before) == 1 and before.isalpha()):
        return False
    return spaced or not following[0].isdigit()
