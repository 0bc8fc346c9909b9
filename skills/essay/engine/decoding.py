"""Goes from spans to a label for each clause, and from a model's odds back to spans.

A clause's *state* is 0 outside any span, or else its label's number, from 1. Its *move* is the state that
it starts, or one more than the last label if it continues the span before it.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from skills.essay.engine.clauses import Clauses, Indices
from skills.essay.engine.features import Floats
from skills.essay.engine.scoring import Span

SAMPLES = 400
MIN_CONFIDENCE = 0.1


class Part(NamedTuple):
    start: int
    end: int
    label: str
    confidence: float
    """The chance that an annotator marks about these words with this label."""

    @property
    def span(self) -> Span:
        return Span(self.start, self.end, self.label)


def encode(
    starts: Indices, ends: Indices, spans: Sequence[Span], labels: Sequence[str]
) -> tuple[Indices, Indices]:
    """The states and moves of clauses or tokens. Each belongs to the span that holds its middle."""
    middles = (starts + ends) // 2
    states = np.zeros(len(starts), np.int64)
    moves = states.copy()
    for start, end, label in spans:
        first, stop = np.searchsorted(middles, [start, end])
        if first < stop:
            states[first:stop] = moves[first] = labels.index(label) + 1
            moves[first + 1 : stop] = len(labels) + 1
    return states, moves


def propose(clauses: Clauses, odds: Floats, labels: Sequence[str]) -> list[Part]:
    """Likely spans, surest first. Those of one label never overlap.

    The single likeliest reading seldom has a rare label. So many readings are drawn, and a span is rated by
    the share of them that have a span to match it.
    """
    first, stop, state = _draw(odds)
    words = np.concatenate([[0], clauses.sizes.cumsum()])
    parts = []
    for number, label in enumerate(labels, 1):
        keys, counts = np.unique((first * len(words) + stop)[state == number], return_counts=True)
        firsts, stops = np.divmod(keys, len(words))
        starts, ends = words[firsts], words[stops]
        support = np.zeros(len(keys))
        for block in np.array_split(np.arange(len(keys)), len(keys) // 256 + 1):
            if len(block):
                near = (starts < ends[block].max()) & (ends > starts[block[0]])
                start, end = starts[block, None], ends[block, None]
                shared = np.minimum(end, ends[near]) - np.maximum(start, starts[near])
                support[block] = (2 * shared >= np.maximum(end - start, (ends - starts)[near])) @ counts[near]
        taken = np.zeros(len(clauses), bool)
        # Of spans that match about as often, the one that was itself drawn most has the best edges.
        for at in np.argsort(-(support + counts / 4)):
            if support[at] >= MIN_CONFIDENCE * SAMPLES and not taken[firsts[at] : stops[at]].any():
                taken[firsts[at] : stops[at]] = True
                edges = int(clauses.start[firsts[at]]), int(clauses.end[stops[at] - 1])
                parts.append(Part(*edges, label, min(float(support[at]) / SAMPLES, 1)))
    return sorted(parts, key=lambda part: -part.confidence)


def choose(proposed: Sequence[Part], thresholds: Mapping[str, float]) -> list[Part]:
    """The spans that pass their label's threshold, in order. Shared words go to the surer span."""
    chosen: list[Part] = []
    for part in sorted(proposed, key=lambda part: -part.confidence / thresholds[part.label]):
        if part.confidence < thresholds[part.label]:
            break
        start, end = part.start, part.end
        for other in chosen:
            if other.start < end and start < other.end:
                start, end = (
                    (start, other.start) if other.start - start > end - other.end else (other.end, end)
                )
        if end - start >= 0.6 * (part.end - part.start):
            chosen.append(part._replace(start=start, end=end))
    return sorted(chosen)


def _draw(odds: Floats) -> tuple[Indices, Indices, Indices]:
    """The first clause, the stop and the state of every span in `SAMPLES` readings."""
    count, continuing = len(odds), odds.shape[2] - 1
    limits = odds.cumsum(axis=2)[:, :, :-1]
    dice = np.random.default_rng(0).random((count, SAMPLES, 1), np.float32)
    moves = np.zeros((SAMPLES, count + 1), np.int64)
    state = np.zeros(SAMPLES, np.int64)
    for clause in range(count):
        moves[:, clause] = move = (dice[clause] > limits[clause, state]).sum(axis=1)
        state = np.where(move == continuing, state, move)
    reading, clause_at = np.nonzero(moves != continuing)
    # Each reading ends with a move to state 0, so no span runs on into the next reading.
    return clause_at[:-1], clause_at[1:], moves[reading, clause_at][:-1]
