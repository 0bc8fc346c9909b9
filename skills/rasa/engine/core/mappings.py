"""Fills slots from a message, by their mappings."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from skills.rasa.engine.core.domain import REQUESTED_SLOT
from skills.rasa.engine.core.events import Event, slot_set, slots_in
from skills.rasa.engine.core.tracker import Tracker
from skills.rasa.engine.nlu.parse import Entity
from skills.rasa.engine.schema import Form, Slot, SlotMapping

VALIDATOR = "action_validate_slot_mappings"

Perform = Callable[[str, Tracker], Awaitable[list[Event]]]
"""Runs an action by name, and returns its events without applying them."""


async def extract_slots(tracker: Tracker, perform: Perform) -> list[Event]:
    """Each slot takes the first of its mappings that gives a value."""
    events: list[Event] = []
    called = set()
    for name, slot in tracker.domain.slots.items():
        for mapping in slot.mappings if name != REQUESTED_SLOT else ():
            if not _applies(mapping, name, tracker):
                continue
            values = _values(mapping, tracker)
            if values and (values[-1] is not None or tracker.slots[name] is not None):
                events.append(slot_set(name, values if slot.type == "list" else values[-1]))
                break
            if mapping.type == "custom" and mapping.action and mapping.action not in called:
                called.add(mapping.action)
                events += _slots_and_speech(await perform(mapping.action, tracker))
    if VALIDATOR in tracker.domain.custom_actions:
        draft = tracker.after(event for event in events if event["event"] == "slot")
        return overruled(events, _slots_and_speech(await perform(VALIDATOR, draft)))
    return events


def overruled(extracted: list[Event], validated: list[Event]) -> list[Event]:
    """A validator's events, then the extracted slots that it said nothing of."""
    judged = slots_in(validated)
    return validated + [e for e in extracted if e["event"] != "slot" or e.get("name") not in judged]


def _slots_and_speech(events: list[Event]) -> list[Event]:
    return [event for event in events if event["event"] in ("slot", "bot")]


def _applies(mapping: SlotMapping, slot: str, tracker: Tracker) -> bool:
    loop, intent = tracker.state.loop, tracker.message.intent
    form = tracker.domain.forms.get(loop) or Form()
    requested = tracker.slots[REQUESTED_SLOT]
    in_this_loop = not mapping.conditions or any(each.active_loop == loop for each in mapping.conditions)
    unwanted = [*mapping.not_intent, *(form.ignored_intents if in_this_loop else ())]
    if intent not in mapping.intent if mapping.intent else intent in unwanted:
        return False
    if mapping.type == "from_trigger_intent":
        return bool(loop) and in_this_loop
    if mapping.type == "from_entity" and slot != requested and slot in form.required_slots:
        # An entity that could fill several of a form's slots fills only the one that was asked for.
        slots = (tracker.domain.slots.get(name) for name in form.required_slots)
        if sum(each.mappings.count(mapping) for each in slots if each) > 1:
            return False
    if mapping.conditions and tracker.state.rejected and slot == requested:
        return False
    return not mapping.conditions or any(
        (each.active_loop or "") == loop and (not loop or each.requested_slot in (None, requested))
        for each in mapping.conditions
    )


def _values(mapping: SlotMapping, tracker: Tracker) -> list[Any]:
    match mapping.type:
        case "from_entity":
            return _of_entities(mapping, tracker.message.entities)
        case "from_text":
            return [tracker.message.text]
        case "custom":
            return []
    return [mapping.value]


def entity_values(slot: Slot, entities: Sequence[Entity]) -> list[Any]:
    """What these entities could give the slot, in any state."""
    return [value for each in slot.mappings if each.entity for value in _of_entities(each, entities)]


def _of_entities(mapping: SlotMapping, entities: Sequence[Entity]) -> list[Any]:
    wanted = mapping.entity, mapping.role, mapping.group
    return [each.value for each in entities if (each.entity, each.role, each.group) == wanted]
