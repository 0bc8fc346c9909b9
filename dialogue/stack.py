"""A conversation's state: the skills that are waiting or have finished, each with its state and prompt."""

from collections.abc import Callable
from typing import Any, Literal

from pydantic import BaseModel, Field

from dialogue.messages import Awaits, Choice, Reply

MAX_FRAMES = 8


class Frame(BaseModel):
    skill: str
    state: dict[str, Any] = Field(default_factory=dict)
    prompt: Reply | None = None
    """A finished frame has one only if the person moved on without answering it."""
    choices: list[Choice] = Field(default_factory=list)
    """The buttons of the skill's last turn, which are the only ones that still work."""
    said: str = ""
    """What that turn said before its prompt."""

    @property
    def lapses(self) -> bool:
        return self.prompt is None or self.prompt.awaits is not Awaits.ANSWER


class Interruption(BaseModel):
    """What an alert set aside, in case the person says that it was a false one."""

    text: str
    frames: list[Frame] = Field(default_factory=list)
    finished: list[Frame] = Field(default_factory=list)


class Line(BaseModel):
    speaker: Literal["person", "assistant", "staff"]
    text: str


class Case(BaseModel):
    """A request for a person. It holds all that staff may see."""

    opened_at: float
    channel: str
    private: bool
    connected: bool = False
    """What the person writes goes to staff, and not to the assistant."""
    shared: list[Line] = Field(default_factory=list)
    """The conversation before it, if the person agreed."""
    lines: list[Line] = Field(default_factory=list)


class Stack(BaseModel):
    """A skill has at most one frame in it."""

    version: Literal[1] = 1
    frames: list[Frame] = Field(default_factory=list)
    """Those that wait. The last one is the active skill."""
    ended: Frame | None = None
    """The exchange that ended last."""
    earlier: list[Frame] = Field(default_factory=list)
    """Other finished exchanges, the latest first."""
    speaker: str = ""
    """The skill that spoke last, not counting a repeated prompt."""
    aside: str = ""
    """What the assistant has said for itself since then."""
    interruption: Interruption | None = None
    draws: int = 0
    """How many random generators skills have been given."""
    alerted_at: float = 0
    """When staff were last notified of an alert."""
    case: Case | None = None
    remembered: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """The state of each skill that `remembers`. Its frames hold none."""
    stopped: bool = False
    """The previous turn was stopped before it finished."""
    language: str = ""
    """The code of the language that the person writes, once they have shown one."""

    @classmethod
    def load(cls, stored: str | None) -> "Stack":
        return cls.model_validate_json(stored) if stored else cls()

    def rewound(self, earlier: str | None) -> "Stack":
        """An earlier state, but for what staff have been told since, which can't be taken back."""
        return Stack.load(earlier).model_copy(update={"case": self.case, "alerted_at": self.alerted_at})

    def dump(self) -> str:
        return self.model_dump_json()

    @property
    def top(self) -> Frame | None:
        return self.frames[-1] if self.frames else None

    @property
    def finished(self) -> list[Frame]:
        return [self.ended, *self.earlier] if self.ended else []

    @property
    def last_speaker(self) -> Frame | None:
        return self.frame_of(self.speaker) if self.speaker else self.top or self.ended

    def askers(self) -> list[Frame]:
        """Whose questions a message may answer, the active one first. An optional one steps aside."""
        askers = []
        for frame in reversed(self.frames):
            askers.append(frame)
            if not frame.lapses:
                break
        return askers

    def recent(self) -> list[Frame]:
        """Every frame, the active one first."""
        return [*reversed(self.frames), *self.finished]

    def frame_of(self, skill: str) -> Frame | None:
        return next((frame for frame in self.recent() if frame.skill == skill), None)

    def waiting(self, skill: str) -> Frame | None:
        return next((frame for frame in self.frames if frame.skill == skill), None)

    def state_of(self, frame: Frame) -> dict[str, Any]:
        return self.remembered.get(frame.skill, frame.state)

    def remove(self, skill: str) -> None:
        self.remembered.pop(skill, None)
        self.keep(lambda frame: frame.skill != skill)

    def keep(self, wanted: Callable[[Frame], bool]) -> None:
        self.frames = list(filter(wanted, self.frames))
        self._finish(list(filter(wanted, self.finished)))

    def settle(self, frame: Frame) -> None:
        """Records a skill's turn. It displaces the skill's earlier frame, and every optional question."""
        self.keep(lambda other: other.skill != frame.skill)
        self.lapse()
        if frame.prompt:
            self.frames = [*self.frames, frame][-MAX_FRAMES:]
        else:
            self._finish([frame, *self.finished])
        self.speaker, self.aside = frame.skill, ""

    def lapse(self) -> None:
        """The person has moved on from every optional question."""
        lapsed = [frame for frame in reversed(self.frames) if frame.lapses]
        self.frames = [frame for frame in self.frames if not frame.lapses]
        self._finish([*lapsed, *self.finished])

    def interrupt(self, text: str, ends: Callable[[Frame], bool]) -> None:
        """Sets aside a text that raised an alert, and the exchanges that must not go on after one."""
        before = self.interruption or Interruption(text=text)
        self.interruption = Interruption(
            text=text,
            frames=[*before.frames, *filter(ends, self.frames)],
            finished=[*before.finished, *filter(ends, self.finished)],
        )
        self.keep(lambda frame: not ends(frame))

    def restore(self) -> Interruption | None:
        """Takes back what `interrupt` set aside, as the exchange in hand."""
        interruption, self.interruption = self.interruption, None
        if interruption:
            self.frames += interruption.frames
            self._finish([*interruption.finished, *self.finished])
            frames = [*reversed(interruption.frames), *interruption.finished]
            self.speaker = frames[0].skill if frames else self.top.skill if self.top else self.speaker
        return interruption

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

    def _finish(self, frames: list[Frame]) -> None:
        self.ended, self.earlier = frames[0] if frames else None, frames[1:MAX_FRAMES]
