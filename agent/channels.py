"""Finds the connectors that a config names, and keeps them open."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from pkgutil import resolve_name

from starlette.routing import BaseRoute, Router

from agent.config import Config
from connectors.connector import Connector, Wiring
from dialogue.errors import did_you_mean
from dialogue.yamlfile import Strict

# By name, so that one that is not configured is never imported.
CONNECTORS = {
    "rest": "connectors.rest:Rest",
    "web": "connectors.web.connector:Web",
    "telegram": "connectors.telegram.connector:Telegram",
}


def configured_connectors(config: Config) -> list[tuple[type[Connector], Strict]]:
    found = []
    for name, values in config.settings.connectors.items():
        place = ["connectors", name]
        if name not in CONNECTORS:
            raise config.file.error(place, f'there is no connector "{name}"{did_you_mean(name, CONNECTORS)}')
        kind: type[Connector] = resolve_name(CONNECTORS[name])
        found.append((kind, config.file.validate_part(kind.settings_model(), values, place)))
    return found


@dataclass
class _Open:
    connector: Connector
    routes: Sequence[BaseRoute]
    closing: asyncio.Event
    task: asyncio.Task[None]


class Channels:
    """The open connectors, and a router with their routes before the server's own."""

    def __init__(self, wiring: Wiring, router: Router) -> None:
        self._wiring, self._router = wiring, router
        self._own_routes = list(router.routes)
        self._open: dict[type[Connector], _Open] = {}

    async def follow(self, config: Config) -> None:
        """Opens and closes connectors to match `config`. One whose settings are the same is left alone."""
        wanted = dict(configured_connectors(config))
        for kind, running in list(self._open.items()):
            if wanted.get(kind) != running.connector.settings:
                running.connector.stop_listening()
                await self._close(kind)
        for kind, settings in wanted.items():
            if kind not in self._open:
                self._open[kind] = await _start(kind(settings, self._wiring))
        self._router.routes = [*(r for each in self._open.values() for r in each.routes), *self._own_routes]

    def stop_listening(self) -> None:
        for running in self._open.values():
            running.connector.stop_listening()

    async def aclose(self) -> None:
        for kind in list(self._open):
            await self._close(kind)

    async def _close(self, kind: type[Connector]) -> None:
        running = self._open.pop(kind)
        running.closing.set()
        await running.task


async def _start(connector: Connector) -> _Open:
    """Each runs in a task of its own, since a context must be left by the task that entered it."""
    entered, closing = asyncio.get_running_loop().create_future(), asyncio.Event()

    async def run() -> None:
        async with connector.running():
            entered.set_result(None)
            await closing.wait()

    task = asyncio.create_task(run())
    for first in (await asyncio.wait([task, entered], return_when=asyncio.FIRST_COMPLETED))[0]:
        first.result()
    return _Open(connector, connector.routes(), closing, task)
