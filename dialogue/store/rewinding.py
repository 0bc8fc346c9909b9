"""Takes a conversation back to an earlier turn, for clients in which a message can be edited.

Each of their turns keeps the state that it left, and the documents that it replaced. Going back is such a
change too, so the branch that was left can be returned to.
"""

import hashlib
from typing import NamedTuple

import sqlalchemy as sa
from pydantic import BaseModel, ConfigDict
from sqlalchemy import Connection

from dialogue.documents import DocumentSource, Holdings
from dialogue.messages import Message
from dialogue.stack import Stack
from dialogue.store.schema import documents, messages

Contents = dict[tuple[str, str], bytes | None]


class _Change(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    key: tuple[str, str]
    before: bytes | None
    digest_after: str


class _Kept(BaseModel):
    state: str | None = None
    changes: list[_Change] = []


class Restored(NamedTuple):
    """The documents that differ between an earlier turn and now."""

    then: Contents
    now: Contents

    def holdings(self, source: DocumentSource, person: str) -> Holdings:
        return Holdings(source, person, dict(self.then), dict(self.now))


def keep(connection: Connection, state: str | None, holdings: Holdings | None) -> str:
    """What a turn must keep. Call it before its documents are written."""
    changes = (
        [
            _Change(key=key, before=_content(connection, holdings.person, key), digest_after=_digest(content))
            for key, content in holdings.documents.items()
        ]
        if holdings and not holdings.erase
        else []
    )
    return _Kept(state=state, changes=changes).model_dump_json()


def rewind(connection: Connection, message: Message, state: str | None) -> tuple[str, Restored | None]:
    """The state and documents as they were after the turn that `message` follows.

    If another of the person's conversations has changed one of those documents, all stay as they are.
    """
    turn, column = messages.c.turn, messages.c.state_after
    kept = sa.select(column).filter_by(conversation=message.conversation).where(column.is_not(None))
    earlier = connection.scalar(kept.where(turn <= message.follows).order_by(turn.desc()).limit(1))
    state = Stack.load(state).rewound(_Kept.model_validate_json(earlier or "{}").state).dump()
    then: Contents = {}
    now: Contents = {}
    for row in connection.scalars(kept.where(turn > message.follows).order_by(turn.desc())).all():
        for change in _Kept.model_validate_json(row).changes:
            if change.key not in now:
                then[change.key] = now[change.key] = _content(connection, message.person, change.key)
            if _digest(then[change.key]) != change.digest_after:
                return state, None
            then[change.key] = change.before
    return state, Restored(then, now) if then else None


def _content(connection: Connection, person: str, key: tuple[str, str]) -> bytes | None:
    query = sa.select(documents.c.content).filter_by(person=person, skill=key[0], name=key[1])
    content: bytes | None = connection.scalar(query)
    return content


def _digest(content: bytes | None) -> str:
    return "" if content is None else hashlib.sha256(content).hexdigest()
