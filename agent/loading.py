"""Finds each configured skill's code, and merges its skill.yml with the config."""

import inspect
import re
import sys
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.metadata import EntryPoints, entry_points
from pathlib import Path
from types import ModuleType
from typing import Any

from pydantic import Field

from agent.config import Config, Presentation, SkillEntry
from agent.languages import Languages
from dialogue.artefacts import content_hash
from dialogue.errors import ParlourError, did_you_mean
from dialogue.phrases import PLACEHOLDER
from dialogue.phrasing import Phrasing
from dialogue.skill import Skill
from dialogue.slash import COMMANDS
from dialogue.translation import Translation
from dialogue.yamlfile import Location, Strict, YamlFile

ENTRY_POINTS = "parlour.skills"
ALWAYS_LOADED = "safety"
RESERVED_NAMES = (*COMMANDS, "press", "dialogue", "uploads")


class Manifest(Presentation):
    """A skill.yml."""

    settings: dict[str, Any] = Field(default_factory=dict)


@dataclass(frozen=True)
class Blueprint:
    """All that a skill is built from. Equal blueprints give equal skills, while their files are unchanged."""

    name: str
    kind: type[Skill[Any]]
    title: str
    description: str
    examples: list[str]
    examples_replaced: bool
    names: list[str]
    phrasings: dict[str, Phrasing]
    replies: dict[str, str]
    settings: Strict
    translations: dict[str, Translation]


def entries(config: Config) -> dict[str, SkillEntry]:
    return {ALWAYS_LOADED: SkillEntry(), **config.settings.skills}


def blueprint(
    config: Config, name: str, reading: Callable[[Path], object], languages: Languages
) -> Blueprint:
    """`reading` is told of each file before it is read."""
    file, place, known = config.file, ["skills", name], entries(config)
    if name not in known:
        raise ParlourError(f'{file.path} has no skill "{name}"{did_you_mean(name, known)}')
    if not re.fullmatch(r"[a-z][a-z0-9_-]{0,31}", name) or name in RESERVED_NAMES:
        raise file.error(
            place, f"\"{name}\" can't name a skill; use lower-case letters, and no command's name"
        )
    entry = known[name]
    kind = _skill_class(entry.type or name, file, [*place, "type"], reading)
    manifest_path = Path(inspect.getfile(kind)).with_suffix(".yml")
    reading(manifest_path)
    manifest, phrasings = Manifest(), {}
    if manifest_path.exists():
        manifest = (own := YamlFile.read(manifest_path)).validate(Manifest)
        phrasings = rephrased({}, manifest.commands, kind, own, ["commands"]) if kind.commands else {}
    values = {**manifest.settings, **(entry.model_extra or {})}
    _check_common_keys(entry, kind, file, place)
    # The key of a Korean sentence may end in _ko.
    suffixed = {
        f"{key}_{code}": text for code in languages.configured for key, text in manifest.replies.items()
    }
    reworded(suffixed | manifest.replies, entry.replies, file, [*place, "replies"])
    replies = manifest.replies | entry.replies
    check_changes(languages, name, kind, manifest.replies)
    return Blueprint(
        name=name,
        kind=kind,
        title=entry.title or manifest.title or name.replace("_", " ").capitalize(),
        description=next(
            text
            for text in (entry.description, manifest.description, (kind.__doc__ or name).splitlines()[0])
            if text is not None
        ),
        examples=[
            *(manifest.examples or [] if entry.examples is None else entry.examples),
            *entry.more_examples,
        ],
        examples_replaced=entry.examples is not None and bool(manifest.commands),
        names=[*manifest.names, *entry.names],
        phrasings=rephrased(phrasings, entry.commands, kind, file, [*place, "commands"]),
        replies=replies,
        translations=languages.translations(name, manifest_path, replies, entry),
        settings=file.validate_part(kind.settings_model(), values, place),
    )


def check_changes(
    languages: Languages, name: str, kind: type[Skill[Any]], english: Mapping[str, str]
) -> None:
    """The operator's wording in other languages is held to the keys, placeholders and slots of English."""
    for each in languages.configured.values():
        changes, place = each.changes(name)
        reworded(english, changes.replies, each.file, [*place, "replies"])
        rephrased({}, changes.commands, kind, each.file, [*place, "commands"])


