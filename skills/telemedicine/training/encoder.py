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
from skills.telemedicine.training.corpus import OTHER, Example, phrased, truth

RATE = 1.2e-4
BATCH = 16
PHRASES_A_FINDING = 5
LAY_SENTENCES = 600
"""Of PsyTAR, in each epoch."""
UNPUNCTUATED = 0.15
START_SCALE, START_BIAS = 2.5, -7
TOKEN_WEIGHT, MATCH_WEIGHT, URGENCY_WEIGHT = 2, 0.5, 0.6
NEIGHBOUR = 0.06
"""The share of a level's label that goes to each level beside it."""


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
            if mark.status is not None and (place := within(mark.start, mark.end)):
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
    knowledge: Knowledge,
    encoder: Encoder,
    messages: Sequence[Example],
    lay: Sequence[Example],
    epochs: int,
    graph: Path,
) -> None:
    parser, chance = Parser(knowledge), random.Random(0)
    lessons = Lessons(knowledge, parser)
    network = Network(len(Urgency), FIRST_FINDING + len(knowledge.findings))
    _start_from_meanings(network, knowledge, parser, encoder)
    messages = [each for each in messages if len(each.text) <= WINDOW]
    usual = [lessons.of(each) for each in messages]
    rounds = []
    for _ in range(epochs):
        extra = [*phrased(knowledge, parser, PHRASES_A_FINDING, chance), *chance.sample(lay, LAY_SENTENCES)]
        varied = [
            lessons.of(each, punctuated=False) if chance.random() < UNPUNCTUATED else lesson
            for each, lesson in zip(messages, usual, strict=True)
        ]
        rounds.append([*varied, *map(lessons.of, extra)])
    tune(network, rounds, _loss, rate=RATE, batch_size=BATCH)
    network.save(graph)


def _start_from_meanings(network: Network, knowledge: Knowledge, parser: Parser, encoder: Encoder) -> None:
    """A finding's output starts as the likeness of a token to the finding's wording."""
    wordings = [[f.name, *map(parser.lexicon.example, f.phrases[:3])] for f in knowledge.findings.values()]
    vectors = np.array([encoder.encode_all(texts).mean(axis=0) for texts in wordings])
    vectors -= vectors.mean(axis=0)
    head = dict(network.heads[1].named_parameters())
    with torch.no_grad():
        head["weight"][FIRST_FINDING:] = START_SCALE * functional.normalize(torch.from_numpy(vectors))
        head["bias"][FIRST_FINDING:] = START_BIAS


def _loss(of_texts: Tensor, of_tokens: Tensor, batch: Sequence[Lesson[Target]]) -> Tensor:
    outputs = of_tokens[..., ANY_FINDING:]
    wanted, judged = np.zeros(outputs.shape, np.int8), np.zeros(outputs.shape[:2], bool)
    statuses, matches, levels = [], [], []
    for row, lesson in enumerate(batch):
        target = lesson.target
        judged[row, target.judged] = True
        for value, places in ((-1, target.unknown), (1, target.findings)):
            for place, columns in places:
                wanted[row][np.ix_(place, columns)] = value
        statuses += [
            -of_tokens[row, p, : len(Status)].mean(0).log_softmax(0)[status] for p, status in target.statuses
        ]
        matches += [
            functional.softplus(outputs[row, p, column].mean() * (-1 if meant else 1))
            for p, column, meant in target.matches
        ]
        if target.urgency:
            shares = NEIGHBOUR * (abs(torch.arange(len(Urgency)) - target.urgency.rank) == 1)
            shares[target.urgency.rank] = 1 - shares.sum()
            levels.append(-of_texts[row].log_softmax(0) @ shares)
    scores, labels = outputs[torch.from_numpy(judged)], torch.from_numpy(wanted[judged])
    # Su et al.'s ZLPR loss, which learns a few true labels among hundreds far faster than a sigmoid for each.
    too_high = functional.softplus(scores.masked_fill(labels != 0, -1e4).logsumexp(1))
    too_low = functional.softplus((-scores).masked_fill(labels != 1, -1e4).logsumexp(1))
    loss = TOKEN_WEIGHT * (too_high + too_low).mean()
    for weight, parts in ((1, statuses), (MATCH_WEIGHT, matches), (URGENCY_WEIGHT, levels)):
        if parts:
            loss = loss + weight * torch.stack(parts).sum() / max(len(parts), BATCH)
    return loss
