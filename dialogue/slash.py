"""Messages that the interpreter doesn't read: slash commands, and files."""

import re
from typing import Any, NamedTuple

from dialogue.blocks import File
from dialogue.builtin_replies import Undecided
from dialogue.dispatch import Dispatcher, off_loop
from dialogue.errors import did_you_mean
from dialogue.interpreter.options import Option
from dialogue.interpreter.requests import Request
from dialogue.messages import Reply
from dialogue.skill import Skill
from dialogue.turn import Turn
from dialogue.uploads import reads, takers

COMMANDS = ("help", "cancel", "back", "forget", "start")
_SLASH = re.compile(r"/([^\W\d][\w-]*)(?:\s+(.*))?", re.DOTALL)


class Slash(NamedTuple):
    name: str
    argument: str
    text: str

    @classmethod
    def of(cls, text: str) -> "Slash | None":
        match = _SLASH.fullmatch(text)
        return cls(match[1].lower(), match[2] or "", text) if match else None


def is_cancel(text: str) -> bool:
    return text.strip().lower() == "/cancel"


async def obey(dispatcher: Dispatcher, slash: Slash) -> list[Reply]:
    executor, registry, (name, argument, text) = dispatcher.executor, dispatcher.registry, slash
    if name in registry.skills:
        return await dispatcher.tell(registry.skills[name], argument, "command")
    if name == "cancel":
        return dispatcher.handoff.leave() or dispatcher.fallbacks.cancel("command")
    sole = registry.sole
    if sole and name != "forget" and (name not in (*COMMANDS, "person", "export") or sole.claims(text) == 1):
        return await executor.start(sole, text, "claim")
    match name:
        case "back":
            return await dispatcher.fallbacks.undo("command")
        case "forget":
            return await executor.host(registry.builtin.offer_to_forget, "command")
        case "help" | "start":
            return await executor.menu("help" if name == "help" else "greeting", "command")
        case "export":
            return await executor.host(registry.builtin.export, "command")
        case "person":
            return await dispatcher.handoff.request(argument)
    top = executor.stack.top.skill if executor.stack.top else ""
    if claimant := await off_loop(lambda: registry.interpreter.claimant(text, top)):
        option = Option(claimant, resumes=claimant == top)
        return await dispatcher.carry_out([Request(option, text, None, "claim")])
    if not name.isascii() and (replies := await dispatcher.answer(text[1:])):  # Such as /도움말.
        return replies
    hint = did_you_mean(f"/{name}", [f"/{known}" for known in (*COMMANDS, *registry.builtin.offered)])
    hint = registry.builtin.phrases.error(hint) if "?" in hint else "."
    return executor.notice("unknown_command", "command", command=name[:40], hint=hint)


async def place_upload(dispatcher: Dispatcher, caption: str, files: list[File]) -> list[Reply]:
    """Finds the skill that a file is for: by its caption, its columns, the open question, or by asking."""
    executor, registry, slash = dispatcher.executor, dispatcher.registry, Slash.of(caption)
    names = takers(files[0], registry.skills, registry.file_jobs)
    if not names:
        types = sorted({suffix for skill in registry.speakers.values() for suffix in skill.file_types})
        return executor.notice("unknown_file", "upload", file=files[0].name, types=" ".join(types))
    if slash and slash.name in names:
        return await hand_over(dispatcher, registry.skills[slash.name], slash.argument, files, "upload")
    for step in await off_loop(lambda: dispatcher.read(caption)) if caption else ():
        if isinstance(step, Request) and step.option.skill in names:
            names = [step.option.skill]
    if len(names) > 1:
        names = list(await registry.file_jobs.narrow(executor.turn(registry.file_jobs, caption), names))
    waiting = executor.stack.top.skill if executor.stack.top else None
    if len(names) == 1 or waiting in names:
        skill = registry.skills[waiting if waiting in names else names[0]]
        return await hand_over(dispatcher, skill, caption, files, "upload")

    async def ask(turn: Turn, state: Undecided) -> Reply:
        return registry.builtin.which(turn, state, names)

    return await executor.host(ask, "upload", caption)


async def hand_over(
    dispatcher: Dispatcher, skill: Skill[Any], text: str, files: list[File], reason: str
) -> list[Reply]:
    executor = dispatcher.executor
    executor.message = executor.message.model_copy(update={"files": files})
    if files and not reads(skill, files[0]):
        return await executor.start(dispatcher.registry.file_jobs, text, reason, on_behalf_of=skill)
    return await dispatcher.tell(skill, text, reason)
