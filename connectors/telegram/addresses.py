"""Who is speaking and where, as the keys that the store knows them by."""

import re
from dataclasses import dataclass

from sqlalchemy import Connection

from dialogue.artefacts import content_hash
from dialogue.documents import Holdings
from dialogue.messages import Message, Reply
from dialogue.store.database import transaction
from dialogue.store.store import Store

CHANNEL = "telegram"

_KEY = re.compile(rf"{CHANNEL}:(-?\d+):(\d+):(-?\d+)")
_ID = re.compile(r"(-?\d+):(\d+):\w+")


@dataclass(frozen=True, slots=True)
class Address:
    """One conversation: a person in a chat, and in one topic of it."""

    chat: int
    topic: int | None
    sender: int
    """A user, or the chat in whose name somebody writes."""

    @classmethod
    def of(cls, message: Message) -> "Address":
        """A task's key starts with that of the conversation that asked for it."""
        key = _KEY.match(message.conversation)
        assert key, "only this channel's messages have an address"
        return cls(int(key[1]), int(key[2]) or None, int(key[3]))

    def message(
        self,
        id: str,
        text: str = "",
        *,
        private: bool,
        outcome: list[Reply] | None = None,
        language: str = "",
    ) -> Message:
        return Message(
            channel=CHANNEL,
            conversation=f"{CHANNEL}:{self.chat}:{self.topic or 0}:{self.sender}",
            person=f"{CHANNEL}:{self.sender}",
            id=id,
            text=text,
            private=private,
            outcome=outcome,
            language=language,
        )


def message_id(chat: int, number: int, *identity: object) -> str:
    """Update ids can start again, so a message is known by its number in the chat, and by `identity`."""
    return f"{chat}:{number}:{content_hash(*identity)[:12]}"


def number_in(chat: int, message: Message) -> int | None:
    """The number by which a reply can quote `message`."""
    parts = _ID.fullmatch(message.id)
    return int(parts[2]) or None if parts and int(parts[1]) == chat else None


class Migrations:
    """A group gets a new id when it becomes a supergroup. Its conversations stay under the first one."""

    def __init__(self, store: Store) -> None:
        self.database, self._documents = store.database, store.documents

    @transaction
    def record(self, connection: Connection, first: int, latest: int) -> None:
        for chat in first, latest:
            ids = {(CHANNEL, "first id"): b"%d" % first, (CHANNEL, "latest id"): b"%d" % latest}
            self._documents.write(connection, Holdings(self._documents, _holder(chat), {**ids}))

    async def first(self, chat: int) -> int:
        return await self._look_up(chat, "first id")

    async def latest(self, chat: int) -> int:
        return await self._look_up(chat, "latest id")

    async def _look_up(self, chat: int, name: str) -> int:
        is_group = chat < 0
        return int((is_group and await self._documents.document(_holder(chat), CHANNEL, name)) or chat)


def _holder(chat: int) -> str:
    return f"{CHANNEL} group:{chat}"
