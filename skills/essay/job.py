"""The job: an essay's parts, and a tip or two."""

from pydantic import BaseModel, Field

from dialogue.phrases import Phrases
from dialogue.skill import ParlourError
from skills.essay.engine.advice import advise, role_of
from skills.essay.engine.clauses import cut
from skills.essay.engine.decoding import choose
from skills.essay.engine.model import MAX_CLAUSES, Model
from skills.essay.engine.scoring import Span

SURE = 0.5
TRACE = 0.2
"""A label that is this likely anywhere in the essay is not called missing."""
MAX_CHARACTERS = 150_000


class Draft(BaseModel):
    text: str = Field(max_length=MAX_CHARACTERS)


class Feedback(BaseModel):
    spans: list[Span]
    confidence: list[float]
    """For each span, the chance that an annotator would mark it so."""
    tentative: list[bool]
    """For each span, whether its label is rare or its confidence is low."""
    advice: list[str]


def review(text: str, model: Model, phrases: Phrases) -> Feedback:
    card = model.card
    if len(text) > MAX_CHARACTERS or len(clauses := cut(text)) > MAX_CLAUSES:
        raise ParlourError(phrases("too_long", characters=f"{MAX_CHARACTERS:,}", clauses=f"{MAX_CLAUSES:,}"))
    if not card.can_read(clauses):
        raise ParlourError(phrases("unreadable" if len(clauses) else "empty"))
    proposed = model.propose(text, clauses)
    parts = choose(proposed, card.thresholds)
    traces = {part.label for part in proposed if part.confidence >= TRACE} | {part.label for part in parts}
    absent = {role_of(label) for label in card.labels if label not in traces}
    return Feedback(
        spans=[part.span for part in parts],
        confidence=[round(part.confidence, 2) for part in parts],
        tentative=[part.confidence < SURE or card.is_rare(part.label) for part in parts],
        advice=[phrases(tip.key, quote=tip.quote) for tip in advise(text, clauses, parts, absent)],
    )
