"""Whatever is downloaded or built into the cache is made again if it is damaged."""

import os

import pytest

from dialogue.artefacts import build_once
from dialogue.downloads import REVISIONS
from dialogue.nlu.encoder import DEFAULT_MODEL
from tests.support.assistants import GREET, parlour, write_config


def halve(path):
    os.truncate(path, path.stat().st_size // 2)


@pytest.mark.parametrize("damage", [halve, os.unlink])
def test_a_built_folder_is_built_again_only_when_damaged(tmp_path, damage):
    builds = []

    def build(folder):
        builds.append((folder / "model").write_text("weights"))

    for _ in range(2):
        build_once(tmp_path / "built", build)
    damage(tmp_path / "built" / "model")
    build_once(tmp_path / "built", build)
    assert (len(builds), (tmp_path / "built" / "model").read_text()) == (2, "weights")


def test_chat_survives_a_cache_whose_files_are_cut_short(tmp_path):
    config, cache = write_config(tmp_path, {"greet": GREET}), tmp_path / "cache"
    env = {"PARLOUR_CACHE": str(cache), "HF_HUB_CACHE": str(cache / "hub")}
    assert parlour("fetch", "--config", config, env=env).returncode == 0
    assert [path.name for path in cache.glob("hub/*/snapshots/*")] == [REVISIONS[DEFAULT_MODEL]]
    for path in cache.rglob("*"):
        if path.is_file() and not path.is_symlink():
            halve(path)
    run = parlour("chat", "--config", config, stdin="/greet\n", env=env)
    assert "What is your name?" in run.stdout, run.stderr
