"""One request as turns of a stored conversation: which one it is, where it goes on from, and what is new."""

import asyncio
import hashlib
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import takewhile

from connectors.completions.bookmarks import CHAT_BYTES, Bookmark, unmarked
from connectors.completions.markdown import buttons_of, written
from connectors.completions.records import ChatMessage
from dialogue.admission import TooLargeError
from dialogue.blocks import File
from dialogue.emergencies import UnstoredError
from dialogue.errors import ParlourError
from dialogue.manager import Manager, Uploads
from dialogue.messages import LATEST_TURN, Answered, Message
from dialogue.running import tasks_of

CHANNEL = "openai"
MAX_UNANSWERED = 8
TASK_SECONDS = 300
"""A task that takes longer is reported with the next reply. Clients give up after ten minutes."""
POLL_SECONDS = 0.2


class Exchange:
    def __init__(self, manager: Manager, history: Sequence[ChatMessage], user: str, request_key: str) -> None:
        """`user` and `request_key` may be empty. The key lets an opening, which has no mark, be retried."""
        self._manager = manager
        replies = (each.text for each in reversed(history) if each.role == "assistant")
        self._seen = next(filter(None, map(Bookmark.last_in, replies)), None)
        fresh = _digest(request_key, history[-1].text) if request_key else secrets.token_bytes(CHAT_BYTES)
        self._chat, self.after = self._seen or (fresh, 0)
        # The name is part of the key, so a chat that is shared with somebody else gives them nothing.
        self.person = f"{CHANNEL}:{(_digest(user) if user else self._chat).hex()}"
        self.conversation = f"{self.person}:{self._chat.hex()}"
        # There are several after a request that failed or was stopped.
        tail = takewhile(lambda each: each.role != "assistant" or not each.text.strip(), reversed(history))
        self._new = [each for each in tail if each.role == "user"][:MAX_UNANSWERED][::-1]
        if not self._new:
            raise ParlourError("The last message must be the user's.")

    async def reply(self, address_of: Callable[[File], str]) -> str:
        *earlier, last = messages = await self._messages()
        try:
            for each in earlier:
                with suppress(TooLargeError):  # It has been refused already, and is still in the history.
                    await self._manager.submit(*each)
            answered = await self._manager.ask(*last)
        except UnstoredError as urgent:
            return written(urgent.replies, {}, address_of) + str(self._seen or "")
        if any(uploads for _, uploads in messages):
            await self._wait_for_tasks()
        turns = await self._unseen({message.id for message, _ in messages}) or [answered]
        text = written([r for turn in turns for r in turn.replies], buttons_of(turns[-1].replies), address_of)
        return text + str(Bookmark(self._chat, turns[-1].turn))

    async def _messages(self) -> list[tuple[Message, Uploads]]:
        """The same words at the same place are the same message, so a retry or a regenerate runs nothing."""
        found: list[tuple[Message, Uploads]] = []
        for each in self._new:
            text, uploads = unmarked(each.text), each.uploads()
            place = found[-1][0].id if found else str(self.after)
            message = Message(
                channel=CHANNEL,
                conversation=self.conversation,
                person=self.person,
                id=_digest(place, text, *(part for upload in uploads for part in upload)).hex(),
                text=await self._pressed(text.strip()) or text,
                follows=LATEST_TURN if found else self.after,
            )
            found.append((message, uploads))
        return found

    async def _pressed(self, text: str) -> str | None:
        if not (self.after and text.startswith("/") and text[1:].isdecimal()):
            return None
        shown = await self._manager.store.history(self.conversation, self.after - 1, 1)
        choice = buttons_of(shown[0].replies).get(text) if shown and shown[0].turn == self.after else None
        return (choice.payload or choice.title) if choice else None

    async def _wait_for_tasks(self) -> None:
        """Nothing can be sent to a client later."""
        tasks = tasks_of(self.conversation)
        with suppress(TimeoutError):
            async with asyncio.timeout(TASK_SECONDS):
                while any(
                    row.conversation == self.conversation or row.conversation.startswith(tasks)
                    for row in await self._manager.store.open_messages()
                ):
                    await asyncio.sleep(POLL_SECONDS)

    async def _unseen(self, own: set[str]) -> list[Answered]:
        """This request's turns, with what staff and tasks have said around them, but no other branch's."""
        turns, on_this_branch, cursor = [], True, self.after
        while page := await self._manager.store.history(self.conversation, cursor):
            for turn in page:
                if turn.message.outcome is None:
                    on_this_branch = turn.message.id in own
                if on_this_branch:
                    turns.append(turn)
            cursor = page[-1].turn
        return turns


def _digest(*parts: str | bytes) -> bytes:
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.digest()[:CHAT_BYTES]
