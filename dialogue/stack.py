"""A conversation's state: the skills that are waiting, each with its own state and its last prompt."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from dialogue.messages import Awaits, Choice, Reply

MAX_FRAMES = 8


class Frame(BaseModel):
    skill: str
    state: dict[str, Any] = Field(default_factory=dict)
    prompt: Reply | None = None
    choices: list[Choice] = Field(default_factory=list)
    """The buttons of the skill's last turn, which are the only ones that still work."""

    @property
    def lapses(self) -> bool:
        return self.prompt is None or self.prompt.awaits is not Awaits.ANSWER


class Stack(BaseModel):
    version: Literal[1] = 1
    frames: list[Frame] = Field(default_factory=list)
    """The last one is the active skill. A skill has at most one."""
    ended: Frame | None = None
    """The exchange that ended last, kept for its buttons and for follow-ups."""
    remembered: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """The state of each skill that `remembers`. Its frames hold none."""
    stopped: bool = False
    """The previous turn was stopped before it finished."""

    @classmethod
    def load(cls, stored: str | None) -> "Stack":
        return cls.model_validate_json(stored) if stored else cls()

    def dump(self) -> str:
        return self.model_dump_json()

    @property
    def top(self) -> Frame | None:
        return self.frames[-1] if self.frames else None

    def recent(self) -> list[Frame]:
        """Every frame, the active one first."""
        return [*reversed(self.frames), *([self.ended] if self.ended else [])]

    def waiting(self, skill: str) -> Frame | None:
        return next((frame for frame in self.frames if frame.skill == skill), None)

    def state_of(self, frame: Frame) -> dict[str, Any]:
        return self.remembered.get(frame.skill, frame.state)

    def remove(self, skill: str) -> None:
        self.remembered.pop(skill, None)
        self.frames = [frame for frame in self.frames if frame.skill != skill]

    def settle(self, frame: Frame, *, remember: bool = True) -> None:
        """Records a skill's turn. It displaces the skill's earlier frame, and every optional question."""
        self.frames = [other for other in self.frames if other.skill != frame.skill and not other.lapses]
        if self.ended and self.ended.skill == frame.skill:
            self.ended = None
        if frame.prompt:
            self.frames = [*self.frames, frame][-MAX_FRAMES:]
        elif remember:
            self.ended = frame

    def pressed(self, text: str) -> tuple[Frame, Choice] | None:
        """The live button that `text` stands for: by its payload, or typed out for the active skill."""
        frames = self.recent()
        for frame in frames:
            for choice in frame.choices:
                if text == choice.payload:
                    return frame, choice
        for frame in frames[:1]:
            for choice in frame.choices:
                if text.casefold() == choice.title.casefold() or (choice.literal and text == choice.value):
                    return frame, choice
        return None
