"""The real labeller, and a writing room whose model is a scripted server."""

import itertools

import pytest

from skills.novel.engine.checks.events import Reader
from tests.skills.common.language.chat_server import ChatServer

SEQUELS = (
    "The wind rose over the hills.",
    "Somewhere a bell began to ring.",
    "Rain drummed on the slate roof.",
    "The last candle went out.",
    "Smoke drifted across the yard.",
    "Frost crept along the window.",
    "Thunder rolled in the distance.",
)


@pytest.fixture(scope="session")
def reader():
    return Reader()


@pytest.fixture
def server():
    """Retells a note word for word unless `tellings` says otherwise, and carries on with the weather."""
    sequels = itertools.cycle(SEQUELS)

    def answer(messages):
        request = messages[-1]["content"]
        return server.tellings.get(request, request) if len(messages) > 2 else next(sequels)

    with ChatServer(answer) as server:
        server.tellings = {}
        yield server


@pytest.fixture
async def chat(start_chat, server):
    novel = {"model": "scripted", "entailment_model": "", "candidates": 2, "passage_words": 1}
    return await start_chat({"novel": novel}, models={"scripted": server.spec()})
