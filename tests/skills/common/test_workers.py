"""Workers that can be killed."""

import asyncio
import os
import time
from contextlib import closing, suppress

import pytest

from dialogue.errors import BusyError
from dialogue.fairness import Asker, asker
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


def asked_by(who, worker, seconds):
    async def call():
        asker.set(who)
        await worker.run(time.sleep, seconds, timeout=60)
        return who

    return asyncio.create_task(call())


@pytest.mark.parametrize(
    "flood", [lambda n: Asker.of("mallory"), lambda n: Asker.of(f"token {n}", "one address")]
)
async def test_a_flood_neither_shuts_others_out_nor_goes_before_them(flood):
    ann = Asker.of("ann")
    with closing(Worker("tester", queue=5)) as worker:
        # The first lasts until all have asked, however busy the machine is.
        calls = [asked_by(flood(n), worker, 0.2 if n else 2) for n in range(10)] + [asked_by(ann, worker, 0)]
        served = []
        for call in asyncio.as_completed(calls):
            with suppress(BusyError):
                served.append(await call)
    assert len(served) == 6
    assert ann in served[:2]
