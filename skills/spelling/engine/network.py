"""Runs the small perceptrons that the error model is made of."""

from collections.abc import Mapping

import numpy as np

from skills.spelling.engine.candidates import Floats

_ZERO = np.zeros((), np.float32)


class Network:
    """Saved as `NAME.weight0`, `NAME.bias0` and so on."""

    def __init__(self, arrays: Mapping[str, Floats], name: str) -> None:
        depth = sum(key.startswith(f"{name}.weight") for key in arrays)
        self._layers = [(arrays[f"{name}.weight{n}"], arrays[f"{name}.bias{n}"]) for n in range(depth)]

    def __call__(self, rows: Floats) -> Floats:
        for number, (weights, bias) in enumerate(self._layers):
            rows = (np.maximum(rows, _ZERO, out=rows) if number else rows) @ weights
            rows += bias
        return rows
