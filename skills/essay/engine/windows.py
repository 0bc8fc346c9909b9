"""Lays an essay out for a transformers model as overlapping windows, and joins its B/I tags up again."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from skills.essay.engine.clauses import Clauses, Indices
from skills.essay.engine.decoding import encode
from skills.essay.engine.features import Floats, measure
from skills.essay.engine.scoring import Span

if TYPE_CHECKING:
    from tokenizers import Tokenizer


class Window(NamedTuple):
    """The inputs of the model, for a batch of one, under the names that its graph gives them."""

    ids: Indices
    mask: Indices
    measures: Floats
    """Those of each token's clause. They tell a window where in the essay it is."""


@dataclass(frozen=True)
class Layout:
    ids: Indices
    clause: Indices
    """The clause of each token."""
    start: Indices
    end: Indices
    measures: Floats
    opening: list[int]
    """The model's special tokens before a text."""
    closing: list[int]
    size: int

    @classmethod
    def of(cls, text: str, clauses: Clauses, tokenizer: "Tokenizer", size: int) -> "Layout":
        encoded = tokenizer.encode(text.encode(errors="replace").decode())
        ids, own = np.array(encoded.ids, np.int64), np.flatnonzero(np.array(encoded.special_tokens_mask) == 0)
        start, end = np.array(encoded.offsets, np.int64).reshape(-1, 2)[own].T
        clause = np.maximum(np.searchsorted(clauses.start, end - 1, side="right") - 1, 0)
        opening, closing = (ids[: own[0]].tolist(), ids[own[-1] + 1 :].tolist()) if len(own) else ([], [])
        return cls(ids[own], clause, start, end, measure(clauses), opening, closing, size)

    def tags(self, spans: Sequence[Span], labels: Sequence[str]) -> Indices:
        """Each token's tag. They are numbered O, every B, then every I."""
        states, moves = encode(self.start, self.end, spans, labels)
        return np.where(moves > len(labels), states + len(labels), states)

    def stretches(self) -> list[slice]:
        """The tokens of each window. The last one ends with the essay, so that it has full context too."""
        room = self.size - len(self.opening) - len(self.closing)
        last = max(len(self.ids) - room, 0)
        return [slice(at, min(at + room, len(self.ids))) for at in [*range(0, last, room * 3 // 4), last]]

    def place(self, stretch: slice) -> slice:
        """Where a stretch's tokens stand in its window."""
        return slice(len(self.opening), len(self.opening) + stretch.stop - stretch.start)

    def window(self, stretch: slice) -> Window:
        """Padded to one size, since not every architecture exports with a length that varies."""
        ids = np.array([[*self.opening, *self.ids[stretch], *self.closing]], np.int64)
        padding = [(0, 0), (0, self.size - ids.shape[1])]
        measures = np.zeros((1, self.size, self.measures.shape[1]), np.float32)
        measures[0, self.place(stretch)] = self.measures[self.clause[stretch]]
        return Window(np.pad(ids, padding), np.pad(np.ones_like(ids), padding), measures)

    def odds(self, tags: list[Floats]) -> Floats:
        """The odds of `decoding`'s moves, from each window's odds of the tags."""
        count, labels = len(self.measures), tags[0].shape[1] // 2
        tokens = np.full((len(self.ids), 2 * labels + 1), 1e-9)
        for stretch, window in zip(self.stretches(), tags, strict=True):
            # Where windows overlap, the one that has more context around the token counts for more.
            at = np.arange(1, stretch.stop - stretch.start + 1)
            tokens[stretch] += window[self.place(stretch)] * np.minimum(at, at[::-1])[:, None]
        tokens /= tokens.sum(axis=1, keepdims=True)
        begins, inside = tokens[:, 1 : labels + 1], tokens[:, labels + 1 :]
        states, breaks = np.full((count, labels + 1), 1e-6), np.zeros(count)
        np.add.at(states, self.clause, np.hstack([tokens[:, :1], begins + inside]))
        np.maximum.at(breaks, self.clause, begins.sum(axis=1))
        return _chained(states, breaks.clip(0.01, 0.99))


def _chained(states: Floats, breaks: Floats) -> Floats:
    """Weighs each move by how well the rest of the essay can follow it, working from the end."""
    count, size = states.shape
    odds, ahead = np.zeros((count, size, size + 1), np.float32), np.ones(size)
    for clause in reversed(range(count)):
        worth = states[clause] * ahead
        moves = odds[clause]
        moves[:, :size] = worth * breaks[clause]
        moves[0, 0] = worth[0] * (1 - breaks[clause])
        moves[1:, 0] = worth[0] / 2
        moves[1:, size] = worth[1:] * (1 - breaks[clause])
        totals = moves.sum(axis=1)
        moves /= totals[:, None]
        ahead = totals / totals.max()
    return odds
