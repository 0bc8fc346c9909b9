"""Puts an ONNX graph together, node by node."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from dialogue.conversion.checkpoint import Checkpoint

CONTRIB = "com.microsoft"
"""The domain of ONNX Runtime's own operators."""

declare = helper.make_tensor_value_info


class Builder:
    def __init__(self, source: Checkpoint) -> None:
        self.source, self.config = source, source.config
        self._nodes: list[onnx.NodeProto] = []
        self._weights: list[onnx.TensorProto] = []

    def constant(self, value: Any, name: str = "") -> str:
        self._weights.append(numpy_helper.from_array(np.asarray(value), name or f"w{len(self._weights)}"))
        return self._weights[-1].name

    def node(self, kind: str, *inputs: str, outputs: tuple[str, ...] = (), **attributes: Any) -> str:
        outputs = outputs or (f"n{len(self._nodes)}",)
        self._nodes.append(helper.make_node(kind, inputs, outputs, f"node{len(self._nodes)}", **attributes))
        return outputs[0]

    def model(
        self, inputs: Sequence[onnx.ValueInfoProto], outputs: Sequence[onnx.ValueInfoProto]
    ) -> onnx.ModelProto:
        graph = helper.make_graph(self._nodes, "model", inputs, outputs, self._weights)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(CONTRIB, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=9)
