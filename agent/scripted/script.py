"""The format of scripted conversations, and what each assertion means."""

import re
from collections.abc import Sequence
from typing import Any, Self

from pydantic import Field, model_validator

from dialogue.messages import Reply
from dialogue.stack import Stack
from dialogue.text.paths import at_path
from dialogue.yamlfile import ExistingPath, Strict


class Button(Strict):
    title: str


class Utterance(Strict):
    """A reply that has all of these."""

    text_matches: re.Pattern[str] | None = None
    """Searched for in the reply's text and blocks."""
    buttons: list[Button] = Field(default_factory=list)
    skill: str | None = None

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.text_matches or self.buttons or self.skill):
            raise ValueError("give text_matches, buttons or skill")
        return self

    def matches(self, reply: Reply) -> bool:
        return (
            (self.text_matches is None or bool(self.text_matches.search(reply.plain())))
            and {button.title for button in self.buttons} <= {choice.title for choice in reply.choices}
            and self.skill in (None, reply.skill)
        )

    def __str__(self) -> str:
        parts = [f"from {self.skill}"] if self.skill else []
        parts += [f"matching /{self.text_matches.pattern}/"] if self.text_matches else []
        return " ".join([*parts, *(f"with the button [{button.title}]" for button in self.buttons)])


class StateCheck(Strict):
    skill: str
    waiting: bool | None = None
    values: dict[str, Any] = Field(default_factory=dict)
    """Expected values in the skill's state, by dotted path. What is not there counts as `null`."""

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if self.waiting is None and not self.values:
            raise ValueError("give waiting or values")
        return self

    def failure(self, stack: Stack) -> str | None:
        if self.waiting is not None and self.waiting != bool(stack.waiting(self.skill)):
            return f"expected {self.skill} {'' if self.waiting else 'not '}to be waiting"
        frame = next((frame for frame in stack.recent() if frame.skill == self.skill), None)
        for path, expected in self.values.items():
            if frame is None:
                return f"expected {self.skill} to have a state, but it has none"
            if (actual := at_path(stack.state_of(frame), path)) != expected:
                return f"expected {self.skill}'s {path} to be {expected!r}, but it is {actual!r}"
        return None


class Assertion(Strict):
    skill: str | None = None
    """Who gave the turn's first reply. `null` is the assistant itself."""
    command: str | list[str] | None = None
    """What the message was read as, or a list for several. `null` is no command, as when Parlour asks."""
    bot_uttered: Utterance | None = None
    bot_did_not_utter: Utterance | None = None
    state: StateCheck | None = None

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (
            {"skill", "command"} & self.model_fields_set
            or self.bot_uttered
            or self.bot_did_not_utter
            or self.state
        ):
            raise ValueError("an assertion can't be empty")
        return self

    def skills_named(self) -> set[str]:
        parts = (self, self.bot_uttered, self.bot_did_not_utter, self.state)
        return {part.skill for part in parts if part and part.skill}

    def failure(self, replies: Sequence[Reply], stack: Stack, commands: list[str]) -> str | None:
        wanted = [self.command] if isinstance(self.command, str) else self.command or []
        if "command" in self.model_fields_set and commands != wanted:
            expected, actual = (" and ".join(names) or "no command" for names in (wanted, commands))
            return f"expected {expected}, but it was read as {actual}"
        speaker = replies[0].skill if replies else None
        if "skill" in self.model_fields_set and speaker != self.skill:
            return f"expected {self.skill or 'no skill'} to answer, but {speaker or 'no skill'} did"
        if self.bot_uttered and not any(map(self.bot_uttered.matches, replies)):
            return f"expected a reply {self.bot_uttered}"
        if self.bot_did_not_utter and any(map(self.bot_did_not_utter.matches, replies)):
            return f"expected no reply {self.bot_did_not_utter}"
        return self.state.failure(stack) if self.state else None


class Step(Strict):
    user: str | None = None
    press: str | None = None
    """The title of a button."""
    upload: ExistingPath | None = None
    assertions: list[Assertion] = Field(default_factory=list)

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if (self.user is None and self.upload is None) == (self.press is None):
            raise ValueError("a step needs either `user` (or `upload`) or `press`")
        return self


class Case(Strict):
    test_case: str
    seed: int = 0
    """Decides whatever is drawn at random, such as a quiz's questions."""
    steps: list[Step] = Field(min_length=1)


class Script(Strict):
    test_cases: list[Case]
