"""What the speller remembers between turns."""

from typing import Literal

from pydantic import BaseModel, Field


class Lookups(BaseModel):
    wanted: Literal["", "word", "letters", "text"] = ""
    """What the open question asks for."""
    spelling: str = ""
    """The last answer, for "spell it out"."""
    doubted: list[str] = Field(default_factory=list)
    """What was last called a typo, as it was written, for "that's a word"."""
