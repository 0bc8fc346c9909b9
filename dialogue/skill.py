"""The contract that every skill meets, built in or plugged in. A skill imports what it needs from here."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import lru_cache
from pathlib import Path
from typing import ClassVar, Generic, TypeVar, get_args, get_type_hints

from pydantic import BaseModel

from dialogue.commands import Command, FreeText
from dialogue.contracts.guard import Watcher, Worry
from dialogue.contracts.hooks import Parses, RunsTests, Tested, WorksLater, Writes
from dialogue.contracts.job import Row, RunsJob, RunsMany, Summarises
from dialogue.contracts.training import Evaluates, Trains
from dialogue.contracts.whole_files import FileRequest, FileResult, ReadsWholeFiles, Source
from dialogue.detection import Detector
from dialogue.errors import ParlourError
from dialogue.languages import current_language, speaking
from dialogue.messages import Choice, Reply
from dialogue.models import ModelSpec
from dialogue.nlu.encoder import Encoder
from dialogue.phrases import Phrases
from dialogue.phrasing import Phrasing
from dialogue.translation import Translation
from dialogue.turn import Turn
from dialogue.yamlfile import Strict

__all__ = ["Choice", "Command", "Context", "Fit", "FreeText", "ParlourError", "Replies", "Reply", "Row"]
__all__ += ["Skill", "State", "Stateless", "Strict", "Turn"]
__all__ += ["Evaluates", "RunsJob", "RunsMany", "Summarises", "Trains", "Watcher", "Worry"]
__all__ += ["FileRequest", "FileResult", "ReadsWholeFiles", "Source"]
__all__ += ["current_language", "speaking"]
__all__ += ["Parses", "RunsTests", "Tested", "WorksLater", "Writes"]

State = TypeVar("State", bound=BaseModel)
Replies = Reply | Sequence[Reply]


class Stateless(BaseModel):
    """The state of a skill that remembers nothing between turns."""


class Fit(Enum):
    """Whether a text answers a skill's open question."""

    YES = auto()
    """It plainly does, so nobody else is asked."""
    MAYBE = auto()
    """It does, unless it is plainly small talk or a request for another skill."""
    NO = auto()
    """It is routed like an opening. If nobody takes it, the question is repeated."""


@dataclass(frozen=True)
class Context:
    """All that a skill is given."""

    name: str
    title: str
    description: str
    examples: Sequence[str]
    phrases: Phrases
    settings: Strict
    folder: Path
    """The skill's own place under `data`, for what it fits. It may not exist yet."""
    encoder: Encoder
    """The router's sentence encoder."""
    model: Callable[[str], ModelSpec]
    """Looks a name up in `models:`. Any other name is a local model: a Hugging Face id or a folder."""
    settings_of: Callable[[str], Strict]
    """The settings of another skill, by its name."""
    phrasings: Mapping[str, Phrasing] = field(default_factory=dict)
    """How people say each command, by its name."""
    names: Sequence[str] = ()
    """What people call the activity, as in "back to the story"."""
    examples_replaced: bool = False
    """The operator wants `examples` alone to open it."""
    translations: Mapping[str, Translation] = field(default_factory=dict)
    """Its wording in each other language that the assistant speaks, by code."""
    detector: Detector = field(default_factory=lambda: Detector({}))
    """Tells which of those a text is in."""

    @property
    def spoken(self) -> "Context":
        """With the title, description and names of the running turn's language."""
        if not (translation := self.translations.get(current_language())):
            return self
        locale = translation.locale
        return replace(
            self,
            title=locale.title or self.title,
            description=self.description and (locale.description or self.description),
            names=[*self.names, *locale.names],
        )


class Skill(Generic[State]):
    """A conversation and its upkeep. Only `respond` is required, and `dialogue.contracts` has the rest.

    One instance serves everybody, so whatever belongs to a conversation goes in its state. Annotate
    `settings` with a `Strict` model to have settings. The constructor runs at start-up and must be quick.
    """

    settings: Strict

    commands: Sequence[type[Command]] = ()
    """What it can be asked. Each reaches `respond` as `turn.command`. With none, it reads `turn.text`."""
    timeout: float = 30
    """Seconds that a turn may take."""
    never_blocks: ClassVar[bool] = False
    """A promise to await all slow work. Without it, each turn gets a thread of its own."""
    fiction: ClassVar[bool] = False
    """While this skill waits, what the person writes is presumed to be made up."""
    confidential: ClassVar[bool] = False
    """What is said to this skill is never shown to an operator."""
    private_only: ClassVar[bool] = False
    """This skill is not offered where other people can read along."""
    ends_on_urgent: ClassVar[bool] = False
    """An urgent claim ends this skill's exchange, where others would resume."""
    remembers: ClassVar[bool] = False
    """The state outlives each exchange. It lasts as long as the conversation, unless `/cancel` stops it."""
    stands_alone: ClassVar[bool] = False
    """This skill has its own small talk and fallback, so as the only skill it is given every text."""
    file_types: ClassVar[tuple[str, ...]] = ()
    """Suffixes of uploads that `respond` reads itself, from `turn.files`. Others go to the job."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.name = context.name
        self.phrases = context.phrases
        self.settings = context.settings

    # The conversation. The hooks that take a text must be quick, and must not change the state.

    async def respond(self, turn: Turn, state: State) -> Replies:
        """Answers, changing `state` in place. A `ParlourError` is shown to the person."""
        raise NotImplementedError

    async def back(self, turn: Turn, state: State) -> Replies | None:
        """Undoes the last step for `/back`. `None` means that there is nothing to undo."""
        return None

    def expects(self, state: State) -> Collection[type[Command]]:
        """The commands, its own or shared, that it takes in this state, waiting or finished."""
        return ()

    def accepts(self, text: str, state: State) -> Fit | Command:
        """An exact reader: whether `text` answers the open question, or the command that it is."""
        return Fit.MAYBE

    def follows_up(self, text: str, state: State) -> bool | Command:
        """The same for the exchange that it has just ended."""
        return False

    def intents(self) -> Mapping[str, Sequence[str]]:
        """Routing examples by intent. The router's choice comes back as `turn.intent`."""
        return {self.name: self.context.examples}

    def claims(self, text: str) -> float | Command:
        """The same in any state: how surely `text` is for this skill. 1 overrules the classifier."""
        return 0

    # Upkeep.

    def check(self) -> Sequence[str]:
        """Validates the skill's files: raises `ParlourError` for a fault, and returns warnings."""
        return ()

    def fetch(self) -> None:
        """Downloads and builds whatever first use would, for a machine that will have no network."""

    def close(self) -> None:
        """Stops workers and frees what the skill holds."""

    def recognises(self, text: str) -> bool:
        """Whether a skill that `stands_alone` is sure of a text, which then isn't routed. It may block."""
        return False

    @classmethod
    def has(cls, method: str) -> bool:
        return getattr(cls, method, None) is not getattr(Skill, method, None)

    @classmethod
    def settings_model(cls) -> type[Strict]:
        model: type[Strict] = get_type_hints(cls)["settings"]
        return model

    @classmethod
    @lru_cache(maxsize=128)
    def state_model(cls) -> type[BaseModel]:
        for ancestor in cls.__mro__:
            for base in getattr(ancestor, "__orig_bases__", ()):
                for argument in get_args(base):
                    if isinstance(argument, type) and issubclass(argument, BaseModel):
                        return argument
        return Stateless
