"""Class sheets in the layouts that teachers have, by `parlour batch` and in chat."""

import datetime
import io
import json
import zipfile
from pathlib import Path

import pytest
import xlsxwriter
from python_calamine import CalamineWorkbook

from agent.jobs import run_file
from dialogue.errors import ParlourError
from dialogue.skill import FileRequest, Source

SHEETS = (Path(__file__).parent / "cases/layouts.txt").read_text("utf-8").split("\n## ")[1:]
LAYOUTS = dict(sheet.split("\n", 1) for sheet in SHEETS)
CLASS = next(iter(LAYOUTS.values()))
TOTALS = {"Ana": 100, "Ben": 25, "Cy": 50}
BARE = "Pupil,Q1,Q2,Q3\nAna,4,(x+3)(x+2),5/6\nBen,4,x+1,2/5\nCy,5,(x+2)(x+3),\n"
KEYS = {
    "key.csv": "Question,Answer,Marks\n1,4,1\n2,(x+2)(x+3),2\n3,5/6,1\n",
    "shuffled.csv": "No.,Question,Key,Points\n3,Add,5/6,1\n1,Solve,4,1\n2,Factorise,(x+2)(x+3),2\n",
    "wide.csv": ",Q1,Q2,Q3\nAnswer,4,(x+2)(x+3),5/6\nMarks,1,2,1\n",
    "bare.csv": "Q1,4,1\nQ2,(x+2)(x+3),2\nQ3,5/6,1\n",
    "key.txt": "1. 4\n2. (x+2)(x+3) (2 marks)\n3. 5/6\n",
}


@pytest.fixture
def mark(make_skill):
    skill = make_skill("math")

    def run(content, name="class.csv", key=None, **columns):
        source = Source(name, content.encode() if isinstance(content, str) else content)
        return skill.run_file(
            FileRequest(source, key=key and Source(key[0], key[1].encode()), columns=columns)
        )

    return run


def assert_totals(result, expected):
    rows = result.summaries["Totals"]
    named = {
        name: row["percent"]
        for row in rows
        for name in expected
        if name in " ".join(map(str, list(row.values())[:-8])).split()
    }
    assert (named, len(rows)) == (expected, len(expected))


def workbook(**tabs):
    """A cell is a value, or a value and its number format."""
    output = io.BytesIO()
    with xlsxwriter.Workbook(output) as book:
        for title, rows in tabs.items():
            sheet = book.add_worksheet(title.lstrip("_"))
            for y, row in enumerate(rows):
                for x, cell in enumerate(row):
                    value, layout = cell if isinstance(cell, tuple) else (cell, "General")
                    if layout == "merged":
                        sheet.merge_range(y, x, y + 1, x, value)
                    elif layout == "error":
                        sheet.write_formula(y, x, "=-x+1", None, value)
                    elif value is not None:
                        sheet.write(y, x, value, book.add_format({"num_format": layout}))
    return output.getvalue()


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_gives_each_learner_their_total(mark, layout):
    totals = map(str.split, layout.partition(": ")[2].split(", "))
    assert_totals(mark(LAYOUTS[layout]), {name: float(percent) for name, percent in totals})


@pytest.mark.parametrize("name", KEYS)
def test_a_key_may_be_a_second_file(mark, name):
    assert_totals(mark(BARE, key=(name, KEYS[name])), TOTALS)


def test_a_key_is_matched_by_its_words_and_checked(mark):
    result = mark(
        CLASS, key=("key.csv", "Question,Reference\nwork out 1/2 + 1/3,2/5\nSolve 5x + 2 = 22.,4\nQ9,1\n")
    )
    assert_totals(result, {"Ana": 75, "Ben": 50, "Cy": 75})
    notes = "\n".join(result.notes)
    assert "Check the key for Q3: it has 2/5, where I make it 5/6" in notes
    assert "match no question: Q9" in notes
    assert "so I worked it out: (x + 3)(x + 2)" in notes


