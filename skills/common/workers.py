"""Heavy work in a process that can be killed."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from dialogue.errors import BusyError, ParlourError, log_failure
from dialogue.fairness import Asker, Usage, asker, greediest
from dialogue.languages import current_language, speaking

T = TypeVar("T")
OnEvent = Callable[[Any], None]

POLL_SECONDS = 0.05
USAGE_HALF_LIFE_SECONDS = 300


class WorkerError(ParlourError):
    """The worker died, or its function raised."""


class WorkerTimeoutError(WorkerError):
    """The call ran out of time, and the worker was killed."""


@dataclass(eq=False)
class _Call:
    request: tuple[Callable[..., object], tuple[object, ...]]
    timeout: float
    on_event: OnEvent | None
    asker: Asker = field(default_factory=asker.get)
    language: str = field(default_factory=current_language)
    outcome: Future[Any] = field(default_factory=Future)
    cancelled: threading.Event = field(default_factory=threading.Event)


class Worker:
    """Runs module-level functions in one child process, one call at a time.

    Whoever has had the least of its time goes next, and in a full queue whoever holds most places loses one.
    The process starts on first use and stays, so a function can keep a model with `functools.cache`. A call
    that times out or is cancelled kills it, and the next call starts another. It dies with its parent.
    Arguments and results travel by `multiprocessing`'s private connection.
    """

    def __init__(self, name: str, *, memory_mb: int | None = None, queue: int = 32, nice: int = 5) -> None:
        self.name = name
        self._arguments = [str(memory_mb or 0), str(nice)]
        self._places = queue + 1
        self._calls: list[_Call] = []
        """Those that wait, and the one that is running."""
        self._usage = Usage(USAGE_HALF_LIFE_SECONDS)
        self._lock = threading.Lock()
        self._thread = ThreadPoolExecutor(1, thread_name_prefix=name)
        self._child: tuple[subprocess.Popen[bytes], Connection] | None = None
        self._closed = False

    @property
    def pid(self) -> int | None:
        child = self._child
        return child[0].pid if child else None

    def call(
        self, function: Callable[..., T], *arguments: object, timeout: float, on_event: OnEvent | None = None
    ) -> T:
        """Blocks for the result. `timeout` starts with the call's turn; `on_event` gets each `emit`."""
        result: T = self._submit(_Call((function, arguments), timeout, on_event)).result()
        return result

    async def run(
        self, function: Callable[..., T], *arguments: object, timeout: float, on_event: OnEvent | None = None
    ) -> T:
        """`call`, to be awaited. `on_event` runs in another thread."""
        call = _Call((function, arguments), timeout, on_event)
        try:
            result: T = await asyncio.wrap_future(self._submit(call))
        finally:
            call.cancelled.set()
        return result

    def close(self) -> None:
        self._closed = True
        self._thread.shutdown()
        self._kill()

    def _submit(self, call: _Call) -> Future[Any]:
        with self._lock:
            self._calls = [each for each in self._calls if not each.outcome.done()]
            if len(self._calls) >= self._places:
                self._make_room(call.asker)
            self._thread.submit(self._run_next)
            self._calls.append(call)
        return call.outcome

    def _make_room(self, newcomer: Asker) -> None:
        busy = BusyError(f"The {self.name} has too much to do right now. Please try again shortly.")
        # Of equals, the first loses, and a call that is running can't make room.
        in_order = sorted(self._calls, key=lambda call: call.outcome.running())
        loser = greediest((call.asker for call in in_order), newcomer)
        theirs = [call for call in self._calls if call.asker == loser and not call.outcome.running()]
        if loser == newcomer or not theirs:
            raise busy
        self._calls.remove(theirs[-1])
        if theirs[-1].outcome.set_running_or_notify_cancel():
            theirs[-1].outcome.set_exception(busy)

    def _run_next(self) -> None:
        with self._lock:
            waiting = [call for call in self._calls if not call.outcome.done()]
            had = self._usage.of_each(call.asker for call in waiting)
            call = min(waiting, key=lambda call: had[call.asker], default=None)
            if call is None or not call.outcome.set_running_or_notify_cancel():
                return
        started = time.monotonic()
        try:
            call.outcome.set_result(self._exchange(call))
        except BaseException as error:
            call.outcome.set_exception(error)
        with self._lock:
            self._usage.add(call.asker, time.monotonic() - started)
            self._calls = [each for each in self._calls if each is not call]

    def _exchange(self, call: _Call) -> Any:
        if self._closed:
            raise WorkerError(f"The {self.name} was stopped.")
        try:
            connection = self._connection()
            connection.send((*call.request, call.language))
            for kind, value in self._messages(connection, call.timeout, call.cancelled):
                if kind != "event":
                    break
                if call.on_event:
                    call.on_event(value)
        except (EOFError, OSError):
            self._kill()
            raise WorkerError(f"The {self.name} stopped unexpectedly. Please try again.") from None
        except BaseException:
            self._kill()
            raise
        if kind == "refused":
            raise ParlourError(value)
        if kind == "failed":
            raise WorkerError(f"The {self.name} failed ({value}).")
        return value

    def _messages(
        self, connection: Connection, timeout: float, cancelled: threading.Event
    ) -> Iterator[tuple[str, Any]]:
        deadline = time.monotonic() + timeout
        while not (cancelled.is_set() or self._closed):
            if time.monotonic() > deadline:
                raise WorkerTimeoutError(f"The {self.name} took more than {timeout:g} seconds.")
            if connection.poll(POLL_SECONDS):
                yield connection.recv()
        raise WorkerError(f"The {self.name} was stopped.")

    def _connection(self) -> Connection:
        if self._child and self._child[0].poll() is not None:
            self._kill()
        if self._child is None:
            ours, theirs = socket.socketpair()
            with theirs:
                # Not `multiprocessing.Process`: forking is unsafe beside threads, and spawning re-runs the
                # caller's main script.
                process = subprocess.Popen(
                    [sys.executable, "-P", "-c", _START, str(theirs.fileno()), *self._arguments],
                    pass_fds=[theirs.fileno()],
                    stdin=subprocess.PIPE,
                    stdout=2,
                    env={**os.environ, "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
                )
            self._child = process, Connection(ours.detach())
        return self._child[1]

    def _kill(self) -> None:
        if self._child:
            (process, connection), self._child = self._child, None
            with process, connection:
                process.kill()


# What follows runs in the child.

_START = "from skills.common.workers import _serve; _serve()"
_parent: Connection | None = None


def emit(event: object) -> None:
    """Sends progress or a piece of a result to the caller's `on_event`. Outside a worker it does nothing."""
    if _parent:
        _parent.send(("event", event))


def _serve() -> None:
    global _parent
    descriptor, memory_mb, nice = map(int, sys.argv[1:])
    _parent = Connection(descriptor)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.nice(nice)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if memory_mb:
        import resource

        with suppress(ValueError):  # macOS refuses this limit.
            resource.setrlimit(resource.RLIMIT_DATA, (memory_mb << 20, memory_mb << 20))
    with suppress(EOFError, ConnectionError):
        while True:
            _parent.send(_outcome(*_parent.recv()))


def _outcome(
    function: Callable[..., object], arguments: tuple[object, ...], language: str
) -> tuple[str, object]:
    try:
        with speaking(language):
            return "result", function(*arguments)
    except ParlourError as error:
        return "refused", str(error)
    except MemoryError:
        return "failed", "out of memory"
    except Exception as error:
        log_failure(f"{function.__name__} in a worker", error)
        return "failed", type(error).__name__


def _exit_with_parent() -> None:
    """Standard input is a pipe that closes when the parent ends, however it ends."""
    os.read(0, 1)
    os._exit(0)
