"""Opens ONNX graphs, and makes them from torch models. Making one is slow, so do it in another process."""

import ctypes
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from dialogue.downloads import fetch_model

PUBLISHED_GRAPH = "onnx/model_quantized.onnx"


def open_session(graph: Path | bytes) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
    # Loading makes copies of the weights, whose memory glibc would keep.
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
    return session


def open_tokenizer(file: Path, most_tokens: int) -> Any:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(file))
    tokenizer.no_padding()
    tokenizer.enable_truncation(most_tokens)
    return tokenizer


def run_encoder(session: Any, ids: Sequence[int], types: Sequence[int] | None = None) -> list[Any]:
    """The outputs for one text. Graphs differ in which of the usual inputs they take."""
    tokens = np.array([ids], np.int64)
    segments = np.array([types], np.int64) if types else np.zeros_like(tokens)
    feed = {"input_ids": tokens, "attention_mask": np.ones_like(tokens), "token_type_ids": segments}
    return list(session.run(None, {each.name: feed[each.name] for each in session.get_inputs()}))


def export(name: str, folder: Path, loader: str = "AutoModel") -> None:
    """Saves a transformers encoder in `folder`, as model.onnx with its tokenizer."""
    source = fetch_model(name)
    import torch
    import transformers

    transformers.logging.disable_progress_bar()
    model = getattr(transformers, loader).from_pretrained(
        source, attn_implementation="eager", dtype="float32"
    )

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
    model.config.save_pretrained(folder)


def save_graph(module: Any, inputs: dict[str, tuple[Any, list[int]]], file: Path) -> None:
    """Saves a torch module with int8 weights. Each input has an example, and the axes that vary in size."""
    import logging

    import torch
    from onnxruntime.quantization import quantize_dynamic

    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings(action="ignore"):
            torch.onnx.export(
                module.eval(),
                tuple(example for example, _ in inputs.values()),
                file,
                input_names=list(inputs),
                dynamic_axes={name: axes for name, (_, axes) in inputs.items()},
                opset_version=17,
                dynamo=False,
            )
            # Seven bits, since processors without VNNI overflow on eight.
            quantize_dynamic(file, file, per_channel=True, reduce_range=True)
    finally:
        logging.disable(logging.NOTSET)


if __name__ == "__main__":
    export(sys.argv[1], Path(sys.argv[2]))
