"""One thread that owns the database connection and commits whatever work is queued, together."""

import asyncio
import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

import sqlalchemy as sa
from sqlalchemy import Connection

from dialogue.errors import BusyError, ParlourError
from dialogue.store.engines import migrate, open_engine

T = TypeVar("T")
P = ParamSpec("P")

MAX_GROUP = 256
CROWD = 3
GATHER_SECONDS = 0.001
"""After a group of `CROWD`, the next has this long to fill. Fewer commits take the interpreter less often."""
COMPLAINT_SECONDS = 60
POSTGRESQL_DAMAGE = "XX001", "XX002"

log = logging.getLogger("parlour")


class UnavailableError(BusyError):
    """The database can't be reached, or can't be written."""


@dataclass(slots=True)
class _Work:
    function: Callable[[Connection], Any]
    future: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class Database:
    """Each `run` is atomic, and on disk before it returns. Sharing one sync keeps that cheap."""

    def __init__(self, url: str) -> None:
        self.engine = open_engine(url)
        self.shared = self.engine.dialect.name != "sqlite"
        """Whether other replicas may be writing."""
        self.file = None if self.shared else Path(str(self.engine.url.database))
        try:
            migrate(self.engine)
        except sa.exc.DBAPIError as error:
            self.engine.dispose()
            place = self.engine.url.set(query={}).render_as_string(hide_password=True)
            raise ParlourError(f"The database {place} can't be opened: {_cause(error)}") from None
        self.damaged = False
        """Part of it could not be read. That doesn't heal, so it stands until the process is restarted."""
        self._next_complaint = 0.0
        self._connection: Connection | None = None
        self._queue: SimpleQueue[_Work | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="database", daemon=True)
        self._thread.start()

    async def run(self, function: Callable[[Connection], T]) -> T:
        """`function` may be run again if its group is rolled back, so it must touch only the database."""
        if not self._thread.is_alive():
            raise UnavailableError("The database is closed.")
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.put(_Work(function, future))
        return await future

    def scrub(self) -> None:
        """Empties SQLite's write-ahead log, which still holds deleted rows. It blocks."""
        if not self.shared:
            with self.engine.connect() as connection:
                connection.connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def look_for_damage(self) -> None:
        """Reads all of a SQLite file, without holding up its writer. It blocks."""
        if self.shared:
            return
        try:
            with self.engine.connect() as connection:
                (finding,) = connection.connection.cursor().execute("PRAGMA quick_check(1)").fetchone()
        except (sqlite3.DatabaseError, sa.exc.DBAPIError) as error:
            finding = str(error) if _is_damage(error) else "ok"
        if finding != "ok":
            self._note_damage(" ".join(finding.split()))

    def close(self) -> None:
        self._queue.put(None)
        self._thread.join()
        if self._connection:
            self._connection.close()
        self.engine.dispose()

    def _serve(self) -> None:
        while True:
            queued = [self._queue.get()]
            with suppress(Empty):
                while len(queued) < MAX_GROUP:
                    queued.append(self._queue.get_nowait())
            group = [work for work in queued if work]
            if group:
                self._commit(group)
            for loop in {work.future.get_loop() for work in group}:
                with suppress(RuntimeError):  # The loop has closed, so nobody waits.
                    loop.call_soon_threadsafe(_settle, [w for w in group if w.future.get_loop() is loop])
            if len(group) < len(queued):
                return
            if CROWD <= len(group) < MAX_GROUP:
                time.sleep(GATHER_SECONDS)

    def _commit(self, group: list[_Work]) -> None:
        try:
            self._connection = self._connection or self.engine.connect()
            with self._connection.begin():
                for work in group:
                    work.result = work.function(self._connection)
        except Exception as error:
            outage = isinstance(error, sa.exc.OperationalError | sa.exc.InterfaceError | sa.exc.InternalError)
            if outage and not _is_damage(error):
                self._fail(group, error)
            elif len(group) > 1:
                for work in group:  # One of them is at fault, and must not fail the others.
                    self._commit([work])
            elif _is_damage(error):
                self._note_damage(_cause(error))
                group[0].error = UnavailableError("The database is damaged. The operator should restore it.")
            else:
                group[0].error = error

    def _fail(self, group: list[_Work], error: Exception) -> None:
        """The cause names hosts and users, so it goes to the log and not to a visitor."""
        if self._connection:
            self._connection.invalidate()
        for work in group:
            work.error = UnavailableError("The database is unavailable. Please try again shortly.")
        if time.monotonic() >= self._next_complaint:
            self._next_complaint = time.monotonic() + COMPLAINT_SECONDS
            log.error("The database is unavailable: %s", _cause(error))

    def _note_damage(self, cause: str) -> None:
        if not self.damaged:
            log.error("The database is damaged (%s). Restore a backup with `parlour restore`.", cause)
        self.damaged = True


class _HasDatabase(Protocol):
    database: Database


S = TypeVar("S", bound=_HasDatabase)


def transaction(
    method: Callable[Concatenate[S, Connection, P], T],
) -> Callable[Concatenate[S, P], Coroutine[Any, Any, T]]:
    """Turns a method that takes a connection into one that is awaited without it."""

    @wraps(method)
    def queued(self: S, /, *arguments: P.args, **options: P.kwargs) -> Coroutine[Any, Any, T]:
        return self.database.run(lambda connection: method(self, connection, *arguments, **options))

    return queued


def _settle(group: list[_Work]) -> None:
    for work in group:
        if work.future.cancelled():
            continue
        if work.error:
            work.future.set_exception(work.error)
        else:
            work.future.set_result(work.result)


def _cause(error: Exception) -> str:
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def _is_damage(error: Exception) -> bool:
    cause = getattr(error, "orig", error)
    in_sqlite = getattr(cause, "sqlite_errorcode", 0) & 0xFF in (
        sqlite3.SQLITE_CORRUPT,
        sqlite3.SQLITE_NOTADB,
    )
    return in_sqlite or getattr(cause, "sqlstate", None) in POSTGRESQL_DAMAGE
