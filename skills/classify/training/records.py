"""What training is given: labelled texts, and options."""

from typing import Annotated

from pydantic import BeforeValidator, field_validator

from dialogue.skill import Strict
from skills.classify.job import Text


class TrainOptions(Strict):
    add: bool = False
    """Add these examples to the current model, instead of starting afresh."""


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
