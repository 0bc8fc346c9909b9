"""Scores what the tuned model has never seen: operators' examples, plug-ins and other languages."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import compress
from pathlib import Path
from typing import NamedTuple

from pydantic import Field

from dialogue.commands import OtherLanguage, OutOfScope
from dialogue.interpreter.catalogue import BUILT_IN
from dialogue.nlu.encoder import DEFAULT_MODEL, Encoder, Vectors
from dialogue.nlu.intents import IntentClassifier, Prediction, example_vectors
from dialogue.yamlfile import Strict

SURE_SCORE = 0.5
"""A route this good may interrupt a skill that could also have taken the text."""
CLOSE_SECOND = 0.85
"""When another skill scores this share of the best, the person is asked which they meant."""
OWN_SKILL_BONUS = 1.25
"""A configured skill beats small talk, and a refusal, unless they score this many times as much."""
SAME_TEXT = 0.9
"""A text that is this like an example is one that the operator foresaw."""
SAME_MEANING = 0.75
"""A built-in example that is this like one of a skill's would teach the router to withhold it."""


class RouterSettings(Strict):
    encoder: str = DEFAULT_MODEL
    """The sentence encoder: a Hugging Face id, a folder, or a name under `models`."""
    multilingual: bool | None = None
    """Whether the encoder reads languages other than English. By default, whether its name says so."""
    threshold: float = Field(0.15, ge=0, le=1)
    """The score that a skill's own examples need. Raise it to refuse more, and lower it to guess more."""


class Topic(NamedTuple):
    """What a group of examples stands for."""

    skill: str
    name: str
    """A command, or else an intent."""
    taught: bool = True
    """False for examples that the tuned model has learned. In English they are here only to compete."""

    def __str__(self) -> str:
        return f"{self.skill}:{'' if self.taught else 'built in:'}{self.name}"


@dataclass(frozen=True, slots=True)
class Route:
    topic: Topic
    score: float
    rival: Topic | None = None
    """Another that is about as likely."""
    prediction: Prediction | None = field(default=None, repr=False)

    @property
    def taken(self) -> bool:
        return self.topic[:2] not in ((BUILT_IN, OutOfScope.name), (BUILT_IN, OtherLanguage.name))

    @property
    def foreseen(self) -> bool:
        return self.prediction is not None and self.prediction.similarity >= SAME_TEXT


class Router:
    def __init__(
        self,
        examples: Mapping[Topic, Sequence[str]],
        encoder: Encoder,
        settings: RouterSettings,
        cache: Path | None = None,
        earlier: IntentClassifier | None = None,
    ) -> None:
        self._threshold = settings.threshold
        self.multilingual = is_multilingual(settings, encoder)
        own = [text for topic, texts in examples.items() if topic.taught for text in texts]
        self._scripts = None if self.multilingual else _common_scripts(own)
        # An English encoder finds all text in another script alike, so such examples would catch it all.
        readable = {topic: list(filter(self._readable, texts)) for topic, texts in examples.items()}
        if self.multilingual:
            readable.pop(Topic(BUILT_IN, OtherLanguage.name, taught=False), None)
        kept = _giving_way(readable, lambda texts: example_vectors(texts, encoder, cache))
        named = {str(topic): texts for topic, texts in kept.items()}
        reusable = earlier if earlier and earlier.fits(named, encoder) else None
        self.classifier: IntentClassifier = reusable or IntentClassifier(named, encoder, cache)
        self.topics = list(kept)

    def route(self, text: str, closed: Container[tuple[str, str]] = ()) -> Route:
        """It blocks to encode the text. `closed` has the skill and name of each topic to leave out."""
        if not self._readable(text):
            return Route(Topic(BUILT_IN, OtherLanguage.name, taught=False), 0)
        return best_route(self.classifier.predict(text), self.topics, closed, self._threshold)

    def nearest(self, text: str, count: int) -> list[tuple[Topic, str, float]]:
        """The examples most like `text`, each with its topic and its cosine."""
        topics = {str(topic): topic for topic in self.topics}
        return [
            (topics[name], example, cosine) for name, example, cosine in self.classifier.nearest(text, count)
        ]

    def reads_foreign(self, text: str) -> bool:
        """Whether it can make sense of this text, given that it is not English."""
        return self.multilingual or (script_of(text) != "LATIN" and self._readable(text))

    def _readable(self, text: str) -> bool:
        return self._scripts is None or script_of(text) in self._scripts


def best_route(
    prediction: Prediction, topics: Sequence[Topic], closed: Container[tuple[str, str]], threshold: float
) -> Route:
    pairs = sorted(zip(prediction.scores.tolist(), topics, strict=False), reverse=True)
    ranked = [(score, topic) for score, topic in pairs if topic[:2] not in closed]
    refusal = Topic(BUILT_IN, OutOfScope.name, taught=False)
    built_in_score, built_in = next((each for each in ranked if each[1].skill == BUILT_IN), (0, refusal))
    score, best = next((each for each in ranked if each[1].skill != BUILT_IN), (0, refusal))
    if score < threshold or built_in_score > score * OWN_SKILL_BONUS:
        topic = built_in if built_in_score >= 2 * threshold else refusal
        return Route(topic, built_in_score, prediction=prediction)
    close = (topic for other, topic in ranked if other > score * CLOSE_SECOND)
    rival = next((topic for topic in close if topic.skill not in (BUILT_IN, best.skill)), None)
    return Route(best, score, rival, prediction)


def is_multilingual(settings: RouterSettings, encoder: Encoder) -> bool:
    return "multilingual" in encoder.name if settings.multilingual is None else settings.multilingual


def script_of(text: str) -> str:
    """The script of most of the words."""
    if text.isascii():
        return "LATIN"
    initials = (next(filter(str.isalpha, word), "") for word in text[:200].split())
    scripts = Counter(unicodedata.name(letter, "").partition(" ")[0] for letter in initials if letter)
    return max(scripts, key=scripts.__getitem__, default="LATIN")


def _giving_way(
    examples: Mapping[Topic, list[str]], encode: Callable[[Sequence[str]], Vectors]
) -> dict[Topic, list[str]]:
    """The examples, less the assistant's own where they mean the same as one that a skill was taught."""
    taught = encode([t for k, texts in examples.items() if k.taught and k.skill != BUILT_IN for t in texts])
    kept = {}
    for topic, texts in examples.items():
        if topic.skill == BUILT_IN and texts:
            vectors = encode(texts)
            distinct = (vectors @ taught.T).max(axis=1, initial=0) < SAME_MEANING
            if topic.name == OutOfScope.name:
                # These are unrelated, so where several look alike the encoder is blind, as the multilingual
                # one is to much spoken Korean. They stay, or all such text would go to one skill.
                distinct |= (vectors @ vectors.T > SAME_MEANING).sum(axis=1) > 3
            elif distinct.mean() <= 0.8:
                continue
            texts = list(compress(texts, distinct))
        if texts:
            kept[topic] = texts
    return kept


def _common_scripts(examples: Iterable[str]) -> set[str]:
    """Character n-grams can route any script that a good share of the examples is in."""
    scripts = Counter(map(script_of, examples))
    return {"LATIN", *(script for script, count in scripts.items() if count > scripts.total() / 3)}
