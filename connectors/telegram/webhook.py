"""Sets a bot's webhook, and removes it only if this assistant set it, since another's may be in use."""

import asyncio
from contextlib import suppress
from functools import partial
from urllib.parse import urlsplit

from connectors.telegram.addresses import CHANNEL
from connectors.telegram.client import Client
from connectors.telegram.inbox import UPDATE_KINDS
from dialogue.documents import Holdings
from dialogue.errors import ParlourError
from dialogue.store.database import UnavailableError
from dialogue.store.store import LEASE_SECONDS, Store

RECORD = CHANNEL, "webhook"
RENEW_SECONDS = 0.5


class ForeignWebhookError(ParlourError):
    """Another program receives this bot's messages."""


class Webhook:
    def __init__(self, client: Client, store: Store, duty: str) -> None:
        self._client, self._store, self._duty = client, store, duty

    async def keep(self, url: str, secret: str) -> None:
        """Sets it, and then holds the duty of receiving, so that no replica starts to poll instead."""
        request = partial(
            self._client.bot.set_webhook, url, allowed_updates=UPDATE_KINDS, secret_token=secret
        )
        await self._client.insist("Setting the webhook", request)
        documents, recorded = self._store.documents, False
        record = Holdings(documents, self._duty, {RECORD: url.encode()})
        while True:
            with suppress(UnavailableError):
                if await self._store.hold(self._duty, LEASE_SECONDS) and not recorded:
                    await self._store.database.run(lambda connection: documents.write(connection, record))
                    recorded = True
            await asyncio.sleep(RENEW_SECONDS)

    async def remove_own(self) -> None:
        url = (await self._client.bot.get_webhook_info()).url
        if url and url.encode() != await self._store.documents.document(self._duty, *RECORD):
            raise ForeignWebhookError(
                f"Telegram: not polling, as this bot has a webhook at {urlsplit(url).hostname}. "
                "Give this assistant a bot of its own, or call the Bot API's deleteWebhook and restart."
            )
        await self._client.bot.delete_webhook()
