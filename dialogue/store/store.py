"""The four steps that take a message from arrival to delivery, exactly once.

1. `accept` stores it under the channel's own id.  2. `next_turn` hands it out, in order, with the state.
3. `commit` writes all that the turn did, if no other turn got in first.  4. `next_unsent` and `record_sent`
see its replies out. A process leases the messages that it works on; others take over lapsed ones.
"""

import time
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple
from uuid import uuid4

import sqlalchemy as sa
from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam

from dialogue.blocks import File
from dialogue.documents import Holdings
from dialogue.messages import Answered, Message, Reply
from dialogue.store import rewinding
from dialogue.store.cases import Cases
from dialogue.store.database import Database, transaction
from dialogue.store.documents import ConflictError, StoredDocuments, insert
from dialogue.store.notifications import Notifications
from dialogue.store.people import People
from dialogue.store.records import Accepted, Commit, Pending
from dialogue.store.schema import conversations, leases, messages
from dialogue.store.statements import execute

LEASE_SECONDS = 4.0
FRESH_SECONDS = 0.75
NOBODY = "nobody"

_REPLIES = TypeAdapter(list[Reply])
_OPEN = messages.c.owner.is_not(None)
_IN_CONVERSATION = messages.c.conversation == bindparam("conversation")
_NEXT_TURN = (
    sa.select(
        *messages.c["id", "body", "owner", "attempts"],
        *conversations.c["turn", "state"],
    )
    .select_from(messages.outerjoin(conversations, conversations.c.key == messages.c.conversation))
    .where(_IN_CONVERSATION, messages.c.turn.is_(None))
    .order_by(messages.c.id)
    .limit(1)
)
_ANSWER = messages.update().where(messages.c.id == bindparam("row"), messages.c.turn.is_(None))
_ADVANCE = conversations.update().where(
    conversations.c.key == bindparam("conversation"), conversations.c.turn == bindparam("previous")
)


class _Head(NamedTuple):
    """A conversation's oldest open message, and its state."""

    id: int
    body: str
    owner: str
    attempts: int
    turn: int | None
    state: str | None


class TakenError(Exception):
    """Another live process is working on the conversation's oldest open message."""


