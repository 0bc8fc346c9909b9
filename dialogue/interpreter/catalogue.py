"""Every command of an assistant, with the ways of saying it. It is built once for a config."""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from dialogue.commands import Command, FreeText
from dialogue.phrasing import Example, Form, Phrasing, filled
from dialogue.skill import Skill

BUILT_IN = "dialogue"
"""The name under which the assistant speaks for itself, and owns the shared commands."""
LONGEST_EXAMPLE = 300


class Label(NamedTuple):
    skill: str
    name: str


class Entry:
    def __init__(self, kind: type[Command], phrasing: Phrasing) -> None:
        self.kind = kind
        self.title = phrasing.title or kind.name.replace("_", " ").capitalize()
        self.forms = [Form(form, kind) for form in phrasing.forms]
        self.examples = [Example.of(text, kind.model_fields) for text in phrasing.texts]


class Catalogue:
    def __init__(self, speakers: Mapping[str, Skill[Any]]) -> None:
        self.speakers = speakers
        self._shared = set(speakers[BUILT_IN].commands)
        self.entries = {
            Label(name, kind.name): Entry(kind, skill.context.phrasings.get(kind.name, Phrasing()))
            for name, skill in speakers.items()
            for kind in skill.commands
            if name == BUILT_IN or kind not in self._shared
        }
        self._included: dict[tuple[str, type[Command]], list[Label]] = {}

    def label(self, skill: str, kind: type[Command]) -> Label:
        return Label(BUILT_IN if kind in self._shared else skill, kind.name)

    def openings(self, skill: str) -> Iterator[str]:
        """Examples of how to begin with the skill, the operator's first."""
        context = self.speakers[skill].context
        yield from context.examples
        for label, entry in self.entries.items():
            if label.skill == skill and entry.kind.opens and not context.examples_replaced:
                yield from (example.text for example in entry.examples)

    def included(self, skill: str, kind: type[Command]) -> list[Label]:
        """What counts as the skill's command `kind` while that is expected."""
        if (skill, kind) not in self._included:
            named = tuple(each for each in kind.includes if each is not FreeText)
            self._included[skill, kind] = [
                label
                for label, entry in self.entries.items()
                if (issubclass(entry.kind, named) and label.skill in (skill, BUILT_IN))
                or (issubclass(entry.kind, kind.includes) and label.skill != skill and entry.kind.opens)
            ]
        return self._included[skill, kind]

    def by_form(self, text: str, labels: Iterable[Label]) -> tuple[Label, Command] | None:
        """A form with no slot comes first: "remove lore" is not "remove {character}"."""
        readings = (
            (k, form.read(text)) for k in labels if k in self.entries for form in self.entries[k].forms
        )
        found = [(label, command) for label, command in readings if command]
        return min(found, key=lambda pair: _in_slots(pair[1], text), default=None)

    def by_example(self, text: str) -> dict[Label, Command]:
        """The commands that have this very text as an example."""
        found = {}
        for label, example in self._examples.get(plain(text), ()) if len(text) < LONGEST_EXAMPLE else ():
            words = {slot: example.text[start:end] for slot, (start, end) in example.slots.items()}
            if all(each in text for each in words.values()):
                found[label] = filled(self.entries[label].kind, text, words)
        return found

    @cached_property
    def _examples(self) -> dict[str, list[tuple[Label, Example]]]:
        examples: dict[str, list[tuple[Label, Example]]] = {}
        for label, entry in self.entries.items():
            for example in entry.examples:
                examples.setdefault(plain(example.text), []).append((label, example))
        return examples


def plain(text: str) -> str:
    return " ".join(text.casefold().replace("’", "'").split()).rstrip(".!")


def key_of(kind: type[Command]) -> str:
    """A command's name in the tuned model, which knows nothing of what a config calls its skill."""
    return f"{kind.__module__}.{kind.name}"


def fingerprint(kind: type[Command], text: str) -> int:
    return zlib.crc32(f"{key_of(kind)} {plain(text)}".encode(errors="replace"))


def _in_slots(command: Command, text: str) -> int:
    return sum(len(str(words)) for _, words in command if words and words != text)
