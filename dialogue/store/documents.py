"""Stores each person's documents and files."""

import time
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING

import sqlalchemy as sa
from sqlalchemy import Connection

from dialogue.blocks import File
from dialogue.documents import EXPORT_NAME, Holdings
from dialogue.quotas import QuotaError, Quotas
from dialogue.store.database import Database, transaction
from dialogue.store.schema import documents, files

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql, sqlite

# Neither database reads a value to give its length.
_KEPT = sa.select(sa.func.sum(sa.func.length(documents.c.content))).where(
    documents.c.person == sa.bindparam("person")
)
_FILE_SIZES = (
    sa.select(files.c.id, sa.func.length(files.c.content))
    .where(files.c.person == sa.bindparam("person"), files.c.name != EXPORT_NAME)
    .order_by(files.c.created_at.desc())
)


class ConflictError(Exception):
    """Somebody else changed what this turn read. Nothing was written."""


def insert(database: Database, table: sa.Table) -> "postgresql.Insert | sqlite.Insert":
    """An insert that can say what happens on a conflict."""
    dialect = import_module(f"sqlalchemy.dialects.{database.engine.dialect.name}")
    statement: postgresql.Insert | sqlite.Insert = dialect.insert(table)
    return statement


class StoredDocuments:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.quotas = Quotas()
        self._create = insert(database, documents).on_conflict_do_nothing().returning(documents.c.name)
        statement = insert(database, documents)
        self._replace = statement.on_conflict_do_update(
            index_elements=documents.primary_key, set_={"content": statement.excluded.content}
        )

    @transaction
    def document(self, connection: Connection, person: str, skill: str, name: str) -> bytes | None:
        query = sa.select(documents.c.content).filter_by(person=person, skill=skill, name=name)
        content: bytes | None = connection.scalar(query)
        return content

    @transaction
    def document_names(self, connection: Connection, person: str, skill: str, prefix: str) -> list[str]:
        names = connection.scalars(sa.select(documents.c.name).filter_by(person=person, skill=skill))
        return [name for name in names if name.startswith(prefix)]

    @transaction
    def file(self, connection: Connection, person: str, file_id: str) -> tuple[File, bytes] | None:
        row = connection.execute(sa.select(files).filter_by(id=file_id, person=person)).first()
        return (File(id=row.id, name=row.name, size=len(row.content)), row.content) if row else None

    def remove_files(self, connection: Connection, ids: Sequence[str]) -> None:
        if ids:
            connection.execute(files.delete().where(files.c.id.in_(ids)))

    def write(self, connection: Connection, holdings: Holdings) -> None:
        """Writes a turn's changes, unless the person's other conversation has changed the same document."""
        self._write_documents(connection, holdings)
        if holdings.growth > 0:
            self._make_room(connection, holdings)
        for file, content in holdings.files:
            values = {"id": file.id, "person": holdings.person, "name": file.name, "created_at": time.time()}
            connection.execute(files.insert(), {**values, "content": content})

    def _make_room(self, connection: Connection, holdings: Holdings) -> None:
        """Drops the person's oldest files, which would expire anyway, until the new ones fit their quota."""
        person, is_export = holdings.person, files.c.name == EXPORT_NAME
        added = sum(file.size for file, _ in holdings.files if file.name != EXPORT_NAME)
        if any(file.name == EXPORT_NAME for file, _ in holdings.files):
            connection.execute(files.delete().filter_by(person=person).where(is_export))
            if not added and not holdings.documents:  # Somebody who is over their quota can still leave.
                return
        room = (self.quotas.stored_mb << 20) - added - (connection.scalar(_KEPT, {"person": person}) or 0)
        if room < 0:
            raise QuotaError(
                f"That would take what I keep for you past {self.quotas.stored_mb:,} MB. "
                "Delete a story or a word list, or export everything and start afresh with /forget."
            )
        stale = []
        for file_id, size in connection.execute(_FILE_SIZES, {"person": person}).all():
            if (room := room - size) < 0:
                stale.append(file_id)
        self.remove_files(connection, stale)

    def _write_documents(self, connection: Connection, holdings: Holdings) -> None:
        for (skill, name), content in holdings.documents.items():
            key = {"person": holdings.person, "skill": skill, "name": name}
            if content is None:
                connection.execute(documents.delete().filter_by(**key))
            elif (skill, name) not in holdings.seen:
                connection.execute(self._replace, {**key, "content": content})
            else:
                seen = holdings.seen[skill, name]
                change = documents.update().filter_by(**key, content=seen).returning(documents.c.name)
                statement = self._create.values(**key) if seen is None else change
                if connection.scalar(statement.values(content=content)) is None:
                    raise ConflictError
