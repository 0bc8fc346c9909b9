"""What the interpreter makes of a message: requests, or a doubt."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from dialogue.commands import Command
from dialogue.interpreter.classifier import Scores
from dialogue.interpreter.options import Option


@dataclass(frozen=True)
class Request:
    """A command, and whom it is for."""

    option: Option
    text: str
    command: Command | None
    reason: str
    scores: Scores | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Doubt:
    text: str
    offers: Sequence[Request]
    """The best one or two."""
    scores: Scores = field(repr=False)
