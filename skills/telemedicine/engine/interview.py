"""Chooses the next question, and decides when enough is known."""

from typing import Literal

import numpy as np
from pydantic import BaseModel

from skills.telemedicine.engine.bayes import Mask, Vector
from skills.telemedicine.engine.chart import Chart
from skills.telemedicine.engine.differential import Belief, Differential
from skills.telemedicine.engine.schema import Finding, Urgency
from skills.telemedicine.engine.triage import Triage

SURE = 0.93
FEWEST_QUESTIONS = 5
WORTH_ASKING = 0.02
"""In bits."""
DANGER_WEIGHT = 2
SAFETY_QUESTIONS = 4
"""Asked past the usual number, if need be, to rule out what is dangerous."""
DANGER_BY_RANK = np.array([0, 0, 1, 4])
LINGERING_DANGER = 0.08
"""A condition is asked about at 8% if it needs care today, and at 2% if it is an emergency."""
DANGERS_TRIED = 3
USUAL_QUESTION = 3
"""How much a complaint's usual follow-ups are preferred."""
COMPLAINT_FINDINGS = 4
LEADING = 0.4
LIKELY_WARNING = 0.02
SIGNS_FIRST = 10


class Question(BaseModel):
    kind: Literal[
        "complaint", "describe", "age", "sex", "duration", "history", "allergies",
        "confirm", "finding", "warning", "rule_out", "term",
    ]  # fmt: skip
    finding: str = ""


class Interview:
    def __init__(self, differential: Differential, triage: Triage, questions: int) -> None:
        self._differential = differential
        self._findings = differential.knowledge.findings
        self._triage = triage
        self.questions = questions
        self._typical = differential.listed(
            {
                key
                for typical in (*c.requires, *c.always, *c.usually)
                for key in (typical, *differential.knowledge.broader(typical))
            }
            for c in differential.conditions
        )

    def telling_question(self, chart: Chart, belief: Belief, asked: int) -> Question | None:
        """The question that best tells the conditions apart, while the answer is open."""
        settled = belief.probabilities.max() >= SURE and asked >= FEWEST_QUESTIONS
        if asked < self.questions and not settled:
            weights = np.where(self._triage.ranks(chart) == Urgency.EMERGENCY.rank, DANGER_WEIGHT, 1.0)
            gains = self._differential.gains(chart, belief, weights)
            usual = {
                key for told in chart.present[:COMPLAINT_FINDINGS] for key in self._findings[told].follow_ups
            }
            gains[[self._differential.columns[key] for key in usual]] *= USUAL_QUESTION
            if finding := self._most_telling(gains, self._askable(chart)):
                return Question(kind="finding", finding=finding)
        return None

    def safety_question(self, chart: Chart, belief: Belief, extra: int) -> Question | None:
        """`extra` counts the questions asked beyond the usual ones."""
        if extra >= SAFETY_QUESTIONS:
            return None
        level = self._triage.verdict(chart, belief).urgency
        if level is Urgency.EMERGENCY:
            # A plain emergency would have ended the questions, so this one is in doubt.
            level = Urgency.TODAY
        askable, ranks = self._askable(chart), self._triage.ranks(chart)
        if finding := self._warning_sign(chart, belief, askable, level):
            return Question(kind="warning", finding=finding)
        dangers = belief.probabilities * (ranks > level.rank) * DANGER_BY_RANK[ranks]
        for row in np.argsort(-dangers)[:DANGERS_TRIED]:
            if dangers[row] < LINGERING_DANGER:
                break
            # As likely as all the rest together, so that the question is about this one.
            weights = np.ones(len(dangers))
            weights[row] = 1 / belief.probabilities[row]
            gains = self._differential.gains(chart, belief, weights)
            if finding := self._most_telling(gains, askable & self._typical[row]):
                return Question(kind="rule_out", finding=finding)
        return None

    def at_stake(self, finding: str, chart: Chart, belief: Belief) -> tuple[list[int], list[int]]:
        """The likely conditions that a yes would point to, and those that a no would."""
        chances = self._differential.chances(finding, chart)
        shift = belief.probabilities * (chances - belief.probabilities @ chances)
        order = np.argsort(-shift)
        telling = np.abs(shift) >= np.abs(shift).max() / 4
        return [int(r) for r in order[:2] if telling[r]], [int(r) for r in order[:-3:-1] if telling[r]]

    def _most_telling(self, gains: Vector, askable: Mask) -> str | None:
        best = int((gains * askable).argmax())
        return self._differential.findings[best] if askable[best] and gains[best] >= WORTH_ASKING else None

    def _warning_sign(self, chart: Chart, belief: Belief, askable: Mask, level: Urgency) -> str | None:
        """The likeliest finding that would make the case more urgent."""
        differential = self._differential
        likely = belief.ranked(5)
        raising = belief.probabilities[likely] @ (self._triage.raisers[likely] > level.rank) >= LEADING
        candidates = raising.copy()
        candidates[[differential.columns[key] for key in self._triage.one_sign_away(chart, level)]] = True
        chances = {}
        for column in np.flatnonzero(candidates & askable):
            key = differential.findings[column]
            chance = float(belief.probabilities @ differential.chances(key, chart))
            # The leading conditions' own warning signs are asked about however rare they are.
            if raising[column] or chance >= LIKELY_WARNING:
                chances[key] = chance * (1 if self._findings[key].kind == "history" else SIGNS_FIRST)
        return max(chances, key=chances.__getitem__, default=None)

    def _askable(self, chart: Chart) -> Mask:
        return np.array([self._makes_sense(key, finding, chart) for key, finding in self._findings.items()])

    def _makes_sense(self, key: str, finding: Finding, chart: Chart) -> bool:
        answers = chart.findings
        if not finding.ask or key in answers:
            return False
        if finding.needs and not any(map(answers.get, finding.needs)):
            return False
        if finding.implies:
            first = finding.implies[0]
            if not answers.get(first) and self._findings[first].ask:
                return False
            if any(answers.get(broader) is False for broader in finding.implies):
                return False
        long_enough = chart.hours is None or chart.hours >= finding.takes_days * 24
        return long_enough and chart.could_have(finding) and finding.ages.holds(chart.years)
