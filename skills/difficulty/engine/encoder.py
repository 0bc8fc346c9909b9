"""Vectors for a text from every layer of a sentence encoder.

The last layer is tuned to say what a text is about. How it is written shows better in the earlier ones.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from dialogue.artefacts import cached_arrays, content_hash
from dialogue.nlu.encoder import Vectors
from dialogue.nlu.layers import TappedEncoder
from dialogue.training.progress import track

MAX_WINDOWS = 8


class LayerEncoder:
    def __init__(self, name: str) -> None:
        self.name = name
        self._encoder = TappedEncoder(name)

    def encode(self, text: str) -> Vectors:
        """A row for each layer's mean. The first is the word vectors' mean, with repeats weighted down."""
        first = self._encoder.tokenizer.encode(text)
        windows = [window.ids for window in [first, *first.overflowing][:MAX_WINDOWS]]
        states = np.concatenate([self._encoder(ids).states for ids in windows], axis=1)
        _, token, counts = np.unique(np.hstack(windows), return_inverse=True, return_counts=True)
        vectors: Vectors = states.mean(axis=1)
        vectors[0] = np.average(states[0], axis=0, weights=counts[token] ** -0.5)
        return vectors

    def encode_all(self, texts: Sequence[str], cache: Path | None = None) -> Vectors:
        """Each different text is encoded once. `cache` keeps a bank's vectors from one run to the next."""
        places = {text: place for place, text in enumerate(dict.fromkeys(texts))}
        saved = cached_arrays(
            cache,
            content_hash(self.name, list(places)),
            lambda: {
                "vectors": np.stack([self.encode(t).astype(np.float16) for t in track(places, "Encoding")])
            },
        )
        return saved["vectors"][[places[text] for text in texts]].astype(np.float32)
