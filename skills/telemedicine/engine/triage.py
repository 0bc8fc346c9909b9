"""Decides how soon care is needed, from the patient's wording, the likely conditions and the red flags."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from skills.telemedicine.engine.bayes import Vector
from skills.telemedicine.engine.chart import Chart, Impression
from skills.telemedicine.engine.differential import COURSE_ENDS, Belief, Differential
from skills.telemedicine.engine.reading.tagger import Linear
from skills.telemedicine.engine.schema import RedFlag, Urgency

# A level is advised once the second level, or a higher one, is this likely. Missing an emergency costs far
# more than a needless visit.
LEVELS = (
    (Urgency.EMERGENCY, Urgency.EMERGENCY, 0.2),
    (Urgency.TODAY, Urgency.EMERGENCY, 0.06),
    (Urgency.TODAY, Urgency.TODAY, 0.45),
    (Urgency.THIS_WEEK, Urgency.THIS_WEEK, 0.55),
)
# The same, for the chances of the conditions.
THRESHOLDS = (
    (Urgency.EMERGENCY, Urgency.EMERGENCY, 0.35),
    (Urgency.TODAY, Urgency.TODAY, 0.4),
    (Urgency.TODAY, Urgency.EMERGENCY, 0.15),
    (Urgency.THIS_WEEK, Urgency.THIS_WEEK, 0.5),
)
PLAIN_EMERGENCY = 0.7
CONCERN = 0.15
"""A less likely condition isn't given as the reason."""
TOO_LIKELY_TO_WAIT = 0.35
MOST_DOUBTS = 2
LITTLE_ELSE = 2
YOUNG, OLD = 3, 70


@dataclass(frozen=True)
class Verdict:
    urgency: Urgency
    flag: RedFlag | None = None
    """The red flag that set it, if one did."""
    condition: int | None = None
    """Otherwise the likeliest condition that is this urgent."""


