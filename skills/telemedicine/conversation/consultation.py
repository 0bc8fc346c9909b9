"""One turn of a consultation: carries out the command, and asks what comes next."""

from datetime import UTC, datetime

from dialogue.commands import Correct, Explain, No, Skip, Unsure, Why, Yes
from dialogue.skill import Choice, Command, Reply, Turn
from dialogue.text.words import sentences
from skills.safety.engine.rules import Numbers
from skills.telemedicine import commands
from skills.telemedicine.conversation import fhir, questions, wording
from skills.telemedicine.conversation.advice import Advice
from skills.telemedicine.conversation.intake import Intake
from skills.telemedicine.conversation.report import SEND, Report
from skills.telemedicine.engine.assessor import Assessor
from skills.telemedicine.engine.interview import Question
from skills.telemedicine.engine.reading.lexicon import Sense
from skills.telemedicine.engine.schema import Urgency
from skills.telemedicine.state import Consultation

UNDO_STEPS = 8


def expected(state: Consultation) -> list[type[Command]]:
    question = state.now.question
    if not question and not state.has_result:
        about: list[type[Command]] = [
            commands.WhatIs,
            commands.HowLong,
            commands.Catching,
            commands.WhatToDo,
            commands.HowSerious,
        ]
        return about if state.topic else []
    open_now: list[type[Command]] = [
        kind for kind in commands.COMMANDS if kind not in (commands.Detail, commands.YesAnd, commands.NoBut)
    ]
    open_now += [Why, Explain, Correct]
    if question:
        open_now += [commands.Detail, Yes, No, Unsure, Skip]
    if question and question.kind not in ("complaint", "age", "sex", "duration"):
        open_now += [commands.YesAnd, commands.NoBut]
    return open_now


def _asks(state: Consultation, *kinds: str) -> bool:
    return state.now.question is not None and state.now.question.kind in kinds


