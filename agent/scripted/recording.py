"""Turns a conversation that has happened into a scripted one."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from dialogue.errors import ParlourError
from dialogue.messages import Answered, seed_of

MATCHED_CHARACTERS = 40


def as_case(name: str, turns: Sequence[Answered]) -> dict[str, Any]:
    """Asserts who answered, and how the last reply begins, which is the part least likely to vary."""
    steps, latest = [], dict[str, str]()
    for turn in turns:
        text = turn.message.text
        assertions: list[dict[str, Any]] = [{"skill": turn.replies[0].skill}] if turn.replies else []
        if turn.replies and (
            opening := turn.replies[-1].text.partition("\n")[0][:MATCHED_CHARACTERS].strip()
        ):
            assertions.append(
                {"bot_uttered": {"text_matches": re.sub(r"[][.^$*+?{}()|\\]", r"\\\g<0>", opening)}}
            )
        # `press` takes the latest button of a title, so an earlier one is given by its payload.
        title = next((title for title, payload in latest.items() if payload == text), None)
        step = {"press": title} if title else {"user": text}
        if turn.message.files:
            step["upload"] = turn.message.files[0].name
        if turn.message.outcome is None:
            steps.append({**step, "assertions": assertions})
        latest |= {choice.title: choice.payload for reply in turn.replies for choice in reply.choices}
    return {"test_case": name, "seed": seed_of(turns[0].message), "steps": steps}


def save_test(path: Path, turns: Sequence[Answered]) -> None:
    if not turns:
        raise ParlourError("Nothing has been said yet, so there is nothing to save.")
    if path.exists():
        raise ParlourError(f"{path} already exists; choose another name.")
    path.parent.mkdir(parents=True, exist_ok=True)
    script = {"test_cases": [as_case(path.stem.replace("_", " "), turns)]}
    path.write_text(yaml.safe_dump(script, sort_keys=False, allow_unicode=True, width=110), "utf-8")
