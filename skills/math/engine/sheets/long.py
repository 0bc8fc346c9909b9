"""Reads tabs that have a row for each answer, or a row for each question."""

import re
from collections import Counter, defaultdict
from functools import lru_cache
from typing import Any

from dialogue.skill import Row
from skills.math.engine.sheets.frames import Frame, looks_like_names, text_of
from skills.math.engine.sheets.headings import Heading, is_register_number, read_label, row_role
from skills.math.engine.sheets.records import Contents, Item, KeyEntry, Learner, Response, identity
from skills.math.job import SETTINGS


def is_long(frame: Frame) -> bool:
    return bool(frame.having("answer", "answer_or_key", "reference"))


def read_long(frame: Frame, *, is_key: bool) -> Contents:
    """A tab with no column for the learners' answers is a key, unless it has a column for each learner."""
    contents = Contents()
    either = frame.having("answer_or_key")
    answers, references = frame.having("answer"), frame.having("reference")
    # "Answer" is the key beside "Student answer", and the learner's beside "Correct answer".
    pupils = [
        at
        for at in frame.having("")
        if looks_like_names([frame.titles[at]]) and _holds_answers(frame.column(at))
    ]
    across = not answers and not frame.having("name", "id") and len(pupils) > 1 and not is_key
    if answers or across or (is_key and not references):
        references = references or either
    elif not is_key:
        answers = either
    answer, reference = frame.only("answer", answers), frame.only("reference", references)
    for at in frame.having("number") if frame.having("name") else ():
        if _numbers_the_learners(frame, at):
            frame.headings[at] = Heading("id")
    rows = _Rows(frame, reference, contents)
    if across:
        for at in pupils:
            learner = (("name", frame.titles[at]),)
            for line, (item, values) in zip(frame.lines, rows.read, strict=True):
                cells = dict(learner) | {"question": item.title, "answer": line.cells[at]}
                contents.responses.append(Response(learner, item, line.cells[at], values, cells))
    elif answer is None:
        contents.key = [KeyEntry(item, values) for item, values in rows.read if values.get("reference")]
    else:
        _read_answers(frame, rows, answer, contents)
    return contents


def _numbers_the_learners(frame: Frame, at: int) -> bool:
    """A "No." that goes with the name, and not with the question, is a place in the register."""
    numbers = list(map(text_of, frame.column(at)))
    others = [each for each in frame.having("question", "number") if each != at]
    if others and is_register_number(frame.titles[at]):
        questions = list(map(text_of, frame.column(others[0])))
        if not len(set(zip(numbers, questions, strict=True))) == len(set(questions)) == len(set(numbers)):
            return True
    pairs = {
        (identity((("", text_of(name)),)), number)
        for name, number in zip(frame.column(frame.having("name")[0]), numbers, strict=True)
        if name and number
    }
    is_one_each = 1 < len(dict(pairs)) == len(pairs) == len({number for _, number in pairs})
    return is_one_each and bool(frame.having("question"))


class _Rows:
    """The question that each line is about, and what the line says of it."""

    def __init__(self, frame: Frame, reference: int | None, contents: Contents) -> None:
        self.frame = frame
        numbers, questions = frame.having("number"), frame.having("question")
        # A bare "No." that never repeats beside names that do only counts the rows.
        self.naming = [at for at in numbers + questions if at in questions or not _counts_rows(frame, at)]
        self.columns = {frame.headings[at].role: at for at in frame.having("marks", *SETTINGS)[::-1]}
        if reference is not None:
            self.columns["reference"] = reference
        self.read = [
            self._line(cells, labels) for cells, labels in zip(self._cells(), self._labels(), strict=True)
        ]
        marks = {(item, text_of(values.get("marks"))) for item, values in self.read if "marks" in values}
        if self.naming and len(marks) > len(dict(marks)):  # They are the marks that somebody gave.
            contents.note("note_marks_differ", column=frame.titles[self.columns["marks"]])
            for _, values in self.read:
                values.pop("marks", None)

    def _cells(self) -> list[list[Any]]:
        return [line.cells for line in self.frame.lines]

    def _labels(self) -> list[tuple[str, ...]]:
        """Where a sheet is sorted by question, the question is often given only on its first row."""
        labels = [tuple(text_of(cells[at]) for at in self.naming) for cells in self._cells()]
        learners = self.frame.having("name", "id")
        if learners and labels and len({each for each in labels if any(each)}) == sum(map(any, labels)):
            names = [tuple(text_of(cells[at]) for at in learners) for cells in self._cells()]
            for at in range(1, len(labels)):
                labels[at] = labels[at] if any(labels[at]) or names[at] == names[at - 1] else labels[at - 1]
        return labels

    def _line(self, cells: list[Any], labels: tuple[str, ...]) -> tuple[Item, Row]:
        values = {name: cells[at] for name, at in self.columns.items() if cells[at] not in (None, "")}
        headings = [read_label(label) for label in labels]
        number, text, marks = (next(filter(None, (each[at] for each in headings)), "") for at in (1, 2, 3))
        if marks:
            values.setdefault("marks", marks)
        if text:
            values["question"] = text
        return Item(number, text if number or text else text_of(values.get("reference"))), values


