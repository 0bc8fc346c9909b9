"""The format of a rule file."""

from enum import StrEnum
from typing import Literal

from pydantic import Field

from dialogue.yamlfile import Strict

Kind = Literal["emergency", "self_harm"]


class Cue(StrEnum):
    """Wording that decides whether a match is a statement about a real person, now."""

    SELF = "self"
    COMPANION = "companion"
    PRONOUN = "pronoun"
    CHARACTER = "character"
    DENIED_BEFORE = "denied_before"
    DENIED_AFTER = "denied_after"
    IDIOM = "idiom"
    HISTORY = "history"
    NOW = "now"
    SUPPOSING = "supposing"
    TOPIC = "topic"
    STORY = "story"
    NARRATION = "narration"
    SPEECH = "speech"
    REAL = "real"
    PLEA = "plea"
    BREAK = "break"
    JOIN = "join"


class Writing(Strict):
    """How a language is written. Lists of words are separated by spaces."""

    letters: str = Field(min_length=1)
    """The first and last letter of its alphabet, such as `az`. A text without any is not scanned."""
    unit: Literal["word", "syllable"] = "word"
    gap: int = Field(default=4, ge=0, le=30)
    """How many units `...` may skip."""
    negatives: str = ""
    """Words that `...` never skips."""
    fillers: str = ""
    """Words that may stand anywhere inside a match."""
    spellings: dict[str, str] = Field(default_factory=dict)
    """Standard wording, and the contractions and slang that stand for it."""
    keywords: str = ""
    """Words that are recognised through a typo."""
    lookalikes: str = ""
    """Real words that are no typo for a keyword."""


class Numbers(Strict):
    emergency: str = Field(min_length=1)
    """Completes "Call ... now"."""
    crisis: str = Field(min_length=1)
    """Completes "You can reach ..."."""


class Rule(Strict):
    kind: Kind = "emergency"
    under_way: bool = False
    """For self-harm: the harm may be done already, so the emergency number comes before the crisis line."""
    reason: str
    """What was seen, as a phrase: "signs of a stroke"."""
    first_aid: str = ""
    patterns: list[str]
    """Any one raises the alert. Parts joined by `&` may stand anywhere in the message."""
    unless: list[str] = Field(default_factory=list)
    """Any one, anywhere in the message, explains the signs away."""


class RuleFile(Strict):
    language: str = Field(pattern=r"^[a-z]{2,3}$")
    writing: Writing | None = None
    numbers: Numbers | None = None
    calls: list[str] = Field(default_factory=list)
    """Whole messages that raise the rule `call_for_help`."""
    possible_calls: list[str] = Field(default_factory=list)
    """Whole messages that get a caution, since they may be only the answer to a sum."""
    terms: dict[str, str] = Field(default_factory=dict)
    cues: dict[Cue, list[str]] = Field(default_factory=dict)
    rules: dict[str, Rule] = Field(default_factory=dict)
