"""What a check concludes, and why. The wording of each note is in skill.yml."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from skills.math.engine.tree import Node

Outcome = Literal["correct", "wrong", "undecided"]


class Note(NamedTuple):
    key: str
    values: Mapping[str, str]


class Verdict(NamedTuple):
    outcome: Outcome
    notes: tuple[Note, ...]
    """The cause, then any evidence. Only the evidence may give the right answer away."""
    reference: Node | None = None
    """How the reference was read."""
    answer: Node | None = None

    @property
    def correct(self) -> bool:
        return self.outcome == "correct"

    @property
    def cause(self) -> str:
        return self.notes[0].key

    def instead_of(self, other: "Verdict") -> "Verdict":
        """This conclusion, about the readings of `other`."""
        return other._replace(outcome=self.outcome, notes=self.notes)

    def showing(self, key: str, /, **values: str) -> "Verdict":
        return self._replace(notes=(*self.notes, Note(key, values)))


def correct(key: str = "equivalent", /, **values: str) -> Verdict:
    return Verdict("correct", (Note(key, values),))


def wrong(key: str, /, **values: str) -> Verdict:
    return Verdict("wrong", (Note(key, values),))


def undecided(key: str = "unproven", /, **values: str) -> Verdict:
    return Verdict("undecided", (Note(key, values),))


class UndecidableError(Exception):
    """Ends a check that cannot go on: the text can't be read, or is past a limit."""

    def __init__(self, key: str, /, **values: str) -> None:
        super().__init__(key)
        self.verdict = undecided(key, **values)
