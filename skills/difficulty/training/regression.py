"""Trains a model on an item bank, and scores learners on one."""

from pathlib import Path

import numpy as np

from dialogue.nlu.encoder import DEFAULT_MODEL
from dialogue.skill import Row
from dialogue.training.progress import track
from skills.difficulty.engine.encoder import LayerEncoder
from skills.difficulty.engine.features import PROMPTED, Features, counts_of, join, represent
from skills.difficulty.engine.fitted import Card, Fitted, Head, topics_of
from skills.difficulty.engine.prediction import PastItem
from skills.difficulty.engine.prompting import Rater
from skills.difficulty.engine.ridge import Numbers, Ridge
from skills.difficulty.training import comparing
from skills.difficulty.training.bank import Bank

ENCODERS = {"en": DEFAULT_MODEL, "ko": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"}
COVERAGE = 0.8
QUOTED_CHARACTERS = 90


class Trainer:
    """It measures a bank's items once, for training or for scoring."""

    def __init__(self, bank: Bank, encoder: str | None, rater: Rater | None, cache: Path) -> None:
        self.bank, self.encoder, self.rater = bank, encoder or ENCODERS[bank.language], rater
        counts = counts_of(bank.items, bank.solvers)
        if rater:
            counts[PROMPTED] = [
                rater.rate(item, cache / "replies") for item in track(bank.items, "Prompting")
            ]
        self.features = join(represent(bank.items, bank.language, LayerEncoder(self.encoder), cache), counts)

    def evaluate(self) -> Row:
        splits = comparing.compare(self.bank, self.features)
        notes = [
            f"{split}, {name}: no learner clearly beats predicting the mean."
            for split, sets in splits.items()
            for name in comparing.feature_sets(self.features)
            if all(figures["beats_the_mean"] != "yes" for figures in sets[name].values())
        ]
        if not any(split.startswith("newest") for split in splits):
            notes.append('No newest-year split: it needs a "year" column with items from several years.')
        if PROMPTED not in self.features.names:
            cause = (
                "the model gave no usable reply" if self.rater else 'name a chat model in the setting "model"'
            )
            notes.append(f"No prompted features: {cause}.")
        return {"items": len(self.bank.items), "scale": self.bank.scale, "splits": splits, "notes": notes}

    def fit(self, *, quoting: bool) -> tuple[Fitted, Row]:
        """Leaves out a test split. Without `quoting`, past items are known by their names alone."""
        bank, rows = self.bank, np.flatnonzero(~self.bank.tests)
        rates, groups = bank.rates[rows], bank.groups[rows]
        folds = comparing.stratified(rates, groups)
        held = np.concatenate([each for _, each in folds])
        baseline = comparing.mean_of(rates, folds) - rates[held]
        heads, ridges, report = [], [], {}
        for name, features in comparing.feature_sets(self.features.rows(rows)).items():
            errors = _held_out(features, rates, groups, folds) - rates[held]
            report[name] = comparing.judge(errors, baseline, groups[held])
            ridges.append(Ridge.fit(features, rates, groups))
            heads.append(
                Head(names=features.names, mean=rates.mean(), margin=_margin(errors), **report[name])
            )
        card = Card(
            encoder=self.encoder,
            language=bank.language,
            scale=bank.scale,
            rated_by=self.rater.name if self.rater else None,
            thirds=np.quantile(rates, [1 / 3, 2 / 3]).tolist(),
            baseline_rmse=np.sqrt(np.mean(baseline**2)),
            baseline_margin=_margin(baseline),
            heads=heads,
            past=[self._past(row, quoting) for row in rows.tolist()],
        )
        summary: Row = {"items": len(rows), "scale": bank.scale, "predict_the_mean_rmse": card.baseline_rmse}
        if heads[0].beats_the_mean != "yes":
            summary["note"] = (
                "The text alone doesn't clearly beat predicting the mean. More items would help."
            )
        fitted = Fitted(card, ridges, topics_of(self.features.rows(rows), ridges[0].scaler))
        return fitted, summary | {"cross_validated": report}

    def _past(self, row: int, quoting: bool) -> PastItem:
        item = self.bank.items[row]
        text = " ".join((item.question or item.passage).split()) if quoting else ""
        return PastItem(
            name=self.bank.names[row],
            rate=self.bank.rates[row],
            question=text if len(text) <= QUOTED_CHARACTERS else f"{text[:QUOTED_CHARACTERS]}…",
            year=self.bank.years[row] or None,
        )


def _held_out(features: Features, rates: Numbers, groups: comparing.Rows, folds: comparing.Folds) -> Numbers:
    predictions = [
        Ridge.fit(features.rows(taught), rates[taught], groups[taught]).predict(features.rows(held))
        for taught, held in track(folds, "Cross-validating")
    ]
    return np.concatenate(predictions)


def _margin(errors: Numbers) -> float:
    return float(np.quantile(np.abs(errors), COVERAGE, method="higher"))
