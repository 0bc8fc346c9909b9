"""Calls custom actions on a `rasa-sdk` action server, through its webhook."""

import os
from typing import Any

from pydantic import BaseModel, field_validator

from dialogue.phrases import Phrases
from skills.rasa.engine.core.actions import Speaker
from skills.rasa.engine.core.events import Event, rejected, slot_set, slots_in
from skills.rasa.engine.core.responses import shown_of
from skills.rasa.engine.core.tracker import Tracker
from skills.rasa.engine.schema import Endpoint
from skills.rasa.engine.webhook import Webhook

PROTOCOL_VERSION = "3.6.21"
REJECTION_STATUS = 400


class Outcome(BaseModel):
    events: list[Event] = []
    responses: list[dict[str, Any]] = []
    """Beside what is shown, each holds the arguments for its template, under any name and of any value."""

    @field_validator("responses")
    @classmethod
    def _can_be_shown(cls, messages: list[dict[str, Any]]) -> list[dict[str, Any]]:
        for message in messages:
            shown_of(message)
        return messages


class _Rejection(BaseModel):
    action_name: str


class ActionServer:
    def __init__(self, endpoint: Endpoint, seconds: float, phrases: Phrases) -> None:
        query = {endpoint.token_name: os.path.expandvars(endpoint.token)} if endpoint.token else {}
        headers = {name: os.path.expandvars(value) for name, value in endpoint.headers.items()}
        self._webhook = Webhook(str(endpoint.url), seconds, phrases, query, headers)

    async def call(self, action: str, tracker: Tracker, speaker: Speaker) -> Outcome:
        request = {
            "next_action": action,
            "sender_id": speaker.sender,
            "tracker": _in_rasa_shape(tracker, speaker),
            "domain": tracker.domain.in_rasa_shape,
            "version": PROTOCOL_VERSION,
        }
        status, content = await self._webhook.post(request, action)
        try:
            if status == REJECTION_STATUS:
                return Outcome(events=[rejected(_Rejection.model_validate_json(content).action_name)])
            if status == 200:
                return Outcome.model_validate_json(content)
        except ValueError:
            raise self._webhook.failure("server_failed", action, "the answer is not an action's") from None
        raise self._webhook.failure("server_failed", action, f"status {status}")


def _in_rasa_shape(tracker: Tracker, speaker: Speaker) -> dict[str, Any]:
    state = tracker.state
    # An action that carries slots into a new session reads them from the events, whose oldest are gone.
    logged = slots_in(state.log)
    earlier = [slot_set(name, value) for name, value in state.slots.items() if name not in logged]
    loop = {
        "name": state.loop,
        "is_interrupted": False,
        "rejected": state.rejected,
        "trigger_message": state.trigger,
    }
    return {
        "sender_id": speaker.sender,
        "slots": tracker.slots,
        "latest_message": {
            **tracker.message.in_rasa_shape(),
            "message_id": speaker.message_id,
            "metadata": {},
        },
        "latest_event_time": state.log[-1].get("timestamp") if state.log else None,
        "followup_action": None,
        "paused": state.paused,
        "events": [*earlier, *state.log],
        "latest_input_channel": speaker.channel,
        "active_loop": loop if state.loop else {},
        "latest_action": {"action_name": tracker.previous} if tracker.previous else {},
        "latest_action_name": tracker.previous or None,
    }
