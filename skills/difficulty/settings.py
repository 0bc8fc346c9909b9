"""What operators and trainers may choose, and the job's result."""

from typing import Literal

from pydantic import BaseModel, Field

from dialogue.yamlfile import ExistingPath, RelativePath, Strict

Scale = Literal["rate", "score"]
"""A share of right answers, or any other measure on which higher is easier."""
Level = Literal["easy", "medium", "hard"]


class DifficultySettings(Strict):
    fitted: ExistingPath | None = None
    """The folder of a fitted model, to use until you train your own."""
    encoder: str | None = None
    """The sentence encoder to train with. By default, a MiniLM that suits the bank's language."""
    model: str | None = None
    """A chat model that rates each item and tries to solve it: a name under `models`, an id or a folder."""
    levels: tuple[float, float] | None = None
    """Below the lower an item is hard, and above the higher it is easy. By default, the bank's thirds."""
    show_questions: bool = False
    """Whether similar past items are quoted. Turn it on only if all who can chat may see the bank."""


class EvalOptions(Strict):
    target: str | None = None
    """The column to predict. By default, `answer_rate` or `easiness`."""
    solvers: str | None = None
    """Columns that record a model's choice, with commas between them, or `none`. By default, by name."""


class TrainOptions(EvalOptions):
    out: RelativePath | None = None
    """Saves a model for `fitted` in this folder, with none of the bank's text."""


class PastItem(BaseModel):
    name: str
    rate: float
    question: str = ""
    year: int | None = None


class Prediction(BaseModel):
    predicted_rate: float
    low: float
    high: float
    """Four in five past items fell this close to a prediction that was made without them."""
    scale: Scale
    level: Level
    reasons: list[str]
    similar: list[PastItem]
    bank_mean: float
    cautions: list[str] = Field(default_factory=list)
