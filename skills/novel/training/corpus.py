"""A corpus of sentences with their roles, and a labeller's score on it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, Field, model_validator

from dialogue.errors import ParlourError
from dialogue.training.progress import track
from skills.common.tables import read_records
from skills.novel.engine.roles.labeller import Frame, Labeller


class Annotated(BaseModel):
    words: list[str] = Field(min_length=1)
    upos: list[str]
    """Universal Dependencies parts of speech."""
    frames: list[Frame]
    split: Literal["train", "dev", "test"] = "train"

    @model_validator(mode="after")
    def _within_sentence(self) -> Self:
        size = len(self.words)
        if len(self.upos) != size:
            raise ValueError("upos needs one tag for each word")
        for frame in self.frames:
            if not 0 <= frame.pred < size or any(not 0 <= s.start < s.end <= size for s in frame.args):
                raise ValueError("a predicate or a span lies outside the sentence")
        return self


class Score(BaseModel):
    sentences: int
    precision: float
    recall: float
    span_f1: float


def read_corpus(path: Path) -> list[Annotated]:
    if not (sentences := read_records(path, Annotated)):
        raise ParlourError(f"{path}: has no sentences")
    return sentences


def score(labeller: Labeller, sentences: Sequence[Annotated]) -> Score:
    """An argument counts when its predicate, label and both ends are right. No predicate is given."""
    right = found = wanted = 0
    for sentence in track(sentences, "Labelling"):
        ours, gold = (
            {(frame.pred, span) for frame in frames for span in frame.args}
            for frames in (labeller(sentence.words).frames, sentence.frames)
        )
        right, found, wanted = right + len(ours & gold), found + len(ours), wanted + len(gold)
    return Score(
        sentences=len(sentences),
        precision=round(100 * right / max(found, 1), 1),
        recall=round(100 * right / max(wanted, 1), 1),
        span_f1=round(200 * right / max(found + wanted, 1), 1),
    )
