"""Keeps the messages that the interpreter was unsure of, or could not place, for the operator to learn from.

An entry is one of its sender's files: it is in their export, goes with /forget, and expires with transcripts.
"""

import asyncio
from collections.abc import Callable, Collection
from secrets import token_urlsafe

import sqlalchemy as sa
from pydantic import BaseModel
from sqlalchemy import Connection

from agent.console.playground import CHANNEL, likeliest_skill
from dialogue.errors import log_failure
from dialogue.executor import Trace
from dialogue.interpreter.classifier import Scores
from dialogue.manager import Manager
from dialogue.messages import Answered, Message
from dialogue.stack import Stack
from dialogue.store.database import transaction
from dialogue.store.schema import files, messages

FILE_NAME = "console/message-for-review.json"
"""No upload can pose as an entry, since a folder is cut from an upload's name."""
UNSURE_SCORE = 0.3
MAX_CHARACTERS = 500
"""What is longer is a pasted document, which would make no example."""
PRIVATE_TURNS = 10
"""A message this soon after a consultation or a story may be part of it."""
MAX_LISTED = 1000


class Note(BaseModel):
    text: str
    reason: str
    likeliest: str


class Entry(Note):
    """Every note with the same text."""

    ids: list[str]
    received_at: float


class Inbox:
    def __init__(self, manager: Manager, is_on: Callable[[], bool]) -> None:
        self.database = manager.store.database
        self._manager, self._is_on = manager, is_on
        self._filing: set[asyncio.Task[None]] = set()
        manager.observers.append(self._observe)

    async def entries(self) -> list[Entry]:
        """The newest first."""
        if self._filing:
            await asyncio.wait(self._filing)
        entries: dict[str, Entry] = {}
        for file_id, received_at, note in await self._newest():
            first = Entry(**dict(note), ids=[], received_at=received_at)
            entries.setdefault(note.text.casefold(), first).ids.append(file_id)
        return list(entries.values())

    @transaction
    def dismiss(self, connection: Connection, ids: Collection[str]) -> None:
        connection.execute(files.delete().filter_by(name=FILE_NAME).where(files.c.id.in_(ids)))

    def _observe(self, answered: Answered, trace: Trace) -> None:
        message, scores = answered.message, trace.scores or Scores([])
        if not self._is_on() or not message.text.strip() or trace.confidential or message.channel == CHANNEL:
            return
        route = scores.route
        weak = trace.reason == "examples" and route and route.topic.taught and route.score < UNSURE_SCORE
        if (weak or trace.reason in ("unrouted", "unsure", "model", "unanswered")) and len(
            message.text
        ) <= MAX_CHARACTERS:
            reason = trace.reason if trace.reason in ("unrouted", "unanswered") else "unsure"
            note = Note(
                text=message.text.strip(), reason=reason, likeliest=trace.skill or likeliest_skill(scores)
            )
            task = asyncio.create_task(self._file(answered, note, {note.likeliest, trace.skill}))
            self._filing.add(task)
            task.add_done_callback(self._filing.discard)

    async def _file(self, answered: Answered, note: Note, involved: set[str | None]) -> None:
        store, conversation = self._manager.store, answered.message.conversation
        # A skill that has left the config may have been a private one.
        speakers = self._manager.registry.speakers
        public = {
            None,
            "",
            *(n for n, skill in speakers.items() if not (skill.confidential or skill.fiction)),
        }
        try:
            recent = await store.history(conversation, answered.turn - PRIVATE_TURNS - 1, PRIVATE_TURNS + 1)
            involved |= {reply.skill for turn in recent for reply in turn.replies}
            involved |= {frame.skill for frame in Stack.load(await store.state(conversation)).recent()}
            if involved <= public:
                await self._add(answered.message, note)
        except Exception as error:
            log_failure("Filing a message in the inbox", error)

    @transaction
    def _add(self, connection: Connection, message: Message, note: Note) -> None:
        """Only while the message itself is stored, so that a /forget just behind it leaves nothing."""
        query = sa.select(messages.c.received_at).filter_by(
            conversation=message.conversation, external_id=message.id
        )
        if (received_at := connection.scalar(query.with_for_update())) is not None:
            entry = {
                "id": token_urlsafe(16),
                "person": message.person,
                "name": FILE_NAME,
                "created_at": received_at,
            }
            connection.execute(files.insert(), {**entry, "content": note.model_dump_json().encode()})

    @transaction
    def _newest(self, connection: Connection) -> list[tuple[str, float, Note]]:
        query = sa.select(*files.c["id", "created_at", "content"]).filter_by(name=FILE_NAME)
        rows = connection.execute(query.order_by(files.c.created_at.desc()).limit(MAX_LISTED))
        return [(row.id, row.created_at, Note.model_validate_json(row.content)) for row in rows]
