"""What a row says, as facts about a subject."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from dialogue.errors import ParlourError

T = TypeVar("T")

MAX_FACTS = 1000

SUBJECT = "subject"
"""The field of whatever the other fields describe."""

_FLAGS = {"yes": True, "true": True, "no": False, "false": False}
_BLANK = {"", "-", "–", "—", "n/a", "N/A", "nan", "NaN", "null", "NULL"}
_SPREADSHEET_ERRORS = {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"}
_NAMING = ("name", "full name", "title", "subject")
_CAMEL_HUMP = re.compile(r"(?<=[A-Za-z][a-z])(?=[A-Z][A-Za-z])")
_IDENTIFIER = re.compile(r" ?\b(id|no\.?|number|code)$", re.IGNORECASE)
_SCALAR = str | bool | int | float | None
_PAIRS = TypeAdapter(list[tuple[str, _SCALAR]])
_TRIPLES = TypeAdapter(list[tuple[str, str, _SCALAR]])


@dataclass(frozen=True)
class Fact:
    subject: str
    """Empty in a row that names nothing."""
    field: str
    """In words: `familyFriendly` is "family friendly"."""
    value: str

    @property
    def key(self) -> str:
        """What templates and models know the field by. Yes and no are worded apart, so each has its own."""
        return self.field.lower() + {True: "=yes", False: "=no", None: ""}[self.flag]

    @property
    def flag(self) -> bool | None:
        return _FLAGS.get(self.value.lower())

    @property
    def mention(self) -> str:
        """What a description must contain: the value, or for a yes or no the last word of its field."""
        return self.value if self.flag is None else self.field.split()[-1]


@lru_cache(maxsize=4096)
def in_words(column: str) -> str:
    """Abbreviations and units keep their case: `GDP_perCapita` is "GDP per capita"."""
    words = _CAMEL_HUMP.sub(" ", column).replace("_", " ").rstrip("?: ").split()
    plain = [word.lower() if len(word) > 1 and word.isalpha() and word.istitle() else word for word in words]
    return " ".join(plain) or "value"


@dataclass(frozen=True)
class Layout:
    """How a table's columns are read."""

    subject: str | None = None
    ignore: Sequence[str] = ()

    def facts_of(self, row: Mapping[str, object]) -> list[Fact]:
        """Reads plain columns, or a `table` of [field, value], or `triples` of [subject, field, value]."""
        ignored = {in_words(column).lower() for column in self.ignore}
        if triples := _nested(row.get("triples"), _TRIPLES):
            facts = [fact for fact in _from_triples(triples) if fact.field.lower() not in ignored]
        else:
            cells: Collection[tuple[str, object]] = _nested(row.get("table"), _PAIRS) or row.items()
            if self.subject and all(in_words(c).lower() != in_words(self.subject).lower() for c, _ in cells):
                raise ParlourError(
                    f'The row has no column "{self.subject}", which the setting "subject" names.'
                )
            facts = _from_pairs(
                [pair for pair in _flattened(cells) if pair[0].lower() not in ignored], self.subject
            )
        if not facts:
            raise ParlourError("The row has no values to describe.")
        if len(facts) > MAX_FACTS:
            raise ParlourError(f"The row has {len(facts):,} values, and the limit is {MAX_FACTS:,}.")
        return list(dict.fromkeys(facts))


def _nested(cell: object, shape: TypeAdapter[T]) -> T | None:
    try:
        return shape.validate_json(cell) if isinstance(cell, str) else shape.validate_python(cell)
    except ValidationError:
        return None  # An ordinary column of that name, such as a restaurant's table number.


def _texts(value: object) -> list[str]:
    if isinstance(value, list):
        return [text for item in value for text in _texts(item)]
    if isinstance(value, bool):
        return ["yes" if value else "no"]
    text = "" if value is None else " ".join(str(value).split())
    return [] if text in _BLANK or text in _SPREADSHEET_ERRORS else [text]


def _flattened(cells: Iterable[tuple[str, object]], prefix: str = "") -> Iterable[tuple[str, str]]:
    for column, value in cells:
        if isinstance(value, dict):
            yield from _flattened(value.items(), f"{prefix}{column} ")
        else:
            yield from ((in_words(prefix + column), text) for text in _texts(value))


def _from_pairs(pairs: Sequence[tuple[str, str]], subject: str | None) -> list[Fact]:
    named = _subject_among(pairs, subject)
    if named is None:
        return [Fact("", *pair) for pair in pairs]
    field, name = named
    if not any(map(str.isalpha, name)):
        name = f"{_IDENTIFIER.sub('', field) or field} {name}"  # "Order 1042", and not "1042".
    return [Fact(name, *pair) for pair in pairs if pair != named] or [Fact("", *named)]


def _subject_among(pairs: Sequence[tuple[str, str]], chosen: str | None) -> tuple[str, str] | None:
    """The chosen column, one that is called a name, a leading identifier, or an early, short text."""
    by_field = {field.lower(): (field, value) for field, value in reversed(pairs)}
    if chosen:
        return by_field.get(in_words(chosen).lower())
    named = [by_field[field] for field in _NAMING if field in by_field]

    wordy = [
        (field, value)
        for field, value in pairs[:2]
        if value[0].isalpha() and value.lower() not in _FLAGS and len(value.split()) <= 8
    ]
    names = [pair for pair in wordy[:1] if pair[0].endswith(" name")]
    identifiers = [pair for pair in pairs[:1] if _IDENTIFIER.search(pair[0])]
    return next(iter([*named, *names, *identifiers, *wordy]), None)


def _from_triples(triples: Sequence[tuple[str, str, object]]) -> list[Fact]:
    rows = [(subject, field, text) for subject, field, value in triples for text in _texts(value)]
    names = {name for subject, _, value in rows for name in (subject, value)}
    short = {name: _entity(re.sub(r"_\([^()]*\)$", "", name)) for name in names}
    if len(set(short.values())) < len(short):  # The brackets tell two of them apart.
        short = {name: _entity(name) for name in names}
    return [Fact(short[subject], in_words(field), short[value]) for subject, field, value in rows]


def _entity(name: str) -> str:
    """Knowledge graphs write `Alan_Bean`, `"1932-03-15"` and `1.2 (litres)`."""
    plain = " ".join(name.replace("_", " ").replace('"', "").split())
    return re.sub(r"^(-?[\d.]+) ?\((\D+)\)$", r"\1 \2", plain) or name
