"""Parses uploads in a worker with a cap on memory and time, so that no file can stall the server."""

from collections.abc import Callable
from typing import TypeVar

from dialogue.errors import ParlourError
from skills.common.workers import Worker, WorkerError, WorkerTimeoutError

T = TypeVar("T")

MEMORY_MB = 1000
SECONDS = 20


class UploadReader:
    def __init__(self) -> None:
        self._worker = Worker("file reader", memory_mb=MEMORY_MB)

    async def read(self, parse: Callable[..., T], name: str, content: bytes, *arguments: object) -> T:
        """Gives `parse(name, content, *arguments)`: a module-level function with a bounded result."""
        try:
            return await self._worker.run(parse, name, content, *arguments, timeout=SECONDS)
        except WorkerTimeoutError:
            raise ParlourError(
                f"{name}: took more than {SECONDS} seconds to read; send it in parts"
            ) from None
        except WorkerError:
            raise ParlourError(
                f"{name}: is damaged, or needs more than {MEMORY_MB:,} MB to read; save it again, or in parts"
            ) from None

    def close(self) -> None:
        self._worker.close()
