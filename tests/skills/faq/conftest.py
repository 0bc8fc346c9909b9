"""A small handbook, and a way to put a question to a skill's job."""

import shutil
from pathlib import Path

import pytest

from skills.faq.job import Question

HANDBOOKS = Path(__file__).parents[3] / "benchmarks" / "handbooks"


@pytest.fixture
def handbook(tmp_path):
    (tmp_path / "handbook").mkdir()
    for name in "gym.md", "shop.csv", "library.csv":
        shutil.copy(HANDBOOKS / name, tmp_path / "handbook")
    return tmp_path / "handbook"


@pytest.fixture
def asker(make_skill):
    def make(**settings):
        skill = make_skill("faq", **settings)
        return lambda text: skill.run(Question(text=text))

    return make
