"""Reads tables as people save them: CSV, TSV, spreadsheets, JSON Lines and lines of text."""

import csv
import datetime
import io
import json
import re
import zipfile
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from dialogue.errors import ParlourError, did_you_mean
from dialogue.yamlfile import explain
from skills.common.archives import open_archive
from skills.common.decoding import decode

M = TypeVar("M", bound=BaseModel)
Cells = dict[str, Any]
Grid = Iterator[tuple[int, list[str]]]

DELIMITED = (".csv", ".tsv", ".tab")
SPREADSHEETS = (".xlsx", ".xlsm", ".xls", ".ods")
JSON_LINES = (".jsonl", ".ndjson")
SUFFIXES = (*DELIMITED, *SPREADSHEETS, *JSON_LINES, ".txt")

MAX_UNPACKED_BYTES = 1 << 30
HEADER_SEARCH_ROWS = 30

csv.field_size_limit(64 << 20)


class EmptyError(ParlourError):
    """A file was read, and holds nothing."""


@dataclass(slots=True)
class Row:
    line: int
    cells: Cells
    """Under the file's own column names. Text, except in JSON Lines."""
    error: str | None = None
    """Why this row could not be read."""


@dataclass
class Table:
    name: str
    columns: list[str]
    rows: list[Row]

    def find(self, fields: Collection[str]) -> dict[str, str]:
        """The column for each of `fields` that has one, whatever its case and spacing."""
        by_key = {column_key(column): column for column in reversed(self.columns)}
        found = {field: field if field in self.columns else by_key.get(column_key(field)) for field in fields}
        return {field: column for field, column in found.items() if column is not None}

    def require(self, fields: Collection[str]) -> None:
        found = self.find(fields)
        for field in fields:
            if field not in found:
                columns = ", ".join(self.columns[:20])
                raise ParlourError(f'{self.name}: needs a column "{field}", but has only: {columns}')


class Sheet(NamedTuple):
    """One tab of a spreadsheet."""

    title: str
    rows: list[list[Any]]
    merged: list[tuple[tuple[int, int], tuple[int, int]]]
    """The first and the last cell of each merged range, as a row and a column from 0."""
    visible: bool


def column_key(name: str) -> str:
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


