"""The web channel's routes: messages come by POST, and replies leave as server-sent events."""

import asyncio
import resource
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext, suppress
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route

from connectors.connector import Connector, Wiring
from connectors.http import MAX_JSON_BYTES, InPieces, declared_size, download, read_body, read_json
from connectors.web.admission import CHANNEL, Rate, Seats, TooFastError, Visitor, new_token, require_origin
from connectors.web.appearance import Appearance, chat_page, opening_language
from connectors.web.assets import Asset, page_headers, script
from connectors.web.events import EventStream, conversation_events
from connectors.web.settings import WebSettings
from dialogue.admission import TooLargeError, check, tidied
from dialogue.emergencies import UnstoredError
from dialogue.errors import BusyError, ParlourError
from dialogue.languages import Language
from dialogue.messages import Message
from dialogue.pacing import cost_of
from dialogue.phrases import Phrases

WIDGET = Path(__file__).with_name("widget") / "main.js"
RECENT_TURNS = 100
TRANSFERS_AT_ONCE = 20
"""An upload or a download is held in memory until it ends. Small ones are not counted."""
SMALL_FILE_BYTES = 256 << 10
GLANCE_BYTES = 8 << 10
"""The largest message that is read, in case it is urgent, from somebody who is past their limit."""
TRANSFER_SECONDS = 600
SPARE_DESCRIPTORS = 1024
PRIVATE = {"Cache-Control": "no-store"}


class Incoming(BaseModel):
    id: str = Field(min_length=1, max_length=64)
    """Chosen by the client. Sending it again is safe."""
    text: str = ""
    language: str = Field("", max_length=16)
    """That which the widget is showing."""


class Upload(Incoming):
    name: str = Field(min_length=1, max_length=1000)


