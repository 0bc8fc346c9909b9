"""Copies one database into another, of either kind."""

import sqlalchemy as sa

from dialogue.errors import ParlourError
from dialogue.store.database import Database
from dialogue.store.engines import allow_long_work
from dialogue.store.schema import conversations, documents, files, messages, notifications

ROWS_AT_ONCE = {conversations: 1000, messages: 1000, notifications: 100, documents: 20, files: 1}


def copy(source: Database, target: Database) -> int:
    """Copies a snapshot, without holding up the source's writers, and counts its rows. It blocks."""
    copied = 0
    with source.engine.connect() as reader, target.engine.begin() as writer:
        if source.shared:
            reader.execution_options(isolation_level="REPEATABLE READ")
            allow_long_work(reader)
        else:  # Swap the write lock that every transaction starts with for a reader's snapshot.
            reader.exec_driver_sql("ROLLBACK")
            reader.exec_driver_sql("BEGIN")
        allow_long_work(writer)
        if any(writer.execute(sa.select(1).select_from(table).limit(1)).first() for table in ROWS_AT_ONCE):
            raise ParlourError("The database is not empty. Restore into a new one, so that nothing is lost.")
        for table, count in ROWS_AT_ONCE.items():
            for rows in (
                reader.execute(table.select().execution_options(yield_per=count)).mappings().partitions()
            ):
                writer.execute(table.insert(), list(map(dict, rows)))
                copied += len(rows)
        if target.shared:
            sequence = sa.func.pg_get_serial_sequence("messages", "id")
            writer.execute(sa.select(sa.func.setval(sequence, sa.func.max(messages.c.id))))
    return copied