def read_table(path: Path, expect: Collection[str] = ()) -> Table:
    """`expect` names columns that the caller hopes for, which tells the header from a title above it."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise ParlourError(f"{path}: can't be read: {error.strerror}") from None
    return parse_table(str(path), content, expect)


def parse_table(name: str, content: bytes, expect: Collection[str] = ()) -> Table:
    """Reads `content` in the format that the suffix of `name` gives. A .txt has one column, `text`."""
    suffix, keys = Path(name).suffix.lower(), {column_key(field) for field in expect}
    if suffix in SPREADSHEETS:
        table = _from_grid(name, _sheet(name, content, keys), keys)
    elif suffix in DELIMITED:
        table = _from_grid(name, delimited(name, decode(name, content), keys), keys)
    elif suffix in JSON_LINES:
        rows = [_json_row(number, line) for number, line in _lines(decode(name, content)) if line.strip()]
        table = Table(name, list({column: None for row in rows for column in row.cells}), rows)
    elif suffix == ".txt":
        table = Table(name, ["text"], [Row(n, {"text": line}) for n, line in _lines(decode(name, content))])
    else:
        raise ParlourError(
            f'{name}: can\'t read a "{suffix}" file as a table{did_you_mean(suffix, SUFFIXES)}'
        )
    if not table.rows:
        raise EmptyError(f"{name}: has no rows of data")
    return table


def read_records(path: Path, model: type[M]) -> list[M]:
    """Every row as a record. The first bad row is refused with its line."""
    table = read_table(path, model.model_fields)
    columns = table.find(model.model_fields)
    if table.columns:
        table.require(required_fields(model))
    records = []
    for row in table.rows:
        try:
            records.append(to_record(row, model, columns))
        except ParlourError as error:
            raise ParlourError(f"{path}:{row.line}: {error}") from None
    return records


def required_fields(model: type[BaseModel]) -> list[str]:
    return [name for name, field in model.model_fields.items() if field.is_required()]


def to_record(row: Row, model: type[M], columns: Mapping[str, str], defaults: Cells | None = None) -> M:
    """`columns` maps fields to columns. An empty cell leaves a default alone; a list is JSON in its cell."""
    if row.error:
        raise ParlourError(row.error)
    values = dict(row.cells) if model.model_config.get("extra") == "allow" else {}
    values.update(defaults or {})
    for field, column in columns.items():
        value = row.cells.get(column)
        if value not in (None, "") or (value == "" and field not in values and _required(model, field)):
            values[field] = value
        elif field not in (defaults or {}):
            values.pop(field, None)
    return validate(model, values)


def validate(model: type[M], values: Cells) -> M:
    """Validates a record whose values may be typed as text, or be numbers where text is wanted."""
    try:
        return model.model_validate(values)
    except ValidationError as error:
        repaired = dict(values)
        for problem in error.errors():
            if problem["loc"] and (field := str(problem["loc"][0])) in values:
                repaired[field] = _retyped(values[field], problem["type"])
    try:
        return model.model_validate(repaired)
    except ValidationError as error:
        raise ParlourError("; ".join(explain(problem, model) for problem in error.errors()[:3])) from None


def joined(cells: Cells, result: Cells) -> Cells:
    """An input column that shares a name with a result, such as an earlier `verdict`, is kept beside it."""
    row = {**cells, **result}
    for name in cells.keys() & result.keys():
        if cells[name] != result[name]:
            kept = f"input_{name}"
            while kept in row:
                kept = f"input_{kept}"
            row[kept] = cells[name]
    return row


def _required(model: type[BaseModel], field: str) -> bool:
    return model.model_fields[field].is_required()


def _retyped(value: object, problem: str) -> object:
    if problem == "string_type" and type(value) in (int, float):
        return str(value)
    if isinstance(value, str):
        if problem in ("list_type", "dict_type", "tuple_type", "model_type"):
            with suppress(ValueError, RecursionError):
                return json.loads(value)
        # A decimal comma, unless it could be a thousands separator.
        if problem == "float_parsing" and re.fullmatch(r"-?(0,\d+|\d+,(\d{1,2}|\d{4,}))", value.strip()):
            return value.replace(",", ".")
        if problem in ("literal_error", "enum"):
            return value.strip().lower()
    return value


def _lines(text: str) -> Iterator[tuple[int, str]]:
    return enumerate((line.removesuffix("\n") for line in io.StringIO(text, newline=None)), 1)


def _json_row(number: int, line: str) -> Row:
    try:
        cells = json.loads(line)
    except (ValueError, RecursionError):
        return Row(number, {}, f"line {number} is not valid JSON")
    return (
        Row(number, cells) if isinstance(cells, dict) else Row(number, {}, f"line {number} is no JSON object")
    )


def delimited(name: str, text: str, keys: set[str]) -> Grid:
    """Splits by whichever separator gives the best header."""
    if text.startswith("```"):  # Pasted from a chat. The opening fence is passed over as a title is.
        text = text.rstrip().removesuffix("\n```")

    def grid(separator: str, strict: bool = False) -> Grid:
        lines = io.StringIO(text, newline="")
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
        line = 1
        try:
            for cells in reader:
                if any(cell.strip() for cell in cells):
                    yield line, cells
                line = reader.line_num + 1
        except csv.Error as error:
            raise ParlourError(
                f"{name}:{line}: a quotation mark is not closed or not doubled ({error})"
            ) from None

    def quality(separator: str) -> tuple[int, int, int]:
        rows = [cells for _, cells in islice(grid(separator), HEADER_SEARCH_ROWS)]
        width, agreeing = Counter(map(len, rows)).most_common(1)[0] if rows else (0, 0)
        return max((_matches(cells, keys) for cells in rows), default=0), agreeing * (width > 1), width

    usual = ",;\t|" if name.lower().endswith(".csv") else "\t,;|"
    scores = {separator: quality(separator) for separator in usual}
    return grid(max(usual, key=scores.__getitem__), strict=True)


def open_sheets(name: str, content: bytes, *, merged: bool = False) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    if zipfile.is_zipfile(io.BytesIO(content)):
        open_archive(name, content, MAX_UNPACKED_BYTES).close()
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        opened = [
            (each, book.get_sheet_by_name(each.name, load_merged_cells=merged))
            for each in book.sheets_metadata
        ]
        return [
            Sheet(
                each.name,
                sheet.to_python(skip_empty_area=False),
                sheet.merged_cell_ranges if merged else [],
                each.visible == SheetVisibleEnum.Visible,
            )
            for each, sheet in opened
        ]
    except CalamineError as error:
        raise ParlourError(f"{name}: is not a spreadsheet that I can open ({error})") from None


def _sheet(name: str, content: bytes, keys: set[str]) -> Grid:
    """The first sheet that has the most of the expected columns."""
    sheets = [sheet.rows for sheet in open_sheets(name, content)]

    def quality(rows: list[list[Any]]) -> int:
        return max((_matches(list(map(str, cells)), keys) for cells in rows[:HEADER_SEARCH_ROWS]), default=-1)

    for line, cells in enumerate(max(sheets, key=quality, default=[]), 1):
        if any(str(cell).strip() for cell in cells):
            yield line, [cell_text(cell) for cell in cells]


def cell_text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"  # Spreadsheets keep 15 digits, and have no integers.
    return cell.isoformat() if isinstance(cell, datetime.date) else str(cell)


def _matches(cells: list[str], keys: set[str]) -> int:
    return len(keys.intersection(column_key(cell) for cell in cells if len(cell) < 100))


def _filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _from_grid(name: str, grid: Grid, keys: set[str]) -> Table:
    lines = list(grid)
    if not lines:
        return Table(name, [], [])
    start = _header_position([cells for _, cells in lines[:HEADER_SEARCH_ROWS]], keys)
    header, body = [cell.strip() for cell in lines[start][1]], lines[start + 1 :]
    columns: dict[str, int] = {}
    for position, title in enumerate(header):
        if column_key(title) in keys and column_key(title) in map(column_key, columns):
            raise ParlourError(f'{name}:{lines[start][0]}: has two columns "{title}"; rename one')
        if title or any(cells[position:] and cells[position].strip() for _, cells in body):
            unique = title if title and title not in columns else f"{title or 'column'} {position + 1}"
            columns[unique] = position
    rows = []
    for line, cells in body:
        row = Row(line, {column: cells[at] if at < len(cells) else "" for column, at in columns.items()})
        if len(cells) > len(header) and _filled(cells[len(header) :]):
            row.error = too_many_cells(line)
        rows.append(row)
    return Table(name, list(columns), rows)


def too_many_cells(line: int) -> str:
    return f"line {line} has more cells than the header; put quotes around text with separators"


def _header_position(rows: list[list[str]], keys: set[str]) -> int:
    """The first row with the most expected names, or else the first that is about as full as the rest."""
    matches = [_matches(cells, keys) for cells in rows]
    if any(matches):
        return matches.index(max(matches))
    usual = Counter(map(_filled, rows)).most_common(1)[0][0]
    return next(at for at, cells in enumerate(rows) if _filled(cells) >= max(usual - 1, min(usual, 2)))
