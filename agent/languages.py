"""Gathers each language that a config speaks: the shipped files, and the operator's own."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from agent.config import Config, LanguageEntry, Presentation
from dialogue.detection import Detector
from dialogue.errors import did_you_mean
from dialogue.interpreter.catalogue import BUILT_IN
from dialogue.languages import ENGLISH, LATIN, Language, shipped_languages
from dialogue.text.words import words
from dialogue.translation import Locale, Translation, locale_path, sentences_for
from dialogue.yamlfile import Location, YamlFile

_NAMES = re.compile(r"\{\w+\}|\]\(\w+\)|/\w+")
"""Of placeholders, slots and slash commands."""


@dataclass(frozen=True)
class Configured:
    language: Language
    entry: LanguageEntry
    file: YamlFile
    place: Location

    def changes(self, skill: str) -> tuple[Locale, Location]:
        if skill == BUILT_IN:
            return self.entry.dialogue, [*self.place, "dialogue"]
        return self.entry.skills.get(skill, Locale()), [*self.place, "skills", skill]


class Languages:
    def __init__(self, config: Config, reading: Callable[[Path], object]) -> None:
        """`reading` is told of each file before it is read."""
        self._config, self._reading = config, reading
        wanted: dict[str, Any] = dict.fromkeys(shipped_languages(), True) | config.settings.languages
        self.configured = {
            code: self._read(code, value) for code, value in wanted.items() if value is not False
        }
        default = config.settings.language
        if default not in (known := [ENGLISH, *self.configured]):
            raise config.file.error(
                ["language"], f'there is no language "{default}"{did_you_mean(default, known)}'
            )
        self.detector = Detector(
            {code: each.language for code, each in self.configured.items()}, default, self._words()
        )

    def translations(
        self, skill: str, manifest: Path, english: Mapping[str, str], own: Presentation
    ) -> dict[str, Translation]:
        """`own` is what the config says of the skill without naming a language."""
        found = {}
        for code, each in self.configured.items():
            self._reading(path := locale_path(manifest, code))
            changes = _unnamed_changes(own, code, each.language), each.changes(skill)[0]
            found[code] = Translation(each.language, english, path if path.exists() else None, changes)
        return found

    def _words(self) -> dict[str, frozenset[str]]:
        """The words of each language that its script doesn't tell from English."""
        found = {}
        for code, each in self.configured.items():
            locales = (
                [each.entry.dialogue, *each.entry.skills.values()] if each.language.script == LATIN else []
            )
            texts = [text for locale in locales for text in (*locale.examples, *locale.replies.values())]
            texts += [
                t
                for locale in locales
                for said in locale.commands.values()
                for t in (*said.forms, *said.texts)
            ]
            found[code] = frozenset(words(_NAMES.sub(" ", " ".join(texts))))
        return found

    def _read(self, code: str, value: object) -> Configured:
        file, place = self._config.file, list[str | int](["languages", code])
        if code == ENGLISH:
            raise file.error(place, "English is reworded under `dialogue` and `skills`, and is always spoken")
        if isinstance(value, str):
            self._reading(path := (file.path.parent / value).resolve())
            file, place = YamlFile.read(path), []
            value = file.data
        entry = file.validate_part(LanguageEntry, {} if value in (True, None) else value, place)
        known = ["safety", *self._config.settings.skills]
        for name in entry.skills.keys() - known:
            raise file.error(
                [*place, "skills", name], f'there is no skill "{name}"{did_you_mean(name, known)}'
            )
        given = {name: getattr(entry, name) for name in entry.model_fields_set & Language.model_fields.keys()}
        language = shipped_languages().get(code, Language(name=code)).model_copy(update=given)
        return Configured(language, entry, file, place)


def _unnamed_changes(own: Presentation, code: str, language: Language) -> Locale:
    """A reworded sentence serves the language whose script it is in. A new title serves them all."""
    replies = sentences_for(language, own.replies)
    replies |= {
        key.removesuffix(f"_{code}"): text for key, text in own.replies.items() if key.endswith(f"_{code}")
    }
    return Locale(title=own.title, description=own.description, replies=replies)