class Store:
    def __init__(self, url: str) -> None:
        self.database = Database(url)
        self.documents = StoredDocuments(self.database)
        self.people = People(self.database)
        self.cases = Cases(self.database)
        self.notifications = Notifications(self.database)
        self.owner = uuid4().hex
        self._add = insert(self.database, messages).on_conflict_do_nothing().returning(messages.c.id)
        self._begin = (
            insert(self.database, conversations).on_conflict_do_nothing().returning(conversations.c.turn)
        )

    def close(self) -> None:
        self.database.close()

    @transaction
    def accept(
        self,
        connection: Connection,
        message: Message,
        uploads: Sequence[tuple[File, bytes]] = (),
        interrupts: bool = False,
    ) -> Accepted | None:
        """Returns `None` if the message is already stored."""
        row = self._insert(connection, message, interrupts)
        if row is None:
            return None
        if uploads:
            self.documents.write(connection, Holdings(self.documents, message.person, files=list(uploads)))
        [head] = _heads(connection, message.conversation)
        return Accepted(row, _pending(connection, head, message, 0) if head.id == row else None)

    @transaction
    def next_turn(self, connection: Connection, conversation: str) -> Pending | None:
        for head in _heads(connection, conversation):
            attempts = self._lease(connection, head)
            return _pending(connection, head, Message.model_validate_json(head.body), attempts)
        return None

    @transaction
    def commit(self, connection: Connection, commit: Commit) -> tuple[Answered, list[int | None]]:
        """Returns the turn and the rows of its follow-ups. Raises `ConflictError` if it lost a race."""
        pending, message, holdings = commit.pending, commit.pending.message, commit.holdings
        turn = pending.previous_turn + 1
        answer: dict[str, object] = {}
        self._advance(connection, commit)
        if message.follows is not None:
            holdings = holdings or pending.holdings(self.documents)  # A turn that failed has still gone back.
            answer["state_after"] = rewinding.keep(connection, commit.state, holdings)
        if holdings and holdings.erase:
            self.people.erase(connection, message.person, pending.row)
            # The gap in turn numbers tells a client that follows the conversation to drop its history.
            turn, message = turn + 1, message.model_copy(update={"text": ""})
            answer["body"] = message.model_dump_json(exclude_none=True)
        elif holdings:
            self.documents.write(connection, holdings)
        self.documents.remove_files(connection, [file.id for file in commit.refused])
        self.notifications.add(connection, commit.notifications)
        sender = self.owner if commit.can_send else NOBODY
        answer.update(
            row=pending.row,
            turn=turn,
            replies=_REPLIES.dump_json(commit.replies).decode(),
            owner=sender if message.push and commit.replies else None,
        )
        if not execute(connection, _ANSWER, answer).rowcount:
            raise ConflictError
        rows = [self._insert(connection, follow_up, False) for follow_up in commit.follow_ups]
        return Answered(turn=turn, message=message, replies=commit.replies), rows

    @transaction
    def next_unsent(self, connection: Connection, conversation: str) -> Answered | None:
        # Ids follow turns, and ordering by id lets the small index of open messages serve.
        query = sa.select(messages).where(_OPEN).filter_by(conversation=conversation).order_by(messages.c.id)
        row = connection.execute(query.limit(1)).first()
        if row is None or row.turn is None:
            return None
        self._lease(connection, row)
        return _answered(row)

    @transaction
    def record_sent(self, connection: Connection, answered: Answered, parts: int, finished: bool) -> None:
        change = messages.update().filter_by(conversation=answered.message.conversation, turn=answered.turn)
        connection.execute(change.values(sent=parts, **({"owner": None} if finished else {})))

    @transaction
    def answer(self, connection: Connection, message: Message) -> Answered | None:
        """The committed turn of `message`. Raises `LookupError` if the message has been erased."""
        query = sa.select(messages).filter_by(conversation=message.conversation, external_id=message.id)
        if (row := connection.execute(query).first()) is None:
            raise LookupError
        return None if row.turn is None else _answered(row)

    @transaction
    def history(
        self, connection: Connection, conversation: str, after: int, limit: int = 100
    ) -> list[Answered]:
        """The first `limit` turns after the turn numbered `after`."""
        query = sa.select(messages).filter_by(conversation=conversation).where(messages.c.turn > after)
        return [_answered(row) for row in connection.execute(query.order_by(messages.c.turn).limit(limit))]

    @transaction
    def unanswered(self, connection: Connection, conversation: str) -> list[Message]:
        query = sa.select(messages.c.body).filter_by(conversation=conversation, turn=None)
        return [
            Message.model_validate_json(body) for body in connection.scalars(query.order_by(messages.c.id))
        ]

    @transaction
    def state(self, connection: Connection, conversation: str) -> str | None:
        state: str | None = connection.scalar(sa.select(conversations.c.state).filter_by(key=conversation))
        return state

    @transaction
    def latest_turns(self, connection: Connection, keys: Collection[str]) -> dict[str, int]:
        query = sa.select(*conversations.c["key", "turn"]).where(conversations.c.key.in_(keys))
        return {row.key: row.turn for row in connection.execute(query)}

    @transaction
    def renew(self, connection: Connection) -> None:
        """Extends this process's leases, but for fresh ones: a long queue is costly to write."""
        until = time.time() + LEASE_SECONDS
        aging = messages.update().where(_OPEN, messages.c.lease_until < until - FRESH_SECONDS)
        connection.execute(aging.filter_by(owner=self.owner).values(lease_until=until))

    @transaction
    def release(self, connection: Connection) -> None:
        """Lets others take this process's unfinished work at once, and not count it as a death."""
        mine = messages.update().where(_OPEN).filter_by(owner=self.owner)
        connection.execute(mine.values(lease_until=0, attempts=messages.c.attempts - 1))
        connection.execute(leases.delete().filter_by(owner=self.owner))

    @transaction
    def open_messages(self, connection: Connection) -> Sequence[sa.Row[Any]]:
        """Every message that still needs a turn or a delivery, without its text."""
        columns = messages.c["id", "conversation", "channel", "turn", "interrupts", "owner", "lease_until"]
        return connection.execute(sa.select(*columns).where(_OPEN)).all()

    @transaction
    def hold(self, connection: Connection, duty: str, seconds: float) -> bool:
        """Takes or extends a duty that one process at a time may have."""
        now = time.time()
        mine = {"owner": self.owner, "lease_until": now + seconds}
        free = sa.or_(leases.c.owner == self.owner, leases.c.lease_until < now)
        take = insert(self.database, leases).values(name=duty, **mine)
        take = take.on_conflict_do_update(index_elements=[leases.c.name], set_=mine, where=free)
        return connection.scalar(take.returning(leases.c.name)) is not None

    @transaction
    def probe(self, connection: Connection) -> None:
        """Writes and removes a row, since a full disk can still be read."""
        row = {"name": f"probe {self.owner}", "owner": self.owner, "lease_until": 0}
        connection.execute(leases.insert(), row)
        connection.execute(leases.delete().filter_by(name=row["name"]))

    def _insert(self, connection: Connection, message: Message, interrupts: bool) -> int | None:
        now = time.time()
        values = {
            "conversation": message.conversation,
            "external_id": message.id,
            "person": message.person,
            "channel": message.channel,
            "body": message.model_dump_json(exclude_none=True),
            "interrupts": interrupts,
            "received_at": now,
            "owner": self.owner,
            "lease_until": now + LEASE_SECONDS,
            "attempts": 0,
            "sent": 0,
        }
        added = execute(connection, self._add, values).fetchall()
        return int(added[0][0]) if added else None

    def _advance(self, connection: Connection, commit: Commit) -> None:
        """Moves the conversation on by one turn, provided that it is where this turn found it."""
        message, previous = commit.pending.message, commit.pending.previous_turn
        values = {"turn": previous + 1, "state": commit.state, "updated_at": time.time()}
        values["case_opened_at"] = commit.case_opened_at
        if previous:
            place = {"conversation": message.conversation, "previous": previous}
            advanced = execute(connection, _ADVANCE, values | place).rowcount
        else:
            names = {"key": message.conversation, "person": message.person}
            advanced = execute(connection, self._begin, values | names).fetchall()
        if not advanced:
            raise ConflictError

    def _lease(self, connection: Connection, row: _Head | sa.Row[Any]) -> int:
        """Takes over a message from a dead process, and returns how often that has happened to it."""
        if row.owner == self.owner:
            return int(row.attempts)
        now = time.time()
        lapsed = messages.update().filter_by(id=row.id, owner=row.owner).where(messages.c.lease_until < now)
        change = lapsed.values(owner=self.owner, lease_until=now + LEASE_SECONDS, attempts=row.attempts + 1)
        if not connection.execute(change).rowcount:
            raise TakenError
        return int(row.attempts) + 1


def _heads(connection: Connection, conversation: str) -> list[_Head]:
    """One, or none."""
    return [_Head(*row) for row in execute(connection, _NEXT_TURN, {"conversation": conversation}).fetchall()]


def _pending(connection: Connection, head: _Head, message: Message, attempts: int) -> Pending:
    previous, state, restored = head.turn or 0, head.state, None
    if message.follows is not None and message.follows < previous:
        state, restored = rewinding.rewind(connection, message, state)
    return Pending(head.id, message, previous, state, attempts, restored)


def _answered(row: sa.Row[Any]) -> Answered:
    message, replies = Message.model_validate_json(row.body), _REPLIES.validate_json(row.replies)
    return Answered(turn=row.turn, message=message, replies=replies, sent=row.sent)
