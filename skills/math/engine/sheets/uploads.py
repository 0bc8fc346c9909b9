"""Reads and marks a sheet that was sent in chat. These functions run in a worker with capped memory."""

from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from dialogue.errors import ParlourError
from dialogue.nlu.encoder import OnnxEncoder
from dialogue.skill import Source
from skills.common import sheets
from skills.common.workers import emit
from skills.math.engine.grader import Grader, Setup
from skills.math.engine.sheets import report
from skills.math.engine.sheets.gradebook import Gradebook
from skills.math.engine.sheets.reading import holds_a_class, read_class, read_key
from skills.math.engine.sheets.records import DoubtError, Item
from skills.math.state import ClassReport, Marking

MAX_LISTED = 200


class Doubt(NamedTuple):
    field: str
    columns: list[str]


class Outcome(NamedTuple):
    items: list[Item]
    worked_out: dict[Item, str]
    missing: list[Item]
    answers: int
    report: ClassReport | None = None
    """There is none while the key awaits approval, or if the sheet is over the limit."""
    files: tuple[tuple[str, bytes], ...] = ()
    notes: tuple[str, ...] = ()


def is_key(name: str, content: bytes) -> bool:
    with suppress(ParlourError):
        return not holds_a_class(Source(name, content)) and bool(read_key(Source(name, content)))
    return False


def mark(
    setup: Setup, encoder: str, marking: Marking, file: Source, key: Source | None, limit: float
) -> Doubt | Outcome:
    """`encoder` orders the review list, and may be empty."""
    changes = {Item(line.number, line.text): line.changes for line in marking.lines if line.changes}
    with closing(Grader(setup)) as grader:
        try:
            sheet = read_class(file, key, marking.columns, changes, grader.marker.reference_for)
        except DoubtError as doubt:
            return Doubt(doubt.field, doubt.columns[:MAX_LISTED])
        worked_out = dict(list(sheet.worked_out.items())[:MAX_LISTED])
        outcome = Outcome(
            sheet.items[:MAX_LISTED], worked_out, sheet.missing[:MAX_LISTED], len(sheet.responses)
        )
        if not 0 < outcome.answers <= limit or ((worked_out or sheet.missing) and not marking.approved):
            return outcome
        book = Gradebook(sheet, grader, emit)
        result = report.tabs(
            book, partial(grader.likeness, OnnxEncoder(encoder)) if encoder else lambda _: ()
        )
        name = Path(file.name)
        if name.suffix.lower() == ".jsonl":
            written = sheets.files(result.rows, result.summaries, Path(f"{name.stem}-math.jsonl"))
        else:
            written = {Path(f"{name.stem}-math.xlsx"): sheets.workbook(report.workbook_in_language(result))}
        files = tuple((path.name, content) for path, content in written.items())
        return outcome._replace(
            report=report.summary(book), files=files, notes=tuple(report.notes(book, approved=True))
        )
