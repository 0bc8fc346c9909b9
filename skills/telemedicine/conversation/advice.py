"""Answers questions about a result, a condition or a medicine, from the knowledge base."""

from rapidfuzz import fuzz, process, utils

from dialogue.commands import Explain, Why
from dialogue.skill import Command, Reply, Turn
from skills.telemedicine import commands
from skills.telemedicine.conversation.report import Report
from skills.telemedicine.conversation.wording import lines, listing
from skills.telemedicine.engine.reading.lexicon import Sense
from skills.telemedicine.engine.schema import Condition, Urgency
from skills.telemedicine.state import Consultation

SAME_NAME = 88
SIGNS = 5
POSSIBLE = 0.05


class Advice:
    def __init__(self, report: Report, turn: Turn, state: Consultation) -> None:
        self._report, self._turn, self._state, self._say = report, turn, state, turn.phrases
        self._assessor, self._urgency = report.assessor, report.assessment.urgency

    def answer(self, command: Command) -> Reply:
        turn, state, report = self._turn, self._state, self._report
        if state.has_result and (instead := report.instead(turn)):
            return instead
        named = self._named(command)
        state.topic = named or state.topic
        if text := self._in_general(command, named):
            return self._with_urgency(text)
        topic = self._assessor.knowledge.conditions.get(state.topic)
        condition = topic or (report.lead if state.has_result else None)
        match command:
            case Why() if named and topic and state.has_result:
                return self._with_urgency(self._could_it_be(topic, commands.CouldItBe()))
            case commands.WhatIs() if named or (condition and not command.condition):
                assert condition
                return self._with_urgency(self._about(condition), condition)
            case commands.WhatIs():
                return self._with_urgency(self._say("unknown_condition"))
            case commands.Summary() if state.now.question:
                return turn.say("so_far", findings=report.findings(True))
            case commands.HowLong() if condition:
                return self._with_urgency(
                    self._of(condition, condition.lasts or self._say(f"lasts_{condition.urgency}"))
                )
            case commands.Catching() if condition:
                spread = condition.catching or self._say(
                    "catching_unknown" if condition.catching is None else "not_catching"
                )
                return self._with_urgency(self._of(condition, spread))
            case _ if state.now.question:
                return turn.say("not_yet", choices=("finish",))
            case commands.HowSerious() | commands.WhatToDo() if topic and (named or not state.has_result):
                usual = self._say(f"usually_{topic.urgency}")
                return self._with_urgency(self._of(topic, f"{usual} {topic.advice}"), topic)
            case commands.CouldItBe():
                return self._with_urgency(self._could_it_be(topic if named else None, command))
        return self._of_the_result(command) if state.has_result else turn.say("unknown_condition")

    def unchanged(self) -> Reply:
        text = lines(self._say("unchanged"), self._report.urgency())
        return self._report.instead(self._turn) or Reply(text=text, urgent=self._urgency is Urgency.EMERGENCY)

    def _in_general(self, command: Command, named: str | None) -> str:
        """The answers that need no condition."""
        match command:
            case commands.Medicine():
                return self._say("medicines")
            case commands.Reliable():
                return self._say("reliable")
            case commands.OtherQuestion():
                return lines(
                    self._say("cannot_judge"), self._report.advice() if self._state.has_result else ""
                )
            case commands.WhatIs() if not named:
                return self._term(command.condition or command.text)
        return ""

    def _of_the_result(self, command: Command) -> Reply:
        report, level, number = self._report, self._urgency, self._report.numbers.emergency
        self._state.topic = ""
        match command:
            case commands.Summary():
                return report.handover(self._turn, self._state.said, self._say("here_is_summary"))
            case commands.HowSerious():
                text = lines(self._say(f"serious_{level}", emergency=number), report.reason(), report.watch())
            case commands.CanItWait():
                text = lines(self._say(f"wait_{level}", emergency=number), report.watch())
            case commands.WhereToGo():
                text = lines(report.where(), self._say(f"where_{level}", emergency=number))
            case Why():
                text = lines(report.urgency(), report.grounds())
            case Explain():
                text = lines(
                    report.urgency(),
                    self._about(report.lead) if report.lead else "",
                    self._say("percentages"),
                )
            case _:
                text = lines(report.urgency(), report.advice(), report.watch())
        return Reply(text=text, urgent=level is Urgency.EMERGENCY)

    def _could_it_be(self, condition: Condition | None, command: commands.CouldItBe) -> str:
        if condition is None:
            names = listing(self._say, [each.name for each in self._report.shown])
            return lines(
                self._say("unknown_condition") if command.condition else "",
                self._say("others", conditions=names),
            )
        found = self._assessor.candidate(condition, self._state.now.chart)
        key = "could_be" if found.probability >= POSSIBLE else "unlikely"
        verdict = self._say(key, condition=condition.name, probability=f"{found.probability:.0%}")
        expected = [
            key
            for key in (*condition.requires, *condition.always, *condition.usually)
            if key not in self._state.now.chart.findings
        ]
        untold = (
            self._say("not_mentioned", findings=listing(self._say, self._assessor.names(expected[:3]), "or"))
            if expected
            else ""
        )
        return lines(
            verdict,
            self._report.reasons(found),
            untold if key == "unlikely" else "",
            self._say("only_examination"),
        )

    def _about(self, condition: Condition) -> str:
        keys = [*condition.requires, *condition.always, *condition.usually, *condition.often]
        signs = self._assessor.names(
            [k for k in keys if self._assessor.knowledge.findings[k].kind == "symptom"][:SIGNS]
        )
        usual = self._say("usual_signs", findings=listing(self._say, signs)) if signs else ""
        about = self._say("advice", condition=condition.name, advice=condition.about or condition.advice)
        return lines(about, usual, condition.lasts, condition.catching or "")

    def _term(self, text: str) -> str:
        """What the name of a symptom means."""
        findings = (
            self._assessor.knowledge.findings[key] for key in self._assessor.reader.named(text, Sense.FINDING)
        )
        finding = next((each for each in findings if each.kind == "symptom" and each.ask), None)
        if not finding:
            return ""
        return (
            finding.means
            or self._say("not_a_condition", term=finding.name.capitalize(), meaning=finding.ask).strip()
        )

    def _of(self, condition: Condition, fact: str) -> str:
        guessed = self._state.has_result and not self._state.topic
        return self._say("if_it_is" if guessed else "advice", condition=condition.name, advice=fact)

    def _with_urgency(self, text: str, condition: Condition | None = None) -> Reply:
        """No answer may leave the impression that care which is needed soon can wait."""
        pressing = self._state.has_result and self._urgency.rank >= Urgency.TODAY.rank
        urgent = pressing and self._urgency is Urgency.EMERGENCY
        call = self._report.level() if pressing else ""
        text = lines(call, text) if urgent else lines(text, call)
        return Reply(text=text, blocks=self._report.links(condition), urgent=urgent)

    def _named(self, command: Command) -> str | None:
        """The key of the condition that a question names."""
        if isinstance(command, commands.Medicine | commands.Summary) or self._turn.pressed:
            return None
        conditions = self._assessor.knowledge.conditions
        if found := self._assessor.reader.named(command.text, Sense.CONDITION):
            return found[0]
        if not isinstance(command, commands.WhatIs | commands.CouldItBe) or not command.condition:
            return None
        names = {(key, name): name for key, each in conditions.items() for name in each.names}
        best = process.extractOne(
            command.condition,
            names,
            scorer=fuzz.token_sort_ratio,
            processor=utils.default_process,
            score_cutoff=SAME_NAME,
        )
        return best[2][0] if best else None
