"""Reads config.yml."""

import os
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from pydantic import ConfigDict, Field, field_validator

from agent.stamps import Stamp, stamp
from dialogue.builtin_replies import Wording
from dialogue.errors import ParlourError
from dialogue.interpreter.adviser import InterpreterSettings
from dialogue.interpreter.router import RouterSettings
from dialogue.languages import ENGLISH, Language
from dialogue.models import ModelSpec
from dialogue.notifications import Receiver
from dialogue.phrasing import Phrasing
from dialogue.quotas import Quotas
from dialogue.staff import HandoffSettings
from dialogue.translation import Locale
from dialogue.yamlfile import Location, RelativePath, Strict, YamlFile

_VARIABLE = re.compile(r"\$\{(\w+)(?::-([^}]*))?\}")


class Presentation(Strict):
    """What every skill has, in its skill.yml and again, to override it, in the config."""

    title: str | None = None
    """The skill's name on a button."""
    description: str | None = None
    """Its line in /help. A skill with an empty one is not listed."""
    examples: list[str] | None = None
    """Openings that should reach it. They replace its own."""
    names: list[str] = Field(default_factory=list)
    """More words for the activity, as in "back to the story"."""
    commands: dict[str, Phrasing] = Field(default_factory=dict)
    """A new title, or more forms and examples, by the command's name."""
    replies: dict[str, str] = Field(default_factory=dict)
    """Sentences to reword, by key."""


class SkillEntry(Presentation):
    """Any other key is one of the skill's own settings."""

    model_config = ConfigDict(extra="allow")

    type: str | None = None
    """An installed skill, or a Python file as `file.py` or `file.py:Class`. By default, the name."""
    more_examples: list[str] = Field(default_factory=list)
    """Openings to add to the skill's own."""


class LanguageEntry(Language):
    """A language to add, or changes to one that is shipped."""

    dialogue: Locale = Field(default_factory=Locale)
    """The assistant's own sentences, and the shared commands."""
    skills: dict[str, Locale] = Field(default_factory=dict)
    """Each skill's wording, by its name."""


class ConsoleSettings(Strict):
    inbox: bool = False
    """Keep unrouted and unsure messages for the operator to read. They may be personal."""


class Settings(Strict):
    data: RelativePath = Field(Path("data"), validate_default=True)
    """The folder for the database and for what skills fit."""
    database: str | None = Field(None, repr=False)
    """A SQLAlchemy URL of a PostgreSQL server. Empty means SQLite under `data`."""
    keep_days: float | None = Field(30, gt=0)
    """How long transcripts, uploads and unfinished exchanges are kept. `null` keeps them for ever."""
    quotas: Quotas = Field(default_factory=Quotas)
    """How much one person, and one network address, may have stored."""
    connectors: dict[str, dict[str, Any]] = Field(default={"web": {}, "rest": {}}, repr=False)
    """The channels that `parlour serve` opens, each with its settings."""
    models: dict[str, ModelSpec] = Field(default_factory=dict)
    """Chat and embedding models, under names that skills' settings can use."""
    router: RouterSettings = Field(default_factory=RouterSettings)
    """How requests find their skill."""
    interpreter: InterpreterSettings = Field(default_factory=InterpreterSettings)
    """A second opinion on turns that the classifier is unsure of."""
    dialogue: Wording = Field(default_factory=Wording)
    """The assistant's own small talk and sentences."""
    language: str = ENGLISH
    """The language of a conversation until the person has written in another."""
    languages: dict[str, str | bool | dict[str, Any] | None] = Field(default_factory=dict)
    """By code, a language to add or reword, or the file that holds it. `false` turns a shipped one off."""
    notify: list[Receiver] = Field(default_factory=list, repr=False)
    """Where alerts, hand-offs, finished forms and shared consultations are sent. By default, nowhere."""
    handoff: HandoffSettings = Field(default_factory=HandoffSettings)
    """What happens when somebody asks for a person."""
    console: ConsoleSettings = Field(default_factory=ConsoleSettings)
    """The operator's pages at /console."""
    skills: dict[str, SkillEntry]
    """The skills to load, by name. `safety` is always loaded."""

    @field_validator("skills", "connectors", mode="before")
    @classmethod
    def _allow_bare_names(cls, entries: object) -> object:
        if isinstance(entries, list) and all(isinstance(name, str) for name in entries):
            entries = dict.fromkeys(entries)
        if isinstance(entries, dict):
            return {name: {} if entry is None else entry for name, entry in entries.items()}
        return entries


@dataclass(frozen=True)
class Config:
    file: YamlFile
    settings: Settings
    stamp: Stamp = ()
    """The file as it was just before it was read."""
    rehearsal: bool = False
    """Notifications are stored, and never sent."""

    @classmethod
    def load(cls, path: Path | None = None) -> "Config":
        """Reads `path`, or else ./config.yml, or else the packaged copy."""
        path = path or (Path("config.yml") if Path("config.yml").exists() else packaged_config())
        before = stamp(path)
        return replace(cls.of(YamlFile.read(path)), stamp=before)

    @classmethod
    def of(cls, file: YamlFile) -> "Config":
        values = _expand(file.data, file, ())
        if file.path == packaged_config() and Path.cwd() != file.path.parent:
            values["data"] = user_data_path("parlour")
        return cls(file, file.validate_part(Settings, values, ()))

    def with_scratch_database(self, folder: Path) -> "Config":
        """For tests and trials, whose made-up alerts and bookings must reach nobody."""
        url = f"sqlite:///{folder / 'parlour.db'}"
        return replace(self, settings=self.settings.model_copy(update={"database": url}), rehearsal=True)

    @property
    def database_url(self) -> str:
        url = self.settings.database or f"sqlite:///{self.settings.data / 'parlour.db'}"
        relative = re.fullmatch(r"sqlite:///([^/:].*)", url)
        return f"sqlite:///{self.file.path.parent / relative[1]}" if relative else url

    def data_folder(self) -> Path:
        """Makes the folder, readable by its owner alone."""
        try:
            self.settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise self.file.error(
                ["data"], f"{self.settings.data} can't be created: {error.strerror}"
            ) from None
        return self.settings.data

    def model(self, name: str) -> ModelSpec:
        """A model under `models`, or else a local one. A folder is relative to the config."""
        spec = self.settings.models.get(name) or ModelSpec(model=name)
        folder = self.file.path.parent / Path(spec.model).expanduser()
        if spec.provider == "local" and folder.is_dir():
            return spec.model_copy(update={"model": str(folder.resolve())})
        if spec.provider == "local" and spec.model.startswith((".", "/", "~")):
            raise ParlourError(f"{self.file.path}: the model folder {spec.model} does not exist")
        return spec


def packaged_config() -> Path:
    """A wheel holds a copy of the repository's config.yml."""
    copy = Path(__file__).with_name("config.yml")
    return copy if copy.exists() else copy.parent.parent / "config.yml"


def _expand(value: Any, file: YamlFile, location: Location) -> Any:
    """Fills `${NAME}` and `${NAME:-default}` in values, after parsing, so that a secret stays one value."""

    def lookup(match: re.Match[str]) -> str:
        found = os.environ.get(match[1]) or match[2]
        if found is None:
            raise file.error(location, f"the environment variable {match[1]} is not set")
        return found

    if isinstance(value, dict):
        return {key: _expand(item, file, [*location, key]) for key, item in value.items()}
    if isinstance(value, list):
        return [_expand(item, file, [*location, place]) for place, item in enumerate(value)]
    return _VARIABLE.sub(lookup, value) if isinstance(value, str) else value
