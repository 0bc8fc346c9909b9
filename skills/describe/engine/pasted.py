"""Finds a table in a chat message: delimited lines, Markdown, JSON, or "field: value" pairs."""

import json
import re
from contextlib import suppress

from dialogue.errors import ParlourError
from dialogue.skill import Row
from skills.common import tables

MAX_FIELD_WORDS = 5

_RULE = re.compile(r"(?=.*---)[\s|:+-]*|\s*```\w*\s*")
# A question or a colon introduces a table, unless it belongs to the first field.
_OPENING = r"\A[^\n:?|\t{=]{1,160}+"
_FIELDS = r"[\[{]|[^\W\d][^,;:=\n]{0,40}(?::\s|[=\[])"
_BEFORE_FIELDS = re.compile(rf"{_OPENING}(?:\?\s(?! *[|\t])|:(?= *\n|\s+(?:{_FIELDS})))")
_BEFORE_HEADER = re.compile(rf"{_OPENING}: (?=[^\n:=]*\n[^:=]*\Z)")
_MARKDOWN_RULE = re.compile(r"^\|? ?:?-{3,}:? ?\| ?:?-{3}", re.MULTILINE)
# A comma separates pairs only where a field follows: "price: 1,200, city: Paris, France".
_NEXT_PAIR = re.compile(r"\n|[,;]\s*(?=[^\W\d][^,;:=\n]{0,40}(?::\s|=))")
_PAIR = re.compile(r"[\s*•-]*([^\W\d][^:=,|\t]{0,40}?)\s*(?::(?!//)|=)\s*(.*)")
_BRACKETED = re.compile(r"(\w[\w ]{0,40})\[([^\[\]]*)\]")


def rows_in(text: str) -> list[Row]:
    """Empty where the text holds no table."""
    text = _BEFORE_HEADER.sub("", _BEFORE_FIELDS.sub("", text))
    lines = [line for line in text.splitlines() if line.strip() and not _RULE.fullmatch(line)]
    body = "\n".join(lines)
    return _json_rows(body) or _pairs(lines) or _pairs(lines[1:] if _is_prose(lines) else []) or _grid(lines)


def has_markdown_table(text: str) -> bool:
    return bool(_MARKDOWN_RULE.search(text))


def _is_prose(lines: list[str]) -> bool:
    """Whether the first line is a remark, and no part of the table."""
    return (
        len(lines) > 1
        and not re.search(r"[|\t]|[,;]\S|[:=]\s*\S", lines[0])
        and _width(lines[0]) != _width(lines[1])
    )


def _width(line: str) -> int:
    return len(re.findall(r"[,;|\t]", line))


def _json_rows(text: str) -> list[Row]:
    if opening := re.search(r"^[^\[{]*?(\[\s*)?\{", text):
        with suppress(ValueError, RecursionError):
            found = json.loads(text[opening.start(1) if opening[1] else opening.end() - 1 :], parse_float=str)
            return [row for row in (found if isinstance(found, list) else [found]) if isinstance(row, dict)]
    return []


def _pairs(lines: list[str]) -> list[Row]:
    """A field that comes again starts the next row."""
    text = "\n".join(lines)
    pairs = _BRACKETED.findall(text)
    if len(pairs) < 2 or _BRACKETED.sub("", text).strip(", \n"):
        matches = [_PAIR.fullmatch(piece) for piece in _NEXT_PAIR.split(text)]
        pairs = [match.groups() for match in matches if match and len(match[1].split()) <= MAX_FIELD_WORDS]
        if len(pairs) < max(2, len(matches)):
            return []
    rows: list[Row] = [{}]
    for field, value in pairs:
        if field in rows[-1]:
            rows.append({})
        rows[-1][field] = value.rstrip(",; ")
    return rows


def _grid(lines: list[str]) -> list[Row]:
    if not any(re.search(r"[|\t]", line) for line in lines) and all(
        "  " in line.strip() for line in lines[-2:]
    ):
        lines = [re.sub(" {2,}", "\t", line.strip()) for line in lines]
    lines = lines[1:] if _is_prose(lines) else lines
    if len(lines) < 2 or not _width(lines[0]) or lines[0].rstrip().endswith((".", "!")):
        return []
    if len(lines) == 2 and _width(lines[0]) == 1 and ", " in lines[0] and not re.search(r"\d", lines[1]):
        return []  # Two lines of chat, with a comma each.
    # Tabs and bars are never there by chance, as commas are in "1,200".
    if "|" in lines[0]:
        lines = [line.strip().removeprefix("|").removesuffix("|").replace("|", "\t") for line in lines]
    name = "table.tsv" if "\t" in lines[0] else "table.csv"
    table = tables.parse_table(name, "\n".join(lines).encode(), re.split(r"[,;\t]", lines[0])[:1])
    if error := next((row.error for row in table.rows if row.error), None):
        raise ParlourError(f"In the table, {error}.")
    return [{column: cell.strip() for column, cell in row.cells.items()} for row in table.rows]
