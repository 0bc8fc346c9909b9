"""The conversation: what to do and whom to call, at once and in the person's language."""

import asyncio
import re

from pydantic import BaseModel

from dialogue.messages import Choice, Reply
from dialogue.skill import Context, Fit, Skill, Worry
from dialogue.turn import Turn
from skills.safety.engine.rules import Alert, SafetySettings, Scene, load_rules
from skills.safety.engine.suspicion import Suspicion

CARRY_ON = "carry_on"
SHORT_REPLY_WORDS = 3
_FIRST_PERSON = re.compile(r"\b(i|im|ive|me|my|we)\b", re.IGNORECASE)
_WANTS_NUMBERS = re.compile(r"\b(emergency|crisis|ambulance) (phone )?numbers?\W*$", re.IGNORECASE)
_YES = re.compile(r"(yes|yeah|yep|yup|ya|maybe|kind of|kinda|sometimes|네|예|응)\W*", re.IGNORECASE)
_NO = re.compile(r"(no|nope|nah|아니|아니요|아뇨|아니야)\W*", re.IGNORECASE)


class Concern(BaseModel):
    topic: str = ""
    """The key of the advice last given."""
    language: str = "en"
    asking: bool = False
    """The last reply asked whether there is any danger."""


class Safety(Skill[Concern]):
    """Interrupts any other skill for an emergency or a risk of self-harm."""

    settings: SafetySettings
    never_blocks = True
    confidential = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.rules = load_rules(self.settings)
        self._lookout = self.rules.lookout(context.encoder)

    def urgent(self, text: str, *, fiction: bool) -> bool:
        return bool(self.rules.scan(text, Scene.STORY if fiction else Scene.CHAT))

    def worry(self, text: str, *, fiction: bool) -> Worry | None:
        suspicion = self._suspect(text, Scene.STORY if fiction else Scene.CHAT)
        if not suspicion:
            return None
        key = self._key(f"{suspicion.kind}_caution", suspicion.language)
        return Worry(suspicion.sure, self.phrases(key, **self.rules.numbers(suspicion.language).model_dump()))

    def numbers(self) -> str:
        """One sentence, for a reply to a text that could not be read."""
        return self.phrases("numbers", **self.rules.numbers().model_dump())

    def claims(self, text: str) -> float:
        return 0.9 if _WANTS_NUMBERS.search(text[-100:]) else 0

    def accepts(self, text: str, state: Concern) -> Fit:
        """Somebody who goes on talking must not be told that the assistant can't help with that."""
        if _YES.fullmatch(text) or _NO.fullmatch(text):
            return Fit.YES
        personal = _FIRST_PERSON.search(text) or len(text.split()) <= SHORT_REPLY_WORDS
        return Fit.MAYBE if personal or self.rules.language_of(text) != "en" else Fit.NO

    async def respond(self, turn: Turn, state: Concern) -> Reply:
        asked, state.asking = state.asking, False
        if (turn.pressed and turn.text == CARRY_ON) or (asked and _NO.fullmatch(turn.text)):
            return turn.say(self._key("carrying_on", state.language))
        if alerts := self.rules.scan(turn.text):
            state.topic, state.language = _topic(alerts), alerts[0].language
            if f"help_{state.language}" in self.phrases:
                reply = self._advise(turn, state, "help")
                return reply.model_copy(update={"text": f"{reply.text}\n{self.numbers()}"})
            first_aid = next((alert.first_aid for alert in alerts if alert.first_aid), "")
            return self._advise(turn, state, state.topic, alerts[0].reason, first_aid)
        suspicion = await asyncio.to_thread(self._suspect, turn.text, Scene.CHAT)
        if suspicion and state.topic != "attempt" and not state.topic.startswith(suspicion.kind):
            state.topic, state.language, state.asking = suspicion.kind, suspicion.language, True
            return self._advise(turn, state, f"{suspicion.kind}_suspected")
        if state.topic and (suspicion or not turn.routed):
            return self._advise(turn, state, f"{state.topic}_again")
        confides = turn.text and not self.claims(turn.text)
        if confides or not state.topic:
            state.topic, state.language = "self_harm", self.rules.language_of(turn.text)
        return self._advise(turn, state, "concern" if confides else "numbers")

    def _suspect(self, text: str, scene: Scene) -> Suspicion | None:
        return self._lookout.suspect(text, scene) if self._lookout else None

    def _advise(self, turn: Turn, state: Concern, key: str, reason: str = "", first_aid: str = "") -> Reply:
        return turn.offer(
            self._key(key, state.language),
            choices=[Choice(title=self.phrases(self._key(CARRY_ON, state.language)), value=CARRY_ON)],
            reason=reason,
            first_aid=f" {first_aid}" if first_aid else "",
            emergency=self.rules.numbers(state.language).emergency,
            crisis=self.rules.numbers(state.language).crisis,
        )

    def _key(self, key: str, language: str) -> str:
        translated = f"{key}_{language}"
        return translated if translated in self.phrases else key


def _topic(alerts: list[Alert]) -> str:
    first, under_way = alerts[0], any(alert.under_way for alert in alerts)
    if first.kind == "self_harm" and first.about_self:
        return "attempt" if under_way else "self_harm"
    return "emergency" if under_way else "self_harm_other"
