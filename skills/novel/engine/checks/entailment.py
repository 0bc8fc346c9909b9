"""A small inference model's second opinion on whether one sentence follows from another."""

import json
from typing import NamedTuple

import numpy as np

from dialogue.errors import ParlourError
from skills.novel.engine.graphs import Graph, build_classifier


class Inference(NamedTuple):
    entailment: float
    contradiction: float


class Entailment:
    def __init__(self, name: str) -> None:
        self._graph = Graph(name, build_classifier)
        labels = json.loads((self._graph.folder / "config.json").read_bytes()).get("id2label", {})
        columns = {label.lower(): int(number) for number, label in labels.items()}
        if not columns.keys() >= set(Inference._fields):
            raise ParlourError(f'The model "{name}" needs the labels "entailment" and "contradiction".')
        self._columns = [columns[label] for label in Inference._fields]

    def __call__(self, premise: str, hypothesis: str) -> Inference:
        odds = np.exp(self._graph.run(self._graph.tokenizer.encode(premise, hypothesis))[0][0])
        return Inference(*(odds / odds.sum())[self._columns].tolist())
