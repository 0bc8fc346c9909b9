"""ONNX graphs of the small encoders that check prose: built once into the cache, then run without torch."""

import re
import shutil
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from dialogue.artefacts import build_once, content_hash
from dialogue.downloads import cache_folder, fetch_model
from dialogue.errors import ParlourError
from dialogue.nlu.graphs import PUBLISHED_GRAPH, export, open_session
from skills.common.workers import Worker

MAX_TOKENS = 384
BUILD_SECONDS = 3600
LAYER_OUTPUT = re.compile(r"(embeddings|layer\.\d+/output)/LayerNorm/(Add_1|LayerNormalization)_output_0$")


class Graph:
    """A tokenizer, and what `build` makes of the model `name`."""

    def __init__(self, name: str, build: Callable[[str, Path], None]) -> None:
        from tokenizers import Tokenizer

        self.folder = cache_folder("novel") / content_hash(name, build.__name__)
        with closing(Worker("model converter")) as builder:
            build_once(self.folder, partial(builder.call, build, name, timeout=BUILD_SECONDS))
        self.tokenizer = Tokenizer.from_file(str(self.folder / "tokenizer.json"))
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(MAX_TOKENS)
        self._session = open_session(self.folder / "model.onnx")
        self._inputs = [each.name for each in self._session.get_inputs()]

    def run(self, encoding: Any) -> list[Any]:
        ids = np.array([encoding.ids], np.int64)
        types = np.array([encoding.type_ids], np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": types}
        return list(self._session.run(None, {name: feed[name] for name in self._inputs}))


def build_classifier(name: str, folder: Path) -> None:
    """A graph whose output is a text pair's logits."""
    export(name, folder, "AutoModelForSequenceClassification")


def build_tapped_encoder(name: str, folder: Path) -> None:
    """A graph whose outputs are every layer's states, and then every layer's attention."""
    import onnx

    source = fetch_model(name, ["tokenizer.json", PUBLISHED_GRAPH])
    if (source / PUBLISHED_GRAPH).exists():
        shutil.copyfile(source / PUBLISHED_GRAPH, folder / "model.onnx")
        shutil.copyfile(source / "tokenizer.json", folder / "tokenizer.json")
    else:
        export(name, folder, "AutoModel")
    model = onnx.load(folder / "model.onnx")
    nodes, last = model.graph.node, model.graph.output[0].name
    states = [output for node in nodes for output in node.output if LAYER_OUTPUT.search(output)]
    attention = [node.output[0] for node in nodes if node.op_type == "Softmax"]
    if len(states) != len(attention):
        raise ParlourError(f'The encoder "{name}" is not laid out like BERT or RoBERTa.')
    del model.graph.output[:]
    model.graph.output.extend(onnx.ValueInfoProto(name=output) for output in [*states, last, *attention])
    onnx.save(model, folder / "model.onnx")
