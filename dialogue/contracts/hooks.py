"""The hooks that few skills need."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, runtime_checkable

from dialogue.contracts.job import Row
from dialogue.messages import Reply
from dialogue.turn import Turn


@dataclass(frozen=True)
class Tested:
    """The result of one test."""

    name: str
    file: Path
    failure: str | None = None
    seconds: float = 0


@runtime_checkable
class WorksLater(Protocol):
    async def work(self, turn: Turn, details: Row) -> Reply | Sequence[Reply]:
        """Does what `turn.later` put off. The replies reach the person as a later message."""
        ...


@runtime_checkable
class Parses(Protocol):
    def parse(self, text: str) -> Row:
        """What `/model/parse` should say of a text for this skill, such as `entities`. It may block."""
        ...


@runtime_checkable
class RunsTests(Protocol):
    async def test(self, files: Sequence[Path] | None) -> Sequence[Tested]:
        """Runs tests in the skill's own format: those among `files`, or with `None` those it knows of."""
        ...


@runtime_checkable
class Writes(Protocol):
    async def writing(self, turn: Turn) -> tuple[str, str] | None:
        """The title and text of what this person is writing, for another skill's `turn.latest_text`."""
        ...