class Visit:
    def __init__(self, assessor: Assessor, numbers: Numbers, turn: Turn, state: Consultation) -> None:
        self._assessor, self._numbers, self._turn, self._state = assessor, numbers, turn, state
        self._fit_to_knowledge()

    def respond(self) -> list[Reply]:
        turn, state, assessor = self._turn, self._state, self._assessor
        match command := turn.command:
            case None if not turn.text:
                return self._begin("")
            case None if turn.pressed and turn.text == SEND:
                return [self._send()]
            case commands.NewPatient() | commands.Consult() | commands.Symptoms() if self._is_on_the_way():
                state.set_aside = ""
                call = Reply(text=self._report().level(), urgent=True)
                return [
                    call,
                    turn.say(
                        "if_somebody_else",
                        choices=[Choice(title=turn.phrases("start_again"), value="new_patient")],
                    ),
                ]
            case commands.NewPatient() | commands.Consult() if self._tells_more():
                turn.command = commands.Symptoms(text=turn.text)
            case commands.NewPatient():
                return self._begin(state.set_aside if turn.pressed else turn.text)
            case commands.Consult() if not state.now.question:
                return self._begin(turn.text)
            case commands.Symptoms() if state.is_stale or (state.has_result and self._is_of_another()):
                return self._begin(turn.text)
            case _ if state.alarm:
                return [Reply(text=state.alarm, urgent=True)]
            case Why() if state.now.question:
                return self._then_ask(questions.why(turn, assessor, state.now))
            case Explain() if state.now.question:
                return self._then_ask(questions.explain(turn, assessor, state.now))
            case commands.Medicine() if _asks(state, "history") and "?" not in turn.text:
                turn.command = commands.Background(text=turn.text)
            case commands.Remove():
                return self._remove(command.finding or turn.text)
            case commands.AboutResult() | commands.WhatIs() | commands.Medicine() | Why() | Explain():
                return self._advise(command)
        return self._take(turn.text)

    def undo(self) -> list[Reply]:
        state = self._state
        state.now, state.alarm = state.earlier.pop(), ""
        state.said, state.now.said = state.said[: state.now.said], None
        self._fit_to_knowledge()
        undone = self._turn.say("undone")
        return self._then_ask(undone) if state.now.question else self._go_on([undone])

    def _begin(self, text: str) -> list[Reply]:
        self._state.start_again()
        if not text:
            return self._go_on([])
        self._turn.text, self._turn.pressed = text, False
        return self._take(text)

    def _take(self, text: str) -> list[Reply]:
        turn, state, assessor = self._turn, self._state, self._assessor
        before, had_result = (
            state.now.model_copy(deep=True, update={"said": len(state.said)}),
            state.has_result,
        )
        was_emergency = had_result and self._is_emergency()
        Intake(assessor, turn, state).take()
        chart, asked = state.now.chart, before.question
        added = state.now != before.model_copy(update={"said": state.now.said})
        if added and (asked or had_result):
            state.earlier = [*state.earlier, before][-UNDO_STEPS:]
        notes = []
        if isinstance(turn.command, Yes | No) and asked and asked.finding in chart.findings:
            before = before.model_copy(deep=True)
            before.chart.record(asked.finding, chart.findings[asked.finding], assessor.knowledge)
        if not turn.pressed and (said := wording.changes(turn.phrases, assessor, before.chart, chart)):
            new = [key for key in assessor.narrowest(chart) if not before.chart.has(key)]
            notes.append(Reply(text=said, choices=questions.removals(turn, assessor, new)))
        # To "anything else?", "that's all" is only an answer.
        if isinstance(turn.command, commands.Finish) and self._wants_result(asked):
            return self._result(notes)
        if not added and (asked or had_result):
            return self._then_ask(self._not_taken(text))
        if had_result and isinstance(turn.command, commands.Symptoms):
            state.set_aside = text
            notes.append(turn.say("added", choices=("new_patient",)))
        # Somebody who has been sent for help is not held back with more questions.
        return self._result(notes) if was_emergency and self._is_emergency() else self._go_on(notes)

    def _wants_result(self, asked: Question | None) -> bool:
        """To an open question, "that's all" may only mean that there is no more to tell."""
        turn = self._turn
        if turn.pressed or not asked or asked.kind not in ("describe", "history", "allergies"):
            return True
        return any(cue in turn.text.casefold() for cue in turn.phrases("asks_for_result").split(", "))

    def _not_taken(self, text: str) -> Reply:
        turn, state = self._turn, self._state
        if isinstance(turn.command, Correct):
            return turn.say("how_to_correct", choices=self._removals())
        if isinstance(turn.command, commands.Symptoms) and self._is_of_another():
            state.set_aside = text
            return turn.say("somebody_else", choices=("new_patient",))
        if isinstance(turn.command, Yes | commands.Consult):
            return turn.say("go_on")
        if state.has_result:
            return Advice(self._report(), turn, state).unchanged()
        return turn.say("kept" if state.said[-1:] == [" ".join(text.split())] else "not_understood")

    def _remove(self, name: str) -> list[Reply]:
        turn, state, assessor = self._turn, self._state, self._assessor
        chart, knowledge = state.now.chart, assessor.knowledge
        by_name = (
            key for key in chart.findings if name.casefold() in (key, knowledge.findings[key].name.casefold())
        )
        key = next(by_name, None) or next(filter(chart.has, assessor.reader.named(name, Sense.FINDING)), None)
        if key is None:
            return self._then_ask(
                turn.say(
                    "which_to_remove" if chart.present else "nothing_to_remove", choices=self._removals()
                )
            )
        before = state.now.model_copy(deep=True, update={"said": len(state.said)})
        state.earlier = [*state.earlier, before][-UNDO_STEPS:]
        chart.forget(key, knowledge)
        assessor.reconsider(before.chart, chart)
        return self._go_on(
            [turn.say("removed", finding=knowledge.findings[key].name, choices=self._removals())]
        )

    def _advise(self, command: Command) -> list[Reply]:
        """A question may also tell of a symptom, which comes first."""
        turn, state, assessor = self._turn, self._state, self._assessor
        first, *rest = sentences(turn.text) or [turn.text]
        tells = rest and "?" not in first and (state.now.question or self._denies_more(first))
        if tells and (answered := self._answer_first(first)):
            if self._cannot_be_put_off(command):
                return self._result(answered[:-1])
            asked = " ".join(rest)
            turn.text, turn.command = asked, command
            advice = Advice(self._report(), turn, state).answer(command.model_copy(update={"text": asked}))
            return [*answered[:-1], advice, answered[-1]] if state.now.question else [*answered, advice]
        chart = state.now.chart
        trial = chart.model_copy(deep=True)
        if not turn.pressed and not isinstance(command, commands.WhatIs | commands.CouldItBe | Why | Explain):
            assessor.reader.read(turn.text, trial)
        if all(map(chart.has, trial.symptoms(assessor.knowledge))):
            if self._cannot_be_put_off(command):
                return self._result([])
            return self._then_ask(Advice(self._report(), turn, state).answer(command))
        replies = self._take(turn.text)
        if isinstance(command, commands.Medicine) and not replies[0].urgent:
            replies.insert(0, turn.say("medicines"))
        return replies

    def _denies_more(self, text: str) -> bool:
        """Whether a text rules out something that the result left open."""
        if not self._state.has_result:
            return False
        chart = self._state.now.chart
        self._assessor.reader.read(text, trial := chart.model_copy(deep=True))
        return any(key not in chart.findings for key in trial.absent)

    def _cannot_be_put_off(self, command: Command) -> bool:
        """Whether "I can't say yet" would keep an emergency from somebody who asks about one."""
        asks = isinstance(command, commands.WhereToGo | commands.CanItWait | commands.HowSerious)
        return asks and self._state.now.question is not None and self._is_emergency()

    def _is_emergency(self) -> bool:
        return self._report().assessment.urgency is Urgency.EMERGENCY

    def _answer_first(self, text: str) -> list[Reply]:
        """Takes what comes before a question, as in "No. Can he have some milk?", if it adds anything."""
        turn, state = self._turn, self._state
        whole, command, before = turn.text, turn.command, state.model_copy(deep=True)
        turn.text, turn.command = text, commands.Detail(text=text)
        replies = self._take(text)
        if state.now.chart != before.now.chart and not _asks(before, "history", "allergies"):
            return replies
        turn.text, turn.command = whole, command
        state.now, state.earlier, state.said = before.now, before.earlier, before.said
        return []

    def _send(self) -> Reply:
        """Only the button agrees to this."""
        report = self._report()
        summary = report.summary(self._state.said)
        bundle = fhir.bundle(report, self._state.now.chart, summary)
        self._turn.notify("consultation", fhir.SharedConsultation(summary=summary, bundle=bundle))
        return Reply(text=wording.lines(self._turn.phrases("advice_stands"), report.level()))

    def _go_on(self, notes: list[Reply]) -> list[Reply]:
        step = self._state.now
        previous, step.question = (
            step.question,
            self._assessor.next_question(step.chart, step.asked, step.skipped),
        )
        if not step.question:
            return self._result(notes)
        if step.question == previous and previous.kind != "complaint" and not notes:
            notes = [self._turn.say("noted_only")]
        return self._then_ask(*notes)

    def _result(self, notes: list[Reply]) -> list[Reply]:
        state = self._state
        state.now.question, state.topic, state.ended = None, "", datetime.now(UTC)
        first, *rest = self._report().replies(self._turn, state.said)
        return [first, *notes, *rest] if first.urgent else [*notes, first, *rest]

    def _then_ask(self, *replies: Reply) -> list[Reply]:
        step = self._state.now
        return [*replies, questions.ask(self._turn, self._assessor, step)] if step.question else list(replies)

    def _report(self) -> Report:
        return Report(self._turn.phrases, self._numbers, self._assessor, self._state.now.chart)

    def _removals(self) -> list[Choice]:
        return questions.removals(self._turn, self._assessor, self._assessor.narrowest(self._state.now.chart))

    def _is_on_the_way(self) -> bool:
        """After an emergency result, a message with no symptom in it is no reason to start again."""
        turn, state = self._turn, self._state
        if turn.pressed or state.is_stale or not state.has_result or self._names_a_symptom():
            return False
        return self._is_emergency() and not any(map(str.isdigit, turn.text))

    def _names_a_symptom(self) -> bool:
        named = self._assessor.reader.named(self._turn.text, Sense.FINDING)
        return any(self._assessor.knowledge.findings[key].kind == "symptom" for key in named)

    def _tells_more(self) -> bool:
        """Whether a message that seems to start afresh has a symptom of the same patient."""
        state, turn = self._state, self._turn
        if turn.pressed or state.is_stale or state.alarm or not state.now.chart.findings:
            return False
        return self._names_a_symptom() and not self._is_of_another()

    def _is_of_another(self) -> bool:
        return self._assessor.reader.is_of_another(self._turn.text, self._state.now.chart)

    def _fit_to_knowledge(self) -> None:
        step, knowledge = self._state.now, self._assessor.knowledge
        step.chart.keep_to(knowledge)
        question = step.question
        if (
            question
            and question.kind != "term"
            and question.finding
            and question.finding not in knowledge.findings
        ):
            step.question = self._assessor.next_question(step.chart, step.asked, step.skipped)
