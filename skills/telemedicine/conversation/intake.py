"""Takes one message into the chart, in the light of the question that it answers."""

from dialogue.commands import Correct, No, Skip, Unsure, Yes
from dialogue.skill import Turn
from dialogue.text.words import WORD, sentences
from skills.telemedicine.commands import Background, Detail, Finish, NoBut, Symptoms, YesAnd
from skills.telemedicine.conversation.questions import DURATIONS, YES_OR_NO
from skills.telemedicine.engine.assessor import Assessor
from skills.telemedicine.engine.chart import Chart
from skills.telemedicine.engine.differential import COURSE_ENDS
from skills.telemedicine.engine.interview import Question
from skills.telemedicine.engine.reading.lexicon import Sense
from skills.telemedicine.engine.reading.numbers import Expected
from skills.telemedicine.state import Consultation

MAX_QUOTED = 20
QUOTED_CHARACTERS = 2000
OPENINGS_TRIED = 2
A_LIST = 5
"""A longer answer is a sentence of its own."""
ALLERGIES = {"allergies", "drug_allergy"}


class Intake:
    def __init__(self, assessor: Assessor, turn: Turn, state: Consultation) -> None:
        self._assessor, self._turn, self._state = assessor, turn, state
        self._step, self._chart = state.now, state.now.chart
        self._kind = state.now.question.kind if state.now.question else None
        self._asides: list[str] = []

    def take(self) -> None:
        turn, step, chart = self._turn, self._step, self._chart
        command, question = turn.command, step.question
        before = chart.model_copy(deep=True)
        self._asides = self._beside_no_allergies()
        plain = isinstance(command, Yes | No | Unsure | Skip | Finish)
        if turn.pressed:
            self._take_button(turn.text)
        elif not (plain and len(turn.text.split()) == 1):
            self._read()
        if not turn.pressed and not plain:
            self._keep_words()
        elif self._kind in ("history", "allergies") and (
            turn.text == "nothing" or isinstance(command, No | Finish)
        ):
            getattr(chart, self._kind).append(turn.phrases("none"))
            step.skipped.append(self._kind)
        if question and question.kind in YES_OR_NO:
            # "No earache" is no answer to a question about something else.
            if question.finding not in chart.findings and (
                chart.absent == before.absent or self._opening() is not None
            ):
                self._answer(question)
            step.asked += question.finding in (*chart.findings, *chart.term_answers)
        elif self._kind == "complaint":
            if not self._assessor.has_complaint(chart) and not isinstance(command, Yes):
                step.vague_openings += 1
                step.skipped += ["complaint"] if step.vague_openings >= OPENINGS_TRIED else []
        elif self._kind and self._is_dealt_with():
            step.skipped.append(self._kind)
        if chart.hours != before.hours and self._kind == "duration":
            chart.examined |= (chart.hours or 0) >= COURSE_ENDS["days"]

    def _beside_no_allergies(self) -> list[str]:
        """The sentences that go back to a known symptom, in an answer that denies any allergy."""
        reader, told = self._assessor.reader, sentences(self._turn.text[:QUOTED_CHARACTERS])
        if self._kind != "allergies" or len(told) < 2:
            return []
        reader.read(" ".join(told), trial := Chart())
        if ALLERGIES.isdisjoint(trial.absent) or not ALLERGIES.isdisjoint(trial.present):
            return []
        known = set(self._chart.symptoms(self._assessor.knowledge))
        named = {each: set(reader.named(each, Sense.FINDING)) for each in told}
        return [
            " ".join(each.split()) for each, keys in named.items() if keys & known and not keys & ALLERGIES
        ]

    def _take_button(self, value: str) -> None:
        if value in DURATIONS:
            self._chart.hours, self._chart.lasted = DURATIONS[value], ""
        elif value in ("female", "male"):
            self._chart.sex = "female" if value == "female" else "male"

    def _read(self) -> None:
        turn, chart, question = self._turn, self._chart, self._step.question
        text, corrects = turn.text, isinstance(turn.command, Correct)
        if corrects:
            question = self._state.earlier[-1].question if self._state.earlier else question
        elif self._kind == "allergies" and not isinstance(turn.command, Symptoms | NoBut):
            # "Penicillin" is no medicine that is being taken.
            if not (text := " ".join(self._asides)):
                return
        elif (
            question and question.kind == "describe" and question.finding and not isinstance(turn.command, No)
        ):
            # "Low on the right" means nothing without the belly pain that was asked about.
            text = f"{self._assessor.reader.example(question.finding)} {text}"
        elif (
            self._kind == "history"
            and isinstance(turn.command, Detail | Background | None)
            and len(text.split()) <= A_LIST
        ):
            text = turn.phrases("history_answer", text=text)
        self._assessor.read(text, chart, self._expected(question), corrects=corrects)

    def _keep_words(self) -> None:
        """What is told of medicines and allergies reaches the summary as it was written."""
        turn, chart, said = self._turn, self._chart, self._state.said
        text = " ".join(turn.text[:QUOTED_CHARACTERS].split())
        asked = self._kind in ("history", "allergies") and not isinstance(turn.command, Correct)
        for sentence in sentences(text):
            named = ALLERGIES.intersection(self._assessor.reader.named(sentence, Sense.FINDING))
            allergic = bool(named) and (isinstance(turn.command, Background) or any(map(chart.has, named)))
            if allergic or (asked and self._kind == "allergies" and sentence not in self._asides):
                chart.allergies = [*chart.allergies, sentence][-MAX_QUOTED:]
            if (asked and self._kind == "history") or (
                isinstance(turn.command, Background) and not asked and not allergic
            ):
                chart.history = [*chart.history, sentence][-MAX_QUOTED:]
        if asked:
            self._step.skipped.append(str(self._kind))
        bare = self._kind in ("age", "sex", "duration") and isinstance(turn.command, Detail)
        if self._asides or not (asked or bare):
            # The opening matters most, and after it the latest.
            self._state.said = [*said[:1], *said[1:][2 - MAX_QUOTED :], text]

    def _opening(self) -> bool | None:
        """A yes or no in the words of the buttons, that stands apart from what follows it."""
        text, language = self._turn.text.casefold(), self._assessor.knowledge.language
        first = WORD.search(text)
        answer = {self._turn.phrases(key).casefold(): key == "yes" for key in ("yes", "no")}.get(
            first[0] if first else ""
        )
        following = text[first.end() :].split(maxsplit=1)[:1] if first else []
        apart = not following or not following[0][0].isalnum() or following[0] in language.negation_ends
        return answer if answer or apart else None

    def _answer(self, question: Question) -> None:
        assessor, chart, command = self._assessor, self._chart, self._turn.command
        if isinstance(command, Unsure | Skip):
            answer = None
        elif isinstance(command, Correct | Finish):
            return
        elif (answer := self._opening()) is None and (answer := self._implied(question)) is None:
            if not isinstance(command, Yes | YesAnd | No | NoBut):
                return
            answer = isinstance(command, Yes | YesAnd)
        chart.examined |= bool(answer)
        if question.kind != "term":
            chart.record(question.finding, answer, assessor.knowledge)
        elif assessor.trained:
            assessor.trained.record(question.finding, answer, chart, assessor.knowledge)

    def _implied(self, question: Question) -> bool | None:
        if question.kind == "term" or self._turn.pressed:
            return None
        return self._assessor.reader.answer(question.finding, self._turn.text)

    def _is_dealt_with(self) -> bool:
        """Whether an open question is not to be asked again."""
        command = self._turn.command
        if self._kind == "describe":
            return not isinstance(command, Yes | Correct)
        return isinstance(command, No | Unsure | Skip) and self._kind not in self._step.skipped

    def _expected(self, question: Question | None) -> Expected:
        finding = self._assessor.knowledge.findings.get(question.finding) if question else None
        if finding and "temperature" in finding.measured:
            return "temperature"
        return question.kind if question and question.kind in ("age", "sex", "duration") else None
