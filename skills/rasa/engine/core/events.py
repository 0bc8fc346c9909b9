"""Everything that changes a conversation, in the shape that action servers read and write."""

from typing import Any, Required

from pydantic import ConfigDict, with_config
from typing_extensions import TypedDict


@with_config(ConfigDict(extra="allow"))
class Event(TypedDict, total=False):
    event: Required[str]
    timestamp: float | None
    name: str | None
    value: Any
    text: str | None
    data: dict[str, Any] | None
    metadata: dict[str, Any] | None
    parse_data: dict[str, Any] | None
    input_channel: str | None
    message_id: str | None


REJECTED = "action_execution_rejected"
REWIND: Event = {"event": "rewind"}


def executed(action: str) -> Event:
    return {"event": "action", "name": action}


def slot_set(slot: str, value: Any) -> Event:
    return {"event": "slot", "name": slot, "value": value}


def loop_set(loop: str | None) -> Event:
    return {"event": "active_loop", "name": loop}


def rejected(action: str) -> Event:
    return {"event": REJECTED, "name": action}


def slots_in(events: list[Event]) -> dict[str, Any]:
    """The last value that these events give each slot."""
    return {str(event.get("name")): event.get("value") for event in events if event["event"] == "slot"}


def has_rejection(events: list[Event]) -> bool:
    return any(event["event"] == REJECTED for event in events)
