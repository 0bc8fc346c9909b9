"""Sentence vectors from any embeddings provider that LangChain can reach."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

import numpy as np

from dialogue.artefacts import content_hash
from dialogue.errors import BusyError, ParlourError, log_failure
from dialogue.models import ModelSpec
from dialogue.nlu.encoder import Encoder, OnnxEncoder, Vectors

if TYPE_CHECKING:
    from langchain_core.embeddings import Embeddings

BATCH_TEXTS = 32
"""The most that Hugging Face's Text Embeddings Inference takes by default."""
MAX_CHARACTERS = 2000
# Left to check lengths, OpenAI's client downloads a tokenizer, and sends token ids that other servers refuse.
OPENAI_OPTIONS = {"check_embedding_ctx_length": False, "timeout": 15, "max_retries": 2}
_SAME_VECTORS = ("api_key", "timeout", "max_retries", "default_headers")


def open_encoder(spec: ModelSpec) -> Encoder:
    """The encoder that `spec` names. Nothing is loaded or contacted until it is used."""
    return OnnxEncoder(spec.model) if spec.provider == "local" else RemoteEncoder(spec)


class RemoteEncoder:
    def __init__(self, spec: ModelSpec) -> None:
        spec.require_provider()
        self._spec = spec
        options = sorted((key, value) for key, value in spec.options.items() if key not in _SAME_VECTORS)
        self.name = f"{spec.provider}:{spec.model}:{content_hash(options)[:8]}"
        self._recent = lru_cache(maxsize=128)(self._encode)

    def encode(self, text: str) -> Vectors:
        return self._recent(_sendable(text))

    def encode_all(self, texts: Sequence[str]) -> Vectors:
        if not texts:
            return np.zeros((0, len(self.encode(""))), np.float32)
        batches = (texts[start : start + BATCH_TEXTS] for start in range(0, len(texts), BATCH_TEXTS))
        return np.concatenate([self._request(self._client.embed_documents, batch) for batch in batches])

    def _encode(self, text: str) -> Vectors:
        client = self._client
        vector: Vectors = self._request(lambda texts: [client.embed_query(texts[0])], [text])[0]
        return vector

    @cached_property
    def _client(self) -> "Embeddings":
        from langchain.embeddings import init_embeddings

        spec = self._spec
        defaults = OPENAI_OPTIONS if spec.provider in ("openai", "azure_openai") else {}
        return spec.client(init_embeddings, provider=spec.provider, **defaults)

    def _request(self, embed: Callable[[list[str]], list[list[float]]], texts: Sequence[str]) -> Vectors:
        encoder = f'The encoder "{self._spec.model}"'
        try:
            vectors = np.array(embed([_sendable(text) for text in texts]), np.float32).reshape(len(texts), -1)
        except Exception as error:  # Each provider has errors of its own, and they may quote a key.
            log_failure("A request to an encoder", error)
            status = getattr(error, "status_code", None)
            if status == 429:
                raise BusyError(
                    f"{encoder} is getting too many requests. Please try again shortly."
                ) from None
            if status in (400, 404, 413, 422):
                raise ParlourError(
                    f"{encoder} refused the request (HTTP {status}). The operator should check its name, "
                    f"and that it takes {BATCH_TEXTS} texts of {MAX_CHARACTERS:,} characters at once."
                ) from None
            cause = f"HTTP {status}" if status else type(error).__name__
            raise ParlourError(f"{encoder} did not answer ({cause}). Please try again later.") from None
        unit: Vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-12)
        return unit


def _sendable(text: str) -> str:
    """Providers refuse an empty text, and one past their context."""
    return text[:MAX_CHARACTERS].strip() or "."
