"""Talks to the running assistant, and says why each turn went where it did."""

import asyncio

from pydantic import BaseModel, Field

from dialogue.executor import Trace
from dialogue.interpreter.catalogue import BUILT_IN
from dialogue.interpreter.classifier import Scores
from dialogue.interpreter.options import Option
from dialogue.manager import Manager
from dialogue.messages import Answered, Message, Reply
from dialogue.notifications import REHEARSED
from dialogue.stack import Stack

CHANNEL = REHEARSED
SHOWN = 5
KEPT_SESSIONS = 20
MAX_RECORDED_TURNS = 500
NEAR_SCORE = 0.1


class Session(BaseModel):
    session: str = Field(pattern=r"^[A-Za-z0-9-]{1,64}$")

    @property
    def key(self) -> str:
        return f"{CHANNEL}:{self.session}"


class Utterance(Session):
    text: str


class Score(BaseModel):
    label: str
    """A skill with its command or intent, or a shared command that no skill expects."""
    value: float
    example: str = ""


class Explained(BaseModel):
    replies: list[Reply]
    skill: str | None
    commands: list[str]
    reason: str
    failed: bool
    seconds: float
    scores: list[Score]
    nearest: list[Score]
    waiting: list[str]
    """The skills whose questions are now open, the active one first."""


class Playground:
    def __init__(self, manager: Manager) -> None:
        self._manager = manager
        self._traces: dict[str, Trace] = {}
        self.turns: dict[str, list[Answered]] = {}
        """Those of the latest sessions. The store loses them to a /forget, which is worth a test too."""
        manager.observers.append(self._observe)

    async def say(self, utterance: Utterance) -> Explained:
        key, router = utterance.key, self._manager.registry.interpreter.classifier.router
        message = Message(channel=CHANNEL, conversation=key, person=key, text=utterance.text)
        self._traces[message.id] = Trace(reason="elsewhere")  # It stays if another replica takes the turn.
        try:
            answered = await self._manager.ask(message)
        finally:
            trace = self._traces.pop(message.id)
        turns = [*self.turns.pop(key, ()), answered.model_copy(update={"message": message})]
        self.turns = dict([*self.turns.items(), (key, turns[:MAX_RECORDED_TURNS])][-KEPT_SESSIONS:])
        scores = trace.scores.ranked[:SHOWN] if trace.scores else []
        routed = trace.scores and (trace.scores.route or self._manager.registry.sole)
        nearest = await asyncio.to_thread(router.nearest, utterance.text, SHOWN) if router and routed else []
        return Explained(
            replies=answered.replies,
            skill=trace.skill,
            commands=trace.commands,
            reason=trace.reason,
            failed=trace.failed,
            seconds=trace.seconds,
            scores=[Score(label=str(option), value=value) for option, value in scores],
            nearest=[
                Score(label=str(Option(topic.skill, intent=topic.name)), example=text, value=value)
                for topic, text, value in nearest
            ],
            waiting=[frame.skill for frame in Stack.load(await self._manager.store.state(key)).frames[::-1]],
        )

    def _observe(self, answered: Answered, trace: Trace) -> None:
        if answered.message.id in self._traces:
            self._traces[answered.message.id] = trace


def likeliest_skill(scores: Scores | None) -> str:
    """The skill that came closest, even if it did not get the turn. It is empty if none came near."""
    near = (option.skill for option, score in (scores.ranked if scores else ()) if score >= NEAR_SCORE)
    return next((skill for skill in near if skill != BUILT_IN), "")
