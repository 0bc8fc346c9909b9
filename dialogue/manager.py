"""The dialogue manager: takes messages from connectors, and sees each through the store's four steps."""

import asyncio
import sys
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import replace
from functools import partial

from dialogue.admission import Places, check, tidied
from dialogue.callers import Callers
from dialogue.documents import new_file
from dialogue.emergencies import (
    Unstored,
    UnstoredError,
    advice_in,
    answer_if_urgent,
    cut_to_emergency,
    glance,
)
from dialogue.errors import BusyError
from dialogue.executor import Trace
from dialogue.fairness import Asker, asker
from dialogue.feed import Feed
from dialogue.messages import Activity, Answered, Message
from dialogue.notifier import Notifier
from dialogue.outbox import Outbox
from dialogue.pacing import A_STORED_BYTE, Pacer, cost_of
from dialogue.queues import Backlog, Queues
from dialogue.quotas import SMALL_BYTES, Allowances, QuotaError
from dialogue.registry import Registry
from dialogue.running import GRACE_SECONDS, MAX_DEATHS, RunningTurn, tasks_of
from dialogue.slash import is_cancel
from dialogue.store.database import UnavailableError
from dialogue.store.documents import ConflictError
from dialogue.store.records import Accepted, Commit, Pending
from dialogue.store.store import Store
from dialogue.timers import if_slow, repeat

SWEEP_SECONDS = 0.5
EXPIRY_SECONDS = 3600

