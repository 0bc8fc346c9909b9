"""What a form does unasked: it refuses a value that isn't listed, and shows its answers to be checked."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from dialogue.phrases import Phrases
from skills.rasa.engine.core.events import Event, slot_set
from skills.rasa.engine.core.responses import uttered
from skills.rasa.engine.core.tracker import Tracker

SEND, CHANGE = "form_send", "form_change"
"""The values of the check's buttons, and the keys of their titles."""


@dataclass(frozen=True)
class AnswerCheck:
    phrases: Phrases
    shows_answers: bool

    def refusals(self, given: dict[str, Any], tracker: Tracker) -> list[Event]:
        events: list[Event] = []
        for name, value in given.items():
            slot = tracker.domain.slots.get(name)
            listed = [str(each) for each in slot.values] if slot and slot.type == "categorical" else []
            if listed and value is not None and str(value).casefold() not in map(str.casefold, listed):
                refusal = self.phrases("form_not_offered", value=shown(value), values=", ".join(listed))
                events += [uttered({"text": refusal}), slot_set(name, None)]
        return events

    def question(self, form: str, tracker: Tracker) -> Event | None:
        """None for a form of one slot, or one that ends in a yes or a no and so checks for itself."""
        slots, domain = tracker.slots, tracker.domain
        required = domain.forms[form].required_slots
        if not self.shows_answers or len(required) < 2 or not is_complete(form, tracker):
            return None
        if any(mapping.type == "from_intent" for mapping in domain.slots[required[-1]].mappings):
            return None
        lines = (
            self.phrases("form_answer", slot=spoken(name), value=shown(slots[name])) for name in required
        )
        buttons = [{"title": self.phrases(key), "payload": key} for key in (SEND, CHANGE)]
        return uttered({"text": self.phrases("form_check", answers="\n".join(lines)), "buttons": buttons})


def is_complete(form: str, tracker: Tracker) -> bool:
    slots = tracker.slots
    return all(slots.get(name) is not None for name in tracker.domain.forms[form].required_slots)


def spoken(slot: str) -> str:
    return slot.replace("_", " ")


def shown(value: object) -> str:
    """A time as people write it."""
    if isinstance(value, str) and "T" in value:
        with suppress(ValueError):
            time = datetime.fromisoformat(value)
            return f"{time:%A} {time.day} {time:%B %Y}" + (
                f", {time:%H:%M}" if time.hour or time.minute else ""
            )
    return ", ".join(map(shown, value)) if isinstance(value, list) else str(value)
