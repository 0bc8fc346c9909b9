"""Reads what a column's heading, or a row's label, says about it."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from dialogue.text.words import words
from dialogue.yamlfile import Strict, load
from skills.common.tables import column_key
from skills.math.engine.questions.vocabulary import entries
from skills.math.engine.reading.restating import heading_restated
from skills.math.job import SETTINGS

MAX_HEADING = 1000
LEARNER_ROLES = ("name", "id", "group")

_NARROWED = str.maketrans("（）［］．：", "()[].:")
_NUMBER = r"(\d{1,3}(?: ?\(?[a-h]\b\)?)?)"
_LABEL = re.compile(
    r"(?i)(?:(?:q|qn|question|problem|item|task|no|frage|aufgabe|#)\.? ?#?"
    rf"{_NUMBER}(?:[.):]| -(?= )|(?= |$))"
    rf"|\(?{_NUMBER}(?:\)|(?<=\))|[.:](?!\d)|$))\s*"
)
_MARKS = re.compile(
    r"(?i)[(\[] ?(\d+(?:[.,]\d+)?) ?(?:marks?|points?|pts?|mks?) ?[)\]]|\[(\d+)\]\s*$|\b(\d+) marks?\s*$"
    r"|(?<=\d) \(?(?:/|out of )(\d+(?:\.\d+)?)\)?\s*$(?<![^\d)])"
)
_BESIDE_A_QUESTION = re.compile(
    r"(?i)(?:points|feedback) - |.*\[(?:score|feedback)\]$|grade ?/|input_|\w+_read_as$"
)


class _File(Strict):
    filler: str
    learner: str
    columns: dict[str, str]
    rows: dict[str, str]
    register_numbers: str
    nameless: str
    key_marks: str


class Heading(NamedTuple):
    role: str
    """A key of `columns` in headings.yml, the name of a setting, or "" for what may be a question."""
    number: str = ""
    """Of the question that it belongs to, such as "3" or "2b"."""
    text: str = ""
    """The question's own words."""
    marks: str = ""


@cache
def _known() -> _File:
    return load(Path(__file__).with_name("headings.yml"), _File)


@cache
def _roles(of_rows: bool) -> dict[tuple[str, ...], str]:
    named = _known().rows if of_rows else _known().columns
    return {_telling(each) or (each,): role for role, listed in named.items() for each in entries(listed)}


def _telling(text: str) -> tuple[str, ...]:
    filler = entries(_known().filler)
    return tuple(word for word in words(text) if word not in filler)


def plain_heading(cell: str) -> str:
    """Naver's forms put "(*)" after a question that must be answered."""
    cell = " ".join(cell[:MAX_HEADING].split()).removesuffix("(*)").strip()
    return cell if cell.isascii() else " ".join(heading_restated(unicodedata.normalize("NFC", cell)).split())


def is_register_number(cell: str) -> bool:
    return plain_heading(cell) in entries(_known().register_numbers)


def is_nameless(value: str) -> bool:
    return not value or value in entries(_known().nameless)


@lru_cache(maxsize=4096)
def read_heading(cell: str) -> Heading:
    cell = plain_heading(cell)
    if column_key(cell) in SETTINGS:
        return Heading(column_key(cell))
    if _BESIDE_A_QUESTION.match(cell):
        return Heading("other")
    question = read_label(cell)
    if not re.search(r"[=+^*×÷<>%]", cell):
        said = _telling(re.sub(r"\([^()]{4,}\)", "", cell) or cell) or (cell,)
        if role := _role(said):
            return Heading(role)
        # "Response 3" and "Q3 answer" belong to a question.
        numbers = [
            found for word in said if (found := re.fullmatch(r"(?:q|answer|response|name)?(\d+[a-h]?)", word))
        ]
        rest = tuple(word for word in said if not re.search(r"\d", word) and word != "q")
        if len(numbers) == 1 and (
            role := _role(rest) or _role(rest[1:] if rest[:1] == ("question",) else ())
        ):
            return Heading(role, numbers[0][1], marks=question.marks)
        if re.fullmatch(r"(?i)name\d", cell):
            return Heading("name")
    return question


def _role(said: tuple[str, ...]) -> str:
    own = tuple(word for word in said if word not in entries(_known().learner))
    role = _roles(False).get(own, "")
    if len(own) == len(said):
        return role
    return (
        "name"
        if not own
        else {"answer_or_key": "answer", "number": "id", "reference": "answer"}.get(role, role)
    )


def read_label(text: str) -> Heading:
    """A question's number, words and marks, from a text such as "Q3. Solve 2x = 6 (2 marks)"."""
    text = plain_heading(text[:MAX_HEADING].translate(_NARROWED))
    marks = _MARKS.search(text)
    if marks and marks[4] and not _LABEL.fullmatch(text[: marks.start()]):
        marks = None  # After anything but a bare number, "/2" is a division.
    if marks:
        text = f"{text[: marks.start()]} {text[marks.end() :]}".strip()
    label = _LABEL.match(text)
    number = re.sub(r"\W", "", label[1] or label[2]).lower().lstrip("0") if label else ""
    worth = next(filter(None, marks.groups())) if marks else ""
    return Heading("", number, text[label.end() if label else 0 :], worth)


def row_role(names: list[str]) -> str:
    """What a row is, by the cells that would name its learner. It is "" for a learner's row."""
    filled = list(dict.fromkeys(name.strip() for name in names if name.strip() and "@" not in name))
    text = unicodedata.normalize("NFC", " ".join(filled)[:MAX_HEADING])
    if column_key(text) in SETTINGS:
        return column_key(text)
    said = " ".join(words(text))
    if role := _roles(True).get(_telling(text), ""):
        return role
    is_key = any(f" {mark} " in f" {said} " for mark in entries(_known().key_marks))
    return "reference" if is_key or (re.search(r"\bKEY\b", text) and not text.isupper()) else ""
