"""The routes that belong to no channel: health, and the skills' jobs."""

import asyncio
import shutil
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from pydantic import RootModel
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from agent.jobs import Job
from connectors.connector import Wiring
from connectors.http import read_json
from dialogue.errors import BusyError, ParlourError, did_you_mean, log_failure
from dialogue.messages import MAX_FILE_BYTES
from dialogue.skill import Row, Skill

JOB_THREADS = 4
MAX_WAITING_JOBS = 256
READY_SECONDS = 3
MIN_FREE_BYTES = 1 << 20


class Api:
    def __init__(self, wiring: Wiring) -> None:
        self._manager, self._operator = wiring.manager, wiring.operator
        # Each skill has threads of its own, so that a slow job delays no other skill's.
        self._threads: dict[str, ThreadPoolExecutor] = {}
        self._places = asyncio.Semaphore(MAX_WAITING_JOBS)

    def routes(self) -> list[Route]:
        return [
            Route("/healthz", self._healthy),
            Route("/readyz", self._ready),
            Route("/skills/{name}", self._job, methods=["POST"]),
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
            return await self._run_job(request, request.path_params["name"], registry.skills)

    async def _run_job(self, request: Request, name: str, skills: Mapping[str, Skill[Any]]) -> Response:
        if name not in skills:
            raise HTTPException(404, f'There is no skill "{name}"{did_you_mean(name, skills)}')
        if self._places.locked():
            raise BusyError("Too many jobs are waiting. Please try again shortly.")
        job = Job(skills[name], language=request.query_params.get("language", ""))
        if name not in self._threads:
            self._threads[name] = ThreadPoolExecutor(JOB_THREADS, thread_name_prefix=name)
        async with self._places:
            values = (await read_json(request, RootModel[Row], MAX_FILE_BYTES)).root
            try:
                result = await asyncio.wrap_future(self._threads[name].submit(job.run_one, values))
            except ParlourError:
                raise
            except Exception as error:
                log_failure(f"The {name} job", error)
                raise HTTPException(500, f"The {name} job failed on this record.") from None
        return JSONResponse(result)
