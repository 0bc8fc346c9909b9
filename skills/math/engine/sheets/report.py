"""The class report: the tabs of the workbook, and the summary that a conversation keeps."""

import re
from collections.abc import Callable, Sequence

from dialogue.phrases import Phrases
from dialogue.skill import FileResult, Row
from skills.common.tables import joined
from skills.math.engine.grader import credit_rules
from skills.math.engine.sheets.frames import text_of
from skills.math.engine.sheets.gradebook import Entry, Gradebook, Mistake, Tally, tidy
from skills.math.engine.sheets.headings import is_nameless
from skills.math.engine.sheets.records import Item, Learner
from skills.math.engine.translation import formula_in_language, own_word, writing
from skills.math.state import ClassReport, CommonMistake, LearnerResult, QuestionResult

Likeness = Callable[[list[tuple[str, str]]], Sequence[float]]

MAX_RANKED = 5000
"""Distinct undecided answers that are ordered by likeness. Any more follow in the sheet's order."""
MAX_NOTES = 200
MISTAKES_LISTED = 5
KEPT_QUESTIONS = 100
KEPT_LEARNERS = 300
KEPT_MISTAKES = 3


def tabs(book: Gradebook, likeness: Likeness) -> FileResult:
    say = book.grader.phrases
    shown = [entry for entry in book.entries if entry.response.cells or entry.error]
    rows = [_result(entry, say) for entry in shown]
    remarks = notes(book)
    summaries = {
        say("sheet_totals"): [
            dict(learner) | tally.figures() | {"feedback": book.feedback(tally)}
            for learner, tally in book.learners.items()
        ],
        say("sheet_questions"): [_question(book, item, tally) for item, tally in _hardest_first(book)],
        say("sheet_mistakes"): [
            {"question": item.title} | _mistake(book, mistake)
            for item, tally in _hardest_first(book)
            for mistake in tally.mistakes()[:MISTAKES_LISTED]
            if len(tally.entries) > 1
        ],
        say("sheet_review"): _review(shown, rows, likeness),
        say("sheet_notes"): [
            {"note": note} for note in (*remarks, credit_rules(say, book.grader.settings.credit))
        ],
    }
    return FileResult(rows, summaries, notes=remarks)


def workbook_in_language(result: FileResult) -> dict[str, list[Row]]:
    """Its tabs, for a teacher to read. Codes that are meant for programs are left out of another language."""

    def row_of(row: Row) -> Row:
        codes = {"misconception", *["cause"] * ("verdict" in row)} if writing().workbook else set()
        translated: Row = {}
        for name, cell in row.items():
            if name in ("verdict", "reference_from"):
                cell = own_word(cell)
            elif name.endswith(("reference", "_read_as")) and isinstance(cell, str):
                cell = formula_in_language(cell)
            if name not in codes:
                translated[name if own_word(name) in row else own_word(name)] = cell
        return translated

    named = {own_word("Results"): result.rows, **result.summaries}
    return {title: list(map(row_of, rows)) for title, rows in named.items()}


def notes(book: Gradebook, *, approved: bool = False) -> list[str]:
    """All that the teacher should know before trusting the totals."""
    say, sheet = book.grader.phrases, book.sheet
    remarks = [book.grader.worded(note) for note in sheet.notes[:MAX_NOTES]]
    worked_out = list(sheet.worked_out.items())[: 0 if approved else MAX_NOTES]
    remarks += [
        say("note_worked_out", question=item.title, reference=formula_in_language(each))
        for item, each in worked_out
    ]
    if partial := sum(0 < entry.score < entry.marks for entry in book.entries):
        remarks.append(say("note_partial", count=partial))
    if waiting := sum(entry.outcome == "undecided" for entry in book.entries):
        remarks.append(say("note_undecided", count=waiting, tab=say("sheet_review")))
    return remarks


