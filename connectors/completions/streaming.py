"""Sends a reply as server-sent chunks. A draft may yet be changed, so it goes as the model's reasoning."""

import asyncio
import json
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from typing import Any

from connectors.completions.records import MODEL, Usage
from dialogue.errors import ParlourError
from dialogue.feed import Feed
from dialogue.messages import Activity, Message

TICK_SECONDS = 0.1
KEEP_ALIVE_TICKS = 100


class Drafts:
    """Turns one conversation's signs of life, each of which replaces the last, into text that only grows."""

    def __init__(self, conversation: str) -> None:
        self._conversation, self._latest, self._sent = conversation, "", ""

    @contextmanager
    def listening(self, feed: Feed) -> Iterator[None]:
        feed.listeners.append(self._hear)
        try:
            yield
        finally:
            feed.listeners.remove(self._hear)

    def news(self) -> str:
        sent, self._sent = self._sent, self._latest
        return self._latest.removeprefix(sent) if self._latest.startswith(sent) else f"\n\n{self._latest}"

    def _hear(self, message: Message, activity: Activity) -> None:
        if (message.task or message).conversation == self._conversation:
            self._latest = activity.text


async def chunks(
    reply: asyncio.Future[str], drafts: Drafts, name: str, created: int, *, with_usage: bool
) -> AsyncIterator[str]:
    def event(**fields: Any) -> str:
        head = {"id": name, "object": "chat.completion.chunk", "created": created, "model": MODEL}
        return f"data: {json.dumps(head | fields)}\n\n"

    def delta(finish_reason: str | None = None, **fields: str) -> str:
        return event(choices=[{"index": 0, "delta": fields, "finish_reason": finish_reason}])

    yield delta(role="assistant", content="")
    ticks = 0
    while not reply.done():
        if news := drafts.news():
            yield delta(reasoning_content=news)
        elif (ticks := ticks + 1) % KEEP_ALIVE_TICKS == 0:
            yield ": working\n\n"
        await asyncio.wait([reply], timeout=TICK_SECONDS)
    try:
        yield delta(content=reply.result())
    except ParlourError as error:
        yield f"data: {json.dumps({'error': {'message': str(error), 'type': 'server_error'}})}\n\n"
        return
    yield delta("stop")
    if with_usage:
        yield event(choices=[], usage=Usage().model_dump())
    yield "data: [DONE]\n\n"
