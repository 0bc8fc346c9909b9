"""Sends a committed turn to its chat, part by part."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions, ReplyParameters
from telegram.error import ChatMigrated, Forbidden, TelegramError

from connectors.telegram import commands
from connectors.telegram.addresses import Address, Migrations, number_in
from connectors.telegram.client import UPLOAD_SECONDS, Client
from connectors.telegram.parts import Part, parts_of, rows_of, split
from connectors.telegram.settings import Sentences
from dialogue.blocks import File
from dialogue.documents import EXPORT_NAME
from dialogue.languages import ENGLISH, speaking
from dialogue.manager import Manager
from dialogue.messages import Answered, Choice, Message
from dialogue.outbox import RecordSent
from dialogue.phrases import Phrases

MAX_UPLOAD_MB = 50
OWNER_MARK = " for "
"""In a group, a button's data ends with this and the id of the only person who may press it."""

Keyboard = list[list[InlineKeyboardButton]]


@dataclass
class Delivery:
    """One turn on its way out."""

    client: Client
    manager: Manager
    migrations: Migrations
    sentences: Sentences
    message: Message

    @cached_property
    def phrases(self) -> Phrases:
        return self.sentences.phrases(self.manager.registry.detector.languages)

    async def send(self, answered: Answered, record: RecordSent) -> None:
        parts = parts_of(answered.replies)
        language = next((reply.language for reply in answered.replies), "") or ENGLISH
        # The person may have blocked the bot, or the group removed it.
        with speaking(language), suppress(Forbidden):
            for count, part in enumerate(parts[answered.sent :], answered.sent + 1):
                await self._part(part)
                await record(count)

    async def _part(self, part: Part) -> None:
        """What Telegram refuses is said in words, so that the person is not left with a gap."""
        if part.file:
            if not await self._file(part.file):
                await self.say(self.phrases("file_not_sent", file=part.file.name, limit=MAX_UPLOAD_MB))
        elif part.image:
            # The library would read anything but an address as a file of this machine.
            is_address = part.image.startswith(("http://", "https://"))
            if not (is_address and await self._call("send_photo", photo=part.image)):
                await self.say(part.image)
        else:
            keyboard = [*self._buttons(part.choices), *await self._way_to_private(part.text)]
            if not (keyboard and await self._text(part.text, keyboard)):
                titles = [self.phrases("choice", title=choice.title) for choice in part.choices]
                await self.say("\n".join([part.text, *titles]))

    async def say(self, text: str) -> None:
        for piece in split(text):
            await self._text(piece, [])

    async def _text(self, text: str, keyboard: Keyboard) -> bool:
        return await self._call(
            "send_message",
            text=text,
            reply_markup=InlineKeyboardMarkup(keyboard) if keyboard else None,
            link_preview_options=LinkPreviewOptions(is_disabled=True),
        )

    async def _file(self, file: File) -> bool:
        if file.size > MAX_UPLOAD_MB * 1_000_000 or (file.name == EXPORT_NAME and not self.message.private):
            return False
        stored = await self.manager.store.documents.file(self.message.person, file.id)
        return stored is not None and await self._call(
            "send_document", document=stored[1], filename=file.name, read_timeout=UPLOAD_SECONDS
        )

    def _buttons(self, choices: Sequence[Choice]) -> Keyboard:
        sender = Address.of(self.message).sender
        if sender < 0:  # A press would name the person who writes in a chat's name, so it can't be matched.
            return []
        owner = "" if self.message.private else f"{OWNER_MARK}{sender}"
        return [
            [InlineKeyboardButton(choice.title, callback_data=choice.payload + owner) for choice in row]
            for row in rows_of(choices)
        ]

    async def _way_to_private(self, text: str) -> Keyboard:
        """A button under each sentence that turns a request away from a group."""
        if self.message.private:
            return []
        registry = self.manager.registry
        refusals = {
            registry.builtin.phrases(
                "private_only", title=skill.context.spoken.title, name=name
            ).strip(): name
            for name, skill in registry.skills.items()
            if skill.private_only
        }
        if not (name := {**refusals, self.phrases("forget_in_private").strip(): "forget"}.get(text)):
            return []
        url = commands.link((await self.client.me()).username, name)
        return [[InlineKeyboardButton(self.phrases("open_private_chat"), url=url)]]

    async def _call(self, method: str, **content: Any) -> bool:
        """Whether Telegram took the message. In a group it quotes the message that it answers."""
        address = Address.of(self.message)
        chat = await self.migrations.latest(address.chat)
        quoted = None if self.message.private else number_in(chat, self.message)
        request = partial(
            getattr(self.client.bot, method),
            chat,
            message_thread_id=address.topic,
            reply_parameters=ReplyParameters(quoted, allow_sending_without_reply=True) if quoted else None,
            **content,
        )
        try:
            await self.client.send(chat, request)
        except ChatMigrated as moved:
            await self.migrations.record(address.chat, moved.new_chat_id)
            return moved.new_chat_id != chat and await self._call(method, **content)
        except Forbidden:
            raise
        except TelegramError:
            return False
        return True
