"""Vectors for a text from every layer of a sentence encoder.

The last layer is tuned to say what a text is about. How it is written shows better in the earlier ones.
"""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
from tokenizers import Tokenizer

from dialogue.artefacts import cached_arrays, content_hash
from dialogue.errors import ParlourError
from dialogue.nlu.encoder import Vectors, encoder_files
from dialogue.nlu.graphs import open_session
from dialogue.training.progress import track

WINDOW_TOKENS = 384
MAX_WINDOWS = 8

# The bias that ends the embeddings, or a layer, in a model of the BERT family.
_LAST_BIAS = re.compile(r"(embeddings|layer\.\d+\.output)\.LayerNorm\.bias$")


class LayerEncoder:
    def __init__(self, name: str) -> None:
        self.name = name
        model, vocabulary = encoder_files(name)
        self._tokenizer = Tokenizer.from_file(str(vocabulary))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(WINDOW_TOKENS)
        graph = onnx.load(model)
        layers = [n.output[0] for n in graph.graph.node if any(map(_LAST_BIAS.search, n.input))]
        if len(layers) < 2:
            raise ParlourError(f'The encoder "{name}" is not of the BERT family; choose one that is.')
        del graph.graph.output[:]
        graph.graph.output.extend(onnx.ValueInfoProto(name=layer) for layer in layers)
        self._session = open_session(graph.SerializeToString())

    def encode(self, text: str) -> Vectors:
        """A row for each layer's mean. The first is the word vectors' mean, with repeats weighted down."""
        first = self._tokenizer.encode(text)
        windows = [np.array([window.ids], np.int64) for window in [first, *first.overflowing][:MAX_WINDOWS]]
        states = np.concatenate([self._states(ids) for ids in windows], axis=1)
        _, token, counts = np.unique(np.hstack(windows)[0], return_inverse=True, return_counts=True)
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

    def _states(self, ids: np.ndarray) -> Vectors:
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        wanted = {each.name: feed[each.name] for each in self._session.get_inputs()}
        return np.concatenate(self._session.run(None, wanted))
