"""How likely it is that the best section is about the question, and that it answers this very one."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from skills.faq.engine.contrast import NO_CONTRAST, Contrast


class Kind(StrEnum):
    ANSWER = "answer"
    """The section answers a question of its own, which can be compared with the one asked."""
    PROSE = "prose"
    WORDS = "words"
    """The text is in a script that small encoders read badly or not at all, so its words decide."""


# Logistic weights for 1 and each feature, from `python -m benchmarks.faq fit`.
RELEVANCE = {
    Kind.ANSWER: (2.01, 1.87, -2.75, -1.3, 2.54, 0.13, -0.29, -6.74),
    Kind.PROSE: (3.02, 1.68, -1.05, -2.65, 2.44, 0.61, -0.93, -5.63),
    Kind.WORDS: (-3.64, 0.0, 2.84, 0.74, 3.2, 3.81, 0.0, 0.0),
}
CONFIDENCE = {
    Kind.ANSWER: (-2.93, 3.11, -2.0, -1.17, 4.59, 0.51, -0.46, -4.07, 1.8, 0.57, -4.32, 0.3, 0.51, -0.08),
    Kind.PROSE: (-1.78, 1.15, 0.65, -2.41, 1.54, 3.26, -0.19, -5.93, -0.78, 2.03, 2.27, -3.81, 0.84, 0.0),
    Kind.WORDS: (-8.82, 0.0, 2.99, 1.06, 1.23, 7.82, 0.0, 0.0, 0.0, 1.98, 0.24, -3.17, -0.01, 2.04),
}
SAME_TOPIC = {Kind.ANSWER: 0.93, Kind.PROSE: 0.93, Kind.WORDS: 0.7}
"""A question this like a section's title is about it, whatever its words and however many rivals it has."""
CERTAIN = 0.99
MISSED = 0.4
"""What is left of the confidence in a section that plainly lacks what was asked: enough to offer it."""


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
    contrast: Contrast = NO_CONTRAST

    def features(self) -> tuple[float, ...]:
        """Missing words tell less against a short question, where one synonym is half of it."""
        missing = (1 - self.coverage) * math.log1p(self.terms)
        return self.similarity, self.coverage, missing, self.lead, self.margin, self.kinship, self.strangeness

    def finer_features(self) -> tuple[float, ...]:
        return *self.features(), self.title_similarity, *self.contrast.features()

    @property
    def relevance(self) -> float:
        """Whether the section is on the question's subject. A neighbouring question's is too."""
        same = self.title_similarity >= SAME_TOPIC[self.kind]
        likelihood = _logistic(RELEVANCE[self.kind], self.features()) if self.terms else 0
        return max(likelihood, self.title_similarity if same else 0)

    @property
    def confidence(self) -> float:
        """Whether its text may be given as the answer."""
        # "Who are you" names no subject.
        likelihood = _logistic(CONFIDENCE[self.kind], self.finer_features()) if self.terms else 0
        return (CERTAIN if self.contrast.same else likelihood) * (MISSED if self.contrast.misses else 1)

    @property
    def closeness(self) -> float:
        """From 0 to 1, on about the scale of the router's scores."""
        return max(self.similarity, self.title_similarity, self.coverage if self.kind is Kind.WORDS else 0)


def _logistic(weights: Sequence[float], features: Sequence[float]) -> float:
    odds = sum(weight * value for weight, value in zip(weights, (1, *features), strict=True))
    return 1 / (1 + math.exp(-odds))
