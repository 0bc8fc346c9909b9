"""Decides who takes a turn: commands and buttons, urgent claims, the waiting skill, then the router."""

import asyncio
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from dialogue.blocks import File
from dialogue.errors import did_you_mean, log_failure
from dialogue.executor import PRESS, Executor
from dialogue.guard import Alert
from dialogue.messages import Choice, Reply
from dialogue.router import OTHER_LANGUAGE, Route
from dialogue.skill import Fit, Skill
from dialogue.stack import Frame
from dialogue.uploads import reads, takers

T = TypeVar("T")

COMMANDS = ("help", "cancel", "back", "forget", "start")
_COMMAND = re.compile(r"/([^\W\d][\w-]*)(?:\s+(.*))?", re.DOTALL)

# The encoder releases the interpreter lock, so routing overlaps with the event loop's work. These threads
# are not shared, so that no skill can starve them.
_routing = ThreadPoolExecutor(2, thread_name_prefix="router")


async def _off_loop(call: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_routing, call)


def is_cancel(text: str) -> bool:
    return text.strip().lower() == "/cancel"


class Policy:
    """One turn's decisions. The `Executor` carries them out."""

    def __init__(self, executor: Executor) -> None:
        self.executor, self.registry, self.stack = executor, executor.registry, executor.stack

    async def decide(self) -> list[Reply]:
        executor, message = self.executor, self.executor.message
        text = message.text.strip()
        if message.outcome is not None:
            executor.trace.reason = "task"
            return message.outcome
        if message.task:
            return await executor.work(message.task)
        stopped, self.stack.stopped = self.stack.stopped, False
        if stopped and is_cancel(text):
            return executor.notice("stopped", "command")
        if not message.files and (press := self._pressed(text)):
            return await self._carry_on(await self._press(*press))
        if PRESS.fullmatch(text):
            return executor.notice("stale_button", "button")
        alert = await _off_loop(lambda: self._guard(text))
        if alert and (alert.sure or await self._is_unwanted(text, alert)):
            self.stack.interrupt(text, lambda frame: self.registry.speakers[frame.skill].ends_on_urgent)
            return await executor.start(alert.skill, text, "urgent")
        replies = await self._carry_on(await self._dispatch(text))
        route = executor.trace.route
        if alert and not (route and route.taught) and executor.trace.skill != alert.skill.name:
            executor.trace.confidential |= alert.skill.confidential
            return [Reply(text=alert.caution, skill=alert.skill.name), *replies]
        return replies

    async def _dispatch(self, text: str) -> list[Reply]:
        if files := self.executor.message.files:
            return await self._upload(text, files)
        if not text:
            return self.executor.notice("empty", "empty")
        if command := _COMMAND.fullmatch(text):
            return await self._command(command[1].lower(), command[2] or "", text)
        return await self._text(text)

    async def _is_unwanted(self, text: str, alert: Alert) -> bool:
        frame, fit = self._asker(text)
        if frame and frame.skill == alert.skill.name:
            return True
        if fit is not Fit.NO or self.registry.sole or _COMMAND.fullmatch(text):
            return False
        if (ended := self.stack.ended) and self._follows_up(ended, text):
            return False
        return not (await self._route(text)).taken

    async def _carry_on(self, replies: list[Reply]) -> list[Reply]:
        if not self.executor.carried_on or not (interruption := self.stack.restore()):
            return replies
        return [replies[0], *await self._dispatch(interruption.text)]

    def _pressed(self, text: str) -> tuple[Frame, Choice] | None:
        """A sole skill reads a typed title as it does any other text."""
        press, sole = self.stack.pressed(text), self.registry.sole
        if press and sole and press[0].skill == sole.name and text not in (press[1].payload, press[1].value):
            return None
        return press

    def _active(self) -> Skill[Any] | None:
        frame = next((frame for frame in reversed(self.stack.frames) if not frame.lapses), self.stack.top)
        return self.registry.speakers[frame.skill] if frame else None

    def _guard(self, text: str) -> Alert | None:
        active = self._active()
        if command := _COMMAND.fullmatch(text):
            active, text = self.registry.skills.get(command[1].lower(), active), command[2] or ""
        return self.registry.guard.read(text, fiction=bool(active and active.fiction))

    async def _press(self, frame: Frame, choice: Choice) -> list[Reply]:
        if frame.skill == self.registry.builtin.name and (
            skill := self.registry.skills.get(choice.value[1:])
        ):
            request = self.executor.state_of(frame)
            return await self._hand_over(skill, request.text, request.files, "button")
        return await self.executor.resume(frame, choice.value, "button", pressed=True)

    async def _command(self, name: str, argument: str, text: str) -> list[Reply]:
        executor, top = self.executor, self.stack.top
        if name in self.registry.skills:
            return await executor.start(self.registry.skills[name], argument, "command")
        if name == "cancel":
            if top:
                self.stack.remove(top.skill)
            return executor.notice("cancelled" if top else "nothing_to_cancel", "command")
        sole = self.registry.sole
        if sole and name != "forget" and (name not in COMMANDS or sole.claims(text) >= 1):
            return await executor.start(sole, text, "claim")
        if name == "back":
            frames = [frame for frame in self.stack.recent() if frame.skill != self.registry.builtin.name]
            replies = await executor.back(frames[0]) if frames else None
            return executor.notice("nothing_to_undo", "command") if replies is None else replies
        if name == "forget":
            return await executor.host(self.registry.builtin.offer_to_forget, "command")
        if name in ("help", "start"):
            return await executor.menu("help" if name == "help" else "greeting", "command")
        if top and self._ask(top, lambda skill, _: skill.claims(text) >= 1):
            return await executor.resume(top, text, "answer")
        route = await self._route(text)
        if route.by == "claim" and route.score >= 1 and route.skill:
            return await executor.start(self.registry.skills[route.skill], text, "claim")
        hint = did_you_mean(
            f"/{name}", [f"/{known}" for known in (*COMMANDS, *self.registry.builtin.offered)]
        )
        return executor.notice(
            "unknown_command", "command", command=name[:40], hint=hint if "?" in hint else "."
        )

    async def _text(self, text: str) -> list[Reply]:
        frame, fit = self._asker(text)
        if frame and fit is Fit.YES:
            return await self.executor.resume(frame, text, "answer")
        if (ended := self.stack.ended) and self._follows_up(ended, text):
            return await self.executor.resume(ended, text, "follow-up")
        route = await self._route(text)
        kept = frame and fit is Fit.MAYBE and (not route.sure or route.skill == frame.skill)
        return await self._follow(route, text, frame, frame if kept else None)

    async def _follow(
        self, route: Route, text: str, frame: Frame | None, answered: Frame | None
    ) -> list[Reply]:
        executor = self.executor
        if answered:
            return await executor.resume(answered, text, "answer")
        if self.registry.sole:
            return await executor.start(self.registry.sole, text, route.by)
        if route.skill and route.rival:
            return await self._which(text, [], [route.skill, route.rival])
        if route.skill:
            return await executor.start(self.registry.skills[route.skill], text, route.by)
        if route.taken:
            return await executor.menu(str(route.intent), "small talk")
        numbers = [Reply(text=self.registry.guard.numbers())] if route.intent == OTHER_LANGUAGE else []
        if frame and not frame.lapses:
            return [*numbers, *executor.notice("not_an_answer", "unrouted")]
        return [*await executor.menu(str(route.intent), "unrouted"), *numbers]

    def _asker(self, text: str) -> tuple[Frame | None, Fit]:
        """The skill whose question is open, and its view of `text`. An optional question steps aside."""
        for frame in reversed(self.stack.frames):
            fit = self._ask(frame, lambda skill, state: skill.accepts(text, state)) or Fit.NO
            if fit is not Fit.NO or not frame.lapses:
                return frame, fit
        return None, Fit.NO

    def _follows_up(self, frame: Frame, text: str) -> bool:
        listens = self.registry.speakers[frame.skill].has("follows_up")  # If not, its state needn't be read.
        return listens and bool(self._ask(frame, lambda skill, state: skill.follows_up(text, state)))

    def _ask(self, frame: Frame, question: Callable[[Skill[Any], Any], T]) -> T | None:
        try:
            return question(self.registry.speakers[frame.skill], self.executor.state_of(frame))
        except Exception as error:
            log_failure(f"A hook of {frame.skill}", error)
            return None

    async def _route(self, text: str) -> Route:
        route = await _off_loop(lambda: self.registry.router.route(text))
        self.executor.trace.route = route
        return route

    async def _upload(self, text: str, files: list[File]) -> list[Reply]:
        registry = self.registry
        names = takers(files[0], registry.skills, registry.file_jobs)
        if not names:
            types = sorted({suffix for skill in registry.speakers.values() for suffix in skill.file_types})
            return self.executor.notice("unknown_file", "upload", file=files[0].name, types=" ".join(types))
        wanted = self.stack.top.skill if self.stack.top else None
        if (command := _COMMAND.fullmatch(text)) and command[1].lower() in names:
            return await self._hand_over(
                registry.skills[command[1].lower()], command[2] or "", files, "upload"
            )
        if text and (route := await self._route(text)).sure and route.skill in names:
            names = [route.skill]
        if len(names) > 1:
            names = list(await registry.file_jobs.narrow(self.executor.turn(registry.file_jobs, text), names))
        if len(names) == 1 or wanted in names:
            return await self._hand_over(
                registry.skills[wanted if wanted in names else names[0]], text, files, "upload"
            )
        return await self._which(text, files, names)

    async def _which(self, text: str, files: list[File], names: list[str]) -> list[Reply]:
        async def ask(turn: Any, state: Any) -> Reply:
            return self.registry.builtin.which(turn, state, names)

        return await self.executor.host(ask, "upload" if files else "unsure", text)

    async def _hand_over(self, skill: Skill[Any], text: str, files: list[File], reason: str) -> list[Reply]:
        self.executor.message = self.executor.message.model_copy(update={"files": files})
        if files and not reads(skill, files[0]):
            return await self.executor.start(self.registry.file_jobs, text, reason, on_behalf_of=skill)
        return await self.executor.start(skill, text, reason)
