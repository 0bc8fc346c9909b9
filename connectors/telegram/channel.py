"""Joins the parts of a running bot: polling or the webhook, the command menu, and sending."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from pydantic import RootModel
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from telegram.error import TelegramError

from connectors.http import read_json
from connectors.telegram import commands
from connectors.telegram.addresses import CHANNEL, Migrations
from connectors.telegram.client import Client, log
from connectors.telegram.delivery import Delivery
from connectors.telegram.inbox import Inbox
from connectors.telegram.polling import Poller
from connectors.telegram.presence import Presence
from connectors.telegram.settings import TelegramSettings
from connectors.telegram.webhook import Webhook
from dialogue.errors import BusyError, log_failure
from dialogue.manager import Manager
from dialogue.messages import Answered
from dialogue.outbox import RecordSent

WEBHOOK_PATH = "/webhooks/telegram/webhook"
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
WEBHOOK_SECONDS = 15
MENU_SECONDS = 1


class Channel:
    def __init__(self, settings: TelegramSettings, manager: Manager) -> None:
        self._settings, self._manager = settings, manager
        self._client = client = Client(settings)
        migrations = Migrations(manager.store)
        self._delivery = partial(Delivery, client, manager, migrations, settings.replies)
        self._presence = Presence(client, manager.store, migrations)
        self._inbox = Inbox(settings, client, manager, self._presence, self._delivery)
        self._listening: asyncio.Task[None] | None = None

    def routes(self) -> Sequence[Route]:
        return [Route(WEBHOOK_PATH, self._webhook, methods=["POST"])] if self._settings.webhook_url else []

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        manager = self._manager
        manager.outbox.senders[CHANNEL] = self._send
        manager.feed.listeners.append(self._presence.note)
        manager.observers.append(self._presence.end)
        self._listening = asyncio.create_task(self._listen())
        try:
            yield
        finally:
            # The sender stays until the next replaces it, or a turn that ended in between would go unsent.
            manager.feed.listeners.remove(self._presence.note)
            manager.observers.remove(self._presence.end)
            tasks = [self._listening, *self._inbox.tasks, *self._presence.tasks()]
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            await self._client.close()

    def stop_listening(self) -> None:
        if self._listening:
            self._listening.cancel()

    async def _send(self, answered: Answered, record: RecordSent) -> None:
        await self._presence.make_way(answered)
        await self._delivery(answered.message).send(answered, record)

    async def _listen(self) -> None:
        try:
            await self._client.sign_in()
            log.info("Telegram: the bot is at https://t.me/%s", (await self._client.me()).username)
            async with asyncio.TaskGroup() as duties:
                duties.create_task(self._keep_menu())
                duties.create_task(self._receive())
        except Exception as error:
            log_failure("Listening to Telegram", error)

    async def _receive(self) -> None:
        settings, store, duty = self._settings, self._manager.store, f"{CHANNEL} {self._settings.bot_key}"
        if settings.webhook_url:
            url = settings.webhook_url.rstrip("/").removesuffix(WEBHOOK_PATH) + WEBHOOK_PATH
            await Webhook(self._client, store, duty).keep(url, settings.secret)
        else:
            await Poller(self._client, self._inbox, store, duty).run()

    async def _keep_menu(self) -> None:
        """Follows the skills as the config changes. The bot works without a menu."""
        published: object = None
        while True:
            menus = commands.menus(self._manager.registry)
            for code, menu in menus.items() if menus != published else ():
                with suppress(TelegramError):
                    request = partial(self._client.bot.set_my_commands, menu, language_code=code)
                    await self._client.persist("Setting the command menu", request)
            published = menus
            await asyncio.sleep(MENU_SECONDS)

    async def _webhook(self, request: Request) -> Response:
        """Telegram sends an update again until it gets a 2xx, so that is given only once it is stored."""
        given = request.headers.get(SECRET_HEADER, "")
        if not secrets.compare_digest(given.encode(), self._settings.secret.encode()):
            raise HTTPException(403, f"This needs the webhook's secret, as {SECRET_HEADER}.")
        update = (await read_json(request, RootModel[dict[str, Any]])).root
        try:
            async with asyncio.timeout(WEBHOOK_SECONDS):
                if storing := await self._inbox.take(update):
                    await asyncio.shield(storing)
        except TimeoutError:
            raise BusyError("The update is not stored yet.") from None
        return JSONResponse({})
