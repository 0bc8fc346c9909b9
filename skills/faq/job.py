"""The job's records: a question, and its answer with the ranked sections."""

from pydantic import BaseModel, Field


class Question(BaseModel):
    text: str = Field(description="The question, in plain words.")


class Ranked(BaseModel):
    id: str
    score: float


class Answer(BaseModel):
    answer: str | None
    source: str | None
    confidence: float
    hits: list[Ranked]
    suggestions: list[str]
    """With no answer, the titles of the sections that may hold one."""
