"""Everybody who can speak in a conversation. A config reload swaps it whole."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from dialogue.builtin_replies import BuiltinReplies
from dialogue.guard import Guard
from dialogue.router import Route, Router
from dialogue.skill import Skill
from dialogue.uploads import FileJobs


@dataclass(eq=False)
class Registry:
    skills: Mapping[str, Skill[Any]]
    router: Router
    builtin: BuiltinReplies
    file_jobs: FileJobs[Any]
    users: int = 0

    @contextmanager
    def in_use(self) -> Iterator["Registry"]:
        """Keeps its skills open, though a reload may replace it. Call it on the event loop."""
        self.users += 1
        try:
            yield self
        finally:
            self.users -= 1

    @cached_property
    def speakers(self) -> dict[str, Skill[Any]]:
        return {**self.skills, self.builtin.name: self.builtin, self.file_jobs.name: self.file_jobs}

    @cached_property
    def guard(self) -> Guard:
        return Guard(self.skills.values())

    @cached_property
    def sole(self) -> Skill[Any] | None:
        """The only skill, apart from those that watch for danger, if it needs no built-in replies."""
        others = [skill for skill in self.skills.values() if skill.name not in self.guard]
        return others[0] if len(others) == 1 and others[0].stands_alone else None

    def taker(self, route: Route) -> Skill[Any] | None:
        """The skill that a route leads to. A sole skill gives way only to an urgent claim."""
        return self.sole or self.skills.get(route.skill or "")
