"""The real labeller, and a chat whose model is a scripted server."""

import itertools

import pytest

from skills.novel.engine.checks.events import Reader
from tests.skills.common.language.chat_server import ChatServer

SEQUELS = (
    "The wind rose over the hills.",
    "Somewhere a bell began to ring.",
    "Rain drummed on the slate roof.",
    "One last candle went out.",
    "Smoke drifted across the yard.",
    "Frost crept along the window.",
    "Thunder rolled in the distance.",
    "Leaves gathered under a bench.",
    "An owl called twice.",
    "Water dripped from every gutter.",
    "Clouds covered half the moon.",
)


@pytest.fixture(scope="session")
def reader():
    return Reader()


@pytest.fixture
def server():
    """Retells an event as it stands, or as in `tellings`. After `drafts` it writes of the weather."""
    sequels = itertools.cycle(SEQUELS)

    def answer(messages):
        request = messages[-1]["content"]
        if len(messages) > 2 or request in server.tellings:
            return server.tellings.get(request, request)
        return server.drafts.pop(0) if server.drafts else f"{next(sequels)} {next(sequels)}"

    with ChatServer(answer) as server:
        server.tellings, server.drafts = {}, []
        yield server


@pytest.fixture
async def chat(start_chat, server):
    novel = {"model": "scripted", "entailment_model": "", "candidates": 2, "passage_words": 1}
    return await start_chat({"novel": novel}, models={"scripted": server.spec()})
