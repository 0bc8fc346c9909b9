"""A real assistant whose Telegram connector talks to the loopback Bot API."""

from contextlib import AsyncExitStack, closing

import pytest

from agent.assistant import Assistant
from agent.config import Config
from connectors.access import OperatorToken
from connectors.connector import Wiring
from connectors.telegram import client, pacing
from connectors.telegram.connector import Telegram
from connectors.telegram.settings import TelegramSettings
from tests.connectors.telegram.cast import SKILLS
from tests.support.assistants import write_config
from tests.support.bot_api import TOKEN, BotApi


@pytest.fixture
def api():
    with BotApi() as server:
        yield server


@pytest.fixture
async def start_bot(api, tmp_path, monkeypatch):
    """Starts the connector with the given settings. Flood limits and back-off are cut short."""
    for limit in "IN_A_CHAT", "IN_A_GROUP", "OVERALL":
        monkeypatch.setattr(pacing, limit, pacing.Rate(1000, 1))
    monkeypatch.setattr(client, "BACKOFF_SECONDS", (0.02,))
    async with AsyncExitStack() as opened:

        async def start(**settings):
            assistant = opened.enter_context(closing(Assistant(Config.load(write_config(tmp_path, SKILLS)))))
            manager = opened.enter_context(assistant.manager())
            values = TelegramSettings(**{"token": TOKEN, "api_url": api.url, **settings})
            connector = Telegram(values, Wiring(manager, OperatorToken("unused", "tests")))
            await opened.enter_async_context(connector.running())
            await opened.enter_async_context(manager.running())
            return connector

        yield start


@pytest.fixture
async def bot(start_bot):
    return await start_bot()
