"""Workers that can be killed."""

import asyncio
import os
import time
from contextlib import closing

import pytest

from dialogue.errors import BusyError
from skills.common.workers import Worker, WorkerError, WorkerTimeoutError, emit


@pytest.fixture
def worker():
    with closing(Worker("tester", memory_mb=500, queue=1)) as opened:
        yield opened


def test_events_arrive_and_the_process_is_kept(worker):
    events = []
    worker.call(emit, "half way", timeout=60, on_event=events.append)
    assert events == ["half way"]
    assert worker.call(os.getpid, timeout=60) == worker.pid != os.getpid()


@pytest.mark.parametrize(
    ("call", "timeout", "error"),
    [
        ((time.sleep, 60), 0.5, WorkerTimeoutError),
        ((os._exit, 1), 60, WorkerError),
        ((bytearray, 2**30), 60, WorkerError),
    ],
)
def test_a_bad_call_fails_alone(worker, call, timeout, error):
    with pytest.raises(error):
        worker.call(*call, timeout=timeout)
    assert worker.call(abs, -1, timeout=60) == 1


async def test_the_queue_is_bounded_and_cancelling_frees_it(worker):
    calls = [asyncio.create_task(worker.run(time.sleep, 600, timeout=600)) for _ in range(2)]
    await asyncio.sleep(0.1)
    with pytest.raises(BusyError):
        await worker.run(abs, -1, timeout=60)
    for call in calls:
        call.cancel()
    await asyncio.wait(calls)
    assert await worker.run(abs, -1, timeout=60) == 1
