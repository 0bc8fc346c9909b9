"""Reads and writes the assistant's own files. An edit is saved only after it has been tried."""

import asyncio
import shutil
from collections.abc import Callable
from contextlib import closing, suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from agent.console.guards import refuse_risky_edit
from agent.console.masking import YAML_SUFFIXES, Masked
from agent.console.trial import (
    DOCUMENTS,
    Report,
    is_parlours,
    named_paths,
    scratch_folder,
    try_case,
    try_edit,
)
from agent.reloading import Live
from dialogue.artefacts import replacing, write_file
from dialogue.errors import ParlourError
from skills.common.workers import Worker

SUFFIXES = (*YAML_SUFFIXES, ".md", ".txt", ".csv", ".tsv", ".jsonl")
MAX_FILE_BYTES = 1 << 20
TRIAL_SECONDS = 600
TESTS = "tests"
DOCUMENT_SUFFIXES = (".md", ".txt", ".csv")


class Document(BaseModel):
    name: str
    text: str
    """With its secrets masked."""
    version: str


class Edit(Document):
    """`version` is that of the document which was edited."""

    save: bool = True
    despite_tests: bool = False


class Outcome(Report):
    saved: bool = False


class Editor:
    def __init__(self, live: Live) -> None:
        self._live = live
        self._config = live.assistant.config.file.path.parent.resolve() / live.assistant.config.file.path.name
        self._folder = self._config.parent
        self._one_at_a_time = asyncio.Lock()

    def names(self) -> list[str]:
        """The config, then the text files that it names and the tests, where they are in its own folder."""
        assistant = self._live.assistant
        data = assistant.config.settings.data
        named = [self._config, *list(assistant.stamps), self._folder / TESTS, self._folder / DOCUMENTS]
        places = [place for place in map(Path.resolve, named) if place.is_relative_to(self._folder)]
        files = [
            file for place in places for file in (sorted(place.rglob("*")) if place.is_dir() else [place])
        ]
        names = [
            file.relative_to(self._folder).as_posix()
            for file in files
            if file.suffix in SUFFIXES and file.is_file() and file == file.resolve()
            if not is_parlours(file)
            # The config is edited only under its own name, where its guards apply.
            if file == self._config or not (file.is_relative_to(data) or file == self._config.resolve())
        ]
        return [name for name in dict.fromkeys(names) if "/." not in f"/{name}"]

    def read(self, name: str) -> Document:
        masked = Masked.of(_decoded(name, self._content(name)), Path(name))
        return Document(name=name, text=masked.text, version=_version(masked))

    async def apply(self, edit: Edit) -> Outcome:
        def revise(text: str) -> str:
            masked, path = Masked.of(text, Path(edit.name)), Path(edit.name)
            if edit.version != _version(masked):
                raise HTTPException(409, f"{path} has changed since you opened it. Open it again.")
            if path.suffix in YAML_SUFFIXES:
                refuse_risky_edit(masked.text, edit.text, path, is_config=edit.name == self._config.name)
            return masked.restore(edit.text, path)

        return await self.change(edit.name, revise, save=edit.save, despite_tests=edit.despite_tests)

    async def change_config(
        self, revise: Callable[[str], str], *, despite_tests: bool, proof: dict[str, Any] | None = None
    ) -> Outcome:
        """`proof` is a scripted case that must pass with the change, or nothing is saved."""
        return await self.change(self._config.name, revise, despite_tests=despite_tests, proof=proof)

    async def rehearse(self, case: dict[str, Any]) -> str | None:
        """Why a scripted case fails on the assistant as it is saved, if it does."""
        with closing(Worker("test run", nice=10)) as worker:
            return await worker.run(try_case, self._config, case, timeout=TRIAL_SECONDS)

    def create(self, name: str) -> None:
        """An empty test, or an empty document in `faq/` or in a folder that the config names."""
        path = self._folder / name
        named = [place.resolve() for _, place in named_paths(self._live.assistant)]
        places = (
            (self._folder / TESTS,) if path.suffix in YAML_SUFFIXES else (self._folder / DOCUMENTS, *named)
        )
        fits = (
            name.isprintable()
            and path.suffix in (*YAML_SUFFIXES, *DOCUMENT_SUFFIXES)
            and "/." not in f"/{name}"
        )
        if not (fits and path == path.resolve() and self._is_own(path) and set(places) & set(path.parents)):
            raise ParlourError(
                f"A new file must be {TESTS}/NAME.yml, or be .md, .txt or .csv in {DOCUMENTS}/ or in a "
                "folder that the config names."
            )
        if path.exists():
            raise ParlourError(f"{name} already exists.")
        write_file(path, b"test_cases: []\n" if path.suffix in YAML_SUFFIXES else b"")

    def delete(self, name: str) -> None:
        path = self._folder / name
        named = {place for _, place in named_paths(self._live.assistant)}
        if name not in self.names() or not name.startswith(f"{TESTS}/") or path in named:
            raise ParlourError(f"The console can delete only a file in {TESTS}/.")
        path.unlink(missing_ok=True)

    def add_test(self, stem: str, case: dict[str, Any]) -> str:
        """Writes a script under a name that no file has yet, and returns that name."""
        folder = self._folder / TESTS
        if folder != folder.resolve() or is_parlours(folder):
            raise ParlourError(f"{folder} is not the assistant's own folder.")
        paths = (folder / f"{stem}{f'_{number}' if number > 1 else ''}.yml" for number in range(1, 10_000))
        path = next(path for path in paths if not path.exists())
        script = yaml.safe_dump({"test_cases": [case]}, sort_keys=False, allow_unicode=True, width=110)
        write_file(path, script.encode())
        return f"{TESTS}/{path.name}"

    async def change(
        self,
        name: str,
        revise: Callable[[str], str],
        *,
        save: bool = True,
        despite_tests: bool = False,
        proof: dict[str, Any] | None = None,
    ) -> Outcome:
        async with self._one_at_a_time:
            before = await asyncio.to_thread(self._content, name)
            after = _encoded_like(before, await asyncio.to_thread(revise, _decoded(name, before)))
            if len(after) > MAX_FILE_BYTES:
                raise ParlourError(f"{name} would be larger than the editor's limit of 1 MB.")
            outcome = Outcome(**dict(await self._try(name, after, proof)))
            if save and (despite_tests or not await self._breaks_a_test(outcome, name, before)):
                await asyncio.to_thread(self._write, name, before, after)
                await self._live.refresh()
                outcome.saved = True
            return outcome

    async def _breaks_a_test(self, outcome: Report, name: str, before: bytes) -> bool:
        """A test that failed already must not hold up every other edit."""
        failing = {failure.name for failure in outcome.failures}
        with suppress(ParlourError):  # The edit may mend an assistant that could not be tested at all.
            failing -= {each.name for each in (await self._try(name, before)).failures} if failing else set()
        return bool(failing)

    async def _try(self, name: str, content: bytes, proof: dict[str, Any] | None = None) -> Report:
        allowed, target = named_paths(self._live.assistant), self._folder / name
        with scratch_folder() as scratch, closing(Worker("test run", nice=10)) as worker:
            return await worker.run(
                try_edit, self._config, allowed, target, content, scratch, proof, timeout=TRIAL_SECONDS
            )

    def _is_own(self, path: Path) -> bool:
        data = self._live.assistant.config.settings.data
        return path.is_relative_to(self._folder) and not (is_parlours(path) or path.is_relative_to(data))

    def _content(self, name: str) -> bytes:
        if name not in self.names():
            raise HTTPException(404, "The console can edit only the assistant's own YAML and text files.")
        path = self._folder / name
        try:
            if path.stat().st_size > MAX_FILE_BYTES:
                raise ParlourError(f"{name} is larger than the editor's limit of 1 MB.")
            return path.read_bytes()
        except OSError as error:
            raise ParlourError(f"{name} can't be read: {error.strerror}") from None

    def _write(self, name: str, before: bytes, after: bytes) -> None:
        if self._content(name) != before:
            raise HTTPException(409, f"{name} changed while the tests ran. Open it again.")
        try:
            with replacing(self._folder / name) as fresh:
                fresh.write_bytes(after)
                shutil.copymode(self._folder / name, fresh)
        except OSError as error:
            raise ParlourError(f"{name} can't be written: {error.strerror}") from None


def _version(masked: Masked) -> str:
    """Of the masked text, since a hash of the whole would let a secret be guessed."""
    return sha256(masked.text.encode()).hexdigest()[:16]


def _decoded(name: str, content: bytes) -> str:
    try:
        return content.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError:
        raise ParlourError(f"{name} is not UTF-8 text; save it as UTF-8") from None


def _encoded_like(original: bytes, text: str) -> bytes:
    """Keeps Windows' line ends, and the byte order mark that Excel needs."""
    text = text.replace("\n", "\r\n") if b"\r\n" in original else text
    return text.encode("utf-8-sig" if original.startswith(b"\xef\xbb\xbf") else "utf-8")
