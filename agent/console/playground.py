"""Talks to the running assistant, and says why each turn went where it did."""

import asyncio

from pydantic import BaseModel, Field

from dialogue.executor import Trace
from dialogue.manager import Manager
from dialogue.messages import Answered, Message, Reply
from dialogue.router import Route
from dialogue.stack import Stack

CHANNEL = "console"
SHOWN = 5
NEAR_SCORE = 0.12


class Session(BaseModel):
    session: str = Field(pattern=r"^[A-Za-z0-9-]{1,64}$")

    @property
    def key(self) -> str:
        return f"{CHANNEL}:{self.session}"


class Utterance(Session):
    text: str


class Score(BaseModel):
    label: str
    """A skill, `skill:intent` where it has several, or a kind of small talk."""
    value: float
    example: str = ""


class Explained(BaseModel):
    replies: list[Reply]
    skill: str | None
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
        manager.observers.append(self._observe)

    async def say(self, utterance: Utterance) -> Explained:
        key, classifier = utterance.key, self._manager.registry.router.classifier
        message = Message(channel=CHANNEL, conversation=key, person=key, text=utterance.text)
        self._traces[message.id] = Trace(reason="elsewhere")  # It stays if another replica takes the turn.
        try:
            answered = await self._manager.ask(message)
        finally:
            trace = self._traces.pop(message.id)
        scores = ranked(trace.route)[:SHOWN]
        nearest = await asyncio.to_thread(classifier.nearest, utterance.text, SHOWN) if scores else []
        return Explained(
            replies=answered.replies,
            skill=trace.skill,
            reason=trace.reason,
            failed=trace.failed,
            seconds=trace.seconds,
            scores=[Score(label=_readable(label), value=value) for label, value in scores],
            nearest=[
                Score(label=_readable(label), example=text, value=value) for label, text, value in nearest
            ],
            waiting=[frame.skill for frame in Stack.load(await self._manager.store.state(key)).frames[::-1]],
        )

    def _observe(self, answered: Answered, trace: Trace) -> None:
        if answered.message.id in self._traces:
            self._traces[answered.message.id] = trace


def ranked(route: Route | None) -> list[tuple[str, float]]:
    """The router's labels and their scores, best first."""
    if not (route and route.prediction):
        return []
    pairs = zip(route.prediction.intents, route.prediction.scores.tolist(), strict=True)
    return sorted(pairs, key=lambda pair: -pair[1])


def likeliest_skill(route: Route | None) -> str:
    """The skill that came closest, even if it did not get the turn. It is empty if none came near."""
    near = (label.partition(":")[0] for label, score in ranked(route) if score >= NEAR_SCORE)
    return next(filter(None, near), "")


def _readable(label: str) -> str:
    skill, _, intent = label.partition(":")
    return intent if skill in ("", intent) else label
