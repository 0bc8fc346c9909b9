"""Stores updates as messages: in order within a conversation, and with none waiting for another."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from telegram import Document, Update
from telegram.error import TelegramError

from connectors.telegram.addresses import Address, Migrations, message_id
from connectors.telegram.client import Client, backoff
from connectors.telegram.delivery import Delivery
from connectors.telegram.presence import Presence
from connectors.telegram.settings import TelegramSettings
from connectors.telegram.updates import Utterance, read_message, read_press
from dialogue.emergencies import UnstoredError, answer_if_urgent
from dialogue.errors import BusyError, ParlourError, log_failure
from dialogue.languages import current_language, speaking
from dialogue.manager import Manager
from dialogue.messages import MAX_FILE_BYTES, Message, Reply
from dialogue.phrases import Phrases
from dialogue.stack import Stack
from dialogue.store.database import UnavailableError

UPDATE_KINDS = ("message", "callback_query")
DOWNLOAD_SECONDS = 60
PATIENCE_SECONDS = 0.5
"""How long an urgent update waits behind an earlier one before it is answered out of turn."""
CROWDED_SECONDS = 30
"""How long an update waits for room in a conversation that has too many messages waiting."""


class Inbox:
    def __init__(
        self,
        settings: TelegramSettings,
        client: Client,
        manager: Manager,
        presence: Presence,
        delivery: Callable[[Message], Delivery],
    ) -> None:
        self._settings, self._client, self._manager = settings, client, manager
        self._presence, self._delivery = presence, delivery
        self._migrations = Migrations(manager.store)
        self._last: dict[Address, asyncio.Task[None]] = {}
        self._being_told: set[str] = set()
        self.tasks: set[asyncio.Task[None]] = set()

    @property
    def _phrases(self) -> Phrases:
        return self._settings.replies.phrases(self._manager.registry.detector.languages)

    async def take(self, raw: dict[str, Any]) -> asyncio.Task[None] | None:
        """Returns a task that ends when the update may be confirmed, or `None` if it may be now."""
        me = await self._client.me()
        try:
            update = Update.de_json({key: raw.get(key) for key in ("update_id", *UPDATE_KINDS)})
            message, query = update.message, update.callback_query
            said = (
                read_message(message, me, self._manager.registry) if message else query and read_press(query)
            )
        except Exception as error:  # One update that can't be read must not stop the rest.
            log_failure("Reading a Telegram update", error)
            return None
        if message and message.migrate_to_chat_id:
            await self._migrations.record(message.chat.id, message.migrate_to_chat_id)
        if message and message.migrate_from_chat_id:
            await self._migrations.record(message.migrate_from_chat_id, message.chat.id)
        detector = self._manager.registry.detector
        with speaking((said and detector.shown(said.text, said.language)) or detector.default):
            if not said or not self._admit(said):
                return None
            address = replace(said.address, chat=await self._migrations.first(said.address.chat))
            task = self._last[address] = self._start(self._in_order(said, address, self._last.get(address)))
        return task

    def _admit(self, said: Utterance) -> bool:
        """Nothing is stored about a stranger."""
        allowed = self._settings.allows(said.address.sender, said.username)
        refusal = None if allowed else self._phrases("not_allowed", user=said.address.sender)
        if said.press:
            refusal = refusal or (self._phrases("not_your_button") if said.trespass else None)
            toast = refusal and refusal[:200]
            self._start(_quietly(partial(self._client.bot.answer_callback_query, said.press, toast)))
        elif refusal and said.private:
            self._tell(said.address.message("", private=True), refusal)
        return refusal is None

    async def _in_order(self, said: Utterance, address: Address, before: asyncio.Task[None] | None) -> None:
        deadline = time.monotonic() + CROWDED_SECONDS
        try:
            if before and (await asyncio.wait([before], timeout=PATIENCE_SECONDS))[1]:
                waiting = address.message("", said.text, private=said.private)
                try:
                    await answer_if_urgent(waiting, self._manager.registry)
                except UnstoredError as urgent:
                    self._tell(waiting, str(urgent))
                await asyncio.wait([before])
            with speaking(await self._language(said, address)):
                await self._store(said, address, deadline)
        except Exception as error:  # As above.
            log_failure("Storing a Telegram update", error)
        finally:
            if self._last.get(address) is asyncio.current_task():
                del self._last[address]

    async def _language(self, said: Utterance, address: Address) -> str:
        """What comes with no words, such as a sticker, is refused in the conversation's language."""
        if (
            said.unreadable or said.document or not said.private
        ) and self._manager.registry.detector.languages:
            with suppress(BusyError):
                state = await self._manager.store.state(
                    address.message("", private=said.private).conversation
                )
                earlier = Stack.load(state).language
                return self._manager.registry.detector.shown(said.text, earlier) or current_language()
        return current_language()

    async def _store(self, said: Utterance, address: Address, deadline: float) -> None:
        """A notice is stored as a finished message, so it too is sent in order, and for one delivery only."""

        def message(text: str = "", notice: str | None = None) -> Message:
            identity = self._settings.bot_key, said.press, said.text, notice is None
            key = message_id(said.address.chat, said.number, *identity)
            outcome = None if notice is None else [Reply(text=notice)]
            return address.message(key, text, private=said.private, outcome=outcome, language=said.language)

        async def refuse(error: ParlourError) -> None:
            await self._submit(
                message(notice=self._manager.registry.builtin.phrases.error(str(error))), (), deadline
            )

        text, uploads = said.text, []
        try:
            if said.unreadable:
                raise ParlourError(self._phrases("unsupported"))
            if not said.private and text.split()[:1] == ["/forget"]:
                text = ""
                raise ParlourError(self._phrases("forget_in_private"))
            if said.document:
                uploads.append(await self._download(said.document))
        except ParlourError as error:
            await refuse(error)
            # A caption may stand by itself, and may be urgent. One that speaks of a lost file does not.
            if not text or (
                said.document and not self._manager.registry.guard.may_be_urgent(text, fiction=False)
            ):
                return
        try:
            await self._submit(message(text), uploads, deadline)
        except ParlourError as error:
            await refuse(error)

    async def _download(self, document: Document) -> tuple[str, bytes]:
        name = document.file_name or "file"
        if (document.file_size or 0) > MAX_FILE_BYTES:
            raise ParlourError(self._phrases("file_too_large", file=name, limit=MAX_FILE_BYTES >> 20))

        async def fetch() -> bytearray:
            return await (await self._client.bot.get_file(document.file_id)).download_as_bytearray()

        try:
            async with asyncio.timeout(DOWNLOAD_SECONDS):
                return name, bytes(await self._client.persist("Fetching a file", fetch))
        except (TelegramError, TimeoutError, RuntimeError):  # The last means that there is no path to it.
            raise ParlourError(self._phrases("file_not_fetched", file=name)) from None

    async def _submit(self, message: Message, uploads: Sequence[tuple[str, bytes]], deadline: float) -> None:
        """Waits for as long as the database is away. Only a flood from one person is turned down."""
        self._presence.expect(message)
        alerted = False
        for delay in backoff():
            try:
                await self._manager.submit(message, uploads)
                return
            except UnavailableError:
                pass
            except UnstoredError as urgent:
                if not alerted:
                    self._tell(message, str(urgent))
                if time.monotonic() > deadline:
                    return
                alerted = True
            except BusyError:
                if time.monotonic() > deadline:
                    self._tell(message, self._phrases("too_busy"))
                    return
            await asyncio.sleep(min(delay, 1))

    def _tell(self, message: Message, sentence: str) -> None:
        """Says something without storing it. One at a time, so that a flood builds no backlog."""

        async def tell() -> None:
            try:
                await _quietly(partial(self._delivery(message).say, sentence))
            finally:
                self._being_told.discard(message.conversation)

        if message.conversation not in self._being_told:
            self._being_told.add(message.conversation)
            self._start(tell())

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)
        return task


async def _quietly(request: Callable[[], Awaitable[object]]) -> None:
    with suppress(TelegramError, BusyError):
        await request()
