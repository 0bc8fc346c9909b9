"""The contract that every skill meets, built in or plugged in. A skill imports what it needs from here."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from pathlib import Path
from typing import Any, ClassVar, Generic, Protocol, TypeVar, get_args, get_type_hints

from pydantic import BaseModel

from dialogue.commands import Command, FreeText
from dialogue.errors import ParlourError
from dialogue.messages import Choice, Reply
from dialogue.models import ModelSpec
from dialogue.nlu.encoder import Encoder
from dialogue.phrases import Phrases
from dialogue.phrasing import Phrasing
from dialogue.turn import Turn
from dialogue.yamlfile import Strict

__all__ = ["Choice", "Command", "Context", "Fit", "FreeText", "ParlourError", "Replies", "Reply", "Row"]
__all__ += ["Skill", "State", "Stateless", "Strict", "Tested", "Turn", "Watcher", "Worry"]

State = TypeVar("State", bound=BaseModel)
Replies = Reply | Sequence[Reply]
Row = dict[str, Any]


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
class Worry:
    """A skill's reason to think that a text may be urgent after all."""

    sure: bool
    """The skill takes the turn. Otherwise it takes only a text that nobody else wants."""
    caution: str
    """Said first, if another skill answers."""


@dataclass(frozen=True)
class Tested:
    """The result of one test."""

    name: str
    file: Path
    failure: str | None = None
    seconds: float = 0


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


class Watcher(Protocol):
    """A skill with any of these methods is part of the guard, which reads every typed text first."""

    def urgent(self, text: str, *, fiction: bool) -> bool:
        """Whether `text` must come to this skill at once, whatever is going on. It must be quick."""
        ...

    def worry(self, text: str, *, fiction: bool) -> Worry | None:
        """A second look at what `urgent` let pass. It may block."""
        ...

    def numbers(self) -> str:
        """A sentence that says whom to call. It is added to a refusal to read a language."""
        ...


class Skill(Generic[State]):
    """A conversation, and optionally a job and a way to learn. Only `respond` is required.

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
    rewrites: ClassVar[str | None] = None
    """The field of the job's result that is a new version of `text`. A text file then comes back as one."""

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

    async def work(self, turn: Turn, details: Row) -> Replies:
        """Does what `turn.later` put off. The replies reach the person as a later message."""
        raise NotImplementedError

    def parse(self, text: str) -> Row:
        """What `/model/parse` should say of a text for this skill, such as `entities`. It may block."""
        return {}

    # The job. Annotate `record` and the result with pydantic models, and `parlour batch`, uploads and
    # `POST /skills/NAME` follow. These methods may block, and may be called from several threads.

    def run(self, record: Any) -> BaseModel:
        """Does the job for one record. A `ParlourError` fails that record alone."""
        raise NotImplementedError

    def run_many(self, records: Sequence[Any]) -> Sequence[BaseModel] | None:
        """A faster way to run many records at once. On `None` or an error they are run one by one."""
        return None

    def summarise(self, rows: Sequence[Row]) -> Mapping[str, Sequence[Row]]:
        """More sheets about a finished table, by title. A row has the input's and the result's columns."""
        return {}

    # Learning. Annotate `options` with a `Strict` model; `--set KEY=VALUE` fills it.

    def train(self, source: Path, options: Any) -> Row:
        """Fits the skill to the user's data, and returns what to report, as JSON values."""
        raise NotImplementedError

    def evaluate(self, source: Path, options: Any) -> Row:
        """Scores the skill on the user's data, and returns the figures, as JSON values."""
        raise NotImplementedError

    # Upkeep.

    def check(self) -> Sequence[str]:
        """Validates the skill's files: raises `ParlourError` for a fault, and returns warnings."""
        return ()

    async def test(self, files: Sequence[Path] | None) -> Sequence[Tested]:
        """Runs tests in the skill's own format: those among `files`, or with `None` those it knows of."""
        return ()

    def fetch(self) -> None:
        """Downloads and builds whatever first use would, for a machine that will have no network."""

    def close(self) -> None:
        """Stops workers and frees what the skill holds."""

    @classmethod
    def has(cls, method: str) -> bool:
        return getattr(cls, method, None) is not getattr(Skill, method, None)

    @classmethod
    @lru_cache(maxsize=128)
    def model_of(cls, method: str, parameter: str) -> type[BaseModel]:
        """The model that a method's parameter, or its `return`, is annotated with."""
        hint = get_type_hints(getattr(cls, method)).get(parameter)
        return hint if isinstance(hint, type) and issubclass(hint, BaseModel) else Strict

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
