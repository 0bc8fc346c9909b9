"""Runs one stored message through the policy, and turns whatever happens into something to commit."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from uuid import uuid4

from dialogue.documents import DocumentSource
from dialogue.errors import ParlourError, log_failure
from dialogue.executor import Executor
from dialogue.languages import ENGLISH, speaking
from dialogue.messages import Activity, Message, Reply
from dialogue.pacing import giving_way
from dialogue.policy import Policy, language_of
from dialogue.registry import Registry
from dialogue.stack import Stack
from dialogue.store.database import UnavailableError
from dialogue.store.records import Commit, Pending

MAX_DEATHS = 3
"""A message that has been in the hands of this many dying processes may be what kills them."""
GRACE_SECONDS = 0.3
"""The turns that are told to stop get this long together, so that quick ones are not lost."""
LEAST_GRACE_SECONDS = 0.005


def tasks_of(conversation: str) -> str:
    """Each task is a conversation of its own, whose key starts so."""
    return f"{conversation} task "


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
        self._stop_at: float | None = None
        message, stack = pending.message, Stack.load(pending.state)
        holdings = pending.holdings(source)
        self._executor = Executor(
            registry, stack, message, pending.previous_turn + 1, holdings, self._activity
        )
        self.trace = self._executor.trace
        self._language = language_of(message, stack, registry.detector) or registry.detector.default
        self._phrases = registry.builtin.phrases.into(self._language)

    def stop(self, when: float) -> None:
        """`when` is by the event loop's clock."""
        if self._stop_at is None:
            self._stop_at = max(when, self._loop.time() + LEAST_GRACE_SECONDS)
            if self._deadline:
                self._deadline.reschedule(self._stop_at)

    async def run(self, wait: Callable[[], Awaitable[bool]] | None = None) -> Commit:
        """A turn that fails or is stopped, even during `wait`, leaves everything as it was."""
        if self.pending.attempts >= MAX_DEATHS:
            return self._set_aside()
        started = time.perf_counter()
        try:
            async with asyncio.timeout_at(self._stop_at) as self._deadline:
                held = bool(wait and await wait())
                with giving_way(self.pending.message.text, held=held), speaking(self._language):
                    replies = await Policy(self._executor).decide()
            return self._commit(self._executor.stack, replies, whole=True)
        except UnavailableError:
            raise
        except TimeoutError:
            if self._deadline and self._deadline.expired():
                return self._stopped()
            log_failure(f"A turn of {self.trace.skill}", TimeoutError())
            return self.apology("too_slow")
        except Exception as error:
            return self.failure(error)
        finally:
            self._deadline, self.trace.seconds = None, time.perf_counter() - started

    def failure(self, error: Exception) -> Commit:
        if isinstance(error, ParlourError):
            return self.apology("refused", cause=self._phrases.error(str(error)))
        log_failure(f"A turn of {self.trace.skill or 'the dialogue'}", error)
        return self.apology("apology")

    def apology(self, key: str, **values: object) -> Commit:
        self.trace.failed = True
        reply = Reply(text=self._phrases(key, **values), skill=self.trace.skill)
        return self._commit(Stack.load(self.pending.state), [reply])

    def _set_aside(self) -> Commit:
        """An emergency is given one more try. If that too ended in a death, the text can't be read at all."""
        commit = self.apology("set_aside")
        if self.pending.attempts > MAX_DEATHS and (numbers := self._executor.registry.guard.numbers()):
            commit.replies.append(Reply(text=numbers))
        return commit

    def _stopped(self) -> Commit:
        """The turn that stopped this one will say so, but nobody else speaks for a task."""
        if self.pending.message.task:
            return self.apology("task_stopped")
        return self._commit(Stack.load(self.pending.state).model_copy(update={"stopped": True}), [])

    def _commit(self, stack: Stack, replies: list[Reply], *, whole: bool = False) -> Commit:
        executor, message = self._executor, self.pending.message
        language = (whole and stack.language) or self._language
        if language != ENGLISH:
            replies = [reply.model_copy(update={"language": language}) for reply in replies]
        follow_ups = [
            self._follow_up(tasks_of(task.conversation) + uuid4().hex, task=task)
            for task in executor.tasks
            if whole
        ]
        if message.task and replies:
            follow_ups.append(self._follow_up(message.task.conversation, outcome=replies))
            replies = []
        commit = Commit(
            self.pending,
            stack.dump(),
            replies,
            executor.holdings if whole else None,
            follow_ups,
            notifications=executor.registry.receivers.addressed(executor.events, message) if whole else (),
            case_opened_at=stack.case.opened_at if stack.case else None,
        )
        if message.files and replies and (self.trace.failed or self.trace.skill is None):
            return replace(commit, refused=[f for f in message.files if f.id not in str(commit.state)])
        return commit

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
