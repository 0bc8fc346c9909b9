"""The Bayesian engine, with its frequencies counted from records."""

import itertools
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file

from skills.telemedicine.engine.bayes import BayesEngine, Case, Noise, Vector, softmax
from skills.telemedicine.engine.records.record import Names, Patient
from skills.telemedicine.engine.records.simulation import TRUTHFUL, Simulation

TOLD_YES, TOLD_NO, ASKED_YES, UNKNOWN = range(4)

FOLDS = 5
# Both are in imaginary patients: how far a condition's figures are pulled towards everybody's.
SMOOTHINGS = (1.0, 5.0, 20.0)
POOLINGS = (3.0, 30.0, 1000.0)
SHARPNESSES = (1.0, 0.85, 0.7, 0.55, 0.4)
TUNING_PATIENTS = 2000
MIN_GAINS = np.geomspace(0.001, 1, 200)


@dataclass(frozen=True)
class Tables:
    """For each condition and finding, the chance of each thing that a record can say."""

    prior: Vector
    told: NDArray[np.float64]
    """Volunteered as present, and as absent."""
    asked: NDArray[np.float64]
    """A "yes" when asked, given that it was not volunteered."""


class _Counts:
    def __init__(self, patients: Sequence[Patient], names: Names) -> None:
        self.patients = np.zeros(len(names.conditions))
        self.cells = np.zeros((4, len(names.conditions), len(names.findings)))
        for patient in patients:
            self.patients[patient.condition] += 1
            for finding, answer in patient.volunteered.items():
                kind = UNKNOWN if answer is None else TOLD_YES if answer else TOLD_NO
                self.cells[kind, patient.condition, finding] += 1
            for finding, answer in patient.hidden.items():
                if answer is None or answer:
                    self.cells[ASKED_YES if answer else UNKNOWN, patient.condition, finding] += 1

    def tables(self, smoothing: float, pooling: float) -> Tables:
        told_yes, told_no, asked_yes, unknown = self.cells
        present, known = told_yes + asked_yes, self.patients[:, None] - unknown
        frequency = _share(present, known, smoothing)
        told = np.stack(
            [
                frequency * _share(told_yes, present, pooling),
                (1 - frequency) * _share(told_no, known - present, smoothing),
            ]
        )
        return Tables(self.patients + 1, told, (frequency - told[TOLD_YES]) / (1 - told.sum(axis=0)))


def _share(part: NDArray[np.float64], whole: NDArray[np.float64], weight: float) -> NDArray[np.float64]:
    overall = (part.sum(axis=0) + 0.5) / (whole.sum(axis=0) + 1)
    share: NDArray[np.float64] = (part + weight * overall) / (whole + weight)
    return share


