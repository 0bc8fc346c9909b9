"""The Bot API client: which failures are retried, and how the token is kept out of logs."""

import asyncio
import logging
import time
import warnings
from collections.abc import Awaitable, Callable, Iterator
from datetime import timedelta
from itertools import chain, repeat
from typing import TypeVar

import httpx
from telegram import Bot, User
from telegram.error import BadRequest, Conflict, InvalidToken, NetworkError, RetryAfter, TelegramError
from telegram.request import HTTPXRequest

from connectors.telegram.pacing import Pace
from connectors.telegram.settings import TelegramSettings
from dialogue.store.database import UnavailableError

T = TypeVar("T")

REQUEST_SECONDS = 10.0
UPLOAD_SECONDS = 120.0
BACKOFF_SECONDS = (0.25, 0.5, 1, 2, 4, 8, 15)
COMPLAINT_SECONDS = 60

log = logging.getLogger("parlour")

_NEVER_SENT = httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError


class StoppedError(UnavailableError):
    """The settings have changed. The outbox keeps the delivery, and gives it to the next client."""


def backoff() -> Iterator[float]:
    return chain(BACKOFF_SECONDS, repeat(BACKOFF_SECONDS[-1]))


def seconds_asked(error: TelegramError) -> float:
    """How long a 429 asks us to wait."""
    wait = error.retry_after if isinstance(error, RetryAfter) else 0
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def is_passing(error: TelegramError) -> bool:
    """Whether the same request may succeed later. An operator can mend a token, so what waits is kept."""
    if isinstance(error, InvalidToken):  # The library raises this for an unknown method too.
        return "unauthorized" in error.message.lower()
    return isinstance(error, RetryAfter | NetworkError) and not isinstance(error, BadRequest)


def _may_have_arrived(error: TelegramError) -> bool:
    return isinstance(error.__cause__, httpx.HTTPError) and not isinstance(error.__cause__, _NEVER_SENT)


class Client:
    def __init__(self, settings: TelegramSettings) -> None:
        token, server = settings.token or "", settings.api_url.rstrip("/")
        self._secret = token.rpartition(":")[2]
        self._complaints: dict[str, float] = {}
        self._me: User | None = None
        self._closed = False
        self.pace = Pace()
        # The library logs the token and people's messages, and httpx logs each address, token and all.
        logging.getLogger("telegram").setLevel(logging.CRITICAL + 1)
        logging.getLogger("httpx").addFilter(self._is_free_of_token)
        warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'|.*`retry_after` will be")
        self._http = HTTPXRequest(
            read_timeout=REQUEST_SECONDS,
            write_timeout=REQUEST_SECONDS,
            connect_timeout=REQUEST_SECONDS,
            media_write_timeout=UPLOAD_SECONDS,
        )
        self.bot = Bot(
            token, f"{server}/bot", f"{server}/file/bot", request=self._http, get_updates_request=self._http
        )

    async def close(self) -> None:
        self._closed = True
        await self._http.shutdown()
        logging.getLogger("httpx").removeFilter(self._is_free_of_token)

    async def sign_in(self) -> None:
        self._me = await self.insist("Signing in", self.bot.get_me)

    async def me(self) -> User:
        """The bot's own account, once it has signed in."""
        while self._me is None:
            await self._rest(BACKOFF_SECONDS[0])
        return self._me

    async def insist(self, what: str, request: Callable[[], Awaitable[T]]) -> T:
        """Repeats a request until it succeeds, whatever goes wrong."""
        return await self.persist(what, request, lambda error: True)

    async def persist(
        self,
        what: str,
        request: Callable[[], Awaitable[T]],
        again: Callable[[TelegramError], bool] = is_passing,
    ) -> T:
        """Repeats a harmless request through passing trouble, and raises a refusal."""
        delays = backoff()
        while True:
            try:
                return await request()
            except TelegramError as error:
                self._complain(what, error)
                if not again(error):
                    raise
                await self._rest(seconds_asked(error) or next(delays))

    async def send(self, chat: int, request: Callable[[], Awaitable[object]]) -> None:
        """Like `persist`, but within the flood limits, and what may have arrived is repeated only once."""
        repeated = False

        async def attempt() -> None:
            nonlocal repeated
            await self.pace.wait(chat)
            try:
                await request()
            except TelegramError as error:
                if wait := seconds_asked(error):
                    self.pace.pause(chat, wait)
                if not _may_have_arrived(error):
                    raise
                if not repeated:
                    repeated = True
                    # The one repeat must not be spent on an outage.
                    await self.insist("Reaching the server", self.bot.get_me)
                    raise

        await self.persist("Sending", attempt)

    async def _rest(self, seconds: float) -> None:
        if self._closed:
            raise StoppedError("The Telegram connector has stopped.")
        await asyncio.sleep(seconds)

    def _complain(self, what: str, error: TelegramError) -> None:
        """Logs a kind of trouble at most once a minute."""
        kind, now = f"{what} {type(error).__name__}", time.monotonic()
        if now >= self._complaints.get(kind, 0):
            self._complaints[kind] = now + COMPLAINT_SECONDS
            log.warning("Telegram: %s failed: %s", what, self._cause(error))

    def _cause(self, error: TelegramError) -> str:
        if isinstance(error, InvalidToken):
            return "the token was refused, or the server lacks this method; check `token` and `api_url`"
        if isinstance(error, Conflict):
            return "another program is polling with this token, or has set a webhook; stop that program"
        # What follows "Parsing" is the response's body, which may quote the request.
        return error.message.partition(". Parsing")[0].replace(self._secret, "…")[:200]

    def _is_free_of_token(self, record: logging.LogRecord) -> bool:
        return self._secret not in record.getMessage()
