"""Lets pytest collect scripted conversations. Each runs against the nearest config.yml above it.

Pytest loads this in every project that shares the environment, so the assistant is imported only when needed.
"""

import asyncio
import re
from collections.abc import Iterator
from contextlib import AsyncExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from dialogue.errors import ParlourError

if TYPE_CHECKING:
    from agent.scripted.runner import Play


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix in (".yml", ".yaml") and re.search(rb"(?m)^\W*test_cases:", file_path.read_bytes()):
        configs = (folder / "config.yml" for folder in file_path.parents)
        if config := next((path for path in configs if path.exists()), None):
            return ScriptFile.from_parent(parent, path=file_path, assistant=config)
    return None


class ScriptFile(pytest.File):
    """Its cases share one assistant, on one event loop."""

    def __init__(self, *, assistant: Path, **options: Any) -> None:
        super().__init__(**options)
        self._assistant = assistant

    def collect(self) -> Iterator[pytest.Item]:
        from agent.scripted.runner import Play
        from dialogue.yamlfile import YamlFile

        try:
            plays = Play.all_in(YamlFile.read(self.path))
        except ParlourError as error:
            raise self.CollectError(str(error)) from None
        for play in plays:
            yield ScriptItem.from_parent(self, name=play.case.test_case, play=play)

    def setup(self) -> None:
        from agent.config import Config
        from agent.testing import chatting

        self.runner, parts = asyncio.Runner(loop_factory=asyncio.new_event_loop), AsyncExitStack()
        self.addfinalizer(self.runner.close)
        self.addfinalizer(lambda: self.runner.run(parts.aclose()))
        self.chat = self.runner.run(parts.enter_async_context(chatting(Config.load(self._assistant))))


class ScriptItem(pytest.Item):
    def __init__(self, *, play: "Play", **options: Any) -> None:
        super().__init__(**options)
        self._play = play

    def runtest(self) -> None:
        assert isinstance(self.parent, ScriptFile)
        if failure := self.parent.runner.run(self._play.run(self.parent.chat)).failure:
            pytest.fail(failure, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._play.file.line(["test_cases", self._play.position]) - 1, self.name
