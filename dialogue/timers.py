"""Things that the event loop does after a while, or again and again."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from dialogue.errors import log_failure
from dialogue.store.database import UnavailableError


@contextmanager
def if_slow(seconds: float | None, call: Callable[[], object]) -> Iterator[None]:
    """Calls it once the block has lasted `seconds`, unless that is `None`."""
    timer = None if seconds is None else asyncio.get_running_loop().call_later(seconds, call)
    try:
        yield
    finally:
        if timer:
            timer.cancel()


async def repeat(duty: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        try:
            await duty()
        except UnavailableError:
            pass
        except Exception as error:
            log_failure("Upkeep", error)
        await asyncio.sleep(seconds)
