"""Starts the HTTP server and every configured connector, and stops them in order."""

import asyncio
import errno
import signal
import socket
from collections.abc import Generator, Sequence
from contextlib import AsyncExitStack, closing, contextmanager

import uvicorn
from starlette.applications import Starlette

from agent.api import Api
from agent.assistant import Assistant
from agent.channels import configured_connectors
from agent.config import Config
from connectors.access import OperatorToken
from connectors.connector import Connector, Wiring
from connectors.http import EXCEPTION_HANDLERS
from dialogue.errors import ParlourError

GRACE_SECONDS = 20


async def serve(config: Config, host: str, port: int) -> None:
    channels = configured_connectors(config)
    async with AsyncExitStack() as parts:
        listener = parts.enter_context(_bind(host, port))
        assistant = parts.enter_context(closing(Assistant(config)))
        manager = parts.enter_context(assistant.manager())
        assistant.encoder.encode("ready")
        wiring = Wiring(manager, OperatorToken.load(config.data_folder()))
        connectors = [kind(settings, wiring) for kind, settings in channels]
        routes = [*(route for connector in connectors for route in connector.routes()), *Api(wiring).routes()]
        app = Starlette(routes=routes, exception_handlers=EXCEPTION_HANDLERS)
        for connector in connectors:
            await parts.enter_async_context(connector.running())
        await parts.enter_async_context(manager.running(GRACE_SECONDS))
        listener.listen()
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"
        print(f"Parlour is at {address}\nThe operator token is in {wiring.operator.source}", flush=True)
        await _Server(app, connectors).serve([listener])


class _Server(uvicorn.Server):
    def __init__(self, app: Starlette, connectors: Sequence[Connector]) -> None:
        # No access log: an address may hold the operator's token.
        options = uvicorn.Config(
            app,
            access_log=False,
            log_config=None,
            lifespan="off",
            ws="none",
            timeout_graceful_shutdown=GRACE_SECONDS,
        )
        super().__init__(options)
        self._connectors = connectors

    @contextmanager
    def capture_signals(self) -> Generator[None, None, None]:
        """Uvicorn's own raises the signal again when it stops, before turns in flight could finish."""
        for number in signal.SIGINT, signal.SIGTERM:
            asyncio.get_running_loop().add_signal_handler(number, self.handle_exit, number, None)
        yield

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for connector in self._connectors:
            connector.stop_listening()
        await super().shutdown(sockets)


def _bind(host: str, port: int) -> socket.socket:
    """Done first, so that a port in use is reported before any model loads."""
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, proto=socket.IPPROTO_TCP)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise ParlourError(f"Port {port} is already in use; choose another with --port.") from None
        raise ParlourError(f"Can't listen on {host}:{port}: {error.strerror}") from None
    return listener
