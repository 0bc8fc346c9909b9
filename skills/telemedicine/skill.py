"""The telemedicine skill: a consultation in chat, an assessment of one text, and learning from records."""

import asyncio
import math
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from dialogue.messages import MAX_MESSAGE_CHARACTERS, Reply
from dialogue.skill import Context, Fit, Replies, Row, Skill
from dialogue.turn import Turn
from dialogue.yamlfile import ExistingPath, Strict
from skills.common.lazy import Lazy
from skills.safety.engine.rules import Scene, load_rules
from skills.telemedicine.conversation.answers import Answer, Answers, Said
from skills.telemedicine.conversation.consultation import Consultation, Step, Visit
from skills.telemedicine.conversation.report import Report
from skills.telemedicine.engine.assessor import Assessment, Assessor
from skills.telemedicine.engine.bayes import Engine, Noise
from skills.telemedicine.engine.chart import Chart
from skills.telemedicine.engine.knowledge import load_knowledge
from skills.telemedicine.engine.records.record import Names
from skills.telemedicine.engine.schema import Urgency
from skills.telemedicine.training import records as training

QUICK_TO_READ = 400
"""A longer message is read in a thread."""
SHORT_ANSWER_WORDS = 6
# Chosen on the safety classifier's cross-validated odds.
DANGER_WEIGHT = 0.5
SLIGHT_DANGER = 0.01


class Settings(Strict):
    knowledge: list[ExistingPath] = Field(default_factory=list)
    """Knowledge files, or folders of them, that add to the built-in base or change it."""
    questions: int = Field(default=9, ge=0, le=50)
    """The most questions asked to tell conditions apart. Up to four more may follow, about warning signs."""
    engine: Literal["knowledge", "bayes", "gpt2"] = "knowledge"
    """What asks the questions and ranks the conditions: the base, or an engine from `parlour train`."""


class Complaint(BaseModel):
    text: str = Field(min_length=1, max_length=MAX_MESSAGE_CHARACTERS)
    """Everything that is known. No questions are asked."""


class Likelihood(BaseModel):
    name: str
    icd10: str
    probability: float


class Result(BaseModel):
    urgency: Urgency
    conditions: list[Likelihood]
    red_flags: list[str]
    present: list[str]
    absent: list[str]
    understood: bool
    """False if no complaint was recognised. The conditions then say only what is common."""
    note: str


