"""A simulated patient, who gives the opening complaint of a record and then answers from the rest of it."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from pydantic import BaseModel

from dialogue.training.progress import track
from skills.telemedicine.engine.bayes import Answer, Case, Engine, Noise
from skills.telemedicine.engine.records.record import Patient

TRUTHFUL = Noise(missed=0, false=0)


class Score(BaseModel):
    patients: int
    accuracy: float
    accuracy_interval: tuple[float, float]
    """Wilson's 95% interval."""
    top3_accuracy: float
    questions: float
    """The mean number asked."""
    most_questions: int
    confidence: float
    """The mean probability given to the first diagnosis. It should be close to the accuracy."""


@dataclass(frozen=True)
class Simulation:
    noise: Noise = TRUTHFUL
    options: Sequence[int] | None = None
    """How many options each finding has, if any has more than "yes"."""
    seed: int = 0

    def consult(self, engine: Engine, patient: Patient, chance: random.Random) -> Case:
        answers: dict[int, Answer] = {}
        while (finding := engine.next_question(Case(answers, patient.volunteered))) is not None:
            answers = {**answers, finding: self._answer(patient, finding, chance)}
        return Case(answers, patient.volunteered)

    def score(self, engine: Engine, patients: Sequence[Patient]) -> Score:
        from scipy.stats import binomtest

        chance = random.Random(self.seed)
        first = among_three = 0
        asked, confidence = [], []
        for patient in track(patients, "Consulting"):
            case = self.consult(engine, patient, chance)
            posterior = engine.posterior(case)
            leaders = np.argsort(-posterior)[:3].tolist()
            first += patient.condition == leaders[0]
            among_three += patient.condition in leaders
            asked.append(len(case.answers))
            confidence.append(posterior.max())
        low, high = binomtest(first, len(patients)).proportion_ci(method="wilson")
        return Score(
            patients=len(patients),
            accuracy=round(first / len(patients), 4),
            accuracy_interval=(round(low, 4), round(high, 4)),
            top3_accuracy=round(among_three / len(patients), 4),
            questions=round(float(np.mean(asked)), 2),
            most_questions=max(asked),
            confidence=round(float(np.mean(confidence)), 4),
        )

    def _answer(self, patient: Patient, finding: int, chance: random.Random) -> Answer:
        # Unrecorded gets the same "no" as recorded absent. Otherwise the reply would show what the clinician
        # thought worth asking, and so leak the diagnosis.
        truth = patient.hidden.get(finding, False)
        if truth is None:
            return None
        if truth:
            return False if chance.random() < self.noise.missed else truth
        if chance.random() < self.noise.false:
            return chance.randint(1, self.options[finding] if self.options else 1)
        return False
