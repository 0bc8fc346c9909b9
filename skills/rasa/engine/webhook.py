"""Sends JSON to one of the operator's servers, within limits of time and size."""

import asyncio
import logging
from collections.abc import Mapping
from typing import Any

import httpx

from dialogue.errors import ParlourError
from dialogue.phrases import Phrases

MAX_ANSWER_BYTES = 5 << 20


class Webhook:
    """A failure is told to the person without the address, which may hold a token."""

    def __init__(
        self, url: str, seconds: float, phrases: Phrases, query: Mapping[str, str], headers: Mapping[str, str]
    ) -> None:
        self._url = httpx.URL(url).copy_merge_params(dict(query))
        self._seconds, self._phrases = seconds, phrases
        # No connection is kept, so there is nothing to close, and none goes stale when the server restarts.
        limits = httpx.Limits(max_keepalive_connections=0, max_connections=None)
        self._client = httpx.AsyncClient(headers=dict(headers), timeout=None, limits=limits, trust_env=False)

    async def post(self, body: Any, what: str) -> tuple[int, bytes]:
        return await self.send("POST", body, what, {})

    async def send(self, method: str, body: Any, what: str, headers: dict[str, str]) -> tuple[int, bytes]:
        """The status and content of the answer. `what` names the action or the server, for messages."""
        url, body = (self._url.copy_merge_params(body), None) if method == "GET" else (self._url, body)
        try:
            async with (
                asyncio.timeout(self._seconds),
                self._client.stream(method, url, json=body, headers=headers) as answer,
            ):
                content = bytearray()
                async for chunk in answer.aiter_bytes():
                    content += chunk
                    if len(content) > MAX_ANSWER_BYTES:
                        raise self.failure("server_failed", what, f"over {MAX_ANSWER_BYTES >> 20} MB")
                return answer.status_code, bytes(content)
        except TimeoutError:
            raise self.failure("server_slow", what, f"no answer in {self._seconds:g} s") from None
        except httpx.HTTPError as error:
            raise self.failure("server_down", what, type(error).__name__) from None

    def failure(self, sentence: str, what: str, cause: str) -> ParlourError:
        logging.getLogger("parlour").error("Calling %s on %s failed: %s", what, self._url.host, cause)
        return ParlourError(self._phrases(sentence, what=what))
