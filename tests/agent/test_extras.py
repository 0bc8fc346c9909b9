"""The default assistant needs no extra, and whatever needs one names the command that adds it."""

import ast
import json
import os
import shlex
import sys
import tomllib
from importlib.metadata import PathDistribution, packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from dialogue.extras import EXTRAS, install_command
from tests.support.assistants import parlour, write_config

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
MODULES = {module for modules in EXTRAS.values() for module in modules}
BEHIND_A_CHECK = (
    "agent/scripted/pytest_plugin.py",
    "agent/tools.py",
    "dialogue/conversion/encoders.py",
    "dialogue/nlu/graphs.py",
    "dialogue/nlu/remote.py",
    "dialogue/store/postgresql.py",
    "skills/common/language/conversion.py",
    "skills/common/language/ctranslate.py",
    "skills/common/language/remote.py",
    "skills/difficulty/",
    "skills/rasa/",
    "skills/telemedicine/engine/records/",
)


def names(requirements):
    return {canonicalize_name(Requirement(each).name) for each in requirements}


@pytest.fixture(scope="module")
def owners():
    return {module: names(packages) for module, packages in packages_distributions().items()}


@pytest.fixture(scope="module")
def without_extras(tmp_path_factory):
    """An environment in which their modules can't be found, in workers too."""
    folder = tmp_path_factory.mktemp("small")
    (folder / "sitecustomize.py").write_text(f"import sys; sys.modules.update(dict.fromkeys({MODULES}))")
    return {"PYTHONPATH": os.pathsep.join([str(folder), str(ROOT)]), "XDG_DATA_HOME": str(folder)}


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield from ((getattr(node, "module", None) or each.name).partition(".")[0] for each in node.names)


def test_each_extra_brings_its_modules(owners):
    for extra, modules in EXTRAS.items():
        assert all(owners[module] & names(PROJECT["optional-dependencies"][extra]) for module in modules)


def test_serving_imports_only_what_a_plain_install_has(owners):
    plain, own = (
        names(PROJECT["dependencies"]) | {"pydantic-core"},
        ("agent", "connectors", "dialogue", "skills"),
    )
    files = (path.relative_to(ROOT) for package in own for path in (ROOT / package).rglob("*.py"))
    strays = {
        (str(path), module)
        for path in files
        if "training" not in path.parts and not str(path).startswith(BEHIND_A_CHECK)
        for module in set(imports(ROOT / path)) - sys.stdlib_module_names - set(own)
        if not owners[module] & plain
    }
    assert not strays


def test_the_default_assistant_answers_without_any_extra(without_extras, tmp_path):
    turns = (
        "/math 2x + 2 = 2(x + 1)\nhow do you spell diarhea\n/novel\nadd: Mara lit the lamp.\nI have a rash\n"
    )
    result = parlour("chat", stdin=turns, cwd=tmp_path, env=without_extras)
    assert "ModuleNotFound" not in result.stderr
    assert all(words in result.stdout for words in ("diarrhea", "in your own words", "How old"))


def test_check_names_every_extra_that_a_config_lacks(without_extras, tmp_path):
    skills = {"difficulty": {}, "novel": {"model": "big"}}
    models = {"big": {"provider": "openai", "model": "any"}}
    config = write_config(tmp_path, skills, models=models, database="postgresql://localhost/none")
    result = parlour("check", "--config", config, env=without_extras)
    assert result.returncode == 2
    for extra in "difficulty", "langchain", "postgresql":
        assert f'needs the "{extra}" extra. Add it with: ' in result.stderr


def test_training_names_its_extra(without_extras, tmp_path):
    (tmp_path / "novel.txt").write_text("Mara lit the lamp.")
    result = parlour("train", "novel", "novel.txt", cwd=tmp_path, env=without_extras)
    assert result.returncode == 2 and 'needs the "train" extra' in result.stderr


@pytest.mark.parametrize(
    ("origin", "targets"),
    [
        ({"url": ROOT.as_uri(), "dir_info": {"editable": True}}, ["--editable", f"{ROOT}[train]"]),
        (
            {"url": "https://example.org/parlour", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            ["parlour[train] @ git+https://example.org/parlour@abc"],
        ),
        ({"url": "file:///gone/parlour.whl", "archive_info": {}}, ["torch>=2"]),
        ({}, ["torch>=2"]),
    ],
)
def test_the_command_never_asks_an_index_for_parlour(origin, targets, tmp_path):
    (tmp_path / "direct_url.json").write_text(json.dumps(origin))
    (tmp_path / "METADATA").write_text("Requires-Dist: numpy\nRequires-Dist: torch>=2; extra == 'train'\n")
    command = shlex.split(install_command("train", PathDistribution(tmp_path)))
    assert command == [sys.executable, "-m", "pip", "install", *targets]
