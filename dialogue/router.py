"""Decides which skill a new request is for."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import compress
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from dialogue.errors import log_failure
from dialogue.nlu.encoder import DEFAULT_MODEL, Encoder
from dialogue.nlu.intents import IntentClassifier, Prediction, example_vectors
from dialogue.skill import Skill
from dialogue.yamlfile import Strict

OUT_OF_SCOPE = "out_of_scope"
OTHER_LANGUAGE = "other_language"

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
    """The score that a skill needs. Raise it to refuse more, and lower it to guess more."""


@dataclass(frozen=True, slots=True)
class Route:
    skill: str | None
    """`None` for small talk, and for text that is out of scope or unreadable."""
    intent: str | None
    score: float
    by: Literal["claim", "examples", "script"]
    rival: str | None = None
    """Another skill that is about as likely."""
    prediction: Prediction | None = field(default=None, repr=False)

    @property
    def taken(self) -> bool:
        return self.skill is not None or self.intent not in (OUT_OF_SCOPE, OTHER_LANGUAGE)

    @property
    def taught(self) -> bool:
        return self.prediction is not None and self.prediction.similarity >= SAME_TEXT

    @property
    def sure(self) -> bool:
        return self.taken and self.rival is None and self.score >= SURE_SCORE


class Router:
    """Asks the skills for claims, then classifies. A label is `skill:intent`, or `:intent` if built in."""

    def __init__(
        self,
        skills: Mapping[str, Skill[Any]],
        small_talk: Mapping[str, Sequence[str]],
        encoder: Encoder,
        settings: RouterSettings,
        cache: Path | None = None,
        earlier: IntentClassifier | None = None,
    ) -> None:
        self._threshold = settings.threshold
        self._claimants = [skill for skill in skills.values() if skill.has("claims")]
        # Somebody who may be in danger is not asked which skill they meant.
        self._watchers = {name for name, skill in skills.items() if skill.has("urgent")}
        examples = {
            f"{name}:{intent}": texts
            for name, skill in skills.items()
            for intent, texts in skill.intents().items()
            if texts
        }
        own = [text for texts in examples.values() for text in texts]
        multilingual = (
            "multilingual" in encoder.name if settings.multilingual is None else settings.multilingual
        )
        self._scripts = None if multilingual else _common_scripts(own)
        if self._scripts:
            # An English encoder finds all text in another script alike, so such examples would catch it all.
            examples = {k: [t for t in texts if self._readable(t)] for k, texts in examples.items()}
            own = [text for texts in examples.values() for text in texts]
        own_vectors = example_vectors(own, encoder, cache)
        for intent, texts in small_talk.items():
            texts = [text for text in texts if self._readable(text)]
            vectors = example_vectors(texts, encoder, cache)
            distinct = (vectors @ own_vectors.T).max(axis=1, initial=0) < SAME_MEANING
            if intent == OUT_OF_SCOPE:
                # These are unrelated, so where several look alike the encoder is blind, as the multilingual
                # one is to much spoken Korean. They stay, or all such text would go to one skill.
                distinct |= (vectors @ vectors.T > SAME_MEANING).sum(axis=1) > 3
            kept = list(compress(texts, distinct))
            superseded = intent != OUT_OF_SCOPE and len(kept) <= 0.8 * len(texts)
            if not superseded and not (multilingual and intent == OTHER_LANGUAGE):
                examples[f":{intent}"] = kept
        reusable = earlier if earlier and earlier.fits(examples, encoder) else None
        self.classifier: IntentClassifier = reusable or IntentClassifier(examples, encoder, cache)
        self._labels = [(skill or None, intent) for skill, _, intent in (e.partition(":") for e in examples)]

    def route(self, text: str) -> Route:
        """Blocks for about a millisecond."""
        claim, claimant = max(
            ((_claim(skill, text), skill.name) for skill in self._claimants), default=(0, "")
        )
        if claim >= 1:
            return Route(claimant, None, 1, "claim")
        route = self._classify(text) if self._readable(text) else Route(None, OTHER_LANGUAGE, 0, "script")
        if claim > (route.score if route.taken else 0) and route.skill != claimant:
            return Route(claimant, None, claim, "claim", prediction=route.prediction)
        return route

    def _classify(self, text: str) -> Route:
        prediction = self.classifier.predict(text)
        best: dict[str | None, tuple[float, str]] = {}
        for (skill, intent), score in zip(self._labels, prediction.scores.tolist(), strict=True):
            if skill not in best or score > best[skill][0]:
                best[skill] = score, intent
        built_in_score, built_in = best.pop(None, (0.0, OUT_OF_SCOPE))
        ranked = sorted(best, key=lambda skill: -best[skill][0])
        score, intent = best[ranked[0]] if ranked else (0.0, OUT_OF_SCOPE)
        if not ranked or score < self._threshold or built_in_score > score * OWN_SKILL_BONUS:
            intent = built_in if built_in_score >= 2 * self._threshold else OUT_OF_SCOPE
            return Route(None, intent, built_in_score, "examples", prediction=prediction)
        close = len(ranked) > 1 and best[ranked[1]][0] > score * CLOSE_SECOND
        if close and (watcher := next((s for s in ranked[:2] if s in self._watchers), None)):
            return Route(watcher, best[watcher][1], best[watcher][0], "examples", prediction=prediction)
        return Route(ranked[0], intent, score, "examples", ranked[1] if close else None, prediction)

    def _readable(self, text: str) -> bool:
        return self._scripts is None or _script(text) in self._scripts


def _claim(skill: Skill[Any], text: str) -> float:
    try:
        return float(skill.claims(text))
    except Exception as error:
        log_failure(f"{skill.name}.claims", error)
        return 0


def _script(text: str) -> str:
    """The script of most of the words."""
    if text.isascii():
        return "LATIN"
    initials = (next(filter(str.isalpha, word), "") for word in text[:200].split())
    scripts = Counter(unicodedata.name(letter, "").partition(" ")[0] for letter in initials if letter)
    return max(scripts, key=scripts.__getitem__, default="LATIN")


def _common_scripts(examples: Iterable[str]) -> set[str]:
    """Character n-grams can route any script that a good share of the examples is in."""
    scripts = Counter(map(_script, examples))
    return {"LATIN", *(script for script, count in scripts.items() if count > scripts.total() / 3)}
