"""The speller's job: a text, each row of a sheet, or a whole document."""

import asyncio
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel, Field

from dialogue.phrases import Phrases
from dialogue.skill import FileRequest, FileResult, ParlourError, Row
from skills.common import sheets
from skills.common.reading import UploadReader
from skills.common.workers import Worker
from skills.spelling.engine.documents import MAX_CHARACTERS, SUFFIXES, open_document, read_prose, write_edits
from skills.spelling.engine.documents.prose import Edit
from skills.spelling.engine.findings import Proof
from skills.spelling.engine.review import Decisions, Review

if TYPE_CHECKING:
    from skills.spelling.engine.checker import Checker

SECONDS = 900
IN_PROCESS_CHARACTERS = 50_000
"""A longer text would slow everybody else's turns, so it goes to a worker."""

Lists = tuple[tuple[Path, ...], tuple[Path, ...], Path | None]
"""What a `Checker` is made from."""


class Text(BaseModel):
    text: str = Field(max_length=MAX_CHARACTERS)


class Correction(BaseModel):
    typo: str
    correct: str


def why_left(say: Phrases, reason: str) -> str:
    return say(f"left_{reason}" if f"left_{reason}" in say.templates else "left_grammar")


def changes_in_rows(say: Phrases, rows: Sequence[Row]) -> list[Row]:
    return [
        _change(say, number, found["word"], found["suggestions"][0], found["reason"], made=found["applied"])
        for number, row in enumerate(rows, 1)
        for found in row.get("findings") or ()
    ]


def changes_sheet(say: Phrases, review: Review, decisions: Decisions, beside: Path) -> dict[Path, bytes]:
    """A row is a line of the document's prose."""
    rows, line, position = [], 1, 0
    for number in sorted(review.numbers, key=lambda number: review[number].start):
        found, now = review[number], review.standing(number, decisions)
        line, position = line + review.text.count("\n", position, found.start), found.start
        made = now != found.word
        rows.append(
            _change(say, line, found.word, now if made else found.suggestions[0], found.reason, made=made)
        )
    rows += [
        _row(say, row="", word=word, suggestion="", outcome=say("left_unknown")) for word in review.unknown
    ]
    return {beside.with_name(f"{beside.stem}-changes.csv"): sheets.render(rows, ".csv")} if rows else {}


def _change(say: Phrases, row: int, word: str, suggestion: str, reason: str, *, made: bool) -> Row:
    outcome = say("changed") if made else why_left(say, reason)
    return _row(say, row=row, word=word, suggestion=suggestion, outcome=outcome)


def _row(say: Phrases, **cells: int | str) -> Row:
    return {say(f"column_{name}"): cell for name, cell in cells.items()}


def run_file(checker: "Checker", say: Phrases, request: FileRequest) -> FileResult | None:
    """A document comes back as the same kind. A sheet, or a .txt that is not to, goes a row at a time."""
    (name, content), out = request.file, request.out
    suffix = Path(name).suffix.lower()
    if suffix not in SUFFIXES or not (out and out.suffix.lower() == suffix):
        if suffix in SUFFIXES and suffix != ".txt":
            raise ParlourError(f"{name}: comes back as the same kind of file; add --out corrected{suffix}")
        return None
    document = open_document(name, content)
    proof = checker.proofread(text := document.prose.text)
    review = Review(text=text, findings=proof.findings, unknown=proof.unknown)
    edits = review.edits(Decisions())
    left = len(proof.findings) + len(proof.unknown) - len(edits)
    return FileResult(
        files={out: document.edited(edits), **changes_sheet(say, review, Decisions(), out)},
        notes=[say("file_proofread", name=name, made=len(edits), left=left)],
    )


def scores(checker: "Checker", rows: Sequence[Correction]) -> Row:
    first = offered = applied = 0
    for row in rows:
        proof = checker.proofread(row.typo)
        suggestions = [word.lower() for finding in proof.findings[:1] for word in finding.suggestions]
        first += suggestions[:1] == [row.correct.lower()]
        offered += row.correct.lower() in suggestions
        applied += proof.corrected.lower() == row.correct.lower()
    count = len(rows)
    return {"typos": count, "top_1": first / count, "top_5": offered / count, "corrected": applied / count}


class Documents:
    """Reads, proofreads and rewrites what is sent in chat, without holding up the server."""

    def __init__(self, checker: "Checker", lists: Lists) -> None:
        self.checker, self._lists = checker, lists
        self._reader, self._worker = UploadReader(), Worker("proofreader", memory_mb=4000, nice=10)

    async def read(self, name: str, content: bytes) -> str:
        return await self._reader.read(read_prose, name, content)

    async def write(self, name: str, content: bytes, edits: Sequence[Edit]) -> bytes:
        return await self._reader.read(write_edits, name, content, edits)

    async def proofread(self, text: str, accepted: set[str], on_a_wait: Callable[[], None]) -> Proof:
        if len(text) <= IN_PROCESS_CHARACTERS:
            return await asyncio.to_thread(self.checker.proofread, text, accepted)
        on_a_wait()
        return await self._worker.run(_proofread, self._lists, text, accepted, timeout=SECONDS)

    def close(self) -> None:
        for part in (self._reader, self._worker):
            part.close()


def new_checker(lists: Lists) -> "Checker":
    from skills.spelling.engine.checker import Checker

    return Checker(*lists)


_workers_checker = cache(new_checker)


def _proofread(lists: Lists, text: str, accepted: set[str]) -> Proof:
    return _workers_checker(lists).proofread(text, accepted)
