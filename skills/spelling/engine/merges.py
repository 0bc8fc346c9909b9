"""The table of merges that training proposes and a person reviews."""

from pathlib import Path

from pydantic import BaseModel, Field

from skills.common.tables import read_records
from skills.spelling.engine.wordlists import key


class Merge(BaseModel):
    word: str = Field(min_length=1)
    correction: str = Field(min_length=1)
    apply: bool = False
    word_count: int = 0
    correction_count: int = 0
    similarity: str = ""
    caution: str = ""
    """Why the word may be right after all."""


def read_merges(path: Path | None) -> dict[str, Merge]:
    return {key(merge.word.strip()): merge for merge in read_records(path, Merge)} if path else {}
