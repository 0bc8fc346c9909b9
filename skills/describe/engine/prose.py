"""Joins words and values into sentences. A value's own spelling is never changed."""

import re
from collections.abc import Iterable

from skills.describe.engine.checking import SENTENCE_ENDS

_CLOSING = {".", ",", ";", ":", "!", "?", ")", "-", "/", "%", "'", "'s", "’s"}
_OPENING = {"(", "-", "/", "£", "$", "€"}
# Vowels that sound like consonants, the silent h, and numbers that start with a vowel's sound.
_TAKES_AN = re.compile(r"(?!uni|us[aeu]|ut|uk|eu|one\b)[aeiou]|hour|honest|8|1[18](?!\d)", re.IGNORECASE)


class Value(str):
    """Text from the table, as opposed to the words around it."""


def article(word: str) -> str:
    return "an" if _TAKES_AN.match(word) else "a"


def sentence(clause: str) -> str:
    return _capitalised(clause) + ("" if clause.endswith(SENTENCE_ENDS) else ".")


def _capitalised(text: str) -> str:
    """Names such as "iPhone" and "ann@example.com" stay as they are."""
    return text[0].upper() + text[1:] if re.match(r"[a-z]+(\s|$)", text) else text


def join(parts: Iterable[str]) -> str:
    pieces = list(parts)
    text, starts, glued = "", True, True
    for part, following in zip(pieces, [*pieces[1:], ""], strict=False):
        word = not isinstance(part, Value)
        if word and part in SENTENCE_ENDS and text.endswith(part):
            starts = True  # "Apple Inc." ends its own sentence.
            continue
        if word and part == "the" and following.lower().startswith("the "):
            continue
        written = article(following) if word and part in ("a", "an") else part
        if starts:
            written = _capitalised(written)
        text += written if glued or (word and part in _CLOSING) else f" {written}"
        starts, glued = word and part in SENTENCE_ENDS, word and part in _OPENING
    return text
