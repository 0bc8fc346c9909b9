"""A class sheet in one shape, whatever its layout was."""

import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from dialogue.errors import ParlourError
from dialogue.skill import Row
from skills.math.engine.translation import question_label
from skills.math.engine.verdict import Note

TAB = "sheet"
"""The column that names a learner's tab, where there are several."""


class Item(NamedTuple):
    """A question of the sheet."""

    number: str
    text: str

    @property
    def label(self) -> str:
        return question_label(self.number) if self.number else self.text

    @property
    def title(self) -> str:
        return f"{self.label} {self.text}".strip() if self.number else self.text


Learner = tuple[tuple[str, str], ...]
"""Each naming column, with its value."""


@lru_cache(maxsize=4096)
def identity(learner: Learner) -> tuple[str, ...]:
    """The same however the name's case, accents and stops were typed."""
    return tuple(unicodedata.normalize("NFKC", value).casefold().strip(". ") for _, value in learner)


@dataclass(slots=True)
class Response:
    learner: Learner
    item: Item
    answer: Any
    values: Row
    """The reference, the question's words, its marks and its settings, as far as they are known."""
    cells: Row
    """The columns that its row of results starts with."""
    error: str | None = None


class KeyEntry(NamedTuple):
    item: Item
    values: Row


@dataclass
class Contents:
    """What one tab holds, or all of them."""

    responses: list[Response] = field(default_factory=list)
    key: list[KeyEntry] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    def note(self, key: str, /, **values: object) -> None:
        note = Note(key, {name: str(value) for name, value in values.items()})
        if note not in self.notes:
            self.notes.append(note)


class DoubtError(ParlourError):
    """More than one column may be the learner's, the answer or the key."""

    def __init__(self, name: str, field: str, columns: list[str]) -> None:
        listed = " or ".join(f'"{column}"' for column in columns)
        super().__init__(
            f'{name}: the {field} may be in {listed}; choose one with --column "{field}={columns[0]}"'
        )
        self.field, self.columns = field, columns
