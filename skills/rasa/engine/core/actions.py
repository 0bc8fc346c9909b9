"""Runs an action by name: a response, a form, one of Rasa's defaults, or one on the action server."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from dialogue.errors import ParlourError
from dialogue.phrases import Phrases
from skills.rasa.engine.core.checking_answers import AnswerCheck
from skills.rasa.engine.core.domain import (
    DEFAULT_ACTIONS,
    DEFAULT_FALLBACK,
    LISTEN,
    REQUESTED_SLOT,
    SESSION_START,
    TWO_STAGE_FALLBACK,
)
from skills.rasa.engine.core.events import REWIND, Event, executed, loop_set, slot_set
from skills.rasa.engine.core.forms import FormTurn
from skills.rasa.engine.core.mappings import extract_slots
from skills.rasa.engine.core.responses import SHOWN, choose, filled, shown_of, uttered
from skills.rasa.engine.core.tracker import Tracker
from skills.rasa.engine.nlu.parse import FALLBACK_INTENT

if TYPE_CHECKING:
    from skills.rasa.engine.core.action_server import ActionServer
    from skills.rasa.engine.core.calls import Caller

DENIAL = "out_of_scope"
"""The intent of "no" to "did you mean...?"."""
SDK_KEYS = {*SHOWN, "response", "template"}


@dataclass(frozen=True)
class Speaker:
    """Who is talking, as Rasa would put it."""

    sender: str
    channel: str
    message_id: str | None = None


@dataclass(frozen=True)
class Actions:
    server: "ActionServer | None"
    phrases: Phrases
    speaker: Speaker
    callers: "Mapping[str, Caller]"
    check: AnswerCheck

    async def perform(self, name: str, tracker: Tracker, *, resumed: bool = False) -> list[Event]:
        """The action's events, not yet applied. With no action server, an overridden default is itself."""
        domain = tracker.domain
        if name in self.callers:
            return await self.callers[name].call(tracker, self.speaker)
        if name in domain.custom_actions and self.server:
            return await self._call(self.server, name, tracker)
        if name in DEFAULT_ACTIONS:
            return await self._default(name, tracker)
        if name in domain.forms and name not in domain.custom_actions:
            return await FormTurn(name, tracker, self.perform, self.check).run(resumed=resumed)
        if (intent := name.removeprefix("utter_")) != name:
            retrieved = tracker.message.retrieved.get(intent)
            return self._say(f"utter_{retrieved[0]}" if retrieved else name, tracker)
        raise ParlourError(self.phrases("no_action_server", action=name))

    def _say(self, name: str, tracker: Tracker) -> list[Event]:
        content = self._content(name, tracker, {})
        return [] if content is None else [uttered(content, name)]

    def _content(self, name: str, tracker: Tracker, values: dict[str, Any]) -> dict[str, Any] | None:
        slots = tracker.slots
        response = choose(tracker.domain.responses.get(name, ()), slots, self.speaker.channel)
        return filled(response, slots | values) if response else None

    async def _call(self, server: "ActionServer", name: str, tracker: Tracker) -> list[Event]:
        """Its messages come before its events, so they are filled in from the slots as they were."""
        outcome, said = await server.call(name, tracker, self.speaker), []
        for message in outcome.responses:
            given, template = shown_of(message), message.get("response")
            # The SDK sends these keys empty in every message, and a slot may have one of their names.
            values = {key: value for key, value in message.items() if value or key not in SDK_KEYS}
            content = self._content(str(template), tracker, values) if template else {}
            if content is not None:
                buttons = [*content.get("buttons", ()), *given.get("buttons", ())]
                content |= given | {"buttons": buttons}
                said.append(uttered(content, template))
        return said + outcome.events

    async def _default(self, name: str, tracker: Tracker) -> list[Event]:
        if name == SESSION_START:
            carried = tracker.state.slots if tracker.domain.session.carry_over_slots_to_new_session else {}
            return [{"event": "session_started"}, *(slot_set(*p) for p in carried.items()), executed(LISTEN)]
        if name == DEFAULT_FALLBACK:
            return [*self._say("utter_default", tracker), REWIND]
        if name == TWO_STAGE_FALLBACK:
            return await self._clarify(tracker)
        match name:
            case "action_restart":
                return [*self._say("utter_restart", tracker), {"event": "restart"}]
            case "action_back":
                return [*self._say("utter_back", tracker), REWIND, REWIND]
            case "action_deactivate_loop":
                return [loop_set(None), slot_set(REQUESTED_SLOT, None)]
            case "action_default_ask_rephrase":
                return self._say("utter_ask_rephrase", tracker)
            case "action_default_ask_affirmation":
                return [self._did_you_mean(tracker)]
            case "action_extract_slots":
                return await extract_slots(tracker, self.perform)
        return []

    def _did_you_mean(self, tracker: Tracker) -> Event:
        guesses = (intent for intent, _ in tracker.message.ranking if intent != FALLBACK_INTENT)
        guess = next(guesses, tracker.message.intent)
        buttons = [
            {"title": self.phrases("yes"), "payload": f"/{guess}"},
            {"title": self.phrases("no"), "payload": f"/{DENIAL}"},
        ]
        return uttered({"text": self.phrases("did_you_mean", intent=guess), "buttons": buttons})

    async def _clarify(self, tracker: Tracker) -> list[Event]:
        """Offers a guess, asks for other words, offers another guess, and then gives up."""
        intents, message = tracker.state.recent_intents, tracker.message
        if message.intent not in (FALLBACK_INTENT, DENIAL):
            meant = message.model_copy(update={"confidence": 1.0}).in_rasa_shape()
            again: Event = {"event": "user", "text": message.text, "parse_data": meant}
            return [loop_set(None), REWIND, executed(LISTEN), again]
        if intents[-2:] == [FALLBACK_INTENT] * 2 or intents == [DENIAL, FALLBACK_INTENT, DENIAL]:
            return [loop_set(None), *await self.perform(DEFAULT_FALLBACK, tracker)]
        if tracker.state.loop != TWO_STAGE_FALLBACK:
            return [
                loop_set(TWO_STAGE_FALLBACK),
                *await self.perform("action_default_ask_affirmation", tracker),
            ]
        stage = "affirmation" if message.intent == FALLBACK_INTENT else "rephrase"
        return await self.perform(f"action_default_ask_{stage}", tracker)
