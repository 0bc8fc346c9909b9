"""Verdicts on pairs of every kind, under every setting."""

import json
from pathlib import Path

import pytest
import yaml

from skills.math.job import Attempt

ALLOWED = {"refused": ("wrong", "undecided")}


def pairs():
    for path in sorted((Path(__file__).parent / "pairs").glob("*.txt")):
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            if line and not line.startswith("#"):
                yield pytest.param(line, id=f"{path.name}:{number}")


@pytest.mark.parametrize("line", list(pairs()))
def test_pair(checker, line):
    expected, _, rest = line.partition(" ")
    reference, answer, *settings = (part.strip() for part in rest.split(" ##"))
    attempt = Attempt(reference=reference, answer=answer, **yaml.safe_load(settings[0] if settings else "{}"))
    verdict = checker.check(reference, answer, attempt, attempt.question)
    outcome, _, cause = expected.partition(":")
    assert verdict.outcome in ALLOWED.get(outcome, (outcome,)), verdict.notes
    assert cause in ("", verdict.cause)


def test_faults_of_other_checkers(checker, shared_cases):
    for line in (shared_cases / "math.jsonl").read_text("utf-8").splitlines():
        case = json.loads(line)
        outcome = checker.check(case["reference"], case["answer"], Attempt(**case)).outcome
        assert outcome != "correct" if case["expect"].startswith("not") else outcome == case["expect"], case
