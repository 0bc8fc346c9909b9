"""Callers that wait for a message's turn, as a REST request does."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from dialogue.errors import ParlourError
from dialogue.messages import Answered, Message
from dialogue.store.store import Store
from dialogue.timers import if_slow

POLL_SECONDS = 0.5


class Callers:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: dict[tuple[str, str], list[asyncio.Future[Answered]]] = {}

    @contextmanager
    def expecting(self, message: Message) -> Iterator[asyncio.Future[Answered]]:
        """Enter it before the message is stored, since its turn may follow at once."""
        key, answer = (message.conversation, message.id), asyncio.get_running_loop().create_future()
        self._waiting.setdefault(key, []).append(answer)
        try:
            yield answer
        finally:
            self._waiting[key].remove(answer)
            if not self._waiting[key]:
                del self._waiting[key]

    async def wait(self, message: Message, answer: asyncio.Future[Answered], *, new: bool) -> Answered:
        """Another process may take the turn, or have taken it, so before long the store is asked too."""
        polls: list[asyncio.Task[None]] = []
        try:
            with if_slow(POLL_SECONDS * new, lambda: polls.append(asyncio.create_task(self._poll(message)))):
                return await answer
        finally:
            for poll in polls:
                poll.cancel()

    def give(self, message: Message, outcome: Answered | Exception) -> None:
        for answer in self._waiting.get((message.conversation, message.id), ()):
            if answer.done():
                continue
            if isinstance(outcome, Exception):
                answer.set_exception(outcome)
            else:
                answer.set_result(outcome)

    async def _poll(self, message: Message) -> None:
        try:
            while not (answered := await self._store.answer(message)):
                await asyncio.sleep(POLL_SECONDS)
            self.give(message, answered)
        except LookupError:
            self.give(message, ParlourError("The conversation was deleted before this message was answered."))
        except Exception as error:
            self.give(message, error)
