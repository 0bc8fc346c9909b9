"""A second opinion for when no questions can be asked: how much an account sounds like each condition."""

import numpy as np

from dialogue.nlu.encoder import Encoder
from skills.telemedicine.engine.bayes import softmax
from skills.telemedicine.engine.differential import Belief
from skills.telemedicine.engine.knowledge import Knowledge
from skills.telemedicine.engine.schema import Condition
from skills.telemedicine.engine.vectors import cached_vectors

SIMILARITY_WEIGHT = 10
FINDINGS_WEIGHT = 0.85
"""Below 1, because both opinions rest on the same words."""


class Resemblance:
    """It sees what the lexicon missed, and what a condition's list of findings leaves out."""

    def __init__(self, knowledge: Knowledge, encoder: Encoder) -> None:
        def describe(condition: Condition) -> str:
            keys = [
                *condition.requires,
                *condition.always,
                *condition.usually,
                *condition.often,
                *condition.sometimes,
            ]
            return f"{condition.name}: {', '.join(knowledge.findings[key].name for key in keys)}"

        self._encoder = encoder
        self._vectors = cached_vectors([describe(each) for each in knowledge.conditions.values()], encoder)

    def revise(self, belief: Belief, account: str) -> Belief:
        """`account` must hold nothing that was denied."""
        with np.errstate(divide="ignore"):
            scores = FINDINGS_WEIGHT * np.log(belief.probabilities)
        similarities = self._vectors @ self._encoder.encode(account)
        return Belief(softmax(scores + SIMILARITY_WEIGHT * similarities), belief.case)
