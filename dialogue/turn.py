"""One turn as a skill sees it: what was said, and the ways to answer."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from pydantic import BaseModel

from dialogue.blocks import Block, File
from dialogue.commands import Command
from dialogue.documents import Documents, Holdings
from dialogue.messages import Activity, Awaits, Choice, Message, Reply, Task
from dialogue.notifications import Event, EventName, Receivers
from dialogue.phrases import Phrases

Choices = Sequence[str | Choice]
"""A string is the key of a sentence: the button shows that sentence, and its value is the key."""


@dataclass
class Turn:
    """Nothing that a skill does through a turn is stored unless the turn succeeds."""

    text: str
    """What the person typed, or the value of the button that they pressed. Empty after a bare `/NAME`."""
    message: Message
    skill: str
    phrases: Phrases
    holdings: Holdings
    show: Callable[[Activity], None]
    latest_text: Callable[[], Awaitable[tuple[str, str] | None]]
    """The title and text of what the person is writing with another skill, such as a story."""
    chance: Callable[[], Random]
    """A generator for whatever is drawn at random. A scripted test repeats its draws."""
    receivers: Receivers
    command: Command | None = None
    """What the text asks of a skill that has `commands`. `None` after a bare `/NAME` or a plain button."""
    pressed: bool = False
    routed: bool = False
    """True when the text came as a new request, and not as an answer or a follow-up."""
    intent: str | None = None
    """Which of the skill's intents the router chose, if it was asked."""
    tasks: list[Task] = field(default_factory=list)
    alone: bool = False
    """True when a skill that `stands_alone` is the assistant's only one."""
    unanswered: bool = False
    """Set it if the skill had no answer, so that the console's inbox and charts show the question."""
    carried_on: bool = False
    events: list[Event] = field(default_factory=list)

    @property
    def language(self) -> str:
        """The code of the conversation's language, which `phrases` speaks."""
        return self.phrases.language

    @property
    def files(self) -> list[File]:
        return self.message.files

    @property
    def documents(self) -> Documents:
        """What this skill keeps for this person for good. A group never sees the private ones."""
        message = self.message
        place = message.task.conversation if message.task else message.conversation
        return Documents(self.holdings, self.skill if message.private else f"{self.skill} in {place}")

    def say(
        self, key: str, /, *, choices: Choices = (), blocks: Sequence[Block] = (), **values: object
    ) -> Reply:
        """Says the sentence `key`. As a turn's last reply, it ends the skill's exchange."""
        return self._reply(Awaits.NOTHING, key, choices, blocks, values)

    def ask(
        self, key: str, /, *, choices: Choices = (), blocks: Sequence[Block] = (), **values: object
    ) -> Reply:
        """Asks, and waits. After an interruption the text and choices are repeated, so keep them short."""
        return self._reply(Awaits.ANSWER, key, choices, blocks, values)

    def offer(
        self, key: str, /, *, choices: Choices = (), blocks: Sequence[Block] = (), **values: object
    ) -> Reply:
        """Asks, and waits only until the person moves on to something else."""
        return self._reply(Awaits.OPTIONAL, key, choices, blocks, values)

    def draft(self, text: str) -> None:
        """Shows the whole of an unfinished reply so far. Safe to call from any thread."""
        self.show(Activity(kind="draft", text=text))

    def progress(self, text: str) -> None:
        """Says what is taking time. Safe to call from any thread."""
        self.show(Activity(kind="progress", text=text))

    def attach(self, name: str, content: bytes) -> File:
        """Stores a file, for a reply's blocks."""
        return self.holdings.attach(name, content)

    async def read(self, file: File) -> bytes:
        return await self.holdings.read(file)

    def notify(self, event: EventName, details: BaseModel) -> None:
        """Sends the operator an event, if `receivers` want it. The person is told that it was sent."""
        self.events.append(Event(event, {"skill": self.skill, **details.model_dump(mode="json")}))

    def carry_on(self) -> None:
        """For a skill of the guard: its alert was a false one, so the text that raised it is now answered."""
        self.carried_on = True

    def later(self, details: BaseModel) -> None:
        """Puts off work of minutes. Any replica passes `details`, as a dict, to the skill's `work`."""
        self.tasks.append(
            Task(
                skill=self.skill,
                conversation=self.message.conversation,
                details=details.model_dump(mode="json"),
                language=self.language,
            )
        )

    def _reply(
        self, awaits: Awaits, key: str, choices: Choices, blocks: Sequence[Block], values: Mapping[str, Any]
    ) -> Reply:
        buttons = [Choice(title=self.phrases(c), value=c) if isinstance(c, str) else c for c in choices]
        return Reply(text=self.phrases(key, **values), choices=buttons, blocks=list(blocks), awaits=awaits)
