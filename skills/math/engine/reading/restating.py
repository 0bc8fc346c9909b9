"""Restates another language's mathematics in the signs and words that the readers know.

The rules are in locales/CODE/reading.yml, which is read when a text first has letters of that language.
"""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Literal
from unicodedata import normalize

from dialogue.languages import shipped_languages
from dialogue.yamlfile import Strict, load

LOCALES = Path(__file__).parents[1] / "locales"

Kind = Literal[
    "meaningful",
    "doubtful",
    "remark",
    "concluding",
    "answer",
    "yes",
    "no",
    "linking",
    "no_answer",
    "showing",
    "stopping",
]

_NAMED = re.compile(r"\{([a-z_]+)\}")
_BLANK = re.compile(r"\{(?:(\w+):)?(\d)\}")


class Numerals(Strict):
    digits: dict[str, int]
    tens: dict[str, int]
    scales: dict[str, int]
    """Each multiplies the digit before it."""
    groups: dict[str, int]
    """Each multiplies all that stands between it and a larger one."""
    places: list[str]
    """Patterns whose first group is a number."""

    def value(self, text: str) -> Decimal | None:
        """`None` unless its parts get smaller, as those of one number do."""
        names = sorted([*self.digits, *self.tens, *self.scales, *self.groups], key=len, reverse=True)
        groups: list[Decimal] = []
        parts: list[Decimal] = []
        digit = None
        for word in re.findall(rf"\d+(?:\.\d+)?|{'|'.join(names)}|\S", text):
            if word in self.groups:
                groups.append((sum(parts, digit or Decimal()) or Decimal(1)) * self.groups[word])
                parts, digit = [], None
            elif word in self.scales:
                parts, digit = [*parts, (digit or Decimal(1)) * self.scales[word]], None
            elif digit is not None or word == ".":
                return None
            elif word in self.tens:
                parts.append(Decimal(self.tens[word]))
            else:
                digit = Decimal(self.digits.get(word, word))
            if len(parts) > 1 and parts[-1].adjusted() >= parts[-2].adjusted():
                return None
        terms = [*groups, *parts, *([] if digit is None else [digit])]
        sizes = [term.adjusted() for term in terms]
        return sum(terms, Decimal()) if sizes == sorted(set(sizes), reverse=True) else None


class _File(Strict):
    letters: str
    pieces: dict[str, str]
    numerals: Numerals
    tables: dict[str, dict[str, str | int]]
    values: dict[str, str]
    sentences: dict[str, str]
    headings: dict[str, str]
    given_name: str
    """A pattern for a full name, whose first group is what a teacher calls that learner."""
    words: dict[Kind, str]


class _Rules:
    def __init__(self, file: _File) -> None:
        self.file, self.letter = file, re.compile(f"[{file.letters}]")
        self.numbers = [self._compiled(each) for each in file.numerals.places]
        self.values, self.sentences, self.headings = (
            [(self._compiled(each), plain) for each, plain in rules.items()]
            for rules in (file.values, file.sentences, file.headings)
        )
        self.words = {kind: re.compile(pattern) for kind, pattern in file.words.items()}

    def in_signs(self, text: str) -> str:
        for pattern in self.numbers:
            text = pattern.sub(self._in_digits, text)
        return self.applied(self.values, text)

    def in_known_words(self, text: str) -> str:
        return re.sub("[‹›]", " ", self.applied(self.sentences, self.in_signs(text)))

    def applied(self, rules: list[tuple[re.Pattern[str], str]], text: str) -> str:
        for pattern, plain in rules:
            text = pattern.sub(partial(self._filled, plain), text)
        return text

    def _filled(self, plain: str, match: re.Match[str]) -> str:
        def value(blank: re.Match[str]) -> str:
            said = (match[int(blank[2])] or "").strip()
            table: Mapping[str, object] = self.file.tables.get(blank[1], {})
            return str(table.get(said, said))

        return _BLANK.sub(value, plain)

    def _in_digits(self, match: re.Match[str]) -> str:
        value = self.file.numerals.value(match[1])
        if value is None:
            return match[0]
        return f"{match.string[match.start() : match.start(1)]}{value.normalize():f}"

    def _compiled(self, pattern: str) -> re.Pattern[str]:
        def expanded(name: re.Match[str]) -> str:
            if name[1] in self.file.pieces:
                return _NAMED.sub(expanded, self.file.pieces[name[1]])
            words = sorted(self.file.tables[name[1]], key=len, reverse=True)
            return f"(?:{'|'.join(map(re.escape, words))})"

        return re.compile(_NAMED.sub(expanded, pattern).replace(" ", r"(?:[^\S\n]{0,3})"))


def values_restated(text: str) -> str:
    """With signs for its numbers, operations and units. Its other words stay."""
    for rules in _rules_for(text):
        text = rules.in_signs(text)
    return text


@lru_cache(maxsize=256)
def restated(text: str) -> str:
    """Also with the words of vocabulary.yml for what it asks. A word that no rule knows stays."""
    for rules in _rules_for(text):
        text = re.sub(" {2,}", " ", rules.in_known_words(text)).strip()
    return text


def heading_restated(text: str) -> str:
    """With its role, number and marks as headings.yml knows them. A question's own words stay."""
    for rules in _rules_for(text):
        text = rules.applied(rules.headings, text)
    return text


def naming_strength(text: str, name: str) -> int:
    """2 for the full name and 1 for the given name, in a language that joins particles to them."""
    for rules in _rules_for(name):
        for part in filter(
            None, map(re.compile(rules.file.given_name).fullmatch, normalize("NFC", name).split())
        ):
            if part[0] in text or any(word.startswith(part[1]) for word in text.split()):
                return 1 + (part[0] in text)
    return 0


def is_readable(word: str) -> bool:
    """Whether it is in a language whose words are known, so that an unknown one calls for care."""
    return word.isascii() or any(rules.letter.match(word) for rules in _rules_for(word))


def is_of_kind(words: str, *kinds: Kind) -> bool:
    return any(rules.words[kind].fullmatch(words) for rules in _rules_for(words) for kind in kinds)


def _rules_for(text: str) -> Iterator[_Rules]:
    for code, language in () if text.isascii() else shipped_languages().items():
        if language.is_in(text) and (rules := _rules_of(code)):
            yield rules


@cache
def _rules_of(code: str) -> _Rules | None:
    path = LOCALES / code / "reading.yml"
    return _Rules(load(path, _File)) if path.exists() else None
