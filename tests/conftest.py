"""Fixtures for real assistants, real databases and the public data."""

import os
from contextlib import AsyncExitStack, ExitStack, closing
from pathlib import Path

import pytest
from hypothesis import settings

from agent.assistant import Assistant
from agent.config import Config
from agent.testing import chatting
from tests.support.assistants import write_config
from tests.support.postgresql import PostgreSQL

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SHARED = Path(os.environ.get("PARLOUR_SHARED", Path(__file__).parents[2] / "shared"))


def _shared(name):
    if not (SHARED / name).is_dir():
        pytest.skip(f"needs the public {name} folder; set PARLOUR_SHARED to the folder that holds it")
    return SHARED / name


@pytest.fixture(scope="session")
def shared_data():
    return _shared("data")


@pytest.fixture(scope="session")
def shared_cases():
    return _shared("cases")


@pytest.fixture
def make_skill(tmp_path):
    """Builds one skill, given its entry in the config."""
    with ExitStack() as opened:

        def make(name, /, **entry):
            config = Config.load(write_config(tmp_path, {name: entry}))
            return opened.enter_context(closing(Assistant(config))).skill(name)

        yield make


@pytest.fixture
async def start_chat(tmp_path):
    """Starts an assistant, given the config's `skills` and any other keys, and returns a `Chat` with it."""
    async with AsyncExitStack() as opened:

        async def start(skills, /, **keys):
            return await opened.enter_async_context(
                chatting(Config.load(write_config(tmp_path, skills, **keys)))
            )

        yield start


@pytest.fixture(scope="session")
def postgresql():
    with PostgreSQL() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/parlour.db"
    return request.getfixturevalue("postgresql").new_database()
