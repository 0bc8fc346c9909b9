"""Stores each person's documents and files."""

import time
from collections.abc import Iterable

import sqlalchemy as sa
from sqlalchemy import Connection
from sqlalchemy.dialects import postgresql, sqlite

from dialogue.blocks import File
from dialogue.documents import Holdings
from dialogue.store.database import Database, transaction
from dialogue.store.schema import documents, files


class ConflictError(Exception):
    """Somebody else changed what this turn read. Nothing was written."""


def insert(database: Database, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
    """An insert that can say what happens on a conflict."""
    return postgresql.insert(table) if database.shared else sqlite.insert(table)


class StoredDocuments:
    def __init__(self, database: Database) -> None:
        self.database = database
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

    def add_files(self, connection: Connection, person: str, added: Iterable[tuple[File, bytes]]) -> None:
        for file, content in added:
            values = {"id": file.id, "person": person, "name": file.name, "created_at": time.time()}
            connection.execute(files.insert(), {**values, "content": content})

    def write(self, connection: Connection, holdings: Holdings) -> None:
        """Writes a turn's changes, unless the person's other conversation has changed the same document."""
        self.add_files(connection, holdings.person, holdings.files)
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
