"""A clinic's records: reading them, and numbering their findings and conditions for an engine."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, StringConstraints

from dialogue.errors import ParlourError
from skills.telemedicine.engine.bayes import Answer

MAX_CELLS = 10_000_000
"""The most conditions x findings that an engine is fitted to."""

_REPLIES = {
    **dict.fromkeys(["yes", "y", "true", "1"], True),
    **dict.fromkeys(["no", "n", "false", "0"], False),
    **dict.fromkeys(["unknown", "unsure", "none"], None),
}


def _reply(value: object) -> bool | None:
    if (word := str(value).strip().casefold()) not in _REPLIES:
        raise ValueError('should be "yes", "no" or "unknown"')
    return _REPLIES[word]


def _split(value: object) -> str:
    word = str(value).strip().casefold()
    return "dev" if word in ("val", "valid", "validate", "validation") else word


Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Findings = Annotated[
    dict[Name, Annotated[bool | None, BeforeValidator(_reply)]],
    BeforeValidator(lambda cell: {} if cell == "" else cell),
]


class Record(BaseModel):
    """One visit."""

    explicit: Findings
    """The opening complaint."""
    implicit: Findings
    """What came out only when asked."""
    disease: Name
    split: Annotated[Literal["train", "dev", "test"] | None, BeforeValidator(_split)] = None


@dataclass(frozen=True)
class Patient:
    condition: int | None
    """None for a diagnosis that the engine has never seen, which it can only get wrong."""
    volunteered: Mapping[int, Answer]
    hidden: Mapping[int, Answer]


class Names(BaseModel):
    """What an engine's indices stand for. Names that differ only in case or spacing are one name."""

    conditions: list[str]
    findings: list[str]

    @classmethod
    def of(cls, records: Sequence[Record]) -> "Names":
        names = cls(
            conditions=_distinct(record.disease for record in records),
            findings=_distinct(name for record in records for name in (*record.explicit, *record.implicit)),
        )
        if len(names.conditions) < 2 or not names.findings:
            raise ParlourError("training needs at least two different diseases and one finding")
        if len(names.conditions) * len(names.findings) > MAX_CELLS:
            raise ParlourError(
                f"{len(names.conditions):,} diseases x {len(names.findings):,} findings is more than "
                f"{MAX_CELLS:,}; use one standard name for each, in place of free text"
            )
        return names

    def patient(self, record: Record) -> Patient:
        """Findings with no index are left out, and a later answer corrects the opening complaint."""
        volunteered, hidden = self._numbered(record.explicit), self._numbered(record.implicit)
        told = {f: said for f, said in volunteered.items() if hidden.get(f, said) in (said, None)}
        return Patient(
            self._condition_index.get(_key(record.disease)),
            told,
            {finding: answer for finding, answer in hidden.items() if finding not in told},
        )

    def _numbered(self, findings: Mapping[str, bool | None]) -> dict[int, Answer]:
        index = self._finding_index
        return {index[key]: answer for name, answer in findings.items() if (key := _key(name)) in index}

    @cached_property
    def _condition_index(self) -> dict[str, int]:
        return {_key(name): index for index, name in enumerate(self.conditions)}

    @cached_property
    def _finding_index(self) -> dict[str, int]:
        return {_key(name): index for index, name in enumerate(self.findings)}


def _key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _distinct(names: Iterable[str]) -> list[str]:
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(_key(name), name)
    return [first[key] for key in sorted(first)]
