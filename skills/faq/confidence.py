"""How likely it is that the best section answers the question."""

import math
from dataclasses import dataclass
from enum import StrEnum


class Kind(StrEnum):
    ANSWER = "answer"
    """The section answers a question of its own, which can be compared with the one asked."""
    PROSE = "prose"
    WORDS = "words"
    """The text is in a script that small encoders read badly or not at all, so its words decide."""


# Logistic weights for 1 and each of `Evidence.features`, from `python -m benchmarks.faq fit`.
WEIGHTS = {
    Kind.ANSWER: (0.59, 1.31, -2.96, -0.91, 7.97, -1.93, 3.02, -5.71),
    Kind.PROSE: (2.99, -0.25, 0.28, -2.83, 5.15, 1.68, 4.13, -7.6),
    Kind.WORDS: (-2.45, 0.0, 2.15, -0.28, 5.15, 10.37, 0.0, 0.0),
}
SURE_SIMILARITY = {Kind.ANSWER: 0.93, Kind.PROSE: 0.93, Kind.WORDS: 0.7}
"""A question this like a section's title is answered, whatever its words and however many rivals it has."""


@dataclass(frozen=True, slots=True)
class Evidence:
    kind: Kind
    similarity: float
    """The cosine of the question and the best passage."""
    title_similarity: float
    coverage: float
    """The share of the question's terms that the section has, weighted by their rarity."""
    terms: int
    lead: float
    """How far its score is ahead of the next few sections'."""
    margin: float
    """How far it is ahead of the second."""
    kinship: float = 0
    """Of the question's words that the section lacks, how like the passage the least like is."""
    strangeness: float = 0
    """The most that such a word is nearer the question than the passage: "router" in "reset my router"."""

    def features(self) -> tuple[float, ...]:
        """Missing words tell less against a short question, where one synonym is half of it."""
        missing = (1 - self.coverage) * math.log1p(self.terms)
        return self.similarity, self.coverage, missing, self.lead, self.margin, self.kinship, self.strangeness

    @property
    def confidence(self) -> float:
        bias, *weights = WEIGHTS[self.kind]
        odds = bias + sum(weight * value for weight, value in zip(weights, self.features(), strict=True))
        same = self.title_similarity >= SURE_SIMILARITY[self.kind]
        likelihood = 1 / (1 + math.exp(-odds)) if self.terms else 0  # "Who are you" names no subject.
        return max(likelihood, self.title_similarity if same else 0)

    @property
    def closeness(self) -> float:
        """From 0 to 1, on about the scale of the router's scores."""
        return max(self.similarity, self.title_similarity, self.coverage if self.kind is Kind.WORDS else 0)
