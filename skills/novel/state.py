"""Where a conversation with a writer stands. The story itself is in the person's documents."""

from typing import Literal

from pydantic import BaseModel, Field

Awaiting = Literal[
    "start", "story", "format", "prose", "deletion", "replace_or_add", "keep_or_write", "nothing"
]


class State(BaseModel):
    story: int | None = None
    awaiting: Awaiting | None = None
    """`None` while the question is what happens next."""
    pending: str = ""
    """The writer's words that the question is about."""
    ideas: list[str] = Field(default_factory=list)
    passage: int | None = None
    """The number of the passage whose versions are on offer, or whose new text is awaited."""
