"""Words an assessment: as replies, and as a summary to hand to a clinician."""

from collections.abc import Sequence
from datetime import date

from dialogue.blocks import Bar, Bars, Block, Link
from dialogue.messages import Reply
from dialogue.phrases import Phrases
from dialogue.turn import Turn
from skills.safety.engine.rules import Alert, Numbers
from skills.telemedicine.engine.assessor import Assessment, Assessor, Candidate
from skills.telemedicine.engine.chart import Chart
from skills.telemedicine.engine.schema import Urgency

SHOWN = 4
CLEAR = 0.3
WORTH_SHOWING = 0.02
MOST_CLAIMED = 0.95
"""The frequencies are estimates, and some conditions are missing, so nothing is shown as certain."""
SUICIDAL = "suicidal"


class Report:
    def __init__(self, phrases: Phrases, numbers: Numbers, assessor: Assessor, chart: Chart) -> None:
        self._say = phrases
        self._numbers = numbers
        self._assessor = assessor
        self._chart = chart
        self._assessment: Assessment = assessor.assess(chart)

    def alarm(self, turn: Turn, alert: Alert) -> Reply:
        """For a text that set off one of the safety rules."""
        if alert.kind == "self_harm":
            return turn.say("crisis", emergency=self._numbers.emergency, crisis=self._numbers.crisis)
        text = self._say("urgency_emergency", emergency=self._numbers.emergency)
        return Reply(text=_lines(text, self._say("because_signs", signs=alert.reason), alert.first_aid))

    def recap(self, turn: Turn) -> Reply:
        """For a question about the result."""
        calm = self._assessment.urgency is not Urgency.EMERGENCY
        limit = self._say("no_more_to_say") if calm else ""
        return self._instead(turn) or Reply(
            text=_lines(self._urgency(), self._advice(), self._watch(), limit)
        )

    def replies(self, turn: Turn, said: Sequence[str]) -> list[Reply]:
        assessment = self._assessment
        if instead := self._instead(turn):
            return [instead]
        shown = self._shown()
        bars = [
            Bar(label=c.name, value=min(c.probability, MOST_CLAIMED), note=self._reasons(c)) for c in shown
        ]
        lead = assessment.concern or shown[0].condition
        blocks: list[Block] = []
        if lead and lead.link:
            blocks.append(Link(title=self._say("read_more", condition=lead.name), url=lead.link))
        blocks.append(turn.attach(self._say("summary_file"), self._summary(said).encode()))
        return [
            Reply(text=self._urgency()),
            turn.say("conditions" if shown[0].probability >= CLEAR else "unclear", blocks=[Bars(bars=bars)]),
            Reply(text=_lines(self._advice(), self._watch(), self._say("caveat")), blocks=blocks),
        ]

    def _instead(self, turn: Turn) -> Reply | None:
        """What takes the place of a result, if anything does."""
        if self._chart.has(SUICIDAL):
            return turn.say("crisis", emergency=self._numbers.emergency, crisis=self._numbers.crisis)
        if not self._assessment.understood and not self._assessment.red_flag:
            return turn.say("cannot_assess", emergency=self._numbers.emergency)
        return None

    def _shown(self) -> list[Candidate]:
        """The likeliest, and the one that sets the urgency even when it is not among them."""
        first, *others = self._assessment.candidates
        likely = [c for c in others[: SHOWN - 1] if c.probability >= WORTH_SHOWING]
        concern = [c for c in others if c.condition and c.condition is self._assessment.concern]
        return [first, *likely, *(c for c in concern if c not in likely)]

    def _urgency(self) -> str:
        assessment = self._assessment
        text = self._say(f"urgency_{assessment.urgency}", emergency=self._numbers.emergency)
        if assessment.red_flag:
            return _lines(text, self._say("because_signs", signs=listing(self._say, assessment.red_flag)))
        if assessment.concern and assessment.concern is not assessment.candidates[0].condition:
            return _lines(text, self._say("because_condition", condition=assessment.concern.name))
        return text

    def _advice(self) -> str:
        assessment = self._assessment
        lead = assessment.concern or assessment.candidates[0].condition
        # Home remedies for a mild condition would undercut a call for an ambulance.
        if not lead or (assessment.urgency is Urgency.EMERGENCY and lead.urgency is not Urgency.EMERGENCY):
            return ""
        return self._say("advice", condition=lead.name, advice=lead.advice)

    def _watch(self) -> str:
        if self._assessment.urgency is Urgency.EMERGENCY:
            return ""
        signs = self._assessment.watch_for
        particular = self._say("watch_for", signs=listing(self._say, signs, "or")) if signs else ""
        return _lines(particular, self._say("watch_always", emergency=self._numbers.emergency))

    def _reasons(self, candidate: Candidate) -> str:
        against = [*candidate.despite, *(lacking(self._say, name) for name in candidate.lacking)]
        parts = {"supported_by": candidate.supported_by, "against": against}
        return " ".join(self._say(key, findings=", ".join(names)) for key, names in parts.items() if names)

    def _summary(self, said: Sequence[str]) -> str:
        chart, assessor, unknown = self._chart, self._assessor, self._say("not_given")
        answers = {**chart.terms, **chart.term_answers}

        def those(answer: bool | None) -> str:
            keys = (
                assessor.narrowest(chart) if answer else [k for k, a in chart.findings.items() if a is answer]
            )
            names = [*assessor.names(keys), *(term for term, given in answers.items() if given is answer)]
            return "; ".join(dict.fromkeys(names)) or self._say("none")

        conditions = [
            self._say(
                "summary_condition",
                condition=c.name,
                icd10=c.condition.icd10 if c.condition else unknown,
                probability=f"{min(c.probability, MOST_CLAIMED):.0%}",
                reasons=self._reasons(c),
            )
            for c in self._shown()
        ]
        return self._say(
            "summary",
            date=date.today().isoformat(),
            age=unknown if chart.age is None else self._length(chart.age * 8766),
            sex=self._say(chart.sex) if chart.sex else unknown,
            duration=unknown if chart.hours is None else self._length(chart.hours),
            temperature=f"{chart.temperature:g} °C" if chart.temperature else unknown,
            words="\n".join(f"> {' '.join(text.split())}" for text in said),
            present=those(True),
            absent=those(False),
            unknown=those(None),
            urgency=self._urgency(),
            conditions="\n".join(line.rstrip() for line in conditions),
            watch=self._watch(),
        )

    def _length(self, hours: float) -> str:
        units = (("years", 8766), ("months", 730), ("weeks", 168), ("days", 24))
        unit, size = next(((unit, size) for unit, size in units if hours >= 2 * size), ("hours", 1))
        count = int(hours / size + 0.01)
        return self._say(f"length_{unit}", count=count) if count > 1 else self._say("length_short")


def listing(phrases: Phrases, names: Sequence[str], joiner: str = "and") -> str:
    """Joins names as in "A, B and C"."""
    *others, last = names
    return phrases(f"list_{joiner}", others=", ".join(others), last=last) if others else last


def lacking(phrases: Phrases, name: str) -> str:
    """Turns "a rash" into "no rash"."""
    first, _, rest = name.partition(" ")
    return phrases("lacking", finding=rest if first in phrases("articles").split(", ") else name)


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))
