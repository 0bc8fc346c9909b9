"""Splits text into words and sentences."""

import re
from collections.abc import Iterator

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
"""Letters and digits of any script, with the apostrophes inside them."""
_PLAIN_WORD = re.compile(r"\w+")
_SENTENCE = re.compile(r"\S(?:[^.!?…。！？\n]|[.!?…](?![\s\"”’)]|$))*[.!?…。！？]*[\"”’)]*")
_QUESTION_WORDS = frozenset(
    ["how", "what", "what's", "whats", "when", "where", "which", "who", "why", "is", "are", "do", "does"]
)


def words(text: str) -> list[str]:
    """In lower case, and with straight apostrophes."""
    return WORD.findall(text.replace("’", "'").casefold())


def plain_words(text: str) -> list[str]:
    """In lower case, and cut at apostrophes too: "Ada's" holds "ada"."""
    return _PLAIN_WORD.findall(text.lower())


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    """A sentence ends at a line's end, or at a stop that a space follows. Abbreviations are not known."""
    return (match.span() for match in _SENTENCE.finditer(text))


def sentences(text: str) -> list[str]:
    return [text[start:end].rstrip() for start, end in sentence_spans(text)]


def reads_as_question(text: str) -> bool:
    """By its mark or its first word, since people often leave the mark out."""
    return text.rstrip().endswith(("?", "？")) or not _QUESTION_WORDS.isdisjoint(words(text[:20])[:1])
