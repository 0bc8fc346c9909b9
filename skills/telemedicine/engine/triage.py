"""Decides how soon care is needed, from the likely conditions, how severe this case is and who has it."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from skills.telemedicine.engine.chart import Chart
from skills.telemedicine.engine.differential import COURSE_ENDS, Belief, Differential
from skills.telemedicine.engine.schema import RedFlag, Urgency

# A level is advised once conditions of a given urgency, or more, are this likely together. Missing an
# emergency costs far more than a needless visit.
THRESHOLDS = (
    (Urgency.EMERGENCY, Urgency.EMERGENCY, 0.27),
    (Urgency.TODAY, Urgency.TODAY, 0.4),
    (Urgency.TODAY, Urgency.EMERGENCY, 0.15),
    (Urgency.THIS_WEEK, Urgency.THIS_WEEK, 0.5),
)
PLAIN_EMERGENCY = 0.7


@dataclass(frozen=True)
class Verdict:
    urgency: Urgency
    signs: tuple[str, ...] = ()
    """The findings of the red flag that set it, if one did."""
    condition: int | None = None
    """Otherwise the likeliest condition that is this urgent."""


class Triage:
    def __init__(self, differential: Differential) -> None:
        conditions = differential.conditions
        self._differential = differential
        self._flags = sorted(differential.knowledge.red_flags, key=lambda flag: -flag.urgency.rank)
        self._usual = np.array([condition.urgency.rank for condition in conditions])
        self.raisers = np.zeros((len(conditions), len(differential.findings)), dtype=np.int8)
        """The rank that each finding raises each condition to."""
        for urgency in Urgency:
            raised = differential.listed(condition.raised_by.get(urgency, ()) for condition in conditions)
            self.raisers = np.maximum(self.raisers, raised * np.int8(urgency.rank))
        self._longest = np.array([max(COURSE_ENDS[course] for course in c.course) for c in conditions])

    def ranks(self, chart: Chart) -> NDArray[np.int_]:
        """How urgent each condition would be in this patient."""
        columns = [self._differential.columns[key] for key in chart.present]
        ranks: NDArray[np.int_] = np.maximum(self._usual, self.raisers[:, columns].max(axis=1, initial=0))
        if chart.hours is not None:
            # What should have cleared by now, or has been put up with for months, deserves an appointment.
            overdue = chart.hours >= np.clip(self._longest, COURSE_ENDS["days"], COURSE_ENDS["weeks"])
            ranks = np.maximum(ranks, overdue * Urgency.THIS_WEEK.rank)
        return ranks

    def verdict(self, chart: Chart, belief: Belief) -> Verdict:
        """Red flags and doubts can only raise what the likely conditions call for."""
        verdicts = [self.red_flag(chart), self._by_conditions(chart, belief)]
        if not chart.symptoms(self._differential.knowledge) and not chart.named:
            verdicts[1] = Verdict(Urgency.TODAY)
        elif chart.unread:
            verdicts.append(Verdict(Urgency.THIS_WEEK))
        return max(verdicts, key=lambda verdict: verdict.urgency.rank)

    def is_plain_emergency(self, chart: Chart, belief: Belief) -> bool:
        """Whether more questions would only delay help."""
        likely = self.danger(chart, belief) >= PLAIN_EMERGENCY
        return likely or self.red_flag(chart).urgency is Urgency.EMERGENCY

    def danger(self, chart: Chart, belief: Belief) -> float:
        """How likely it is that the condition is an emergency."""
        return float(belief.probabilities[self.ranks(chart) == Urgency.EMERGENCY.rank].sum())

    def red_flag(self, chart: Chart) -> Verdict:
        present = set(chart.present)
        for flag in self._flags:
            if not any(map(present.isdisjoint, flag.parts)) and _applies(flag, chart):
                return Verdict(flag.urgency, tuple(next(filter(chart.has, part)) for part in flag.parts))
        return Verdict(Urgency.SELF_CARE)

    def one_sign_away(self, chart: Chart, level: Urgency) -> Iterator[str]:
        """The findings that would complete a red flag above `level`."""
        present = set(chart.present)
        for flag in self._flags:
            unmet = list(filter(present.isdisjoint, flag.parts))
            if len(unmet) == 1 and flag.urgency.rank > level.rank and _applies(flag, chart):
                yield from unmet[0]

    def _by_conditions(self, chart: Chart, belief: Belief) -> Verdict:
        ranks = self.ranks(chart)
        for urgency, least, threshold in THRESHOLDS:
            share = belief.probabilities * (ranks >= least.rank)
            if share.sum() >= threshold:
                return Verdict(urgency, condition=int(share.argmax()))
        return Verdict(Urgency.SELF_CARE)


def _applies(flag: RedFlag, chart: Chart) -> bool:
    new = flag.within_hours is None or (chart.hours is not None and chart.hours <= flag.within_hours)
    return new and flag.ages.holds(chart.years)
