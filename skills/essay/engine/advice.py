"""Chooses the revision tips that matter most. Each quotes the essay."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from skills.essay.engine.clauses import Clauses
from skills.essay.engine.decoding import Part

MAX_TIPS = 2
MAX_QUOTE_WORDS = 16
MAX_TITLE_WORDS = 8

ROLES = ("lead", "position", "claim", "counterclaim", "rebuttal", "evidence", "conclusion")
_OTHER_NAMES = {
    "concludingstatement": "conclusion",
    "thesis": "position",
    "majorclaim": "position",
    "premise": "evidence",
    "introduction": "lead",
    "counterargument": "counterclaim",
}
_QUOTE = re.compile(rf"\S+(?:[^\S\r\n]+\S+){{0,{MAX_QUOTE_WORDS - 1}}}")


class Tip(NamedTuple):
    key: str
    """Of its sentence in skill.yml."""
    quote: str


def role_of(label: str) -> str:
    """One of `ROLES`, if the label is a name for it."""
    name = re.sub(r"[\W_]", "", label.casefold())
    return _OTHER_NAMES.get(name, name)


def advise(text: str, clauses: Clauses, parts: Sequence[Part], absent: Collection[str]) -> list[Tip]:
    """`absent` holds the roles that the model knows but saw no sign of. Only those are called missing."""
    tips = [
        Tip(key, _quote(text[start:end]))
        for key, start, end in islice(_faults(clauses, parts, absent), MAX_TIPS)
    ]
    if tips:
        return tips
    evidence = [part for part in parts if role_of(part.label) == "evidence"]
    if evidence:
        thinnest = min(evidence, key=lambda part: part.end - part.start)
        return [Tip("tip_deepen", _quote(text[thinnest.start : thinnest.end]))]
    return [Tip("tip_reread", _quote(text[slice(*_opening(clauses))]))]


def _faults(
    clauses: Clauses, parts: Sequence[Part], absent: Collection[str]
) -> Iterator[tuple[str, int, int]]:
    """The most serious first, each with the place to quote."""
    surest = {role_of(part.label): part[:2] for part in sorted(parts, key=lambda part: part.confidence)}
    opening = _opening(clauses)
    thesis = surest.get("position", opening)
    if "position" in absent:
        yield "tip_no_position", *opening
    if "claim" in absent:
        yield "tip_no_claim", *thesis
    if claim := next(_unsupported(clauses, parts), None):
        yield "tip_unsupported", claim.start, claim.end
    elif "evidence" in absent:
        yield "tip_unsupported", *surest.get("claim", thesis)
    if "counterclaim" in surest and "rebuttal" in absent:
        yield "tip_no_rebuttal", *surest["counterclaim"]
    if "conclusion" in absent:
        yield "tip_no_conclusion", *_sentence(clauses, len(clauses) - 1)
    if "counterclaim" in absent and "rebuttal" not in surest:
        yield "tip_no_counterclaim", *thesis
    if "lead" in absent and "position" in surest and thesis[0] < opening[1]:
        yield "tip_no_lead", *thesis


def _unsupported(clauses: Clauses, parts: Sequence[Part]) -> Iterator[Part]:
    """Claims with no evidence in their paragraph or right after. A thesis's list of reasons needs none."""
    roles = [role_of(part.label) for part in parts]
    places = clauses.paragraph[
        np.searchsorted(clauses.start, [part.start for part in parts], side="right") - 1
    ]
    excused = {
        place
        for place, role in zip(places, roles, strict=True)
        if role in ("evidence", "position", "lead", "conclusion")
    }
    for part, role, place, following in zip(parts, roles, places, [*roles[1:], ""], strict=False):
        if role == "claim" and place not in excused and following != "evidence":
            last = np.searchsorted(clauses.paragraph, place, side="right") - 1
            # A long unmarked stretch after the claim may be evidence that the model missed.
            if clauses.end[last] - part.end < part.end - part.start:
                yield part


def _opening(clauses: Clauses) -> tuple[int, int]:
    """The first sentence after any title or greeting."""
    lengths = np.bincount(clauses.paragraph, clauses.sizes)[clauses.paragraph]
    return _sentence(clauses, int(np.argmax(lengths > MAX_TITLE_WORDS)))


def _sentence(clauses: Clauses, clause: int) -> tuple[int, int]:
    own = np.flatnonzero(clauses.sentence == clauses.sentence[clause])
    return int(clauses.start[own[0]]), int(clauses.end[own[-1]])


def _quote(passage: str) -> str:
    passage = passage.strip()
    head = match[0][:200] if (match := _QUOTE.match(passage)) else ""
    return head.rstrip(",;:") + ("…" if head != passage else "")
