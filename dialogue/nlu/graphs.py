"""Opens ONNX graphs, and makes them from torch models. Making one is slow, so do it in another process."""

import ctypes
import logging
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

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


def save_graph(module: Any, inputs: dict[str, tuple[Any, list[int]]], file: Path) -> None:
    """Saves a torch module with int8 weights. Each input has an example, and the axes that vary in size."""
    import torch

    with _quietly():
        torch.onnx.export(
            module.eval(),
            tuple(example for example, _ in inputs.values()),
            file,
            input_names=list(inputs),
            dynamic_axes={name: axes for name, (_, axes) in inputs.items()},
            opset_version=17,
            dynamo=False,
        )
    quantise(file, file)


def quantise(graph: Any, file: Path) -> None:
    """Seven bits, since processors without VNNI overflow on eight."""
    from onnxruntime.quantization import quantize_dynamic

    with _quietly():
        quantize_dynamic(graph, file, per_channel=True, reduce_range=True)


@contextmanager
def _quietly() -> Iterator[None]:
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logging.disable(logging.NOTSET)
