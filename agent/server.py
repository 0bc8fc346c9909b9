"""Starts the HTTP server and every configured connector, and stops them in order."""

import asyncio
import errno
import gc
import signal
import socket
import sys
import threading
from collections.abc import Generator
from contextlib import AsyncExitStack, aclosing, contextmanager

import uvicorn
from starlette.applications import Starlette

from agent.api import Api
from agent.channels import Channels, configured_connectors
from agent.config import Config
from agent.console.console import Console
from agent.metrics import Metrics
from agent.reloading import Live
from connectors.access import OperatorToken
from connectors.completions.routes import Completions
from connectors.connector import Wiring
from connectors.http import EXCEPTION_HANDLERS
from dialogue.errors import ParlourError
from dialogue.pacing import SWITCH_SECONDS

GRACE_SECONDS = 20
PATIENCE_SECONDS = 0.6
COLLECT_AFTER_OBJECTS = 5000
"""With Python's 700, turns in flight are looked through several times each."""


async def serve(config: Config, host: str, port: int) -> None:
    configured_connectors(config)
    async with AsyncExitStack() as parts:
        listener = parts.enter_context(_bind(host, port))
        live = await parts.enter_async_context(Live.of(config))
        live.manager.patience = PATIENCE_SECONDS
        threading.Thread(target=live.manager.store.database.look_for_damage, daemon=True).start()
        wiring = Wiring(live.manager, OperatorToken.load(config.data_folder()))
        metrics = Metrics(wiring)
        own = Api(wiring), Completions(wiring), metrics, Console(live, wiring.operator)
        routes = [route for part in own for route in part.routes()]
        app = Starlette(routes=routes, exception_handlers=EXCEPTION_HANDLERS)
        channels = await parts.enter_async_context(aclosing(Channels(wiring, app.router)))
        await channels.follow(config)
        live.followers.append(channels.follow)
        await parts.enter_async_context(live.manager.running(GRACE_SECONDS))
        gc.freeze()  # What is loaded by now stays, so collections needn't pause to look through it.
        gc.set_threshold(COLLECT_AFTER_OBJECTS)
        gc.enable()
        sys.setswitchinterval(SWITCH_SECONDS)
        listener.listen()
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"
        print(f"Parlour is at {address}\nThe operator token is in {wiring.operator.source}", flush=True)
        await _Server(app, channels).serve([listener])


class _Server(uvicorn.Server):
    def __init__(self, app: Starlette, channels: Channels) -> None:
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
        self._channels = channels

    @contextmanager
    def capture_signals(self) -> Generator[None, None, None]:
        """Uvicorn's own raises the signal again when it stops, before turns in flight could finish."""
        for number in signal.SIGINT, signal.SIGTERM:
            asyncio.get_running_loop().add_signal_handler(number, self.handle_exit, number, None)
        yield

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._channels.stop_listening()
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
