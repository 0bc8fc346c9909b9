"""Picks and fills in a response, and turns it into replies."""

import os
import random
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from dialogue.messages import Choice, Reply
from skills.rasa.engine.core.events import Event
from skills.rasa.engine.schema import Button, Response, SlotCondition

CHANNEL_NAMES = {"rest": "collector", "web": "socketio"}
"""What Rasa calls the channels that ours stand in for, in a response's `channel:`."""
SHOWN = {"text", "image", "buttons", "quick_replies", "custom", "attachment", "elements"}

_BRACES = re.compile(r"\{\{|\}\}|(\$?)\{([^\n{}]+)\}")


def choose(variations: Sequence[Response], slots: Mapping[str, Any], channel: str) -> Response | None:
    """One for this channel comes before a general one, and then one with conditions before one without."""
    for wanted in channel, CHANNEL_NAMES.get(channel, channel), None:
        fitting = [
            v for v in variations if v.channel == wanted and all(_holds(c, slots) for c in v.condition)
        ]
        if fitting and wanted != "rest":
            return random.choice([v for v in fitting if v.condition] or fitting)
    return None


def filled(response: Response, values: Mapping[str, Any]) -> dict[str, Any]:
    content: dict[str, Any] = _fill(response.model_dump(include=SHOWN, exclude_unset=True), values)
    return content


def shown_of(message: Mapping[str, Any]) -> dict[str, Any]:
    """The parts of an action's message that a person sees."""
    parts = {key: value for key, value in message.items() if key in SHOWN and value}
    return Response.model_validate(parts).model_dump(exclude_unset=True)


def uttered(content: Mapping[str, Any], name: str | None = None) -> Event:
    data = {key: content.get(key) or None for key in sorted(SHOWN - {"text"})}
    metadata = {"utter_action": name} if name else {}
    return {"event": "bot", "text": content.get("text") or None, "data": data, "metadata": metadata}


def replies_of(event: Event) -> Iterator[Reply]:
    content = {**(event.get("data") or {}), "text": event.get("text")}
    return as_replies(Response.model_validate(content))


def as_replies(response: Response) -> Iterator[Reply]:
    """Split as Rasa's REST channel splits a response: by paragraph, then the custom part, then the image."""
    if buttons := response.quick_replies or response.buttons:
        yield Reply(text=response.text, choices=_choices(buttons))
    elif response.text:
        yield from (Reply(text=paragraph) for paragraph in response.text.strip().split("\n\n"))
    if response.custom:
        yield Reply(text="", custom=response.custom)
    if response.image:
        yield Reply(text="", image=response.image)
    if response.attachment:
        yield Reply(text="", custom={"attachment": response.attachment})
    for element in response.elements:
        buttons = [Button.model_validate(button) for button in element.get("buttons") or ()]
        yield Reply(
            text=f"{element.get('title', '')} : {element.get('subtitle', '')}", choices=_choices(buttons)
        )


def _choices(buttons: Sequence[Button]) -> list[Choice]:
    return [
        Choice(title=button.title, value=button.payload or button.title, literal=True) for button in buttons
    ]


def _holds(condition: SlotCondition, slots: Mapping[str, Any]) -> bool:
    value, wanted = slots.get(condition.name), condition.value
    if isinstance(value, str) and isinstance(wanted, str):
        return value.casefold() == wanted.casefold()
    return bool(value == wanted)


def _fill(template: Any, values: Mapping[str, Any]) -> Any:
    """In one pass, so that braces in a person's text stay text. A text with an unknown name is left alone."""
    if isinstance(template, dict):
        return {key: _fill(part, values) for key, part in template.items()}
    if isinstance(template, list):
        return [_fill(part, values) for part in template]
    if not isinstance(template, str):
        return template
    places = _BRACES.findall(template)
    known = all(name in values or _is_variable(dollar, name, values) for dollar, name in places if name)

    def value_of(match: re.Match[str]) -> str:
        dollar, name = match.groups("")
        if _is_variable(dollar, name, values):
            return os.environ[name]
        if not known:
            return match[0]
        return f"{dollar}{values[name]}" if name else match[0][0]

    return _BRACES.sub(value_of, template)


def _is_variable(dollar: str, name: str, values: Mapping[str, Any]) -> bool:
    """`${NAME}` is an environment variable, unless it is a price such as `${amount}`."""
    return bool(dollar) and name not in values and name in os.environ
