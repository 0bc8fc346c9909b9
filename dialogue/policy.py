"""Takes a turn through its stages: a button, the guard, a slash command or the interpreter, then skills."""

import asyncio
import re
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any, TypeVar

from dialogue.blocks import File
from dialogue.builtin_replies import First, Second, Undecided
from dialogue.errors import did_you_mean
from dialogue.executor import PRESS, Executor
from dialogue.fallbacks import Fallbacks
from dialogue.guard import Alert
from dialogue.interpreter.catalogue import BUILT_IN
from dialogue.interpreter.interpreter import Doubt, Request
from dialogue.interpreter.options import Option, Options
from dialogue.messages import Choice, Reply
from dialogue.skill import Skill
from dialogue.stack import Frame, Stack
from dialogue.uploads import reads, takers

T = TypeVar("T")
Steps = Sequence[Request | Doubt]

COMMANDS = ("help", "cancel", "back", "forget", "start")
_COMMAND = re.compile(r"/([^\W\d][\w-]*)(?:\s+(.*))?", re.DOTALL)

# The encoders release the interpreter lock, so the guard and the interpreter read side by side, and beside
# the event loop. These threads are not shared, so that no skill can starve them.
_readers = ThreadPoolExecutor(2, thread_name_prefix="reader")


def _off_loop(call: Callable[[], T]) -> asyncio.Future[T]:
    return asyncio.get_running_loop().run_in_executor(_readers, call)


def is_cancel(text: str) -> bool:
    return text.strip().lower() == "/cancel"


