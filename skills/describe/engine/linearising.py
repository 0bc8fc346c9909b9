"""Lays a row out as marked tokens, and shuffles them while each field keeps its order (OPSA)."""

import random
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from skills.describe.engine.checking import words_of
from skills.describe.engine.facts import SUBJECT, Fact

PAD, UNKNOWN, START, END = range(4)
SPECIAL = ["<pad>", "<unknown>", "<start>", "<end>"]
MAX_VALUE_WORDS = 5
"""How much of a value the encoder reads. All of it is copied."""
PATCH_TOKENS = 3

_FILLERS = {
    "a",
    "the",
    "is",
    "are",
    "was",
    "were",
    "has",
    "of",
    "in",
    "on",
    "by",
    "as",
    "at",
    "from",
    "to",
    "'s",
}


class Design(BaseModel, frozen=True):
    name: str
    """Such as `plain` or `field+copy+opsa`."""

    @property
    def field_aware(self) -> bool:
        return self.name.startswith("field")

    @property
    def copies(self) -> bool:
        return "+copy" in self.name

    @property
    def opsa(self) -> bool:
        return "+opsa" in self.name


class Cell(NamedTuple):
    text: str
    field: str
    owner: str
    """The field that holds this cell's subject, which tells a city's leader from its country's."""


class Token(NamedTuple):
    word: int
    field: int
    owner: int
    from_start: int
    from_end: int
    cell: int
    """Counts from 1. Padding has 0."""


def cells_of(facts: Sequence[Fact]) -> list[Cell]:
    """One cell for each different text: the subjects that are nobody's value, and then the values."""
    fields = {fact.mention: fact.key for fact in reversed(facts)}
    subjects = dict.fromkeys(fact.subject for fact in facts if fact.subject and fact.subject not in fields)
    values = [Cell(fact.mention, fact.key, fields.get(fact.subject, SUBJECT)) for fact in facts]
    return [*(Cell(subject, SUBJECT, "") for subject in subjects), *values]


def distinct(facts: Sequence[Fact]) -> list[Fact]:
    """The facts whose value no earlier one shares. A mention of a shared value could stand for either."""
    first = {fact.mention.lower(): fact for fact in reversed(facts)}
    return [fact for fact in facts if first[fact.mention.lower()] is fact]


class Vocabulary(BaseModel):
    """What a model reads and writes."""

    design: Design
    source: list[str]
    """Words of values, and fields as `<field>`."""
    target: list[str]
    cues: list[str]
    """Every cue that was seen in training."""
    max_facts: int
    max_steps: int

    @cached_property
    def source_ids(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.source)}

    def knows(self, field: str) -> bool:
        return f"<{field}>" in self.source_ids

    def linearise(self, cells: Sequence[Cell]) -> list[list[Token]]:
        """For each cell, its field's name and then its words."""
        runs = []
        for number, cell in enumerate(cells, 1):
            names = [f"<{cell.owner}>", f"<{cell.field}>", *words_of(cell.text)[:MAX_VALUE_WORDS]]
            owner, *words = (self.source_ids.get(name, UNKNOWN) for name in names)
            runs.append(
                [Token(w, words[0], owner, at, len(words) - at, number) for at, w in enumerate(words)]
            )
        return runs


def cues(parts: Sequence[str | Cell]) -> set[str]:
    """Each copied field with the telling word before it, and after it: "scored < goals", "goals > goals"."""
    telling = [".", *(part for part in parts if part not in _FILLERS), "."]
    names = [part if isinstance(part, str) else "<value>" for part in telling]
    return {
        cue
        for at, part in enumerate(telling)
        if isinstance(part, Cell) and part.field != SUBJECT
        for cue in (f"{names[at - 1]} < {part.field}", f"{part.field} > {names[at + 1]}")
    }


def shuffled(runs: Sequence[Sequence[Token]], chance: random.Random) -> list[Token]:
    """Cuts the runs into patches and shuffles them. A run's patches keep their order."""
    patches = [[run[at : at + PATCH_TOKENS] for at in range(0, len(run), PATCH_TOKENS)] for run in runs]
    places = [number for number, run in enumerate(patches) for _ in run]
    chance.shuffle(places)
    queues = [iter(run) for run in patches]
    return [token for number in places for token in next(queues[number])]


def padded(rows: Sequence[Sequence[Token]]) -> NDArray[np.int64]:
    batch = np.zeros((len(rows), max(map(len, rows)), len(Token._fields)), np.int64)
    for at, tokens in enumerate(rows):
        batch[at, : len(tokens)] = tokens
    return batch
