"""The conversation: what to do and whom to call, at once and in the person's language."""

import re

from pydantic import BaseModel

from dialogue.messages import Choice, Reply
from dialogue.skill import Context, Fit, Skill
from dialogue.turn import Turn
from skills.safety.rules import Alert, SafetySettings, Scene, load_rules

CARRY_ON = "carry_on"
SHORT_REPLY_WORDS = 3
_FIRST_PERSON = re.compile(r"\b(i|im|ive|me|my|we)\b", re.IGNORECASE)


class Concern(BaseModel):
    topic: str = ""
    """The key of the advice last given."""
    language: str = "en"


class Safety(Skill[Concern]):
    """Interrupts any other skill for an emergency or a risk of self-harm."""

    settings: SafetySettings
    never_blocks = True
    confidential = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.rules = load_rules(self.settings)

    def urgent(self, text: str, *, fiction: bool) -> bool:
        return bool(self.rules.scan(text, Scene.STORY if fiction else Scene.CHAT))

    def accepts(self, text: str, state: Concern) -> Fit:
        """Somebody who goes on talking must not be told that the assistant can't help with that."""
        personal = _FIRST_PERSON.search(text) or len(text.split()) <= SHORT_REPLY_WORDS
        return Fit.MAYBE if personal or self.rules.language_of(text) != "en" else Fit.NO

    async def respond(self, turn: Turn, state: Concern) -> Reply:
        if turn.pressed and turn.text == CARRY_ON:
            return turn.say(self._key("carrying_on", state))
        if alerts := self.rules.scan(turn.text):
            state.topic, state.language = _topic(alerts), alerts[0].language
            first_aid = next((alert.first_aid for alert in alerts if alert.first_aid), "")
            return self._advise(turn, state, state.topic, alerts[0].reason, first_aid)
        if state.topic and not turn.routed:
            return self._advise(turn, state, f"{state.topic}_again")
        state.topic, state.language = "self_harm", self.rules.language_of(turn.text)
        return self._advise(turn, state, "concern" if turn.text else "numbers")

    def _advise(self, turn: Turn, state: Concern, key: str, reason: str = "", first_aid: str = "") -> Reply:
        return turn.offer(
            self._key(key, state),
            choices=[Choice(title=self.phrases(self._key(CARRY_ON, state)), value=CARRY_ON)],
            reason=reason,
            first_aid=f" {first_aid}" if first_aid else "",
            emergency=self.rules.numbers(state.language).emergency,
            crisis=self.rules.numbers(state.language).crisis,
        )

    def _key(self, key: str, state: Concern) -> str:
        translated = f"{key}_{state.language}"
        return translated if translated in self.phrases else key


def _topic(alerts: list[Alert]) -> str:
    first, under_way = alerts[0], any(alert.under_way for alert in alerts)
    if first.kind == "self_harm" and first.about_self:
        return "attempt" if under_way else "self_harm"
    return "emergency" if under_way else "self_harm_other"
