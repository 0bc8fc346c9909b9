"""What proofreading finds, and the text with the sure corrections made."""

from collections.abc import Iterable
from enum import StrEnum

from pydantic import BaseModel


class Reason(StrEnum):
    SPELLING = "spelling"
    SPACING = "spacing"
    CONFUSED = "confused"
    """A right word that was probably taken for another, such as their for there."""
    DRUG = "drug"
    NAME = "name"


class Finding(BaseModel):
    start: int
    end: int
    word: str
    suggestions: list[str]
    """Best first, in the case of the word."""
    applied: bool
    """Whether the first suggestion is in the corrected text."""
    reason: Reason = Reason.SPELLING

    @classmethod
    def at(cls, start: int, word: str, suggestions: list[str], reason: Reason, *, applied: bool) -> "Finding":
        end = start + len(word)
        return cls(start=start, end=end, word=word, suggestions=suggestions, applied=applied, reason=reason)


class Proof(BaseModel):
    corrected: str
    findings: list[Finding]

    @classmethod
    def of(cls, text: str, findings: Iterable[Finding]) -> "Proof":
        ordered = sorted(findings, key=lambda finding: finding.start)
        pieces, position = [], 0
        for finding in ordered:
            if finding.applied:
                pieces += [text[position : finding.start], finding.suggestions[0]]
                position = finding.end
        return cls(corrected="".join([*pieces, text[position:]]), findings=ordered)
