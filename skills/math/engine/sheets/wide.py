"""Reads tabs that have a row for each learner and a column for each question, as forms export them."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from dialogue.skill import Row
from dialogue.text.words import words
from skills.common.grids import Line
from skills.math.engine.reading.restating import restated
from skills.math.engine.sheets.frames import Frame, looks_like_names, text_of
from skills.math.engine.sheets.headings import (
    Heading,
    is_nameless,
    is_register_number,
    plain_heading,
    read_heading,
    read_label,
    row_role,
)
from skills.math.engine.sheets.records import Contents, Item, KeyEntry, Learner, Response, identity
from skills.math.job import SETTINGS

_OUT_OF = re.compile(r"/ ?(\d+(?:\.\d+)?)$")


@dataclass
class _Question:
    answers: int
    """Its column."""
    number: str
    text: str
    values: Row = field(default_factory=dict)
    beside: dict[str, int] = field(default_factory=dict)
    """Columns that give each learner's own version of its words or its reference, as Moodle's do."""

    def learn(self, heading: Heading) -> None:
        self.number, self.text = self.number or heading.number, heading.text or self.text
        if heading.marks:
            self.values["marks"] = heading.marks


def read_wide(frame: Frame, *, is_key: bool) -> Contents:
    contents = Contents()
    _mend_roles(frame)
    leading = [at for at in frame.having("")[:3] if not re.search(r"\d", frame.headings[at].text or "")]
    candidates = [
        at for at in leading if not frame.headings[at].number and looks_like_names(frame.column(at))
    ]
    columns = frame.learner_columns(candidates, Contents() if is_key else contents)
    questions = _questions(frame)
    if not questions:
        return contents
    labels = [at for at in columns if frame.headings[at].role != "group"]
    others = [at for at in range(questions[0].answers) if at not in labels]
    learners: list[Line] = []
    for line in [*frame.above, *frame.lines]:
        named = [text_of(line.cells[at]) for at in labels]
        names = [text_of(line.cells[at]) for at in labels if frame.headings[at].role == "name"]
        role = (
            row_role(names)
            or row_role(named)
            or ("" if any(names) else row_role([text_of(line.cells[at]) for at in others[:1]]))
        )
        is_header = bool(labels) and named == [frame.titles[at] for at in labels]
        is_second_header = is_header or (not any(named) and _holds_questions(line, questions))
        if not learners and not role and is_second_header:
            role = "question"
        if role:
            _learn_row(line, role, questions, contents)
        elif line not in frame.above and not is_header and (any(named) or _has_answers(line, questions)):
            learners.append(line)
    if is_key and len(learners) == 1 and not any("reference" in each.values for each in questions):
        _learn_row(learners.pop(), "reference", questions, Contents())
    if is_key or not learners:
        entries = ((Item(each.number, each.text), _values(each, None)) for each in questions)
        return Contents(key=[KeyEntry(item, values) for item, values in entries if "reference" in values])
    for learner, line in _distinct(frame, learners, columns, contents):
        for question in questions:
            values, answer = _values(question, line), line.cells[question.answers]
            item = Item(question.number, question.text)
            cells = dict(learner) | {
                "question": Item(item.number, values.get("question", "")).title,
                "answer": answer,
            }
            answer = "" if text_of(answer) == "-" else answer
            contents.responses.append(
                Response(learner, item, answer, values, cells, frame.errors.get(line.number))
            )
    return contents


def _mend_roles(frame: Frame) -> None:
    """Some headings mean something else where each question has a column."""
    from_microsoft = "Start time" in frame.titles  # Its "ID" counts the responses.
    # The second of two columns under one heading, such as "Section A", is titled with its place.
    again = [
        at
        for at in range(1, len(frame.titles))
        if frame.titles[at].removesuffix(f" {at + 1}") in frame.titles[:at]
    ]
    merged = {*again, *(at - 1 for at in again)}
    for at, heading in enumerate(frame.headings):
        if heading.role == "form":
            frame.headings[at] = Heading("group")
        elif is_register_number(frame.titles[at]):
            frame.headings[at] = Heading("id")
        elif (
            at
            and not heading.number
            and (heading.role == "question" or (heading.role == "group" and at in merged))
        ):
            frame.headings[at] = Heading("")
        elif (
            at == 0
            and (heading.role == "number" or (from_microsoft and heading.role == "id"))
            and not heading.number
        ):
            frame.headings[at] = Heading("other")


def _questions(frame: Frame) -> list[_Question]:
    questions, titles = [], list(map(plain_heading, frame.titles))
    numbered: dict[str, dict[str, int]] = defaultdict(dict)
    for at, heading in enumerate(frame.headings):
        if heading.role and heading.number:
            numbered[heading.number][heading.role] = at
    for at, heading in enumerate(frame.headings):
        if not heading.role:
            questions.append(_Question(at, "", ""))
            # A heading that is merged over several columns names a section, and not a question.
            is_section = frame.headings.count(heading) > 1 and not re.search(r"\d", heading.text)
            questions[-1].learn(heading._replace(text="") if is_section and heading.text else heading)
            questions[-1].beside = numbered.pop(heading.number, {})
            scores = plain_heading(f"{frame.titles[at]} [Score]")  # Google Forms: "1.00 / 2".
            cells = frame.column(titles.index(scores)) if scores in titles else []
            if worth := next(filter(None, (_OUT_OF.search(text_of(cell)) for cell in cells)), None):
                questions[-1].values |= {"marks": worth[1]} if float(worth[1]) else {}
    for number, roles in numbered.items():
        role = next(
            (each for each in ("answer", "answer_or_key", "question", "number") if each in roles), None
        )
        if role:
            questions.append(_Question(at := roles.pop(role), number, "", beside=roles))
            questions[-1].learn(frame.headings[at])
    for question in questions:
        if "answer" in question.beside:  # The bare "Q1" beside "Q1 response" holds the question.
            question.answers, question.beside["question"] = question.beside["answer"], question.answers
        beside = {
            ("reference" if role == "answer_or_key" else role): at for role, at in question.beside.items()
        }
        question.beside = {role: at for role, at in beside.items() if role in ("question", "reference")}
        if (
            "question" in question.beside
            and len(texts := set(frame.column(question.beside["question"])) - {"", "-"}) == 1
        ):
            question.learn(read_label(text_of(texts.pop())))
            del question.beside["question"]
    return sorted(questions, key=lambda question: question.answers)


def _holds_questions(line: Line, questions: list[_Question]) -> bool:
    """A second row of headings: numbers such as Q1, or the questions' words."""
    cells = [text for question in questions if (text := text_of(line.cells[question.answers]))]
    numbers = [read_label(cell).number for cell in cells if len(cell) < 5]
    if (
        numbers[:1] in (["1"], ["1a"])
        and len(set(numbers)) == len(cells) > 2
        and numbers[:9] == sorted(numbers[:9])
    ):
        return True
    headings = sum(
        bool(re.match(r"(?i)q\w*\.? ?\d", cell) or re.search(r"[A-Za-z]{4,} \S", restated(cell[:200])))
        for cell in cells
    )
    return len(set(cells)) > min(1, len(questions) - 1) and 2 * headings > len(cells)


