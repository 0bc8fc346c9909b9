"""One person's corrections, kept apart so that nobody can mislead the classifier for others."""

from pydantic import BaseModel, Field

from skills.classify.engine.bayes import Classifier, Lesson
from skills.classify.engine.words import words_of

DOCUMENT = "corrections"
MAX_CORRECTIONS = 500
WEIGHT = 3
"""A correction counts as this many examples, so that it also moves texts that are like it."""


class Corrections(BaseModel):
    labels: dict[str, str] = Field(default_factory=dict)
    """By text."""

    def add(self, text: str, label: str) -> None:
        self.remove(text)
        self.labels[text] = label

    def remove(self, text: str) -> None:
        self.labels.pop(self._same(text), None)

    def label_of(self, text: str) -> str | None:
        return self.labels.get(self._same(text))

    def applied_to(self, classifier: Classifier) -> Classifier:
        """A category that the operator has since dropped stays dropped."""
        lessons = [
            Lesson(words_of(text), label) for text, label in self.labels.items() if label in classifier.labels
        ]
        return classifier.taught(lessons, WEIGHT) if lessons else classifier

    def _same(self, text: str) -> str:
        words = words_of(text)
        return next((known for known in self.labels if words and words_of(known) == words), text)
