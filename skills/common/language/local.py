"""A transformers model on this machine, run in a worker process that can be killed."""

import asyncio
import os
import threading
from contextlib import suppress
from contextvars import copy_context
from pathlib import Path

from pydantic import Field, ValidationError

from dialogue.artefacts import is_built
from dialogue.errors import ParlourError
from dialogue.models import ModelSpec
from dialogue.yamlfile import Strict, explain
from skills.common.language.model import Completion, LanguageModel, OnText, Prompt, Sampling, Traits, ignore
from skills.common.workers import Worker

CONVERSION_SECONDS = 3600
FETCHING = "Downloading and preparing the language model (only this once)…"


def _cores() -> int:
    return int(os.environ.get("OMP_NUM_THREADS") or min(os.cpu_count() or 1, 4))


class LocalOptions(Strict, frozen=True):
    threads: int = Field(default_factory=_cores, ge=1)
    timeout: float = Field(default=180, gt=0)
    """Seconds for one request, not counting its wait in the queue."""
    cache_mb: int = Field(default=500, ge=0)
    """Memory for prompts already read. A thousand tokens take SmolLM2-360M about 80 MB."""
    batch_tokens: int = Field(default=1080, ge=1)
    """Tokens held at once, over all samples, by a model that CTranslate2 runs."""


class LocalModel(LanguageModel):
    """Requests are served one at a time, in turn between people."""

    def __init__(self, spec: ModelSpec) -> None:
        self.name = spec.model
        try:
            self.options = LocalOptions.model_validate(spec.options)
        except ValidationError as error:
            problem = explain(error.errors()[0], LocalOptions, ["options"])
            raise ParlourError(f'The model "{self.name}": {problem}') from None
        self.worker = Worker("language model")
        self._folder: Path | None = None

    async def generate(
        self, prompt: Prompt, sampling: Sampling, *, on_draft: OnText = ignore, on_progress: OnText = ignore
    ) -> list[Completion]:
        from skills.common.language.runtime import generate

        request = await self._ready(on_progress), self.options, prompt, sampling
        return await self.worker.run(generate, *request, timeout=self.options.timeout, on_event=on_draft)

    async def traits(self, on_progress: OnText = ignore) -> Traits:
        from skills.common.language.runtime import traits_of

        return traits_of(await self._ready(on_progress))

    def anticipate(self, prompt: Prompt) -> None:
        from skills.common.language.runtime import read

        def work() -> None:
            # Any trouble is left for the request itself to meet and report. The worker may be closed by now.
            with suppress(ParlourError, RuntimeError):
                self.worker.call(read, self._folder, self.options, prompt, timeout=self.options.timeout)

        # Not a task: the end of its loop would cancel it, and cancelling kills the worker.
        threading.Thread(target=copy_context().run, args=(work,), daemon=True).start()

    async def _ready(self, on_progress: OnText) -> Path:
        if self._folder is None or not is_built(self._folder):
            self._folder = await self._converted(on_progress)
        return self._folder

    async def _converted(self, on_progress: OnText) -> Path:
        from skills.common.language.conversion import convert, converted_folder

        folder = converted_folder(self.name)
        if not is_built(folder):
            on_progress(FETCHING)
            converter = Worker("model converter")
            try:
                await converter.run(convert, self.name, folder, timeout=CONVERSION_SECONDS)
            finally:
                await asyncio.to_thread(converter.close)
        return folder

    def fetch(self) -> None:
        asyncio.run(self._converted(ignore))

    def close(self) -> None:
        self.worker.close()
