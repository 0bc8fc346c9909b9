"""Plays scripted conversations against an assistant."""

import time
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from textwrap import indent
from uuid import uuid4

from agent.config import Config
from agent.scripted.script import Case, Script, Step
from agent.testing import Chat, chatting
from dialogue.errors import ParlourError, did_you_mean
from dialogue.messages import Reply
from dialogue.skill import RunsTests, Tested
from dialogue.yamlfile import YamlFile


@dataclass(frozen=True)
class Play:
    """A case, with its place in its file."""

    file: YamlFile
    position: int
    case: Case

    @classmethod
    def all_in(cls, file: YamlFile) -> list["Play"]:
        return [cls(file, position, case) for position, case in enumerate(file.validate(Script).test_cases)]

    async def run(self, chat: Chat) -> Tested:
        """Each case is a new person, so none sees another's documents."""
        started = time.perf_counter()
        person = chat.other(uuid4().hex)
        person.seed = self.case.seed
        failure = await self._failure(person)
        return Tested(self.case.test_case, self.file.path, failure, time.perf_counter() - started)

    async def _failure(self, chat: Chat) -> str | None:
        transcript: list[str] = []
        for number, step in enumerate(self.case.steps):
            shown: list[str] = []
            if problem := await self._play(step, chat, shown):
                place = ["test_cases", self.position, "steps", number, *problem[0]]
                lines = [
                    *(indent(line, "    ") for line in transcript),
                    *(indent(line, "  > ") for line in shown),
                ]
                return "\n".join([str(self.file.error(place, problem[1])), *lines])
            transcript += shown
        return None

    @staticmethod
    async def _play(step: Step, chat: Chat, shown: list[str]) -> tuple[list[str | int], str] | None:
        """Adds the step's lines to `shown`, and returns the place and cause of its first failure."""
        files = {step.upload.name: step.upload.read_bytes()} if step.upload else {}
        shown.append(" ".join(filter(None, ["user:", step.user, step.press and f"[{step.press}]", *files])))
        try:
            replies = await (chat.press(step.press) if step.press else chat.send(step.user or "", files))
        except (LookupError, ParlourError) as error:
            return [], str(error)
        shown += map(_line, replies)
        for number, assertion in enumerate(step.assertions):
            # A misspelt name would make a negative assertion pass for ever.
            for name in assertion.skills_named() - chat.manager.registry.speakers.keys():
                return ["assertions", number], f'there is no skill "{name}"{did_you_mean(name, chat.skills)}'
            if failure := assertion.failure(replies, chat.stack, chat.commands):
                return ["assertions", number], failure
        return None


async def run_tests(config: Config, paths: Sequence[Path]) -> AsyncIterator[Tested]:
    """With no paths, runs `tests/` beside the config and each skill's own tests."""
    plays: list[Play] = []
    others: list[Path] = []
    for path in _files(paths, config.file.path.parent / "tests"):
        file = YamlFile.read(path)
        keys = file.data if isinstance(file.data, dict) else {}
        if "stories" in keys:
            others.append(path)
        elif path in paths or any(did_you_mean(str(key), ["test_cases"]).endswith("?") for key in keys):
            plays += Play.all_in(file)
    async with chatting(config) as chat:
        for play in plays:
            yield await play.run(chat)
        for skill in chat.skills.values():
            if isinstance(skill, RunsTests):
                for tested in await skill.test(others if paths else None):
                    yield tested


def _files(paths: Sequence[Path], default: Path) -> list[Path]:
    found = []
    for path in paths or [default]:
        if paths and not path.is_dir():
            found.append(path)
        else:
            found += sorted(file for file in path.rglob("*") if file.suffix in (".yml", ".yaml"))
    return found


def _line(reply: Reply) -> str:
    return f"{reply.skill or 'parlour'}: {reply.plain()}" + "".join(f" [{c.title}]" for c in reply.choices)
