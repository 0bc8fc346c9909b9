"""Events for the operator, and who is sent which."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal, NamedTuple, get_args
from uuid import uuid4

from pydantic import Field, HttpUrl, SecretStr

from dialogue.artefacts import content_hash
from dialogue.messages import Message
from dialogue.yamlfile import Strict

EventName = Literal["alert", "handoff", "consultation", "form"]
REHEARSED = "console"
"""The channel of the console's playground, whose events are made up."""


class Receiver(Strict):
    url: HttpUrl
    """Each event is sent here as a JSON `POST`."""
    secret: SecretStr = Field(min_length=1)
    """The key of the signature in `X-Parlour-Signature`."""
    events: list[EventName] = Field(default=list(get_args(EventName)))
    """Those that it is sent."""

    @property
    def key(self) -> str:
        return content_hash(str(self.url))


class Event(NamedTuple):
    event: EventName
    details: dict[str, Any]


class Notification(NamedTuple):
    """An event on its way to one receiver."""

    id: str
    receiver: str
    person: str
    event: str
    body: str
    attempts: int
    due_at: float


@dataclass(frozen=True)
class Receivers:
    all: Sequence[Receiver] = ()
    rehearsal: bool = False
    """The turns are a test's, so nothing is sent."""

    def want(self, event: str) -> list[Receiver]:
        return [receiver for receiver in self.all if event in receiver.events]

    def addressed(self, events: Sequence[Event], message: Message) -> list[Notification]:
        notifications = []
        for event, details in () if message.channel == REHEARSED else events:
            head = {"id": uuid4().hex, "event": event, "conversation": message.conversation}
            created_at = datetime.now(UTC).isoformat(timespec="seconds")
            body = json.dumps({**details, **head, "channel": message.channel, "created_at": created_at})
            notifications += [
                Notification(head["id"], key, message.person, event, body, 0, time.time())
                for key in {receiver.key for receiver in self.want(event)}
            ]
        return notifications
