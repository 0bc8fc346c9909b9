"""Bayesian diagnosis over plain arrays: how likely each condition is, and which question tells most.

Conditions and findings are indices here. Names, wording and when to stop belong to the caller.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

Vector = NDArray[np.float64]
Mask = NDArray[np.bool_]

Answer = int | None
"""False or 0 for no, True or 1 for yes, n for a finding's nth option, None for "don't know"."""

# No single answer may rule a condition out for good, whatever the tables say.
_FLOOR = 1e-6
# Conditions this much less likely than the leader can't change which question is best.
_NEGLIGIBLE = 1e-6


@dataclass(frozen=True)
class Case:
    """What is known of one patient."""

    answers: Mapping[int, Answer] = field(default_factory=dict)
    """Replies to questions, by finding, in the order given."""
    volunteered: Mapping[int, Answer] = field(default_factory=dict)
    """What the patient said unasked. A later answer about the same finding replaces it."""
    prior: Vector | None = None
    """How common each condition is in people like this one, on any scale. Zero rules a condition out."""

    @property
    def known(self) -> dict[int, Answer]:
        return {**self.volunteered, **self.answers}


class Engine(Protocol):
    """Anything that can run a consultation."""

    def posterior(self, case: Case) -> Vector:
        """The probability of each condition."""

    def next_question(self, case: Case) -> int | None:
        """The finding to ask about next, never a known one, or None when it is time to stop."""


@dataclass(frozen=True)
class Noise:
    """How a patient's account differs from the truth."""

    missed: float = 0.2
    """The chance of "no" about a finding that is present."""
    false: float = 0.02
    """The chance of "yes" about a finding that is absent."""
    unprompted: float = 0.0
    """The share of their findings that patients mention unasked. Above zero, silence is mild evidence."""

    def __post_init__(self) -> None:
        rates = (self.missed, self.false, self.unprompted)
        if not all(0 <= rate < 1 for rate in rates) or self.missed + self.false >= 1:
            raise ValueError("each rate must be at least 0 and below 1, and so must missed + false")


class BayesEngine:
    """Naive Bayes with a model of wrong answers, choosing questions by expected information gain.

    `frequencies[c, f]` is the share of patients with condition c who have finding f. A finding with several
    exclusive options ("where does it hurt?") takes one column an option; `options` then gives the number of
    columns of each finding.
    """

    def __init__(
        self, frequencies: ArrayLike, noise: Noise | None = None, options: Sequence[int] | None = None
    ) -> None:
        noise = noise or Noise()
        table = np.asarray(frequencies, dtype=np.float32)
        if table.ndim != 2 or not table.size or not ((table >= 0) & (table <= 1)).all():
            raise ValueError("frequencies must be a conditions x findings table of numbers from 0 to 1")
        widths = np.ones(table.shape[1], dtype=np.intp) if options is None else np.asarray(options)
        if widths.sum() != table.shape[1] or widths.min() < 1:
            raise ValueError("options must add up to the number of columns")
        self.conditions: int = table.shape[0]
        self.findings: int = len(widths)
        self._widths = widths
        self._starts = np.cumsum(widths) - widths

        absent = np.clip(1 - self._by_finding(table), 0, 1)
        slips = np.repeat(absent * (noise.false / widths).astype(np.float32), widths, axis=1)
        reported = table * (1 - noise.missed) + slips
        # A question is only asked about what went unmentioned, so the tables are conditioned on silence.
        silent = 1 - noise.unprompted * self._by_finding(reported)
        self._silence: Vector = np.log(silent).sum(axis=1, dtype=np.float64)
        self._yes = np.maximum(reported * (1 - noise.unprompted) / np.repeat(silent, widths, axis=1), _FLOOR)
        self._no = np.maximum(1 - self._by_finding(self._yes), _FLOOR)
        self._entropy = self._answer_entropy(self._yes)

    def likelihood(self, finding: int, answer: int) -> Vector:
        """The chance of this answer under each condition."""
        if not (0 <= finding < self.findings and 0 <= answer <= self._widths[finding]):
            raise ValueError(f"finding {finding} has no answer {answer}")
        column = self._yes[:, self._starts[finding] + answer - 1] if answer else self._no[:, finding]
        return column.astype(np.float64)

    def posterior(self, case: Case, strength: Mapping[int, float] | None = None) -> Vector:
        """The probability of each condition.

        `strength` scales the evidence of some findings: below 1 for an unsure match, or for one that mostly
        repeats another.
        """
        score = self._silence.copy()
        if case.prior is not None:
            if case.prior.shape != score.shape or not (case.prior.min() >= 0 and case.prior.max() > 0):
                raise ValueError("the prior needs one weight a condition, none negative and not all zero")
            with np.errstate(divide="ignore"):
                score += np.log(case.prior)
        for finding, answer in case.known.items():
            if answer is not None:
                score += (strength or {}).get(finding, 1.0) * np.log(self.likelihood(finding, answer))
        return softmax(score)

    def information_gain(self, posterior: Vector, weights: Vector | None = None) -> Vector:
        """For each finding, the bits that asking about it is expected to tell.

        A condition with weight 10 counts as if it were ten times as likely, which steers the questions
        towards ruling it in or out.
        """
        belief = posterior if weights is None else posterior * weights
        live = np.flatnonzero(belief > belief.max() * _NEGLIGIBLE)
        # Picking rows copies them, which only pays when few are left.
        rows = live if len(live) < self.conditions // 4 else slice(None)
        share = (belief[rows] / belief[rows].sum()).astype(np.float32)
        gain = self._answer_entropy(share @ self._yes[rows]) - share @ self._entropy[rows]
        return np.asarray(np.maximum(gain, 0), np.float64)

    def next_question(
        self,
        case: Case,
        *,
        askable: Mask | None = None,
        weights: Vector | None = None,
        min_gain: float = 0.01,
    ) -> int | None:
        """The unknown, askable finding that tells most, or None if none is worth `min_gain` bits."""
        gain = self.information_gain(self.posterior(case), weights)
        if askable is not None:
            gain[~askable] = -1
        gain[list(case.known)] = -1
        best = int(gain.argmax())
        return best if gain[best] >= min_gain else None

    def support(self, case: Case, condition: int) -> dict[int, float]:
        """Each known finding's weight in bits for (positive) or against a condition, beside its rivals."""
        rivals = self.posterior(case)
        rivals[condition] = 0
        if not rivals.any():
            rivals = np.ones(self.conditions)
        weights = {}
        for finding, answer in case.known.items():
            if answer is not None:
                chance = self.likelihood(finding, answer)
                weights[finding] = float(np.log2(chance[condition] * rivals.sum() / (rivals @ chance)))
        return weights

    def _by_finding(self, columns: NDArray[np.float32]) -> NDArray[np.float32]:
        if columns.shape[-1] == self.findings:
            return columns
        return np.add.reduceat(columns, self._starts, axis=-1)

    def _answer_entropy(self, yes: NDArray[np.float32]) -> NDArray[np.float32]:
        no = np.maximum(1 - self._by_finding(yes), _FLOOR)
        entropy: NDArray[np.float32] = -self._by_finding(yes * np.log2(yes)) - no * np.log2(no)
        return entropy


def softmax(scores: Vector) -> Vector:
    """Log scores as probabilities, along the last axis."""
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    probabilities: Vector = odds / odds.sum(axis=-1, keepdims=True)
    return probabilities