def _read_answers(frame: Frame, rows: _Rows, answer: int, contents: Contents) -> None:
    items = [item for item, _ in rows.read]
    repeats = len(set(items)) < len(items)

    def tells_apart(at: int) -> bool:
        cells = list(map(text_of, frame.column(at)))
        is_unique = (
            rows.naming
            and repeats
            and len(set(zip(cells, items, strict=True))) == len(items) > len(set(cells))
        )
        return bool(is_unique) or looks_like_names(cells)

    columns = frame.learner_columns([at for at in frame.having("") if tells_apart(at)], contents)
    columns = [at for at in columns if frame.titles[at].casefold() != "id" or not _counts_rows(frame, at)]
    naming = [at for at in columns if frame.headings[at].role != "group"]
    shown = [at for at, heading in enumerate(frame.headings) if heading.role != "empty"]
    # A question's key may be on only one of its rows.
    known = {item: values for item, values in reversed(rows.read) if rows.naming and "reference" in values}
    learner: Learner = ()
    role = ""
    for line, (item, values) in zip(frame.lines, rows.read, strict=True):
        if any(names := [text_of(line.cells[at]) for at in naming]):
            role = _role_of(tuple(names))
        if role == "reference":
            contents.key.append(KeyEntry(item, values | {"reference": line.cells[answer]}))
        is_summary = role == "other" or (
            naming and not any(names) and not item.label and not text_of(line.cells[answer])
        )
        if role == "reference" or is_summary or line.cells[: len(frame.titles)] == frame.titles:
            continue
        learner = _filled_down(frame.learner(line.cells, columns), learner)
        if "reference" not in values:
            values = known.get(item, {}) | values
        cells = {frame.titles[at]: line.cells[at] for at in shown if line.cells[at] is not None}
        error = frame.errors.get(line.number)
        contents.responses.append(
            Response(learner, item, line.cells[answer], values, cells | dict(learner), error)
        )
    if rows.naming and columns:
        _note_repeats_and_gaps(contents)


@lru_cache(maxsize=4096)
def _role_of(names: tuple[str, ...]) -> str:
    return row_role(list(names))


def _filled_down(own: Learner, previous: Learner) -> Learner:
    """A name that is given once stands for the rows beneath it, as merged cells do when saved as CSV."""
    agrees = all(not value or value == before for (_, value), (_, before) in zip(own, previous, strict=False))
    return previous if previous and agrees else own


def _note_repeats_and_gaps(contents: Contents) -> None:
    answered: dict[tuple[str, ...], Counter[Item]] = defaultdict(Counter)
    learners: dict[tuple[str, ...], Learner] = {}
    models: dict[Item, Response] = {}
    for response in contents.responses:
        key = identity(response.learner)
        answered[key][response.item] += 1
        learners.setdefault(key, response.learner)
        models.setdefault(response.item, response)
    takers = Counter(item for items in answered.values() for item in items)
    usual = [item for item, count in takers.items() if 2 * count > len(answered)]
    for key, items in answered.items():
        name = " ".join(value for _, value in learners[key])
        if max(items.values()) > 1:
            contents.note("note_answered_twice", learner=name, question=items.most_common(1)[0][0].label)
        for item in (item for item in usual if item not in items and items.keys() <= set(usual)):
            contents.note("note_no_row", learner=name, question=item.label)
            contents.responses.append(Response(learners[key], item, "", models[item].values, {}))


def _counts_rows(frame: Frame, at: int) -> bool:
    cells = list(map(text_of, frame.column(at)))
    names = [text_of(cell) for each in frame.having("name") for cell in frame.column(each)]
    return all(cells) and len(set(cells)) == len(cells) and 1 < len(set(names)) <= len(cells) / 2


def _holds_answers(cells: list[Any]) -> bool:
    return 2 * sum(bool(re.search(r"\d", text_of(cell))) for cell in cells) >= len(cells)
