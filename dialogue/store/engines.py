"""Opens SQLite or PostgreSQL, set up for durability, and brings its tables up to date."""

import sqlite3
import threading
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy import Engine

from dialogue import extras
from dialogue.errors import ParlourError
from dialogue.store.schema import REVISION

POSTGRESQL = "postgresql", "postgres"
MIGRATION_LOCK = 0x7061726C  # "parl"
MAX_IDLE_LOG_BYTES = 32 << 20

_alembic_in_use = threading.Lock()  # It keeps the running migration in module globals.


def describe(address: str) -> str:
    """Which database an address names, without its user, password or options."""
    url = _parsed(address)
    if url.get_backend_name() == "sqlite":
        return str(Path(str(url.database)).resolve())
    return f"postgresql://{url.host or url.query.get('host', '')}:{url.port or 5432}/{url.database or ''}"


def _parsed(address: str) -> sa.URL:
    try:
        return sa.make_url(address)
    except (sa.exc.ArgumentError, ValueError):
        raise ParlourError("`database` is not a URL such as postgresql://user:password@host/name") from None


def require_driver(address: str) -> None:
    if _parsed(address).get_backend_name() in POSTGRESQL:
        extras.require("postgresql", "PostgreSQL")


def open_engine(address: str) -> Engine:
    require_driver(address)
    url = _parsed(address)
    if url.get_backend_name() in POSTGRESQL:
        from dialogue.store import postgresql

        return postgresql.open_engine(url)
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
    log_limit = f"journal_size_limit={MAX_IDLE_LOG_BYTES}"
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "secure_delete=ON", log_limit):
        connection.execute(f"PRAGMA {pragma}")


def allow_long_work(connection: sa.Connection) -> None:
    if connection.dialect.name == "postgresql":
        from dialogue.store import postgresql

        postgresql.allow_long_work(connection)


def migrate(engine: Engine) -> None:
    with _alembic_in_use, engine.begin() as connection:
        allow_long_work(connection)
        if engine.dialect.name == "postgresql":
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