def _has_answers(line: Line, questions: list[_Question]) -> bool:
    return any(text_of(line.cells[question.answers]) for question in questions)


def _learn_row(line: Line, role: str, questions: list[_Question], contents: Contents) -> None:
    if role == "reference":
        contents.note("note_key_row", row=line.number)
    for question in questions:
        cell = line.cells[question.answers]
        if not text_of(cell):
            continue
        if role == "question":
            heading = read_heading(cell)
            question.learn(heading if not heading.role or heading.number else read_label(cell))
        elif role in ("reference", "marks", *SETTINGS):
            question.values[role] = cell


def _values(question: _Question, line: Line | None) -> Row:
    if question.text:
        question.values.setdefault("question", question.text)
    own = {role: line.cells[at] for role, at in question.beside.items()} if line else {}
    own = {role: cell for role, cell in own.items() if text_of(cell) not in ("", "-")}
    return question.values | own if own else question.values


def _distinct(
    frame: Frame, lines: list[Line], columns: list[int], contents: Contents
) -> list[tuple[Learner, Line]]:
    """Of two rows with one ID or address, the later counts. Two with only a name in common stay apart."""
    kept: dict[object, tuple[Learner, Line]] = {}
    for line in lines:
        learner = frame.learner(line.cells, columns)
        parts = {
            role: [text_of(line.cells[at]).casefold() for at in columns if frame.headings[at].role == role]
            for role in ("id", "name")
        }
        ids = tuple(each for each in parts["id"] if not is_nameless(each))
        name = " ".join(parts["name"])
        key: object = ids if any("@" in each for each in ids) else identity(learner)
        shown = " ".join(value for _, value in learner if value)
        if key in kept:
            earlier = " ".join(value for _, value in kept[key][0] if "@" not in value)
            if ids and (not name or set(words(name)) & set(words(earlier))):
                contents.note("note_sent_twice", learner=shown, row=line.number)
            else:
                if shown:
                    contents.note("note_same_name", learner=shown, row=line.number)
                key, learner = line.number, (*learner, ("row", str(line.number)))
        elif not shown:
            learner = (*learner, ("row", str(line.number)))
        kept[key] = learner, line
    return list(kept.values())
