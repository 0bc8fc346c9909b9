"""Counts recent turns for the charts. It holds no text, and nothing about who spoke."""

import time
from collections import defaultdict, deque
from collections.abc import Sequence
from typing import NamedTuple

from pydantic import BaseModel

from dialogue.executor import Trace
from dialogue.manager import Manager
from dialogue.messages import Answered

MAX_TURNS = 20_000
SLOTS = 48


class _Turn(NamedTuple):
    at: float
    skill: str
    seconds: float
    fell_back: bool
    failed: bool


class Figures(BaseModel):
    skill: str
    """Empty for the assistant itself, and for the total."""
    turns: int
    fallbacks: int
    failures: int
    median_seconds: float
    p95_seconds: float

    @classmethod
    def of(cls, skill: str, turns: Sequence[_Turn]) -> "Figures":
        seconds = sorted(turn.seconds for turn in turns) or [0]
        return cls(
            skill=skill,
            turns=len(turns),
            fallbacks=sum(turn.fell_back for turn in turns),
            failures=sum(turn.failed for turn in turns),
            median_seconds=seconds[len(seconds) // 2],
            p95_seconds=seconds[int(len(seconds) * 0.95)],
        )


class Summary(BaseModel):
    since: float
    until: float
    total: Figures
    skills: list[Figures]
    timeline: list[Figures]
    """Equal slots from `since` to `until`."""


class Traffic:
    def __init__(self, manager: Manager) -> None:
        self._manager = manager
        self._turns: deque[_Turn] = deque(maxlen=MAX_TURNS)
        manager.observers.append(self._observe)

    def summary(self, seconds: float) -> Summary:
        until = time.time()
        since = until - seconds
        turns = [turn for turn in self._turns if since <= turn.at < until]
        by_skill = defaultdict[str, list[_Turn]](list, {name: [] for name in self._manager.registry.skills})
        slots: list[list[_Turn]] = [[] for _ in range(SLOTS)]
        for turn in turns:
            by_skill[turn.skill].append(turn)
            slots[min(int((turn.at - since) / seconds * SLOTS), SLOTS - 1)].append(turn)
        return Summary(
            since=since,
            until=until,
            total=Figures.of("", turns),
            skills=sorted(
                (Figures.of(*each) for each in by_skill.items()), key=lambda figures: -figures.turns
            ),
            timeline=[Figures.of("", slot) for slot in slots],
        )

    def _observe(self, answered: Answered, trace: Trace) -> None:
        """A fallback counts against the skill that had no answer, or whose question was open."""
        if trace.reason == "task":
            return
        fell_back = trace.reason in ("unrouted", "unsure", "unanswered")
        asking = next((reply.skill for reply in answered.replies if reply.skill), None)
        skill = trace.skill or (asking if fell_back else None)
        self._turns.append(_Turn(time.time(), skill or "", trace.seconds, fell_back, trace.failed))
