"""Decides which skill an uploaded file is for."""

from collections.abc import Mapping, Sequence
from pathlib import PurePath
from typing import Any

from dialogue.blocks import File
from dialogue.skill import RunsJob, Skill, State
from dialogue.turn import Turn


class FileJobs(Skill[State]):
    """Runs other skills' jobs on uploads. `turn.intent` names the skill."""

    async def narrow(self, turn: Turn, names: Sequence[str]) -> Sequence[str]:
        """Those of the named skills that the file looks meant for, or all of them."""
        return names


def reads(skill: Skill[Any], file: File) -> bool:
    return PurePath(file.name).suffix.lower() in skill.file_types


def takers(file: File, skills: Mapping[str, Skill[Any]], file_jobs: FileJobs[Any]) -> list[str]:
    """The skills that read such a file themselves, or have a job that `file_jobs` can run on it."""
    return [
        name
        for name, skill in skills.items()
        if reads(skill, file) or (isinstance(skill, RunsJob) and reads(file_jobs, file))
    ]