class Web(Connector):
    settings: WebSettings

    def __init__(self, settings: WebSettings, wiring: Wiring) -> None:
        super().__init__(settings, wiring)
        limits, crowd = settings.limits, settings.limits.visitors_per_address
        self._messages, self._connections, self._downloads = (
            Rate(limits.messages_per_minute, crowd, 60) for _ in range(3)
        )
        self._uploads = Rate(limits.uploads_per_hour, crowd, 3600)
        self._transfers = Seats(2, min(crowd, 5), TRANSFERS_AT_ONCE)
        self._streams = Seats(limits.streams_per_visitor, crowd, limits.streams)
        self._closing = asyncio.Event()

    @classmethod
    def phrases(cls, settings: WebSettings, languages: Mapping[str, Language]) -> Phrases:
        return settings.phrases(languages)

    def routes(self) -> Sequence[BaseRoute]:
        origins = self.settings.origins
        api = [
            Route("/appearance", self._appearance),
            Route("/logo", self._logo),
            Route("/visitors", self._new_visitor, methods=["POST"]),
            Route("/conversations/{name}/messages", self._message, methods=["POST"]),
            Route("/conversations/{name}/uploads", self._upload, methods=["POST"]),
            Route("/conversations/{name}/events", self._events),
            Route("/files/{id}", self._file),
        ]
        cors = Middleware(
            CORSMiddleware,
            allow_origins=origins,
            allow_methods=["GET", "POST"],
            allow_headers=["Authorization", "Last-Event-ID"],
            max_age=7200,
        )
        headers = page_headers(framed_by=" ".join(["'self'", *origins]))
        return [
            Route(
                "/",
                Asset(chat_page(self.settings, self.manager.registry.detector), "text/html", headers).serve,
            ),
            Route("/widget.js", Asset(script(WIDGET), "text/javascript").serve),
            Mount("/widget", routes=api, middleware=[cors]),
        ]

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        _allow_descriptors(self.settings.limits.streams + SPARE_DESCRIPTORS)
        yield

    def stop_listening(self) -> None:
        self._closing.set()

    def _admit(self, request: Request, rate: Rate) -> Visitor:
        require_origin(request, self.settings.origins)
        if self._closing.is_set():
            raise BusyError("The server is restarting. Please try again shortly.")
        visitor = Visitor.of(request)
        rate.spend(visitor)
        return visitor

    async def _appearance(self, request: Request) -> Response:
        require_origin(request, self.settings.origins)
        registry, accepted = self.manager.registry, request.headers.get("accept-language", "")[:200]
        wanted = request.query_params.get("language") or opening_language(
            self.settings, registry.detector, accepted
        )
        return JSONResponse(Appearance.of(self.settings, registry, wanted).model_dump(), headers=PRIVATE)

    async def _logo(self, request: Request) -> Response:
        if not (self.settings.logo and self.settings.logo.is_file()):
            raise HTTPException(404, "There is no logo.")
        return FileResponse(self.settings.logo, headers={"Content-Security-Policy": "sandbox"})

    async def _new_visitor(self, request: Request) -> Response:
        require_origin(request, self.settings.origins)
        return JSONResponse({"token": new_token()}, headers=PRIVATE)

    async def _message(self, request: Request) -> Response:
        try:
            try:
                visitor = self._admit(request, self._messages)
            except (TooFastError, BusyError):
                await self._answer_if_urgent(request)
                raise
            return await self._submit(request, visitor, await read_json(request, Incoming))
        except UnstoredError as urgent:
            return JSONResponse(
                {"new": False, "replies": [r.model_dump(mode="json") for r in urgent.replies]}
            )

    async def _answer_if_urgent(self, request: Request) -> None:
        try:
            incoming = await read_json(request, Incoming, GLANCE_BYTES)
            message = _message_of(request, visitor := Visitor.of(request), incoming)
            check(message, ())
        except ParlourError:
            return
        message.text = tidied(message.text)
        await self.manager.answer_if_urgent(message, visitor.asker)

    async def _upload(self, request: Request) -> Response:
        """The body is one line of JSON and then the file, so that no name or caption is in the address."""
        visitor, megabytes = self._admit(request, self._uploads), self.settings.limits.upload_mb
        if not megabytes:
            raise HTTPException(403, "Uploads are turned off.")
        limit = (megabytes << 20) + MAX_JSON_BYTES
        size = declared_size(request, limit) or limit
        try:
            async with asyncio.timeout(TRANSFER_SECONDS):
                # Before the body is read, so that one which waits holds no memory.
                await self.manager.pacer.turn_of(visitor.asker, cost_of(stored=size))
                with self._transferring(visitor, size):
                    upload, content = _split(await read_body(request, limit))
                    if len(content) > megabytes << 20:
                        raise TooLargeError(f"The file is larger than the limit of {megabytes} MB.")
                    return await self._submit(request, visitor, upload, [(upload.name, content)])
        except TimeoutError:
            raise HTTPException(408, "The upload took too long.") from None

    async def _submit(
        self, request: Request, visitor: Visitor, incoming: Incoming, files: Sequence[tuple[str, bytes]] = ()
    ) -> Response:
        if len(incoming.text) > (limit := self.settings.limits.message_characters):
            raise TooLargeError(f"That message is too long: the limit is {limit:,} characters.")
        message = _message_of(request, visitor, incoming)
        return JSONResponse({"new": await self.manager.submit(message, files, visitor.address)}, 202)

    async def _events(self, request: Request) -> Response:
        visitor, query = self._admit(request, self._connections), request.query_params
        after = _count(request.headers.get("last-event-id") or query.get("after"))
        last = _count(query.get("last")) or RECENT_TURNS
        conversation = visitor.conversation(request.path_params["name"])
        events = conversation_events(self.manager, conversation, after, last)
        return EventStream(events, self._streams.taken_by(visitor), self._closing)

    async def _file(self, request: Request) -> Response:
        visitor = self._admit(request, self._downloads)
        await self.manager.pacer.turn_of(visitor.asker, cost_of())
        whole = await download(self.manager, visitor.person, request.path_params["id"])
        if (size := len(whole.body)) > SMALL_FILE_BYTES:
            self.manager.pacer.charge(visitor.asker, cost_of(stored=size))
        return InPieces(whole, self._transferring(visitor, size), TRANSFER_SECONDS)

    def _transferring(self, visitor: Visitor, size: int) -> AbstractContextManager[None]:
        return self._transfers.taken_by(visitor) if size > SMALL_FILE_BYTES else nullcontext()


def _message_of(request: Request, visitor: Visitor, incoming: Incoming) -> Message:
    conversation = visitor.conversation(request.path_params["name"])
    return Message(
        channel=CHANNEL,
        conversation=conversation,
        person=visitor.person,
        id=incoming.id,
        text=incoming.text,
        language=incoming.language,
    )


def _split(body: bytes) -> tuple[Upload, bytes]:
    line, _, content = body.partition(b"\n")
    try:
        return Upload.model_validate_json(line[:MAX_JSON_BYTES]), content
    except ValidationError:
        raise ParlourError('An upload starts with a line such as {"id": "1", "name": "a.txt"}.') from None


def _count(digits: str | None) -> int | None:
    if digits and not (digits.isdecimal() and len(digits) < 10):
        raise ParlourError("`after` and `last` count turns, so they must be whole numbers.")
    return int(digits) if digits else None


def _allow_descriptors(wanted: int) -> None:
    """A stream is a socket, and a process often starts with leave to open only 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))
