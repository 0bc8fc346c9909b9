"""Connects to PostgreSQL, directly or through a pooler, and never waits for it without a limit."""

from typing import Any

import psycopg
import sqlalchemy as sa
from psycopg.errors import _WaitTimeout

CONNECT_SECONDS = 5
FROZEN_TRANSACTION_MS = 5000
SILENCE_SECONDS = 8
"""Longer than a frozen replica can hold a lock."""
LONG_WORK_SECONDS = 3600

# A replica that freezes inside a transaction must not keep its locks from the others.
_LIMIT_FREEZES = f"idle_in_transaction_session_timeout = {FROZEN_TRANSACTION_MS}"


class _Connection(psycopg.Connection[Any]):
    """A network that drops packets, or a proxy that has hung, gives no error of its own."""

    patience: float = SILENCE_SECONDS
    pooled = False

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, timeout or self.patience)
        except _WaitTimeout:
            self.pgconn.finish()
            raise psycopg.OperationalError(f"it has been silent for {self.patience:g} seconds") from None


def open_engine(url: sa.URL) -> sa.Engine:
    engine = sa.create_engine(
        url.set(drivername="postgresql+psycopg"),
        hide_parameters=True,
        connect_args={"connect_timeout": CONNECT_SECONDS},
        poolclass=sa.NullPool,  # The store keeps one connection, and long work changes its own.
    )
    sa.event.listen(engine, "do_connect", _connect)
    engine.dialect.do_begin = _begin  # type: ignore[method-assign]
    return engine


def allow_long_work(connection: sa.Connection) -> None:
    """For a migration or a backup."""
    driver: Any = connection.connection.driver_connection
    driver.patience = LONG_WORK_SECONDS
    connection.execute(sa.text("SET LOCAL idle_in_transaction_session_timeout = 0"))


def _connect(_dialect: object, _record: object, arguments: list[Any], options: dict[str, Any]) -> _Connection:
    connection = _Connection.connect(*arguments, **options)
    # A pooler such as PgBouncer announces a process id of its own. It may give each transaction another
    # session, which has neither the last one's prepared statements nor its settings.
    process = connection.execute("SELECT pg_backend_pid()").fetchall()[0][0]
    connection.pooled = process != connection.info.backend_pid
    if connection.pooled:
        connection.prepare_threshold = None
    else:
        connection.execute(f"SET {_LIMIT_FREEZES}")
    connection.commit()
    return connection


def _begin(dbapi_connection: Any) -> None:
    if dbapi_connection.pooled:
        dbapi_connection.execute(f"SET LOCAL {_LIMIT_FREEZES}")
