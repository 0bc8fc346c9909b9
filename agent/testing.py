"""Talks to a real assistant from Python, on a scratch database. It is for tests, ours and skill authors'."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from agent.assistant import Assistant
from agent.config import Config
from dialogue.blocks import File
from dialogue.executor import Trace
from dialogue.manager import Manager
from dialogue.messages import Activity, Answered, Message, Reply
from dialogue.skill import Skill
from dialogue.stack import Stack

CHANNEL = "test"


class Chat:
    """One person's side of a conversation."""

    def __init__(self, manager: Manager, person: str = "tester", conversation: str | None = None) -> None:
        self.manager = manager
        self.person = f"{CHANNEL}:{person}"
        self.conversation = f"{CHANNEL}:{conversation or person}"
        self.replies: list[Reply] = []
        """Every reply so far."""
        self.activity: list[Activity] = []
        self.stack = Stack()
        self.seed: int | None = None
        self.commands: list[str] = []
        """What the last message was read as."""
        manager.feed.listeners.append(self._note)
        manager.observers.append(self._observe)

    @property
    def skills(self) -> Mapping[str, Skill[Any]]:
        return self.manager.registry.skills

    def other(self, person: str, conversation: str | None = None) -> "Chat":
        return Chat(self.manager, person, conversation)

    async def send(
        self, text: str = "", files: Mapping[str, bytes] | None = None, **fields: Any
    ) -> list[Reply]:
        """The replies to a message. Work that it puts off is waited for, and its replies are included."""
        message = Message(
            channel=CHANNEL,
            conversation=self.conversation,
            person=self.person,
            text=text,
            seed=self.seed,
            **fields,
        )
        answered = await self.manager.ask(message, list((files or {}).items()))
        store, replies = self.manager.store, list(answered.replies)
        while any(
            row.conversation.startswith(f"{self.conversation} task ") for row in await store.open_messages()
        ):
            await asyncio.sleep(0.02)
        while any(waiting.outcome for waiting in await store.unanswered(self.conversation)):
            await asyncio.sleep(0.02)
        for later in await store.history(self.conversation, answered.turn):
            replies += later.replies if later.message.outcome is not None else []
        self.replies += replies
        self.stack = Stack.load(await store.state(self.conversation))
        return replies

    async def press(self, title: str) -> list[Reply]:
        """Presses the latest button with this title."""
        choices = [choice for reply in self.replies for choice in reply.choices if choice.title == title]
        if not choices:
            raise LookupError(f'no button "{title}" has been shown')
        return await self.send(choices[-1].payload)

    async def download(self, file: File) -> bytes:
        stored = await self.manager.store.documents.file(self.person, file.id)
        if stored is None:
            raise LookupError(f"{file.name} is not stored")
        return stored[1]

    def state(self, skill: str) -> Any:
        """The state of a skill that is waiting or has just ended, else `None`."""
        frame = next((frame for frame in self.stack.recent() if frame.skill == skill), None)
        model = self.skills[skill].state_model()
        return model.model_validate(self.stack.state_of(frame)) if frame else None

    def _observe(self, answered: Answered, trace: Trace) -> None:
        if answered.message.conversation == self.conversation and not answered.message.outcome:
            self.commands = trace.commands

    def _note(self, message: Message, activity: Activity) -> None:
        if message.person == self.person:
            self.activity.append(activity)


@asynccontextmanager
async def chatting(config: Config) -> AsyncIterator[Chat]:
    with (
        TemporaryDirectory() as scratch,
        closing(Assistant(config.with_scratch_database(Path(scratch)))) as assistant,
        assistant.manager() as manager,
    ):
        async with manager.running():
            yield Chat(manager)
