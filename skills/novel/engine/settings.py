"""What an operator can set."""

from typing import Self

from pydantic import Field, model_validator

from dialogue.errors import did_you_mean
from dialogue.yamlfile import ExistingPath, Strict
from skills.novel.engine.prose import plain_words


class Retelling(Strict):
    note: str
    prose: str


class Genre(Strict):
    style: str
    """Completes "You are a novelist. You write…"."""
    aliases: list[str] = Field(default_factory=list)
    """Other words by which writers ask for it."""
    opening: str = ""
    """The words that a story starts from when the writer gives no premise."""
    examples: list[Retelling] = Field(min_length=1)
    """Notes retold as one sentence each. A small model copies their shape, so keep them plain."""


class Wording(Strict):
    """What the model is told."""

    retell: str
    novelist: str
    carry_on: str
    cast: str
    facts: str
    premise: str
    entrance: str
    """The note that "add a dragon" stands for."""
    denial: Retelling
    """The example for a note in which something does not happen."""


class Settings(Strict):
    model: str = "HuggingFaceTB/SmolLM2-360M-Instruct"
    """A name from `models:`, a Hugging Face id or a folder."""
    entailment_model: str = "cross-encoder/nli-MiniLM2-L6-H768"
    """Gives a second opinion on each candidate. Empty means the roles alone."""
    labeller: ExistingPath | None = None
    """A folder from `parlour train novel`, in place of the English role labeller."""
    candidates: int = Field(default=6, ge=1, le=32)
    """Samples for a sentence that tells the writer's event. One that follows gets two thirds as many."""
    temperature: float = Field(default=0.65, ge=0, le=2)
    passage_words: int = Field(default=20, ge=1, le=150)
    """A passage grows until it has two sentences and this many words, or five sentences."""
    context_words: int = Field(default=80, ge=20, le=4000)
    """How much of the story's end the model reads. Raise it for a bigger model."""
    recalled: int = Field(default=3, ge=0, le=50)
    """How many earlier sentences, and how many pieces of lore, the model is reminded of."""
    genre: str = "general"
    """The genre of a story for which none is named."""
    genres: dict[str, Genre]
    more_genres: dict[str, Genre] = Field(default_factory=dict)
    """Added to `genres`, or put in place of those with the same name."""
    wording: Wording

    @model_validator(mode="after")
    def _merge_genres(self) -> Self:
        self.genres = self.genres | self.more_genres
        if self.genre not in self.genres:
            raise ValueError(f'there is no genre "{self.genre}"{did_you_mean(self.genre, self.genres)}')
        return self

    def genre_in(self, text: str) -> str | None:
        """The genre that `text` names first."""
        spoken = f" {' '.join(plain_words(text))} "
        mentions = [
            (spoken.find(f" {' '.join(plain_words(word))} "), name)
            for name, genre in self.genres.items()
            for word in (name, *genre.aliases)
        ]
        return min(((place, name) for place, name in mentions if place >= 0), default=(0, None))[1]
