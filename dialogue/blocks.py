"""Typed parts of a reply. A rich channel draws them; the others show `plain()`."""

from operator import not_
from typing import Annotated, Literal

from pydantic import BaseModel, Field


class Bar(BaseModel):
    label: str
    value: float = Field(ge=0, le=1)
    note: str = ""


class Bars(BaseModel):
    """Probabilities, largest first."""

    type: Literal["bars"] = "bars"
    bars: list[Bar]

    def plain(self) -> str:
        return "\n".join(
            f"• {bar.label}: {bar.value:.0%}" + (f"\n  {bar.note}" if bar.note else "") for bar in self.bars
        )


class Formula(BaseModel):
    """Mathematics, as a MathML `<math>` element and as it would be typed."""

    type: Literal["formula"] = "formula"
    mathml: str
    text: str
    label: str = ""

    def plain(self) -> str:
        return f"{self.label}: {self.text}" if self.label else self.text


class Wording(BaseModel):
    """What may stand in the place of a change."""

    text: str
    title: str
    message: str
    """What a tap sends. It is empty if there is nothing to send."""
    chosen: bool = False


class Change(BaseModel):
    """What makes a mark a change that the person can decide on."""

    number: int
    standing: Literal["changed", "kept", "doubted"]
    note: str
    """Its reason."""
    line: str
    """The whole of it in words, for a channel that draws no marks."""
    wordings: list[Wording]


class Mark(BaseModel):
    start: int
    end: int
    label: str
    change: Change | None = Field(default=None, exclude_if=not_)


class MarkedText(BaseModel):
    """Text with labelled spans, such as corrections or roles. Offsets count characters."""

    type: Literal["marked"] = "marked"
    text: str
    marks: list[Mark]
    review: str = Field(default="", exclude_if=not_)
    """If its marks are changes, an id that it shares with its later versions."""
    excerpts: bool = Field(default=False, exclude_if=not_)
    """Each line is from another place in a longer text."""

    def plain(self) -> str:
        if self.review:
            return "\n".join(mark.change.line for mark in self.marks if mark.change)
        pieces, position = [], 0
        for mark in sorted(self.marks, key=lambda mark: mark.start):
            if mark.start >= position:
                span = self.text[mark.start : mark.end]
                pieces += [self.text[position : mark.start], f"[{span} | {mark.label}]"]
                position = mark.end
        return "".join([*pieces, self.text[position:]])


class Table(BaseModel):
    type: Literal["table"] = "table"
    columns: list[str]
    rows: list[list[str]]

    def plain(self) -> str:
        return "\n".join(" | ".join(row) for row in [self.columns, *self.rows])


class Link(BaseModel):
    type: Literal["link"] = "link"
    title: str
    url: str = Field(pattern=r"^https?://")

    def plain(self) -> str:
        return f"{self.title}: {self.url}"


class File(BaseModel):
    """A stored file that belongs to one person. `Turn.attach` makes one, and `Turn.read` opens one."""

    type: Literal["file"] = "file"
    id: str
    name: str
    size: int

    def plain(self) -> str:
        return f"📎 {self.name}"


class Part(BaseModel):
    number: int
    text: str
    heading: bool = False
    edit: str = ""
    """The start of the message that replaces it. The new text follows."""


class Document(BaseModel):
    """A stretch of a long text, which the widget keeps beside the chat. Other channels leave it out."""

    type: Literal["document"] = "document"
    title: str
    """Empty once the text has been deleted."""
    note: str = ""
    parts: list[Part]
    current: int = 0
    """The number of the part to bring into view."""
    earlier: str = ""
    """The message that shows what comes before, if anything does."""
    later: str = ""

    def plain(self) -> str:
        return ""


Block = Annotated[Bars | Formula | MarkedText | Table | Link | File | Document, Field(discriminator="type")]
