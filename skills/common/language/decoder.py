"""Runs a model's ONNX graph token by token, and remembers what it has read, to read nothing twice."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from skills.common.language.model import TOP_K, TOP_P, Allows, OnToken, Sampling

GRAPH = "decoder.onnx"
LONGEST_WINDOW = 32768
TOKENS_AT_ONCE = 128
ROOM_STEP = 256
PENALISED_TOKENS = 128
LEAST_LIKELY = 2.5
"""How far below the best token's log-odds another may be, and still take the place of one that is refused."""
SPIN_MICROSECONDS = "200"
"""Enough to stay awake between a token's small steps. Spinning for longer is ruinous on a busy machine."""

Floats = NDArray[np.float32]


class _Cache:
    """The attention's keys and values for `ids`, by layer, batch, head, position and dimension."""

    def __init__(self, session: Any, room: int) -> None:
        inputs = session.get_inputs()[3:]
        _, heads, _, size = inputs[0].shape
        self.ids: list[int] = []
        self.room = room
        self.memory = np.zeros((len(inputs), 1, heads, room, size), np.float32)
        self.binding = session.io_binding()
        self.binding.bind_output("logits")
        for each, part in zip(inputs, self.memory, strict=True):
            place = "cpu", 0, np.float32, part.shape, part.ctypes.data
            self.binding.bind_input(each.name, *place)
            self.binding.bind_output(f"new_{each.name}", *place)

    def shared(self, ids: Sequence[int]) -> int:
        pairs = enumerate(zip(self.ids, ids, strict=False))
        return next((at for at, (one, other) in pairs if one != other), min(len(self.ids), len(ids)))


class Decoder:
    def __init__(self, folder: Path, threads: int, cache_mb: int) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.intra_op.spin_duration_us", SPIN_MICROSECONDS)
        self._session = onnxruntime.InferenceSession(folder / GRAPH, options, ["CPUExecutionProvider"])
        self._budget = cache_mb << 20
        self._caches: dict[str, _Cache] = {}
        """By thread, with the latest last. None is shared, or a reply would depend on other people's."""

    def read(self, thread: str, ids: Sequence[int], room: int = 0) -> tuple[_Cache, Floats]:
        """A cache that holds `ids` with `room` for more, and the scores of the token that follows them."""
        cache = self._cache_for(thread, len(ids) + room)
        del cache.ids[cache.shared(ids[:-1]) :]
        while len(cache.ids) < len(ids):
            logits = self._step(cache, ids[len(cache.ids) : len(cache.ids) + TOKENS_AT_ONCE])
        return cache, logits

    def sample(
        self,
        thread: str,
        ids: list[int],
        sampling: Sampling,
        banned: Sequence[list[int]],
        on_token: OnToken,
        allows: Allows,
    ) -> None:
        cache, first = self.read(thread, ids, sampling.max_tokens)
        seed = np.random.SeedSequence(None if sampling.seed is None else sampling.seed % 2**32).entropy
        for number in range(sampling.count):
            del cache.ids[len(ids) :]
            logits = first.copy()
            for left in reversed(range(sampling.max_tokens)):
                # A throw for each position, so that a reply which is stopped and resumed is the same reply.
                throw = np.random.default_rng([seed, number, len(cache.ids)]).random()  # type: ignore[arg-type]
                drawn = _draw(logits, cache.ids, sampling, banned, throw, partial(allows, number))
                if drawn is None or on_token(number, *drawn) or not left:
                    break
                logits = self._step(cache, [drawn[0]])

    def _cache_for(self, thread: str, room: int) -> _Cache:
        cache = old = self._caches.pop(thread, None)
        if cache is None or cache.room < room:
            cache = _Cache(self._session, -(-room // ROOM_STEP) * ROOM_STEP)
            if old:
                cache.ids, cache.memory[..., : old.room, :] = old.ids, old.memory
        if thread:
            self._caches[thread] = cache
        while len(self._caches) > 2 and sum(e.memory.nbytes for e in self._caches.values()) > self._budget:
            del self._caches[next(iter(self._caches))]
        return cache

    def _step(self, cache: _Cache, ids: Sequence[int]) -> Floats:
        length = len(cache.ids) + len(ids)
        feed = np.array([ids], np.int64), np.array([length - 1], np.int32), np.array(length, np.int32)
        for name, value in zip(("ids", "last", "length"), feed, strict=True):
            cache.binding.bind_cpu_input(name, value)
        self._session.run_with_iobinding(cache.binding)
        cache.ids += ids
        return np.array(cache.binding.get_outputs()[0].numpy()[0], np.float32)


def _draw(
    logits: Floats,
    ids: list[int],
    sampling: Sampling,
    banned: Sequence[list[int]],
    throw: float,
    allows: Callable[[int], bool],
) -> tuple[int, float] | None:
    for *before, last in banned:
        if not before or ids[-len(before) :] == before:
            logits[last] = -np.inf
    logits[ids[-PENALISED_TOKENS:]] -= sampling.repetition_penalty
    best = np.argpartition(logits, -min(TOP_K, len(logits)))[-TOP_K:]
    best = best[np.argsort(-logits[best])]
    top = logits[best[0]]
    while len(best):
        token = int(best[_choice(logits[best] - top, sampling.temperature, throw)])
        if allows(token):
            return token, float(logits[token] - top - np.log(np.exp(logits - top).sum()))
        best = best[(best != token) & (logits[best] > top - LEAST_LIKELY)]
    return None


def _choice(scores: Floats, temperature: float, throw: float) -> int:
    if not temperature:
        return 0
    odds = np.cumsum(np.exp((scores - scores[0]) / temperature))
    return int(np.searchsorted(odds, throw * odds[np.searchsorted(odds, TOP_P * odds[-1])]))
