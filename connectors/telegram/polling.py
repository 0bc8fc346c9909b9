"""Long polling that confirms an update only once it is stored, by one replica at a time."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any

from telegram.error import Conflict

from connectors.telegram.client import REQUEST_SECONDS, Client, log
from connectors.telegram.inbox import UPDATE_KINDS, Inbox
from connectors.telegram.webhook import ForeignWebhookError, Webhook
from dialogue.artefacts import content_hash
from dialogue.errors import log_failure
from dialogue.store.database import UnavailableError
from dialogue.store.store import LEASE_SECONDS, Store

POLL_SECONDS = 25
RENEW_SECONDS = 0.5
BREATH_SECONDS = 0.2
"""The pause between polls that return at once with nothing new."""


class Poller:
    def __init__(self, client: Client, inbox: Inbox, store: Store, duty: str) -> None:
        self._client, self._inbox, self._store, self._duty = client, inbox, store, duty
        self._webhook = Webhook(client, store, duty)
        self._displaced = False

    async def run(self) -> None:
        """Polls while this process holds the duty. Telegram allows one poller for a token."""
        polling: asyncio.Task[None] | None = None
        held = False
        try:
            while not self._displaced:
                # While the database is away the holder goes on, since an update may be urgent.
                with suppress(UnavailableError):
                    held = await self._store.hold(self._duty, LEASE_SECONDS)
                if held and (polling is None or polling.done()):
                    polling = asyncio.create_task(self._poll_until_fault())
                elif polling and not held:
                    polling.cancel()
                await asyncio.sleep(RENEW_SECONDS)
        finally:
            if polling:
                polling.cancel()
                await asyncio.wait([polling])

    async def _poll_until_fault(self) -> None:
        try:
            await self._poll()
        except ForeignWebhookError as error:
            log.error("%s", error)
            self._displaced = True
        except Exception as error:  # What was not confirmed comes again when polling restarts.
            log_failure("Polling Telegram", error)

    async def _poll(self) -> None:
        """An offset is sent only to confirm. Ids may start again lower, and a standing one hides those."""
        offset, confirming = None, False
        in_hand: dict[str, asyncio.Task[None] | None] = {}
        while True:
            request = partial(self._fetch, offset, 0 if confirming else POLL_SECONDS)
            updates = await self._client.insist("Polling", request)
            batch = {content_hash(raw): raw for raw in sorted(updates, key=lambda raw: raw["update_id"])}
            confirming = not batch.keys() <= in_hand.keys()
            if batch or offset is None:
                in_hand = {
                    key: in_hand[key] if key in in_hand else await self._inbox.take(raw)
                    for key, raw in batch.items()
                }
            # A slow download holds back the offset, while the updates behind it are taken all the same.
            if unstored := [task for task in in_hand.values() if task and not task.done()]:
                await asyncio.wait(unstored, timeout=BREATH_SECONDS)
            elif not batch and offset is None:
                await asyncio.sleep(BREATH_SECONDS)
            waiting = [raw["update_id"] for k, raw in batch.items() if (t := in_hand[k]) and not t.done()]
            offset = min(waiting, default=max(raw["update_id"] for raw in updates) + 1) if updates else None

    async def _fetch(self, offset: int | None, seconds: int) -> list[dict[str, Any]]:
        """Updates come unparsed, since the library would refuse a whole batch for one that it can't read."""
        bot, wanted = (
            self._client.bot,
            {"offset": offset, "timeout": seconds, "allowed_updates": UPDATE_KINDS},
        )
        try:
            return list(
                await bot.do_api_request("getUpdates", wanted, read_timeout=seconds + REQUEST_SECONDS)
            )
        except Conflict as error:
            if "webhook" in error.message.lower():
                await self._webhook.remove_own()
            raise
