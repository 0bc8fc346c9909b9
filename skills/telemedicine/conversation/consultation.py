"""One person's consultation: takes each message into the chart, and asks what comes next."""

from pydantic import BaseModel

from dialogue.messages import Reply
from dialogue.turn import Choices, Turn
from skills.telemedicine.conversation.answers import Answer, Said
from skills.telemedicine.conversation.report import lacking, listing
from skills.telemedicine.engine.assessor import Assessor
from skills.telemedicine.engine.chart import Chart
from skills.telemedicine.engine.interview import Question
from skills.telemedicine.engine.reading.numbers import Expected

UNDO_STEPS = 8
MAX_NOTED = 12
MAX_QUOTED = 12
QUOTED_CHARACTERS = 1000
OPENINGS_TRIED = 2

YES_OR_NO: dict[Said | None, bool | None] = {Said.YES: True, Said.NO: False, Said.UNSURE: None}
DURATIONS = {"for_hours": 6, "for_days": 72, "for_weeks": 500, "for_months": 3000}
_CHOICES: dict[str, Choices] = {
    "complaint": (),
    "age": (),
    "sex": ("female", "male"),
    "duration": tuple(DURATIONS),
}


class Step(BaseModel):
    chart: Chart = Chart()
    question: Question | None = None
    """The open one. `None` before the first message, and once the result has been given."""
    asked: int = 0
    """Questions about findings, so far."""
    skipped: list[str] = []
    vague_openings: int = 0


class Consultation(BaseModel):
    now: Step = Step()
    earlier: list[Step] = []
    said: list[str] = []
    """The person's own words, for the summary."""
    alarm: str = ""
    """The advice of a safety rule that ended the consultation. The chart alone might give milder advice."""


class Visit:
    """A consultation during one turn."""

    def __init__(self, assessor: Assessor, turn: Turn, state: Consultation) -> None:
        self._assessor = assessor
        self._turn = turn
        self._state = state
        self.notes: list[Reply] = []
        state.now.chart.keep_to(assessor.knowledge)
        question = state.now.question
        if (
            question
            and question.kind != "term"
            and question.finding not in ("", *assessor.knowledge.findings)
        ):
            state.now.question = None

    def take(self, answer: Answer) -> bool:
        """Notes what the message says. False if it added nothing."""
        state, step = self._state, self._state.now
        before = step.model_copy(deep=True)
        if step.question:
            self._take_answer(step.question, answer.said)
        if answer.rest and not self._turn.pressed:
            unread = step.chart.model_copy(deep=True)
            self._assessor.reader.read(
                self._in_context(answer.rest), step.chart, self._expected(step.question)
            )
            self._note(unread)
        if not self._assessor.has_complaint(step.chart) and before.question == Question(kind="complaint"):
            step.vague_openings += 1
            if step.vague_openings >= OPENINGS_TRIED or step.chart.present:
                step.skipped.append("complaint")
        if step == before:
            return False
        if before.question or before.chart.findings:
            state.earlier = [*state.earlier, before][-UNDO_STEPS:]
        return True

    def _note(self, before: Chart) -> None:
        """Says what was read from free text, so that a misreading can be put right."""
        chart, assessor, say = self._state.now.chart, self._assessor, self._turn.phrases
        present = [key for key in assessor.narrowest(chart) if not before.has(key)]
        absent = [
            k for k, said in chart.findings.items() if said is False and before.findings.get(k) is not False
        ]
        if names := [
            *assessor.names(present),
            *(lacking(say, name) for name in assessor.names(absent)),
        ]:
            self.notes.append(self._turn.say("noted", findings=listing(say, names[:MAX_NOTED])))
            if len(self._state.said) < MAX_QUOTED:
                self._state.said.append(self._turn.text[:QUOTED_CHARACTERS])

    def ask(self) -> Reply:
        step, turn = self._state.now, self._turn
        assert step.question
        kind, finding = step.question.kind, step.question.finding
        if kind in _CHOICES:
            key = f"ask_{kind}"
            if kind == "complaint" and step.vague_openings:
                key = "ask_complaint_again"
            elif step.chart.person and kind in ("age", "sex"):
                key = f"ask_their_{kind}"
            return turn.ask(key, choices=_CHOICES[kind])
        if kind == "describe":
            prompt = self._assessor.knowledge.findings[finding].describe if finding else ""
            return turn.ask("ask_describe" if prompt else "ask_more", choices=("skip",), question=prompt)
        wording = {"term": "ask_term", "confirm": "ask_confirm"}.get(kind, "ask_finding")
        question = finding if kind == "term" else self._assessor.knowledge.findings[finding].ask
        return turn.ask(wording, choices=("yes", "no", "unsure"), question=question)

    def why(self) -> Reply:
        step, assessor, turn = self._state.now, self._assessor, self._turn
        assert step.question
        if step.question.kind not in ("finding", "rule_out"):
            return turn.say(f"why_{step.question.kind}")
        rows = assessor.interview.at_stake(
            step.question.finding, step.chart, assessor.differential.belief(step.chart)
        )
        yes, no = ([assessor.differential.conditions[row].name for row in side] for side in rows)
        if not yes:
            return turn.say("why_term")
        key = "why_rule_out" if step.question.kind == "rule_out" else "why_either" if no else "why_yes"
        return turn.say(key, yes=listing(turn.phrases, yes, "or"), no=listing(turn.phrases, no or yes, "or"))

    def _take_answer(self, question: Question, said: Said | None) -> None:
        step, assessor = self._state.now, self._assessor
        if question.kind == "describe":
            step.skipped.append(question.kind)
        elif question.finding and said in YES_OR_NO:
            step.asked += 1
            if question.kind == "term" and assessor.trained:
                assessor.trained.record(question.finding, YES_OR_NO[said], step.chart, assessor.knowledge)
            elif question.kind != "term":
                step.chart.record(question.finding, YES_OR_NO[said], assessor.knowledge)
        elif said in (Said.FEMALE, Said.MALE):
            step.chart.sex = "female" if said is Said.FEMALE else "male"
        elif self._turn.text in DURATIONS:
            step.chart.hours = DURATIONS[self._turn.text]
        elif said in (Said.UNSURE, Said.NO) and question.kind != "complaint":
            step.skipped.append(question.kind)

    def _in_context(self, text: str) -> str:
        """The answer "low on the right" means nothing without the "belly pain" that was asked about."""
        question = self._state.now.question
        if question and question.kind == "describe" and question.finding:
            return f"{self._assessor.reader.example(question.finding)} {text}"
        if question and question.kind == "duration":
            return self._turn.phrases("duration_answer", text=text)
        return text

    def _expected(self, question: Question | None) -> Expected:
        finding = self._assessor.knowledge.findings.get(question.finding) if question else None
        if finding and "temperature" in finding.measured:
            return "temperature"
        return "age" if question and question.kind == "age" else None
