"""Sends committed replies through a channel that must push them, in order and at least once."""

from collections.abc import Awaitable, Callable

from dialogue.messages import Answered
from dialogue.queues import Queues
from dialogue.store.store import Store

RecordSent = Callable[[int], Awaitable[None]]
Sender = Callable[[Answered, RecordSent], Awaitable[None]]
"""Sends a turn's parts from `answered.sent` on, and records the count after each.

It returns when the turn is delivered, or never can be. If it raises, it is called again shortly.
"""


class Outbox:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.senders: dict[str, Sender] = {}
        """By channel. Register one before the manager starts."""
        self.queues = Queues(self._send_next)

    async def _send_next(self, conversation: str) -> bool:
        answered = await self._store.next_unsent(conversation)
        if answered is None or answered.message.channel not in self.senders:
            return False

        async def record(parts: int) -> None:
            answered.sent = parts
            await self._store.record_sent(answered, parts, finished=False)

        await self.senders[answered.message.channel](answered, record)
        await self._store.record_sent(answered, answered.sent, finished=True)
        return True
