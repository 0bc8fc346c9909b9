"""Runs an encoder that was tuned for one task by `dialogue.training.tuning`."""

import threading
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dialogue.artefacts import build_once, content_hash
from dialogue.downloads import cache_folder
from dialogue.nlu.encoder import DEFAULT_MODEL, Vectors, encoder_files, shared_tokenizer
from dialogue.nlu.graphs import open_session

CHARACTERS_A_TOKEN = 12
"""More than prose ever has, so that a cut by characters loses no token that would have been read."""


class Tokens(NamedTuple):
    ids: list[int]
    types: list[int]
    """0 in the text, and 1 in its pair."""
    spans: list[tuple[int, int]]
    """Where each is in the text. The markers, and the pair's tokens, have an empty span."""


class Logits(NamedTuple):
    text: Vectors
    tokens: Vectors
    """A row for each of `spans`."""
    spans: list[tuple[int, int]]


class Vocabulary:
    """The default encoder's tokens and their vectors. Tuning leaves them be, so no tuned graph holds them."""

    def __init__(self) -> None:
        graph, vocabulary = encoder_files(DEFAULT_MODEL)
        self._tokenizer = shared_tokenizer(vocabulary)
        self._start, self._end = self._tokenizer.encode("").ids
        folder = cache_folder("vocabulary") / content_hash(graph)
        build_once(folder, partial(_save_table, graph))
        # Mapped, so that processes share it, and only the rows that are used take memory.
        self._table = {path.stem: np.asarray(np.load(path, mmap_mode="r")) for path in folder.glob("*.npy")}

    def tokens(self, text: str, pair: str = "", most: int = 128) -> Tokens:
        """Of a text with more than `most` tokens, the start and the end, where a request usually is."""
        reach = most // 2 * CHARACTERS_A_TOKEN
        if len(text) > 2 * reach:
            found = self._split(text[:reach]) + self._split(text[-reach:], len(text) - reach)
        else:
            found = self._split(text)
        if len(found) > most:
            found = found[: most // 2] + found[-(most // 2) :]
        second = [*(token for token, _ in self._split(pair)), self._end] if pair else []
        ids = [self._start, *(token for token, _ in found), self._end]
        spans = [(0, 0), *(span for _, span in found), *[(0, 0)] * (1 + len(second))]
        return Tokens(ids + second, [0] * len(ids) + [1] * len(second), spans)

    def vectors(self, ids: NDArray[np.int64]) -> Vectors:
        table = self._table
        vectors: Vectors = (table["quantized"][ids].astype(np.float32) - table["zero_point"]) * table["scale"]
        return vectors

    def _split(self, text: str, offset: int = 0) -> list[tuple[int, tuple[int, int]]]:
        found = self._tokenizer.encode(text, add_special_tokens=False)
        return [(i, (a + offset, b + offset)) for i, (a, b) in zip(found.ids, found.offsets, strict=True)]


_loading = threading.Lock()


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary()


class TunedEncoder:
    """It loads on first use, and is safe to call from several threads."""

    def __init__(self, graph: Path, most_tokens: int = 128) -> None:
        self._graph, self._most = graph, most_tokens
        self._session: Any = None

    def read(self, text: str, pair: str = "") -> Logits:
        """Blocks for about a millisecond for each 15 tokens."""
        if self._session is None:
            with _loading:
                vocabulary()
                self._session = self._session or open_session(self._graph)
        tokens = vocabulary().tokens(text, pair, self._most)
        vectors, types = vocabulary().vectors(np.array([tokens.ids])), np.array([tokens.types], np.int64)
        of_text, of_tokens = self._session.run(None, {"vectors": vectors, "types": types})
        return Logits(of_text[0], of_tokens[0], tokens.spans)


def _save_table(graph: Path, folder: Path) -> None:
    import onnx

    prefix = "embeddings.word_embeddings.weight_"
    for each in onnx.load(graph).graph.initializer:
        if each.name.startswith(prefix):
            np.save(folder / each.name.removeprefix(prefix), onnx.numpy_helper.to_array(each))
