"""The loaded knowledge and all that is built from it: reads a message, asks a question, assesses a chart."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from dialogue.nlu.encoder import Encoder
from skills.common.lazy import Lazy
from skills.telemedicine.engine.bayes import Engine, Vector
from skills.telemedicine.engine.calibration import calibrated
from skills.telemedicine.engine.chart import Chart, Impression
from skills.telemedicine.engine.differential import Belief, Differential
from skills.telemedicine.engine.interview import Interview, Question
from skills.telemedicine.engine.knowledge import Knowledge
from skills.telemedicine.engine.reading.numbers import Expected
from skills.telemedicine.engine.reading.reader import Reader, Reads
from skills.telemedicine.engine.reading.tagger import WEIGHTS, Tagger
from skills.telemedicine.engine.records.record import Names
from skills.telemedicine.engine.resemblance import Resemblance
from skills.telemedicine.engine.schema import Condition, Urgency
from skills.telemedicine.engine.trained import Trained
from skills.telemedicine.engine.triage import Triage

CANDIDATES = 10
REASONS = 4
WARNING_SIGNS = 6
LIKELY = 0.1
LITTLE_SAID = 2
A_SENTENCE = 5
AN_ACCOUNT = 12
"""The words from which a message's wording says more about its urgency than its findings do."""
TAGGED_LANGUAGE = "english"
BACKGROUND = (Question(kind="history"), Question(kind="allergies"))


@dataclass(frozen=True)
class Candidate:
    name: str
    probability: float
    condition: Condition | None
    """`None` for a trained engine's condition that the knowledge base lacks."""
    supported_by: Sequence[str] = ()
    despite: Sequence[str] = ()
    """Findings that are present, and don't fit."""
    lacking: Sequence[str] = ()
    """Findings that would be expected, and are absent."""


@dataclass(frozen=True)
class Assessment:
    """Findings are given by name."""

    urgency: Urgency
    candidates: Sequence[Candidate]
    red_flag: Sequence[str]
    first_aid: str
    concern: Condition | None
    """The condition that sets the urgency, unless a red flag does."""
    watch_for: Sequence[str]
    understood: bool


