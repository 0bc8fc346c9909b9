"""Shows that a turn is running: "typing…", and in a private chat the reply's draft."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from zlib import crc32

from telegram.error import TelegramError

from connectors.telegram.addresses import CHANNEL, Address, Migrations
from connectors.telegram.client import Client, is_passing, seconds_asked
from connectors.telegram.parts import split
from dialogue.errors import BusyError
from dialogue.messages import Activity, Answered, Message
from dialogue.store.store import Store

QUIET_SECONDS = 0.25
"""A turn that is quicker than this shows nothing."""
DRAFT_SECONDS = 1.0
TYPING_SECONDS = 4.5
"""Telegram shows "typing…" for five seconds, and a draft for thirty."""
LANDING_SECONDS = 1.0


@dataclass
class _Sign:
    message: Message
    draft: str = ""
    over: asyncio.Event = field(default_factory=asyncio.Event)
    task: asyncio.Task[None] = field(init=False)


class Presence:
    """All of it is optional: a failure here never holds up a reply."""

    def __init__(self, client: Client, store: Store, migrations: Migrations) -> None:
        self._client, self._store, self._migrations = client, store, migrations
        self._signs: dict[str, _Sign] = {}

    def expect(self, message: Message) -> None:
        """Call it before the message is submitted, so that its turn can't end first."""
        if message.conversation not in self._signs:
            sign = self._signs[message.conversation] = _Sign(message)
            sign.task = asyncio.create_task(self._show(sign))

    def note(self, message: Message, activity: Activity) -> None:
        if message.channel == CHANNEL:
            self.expect(message)
            # People chat on while a task runs, and its draft would stand in their way.
            if message.private and not message.task:
                self._signs[message.conversation].draft = activity.text

    def end(self, answered: Answered, _: object = None) -> None:
        sign = self._signs.get(answered.message.conversation)
        if sign and sign.message.id == answered.message.id:
            sign.over.set()

    async def make_way(self, answered: Answered) -> None:
        """Lets a draft that is in flight land first, or it would linger under the reply."""
        self.end(answered)
        if (sign := self._signs.get(answered.message.conversation)) and sign.over.is_set():
            await asyncio.wait([sign.task], timeout=LANDING_SECONDS)

    def tasks(self) -> list[asyncio.Task[None]]:
        return [sign.task for sign in self._signs.values()]

    async def _show(self, sign: _Sign) -> None:
        try:
            with suppress(LookupError, BusyError):  # The message was never stored, or has been erased.
                if not await _ends_within(sign, QUIET_SECONDS):
                    await self._keep_showing(sign)
        finally:
            del self._signs[sign.message.conversation]

    async def _keep_showing(self, sign: _Sign) -> None:
        bot, address = self._client.bot, Address.of(sign.message)
        chat, topic = await self._migrations.latest(address.chat), address.topic
        draft_id = crc32(sign.message.id.encode()) // 4 + 1
        shown, renew_at, drafts_work = "", 0.0, True
        while True:
            if time.monotonic() >= renew_at:
                if await self._store.answer(sign.message):  # Another replica has taken the turn.
                    return
                shown, renew_at = "", time.monotonic() + TYPING_SECONDS
                await self._attempt(chat, partial(bot.send_chat_action, chat, "typing", topic))
            if drafts_work and sign.draft.strip() and sign.draft != shown and not sign.over.is_set():
                shown = sign.draft
                *_, latest = split(shown)
                request = partial(bot.send_message_draft, chat, draft_id, latest, topic)
                drafts_work = await self._attempt(chat, request)
            if await _ends_within(sign, DRAFT_SECONDS if shown else QUIET_SECONDS):
                return

    async def _attempt(self, chat: int, request: Callable[[], Awaitable[object]]) -> bool:
        """Whether such a request is worth making again in this turn."""
        try:
            if await self._client.pace.spare(chat):
                await request()
        except TelegramError as error:
            if wait := seconds_asked(error):
                self._client.pace.pause(chat, wait)
            return is_passing(error)
        return True


async def _ends_within(sign: _Sign, seconds: float) -> bool:
    with suppress(TimeoutError):
        await asyncio.wait_for(sign.over.wait(), seconds)
    return sign.over.is_set()
