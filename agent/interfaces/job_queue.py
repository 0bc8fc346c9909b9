"""Runs single records for callers on the event loop, within a limit on how many may wait."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial

from agent.jobs import Job
from dialogue.errors import BusyError, ParlourError, log_failure
from dialogue.skill import Row

THREADS = 4
MAX_WAITING = 256


class JobFailedError(ParlourError):
    """The fault is the job's, and not the record's."""


class JobQueue:
    def __init__(self) -> None:
        # Each skill has threads of its own, so that a slow job delays no other skill's.
        self._threads: dict[str, ThreadPoolExecutor] = {}
        self._places = asyncio.Semaphore(MAX_WAITING)

    @asynccontextmanager
    async def place(self, job: Job) -> AsyncIterator[Callable[[Row], Awaitable[Row]]]:
        """Yields what runs the job. The record can then be read while the place is held."""
        if self._places.locked():
            raise BusyError("Too many jobs are waiting. Please try again shortly.")
        async with self._places:
            yield partial(self._run, job)

    async def _run(self, job: Job, values: Row) -> Row:
        name = job.skill.name
        if name not in self._threads:
            self._threads[name] = ThreadPoolExecutor(THREADS, thread_name_prefix=name)
        try:
            return await asyncio.wrap_future(self._threads[name].submit(job.run_one, values))
        except ParlourError:
            raise
        except Exception as error:
            log_failure(f"The {name} job", error)
            raise JobFailedError(f"The {name} job failed on this record.") from None
