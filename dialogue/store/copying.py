"""Copies one database into another, of either kind."""

import sqlalchemy as sa

from dialogue.errors import ParlourError
from dialogue.store.database import Database
from dialogue.store.schema import conversations, documents, files, messages

ROWS_AT_ONCE = {conversations: 1000, messages: 1000, documents: 20, files: 1}


def copy(source: Database, target: Database) -> None:
    """Copies a consistent snapshot, without holding up the source's writers. It blocks."""
    with source.engine.connect() as reader, target.engine.begin() as writer:
        if source.shared:
            reader.execution_options(isolation_level="REPEATABLE READ")
            _wait_without_limit(reader)
        else:  # Swap the write lock that every transaction starts with for a reader's snapshot.
            reader.exec_driver_sql("ROLLBACK")
            reader.exec_driver_sql("BEGIN")
        if target.shared:
            _wait_without_limit(writer)
        if any(writer.execute(sa.select(1).select_from(table).limit(1)).first() for table in ROWS_AT_ONCE):
            raise ParlourError("The database is not empty. Restore into a new one, so that nothing is lost.")
        for table, count in ROWS_AT_ONCE.items():
            for rows in (
                reader.execute(table.select().execution_options(yield_per=count)).mappings().partitions()
            ):
                writer.execute(table.insert(), list(map(dict, rows)))
        if target.shared:
            sequence = sa.func.pg_get_serial_sequence("messages", "id")
            writer.execute(sa.select(sa.func.setval(sequence, sa.func.max(messages.c.id))))


def _wait_without_limit(connection: sa.Connection) -> None:
    connection.execute(sa.text("SET LOCAL idle_in_transaction_session_timeout = 0"))
