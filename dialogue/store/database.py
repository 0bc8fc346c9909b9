"""One thread that owns the database connection and commits whatever work is queued, together."""

import asyncio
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
from sqlalchemy import Connection, Engine

from dialogue.errors import BusyError, ParlourError
from dialogue.store.schema import REVISION

T = TypeVar("T")
P = ParamSpec("P")

MAX_GROUP = 256
CROWD = 3
GATHER_SECONDS = 0.001
"""After a group of `CROWD`, the next has this long to fill. Fewer commits take the interpreter less often."""
MIGRATION_LOCK = 0x7061726C  # "parl"
FROZEN_TRANSACTION_MS = 5000

_alembic_in_use = threading.Lock()  # It keeps the running migration in module globals.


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
        self.engine = _engine(url)
        self.shared = self.engine.dialect.name != "sqlite"
        """Whether other replicas may be writing."""
        self.file = None if self.shared else Path(str(self.engine.url.database))
        try:
            _migrate(self.engine)
        except sa.exc.DBAPIError as error:
            self.engine.dispose()
            place = self.engine.url.set(query={}).render_as_string(hide_password=True)
            raise ParlourError(f"The database {place} can't be opened: {_cause(error)}") from None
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
        except (sa.exc.OperationalError, sa.exc.InterfaceError, sa.exc.InternalError) as error:
            if self._connection:
                self._connection.invalidate()
            for work in group:
                work.error = UnavailableError(f"The database is unavailable: {_cause(error)}")
        except Exception as error:
            if len(group) == 1:
                group[0].error = error
                return
            for work in group:  # One of them is at fault, and must not fail the others.
                self._commit([work])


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


def _cause(error: sa.exc.DBAPIError) -> str:
    return str(error.orig).strip().partition("\n")[0]


def _engine(address: str) -> Engine:
    try:
        url = sa.make_url(address)
    except (sa.exc.ArgumentError, ValueError):
        raise ParlourError("`database` is not a URL such as postgresql://user:password@host/name") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        engine = sa.create_engine(
            url.set(drivername="postgresql+psycopg"),
            hide_parameters=True,
            connect_args={"connect_timeout": 5},
        )
        sa.event.listen(engine, "connect", _set_up_postgresql)
        return engine
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise ParlourError("`database` must name a SQLite file or a PostgreSQL server")
    path = Path(str(url.database))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # SQLite gives its other files the same mode.
    except OSError as error:
        raise ParlourError(f"The database {path} can't be created: {error.strerror}") from None
    engine = sa.create_engine(url, hide_parameters=True, connect_args={"timeout": 10})
    sa.event.listen(engine, "connect", _set_up_sqlite)
    # A transaction that starts as a reader can't wait its turn to become a writer.
    engine.dialect.do_begin = _begin_immediate  # type: ignore[method-assign]
    return engine


def _begin_immediate(dbapi_connection: Any) -> None:
    dbapi_connection.execute("BEGIN IMMEDIATE")


def _set_up_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _set_up_postgresql(connection: Any, _: object) -> None:
    """A replica that freezes inside a transaction must not keep its locks from the others."""
    connection.execute(f"SET idle_in_transaction_session_timeout = {FROZEN_TRANSACTION_MS}")
    connection.commit()


def _migrate(engine: Engine) -> None:
    with _alembic_in_use, engine.begin() as connection:
        if engine.dialect.name == "postgresql":
            connection.execute(sa.text("SET LOCAL idle_in_transaction_session_timeout = 0"))
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
        versioned = sa.inspect(connection).has_table("alembic_version")
        current = connection.scalar(sa.text("SELECT version_num FROM alembic_version")) if versioned else None
        if current == REVISION:
            return
        if current and current > REVISION:
            raise ParlourError(f"The database is from a newer Parlour (format {current}); upgrade Parlour.")
        from alembic import command, config

        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option(
            "script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%")
        )
        command.upgrade(settings, "head")
