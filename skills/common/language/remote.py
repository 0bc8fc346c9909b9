"""Any chat model that LangChain can reach, an OpenAI-compatible server among them."""

import asyncio
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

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
OPENAI_HOSTS = (".openai.com", ".azure.com")
THOUGHTS_START, THOUGHTS_END = "<think>", "</think>"
THINKING_TOKENS = 4096

_OVERFLOW = re.compile(r"context[ _]?(overflow|length|size|window)|prompt is too long", re.IGNORECASE)


class RemoteModel(LanguageModel):
    """Each sample is a streamed request of its own, since few servers honour `n`."""

    def __init__(self, spec: ModelSpec) -> None:
        spec.require_provider()
        self.spec = spec
        self._threads = ThreadPoolExecutor(PARALLEL_REQUESTS, thread_name_prefix="language model")
        self._client = lru_cache(maxsize=16)(self._open_client)
        self._speaks_openai = spec.provider in ("openai", "azure_openai")
        host = urlsplit(str(spec.options.get("base_url") or "//api.openai.com")).hostname or ""
        # Servers that imitate OpenAI all know `max_tokens`, but not the newer name that LangChain sends.
        self._imitates_openai = spec.provider == "openai" and not host.endswith(OPENAI_HOSTS)
        self._thinks = False
        """Learned from the first reply whose tokens go on reasoning."""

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
        self._client(Sampling().temperature, None)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _open_client(self, temperature: float, max_tokens: int | None) -> "BaseChatModel":
        from langchain.chat_models import init_chat_model

        limit = {"num_predict" if self.spec.provider == "ollama" else "max_tokens": max_tokens}
        options = {"temperature": temperature, **(limit if max_tokens else {}), **DEFAULT_OPTIONS}
        client: BaseChatModel = self.spec.client(
            init_chat_model, model_provider=self.spec.provider, **options
        )
        return client

    def _sample(
        self, prompt: Prompt, sampling: Sampling, number: int, on_draft: OnText, abandoned: threading.Event
    ) -> Completion:
        if prompt.opening:
            prompt = replace(prompt, request=CARRY_ON.format(request=prompt.request, opening=prompt.opening))
        if sampling.seed is not None:
            sampling = replace(sampling, seed=sampling.seed + number)
        for spare in (THINKING_TOKENS,) if self._thinks else (0, THINKING_TOKENS):
            if abandoned.is_set():
                return Completion("", finished=False)
            if completion := self._request(prompt, sampling, spare, on_draft, abandoned):
                return completion
            self._thinks = True
        raise ParlourError(
            f'The model "{self.spec.model}" spent all its tokens on reasoning. '
            "The operator should turn its thinking off, or choose another model."
        )

    def _request(
        self, prompt: Prompt, sampling: Sampling, spare: int, on_draft: OnText, abandoned: threading.Event
    ) -> Completion | None:
        """`spare` tokens are added for reasoning. `None` means that reasoning left too few for the reply."""
        from langsmith import tracing_context

        client, options = self._call_for(sampling, spare)
        most = self.spec.options.get("max_tokens") or sampling.max_tokens
        text, reply, pieces, reason = "", "", 0, ""
        try:
            # A stray LANGSMITH_TRACING in the environment must not send people's words to a third party.
            with (
                tracing_context(enabled=False),
                closing(client.stream(prompt.messages(), **options)) as chunks,
            ):
                for chunk in chunks:
                    text += chunk.text
                    said = [chunk.response_metadata.get(key) for key in REASON_KEYS]
                    reason = str(next(filter(None, said), reason)).lower()
                    if chunk.text and not (spoken := _without_thoughts(text)):
                        reply, pieces = "", 0
                    elif chunk.text:
                        if (pieces := pieces + 1) > most:  # A piece is at least a token.
                            return Completion(reply, finished=False)
                        reply = _after(prompt.opening, spoken)
                    if abandoned.is_set() or (sampling.until and sampling.until(reply)):
                        return Completion(reply, finished=True)
                    on_draft(reply)
        except Exception as error:  # Each provider has errors of its own, and they may quote a key.
            log_failure("A request to a language model", error)
            raise self._explain(error, begun=bool(text)) from None
        if self._speaks_openai and not reason:
            raise self._explain(EOFError(), begun=True)
        if reason in OUT_OF_TOKENS and (not pieces or (not spare and THOUGHTS_END in text)):
            return None
        return Completion(reply, finished=reason not in OUT_OF_TOKENS)

    def _call_for(self, sampling: Sampling, spare: int) -> tuple[Any, dict[str, Any]]:
        """The client, and the options of its request."""
        budget = (self.spec.options.get("max_tokens") or sampling.max_tokens) + spare
        options: dict[str, Any] = {}
        if self._speaks_openai and sampling.seed is not None:
            options["seed"] = sampling.seed
        body: dict[str, Any] = {"max_tokens": budget} if self._imitates_openai else {}
        if self._speaks_openai and sampling.schema:
            schema = {"name": "answer", "strict": True, "schema": sampling.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        if body:
            options["extra_body"] = body | self.spec.options.get("extra_body", {})
        return self._client(sampling.temperature, None if self._imitates_openai else budget), options

    def _explain(self, error: Exception, *, begun: bool) -> ParlourError:
        model, status = f'The model "{self.spec.model}"', getattr(error, "status_code", None)
        if status != 429 and _OVERFLOW.search(f"{type(error).__name__} {error}"[:2000]):
            return ParlourError(
                f"{model} can't read that much at once. Send less, or ask the operator for a larger context."
            )
        if status == 429:
            return BusyError(f"{model} is getting too many requests. Please try again shortly.")
        if status in (401, 403):
            return ParlourError(f"{model} refused our key (HTTP {status}). The operator should check it.")
        if status in (400, 404, 422):
            return ParlourError(
                f"{model} refused the request (HTTP {status}). The operator should check its settings."
            )
        if status:
            return ParlourError(f"{model} answered with an error (HTTP {status}). Please try again.")
        if "timeout" in type(error).__name__.lower():
            return ParlourError(f"{model} took too long to answer. Please try again.")
        if begun:
            return ParlourError(f"{model} broke off in the middle of its answer. Please try again.")
        return ParlourError(f"{model} could not be reached. Please try again later.")


def _without_thoughts(text: str) -> str:
    """Some chat templates write the opening tag themselves, so the closing one may stand alone."""
    if THOUGHTS_END in text:
        return text.rpartition(THOUGHTS_END)[2].lstrip()
    begun = text.lstrip()[: len(THOUGHTS_START)]
    return "" if THOUGHTS_START.startswith(begun) else text


def _after(opening: str, text: str) -> str:
    """What follows the opening, whether or not the model wrote the opening out again."""
    if not opening:
        return text
    return "" if opening.startswith(text) else text.removeprefix(opening)