class Assessor:
    def __init__(
        self,
        knowledge: Knowledge,
        encoder: Encoder,
        questions: int = 10,
        trained: tuple[Engine, Names] | None = None,
        weights: Path = WEIGHTS,
        reader: Reads | None = None,
    ) -> None:
        self.knowledge = knowledge
        tagger = Tagger(weights) if not reader and knowledge.language.stemmer == TAGGED_LANGUAGE else None
        self.reader: Reads = reader or Reader(knowledge, tagger, trained[1].findings if trained else ())
        self.differential = Differential(knowledge)
        self.resemblance = Lazy(lambda: Resemblance(knowledge, encoder))
        self.triage = Triage(self.differential)
        self.interview = Interview(self.differential, self.triage, questions)
        self.trained = Trained(*trained, self.reader.meaning) if trained else None
        self._by_name = {name.casefold(): c for c in knowledge.conditions.values() for name in c.names}

    def has_complaint(self, chart: Chart) -> bool:
        return bool(chart.symptoms(self.knowledge) or chart.named or any(chart.terms.values()))

    def read(self, message: str, chart: Chart, expected: Expected = None, *, corrects: bool = False) -> str:
        """Adds a message to the chart, and judges its urgency. Returns what it affirms."""
        before = chart.model_copy(deep=True)
        reading = self.reader.read(message, chart, expected, corrects=corrects)
        if corrects and (before.age not in (None, chart.age) or not all(map(chart.has, before.present))):
            self.reconsider(before, chart)
        elif not self.has_complaint(before) or len(message.split()) >= AN_ACCOUNT:
            self._judge(message, reading.levels, chart)
        if self.has_complaint(before):
            chart.examined |= not before.impression or not all(map(before.has, chart.present))
        return reading.affirmed

    def reconsider(self, before: Chart, chart: Chart) -> None:
        """Judges the patient's account again, without the words that they have withdrawn."""
        account = self.reader.without(chart.account, {key for key in before.present if not chart.has(key)})
        chart.account, chart.impression = "", None
        if self.reader.tagger and account:
            self._judge(account, self.reader.tagger.tag(account).levels, chart)

    def _judge(self, account: str, wording: Vector | None, chart: Chart) -> None:
        """The most urgent of the patient's messages stands."""
        if not self.reader.tagger or wording is None:
            return
        belief, judge = self.differential.belief(chart), self.reader.tagger.judges.urgency
        fresh = self.triage.impression(chart, belief, wording, judge)
        # Words that hold no known symptom count only if they sound like an emergency.
        alarming = fresh.urgency is Urgency.EMERGENCY and len(account.split()) >= A_SENTENCE
        if not (self.has_complaint(chart) or chart.discussed or alarming):
            return
        if len(account.split()) < AN_ACCOUNT and self.has_complaint(chart):
            # So few words sound like anything, and the findings say all that there is in them.
            fresh, chart.examined = (
                Impression(urgency=min(fresh.urgency, Urgency.TODAY, key=lambda level: level.rank)),
                True,
            )
        if not chart.impression or fresh.urgency.rank > chart.impression.urgency.rank:
            chart.account, chart.impression = account, fresh

    def next_question(self, chart: Chart, asked: int, skipped: Sequence[str]) -> Question | None:
        """`skipped` holds the kinds of open question that are not to be asked again."""
        belief = self.differential.belief(chart)
        if self.triage.is_plain_emergency(chart, belief):
            return None
        doubts = [
            key for key in (chart.impression.doubts if chart.impression else ()) if key not in chart.findings
        ]
        if sign := next(chain(doubts, self.triage.first_questions(chart)), None):
            return Question(kind="warning", finding=sign)
        if chart.unsure:
            return Question(kind="confirm", finding=chart.unsure[0])
        if not self.has_complaint(chart):
            if "complaint" not in skipped:
                return Question(kind="complaint")
            if not chart.present:
                return None
        for question, known in (
            (Question(kind="age"), chart.age),
            (Question(kind="sex"), chart.sex),
            (Question(kind="duration"), chart.hours),
        ):
            if known is None and question.kind not in skipped:
                return question
        if "describe" not in skipped and not asked and len(self.narrowest(chart)) <= LITTLE_SAID:
            vague = (key for key in self.narrowest(chart) if self.knowledge.findings[key].describe)
            return Question(kind="describe", finding=next(vague, ""))
        if self.trained:
            term = self.trained.next_term(chart)
            telling, usual = Question(kind="term", finding=term) if term else None, len(chart.term_answers)
        else:
            telling, usual = self.interview.telling_question(chart, belief, asked), self.interview.questions
        background = (question for question in BACKGROUND if question.kind not in skipped)
        return (
            telling or next(background, None) or self.interview.safety_question(chart, belief, asked - usual)
        )

    def assess(self, chart: Chart, account: str = "") -> Assessment:
        """`account` is what the reader found affirmed, for an assessment without questions."""
        belief = self.differential.belief(chart)
        if account and self.has_complaint(chart):
            belief = self.resemblance.get().revise(belief, account)
        verdict = self.triage.verdict(chart, belief)
        urgency = verdict.urgency
        concern = None if verdict.condition is None else self.differential.conditions[verdict.condition]
        if self.trained:
            ranking = self.trained.ranking(chart)[:CANDIDATES]
            candidates = [Candidate(name, p, self._by_name.get(name.casefold())) for name, p in ranking]
            first = candidates[0].condition
            # Nothing says that a condition which the base lacks is safe to leave.
            least = first.urgency if first else Urgency.THIS_WEEK
            if least.rank > urgency.rank:
                urgency, concern = least, first
        else:
            shown = calibrated(belief.probabilities, len(self.narrowest(chart)))
            candidates = [
                self._candidate(row, shown[row], chart, belief) for row in belief.ranked(CANDIDATES)
            ]
        return Assessment(
            urgency=urgency,
            candidates=candidates,
            red_flag=self.names(
                [self._said(part, chart) for part in verdict.flag.parts] if verdict.flag else []
            ),
            first_aid=verdict.flag.advice if verdict.flag else "",
            concern=concern,
            watch_for=self.names(self._warning_signs(candidates, chart, urgency)),
            understood=self.has_complaint(chart) or chart.discussed,
        )

    def candidate(self, condition: Condition, chart: Chart) -> Candidate:
        """How well one condition fits."""
        belief, row = self.differential.belief(chart), self.differential.conditions.index(condition)
        return self._candidate(
            row, calibrated(belief.probabilities, len(self.narrowest(chart)))[row], chart, belief
        )

    def names(self, findings: Sequence[str]) -> list[str]:
        return [self.knowledge.findings[key].name for key in findings]

    def narrowest(self, chart: Chart) -> list[str]:
        """The findings that are present, without those that another implies and details of nothing."""
        implied = {broader for key in chart.present for broader in self.knowledge.findings[key].implies}
        return [key for key in chart.present if key not in implied and chart.counts(key, self.knowledge)]

    def _said(self, either: Sequence[str], chart: Chart) -> str:
        """The finding behind a part of a red flag: "chemotherapy", not the weak immunity it implies."""
        sign = next(filter(chart.has, either))
        return next((key for key in self.narrowest(chart) if sign in self.knowledge.broader(key)), sign)

    def _candidate(self, row: int, chance: float, chart: Chart, belief: Belief) -> Candidate:
        condition, probability = self.differential.conditions[row], float(chance)
        if probability < LIKELY / 10:
            return Candidate(condition.name, probability, condition)
        bits = self.differential.support(belief, row)
        expected = [*condition.requires, *condition.always, *condition.usually, *condition.often]
        listed = {*expected, *condition.sometimes, *condition.risks}
        listed.update(*map(self.knowledge.broader, list(listed)))
        present = sorted(self.narrowest(chart), key=lambda key: -bits.get(key, 0))
        fitting = [key for key in sorted(chart.present, key=lambda key: -bits.get(key, 0)) if key in listed]
        implied = {broader for key in fitting for broader in self.knowledge.findings[key].implies[:1]}
        return Candidate(
            condition.name,
            probability,
            condition,
            supported_by=self.names([key for key in fitting if key not in implied][:REASONS]),
            despite=self.names(
                [key for key in present[::-1] if key not in listed and bits.get(key, 0) < -0.5][:2]
            ),
            lacking=self.names([key for key in expected if chart.findings.get(key) is False][:2]),
        )

    def _warning_signs(self, candidates: Sequence[Candidate], chart: Chart, urgency: Urgency) -> list[str]:
        likely = [c.condition for c in candidates[:3] if c.condition and c.probability >= LIKELY]
        signs = [
            key
            for level in (Urgency.EMERGENCY, Urgency.TODAY)
            if level.rank > urgency.rank
            for condition in likely
            for key in condition.raised_by.get(level, ())
            if not chart.has(key) and self.knowledge.findings[key].kind == "symptom"
        ]
        return list(dict.fromkeys(signs))[:WARNING_SIGNS]
