"""The records that a story is kept in."""

import re

from pydantic import BaseModel, Field

from dialogue.text.words import plain_words
from skills.novel.engine.checks.agreement import Flaw
from skills.novel.engine.checks.editor import Repair
from skills.novel.engine.checks.lexicon import TITLES, dictionary_parts
from skills.novel.engine.voice import Voice

_KOREAN_FULL_NAME = re.compile("[김이박최정강조윤장임한오서신권황안송류홍]([가-힣]{2})")
"""The commonest surnames, and the given name by which a story goes on to call its bearer."""


class Roles(BaseModel):
    """One event of a sentence."""

    who: str | None = None
    did: str
    what: str | None = None
    whom: str | None = None
    where: str | None = None
    when: str | None = None
    negated: bool = False


class Correction(BaseModel):
    draft: str
    flaw: Flaw
    about: str = ""
    fixed: str = ""
    """What took the draft's place, if anything did."""


class Passage(BaseModel):
    text: str
    heading: bool = False
    """It is a chapter's title."""
    note: str = ""
    """What the writer said would happen."""
    repair: Repair | None = None
    """`None` for the writer's own words."""
    corrections: list[Correction] = Field(default_factory=list)
    versions: list["Passage"] = Field(default_factory=list)
    """Other tries at this passage, oldest first."""

    @property
    def words(self) -> int:
        return 0 if self.heading else len(self.text.split())


class Character(BaseModel):
    name: str
    description: str = ""
    dead: bool = False

    @property
    def keys(self) -> frozenset[str]:
        words = frozenset(plain_words(self.name))
        if full := _KOREAN_FULL_NAME.fullmatch(self.name):
            words |= {full[1]}
        return words - TITLES - {"the"} or words

    def spelt_in(self, text: str) -> str:
        """`text`, with this name given its capital. A name that is also a word, like Will, is left alone."""
        for word in self.name.split():
            if word.istitle() and word.lower() in self.keys and not dictionary_parts(word):
                text = re.sub(rf"\b{re.escape(word.lower())}\b", word.replace("\\", ""), text)
        return text


class Bible(BaseModel):
    """What the writer keeps beside the manuscript."""

    title: str
    genre: str
    premise: str = ""
    note: str = ""
    cast: list[Character] = Field(default_factory=list)
    lore: list[str] = Field(default_factory=list)
    voice: Voice = Field(default_factory=Voice)

    @property
    def names(self) -> list[str]:
        """With the words by which each is also known."""
        return [*dict.fromkeys(name for each in self.cast for name in (each.name, *sorted(each.keys)))]


class Step(BaseModel):
    """How to take back one turn."""

    bible: Bible | None = None
    """As it was, if the turn changed it."""
    length: int
    """How many passages there were."""
    replaced: dict[int, Passage] = Field(default_factory=dict)
    removed: dict[int, Passage] = Field(default_factory=dict)


class Story(BaseModel):
    """Everything but the text, which is in pages of its own, so that a turn reads only the last."""

    number: int
    bible: Bible
    pages: list[int] = Field(default_factory=list)
    """How many passages each page holds."""
    words: int = 0
    chapters: int = 0
    steps: list[Step] = Field(default_factory=list)
    encoder: str = ""
    """The encoder that made the pages' vectors."""


class Page(BaseModel):
    passages: list[Passage] = Field(default_factory=list)


class Spine(BaseModel):
    title: str
    words: int
    opening: str = ""
    """Its first words, by which untitled stories are told apart."""


class Shelf(BaseModel):
    """One person's stories, by number."""

    stories: dict[int, Spine] = Field(default_factory=dict)
    current: int | None = None
    last_number: int = 0
