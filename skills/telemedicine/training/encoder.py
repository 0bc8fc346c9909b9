"""Tunes the reader's encoder: which findings each token tells of, their status, and the text's urgency."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from dialogue.nlu.encoder import Encoder
from dialogue.nlu.tuned import vocabulary
from dialogue.training.tuning import Lesson, Network, tune
from skills.telemedicine.engine.knowledge import Knowledge
from skills.telemedicine.engine.reading.mentions import Mentions
from skills.telemedicine.engine.reading.parser import Parser
from skills.telemedicine.engine.reading.tagger import ANY_FINDING, FIRST_FINDING, MOST_TOKENS, WINDOW, Status
from skills.telemedicine.engine.schema import Urgency
from skills.telemedicine.training.composing import joined, phrased
from skills.telemedicine.training.corpus import OTHER, Example, truth, wordings

BATCH = 16
LAY_SENTENCES = 900
"""Of PsyTAR, in each epoch."""
UNPUNCTUATED = 0.15
START_SCALE, START_BIAS = 2.5, -7
TOKEN_WEIGHT, MATCH_WEIGHT, URGENCY_WEIGHT = 2, 1, 0.6
NEIGHBOUR = 0.06
"""The share of a level's label that goes to each level beside it."""


@dataclass(frozen=True)
class Run:
    graph: Path
    epochs: int
    rate: float
    seed: int
    checkpoint: Path | None


@dataclass
class Target:
    """Findings are columns from `ANY_FINDING` on, and places are lists of tokens."""

    urgency: Urgency | None
    judged: list[int]
    findings: list[tuple[list[int], list[int]]] = field(default_factory=list)
    unknown: list[tuple[list[int], list[int]]] = field(default_factory=list)
    statuses: list[tuple[list[int], Status]] = field(default_factory=list)
    matches: list[tuple[list[int], int, bool]] = field(default_factory=list)


class Lessons:
    def __init__(self, knowledge: Knowledge, parser: Parser) -> None:
        self._knowledge, self._parser = knowledge, parser
        self._mentions = Mentions(knowledge, None)
        self._columns = {key: n for n, key in enumerate(knowledge.findings, FIRST_FINDING - ANY_FINDING)}

    def of(self, example: Example, *, punctuated: bool = True) -> Lesson[Target]:
        text = (
            example.text
            if punctuated
            else example.text.replace(", ", "  ").replace(". ", "  ").replace("?", " ")
        )
        tokens = vocabulary().tokens(text, most=MOST_TOKENS)

        def within(start: int, end: int) -> list[int]:
            return [n for n, (a, b) in enumerate(tokens.spans) if a < end and start < b]

        target = Target(example.urgency, within(0, len(text)) if example.complete else [])
        for mark in example.marks:
            if not (place := within(mark.start, mark.end)):
                continue
            if mark.status is None:
                target.matches += [(place, self._columns[mark.key], False)] if mark.key != OTHER else []
            else:
                target.findings.append((place, self._with_broader(mark.key)))
                target.judged += place
                if example.has_statuses:
                    target.statuses.append((place, mark.status))
        parsed = self._parser.parse(example.text)
        for mention in self._mentions.proposed(parsed):
            words = [parsed.words[position] for position in mention.span]
            content = [word for word in words if not word.filler] or words
            place = [token for word in content for token in within(word.start, word.end)]
            meant = truth(mention, parsed, example, self._knowledge).meant
            if meant is None:
                target.unknown.append((place, self._with_broader(mention.key)))
            elif place:
                target.matches.append((place, self._columns[mention.key], meant))
                if meant:
                    target.findings.append((place, self._with_broader(mention.key)))
        return Lesson(tokens, target)

    def _with_broader(self, key: str) -> list[int]:
        keys = () if key == OTHER else (key, *self._knowledge.broader(key))
        return [0, *(self._columns[each] for each in keys)]


