"""What proofreading finds, and the text with the sure corrections made."""

from collections.abc import Iterable
from enum import StrEnum

from pydantic import BaseModel, Field

from skills.spelling.engine.documents.prose import Edit, edited


class Reason(StrEnum):
    SPELLING = "spelling"
    SPACING = "spacing"
    CONFUSED = "confused"
    """A right word that was probably taken for another, such as their for there."""
    DRUG = "drug"
    NAME = "name"
    INFLECTION = "inflection"
    """A regular ending on an irregular word: buyed."""
    APOSTROPHE = "apostrophe"
    AGREEMENT = "agreement"
    """Singular for plural or the reverse, in a noun or a verb."""
    VERB_FORM = "verb_form"
    ARTICLE = "article"
    DOUBLED = "doubled"
    PRONOUN = "pronoun"
    CAPITAL = "capital"
    ASKED = "asked"
    """The writer asked for it in a review."""


GRAMMAR = frozenset(Reason) - {Reason.SPELLING, Reason.SPACING, Reason.DRUG, Reason.NAME, Reason.ASKED}


class Finding(BaseModel):
    start: int
    end: int
    word: str
    suggestions: list[str]
    """Best first, in the case of the word."""
    applied: bool
    """Whether the first suggestion is in the corrected text."""
    reason: Reason = Reason.SPELLING
    rules: list[str] = Field(default_factory=list)
    """In Korean: the names of the rules that it breaks, or the word that the sense calls for."""

    @classmethod
    def at(cls, start: int, word: str, suggestions: list[str], reason: Reason, *, applied: bool) -> "Finding":
        end = start + len(word)
        return cls(start=start, end=end, word=word, suggestions=suggestions, applied=applied, reason=reason)


class Proof(BaseModel):
    corrected: str
    findings: list[Finding]
    unknown: list[str] = Field(default_factory=list)
    """Words that seem misspelled, and that nothing in the lexicon is near enough to suggest for."""

    @classmethod
    def of(cls, text: str, findings: Iterable[Finding]) -> "Proof":
        ordered = sorted(findings, key=lambda finding: finding.start)
        return cls(
            corrected=edited(text, (Edit(f.start, f.end, f.suggestions[0]) for f in ordered if f.applied)),
            findings=[finding for finding in ordered if finding.suggestions],
            unknown=list(dict.fromkeys(finding.word for finding in ordered if not finding.suggestions)),
        )
