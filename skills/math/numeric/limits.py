"""Bounds on the time and the precision that one check may use."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from flint import ctx

from skills.math.verdict import UndecidableError

CPU_SECONDS = 0.4
"""Processor time, so that a verdict does not depend on how busy the machine is."""
PRECISIONS = (256, 2048, 16384)
MAX_EXACT_BITS = 1 << 16

_deadline: ContextVar[float] = ContextVar("deadline", default=float("inf"))
_precision_lock = threading.RLock()

# FLINT has one precision for the whole process. It is only ever raised from here, and a ball that another
# thread computes meanwhile is just tighter.
ctx.prec = PRECISIONS[0]


@contextmanager
def time_limit() -> Iterator[None]:
    token = _deadline.set(time.thread_time() + CPU_SECONDS)
    try:
        yield
    finally:
        _deadline.reset(token)


@contextmanager
def untimed() -> Iterator[None]:
    """For loading a library, which is no fault of the answer."""
    start = time.thread_time()
    try:
        yield
    finally:
        _deadline.set(_deadline.get() + time.thread_time() - start)


def check_time() -> None:
    if time.thread_time() > _deadline.get():
        raise UndecidableError("too_large")


@contextmanager
def precision(bits: int) -> Iterator[None]:
    with _precision_lock:
        previous, ctx.prec = ctx.prec, max(bits, ctx.prec)
        try:
            yield
        finally:
            ctx.prec = previous
