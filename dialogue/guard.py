"""The first stage of a turn: the skills that watch for danger read every typed text, in every state."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from dialogue.errors import log_failure
from dialogue.skill import Skill


@dataclass(frozen=True)
class Alert:
    skill: Skill[Any]
    sure: bool = True
    caution: str = ""
    """What an unsure alert puts before another skill's reply."""


class Guard:
    """Its skills are those with the methods of `dialogue.skill.Watcher`. One that fails stops no other."""

    def __init__(self, skills: Iterable[Skill[Any]]) -> None:
        self._watchers: dict[str, Any] = {s.name: s for s in skills if s.has("urgent") or s.has("worry")}

    def __contains__(self, name: object) -> bool:
        return name in self._watchers

    def read(self, text: str, *, fiction: bool) -> Alert | None:
        """It may block."""
        if skill := self.urgent(text, fiction=fiction):
            return Alert(skill)
        worries = self._answers("worry", text, fiction=fiction)
        alerts = [Alert(skill, worry.sure, worry.caution) for skill, worry in worries]
        return max(alerts, key=lambda alert: alert.sure, default=None)

    def urgent(self, text: str, *, fiction: bool) -> Skill[Any] | None:
        """The quick half of `read`."""
        return next((skill for skill, _ in self._answers("urgent", text, fiction=fiction)), None)

    def may_be_urgent(self, text: str, *, fiction: bool) -> bool:
        """A quick guess at `read`, which decides whether a message may jump a queue."""
        return any(self._answers(method, text, fiction=fiction) for method in ("may_be_urgent", "urgent"))

    def numbers(self) -> str:
        """Whom to call, for somebody whose message could not be read."""
        return " ".join(sentence for _, sentence in self._answers("numbers"))

    def _answers(self, method: str, *text: str, **scene: bool) -> list[tuple[Skill[Any], Any]]:
        answers = []
        for name, skill in self._watchers.items():
            try:
                if skill.has(method) and (answer := getattr(skill, method)(*text, **scene)):
                    answers.append((skill, answer))
            except Exception as error:
                log_failure(f"{name}.{method}", error)
        return answers
