"""The words that a staged scene may have, and those that steer it, as scenery.yml lists them."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import product
from pathlib import Path
from typing import Annotated

import yaml
from pydantic import BeforeValidator

from dialogue.yamlfile import Strict
from skills.novel.engine.checks import lexicon

Words = Annotated[
    frozenset[str], BeforeValidator(lambda given: given.split() if isinstance(given, str) else given)
]


class Place(Strict):
    signs: Words
    scenery: Words


class Scenery(Strict):
    grammar: Words
    verbs: Words
    spoken_verbs: Words
    nouns: Words
    qualities: Words
    places: list[Place]
    handling: Words
    handled: Words
    tellings: Words
    denials: Words
    turns: Words
    copulas: Words
    owners: Words
    everyday_verbs: Words
    claims: Words
    upheavals: Words
    first_words: dict[str, str]
    entrances: Words
    findings: Words
    exits: Words
    removals: Words
    from_afar: Words
    replies: Words
    gestures: Words
    article: str
    anywhere: Words
    ambience: Words
    talk: re.Pattern[str]
    no_talk: re.Pattern[str]
    speechless: re.Pattern[str]
    cannot_speak: re.Pattern[str]
    there_is_no: re.Pattern[str]


@cache
def listed() -> Scenery:
    return Scenery.model_validate(yaml.safe_load(Path(__file__).with_suffix(".yml").read_bytes()))


def sayable(story: frozenset[str]) -> frozenset[str]:
    """Every word for a scene, of a story that has these nouns and adjectives."""
    implied = (place.scenery for place in listed().places if place.signs & story)
    return story.union(_anywhere(), inflected(listed().spoken_verbs), *implied)


@cache
def never_narrated() -> frozenset[str]:
    words = listed()
    moves = map(" ".join, product(inflected(words.handling), words.handled))
    return (inflected(words.spoken_verbs) - _anywhere()).union(moves, words.tellings, words.denials)


def first_words(verb: str) -> str:
    return next((words for verbs, words in listed().first_words.items() if verb in verbs.split()), "")


def inflected(verbs: Iterable[str]) -> frozenset[str]:
    return frozenset().union(*map(_forms, verbs))


@cache
def _anywhere() -> frozenset[str]:
    words = listed()
    plurals = (plural for noun in words.nouns for plural in lexicon.verb_forms(noun, "NNS"))
    adverbs = (
        re.sub(r"(?<=[^aeiou])le$", "", re.sub(r"(?<=..[^aeiou])y$", "i", w)) + "ly" for w in words.qualities
    )
    return words.grammar.union(words.qualities, adverbs, words.nouns, plurals, inflected(words.verbs))


@cache
def _forms(verb: str) -> frozenset[str]:
    tags = ("VB", "VBD", "VBZ", "VBG", "VBN")
    return frozenset(form for tag in tags for form in lexicon.verb_forms(verb, tag))
