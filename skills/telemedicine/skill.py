"""The telemedicine skill: a consultation in chat, an assessment of one text, and learning from records."""

import asyncio
import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Literal

from pydantic import Field

from dialogue.languages import current_language, shipped_languages
from dialogue.skill import Command, Context, Fit, Replies, Row, Skill, Strict, Turn
from dialogue.yamlfile import ExistingPath
from skills.common.lazy import Lazy
from skills.safety.engine.rules import Scene, load_rules
from skills.telemedicine.commands import COMMANDS, Detail
from skills.telemedicine.conversation.consultation import Visit, expected
from skills.telemedicine.engine.assessor import Assessor
from skills.telemedicine.engine.bayes import Engine, Noise
from skills.telemedicine.engine.chart import Chart
from skills.telemedicine.engine.knowledge import load_knowledge
from skills.telemedicine.engine.korean.reader import KoreanReader
from skills.telemedicine.engine.records.record import Names
from skills.telemedicine.engine.translation import translate
from skills.telemedicine.job import Complaint, Result, assess
from skills.telemedicine.state import Consultation
from skills.telemedicine.training import records

KOREAN = "ko"
AN_ANSWER = 100
"""The most characters that are read before a message has been routed."""
_AMOUNT = re.compile(r"\d{1,3}(?:[.,]\d)? ?°?[^\W\d]{0,7}\.?")
"""Such as "34", "18m", "5 weeks" or "38.5°C"."""


class Settings(Strict):
    knowledge: list[ExistingPath] = Field(default_factory=list)
    """Knowledge files, or folders of them, that add to the built-in base or change it."""
    questions: int = Field(default=9, ge=0, le=50)
    """The most questions asked to tell conditions apart. Up to four more may follow, about warning signs."""
    engine: Literal["knowledge", "bayes", "gpt2"] = "knowledge"
    """What asks the questions and ranks the conditions: the base, or an engine from `parlour train`."""


class Telemedicine(Skill[Consultation]):
    settings: Settings
    commands = COMMANDS
    timeout = 120
    never_blocks = True
    confidential = True
    private_only = True
    ends_on_urgent = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._knowledge = Lazy(lambda: load_knowledge(self.settings.knowledge))
        self.assessor = Lazy(self._load)
        self._korean = Lazy(self._load_korean)
        self._rules = load_rules(context.settings_of("safety"))
        self._lookout = self._rules.lookout(context.encoder)

    def expects(self, state: Consultation) -> Collection[type[Command]]:
        return expected(state)

    def accepts(self, text: str, state: Consultation) -> Fit | Command:
        if _AMOUNT.fullmatch(text):
            return Detail()
        return Fit.YES if self._tells_in_korean(text) else Fit.MAYBE

    def follows_up(self, text: str, state: Consultation) -> bool:
        return state.has_result and not state.is_stale and self._tells_in_korean(text, symptom=True)

    async def respond(self, turn: Turn, state: Consultation) -> Replies:
        return await asyncio.to_thread((await self._visit(turn, state)).respond)

    async def back(self, turn: Turn, state: Consultation) -> Replies | None:
        return await asyncio.to_thread((await self._visit(turn, state)).undo) if state.earlier else None

    def run(self, record: Complaint) -> Result:
        suspicion, alarms = self._lookout.suspect(record.text, Scene.CONSULTATION), []
        if suspicion and suspicion.sure:
            alarms = [alert.reason for alert in suspicion.alerts] or [self.phrases("sounds_urgent")]
        reading = self._assessor_in(self.context.detector.language_of(record.text)).get()
        assessor = self._assessor_in(current_language()).get()
        return assess(assessor, record.text, alarms, self.phrases("note"), reading)

    def train(self, source: Path, options: records.TrainOptions) -> Row:
        return records.train(source, options, self.context.folder)

    def evaluate(self, source: Path, options: records.EvalOptions) -> Row:
        return records.evaluate(source, options, self.context.folder)

    def check(self) -> Sequence[str]:
        knowledge = load_knowledge(self.settings.knowledge)
        self._trained()
        if KOREAN not in self.context.translations or not self.settings.knowledge:
            return ()
        lacking = translate(knowledge, KOREAN, self.settings.knowledge).lacking
        return [f"the medical knowledge has no Korean for {', '.join(lacking)}"] if lacking else ()

    def fetch(self) -> None:
        self.run(Complaint(text=self.assessor.get().reader.example("cough")))

    async def _visit(self, turn: Turn, state: Consultation) -> Visit:
        assessor = await self._assessor_in(turn.language).wait(lambda: turn.progress(self.phrases("loading")))
        language = KOREAN if turn.language == KOREAN else assessor.knowledge.language.code
        return Visit(assessor, self._rules.numbers(language), turn, state)

    def _tells_in_korean(self, text: str, *, symptom: bool = False) -> bool:
        """Korean's classifier has few examples, and would offer a menu for "한 달 넘었어 입맛도 없고"."""
        korean = self._korean.loaded
        if not korean or len(text) > AN_ANSWER or "?" in text or current_language() != KOREAN:
            return False
        korean.reader.read(text, chart := Chart())
        return bool(chart.symptoms(korean.knowledge) if symptom else chart.findings)

    def _assessor_in(self, language: str) -> Lazy[Assessor]:
        """A chart holds keys, so a consultation can go from one language to the other."""
        return self._korean if language == KOREAN else self.assessor

    def _load(self) -> Assessor:
        return Assessor(self._knowledge.get(), self.context.encoder, self.settings.questions, self._trained())

    def _load_korean(self) -> Assessor:
        korean, trained = translate(self._knowledge.get(), KOREAN, self.settings.knowledge), self._trained()
        # A trained engine asks and answers in its records' own words.
        if trained and not shipped_languages()[KOREAN].is_in("".join(trained[1].findings)):
            trained = None
        reader = KoreanReader(korean.knowledge, korean.vocabulary, trained[1].findings if trained else ())
        return Assessor(
            korean.knowledge, self.context.encoder, self.settings.questions, trained, reader=reader
        )

    def _trained(self) -> tuple[Engine, Names] | None:
        if self.settings.engine == "knowledge":
            return None
        engine, trained_on = records.load(self.context.folder, self.settings.engine, Noise())
        return engine, trained_on.names
