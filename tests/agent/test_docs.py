"""The docs, the starter and the examples do what they say."""

import json
import re

import jsonschema
import pytest

from agent.reference import DOCS, pages
from dialogue.yamlfile import YamlFile
from tests.support.assistants import parlour

ROOT = DOCS.parent
CONFIGS = [
    ROOT / "config.yml",
    ROOT / "agent/starter/config.yml",
    *sorted(ROOT.glob("examples/*/config.yml")),
]


def test_the_tutorial_runs(tmp_path):
    page = (DOCS / "writing-a-skill.md").read_text()
    for name, content in re.findall(r"`([\w/]+\.\w+)`:\n\n```\w+\n(.*?)```", page, re.DOTALL):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(content)
    assert parlour("test", cwd=tmp_path).stdout.endswith("2 passed, 0 failed\n")
    (tmp_path / "bills.csv").write_text("amount\n10\n")
    assert json.loads(parlour("batch", "tip", "bills.csv", cwd=tmp_path).stdout)["tip"] == 2


def test_a_starter_passes_its_tests_and_is_never_overwritten(tmp_path):
    assert parlour("init", tmp_path / "mine").returncode == 0
    assert parlour("test", cwd=tmp_path / "mine").stdout.endswith("2 passed, 0 failed\n")
    assert "already exists" in parlour("init", tmp_path / "mine").stderr


def test_the_settings_reference_and_schema_are_current():
    for name, text in pages().items():
        assert (DOCS / name).read_text() == text, "run `python -m agent.reference`"


def schema_errors(config):
    schema = json.loads((DOCS / "config.schema.json").read_text())
    return [error.message for error in jsonschema.Draft202012Validator(schema).iter_errors(config)]


@pytest.mark.parametrize("path", CONFIGS, ids=lambda path: path.parent.name)
def test_the_schema_accepts_our_configs(path):
    assert schema_errors(YamlFile.read(path).data) == []


@pytest.mark.parametrize("skills", [{"math": {"tolerence": 1}}, {"mine": {"type": "faq", "sorces": []}}])
def test_the_schema_refuses_a_misspelt_setting(skills):
    assert schema_errors({"skills": skills})


def test_links_between_pages_lead_somewhere():
    for page in [ROOT / "README.md", *DOCS.rglob("*.md")]:
        prose = re.sub(r"(?s)```.*?```|`[^`\n]+`", "", page.read_text())
        for target in re.findall(r"\]\((?!https?:|#)([\w./-]+)", prose):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
