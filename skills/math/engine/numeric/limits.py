"""Bounds on the time and the precision that one check may use."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from flint import ctx

from skills.math.engine.verdict import UndecidableError

GRACE_SECONDS = 0.02
"""Nearly every check ends within this, and so never pays for reading the processor's clock."""
CPU_SECONDS = 0.35
"""Processor time, so that a verdict does not depend on how busy the machine is."""
PRECISIONS = (256, 2048, 16384)
MAX_EXACT_BITS = 1 << 16

_precision_lock = threading.RLock()

# FLINT has one precision for the whole process. It is only ever raised from here, and a ball that another
# thread computes meanwhile is just tighter.
ctx.prec = PRECISIONS[0]


class TimeLimit:
    """Inside it, `check_time` ends a check that has run too long. An inner one shares the outer's time."""

    def __init__(self) -> None:
        self.grace_ends = time.monotonic() + GRACE_SECONDS
        self.deadline: float | None = None

    def __enter__(self) -> None:
        self._token = _current.set(_current.get() or self)

    def __exit__(self, *error: object) -> None:
        _current.reset(self._token)


_current: ContextVar[TimeLimit | None] = ContextVar("time limit", default=None)


def check_time() -> None:
    limit = _current.get()
    if limit and time.monotonic() > limit.grace_ends:
        limit.deadline = limit.deadline or time.thread_time() + CPU_SECONDS
        if time.thread_time() > limit.deadline:
            raise UndecidableError("too_large")


@contextmanager
def untimed() -> Iterator[None]:
    """For loading a library, which is no fault of the answer."""
    start = time.thread_time()
    try:
        yield
    finally:
        if (limit := _current.get()) and limit.deadline:
            limit.deadline += time.thread_time() - start


@contextmanager
def precision(bits: int) -> Iterator[None]:
    with _precision_lock:
        previous, ctx.prec = ctx.prec, max(bits, ctx.prec)
        try:
            yield
        finally:
            ctx.prec = previous
