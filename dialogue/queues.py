"""One task for each conversation that has work, so that each is in order and none waits for another."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from dialogue.errors import log_failure
from dialogue.fairness import Asker
from dialogue.store.database import UnavailableError
from dialogue.store.documents import ConflictError
from dialogue.store.records import Pending
from dialogue.store.store import TakenError

WAIT_FOR_OTHER_PROCESS = 0.05
WAIT_AFTER_FAULT = 0.5


@dataclass(slots=True)
class Backlog:
    """What this process knows of a conversation that has work."""

    asker: Asker | None = None
    last_row: int = 0
    ready: Pending | None = None
    stop_before: int = 0
    stop_by: float = 0
    """When the turns before that row have had their grace, by the event loop's clock."""


class Queues:
    """Calls `step` for a key until it says that nothing is left, and again whenever the key is woken."""

    def __init__(self, step: Callable[[str], Awaitable[bool]]) -> None:
        self._step = step
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()
        self._closing = False

    def __contains__(self, key: str) -> bool:
        return key in self._tasks

    def __len__(self) -> int:
        return len(self._tasks)

    def wake(self, key: str) -> None:
        if self._closing:
            return
        self._woken.add(key)
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(self._run(key))

    async def close(self, grace: float) -> None:
        """Lets the work in hand finish for up to `grace` seconds. The rest stays stored."""
        self._closing = True
        if tasks := list(self._tasks.values()):
            _, unfinished = await asyncio.wait(tasks, timeout=grace)
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)

    async def _run(self, key: str) -> None:
        try:
            more = True
            while more or key in self._woken:
                self._woken.discard(key)
                more = await self._guarded_step(key)
        finally:
            del self._tasks[key]

    async def _guarded_step(self, key: str) -> bool:
        try:
            return await self._step(key)
        except ConflictError:
            pass
        except TakenError:
            await asyncio.sleep(WAIT_FOR_OTHER_PROCESS)
        except Exception as error:
            if not isinstance(error, UnavailableError):
                log_failure("Working through a conversation", error)
            await asyncio.sleep(WAIT_AFTER_FAULT)
        return not self._closing