class Triage:
    def __init__(self, differential: Differential) -> None:
        conditions = differential.conditions
        self._differential = differential
        self._knowledge = differential.knowledge
        self._flags = sorted(differential.knowledge.red_flags, key=lambda flag: -flag.urgency.rank)
        self._usual = np.array([condition.urgency.rank for condition in conditions])
        self.raisers = np.zeros((len(conditions), len(differential.findings)), dtype=np.int8)
        """The rank that each finding raises each condition to."""
        for urgency in Urgency:
            raised = differential.listed(condition.raised_by.get(urgency, ()) for condition in conditions)
            self.raisers = np.maximum(self.raisers, raised * np.int8(urgency.rank))
        self._longest = np.array([max(COURSE_ENDS[course] for course in c.course) for c in conditions])

    def ranks(self, chart: Chart) -> NDArray[np.int_]:
        """How urgent each condition would be in this patient. One whose defining sign is denied isn't."""
        columns = [self._differential.columns[key] for key in chart.present]
        ranks: NDArray[np.int_] = np.maximum(self._usual, self.raisers[:, columns].max(axis=1, initial=0))
        if chart.hours is not None:
            # What should have cleared by now, or has been put up with for months, deserves an appointment.
            overdue = chart.hours >= np.clip(self._longest, COURSE_ENDS["days"], COURSE_ENDS["weeks"])
            ranks = np.maximum(ranks, overdue * Urgency.THIS_WEEK.rank)
        return ranks * ~self._differential.ruled_out(chart)

    def features(self, chart: Chart, belief: Belief, wording: Vector) -> list[float]:
        """What the judge of urgency weighs."""
        ranks, ill = self.ranks(chart), bool(chart.symptoms(self._knowledge))
        shares = np.array([belief.probabilities[ranks >= rank].sum() for rank in (1, 2, 3)]).clip(0.01, 0.99)
        flagged = self.red_flag(chart).urgency
        return [
            *np.log(wording).clip(-5),
            *(ill * np.log(shares / (1 - shares))),
            *(ill, flagged is Urgency.TODAY, flagged is Urgency.EMERGENCY),
            *(chart.years < YOUNG, chart.years > OLD),
        ]

    def impression(self, chart: Chart, belief: Belief, wording: Vector, judge: Linear) -> Impression:
        chances = judge.chances(self.features(chart, belief, wording))
        reached = (level for level, least, chance in LEVELS if chances[least.rank :].sum() >= chance)
        urgency = next(reached, Urgency.SELF_CARE)
        if urgency is not Urgency.EMERGENCY or chances[-1] >= PLAIN_EMERGENCY:
            return Impression(urgency=urgency)
        doubts = list(self.first_questions(chart))
        if (row := self._concern(chart, belief, urgency)) is not None:
            concern = self._differential.conditions[row]
            doubts += [key for key in (*concern.requires, *concern.always) if key not in chart.findings]
        askable = [key for key in dict.fromkeys(doubts) if self._knowledge.findings[key].ask]
        return Impression(urgency=urgency, doubts=askable[:MOST_DOUBTS])

    def verdict(self, chart: Chart, belief: Belief) -> Verdict:
        """Red flags and answers can only raise what the patient's own words call for."""
        verdicts, ill = [self.red_flag(chart)], bool(chart.symptoms(self._knowledge) or chart.named)
        if chart.impression:
            urgency = chart.impression.standing(chart.findings)
            verdicts.append(Verdict(urgency, condition=self._concern(chart, belief, urgency)))
        if ill and (chart.examined or not chart.impression):
            verdicts.append(self._by_conditions(chart, belief))
        elif ill and verdicts[-1].urgency.rank and self.danger(chart, belief) >= TOO_LIKELY_TO_WAIT:
            verdicts.append(Verdict(Urgency.TODAY, condition=self._concern(chart, belief, Urgency.EMERGENCY)))
        # What wasn't understood, or may be a red flag, can't be left for days.
        if (not ill and not chart.discussed) or self._flag_among({*chart.present, *chart.unsure}, chart):
            verdicts.append(Verdict(Urgency.TODAY))
        elif chart.unread:
            verdicts.append(Verdict(Urgency.THIS_WEEK))
        return max(verdicts, key=lambda verdict: verdict.urgency.rank)

    def is_plain_emergency(self, chart: Chart, belief: Belief) -> bool:
        """Whether more questions would only delay help."""
        if self.red_flag(chart).urgency is Urgency.EMERGENCY:
            return True
        if (impression := chart.impression) and impression.standing(chart.findings) is Urgency.EMERGENCY:
            return all(key in chart.findings for key in impression.doubts) or any(
                map(chart.has, impression.doubts)
            )
        judged = (chart.examined or not impression) and not self._hangs_on_a_question(chart)
        return judged and self.danger(chart, belief) >= PLAIN_EMERGENCY

    def danger(self, chart: Chart, belief: Belief) -> float:
        """How likely it is that the condition is an emergency."""
        return float(belief.probabilities[self.ranks(chart) == Urgency.EMERGENCY.rank].sum())

    def red_flag(self, chart: Chart) -> Verdict:
        flag = self._flag_among(set(chart.present), chart)
        return Verdict(flag.urgency, flag) if flag else Verdict(Urgency.SELF_CARE)

    def first_questions(self, chart: Chart) -> Iterator[str]:
        """The findings that would each settle a danger which the chart raises."""
        present = set(chart.present)
        for flag in self._flags:
            if flag.ask_first and _applies(flag, chart):
                *raised, (sign, *_) = flag.parts
                denied = any(chart.findings.get(key) is False for key in self._knowledge.broader(sign))
                if not any(map(present.isdisjoint, raised)) and sign not in chart.findings and not denied:
                    yield sign

    def one_sign_away(self, chart: Chart, level: Urgency) -> Iterator[str]:
        """The findings that would complete a red flag above `level`."""
        present = set(chart.present)
        for flag in self._flags:
            unmet = list(filter(present.isdisjoint, flag.parts))
            if len(unmet) == 1 and flag.urgency.rank > level.rank and _applies(flag, chart):
                yield from unmet[0]

    def _flag_among(self, signs: set[str], chart: Chart) -> RedFlag | None:
        raised = (flag for flag in self._flags if not any(map(signs.isdisjoint, flag.parts)))
        return next((flag for flag in raised if _applies(flag, chart)), None)

    def _hangs_on_a_question(self, chart: Chart) -> bool:
        """With little else wrong, a danger that one question settles is an emergency only on a yes."""
        present, symptoms = set(chart.present), chart.symptoms(self._knowledge)
        raised = (flag.parts[:-1] for flag in self._flags if flag.ask_first and _applies(flag, chart))
        return len(symptoms) <= LITTLE_ELSE and any(
            not any(map(present.isdisjoint, parts)) for parts in raised
        )

    def _concern(self, chart: Chart, belief: Belief, urgency: Urgency) -> int | None:
        share = belief.probabilities * (self.ranks(chart) >= urgency.rank)
        return int(share.argmax()) if urgency.rank and share.max() >= CONCERN else None

    def _by_conditions(self, chart: Chart, belief: Belief) -> Verdict:
        ranks = self.ranks(chart)
        for urgency, least, threshold in THRESHOLDS[self._hangs_on_a_question(chart) :]:
            share = belief.probabilities * (ranks >= least.rank)
            if share.sum() >= threshold:
                return Verdict(urgency, condition=int(share.argmax()))
        return Verdict(Urgency.SELF_CARE)


def _applies(flag: RedFlag, chart: Chart) -> bool:
    new = flag.within_hours is None or (chart.hours is not None and chart.hours <= flag.within_hours)
    old = flag.until_days is not None and chart.hours is not None and chart.hours > flag.until_days * 24
    return new and not old and flag.ages.holds(chart.years) and not any(map(chart.has, flag.unless))
