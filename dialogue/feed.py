"""Lets a client follow a conversation: its committed turns from a cursor, and drafts in between."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from dialogue.messages import Activity, Answered, Message
from dialogue.store.store import Store


@dataclass(eq=False)
class _Follower:
    cursor: int
    heard: int = 0
    """The latest turn that it was told of, which may have expired or been erased."""
    behind: bool = True
    activity: Activity | None = None
    """Only the latest, so that a slow client holds no backlog."""
    news: asyncio.Event = field(default_factory=asyncio.Event)


class Feed:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._followers: dict[str, set[_Follower]] = {}
        self.listeners: list[Callable[[Message, Activity], None]] = []
        """Told of every conversation's activity, on the event loop."""

    async def follow(self, conversation: str, after: int = 0) -> AsyncGenerator[Answered | Activity, None]:
        """Yields each turn after the one numbered `after` once, in order, without end. Close it when done."""
        with self._following(conversation, after) as follower:
            while True:
                follower.news.clear()
                if follower.behind:
                    follower.behind = False
                    for answered in await self._store.history(conversation, follower.cursor):
                        follower.cursor, follower.behind = answered.turn, True
                        yield answered
                elif follower.activity:
                    activity, follower.activity = follower.activity, None
                    yield activity
                else:
                    await follower.news.wait()

    def show(self, message: Message, activity: Activity) -> None:
        for follower in self._followers.get(
            message.task.conversation if message.task else message.conversation, ()
        ):
            follower.activity = activity
            follower.news.set()
        for listener in self.listeners:
            listener(message, activity)

    def committed(self, conversation: str, turn: int) -> None:
        for follower in self._followers.get(conversation, ()):
            if turn > max(follower.cursor, follower.heard):
                follower.heard, follower.behind, follower.activity = turn, True, None
                follower.news.set()

    async def catch_up(self) -> None:
        """Finds the turns that other replicas have committed."""
        if self._followers:
            for conversation, turn in (await self._store.latest_turns(list(self._followers))).items():
                self.committed(conversation, turn)

    @contextmanager
    def _following(self, conversation: str, after: int) -> Iterator[_Follower]:
        follower = _Follower(after)
        self._followers.setdefault(conversation, set()).add(follower)
        try:
            yield follower
        finally:
            self._followers[conversation].discard(follower)
            if not self._followers[conversation]:
                del self._followers[conversation]
