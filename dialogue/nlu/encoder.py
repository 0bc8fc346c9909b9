"""Sentence vectors from an ONNX model."""

import subprocess
import sys
import threading
from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import numpy as np
from numpy.typing import NDArray

from dialogue.artefacts import build_once, content_hash
from dialogue.downloads import cache_folder, fetch_model
from dialogue.errors import ParlourError
from dialogue.nlu.graphs import PUBLISHED_GRAPH, open_session

if TYPE_CHECKING:
    from onnxruntime import InferenceSession
    from tokenizers import Tokenizer

Vectors = NDArray[np.float32]

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
MAX_TOKENS = 256

_tokenizers: "dict[Path, Tokenizer]" = {}
_opening = threading.Lock()


class Encoder(Protocol):
    name: str
    """Identifies the vectors in cache keys."""

    def encode(self, text: str) -> Vectors:
        """One unit vector. Don't change it in place: it may be shared."""
        ...

    def encode_all(self, texts: Sequence[str]) -> Vectors:
        """A unit vector in each row."""
        ...


class OnnxEncoder:
    """Mean-pooled token vectors. It loads on first use, and is safe to call from several threads.

    Texts are run one at a time. An int8 model scales by the whole batch, so a batched vector would depend
    on its neighbours, and one person's route on another's message.
    """

    def __init__(self, name: str = DEFAULT_MODEL) -> None:
        self.name = name
        self._lock = threading.Lock()
        self._loaded: tuple[Tokenizer, InferenceSession, list[str]] | None = None
        # The router and the skill that it picks often want the same text.
        self._recent = lru_cache(maxsize=128)(self._encode)

    def encode(self, text: str) -> Vectors:
        return self._recent(text[: MAX_TOKENS * 10])

    def encode_all(self, texts: Sequence[str]) -> Vectors:
        if not texts:
            return np.zeros((0, len(self.encode(""))), np.float32)
        return np.stack([self._encode(text[: MAX_TOKENS * 10]) for text in texts])

    def _encode(self, text: str) -> Vectors:
        tokenizer, session, inputs = self._loaded or self._load()
        found = tokenizer.encode(text).ids
        ids = np.array([found[: MAX_TOKENS - 1] + found[MAX_TOKENS - 1 :][-1:]], np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vector: Vectors = session.run(None, {name: feed[name] for name in inputs})[0][0].sum(axis=0)
        vector /= np.linalg.norm(vector)
        return vector

    def _load(self) -> "tuple[Tokenizer, InferenceSession, list[str]]":
        with self._lock:
            if self._loaded is None:
                graph, vocabulary = encoder_files(self.name)
                tokenizer, session = shared_tokenizer(vocabulary), open_session(graph)
                self._loaded = tokenizer, session, [each.name for each in session.get_inputs()]
            return self._loaded


def shared_tokenizer(file: Path) -> "Tokenizer":
    """It neither pads nor cuts, so that every model with this vocabulary can use the one copy."""
    from tokenizers import Tokenizer

    with _opening:
        if (tokenizer := _tokenizers.get(file)) is None:
            tokenizer = _tokenizers[file] = Tokenizer.from_file(str(file))
            tokenizer.no_padding()
            tokenizer.no_truncation()
        return tokenizer


def encoder_files(name: str) -> tuple[Path, Path]:
    """The graph and the tokenizer. A model that is published with no int8 graph is converted once."""
    source = fetch_model(name, ["tokenizer.json", PUBLISHED_GRAPH])
    if (source / PUBLISHED_GRAPH).exists():
        return source / PUBLISHED_GRAPH, source / "tokenizer.json"
    folder = cache_folder("encoders") / content_hash(source.resolve())
    build_once(folder, partial(_convert, name))
    return folder / "model.onnx", folder / "tokenizer.json"


def _convert(name: str, folder: Path) -> None:
    fetch_model(name)  # Here, where its progress can be seen.
    print(f"Converting the encoder {name} (only this once)…", file=sys.stderr)
    command = [sys.executable, "-P", "-m", "dialogue.conversion.encoders", name, str(folder)]
    if (run := subprocess.run(command, capture_output=True, text=True)).returncode:
        cause = run.stderr.strip().rpartition("\n")[2][:600]
        raise ParlourError(f'The encoder "{name}" could not be converted to ONNX: {cause}')
