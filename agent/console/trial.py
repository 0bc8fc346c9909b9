"""Tries an edit before it is saved: checks the assistant and runs its tests, in a worker."""

import asyncio
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml
from pydantic import BaseModel, Field

from agent.assistant import Assistant
from agent.channels import configured_connectors
from agent.checking import check_config
from agent.config import Config
from agent.console.guards import ON_DISK_ONLY
from agent.loading import entries
from agent.scripted.runner import Play, run_tests
from agent.stamps import paths_in
from agent.testing import chatting
from dialogue.errors import ParlourError
from dialogue.yamlfile import YamlFile

PACKAGES = [
    Path(__file__).resolve().parents[2] / name for name in ("agent", "connectors", "dialogue", "skills")
]
DOCUMENTS = "faq"
"""The folder whose files the console may make, and may then name in the config."""


class Failure(BaseModel):
    name: str
    cause: str


class Report(BaseModel):
    warnings: list[str] = Field(default_factory=list)
    passed: int = 0
    failures: list[Failure] = Field(default_factory=list)


def is_parlours(path: Path) -> bool:
    return any(map(path.is_relative_to, PACKAGES))


def named_paths(assistant: Assistant) -> set[tuple[str, Path]]:
    """The operator's files and folders that the config names, each with the kind of part that reads it."""
    config = assistant.config
    plans = map(assistant.blueprint, entries(config))
    parts = [*((plan.kind, plan.settings) for plan in plans), *configured_connectors(config)]
    return {
        (kind.__name__, path)
        for kind, settings in parts
        for path in paths_in(settings)
        if not is_parlours(path)
    }


def try_edit(
    config: Path,
    allowed: set[tuple[str, Path]],
    target: Path,
    content: bytes,
    scratch: Path,
    proof: dict[str, Any] | None,
) -> Report:
    """Raises `ParlourError` if the assistant would be invalid with `content` in `target`, or `proof` fail."""
    folder = config.parent
    mirror = _mirror(folder, target, scratch)
    mirrored = mirror / target.relative_to(folder)
    mirrored.unlink(missing_ok=True)  # It may be a link to the real file.
    mirrored.write_bytes(content)

    def tidy(message: str) -> str:
        return message.replace(f"{mirror}/", "").replace(f"{folder}/", "").replace(str(scratch), "")

    try:
        edited = Config.load(mirror / config.name)
        for kind, path in named_paths(Assistant(edited)):
            real = Path(str(path).removeprefix(str(scratch)))
            if (kind, real) not in allowed and not (
                kind == "Faq" and real.is_relative_to(folder / DOCUMENTS)
            ):
                raise ParlourError(f"{config.name}: the path {path} {ON_DISK_ONLY}")
        report = Report(warnings=list(map(tidy, check_config(edited).warnings)))
        if proof and (failure := asyncio.run(_failure(edited, proof))):
            raise ParlourError(
                "Not saved, because the message would still not reach the skill. If it isn't in English, "
                f"set `router.encoder` to a multilingual one first.\n{failure}"
            )

        async def test() -> None:
            async for tested in run_tests(edited, []):
                report.passed += tested.failure is None
                if tested.failure:
                    report.failures.append(Failure(name=tested.name, cause=tidy(tested.failure)))

        asyncio.run(test())
    except ParlourError as error:
        raise ParlourError(tidy(str(error))) from None
    return report


def try_case(config: Path, case: dict[str, Any]) -> str | None:
    return asyncio.run(_failure(Config.load(config), case))


async def _failure(config: Config, case: dict[str, Any]) -> str | None:
    script = yaml.safe_dump({"test_cases": [case]}, sort_keys=False, allow_unicode=True)
    [play] = Play.all_in(YamlFile.parse(script.encode(), Path("the test")))
    async with chatting(config) as chat:
        return (await play.run(chat)).failure


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Made outside the worker, which could not remove it when killed."""
    with TemporaryDirectory(prefix="parlour-trial-") as scratch:
        yield Path(scratch).resolve()


def _mirror(folder: Path, target: Path, scratch: Path) -> Path:
    """A likeness of `folder`, and of those above it so that `../` works, in which `target` can be replaced.

    It is all links but for the subfolder that holds `target`, and code, which finds its wording beside it.
    """
    branch = folder / target.relative_to(folder).parts[0]
    mirror = scratch / folder.relative_to(folder.anchor)
    mirror.mkdir(parents=True, exist_ok=True)
    if branch.is_dir():
        shutil.copytree(branch, mirror / branch.name, ignore_dangling_symlinks=True)
    (mirror / target.parent.relative_to(folder)).mkdir(parents=True, exist_ok=True)
    for code in folder.glob("*.py"):
        shutil.copyfile(code, mirror / code.name)
    for real in folder, *folder.parents:
        for entry in real.glob("*"):
            link = scratch / entry.relative_to(entry.anchor)
            if not link.exists():
                link.symlink_to(entry)
    return mirror
