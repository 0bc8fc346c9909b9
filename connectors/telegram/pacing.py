"""Keeps what the bot sends within Telegram's flood limits."""

import asyncio
import time
from collections import deque
from typing import NamedTuple


class Rate(NamedTuple):
    messages: int
    seconds: float


# Telegram asks for about one message a second in a chat, and lets short bursts pass.
IN_A_CHAT = Rate(3, 3)
IN_A_GROUP = Rate(20, 60)
OVERALL = Rate(30, 1)


class Window:
    """Hands out moments to send at, first come first served, so that no span holds more than a rate."""

    def __init__(self, *rates: Rate) -> None:
        self._rates = rates
        self._moments: deque[float] = deque(maxlen=max(rate.messages for rate in rates))
        self.paused_until = 0.0

    def delay(self) -> float:
        full = [self._moments[-count] + span for count, span in self._rates if len(self._moments) >= count]
        return max(0, max([self.paused_until, *full]) - time.monotonic())

    async def take(self) -> None:
        delay = self.delay()
        self._moments.append(time.monotonic() + delay)
        await asyncio.sleep(delay)
        if self.paused_until > time.monotonic():
            await self.take()

    def is_idle(self) -> bool:
        last = max(self.paused_until, max(self._moments, default=0))
        return last + max(rate.seconds for rate in self._rates) < time.monotonic()


class Pace:
    def __init__(self) -> None:
        self._overall = Window(OVERALL)
        self._chats: dict[int, Window] = {}
        self._tidy_at = 64

    async def wait(self, chat: int) -> None:
        """The chat's turn comes first, so that a chat which must wait holds no place in the common queue."""
        await self._window(chat).take()
        await self._overall.take()

    def pause(self, chat: int, seconds: float) -> None:
        self._window(chat).paused_until = time.monotonic() + seconds

    async def spare(self, chat: int) -> bool:
        """Takes a place for something that can be done without, if no reply is waiting for one."""
        if self._overall.delay() or self._window(chat).paused_until > time.monotonic():
            return False
        await self._overall.take()
        return True

    def _window(self, chat: int) -> Window:
        if len(self._chats) > self._tidy_at:
            self._chats = {key: window for key, window in self._chats.items() if not window.is_idle()}
            self._tidy_at = 2 * len(self._chats) + 64
        if chat not in self._chats:
            self._chats[chat] = Window(IN_A_CHAT, IN_A_GROUP) if chat < 0 else Window(IN_A_CHAT)
        return self._chats[chat]
