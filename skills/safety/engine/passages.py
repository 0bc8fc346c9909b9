"""Cuts a message into the passages that are read one by one, so that nothing hides in a long text."""

import re
from typing import NamedTuple

MAX_WORDS = 40
"""A longer sentence is read in pieces that overlap by half."""
MAX_CHARACTERS = 12 * MAX_WORDS
NEIGHBOUR_WORDS = 20

_SENTENCE_END = re.compile(r"(?<=[.!?…])\s|[\n。]")
_QUOTATION = re.compile(r'["“][^"“”]{1,2000}["”]')


class Passage(NamedTuple):
    text: str
    context: str
    """The passage among its neighbours, which may show it to be past, supposed or made up."""


def passages(text: str) -> list[Passage]:
    """Each sentence once, and the whole if it is short. They add up to at most three times the text."""
    words: list[str] = []
    bounds: list[tuple[int, int]] = []
    for sentence in _sentences(text):
        first = len(words)
        words += sentence.split()
        last_start = max(first + 1, len(words) - MAX_WORDS // 2)
        bounds += [(at, min(at + MAX_WORDS, len(words))) for at in range(first, last_start, MAX_WORDS // 2)]
    if len(words) <= MAX_WORDS + NEIGHBOUR_WORDS:
        bounds.insert(0, (0, len(words)))
    found: dict[str, Passage] = {}
    for start, end in bounds:
        part = " ".join(words[start:end])[: 2 * MAX_CHARACTERS]
        context = " ".join(words[max(0, start - NEIGHBOUR_WORDS) : end + NEIGHBOUR_WORDS])
        found.setdefault(part, Passage(part, context[: 3 * MAX_CHARACTERS]))
    return [passage for part, passage in found.items() if any(map(str.isalpha, part))]


def _sentences(text: str) -> list[str]:
    """What is quoted stays with its speaker."""
    quoted = {at for match in _QUOTATION.finditer(text) for at in range(*match.span())}
    ends = [match.end() for match in _SENTENCE_END.finditer(text) if match.start() not in quoted]
    return [text[start:end] for start, end in zip([0, *ends], [*ends, len(text)], strict=True)]
