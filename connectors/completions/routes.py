"""The routes under /v1. The operator token is the API key."""

import asyncio
import hmac
import time
from collections.abc import Awaitable, Callable
from functools import partial
from urllib.parse import urlencode
from uuid import uuid4

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from connectors.completions.chores import answer_to_chore
from connectors.completions.exchange import Exchange
from connectors.completions.records import (
    MODEL,
    Alternative,
    ChatRequest,
    Completion,
    ModelCard,
    ModelList,
    Said,
)
from connectors.completions.streaming import Drafts, chunks
from connectors.connector import Wiring
from connectors.http import MAX_JSON_BYTES, Operation, download, read_json, refusal
from dialogue.blocks import File
from dialogue.errors import ParlourError
from dialogue.messages import MAX_FILE_BYTES

Handler = Callable[[Request], Awaitable[Response]]

MAX_BODY_BYTES = MAX_FILE_BYTES * 4 // 3 + 4 * MAX_JSON_BYTES
"""A file in Base64, and a long history."""
REFUSAL_SECONDS = 0.25
"""A stream starts after this long, so that a message that is refused at the door gets an HTTP status."""
USER_HEADER = "x-openwebui-user-id"
ERROR_TYPES = {401: "authentication_error", 503: "server_error"}


class Completions:
    def __init__(self, wiring: Wiring) -> None:
        self._manager, self._operator = wiring.manager, wiring.operator
        self._replying: set[asyncio.Task[str]] = set()

    def routes(self) -> list[Route]:
        return [
            Operation("GET /v1/models", self._guarded(self._models), "List the one model", reply=ModelList),
            Operation(
                "GET /v1/models/{name}", self._guarded(self._model), "Describe a model", reply=ModelCard
            ),
            Operation(
                "POST /v1/chat/completions", self._guarded(self._chat), "Chat", ChatRequest, Completion
            ),
            Route("/v1/downloads/{id}", self._download),
        ]

    def _guarded(self, handler: Handler) -> Handler:
        """Refuses in OpenAI's shape, from which clients show the message."""

        async def respond(request: Request) -> Response:
            try:
                self._operator.require(request)
                return await handler(request)
            except (HTTPException, ParlourError) as error:
                status, cause, headers = refusal(error)
                kind = ERROR_TYPES.get(status, "invalid_request_error")
                body = {"error": {"message": cause, "type": kind, "param": None, "code": None}}
                return JSONResponse(body, status, headers)

        return respond

    async def _models(self, request: Request) -> Response:
        return JSONResponse(ModelList().model_dump())

    async def _model(self, request: Request) -> Response:
        if request.path_params["name"] != MODEL:
            raise HTTPException(404, f'The only model is "{MODEL}".')
        return JSONResponse(ModelCard().model_dump())

    async def _chat(self, request: Request) -> Response:
        asked = await read_json(request, ChatRequest, MAX_BODY_BYTES)
        reply, drafts = self._start(request, asked)
        name, created = f"chatcmpl-{uuid4().hex}", int(time.time())
        if not asked.stream:
            choice = Alternative(message=Said(content=await reply))
            return JSONResponse(Completion(id=name, created=created, choices=[choice]).model_dump())
        await asyncio.wait([reply], timeout=REFUSAL_SECONDS)
        if reply.done():
            reply.result()
        usage = bool(asked.stream_options and asked.stream_options.include_usage)
        headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
        events = chunks(reply, drafts, name, created, with_usage=usage)
        return StreamingResponse(events, headers=headers, media_type="text/event-stream")

    def _start(self, request: Request, asked: ChatRequest) -> tuple[asyncio.Task[str], Drafts]:
        """The task outlives a client that hangs up, since its turn does."""
        user = asked.user or asked.safety_identifier or request.headers.get(USER_HEADER, "")
        exchange = Exchange(self._manager, asked.messages, user, request.headers.get("idempotency-key", ""))
        drafts = Drafts(exchange.conversation)

        async def reply() -> str:
            if chore := answer_to_chore(asked.messages, self._manager.registry.guard):
                return chore
            with drafts.listening(self._manager.feed):
                return await exchange.reply(partial(self._address, request, exchange.person))

        self._replying.add(task := asyncio.create_task(reply()))
        task.add_done_callback(self._finished)
        return task, drafts

    def _finished(self, task: asyncio.Task[str]) -> None:
        self._replying.discard(task)
        if not task.cancelled():
            task.exception()  # Or asyncio would log its message, if the client has gone.

    def _address(self, request: Request, person: str, file: File) -> str:
        """A link can't carry the token, so it is signed with it, for this one file."""
        query = urlencode({"person": person, "signature": self._signature(person, file.id)})
        return f"{request.base_url}v1/downloads/{file.id}?{query}"

    def _signature(self, person: str, file_id: str) -> str:
        return hmac.new(self._operator.value.encode(), f"{person} {file_id}".encode(), "sha256").hexdigest()

    async def _download(self, request: Request) -> Response:
        person, file_id = request.query_params.get("person", ""), request.path_params["id"]
        given = request.query_params.get("signature", "")
        if not hmac.compare_digest(given.encode(), self._signature(person, file_id).encode()):
            raise HTTPException(404, "There is no such file. It may have expired.")
        return await download(self._manager, person, file_id)
