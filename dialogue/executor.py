"""Gives a skill the floor for one turn, and keeps the stack in step with what it says."""

import asyncio
import re
import threading
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

from pydantic import ValidationError

from dialogue.builtin_replies import Offer, Undecided
from dialogue.commands import Command
from dialogue.documents import Holdings
from dialogue.interpreter.classifier import Scores
from dialogue.interpreter.requests import Doubt
from dialogue.languages import current_language
from dialogue.messages import Activity, Awaits, Message, Reply, Task, seed_of
from dialogue.notifications import Event
from dialogue.registry import Registry
from dialogue.skill import Replies, Skill, WorksLater, Writes
from dialogue.stack import Frame, Stack
from dialogue.turn import Turn

T = TypeVar("T")
Speech = Callable[[Turn, Any], Awaitable[Replies | None]]

PRESS = re.compile(r"/press \d+\.\d+")
"""A button's payload: the turn that showed it, and its place there."""
TASK_SECONDS = 3600
ALERT_SECONDS = 600
"""Staff are notified of a conversation's alerts no more often than this."""
REPEATED_CHARACTERS = 3000


@dataclass
class Trace:
    """Why a turn went where it did. It is for metrics and the console, and is never stored."""

    skill: str | None = None
    reason: str = ""
    scores: Scores | None = None
    commands: list[str] = field(default_factory=list)
    """The names of those that were carried out."""
    confidential: bool = False
    """A confidential skill spoke, or was waiting."""
    failed: bool = False
    seconds: float = 0


