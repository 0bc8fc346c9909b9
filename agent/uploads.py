"""Runs a skill's job on a file that was sent in chat, as a stored task in a worker."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from time import monotonic
from typing import Any

from pydantic import BaseModel, Field

from agent.config import Config
from agent.jobs import Job
from dialogue.blocks import Block, File, Table
from dialogue.errors import ParlourError
from dialogue.executor import TASK_SECONDS
from dialogue.languages import current_language
from dialogue.messages import Choice, Reply
from dialogue.skill import Context, Fit, Row, RunsJob, Skill
from dialogue.turn import Turn
from dialogue.uploads import FileJobs
from dialogue.yamlfile import YamlFile
from skills.common import tables
from skills.common.reading import UploadReader
from skills.common.workers import Worker, WorkerTimeoutError, emit

PREVIEW_ROWS = 10
MEMORY_MB = 4000
SMALL_FILE_BYTES = 64 << 10
QUICK_SECONDS = 30


class Request(BaseModel):
    skill: str = ""
    file: File | None = None
    columns: dict[str, str] = Field(default_factory=dict)
    """The column that the person chose for a field."""
    asked: str = ""
    """The field whose column is being asked for."""


@dataclass
class Result:
    rows: int
    failed: int
    files: dict[str, bytes]
    summary: Sequence[Row]


class Uploads(FileJobs[Request]):
    never_blocks = True
    file_types = tables.SUFFIXES

    def __init__(self, context: Context, skills: Mapping[str, Skill[Any]], config: YamlFile) -> None:
        super().__init__(context)
        self._skills, self._config = skills, config
        self._reader = UploadReader()
        # Small files have a worker to themselves, so that they never wait for an hour's work.
        self._quick, self._slow = (Worker("file processor", memory_mb=MEMORY_MB, nice=10) for _ in range(2))

    async def narrow(self, turn: Turn, names: Sequence[str]) -> Sequence[str]:
        """A sheet that has all of a job's several columns is plainly for that job."""
        needs = {name: self._required(name) for name in names if isinstance(self._skills[name], RunsJob)}
        wanted = [field for fields in needs.values() for field in fields]
        with suppress(
            ParlourError
        ):  # The skill that is chosen may read it in its own way, or else say why not.
            header = await self._header(turn, turn.files[0], wanted)
            fitting = [name for name, need in needs.items() if len(header.find(need)) == len(need) > 1]
            return fitting or names
        return names

    def accepts(self, text: str, state: Request) -> Fit:
        return Fit.NO  # A column is chosen by its button, or by typing the button's title.

    async def respond(self, turn: Turn, state: Request) -> Reply:
        if turn.routed:
            state.skill, state.file = str(turn.intent), turn.files[0]
        else:
            state.columns[state.asked] = turn.text
        if state.file is None or state.skill not in self._skills:
            return turn.say("stale_button")
        required = self._required(state.skill)
        header = await self._header(turn, state.file, required)
        found = header.find(required)
        for field in required:
            if field in found or field in state.columns:
                continue
            free = [c for c in header.columns if c not in (*found.values(), *state.columns.values())]
            if len(free) > 1:
                state.asked = field
                choices = [Choice(title=column, value=column) for column in free[:30]]
                return turn.offer("upload_column", choices=choices, field=field, file=state.file.name)
            if not free or len(required) > 1:
                header.require([field])
            state.columns[field] = free[0]
        turn.later(state)
        return self._as(state, turn.say("upload_started", file=state.file.name))

    async def work(self, turn: Turn, details: Row) -> Reply:
        request = Request.model_validate(details)
        assert request.file
        name = request.file.name
        result = await self._process(
            request,
            await turn.read(request.file),
            lambda done: turn.progress(self.phrases("upload_progress", file=name, share=f"{done:.0%}")),
        )
        blocks: list[Block] = [turn.attach(*file) for file in result.files.items()]
        if 0 < len(result.summary) <= PREVIEW_ROWS:
            columns = list(result.summary[0])
            blocks.insert(
                0, Table(columns=columns, rows=[[str(r.get(c, "")) for c in columns] for r in result.summary])
            )
        key = "upload_partly_done" if result.failed else "upload_done"
        return self._as(
            request, turn.say(key, blocks=blocks, file=name, rows=result.rows, failed=result.failed)
        )

    def close(self) -> None:
        self._reader.close()
        self._quick.close()
        self._slow.close()

    def _required(self, skill: str) -> list[str]:
        return tables.required_fields(Job(self._skills[skill]).record)

    async def _header(self, turn: Turn, file: File, expect: Sequence[str]) -> tables.Table:
        return await self._reader.read(read_header, file.name, await turn.read(file), expect)

    async def _process(self, request: Request, content: bytes, progress: Callable[[float], None]) -> Result:
        config = self._config.content, self._config.path  # The file itself may have been broken since.
        job = process, config, request, content
        if len(content) <= SMALL_FILE_BYTES:
            with suppress(WorkerTimeoutError):
                return await self._quick.run(*job, timeout=QUICK_SECONDS, on_event=progress)
        return await self._slow.run(*job, timeout=TASK_SECONDS, on_event=progress)

    @staticmethod
    def _as(request: Request, reply: Reply) -> Reply:
        return reply.model_copy(update={"skill": request.skill})


# What follows runs in the workers.


def read_header(name: str, content: bytes, expect: Sequence[str]) -> tables.Table:
    return tables.Table(name, tables.parse_table(name, content, expect).columns, [])


def process(config: tuple[bytes, Path], request: Request, content: bytes) -> Result:
    from agent.assistant import Assistant

    assert request.file
    source = Path(request.file.name)
    with closing(Assistant(Config.of(YamlFile.parse(*config)))) as assistant:
        job = Job(assistant.skill(request.skill), request.columns, language=current_language())
        table = tables.parse_table(source.name, content, job.expected_columns)
        rows, reported = [], monotonic()
        for row in job.run(table):
            rows.append(row)
            if monotonic() > reported + 1:
                reported = monotonic()
                emit(len(rows) / len(table.rows))
        suffix = source.suffix.lower()
        if suffix != ".jsonl":
            suffix = ".xlsx"
        rendered = job.render(rows, Path(f"{source.stem}-{request.skill}{suffix}"))
        files = {path.name: content for path, content in rendered.items()}
        summary = next(iter(job.summarise(rows).values()), ())
        return Result(len(rows), sum("error" in row for row in rows), files, summary)
