"""Trains the fast model from marked essays."""

import json
import re
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from dialogue.nlu.encoder import Encoder
from dialogue.training.progress import track
from skills.essay.engine.clauses import cut
from skills.essay.engine.decoding import encode
from skills.essay.engine.features import Floats, describe
from skills.essay.training.network import Lesson, Network, fit
from skills.essay.training.records import MarkedEssay

EPOCHS, MAX_EPOCHS = 6, 40
MIN_READINGS = 6000
"""Few essays get more epochs, to come to about this many readings in all."""
MAX_WORDS = 12_000
VECTOR_WIDTH = 64
VOCABULARY_ESSAYS = 5000
FLATTEN_EVERY = 12


def prepare(essays: Sequence[MarkedEssay], labels: Sequence[str]) -> tuple[list[str], list[Lesson]]:
    """The vocabulary, whose first entry stands for unknown words, and a lesson for each essay."""
    sample = essays[:: len(essays) // VOCABULARY_ESSAYS + 1]
    counts = Counter(word for essay in sample for word in dict.fromkeys(cut(essay.text).words))
    # A word of one or two essays, such as a pupil's name, stays out of the model.
    words = ["", *(word for word, count in counts.most_common(MAX_WORDS) if count >= 3)]
    vocabulary = {word: number for number, word in enumerate(words)}
    lessons = []
    for number, essay in enumerate(track(essays, "Reading essays"), 1):
        # Pasting often loses paragraph breaks, so some essays are learnt without them.
        clauses = cut(essay.text if number % FLATTEN_EVERY else re.sub(r"\s", " ", essay.text))
        lessons.append(
            (describe(clauses, vocabulary), *encode(clauses.start, clauses.end, essay.spans, labels))
        )
    return words, lessons


def word_vectors(words: Sequence[str], encoder: Encoder) -> Floats:
    """The main axes of the encoder's vectors, so that words of like meaning start out alike."""
    vectors = encoder.encode_all(words)
    vectors -= vectors.mean(axis=0)
    reduced = vectors @ np.linalg.eigh(vectors.T @ vectors)[1][:, -VECTOR_WIDTH:]
    scaled: Floats = 0.4 * reduced / max(reduced.std(), 1e-6)
    return scaled


def train(
    essays: Sequence[MarkedEssay], labels: Sequence[str], encoder: Encoder, epochs: int | None, folder: Path
) -> None:
    """Saves the network and its vocabulary in `folder`."""
    torch.manual_seed(0)
    words, lessons = prepare(essays, labels)
    example = lessons[0][0]
    network = Network(word_vectors(words, encoder), example.measures.shape[1], len(labels))
    epochs = epochs or min(max(EPOCHS, MIN_READINGS // len(essays)), MAX_EPOCHS)
    for epoch, loss in enumerate(fit(network, lessons, epochs), 1):
        print(f"Epoch {epoch} of {epochs}: loss {loss:.3f}", file=sys.stderr)
    network.save(example, folder / "model.onnx")
    (folder / "words.json").write_text(json.dumps(words), "utf-8")
