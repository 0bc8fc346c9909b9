"""Words an assessment: as replies, and as a summary to hand to a clinician."""

from collections.abc import Sequence
from datetime import date

from dialogue.blocks import Bar, Bars, Block, Link
from dialogue.phrases import Phrases
from dialogue.skill import Choice, Reply, Turn
from skills.safety.engine.rules import Numbers
from skills.telemedicine.conversation.wording import facts, finding, lacking, lines, listing
from skills.telemedicine.engine.assessor import Assessor, Candidate
from skills.telemedicine.engine.chart import Chart
from skills.telemedicine.engine.schema import Condition, Urgency

SHOWN = 4
CLEAR = 0.25
WORTH_SHOWING = 0.02
WORTH_ADVISING = 0.12
MOST_CLAIMED = 0.95
"""A trained engine may be certain, but some conditions are missing from any records."""
GIVEN_AS_REASON = 4
SUICIDAL = "suicidal"
SEND = "send_to_staff"


class Report:
    def __init__(self, phrases: Phrases, numbers: Numbers, assessor: Assessor, chart: Chart) -> None:
        self._say, self._chart = phrases, chart
        self.numbers, self.assessor = numbers, assessor
        self.assessment = assessor.assess(chart)
        self._is_emergency = self.assessment.urgency is Urgency.EMERGENCY

    @property
    def shown(self) -> list[Candidate]:
        """The likeliest, and the one that sets the urgency even when it is not among them."""
        first, *others = self.assessment.candidates
        likely = [c for c in others[: SHOWN - 1] if c.probability >= WORTH_SHOWING]
        concern = [c for c in others if c.condition and c.condition is self.assessment.concern]
        return [first, *likely, *(c for c in concern if c not in likely)]

    @property
    def lead(self) -> Condition | None:
        """The condition to speak of, which is never one whose defining sign was denied."""
        conditions = [self.assessment.concern, *(candidate.condition for candidate in self.shown)]
        absent = set(self._chart.absent)
        return next((c for c in conditions if c and absent.isdisjoint([*c.requires, *c.always])), None)

    def replies(self, turn: Turn, said: Sequence[str]) -> list[Reply]:
        if instead := self.instead(turn):
            return [instead]
        shown = self.shown
        bars = [
            Bar(label=c.name, value=min(c.probability, MOST_CLAIMED), note=self.reasons(c)) for c in shown
        ]
        ranking = turn.say(
            "conditions" if shown[0].probability >= CLEAR else "unclear", blocks=[Bars(bars=bars)]
        )
        closing = lines(self.advice(), self.watch(), self._say("caveat"))
        return [
            Reply(text=self.urgency(), urgent=self._is_emergency),
            *([ranking] if self.assessor.has_complaint(self._chart) else []),
            self.handover(turn, said, closing, self.links(self.lead if self.advice() else None)),
        ]

    def instead(self, turn: Turn) -> Reply | None:
        """What takes the place of a result, if anything does."""
        if self._chart.has(SUICIDAL):
            text = self._say("crisis", emergency=self.numbers.emergency, crisis=self.numbers.crisis)
            return Reply(text=text, urgent=True)
        if not (self.assessor.has_complaint(self._chart) or self.assessment.red_flag or self._is_emergency):
            return turn.say("cannot_assess", emergency=self.numbers.emergency)
        return None

    def level(self) -> str:
        return self._say(f"urgency_{self.assessment.urgency}", emergency=self.numbers.emergency)

    def urgency(self) -> str:
        return lines(self.level(), self.reason(), self.assessment.first_aid, self.where())

    def where(self) -> str:
        """In an emergency there is only one place to go."""
        kind = "" if self._is_emergency else self.assessor.knowledge.clinic(self.lead, self._chart.years)
        return self._say("which_clinic", clinic=kind) if kind else ""

    def reason(self) -> str:
        assessment, assessor = self.assessment, self.assessor
        if assessment.red_flag:
            return self._say("because_signs", signs=listing(self._say, assessment.red_flag))
        if assessment.concern and assessment.concern is not assessment.candidates[0].condition:
            return self._say("because_condition", condition=assessment.concern.name)
        if assessment.concern or assessment.urgency is Urgency.SELF_CARE:
            return ""
        told = [
            key for key in assessor.narrowest(self._chart) if key in self._chart.symptoms(assessor.knowledge)
        ]
        names = assessor.names(told[:GIVEN_AS_REASON])
        return self._say("because_described", signs=listing(self._say, names)) if names else ""

    def grounds(self) -> str:
        return lines(
            *(
                self._say("advice", condition=c.name, advice=why)
                for c in self.shown[:2]
                if (why := self.reasons(c))
            )
        )

    def advice(self) -> str:
        lead, urgency = self.lead, self.assessment.urgency
        if not lead or not all(map(self._chart.has, lead.requires)):
            return ""
        if not any(c.condition is lead and c.probability >= WORTH_ADVISING for c in self.shown):
            return ""
        # Home remedies would undercut a call for care, and an ambulance crew's instructions a calm result.
        if (lead.urgency is Urgency.EMERGENCY) != self._is_emergency:
            return ""
        if abs(lead.urgency.rank - urgency.rank) > 1 and lead is not self.assessment.concern:
            return ""
        return self._say("if_it_is", condition=lead.name, advice=lead.advice)

    def watch(self) -> str:
        if self._is_emergency:
            return ""
        signs = self.assessment.watch_for
        particular = self._say("watch_for", signs=listing(self._say, signs, "or")) if signs else ""
        return lines(particular, self._say("watch_always", emergency=self.numbers.emergency))

    def reasons(self, candidate: Candidate) -> str:
        against = [*candidate.despite, *(lacking(self._say, name) for name in candidate.lacking)]
        parts = {"supported_by": candidate.supported_by, "against": against}
        return " ".join(self._say(key, findings=", ".join(names)) for key, names in parts.items() if names)

    def links(self, condition: Condition | None) -> list[Block]:
        if not condition or not condition.link:
            return []
        return [Link(title=self._say("read_more", condition=condition.name), url=condition.link)]

    def findings(self, answer: bool | None) -> str:
        return "; ".join(self.names(answer)) or self._say("none")

    def names(self, answer: bool | None) -> list[str]:
        """The findings that are present, absent or not known."""
        chart, assessor = self._chart, self.assessor
        if answer:
            names = [finding(self._say, assessor, chart, key) for key in assessor.narrowest(chart)]
        else:
            names = assessor.names([key for key, given in chart.findings.items() if given is answer])
        names += [term for term, given in {**chart.terms, **chart.term_answers}.items() if given is answer]
        return list(dict.fromkeys(names))

    def handover(self, turn: Turn, said: Sequence[str], text: str, links: Sequence[Block] = ()) -> Reply:
        """A reply with the summary, and with a button to send it if the operator takes them."""
        file = turn.attach(self._say("summary_file"), self.summary(said).encode())
        choices = [Choice(title=self._say(SEND), value=SEND)] if turn.receivers.want("consultation") else []
        return Reply(text=text, blocks=[*links, file], choices=choices)

    def summary(self, said: Sequence[str]) -> str:
        chart, unknown = self._chart, self._say("not_given")
        known = facts(self._say, chart)
        conditions = [
            self._say(
                "summary_condition",
                condition=c.name,
                icd10=c.condition.icd10 if c.condition else unknown,
                probability=f"{min(c.probability, MOST_CLAIMED):.0%}",
                reasons=self.reasons(c),
            ).rstrip()
            for c in self.shown
        ]
        return self._say(
            "summary",
            date=date.today().isoformat(),
            **{kind: known.get(kind, unknown) for kind in ("age", "sex", "duration", "temperature")},
            readings="; ".join(self._say(f"fact_{k}", value=v) for k, v in chart.readings.items()) or unknown,
            history=" / ".join(chart.history) or unknown,
            allergies=" / ".join(chart.allergies) or unknown,
            words="\n".join(f"> {' '.join(text.split())}" for text in said),
            present=self.findings(True),
            absent=self.findings(False),
            unknown=self.findings(None),
            urgency=self.urgency(),
            conditions="\n".join(conditions),
            watch=self.watch(),
        )
