"""Everybody who can speak in a conversation. A config reload swaps it whole."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from dialogue.errors import log_failure
from dialogue.reception import Reception
from dialogue.router import Router
from dialogue.skill import Skill
from dialogue.uploads import Clerk


@dataclass(frozen=True)
class Cast:
    skills: Mapping[str, Skill[Any]]
    router: Router
    reception: Reception
    clerk: Clerk[Any]

    @cached_property
    def speakers(self) -> dict[str, Skill[Any]]:
        return {**self.skills, self.reception.name: self.reception, self.clerk.name: self.clerk}

    @cached_property
    def _watchers(self) -> list[Skill[Any]]:
        return [skill for skill in self.skills.values() if skill.has("urgent")]

    def urgent_for(self, text: str, *, fiction: bool) -> Skill[Any] | None:
        for skill in self._watchers:
            try:
                if skill.urgent(text, fiction=fiction):
                    return skill
            except Exception as error:
                log_failure(f"{skill.name}.urgent", error)
        return None
