"""Something slow to load, loaded once when it is first needed."""

import asyncio
import threading
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Lazy(Generic[T]):
    """A failed load is tried again on the next use."""

    def __init__(self, load: Callable[[], T]) -> None:
        self._load = load
        self._lock = threading.Lock()
        self._waiters = asyncio.Lock()
        self.loaded: T | None = None

    def get(self) -> T:
        """Blocks until it is loaded."""
        if self.loaded is None:
            with self._lock:
                if self.loaded is None:
                    self.loaded = self._load()
        return self.loaded

    async def wait(self, on_wait: Callable[[], None] = lambda: None) -> T:
        """Loads in a thread, so that others are answered meanwhile. `on_wait` can show progress."""
        if self.loaded is not None:
            return self.loaded
        on_wait()
        async with self._waiters:  # A crowd of waiters must not use up the shared threads.
            return await asyncio.to_thread(self.get)
