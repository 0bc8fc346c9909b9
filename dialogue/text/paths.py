"""Reads a dotted path, such as `answers.0.text`, in JSON values."""

from typing import Any


def at_path(value: Any, path: str) -> Any:
    """`None` where there is nothing."""
    for step in path.split("."):
        if isinstance(value, list):
            value = {str(at): item for place, item in enumerate(value) for at in (place, place - len(value))}
        value = value.get(step) if isinstance(value, dict) else None
    return value
