"""Korean's classes of verbs and nouns, read from lexicon.yml on first use."""

from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator

from dialogue.yamlfile import Strict, load

Words = Annotated[frozenset[str], BeforeValidator(lambda text: frozenset(text.split()))]


class Lexicon(Strict):
    passives: dict[str, str]
    also_causative: Words
    deprivations: Words
    suffering: Words
    deeds: Words
    deed_verbs: dict[str, str]
    intransitive: Words
    takes_dative: Words
    synonyms: list[str]
    times: Words
    places: Words
    body: Words
    inert: Words
    forces: Words
    clause_nouns: Words
    placeholders: Words
    pronouns: Words
    also_names: Words
    writing: Words


@cache
def lexicon() -> Lexicon:
    return load(Path(__file__).with_suffix(".yml"), Lexicon)


@cache
def _usual_stems() -> dict[str, str]:
    return {stem: group.split()[0] for group in lexicon().synonyms for stem in group.split()}


def same_deed(one: str, other: str) -> bool:
    usual = _usual_stems()
    return usual.get(one, one) == usual.get(other, other)
