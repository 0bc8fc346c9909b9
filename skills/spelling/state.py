"""What the speller remembers between turns."""

from typing import Literal

from pydantic import BaseModel, Field

from dialogue.blocks import File
from skills.spelling.engine.review import Decisions

Wanted = Literal["", "word", "letters", "meaning", "example", "region", "forms", "own_word", "text"]


class Proofread(BaseModel):
    """The text that was proofread last. What is large is in files, which expire as uploads do."""

    id: str
    review: File
    source: File | None = None
    """The upload that it was read from."""
    name: str
    """What its download is called."""
    decisions: Decisions = Field(default_factory=Decisions)
    earlier: list[Decisions] = Field(default_factory=list)
    """For undoing."""
    asked: int = 0
    """The number of the change that is being asked about, when they are taken one by one."""
    first_shown: int = 1


class Lookups(BaseModel):
    wanted: Wanted = ""
    """What the open question asks for."""
    spelling: str = ""
    """The last answer, for "spell it out"."""
    asked: Wanted = "word"
    """What that answer told of the word, for "and rythm?"."""
    compared: list[str] = Field(default_factory=list)
    """The right words that the last answer chose between."""
    doubted: list[str] = Field(default_factory=list)
    """What was last called a typo, as it was written, for "that's a word"."""
    proofread: Proofread | None = None
    reviewing: bool = False
    """The last answer was about that text, and not about a word."""


class OwnWords(BaseModel):
    words: set[str] = Field(default_factory=set)
