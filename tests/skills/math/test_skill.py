"""Quizzes, sheets and settings, through the assistant."""

import io
import subprocess
import sys

import pytest
from python_calamine import CalamineWorkbook

from agent.jobs import Job
from dialogue.errors import ParlourError
from skills.common.tables import parse_table
from skills.math.bank import SHIPPED_BANK, Bank

BANK = """\
questions:
  - question: Solve 2x + 1 = 7.
    reference: x = 3
    hints: [Take 1 from both sides.]
  - question: Factorise x^2 - 9.
    reference: (x-3)(x+3)
    form: factored
"""
SHEET = """\
Student,Reference,Answer,Tolerance
Ana,x=3,3,
Ana,pi,3.14,0.01
Ben,x=3,-3,
ben ,pi,some cake,
Cy,2x+6,2x+6+,
Cy,1,1,lots
"""


@pytest.fixture
def bank(tmp_path):
    (tmp_path / "bank.yml").write_text(BANK, "utf-8")
    return str(tmp_path / "bank.yml")


async def said(chat, text):
    return "\n".join(reply.text for reply in await chat.send(text))


async def test_a_quiz_gives_hints_retries_and_a_score(start_chat, bank):
    chat = await start_chat({"math": {"questions": bank, "tries": 2}})
    assert "Question 1 of 2: Solve 2x + 1 = 7." in await said(chat, "quiz me on math")
    assert "Take 1 from both sides." in await said(chat, "hint")
    assert "no more hints" in await said(chat, "another hint please")
    assert "doesn't count as a try" in await said(chat, "x = (3")
    retry = await said(chat, "x = -3")
    assert "The sign is wrong. Tries left: 1." in retry
    assert "3" not in retry
    assert "Correct!" in await said(chat, "3")
    assert "repeats the question" in await said(chat, "x^2 - 9")
    last = await said(chat, "(x-3)^2")
    assert "The answer was (x-3)(x+3)." in last
    assert "You scored 1 out of 2." in last


async def test_a_question_of_ones_own_does_not_end_a_quiz(start_chat, bank):
    chat = await start_chat({"math": {"questions": bank}})
    await chat.send("quiz me on math")
    replies = await said(chat, "is 1/2 the same as 0.5?")
    assert "Yes" in replies
    assert "Question 1 of 2" in replies
    assert "Correct!" in await said(chat, "x=3")


def test_the_shipped_questions_accept_their_references_and_not_themselves(make_skill, checker):
    assert make_skill("math").check() == []
    for question in Bank(SHIPPED_BANK).questions.values():
        assert not checker.check(question.reference, question.question, question, question.question).correct


def test_a_bank_may_be_a_sheet(tmp_path):
    path = tmp_path / "bank.csv"
    path.write_text(
        'Question;Reference;Hints;Topic\n2+2?;4;"Count.\nUse fingers.";sums\n3^2?;9;;powers\n', "utf-8"
    )
    bank = Bank(path)
    assert bank.questions["2+2?"].hints == ["Count.", "Use fingers."]
    assert bank.draw("quiz me on powers", 5) == ["3^2?"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (("x = 3", "x = (3"), r"bank.yml:3: .*can't be read"),
        (("form: factored", "form: facterd"), r"bank.yml:7: .*should be one of"),
        (("form: factored", "tolerence: 1"), r'did you mean "tolerance"'),
        (("form: factored", "assume: large"), r"bank.yml:7: .*should be positive"),
    ],
)
def test_a_fault_in_a_bank_is_named(tmp_path, change, message):
    (tmp_path / "bank.yml").write_text(BANK.replace(*change), "utf-8")
    with pytest.raises(ParlourError, match=message):
        Bank(tmp_path / "bank.yml")


def test_a_row_overrides_the_default_settings(make_skill):
    job = Job(make_skill("math", defaults={"tolerance": "1%"}))
    assert job.run_one({"reference": "pi", "answer": "3.14"})["verdict"] == "correct"
    assert job.run_one({"reference": "pi", "answer": "3.14", "tolerance": 0})["verdict"] == "wrong"


def test_a_wrong_answer_comes_with_its_slip_a_counter_example_and_its_reading(make_skill):
    marked = Job(make_skill("math")).run_one({"reference": "1/(2x)", "answer": "1/2x"})
    assert marked["reason"] == "The values differ. For example, x = 2 should give 0.25, but gives 1."
    assert marked["answer_read_as"] == "(1/2)·x"


def test_a_sheet_comes_back_with_totals_and_a_review_list(make_skill):
    job = Job(make_skill("math"))
    rows = list(job.run(parse_table("class.csv", SHEET.encode(), job.expected_columns)))
    assert [row.get("verdict") for row in rows] == [
        "correct",
        "correct",
        "wrong",
        "undecided",
        "undecided",
        None,
    ]
    assert "tolerance: should be a number" in rows[-1]["error"]
    sheets = job.skill.summarise(rows)
    assert [list(sheets["Totals"][0]), *(list(row.values()) for row in sheets["Totals"])] == [
        ["Student", "correct", "wrong", "undecided", "answers", "percent"],
        ["Ana", 2, 0, 0, 2, 100],
        ["Ben", 0, 1, 1, 2, 0],
        ["Cy", 0, 0, 2, 2, 0],
    ]
    assert [row["Answer"] for row in sheets["Review"]] == ["1", "2x+6+", "some cake"]


async def test_a_sheet_may_be_uploaded(start_chat):
    chat = await start_chat({"math": {}})
    replies = await chat.send("", files={"class.csv": SHEET.encode()})
    files = [block for reply in replies for block in reply.blocks if block.type == "file"]
    book = CalamineWorkbook.from_filelike(io.BytesIO(await chat.download(files[0])))
    assert book.sheet_names == ["Results", "Totals", "Review"]


def test_the_engine_is_not_loaded_until_it_is_needed():
    code = "import sys, skills.math.skill; print({'flint', 'sympy', 'pint', 'torch'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