def summary(book: Gradebook) -> ClassReport:
    ranked = sorted(book.learners.items(), key=lambda each: each[1].percent)
    kept = (
        ranked
        if len(ranked) <= KEPT_LEARNERS
        else ranked[: KEPT_LEARNERS // 2] + ranked[-KEPT_LEARNERS // 2 :]
    )
    names = _names([learner for learner, _ in kept])
    places = {item: str(at) for at, item in enumerate(book.sheet.items, 1)}
    questions = [
        QuestionResult(
            number=item.number or places[item],
            title=Item(
                item.number, text_of(tally.entries[0].response.values.get("question")) or item.text
            ).title[:120],
            percent=tally.percent,
            mistakes=[CommonMistake(**_mistake(book, each)) for each in tally.mistakes()[:KEPT_MISTAKES]],
        )
        for item, tally in _hardest_first(book)[:KEPT_QUESTIONS]
    ]
    return ClassReport(
        size=len(ranked),
        mean=round(sum(tally.percent for _, tally in ranked) / len(ranked), 1),
        questions=questions,
        learners=[
            LearnerResult(name=name, percent=tally.percent, feedback=book.feedback(tally))
            for name, (_, tally) in zip(names, kept, strict=True)
        ],
    )


def _hardest_first(book: Gradebook) -> list[tuple[Item, Tally]]:
    return sorted(book.questions.items(), key=lambda each: each[1].percent)


def _names(learners: list[Learner]) -> list[str]:
    """Without an address, and without a class or a number unless the name is shared."""

    def name(learner: Learner, left_out: str) -> str:
        values = [value for _, value in learner if not is_nameless(value)]
        return " ".join([value for value in values if not re.search(left_out, value)] or values)[:80]

    short = [name(each, r"@|^\d") for each in learners]
    return [
        each if short.count(each) == 1 else name(learner, "@")
        for each, learner in zip(short, learners, strict=True)
    ]


def _result(entry: Entry, say: Phrases) -> Row:
    response = entry.response
    cells = response.cells
    if "reference" in response.values and response.values["reference"] not in [
        v for k, v in cells.items() if k != "answer"
    ]:
        cells = cells | {"reference": response.values["reference"]}
    if not entry.marked:
        return joined(cells, {"error": say.error(entry.error or "")})
    return joined(
        cells, entry.marked.model_dump() | {"score": tidy(entry.score), "out_of": tidy(entry.marks)}
    )


def _question(book: Gradebook, item: Item, tally: Tally) -> Row:
    first, mistakes = tally.entries[0], tally.mistakes()
    row = {
        "question": item.title,
        "reference": first.response.values.get("reference"),
        "reference_from": "worked out" if item in book.sheet.worked_out else "key",
        "marks": tidy(first.marks),
    }
    figures = {name: value for name, value in tally.figures().items() if name not in ("score", "out_of")}
    commonest = _mistake(book, mistakes[0]) if mistakes else {}
    return (
        row
        | figures
        | {"commonest_wrong_answer": commonest.get("answer"), "its_cause": commonest.get("cause")}
    )


def _mistake(book: Gradebook, mistake: Mistake) -> Row:
    usual, *others = (answer[:80] for answer, _ in mistake.answers.most_common(4))
    return {
        "answer": usual,
        "learners": mistake.answers.total(),
        "also_written": "; ".join(others),
        "misconception": mistake.marked.misconception,
        "cause": book.grader.advice(mistake.marked),
    }


def _review(entries: Sequence[Entry], rows: Sequence[Row], likeness: Likeness) -> list[Row]:
    """The undecided rows, those most like their reference first. Likeness never gives a mark."""
    waiting = [
        (
            {"row": number, **row},
            (text_of(entry.response.values.get("reference")), text_of(entry.response.answer)),
        )
        for number, (entry, row) in enumerate(zip(entries, rows, strict=True), 1)
        if entry.outcome == "undecided"
    ]
    pairs = list(dict.fromkeys(pair for _, pair in waiting))[:MAX_RANKED]
    scores = dict(zip(pairs, likeness(pairs) if pairs else (), strict=False))
    listed = [
        row | {"similarity": round(float(scores[pair]), 3) if pair in scores else None}
        for row, pair in waiting
    ]
    return sorted(listed, key=lambda row: 2 if row["similarity"] is None else -row["similarity"])
