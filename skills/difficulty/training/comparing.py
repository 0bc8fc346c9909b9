"""Compares learners with predicting the mean, on items that they have not seen."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.decomposition import TruncatedSVD
from sklearn.ensemble import HistGradientBoostingRegressor, RandomForestRegressor
from sklearn.model_selection import StratifiedGroupKFold
from sklearn.svm import SVR

from dialogue.skill import Row
from dialogue.training.progress import track
from skills.difficulty.engine.features import PROMPTED, RECORDED, Blocks, Features, Scaler
from skills.difficulty.engine.ridge import Numbers, Ridge, variances
from skills.difficulty.training.bank import Bank

Rows = NDArray[np.int64]
Folds = Sequence[tuple[Rows, Rows]]

FOLDS = 5
ENOUGH_TO_SCORE = 500
"""No more folds are run once this many items have been held out."""
NEWEST_SHARE = 0.15
RESAMPLES = 2000
COMPONENTS = 24
"""For the learners other than ridge, each representation of the text is reduced to this many columns."""


def stratified(rates: Numbers, groups: NDArray[Any]) -> Folds:
    """Grouped folds, each with its share of easy, medium and hard items."""
    thirds = rates.argsort(kind="stable").argsort() * 3 // len(rates)
    splitter = StratifiedGroupKFold(FOLDS, shuffle=True, random_state=0)
    folds: list[tuple[Rows, Rows]] = []
    for taught, held in splitter.split(rates, thirds, groups):
        if len(held) and sum(len(earlier) for _, earlier in folds) < ENOUGH_TO_SCORE:
            folds.append((taught, held))
    return folds


def _apart(bank: Bank, held: NDArray[np.bool_], allowed: NDArray[np.bool_]) -> Folds:
    taught = allowed & ~np.isin(bank.groups, bank.groups[held])
    return (
        [(np.flatnonzero(taught), np.flatnonzero(held))] if held.any() and taught.sum() >= 2 * FOLDS else []
    )


def splits(bank: Bank) -> dict[str, Folds]:
    """Those that the bank's columns allow."""
    dated = bank.years > 0
    newest = np.quantile(bank.years[dated], 1 - NEWEST_SHARE, method="higher") if dated.any() else 0
    found = {
        "test": _apart(bank, bank.tests, ~bank.tests),
        "stratified": stratified(bank.rates, bank.groups),
        f"newest (from {newest})": _apart(bank, dated & (bank.years >= newest), dated),
    }
    return {name: folds for name, folds in found.items() if folds}


def feature_sets(features: Features) -> dict[str, Features]:
    """The text alone, and then with each choice of the extras that there are."""
    extras = [name for name in (RECORDED, PROMPTED) if name in features.names]
    choices = [chosen for size in range(len(extras) + 1) for chosen in combinations(extras, size)]
    return {"+".join(["text", *chosen]): features.without(*set(extras) - set(chosen)) for chosen in choices}


def compare(bank: Bank, features: Features) -> Row:
    report: Row = {}
    for split, folds in splits(bank).items():
        held = np.concatenate([rows for _, rows in folds])
        baseline = mean_of(bank.rates, folds) - bank.rates[held]
        report[split] = {"items": len(held), "predict_the_mean": _figures(baseline, bank.groups[held])}
        for name, chosen in feature_sets(features).items():
            runs = [dict(_predictions(bank, chosen, *fold)) for fold in track(folds, f"{split}, {name}")]
            errors = {key: np.concatenate([run[key] for run in runs]) - bank.rates[held] for key in runs[0]}
            report[split][name] = {key: judge(e, baseline, bank.groups[held]) for key, e in errors.items()}
    return report


def mean_of(rates: Numbers, folds: Folds) -> Numbers:
    return np.concatenate([np.full(len(held), rates[taught].mean()) for taught, held in folds])


def judge(errors: Numbers, baseline: Numbers, groups: NDArray[Any]) -> Row:
    """The RMSE, and whether it beats the mean's by more than the luck of which passages were held out."""
    gains = _resampled(baseline, groups) - _resampled(errors, groups)
    verdict = (
        "no" if _rmse(errors) >= _rmse(baseline) else "yes" if _interval(gains)[0] > 0 else "within chance"
    )
    return _figures(errors, groups) | {"beats_the_mean": verdict}


def _figures(errors: Numbers, groups: NDArray[Any]) -> Row:
    low, high = _interval(_resampled(errors, groups))
    return {"rmse": _rmse(errors), "rmse_95_low": low, "rmse_95_high": high}


def _rmse(errors: Numbers) -> float:
    return float(np.sqrt(np.mean(errors**2)))


def _interval(samples: Numbers) -> list[float]:
    return [float(end) for end in np.quantile(samples, [0.025, 0.975])]


def _resampled(errors: Numbers, groups: NDArray[Any]) -> Numbers:
    """RMSEs of whole groups drawn with replacement. The draws never vary, so that they pair up."""
    members = np.unique(groups, return_inverse=True)[1]
    squares, sizes = np.bincount(members, errors**2), np.bincount(members)
    draws = np.random.default_rng(0).integers(len(sizes), size=(RESAMPLES, len(sizes)))
    return np.asarray(np.sqrt(squares[draws].sum(axis=1) / sizes[draws].sum(axis=1)))


def _predictions(bank: Bank, features: Features, taught: Rows, held: Rows) -> Iterator[tuple[str, Numbers]]:
    rates, groups, seen, unseen = (
        bank.rates[taught],
        bank.groups[taught],
        features.rows(taught),
        features.rows(held),
    )
    scaler = Scaler.fit(seen)
    blocks = scaler(seen)
    shares = variances(blocks, rates, groups)
    yield "ridge", Ridge.solve(scaler, blocks, rates, groups, shares).predict(unseen)
    before, after = _reduced(blocks, scaler(unseen), shares, features.names)
    learners = {
        "svm": SVR(C=0.5, epsilon=0.3, gamma=0.25 / (before.var(axis=0).sum() or 1)),
        "random_forest": RandomForestRegressor(100, min_samples_leaf=5, max_features="sqrt", random_state=0),
        "boosting": HistGradientBoostingRegressor(
            learning_rate=0.05,
            max_iter=min(30 + len(rates) // 10, 250),
            max_depth=4,
            max_bins=32,
            random_state=0,
        ),
    }
    mean, spread = rates.mean(), rates.std() or 1
    for name, learner in learners.items():
        yield name, mean + spread * learner.fit(before, (rates - mean) / spread).predict(after)


def _reduced(
    taught: Blocks, held: Blocks, shares: Mapping[str, float], named: Mapping[str, Any]
) -> list[Any]:
    """One narrow table for each side, with the blocks weighted as ridge weighs them."""
    pairs = []
    for name, block in taught.items():
        pair = [block, held[name]]
        if name not in named:
            if sparse.issparse(block):  # Terms that training never saw only slow the reduction down.
                pair = [side[:, block.getnnz(axis=0) > 0] for side in pair]
            if min(pair[0].shape) < 2 or not abs(block).sum():
                continue
            svd = TruncatedSVD(min(COMPONENTS, min(pair[0].shape) - 1), n_iter=2, random_state=0).fit(pair[0])
            pair = [svd.transform(side) for side in pair]
        pairs.append([side * shares[name] ** 0.5 for side in pair])
    return [np.hstack(sides) for sides in zip(*pairs, strict=True)]
