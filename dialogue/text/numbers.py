"""Finds numbers that are written in digits or in words."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from text_to_num import find_numbers

SPELT_LANGUAGES = ("de", "en", "es", "fr", "it", "nl", "pt")
_TOKEN = re.compile(r"\w+(?:-\w+)*|[^\w\s]")
_WHOLE = re.compile(r"(?<![\d.,])\d{1,9}(?![.,]?\d)")


class Number(NamedTuple):
    value: float
    start: int
    end: int
    is_ordinal: bool = False


@dataclass(frozen=True)
class _Token:
    """As text2num asks for it."""

    match: re.Match[str]

    def text(self) -> str:
        return self.match[0]

    def nt_separated(self, previous: object) -> bool:
        return False

    def not_a_number_part(self) -> bool:
        return False


def spelt_numbers(text: str, language: str = "en") -> list[Number]:
    """Such as "twenty-one" or "third". There are none in a language that isn't known."""
    if language not in SPELT_LANGUAGES:
        return []
    tokens = [_Token(match) for match in _TOKEN.finditer(text)]
    return [
        Number(
            each.value, tokens[each.start].match.start(), tokens[each.end - 1].match.end(), each.is_ordinal
        )
        for each in find_numbers(tokens, language, 0)
    ]


def whole_number(text: str) -> int | None:
    """The first one: 2 for "no. 2", "two" and "the second one"."""
    if digits := _WHOLE.search(text):
        return int(digits[0])
    return next((int(each.value) for each in spelt_numbers(text) if each.value.is_integer()), None)
