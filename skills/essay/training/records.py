"""What training is given: marked essays, and options."""

from typing import Self

from pydantic import Field, model_validator

from dialogue.skill import Strict
from skills.essay.engine.scoring import Span
from skills.essay.job import Draft


class TrainOptions(Strict):
    model: str | None = None
    """A transformers model to fine-tune, as a Hugging Face id or a folder. By default, the fast model."""
    epochs: int | None = Field(None, ge=1, le=1000)
    """By default 2 for a transformers model, and 6 for the fast one, or more if there are few essays."""
    limit: int | None = Field(None, ge=1)
    """Learn from at most this many essays, and tune on at most as many."""
    window: int = Field(512, ge=32, le=4096)
    """The tokens that a transformers model reads at once. Windows overlap by a quarter."""
    learning_rate: float = Field(3e-5, gt=0)
    """For a transformers model."""


class EvalOptions(Strict):
    split: str | None = None
    """The rows to score. By default the test rows, or all if there are none."""
    limit: int | None = Field(None, ge=1)
    """Score at most this many essays."""


class MarkedEssay(Draft):
    spans: list[Span]
    split: str = ""

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if not self.text.strip():
            raise ValueError("the text is empty; paste the essay there, or delete the row")
        for start, end, label in self.spans:
            if not (0 <= start < end <= len(self.text) and label.strip()):
                raise ValueError(
                    f"the span [{start}, {end}] needs a label, and must lie within the text's "
                    f"{len(self.text)} characters; write spans as [start, end, label]"
                )
        self.spans = sorted(span._replace(label=span.label.strip()) for span in self.spans)
        self.split = self.split.strip().lower()
        return self
