"""The `parlour` command, as an operator runs it."""

import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tests.support.assistants import GREET, TALLY, parlour, write_config

SCRIPT = """\
test_cases:
  - test_case: right
    steps:
      - user: learn my name
        assertions:
          - skill: greet
          - bot_uttered: {buttons: [{title: Rather not say}]}
          - state: {skill: greet, waiting: true, values: {asked: true}}
      - press: Rather not say
        assertions:
          - bot_did_not_utter: {text_matches: your name}
  - test_case: wrong
    steps:
      - user: /tally 2
      - user: "3"
        assertions:
          - skill: tally
          - bot_uttered: {text_matches: "Total: 6"}
"""


@pytest.fixture
def home(tmp_path):
    write_config(tmp_path, {"greet": GREET, "tally": TALLY})
    return tmp_path


def test_a_piped_chat_can_be_saved_and_passes_as_a_test(home):
    chat = parlour("chat", stdin="learn my name\n/1\n/tally 4\n/save tests/first.yml\n", cwd=home)
    assert chat.stdout.splitlines() == [
        "What is your name?",
        "  /1 Rather not say",
        "Hello, anonymous!",
        "Total: 4",
    ]
    assert "press: Rather not say" in (home / "tests/first.yml").read_text()
    assert parlour("test", cwd=home).stdout.endswith("1 passed, 0 failed\n")


def test_a_failing_script_shows_its_line_and_transcript(home):
    (home / "talk.yml").write_text(SCRIPT)
    result = parlour("test", "talk.yml", "--junit", "out.xml", cwd=home)
    assert result.returncode == 1 and result.stdout.endswith("1 passed, 1 failed\n")
    assert "talk.yml:18: expected a reply matching /Total: 6/" in result.stdout
    assert "    tally: Total: 2\n  > user: 3\n  > tally: Total: 5" in result.stdout
    assert len(ElementTree.parse(home / "out.xml").findall(".//failure")) == 1
    assert not (home / "data/parlour.db").exists()


def test_pytest_collects_the_same_script(home):
    (home / "talk.yml").write_text(SCRIPT)
    result = subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=home, capture_output=True, text=True)
    assert "1 failed, 1 passed" in result.stdout and "talk.yml:18" in result.stdout


def test_batch_keeps_columns_and_order_and_goes_on_after_a_bad_row(home):
    (home / "in.csv").write_text("Sums\n\nWho;Left;Right;total\nann;1;2;9\nbo;-1;2;\ncy;x;1;\ndi;5;5;\n")
    rows = [json.loads(line) for line in parlour("batch", "tally", "in.csv", cwd=home).stdout.splitlines()]
    assert rows[0] == {"Who": "ann", "Left": "1", "Right": "2", "total": 3, "input_total": "9"}
    assert rows[1]["error"] == "left can't be negative" and "integer" in rows[2]["error"]
    assert rows[3]["total"] == 10


@pytest.mark.parametrize(
    ("config", "arguments", "message"),
    [
        ("skills:\n  mth: {}", ["check"], 'config.yml:2: there is no skill type "mth"; did you mean "math"?'),
        (
            "skills:\n  math:\n    exampels: []",
            ["check"],
            ':3: skills.math has no setting "exampels"; did you mean',
        ),
        ("skills: {}\nconnectors: {rets: {}}", ["serve"], 'no connector "rets"; did you mean "rest"?'),
        ("skills: {}\ndatabase: ${NOT_SET_ANYWHERE}", ["check"], "NOT_SET_ANYWHERE is not set"),
        ("skills: {}\ndialogue: {replies: {help: '{skils}'}}", ["check"], 'did you mean "skills"?'),
        (
            "skills: {}\nrouter: {encoder: nobody/nothing}",
            ["chat"],
            '"nobody/nothing" could not be downloaded',
        ),
        (None, ["batch", "tally", "missing.csv"], "missing.csv: can't be read"),
        (None, ["batch", "tally", "a.csv", "--out", "a.pdf"], "--out must end in"),
        (None, ["train", "tally", "config.yml"], "nothing to train"),
        (None, ["test"], "No tests were found"),
    ],
)
def test_a_mistake_gets_one_message_and_exit_2(home, config, arguments, message):
    if config:
        (home / "config.yml").write_text(config)
    result = parlour(*arguments, cwd=home, env={"HF_HUB_OFFLINE": "1"} if "chat" in arguments else None)
    assert result.returncode == 2
    assert message in result.stderr and "Traceback" not in result.stderr


def test_a_summary_is_written_beside_a_csv(tmp_path):
    write_config(tmp_path, {"math": {}})
    (tmp_path / "class.csv").write_text("learner,reference,answer\nann,2,1+1\nann,3,4\n")
    assert parlour("batch", "math", "class.csv", "--out", "marked.csv", cwd=tmp_path).returncode == 0
    assert (tmp_path / "marked-totals.csv").read_text("utf-8-sig").splitlines()[1].startswith("ann,1,")


@pytest.mark.parametrize("out", ["class.csv", "class-totals.csv", "alias.csv"])
def test_no_output_replaces_an_input(tmp_path, out):
    sheet = "learner,reference,answer\nAnn,1/2,0.5\n"
    (tmp_path / "class-totals.csv").write_text(sheet)
    (tmp_path / "alias.csv").symlink_to("class-totals.csv")
    config = write_config(tmp_path, {"math": {}})
    run = parlour("batch", "math", "class-totals.csv", "--out", out, "--config", config, cwd=tmp_path)
    assert (run.returncode, "would overwrite the input" in run.stderr) == (2, True)
    assert (tmp_path / "class-totals.csv").read_text() == sheet
