"""Predicts one item's answer rate, and says why."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from dialogue.phrases import Phrases
from skills.difficulty.engine.encoder import LayerEncoder
from skills.difficulty.engine.features import (
    COUNTED,
    PROMPTED,
    RECORDED,
    Features,
    counts_of,
    join,
    represent,
)
from skills.difficulty.engine.fitted import Fitted, Head, topics_of
from skills.difficulty.engine.items import Item
from skills.difficulty.engine.prediction import Level, PastItem, Prediction
from skills.difficulty.engine.prompting import Rater
from skills.difficulty.engine.ridge import Ridge
from skills.difficulty.engine.settings import DifficultySettings

REASONS = 4
SIMILAR_ITEMS = 3
WORTH_SAYING = 0.02
"""The least effect that counts as a reason, as a share of the rates' spread."""


class Predictor:
    def __init__(
        self, fitted: Fitted, settings: DifficultySettings, phrases: Phrases, rater: Rater | None
    ) -> None:
        self._fitted, self._card, self._settings, self._phrases = fitted, fitted.card, settings, phrases
        self._encoder = LayerEncoder(self._card.encoder)
        # Another model's ratings would be on another scale.
        self._rater = rater if rater and rater.name == self._card.rated_by else None

    def predict(self, item: Item) -> Prediction:
        card = self._card
        counts = counts_of([item], card.heads[-1].names.get(RECORDED, ()))
        counts[PROMPTED] = [self._rater.rate(item) if self._rater else {}]
        head, ridge = next(
            (head, ridge)
            for head, ridge in reversed(list(zip(card.heads, self._fitted.ridges, strict=True)))
            if all(counts[block][0] for block in head.names if block != COUNTED)
        )
        features = join(represent([item], card.language, self._encoder), counts, head.names)
        rate = float(ridge.predict(features)[0])
        foreign = item.language != card.language
        margin = max(head.margin, card.baseline_margin) if foreign else head.margin
        return Prediction(
            predicted_rate=self._bounded(rate),
            low=self._bounded(rate - margin),
            high=self._bounded(rate + margin),
            scale=card.scale,
            level=self._level(rate),
            reasons=self._reasons(ridge, features) or [self._phrases("reason_none")],
            similar=self._similar(features),
            bank_mean=round(head.mean, 3),
            cautions=list(self._cautions(item, head)),
        )

    def _bounded(self, rate: float) -> float:
        return round(min(max(rate, 0), 1) if self._card.scale == "rate" else rate, 3)

    def _level(self, rate: float) -> Level:
        low, high = sorted(self._settings.levels or self._card.thirds)
        return "hard" if rate < low else "easy" if rate > high else "medium"

    def _reasons(self, ridge: Ridge, features: Features) -> list[str]:
        """The largest terms of the regression's own sum, each a change from the bank's mean."""
        effects: Counter[str] = Counter()
        for name, block in ridge.scaler(features).items():
            if name not in features.names:
                effects[self._phrases(f"feature_{name.partition('_')[0]}_wording")] += (
                    block @ ridge.weights[name]
                )[0]
                continue
            for feature, value, weight in zip(
                features.names[name], block[0], ridge.weights[name], strict=True
            ):
                key = "feature_solver" if name == RECORDED else f"feature_{feature}"
                less, _, more = self._phrases(key, solver=feature).partition(" | ")
                effects[more if value > 0 else less] += value * weight
        largest = sorted(effects, key=lambda cause: -abs(effects[cause]))[:REASONS]
        return [
            self._phrases(
                "reason_easier" if effects[cause] > 0 else "reason_harder",
                cause=cause,
                change=f"{effects[cause]:+.1%}" if self._card.scale == "rate" else f"{effects[cause]:+.2f}",
            )
            for cause in largest
            if abs(effects[cause]) >= WORTH_SAYING * self._card.baseline_rmse
        ]

    def _similar(self, features: Features) -> list[PastItem]:
        likeness = self._fitted.topics @ topics_of(features, self._fitted.ridges[0].scaler)[0]
        hidden = {} if self._settings.show_questions else {"question": ""}
        nearest = np.argsort(-likeness, kind="stable")[:SIMILAR_ITEMS]
        return [self._card.past[at].model_copy(update=hidden) for at in nearest if likeness[at] > 0]

    def _cautions(self, item: Item, head: Head) -> Iterator[str]:
        if item.language != self._card.language:
            yield self._phrases(f"caution_bank_{self._card.language}")
        if head.beats_the_mean != "yes":
            yield self._phrases(
                "caution_mean", rmse=f"{head.rmse:.3f}", baseline=f"{self._card.baseline_rmse:.3f}"
            )
        if self._card.rated_by and not self._rater:
            yield self._phrases("caution_model", model=self._card.rated_by)

    @property
    def wanted(self) -> list[str]:
        """The parts that the bank's items have, and so the ones worth asking for."""
        counted = self._card.heads[0].names.get(COUNTED, [])
        signs = {
            "passage": "passage_length",
            "question": "question_length",
            "options": "option_count",
            "answer": "key_length",
        }
        return [part for part, feature in signs.items() if feature in counted]
