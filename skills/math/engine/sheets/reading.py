"""Reads a class's file and its key into responses, each with its reference."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from dialogue.errors import ParlourError
from dialogue.skill import Row, Source
from skills.common import tables
from skills.common.decoding import decode
from skills.common.grids import Tab, read_tabs
from skills.math.engine.questions.sentences import formulas_in
from skills.math.engine.sheets.frames import Frame, frame_of, frame_of_records, text_of
from skills.math.engine.sheets.headings import read_heading, read_label, row_role
from skills.math.engine.sheets.keys import matched, typed_key
from skills.math.engine.sheets.long import is_long, read_long
from skills.math.engine.sheets.records import TAB, Contents, Item, KeyEntry, Response
from skills.math.engine.sheets.wide import read_wide
from skills.math.engine.translation import own_word

MAX_RESPONSES = 1_000_000
MAX_TYPED_KEY = 100_000


@dataclass
class ClassSheet(Contents):
    items: list[Item] = field(default_factory=list)
    """Every question that seems to be mathematics, in order. `responses` has only those with a reference."""
    worked_out: dict[Item, str] = field(default_factory=dict)
    """References that no key gave."""
    missing: list[Item] = field(default_factory=list)


def read_class(
    file: Source,
    key: Source | None,
    columns: Mapping[str, str],
    changes: Mapping[Item, Row],
    work_out: Callable[[str], str | None],
    defaults: Row | None = None,
) -> ClassSheet:
    """`changes` come first, then the key, the sheet and `defaults`. Raises `DoubtError` about a column."""
    sheet = ClassSheet()
    tabs = _read_file(file, columns, is_key=False)
    classes = {title: contents for title, contents in tabs.items() if contents.responses}
    if not classes:
        raise ParlourError(
            f"{file.name}: has no answers that I can find. It needs a row for each learner and a column for "
            'each question, or a column "answer" beside "reference" or "question"'
        )
    if sum(len(contents.responses) for contents in classes.values()) > MAX_RESPONSES:
        raise ParlourError(f"{file.name}: has more than {MAX_RESPONSES:,} answers; split it")
    keys = [contents.key for contents in tabs.values() if contents.key]
    if key:
        keys.append(read_key(key))
    for title, contents in tabs.items():
        if not contents.responses and not contents.key:
            sheet.note("note_tab_left_out", tab=title)
    unused = [set(range(len(entries))) for entries in keys]
    for title, contents in classes.items():
        grouped = _by_item(contents.responses)
        countable = [item for item, responses in grouped.items() if _is_mathematics(item, responses)]
        for entries, left in zip(keys, unused, strict=True):
            for at, item in enumerate(matched(entries, list(grouped), countable)):
                if item:
                    left.discard(at)
                    _update(grouped[item], entries[at].values)
        for response in contents.responses if len(classes) > 1 else ():
            response.learner, response.cells = (
                ((TAB, title), *response.learner),
                response.cells and {TAB: title} | response.cells,
            )
        sheet.responses += contents.responses
        sheet.notes += [note for note in contents.notes if note not in sheet.notes]
    for entries, left in zip(keys, unused, strict=True):
        if left:
            labels = (
                entries[at].item.label or text_of(entries[at].values.get("reference")) for at in sorted(left)
            )
            sheet.note("note_key_unmatched", entries=", ".join(labels)[:300])
    for response in sheet.responses if defaults else ():
        response.values = (defaults or {}) | response.values
    _complete(sheet, changes, work_out)
    return sheet


def holds_a_class(file: Source) -> bool:
    """Questions with one answer each, and no names, are a key."""
    responses = [each for tab in _read_file(file, {}, is_key=False).values() for each in tab.responses]
    if len({each.learner for each in responses}) > 1 and len({each.item for each in responses}) < len(
        responses
    ):
        return (
            any(column not in ("row", TAB) for each in responses for column, _ in each.learner)
            or len(responses) > 40
        )
    return any(
        "reference" in each.values or (each.learner and each.learner[0][0] != "row") for each in responses
    )


def read_key(key: Source) -> list[KeyEntry]:
    if Path(key.name).suffix.lower() == ".txt":
        entries = typed_key(decode(key.name, key.content)[:MAX_TYPED_KEY])
    else:
        tabs = _read_file(key, {}, is_key=True).values()
        entries = next((contents.key for contents in tabs if contents.key), [])
    if not any(entry.values for entry in entries):
        raise ParlourError(
            f'{key.name}: is not a key that I can read; give it the columns "question" and "reference"'
        )
    return entries


def _read_file(file: Source, columns: Mapping[str, str], *, is_key: bool) -> dict[str, Contents]:
    if Path(file.name).suffix.lower() not in (*tables.DELIMITED, *tables.SPREADSHEETS):
        frames = {"": frame_of_records(tables.parse_table(*file), columns)}
        tabs: list[Tab] = []
    else:
        tabs = [tab for tab in read_tabs(*file) if tab.lines]
        frames = {tab.title: frame_of(file.name, tab, columns) for tab in tabs}
    if not any(frame.lines for frame in frames.values()) and not (is_key and tabs):
        raise ParlourError(f"{file.name}: has no rows of data")
    titles = [title for frame in frames.values() for title in frame.titles]
    tables.Table(file.name, titles, []).require([title for title in columns.values() if title])
    for title in {"Results", own_word("Results")} & frames.keys():  # The other tabs are our own summaries.
        if {"verdict", own_word("verdict")} & set(frames[title].titles):
            frames = {title: frames[title]}
            break
    has_learners = any(frame.having("name", "id") for frame in frames.values())
    read = {}
    for title, frame in frames.items():
        beside_a_class = len(frames) > 1 and not frame.having("name", "id")
        keyed = is_key or (beside_a_class and (has_learners or row_role([title]) == "reference"))
        bare = next(
            (_bare_key(tab) for tab in tabs if tab.title == title and keyed and _has_no_header(tab)), None
        )
        read[title] = Contents(key=bare) if bare else _read_frame(frame, is_key=keyed)
        if keyed and not is_key and not read[title].key and not has_learners:
            read[title] = _read_frame(frame, is_key=False)
    return read


def _read_frame(frame: Frame, *, is_key: bool) -> Contents:
    if (
        is_key
        and frame.having("answer", "answer_or_key")
        and frame.having("reference")
        and frame.having("question", "number")
    ):
        is_key = not frame.having("answer")
    asks_across = sum(bool(heading.number) for heading in frame.headings) > 1
    return (read_long if is_long(frame) and not asks_across else read_wide)(frame, is_key=is_key)


def _has_no_header(tab: Tab) -> bool:
    """Lines such as "1 | 12 | 2" or "Q1 | 12", or one line of answers."""
    rows = [[cell for cell in line.cells if cell.strip()] for line in tab.lines]
    if any(
        read_heading(cell).role in ("reference", "answer", "answer_or_key")
        for row in rows[:3]
        for cell in row
    ):
        return False
    numbered = sum(bool(read_label(row[0]).number) for row in rows)
    is_list = len(rows) == 1 or all(len(row) == 1 for row in rows)
    is_wide = len(rows) == 2 and all(read_label(cell).number for cell in rows[0])
    return is_list or (numbered == len(rows) and not is_wide)


def _bare_key(tab: Tab) -> list[KeyEntry]:
    rows = [[cell for cell in line.cells if cell.strip()] for line in tab.lines]
    if len(rows) == 1 or all(len(row) == 1 for row in rows):
        return typed_key("\n".join(cell for row in rows for cell in row) + "\n")
    return [
        KeyEntry(Item(*read_label(label)[1:3]), dict(zip(("reference", "marks"), rest, strict=False)))
        for label, *rest in rows
    ]


def _by_item(responses: Sequence[Response]) -> dict[Item, list[Response]]:
    grouped = defaultdict(list)
    for response in responses:
        grouped[response.item].append(response)
    return dict(grouped)


def _update(responses: Sequence[Response], values: Row) -> None:
    """The sheet's own words for a question stand."""
    merged: dict[int, Row] = {}
    originals = [response.values for response in responses]
    for response, own in zip(responses, originals, strict=True):
        if id(own) not in merged:
            merged[id(own)] = own | values | {name: own[name] for name in own.keys() & {"question"}}
        response.values = merged[id(own)]


