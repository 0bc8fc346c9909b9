"""Everybody who can speak in a conversation. A config reload swaps it whole."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from dialogue.builtin_replies import BuiltinReplies
from dialogue.detection import Detector
from dialogue.guard import Guard
from dialogue.interpreter.adviser import Adviser
from dialogue.interpreter.interpreter import Interpreter
from dialogue.interpreter.options import Options
from dialogue.interpreter.requests import Doubt, Request
from dialogue.languages import speaking
from dialogue.notifications import Receivers
from dialogue.skill import Skill
from dialogue.stack import Stack
from dialogue.staff import Staff
from dialogue.uploads import FileJobs


@dataclass(eq=False)
class Registry:
    skills: Mapping[str, Skill[Any]]
    interpreter: Interpreter
    builtin: BuiltinReplies
    file_jobs: FileJobs[Any]
    staff: Staff
    receivers: Receivers
    detector: Detector
    adviser: Adviser | None = None
    users: int = 0

    @contextmanager
    def in_use(self) -> Iterator["Registry"]:
        """Keeps its skills open, though a reload may replace it. Call it on the event loop."""
        self.users += 1
        try:
            yield self
        finally:
            self.users -= 1

    def read_opening(self, text: str) -> Request:
        """The likeliest reading of a conversation's first message. It blocks."""
        if self.sole:
            return self.interpreter.read_alone(self.sole.name, text, resumes=False)
        options = Options(self.interpreter.catalogue, self.guard, Stack(), lambda _: None)
        with speaking(self.detector.language_of(text)):
            step = self.interpreter.read(text, options)[0]
        return step.offers[0] if isinstance(step, Doubt) else step

    def close(self) -> None:
        """Closes what is its own. The skills may serve another."""
        self.file_jobs.close()
        if self.adviser:
            self.adviser.close()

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
