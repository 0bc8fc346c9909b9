"""Runs a skill's job on one record, or on every row of a table."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from dialogue.errors import ParlourError, did_you_mean, log_failure
from dialogue.skill import Row, Skill
from skills.common import sheets, tables
from skills.common.tables import Table

CHUNK_ROWS = 256

_WORD = re.compile(r"\w+")


@dataclass
class Job:
    skill: Skill[Any]
    columns: Mapping[str, str] = field(default_factory=dict)
    """The column to read a field from, where it has another name."""
    defaults: Row = field(default_factory=dict)
    """Values for fields that a row leaves empty."""

    def __post_init__(self) -> None:
        if not self.skill.has("run"):
            raise ParlourError(f'The skill "{self.skill.name}" only chats; it has no job to run.')
        self.record = self.skill.model_of("run", "record")
        fields = self.record.model_fields
        for name in (*self.columns, *self.defaults):
            if name not in fields:
                raise ParlourError(
                    f'The {self.skill.name} job has no field "{name}"{did_you_mean(name, fields)}'
                )

    @property
    def expected_columns(self) -> list[str]:
        return [self.columns.get(name, name) for name in self.record.model_fields]

    @property
    def formats(self) -> tuple[str, ...]:
        return (*sheets.FORMATS, ".txt") if self.skill.rewrites else sheets.FORMATS

    def run_one(self, values: Row) -> Row:
        return self.skill.run(tables.validate(self.record, values)).model_dump(mode="json")

    def run(self, table: Table) -> Iterator[Row]:
        """One row out for each row in, in order, with the input's columns. A row that fails has `error`."""
        sources = {name: self.columns.get(name, name) for name in self.record.model_fields}
        needed = [sources[name] for name in tables.required_fields(self.record) if name not in self.defaults]
        if table.columns:
            table.require([*needed, *self.columns.values()])
        found = table.find(sources.values())
        columns = {name: found[source] for name, source in sources.items() if source in found}
        size = CHUNK_ROWS if self.skill.has("run_many") else 1
        for start in range(0, len(table.rows), size):
            rows = table.rows[start : start + size]
            for row, result in zip(rows, self._results(rows, columns), strict=True):
                yield _joined(row.cells, result)

    def render(self, rows: Sequence[Row], name: Path) -> dict[Path, bytes]:
        """The results as the file `name`. Summaries are more sheets in it, or else files beside it."""
        suffix, summaries = name.suffix.lower(), self.skill.summarise(rows)
        if suffix == ".xlsx":
            return {name: sheets.workbook({"Results": rows, **summaries})}
        if suffix == ".txt":
            lines = (f"{row.get(str(self.skill.rewrites), row.get('text', ''))}\n" for row in rows)
            results, suffix = "".join(lines).encode(), ".csv"
        else:
            results = sheets.render(rows, suffix)
        beside = {
            name.with_name(f"{name.stem}-{'-'.join(_WORD.findall(title.lower()))}{suffix}"): sheets.render(
                summary, suffix
            )
            for title, summary in summaries.items()
            if summary
        }
        return {name: results, **beside}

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
            results = self.skill.run_many(records)
        except Exception:  # Running them one by one finds the row at fault.
            return None
        return None if results is None else iter(results)

    def _result(self, record: BaseModel | ParlourError, together: Iterator[BaseModel] | None) -> Row:
        if isinstance(record, ParlourError):
            return {"error": str(record)}
        try:
            return (next(together) if together else self.skill.run(record)).model_dump(mode="json")
        except ParlourError as error:
            return {"error": str(error)}
        except Exception as error:
            log_failure(f"The {self.skill.name} job", error)
            return {"error": f"the {self.skill.name} job failed on this row ({type(error).__name__})"}


def _joined(cells: Row, result: Row) -> Row:
    """An input column that shares a name with a result, such as an earlier `verdict`, is kept beside it."""
    row = {**cells, **result}
    for name in cells.keys() & result.keys():
        if cells[name] != result[name]:
            kept = f"input_{name}"
            while kept in row:
                kept = f"input_{kept}"
            row[kept] = cells[name]
    return row
