"""Tunes the interpreter's model: `python -m dialogue.training.commands --data DATA`."""

import argparse
import random
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from dialogue.artefacts import replacing
from dialogue.commands import Command, FreeText
from dialogue.interpreter import options
from dialogue.interpreter.catalogue import BUILT_IN, key_of
from dialogue.interpreter.model import CUT, FOLDER, MOST_TOKENS, Card
from dialogue.nlu.tuned import vocabulary
from dialogue.training.corpus import Corpus, Sample, read_corpus
from dialogue.training.tuning import Lesson, Network, tune
from dialogue.training.variation import Variation

SMOOTHING = 0.02
"""The share of each target that is spread over the open commands, against overconfidence."""
IN_AN_EXCHANGE = 0.6
"""How often a command that is always open is shown as said in the middle of some skill's exchange."""


class Target(NamedTuple):
    commands: list[int]
    """Any of these is right. A text with two requests has none."""
    exchange: int
    tags: dict[int, list[bool]]
    """For each of the command's slots, and for `CUT`: which tokens have the tag."""


class Teacher:
    def __init__(self, corpus: Corpus, seed: int) -> None:
        self.corpus, self._chance = corpus, random.Random(seed)
        self.kinds = list(corpus.owners)
        slots = {slot for kind in self.kinds for slot in kind.model_fields if slot != "text"}
        self.tags = [CUT, *sorted(slots)]
        self._exchanges = list(dict.fromkeys(corpus.owners.values()))
        self._biases = torch.tensor([[self._bias(k, skill) for k in self.kinds] for skill in self._exchanges])

    def epoch(self) -> list[Lesson[Target]]:
        return [self._lesson(sample) for sample in Variation(self.corpus, self._chance).epoch()]

    def loss(self, texts: Tensor, tokens: Tensor, lessons: Sequence[Lesson[Target]]) -> Tensor:
        biases = self._biases[[lesson.target.exchange for lesson in lessons]]
        odds, right = functional.log_softmax(texts + biases, 1), torch.zeros_like(texts, dtype=torch.bool)
        for row, lesson in enumerate(lessons):
            right[row, lesson.target.commands] = True
        labelled = right.any(1)
        total = -odds[labelled].masked_fill(~right[labelled], -torch.inf).logsumexp(1).sum()
        spread = -(odds * biases.softmax(1))[labelled].sum()
        wanted, counted = torch.zeros(2, *tokens.shape)
        for row, lesson in enumerate(lessons):
            for column, marks in lesson.target.tags.items():
                wanted[row, : len(marks), column] = torch.tensor(marks)
                counted[row, : len(marks), column] = len(marks) ** -0.5
        tagging = functional.binary_cross_entropy_with_logits(tokens, wanted, counted, reduction="sum")
        return (total + SMOOTHING * spread + tagging) / len(lessons)

    def _lesson(self, sample: Sample) -> Lesson[Target]:
        tokens, kind = vocabulary().tokens(sample.text, most=MOST_TOKENS), sample.kind
        spans = {slot: (0, 0) for slot in (kind.model_fields if kind else ()) if slot != "text"}
        if not sample.marked:
            spans = {}
        spans |= {CUT: (0, 0), **sample.slots}
        tags = {
            self.tags.index(slot): [start < b and a < end for a, b in tokens.spans]
            for slot, (start, end) in spans.items()
        }
        exchange = sample.exchange
        if kind is None or (kind.opens or exchange == BUILT_IN):
            elsewhere = self._chance.random() < IN_AN_EXCHANGE
            exchange = self._chance.choice(self._exchanges) if elsewhere else exchange
            exchange = BUILT_IN if not elsewhere and self._chance.random() < 0.5 else exchange
        commands = [self.kinds.index(each) for each in (kind, *sample.others) if each]
        return Lesson(tokens, Target(commands, self._exchanges.index(exchange), tags))

    def _bias(self, kind: type[Command], exchange: str) -> float:
        """As `Options` gives it."""
        owner = self.corpus.owners[kind]
        if owner == BUILT_IN:
            return 0
        if owner == exchange:
            return options.EXPECTED
        return 0 if kind.opens else -100 if issubclass(kind, FreeText) else options.CLOSED


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of public data sets")
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--out", type=Path, default=FOLDER)
    parser.add_argument("--checkpoint", type=Path, help="a file to go on from if it exists, and to save to")
    parser.add_argument("--rate", type=float, default=2e-4)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    teacher = Teacher(read_corpus(given.data), given.seed)
    card = Card(
        commands=list(map(key_of, teacher.kinds)),
        openings=[key_of(kind) for kind in teacher.kinds if kind.opens],
        tags=teacher.tags,
        examples=teacher.corpus.shipped,
    )
    network, outputs = Network(len(card.commands), len(card.tags)), [card.commands, card.tags]
    if given.checkpoint and given.checkpoint.exists():
        network.resume(given.checkpoint, outputs)
    epochs = [teacher.epoch() for _ in range(given.epochs)]
    tune(network, epochs, teacher.loss, rate=given.rate, batch_size=48, frozen_layers=1, seed=given.seed)
    if given.checkpoint:
        network.keep(given.checkpoint, outputs)
    with replacing(given.out) as fresh:
        fresh.mkdir()
        network.save(fresh / "model.onnx")
        (fresh / "card.json").write_text(card.model_dump_json(), "utf-8")


if __name__ == "__main__":
    main()
