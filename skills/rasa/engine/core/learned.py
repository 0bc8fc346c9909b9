"""Generalises from the stories where none fits exactly: logistic regression on the last few situations."""

import random
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from dialogue.artefacts import Arrays, cached_arrays, content_hash
from skills.rasa.engine.core.domain import LISTEN
from skills.rasa.engine.core.recall import History

VERSION = 1
"""Part of the cache key. Raise it when the features change."""
MAX_WINDOW = 8
FADING = 0.6
"""How much less a situation counts than the one after it."""
PRELUDES = 3
ROUNDS = 150
RATE = 0.15
PENALTY = 1e-4
MAX_LESSONS = 20_000

Lesson = tuple[History, str]


class LearnedPolicy:
    def __init__(self, lessons: Sequence[Lesson], window: int | None, cache: Path | None) -> None:
        self.window = min(window or MAX_WINDOW, MAX_WINDOW)
        distinct = list(dict.fromkeys((history[-self.window :], action) for history, action in lessons))
        key = content_hash(VERSION, FADING, PRELUDES, ROUNDS, RATE, PENALTY, self.window, distinct)
        fitted = cached_arrays(cache, key, lambda: self._fit(distinct))
        self._actions: list[str] = fitted["actions"].tolist()
        self._rows = {name: row for row, name in enumerate(fitted["features"].tolist())}
        self._weights = fitted["weights"]
        self._intents = {history[-1].intent for history, _ in distinct}
        self._ranked = lru_cache(maxsize=1024)(self._rank)

    def ranking(self, history: History) -> list[tuple[str, float]]:
        """The two likeliest actions. There are none for an intent that no story has."""
        now = history[-1]
        unheard_of = now.previous == LISTEN and now.intent not in self._intents
        return [] if unheard_of else self._ranked(history[-self.window :])

    def _rank(self, history: History) -> list[tuple[str, float]]:
        known = [(self._rows[name], value) for name, value in _features(history) if name in self._rows]
        scores = np.array([value for _, value in known]) @ self._weights[[row for row, _ in known]]
        shares = _softmax(scores)
        return [(self._actions[best], float(shares[best])) for best in np.argsort(-shares)[:2]]

    def _fit(self, lessons: list[Lesson]) -> Arrays:
        from scipy import sparse

        lessons = self._with_preludes(lessons)
        actions = {action: at for at, action in enumerate(dict.fromkeys(action for _, action in lessons))}
        columns: dict[str, int] = {}
        cells = [
            (value, row, columns.setdefault(name, len(columns)))
            for row, (history, _) in enumerate(lessons)
            for name, value in _features(history)
        ]
        values, *places = zip(*cells, strict=True)
        inputs = sparse.csr_array((values, places), dtype=np.float32)
        answers = np.arange(len(lessons)), [actions[action] for _, action in lessons]
        weights = np.zeros((len(columns), len(actions)), np.float32)
        momentum, spread = np.zeros_like(weights), np.zeros(len(columns), np.float32)
        for _ in range(ROUNDS):
            errors = _softmax(inputs @ weights)
            errors[answers] -= 1
            slope = inputs.T @ errors / len(lessons) + PENALTY * weights
            spread += (slope**2).sum(
                axis=1
            )  # AdaGrad, so that a rare feature is learned as soon as a common one.
            momentum = 0.9 * momentum + slope / np.sqrt(spread + 1e-12)[:, None]
            weights -= RATE * momentum
        return {"actions": np.array(list(actions)), "features": np.array(list(columns)), "weights": weights}

    def _with_preludes(self, lessons: list[Lesson]) -> list[Lesson]:
        """A story can begin after any other has ended, and what came before it then makes no difference."""
        chance = random.Random(0)
        lessons = chance.sample(lessons, min(len(lessons), MAX_LESSONS))
        endings = [history for history, action in lessons if action == LISTEN and history[-1].previous]
        later = [
            ((*chance.choice(endings), *history[1:])[-self.window :], action)
            for history, action in lessons
            if endings and not history[0].previous
            for _ in range(PRELUDES)
        ]
        return lessons + later


def _features(history: History) -> Iterator[tuple[str, float]]:
    """Each recent fact, both alone and together with the present action and intent, and each ending."""
    now, ending = history[-1], ""
    present = f"{now.previous} {now.intent if now.previous == LISTEN else ''}"
    yield present, 1
    for age, then in enumerate(reversed(history)):
        if not then.previous:
            break
        weight = FADING**age
        ending += f"<{then.previous} {then.intent}"
        yield ending, weight
        facts = [f"after {then.previous}", f"intent {then.intent}", *(f"entity {e}" for e in then.entities)]
        if not age:
            facts += [f"loop {then.loop}", f"entities {then.entities}", f"slots {then.slots}"]
            facts += [f"slot {name} {feature}" for name, feature in then.slots]
        for fact in facts:
            yield f"{present}, {age} {fact}", weight
            if not age:
                yield fact, FADING


def _softmax(scores: np.ndarray) -> np.ndarray:
    weights: np.ndarray = np.exp(scores - scores.max(axis=-1, keepdims=True))
    weights /= weights.sum(axis=-1, keepdims=True)
    return weights
