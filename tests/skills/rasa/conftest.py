"""A real action server for the bike shop, and a way to write a project in one file."""

import subprocess
import venv
from pathlib import Path

import pytest

from benchmarks.rasa_peer import free_port, serving
from dialogue.downloads import cache_folder

SDK = "rasa-sdk==3.21.1"


@pytest.fixture(scope="session")
def bike_shop():
    return Path(__file__).with_name("bike_shop")


@pytest.fixture(scope="session")
def sdk_python():
    """The SDK pins its own pydantic and websockets, so it gets an environment of its own, made once."""
    folder = cache_folder("environments", SDK.replace("==", "-"))
    if not (folder / "installed").exists():
        venv.create(folder, clear=True, symlinks=True, with_pip=True)
        subprocess.run([folder / "bin/python", "-m", "pip", "install", "--quiet", SDK], check=True)
        (folder / "installed").touch()
    return folder / "bin/python"


@pytest.fixture(scope="session")
def action_url(sdk_python, bike_shop, tmp_path_factory):
    port = free_port()
    command = [sdk_python, "-B", "-m", "rasa_sdk", "--actions", "actions", "--port", port]
    variables = {"PYTHONPATH": str(bike_shop), "PYTHONDONTWRITEBYTECODE": "1"}
    with serving(command, port, "/health", tmp_path_factory.mktemp("sdk"), **variables) as server:
        yield f"{server.url}/webhook"


@pytest.fixture
def one_file(tmp_path):
    """Writes a project, and returns its entry for a config."""

    def write(text, name="bot.yml", **settings):
        (tmp_path / name).write_text(text, "utf-8")
        return {"type": "rasa", "project": tmp_path / name, **settings}

    return write
