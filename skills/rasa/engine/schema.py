"""The keys of Rasa's YAML files. Unknown ones are kept, so that `parlour check` can list them."""

import os
import re
from typing import Annotated, Any, Literal, Self, TypeVar
from zoneinfo import available_timezones

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

T = TypeVar("T")

OneOrMore = Annotated[list[T], BeforeValidator(lambda value: value if isinstance(value, list) else [value])]


class Part(BaseModel):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: Any) -> Any:
        """A key with nothing after it is as good as absent, except `active_loop`, where it means "none"."""
        if not isinstance(data, dict):
            return {} if data is None else data
        return {str(key): value for key, value in data.items() if value is not None or key == "active_loop"}


def _by_name(items: Any) -> Any:
    """Rasa lists a name either bare, or as the one key of its properties."""
    if not isinstance(items, list):
        return items
    named: dict[Any, Any] = {}
    for item in items:
        named |= item if isinstance(item, dict) else {str(item): {}}
    return named


Named = Annotated[dict[str, T], BeforeValidator(_by_name)]


class Intent(Part):
    use_entities: bool | list[str] = True
    ignore_entities: list[str] = []


class EntityType(Part):
    roles: list[str] = []
    groups: list[str] = []
    influence_conversation: bool = True


class LoopCondition(Part):
    active_loop: str | None = None
    requested_slot: str | None = None


class SlotMapping(Part):
    type: Literal["from_entity", "from_text", "from_intent", "from_trigger_intent", "custom"]
    entity: str | None = None
    role: str | None = None
    group: str | None = None
    intent: OneOrMore[str] = []
    not_intent: OneOrMore[str] = []
    value: Any = None
    action: str | None = None
    conditions: list[LoopCondition] = []

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.type == "from_entity" and not self.entity:
            raise ValueError('from_entity needs "entity"')
        return self


class Slot(Part):
    type: str = "text"
    mappings: list[SlotMapping] = []
    influence_conversation: bool = True
    initial_value: Any = None
    values: list[Any] = []
    min_value: float = 0
    max_value: float = 1


class Form(Part):
    required_slots: list[str] = []
    ignored_intents: OneOrMore[str] = []

    @model_validator(mode="before")
    @classmethod
    def _not_from_rasa_2(cls, data: Any) -> Any:
        if isinstance(data, dict) and data and not isinstance(data.get("required_slots") or [], list):
            raise ValueError("required_slots should be a list; `rasa data migrate` converts a 2.x domain")
        return data


def _as_text(value: Any) -> Any:
    return str(value) if isinstance(value, bool) else value


class Button(Part):
    title: Annotated[str, BeforeValidator(_as_text)] = ""
    payload: Annotated[str, BeforeValidator(_as_text)] = ""


class SlotCondition(Part):
    type: Literal["slot"] = "slot"
    name: str
    value: Any = None


class Response(Part):
    """One variation of a response, or a message from an action or a Rasa server."""

    text: str = ""
    image: str | None = None
    buttons: list[Button] = Field(default_factory=list)
    quick_replies: list[Button] = Field(default_factory=list)
    custom: Any = None
    attachment: Any = None
    elements: list[dict[str, Any]] = Field(default_factory=list)
    channel: str | None = None
    condition: list[SlotCondition] = Field(default_factory=list)
    id: str | None = None
    metadata: Any = None


class Session(Part):
    session_expiration_time: float = 60
    carry_over_slots_to_new_session: bool = True


class DomainOptions(Part):
    store_entities_as_slots: bool = True


class Example(Part):
    text: str
    metadata: Any = None


class NluBlock(Part):
    intent: str | None = None
    synonym: str | None = None
    regex: str | None = None
    lookup: str | None = None
    examples: str | list[str | Example] = ""
    metadata: Any = None


class Step(Part):
    intent: str | None = None
    user: str | None = None
    entities: list[str | dict[str, Any]] = []
    action: str | None = None
    bot: str | None = None
    slot_was_set: OneOrMore[str | dict[str, Any]] = []
    active_loop: str | None = None
    checkpoint: str | None = None
    alternatives: list["Step"] = Field([], alias="or")
    metadata: Any = None


class Story(Part):
    story: str = ""
    steps: list[Step] = []
    metadata: Any = None


class Rule(Part):
    rule: str = ""
    steps: list[Step] = []
    condition: list[Step] = []
    conversation_start: bool = False
    wait_for_user_input: bool = True
    metadata: Any = None


class Component(Part):
    """An entry of `pipeline` or `policies`, with the options that change what we do."""

    name: str
    threshold: float = 0.3
    ambiguity_threshold: float = 0.1
    dimensions: list[str] | None = None
    timezone: str | None = None
    locale: str | None = None
    case_sensitive: bool = False
    use_word_boundaries: bool = True
    use_lookup_tables: bool = True
    use_regexes: bool = True
    entity_recognition: bool = True
    max_history: int | None = Field(None, ge=1)
    core_fallback_threshold: float = 0.3
    core_fallback_action_name: str = "action_default_fallback"
    enable_fallback_prediction: bool = True

    @model_validator(mode="after")
    def _in_a_real_zone(self) -> Self:
        if self.timezone and self.timezone not in available_timezones():
            raise ValueError("timezone should be a time zone such as Europe/Berlin")
        return self


class Endpoint(Part):
    url: str | None = None
    token: str | None = None
    token_name: str = "token"
    headers: dict[str, str] = {}
    enable_selective_domain: bool = False


class Call(Part):
    """An action that calls an address. Rasa has no such key."""

    url: str
    method: Literal["POST", "PUT", "GET"] = "POST"
    headers: dict[str, str] = {}
    send: OneOrMore[str] = []
    keep: dict[str, str] = {}
    """For each slot to fill, a dotted path into the JSON of the answer."""

    @model_validator(mode="after")
    def _has_an_address(self) -> Self:
        if not re.fullmatch(r"https?://[^\s${}]+", os.path.expandvars(self.url)):
            raise ValueError(
                "url should start with http:// or https://, hold no {slot}, and have each ${NAME} set"
            )
        return self


class Document(Part):
    """Any of a project's files, or all of them merged."""

    version: str | None = None
    intents: Named[Intent] = {}
    entities: Named[EntityType] = {}
    slots: dict[str, Slot] = {}
    responses: dict[str, list[Response]] = {}
    forms: dict[str, Form] = {}
    actions: Named[dict[str, Any] | None] = {}
    calls: dict[str, Call] = {}
    session_config: Session | None = None
    config: DomainOptions | None = None
    nlu: list[NluBlock] = []
    rules: list[Rule] = []
    stories: list[Story] = []
    recipe: str | None = None
    assistant_id: str | None = None
    language: str | None = None
    pipeline: list[Component] = []
    policies: list[Component] = []
    action_endpoint: Endpoint | None = None
