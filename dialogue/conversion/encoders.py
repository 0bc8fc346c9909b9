"""Converts an encoder or a sentence classifier to int8. Only those outside BERT's family need torch."""

import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto

from dialogue import extras
from dialogue.conversion.builder import Builder, declare
from dialogue.conversion.checkpoint import Checkpoint, converting
from dialogue.downloads import ENCODER_FILES
from dialogue.errors import ParlourError
from dialogue.nlu.graphs import quantise, save_graph

FAMILY = ("bert", "roberta", "xlm-roberta", "camembert")


class _Bert(Builder):
    """Reads one text, so it needs no mask. Weights keep the names that `TappedEncoder` looks for."""

    def graph(self, *, classifier: bool) -> onnx.ModelProto:
        state = self._embedded()
        for number in range(self.config["num_hidden_layers"]):
            name = f"encoder.layer.{number}"
            state = self._added(f"{name}.attention.output", state, self._attended(name, state))
            state = self._added(f"{name}.output", state, self._expanded(name, state))
        if classifier:
            pooler, head = "pooler.dense", "classifier"
            if "classifier.dense.weight" in self.source:
                pooler, head = "classifier.dense", "classifier.out_proj"
            first = self.node("Gather", state, self.constant(0), axis=1)
            state = self._linear(head, self.node("Tanh", self._linear(pooler, first)))
        self.node("Identity", state, outputs=("output",))
        inputs = [declare(name, TensorProto.INT64, [1, "tokens"]) for name in ("input_ids", "token_type_ids")]
        return self.model(inputs, [declare("output", TensorProto.FLOAT, None)])

    def _embedded(self) -> str:
        def looked_up(kind: str, places: str) -> str:
            return self.node("Gather", self._weight(f"embeddings.{kind}_embeddings.weight"), places)

        first = self.constant(0 if self.config["model_type"] == "bert" else self.config["pad_token_id"] + 1)
        count = self.node("Gather", self.node("Shape", "input_ids"), self.constant(1))
        positions = self.node("Range", first, self.node("Add", first, count), self.constant(1))
        state = self.node("Add", looked_up("word", "input_ids"), looked_up("token_type", "token_type_ids"))
        return self._normalised("embeddings", self.node("Add", state, looked_up("position", positions)))

    def _attended(self, layer: str, state: str) -> str:
        heads, size = self.config["num_attention_heads"], self.config["hidden_size"]

        def by_head(part: str, *order: int) -> str:
            whole = self._linear(f"{layer}.attention.self.{part}", state)
            split = self.node("Reshape", whole, self.constant([1, -1, heads, size // heads]))
            return self.node("Transpose", split, perm=order)

        scores = self.node("MatMul", by_head("query", 0, 2, 1, 3), by_head("key", 0, 2, 3, 1))
        scaled = self.node("Mul", scores, self.constant(np.float32((size // heads) ** -0.5)))
        mixed = self.node("MatMul", self.node("Softmax", scaled, axis=-1), by_head("value", 0, 2, 1, 3))
        by_token = self.node("Transpose", mixed, perm=(0, 2, 1, 3))
        return self.node("Reshape", by_token, self.constant([1, -1, size]))

    def _expanded(self, layer: str, state: str) -> str:
        """GELU is spelt out, in the form that ONNX Runtime fuses with the bias."""
        wide = self._linear(f"{layer}.intermediate.dense", state)
        root, one, half = (self.constant(np.float32(number)) for number in (2**0.5, 1, 0.5))
        gate = self.node("Add", self.node("Erf", self.node("Div", wide, root)), one)
        return self.node("Mul", self.node("Mul", wide, gate), half)

    def _added(self, name: str, state: str, source: str) -> str:
        return self._normalised(name, self.node("Add", self._linear(f"{name}.dense", source), state))

    def _normalised(self, name: str, state: str) -> str:
        weights = (self._weight(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        epsilon = float(self.config.get("layer_norm_eps", 1e-12))
        return self.node("LayerNormalization", state, *weights, axis=-1, epsilon=epsilon)

    def _linear(self, name: str, state: str) -> str:
        product = self.node("MatMul", state, self.constant(self.source[f"{name}.weight"].T))
        return self.node("Add", self._weight(f"{name}.bias"), product)

    def _weight(self, name: str) -> str:
        return self.constant(self.source[name], name)


def export(name: str, folder: Path, *, classifier: bool = False) -> None:
    """Saves it in `folder` as model.onnx, with its tokenizer and config."""
    with converting(name):
        source = Checkpoint(name, ENCODER_FILES)
        config = source.config
        traits = config.get("hidden_act", "gelu"), config.get("position_embedding_type", "absolute")
        if config["model_type"] in FAMILY and traits == ("gelu", "absolute") and source.has_tokenizer:
            quantise(_Bert(source).graph(classifier=classifier), folder / "model.onnx")
            source.copy_tokenizer(folder)
        else:
            extras.require("models", f'The model "{name}"')
            _export_with_torch(source.folder, folder, classifier)
        shutil.copyfile(source.folder / "config.json", folder / "config.json")


def _export_with_torch(source: Path, folder: Path, classifier: bool) -> None:
    import torch
    import transformers

    transformers.logging.disable_progress_bar()
    loader = transformers.AutoModelForSequenceClassification if classifier else transformers.AutoModel
    model = loader.from_pretrained(source, attn_implementation="eager", dtype="float32")

    class FirstOutput(torch.nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, input_ids: Any, token_type_ids: Any) -> Any:
            return self.model(input_ids=input_ids, token_type_ids=token_type_ids)[0]

    ids = torch.full((1, 8), 5)
    inputs = {"input_ids": (ids, [1]), "token_type_ids": (torch.zeros_like(ids), [1])}
    save_graph(FirstOutput(), inputs, folder / "model.onnx")
    transformers.AutoTokenizer.from_pretrained(source).save_pretrained(folder)


if __name__ == "__main__":
    try:
        export(sys.argv[1], Path(sys.argv[2]))
    except ParlourError as error:
        sys.exit(str(error))
