"""What passes between the store and a turn."""

from collections.abc import Sequence
from dataclasses import dataclass

from dialogue.blocks import File
from dialogue.documents import DocumentSource, Holdings
from dialogue.messages import Message, Reply
from dialogue.notifications import Notification
from dialogue.store import rewinding


@dataclass(frozen=True, slots=True)
class Pending:
    """A message whose turn it is."""

    row: int
    message: Message
    previous_turn: int
    state: str | None
    attempts: int
    """How many processes have died with it."""
    restored: rewinding.Restored | None = None

    def holdings(self, source: DocumentSource) -> Holdings:
        person = self.message.person
        return self.restored.holdings(source, person) if self.restored else Holdings(source, person)


@dataclass(frozen=True, slots=True)
class Accepted:
    row: int
    pending: Pending | None
    """Given if nothing waits before the message, which saves the usual turn a trip to the database."""


@dataclass(frozen=True, slots=True)
class Commit:
    pending: Pending
    state: str | None
    replies: list[Reply]
    holdings: Holdings | None = None
    follow_ups: Sequence[Message] = ()
    can_send: bool = True
    """Whether this process could push the replies. If not, they are left for one that can."""
    refused: Sequence[File] = ()
    """Uploads that nothing has taken, which are not kept."""
    notifications: Sequence[Notification] = ()
    case_opened_at: float | None = None
    """Copied out of the state, so that open cases can be listed."""

    @property
    def size(self) -> int:
        """Roughly the bytes that it adds."""
        said = sum(len(reply.plain()) for reply in self.replies)
        if self.pending.message.follows is not None:  # It keeps its state, and what it replaces.
            changed = self.holdings.documents.values() if self.holdings else ()
            said += sum(len(kept or "") for kept in (self.state, *changed))
        return said + (self.holdings.growth if self.holdings else 0)
