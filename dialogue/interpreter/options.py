"""Which commands are open in a conversation's state, and whom each would go to."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from dialogue import commands as shared
from dialogue.commands import Command, FreeText, LooksBack, Shared
from dialogue.errors import log_failure
from dialogue.guard import Guard
from dialogue.interpreter.catalogue import BUILT_IN, Catalogue, Label
from dialogue.skill import Fit, Skill
from dialogue.stack import Frame, Stack

T = TypeVar("T")

# Added to a command's log odds. The model is trained under the same.
EXPECTED = 1.5
EARLIER = -1.0
CLOSED = -4.0


class Answer(Command):
    """Stands for whatever a skill with no commands may take as the answer to its question."""

    includes = (
        *(shared.Yes, shared.No, shared.Unsure, shared.Skip, shared.Value, shared.Correct),
        *(shared.Acknowledgement, shared.Feelings, shared.OutOfScope, shared.OtherLanguage),
    )


class NotNow(Command):
    """Stands for a command of a skill that doesn't expect it."""


@dataclass(frozen=True)
class Option:
    skill: str
    kind: type[Command] | None = None
    """`None` for a skill that has no commands, and reads the text itself."""
    resumes: bool = False
    """It goes on with the skill's exchange, whether that is waiting or has finished."""
    intent: str | None = None

    def __str__(self) -> str:
        name = self.intent or (self.kind.name if self.kind else self.skill)
        if self.kind is NotNow:
            return f"{name}: a command that is not open"
        return name if self.skill in (BUILT_IN, name) else f"{self.skill}: {name}"

    @property
    def idle(self) -> bool:
        """Nobody wants it, and the assistant can only say so, or be polite."""
        acts = (LooksBack, shared.Stop, shared.GoBack, shared.Help, shared.Person)
        return self.skill == BUILT_IN and not self.resumes and not (self.kind and issubclass(self.kind, acts))


Table = dict[Label, tuple[Option, float]]
"""Commands, each with its bias."""
_standing: WeakKeyDictionary[Catalogue, tuple[Table, Table]] = WeakKeyDictionary()


def _always(catalogue: Catalogue) -> tuple[Table, Table]:
    """The commands that are open in every state, and those that compete while they are closed."""
    if catalogue not in _standing:
        kinds = {label: entry.kind for label, entry in catalogue.entries.items()}
        _standing[catalogue] = (
            {
                k: (Option(k.skill, kind), 0.0)
                for k, kind in kinds.items()
                if kind.opens or issubclass(kind, Shared)
            },
            {
                label: (Option(BUILT_IN, NotNow, intent=label.skill), CLOSED)
                for label, kind in kinds.items()
                if not issubclass(kind, FreeText) and label.skill != BUILT_IN
            },
        )
    return _standing[catalogue]


class Options:
    """For one message. A hook that fails is taken to have said nothing."""

    def __init__(
        self, catalogue: Catalogue, guard: Guard, stack: Stack, state_of: Callable[[Frame], Any]
    ) -> None:
        self.catalogue, self.stack, self._state_of = catalogue, stack, state_of
        self._states: dict[str, Any] = {}
        self.askers = stack.askers()
        spoke = stack.last_speaker
        self.at_hand = self.askers + ([spoke] if spoke and spoke not in self.askers else [])
        """The exchanges that a message may well belong to, the likeliest first."""
        first = next((frame for frame in self.at_hand if frame.skill != BUILT_IN), None)
        self._alert = first if first and first.skill in guard and first in self.askers else None
        self.listener: Option | None = None
        """A skill with no commands whose question the message may answer."""

    def ask(self, frame: Frame, question: Callable[[Skill[Any], Any], T]) -> T | None:
        try:
            if frame.skill not in self._states:
                self._states[frame.skill] = self._state_of(frame)
            return question(self.catalogue.speakers[frame.skill], self._states[frame.skill])
        except Exception as error:
            log_failure(f"A hook of {frame.skill}", error)
            return None

    def expected(self, frame: Frame) -> dict[Label, Option]:
        """What the frame's skill takes in its state, under the labels that count as each."""
        skill, catalogue = frame.skill, self.catalogue
        if not (catalogue.speakers[skill].commands or catalogue.speakers[skill].has("expects")):
            return {}
        kinds = self.ask(frame, lambda skill, state: skill.expects(state)) or ()
        options = {catalogue.label(skill, kind): Option(skill, kind, resumes=True) for kind in kinds}
        if frame in self.at_hand and (frame in self.askers or not frame.prompt):
            included = {k: option for option in options.values() for k in self._included(option)}
            return included | options
        return {
            label: option
            for label, option in options.items()
            if (label.skill == skill and not issubclass(option.kind or Command, FreeText))
            or (frame in self.at_hand and issubclass(option.kind or Command, LooksBack))
        }

    def note(self, frame: Frame, fit: Fit) -> None:
        if fit is Fit.MAYBE and not self.listener and not self.catalogue.speakers[frame.skill].commands:
            self.listener = Option(frame.skill, resumes=True)

    @cached_property
    def open(self) -> Table:
        """After an alert, no other exchange listens until the person has moved on."""
        table = dict(_always(self.catalogue)[0])
        frames = [*self.at_hand, *(frame for frame in self.stack.recent() if frame not in self.at_hand)]
        if self._alert:
            frames = frames[: frames.index(self._alert) + 1]
        for frame in reversed(frames):
            if self.listener and self.listener.skill == frame.skill:
                table |= dict.fromkeys(self.catalogue.included(frame.skill, Answer), (self.listener, 0.0))
            for label, option in self.expected(frame).items():
                holder = table[label][0] if label in table else option
                spoke = holder.resumes and holder.skill == self.stack.speaker != frame.skill
                if not (spoke and issubclass(self._kind(label), LooksBack)):
                    table[label] = option, self._bias(frame, label)
        return table

    @cached_property
    def competing(self) -> Table:
        """Closed commands too, or a request for one would be forced into whatever is open."""
        return _always(self.catalogue)[1] | self.open

    def _included(self, option: Option) -> list[Label]:
        return self.catalogue.included(option.skill, option.kind) if option.kind else []

    def _kind(self, label: Label) -> type[Command]:
        entry = self.catalogue.entries.get(label)
        return entry.kind if entry else Command

    def _bias(self, frame: Frame, label: Label) -> float:
        if label.skill != frame.skill:
            return 0
        return EXPECTED if frame in self.at_hand else 0 if self._kind(label).opens else EARLIER
