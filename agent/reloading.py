"""Keeps a running assistant in step with its files."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, asynccontextmanager
from itertools import chain
from pathlib import Path

from agent.assistant import Assistant
from agent.channels import configured_connectors
from agent.config import Config
from agent.stamps import Stamp, missing_paths, stamp
from dialogue.errors import ParlourError, Stale, log_failure
from dialogue.manager import Manager
from dialogue.registry import Registry

POLL_SECONDS = 0.25
SETTLE_SECONDS = 0.05
"""An editor may empty a file before it writes it."""

log = logging.getLogger("parlour")


class Live:
    """Polls, since that also works on network drives and mounted volumes, where change events don't come."""

    def __init__(self, assistant: Assistant, manager: Manager) -> None:
        self.assistant = assistant
        """The last good version."""
        self.problem: str | None = None
        """Why the files as they are now were not taken up."""
        self.followers: list[Callable[[Config], Awaitable[None]]] = []
        """Told of each new version."""
        self.manager = manager
        self._seen = dict(assistant.stamps)
        self._stale: dict[str, list[Stale]] = {}
        self._retired: list[Registry] = []
        self._reloading = asyncio.Lock()

    @classmethod
    @asynccontextmanager
    async def of(cls, config: Config) -> AsyncIterator["Live"]:
        """Builds the assistant and watches its files. The caller runs `manager`."""
        first = Assistant(config)
        with ExitStack() as opened:
            with first.warming_up():
                manager = opened.enter_context(first.manager())
            live = cls(first, manager)
            watcher = asyncio.create_task(live._watch())
            try:
                yield live
            finally:
                async with live._reloading:
                    watcher.cancel()
                live._close_retired(even_in_use=True)
                live.assistant.close()

    async def refresh(self) -> None:
        """Takes up whatever has changed."""
        async with self._reloading:
            now = await asyncio.to_thread(self._stamps)
            if now == self._seen:
                return
            await asyncio.sleep(SETTLE_SECONDS)
            self._seen = await asyncio.to_thread(self._stamps)
            try:
                assistant, registry, stale = await asyncio.to_thread(self._build)
            except Exception as error:
                if not isinstance(error, ParlourError):
                    log_failure("Reloading", error)
                self.problem = str(error) if isinstance(error, ParlourError) else type(error).__name__
                log.error(
                    "The edit was not taken up, and the last good version is still serving. %s", self.problem
                )
                return
            assistant.take_over()
            self._retired.append(self.manager.registry)
            self.assistant, self.manager.registry = assistant, registry
            self._stale = {name: self._stale.get(name, []) for name in assistant.skills} | stale
            self.problem = "\n".join(chain.from_iterable(self._stale.values())) or None
            self.manager.keep_days = assistant.config.settings.keep_days
            self.manager.store.documents.quotas = assistant.config.settings.quotas
            self._seen = dict(assistant.stamps)
            for follower in self.followers:
                await follower(assistant.config)
            log.info("Reloaded %s", assistant.config.file.path)

    async def _watch(self) -> None:
        while True:
            started = time.monotonic()
            try:
                unchanged = await asyncio.to_thread(self._stamps) == self._seen
                cost = time.monotonic() - started
                if not unchanged:
                    await self.refresh()
                if self._retired:
                    await asyncio.to_thread(self._close_retired)
            except Exception as error:
                cost = 1
                log_failure("Watching the config", error)
            await asyncio.sleep(min(max(POLL_SECONDS, 10 * cost), 1.5))  # A huge folder is polled less often.

    def _stamps(self) -> dict[Path, Stamp]:
        return {path: stamp(path, self.assistant.config.settings.data) for path in self._seen}

    def _build(self) -> tuple[Assistant, Registry, dict[str, list[Stale]]]:
        old = self.assistant
        config = Config.load(old.config.file.path)
        for key in "data", "database":
            if getattr(config.settings, key) != getattr(old.config.settings, key):
                raise config.file.error([key], f"a change to `{key}` needs a restart")
        new = Assistant(config, old)
        try:
            configured_connectors(config)
            checked = {name: s.check() for name, s in new.skills.items() if s is not old.built.get(name)}
            for warning in chain.from_iterable(checked.values()):
                log.warning("%s", warning)
            stale = {name: [w for w in found if isinstance(w, Stale)] for name, found in checked.items()}
            return new, new.registry(self.manager.store), stale
        except BaseException:
            # The fault may be in a file that only this edit names, or in one that is yet to be made.
            self._seen |= new.stamps | dict.fromkeys(
                missing_paths(config.file.data, config.file.path.parent), ()
            )
            new.close()
            raise

    def _close_retired(self, *, even_in_use: bool = False) -> None:
        """Closes the skills of earlier versions, once no turn or job is using them."""
        for registry in list(self._retired):
            if even_in_use or not registry.users:
                self._retired.remove(registry)
                needed = [
                    s for other in (self.manager.registry, *self._retired) for s in other.skills.values()
                ]
                registry.close()
                for skill in registry.skills.values():
                    if skill not in needed:
                        skill.close()
