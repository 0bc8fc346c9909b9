"""Turns the knowledge base into the engine's tables, and a chart into the probability of each condition."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from skills.telemedicine.engine.bayes import BayesEngine, Case, Mask, Noise, Vector
from skills.telemedicine.engine.chart import Chart
from skills.telemedicine.engine.knowledge import Knowledge
from skills.telemedicine.engine.schema import Condition, Course, Finding

FREQUENCIES = {"requires": 0.99, "always": 0.93, "usually": 0.7, "often": 0.4, "sometimes": 0.15}
PREVALENCES = {
    "very common": 20.0,
    "common": 8.0,
    "occasional": 3.0,
    "uncommon": 1.2,
    "rare": 0.45,
    "very rare": 0.12,
}
FEMALE_SHARES = {"female": 1.0, "mostly female": 0.78, "any": 0.5, "mostly male": 0.25, "male": 0.0}
COURSE_ENDS: dict[Course, float] = {"hours": 36, "days": 24 * 12, "weeks": 24 * 7 * 8, "months": np.inf}

NOISE = Noise(missed=0.15, false=0.003)
EVIDENCE = 0.8
"""Findings go together more than naive Bayes assumes, so each yes counts for less than it would alone."""
CHIEF_COMPLAINTS = 2
CHIEF = 1.6
GUESS = 0.45
SILENCE = 0.4
CARDINAL = 0.5
"""People mention `SILENCE` of their findings unasked, and up to this much more of the defining ones."""
RISK_ODDS = 4
NEVER = 0.2
STRAY_DETAIL = 0.05
"""The share of patients with a finding who report a detail of it that their condition doesn't list."""
STRAY_KIND = 0.03
"""The same for a narrower finding."""
UNMENTIONED_REQUIREMENT = 0.03
OTHER_COURSE = 0.3
AGE_FADE = 5
UNLIKELY_AGE = 0.002
NAMED = 2.5
NAMED_ALONE = 300
IN_FAMILY = 2.5


@dataclass(frozen=True)
class Belief:
    """The probability of each condition, and the case that it came from."""

    probabilities: Vector
    case: Case

    def ranked(self, count: int) -> list[int]:
        best = np.argpartition(-self.probabilities, min(count, len(self.probabilities) - 1))[:count]
        return sorted(map(int, best), key=lambda row: -self.probabilities[row])


