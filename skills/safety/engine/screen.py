"""The cheap first stage, on a passage's wording and the router's vector. Nearly all danger passes it."""

import math
import threading
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import Stemmer
from numpy.typing import NDArray

from dialogue.nlu.encoder import Encoder, Vectors
from skills.safety.engine.language import Clues
from skills.safety.engine.rulefile import Kind

WEIGHTS = Path(__file__).with_name("screen.npz")
BUCKETS = 1 << 17
REACH = 4
"""Words this far apart are paired, so that a negative is seen with what it denies."""
PROBE = "My father fell this morning, and I am worried about him."
"""An encoder that gives this the stored vector is the one that the screen was trained on, by any name."""
SAME_ENCODER = 0.95

_stemmer, _stemming = Stemmer.Stemmer("english"), threading.Lock()


class Features(NamedTuple):
    buckets: NDArray[np.intp]
    values: Vectors


class Head(NamedTuple):
    """Each output is a pair of log odds: of danger, and of that danger being self-harm."""

    wording: NDArray[np.float16]
    bias: Vectors

    def __call__(self, features: Features) -> Vectors:
        return features.values @ self.wording.take(features.buckets, axis=0) + self.bias


@dataclass(frozen=True)
class Screen:
    alone: Head
    """Needs no encoding. It is all that there is for Korean."""
    beside: Head
    hidden: Vectors
    hidden_bias: Vectors
    output: Vectors
    probe: Vectors

    def meaning(self, vector: Vectors) -> Vectors:
        odds: Vectors = np.maximum(vector @ self.hidden + self.hidden_bias, 0) @ self.output
        return odds

    def knows(self, encoder: Encoder) -> bool:
        vector = encoder.encode(PROBE)
        return vector.shape == self.probe.shape and float(vector @ self.probe) > SAME_ENCODER

    def odds(self, features: Features, vector: Vectors | None) -> tuple[float, Kind]:
        if vector is None:
            danger, self_harm = self.alone(features)
        else:
            danger, self_harm = self.beside(features) + self.meaning(vector)
        return float(danger), "self_harm" if self_harm > 0 else "emergency"

    def save(self, path: Path) -> None:
        arrays = {name: value for name, value in vars(self).items() if not isinstance(value, Head)}
        arrays |= {"wording": np.stack([self.alone.wording, self.beside.wording])}
        arrays |= {"bias": np.stack([self.alone.bias, self.beside.bias])}
        np.savez_compressed(path, allow_pickle=False, **{k: v.astype(np.float16) for k, v in arrays.items()})


@cache
def load_screen() -> Screen:
    with np.load(WEIGHTS) as saved:
        arrays = {name: saved[name].astype(np.float32) for name in saved if name != "wording"}
        alone, beside = map(Head, saved["wording"], arrays.pop("bias"))
    return Screen(alone, beside, **arrays)


def stems(words: Sequence[str]) -> list[str]:
    with _stemming:
        found: list[str] = _stemmer.stemWords(words)
    return found


def features_of(clues: Clues) -> Features:
    """Hashed words, pairs of words and marks. A long text gets no more weight than a short one."""
    words = stems(clues.words)
    groups = (
        (1.0, {*words, *(f"{a} {b}" for a, b in pairwise([".", *words, "."]))}),
        (0.7, {f"{a}~{b}" for at, a in enumerate(words) for b in words[at + 1 : at + 1 + REACH]}),
    )
    names, values = [f"#{mark}" for mark in clues.marks], [0.25] * len(clues.marks)
    for weight, group in groups:
        names += group
        values += [weight / math.sqrt(len(group) or 1)] * len(group)
    buckets = np.array([zlib.crc32(name.encode(errors="replace")) for name in names], np.intp) % BUCKETS
    return Features(buckets, np.array(values, np.float32))
