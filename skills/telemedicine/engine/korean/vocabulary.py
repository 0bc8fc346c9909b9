"""The words that the Korean reader needs besides the findings' own phrases."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Annotated, Self

from pydantic import BeforeValidator, model_validator

from dialogue.errors import did_you_mean
from dialogue.yamlfile import Strict
from skills.telemedicine.engine.schema import Items, Measure, Sex, split

MAX_PARTS = 4
DOUBT = "?"
"""After a phrase that only suggests its finding."""

Words = Annotated[
    frozenset[str], BeforeValidator(lambda value: split(value) if isinstance(value, str) else value)
]


class SecondSense(Strict):
    other: str
    words: Words
    when: Words
    unless: Words


class Vocabulary(Strict):
    """knowledge/ko/reading.yml says what each is for."""

    groups: dict[str, Items]
    topics: Items
    aspects: Words
    lesions: Words
    places: Words
    states: Words
    fillers: Words
    spellings: dict[str, str]
    same_as: dict[str, str]
    sides: Words
    ignore: Items
    denying: Words
    light: Words
    ending: Words
    fine: Words
    unknown: Words
    degrees: Words
    bygone: Words
    episodes: Words
    events: Words
    worries: Words
    general: Words
    recent: Words
    second_senses: dict[str, SecondSense]
    lasting: dict[str, tuple[str, float]]
    labels: dict[str, str]
    myself: Words
    people: dict[str, Items]
    sexes: dict[str, Sex]
    stages: dict[str, float]
    numerals: dict[str, float]
    units: dict[str, float]
    spans: dict[str, float]
    times: dict[str, float]
    measures: dict[Measure, Words]
    usual: Words

    @model_validator(mode="after")
    def _phrases_are_sound(self) -> Self:
        earlier: list[str] = []
        for name, members in [*self.groups.items(), ("", [*self.topics, *self.ignore])]:
            # A group may use only those above it, so none can contain itself.
            if cause := next(filter(None, (fault_in(member, earlier) for member in members)), None):
                raise ValueError(cause)
            earlier.append(name)
        return self

    @cached_property
    def topic_words(self) -> frozenset[str]:
        members = (member for topic in self.topics for member in self.groups.get(topic, [topic]))
        return frozenset(member for member in members if " " not in member)

    @cached_property
    def person_of(self) -> dict[str, str]:
        return {word: person for person, words in self.people.items() for word in words}


def options_in(phrase: str) -> Iterator[str]:
    """Every word and group that a phrase uses."""
    return iter(phrase.strip(f"-{DOUBT}").replace("+", " ").replace("/", " ").replace("-", "").split())


def is_group(option: str) -> bool:
    return option.isascii() and option.isupper()


def fault_in(phrase: str, groups: Collection[str]) -> str | None:
    parts = phrase.split("+")
    if len(parts) > MAX_PARTS or not all(any(map(str.isalnum, part)) for part in parts):
        return f'"{phrase}" needs words on both sides of each +, and {MAX_PARTS} parts at most'
    unknown = next((each for each in options_in(phrase) if is_group(each) and each not in groups), None)
    return unknown and f'there is no group of words "{unknown}"{did_you_mean(unknown, groups)}'