def test_tabs_are_classes_and_one_may_be_the_key(mark):
    content = workbook(
        _7A=[["Name", "Q", "Answer"], [("Sam", "merged"), 1, 4], [None, 2, 9]],
        _7B=[["Name", "Q", "Answer"], [("Sam", "merged"), 1, 4], [None, 2, 8]],
        Key=[["Q", "Answer", "Marks"], [1, 4, 1], [2, 9, 3]],
    )
    assert_totals(mark(content, "class.xlsx"), {"7A": 100, "7B": 25})


def test_a_cell_is_read_as_it_is_shown(mark):
    rows = [
        ["Reference", "Answer", "Decimal places", "Tolerance"],
        ["1/3", (1 / 3, "# ?/?")],
        ["1/3", (datetime.date(2027, 1, 3), "m/d")],
        ["2.5", (2.5, "0.00"), 2],
        ["100", 101.5, None, (0.02, "0%")],
        ["2:3", (datetime.time(2, 3), "h:mm")],
        ["£68", (68, '"£"#,##0.00')],
        ["1/2", (datetime.date(2027, 2, 1), "d-mmm")],
        ["1-x", ("#NAME?", "error")],
    ]
    verdicts = [row["verdict"] for row in mark(workbook(Sheet=rows), "class.xlsx").rows]
    assert verdicts == ["correct"] * 6 + ["undecided"] * 2


def test_a_cell_of_an_open_document_is_read_as_it_is_shown(mark):
    def cell(shown, value=None):
        kind = f'o:value-type="percentage" o:value="{value}"' if value else 'o:value-type="string"'
        return (
            f"<table:table-cell {kind.replace('o:', 'office:')}><text:p>{shown}</text:p></table:table-cell>"
        )

    rows = [cell("Reference") + cell("Answer") + cell("Tolerance"), cell(100) + cell(101) + cell("2%", 0.02)]
    spaces = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text")
    )
    table = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="A">'
            f"{table}</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    assert mark(output.getvalue(), "class.ods").rows[0]["cause"] == "within_tolerance"


def test_a_column_in_doubt_is_refused_until_it_is_chosen(mark):
    content = "Mathlete,Coach,Key,Solution,Answer\nAna,Jo,1,1,1\nBen,Jo,1,1,2\n"
    with pytest.raises(ParlourError, match=r'reference may be in "Key" or "Solution".*--column'):
        mark(content)
    with pytest.raises(ParlourError, match='learner may be in "Mathlete" or "Coach"'):
        mark(content, reference="Key")
    assert_totals(mark(content, reference="Key", learner="Mathlete"), {"Ana": 100, "Ben": 0})
    with pytest.raises(ParlourError, match="--key FILE"):
        mark(BARE)


def test_a_long_sheet_keeps_its_rows_and_gets_a_review_list(mark):
    result = mark(
        "Student,Reference,Answer,Tolerance\nAna,x=3,3,\nAna,pi,3.14,0.01\nBen,x=3,-3,\nben ,pi,some cake,\n"
        "Cy,2x+6,2x+6+,\nCy,1,1,lots\n"
    )
    assert [row.get("verdict") for row in result.rows] == [
        "correct",
        "correct",
        "wrong",
        "undecided",
        "undecided",
        None,
    ]
    assert "tolerance: should be a number" in result.rows[-1]["error"]
    assert [list(row.values())[:6] for row in result.summaries["Totals"]] == [
        ["Ana", 2, 0, 0, 2, 100],
        ["Ben", 0, 1, 1, 2, 0],
        ["Cy", 0, 0, 2, 2, 0],
    ]
    assert [row["Answer"] for row in result.summaries["Review"]] == ["1", "2x+6+", "some cake"]


def test_json_lines_keep_their_types_and_their_faults(mark):
    record = {"reference": "sqrt(x^2)", "answer": "x", "assume": {"x": "positive"}, "n": 1}
    rows = mark(f"{json.dumps(record)}\nnot JSON\n", "class.jsonl").rows
    assert (rows[0]["verdict"], rows[0]["n"], rows[1]) == (
        "correct",
        1,
        {"error": "line 2 is not valid JSON"},
    )


