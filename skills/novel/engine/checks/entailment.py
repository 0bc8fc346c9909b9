"""A small inference model's second opinion on whether one sentence follows from another."""

import json
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from dialogue.artefacts import build_once, content_hash
from dialogue.downloads import cache_folder
from dialogue.errors import ParlourError
from dialogue.nlu.graphs import open_session, open_tokenizer, run_encoder
from skills.common.workers import Worker

MAX_TOKENS = 384
BUILD_SECONDS = 3600


class Inference(NamedTuple):
    entailment: float
    contradiction: float


def _convert(name: str, folder: Path) -> None:
    from dialogue.conversion.encoders import export

    export(name, folder, classifier=True)


class Entailment:
    def __init__(self, name: str) -> None:
        folder = cache_folder("novel") / content_hash(name, "build_classifier")
        with closing(Worker("model converter")) as builder:
            build_once(folder, partial(builder.call, _convert, name, timeout=BUILD_SECONDS))
        self._tokenizer = open_tokenizer(folder / "tokenizer.json", MAX_TOKENS)
        self._session = open_session(folder / "model.onnx")
        labels = json.loads((folder / "config.json").read_bytes()).get("id2label", {})
        columns = {label.lower(): int(number) for number, label in labels.items()}
        if not columns.keys() >= set(Inference._fields):
            raise ParlourError(f'The model "{name}" needs the labels "entailment" and "contradiction".')
        self._columns = [columns[label] for label in Inference._fields]

    def __call__(self, premise: str, hypothesis: str) -> Inference:
        pair = self._tokenizer.encode(premise, hypothesis)
        odds = np.exp(run_encoder(self._session, pair.ids, pair.type_ids)[0][0])
        return Inference(*(odds / odds.sum())[self._columns].tolist())
