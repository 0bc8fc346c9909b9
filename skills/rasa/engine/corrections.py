"""Reads a change of mind in a form: which values are withdrawn, and which slots the new ones are for."""

from collections.abc import Callable
from typing import Any

from dialogue.text.words import words
from skills.rasa.engine.core.domain import REQUESTED_SLOT
from skills.rasa.engine.core.mappings import entity_values
from skills.rasa.engine.core.tracker import Tracker
from skills.rasa.engine.nlu.parse import Entity, Parse

_DENIALS = (["not"], ["instead", "of"], ["rather", "than"], ["can't", "do"], ["cant", "do"])
_SMALL_WORDS = {"a", "an", "the", "on", "at", "in", "for", "to", "with"}
_REACH = 40


def without_denied(parse: Parse, find: Callable[[str], list[Entity]]) -> tuple[Parse, list[Entity]]:
    """The message less the "road" of "electric, not road", and what it denies."""
    denied = [entity for entity in parse.entities if _is_denied(entity, parse.text)]
    kept = [entity for entity in parse.entities if entity not in denied]
    for entity in denied:
        rest = parse.text[entity.end :].strip(" ,.")
        if rest and not any(each.entity == entity.entity for each in kept):
            # What follows may lean on it: "not tomorrow, the day after".
            completed = find(f"{rest} {parse.text[entity.start : entity.end]}")
            kept += [e for e in completed if e.entity == entity.entity and e.start < len(rest) < e.end]
    return parse.model_copy(update={"entities": kept}), denied


def corrected_slots(parse: Parse, denied: list[Entity], tracker: Tracker) -> dict[str, Any]:
    """New values by slot, with `None` for one that is only withdrawn. A value that fits two is left out."""
    domain, slots = tracker.domain, tracker.slots
    required = [name for name in domain.forms[tracker.state.loop].required_slots if name in domain.slots]
    withdrawn = [name for name in required if slots[name] in entity_values(domain.slots[name], denied)]
    changes: dict[str, Any] = dict.fromkeys(withdrawn)
    for entity in parse.entities:
        fitting = [name for name in required if entity_values(domain.slots[name], [entity])]
        likelier = (withdrawn, named_slots(parse.text, fitting), [slots[REQUESTED_SLOT]])
        for group in (fitting, *([name for name in each if name in fitting] for each in likelier)):
            if len(group) == 1:
                changes[group[0]] = entity.value
                break
    return changes


def named_slots(text: str, slots: list[str]) -> list[str]:
    said = set(words(text))
    return [name for name in slots if not said.isdisjoint(words(name))]


def _is_denied(entity: Entity, text: str) -> bool:
    before = [w for w in words(text[max(entity.start - _REACH, 0) : entity.start]) if w not in _SMALL_WORDS]
    return any(before[-len(denial) :] == denial for denial in _DENIALS)
