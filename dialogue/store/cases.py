"""Lists the conversations that have asked for a person, and notes whether any staff are present."""

import time
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy import Connection

from dialogue.store.database import Database, transaction
from dialogue.store.documents import insert
from dialogue.store.schema import conversations, leases

PRESENCE = "staff"
MOST_LISTED = 200


class StoredCase(NamedTuple):
    conversation: str
    person: str
    state: str


class Cases:
    def __init__(self, database: Database) -> None:
        self.database = database

    @transaction
    def open(self, connection: Connection, conversation: str | None = None) -> list[StoredCase]:
        """The newest first, or that of one conversation."""
        opened = conversations.c.case_opened_at
        query = sa.select(*conversations.c["key", "person", "state"]).where(opened.is_not(None))
        query = query if conversation is None else query.filter_by(key=conversation)
        return [
            StoredCase(*row) for row in connection.execute(query.order_by(opened.desc()).limit(MOST_LISTED))
        ]

    @transaction
    def note_presence(self, connection: Connection, seconds: float) -> None:
        until = {"lease_until": time.time() + seconds}
        statement = insert(self.database, leases).values(name=PRESENCE, owner=PRESENCE, **until)
        connection.execute(statement.on_conflict_do_update(index_elements=[leases.c.name], set_=until))

    @transaction
    def is_staffed(self, connection: Connection) -> bool:
        return (
            connection.scalar(sa.select(leases.c.lease_until).filter_by(name=PRESENCE)) or 0
        ) > time.time()
