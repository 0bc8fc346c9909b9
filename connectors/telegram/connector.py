"""The Telegram connector. Without a token it does nothing, and imports nothing."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, nullcontext
from typing import TYPE_CHECKING

from starlette.routing import BaseRoute

from connectors.connector import Connector, Wiring
from connectors.telegram.settings import TelegramSettings
from dialogue.languages import Language
from dialogue.phrases import Phrases

if TYPE_CHECKING:
    from connectors.telegram.channel import Channel


class Telegram(Connector):
    settings: TelegramSettings

    def __init__(self, settings: TelegramSettings, wiring: Wiring) -> None:
        super().__init__(settings, wiring)
        self._channel: Channel | None = None
        if settings.token:
            from connectors.telegram import channel

            self._channel = channel.Channel(settings, self.manager)

    @classmethod
    def phrases(cls, settings: TelegramSettings, languages: Mapping[str, Language]) -> Phrases:
        return settings.replies.phrases(languages)

    def routes(self) -> Sequence[BaseRoute]:
        return self._channel.routes() if self._channel else ()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self._channel.running() if self._channel else nullcontext():
            yield

    def stop_listening(self) -> None:
        if self._channel:
            self._channel.stop_listening()
