"""A skill's wording in a language other than English: its locales/CODE.yml, and the operator's changes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, reduce
from pathlib import Path

from pydantic import Field

from dialogue.languages import LATIN, Language, script_of_letter
from dialogue.phrasing import PLACEHOLDER, Phrasing
from dialogue.yamlfile import Strict, load


class Locale(Strict):
    """What a skill says and hears in one language, in the shape of its skill.yml."""

    title: str | None = None
    """The skill's name on a button."""
    description: str | None = None
    """Its line in /help."""
    examples: list[str] = Field(default_factory=list)
    """More openings that should reach it."""
    names: list[str] = Field(default_factory=list)
    """More words for the activity, as in "back to the story"."""
    commands: dict[str, Phrasing] = Field(default_factory=dict)
    """A title, forms and a list of examples, by the command's name."""
    replies: dict[str, str] = Field(default_factory=dict)
    """Sentences, by key."""
    errors: dict[str, str] = Field(default_factory=dict)
    """Translations of errors that are worded in code, by their English, with placeholders for what varies."""

    def __add__(self, more: "Locale") -> "Locale":
        return Locale(
            title=more.title or self.title,
            description=self.description if more.description is None else more.description,
            examples=[*self.examples, *more.examples],
            names=[*self.names, *more.names],
            commands={
                name: self.commands.get(name, Phrasing()) + more.commands.get(name, Phrasing())
                for name in self.commands | more.commands
            },
            replies=self.replies | more.replies,
            errors=self.errors | more.errors,
        )


@dataclass(frozen=True)
class Translation:
    """Its file is read on first use, so a language that nobody writes costs nothing."""

    language: Language
    english: Mapping[str, str] = field(repr=False)
    path: Path | None = None
    changes: tuple[Locale, ...] = ()

    @cached_property
    def locale(self) -> Locale:
        return reduce(Locale.__add__, self.changes, load(self.path, Locale) if self.path else Locale())

    @cached_property
    def replies(self) -> Mapping[str, str]:
        return {**self.english, **self.locale.replies}


def sentences_for(language: Language, reworded: Mapping[str, str]) -> dict[str, str]:
    """Of an operator's sentences that name no language, those that are in its script, or have no words."""

    def serves(sentence: str) -> bool:
        scripts = set(map(script_of_letter, PLACEHOLDER.sub("", sentence))) - {""}
        return not scripts or language.script in scripts - {LATIN}

    return {key: sentence for key, sentence in reworded.items() if serves(sentence)}


def locale_path(manifest: Path, code: str) -> Path:
    """Plug-in files may share a folder, so each has its own name in it."""
    own = manifest.stem in ("skill", "builtin_replies")
    return manifest.parent / "locales" / (f"{code}.yml" if own else f"{manifest.stem}.{code}.yml")