class Differential:
    """Conditions are rows, in the knowledge base's order.

    Each finding has two columns: how often it occurs, and how often it occurs given what it implies. Using
    the second once those are known keeps "cough", "phlegm" and "green phlegm" from counting three times.
    """

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.conditions = list(knowledge.conditions.values())
        self.findings = list(knowledge.findings)
        self._rows = {key: row for row, key in enumerate(knowledge.conditions)}
        self.columns = {key: column for column, key in enumerate(self.findings)}
        self._implied = [finding.implies for finding in knowledge.findings.values()]
        self._requires = self.listed(condition.requires for condition in self.conditions)
        self._always = self.listed(condition.always for condition in self.conditions)
        self._defining = np.maximum(self._always.sum(axis=1), 1)
        overall = self._frequencies()
        given = overall.copy()
        for key, finding in knowledge.findings.items():
            if finding.implies:
                parents = overall[:, [self.columns[parent] for parent in finding.implies]].min(axis=1)
                given[:, self.columns[key]] = np.minimum(overall[:, self.columns[key]] / parents, 0.97)
        self._engine = BayesEngine(np.hstack([overall, given]), NOISE)
        told = np.array([f.kind != "history" for f in knowledge.findings.values()]) * 0.6 + 0.4
        self._silence = np.log1p(-told * given * (SILENCE + CARDINAL * given**2)).astype(np.float32)
        self._silence[self._requires] = np.log(UNMENTIONED_REQUIREMENT)
        self._prevalence = np.array([PREVALENCES[condition.prevalence] for condition in self.conditions])
        self._female = np.array([FEMALE_SHARES[condition.sex] for condition in self.conditions])
        self._ages = _age_scale(np.array([condition.ages for condition in self.conditions]))
        self._courses = {course: _course_fit(self.conditions, course) for course in COURSE_ENDS}

    def listed(self, findings: Iterable[Iterable[str]]) -> Mask:
        """A conditions x findings table, from a list of findings for each condition."""
        table = np.zeros((len(self.conditions), len(self.findings)), dtype=bool)
        for row, keys in enumerate(findings):
            table[row, [self.columns[key] for key in keys]] = True
        return table

    def belief(self, chart: Chart) -> Belief:
        answers, strength = {}, {}
        for key in (key for key in (*chart.hinted, *chart.unsure) if key not in chart.findings):
            column = self.columns[key]
            answers[column], strength[column] = True, GUESS
        for key, answer in chart.findings.items():
            if answer is not None and chart.counts(key, self.knowledge):
                column = self._column(key, chart)
                answers[column], strength[column] = answer, EVIDENCE if answer else 1.0
        # What a person says first is what a condition must explain.
        for key in chart.symptoms(self.knowledge)[:CHIEF_COMPLAINTS]:
            strength[self._column(key, chart)] = EVIDENCE * CHIEF
        case = Case(answers=answers, prior=self._prior(chart))
        return Belief(self._engine.posterior(case, strength), case)

    def ruled_out(self, chart: Chart) -> Mask:
        """The conditions with a required finding denied, or all of those that they always have."""
        denied = [self.columns[key] for key, answer in chart.findings.items() if answer is False]
        lacking = self._always[:, denied].sum(axis=1) == self._defining
        return np.asarray(self._requires[:, denied].any(axis=1) | lacking)

    def gains(self, chart: Chart, belief: Belief, weights: Vector) -> Vector:
        """For each finding, the bits that asking about it is expected to tell."""
        gains = self._engine.information_gain(belief.probabilities, weights)
        overall, given = np.split(gains, 2)
        return np.where(self._follows(chart), given, overall)

    def chances(self, finding: str, chart: Chart) -> Vector:
        """The chance of a yes under each condition."""
        return self._engine.likelihood(self._column(finding, chart), True)

    def support(self, belief: Belief, row: int) -> dict[str, float]:
        """Each known finding's weight in bits for or against a condition."""
        weights = self._engine.support(belief.case, row)
        return {self.findings[column % len(self.findings)]: bits for column, bits in weights.items()}

    def _follows(self, chart: Chart) -> Mask:
        """For each finding, whether all that it implies is present."""
        return np.array(list(map(set(chart.present).issuperset, self._implied)))

    def _column(self, key: str, chart: Chart) -> int:
        implies = self.knowledge.findings[key].implies
        return self.columns[key] + (len(self.findings) if implies and all(map(chart.has, implies)) else 0)

    def _prior(self, chart: Chart) -> Vector:
        age = _age_scale(np.array(chart.years))
        outside = np.maximum(np.maximum(self._ages[:, 0] - age, age - self._ages[:, 1]), 0)
        fade = AGE_FADE if chart.age is not None else AGE_FADE / 2
        prior: Vector = self._prevalence * np.maximum(np.exp(-fade * outside), UNLIKELY_AGE)
        if chart.sex:
            prior *= self._female if chart.sex == "female" else 1 - self._female
        if chart.hours is not None:
            prior *= self._courses[course_of(chart.hours)]
        prior[[self._rows[key] for key in chart.named]] *= (
            NAMED if chart.symptoms(self.knowledge) else NAMED_ALONE
        )
        prior[[self._rows[key] for key in chart.in_family]] *= IN_FAMILY

        known = np.zeros(len(self.findings), dtype=bool)
        known[[self.columns[key] for key in chart.findings]] = True
        unmentioned = self._follows(chart) & ~known
        prior *= np.exp(self._silence @ unmentioned.astype(np.float32))
        denied = [self.columns[key] for key, answer in chart.findings.items() if answer is False]
        prior[self._requires[:, denied].any(axis=1)] *= UNMENTIONED_REQUIREMENT / 10
        return np.asarray(prior)

    def _frequencies(self) -> NDArray[np.float64]:
        findings = self.knowledge.findings
        table = np.zeros((len(self.conditions), len(self.findings)))
        for band, frequency in FREQUENCIES.items():
            table[self.listed(getattr(condition, band) for condition in self.conditions)] = frequency
        for key in reversed(self.findings):
            for parent in findings[key].implies:
                narrow, broad = table[:, self.columns[key]], table[:, self.columns[parent]]
                np.maximum(broad, np.minimum(narrow + (1 - narrow) * broad * 0.3, 0.99), out=broad)
        background = np.array([finding.background for finding in findings.values()])
        risks = self.listed(condition.risks for condition in self.conditions)
        raised = np.maximum(RISK_ODDS * background / (1 + (RISK_ODDS - 1) * background), 0.1)
        table = np.maximum(table + (1 - table) * background, risks * raised)
        for key, finding in findings.items():
            self._add_strays(table, key, finding)
        never = self.listed(condition.never for condition in self.conditions)
        return np.asarray(np.where(never, background * NEVER, table))

    def _add_strays(self, table: NDArray[np.float64], key: str, finding: Finding) -> None:
        # What everybody has, such as pain, says nothing about its particular kinds.
        related = [
            self.columns[k] for k in [*finding.implies[:1], *finding.needs] if self.knowledge.findings[k].ask
        ]
        column = table[:, self.columns[key]]
        if related:
            np.maximum(
                column,
                (STRAY_DETAIL if finding.kind == "detail" else STRAY_KIND) * table[:, related].max(axis=1),
                out=column,
            )
        for parent in finding.implies:
            np.maximum(table[:, self.columns[parent]], column, out=table[:, self.columns[parent]])


def course_of(hours: float) -> Course:
    return next(course for course, end in COURSE_ENDS.items() if hours < end)


def _course_fit(conditions: Iterable[Condition], course: Course) -> Vector:
    order = list(COURSE_ENDS)
    steps = [min(abs(order.index(course) - order.index(usual)) for usual in c.course) for c in conditions]
    return OTHER_COURSE ** np.array(steps, dtype=np.float64)


def _age_scale(years: NDArray[np.float64]) -> NDArray[np.float64]:
    """A month matters as much to a baby as years do to an adult."""
    scaled: NDArray[np.float64] = np.log(years + 0.3) * 0.6 + years / 100
    return scaled
