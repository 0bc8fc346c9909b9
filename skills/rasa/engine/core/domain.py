"""What a project knows of: its intents, entities, slots, responses, forms and actions."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from skills.rasa.engine.nlu.parse import FALLBACK_INTENT, Entity
from skills.rasa.engine.project import Project
from skills.rasa.engine.schema import EntityType, Intent, Session, Slot

LISTEN = "action_listen"
SESSION_START = "action_session_start"
DEFAULT_FALLBACK = "action_default_fallback"
TWO_STAGE_FALLBACK = "action_two_stage_fallback"
REQUESTED_SLOT = "requested_slot"
UNSET = "\0unset"
"""In a rule, the value of a slot or a loop that must have none."""

INTENT_ACTIONS = {"restart": "action_restart", "back": "action_back", "session_start": SESSION_START}
DEFAULT_INTENTS = (*INTENT_ACTIONS, FALLBACK_INTENT, "out_of_scope")
DEFAULT_ACTIONS = (
    LISTEN,
    *INTENT_ACTIONS.values(),
    DEFAULT_FALLBACK,
    TWO_STAGE_FALLBACK,
    "action_deactivate_loop",
    "action_default_ask_affirmation",
    "action_default_ask_rephrase",
    "action_extract_slots",
    "action_unlikely_intent",
)
INFLUENTIAL_TYPES = ("text", "bool", "categorical", "float", "list")
KNOWLEDGE_BASE_SLOTS = (
    "knowledge_base_listed_objects",
    "knowledge_base_last_object",
    "knowledge_base_last_object_type",
)


class Domain:
    """Intents and entities that the data or a slot uses need not be listed, which keeps one file short."""

    def __init__(self, project: Project) -> None:
        self._declared = declared = project.merged
        self.responses, self.forms = declared.responses, declared.forms
        self.session = declared.session_config or Session()
        self.entities_fill_slots = not declared.config or declared.config.store_entities_as_slots
        own = [REQUESTED_SLOT, "session_started_metadata"]
        own += KNOWLEDGE_BASE_SLOTS if "action_query_knowledge_base" in declared.actions else ()
        self.slots = declared.slots | {name: Slot(type="any") for name in own if name not in declared.slots}
        self.initial_values = {name: slot.initial_value for name, slot in self.slots.items()}
        self.influential = {
            name: slot
            for name, slot in self.slots.items()
            if slot.influence_conversation and slot.type in INFLUENTIAL_TYPES
        }
        taught = {example.intent for example in project.training.examples}
        self.retrieval_intents = {intent.partition("/")[0] for intent in taught if "/" in intent}
        self.intents = {*declared.intents, *DEFAULT_INTENTS, *taught, *self.retrieval_intents}
        mapped = {
            mapping.entity for slot in self.slots.values() for mapping in slot.mappings if mapping.entity
        }
        self.entities = {*declared.entities, *mapped, *project.training.annotated_types()}
        self.custom_actions = {
            name for name in declared.actions if not name.startswith("utter_")
        } - declared.calls.keys()
        retrieved = (f"utter_{intent}" for intent in self.retrieval_intents)
        self.actions = {
            *DEFAULT_ACTIONS,
            *declared.actions,
            *self.responses,
            *self.forms,
            *declared.calls,
            *retrieved,
        }

    def entity_features(self, intent: str, entities: Iterable[Entity]) -> tuple[str, ...]:
        """What the policies may see of a message's entities."""
        features, listed = set(), self._declared.entities
        for entity in entities:
            name, options = entity.entity, self._declared.intents.get(intent) or Intent()
            kind = listed.get(name) or EntityType(influence_conversation=not listed)
            use = options.use_entities
            wanted = use and kind.influence_conversation if isinstance(use, bool) else name in use
            if wanted and name not in options.ignore_entities:
                details = (d for d in (entity.role, entity.group) if d in (*kind.roles, *kind.groups))
                features |= {name, *(f"{name}#{detail}" for detail in details)}
        return tuple(sorted(features))

    def slot_features(self, values: Mapping[str, Any]) -> tuple[tuple[str, str], ...]:
        """What the policies may see of the slots."""
        features = ((name, _feature(slot, values.get(name))) for name, slot in self.influential.items())
        return tuple(pair for pair in features if pair[1])

    @cached_property
    def in_rasa_shape(self) -> dict[str, Any]:
        """As an action server is sent it."""
        declared = self._declared
        keys = {"version", "config", "responses", "forms", "slots", "intents", "entities"}
        shape = declared.model_dump(include=keys, exclude_unset=True, mode="json")
        for key in "intents", "entities":
            shape[key] = [{name: more} if more else name for name, more in shape.get(key, {}).items()]
        shape["slots"] = {name: {"mappings": [], **slot} for name, slot in shape.get("slots", {}).items()}
        shape["forms"] = {
            name: {"required_slots": [], **form} for name, form in shape.get("forms", {}).items()
        }
        return {
            "responses": {},
            **shape,
            "actions": [*declared.actions],
            "session_config": self.session.model_dump(),
        }


def _feature(slot: Slot, value: Any) -> str:
    """Values that the policies can't tell apart give one text, which is empty for an unset slot."""
    if value is None or value == UNSET:
        return value or ""
    text = str(value).lower()
    if slot.type == "categorical":
        return f"={text}" if text in (str(each).lower() for each in slot.values) else "other"
    if slot.type == "list":
        return "set" if value else ""
    if slot.type == "text":
        return "set"
    try:
        number = float({"true": 1, "false": 0}.get(text.strip(), value))
    except (TypeError, ValueError, OverflowError):
        return ""
    return str(number == 1) if slot.type == "bool" else str(min(max(number, slot.min_value), slot.max_value))
