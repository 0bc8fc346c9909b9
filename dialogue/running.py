"""Runs one stored message through the policy, and turns whatever happens into something to commit."""

import asyncio
import time
from collections.abc import Callable
from uuid import uuid4

from dialogue.documents import DocumentSource, Holdings
from dialogue.errors import ParlourError, log_failure
from dialogue.executor import Executor
from dialogue.messages import Activity, Message, Reply
from dialogue.policy import Policy
from dialogue.registry import Registry
from dialogue.stack import Stack
from dialogue.store.database import UnavailableError
from dialogue.store.store import Commit, Pending

MAX_DEATHS = 3
"""A message that has been in the hands of this many dying processes may be what kills them."""
GRACE_SECONDS = 0.3
"""A turn that is told to stop gets this long, so that a quick one is not lost."""


class RunningTurn:
    def __init__(
        self,
        pending: Pending,
        registry: Registry,
        source: DocumentSource,
        show: Callable[[Message, Activity], None],
    ) -> None:
        self.pending, self._show = pending, show
        self._loop = asyncio.get_running_loop()
        self._deadline: asyncio.Timeout | None = None
        self._stopping = False
        message, stack = pending.message, Stack.load(pending.state)
        holdings = Holdings(source, message.person)
        self._executor = Executor(
            registry, stack, message, pending.previous_turn + 1, holdings, self._activity
        )
        self.trace = self._executor.trace

    def stop(self) -> None:
        if not self._stopping and self._deadline:
            self._deadline.reschedule(self._loop.time() + GRACE_SECONDS)
        self._stopping = True

    async def run(self) -> Commit:
        """A turn that fails or is stopped leaves the state, documents and tasks as they were."""
        if self.pending.attempts >= MAX_DEATHS:
            return self.apology("set_aside")
        started = time.perf_counter()
        try:
            async with asyncio.timeout(GRACE_SECONDS if self._stopping else None) as self._deadline:
                replies = await Policy(self._executor).decide()
            return self._commit(self._executor.stack, replies, whole=True)
        except UnavailableError:
            raise
        except TimeoutError:
            if self._deadline and self._deadline.expired():
                return self._stopped()
            log_failure(f"A turn of {self.trace.skill}", TimeoutError())
            return self.apology("too_slow")
        except ParlourError as error:
            return self.apology("refused", cause=str(error))
        except Exception as error:
            log_failure(f"A turn of {self.trace.skill or 'the dialogue'}", error)
            return self.apology("apology")
        finally:
            self._deadline, self.trace.seconds = None, time.perf_counter() - started

    def apology(self, key: str, **values: object) -> Commit:
        self.trace.failed = True
        reply = Reply(text=self._executor.registry.builtin.phrases(key, **values), skill=self.trace.skill)
        return self._commit(Stack.load(self.pending.state), [reply])

    def _stopped(self) -> Commit:
        """The turn that stopped this one will say so, but nobody else speaks for a task."""
        if self.pending.message.task:
            return self.apology("task_stopped")
        return self._commit(Stack.load(self.pending.state).model_copy(update={"stopped": True}), [])

    def _commit(self, stack: Stack, replies: list[Reply], *, whole: bool = False) -> Commit:
        executor, message = self._executor, self.pending.message
        follow_ups = [
            self._follow_up(f"{task.conversation} task {uuid4().hex}", task=task)
            for task in executor.tasks
            if whole
        ]
        if message.task and replies:
            follow_ups.append(self._follow_up(message.task.conversation, outcome=replies))
            replies = []
        return Commit(self.pending, stack.dump(), replies, executor.holdings if whole else None, follow_ups)

    def _follow_up(self, conversation: str, **content: object) -> Message:
        origin = self.pending.message.model_dump(include={"channel", "person", "private", "push"})
        return Message.model_validate({**origin, "conversation": conversation, **content})

    def _activity(self, activity: Activity) -> None:
        """Skills call this from any thread, and an abandoned one may go on calling it."""

        def show() -> None:
            if self._deadline:
                self._show(self.pending.message, activity)

        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(show)
