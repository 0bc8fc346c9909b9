"""Checks a description against its row: no value lost, and none invented."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from skills.describe.engine.facts import Fact

# A number is one token, so that 5 is not found in 5.5 or in -5.
TOKEN = re.compile(r"(?:(?<![\w-])-)?\d+(?:[.,]\d+)*(?!\w)|\w+|['’]s\b|n['’]t\b|[^\w\s]")
SENTENCE_ENDS = (".", "!", "?")

_NEGATION = re.compile(r"\b(?:not|non|no|never|without)\b|n['’]t\b", re.IGNORECASE)
_CLAUSE_BREAK = re.compile(r"[.,;]|\b(?:and|but)\b")
_NEGATION_REACH = 30


class Span(NamedTuple):
    start: int
    end: int
    text: str
    """The value that is mentioned there."""


def words_of(text: str) -> list[str]:
    return [word.lower() for word in TOKEN.findall(text)]


def mentions_of(facts: Iterable[Fact]) -> list[str]:
    return list(dict.fromkeys(text for fact in facts for text in (fact.subject, fact.mention) if text))


def locate(values: Iterable[str], text: str) -> list[Span]:
    """Where each value stands, whatever its case. The longest goes first: "York" is not in "New York"."""
    tokens = list(TOKEN.finditer(text))
    words: list[str | None] = [token[0].lower() for token in tokens]
    spans = []
    for value in sorted(values, key=len, reverse=True):
        wanted = words_of(value)
        for at in range(len(words) - len(wanted) + 1):
            if words[at] == wanted[0] and words[at : at + len(wanted)] == wanted:
                words[at : at + len(wanted)] = [None] * len(wanted)
                spans.append(Span(tokens[at].start(), tokens[at + len(wanted) - 1].end(), value))
    return sorted(spans)


def lost(facts: Sequence[Fact], text: str, spans: Sequence[Span]) -> list[str]:
    """The values that aren't among `spans`, and the fields whose yes or no is the wrong way round."""
    found = {span.text for span in spans}
    reversed_flags = [
        fact.field
        for fact in facts
        if fact.flag is not None
        and any(_negated(text, span) == fact.flag for span in spans if span.text == fact.mention)
    ]
    return [value for value in mentions_of(facts) if value not in found] + reversed_flags


def invented(facts: Sequence[Fact], text: str, spans: Sequence[Span], known: Collection[str]) -> list[str]:
    """Numbers, names and `known` values of other rows that stand outside `spans`."""
    rest, position = [], 0
    for span in spans:  # A value that ends in a full stop may end its sentence too.
        rest += [
            *TOKEN.findall(text[position : span.start]),
            "." if span.text.endswith(SENTENCE_ENDS) else "_",
        ]
        position = span.end
    rest += TOKEN.findall(text[position:])
    labels = {word for fact in facts for word in words_of(fact.field)}
    found = []
    for at, word in enumerate(rest):
        name = word[0].isupper() and at > 0 and rest[at - 1] not in SENTENCE_ENDS
        if word.lower() not in labels and (name or any(map(str.isdigit, word))):
            found.append(word)
        phrases = (" ".join(rest[at : at + length]).lower() for length in (1, 2, 3))
        found += [phrase for phrase in phrases if phrase in known and phrase not in labels]
    return found


def faults(facts: Sequence[Fact], text: str, known: Collection[str] = ()) -> list[str]:
    """Every value that `text` loses or invents."""
    spans = locate(mentions_of(facts), text)
    return lost(facts, text, spans) + invented(facts, text, spans, known)


def _negated(text: str, span: Span) -> bool:
    before = text[max(0, span.start - _NEGATION_REACH) : span.start]
    return bool(_NEGATION.search(_CLAUSE_BREAK.split(before)[-1]))
