"""The prose of a document as one text, with the way back from each piece of it to its source."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from rapidfuzz.distance import Postfix, Prefix

OPAQUE = "\ufffc"
"""It stands for code, a formula or a picture. The word that touches it is left alone too."""
BREAK = "\n\n"
BULLET = "• "

Source = TypeVar("Source")


class Edit(NamedTuple):
    start: int
    end: int
    text: str


def edited(text: str, edits: Iterable[Edit]) -> str:
    pieces, position = [], 0
    for start, end, replacement in sorted(edits):
        pieces += [text[position:start], replacement]
        position = end
    return "".join([*pieces, text[position:]])


class Prose(Generic[Source]):
    def __init__(self) -> None:
        self.length = 0
        self._texts: list[str] = []
        self._pieces: list[tuple[int, int, Source]] = []

    @property
    def text(self) -> str:
        return "".join(self._texts)

    def add(self, text: str, source: Source | None = None) -> None:
        """A text with no source only helps the reading, and is never edited."""
        if source is not None and text:
            self._pieces.append((self.length, self.length + len(text), source))
        self._texts.append(text)
        self.length += len(text)

    def traced(self, edits: Sequence[Edit]) -> Iterator[tuple[Source, Edit]]:
        """Each edit as edits to pieces, with offsets from the start of the piece."""
        text = self.text
        for edit in edits:
            parts = self._parts(edit)
            if not parts or parts[0][1].end - parts[0][1].start < edit.end - edit.start:
                # A change of format runs through it. The letters that stay keep theirs.
                edit = _narrowed(text, edit)
                parts = self._parts(edit)
            yield from parts

    def _parts(self, edit: Edit) -> list[tuple[Source, Edit]]:
        parts: list[tuple[Source, Edit]] = []
        at = bisect_right(self._pieces, edit.start - (edit.start == edit.end), key=lambda piece: piece[1])
        while at < len(self._pieces) and self._pieces[at][0] < max(edit.end, edit.start + (not parts)):
            start, end, source = self._pieces[at]
            inside = Edit(max(edit.start - start, 0), min(edit.end, end) - start, "" if parts else edit.text)
            parts.append((source, inside))
            at += 1
        return parts


def _narrowed(text: str, edit: Edit) -> Edit:
    old = text[edit.start : edit.end]
    head = Prefix.similarity(old, edit.text)
    tail = Postfix.similarity(old[head:], edit.text[head:])
    return Edit(edit.start + head, edit.end - tail, edit.text[head : len(edit.text) - tail])


class Document(Protocol):
    prose: Prose[Any]

    def edited(self, edits: Sequence[Edit]) -> bytes:
        """The file with the edits to its prose made. It is called once."""