Uploads = Sequence[tuple[str, bytes]]
"""Pairs of a file's name and content."""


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
        self.patience: float | None = None
        """The seconds after which an urgent message that is not yet stored is answered without the store."""
        self.places = Places()
        self.pacer = Pacer(self.places.held_by)
        self._allowances = Allowances(store.database.file)
        self._queues = Queues(self._take_turn)
        self._running: dict[str, RunningTurn] = {}
        self._backlogs: defaultdict[str, Backlog] = defaultdict(Backlog)
        self._callers = Callers(store)
        self._unstored = Unstored()

    @asynccontextmanager
    async def running(self, grace: float = 0) -> AsyncIterator["Manager"]:
        """On the way out, turns in flight get `grace` seconds. What is left is finished by the next start."""
        notifier = Notifier(self.store.notifications)
        duties = [
            repeat(self._sweep, SWEEP_SECONDS),
            repeat(self._expire, EXPIRY_SECONDS),
            repeat(lambda: self._unstored.store(self._admit), SWEEP_SECONDS),
            repeat(lambda: notifier.send_due(self.registry.receivers), SWEEP_SECONDS),
            *([repeat(self.feed.catch_up, SWEEP_SECONDS / 2)] if self.store.database.shared else []),
        ]
        upkeep = list(map(asyncio.create_task, duties))
        try:
            yield self
        finally:
            await self._queues.close(grace)
            await self.outbox.queues.close(grace)
            for task in upkeep:
                task.cancel()
            await asyncio.gather(*upkeep, return_exceptions=True)
            await notifier.close()
            with suppress(UnavailableError):
                await self.store.release()

    @property
    def busy(self) -> bool:
        """Whether this process has a turn or a task in hand."""
        return len(self._queues) > 0

    async def submit(self, message: Message, uploads: Uploads = (), address: str = "") -> bool:
        """Stores a message and starts its turn. `address` is where it came from, if anybody may send one.

        Once this returns, the channel may be acknowledged. It returns false for a message seen before.
        An urgent message that can't be stored yet raises `UnstoredError`, which holds its replies.
        """
        check(message, uploads)
        push = message.channel in self.outbox.senders
        message = message.model_copy(update={"text": tidied(message.text), "push": push})
        who = Asker.of(message.person, address)
        try:
            return await self._admit(message, who, uploads)
        except (BusyError, QuotaError) as error:
            await self.answer_if_urgent(message, who, thorough=isinstance(error, UnavailableError))
            raise

    async def ask(self, message: Message, uploads: Uploads = ()) -> Answered:
        """Submits a message and waits for its turn. One seen before gets its stored replies."""
        with self._callers.expecting(message) as answer:
            new = await self.submit(message, uploads)
            try:
                return await self._callers.wait(message, answer, new=new)
            except UnavailableError:
                await answer_if_urgent(message, self.registry, thorough=True)
                raise

    async def answer_if_urgent(self, message: Message, who: Asker, *, thorough: bool = False) -> None:
        """For a message that is being refused. An emergency raises `UnstoredError`, and is stored later."""
        try:
            await answer_if_urgent(message, self.registry, thorough=thorough)
        except UnstoredError as urgent:
            if urgent.sure:
                self._unstored.keep(message, who)
            raise

    async def _admit(self, message: Message, who: Asker, uploads: Uploads = ()) -> bool:
        key, cancels = message.conversation, is_cancel(message.text)
        # With replicas, another one may be running the turn that this message should stop.
        behind = key in self.places or key in self._queues or self.store.database.shared
        interrupts = cancels or (behind and self._stops_a_turn(message, who))
        reserve = interrupts or (not self.places.has_room(who) and self._seems_urgent(message))
        self.places.take(key, who, reserve=reserve)
        accepted = None
        try:
            size = len(message.text.encode()) + sum(len(content) for _, content in uploads)
            self._allowances.spend(who, size, self.store.documents.quotas)
            accepted = await self._accept(message, uploads, interrupts)
        finally:
            if accepted is None:
                self.places.give_back(key)
        if accepted is None:
            return False
        if interrupts:
            self._interrupt(key, accepted.row)
        if accepted.pending and key not in self._queues:
            self._backlogs[key].ready = accepted.pending
        self._wake(key, accepted.row, who)
        return True

    async def _accept(self, message: Message, uploads: Uploads, interrupts: bool) -> Accepted | None:
        """A message that is given up on may be stored all the same. The sweep then finds it."""
        files = [(new_file(name, content), content) for name, content in uploads]
        message.files = [file for file, _ in files]

        def give_up() -> None:
            if self._seems_urgent(message):
                deadline.reschedule(0)

        try:
            async with asyncio.timeout(None) as deadline:
                with if_slow(self.patience, give_up):
                    return await self.store.accept(message, files, interrupts)
        except TimeoutError:
            raise UnavailableError("The database is slow to answer. Please try again shortly.") from None

    def _seems_urgent(self, message: Message) -> bool:
        return self.registry.guard.may_be_urgent(glance(message.text), fiction=False)

    def _stops_a_turn(self, message: Message, who: Asker) -> bool:
        running = self._running.get(message.conversation)
        speaker = self.registry.skills.get(running.trace.skill or "") if running else None
        text = message.text if who.vouched else glance(message.text)
        return self.registry.guard.may_be_urgent(text, fiction=speaker is None or speaker.fiction)

    def _interrupt(self, conversation: str, row: int) -> None:
        """Stops the slow turns that stand before `row`."""
        backlog, running = self._backlogs[conversation], self._running.get(conversation)
        if row > backlog.stop_before:
            backlog.stop_before, backlog.stop_by = row, asyncio.get_running_loop().time() + GRACE_SECONDS
        if running and running.pending.row < row:
            running.stop(backlog.stop_by)

    def _wake(self, conversation: str, row: int, who: Asker | None = None) -> None:
        backlog = self._backlogs[conversation]
        backlog.last_row, backlog.asker = max(row, backlog.last_row), who or backlog.asker
        self._queues.wake(conversation)

    async def _take_turn(self, conversation: str) -> bool:
        """Runs and commits the conversation's oldest message, and says whether more are known to wait."""
        backlog = self._backlogs[conversation]
        last_row, ready, backlog.ready = backlog.last_row, backlog.ready, None
        if pending := ready or await self.store.next_turn(conversation):
            asker.set(who := backlog.asker or Asker.of(pending.message.person))
            if is_cancel(pending.message.text):
                for task in [key for key in self._backlogs if key.startswith(tasks_of(conversation))]:
                    self._interrupt(task, sys.maxsize)
            pending, wait = await self._prepared(pending, who)
            running = RunningTurn(pending, self.registry, self.store.documents, self.feed.show)
            if pending.row < backlog.stop_before:
                running.stop(backlog.stop_by)
            self._running[conversation] = running
            try:
                with self.registry.in_use():
                    await self._commit(running, await running.run(wait), who)
            finally:
                del self._running[conversation]
            self.places.give_back(conversation)
            last_row = pending.row
        if last_row < backlog.last_row:
            return True
        self.places.give_back(conversation, all_of_them=True)
        del self._backlogs[conversation]
        return False

    async def _prepared(
        self, pending: Pending, who: Asker
    ) -> tuple[Pending, Callable[[], Awaitable[bool]] | None]:
        """What to run, and what to wait for first. An emergency is cut short, not held or set aside."""
        message, guard = pending.message, self.registry.guard
        if pending.attempts == MAX_DEATHS and (
            urgent := await cut_to_emergency(pending, guard, thorough=True)
        ):
            return replace(urgent, attempts=0), None
        if who.vouched or message.task or message.outcome is not None or is_cancel(message.text):
            return pending, None
        if self.pacer.would_delay(who, cost := cost_of(message.text)):
            charge = partial(self.pacer.charge, who, cost_of(glance(message.text)))
            if urgent := await cut_to_emergency(pending, guard, charge=charge):
                return urgent, None
        return pending, lambda: self.pacer.turn_of(who, cost)

    async def _commit(self, running: RunningTurn, commit: Commit, who: Asker) -> None:
        message = running.pending.message
        can_send = message.channel in self.outbox.senders
        try:
            if (size := commit.size) > SMALL_BYTES and not who.vouched:
                self.pacer.charge(who, size * A_STORED_BYTE)
            self._allowances.spend(who, size, self.store.documents.quotas)
            with self._advising_if_unstored(commit):
                answered, rows = await self.store.commit(replace(commit, can_send=can_send))
        except (ConflictError, UnavailableError):
            raise
        except Exception as error:  # The skill gave something that can't be stored.
            commit = running.failure(error)
            answered, rows = await self.store.commit(replace(commit, can_send=can_send))
        if commit.holdings and commit.holdings.erase:
            await asyncio.to_thread(self.store.database.scrub)
        for follow_up, row in zip(commit.follow_ups, rows, strict=True):
            self._wake(follow_up.conversation, row or 0, who)
        if can_send:
            self.outbox.queues.wake(message.conversation)
        self.feed.committed(message.conversation, answered.turn)
        self._callers.give(message, answered)
        for observer in self.observers:
            observer(answered, running.trace)

    @contextmanager
    def _advising_if_unstored(self, commit: Commit) -> Iterator[None]:
        """Around a commit. An alert can't wait for a database that is slow or away."""
        message, advice = commit.pending.message, advice_in(commit.replies, self.registry.guard)

        def advise() -> None:
            if advice:
                self.feed.show(message, Activity(kind="draft", text=str(urgent := UnstoredError(advice))))
                self._callers.give(message, urgent)

        with if_slow(self.patience if advice else None, advise):
            try:
                yield
            except UnavailableError:
                advise()
                raise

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
