"""Tunes the encoder, fits the threshold and the band, and compares the four methods."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import accuracy_score, f1_score, recall_score

from dialogue.artefacts import replacing
from dialogue.errors import ParlourError
from dialogue.skill import Row
from skills.common.tables import read_records
from skills.math.engine.checker import Checker
from skills.math.job import MathSettings
from skills.math.training.encoder import FormulaEncoder
from skills.math.training.options import EvalOptions, LabelledAttempt, TrainOptions
from skills.math.training.two_stage import Fitted, TwoStage

Pairs = Sequence[LabelledAttempt]
Scores = NDArray[np.float64]
Marks = NDArray[np.bool_]

CANDIDATES = 101
"""Thresholds, and widths of the band, that are tried."""


def train(source: Path, settings: MathSettings, options: TrainOptions, checker: Checker, folder: Path) -> Row:
    held_out, rest = _split(_read(source, settings, options), options.holdout)
    validation, tuning = _split(rest, options.validation / (1 - options.holdout))
    _require_both_labels(source, validation)
    encoder = FormulaEncoder(settings.encoder)
    encoder.tune(tuning, options)
    model = TwoStage(encoder, _fit(encoder, validation, rest, checker, options))
    with replacing(folder) as fresh:
        model.save(fresh)
    counts = {"tuned_on": len(tuning), "validated_on": len(validation), "held_out": len(held_out)}
    return counts | {"threshold": round(model.fitted.threshold, 4), "band": round(model.fitted.band, 4)}


def evaluate(
    source: Path, settings: MathSettings, options: EvalOptions, checker: Checker, folder: Path
) -> Row:
    """Scores only references that the model has never seen. Untrained, it fits on part of the file first."""
    pairs = _read(source, settings, options)
    if folder.exists():
        model = TwoStage.load(folder)
    else:
        validation, _ = _split(pairs, options.validation)
        _require_both_labels(source, validation)
        encoder = FormulaEncoder(settings.encoder)
        model = TwoStage(encoder, _fit(encoder, validation, validation, checker, options))
    fitted = model.fitted
    unseen = [pair for pair in pairs if pair.key not in fitted.seen]
    if not unseen:
        raise ParlourError(
            f"{source}: the model was fitted on all of these references; give a file of others"
        )
    cosines, checked = _cosines(model.encoder, unseen), _checked(checker, unseen)
    marks = {
        "tfidf": _tfidf_cosines(fitted.idf, unseen) >= fitted.tfidf_threshold,
        "similarity": cosines >= fitted.similarity_threshold,
        "two_stage": _two_stage(cosines, checked, fitted.threshold, fitted.band),
        "default": checked,
    }
    return {
        "pairs": len(unseen),
        "left_out_as_seen": len(pairs) - len(unseen),
        "encoder_tuned": folder.exists(),
        "share_verified": round(float(np.mean(abs(cosines - fitted.threshold) < fitted.band)), 4),
    } | {method: _figures(_labels(unseen), predicted) for method, predicted in marks.items()}


def _read(source: Path, settings: MathSettings, options: EvalOptions) -> list[LabelledAttempt]:
    return [
        settings.rules_for(
            pair if "form" in pair.model_fields_set else pair.model_copy(update={"form": options.form})
        )
        for pair in read_records(source, LabelledAttempt)
    ]


def _split(pairs: Pairs, share: float) -> tuple[Pairs, Pairs]:
    """That share of the references with their answers, chosen by hash, and the rest."""
    keys = sorted({pair.key for pair in pairs})
    chosen = set(keys[: round(share * len(keys))])
    return [pair for pair in pairs if pair.key in chosen], [pair for pair in pairs if pair.key not in chosen]


def _require_both_labels(source: Path, validation: Pairs) -> None:
    if len({pair.correct for pair in validation}) < 2:
        raise ParlourError(
            f"{source}: has too few pairs to choose a threshold; give more, both right and wrong"
        )


def _fit(
    encoder: FormulaEncoder, validation: Pairs, seen: Pairs, checker: Checker, options: EvalOptions
) -> Fitted:
    labels, cosines = _labels(validation), _cosines(encoder, validation)
    checked = _checked(checker, validation)
    vectoriser = _vectoriser().fit([text for pair in seen for text in (pair.reference, pair.answer)])
    idf = dict(zip(vectoriser.get_feature_names_out(), map(float, vectoriser.idf_), strict=True))
    choices = [
        (threshold, band)
        for threshold in _quantiles(cosines)
        for band in (0.0, *_quantiles(abs(cosines - threshold)))
        if np.mean(abs(cosines - threshold) < band) <= options.verify_at_most
    ]
    threshold, band = max(
        choices, key=lambda choice: (_balanced(labels, _two_stage(cosines, checked, *choice)), -choice[1])
    )
    return Fitted(
        threshold=threshold,
        band=band,
        similarity_threshold=_best_threshold(cosines, labels),
        tfidf_threshold=_best_threshold(_tfidf_cosines(idf, validation), labels),
        idf=idf,
        seen={pair.key for pair in seen},
    )


def _two_stage(cosines: Scores, checked: Marks, threshold: float, band: float) -> Marks:
    return np.where(abs(cosines - threshold) < band, checked, cosines >= threshold)


def _quantiles(scores: Scores) -> list[float]:
    return [float(each) for each in np.unique(np.quantile(scores, np.linspace(0, 1, CANDIDATES)))]


def _best_threshold(scores: Scores, labels: Marks) -> float:
    return max(_quantiles(scores), key=lambda threshold: _balanced(labels, scores >= threshold))


def _balanced(labels: Marks, marks: Marks) -> float:
    return float(marks[labels].mean() + (~marks[~labels]).mean()) / 2


def _labels(pairs: Pairs) -> Marks:
    return np.array([pair.correct for pair in pairs])


def _cosines(encoder: FormulaEncoder, pairs: Pairs) -> Scores:
    return np.array(encoder.cosines([(pair.reference, pair.answer) for pair in pairs]))


def _checked(checker: Checker, pairs: Pairs) -> Marks:
    return np.array(
        [checker.check(pair.reference, pair.answer, pair, pair.question).correct for pair in pairs]
    )


def _vectoriser(vocabulary: list[str] | None = None) -> Any:
    return TfidfVectorizer(analyzer="char", ngram_range=(1, 3), lowercase=False, vocabulary=vocabulary)


def _tfidf_cosines(idf: dict[str, float], pairs: Pairs) -> Scores:
    vectoriser = _vectoriser(list(idf))
    vectoriser.idf_ = np.array(list(idf.values()))
    references = vectoriser.transform([pair.reference for pair in pairs])
    return np.asarray(
        references.multiply(vectoriser.transform([pair.answer for pair in pairs])).sum(axis=1)
    ).ravel()


def _figures(labels: Marks, marks: Marks) -> Row:
    present = np.unique(labels)
    figures = {
        "accuracy": accuracy_score(labels, marks),
        "balanced_accuracy": recall_score(labels, marks, labels=present, average="macro"),
        "macro_f1": f1_score(labels, marks, labels=present, average="macro"),
    }
    return {name: round(float(value), 4) for name, value in figures.items()} | {
        "false_accepts": int(np.sum(marks & ~labels))
    }
