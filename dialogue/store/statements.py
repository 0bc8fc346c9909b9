"""Runs the few statements that every turn needs on the driver's own cursor, at a third of the cost."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import sqlalchemy as sa
from sqlalchemy import Connection


def execute(connection: Connection, statement: sa.ClauseElement, values: Mapping[str, object]) -> Any:
    """The driver's cursor. `statement` must be a constant, with columns of types that need no conversion."""
    dialect = connection.dialect
    text, defaults, order = _compiled(statement, dialect, tuple(values))
    given = {**defaults, **values}
    try:
        cursor = connection.connection.cursor()
        cursor.execute(text, given if order is None else [given[name] for name in order])
    except dialect.loaded_dbapi.Error as error:
        if dialect.is_disconnect(error, connection.connection, None):
            connection.invalidate(error)  # Or the rollback's own error would hide this one.
        raise sa.exc.DBAPIError.instance(text, None, error, dialect.loaded_dbapi.Error) from error
    return cursor


@lru_cache(maxsize=64)
def _compiled(statement: sa.ClauseElement, dialect: sa.Dialect, keys: tuple[str, ...]) -> Any:
    compiled: Any = statement.compile(dialect=dialect, column_keys=list(keys))
    return str(compiled), compiled.params, compiled.positiontup
