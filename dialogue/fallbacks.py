"""What a shared command does when no skill expects it."""

from collections.abc import Awaitable, Callable
from typing import Any

from dialogue import commands as shared
from dialogue.executor import Executor
from dialogue.handoff import Handoff
from dialogue.interpreter.catalogue import BUILT_IN
from dialogue.interpreter.options import NotNow
from dialogue.interpreter.requests import Request
from dialogue.messages import Reply
from dialogue.skill import Skill
from dialogue.text.words import words


class Fallbacks:
    def __init__(
        self, executor: Executor, handoff: Handoff, reread: Callable[[str], Awaitable[list[Reply]]]
    ) -> None:
        self._executor, self._handoff, self._reread = executor, handoff, reread
        self._stack, self._registry = executor.stack, executor.registry

    async def answer(self, request: Request) -> list[Reply]:
        executor, command = self._executor, request.command
        match command:
            case shared.Stop():
                return self.cancel("stop")
            case shared.Undo():
                return await self.undo("undo")
            case shared.Repeat():
                return self._repeat()
            case shared.GoBack():
                return await self._go_back(command)
            case shared.Correct(meant=meant):
                replies = await self._reread(meant) if meant and meant != request.text else []
                return replies or executor.notice("what_was_meant", "small talk")
            case shared.Why() | shared.Explain():
                return executor.notice("cannot_explain", "small talk")
            case shared.Person():
                return await self._handoff.request(request.text)
            case shared.Help() | shared.SmallTalk():
                return await executor.menu(request.option.intent or command.name, "small talk")
            case shared.OtherLanguage():
                numbers = self._registry.guard.numbers()
                first, *rest = await executor.menu(command.name, "unrouted")
                return [first.model_copy(update={"text": f"{first.text}\n{numbers}".strip()}), *rest]
        return await self._unwanted(request)

    def cancel(self, reason: str) -> list[Reply]:
        """Drops the open question. An offer of the assistant's own hides none."""
        top = self._stack.top
        if top:
            self._stack.remove(top.skill)
        if top or reason == "command":
            return self._executor.notice("cancelled" if top else "nothing_to_cancel", reason)
        return self._executor.notice("acknowledgement", reason)

    async def undo(self, reason: str) -> list[Reply]:
        frame = next((frame for frame in self._stack.recent() if frame.skill != BUILT_IN), None)
        replies = await self._executor.back(frame, reason) if frame else None
        return self._executor.notice("nothing_to_undo", reason) if replies is None else replies

    async def _unwanted(self, request: Request) -> list[Reply]:
        executor, command = self._executor, request.command
        if executor.open_question():
            return executor.notice(
                "cannot_skip" if isinstance(command, shared.Skip) else "not_an_answer", "unrouted"
            )
        match command:
            case shared.Yes() | shared.No() | shared.Unsure():
                return await executor.menu("acknowledgement", "small talk")
            case NotNow() | shared.Value() | shared.Skip():
                return await executor.menu("nothing_open", "unrouted")
        return await executor.menu("out_of_scope", "unrouted")

    def _repeat(self) -> list[Reply]:
        spoke, top = self._stack.last_speaker, self._stack.top
        said = self._stack.aside or (spoke.said if spoke and not (top and top.skill == BUILT_IN) else "")
        replies = [Reply(text=said, skill=None if self._stack.aside or not spoke else spoke.skill)] * bool(
            said
        )
        replies += [top.prompt] if top and top.prompt else []
        self._executor.trace.reason = "small talk"
        return replies or self._executor.notice("nothing_said", "small talk")

    async def _go_back(self, command: shared.GoBack) -> list[Reply]:
        executor, stack = self._executor, self._stack
        skill = self._named_in(command.text) or self._left()
        if skill is None:
            return executor.open_question() or await executor.menu("nothing_open", "unrouted")
        frame = stack.frame_of(skill.name)
        if frame is None or shared.GoBack in skill.commands:
            takes = shared.GoBack in skill.commands
            return await executor.start(skill, command.text * takes, "go back", command if takes else None)
        stack.remove(BUILT_IN)
        stack.settle(frame)
        executor.trace.skill, executor.trace.reason = skill.name, "go back"
        back = self._registry.builtin.phrases("back_to", title=skill.context.spoken.title)
        return [Reply(text=back, skill=skill.name), frame.prompt or Reply(text=frame.said, skill=skill.name)]

    def _named_in(self, text: str) -> Skill[Any] | None:
        """Of several, the last: "enough of the quiz, back to the story"."""
        said = f" {' '.join(words(text))} "
        named = {
            place: skill
            for name, skill in self._registry.skills.items()
            for word in (name, *skill.context.spoken.names)
            # In other scripts, a particle may be joined to it.
            if (place := said.rfind(f" {word} " if word.isascii() else word)) >= 0
        }
        return named[max(named)] if named else None

    def _left(self) -> Skill[Any] | None:
        """What the person was doing before the last exchange."""
        skills, guard = self._registry.skills, self._registry.guard
        frames = [f for f in self._stack.recent() if f.skill in skills and f.skill not in guard]
        frame = min(frames, key=lambda frame: frame.skill == self._stack.speaker, default=None)
        return skills[frame.skill] if frame else None
