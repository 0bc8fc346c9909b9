"""The contract of a skill that watches for danger."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Worry:
    """A skill's reason to think that a text may be urgent after all."""

    sure: bool
    """The skill takes the turn. Otherwise it takes only a text that nobody else wants."""
    caution: str
    """Said first, if another skill answers."""


class Watcher(Protocol):
    """A skill with any of these methods is part of the guard, which reads every typed text first."""

    def urgent(self, text: str, *, fiction: bool) -> bool:
        """Whether `text` must come to this skill at once, whatever is going on. It must be quick."""
        ...

    def may_be_urgent(self, text: str, *, fiction: bool) -> bool:
        """Whether `worry` is likely to be sure of it, so that it may jump a queue. It must be quick."""
        ...

    def worry(self, text: str, *, fiction: bool) -> Worry | None:
        """A second look at what `urgent` let pass. It may block."""
        ...

    def numbers(self) -> str:
        """A sentence that says whom to call. It is added to a refusal to read a language."""
        ...
