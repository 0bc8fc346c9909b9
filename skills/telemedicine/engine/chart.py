"""All that is known about one patient."""

from collections.abc import Collection, Mapping, Sequence

from pydantic import BaseModel

from skills.telemedicine.engine.knowledge import Knowledge
from skills.telemedicine.engine.schema import ADULT_AGE, Finding, Measure, Sex, Urgency

GROWN = 12
DECISIVE = ("temperature", "pain_score", "pregnancy_weeks")
"""One reading of these rules a finding in or out. A normal pulse doesn't rule out palpitations."""
FOR_ADULTS = ("pulse", "breaths", "systolic")
"""A child's normal reading would be an adult's alarming one."""


class Impression(BaseModel):
    """How urgent the patient's own words were. Later answers can't talk it down, unless they rule it out."""

    urgency: Urgency
    doubts: list[str] = []
    """The findings that would settle an emergency that isn't plain."""

    def standing(self, findings: Mapping[str, bool | None]) -> Urgency:
        ruled_out = self.doubts and all(findings.get(key) is False for key in self.doubts)
        return Urgency.TODAY if ruled_out else self.urgency


class Chart(BaseModel):
    age: float | None = None
    guessed_age: float | None = None
    """From a word such as "toddler"."""
    sex: Sex | None = None
    person: str | None = None
    """Whom the writer asks for, such as "son". Empty for the writer, and `None` until it is clear."""
    hours: float | None = None
    """How long it has lasted."""
    lasted: str = ""
    """The same, in the words that were used."""
    temperature: float | None = None
    readings: dict[Measure, str] = {}
    """Other measurements, as they were written."""
    sides: dict[str, str] = {}
    """Left or right, by finding."""
    findings: dict[str, bool | None] = {}
    """`None` is "don't know", which is no evidence."""
    unsure: list[str] = []
    """Findings guessed from unfamiliar wording, and not yet confirmed."""
    hinted: list[str] = []
    """Matches that were too doubtful to note. They are weak evidence for the conditions, and never shown."""
    named: list[str] = []
    """Conditions that the patient has, or suspects."""
    in_family: list[str] = []
    terms: dict[str, bool | None] = {}
    """A trained engine's own findings, as they were volunteered."""
    term_answers: dict[str, bool | None] = {}
    history: list[str] = []
    """Medicines and long-term conditions, in the words that were used."""
    allergies: list[str] = []
    unread: bool = False
    """Much of what was written wasn't understood."""
    discussed: bool = False
    """A matter of health was understood, though it may be no present complaint."""
    account: str = ""
    """The message that gave the impression."""
    impression: Impression | None = None
    can_be_asked: bool = True
    """False in the job, where a likely danger can't be confirmed, and has to count."""
    examined: bool = False
    """Whether the likely conditions may raise the urgency: the account was brief, or answers added to it."""

    @property
    def years(self) -> float:
        return next(age for age in (self.age, self.guessed_age, ADULT_AGE) if age is not None)

    @property
    def present(self) -> list[str]:
        return [finding for finding, answer in self.findings.items() if answer]

    @property
    def absent(self) -> list[str]:
        return [finding for finding, answer in self.findings.items() if answer is False]

    def has(self, finding: str) -> bool:
        return bool(self.findings.get(finding))

    def could_have(self, finding: Finding) -> bool:
        """A man is not pregnant, and neither is a baby "born at 35 weeks"."""
        if finding.sex is None:
            return True
        of_age = finding.kind != "history" or self.age is None or finding.ages.holds(self.age)
        return of_age and self.sex in (None, finding.sex)

    def symptoms(self, knowledge: Knowledge) -> list[str]:
        return [finding for finding in self.present if knowledge.findings[finding].kind == "symptom"]

    def counts(self, key: str, knowledge: Knowledge) -> bool:
        """A detail of nothing says nothing, and neither does a no that follows from another."""
        finding = knowledge.findings[key]
        if finding.kind == "detail" and finding.needs and not any(map(self.has, finding.needs)):
            return False
        return all(self.findings.get(broader) is not False for broader in knowledge.broader(key))

    def record(self, finding: str, answer: bool | None, knowledge: Knowledge) -> None:
        """Notes an answer, and whatever follows from it. It replaces any that it contradicts."""
        self.findings[finding] = answer
        if answer:
            self.findings.update(dict.fromkeys(knowledge.broader(finding), True))
        else:
            for narrower in self.present:
                if finding in knowledge.broader(narrower):
                    del self.findings[narrower]
        self.unsure = [guess for guess in self.unsure if guess not in self.findings]

    def note(self, told: Sequence[tuple[str, bool]], knowledge: Knowledge) -> None:
        """Records what one message affirms and denies."""
        present = {key for key, answer in told if answer}
        implied = present.union(*map(knowledge.broader, present))
        for key, answer in told:
            # "No pain on swallowing" and "a sore knee" can both be true, so a denial is never the last word.
            if answer or key not in implied:
                self.record(key, answer, knowledge)

    def measure(
        self, measure: Measure, value: float, written: str, told: Collection[str], knowledge: Knowledge
    ) -> None:
        """Notes a reading and the findings that it means. It denies none that were `told` in words."""
        if measure == "temperature":
            self.temperature = value
        elif measure != "pregnancy_weeks":
            self.readings[measure] = written
        if measure in FOR_ADULTS and self.years < GROWN:
            return
        for key, finding in knowledge.findings.items():
            if (span := finding.measured.get(measure)) and self.could_have(finding):
                if span.holds(value):
                    self.record(key, True, knowledge)
                elif measure in DECISIVE and key not in told and (finding.ask or self.has(key)):
                    self.record(key, False, knowledge)

    def forget(self, finding: str, knowledge: Knowledge) -> None:
        """Takes a finding out, with those that imply it and those that only it implied."""
        self.record(finding, None, knowledge)
        del self.findings[finding]
        self.hinted = [key for key in self.hinted if key != finding]
        for broader in knowledge.broader(finding):
            if self.has(broader) and not any(broader in knowledge.broader(key) for key in self.present):
                del self.findings[broader]

    def keep_to(self, knowledge: Knowledge) -> None:
        """Forgets what an operator has since taken out of the knowledge base."""
        self.findings = {key: answer for key, answer in self.findings.items() if key in knowledge.findings}
        self.unsure = [key for key in self.unsure if key in knowledge.findings]
        self.hinted = [key for key in self.hinted if key in knowledge.findings]
        if self.impression:
            self.impression.doubts = [key for key in self.impression.doubts if key in knowledge.findings]
        self.named = [key for key in self.named if key in knowledge.conditions]
        self.in_family = [key for key in self.in_family if key in knowledge.conditions]
