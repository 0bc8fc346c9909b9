"""Sends stored notifications, signed, until each is taken."""

import asyncio
import hashlib
import hmac
import logging
from contextlib import suppress
from typing import TYPE_CHECKING

from dialogue.notifications import Notification, Receiver, Receivers
from dialogue.store.database import UnavailableError
from dialogue.store.notifications import Notifications

if TYPE_CHECKING:
    import httpx

ANSWER_SECONDS = 10
HELD_SECONDS = ANSWER_SECONDS + 2
"""After this, a notification that a dead process was sending is sent again."""
LONGEST_WAIT_SECONDS = 30
MOST_IN_FLIGHT = 32

log = logging.getLogger("parlour")


class Notifier:
    def __init__(self, stored: Notifications) -> None:
        self._stored = stored
        self._sending: set[asyncio.Task[None]] = set()
        self._client: httpx.AsyncClient | None = None

    async def send_due(self, receivers: Receivers) -> None:
        """It doesn't wait for the answers, so that a silent receiver delays no other."""
        if receivers.rehearsal or not receivers.all:
            return
        events = {event for receiver in receivers.all for event in receiver.events}
        for notification in await self._stored.claim(
            events, MOST_IN_FLIGHT - len(self._sending), HELD_SECONDS
        ):
            # If its address has been corrected since, it goes to whoever wants such events now.
            wanting = receivers.want(notification.event)
            receiver = next((each for each in wanting if each.key == notification.receiver), wanting[0])
            task = asyncio.create_task(self._send(notification, receiver))
            self._sending.add(task)
            task.add_done_callback(self._sending.discard)

    async def close(self) -> None:
        for task in self._sending:
            task.cancel()
        await asyncio.gather(*self._sending, return_exceptions=True)
        if self._client:
            await self._client.aclose()

    async def _send(self, notification: Notification, receiver: Receiver) -> None:
        fault = await self._post(notification.body.encode(), receiver)
        if fault and notification.attempts.bit_count() == 1:  # Ever more rarely.
            log.warning(
                "%s did not take a notification (%s). It will be sent again.", receiver.url.host, fault
            )
        with suppress(UnavailableError):
            if fault:
                wait = min(2 ** min(notification.attempts - 1, 10), LONGEST_WAIT_SECONDS)
                await self._stored.postpone(notification, wait)
            else:
                await self._stored.remove(notification)

    async def _post(self, body: bytes, receiver: Receiver) -> str | None:
        """What went wrong, if anything. A redirect is not followed, and the answer's body is not read."""
        import httpx

        self._client = self._client or httpx.AsyncClient(timeout=None)
        signature = hmac.new(receiver.secret.get_secret_value().encode(), body, hashlib.sha256).hexdigest()
        headers = {"Content-Type": "application/json", "X-Parlour-Signature": f"sha256={signature}"}
        try:
            async with (
                asyncio.timeout(ANSWER_SECONDS),
                self._client.stream("POST", str(receiver.url), content=body, headers=headers) as answer,
            ):
                return None if answer.is_success else f"HTTP {answer.status_code}"
        except (httpx.HTTPError, TimeoutError) as error:
            return type(error).__name__
