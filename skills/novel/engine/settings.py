"""What an operator can set."""

import re
from typing import Literal, NamedTuple, Self

from pydantic import Field, model_validator

from dialogue.errors import did_you_mean
from dialogue.text.words import plain_words
from dialogue.yamlfile import ExistingPath, Strict
from skills.common.language import Traits

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
MOST_WORDS = 1200
"""In one passage."""
TOKENS_A_WORD = 1.5


class Sizes(NamedTuple):
    passage_words: int
    scene_words: int
    context_words: int
    recalled: int


SMALL_MODEL = Sizes(passage_words=40, scene_words=220, context_words=800, recalled=3)
LARGE_MODEL = Sizes(passage_words=120, scene_words=400, context_words=2000, recalled=8)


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
    so_far: str
    length: str
    voice: str
    narrator: str
    rewrite: str
    shorter: str
    describe: str
    mend: str
    """Asks a model behind a server for a sentence that agrees with the story."""
    gesture: str
    """A small model goes on with "his" or "her", and so shows what it takes a name for."""
    idea: str
    idea_opening: str
    idea_subjects: list[str] = Field(min_length=1)
    """What an idea starts from, after two of the cast."""
    name: str
    name_opening: str
    summarise: str
    entrance: str
    """The note that "add a dragon" stands for."""
    denial: Retelling
    """The example for a note in which something does not happen."""


class Settings(Strict):
    model: str = DEFAULT_MODEL
    """A name from `models:`, a Hugging Face id or a folder."""
    korean_model: str = ""
    """The model that writes Korean. Empty means `model`, unless that is the default, which can't."""
    entailment_model: str = "cross-encoder/nli-MiniLM2-L6-H768"
    """Gives a second opinion on each candidate. Empty means the roles alone."""
    labeller: ExistingPath | None = None
    """A folder from `parlour train novel`, in place of the English role labeller."""
    candidates: int = Field(default=4, ge=1, le=32)
    """The most tries at one sentence."""
    temperature: float = Field(default=0.6, ge=0, le=2)
    passage_words: int | None = Field(default=None, ge=1, le=MOST_WORDS)
    """The length of the passage for a short direction. By default it follows the model."""
    scene_words: int | None = Field(default=None, ge=1, le=MOST_WORDS)
    """The length of a scene when the writer gives none. By default it follows the model."""
    context_words: int | None = Field(default=None, ge=20, le=20_000)
    """How much of the story's end the model reads. By default it follows the model."""
    recalled: int | None = Field(default=None, ge=0, le=50)
    """How many earlier sentences, and pieces of lore, are in the prompt. By default it follows the model."""
    staging: bool = True
    """Holds a small model's scene to the people and things that are there. Off, it invents and errs more."""
    summaries: Literal["selected", "written"] = "selected"
    """Whether a summary is made of the story's own sentences, or written from them by the model."""
    lengths: dict[str, float]
    """Words by which a writer asks for a length, each with its multiple of `scene_words`."""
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

    def sizes(self, traits: Traits) -> Sizes:
        usual = LARGE_MODEL if traits.large else SMALL_MODEL
        return usual._replace(**self.model_dump(include=set(Sizes._fields), exclude_none=True))

    def genre_in(self, text: str) -> str | None:
        """The genre that `text` names first. A Korean particle may follow the name."""
        spoken = re.sub("(?<=[a-z])(?=[가-힣])", " ", f" {' '.join(plain_words(text))} ")
        mentions = [
            (spoken.find(f" {' '.join(plain_words(word))}{' ' * word.isascii()}"), name)
            for name, genre in self.genres.items()
            for word in (name, *genre.aliases)
        ]
        return min(((place, name) for place, name in mentions if place >= 0), default=(0, None))[1]
