"""Calls an address with some slots, and fills others from its answer. It needs no action server."""

import json
import os

from dialogue.artefacts import content_hash
from dialogue.phrases import Phrases
from dialogue.text.paths import at_path
from skills.rasa.engine.core.actions import Speaker
from skills.rasa.engine.core.events import Event, slot_set
from skills.rasa.engine.core.tracker import Tracker
from skills.rasa.engine.schema import Call
from skills.rasa.engine.webhook import Webhook


class Caller:
    """Slots travel as JSON or as a query's values, and never become part of the address or of a header."""

    def __init__(self, name: str, call: Call, seconds: float, phrases: Phrases) -> None:
        self._name, self._call = name, call
        headers = {key: os.path.expandvars(value) for key, value in call.headers.items()}
        self._webhook = Webhook(os.path.expandvars(call.url), seconds, phrases, {}, headers)

    async def call(self, tracker: Tracker, speaker: Speaker) -> list[Event]:
        call, values = self._call, {slot: tracker.slots.get(slot) for slot in self._call.send}
        once = {"Idempotency-Key": content_hash(speaker.sender, speaker.message_id, self._name)}
        status, content = await self._webhook.send(call.method, values, self._name, once)
        if not 200 <= status < 300:
            raise self._webhook.failure("server_failed", self._name, f"status {status}")
        try:
            answer = json.loads(content) if call.keep else None
        except (ValueError, RecursionError):
            raise self._webhook.failure("server_failed", self._name, "the answer is not JSON") from None
        return [slot_set(slot, at_path(answer, path)) for slot, path in call.keep.items()]
