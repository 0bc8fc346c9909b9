"""Finds the header of a tab, the role of each column, and who each row belongs to."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from skills.common import tables
from skills.common.grids import Line, Tab
from skills.math.engine.sheets.headings import LEARNER_ROLES, Heading, read_heading
from skills.math.engine.sheets.records import Contents, DoubtError, Learner

_NAME = re.compile(r"[^\W\d_a-z][^\W\d_]+(?:[-'’ ,.]+[^\W\d_]+){0,4}\.?|\S+@\S+")
_YES_OR_NO = frozenset({"yes", "no", "true", "false"})


def text_of(cell: Any) -> str:
    """A cell of JSON Lines may hold any value."""
    return " ".join(str("" if cell is None else cell).split())


def looks_like_names(cells: Sequence[Any]) -> bool:
    filled = [text for cell in cells if (text := text_of(cell)[:100])]
    names = [text for text in filled if _NAME.fullmatch(text) and text.casefold() not in _YES_OR_NO]
    return bool(filled) and len(names) >= 0.8 * len(filled)


@dataclass
class Frame:
    """A tab under its header. Every line is at least as long as the header."""

    name: str
    titles: list[str]
    headings: list[Heading]
    lines: list[Line]
    above: list[Line]
    errors: dict[int, str]
    """Why a line could not be read, by its number."""

    def having(self, *roles: str) -> list[int]:
        """The columns with these roles that belong to no single question."""
        return [
            at for at, heading in enumerate(self.headings) if heading.role in roles and not heading.number
        ]

    def column(self, at: int) -> list[Any]:
        return [line.cells[at] for line in self.lines]

    def only(self, field: str, columns: list[int]) -> int | None:
        if len(columns) > 1:
            raise DoubtError(self.name, field, [self.titles[at] for at in columns])
        return columns[0] if columns else None

    def learner_columns(self, candidates: list[int], contents: Contents) -> list[int]:
        """Those whose headings say so, or else the one among `candidates`."""
        if not self.having("name", "id") and (guess := self.only("learner", candidates)) is not None:
            self.headings[guess] = Heading("name")
            contents.note("note_learner_column", column=self.titles[guess])
        return [at for at in self.having(*LEARNER_ROLES) if any(map(text_of, self.column(at)))]

    def learner(self, cells: Sequence[Any], columns: list[int]) -> Learner:
        return tuple((self.titles[at], text_of(cells[at])) for at in columns)

    def choose(self, columns: Mapping[str, str]) -> None:
        """Gives roles to the columns that the user has named, and takes those roles from the others."""
        for field, title in columns.items():
            found = tables.Table(self.name, self.titles, []).find([title])
            rivals = ("name", "id") if field == "learner" else (field,)
            if found or not title:
                for at in self.having(*rivals):
                    self.headings[at] = Heading("other")
                for at in self.having("") if not title else ():
                    self.headings[at] = (
                        Heading("other") if looks_like_names(self.column(at)) else self.headings[at]
                    )
            if found:
                self.headings[self.titles.index(found[title])] = Heading(rivals[0])


def frame_of(name: str, tab: Tab, chosen: Mapping[str, str]) -> Frame:
    start = _header_position(
        tab.lines[: tables.HEADER_SEARCH_ROWS], {tables.column_key(c) for c in chosen.values()}
    )
    header = [cell.strip() for cell in tab.lines[start].cells]
    width, titles, errors = len(header), [], {}
    for at, title in enumerate(header):
        titles.append(title if title and title not in titles else f"{title or 'column'} {at + 1}")
    for line in tab.lines:
        if line.number > tab.lines[start].number and any(map(str.strip, line.cells[width:])):
            errors[line.number] = tables.too_many_cells(line.number)
        line.cells.extend([""] * (width - len(line.cells)))
    frame = Frame(
        name, titles, list(map(read_heading, header)), tab.lines[start + 1 :], tab.lines[:start], errors
    )
    for at, title in enumerate(header):
        if not title and not any(map(text_of, frame.column(at))):
            frame.headings[at] = Heading("empty")
    frame.choose(chosen)
    return frame


def frame_of_records(table: tables.Table, chosen: Mapping[str, str]) -> Frame:
    """JSON Lines, whose values keep their types."""
    cells: list[list[Any]] = [[row.cells.get(column) for column in table.columns] for row in table.rows]
    lines = [Line(row.line, values) for row, values in zip(table.rows, cells, strict=True)]
    errors = {row.line: row.error for row in table.rows if row.error}
    frame = Frame(table.name, table.columns, list(map(read_heading, table.columns)), lines, [], errors)
    frame.choose(chosen)
    return frame


def _header_position(lines: list[Line], chosen: set[str]) -> int:
    """The first full line that names a learner's column; failing that, other columns; or else the first."""
    widths = [len(set(map(str.strip, line.cells)) - {""}) for line in lines]
    full = [at for at, width in enumerate(widths) if width >= min(max(widths), max(2, max(widths) / 3))]

    def rank(at: int) -> int:
        roles = [read_heading(cell).role for cell in dict.fromkeys(lines[at].cells)]
        if chosen & set(map(tables.column_key, lines[at].cells)) - {""}:
            return 3
        known = sum(role not in ("", "other") for role in roles)
        # "Name | Mr Ali" above a table is a caption, and has fewer cells than the table's header.
        is_wide_enough = widths[at] > 2 or widths[at] == max(widths)
        return (
            2
            if is_wide_enough and ({"name", "id"} & set(roles) or known > 1)
            else int(known > 0 and at == full[0])
        )

    return max(full, key=rank)
