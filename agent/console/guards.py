"""The edits that need access to the disk, because they could reveal a secret or another file, or run code."""

import re
from collections.abc import Iterator
from pathlib import Path

from agent.console.masking import MASK, Keys, is_wording, scalars
from dialogue.errors import ParlourError

ON_DISK_ONLY = "can't be added or changed in the console; edit the file on the server"
LOCKED_SECTIONS = ("data", "database", "models")

_ADDRESS_KEY = re.compile(r"(url|uri|endpoint|host|proxy|server)s?$", re.IGNORECASE)


def refuse_risky_edit(before: str, after: str, path: Path, *, is_config: bool) -> None:
    """Compares two masked versions of a YAML file by their parsed values, which sees through aliases."""
    old = {(keys, node.value) for keys, node in scalars(before, path)}
    new = list(scalars(after, path))
    for keys, node in new:
        if (keys, node.value) not in old:
            for risk in _risks(keys, node.value):
                raise ParlourError(f"{path}:{node.start_mark.line + 1}: {risk} {ON_DISK_ONLY}")
    for keys, _ in old ^ {(keys, node.value) for keys, node in new} if is_config else ():
        if (section := next((key for key in keys if key != "<<"), None)) in LOCKED_SECTIONS:
            raise ParlourError(f"{path}: `{section}` {ON_DISK_ONLY}")


def _risks(keys: Keys, value: str) -> Iterator[str]:
    key = keys[-1] if keys else ""
    if MASK.search(value):
        yield "the place of a secret"
    if "${" in value:
        yield "an environment variable"
    if _ADDRESS_KEY.search(key) and not is_wording(keys):
        yield f"the address `{key}`"
    if key == "type" and ".py" in value:
        yield "a Python file"
    if key == "upload" and "test_cases" in keys:
        yield "a test's `upload`"
