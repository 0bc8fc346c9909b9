"""What is predicted for an item. It is also the job's result."""

from typing import Literal

from pydantic import BaseModel, Field

Scale = Literal["rate", "score"]
"""A share of right answers, or any other measure on which higher is easier."""
Level = Literal["easy", "medium", "hard"]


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
