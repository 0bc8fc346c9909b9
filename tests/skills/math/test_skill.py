"""Quizzes, banks and settings, through the assistant."""

import random
import re
import subprocess
import sys

import pytest

from agent.jobs import Job
from dialogue.errors import ParlourError
from skills.math.engine.bank import SHIPPED_BANK, Bank
from skills.math.engine.marking import Marker
from skills.math.state import MathState

BANK = """\
questions:
  - question: Solve 2x + 1 = 7.
    reference: x = 3
    hints: [Take 1 from both sides.]
  - question: Factorise x^2 - 9.
    reference: (x-3)(x+3)
    form: factored
"""
PARAMETERS = """\
questions:
  - question: I have {{10a}} and spend {{b}}. What is left?
    parameters: {a: 1..9, b: 5..60, where: 10a > b}
    reference: "{{10a - b}}"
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


async def test_a_quiz_takes_an_answer_in_parts_or_with_its_question(start_chat, tmp_path):
    (tmp_path / "bank.csv").write_text("Question\nSolve x^2 - 14x + 13 = 0\nWork out 12 × 7\n", "utf-8")
    chat = await start_chat({"math": {"questions": str(tmp_path / "bank.csv"), "tries": 1}})
    await chat.send("quiz me")
    assert "What is the rest?" in await said(chat, "x=13")
    assert "Correct!" in await said(chat, "oh and 1")
    assert "You scored 2 out of 2." in await said(chat, "12 x 7 is 84")


async def test_a_question_of_ones_own_does_not_end_a_quiz(start_chat, bank):
    chat = await start_chat({"math": {"questions": bank}})
    await chat.send("quiz me on math")
    replies = await said(chat, "is 1/2 the same as 0.5?")
    assert "Yes" in replies
    assert "Question 1 of 2" in replies
    assert "Correct!" in await said(chat, "x=3")


def test_the_shipped_questions_accept_their_references_and_not_themselves(make_skill, checker):
    assert make_skill("math").check() == []
    bank = Bank(SHIPPED_BANK, Marker(checker))
    for each in map(bank.asked, bank.draw([], len(bank.questions), random.Random(1))):
        assert not bank.marker.mark(each.reference, each.question, each, each.question).verdict.correct


async def test_a_bank_may_have_parameters(start_chat, tmp_path):
    (tmp_path / "bank.yml").write_text(PARAMETERS, "utf-8")
    chat = await start_chat({"math": {"questions": str(tmp_path / "bank.yml"), "quiz_length": 3}})
    asked = await said(chat, "quiz me")
    for _ in range(3):
        had, spent = map(int, re.search(r"have (\d+) and spend (\d+)", asked).groups())
        assert had > spent
        asked = await said(chat, str(had - spent))
    assert "You scored 3 out of 3." in asked


def test_a_bank_may_be_a_sheet(tmp_path, checker):
    path = tmp_path / "bank.csv"
    path.write_text(
        'Question;Reference;Hints;Topic\n2+2?;4;"Count.\nUse fingers.";sums\n3^2?;9;;powers\n', "utf-8"
    )
    bank = Bank(path, Marker(checker))
    assert bank.questions["2+2?"].hints == ["Count.", "Use fingers."]
    assert [each.text for each in bank.draw(bank.topics_in("quiz me on powers"), 5, random.Random())] == [
        "3^2?"
    ]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (("x = 3", "x = (3"), r"bank.yml:3: .*can't be read"),
        (("form: factored", "form: facterd"), r"bank.yml:7: .*should be one of"),
        (("form: factored", "tolerence: 1"), r'did you mean "tolerance"'),
        (("form: factored", "assume: large"), r"bank.yml:7: .*should be positive"),
        (("Solve 2x + 1 = 7.\n    reference: x = 3", "How old is Tom?"), r"bank.yml:2: .*needs a reference"),
        (("x = 3", "'{{b}}'\n    parameters: {a: 1..3}"), r'"b" is not among the parameters'),
    ],
)
def test_a_fault_in_a_bank_is_named(tmp_path, checker, change, message):
    (tmp_path / "bank.yml").write_text(BANK.replace(*change), "utf-8")
    with pytest.raises(ParlourError, match=message):
        Bank(tmp_path / "bank.yml", Marker(checker))


def test_a_row_overrides_the_default_settings(make_skill):
    job = Job(make_skill("math", defaults={"tolerance": "1%"}))
    assert job.run_one({"reference": "pi", "answer": "3.14"})["verdict"] == "correct"
    assert job.run_one({"reference": "pi", "answer": "3.14", "tolerance": 0})["verdict"] == "wrong"


def test_a_wrong_answer_comes_with_its_slip_a_counter_example_and_its_reading(make_skill):
    marked = Job(make_skill("math")).run_one({"reference": "1/(2x)", "answer": "1/2x"})
    assert marked["reason"] == "The values differ. For example, x = 2 should give 0.25, but gives 1."
    assert marked["answer_read_as"] == "(1/2)·x"


def test_an_answer_is_marked_in_the_light_of_its_question(make_skill):
    def marked(question, reference, answer):
        result = job.run_one({"question": question, "reference": reference, "answer": answer})
        return result["verdict"], result["cause"], result["credit"], result["misconception"]

    job = Job(make_skill("math", credit={"missing_unit": 0.75}))
    assert marked("Factorise x^2+5x+6", "(x+2)(x+3)", "x(x+5)+6") == ("wrong", "not_factored", 0, None)
    assert marked("Factorise 4x+8", "4(x+2)", "2(2x+4)") == ("wrong", "not_factored", 0.5, None)
    assert marked("Solve x^2=9", "x=±3", "3") == ("wrong", "missing_root", 0.5, "only_positive_root")
    assert marked("How far?", "5 km", "5") == ("wrong", "unit_missing", 0.75, None)
    assert marked("Find 10/3 to 2 d.p.", "10/3", "3.3") == ("wrong", "places", 0.5, None)
    assert marked("Find 5/2 to 2 d.p.", "2.50", "2.5")[0] == "correct"
    assert marked("Work out 3 × 4", "12", "12.3")[2] == 0
    # The key itself is not in lowest terms, so the teacher can't have wanted that.
    assert marked("Simplify 4/16", "2/8", "2/8")[0] == "correct"


async def test_solutions_can_be_turned_off(start_chat):
    chat = await start_chat({"math": {"solutions": False}})
    assert "What answer did you get" in await said(chat, "what is 12 times 13")
    assert "156" not in await said(chat, "is 12*13 the same as 150?")
    await chat.send("solve 3x+7=22")
    assert "don't give solutions" in await said(chat, "show me the steps")
    assert "Subtract 7" in await said(chat, "hint")


@pytest.mark.parametrize("waiting", ["problem", "checked"])
def test_a_state_that_the_released_version_stored_opens(waiting):
    stored = {"quiz": None, "problem": None, "working": None, "checked": None}
    state = MathState.model_validate(stored | {waiting: ["problem", ["x^3 - x"], "factored", None]})
    assert (state.exercise.task, state.exercise.formula) == ("factorise", "x^3 - x")


def test_the_engine_is_not_loaded_until_it_is_needed():
    code = "import sys, skills.math.skill; print({'flint', 'sympy', 'pint', 'torch'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize(
    ("which", "choice"), [("the first one", "the first"), ("the previous problem", "1"), ("question 1", None)]
)
async def test_an_answer_to_an_earlier_problem_is_not_marked_against_the_last(start_chat, which, choice):
    chat = await start_chat({"math": {}})
    await chat.send("whats the derivative of x^2 sin x")
    await chat.send("and the integral of x e^x?")
    [question] = await chat.send(f"for {which} i had 2x sin x + x^2 cos x")
    assert "Which problem" in question.text
    [verdict] = await (chat.send(choice) if choice else chat.press(question.choices[0].title))
    assert "Yes, that's correct" in verdict.text


async def test_a_quiz_marks_only_its_open_question(start_chat, bank):
    chat = await start_chat({"math": {"questions": bank}})
    await chat.send("quiz me on math")
    assert "Correct!" in await said(chat, "for the first one I got x = 3")
    assert "haven't counted" in await said(chat, "for the first one I got x = 4")


@pytest.mark.parametrize(
    "wish", ["She's tired now, let's stop. How did she do?", "that's enough for today, what did I get"]
)
async def test_a_quiz_stops_with_its_score_whatever_else_is_said(start_chat, bank, wish):
    chat = await start_chat({"math": {"questions": bank}})
    await chat.send("quiz me on math")
    await chat.send("x = 3")
    for remark in ("don't stop, how am I doing", "How did she do?"):
        assert "Question 2 of 2" in await said(chat, remark)
    assert await said(chat, wish) == "You scored 1 out of 1."
