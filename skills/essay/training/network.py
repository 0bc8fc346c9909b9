"""The fast model and its training: word trigrams pooled by clause, then an LSTM over the whole essay."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, pad
from torch.nn.utils.rnn import pad_sequence

from dialogue.nlu.graphs import save_graph
from dialogue.training.loop import Descent
from skills.essay.engine.clauses import Indices
from skills.essay.engine.features import UNKNOWN, Features, Floats

Lesson = tuple[Features, Indices, Indices]
"""An essay, with the state and the move of each clause, as `decoding` defines them."""

TRIGRAMS, CLAUSE, MEMORY = 128, 128, 96
BATCH_ESSAYS = 16
LEARNING_RATE = 5e-3
WORD_DROPOUT = 0.08
PADDING = -100


class Network(nn.Module):
    def __init__(self, vectors: Floats, measures: int, labels: int) -> None:
        super().__init__()
        width, self.states = vectors.shape[1], labels + 1
        self.vectors = nn.Embedding(len(vectors), width, _weight=torch.tensor(vectors))
        self.trigrams = nn.Linear(3 * width, TRIGRAMS)
        self.wording = nn.Linear(2 * TRIGRAMS + width, CLAUSE)
        self.measures = nn.Sequential(nn.Linear(measures, CLAUSE), nn.ReLU(), nn.Linear(CLAUSE, CLAUSE))
        self.norm = nn.LayerNorm(CLAUSE)
        self.context = nn.LSTM(CLAUSE, MEMORY, num_layers=2, bidirectional=True)
        self.dropout = nn.Dropout(0.15)
        self.mix = nn.Sequential(nn.Linear(2 * MEMORY + CLAUSE, CLAUSE), nn.ReLU())
        self.state = nn.Linear(CLAUSE, self.states)
        self.move = nn.Linear(CLAUSE, self.states + 1)
        self.move_by_state = nn.Linear(CLAUSE, self.states * (self.states + 1))

    def forward(self, words: Tensor, owner: Tensor, first: Tensor, last: Tensor, measures: Tensor) -> Tensor:
        """One essay's odds of each move, by clause and previous state."""
        clauses = self.read(words, owner, first, last, measures)
        return self.judge(clauses[:, None])[1].softmax(-1)

    def read(self, words: Tensor, owner: Tensor, first: Tensor, last: Tensor, measures: Tensor) -> Tensor:
        """A vector for each clause."""
        vectors = self.vectors(words)
        padded = pad(vectors, (0, 0, 1, 1))
        trigrams = self.trigrams(torch.cat([padded[:-2], vectors, padded[2:]], 1)).relu()
        opening = trigrams.index_select(0, first)
        sums = torch.zeros_like(opening).scatter_add(0, owner[:, None].expand_as(trigrams), trigrams)
        pooled = sums / (last - first + 1)[:, None].sqrt()
        wording = self.wording(torch.cat([pooled, opening, vectors.index_select(0, last)], 1))
        clauses: Tensor = self.dropout(self.norm(wording + self.measures(4 * measures - 1)))
        return clauses

    def judge(self, clauses: Tensor) -> tuple[Tensor, Tensor]:
        """Scores for states and for moves. `clauses` has a column for each essay; the scores are flat."""
        context = self.dropout(self.context(clauses)[0])
        mixed = self.mix(torch.cat([context, clauses], 2)).reshape(-1, CLAUSE)
        by_state = self.move_by_state(mixed).reshape(-1, self.states, self.states + 1)
        return self.state(mixed), self.move(mixed)[:, None] + by_state

    def save(self, example: Features, file: Path) -> None:
        inputs = {name: (torch.from_numpy(array), [0]) for name, array in example._asdict().items()}
        save_graph(self, inputs, file)


def fit(network: Network, lessons: Sequence[Lesson], epochs: int) -> Iterator[float]:
    """Trains `network`, and yields the loss after each epoch."""
    random = np.random.default_rng(0)
    lengths = np.array([len(states) for _, states, _ in lessons])
    count = -(-len(lessons) // BATCH_ESSAYS)
    batches = []
    for _ in range(epochs):
        # Essays of about one length go together, so that there is next to no padding.
        groups = np.array_split(np.argsort(lengths + random.uniform(0, 3, len(lengths))), count)
        batches += [[lessons[at] for at in groups[group]] for group in random.permutation(count)]
    clauses = BATCH_ESSAYS * lengths.mean()
    network.train()
    descent = Descent([(network.parameters(), LEARNING_RATE)], weight_decay=0.05, warm_up=0.07)
    total = 0.0
    for step, loss in enumerate(descent.steps(batches, lambda batch: [_loss(network, batch) / clauses]), 1):
        total += loss
        if step % count == 0:
            yield total * clauses / lengths.sum()
            total = 0


def _loss(network: Network, lessons: Sequence[Lesson]) -> Tensor:
    essays, states, moves = zip(*lessons, strict=True)
    lengths = [len(each) for each in states]
    clause_offsets = np.cumsum([0, *lengths])
    word_offsets = np.cumsum([0, *(len(essay.words) for essay in essays)])
    shifted = [
        (essay.words, essay.owner + clause, essay.first + word, essay.last + word, essay.measures)
        for essay, clause, word in zip(essays, clause_offsets, word_offsets, strict=False)
    ]
    words, *rest = (torch.from_numpy(np.concatenate(column)) for column in zip(*shifted, strict=True))
    words = words.masked_fill(torch.rand(len(words)) < WORD_DROPOUT, UNKNOWN)
    clauses = pad_sequence(list(torch.split(network.read(words, *rest), lengths)))
    state_scores, move_scores = network.judge(clauses)
    state, move = (
        pad_sequence([torch.from_numpy(each) for each in column], padding_value=PADDING)
        for column in (states, moves)
    )
    previous = pad(state[:-1], (0, 0, 1, 0)).clamp(min=0).flatten()
    move_loss = cross_entropy(
        move_scores[torch.arange(len(previous)), previous], move.flatten(), reduction="sum"
    )
    # Moves alone teach little inside a long span, where going on is nearly always right.
    return move_loss + 0.5 * cross_entropy(state_scores, state.flatten(), reduction="sum")
