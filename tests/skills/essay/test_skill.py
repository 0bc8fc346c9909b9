"""The essay skill with the ready-made model."""

import subprocess
import sys
from pathlib import Path

import pytest

from dialogue.errors import ParlourError
from skills.essay.job import Draft
from skills.essay.training.records import EvalOptions

FOLDER = Path(__file__).parents[3] / "examples/classroom/essay"
MODEL = FOLDER / "model"
SAMPLE = (FOLDER / "sample.txt").read_text("utf-8")


@pytest.fixture
def skill(make_skill):
    return make_skill("essay", fitted=MODEL)


def label_at(feedback, text, words):
    return next((label for start, end, label in feedback.spans if start <= text.rindex(words) < end), None)


@pytest.mark.parametrize(
    "text", [SAMPLE, SAMPLE.replace("\n", "\r\n"), " ".join(SAMPLE.split())], ids=range(3)
)
def test_the_parts_are_found_however_the_essay_was_pasted(skill, text):
    feedback = skill.run(Draft(text=text))
    expected = {
        "my bus is silent": "Lead",
        "should start an hour": "Position",
        "when they are rested": "Claim",
        "the same line three": "Evidence",
        "no time for sports": "Counterclaim",
        "try it for one term": "Concluding Statement",
    }
    assert {words: label_at(feedback, text, words) for words in expected} == expected
    assert 1 <= len(feedback.advice) <= 2
    assert all(tip.split("“")[1].split("”")[0].rstrip("…") in text for tip in feedback.advice)


def test_a_long_essay_is_read_to_its_end(skill):
    title, opening, *body, ending = SAMPLE.split("\n\n")
    text = "\n\n".join([title, opening, *body * 30, ending])
    feedback = skill.run(Draft(text=text))
    assert label_at(feedback, text, "try it for one term") == "Concluding Statement"
    assert all(one.end <= other.start for one, other in zip(feedback.spans, feedback.spans[1:], strict=False))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" ", "empty"),
        ("학교는 한 시간 늦게 시작해야 한다. " * 9, "language"),
        ("No. " * 4001, "more than I can read"),
    ],
    ids=range(3),
)
def test_what_cannot_be_marked_is_refused(skill, text, message):
    with pytest.raises(ParlourError, match=message):
        skill.run(Draft(text=text))


def test_marking_needs_no_torch():
    script = (
        "import sys, pathlib, skills.essay.skill, skills.essay.job as s\n"
        "s.Model(pathlib.Path(sys.argv[1])).propose('Ban cars.', s.cut('Ban cars.'))\n"
        "sys.exit('torch' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script, MODEL]).returncode == 0


def test_persuade(skill, shared_data):
    assert skill.evaluate(shared_data / "essays/persuade.jsonl", EvalOptions(limit=200))["macro_f1"] >= 0.55


async def test_an_essay_may_come_in_a_file_or_in_parts(start_chat):
    chat = await start_chat({"essay": {"fitted": MODEL}})
    whole = await chat.send(files={"mine.txt": SAMPLE.strip().encode("utf-16")})
    assert "sports and jobs. | possibly Counterclaim]" in whole[0].plain()
    first, rest = SAMPLE.strip().split("\n\nAnother")
    await chat.send(f"Please check my essay:\n{first}")
    await chat.press("Add more text")
    in_parts = [reply.plain() for reply in await chat.send(f"Another{rest}") if reply.skill == "essay"]
    assert in_parts == [reply.plain() for reply in whole]