def reworded(
    own: Mapping[str, str], changes: Mapping[str, str], file: YamlFile, place: Location
) -> dict[str, str]:
    """`own` sentences with an operator's changes, which may use only the keys and placeholders of `own`."""
    for key, sentence in changes.items() if own else ():
        if key not in own:
            raise file.error([*place, key], f'there is no reply "{key}"{did_you_mean(key, own)}')
        allowed = PLACEHOLDER.findall(own[key])
        for placeholder in PLACEHOLDER.findall(sentence):
            if placeholder not in allowed:
                hint = did_you_mean(placeholder, allowed)
                raise file.error(
                    [*place, key], f'the reply "{key}" has no placeholder {{{placeholder}}}{hint}'
                )
    return {**own, **changes}


def rephrased(
    own: Mapping[str, Phrasing],
    more: Mapping[str, Phrasing],
    skill: type[Skill[Any]],
    file: YamlFile,
    place: Location,
) -> dict[str, Phrasing]:
    """`own` phrasings with `more`, which may name only the skill's commands and their slots."""
    kinds = {kind.name: kind for kind in skill.commands}
    for name, phrasing in more.items():
        if name not in kinds:
            raise file.error([*place, name], f'there is no command "{name}"{did_you_mean(name, kinds)}')
        for form in phrasing.forms:
            slots = PLACEHOLDER.findall(form)
            if any(slot not in kinds[name].model_fields or slots.count(slot) > 1 for slot in slots):
                known = ", ".join(kinds[name].model_fields)
                raise file.error([*place, name, "forms"], f'"{form}" may use each of these once: {known}')
    return {name: own.get(name, Phrasing()) + more.get(name, Phrasing()) for name in {**own, **more}}


def _check_common_keys(entry: SkillEntry, kind: type[Skill[Any]], file: YamlFile, place: list[str]) -> None:
    """A misspelt common key would otherwise be compared with the skill's own settings alone."""
    own = kind.settings_model().model_fields
    for key in entry.model_extra or ():
        hint = did_you_mean(key, [*SkillEntry.model_fields, *own])
        if key not in own and hint.endswith("?"):
            raise file.error([*place, key], f'{".".join(place)} has no setting "{key}"{hint}')


def _skill_class(
    kind: str, file: YamlFile, place: Location, reading: Callable[[Path], object]
) -> type[Skill[Any]]:
    if plug_in := re.fullmatch(r"(.+\.py)(?::(\w+))?", kind):
        path = (file.path.parent / plug_in[1]).resolve()
        reading(path)
        if not path.is_file():
            raise file.error(place, f"{path} does not exist")
        module = _import_file(path)
        found = [
            value
            for name, value in vars(module).items()
            if isinstance(value, type) and issubclass(value, Skill) and value.__module__ == module.__name__
            if plug_in[2] in (None, name)
        ]
        if len(found) != 1:
            raise file.error(place, f"{path} must define one Skill class, or be named as file.py:Class")
        return found[0]
    installed = installed_skills()
    if kind not in installed.names:
        raise file.error(place, f'there is no skill type "{kind}"{did_you_mean(kind, installed.names)}')
    loaded: type[Skill[Any]] = installed[kind].load()
    return loaded


@cache
def installed_skills() -> EntryPoints:
    """Finding them reads every package's metadata."""
    return entry_points(group=ENTRY_POINTS)


def _import_file(path: Path) -> ModuleType:
    """Imports under a name of our own, so that an operator's `skills/` folder can't clash with ours."""
    name, source = f"parlour_plug_in_{content_hash(path)}", path.read_bytes()
    if name in sys.modules and vars(sys.modules[name]).get("__source__") == source:
        return sys.modules[name]
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(path)
    try:
        exec(compile(source, path, "exec"), vars(module))
    except Exception as error:
        lines = [
            frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)
        ]
        line = error.lineno if isinstance(error, SyntaxError) else lines[-1]
        raise ParlourError(f"{path}:{line}: {type(error).__name__}: {error}") from None
    vars(module)["__source__"] = source
    return module
