"""Every command of an assistant, with the ways of saying it. It is built once for a config."""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from dialogue.commands import Command, FreeText, Value
from dialogue.languages import ENGLISH, LATIN, current_language
from dialogue.phrasing import Example, Form, Phrasing, filled
from dialogue.skill import Skill

BUILT_IN = "dialogue"
"""The name under which the assistant speaks for itself, and owns the shared commands."""
LONGEST_EXAMPLE = 300


class Label(NamedTuple):
    skill: str
    name: str


class Entry:
    def __init__(
        self, kind: type[Command], phrasing: Phrasing, button: str = "", *, loose_spacing: bool = False
    ) -> None:
        """`button` is the skill's sentence of the command's name."""
        self.kind = kind
        self.title = phrasing.title or kind.name.replace("_", " ").capitalize()
        titles = () if issubclass(kind, FreeText | Value) else (phrasing.title, button)
        self.titles = {plain(title) for title in titles if title}
        """Typed out, a button's title asks for the command, however long ago it was shown."""
        self.forms = [Form(form, kind, loose_spacing=loose_spacing) for form in phrasing.forms]
        self.examples = [Example.of(text, kind.model_fields) for text in phrasing.texts]


class Catalogue:
    def __init__(self, speakers: Mapping[str, Skill[Any]]) -> None:
        self.speakers = speakers
        self._shared = set(speakers[BUILT_IN].commands)
        self.languages = speakers[BUILT_IN].context.detector.languages
        self._kinds = {
            Label(name, kind.name): kind
            for name, skill in speakers.items()
            for kind in skill.commands
            if name == BUILT_IN or kind not in self._shared
        }
        self._localised: dict[str, dict[Label, Entry]] = {}
        self._examples: dict[str, dict[str, list[tuple[Label, Example]]]] = {}
        self.entries = self.localised(ENGLISH)
        self._included: dict[tuple[str, type[Command]], list[Label]] = {}

    def localised(self, code: str) -> dict[Label, Entry]:
        """The entries of one language. English forms work in them all."""
        if code not in self._localised:
            self._localised[code] = {label: self._entry(label, code) for label in self._kinds}
        return self._localised[code]

    def intents(self, code: str) -> dict[Label, list[str]]:
        """A language's examples that reach a skill, and name no command of it."""
        found: dict[Label, list[str]] = {}
        for name, skill in self.speakers.items():
            for intent, texts in skill.intents().items():
                found[Label(name, intent)] = [text for text in texts if self.language_of(text) == code]
            if translation := skill.context.translations.get(code):
                found.setdefault(Label(name, name), []).extend(translation.locale.examples)
        return found

    def language_of(self, example: str, given: str = ENGLISH) -> str:
        """An example that is filed under no language of the assistant's goes by its script."""
        if given in self.languages or example.isascii():
            return given if given in self.languages else ENGLISH
        written = (
            code for code, each in self.languages.items() if each.script != LATIN and each.is_in(example)
        )
        return next(written, ENGLISH)

    def label(self, skill: str, kind: type[Command]) -> Label:
        return Label(BUILT_IN if kind in self._shared else skill, kind.name)

    def openings(self, skill: str) -> Iterator[str]:
        """Examples of how to begin with the skill, the operator's first."""
        context, code = self.speakers[skill].context, current_language()
        yield from context.examples if code == ENGLISH else self.intents(code).get(Label(skill, skill), ())
        for label, entry in self.localised(code).items():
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
        entries, title = self.localised(current_language()), len(text) < LONGEST_EXAMPLE and plain(text)
        known = {label: entries[label] for label in labels if label in entries}
        readings = ((label, form.read(text)) for label, entry in known.items() for form in entry.forms)
        found = [(label, command) for label, command in readings if command]
        found += [(label, entry.kind(text=text)) for label, entry in known.items() if title in entry.titles]
        return min(found, key=lambda pair: _in_slots(pair[1], text), default=None)

    def by_example(self, text: str) -> dict[Label, Command]:
        """The commands that have this very text as an example."""
        found = {}
        examples = self._by_text(current_language())
        for label, example in examples.get(plain(text), ()) if len(text) < LONGEST_EXAMPLE else ():
            words = {slot: example.text[start:end] for slot, (start, end) in example.slots.items()}
            if all(each in text for each in words.values()):
                found[label] = filled(self.entries[label].kind, text, words)
        return found

    def _by_text(self, code: str) -> dict[str, list[tuple[Label, Example]]]:
        if code not in self._examples:
            examples: dict[str, list[tuple[Label, Example]]] = {}
            for label, entry in self.localised(code).items():
                for example in entry.examples:
                    examples.setdefault(plain(example.text), []).append((label, example))
            self._examples[code] = examples
        return self._examples[code]

    def _entry(self, label: Label, code: str) -> Entry:
        context = self.speakers[label.skill].context
        english = context.phrasings.get(label.name, Phrasing())
        translation = context.translations.get(code)
        local = translation.locale.commands.get(label.name, Phrasing()) if translation else Phrasing()
        own = [
            t
            for given, texts in english.examples.items()
            for t in texts
            if self.language_of(t, given) == code
        ]
        phrasing = Phrasing(
            title=local.title or english.title,
            forms=[*local.forms, *english.forms],
            examples={code: [*local.texts, *own]},
        )
        button = "" if label.skill == BUILT_IN else context.phrases.into(code).templates.get(label.name, "")
        loose = translation is not None and translation.language.loose_spacing
        return Entry(self._kinds[label], phrasing, button, loose_spacing=loose)


def plain(text: str) -> str:
    return " ".join(text.casefold().replace("’", "'").split()).rstrip(".!")


def key_of(kind: type[Command]) -> str:
    """A command's name in the tuned model, which knows nothing of what a config calls its skill."""
    return f"{kind.__module__}.{kind.name}"


def fingerprint(kind: type[Command], text: str) -> int:
    return zlib.crc32(f"{key_of(kind)} {plain(text)}".encode(errors="replace"))


def _in_slots(command: Command, text: str) -> int:
    return sum(len(str(words)) for _, words in command if words and words != text)
