"""What the HTTP channels share: described routes, bodies read within a limit, downloads and refusals."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from typing import Any, TypeVar
from urllib.parse import quote

from pydantic import BaseModel, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from dialogue.admission import TooLargeError
from dialogue.errors import BusyError, ParlourError
from dialogue.manager import Manager
from dialogue.quotas import QuotaError
from dialogue.yamlfile import explain

M = TypeVar("M", bound=BaseModel)

MAX_JSON_BYTES = 1 << 20
PIECE_BYTES = 256 << 10


@dataclass(frozen=True)
class Signature:
    method: str
    path: str
    summary: str
    body: Any
    reply: Any
    """A type that pydantic can describe, or `bytes` for a download, or `str` for plain text."""
    query: Sequence[str]
    public: bool


class Operation(Route):
    """A route that /openapi.json describes. `line` is its method and path."""

    def __init__(
        self,
        line: str,
        endpoint: Callable[..., Any],
        summary: str,
        body: Any = None,
        reply: Any = None,
        *,
        query: Sequence[str] = (),
        public: bool = False,
    ) -> None:
        method, path = line.split()
        super().__init__(path, endpoint, methods=[method])
        self.signature = Signature(method, path, summary, body, reply, query, public)


def declared_size(request: Request, limit: int) -> int:
    """0 if the request doesn't say."""
    declared = request.headers.get("content-length", "")
    return _within(limit, int(declared) if declared.isdecimal() else 0)


async def read_body(request: Request, limit: int) -> bytes:
    declared_size(request, limit)
    size, chunks = 0, []
    async for chunk in request.stream():
        size = _within(limit, size + len(chunk))
        chunks.append(chunk)
    return b"".join(chunks)


def _within(limit: int, size: int) -> int:
    if size > limit:
        raise TooLargeError(f"The request is too large: the limit is {limit:,} bytes.")
    return size


async def read_json(request: Request, model: type[M], limit: int = MAX_JSON_BYTES) -> M:
    try:
        return model.model_validate_json(await read_body(request, limit))
    except ValidationError as error:
        causes = "; ".join(explain(problem, model) for problem in error.errors()[:3])
        raise ParlourError(f"The request's body is not as expected: {causes}") from None


async def download(manager: Manager, person: str, file_id: str) -> Response:
    """One of a person's files, which a browser saves and never renders."""
    stored = await manager.store.documents.file(person, file_id) if (person + file_id).isprintable() else None
    if stored is None:
        raise HTTPException(404, "There is no such file. It may have expired.")
    file, content = stored
    headers = {
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(file.name, safe='')}",
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "no-store",
    }
    return Response(content, media_type="application/octet-stream", headers=headers)


class InPieces(Response):
    """Holds `seat` while the client reads `whole`. Sent at once, it would sit in an uncounted buffer."""

    def __init__(self, whole: Response, seat: AbstractContextManager[None], seconds: float) -> None:
        self._whole, self._seat, self._seconds = whole, seat, seconds

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = self._whole.body
        with self._seat, suppress(TimeoutError):
            async with asyncio.timeout(self._seconds):
                await send({"type": "http.response.start", "status": 200, "headers": self._whole.raw_headers})
                for start in range(0, len(body), PIECE_BYTES):
                    piece = body[start : start + PIECE_BYTES]
                    await send({"type": "http.response.body", "body": piece, "more_body": True})
                await send({"type": "http.response.body"})


def refusal(error: Exception) -> tuple[int, str, Mapping[str, str] | None]:
    """Its status, cause and headers."""
    if isinstance(error, HTTPException):
        return error.status_code, error.detail, error.headers
    if isinstance(error, BusyError):
        return 503, str(error), {"Retry-After": "1"}
    return 413 if isinstance(error, TooLargeError | QuotaError) else 400, str(error), None


async def error_response(request: Request, error: Exception) -> Response:
    status, cause, headers = refusal(error)
    return JSONResponse({"error": cause}, status, headers)


EXCEPTION_HANDLERS = dict.fromkeys((HTTPException, ParlourError, ClientDisconnect), error_response)
