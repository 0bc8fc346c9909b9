"""The classifier's settings, options and records."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field, field_validator

from dialogue.yamlfile import ExistingPath, Strict

MAX_CHARACTERS = 200_000


class ClassifySettings(Strict):
    sources: list[ExistingPath] = Field(default_factory=list)
    """Tables of `text` and `label` to learn from at first use. A model from `parlour train` comes first."""
    corrections: bool = True
    """Whether people may correct a category in chat. A correction changes only that person's answers."""


class TrainOptions(Strict):
    add: bool = False
    """Add these examples to the current model, instead of starting afresh."""


class Text(BaseModel):
    text: str = Field(max_length=MAX_CHARACTERS)


class Example(Text):
    label: Annotated[str, BeforeValidator(lambda value: str(value) if isinstance(value, bool) else value)]
    split: str = ""

    @field_validator("label")
    @classmethod
    def _named(cls, label: str) -> str:
        if not label.strip():
            raise ValueError("is empty; give this row a category, or delete it")
        return " ".join(label.split())

    @property
    def for_testing(self) -> bool:
        return self.split.strip().lower().startswith("test")


class Classified(BaseModel):
    predicted: str
    probability: float
    evidence: list[str]
    """The deciding words, strongest first."""
    note: str | None = None
    """Why this result should not be trusted, if there is a reason."""
