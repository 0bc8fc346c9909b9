"""The options of `parlour train spelling`."""

from pathlib import Path

from pydantic import Field

from dialogue.yamlfile import ExistingPath, Strict


class Training(Strict):
    column: str = "text"
    """The column that holds the reports."""
    terminology: ExistingPath | None = None
    """A text file of reference terms. Without one, the speller's lexicon is the reference."""
    embeddings: ExistingPath | None = None
    """A fastText or word2vec file. Without one, vectors are learned from the reports."""
    max_vectors: int = Field(default=1_000_000, ge=1)
    """How many words to read from a word2vec or text file, which lists the commonest first."""
    neighbours: int = Field(default=30, ge=1, le=1000)
    max_distance: int = Field(default=2, ge=1, le=4)
    min_ratio: float = Field(default=3, ge=1)
    """How many times commoner than a typo its correction must be, unless it is a reference term."""
    out: Path | None = None
    """Where to write the table. By default, `merges.csv` in the skill's folder under `data`."""
