"""A conversation as server-sent events."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import AbstractContextManager, aclosing
from typing import Self

from pydantic import BaseModel
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from dialogue.blocks import File
from dialogue.errors import BusyError
from dialogue.manager import Manager
from dialogue.messages import Answered, Message, Reply

HEARTBEAT_SECONDS = 20
"""Proxies close a silent connection, and the widget takes a long silence for a dead one."""


class Said(BaseModel):
    """A message as its sender sees it."""

    id: str
    text: str
    files: list[File]

    @classmethod
    def of(cls, message: Message) -> Self:
        return cls(id=message.id, text=message.text, files=message.files)


class Opening(BaseModel):
    """A stream's first event."""

    after: int
    """The turns that follow come after this one."""
    latest: int
    waiting: list[Said]
    """Stored, and not yet answered."""


class Exchange(BaseModel):
    turn: int
    message: Said
    replies: list[Reply]

    @classmethod
    def of(cls, answered: Answered) -> Self:
        return cls(turn=answered.turn, message=Said.of(answered.message), replies=answered.replies)


async def conversation_events(
    manager: Manager, conversation: str, after: int | None, last: int
) -> AsyncGenerator[str, None]:
    """From the cursor `after`, or with none from the `last` few turns."""
    turns, waiting = await asyncio.gather(
        manager.store.latest_turns([conversation]), manager.store.unanswered(conversation)
    )
    latest = turns.get(conversation, 0)
    # A cursor from the future belongs to a database that has since been restored or replaced.
    if after is None or after > latest:
        after = max(latest - last, 0)
    said = [Said.of(message) for message in waiting if message.outcome is None]
    yield _event("open", Opening(after=after, latest=latest, waiting=said))
    async with aclosing(manager.feed.follow(conversation, after)) as feed:
        async for news in feed:
            if isinstance(news, Answered):
                yield f"id: {news.turn}\n{_event('turn', Exchange.of(news))}"
            else:
                yield _event("activity", news)


def _event(name: str, data: BaseModel) -> str:
    return f"event: {name}\ndata: {data.model_dump_json()}\n\n"


class EventStream(Response):
    """Holds `seat` and sends `events` until the client leaves or `closing` is set."""

    def __init__(
        self, events: AsyncGenerator[str, None], seat: AbstractContextManager[None], closing: asyncio.Event
    ) -> None:
        self._events, self._seat, self._closing = events, seat, closing
        self.media_type = "text/event-stream"
        self.init_headers({"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def write(text: str) -> None:
            await send({"type": "http.response.body", "body": text.encode(), "more_body": bool(text)})

        async def relay() -> None:
            async for event in self._events:
                await write(event)

        async def beat() -> None:
            while True:
                try:
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        await self._closing.wait()
                        return
                except TimeoutError:
                    await write(":\n\n")

        async def listen() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass

        with self._seat:
            async with aclosing(self._events):
                opening = await anext(self._events)  # First, so that a database that is down gives a 503.
                await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
                await write(opening)
                tasks = [asyncio.create_task(duty()) for duty in (relay, beat, listen)]
                try:
                    await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                finally:
                    for task in tasks:
                        task.cancel()
                    outcomes = await asyncio.gather(*tasks, return_exceptions=True)
        for outcome in outcomes:
            if isinstance(outcome, Exception) and not isinstance(outcome, BusyError):
                raise outcome
        await write("")
