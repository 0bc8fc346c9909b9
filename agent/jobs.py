"""Runs a skill's job on one record, on every row of a table, or on a whole file."""

import gc
import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from dialogue.contracts.job import model_of
from dialogue.errors import ParlourError, did_you_mean, log_failure
from dialogue.languages import speaking
from dialogue.skill import (
    FileRequest,
    FileResult,
    ReadsWholeFiles,
    Row,
    RunsJob,
    RunsMany,
    Skill,
    Summarises,
)
from dialogue.training.progress import track
from skills.common import sheets, tables
from skills.common.tables import Table

CHUNK_ROWS = 256
SAMPLE_ROWS = 5


@dataclass
class Job:
    skill: Skill[Any]
    columns: Mapping[str, str] = field(default_factory=dict)
    """The column to read a field from, where it has another name."""
    defaults: Row = field(default_factory=dict)
    """Values for fields that a row leaves empty."""

    language: str = ""
    """That of its wording. By default, the one that the record or table is written in."""

    def __post_init__(self) -> None:
        if not isinstance(self.skill, RunsJob):
            raise ParlourError(f'The skill "{self.skill.name}" only chats; it has no job to run.')
        self._run, self.record = self.skill.run, model_of(self.skill.run, "record")
        fields = self.record.model_fields
        self.skill.context.detector.require(self.language)
        for name in (*self.columns, *self.defaults):
            if name not in fields:
                raise ParlourError(
                    f'The {self.skill.name} job has no field "{name}"{did_you_mean(name, fields)}'
                )

    @property
    def result(self) -> type[BaseModel] | None:
        """`None` if `run` doesn't say what it returns."""
        model = model_of(self._run, "return")
        return model if model.model_fields else None

    @property
    def description(self) -> str:
        """For a model that chooses among tools."""
        context, record = self.skill.context, inspect.cleandoc(self.record.__doc__ or "")
        return f"{(context.description or context.title).rstrip('.')}. {record}".strip()

    @property
    def expected_columns(self) -> list[str]:
        return [self.columns.get(name, name) for name in self.record.model_fields]

    def run_one(self, values: Row) -> Row:
        with speaking(self._language_of(values.values())):
            return self._run(tables.validate(self.record, values)).model_dump(mode="json")

    def run(self, table: Table) -> Iterator[Row]:
        """One row out for each row in, in order, with the input's columns. A row that fails has `error`."""
        sources = {name: self.columns.get(name, name) for name in self.record.model_fields}
        needed = [sources[name] for name in tables.required_fields(self.record) if name not in self.defaults]
        if table.columns:
            table.require([*needed, *self.columns.values()])
        found = table.find(sources.values())
        columns = {name: found[source] for name, source in sources.items() if source in found}
        sample = [
            *table.columns,
            *(row.cells.get(c) for row in table.rows[:SAMPLE_ROWS] for c in columns.values()),
        ]
        self.language = self._language_of(sample)
        size = CHUNK_ROWS if isinstance(self.skill, RunsMany) else 1
        for start in range(0, len(table.rows), size):
            rows = table.rows[start : start + size]
            with speaking(self.language):
                results = self._results(rows, columns)
            for row, result in zip(rows, results, strict=True):
                yield tables.joined(row.cells, result)

    def summarise(self, rows: Sequence[Row]) -> Mapping[str, Sequence[Row]]:
        with speaking(self._language_of(())):
            return self.skill.summarise(rows) if isinstance(self.skill, Summarises) else {}

    def render(self, rows: Sequence[Row], name: Path) -> dict[Path, bytes]:
        """The results as the file `name`. Summaries are more sheets in it, or else files beside it."""
        return sheets.files(rows, self.summarise(rows), name)

    def _language_of(self, values: Iterable[object]) -> str:
        text = " ".join(value for value in values if isinstance(value, str))
        return self.language or self.skill.context.detector.language_of(text)

    def _results(self, rows: Sequence[tables.Row], columns: Mapping[str, str]) -> list[Row]:
        records: list[BaseModel | ParlourError] = []
        for row in rows:
            try:
                records.append(tables.to_record(row, self.record, columns, self.defaults))
            except ParlourError as error:
                records.append(error)
        together = self._run_together([record for record in records if isinstance(record, BaseModel)])
        return [self._result(record, together) for record in records]

    def _run_together(self, records: list[BaseModel]) -> Iterator[BaseModel] | None:
        try:
            results = self.skill.run_many(records) if isinstance(self.skill, RunsMany) else None
        except Exception:  # Running them one by one finds the row at fault.
            return None
        return None if results is None else iter(results)

    def _result(self, record: BaseModel | ParlourError, together: Iterator[BaseModel] | None) -> Row:
        if isinstance(record, ParlourError):
            return {"error": str(record)}
        try:
            return (next(together) if together else self._run(record)).model_dump(mode="json")
        except ParlourError as error:
            return {"error": str(error)}
        except Exception as error:
            log_failure(f"The {self.skill.name} job", error)
            return {"error": f"the {self.skill.name} job failed on this row ({type(error).__name__})"}


def jobs_of(skills: Mapping[str, Skill[Any]]) -> dict[str, Job]:
    return {name: Job(skill) for name, skill in skills.items() if isinstance(skill, RunsJob)}


def run_file(skill: Skill[Any], request: FileRequest, show: Callable[[Row], object]) -> FileResult:
    """The files to write, and what to tell the user. With no `out`, each row goes to `show` instead."""
    out = request.out
    skill.context.detector.require(request.language)
    with speaking(request.language or skill.context.detector.default):
        whole = skill.run_file(request) if isinstance(skill, ReadsWholeFiles) else None
    job = None if whole else Job(skill, request.columns, request.defaults, request.language)
    rows = whole.rows if whole else _rows(job, request) if job else ()
    kept: list[Row] = []
    failed = count = 0
    for row in rows:
        failed, count = failed + ("error" in row), count + 1
        (kept.append if out else show)(row)
    result = whole or FileResult()
    if out and not result.files:
        result.files = job.render(kept, out) if job else sheets.files(kept, result.summaries, out)
    if failed:
        result.notes = [*result.notes, f'{failed:,} of {count:,} rows failed; "error" gives the cause.']
    return result


def _rows(job: Job, request: FileRequest) -> Iterator[Row]:
    if request.key:
        raise ParlourError(f"The {job.skill.name} job takes no --key.")
    if request.out:
        sheets.require_format(request.out, sheets.FORMATS)
    table = tables.parse_table(*request.file, job.expected_columns)
    gc.freeze()  # Or each full collection would look through every row.
    yield from track(job.run(table), job.skill.name, len(table.rows))
