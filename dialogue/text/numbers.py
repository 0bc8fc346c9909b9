"""Finds numbers that are written in digits or in words."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from text_to_num import find_numbers

from dialogue.languages import ENGLISH, current_language, shipped_languages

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
    """The first one: 2 for "no. 2", "two" and "the second one", or the like in the turn's language."""
    if digits := _WHOLE.search(text):
        return int(digits[0])
    code = current_language()
    table = shipped_languages()[code].numbers if code in shipped_languages() else {}
    for word in _TOKEN.findall(text) if table else ():
        if found := max(filter(word.startswith, table), key=len, default=None):
            return table[found]
    spelt = spelt_numbers(text, code if code in SPELT_LANGUAGES else ENGLISH)
    return next((int(each.value) for each in spelt if each.value.is_integer()), None)
