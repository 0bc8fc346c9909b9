"""Reads a language other than English, from the examples in its locale files and no training step."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable
from functools import lru_cache
from pathlib import Path

import numpy as np

from dialogue.commands import Command, OutOfScope
from dialogue.interpreter.catalogue import BUILT_IN, Catalogue, Label
from dialogue.interpreter.router import Route, Topic, best_route
from dialogue.languages import LATIN
from dialogue.nlu.encoder import Vectors
from dialogue.nlu.intents import thinned
from dialogue.nlu.morphemes import analyser_of
from dialogue.nlu.slots import SlotFiller
from dialogue.nlu.wording import Overlap, WordingClassifier
from dialogue.phrasing import filled

REFUSAL = Label(BUILT_IN, OutOfScope.name)

# A ridge's score is roughly a probability, with noise around 0. Chosen by cross-validation.
NOISE = 0.04
STEEPNESS = 2.0
OF_SKILL = 0.9
"""The weight of a skill's summed scores, so that a text on its subject is not lost among its commands."""
UNFAMILIAR = 0.1
"""A refusal scores at least this, so it takes a text that is like no example."""


class LocalisedModel:
    """Making one blocks: for seconds if these examples have never been fitted here."""

    def __init__(
        self,
        catalogue: Catalogue,
        code: str,
        built_in: Container[tuple[str, str]],
        threshold: float,
        cache: Path | None,
    ) -> None:
        """`built_in` are the commands that the examples of a refusal were written to be unlike."""
        self._entries, self._threshold = catalogue.localised(code), threshold
        language = catalogue.languages[code]
        self._analyser = analyser_of(language.analyser)
        self._joiner = re.compile(
            "|".join(rf"(?<=\s){re.escape(each)}" for each in language.joiners) or "(?!)"
        )
        topics = {
            Topic(*label, taught=False): [example.text for example in entry.examples]
            for label, entry in self._entries.items()
        } | {Topic(*label): texts for label, texts in catalogue.intents(code).items()}
        self._topics = [topic for topic, texts in topics.items() if texts]
        examples = thinned({str(topic): topics[topic] for topic in self._topics}) if self._topics else []
        # An operator's examples are few, so neither a refusal nor the skill's commands may crowd them out.
        overlaps = [
            Overlap(str(topic), str(taught), keeps=topic[:2] != REFUSAL)
            for taught in self._topics
            for topic in self._topics
            if not topic.taught
            and (taught.taught or (taught[:2] not in built_in and taught.skill != BUILT_IN))
            if topic[:2] == REFUSAL or (taught.taught and topic.skill == taught.skill != BUILT_IN)
        ]
        self._classifier = WordingClassifier(
            examples or [("", "")], overlaps, self._analyser, cache, foreign=language.script != LATIN
        )
        self._analyser.morphemes("")  # A cached fit has not loaded it, and no reader should wait for that.
        self._predict = lru_cache(maxsize=64)(self._classifier.predict)
        self._filler = lru_cache(maxsize=None)(self._fit_filler)

    def logits(self, text: str) -> dict[Label, float]:
        """For the refusal, and for each command that has examples."""
        pairs = zip(self._topics, self._predict(text).scores.tolist(), strict=False)
        scores = {Label(*topic[:2]): score for topic, score in pairs if not topic.taught}
        scores[REFUSAL] = max(scores.get(REFUSAL, 0), UNFAMILIAR)
        subjects = [label if label == REFUSAL else label.skill for label in scores]
        sums = defaultdict[object, float](float)
        for subject, score in zip(subjects, scores.values(), strict=True):
            sums[subject] += score
        logits = STEEPNESS * _log(scores.values(), NOISE) + OF_SKILL * _log(
            map(sums.__getitem__, subjects), 2 * NOISE
        )
        return dict(zip(scores, logits.tolist(), strict=True))

    def route(self, text: str, closed: Container[tuple[str, str]]) -> Route:
        """A taught topic is one of a skill's own intents, and no command."""
        return best_route(self._predict(text), self._topics, closed, self._threshold)

    def knows(self, skill: str) -> bool:
        return any(topic.skill == skill for topic in self._topics)

    def command(self, label: Label, text: str) -> Command:
        filler = self._filler(label)
        return filled(self._entries[label].kind, text, filler.read(text) if filler else {})

    def parts(self, text: str) -> list[str]:
        """The text, cut before the first word that may begin a second request."""
        joiner = self._joiner.search(text)
        parts = [text[: joiner.start()].strip(" \n,;"), text[joiner.end() :].strip(" \n,")] if joiner else []
        return parts if all(parts) else []

    def _fit_filler(self, label: Label) -> SlotFiller | None:
        own = self._entries[label].examples
        slots = {slot for example in own for slot in example.slots}
        borrowed = [
            example
            for other, entry in self._entries.items()
            if other.skill == label.skill and other != label
            for example in entry.examples
            if example.slots and example.slots.keys() <= slots
        ]
        return SlotFiller(own, borrowed, self._analyser) if slots else None


def _log(scores: Iterable[float], noise: float) -> Vectors:
    logs: Vectors = np.log(np.logaddexp(0, np.fromiter(scores, float) / noise))
    return logs
