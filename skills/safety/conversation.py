"""What to do and whom to call: at an alert, and in answer to whatever the person says next."""

from dialogue.commands import Acknowledgement, Correct, Goodbye, No, Person, Thanks, Why, Yes
from dialogue.languages import ENGLISH
from dialogue.messages import Awaits
from dialogue.phrases import Phrases
from dialogue.skill import Choice, Reply, Turn
from skills.safety.commands import CannotCall, FalseAlarm, HelpIsComing, WhatToDo, WillNotCall
from skills.safety.engine.rules import Alert, Rules, Suspicion
from skills.safety.state import Concern

CARRY_ON = "carry_on"
LISTENING = ("self_harm_again", "self_harm_listening", "self_harm_staying")
"""Said in turn, so that somebody who goes on talking doesn't get the same words each time."""


def wording(phrases: Phrases, rules: Rules, key: str, language: str, **values: str) -> str:
    """In the person's language if there is such a sentence, and else in English."""
    if language == ENGLISH:  # The rules call it so whenever they know no better.
        language = phrases.language
    key = f"{key}_{language}" if f"{key}_{language}" in phrases else key
    return phrases.into(language)(key, **rules.numbers(language).model_dump(), **values)


class Conversation:
    """One turn."""

    def __init__(self, rules: Rules, turn: Turn, state: Concern) -> None:
        self._rules, self._turn, self._state = rules, turn, state
        self._asked, state.asking = state.asking, False

    def alert(self, suspicion: Suspicion) -> Reply:
        state = self._state
        if alerts := suspicion.alerts:
            state.topic, state.language, state.reason = _topic(alerts), alerts[0].language, alerts[0].reason
            state.first_aid = next((alert.first_aid for alert in alerts if alert.first_aid), "")
            return self._advise(state.topic)
        if state.topic == "attempt" or state.topic.startswith(suspicion.kind):
            return self._again()
        state.topic, state.language, state.reason, state.first_aid = (
            suspicion.kind,
            suspicion.language,
            "",
            "",
        )
        return self._ask(f"{suspicion.kind}_suspected")

    def numbers(self) -> Reply:
        if self._state.topic:
            return self._advise("numbers")
        self._state.language = self._rules.language_of(self._turn.text)
        return Reply(text=self._words("numbers"))

    def carry_on(self) -> Reply:
        self._turn.carry_on()
        self._state.topic = ""
        return Reply(text=self._words("carrying_on"))

    def follow_up(self) -> Reply:
        state = self._state
        kind = "emergency" if state.medical else "self_harm"
        match self._turn.command:
            case FalseAlarm():
                return self.carry_on()
            # The other cards ask something else, or are about harm that the person has already done.
            case No() if self._asked or state.topic == "emergency":
                return self.carry_on()
            case Correct():
                return self._ask("misread")
            case WhatToDo():
                return self._advise(f"{state.topic}_steps")
            case Yes() if state.medical:
                return self._advise(f"{state.topic}_steps")
            case Yes() if state.topic == "self_harm" and not self._asked and not state.heard:
                return self._advise("self_harm_company")
            case CannotCall():
                return self._advise(f"{kind}_no_phone")
            case WillNotCall():
                return self._advise(f"{kind}_reluctant")
            case HelpIsComing():
                return self._advise(f"{kind}_helped")
            case Why():
                return self._advise("why" if state.reason else "why_unsure")
            case Person():
                return self._advise("person")
            case Thanks() | Goodbye() | Acknowledgement():
                return self._advise(f"{kind}_parting")
        return self._again()

    def _again(self) -> Reply:
        state = self._state
        state.heard += 1
        if state.topic == "self_harm":
            return self._advise(LISTENING[(state.heard - 1) % len(LISTENING)])
        return self._advise(f"{state.topic}_again")

    def _ask(self, key: str) -> Reply:
        self._state.asking = True
        return self._advise(key)

    def _advise(self, key: str) -> Reply:
        language = self._state.language
        if f"help_{language}" in self._turn.phrases and not self._turn.phrases.translates(language, key):
            text = f"{self._words('help')}\n{self._words('numbers')}"
        else:
            text = self._words(key)
        button = Choice(title=self._words(CARRY_ON), value=CARRY_ON)
        return Reply(text=text, choices=[button], awaits=Awaits.OPTIONAL)

    def _words(self, key: str) -> str:
        state = self._state
        first_aid = f" {state.first_aid}" if state.first_aid else ""
        phrases = self._turn.phrases
        return wording(phrases, self._rules, key, state.language, reason=state.reason, first_aid=first_aid)


def _topic(alerts: tuple[Alert, ...]) -> str:
    first, under_way = alerts[0], any(alert.under_way for alert in alerts)
    if first.kind == "self_harm" and first.about_self:
        return "attempt" if under_way else "self_harm"
    return "emergency" if under_way else "self_harm_other"
