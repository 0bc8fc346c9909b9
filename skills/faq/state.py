"""What the faq skill keeps while it offers entries."""

from pydantic import BaseModel, Field


class Worded(BaseModel):
    text: str
    source: str
    urls: list[str]


class Offered(BaseModel):
    answers: dict[str, Worded] = Field(default_factory=dict)
    """By the title of each button."""
