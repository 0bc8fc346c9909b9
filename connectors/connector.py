"""The contract of a channel that `parlour serve` opens."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, get_type_hints

from starlette.routing import BaseRoute

from connectors.access import OperatorToken
from dialogue.languages import Language
from dialogue.manager import Manager
from dialogue.phrases import Phrases
from dialogue.yamlfile import Strict


@dataclass(frozen=True)
class Wiring:
    manager: Manager
    operator: OperatorToken


class Connector:
    """Annotate `settings` with a `Strict` model. It is built before the manager starts its first turn."""

    settings: Strict

    def __init__(self, settings: Strict, wiring: Wiring) -> None:
        self.settings = settings
        self.manager = wiring.manager
        self.operator = wiring.operator

    def routes(self) -> Sequence[BaseRoute]:
        return ()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Spans the manager's run. Entering must not wait for the network: other channels would wait too."""
        yield

    def stop_listening(self) -> None:
        """The server is shutting down: take no more messages, and end open streams. Sending may go on."""

    @classmethod
    def phrases(cls, settings: Any, languages: Mapping[str, Language]) -> Phrases:
        """What it says for itself, if anything."""
        return Phrases({})

    @classmethod
    def settings_model(cls) -> type[Strict]:
        model: type[Strict] = get_type_hints(cls)["settings"]
        return model
