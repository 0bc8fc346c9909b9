"""The job: a category for each text, with the deciding words."""

from collections.abc import Sequence

from pydantic import BaseModel, Field

from dialogue.phrases import Phrases
from skills.classify.engine.bayes import FEW_EXAMPLES, Classifier

MAX_NAMED = 12
MAX_CHARACTERS = 200_000


class Text(BaseModel):
    text: str = Field(max_length=MAX_CHARACTERS)


class Classified(BaseModel):
    predicted: str
    probability: float
    evidence: list[str]
    """The deciding words, strongest first."""
    note: str | None = None
    """Why this result should not be trusted, if there is a reason."""


def classify(records: Sequence[Text], classifier: Classifier, phrases: Phrases) -> list[Classified]:
    few, unknown = too_few(classifier, phrases), phrases("no_known_words")
    return [
        Classified(
            predicted=label,
            probability=round(max(probabilities), 4),
            evidence=evidence,
            note=unknown if not informed else few if label in classifier.thin else None,
        )
        for label, probabilities, evidence, informed in classifier.decide([each.text for each in records])
    ]


def too_few(classifier: Classifier, phrases: Phrases) -> str | None:
    """A warning, if some categories have too few examples."""
    thin = ", ".join(f"{label} ({size})" for label, size in list(classifier.thin.items())[:MAX_NAMED])
    return phrases("too_few", categories=thin, needed=FEW_EXAMPLES) if thin else None
