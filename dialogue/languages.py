"""What a language is, and which one the running turn or job speaks."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

from pydantic import Field, field_validator

from dialogue.yamlfile import Strict, load

ENGLISH = "en"
"""The language of every skill.yml, in which whatever another language lacks is said."""
LATIN = "LATIN"
HEARD_CHARACTERS = 60
"""A particle depends on no more of the text before it."""
_CLOSING_MARKS = " \"'”’»」』)]}>*_`$.!?…"

_current: ContextVar[str] = ContextVar("language", default=ENGLISH)


def current_language() -> str:
    """The code of the running turn's or job's language. It follows them into threads and workers."""
    return _current.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


class Ending(Strict):
    sound: str
    pattern: str

    @field_validator("pattern")
    @classmethod
    def _compiles(cls, pattern: str) -> str:
        try:
            re.compile(pattern)
        except re.error as error:
            raise ValueError(f"is not a regular expression: {error}") from None
        return pattern


class Language(Strict):
    name: str = ""
    """What its speakers call it."""
    script: str = LATIN
    """The first word of its letters' Unicode names, such as HANGUL, CYRILLIC or GREEK."""
    analyser: Literal["kiwi"] | None = None
    """What splits its words into morphemes. Without one, examples are matched by letters and words."""
    loose_spacing: bool = False
    """Whether a command's form matches with its spaces left out."""
    joiners: list[str] = Field(default_factory=list)
    """Words with which a second request begins, such as "and also"."""
    numbers: dict[str, int] = Field(default_factory=dict)
    """Number words, for slots."""
    endings: list[Ending] = Field(default_factory=list)
    """Patterns for the end of the text before a particle, each with its sound. The first match decides."""
    aside: str = ""
    """A pattern for what a particle passes over, such as a gloss in brackets."""
    particles: dict[str, list[str]] = Field(default_factory=dict)
    """Pairs of forms, as `first/second`, each with the sounds after which the first is used."""
    connectors: dict[str, dict[str, str]] = Field(default_factory=dict)
    """By connector, its own words: the widget's labels and greeting under `web`, and `telegram`'s replies."""

    def is_in(self, text: str) -> bool:
        """Whether the text has letters of its script."""
        return self.script in map(script_of_letter, set(text))

    def particle(self, pair: str, before: str) -> str:
        """The form of `pair` that follows the text `before`."""
        heard = unicodedata.normalize("NFD", before[-HEARD_CHARACTERS:].lower())
        if self.aside:
            heard = re.sub(f"(?:{self.aside})$", "", heard)
        heard = heard.rstrip(_CLOSING_MARKS)
        sound = next((each.sound for each in self.endings if re.search(f"(?:{each.pattern})$", heard)), "")
        return pair.split("/", 1)[sound not in self.particles[pair]]


@lru_cache(maxsize=4096)
def script_of_letter(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0] if letter.isalpha() else ""


@cache
def shipped_languages() -> dict[str, Language]:
    return load(Path(__file__).with_suffix(".yml"), dict[str, Language])
