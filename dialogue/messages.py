"""What passes between a connector and the dialogue manager."""

import zlib
from enum import StrEnum
from operator import not_
from typing import Any, Literal
from uuid import uuid4

from pydantic import BaseModel, Field

from dialogue.blocks import Block, File

MAX_MESSAGE_CHARACTERS = 20_000
MAX_FILE_BYTES = 20 * 1024 * 1024
LATEST_TURN = 2**31 - 1


class Choice(BaseModel):
    """A button. Pressing it, or typing its title, gives the skill `value` as the turn's text."""

    title: str
    value: str
    literal: bool = False
    """REST clients get `value` itself as the payload, as they would from Rasa."""
    payload: str = ""
    """What a connector sends as the message's text on a press. The manager sets it; it is under 64 bytes."""


class Awaits(StrEnum):
    """What a skill waits for once it has replied."""

    NOTHING = "nothing"
    ANSWER = "answer"
    """The question stays open, and is repeated after an interruption."""
    OPTIONAL = "optional"
    """The question lapses if the person moves on."""


class Reply(BaseModel):
    text: str
    choices: list[Choice] = Field(default_factory=list)
    blocks: list[Block] = Field(default_factory=list)
    image: str | None = None
    custom: Any = None
    """JSON for a REST client's own use."""
    urgent: bool = False
    """It calls for help at once, and a rich channel shows it so."""
    awaits: Awaits = Awaits.NOTHING
    skill: str | None = None
    """Who spoke. The manager sets it; `None` is the manager itself."""
    language: str = Field(default="", exclude_if=not_)
    """The code of the conversation's language, unless that is English. The manager sets it."""

    def plain(self) -> str:
        """The text and every block, for a channel that draws none."""
        return "\n\n".join(filter(None, [self.text, *(block.plain() for block in self.blocks)]))


class Task(BaseModel):
    """Stored work that a skill put off with `Turn.later`."""

    skill: str
    conversation: str
    """Where the result goes."""
    details: dict[str, Any]
    language: str = ""


class FromStaff(BaseModel):
    text: str = ""
    hands_back: bool = False


class Message(BaseModel):
    """One thing that a person sent, or that a task sends on their behalf."""

    channel: str
    conversation: str
    """Unique across channels, such as `rest:alice`. Its turns run one at a time, in order."""
    person: str
    """Who owns the documents and files, and whom `/forget` forgets. Unique across channels."""
    id: str = Field(default_factory=lambda: uuid4().hex)
    """The channel's own id. A second message with it, in the same conversation, is the same message."""
    text: str = ""
    files: list[File] = Field(default_factory=list)
    language: str = Field(default="", exclude_if=not_)
    """The language of the person's device. It is spoken until they have written in one."""
    private: bool = True
    """False where other people can read the replies."""
    push: bool = False
    """Whether the replies must be sent, and aren't fetched by the client. The manager sets it."""
    follows: int | None = None
    """Where messages can be edited: the turn whose state it goes on from, or `LATEST_TURN`."""
    task: Task | None = None
    outcome: list[Reply] | None = None
    """A finished task's replies, on their way to the conversation that asked for it."""
    seed: int | None = None
    """A scripted test's, which replaces the conversation's own."""
    from_staff: FromStaff | None = None
    """What a member of staff sent. Its `outcome` is an empty list, since the person didn't say it."""


def seed_of(message: Message) -> int:
    return zlib.crc32(message.conversation.encode()) if message.seed is None else message.seed


class Activity(BaseModel):
    """A sign of life from a running turn. It is never stored, and the turn's replies replace it."""

    kind: Literal["draft", "progress"]
    text: str
    """The whole draft so far, or what is being done."""


class Answered(BaseModel):
    """A committed turn."""

    turn: int
    """Counts from 1 in each conversation, so it serves as a cursor."""
    message: Message
    replies: list[Reply]
    sent: int = 0
    """How many parts of the replies a connector has recorded as sent."""
