"""What a knowledge file may hold."""

import re
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator, Field

from dialogue.yamlfile import Strict

MAX_AGE = 120
ADULT_AGE = 40
"""Stands in for an age that nobody gave."""

Sex = Literal["female", "male"]
Course = Literal["hours", "days", "weeks", "months"]
Measure = Literal[
    "temperature", "pain_score", "pregnancy_weeks", "systolic", "pulse", "oxygen", "breaths", "glucose"
]


class Urgency(StrEnum):
    """How soon care is needed, least urgent first."""

    SELF_CARE = "self_care"
    THIS_WEEK = "this_week"
    TODAY = "today"
    EMERGENCY = "emergency"

    @property
    def rank(self) -> int:
        return list(Urgency).index(self)


class Interval(NamedTuple):
    low: float
    high: float

    def holds(self, value: float) -> bool:
        return self.low <= value <= self.high


def split(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def _split(value: object) -> object:
    return split(value) if isinstance(value, str) else value


def _interval(value: object) -> Interval:
    if isinstance(value, Interval):
        return value
    match = re.fullmatch(r"(\d+(?:\.\d+)?) *[-–] *(\d+(?:\.\d+)?)", str(value))
    if not match or float(match[1]) > float(match[2]):
        raise ValueError("should be a range from low to high, such as 15-45")
    return Interval(float(match[1]), float(match[2]))


Items = Annotated[list[str], BeforeValidator(_split)]
"""A YAML list, or one text with commas."""
Range = Annotated[Interval, BeforeValidator(_interval)]
ANY_AGE = Interval(0, MAX_AGE)


class Finding(Strict):
    """A symptom, a sign or a fact about the patient."""

    name: str = Field(min_length=1)
    ask: str = ""
    """A yes-or-no question. Without one, the finding is read but never asked about."""
    denied_as: str = ""
    """How its absence is worded, where "no" and its name would read badly."""
    means: str = ""
    """For somebody who doesn't understand the question."""
    phrases: Items = Field(default_factory=list)
    hints: Items = Field(default_factory=list)
    """Phrases that only suggest it, as "hiking" does a tick bite. They are weak evidence, and never noted."""
    denials: Items = Field(default_factory=list)
    """Phrases that say it is absent without a negation, such as "painless"."""
    measured: dict[Measure, Range] = Field(default_factory=dict)
    implies: Items = Field(default_factory=list)
    """Broader findings that come with it. They are asked about first."""
    needs: Items = Field(default_factory=list)
    """It is only asked about once one of these is present."""
    describe: str = ""
    """An open question, asked once when this is the complaint and little else has been said."""
    follow_ups: Items = Field(default_factory=list)
    """What a clinician would ask first about this complaint. These questions are preferred."""
    kind: Literal["symptom", "detail", "history"] = "symptom"
    """Only a symptom is a complaint in itself."""
    involves_others: bool = False
    """It counts even when a sentence is about somebody else."""
    sex: Sex | None = None
    ages: Range = Interval(3, MAX_AGE)
    """The ages at which it makes sense to ask."""
    takes_days: float = Field(0, ge=0)
    """It is not asked about in an illness shorter than this."""
    background: float = Field(0.002, gt=0, lt=1)
    """The share of patients who report it although their condition doesn't list it."""


class Condition(Strict):
    name: str = Field(min_length=1)
    synonyms: Items = Field(default_factory=list)
    icd10: str = Field(pattern=r"^[A-Z]\d[0-9A-Z](\.[0-9A-Z]{1,4})?$")
    prevalence: Literal["very common", "common", "occasional", "uncommon", "rare", "very rare"]
    ages: Range = ANY_AGE
    """The ages at which it is that common. It fades outside them."""
    sex: Literal["any", "female", "male", "mostly female", "mostly male"] = "any"
    course: Annotated[list[Course], BeforeValidator(_split), Field(min_length=1)]
    """How long people have usually had it when they ask."""
    requires: Items = Field(default_factory=list)
    always: Items = Field(default_factory=list)
    usually: Items = Field(default_factory=list)
    often: Items = Field(default_factory=list)
    sometimes: Items = Field(default_factory=list)
    never: Items = Field(default_factory=list)
    risks: Items = Field(default_factory=list)
    urgency: Urgency
    raised_by: dict[Urgency, Items] = Field(default_factory=dict)
    advice: str = Field(min_length=1)
    clinic: str = ""
    """The kind of clinic that sees it, where patients choose one themselves."""
    about: str = ""
    """What it is, in a sentence."""
    lasts: str = ""
    catching: str | Literal[False] | None = None
    """How it spreads and what to do about that, or `false`."""
    link: str = Field("", pattern=r"^(https?://\S+)?$")

    @property
    def names(self) -> list[str]:
        """A name such as "Hives (urticaria)" counts as two."""
        main, _, others = self.name.removesuffix(")").partition(" (")
        return [main, *filter(None, others.split(", ")), *self.synonyms]


BANDS = ("requires", "always", "usually", "often", "sometimes", "never", "risks")


class RedFlag(Strict):
    """Findings that set a least urgency, whatever the likely conditions are."""

    when: Annotated[Items, Field(min_length=1)]
    """All of these are present. `a/b` means either."""
    urgency: Urgency
    ages: Range = ANY_AGE
    within_hours: float | None = Field(None, gt=0)
    """It only applies to an illness that is known to be this new."""
    until_days: float | None = Field(None, gt=0)
    """It doesn't apply to an illness that is known to be older."""
    unless: Items = Field(default_factory=list)
    """Any of these findings lifts it."""
    ask_first: bool = False
    """Once the rest of `when` is present, its last part is asked about before anything else."""
    advice: str = ""
    source: str = Field("", pattern=r"^(https?://\S+)?$")

    @cached_property
    def parts(self) -> list[list[str]]:
        return [[name.strip() for name in either.split("/")] for either in self.when]


class Person(Strict):
    sex: Sex | None = None
    age: float | None = None


class Cues(Strict):
    """Words that say what a number beside them is."""

    old: Items
    age: Items
    of_age: Items
    not_ages: Items
    pregnant: Items
    pregnant_at: Items
    temperature: Items
    degrees: Items
    pressure: Items
    pulse: Items
    oxygen: Items
    breaths: Items = Field(default_factory=list)
    glucose: Items = Field(default_factory=list)
    links: Items = Field(default_factory=list)
    """Those of `age` that only give an age after a person, or after one of `patients`."""
    patients: Items = Field(default_factory=list)
    things: Items = Field(default_factory=list)
    """As in "it is 40 now"."""
    usual: Items = Field(default_factory=list)
    months: Items = Field(default_factory=list)
    """Short for months, where it can't be the sex."""
    since: Items = Field(default_factory=list)
    """Words beside a duration that are quoted with it."""
    gaps: Items = Field(default_factory=list)
    """As in "the first time in a year", which is no duration."""
    halves: Items = Field(default_factory=list)
    events: Items = Field(default_factory=list)
    """A time just after one of these dates it, and not the illness: "tested three weeks ago"."""
    ago: Items = Field(default_factory=list)
    having: Items = Field(default_factory=list)
    """Before an age, these bring in somebody else: "I have a 2 year old"."""


class Language(Strict):
    """The words that the reader needs besides the findings' own phrases."""

    code: str
    stemmer: str
    groups: dict[str, Items]
    body_parts: Items
    same_as: dict[str, str]
    unstemmed: Items
    stems: dict[str, str]
    fillers: Items
    joiners: Items
    negations: Items
    short_negations: Items
    list_closers: Items
    list_joiners: Items
    list_negations: Items
    denials_after: Items
    negation_ends: Items
    ignore: Items
    myself: Items
    my: Items
    third_person: dict[str, Sex | None]
    sexes: dict[str, Sex]
    people: dict[str, Person]
    family_history: Items
    relatives: Items
    occurs_in: Items
    relative_verbs: Items
    past: Items
    bygone: Items
    ongoing: Items
    units: dict[str, float]
    amounts: dict[str, float]
    times: dict[str, float]
    not_durations: Items
    cues: Cues
    sides: dict[str, str]
    side_words: Items
    side_openers: Items
