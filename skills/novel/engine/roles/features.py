"""What a frozen encoder sees in a sentence, word by word."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from dialogue.nlu.layers import TappedEncoder

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Features:
    vectors: Floats
    """By word, layer and dimension."""
    capitals: Floats
    """The encoder may be uncased, and a capital is the best sign of a name."""
    attention: Floats
    """By head, attending word and attended word."""

    def links(self, predicates: Sequence[int]) -> Floats:
        """By predicate, word and head: the attention each way between the two, which mirrors syntax."""
        outward = self.attention[:, list(predicates), :].transpose(1, 2, 0)
        inward = self.attention[:, :, list(predicates)].transpose(2, 1, 0)
        return np.concatenate([outward, inward], axis=2)


class WordEncoder:
    def __init__(self, name: str) -> None:
        self._encoder = TappedEncoder(name, attention=True)

    def __call__(self, words: Sequence[str]) -> Features:
        encoding = self._encoder.tokenizer.encode(list(words), is_pretokenized=True)
        layers = self._encoder(encoding.ids)
        owners = np.array([-1 if word is None else word for word in encoding.word_ids])
        pieces = (owners == np.arange(len(words))[:, None]).astype(np.float32)
        mean = pieces / np.maximum(pieces.sum(axis=1, keepdims=True), 1)
        return Features(
            vectors=(mean @ layers.states).transpose(1, 0, 2),
            capitals=np.array([word[:1].isupper() for word in words], np.float32),
            attention=np.sqrt(mean @ np.concatenate(layers.attention) @ pieces.T),
        )
