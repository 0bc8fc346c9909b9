"""What was understood of a message, and the `/intent{"entity": "value"}` shorthand for it."""

import json
import re
from collections.abc import Container
from contextlib import suppress
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

FALLBACK_INTENT = "nlu_fallback"

_PAYLOAD = re.compile(r"/([^{@\s]+)\s*(?:@([\d.]+))?\s*(\{.*\})?[^{}]*", re.DOTALL)


class Entity(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    entity: str
    value: Any = None
    start: int = 0
    end: int = 0
    role: str | None = None
    group: str | None = None
    extractor: str | None = None
    """The name of the Rasa component that we stand in for, since actions pick entities by it."""
    text: str | None = None
    confidence_entity: float | None = None
    additional_info: dict[str, Any] | None = None

    def overlaps(self, other: "Entity") -> bool:
        return self.start < other.end and other.start < self.end


class Parse(BaseModel):
    text: str = ""
    intent: str = ""
    confidence: float = 1
    entities: list[Entity] = Field(default_factory=list)
    ranking: list[tuple[str, float]] = Field(default_factory=list)
    retrieved: dict[str, tuple[str, float]] = Field(default_factory=dict)
    """For each retrieval intent, such as `faq`, the likeliest of its own, such as `faq/hours`."""

    @property
    def full_intent(self) -> str:
        return self.retrieved.get(self.intent, (self.intent, 1))[0]

    @classmethod
    def from_rasa_shape(cls, shape: dict[str, Any]) -> "Parse":
        intent, selector = shape.get("intent") or {}, shape.get("response_selector") or {}
        selected = {base: selector[base]["response"] for base in selector.get("all_retrieval_intents", ())}
        return cls(
            text=shape.get("text") or "",
            intent=intent.get("name") or "",
            confidence=intent.get("confidence", 1),
            entities=shape.get("entities") or [],
            ranking=[(each["name"], each["confidence"]) for each in shape.get("intent_ranking") or ()],
            retrieved={base: (r["intent_response_key"], r["confidence"]) for base, r in selected.items()},
        )

    def in_rasa_shape(self) -> dict[str, Any]:
        selected = {
            base: {"response": {"intent_response_key": key, "utter_action": f"utter_{key}", "confidence": p}}
            for base, (key, p) in self.retrieved.items()
        }
        selector: dict[str, Any] = {"all_retrieval_intents": list(selected), **selected}
        if selected:
            selector["default"] = selected.get(self.intent) or next(iter(selected.values()))
        return {
            "text": self.text,
            "intent": {"name": self.intent or None, "confidence": self.confidence},
            "entities": [entity.model_dump(exclude_none=True) for entity in self.entities],
            "intent_ranking": [{"name": name, "confidence": p} for name, p in self.ranking],
            **({"response_selector": selector} if selected else {}),
        }


def payload_intent(text: str) -> str | None:
    match = _PAYLOAD.fullmatch(text)
    return match[1] if match else None


def read_payload(text: str, intents: Container[str], entities: Container[str]) -> Parse | None:
    """As in Rasa, unknown entities and broken JSON are dropped, and an unknown intent leaves mere text."""
    match = _PAYLOAD.fullmatch(text)
    if not match or match[1] not in intents:
        return None
    base, slash, _ = match[1].partition("/")
    parse = Parse(text=text, intent=base, retrieved={base: (match[1], 1.0)} if slash else {})
    with suppress(ValueError):
        parse.confidence = min(float(match[2] or 1), 1)
    parse.ranking = [(base, parse.confidence)]
    with suppress(ValueError, RecursionError):
        parse.entities = [
            Entity(entity=name, value=value, start=match.start(3), end=match.end(3))
            for name, values in json.loads(match[3] or "{}").items()
            if name in entities
            for value in (values if isinstance(values, list) else [values])
        ]
    return parse
