"""Worked solutions, variants and misconceptions."""

import random
from itertools import pairwise
from pathlib import Path

import pytest
import yaml

from skills.math.engine.bank import SHIPPED_BANK, Bank
from skills.math.engine.marking import Marker
from skills.math.engine.misconceptions.diagnosis import diagnose, misconceptions
from skills.math.engine.questions.problems import read_problem
from skills.math.engine.questions.sentences import tree_of
from skills.math.engine.rules import Rules
from skills.math.engine.solving import solver
from skills.math.engine.solving.steps import written
from skills.math.engine.solving.variants import as_question
from skills.math.engine.tree import number

CASES = Path(__file__).parent / "cases"
REPLIES = yaml.safe_load((SHIPPED_BANK.parents[1] / "skill.yml").read_text("utf-8"))["replies"]


def cases(name):
    lines = (CASES / name).read_text("utf-8").splitlines()
    return [line.split(" ## ") for line in lines if not line.startswith("#")]


@pytest.mark.parametrize(("question", "lines"), cases("solutions.txt"))
def test_a_solution_goes_as_at_school(checker, question, lines):
    problem = read_problem(question)
    solution = solver.solve(problem, checker)
    assert " → ".join(written(line) for line in solution.lines[1:] or solution.lines) == lines
    assert all(f"step_{key}" in REPLIES for key in solution.keys)
    assert solver.draft(read_problem(as_question(problem))).answer == solution.answer


@pytest.mark.parametrize(
    "question",
    ["Solve sin(x) = x/2", "Solve x^3 + x = 1", "Work out 9^9^9", "Work out 1/0", "Expand (x+1)^500"],
)
def test_what_is_beyond_it_has_no_solution(checker, question):
    assert solver.solve(read_problem(question), checker) is None


def test_a_step_that_the_checker_rejects_is_never_shown(checker, monkeypatch):
    problem = read_problem("Work out 2 + 3 × 4")
    faulty = solver.draft(problem)
    faulty.steps[-1] = faulty.steps[-1]._replace(line=number(20))
    monkeypatch.setattr(solver, "draft", lambda _: faulty)
    assert solver.solve(problem, checker) is None


def test_variants_are_new_and_each_line_as_printed_follows_from_the_last(checker):
    bank, generator = Bank(SHIPPED_BANK, Marker(checker)), random.Random(7)
    for source in (each for each in bank.questions.values() if each.vary):
        drawn = bank.asked(bank.instance(source, generator))
        assert drawn.question != source.question
        solution = solver.solve(read_problem(drawn.question), checker)
        assert solution.keys == solver.draft(read_problem(source.question)).keys
        for before, after in pairwise(map(written, solution.lines)):
            assert checker.check(before, after, Rules(form="any")).correct, (before, after)
        assert bank.marker.mark(drawn.reference, drawn.reference, drawn, drawn.question).verdict.correct


@pytest.mark.parametrize(("name", "question", "answer"), cases("misconceptions.txt"))
def test_a_wrong_answer_names_its_misconception(name, question, answer):
    assert (diagnose(read_problem(question), tree_of(answer)) or "-") == name


def test_every_misconception_has_a_case_and_a_sentence():
    tested = {name for name, _, _ in cases("misconceptions.txt")} - {"-"}
    assert tested >= set(misconceptions())
    assert {f"slip_{name}" for name in tested} == {key for key in REPLIES if key.startswith("slip_")}