def tune_encoder(
    knowledge: Knowledge, encoder: Encoder, messages: Sequence[Example], lay: Sequence[Example], run: Run
) -> None:
    parser, chance = Parser(knowledge), random.Random(run.seed)
    lessons, clauses = Lessons(knowledge, parser), list(wordings(knowledge))
    outputs = [[level.value for level in Urgency], [*Status.__members__, "ANY", *knowledge.findings]]
    network = Network(len(outputs[0]), len(outputs[1]))
    _start_from_meanings(network, knowledge, parser, encoder)
    if run.checkpoint and run.checkpoint.exists():
        network.resume(run.checkpoint, outputs)
    messages = [each for each in messages if len(each.text) <= WINDOW]
    usual = [lessons.of(each) for each in messages]
    rounds = []
    for _ in range(run.epochs):
        made_up = joined([*clauses, *phrased(knowledge, parser.lexicon, chance)], chance)
        varied = [
            lessons.of(each, punctuated=False) if chance.random() < UNPUNCTUATED else lesson
            for each, lesson in zip(messages, usual, strict=True)
        ]
        rounds.append([*varied, *map(lessons.of, [*made_up, *chance.sample(lay, LAY_SENTENCES)])])
    tune(network, rounds, _loss, rate=run.rate, batch_size=BATCH, frozen_layers=1, seed=run.seed)
    if run.checkpoint:
        network.keep(run.checkpoint, outputs)
    network.save(run.graph)


def _start_from_meanings(network: Network, knowledge: Knowledge, parser: Parser, encoder: Encoder) -> None:
    """A finding's output starts as the likeness of a token to the finding's wording."""
    said = [[f.name, *map(parser.lexicon.example, f.phrases[:3])] for f in knowledge.findings.values()]
    vectors = np.array([encoder.encode_all(texts).mean(axis=0) for texts in said])
    vectors -= vectors.mean(axis=0)
    head = dict(network.heads[1].named_parameters())
    with torch.no_grad():
        head["weight"][FIRST_FINDING:] = START_SCALE * functional.normalize(torch.from_numpy(vectors))
        head["bias"][FIRST_FINDING:] = START_BIAS


def _loss(of_texts: Tensor, of_tokens: Tensor, batch: Sequence[Lesson[Target]]) -> Tensor:
    targets = [lesson.target for lesson in batch]
    outputs = of_tokens[..., ANY_FINDING:]
    statuses = [(row, place, status) for row, each in enumerate(targets) for place, status in each.statuses]
    matches = [(row, *match) for row, each in enumerate(targets) for match in each.matches]
    loss = TOKEN_WEIGHT * _token_loss(outputs, targets) + URGENCY_WEIGHT * _urgency_loss(of_texts, targets)
    if statuses:
        rows, places, wanted = zip(*statuses, strict=True)
        pooled = _pooled(of_tokens[..., : len(Status)], rows, places)
        loss += functional.cross_entropy(pooled, torch.tensor(wanted), reduction="sum") / max(
            len(rows), BATCH
        )
    if matches:
        rows, places, columns, meant = zip(*matches, strict=True)
        pooled = _pooled(outputs, rows, places)[range(len(rows)), columns]
        errors = functional.binary_cross_entropy_with_logits(
            pooled, torch.tensor(meant).float(), reduction="sum"
        )
        loss += MATCH_WEIGHT * errors / max(len(rows), BATCH)
    return loss


def _pooled(outputs: Tensor, rows: Sequence[int], places: Sequence[list[int]]) -> Tensor:
    """The mean of the outputs at each place."""
    shares = torch.zeros(len(rows), *outputs.shape[:2])
    for number, (row, place) in enumerate(zip(rows, places, strict=True)):
        shares[number, row, place] = 1 / len(place)
    return shares.flatten(1) @ outputs.flatten(0, 1)


def _token_loss(outputs: Tensor, targets: Sequence[Target]) -> Tensor:
    """The ZLPR loss, which learns a few true labels among hundreds far faster than a sigmoid for each."""
    wanted, judged = np.zeros(outputs.shape, np.int8), np.zeros(outputs.shape[:2], bool)
    for row, target in enumerate(targets):
        judged[row, target.judged] = True
        for value, places in ((-1, target.unknown), (1, target.findings)):
            for place, columns in places:
                wanted[row][np.ix_(place, columns)] = value
    scores, labels = outputs[torch.from_numpy(judged)], torch.from_numpy(wanted[judged])
    too_high = functional.softplus(scores.masked_fill(labels != 0, -1e4).logsumexp(1))
    too_low = functional.softplus((-scores).masked_fill(labels != 1, -1e4).logsumexp(1))
    return (too_high + too_low).mean()


def _urgency_loss(logits: Tensor, targets: Sequence[Target]) -> Tensor:
    shares = torch.zeros_like(logits)
    for row, target in enumerate(targets):
        if target.urgency:
            shares[row] = NEIGHBOUR * (abs(torch.arange(len(Urgency)) - target.urgency.rank) == 1)
            shares[row, target.urgency.rank] = 1 - shares[row].sum()
    return -(logits.log_softmax(1) * shares).sum() / BATCH
