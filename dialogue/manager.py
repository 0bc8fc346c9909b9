"""The dialogue manager: takes messages from connectors, and sees each through the store's four steps."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from dialogue.documents import new_file
from dialogue.errors import BusyError, ParlourError, log_failure
from dialogue.executor import Trace
from dialogue.feed import Feed
from dialogue.messages import MAX_FILE_BYTES, MAX_MESSAGE_CHARACTERS, Answered, Message
from dialogue.outbox import Outbox
from dialogue.policy import is_cancel
from dialogue.queues import Queues
from dialogue.registry import Registry
from dialogue.running import RunningTurn
from dialogue.store.database import UnavailableError
from dialogue.store.documents import ConflictError
from dialogue.store.store import Commit, Pending, Store

MAX_WAITING = 2000
MAX_WAITING_IN_CONVERSATION = 100
MAX_ID_CHARACTERS = 300
SWEEP_SECONDS = 0.5
EXPIRY_SECONDS = 3600


class TooLargeError(ParlourError):
    """A message or a file is past its limit."""


class Manager:
    def __init__(self, registry: Registry, store: Store, keep_days: float | None = None) -> None:
        self.registry = registry
        """Assign another to change the skills. Turns that are running finish with the one that they had."""
        self.store = store
        self.keep_days = keep_days
        self.feed = Feed(store)
        self.outbox = Outbox(store)
        self.observers: list[Callable[[Answered, Trace], None]] = []
        """Told of each turn that this process commits."""
        self._queues = Queues(self._take_turn)
        self._running: dict[str, RunningTurn] = {}
        self._waiting: Counter[str] = Counter()
        self.waiting = 0
        self._ready: dict[str, Pending] = {}
        self._last_row: dict[str, int] = {}
        self._stop_before: dict[str, int] = {}
        self._askers: dict[tuple[str, str], asyncio.Future[Answered]] = {}

    @asynccontextmanager
    async def running(self, grace: float = 0) -> AsyncIterator["Manager"]:
        """On the way out, turns in flight get `grace` seconds. What is left is finished by the next start."""
        duties = [self._repeat(self._sweep, SWEEP_SECONDS), self._repeat(self._expire, EXPIRY_SECONDS)]
        if self.store.database.shared:
            duties.append(self._repeat(self.feed.catch_up, SWEEP_SECONDS / 2))
        upkeep = list(map(asyncio.create_task, duties))
        try:
            yield self
        finally:
            await self._queues.close(grace)
            await self.outbox.queues.close(grace)
            for task in upkeep:
                task.cancel()
            await asyncio.gather(*upkeep, return_exceptions=True)
            with suppress(UnavailableError):
                await self.store.release()

    @property
    def busy(self) -> bool:
        """Whether this process has a turn or a task in hand."""
        return len(self._queues) > 0

    async def submit(self, message: Message, uploads: Sequence[tuple[str, bytes]] = ()) -> bool:
        """Stores a message, with files as pairs of a name and content, and starts its turn.

        Once this returns, the channel may be acknowledged. It returns false for a message seen before.
        """
        _check(message, uploads)
        key, text = message.conversation, message.text
        cancels = is_cancel(text)
        # With replicas, another one may be running the turn that this message should stop.
        behind = key in self._waiting or key in self._queues or self.store.database.shared
        interrupts = cancels or (behind and self._is_urgent(message))
        crowded = self._waiting[key] >= MAX_WAITING_IN_CONVERSATION * (1 + interrupts)
        if crowded or self.waiting >= MAX_WAITING:
            raise BusyError("Too many messages are waiting. Please try again shortly.")
        files = [(new_file(name, content), content) for name, content in uploads]
        push = message.channel in self.outbox.senders
        message = message.model_copy(update={"files": [file for file, _ in files], "push": push})
        self._count(key, +1)
        accepted = None
        try:
            accepted = await self.store.accept(message, files, interrupts)
        finally:
            if accepted is None:
                self._count(key, -1)
        if accepted is None:
            return False
        if interrupts:
            self._interrupt(key, accepted.row, tasks_too=cancels)
        if accepted.pending and key not in self._queues:
            self._ready[key] = accepted.pending
        self._wake(key, accepted.row)
        return True

    async def ask(self, message: Message, uploads: Sequence[tuple[str, bytes]] = ()) -> Answered:
        """Submits a message and waits for its turn. One seen before gets its stored replies."""
        key = message.conversation, message.id
        future = self._askers.setdefault(key, asyncio.get_running_loop().create_future())
        try:
            new = await self.submit(message, uploads)
            while True:
                if new:
                    await asyncio.wait([future], timeout=SWEEP_SECONDS)
                if future.done():
                    return future.result()
                # Another process may have taken the turn.
                if answered := await self.store.answer(message):
                    return answered
                new = True
        except LookupError:
            raise ParlourError("The conversation was deleted before this message was answered.") from None
        finally:
            self._askers.pop(key, None)

    def _is_urgent(self, message: Message) -> bool:
        running = self._running.get(message.conversation)
        speaker = self.registry.skills.get(running.trace.skill or "") if running else None
        return (
            self.registry.guard.urgent(message.text, fiction=speaker is None or speaker.fiction) is not None
        )

    def _interrupt(self, conversation: str, row: int, *, tasks_too: bool = False) -> None:
        """Stops the slow turns that stand before `row`."""
        self._stop_before[conversation] = row
        for key, running in self._running.items():
            task = running.pending.message.task
            ahead = key == conversation and running.pending.row < row
            if ahead or (tasks_too and task and task.conversation == conversation):
                running.stop()

    def _wake(self, conversation: str, row: int) -> None:
        self._last_row[conversation] = max(row, self._last_row.get(conversation, 0))
        self._queues.wake(conversation)

    def _count(self, conversation: str, change: int) -> None:
        change = max(change, -self._waiting[conversation])
        self._waiting[conversation] += change
        self.waiting += change
        if not self._waiting[conversation]:
            del self._waiting[conversation]

    async def _take_turn(self, conversation: str) -> bool:
        """Runs and commits the conversation's oldest message, and says whether more are known to wait."""
        last_row = self._last_row.get(conversation, 0)
        if pending := self._ready.pop(conversation, None) or await self.store.next_turn(conversation):
            running = RunningTurn(pending, self.registry, self.store.documents, self.feed.show)
            if pending.row < self._stop_before.get(conversation, 0):
                running.stop()
            self._running[conversation] = running
            try:
                with self.registry.in_use():
                    await self._commit(running, await running.run())
            finally:
                del self._running[conversation]
            self._count(conversation, -1)
            last_row = pending.row
        if last_row < self._last_row.get(conversation, 0):
            return True
        self._count(conversation, -self._waiting[conversation])
        self._last_row.pop(conversation, None)
        self._stop_before.pop(conversation, None)
        return False

    async def _commit(self, running: RunningTurn, commit: Commit) -> None:
        message = running.pending.message
        can_send = message.channel in self.outbox.senders
        try:
            answered, rows = await self.store.commit(replace(commit, can_send=can_send))
        except (ConflictError, UnavailableError):
            raise
        except Exception as error:  # The skill gave something that can't be stored.
            log_failure(f"Storing a turn of {running.trace.skill}", error)
            commit = running.apology("apology")
            answered, rows = await self.store.commit(replace(commit, can_send=can_send))
        if commit.holdings and commit.holdings.erase:
            await asyncio.to_thread(self.store.database.scrub)
        for follow_up, row in zip(commit.follow_ups, rows, strict=True):
            self._wake(follow_up.conversation, row or 0)
        if can_send:
            self.outbox.queues.wake(message.conversation)
        self.feed.committed(message.conversation, answered.turn)
        if asker := self._askers.pop((message.conversation, message.id), None):
            asker.set_result(answered)
        for observer in self.observers:
            observer(answered, running.trace)

    async def _repeat(self, duty: Callable[[], Awaitable[None]], seconds: float) -> None:
        while True:
            try:
                await duty()
            except UnavailableError:
                pass
            except Exception as error:
                log_failure("Upkeep", error)
            await asyncio.sleep(seconds)

    async def _sweep(self) -> None:
        """Keeps this process's leases, and finishes what others have dropped."""
        rows, now = await self.store.open_messages(), time.time()
        if any(row.owner == self.store.owner for row in rows):
            await self.store.renew()
        for row in rows:
            free = row.owner == self.store.owner or row.lease_until < now
            if row.turn is not None:
                if free and row.channel in self.outbox.senders and row.conversation not in self.outbox.queues:
                    self.outbox.queues.wake(row.conversation)
                continue
            if row.interrupts and row.conversation in self._queues:
                self._interrupt(row.conversation, row.id)
            if free and row.conversation not in self._queues:
                self._wake(row.conversation, row.id)

    async def _expire(self) -> None:
        if self.keep_days is not None:
            await self.store.people.expire(self.keep_days)


def _check(message: Message, uploads: Sequence[tuple[str, bytes]]) -> None:
    if len(message.text) > MAX_MESSAGE_CHARACTERS:
        raise TooLargeError(
            f"That message is too long: it has {len(message.text):,} characters, and the limit is "
            f"{MAX_MESSAGE_CHARACTERS:,}. Send it in parts, or as a file."
        )
    for name, content in uploads:
        if len(content) > MAX_FILE_BYTES:
            raise TooLargeError(f"{name} is larger than the limit of {MAX_FILE_BYTES >> 20} MB.")
    for key in message.conversation, message.person, message.id:
        if len(key) > MAX_ID_CHARACTERS or not key.isprintable():
            raise ParlourError(f"An id must be printable text of at most {MAX_ID_CHARACTERS} characters.")
    try:
        message.text.encode()
    except UnicodeEncodeError:
        raise ParlourError("That message is not valid Unicode text.") from None
