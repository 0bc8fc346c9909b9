"""What is stored about a person: counting it, exporting it, and removing it."""

import io
import json
import time
import zipfile
from dataclasses import dataclass
from urllib.parse import quote

import sqlalchemy as sa
from sqlalchemy import Connection

from dialogue.store.database import Database, transaction
from dialogue.store.schema import conversations, documents, files, messages, notifications

EXPIRY_BATCH = 500


@dataclass(frozen=True)
class Inventory:
    messages: int
    documents: int
    files: int


@dataclass(frozen=True)
class Belongings:
    turns: list[tuple[str, str | None]]
    documents: list[tuple[str, str, bytes]]
    files: list[tuple[str, str, bytes]]

    def zipped(self) -> bytes:
        archive = io.BytesIO()
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as export:
            turns = [{"message": json.loads(m), "replies": json.loads(r or "[]")} for m, r in self.turns]
            titles: dict[tuple[str, str], str] = {}
            for turn in turns:
                message, shown = turn["message"], (c for reply in turn["replies"] for c in reply["choices"])
                if title := titles.get((message["conversation"], message["text"])):
                    message |= {"text": title, "pressed": True}
                titles |= {(message["conversation"], choice["payload"]): choice["title"] for choice in shown}
            export.writestr("conversations.json", json.dumps(turns, ensure_ascii=False, indent=1))
            for folder, items in ("documents", self.documents), ("files", self.files):
                for group, name, content in items:
                    export.writestr(f"{folder}/{group}/{quote(name, safe=' ')}", content)
        return archive.getvalue()


class People:
    def __init__(self, database: Database) -> None:
        self.database = database

    @transaction
    def inventory(self, connection: Connection, person: str) -> Inventory:
        def count(table: sa.Table) -> int:
            return connection.scalar(sa.select(sa.func.count()).where(table.c.person == person)) or 0

        return Inventory(count(messages), count(documents), count(files))

    @transaction
    def belongings(self, connection: Connection, person: str, except_file: str) -> Belongings:
        """Everything of the person's but earlier exports, which are named `except_file`."""
        turns = sa.select(messages.c.body, messages.c.replies).order_by(messages.c.id)
        kept = sa.select(documents.c.skill, documents.c.name, documents.c.content)
        sent = sa.select(files.c.id, files.c.name, files.c.content).where(files.c.name != except_file)
        return Belongings(
            *(list(map(tuple, connection.execute(q.filter_by(person=person)))) for q in (turns, kept, sent))
        )

    def erase(self, connection: Connection, person: str, up_to_message: int) -> None:
        """Conversations keep their turn numbers, which clients hold as cursors, and nothing else."""
        earlier = sa.or_(messages.c.id < up_to_message, messages.c.turn.is_not(None))
        connection.execute(messages.delete().filter_by(person=person).where(earlier))
        connection.execute(documents.delete().filter_by(person=person))
        connection.execute(files.delete().filter_by(person=person))
        connection.execute(notifications.delete().filter_by(person=person))
        # A new turn number makes any turn that is running elsewhere start again, from the empty state.
        emptied = conversations.update().filter_by(person=person)
        connection.execute(emptied.values(state=None, case_opened_at=None, turn=conversations.c.turn + 1))

    async def expire(self, days: float) -> None:
        """Removes old transcripts, files and unfinished exchanges. Documents never expire."""
        while await self._expire_some(time.time() - days * 86_400):
            pass

    @transaction
    def _expire_some(self, connection: Connection, before: float) -> int:
        """Works in small pieces, so that turns are served in between."""

        def some(key: sa.Column[object], *conditions: sa.ColumnElement[bool]) -> sa.ColumnElement[bool]:
            return key.in_(sa.select(key).where(*conditions).limit(EXPIRY_BATCH))

        old_messages = some(messages.c.id, messages.c.received_at < before, messages.c.owner.is_(None))
        idle = some(
            conversations.c.key, conversations.c.updated_at < before, conversations.c.state.is_not(None)
        )
        statements = (
            messages.delete().where(old_messages),
            files.delete().where(some(files.c.id, files.c.created_at < before)),
            conversations.update().where(idle).values(state=None, case_opened_at=None),
        )
        return sum(connection.execute(statement).rowcount for statement in statements)
