"""The records and options of `parlour train math` and `parlour eval math`."""

import hashlib
from typing import Literal

from pydantic import Field

from dialogue.yamlfile import Strict
from skills.math.job import Attempt


class LabelledAttempt(Attempt):
    correct: bool

    @property
    def key(self) -> str:
        """The same for all answers to one reference, which must stay on one side of a split."""
        return hashlib.sha256(self.reference.encode()).hexdigest()[:12]


class EvalOptions(Strict):
    form: Literal["any", "auto"] = "any"
    """The form for rows that give none. Labels of plain equivalence need `any`."""
    validation: float = Field(0.25, gt=0, lt=1)
    """The share of references on which thresholds and the band are chosen."""
    verify_at_most: float = Field(0.5, ge=0, le=1)
    """The largest share of validation pairs that the band may send to the checker."""


class TrainOptions(EvalOptions):
    holdout: float = Field(0.25, ge=0, lt=1)
    """The share of references left out, so that `parlour eval` can use the same file."""
    epochs: int = Field(3, ge=0, le=100)
    learning_rate: float = Field(5e-5, gt=0)
    batch_size: int = Field(16, ge=1)
    seed: int = 0
