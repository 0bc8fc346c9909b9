"""Reads a sheet of questions and answers, or of titles and texts."""

from collections.abc import Callable, Iterator

from dialogue.errors import ParlourError
from skills.common import tables
from skills.faq.engine.sections import Section, is_question

SUFFIXES = (*tables.DELIMITED, *tables.SPREADSHEETS, *tables.JSON_LINES)
COLUMNS = {
    "question": ("question", "questions", "q", "질문"),
    "answer": ("answer", "answers", "a", "response", "답변", "답", "text", "content", "body"),
    "title": ("title", "제목"),
    "id": ("id",),
    "source": ("source", "출처"),
    "url": ("url", "link"),
}
_NAMES = [name for names in COLUMNS.values() for name in names]


def read_sheet(name: str, content: bytes, warn: Callable[[str], None]) -> Iterator[Section]:
    table = tables.parse_table(name, content, _NAMES)
    found = table.find(_NAMES)
    columns = {field: [found[each] for each in names if each in found] for field, names in COLUMNS.items()}
    if not columns["answer"]:
        has = ", ".join(table.columns[:20]) or "no columns"
        raise ParlourError(f'{name}: needs the columns "question" and "answer", or "text", but has: {has}')
    for number, row in enumerate(table.rows, 1):
        cells = {field: _first_filled(row, names) for field, names in columns.items()}
        if row.error or not cells["answer"]:
            warn(f"{name}:{row.line}: {row.error or 'has no answer'}")
            continue
        title, *rewordings = _wordings(cells["question"]) or [cells["title"]]
        addresses = [
            cells[key] for key in ("url", "source") if cells[key].startswith(("http://", "https://"))
        ]
        yield Section(
            id=cells["id"] or f"{name}#{number}",
            text=cells["answer"],
            source=name if cells["source"] in ("", *addresses) else cells["source"],
            title=title,
            is_answer=bool(cells["question"]) or is_question(title),
            rewordings=tuple(rewordings),
            url=next(iter(addresses), None),
        )


def _first_filled(row: tables.Row, columns: list[str]) -> str:
    values = (row.cells.get(column) for column in columns)
    texts = ("\n".join(map(str, v)) if isinstance(v, list) else str(v) for v in values if v is not None)
    text = next(filter(str.strip, texts), "").replace("\xa0", " ")
    # JSON can spell half of a surrogate pair, which nothing downstream could store.
    return "\n".join(text.strip().splitlines()).encode(errors="replace").decode()


def _wordings(cell: str) -> list[str]:
    """Each line is a way to ask, unless the lines are one question that was wrapped."""
    lines = [line.strip() for line in cell.splitlines() if line.strip()]
    return [" ".join(lines)] if lines and is_question(lines[-1]) and not is_question(lines[0]) else lines
