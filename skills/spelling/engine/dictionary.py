"""What words mean and how they are used: our own notes on words that people confuse, and then WordNet."""

import lzma
import re
from functools import cache
from typing import NamedTuple

import yaml

from skills.spelling.engine.inflections import Inflections
from skills.spelling.engine.sources import DATA

MEANINGS = DATA / "meanings.tsv.xz"


class Sense(NamedTuple):
    word: str
    part: str
    """Of speech. It may be empty."""
    meaning: str
    example: str
    """It may be empty."""


@cache
def _notes() -> dict[str, list[str]]:
    notes: dict[str, list[str]] = yaml.load((DATA / "confusables.yml").read_text("utf-8"), yaml.BaseLoader)
    return notes


@cache
def _wordnet() -> str:
    return lzma.decompress(MEANINGS.read_bytes()).decode()


def _entries(word: str) -> list[Sense]:
    if word in _notes():
        return [Sense(word, "", *_notes()[word])]
    return [Sense(*line.split("\t")) for line in re.findall(f"\n({re.escape(word)}\t.*)", _wordnet())]


def senses(word: str, inflections: Inflections) -> list[Sense]:
    """The commonest first. An inflected form that has no entry gets those of its plain form."""
    plain = [next(iter(paradigm.values()))[0] for paradigm in inflections.paradigms(word)]
    found = ([sense for sense in _entries(form) if sense.meaning] for form in (word, *plain))
    return next(filter(None, found), [])


def example(word: str) -> str:
    """An entry with no meaning holds a whole sentence, where those with one have only phrases."""
    entries = sorted(
        _entries(word), key=lambda sense: (bool(sense.meaning), -min(len(sense.example.split()), 5))
    )
    return entries[0].example if entries else ""
