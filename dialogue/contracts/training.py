"""The contracts of `parlour train` and `parlour eval`.

Annotate `options` with a `Strict` model, and `--set KEY=VALUE` fills it.
"""

from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from dialogue.contracts.job import Row


@runtime_checkable
class Trains(Protocol):
    def train(self, source: Path, options: Any) -> Row:
        """Fits the skill to the user's data, and returns what to report, as JSON values."""
        ...


@runtime_checkable
class Evaluates(Protocol):
    def evaluate(self, source: Path, options: Any) -> Row:
        """Scores the skill on the user's data, and returns the figures, as JSON values."""
        ...