class FittedEngine:
    """What a patient chooses to mention sets the prior, and `BayesEngine` does the rest.

    `sharpness` below 1 undoes the overconfidence that comes from findings that go together.
    """

    def __init__(
        self,
        tables: Tables,
        sharpness: float = 1.0,
        min_gain: float = 0.0,
        max_questions: int = 0,
        noise: Noise = TRUTHFUL,
    ) -> None:
        self.tables = tables
        self.sharpness = sharpness
        self.min_gain = min_gain
        self.max_questions = max_questions
        self._bayes = BayesEngine(tables.asked, noise)
        silent = np.log1p(-tables.told.sum(axis=0))
        self._silence = silent.sum(axis=1)
        self._mention = np.log(tables.told) - silent

    @classmethod
    def fit(
        cls, patients: Sequence[Patient], names: Names, questions: float, max_questions: int
    ) -> "FittedEngine":
        """Picks its smoothing by cross-validation, and stops early enough to ask `questions` on average."""
        shuffled = random.Random(0).sample(patients, len(patients))
        smoothing, pooling, sharpness = _cross_validate(shuffled, names)
        engine = cls(_Counts(patients, names).tables(smoothing, pooling), sharpness, 0, max_questions)
        engine.min_gain = engine._gain_for(shuffled[:TUNING_PATIENTS], questions)
        return engine

    def posterior(self, case: Case) -> Vector:
        return softmax(self.sharpness * self.evidence(case))

    def evidence(self, case: Case) -> Vector:
        """The log of each condition's probability, up to a constant and before `sharpness`."""
        score: Vector = self._silence.copy()
        for finding, said in case.volunteered.items():
            if said is not None and finding not in case.answers:
                score += self._mention[TOLD_YES if said else TOLD_NO, :, finding]
        prior = self.tables.prior if case.prior is None else case.prior
        with np.errstate(divide="ignore"):
            score += np.log(self._bayes.posterior(Case(case.answers, prior=prior)))
        return score

    def next_question(self, case: Case) -> int | None:
        if len(case.answers) >= self.max_questions:
            return None
        finding, gain = self._best(case)
        return finding if gain >= self.min_gain else None

    def save(self, folder: Path) -> None:
        numbers = np.array([self.sharpness, self.min_gain, self.max_questions])
        save_file({**vars(self.tables), "numbers": numbers}, folder / "tables.safetensors")

    @classmethod
    def load(cls, folder: Path, noise: Noise = TRUTHFUL) -> "FittedEngine":
        arrays = load_file(folder / "tables.safetensors")
        sharpness, min_gain, max_questions = arrays.pop("numbers")
        return cls(Tables(**arrays), sharpness, min_gain, int(max_questions), noise)

    def _best(self, case: Case) -> tuple[int, float]:
        gain = self._bayes.information_gain(self.posterior(case))
        gain[list(case.known)] = -1
        return int(gain.argmax()), float(gain.max())

    def _gain_for(self, patients: Sequence[Patient], questions: float) -> float:
        """The lowest `min_gain` at which these patients are asked no more than `questions` on average."""
        asked = np.zeros(len(MIN_GAINS))
        simulation, chance = Simulation(), random.Random(0)
        for patient in patients:
            whole = simulation.consult(self, patient, chance)
            answers, lowest = list(whole.answers.items()), np.inf
            for count in range(len(answers)):
                lowest = min(lowest, self._best(replace(whole, answers=dict(answers[:count])))[1])
                asked += lowest >= MIN_GAINS
        affordable = MIN_GAINS[asked <= questions * len(patients)]
        return float(affordable[0]) if len(affordable) else 1.0


def _cross_validate(patients: Sequence[Patient], names: Names) -> tuple[float, float, float]:
    """The smoothing, pooling and sharpness that best predict held-out records, read in full."""
    fit: dict[tuple[float, float, float], float] = {}
    for fold in range(FOLDS):
        held_out = patients[fold:TUNING_PATIENTS:FOLDS]
        if not held_out:
            continue
        rest = [p for at, p in enumerate(patients) if at % FOLDS != fold or at >= TUNING_PATIENTS]
        counts = _Counts(rest, names)
        for smoothing, pooling in itertools.product(SMOOTHINGS, POOLINGS):
            tables = counts.tables(smoothing, pooling)
            scores = _full_evidence(tables, held_out)
            for sharpness in SHARPNESSES:
                right = softmax(sharpness * scores)[
                    range(len(held_out)), [p.condition or 0 for p in held_out]
                ]
                key = (smoothing, pooling, sharpness)
                fit[key] = fit.get(key, 0) + np.log(right + 1e-9).sum()
    return max(fit, key=fit.__getitem__)


def _full_evidence(tables: Tables, patients: Sequence[Patient]) -> Vector:
    """Each patient's log scores, had every question been asked."""
    silent = 1 - tables.told.sum(axis=0)
    plain_no = np.log(silent * (1 - tables.asked))
    told, asked_yes = np.log(tables.told) - plain_no, np.log(silent * tables.asked) - plain_no
    scores = np.tile(np.log(tables.prior) + plain_no.sum(axis=1), (len(patients), 1))
    for score, patient in zip(scores, patients, strict=True):
        for finding, said in patient.volunteered.items():
            if said is not None:
                score += told[TOLD_YES if said else TOLD_NO, :, finding]
        score += asked_yes[:, [finding for finding, answer in patient.hidden.items() if answer]].sum(axis=1)
    return scores