class Policy:
    """One turn's decisions. The `Executor` carries them out."""

    def __init__(self, executor: Executor) -> None:
        self.executor, self.registry, self.stack = executor, executor.registry, executor.stack
        self._interpreter, self._fallbacks = self.registry.interpreter, Fallbacks(executor, self._answer)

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
            replies = await self._press(*press)
        elif PRESS.fullmatch(text):
            return executor.notice("stale_button", "button")
        else:
            replies = await self._guarded(text)
        return await self._carry_on(replies) if executor.carried_on else replies

    # The guard.

    async def _guarded(self, text: str) -> list[Reply]:
        if self.registry.sole:  # Both would only wait for the same vector.
            alert, steps = await _off_loop(lambda: (self._alert(text), self._read(text)))
        else:
            reading = _off_loop(lambda: self._read(text))
            alert, steps = await _off_loop(lambda: self._alert(text)), await reading
        if alert is None or (not alert.sure and any(map(_is_foreseen, steps))):
            return await self._dispatch(text, steps)
        if alert.sure or (steps and not any(self._is_wanted(step) for step in steps)):
            self.stack.interrupt(text, lambda frame: self.registry.speakers[frame.skill].ends_on_urgent)
            return await self.executor.start(alert.skill, _without_command(text), "urgent")
        self.executor.trace.confidential |= alert.skill.confidential
        return [Reply(text=alert.caution, skill=alert.skill.name), *await self._dispatch(text, steps)]

    def _alert(self, text: str) -> Alert | None:
        askers, command = self.stack.askers(), _COMMAND.fullmatch(text)
        active = self.registry.speakers[askers[-1].skill] if askers else None
        if command:
            active = self.registry.skills.get(command[1].lower(), active)
        return self.registry.guard.read(_without_command(text), fiction=bool(active and active.fiction))

    def _is_wanted(self, step: Request | Doubt) -> bool:
        """Whether a skill outside the guard would take it."""
        return (
            isinstance(step, Request)
            and not step.option.idle
            and step.option.skill not in self.registry.guard
        )

    async def _carry_on(self, replies: list[Reply]) -> list[Reply]:
        """After a false alert, answers the text that raised it, if any skill has a use for it."""
        if not (interruption := self.stack.restore()):
            return replies
        own = [reply for reply in replies if reply.skill in self.registry.guard]
        text = interruption.text
        steps = await _off_loop(lambda: self._read(text))
        if steps and not any(self._is_wanted(step) or isinstance(step, Doubt) for step in steps):
            # Its advice was given without that text, and might be too mild.
            self.stack.keep(lambda frame: frame not in interruption.finished)
            return [*own, *self.executor.open_question()]
        return [*own, *await self._dispatch(text, steps)]

    # The interpreter.

    def _options(self, stack: Stack) -> Options:
        return Options(self._interpreter.catalogue, self.registry.guard, stack, self.executor.state_of)

    def _read(self, text: str) -> Steps:
        """Nothing for a message that is not plain text. It blocks."""
        if not text or self.executor.message.files or _COMMAND.fullmatch(text):
            return []
        sole, top = self.registry.sole, self.stack.top
        if sole and (top is None or top.skill == sole.name):
            return [self._interpreter.read_alone(sole.name, text, resumes=top is not None)]
        steps = self._interpreter.read(text, self._options(self.stack))
        if sole and not any(isinstance(step, Request) and step.option.resumes for step in steps):
            return [self._interpreter.read_alone(sole.name, text, resumes=False)]
        return steps

    async def _answer(self, text: str) -> list[Reply]:
        return await self._dispatch(text, await _off_loop(lambda: self._read(text)))

    async def _dispatch(self, text: str, steps: Steps) -> list[Reply]:
        if files := self.executor.message.files:
            return await self._upload(text, files)
        if not text:
            return self.executor.notice("empty", "empty")
        if command := _COMMAND.fullmatch(text):
            return await self._command(command[1].lower(), command[2] or "", text)
        replies: list[Reply] = []
        for step in steps:
            self.executor.interim = step is not steps[-1]
            said = await self._carry_out(step)
            replies = [*(reply for reply in replies if reply not in said), *said]
        return replies

    async def _carry_out(self, step: Request | Doubt) -> list[Reply]:
        executor = self.executor
        executor.trace.scores = step.scores or executor.trace.scores
        if isinstance(step, Doubt):
            if not (advised := await self._advice(step)):
                return await executor.clarify(step)
            step = replace(advised, reason="model")
        option, command = step.option, step.command
        executor.trace.commands += [command.name] if command else []
        frame = self.stack.frame_of(option.skill) if option.resumes else None
        if frame and option.skill == BUILT_IN and isinstance(command, First | Second):
            return await self._pick(self.executor.state_of(frame), isinstance(command, Second))
        if frame:
            return await executor.resume(frame, step.text, step.reason, command)
        if option.skill == BUILT_IN:
            return await self._fallbacks.answer(step)
        return await executor.start(
            self.registry.skills[option.skill], step.text, step.reason, command, option.intent
        )

    async def _advice(self, doubt: Doubt) -> Request | None:
        trace, speakers, top = self.executor.trace, self.registry.speakers, self.stack.top
        trace.confidential |= any(speakers[offer.option.skill].confidential for offer in doubt.offers)
        if self.registry.adviser is None:
            return None
        prompt = top.prompt.text if top and top.prompt else ""
        return await self.registry.adviser.choose(doubt, prompt, speakers, confidential=trace.confidential)

    async def _pick(self, state: Undecided, place: int) -> list[Reply]:
        offers = [offer.request(self.registry.speakers, state.text) for offer in state.offers]
        self.stack.remove(BUILT_IN)
        if place >= len(offers) or not (request := offers[place]):
            return self.executor.notice("stale_button", "button")
        return await self._carry_out(request)

    # Buttons, slash commands and uploads.

    def _pressed(self, text: str) -> tuple[Frame, Choice] | None:
        """A sole skill reads a typed title as it does any other text."""
        press, sole = self.stack.pressed(text), self.registry.sole
        if press and sole and press[0].skill == sole.name and text not in (press[1].payload, press[1].value):
            return None
        return press

    async def _press(self, frame: Frame, choice: Choice) -> list[Reply]:
        if frame.skill == BUILT_IN and (skill := self.registry.skills.get(choice.value[1:])):
            request = self.executor.state_of(frame)
            return await self._hand_over(skill, request.text, request.files, "picked")
        command = self._interpreter.pressed(self.registry.speakers[frame.skill], choice.value)
        return await self._carry_out(
            Request(Option(frame.skill, resumes=True), choice.value, command, "button")
        )

    async def _command(self, name: str, argument: str, text: str) -> list[Reply]:
        executor, sole = self.executor, self.registry.sole
        if name in self.registry.skills:
            return await self._hand_over(self.registry.skills[name], argument, [], "command")
        if name == "cancel":
            return self._fallbacks.cancel("command")
        if sole and name != "forget" and (name not in COMMANDS or sole.claims(text) == 1):
            return await executor.start(sole, text, "claim")
        if name == "back":
            return await self._fallbacks.undo("command")
        if name == "forget":
            return await executor.host(self.registry.builtin.offer_to_forget, "command")
        if name in ("help", "start"):
            return await executor.menu("help" if name == "help" else "greeting", "command")
        top = self.stack.top.skill if self.stack.top else ""
        if claimant := await _off_loop(lambda: self._interpreter.claimant(text, top)):
            return await self._carry_out(
                Request(Option(claimant, resumes=claimant == top), text, None, "claim")
            )
        hint = did_you_mean(
            f"/{name}", [f"/{known}" for known in (*COMMANDS, *self.registry.builtin.offered)]
        )
        return executor.notice(
            "unknown_command", "command", command=name[:40], hint=hint if "?" in hint else "."
        )

    async def _upload(self, text: str, files: list[File]) -> list[Reply]:
        registry = self.registry
        names = takers(files[0], registry.skills, registry.file_jobs)
        if not names:
            types = sorted({suffix for skill in registry.speakers.values() for suffix in skill.file_types})
            return self.executor.notice("unknown_file", "upload", file=files[0].name, types=" ".join(types))
        if (command := _COMMAND.fullmatch(text)) and command[1].lower() in names:
            return await self._hand_over(
                registry.skills[command[1].lower()], command[2] or "", files, "upload"
            )
        steps = (
            await _off_loop(lambda: self._interpreter.read(text, self._options(self.stack))) if text else []
        )
        names = [s.option.skill for s in steps if isinstance(s, Request) and s.option.skill in names][
            :1
        ] or names
        if len(names) > 1:
            names = list(await registry.file_jobs.narrow(self.executor.turn(registry.file_jobs, text), names))
        wanted = self.stack.top.skill if self.stack.top else None
        if len(names) == 1 or wanted in names:
            return await self._hand_over(
                registry.skills[wanted if wanted in names else names[0]], text, files, "upload"
            )

        async def ask(turn: Any, state: Any) -> Reply:
            return registry.builtin.which(turn, state, names)

        return await self.executor.host(ask, "upload", text)

    async def _hand_over(self, skill: Skill[Any], text: str, files: list[File], reason: str) -> list[Reply]:
        executor = self.executor
        executor.message = executor.message.model_copy(update={"files": files})
        if files and not reads(skill, files[0]):
            return await executor.start(self.registry.file_jobs, text, reason, on_behalf_of=skill)
        if not text or not skill.commands:
            return await executor.start(skill, text, reason)
        options = self._options(
            self.stack.model_copy(update={"ended": None})
        )  # A finished exchange stays so.
        request = await _off_loop(lambda: self._interpreter.read_for(skill.name, text, options, reason))
        return await self._carry_out(request)


def _without_command(text: str) -> str:
    return command[2] or "" if (command := _COMMAND.fullmatch(text)) else text


def _is_foreseen(step: Request | Doubt) -> bool:
    """Whether it is one of a skill's own examples."""
    route = step.scores.route if isinstance(step, Request) and step.scores else None
    return route is not None and route.foreseen and route.topic.taught
