"""Any chat model that LangChain can reach, an OpenAI-compatible server among them."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from dialogue.errors import BusyError, ParlourError, log_failure
from dialogue.models import ModelSpec
from skills.common.language.model import Completion, LanguageModel, OnText, Prompt, Sampling, ignore

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

DEFAULT_OPTIONS = {"timeout": 60, "max_retries": 2}
PARALLEL_REQUESTS = 8
# Providers differ on whether a reply can be begun for the model, so it is asked for in words.
CARRY_ON = "{request}\n\nYour reply has begun as below. Write only what comes next.\n\n{opening}"
REASON_KEYS = ("finish_reason", "stop_reason", "done_reason")
OUT_OF_TOKENS = ("length", "max_tokens")


class RemoteModel(LanguageModel):
    """Each sample is a streamed request of its own, since few servers honour `n`."""

    def __init__(self, spec: ModelSpec) -> None:
        self.spec = spec
        self._threads = ThreadPoolExecutor(PARALLEL_REQUESTS, thread_name_prefix="language model")
        self._clients: dict[tuple[float, int], BaseChatModel] = {}

    async def generate(
        self, prompt: Prompt, sampling: Sampling, *, on_draft: OnText = ignore, on_progress: OnText = ignore
    ) -> list[Completion]:
        loop, abandoned = asyncio.get_running_loop(), threading.Event()
        listeners = [on_draft, *[ignore] * (sampling.count - 1)]
        requests = [
            loop.run_in_executor(self._threads, self._sample, prompt, sampling, number, listener, abandoned)
            for number, listener in enumerate(listeners)
        ]
        try:
            return await asyncio.gather(*requests)
        finally:
            abandoned.set()

    def fetch(self) -> None:
        self._client(Sampling())

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _client(self, sampling: Sampling) -> "BaseChatModel":
        from langchain.chat_models import init_chat_model

        key, spec = (sampling.temperature, sampling.max_tokens), self.spec
        if key not in self._clients:
            limit = "num_predict" if spec.provider == "ollama" else "max_tokens"
            options: dict[str, Any] = {"temperature": sampling.temperature, limit: sampling.max_tokens}
            options |= DEFAULT_OPTIONS
            self._clients[key] = spec.client(init_chat_model, model_provider=spec.provider, **options)
        return self._clients[key]

    def _sample(
        self, prompt: Prompt, sampling: Sampling, number: int, on_draft: OnText, abandoned: threading.Event
    ) -> Completion:
        from langsmith import tracing_context

        if abandoned.is_set():
            return Completion("", finished=False)
        client = self._client(sampling)
        if prompt.opening:
            prompt = replace(prompt, request=CARRY_ON.format(request=prompt.request, opening=prompt.opening))
        speaks_openai = self.spec.provider in ("openai", "azure_openai")
        seed = {"seed": sampling.seed + number} if speaks_openai and sampling.seed is not None else {}
        text, reason = "", ""
        try:
            # A stray LANGSMITH_TRACING in the environment must not send people's words to a third party.
            stream: Any = client.stream
            with tracing_context(enabled=False), closing(stream(prompt.messages(), **seed)) as chunks:
                for chunk in chunks:
                    text += chunk.text
                    said = [chunk.response_metadata.get(key) for key in REASON_KEYS]
                    reason = str(next(filter(None, said), reason)).lower()
                    fresh = _after(prompt.opening, text)
                    if abandoned.is_set() or (sampling.until and sampling.until(fresh)):
                        return Completion(fresh, finished=True)
                    on_draft(fresh)
        except Exception as error:  # Each provider has errors of its own, and they may quote a key.
            log_failure("A request to a language model", error)
            raise self._explain(error, begun=bool(text)) from None
        if speaks_openai and not reason:
            raise self._explain(EOFError(), begun=True)
        return Completion(_after(prompt.opening, text), finished=reason not in OUT_OF_TOKENS)

    def _explain(self, error: Exception, *, begun: bool) -> ParlourError:
        model, status = f'The model "{self.spec.model}"', getattr(error, "status_code", None)
        if status == 429:
            return BusyError(f"{model} is getting too many requests. Please try again shortly.")
        if status in (401, 403):
            return ParlourError(f"{model} refused our key (HTTP {status}). The operator should check it.")
        if status:
            return ParlourError(f"{model} answered with an error (HTTP {status}). Please try again.")
        if "timeout" in type(error).__name__.lower():
            return ParlourError(f"{model} took too long to answer. Please try again.")
        if begun:
            return ParlourError(f"{model} broke off in the middle of its answer. Please try again.")
        return ParlourError(f"{model} could not be reached. Please try again later.")


def _after(opening: str, text: str) -> str:
    """What follows the opening, whether or not the model wrote the opening out again."""
    if not opening:
        return text
    return "" if opening.startswith(text) else text.removeprefix(opening)
