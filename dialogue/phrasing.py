"""How people say a command, as skill.yml gives it: exact forms, and examples with their slots marked."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from pydantic import Field, field_validator

from dialogue.commands import Command
from dialogue.text.numbers import whole_number
from dialogue.yamlfile import Strict

PLACEHOLDER = re.compile(r"\{(\w+)\}")
_MARK = re.compile(r"\[((?:[^\[\]]|\[[^\[\]]*\])+)\]\((\w+)\)")
_PIECE = re.compile(r"\{\w+\}|\s*[:,]\s*|\s+|.")
# A run of spaces is tried from its start alone, which keeps the search linear.
_SPACE = r"(?<!\s)\s++"


class Phrasing(Strict):
    title: str | None = None
    """Its button, when the assistant asks what was meant."""
    forms: list[str] = Field(default_factory=list)
    """Whole messages that mean just this, in any case. `{slot}` stands for a slot's words."""
    examples: dict[str, list[str]] = Field(default_factory=dict)
    """Messages by language, or a list. They may mark slots, as Rasa marks entities."""

    @field_validator("examples", mode="before")
    @classmethod
    def _allow_a_list(cls, examples: object) -> object:
        return {"en": examples} if isinstance(examples, list) else examples

    @property
    def texts(self) -> list[str]:
        return [text for texts in self.examples.values() for text in texts]

    def __add__(self, more: "Phrasing") -> "Phrasing":
        languages = self.examples | more.examples
        return Phrasing(
            title=more.title or self.title,
            forms=[*self.forms, *more.forms],
            examples={k: [*self.examples.get(k, ()), *more.examples.get(k, ())] for k in languages},
        )


class Example(NamedTuple):
    text: str
    slots: Mapping[str, tuple[int, int]]

    @classmethod
    def of(cls, marked: str, slots: Collection[str]) -> "Example":
        text, spans, done = "", {}, 0
        for mark in _MARK.finditer(marked):
            if mark[2] in slots:
                text += marked[done : mark.start()]
                spans[mark[2]] = len(text), len(text) + len(mark[1])
                text, done = text + mark[1], mark.end()
        return cls(text + marked[done:], spans)


class Form:
    def __init__(self, form: str, kind: type[Command], *, loose_spacing: bool = False) -> None:
        self._kind, self._space = kind, f"(?:{_SPACE})?" if loose_spacing else _SPACE
        last = re.search(r"\{(\w+)\}$", form)
        ends_in_words = last is not None and not _is_number(kind, last[1])
        pattern = "".join(map(self._pattern, _PIECE.findall(form.strip())))
        self._whole = re.compile(pattern + ("" if ends_in_words else r"[\s.!?]*"), re.IGNORECASE | re.DOTALL)

    def read(self, text: str) -> Command | None:
        match = self._whole.fullmatch(text)
        return filled(self._kind, text, match.groupdict()) if match else None

    def _pattern(self, piece: str) -> str:
        if slot := PLACEHOLDER.fullmatch(piece):
            return rf"(?P<{slot[1]}>\d{{1,6}})" if _is_number(self._kind, slot[1]) else f"(?P<{slot[1]}>.+?)"
        if piece.strip() in (":", ","):
            return rf"(?:{_SPACE})?{piece.strip()}\s*+"
        return self._space if piece.isspace() else "['’]?" if piece in "'’" else re.escape(piece)


def filled(kind: type[Command], text: str, slots: Mapping[str, str]) -> Command:
    """The command, with each slot read from its words."""
    values = {name: whole_number(words) if _is_number(kind, name) else words for name, words in slots.items()}
    return kind.model_validate({"text": text} | {k: v for k, v in values.items() if v is not None})


def _is_number(kind: type[Command], slot: str) -> bool:
    return kind.model_fields[slot].annotation in (int, int | None)
