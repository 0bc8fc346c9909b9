"""Holds anonymous visitors' costly work to a share of the server's time, so that cheap turns stay quick.

All turns share one interpreter lock and one database thread, so priority helps little once work has begun.
"""

import asyncio
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from dialogue.fairness import Asker, Usage

# Estimates, in seconds of the server's own time.
A_TURN = 0.012
A_CHARACTER = 0.00004
A_STORED_BYTE = 0.075 / 2**20

CHEAP = A_TURN + 600 * A_CHARACTER
HALF_LIFE_SECONDS = 3
FREE_FOR_PERSON = 0.06
FREE_FOR_ADDRESS = 0.18
"""Cheap turns go at once up to this much use: about one a second for a person, and three for an address."""
FREE_WAITING = 3
"""Nor do they for somebody with more messages waiting than this, who is not reading the replies."""
MEMORY_SECONDS = 300
SHARE = 0.15
BURST_SECONDS = 0.3
"""The costly work that may go at once after a quiet spell."""
MAX_DEBT_SECONDS = BURST_SECONDS + 1.5
SWITCH_SECONDS = 0.001
"""With Python's 5 ms, a core idles while a thread that has finished an encoding waits to begin the next."""
QUICK_SWITCH_SECONDS = 0.0002

is_long: ContextVar[bool] = ContextVar("is_long", default=False)
"""Whether the running turn has a long text to work through, or is a heavy user's."""
_long_turns: set[object] = set()


def cost_of(text: str = "", stored: int = 0) -> float:
    return A_TURN + A_CHARACTER * len(text) + A_STORED_BYTE * stored


@contextmanager
def giving_way(text: str, *, held: bool = False) -> Iterator[None]:
    """Around a turn. A short one takes the interpreter lock dozens of times, and beside a long one would wait
    for it each time. Switching so often is wasteful otherwise. One that was `held` counts as long.
    """
    if cost_of(text) <= CHEAP and not held:
        yield
        return
    token, turn = is_long.set(True), object()
    _long_turns.add(turn)
    sys.setswitchinterval(QUICK_SWITCH_SECONDS)
    try:
        yield
    finally:
        is_long.reset(token)
        _long_turns.remove(turn)
        if not _long_turns:
            sys.setswitchinterval(SWITCH_SECONDS)


@dataclass(eq=False)
class _Waiter:
    who: Asker
    cost: float
    admitted: asyncio.Future[None]


class Pacer:
    """A token bucket, whose queue serves whoever has had least."""

    def __init__(self, waiting: Callable[[Asker], int] = lambda _: 0) -> None:
        """`waiting` counts a person's messages that have no reply yet."""
        self._waiting = waiting
        self._usage = Usage(HALF_LIFE_SECONDS)
        self._served = Usage(MEMORY_SECONDS)
        self._waiters: list[_Waiter] = []
        self._paid_until = 0.0
        self._timer: asyncio.TimerHandle | None = None

    def would_delay(self, who: Asker, cost: float) -> bool:
        return not self._is_free(who, cost) and (bool(self._waiters) or self._wait() > 0)

    def charge(self, who: Asker, cost: float) -> None:
        """Accounts for work that did not wait, or whose cost came out only afterwards."""
        if not self._is_free(who, cost):
            now = time.monotonic()
            self._paid_until = min(max(self._paid_until, now) + cost / SHARE, now + MAX_DEBT_SECONDS / SHARE)
            self._served.add(who, cost)
        self._usage.add(who, cost)

    async def turn_of(self, who: Asker, cost: float) -> bool:
        """Whether it had to wait."""
        if not self.would_delay(who, cost):
            self.charge(who, cost)
            return False
        waiter = _Waiter(who, cost, asyncio.get_running_loop().create_future())
        self._waiters.append(waiter)
        self._schedule()
        try:
            await waiter.admitted
            return True
        finally:
            if waiter in self._waiters:
                self._waiters.remove(waiter)

    def _is_free(self, who: Asker, cost: float) -> bool:
        by_address, by_person = self._usage.of(who)
        sparing = by_person <= FREE_FOR_PERSON and by_address <= FREE_FOR_ADDRESS
        return cost <= CHEAP and sparing and self._waiting(who) <= FREE_WAITING

    def _wait(self) -> float:
        return self._paid_until - BURST_SECONDS / SHARE - time.monotonic()

    def _schedule(self) -> None:
        if self._waiters and self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(max(self._wait(), 0), self._admit_next)

    def _admit_next(self) -> None:
        self._timer = None
        if self._waiters and self._wait() <= 0:
            had = self._served.of_each(waiter.who for waiter in self._waiters)
            waiter = min(self._waiters, key=lambda waiter: sum(had[waiter.who]) + waiter.cost)
            self._waiters.remove(waiter)
            if not waiter.admitted.done():
                self.charge(waiter.who, waiter.cost)
                waiter.admitted.set_result(None)
        self._schedule()
