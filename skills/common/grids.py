"""Reads every tab of a sheet as a grid of the texts that its cells show, with no header assumed."""

import datetime
import io
import re
import warnings
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import fromstring

from dialogue.errors import ParlourError
from skills.common import tables
from skills.common.archives import open_archive, read_xml
from skills.common.decoding import decode

Shown = Iterator[tuple[str, int, int, str]]
"""A tab's title, a row and a column from 0, and what that cell shows."""

MAX_REPEATS = 1000

_DECORATION = re.compile(r"\[\$([^\]-]*)[^\]]*\]|\[[^\]hms]*\]|\[(?:White|Magenta)\]|[_*].|[\\\"]")
_DIGITS = re.compile(r"[#0?][#0?,]*(?:\.(0*)([#?]*))?(E[-+]0+)?|\.(0+)")
_FRACTION = re.compile(r"([#0] +)?[#0?]+ ?/ ?([#?]+|[1-9]\d*)")
_TABLE, _OFFICE = (f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "office"))


class Number(str):
    """The text of a cell that holds a number. Its point is a decimal point, whatever the sheet's habits."""

    __slots__ = ()


class Line(NamedTuple):
    number: int
    cells: list[str]


class Tab(NamedTuple):
    title: str
    lines: list[Line]
    """Without the empty ones. Each cell of a merged range has the range's text."""


def read_tabs(name: str, content: bytes) -> list[Tab]:
    """A CSV or a TSV is one tab with no title. Hidden and empty tabs are left out."""
    suffix = Path(name).suffix.lower()
    if suffix not in tables.SPREADSHEETS:
        grid = tables.delimited(name, decode(name, content), set())
        return [Tab("", [Line(number, list(map(_unguarded, cells))) for number, cells in grid])]
    sheets = {
        sheet.title: sheet
        for sheet in tables.open_sheets(name, content, merged=suffix != ".ods")
        if sheet.visible
    }
    grids = {title: [list(map(_plain, row)) for row in sheet.rows] for title, sheet in sheets.items()}
    if content[:2] == b"PK":
        for title, row, column, text in (_shown_in_ods if suffix == ".ods" else _shown_in_xlsx)(
            name, content
        ):
            if title in grids and row < len(grids[title]) and column < len(grids[title][row]):
                grids[title][row][column] = text
    for title, grid_rows in grids.items():
        for (top, left), (bottom, right) in sheets[title].merged:
            for cells in grid_rows[top : bottom + 1]:
                cells[left : right + 1] = grid_rows[top][left : left + 1] * len(cells[left : right + 1])
    tabs = (
        Tab(
            title, [Line(number, cells) for number, cells in enumerate(rows, 1) if any(map(str.strip, cells))]
        )
        for title, rows in grids.items()
    )
    return [tab for tab in tabs if tab.lines]


def as_shown(value: object, number_format: str) -> str | None:
    """A value under an Excel number format, without separators of thousands. `None` leaves it as it is."""
    layout = _DECORATION.sub(lambda match: match[1] or "", number_format.split(";")[0]).strip()
    if isinstance(value, datetime.time | datetime.timedelta):
        if isinstance(value, datetime.time):
            value = datetime.timedelta(hours=value.hour, minutes=value.minute, seconds=value.second)
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return "{}:{:02}".format(*divmod(minutes, 60)) + f":{seconds:02}" * ("s" in layout.lower())
    if isinstance(value, datetime.date):
        orders = {"d/m": (value.day, value.month), "m/d": (value.month, value.day)}
        order = orders.get(layout.lower().replace("dd", "d").replace("mm", "m"))
        return "{}/{}".format(*order) if order else None
    if not isinstance(value, int | float) or isinstance(value, bool) or not abs(value) < 1e300:
        return None
    exact = Decimal(f"{value:.15g}")
    if fraction := _FRACTION.search(layout):
        return _as_fraction(Fraction(exact), mixed=bool(fraction[1]), bottom=fraction[2])
    digits = _DIGITS.search(layout)
    return digits and Number(
        layout[: digits.start()] + _as_decimal(exact, digits, "%" in layout) + layout[digits.end() :]
    )


def _as_decimal(value: Decimal, digits: re.Match[str], percent: bool) -> str:
    least = len(digits[1] or digits[4] or "")
    if digits[3]:
        return f"{value:.{least}E}"
    most = Decimal(10) ** -(least + len(digits[2] or ""))
    rounded = (value * (100 if percent else 1)).quantize(most, ROUND_HALF_UP, Context(prec=400))
    whole, _, decimals = f"{rounded:f}".partition(".")
    return f"{whole}.{decimals.rstrip('0').ljust(least, '0')}".rstrip(".")


def _as_fraction(value: Fraction, *, mixed: bool, bottom: str) -> str:
    below = (
        int(bottom) if bottom.isdigit() else abs(value).limit_denominator(10 ** len(bottom) - 1).denominator
    )
    above = round(abs(value) * below)
    whole, rest = divmod(above, below) if mixed or below == 1 else (0, above)
    parts = [str(whole)] * bool(whole or not rest) + [f"{rest}/{below}"] * bool(rest)
    return "-" * (value < 0) + " ".join(parts)


def _plain(cell: object) -> str:
    return Number(tables.cell_text(cell)) if isinstance(cell, int | float) else tables.cell_text(cell)


def _unguarded(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from running it."""
    return cell[1:] if re.match(r"'\s*[=+\-@]", cell) else cell


def _shown_in_xlsx(name: str, content: bytes) -> Shown:
    """Calamine gives values only, and reads an error such as #NAME? as an empty cell."""
    from openpyxl import load_workbook

    try:
        with warnings.catch_warnings(action="ignore"):  # Of features that we don't read.
            book: Any = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
            for sheet in book.worksheets:
                sheet.reset_dimensions()
                for cell in (cell for row in sheet.iter_rows() for cell in row if cell.value is not None):
                    if cell.data_type == "e":
                        yield sheet.title, cell.row - 1, cell.column - 1, cell.value
                    elif cell.data_type in "nd" and (text := as_shown(cell.value, cell.number_format)):
                        yield sheet.title, cell.row - 1, cell.column - 1, text
    except Exception as error:  # It fails on a damaged file with errors of every kind.
        raise ParlourError(f"{name}: is not a spreadsheet that I can open ({type(error).__name__})") from None


def _shown_in_ods(name: str, content: bytes) -> Shown:
    with open_archive(name, content) as archive:
        document = fromstring(read_xml(name, archive, "content.xml"))
    for table in document.iter(f"{_TABLE}table"):
        top = 0
        for row in table.iter(f"{_TABLE}table-row"):
            left, height = 0, int(row.get(f"{_TABLE}number-rows-repeated", 1))
            for cell in row:
                width = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
                text = "".join(part for each in cell if each.tag.endswith("}p") for part in each.itertext())
                is_number = cell.get(f"{_OFFICE}value-type") in ("float", "percentage", "currency")
                if (is_number or text.startswith(("#", "Err:"))) and height * width <= MAX_REPEATS:
                    for down, across in ((y, x) for y in range(height) for x in range(width)):
                        yield table.get(f"{_TABLE}name", ""), top + down, left + across, text
                left += width
            top += height