@dataclass
class Executor:
    registry: Registry
    stack: Stack
    message: Message
    number: int
    holdings: Holdings
    show: Callable[[Activity], None]
    tasks: list[Task] = field(default_factory=list)
    trace: Trace = field(default_factory=Trace)
    events: list[Event] = field(default_factory=list)
    carried_on: bool = False
    buttons: int = 0
    interim: bool = False
    """Another request of the same message follows, so the open question is not repeated yet."""

    def __post_init__(self) -> None:
        """A skill may have left the config since it spoke."""
        stack, speakers = self.stack, self.registry.speakers
        at_hand = [speakers.get(frame.skill) for frame in (*stack.frames, *stack.finished[:1])]
        self.trace.confidential = any(skill is None or skill.confidential for skill in at_hand)
        stack.keep(lambda frame: frame.skill in speakers)

    async def start(
        self,
        skill: Skill[Any],
        text: str,
        reason: str,
        command: Command | None = None,
        intent: str | None = None,
        on_behalf_of: Skill[Any] | None = None,
    ) -> list[Reply]:
        """Gives a skill a new request. If it was already waiting, it still has its state."""
        wanted = on_behalf_of or skill
        if wanted.private_only and not self.message.private:
            self.trace.confidential |= wanted.confidential
            return self.notice(
                "private_only", "private only", title=wanted.context.spoken.title, name=wanted.name
            )
        turn = self.turn(skill, text, command)
        turn.routed, turn.intent = True, wanted.name if on_behalf_of else intent
        frame = None if on_behalf_of else self.stack.waiting(skill.name)
        return await self._speak(frame or Frame(skill=skill.name), turn, skill.respond, reason) or []

    async def resume(self, frame: Frame, text: str, reason: str, command: Command | None) -> list[Reply]:
        skill = self.registry.speakers[frame.skill]
        turn = self.turn(skill, text, command)
        turn.pressed = reason == "button"
        return await self._speak(frame, turn, skill.respond, reason) or []

    async def back(self, frame: Frame, reason: str) -> list[Reply] | None:
        skill = self.registry.speakers[frame.skill]
        return await self._speak(frame, self.turn(skill, ""), skill.back, reason)

    async def clarify(self, doubt: Doubt) -> list[Reply]:
        """Asks which was meant."""

        async def speech(turn: Turn, state: Undecided) -> Reply:
            title = self.registry.interpreter.title
            state.text, state.offers = (
                doubt.text,
                [Offer.of(each, title(each.option)) for each in doubt.offers],
            )
            return self.registry.builtin.clarify(turn, state)

        return await self.host(speech, "unsure")

    async def host(self, speech: Speech, reason: str, text: str = "") -> list[Reply]:
        """Lets the assistant speak for itself."""
        builtin = self.registry.builtin
        return await self._speak(Frame(skill=builtin.name), self.turn(builtin, text), speech, reason) or []

    async def menu(self, key: str, reason: str) -> list[Reply]:
        """A built-in sentence. One that lists the skills has buttons, if no question is open."""
        builtin = self.registry.builtin
        self.stack.remove(builtin.name)
        self.stack.lapse()
        buttons = "{skills}" in builtin.phrases.templates[key] and not self.stack.frames

        async def speech(turn: Turn, _: object) -> Reply:
            return builtin.menu(turn, key, buttons=buttons)

        return await self.host(speech, reason)

    def notice(self, key: str, reason: str, /, **values: object) -> list[Reply]:
        """A built-in sentence, then the open question. The stack stays as it is."""
        self.trace.reason = reason
        return [Reply(text=self.registry.builtin.phrases(key, **values)), *self.open_question()]

    def notify(self, event: Event) -> list[Reply]:
        """Stores the event with the turn, if anybody is to be sent it, and tells the person so."""
        if not self.registry.receivers.want(event.event):
            return []
        self.events.append(event)
        return [Reply(text=self.registry.builtin.phrases(f"notified_{event.event}"))]

    def report_alert(self, replies: list[Reply]) -> list[Reply]:
        """Staff get the advice that was given, and none of the person's words."""
        if not replies or time.time() < self.stack.alerted_at + ALERT_SECONDS:
            return replies
        advice = next((reply for reply in replies if reply.urgent), replies[0])
        if told := self.notify(Event("alert", {"skill": advice.skill, "advice": advice.text})):
            self.stack.alerted_at = time.time()
        return _before_prompt(replies, told) if len(replies) > 1 else [*replies, *told]

    def open_question(self) -> list[Reply]:
        top, case = self.stack.top, self.stack.case
        silent = self.interim or (case is not None and case.connected)
        return [top.prompt] if top and top.prompt and not (top.lapses or silent) else []

    async def work(self, task: Task) -> list[Reply]:
        skill = self.registry.speakers[task.skill]
        self.trace.skill, self.trace.reason = skill.name, "task"
        if not isinstance(skill, WorksLater):
            raise NotImplementedError(f"{skill.name} calls turn.later, but has no method work")
        turn = self.turn(skill, "")
        return self._signed(
            await _guarded(skill, lambda: skill.work(turn, task.details), TASK_SECONDS), skill
        )

    def turn(self, skill: Skill[Any], text: str, command: Command | None = None) -> Turn:
        return Turn(
            text=text,
            message=self.message,
            skill=skill.name,
            phrases=skill.phrases.into(current_language()),
            holdings=self.holdings,
            show=self.show,
            latest_text=self._latest_text,
            chance=self._chance,
            receivers=self.registry.receivers,
            command=command,
            tasks=self.tasks,
            alone=skill is self.registry.sole,
        )

    def _chance(self) -> Random:
        self.stack.draws += 1
        return Random(f"{seed_of(self.message)} {self.stack.draws}")

    async def _latest_text(self) -> tuple[str, str] | None:
        for skill in self.registry.skills.values():
            if isinstance(skill, Writes) and (writing := await skill.writing(self.turn(skill, ""))):
                return writing
        return None

    def state_of(self, frame: Frame) -> Any:
        model = self.registry.speakers[frame.skill].state_model()
        try:
            return model.model_validate(self.stack.state_of(frame))
        except ValidationError:  # The skill has been replaced by one with another state.
            return model()

    async def _speak(self, frame: Frame, turn: Turn, speech: Speech, reason: str) -> list[Reply] | None:
        skill, state = self.registry.speakers[frame.skill], self.state_of(frame)
        own = skill is self.registry.builtin
        self.trace.skill, self.trace.reason = None if own else skill.name, reason
        self.trace.confidential |= skill.confidential
        said = await _guarded(skill, lambda: speech(turn, state), skill.timeout)
        if said is None:
            return None
        replies = self._signed(said, skill)
        choices = [choice for reply in replies for choice in reply.choices]
        for place, choice in enumerate(choices, self.buttons):
            choice.payload = f"/press {self.number}.{place}"
        self.buttons += len(choices)
        self.trace.reason = "unanswered" if turn.unanswered else self.trace.reason
        self.carried_on |= turn.carried_on
        waits = bool(replies) and replies[-1].awaits is not Awaits.NOTHING
        prompt = replies[-1].model_copy(update={"blocks": []}) if waits else None
        settled = Frame(skill=skill.name, state=state.model_dump(mode="json"), prompt=prompt, choices=choices)
        if skill.remembers:
            self.stack.remembered[skill.name], settled.state = settled.state, {}
        told = "\n\n".join(map(Reply.plain, replies[:-1] if waits else replies))[:REPEATED_CHARACTERS]
        self.stack.remove(self.registry.builtin.name)
        if own:
            self.stack.frames += [settled] if waits else []
            self.stack.aside = told
        else:
            settled.said = told
            self.stack.settle(settled)
        if not own and skill.name not in self.registry.guard:
            self.stack.interruption = None
        replies = _before_prompt(replies, [told for event in turn.events for told in self.notify(event)])
        if any(reply.urgent for reply in replies) and skill.name not in self.registry.guard:
            replies = self.report_alert(replies)
        return replies if waits or self.holdings.erase else [*replies, *self.open_question()]

    def _signed(self, said: Replies, skill: Skill[Any]) -> list[Reply]:
        """Copies, since a skill may hand the same reply to everybody."""
        name = None if skill is self.registry.builtin else skill.name
        return [
            reply.model_copy(
                update={"skill": reply.skill or name, "choices": [c.model_copy() for c in reply.choices]}
            )
            for reply in ([said] if isinstance(said, Reply) else said)
        ]


def _before_prompt(replies: list[Reply], more: list[Reply]) -> list[Reply]:
    asks = bool(replies) and replies[-1].awaits is not Awaits.NOTHING
    return [*replies[:-1], *more, replies[-1]] if asks else [*replies, *more]


async def _guarded(skill: Skill[Any], speech: Callable[[], Awaitable[T]], seconds: float) -> T:
    async with asyncio.timeout(seconds):
        return await (speech() if skill.never_blocks else _in_own_thread(speech))


async def _in_own_thread(speech: Callable[[], Awaitable[T]]) -> T:
    """Runs on another event loop, so that code which blocks holds up nobody else."""
    outcome: Future[T] = Future()
    outcome.set_running_or_notify_cancel()
    loop = asyncio.new_event_loop()
    task = asyncio.ensure_future(speech(), loop=loop)

    def run() -> None:
        try:
            outcome.set_result(loop.run_until_complete(task))
        except Exception as error:
            outcome.set_exception(error)
        except BaseException as error:  # A skill's `sys.exit()` must not end the server.
            outcome.set_exception(RuntimeError(type(error).__name__))
        finally:
            loop.close()

    threading.Thread(target=run, daemon=True).start()
    try:
        return await asyncio.wrap_future(outcome)
    finally:
        with suppress(RuntimeError):  # The loop has already closed.
            loop.call_soon_threadsafe(task.cancel)
