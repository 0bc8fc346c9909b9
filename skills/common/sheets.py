"""Writes tables as JSON Lines, CSV, TSV or XLSX. A person's text never becomes a formula."""

import csv
import io
import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from dialogue.errors import ParlourError
from dialogue.text.words import plain_words

Rows = Sequence[Mapping[str, Any]]

FORMATS = (".jsonl", ".csv", ".tsv", ".xlsx")
MAX_XLSX_ROWS = 1_048_575
MAX_XLSX_CELL_CHARACTERS = 32_767

_FORMULA = re.compile(r"\s*[=+\-@]")
_NUMBER = re.compile(r"[-+]?\d+([.,]\d+)?([eE][-+]?\d+)?")


def json_line(row: Mapping[str, Any]) -> bytes:
    # A lone surrogate, which JSON input can hold, is written as the escape that it came as.
    return json.dumps(row, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"


def require_format(out: Path, formats: Sequence[str]) -> None:
    if out.suffix.lower() not in formats:
        raise ParlourError(f"--out must end in one of {', '.join(formats)}.")


def files(rows: Rows, summaries: Mapping[str, Rows], name: Path) -> dict[Path, bytes]:
    """The results as the file `name`. Summaries are more sheets in it, or else files beside it."""
    if name.suffix.lower() == ".xlsx":
        return {name: workbook({"Results": rows, **summaries})}
    return {name: render(rows, name.suffix.lower()), **beside(summaries, name)}


def beside(summaries: Mapping[str, Rows], name: Path) -> dict[Path, bytes]:
    suffix = name.suffix.lower()
    return {
        name.with_name("-".join([name.stem, *plain_words(title)]) + suffix): render(rows, suffix)
        for title, rows in summaries.items()
        if rows
    }


def render(rows: Rows, suffix: str) -> bytes:
    if suffix == ".jsonl":
        return b"".join(map(json_line, rows))
    if suffix == ".xlsx":
        return workbook({"Results": rows})
    text, columns = io.StringIO(), _columns(rows)
    writer = csv.writer(text, delimiter="\t" if suffix == ".tsv" else ",")
    writer.writerow(map(_inert, columns))
    writer.writerows([_inert(_cell(row.get(column))) for column in columns] for row in rows)
    # Excel needs the byte order mark to read a CSV as UTF-8.
    return text.getvalue().encode("utf-8-sig", errors="backslashreplace")


def workbook(sheets: Mapping[str, Rows]) -> bytes:
    from xlsxwriter import Workbook

    output = io.BytesIO()
    options = {"strings_to_formulas": False, "strings_to_urls": False, "nan_inf_to_errors": True}
    with Workbook(output, {**options, "constant_memory": True}) as book:
        bold = book.add_format({"bold": True})
        for title, rows in sheets.items():
            if len(rows) > MAX_XLSX_ROWS:
                raise ParlourError(
                    f"A spreadsheet holds at most {MAX_XLSX_ROWS:,} rows; write a CSV instead."
                )
            sheet, columns = book.add_worksheet(re.sub(r"[\[\]:*?/\\']", " ", title)[:31]), _columns(rows)
            sheet.add_write_handler(str, _write_text)
            sheet.set_column(0, len(columns), 22)
            sheet.freeze_panes(1, 0)
            sheet.write_row(0, 0, columns, bold)
            for number, row in enumerate(rows, 1):
                sheet.write_row(number, 0, [_cell(row.get(column)) for column in columns])
    return output.getvalue()


def _write_text(sheet: Any, row: int, column: int, text: str, *style: object) -> object:
    """XlsxWriter would take `{=…}` for an array formula, and cut a long text short."""
    if len(text) > MAX_XLSX_CELL_CHARACTERS:
        raise ParlourError(f"Row {row} has a text too long for a spreadsheet cell; write a CSV instead.")
    return sheet.write_string(row, column, text, *style) if text else 0


def _columns(rows: Rows) -> list[str]:
    return list({column: None for row in rows for column in row})


def _cell(value: object) -> object:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list | tuple | dict) else value


def _inert(value: object) -> object:
    """A leading apostrophe stops a spreadsheet from running a CSV cell."""
    risky = isinstance(value, str) and _FORMULA.match(value) and not _NUMBER.fullmatch(value)
    return f"'{value}" if risky else value
