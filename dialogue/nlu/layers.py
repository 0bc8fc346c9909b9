"""Taps a BERT-like encoder's ONNX graph for what every layer sees, and not only the last."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dialogue.errors import ParlourError
from dialogue.nlu.encoder import Vectors, encoder_files
from dialogue.nlu.graphs import open_session, open_tokenizer, run_encoder

MAX_TOKENS = 384

# The bias that ends the embeddings, or a layer.
_LAST_BIAS = re.compile(r"(embeddings|layer\.\d+\.output)\.LayerNorm\.bias$")


class Layers(NamedTuple):
    states: Vectors
    """By layer, token and dimension. The word embeddings come first."""
    attention: list[Vectors]
    """For each layer: by head, attending token and attended token."""


class TappedEncoder:
    """Safe to call from several threads. Tapping `attention` makes it slower."""

    def __init__(self, name: str, *, attention: bool = False) -> None:
        import onnx

        model, vocabulary = encoder_files(name)
        self.tokenizer = open_tokenizer(vocabulary, MAX_TOKENS)
        tapped = onnx.load(model)
        graph = tapped.graph
        states = [node.output[0] for node in graph.node if any(map(_LAST_BIAS.search, node.input))]
        weights = [node.output[0] for node in graph.node if attention and node.op_type == "Softmax"]
        if len(states) < 2 or (attention and len(weights) != len(states) - 1):
            raise ParlourError(f'The encoder "{name}" is not of the BERT family; choose one that is.')
        del graph.output[:]
        graph.output.extend(onnx.ValueInfoProto(name=output) for output in [*states, *weights])
        self._depth, self._session = len(states), open_session(tapped.SerializeToString())

    def __call__(self, ids: Sequence[int]) -> Layers:
        outputs = run_encoder(self._session, ids)
        return Layers(np.concatenate(outputs[: self._depth]), [each[0] for each in outputs[self._depth :]])
