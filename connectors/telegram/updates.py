"""Reads an update: whether it is for the bot, whose conversation it belongs to, and what it says."""

import re
from dataclasses import dataclass

import telegram
from telegram import CallbackQuery, Document, User

from connectors.telegram import commands
from connectors.telegram.addresses import Address
from connectors.telegram.delivery import OWNER_MARK
from dialogue.executor import PRESS
from dialogue.registry import Registry

STALE_PRESS = "/press 0.0"
"""No turn has the number 0, so the manager says that the button no longer works."""

_UNREADABLE = (
    *("animation", "audio", "contact", "dice", "location", "photo", "poll"),
    *("sticker", "story", "venue", "video", "video_note", "voice"),
)


@dataclass(frozen=True)
class Utterance:
    address: Address
    private: bool
    username: str | None
    number: int
    """The message that a reply should quote, or 0."""
    text: str
    document: Document | None = None
    unreadable: bool = False
    """It carries a sticker, a picture, a recording or the like."""
    press: str | None = None
    """The id of a button press, which Telegram wants acknowledged."""
    trespass: bool = False
    """The button is somebody else's."""
    language: str = ""
    """That of the person's Telegram."""


def read_message(message: telegram.Message, me: User, registry: Registry) -> Utterance | None:
    user, private = message.from_user, message.chat.type == "private"
    if message.is_automatic_forward or (user and user.is_bot and not message.sender_chat):
        return None
    text = _addressed_text(message, me, registry, private=private)
    unreadable = any(getattr(message, kind) for kind in _UNREADABLE)
    if text is None or not (message.text or message.document or unreadable):
        return None
    # Where somebody writes in a chat's name, `from` is missing, or is a stand-in that everybody shares.
    sender = message.sender_chat or user or message.chat
    return Utterance(
        Address(message.chat.id, _topic(message), sender.id),
        private,
        sender.username,
        message.message_id,
        text,
        None if unreadable else message.document,  # A GIF is both an animation and a document.
        unreadable,
        language=_language(user),
    )


def read_press(query: CallbackQuery) -> Utterance:
    user, under = query.from_user, query.message
    chat = under.chat if under else None
    private = chat is None or chat.type == "private"
    payload, _, owner = (query.data or "").partition(OWNER_MARK)
    # Of a message that has been deleted, Telegram gives only the chat, so its topic is unknown.
    shown = under if isinstance(under, telegram.Message) else None
    live = PRESS.fullmatch(payload) and (shown or private)
    return Utterance(
        Address(chat.id if chat else user.id, _topic(shown) if shown else None, user.id),
        private,
        user.username,
        shown.reply_to_message.message_id if shown and shown.reply_to_message else 0,
        payload if live else STALE_PRESS,
        press=query.id,
        trespass=not private and owner != str(user.id),
        language=_language(user),
    )


def _language(user: User | None) -> str:
    return (user.language_code or "").partition("-")[0] if user else ""


def _topic(message: telegram.Message) -> int | None:
    """Outside forums, a chain of replies has a thread id too."""
    return message.message_thread_id if message.is_topic_message else None


def _addressed_text(message: telegram.Message, me: User, registry: Registry, *, private: bool) -> str | None:
    """The text without the bot's name, or `None` if it is not meant for the bot."""
    text, name = (message.text or message.caption or "").strip(), me.username or ""
    mention = re.compile(rf"(?<![\w@/])@{re.escape(name)}(?![a-z0-9_])[,:]?[ \t]*", re.IGNORECASE)
    text, mentions = mention.subn("", text, count=1)
    text, addressed = text.strip(), private or mentions > 0 or _answers(message, me)
    if command := commands.COMMAND.fullmatch(text):
        if command["bot"] and command["bot"].lower() != name.lower():
            return None
        addressed = addressed or bool(command["bot"] or commands.known(command["name"], registry))
        text = commands.as_typed(command["name"], command["rest"] or "", registry)
    if not addressed:
        return None
    return "/start" if mentions and not text and message.text else text


def _answers(message: telegram.Message, me: User) -> bool:
    """Every message in a topic counts as a reply to the one that opened the topic."""
    quoted = message.reply_to_message
    return bool(
        quoted and quoted.from_user and quoted.from_user.id == me.id and not quoted.forum_topic_created
    )
