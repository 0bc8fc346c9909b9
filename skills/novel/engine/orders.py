"""What an author is asked for, and who listens while it writes."""

from dataclasses import dataclass, field
from typing import NamedTuple

from skills.common.language.model import OnText, ignore
from skills.novel.engine.voice import Voice


@dataclass(frozen=True)
class Order:
    """What a passage is to be."""

    note: str = ""
    """The writer's instruction, whose events are the plan."""
    request: str = ""
    """What the model is asked, if not the note."""
    words: int | None = None
    """The length, unless the note gives one."""
    position: int | None = None
    """The passage that it will replace. By default it goes at the end."""
    after: str = ""
    """Text that it follows, and that the manuscript doesn't hold yet."""
    before: str = ""
    """The same for text that will follow it."""
    voice: Voice = field(default_factory=Voice)
    seed: int | None = None


class Listeners(NamedTuple):
    """They are called from other threads."""

    on_draft: OnText = ignore
    on_progress: OnText = ignore


NOBODY = Listeners()
