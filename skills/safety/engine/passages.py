"""Cuts a message into the passages that are read one by one, so that nothing hides in a long text."""

import re
from itertools import pairwise
from typing import NamedTuple

from dialogue.text.words import sentence_spans

WHOLE_WORDS = 100
"""A longer message is more than the detector takes in at once."""
SENTENCE_WORDS = 30
"""A longer sentence is read in pieces that overlap by half."""
NEIGHBOUR_WORDS = 20
FORMULA_END = 20
"""The characters that are read at each end of a long formula, where every sign costs an encoder a token."""

_FORMULA = re.compile(rf"(?:[\d\s+*/^=<>().,;-]|(?<![^\W\d])[a-z](?![^\W\d]|['’])){{{3 * FORMULA_END},}}")
_SIGN = re.compile("[+*^=<>]")
_QUOTATION = re.compile(r'["“][^"“”]{1,2000}["”]')
_WORD = re.compile(r"\S{1,30}")


class Passage(NamedTuple):
    text: str
    context: str
    """The passage among its neighbours, which may show it to be past, supposed or made up."""


def abridged(text: str) -> str:
    """Without the middle of any long stretch of sums that has no word in it."""

    def ends(run: re.Match[str]) -> str:
        is_sums = len(_SIGN.findall(run[0])) * FORMULA_END >= len(run[0])
        return f"{run[0][:FORMULA_END]} {run[0][-FORMULA_END:]}" if is_sums else run[0]

    return _FORMULA.sub(ends, text)


def passages(text: str) -> list[Passage]:
    """The whole if it is short, and each sentence. No word is in more than three of them."""
    words: list[str] = []
    bounds: list[tuple[int, int]] = []
    step = SENTENCE_WORDS // 2
    for sentence in _sentences(text):
        first = len(words)
        words += _WORD.findall(sentence)
        starts = range(first, max(first + 1, len(words) - step), step)
        bounds += [(at, min(at + SENTENCE_WORDS, len(words))) for at in starts]
    found = [Passage(text, text)] if len(words) <= WHOLE_WORDS else []
    for start, end in bounds if len(bounds) > 1 else ():
        around = words[max(0, start - NEIGHBOUR_WORDS) : end + NEIGHBOUR_WORDS]
        context = text if len(around) == len(words) else " ".join(around)
        found.append(Passage(" ".join(words[start:end]), context))
    return list(dict.fromkeys(found))


def _sentences(text: str) -> list[str]:
    """A quotation of several sentences stays with its speaker."""
    quoted = {at for match in _QUOTATION.finditer(text) for at in range(*match.span())}
    ends = [0, *(end for _, end in sentence_spans(text) if end not in quoted), len(text)]
    return [text[start:end] for start, end in pairwise(ends) if text[start:end].strip()]