class Telemedicine(Skill[Consultation]):
    settings: Settings
    timeout = 120
    never_blocks = True
    confidential = True
    private_only = True
    ends_on_urgent = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.assessor = Lazy(self._open_assessor)
        self._answers = Answers(self.phrases)
        self._rules = load_rules(context.settings_of("safety"))
        self._lookout = self._rules.lookout(context.encoder)

    def accepts(self, text: str, state: Consultation) -> Fit:
        answer, question = self._answers.read(text), state.now.question
        short = len(answer.rest.split()) <= SHORT_ANSWER_WORDS
        if answer.said and (short or answer.said is Said.CORRECTION):
            return Fit.YES
        counted = question and question.kind in ("age", "duration") and re.search(r"\d", text)
        return Fit.YES if counted and short and not re.search(r"[=+*^]", text) else Fit.MAYBE

    def follows_up(self, text: str, state: Consultation) -> bool:
        chart = state.now.chart
        if self._answers.asks_about_the_result(text):
            return True
        if chart.person and self._answers.opens_with_pronoun(text):
            return self._tells_more(text, chart)
        answer = self._answers.read(text)
        return answer.said is Said.CORRECTION and self._tells_more(answer.rest, chart)

    async def respond(self, turn: Turn, state: Consultation) -> Replies:
        assessor = await self.assessor.wait(lambda: turn.progress(self.phrases("loading")))
        if assessor.trained or len(turn.text) > QUICK_TO_READ:
            return await asyncio.to_thread(self._consult, assessor, turn, state)
        return self._consult(assessor, turn, state)

    async def back(self, turn: Turn, state: Consultation) -> Replies | None:
        if not state.earlier:
            return None
        assessor = await self.assessor.wait()
        state.now, state.alarm = state.earlier.pop(), ""
        visit = Visit(assessor, turn, state)
        if state.now.question:
            return [turn.say("undone"), visit.ask()]
        return [turn.say("undone"), *await asyncio.to_thread(self._go_on, assessor, visit, turn, state)]

    def run(self, record: Complaint) -> Result:
        assessor, chart = self.assessor.get(), Chart()
        account = assessor.reader.read(record.text, chart)
        assessment = assessor.assess(chart, account)
        alarms = [alert.reason for alert in self._rules.scan(record.text, Scene.CONSULTATION)]
        if not alarms and self._sounds_worse(record.text, assessment):
            alarms = [self.phrases("sounds_urgent")]
        return Result(
            urgency=Urgency.EMERGENCY if alarms else assessment.urgency,
            conditions=[
                Likelihood(
                    name=each.name,
                    icd10=each.condition.icd10 if each.condition else "",
                    probability=round(each.probability, 4),
                )
                for each in assessment.candidates
            ],
            red_flags=[*alarms, *assessment.red_flag],
            present=assessor.names(assessor.narrowest(chart)),
            absent=assessor.names([key for key, answer in chart.findings.items() if answer is False]),
            understood=assessment.understood,
            note=self.phrases("note"),
        )

    def train(self, source: Path, options: training.TrainOptions) -> Row:
        return training.train(source, options, self.context.folder)

    def evaluate(self, source: Path, options: training.EvalOptions) -> Row:
        return training.evaluate(source, options, self.context.folder)

    def check(self) -> Sequence[str]:
        load_knowledge(self.settings.knowledge)
        self._trained()
        return ()

    def fetch(self) -> None:
        self.assessor.get().resemblance.get()

    def _sounds_worse(self, text: str, assessment: Assessment) -> bool:
        """Asks the safety classifier, which needs less convincing the likelier an emergency already is."""
        if not self._lookout or assessment.urgency is Urgency.EMERGENCY:
            return False
        evidence = (
            DANGER_WEIGHT * math.log1p(assessment.danger / SLIGHT_DANGER) if assessment.understood else 0
        )
        suspicion = self._lookout.suspect(text, Scene.CONSULTATION, evidence)
        return suspicion is not None and (suspicion.sure or suspicion.kind == "emergency")

    def _consult(self, assessor: Assessor, turn: Turn, state: Consultation) -> list[Reply]:
        if turn.routed and not turn.text:
            state.now, state.earlier, state.said = Step(), [], []
        if state.alarm:
            return [Reply(text=state.alarm)]
        visit = Visit(assessor, turn, state)
        question = state.now.question
        if not question and not turn.routed and self._only_asks(assessor, turn.text, state.now.chart):
            return [self._report(assessor, state).recap(turn)]
        answer = self._answers.read(turn.text)
        if not question and answer.said is not Said.CORRECTION:
            answer = Answer(None, turn.text)
        if answer.said is Said.WHY:
            return [visit.why(), visit.ask()]
        added = visit.take(answer)
        if not turn.pressed and (alerts := self._rules.scan(turn.text, Scene.CONSULTATION)):
            alarm = self._report(assessor, state).alarm(turn, alerts[0])
            state.now.question, state.alarm = None, alarm.text
            return [alarm]
        # To "anything else?", "that's all" is only an answer.
        if answer.said is Said.FINISH and not (question and question.kind == "describe"):
            state.now.question = None
            return self._report(assessor, state).replies(turn, state.said)
        if question and not added:
            hint = "how_to_correct" if answer.said is Said.CORRECTION else "not_understood"
            return [turn.say(hint), visit.ask()]
        return self._go_on(assessor, visit, turn, state)

    def _go_on(self, assessor: Assessor, visit: Visit, turn: Turn, state: Consultation) -> list[Reply]:
        step = state.now
        previous, step.question = step.question, assessor.next_question(step.chart, step.asked, step.skipped)
        if step.question:
            repeated = step.question == previous and previous.kind != "complaint" and not visit.notes
            return [turn.say("noted_only"), visit.ask()] if repeated else [*visit.notes, visit.ask()]
        return self._report(assessor, state).replies(turn, state.said)

    def _report(self, assessor: Assessor, state: Consultation) -> Report:
        return Report(
            self.phrases, self._rules.numbers(assessor.knowledge.language.code), assessor, state.now.chart
        )

    def _tells_more(self, text: str, chart: Chart) -> bool:
        """Tells a correction from "actually, write me a story"."""
        assessor = self.assessor.loaded
        if assessor is None or len(text) > QUICK_TO_READ:
            return False
        changed = _after_reading(assessor, text, chart)
        return (changed.findings, changed.age, changed.hours) != (chart.findings, chart.age, chart.hours)

    def _only_asks(self, assessor: Assessor, text: str, chart: Chart) -> bool:
        """Whether it is a question about the result, with no new symptom in it."""
        if not self._answers.asks_about_the_result(text) or self._rules.scan(text, Scene.CONSULTATION):
            return False
        return all(map(chart.has, _after_reading(assessor, text, chart).symptoms(assessor.knowledge)))

    def _open_assessor(self) -> Assessor:
        settings, context = self.settings, self.context
        knowledge = load_knowledge(settings.knowledge)
        return Assessor(knowledge, context.encoder, settings.questions, self._trained())

    def _trained(self) -> tuple[Engine, Names] | None:
        if self.settings.engine == "knowledge":
            return None
        engine, trained_on = training.load(self.context.folder, self.settings.engine, Noise())
        return engine, trained_on.names


def _after_reading(assessor: Assessor, text: str, chart: Chart) -> Chart:
    changed = chart.model_copy(deep=True)
    changed.keep_to(assessor.knowledge)
    assessor.reader.read(text, changed)
    return changed