def _is_mathematics(item: Item, responses: Sequence[Response]) -> bool:
    """As against "How did you find it?" or a date of birth."""
    if item.number or "reference" in responses[0].values:
        return True
    answers = [text for response in responses[:50] if (text := text_of(response.answer))]
    has_formula = bool(formulas_in(re.sub(r"\(?\b1 ?(?:-|to) ?(?:5|10)\b\)?|\(1 ?=.*", "", item.text)))
    return has_formula or (
        2 * sum(bool(re.search(r"\d", text)) for text in answers) > len(answers)
        and not re.search(r"\d", item.text)
    )


def _complete(sheet: ClassSheet, changes: Mapping[Item, Row], work_out: Callable[[str], str | None]) -> None:
    """Works out the references that are still lacking, and leaves out the questions that have none."""
    left_out = set()
    for item, responses in _by_item(sheet.responses).items():
        if item in changes:
            _update(responses, changes[item])
        is_keyed = any("reference" in response.values or response.error for response in responses)
        for response in responses if not is_keyed else ():
            if reference := work_out(text_of(response.values.get("question"))):
                response.values = response.values | {"reference": reference}
                sheet.worked_out.setdefault(item, reference)
        if is_keyed or item in sheet.worked_out or not item.label:
            sheet.items.append(item)
            continue
        left_out.add(item)
        if _is_mathematics(item, responses):
            sheet.items.append(item)
            sheet.missing.append(item)
        if any(text_of(response.answer) for response in responses):
            sheet.note(
                "note_no_reference" if item in sheet.missing else "note_column_left_out",
                question=item.title[:200],
            )
    sheet.responses = [response for response in sheet.responses if response.item not in left_out]