def test_the_report_groups_equivalent_mistakes_and_gives_feedback(mark):
    report = mark(CLASS).summaries
    assert report["Questions"][0]["question"] == "Q3 Work out 1/2+1/3"
    mistake = report["Mistakes"][0]
    assert (mistake["learners"], mistake["also_written"], mistake["misconception"]) == (
        2,
        "0.4",
        "adds_denominators",
    )
    assert "Look again at Q2, Q3. Q3: The denominators were added" in report["Totals"][1]["feedback"]


@pytest.mark.parametrize("out", ["marked.csv", "marked.xlsx"])
def test_our_own_results_can_be_marked_again(make_skill, mark, out):
    files = run_file(
        make_skill("math"), FileRequest(Source("class.csv", CLASS.encode()), Path(out)), print
    ).files
    assert out.endswith("xlsx") or {Path("marked-totals.csv"), Path("marked-questions.csv")} <= files.keys()
    assert_totals(mark(files[Path(out)], out), TOTALS)


def words_of(replies):
    return "\n".join(f"{reply.text} {' '.join(block.plain() for block in reply.blocks)}" for reply in replies)


async def test_a_teacher_approves_the_key_and_asks_about_the_class(start_chat):
    chat = await start_chat({"math": {}})
    assert "Q1 | Solve 5x+2=22 | x = 4" in words_of(await chat.send("", files={"class.csv": CLASS.encode()}))
    replies = await chat.press("Mark with these")
    assert "Mean: 58.3%" in replies[0].text
    chart, file = replies[0].blocks
    assert chart.bars[0].label == "Q3 Work out 1/2+1/3"
    book = CalamineWorkbook.from_filelike(io.BytesIO(await chat.download(file)))
    assert book.sheet_names == ["Results", "Totals", "Questions", "Mistakes", "Review", "Notes"]
    assert "denominators were added" in words_of(await chat.send("Which questions did they struggle with?"))
    await chat.send("what is 12 times 13")
    assert "Ben: 25%" in words_of(await chat.send("how did Ben do"))
    assert "Mean: 66.7%" in words_of(await chat.send("Q3 is 2/5"))


async def test_a_key_that_is_lacking_is_asked_for(start_chat):
    chat = await start_chat({"math": {}})
    assert "Type the right answers" in words_of(await chat.send("", files={"class.csv": BARE.encode()}))
    assert "The key has nothing for these" in words_of(await chat.send("Q1 4, Q3 5/6"))
    assert "Mean: 58.3%" in words_of(await chat.send("", files={"key.csv": KEYS["key.csv"].encode()}))


async def test_a_column_in_doubt_is_asked_about_and_credit_can_be_changed(start_chat):
    chat = await start_chat({"math": {}})
    content = b"Mathlete,Coach,Reference,Answer\nAna,Jo,5 km,5\nBen,Jo,5 km,5 km\n"
    assert "Which column names the learners?" in words_of(await chat.send("", files={"class.csv": content}))
    assert "Mean: 75%" in words_of(await chat.press("Mathlete"))
    assert "50% for a missing unit" in words_of(await chat.press("Partial credit"))
    assert "Mean: 50%" in words_of(await chat.press("No partial credit"))


async def test_a_large_sheet_comes_back_later(start_chat, monkeypatch):
    monkeypatch.setattr("skills.math.conversation.classroom.ANSWERS_IN_A_TURN", 1)
    chat = await start_chat({"math": {}})
    started, marked = await chat.send("", files={"class.csv": b"Name,Key,Answer\nAna,1,1\nBen,1,2\n"})
    assert "I'll send it back" in started.text
    assert "Mean: 50%" in marked.text
    assert marked.blocks[-1].name == "class-math.xlsx"
