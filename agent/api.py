"""The routes that belong to no channel: health, the skills' jobs, MCP and OpenAPI."""

import asyncio
import shutil
from pkgutil import resolve_name
from typing import Any

from pydantic import RootModel
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from agent.interfaces.job_queue import JobFailedError, JobQueue
from agent.interfaces.openapi import JOB_PATH, describe
from agent.jobs import Job, jobs_of
from connectors.connector import Wiring
from connectors.http import Operation, read_json
from dialogue.errors import BusyError, did_you_mean
from dialogue.messages import MAX_FILE_BYTES
from dialogue.skill import Row

READY_SECONDS = 3
MIN_FREE_BYTES = 1 << 20


class Api:
    def __init__(self, wiring: Wiring) -> None:
        self._manager, self._operator = wiring.manager, wiring.operator
        self._queue = JobQueue()

    def routes(self) -> list[Route]:
        return [
            Operation("GET /healthz", self._healthy, "Say that the process is alive", public=True),
            Operation("GET /readyz", self._ready, "Say whether messages can be taken", public=True),
            Operation(f"POST {JOB_PATH}", self._job, "Run a job on one record", query=["language"]),
            Operation("POST /mcp", self._mcp, "Call the jobs as MCP tools", dict[str, Any], dict[str, Any]),
            Operation("GET /openapi.json", self._openapi, "Describe these routes", reply=dict[str, Any]),
        ]

    async def _healthy(self, request: Request) -> Response:
        return JSONResponse({"status": "ok"})

    async def _ready(self, request: Request) -> Response:
        store = self._manager.store
        try:
            async with asyncio.timeout(READY_SECONDS):
                await store.probe()
        except (BusyError, TimeoutError):
            raise BusyError("The database is unavailable, or can't be written.") from None
        if store.database.damaged:
            raise BusyError("The database is damaged.")
        if store.database.file and shutil.disk_usage(store.database.file.parent).free < MIN_FREE_BYTES:
            raise BusyError("The disk is full.")
        if self._manager.places.full:
            raise BusyError("Too many messages are waiting.")
        return JSONResponse({"status": "ready"})

    async def _job(self, request: Request) -> Response:
        self._operator.require(request)
        with self._manager.registry.in_use() as registry:
            if (name := request.path_params["name"]) not in registry.skills:
                raise HTTPException(404, f'There is no skill "{name}"{did_you_mean(name, registry.skills)}')
            job = Job(registry.skills[name], language=request.query_params.get("language", ""))
            async with self._queue.place(job) as run:
                values = (await read_json(request, RootModel[Row], MAX_FILE_BYTES)).root
                try:
                    return JSONResponse(await run(values))
                except JobFailedError as error:
                    raise HTTPException(500, str(error)) from None

    async def _mcp(self, request: Request) -> ASGIApp:
        self._operator.require(request)
        tools = await asyncio.to_thread(resolve_name, "agent.interfaces.mcp_tools:Tools")

        async def respond(scope: Scope, receive: Receive, send: Send) -> None:
            with self._manager.registry.in_use() as registry:
                await tools(registry.skills, self._queue).over_http(scope, receive, send)

        return respond

    async def _openapi(self, request: Request) -> Response:
        self._operator.require(request)
        jobs = jobs_of(self._manager.registry.skills)
        return JSONResponse(await asyncio.to_thread(describe, request.app.routes, jobs))
