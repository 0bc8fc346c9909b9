"""The door that every message comes through: what is refused or tidied, and who gets a place to wait."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any

from dialogue.errors import BusyError, ParlourError
from dialogue.fairness import Asker
from dialogue.messages import MAX_FILE_BYTES, MAX_MESSAGE_CHARACTERS, Message

MAX_ID_CHARACTERS = 300
MAX_WAITING_FOR_PERSON = 100
MAX_WAITING_FOR_VISITOR = 10
"""On a channel that anybody may use. To store a message costs several times as much as to refuse it."""
MAX_WAITING_FOR_ADDRESS = 100
MAX_WAITING = 2000

MAX_MARKS = 30
"""The most combining marks in a row that Unicode's stream-safe form allows. No language comes near it."""
MAX_BLANKS = 200

_BLANKS = re.compile(rf"\s{{{MAX_BLANKS // 2},}}")


class TooLargeError(ParlourError):
    """A message or a file is past its limit."""


def check(message: Message, uploads: Sequence[tuple[str, bytes]]) -> None:
    if len(message.text) > MAX_MESSAGE_CHARACTERS:
        raise TooLargeError(
            f"That message is too long: it has {len(message.text):,} characters, and the limit is "
            f"{MAX_MESSAGE_CHARACTERS:,}. Send it in parts, or as a file."
        )
    for name, content in uploads:
        if len(content) > MAX_FILE_BYTES:
            raise TooLargeError(f"{name} is larger than the limit of {MAX_FILE_BYTES >> 20} MB.")
    for key in message.conversation, message.person, message.id:
        if len(key) > MAX_ID_CHARACTERS or not key.isprintable():
            raise ParlourError(f"An id must be printable text of at most {MAX_ID_CHARACTERS} characters.")
    try:
        message.text.encode()
    except UnicodeEncodeError:
        raise ParlourError("That message is not valid Unicode text.") from None


def tidied(text: str) -> str:
    """Shortens runs that nobody writes, and that take Unicode normalisation or a pattern quadratic time."""
    if len(text) > MAX_MARKS and not text.isascii():
        text = _marks().sub(lambda run: run[0][:MAX_MARKS], text)
    if len(text) > MAX_BLANKS:
        text = _BLANKS.sub(lambda run: _ends(run[0], MAX_BLANKS), text)
    return text


def _ends(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most // 2] + text[-(most // 2) :]


@cache
def _marks() -> Any:
    import regex

    # Invisible characters count, since readers drop them, as do the two half-width marks filed as letters.
    return regex.compile(r"[\p{M}\p{Cf}\uff9e\uff9f]{2,}")


class Places:
    """Counts the messages that wait for their turn.

    Each limit has as much again in reserve, for those with nothing waiting and for messages that can't wait.
    """

    def __init__(self) -> None:
        self.total = 0
        self._conversations: dict[str, tuple[Asker, int]] = {}
        self._held: Counter[str] = Counter()

    def __contains__(self, conversation: str) -> bool:
        return conversation in self._conversations

    @property
    def full(self) -> bool:
        return self.total >= 2 * MAX_WAITING

    def held_by(self, who: Asker) -> int:
        return self._held[who.person]

    def has_room(self, who: Asker, *, reserve: bool = False) -> bool:
        share = 2 if reserve or who.person not in self._held else 1
        return (
            self._held[who.person]
            < share * (MAX_WAITING_FOR_PERSON if who.vouched else MAX_WAITING_FOR_VISITOR)
            and self._held[who.address] < share * MAX_WAITING_FOR_ADDRESS
            and self.total < share * MAX_WAITING
        )

    def take(self, conversation: str, who: Asker, *, reserve: bool) -> None:
        if not self.has_room(who, reserve=reserve):
            raise BusyError("Too many messages are waiting. Please try again shortly.")
        self._conversations.setdefault(conversation, (who, 0))
        self._change(conversation, +1)

    def give_back(self, conversation: str, *, all_of_them: bool = False) -> None:
        if conversation in self._conversations:
            self._change(conversation, -self._conversations[conversation][1] if all_of_them else -1)

    def _change(self, conversation: str, change: int) -> None:
        who, count = self._conversations.pop(conversation)
        if count + change:
            self._conversations[conversation] = who, count + change
        self.total += change
        for key in who:
            self._held[key] += change
            if not self._held[key]:
                del self._held[key]
