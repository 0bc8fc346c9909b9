"""Fits the n-gram vectors and the error model, on TOEFL-Spell's training split and on synthetic typos.

python -m skills.spelling.fitting.train TOEFL.jsonl
"""

import argparse
import re
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import accumulate
from pathlib import Path

import numpy as np
import torch
from jellyfish import metaphone
from pydantic import BaseModel
from torch import Tensor, nn
from torch.nn import functional
from wordfreq import zipf_frequency

from skills.common.progress import track
from skills.common.tables import read_records
from skills.spelling.candidates import BUCKETS, DIMENSIONS, ngram_ids, word_ngrams
from skills.spelling.finder import Finder, build_index, index_folder
from skills.spelling.fitting.examples import Examples, Pair
from skills.spelling.lexicon import Entry, Lexicon
from skills.spelling.ranking import Network, doubt_features, edits, features
from skills.spelling.sources import DATA, gather

REAL_REPEATS = 3


class Labelled(BaseModel):
    typo: str
    correct: str
    split: str


class Bags:
    """Lists of ids, from which a batch is drawn in the form that `EmbeddingBag` takes."""

    def __init__(self, lists: Sequence[Sequence[int]]) -> None:
        self._ids = torch.from_numpy(np.concatenate([np.asarray(ids, np.int64) for ids in lists]))
        self._starts = torch.tensor([0, *accumulate(map(len, lists))])

    def __getitem__(self, rows: Tensor) -> tuple[Tensor, Tensor]:
        starts, sizes = self._starts[rows], self._starts[rows + 1] - self._starts[rows]
        offsets = sizes.cumsum(0) - sizes
        return self._ids[
            (starts - offsets).repeat_interleave(sizes) + torch.arange(int(sizes.sum()))
        ], offsets


class Scorer(nn.Module):
    """A perceptron over dense features and one sum of sparse weights."""

    def __init__(self, dense: Tensor, sparse: Bags, vocabulary: int) -> None:
        super().__init__()
        self.mean, self.deviation = dense.mean(0), dense.std(0) + 1e-3
        self.dense, self.bags = (dense - self.mean) / self.deviation, sparse
        self.sparse = nn.EmbeddingBag(vocabulary, 1, mode="sum")
        nn.init.zeros_(self.sparse.weight)
        self.layers = [nn.Linear(dense.shape[1] + 1, 48), nn.Linear(48, 24), nn.Linear(24, 1)]
        self.net = nn.Sequential(self.layers[0], nn.ReLU(), self.layers[1], nn.ReLU(), self.layers[2])

    def forward(self, rows: Tensor) -> Tensor:
        scores: Tensor = self.net(torch.cat([self.dense[rows], self.sparse(*self.bags[rows])], 1))
        return scores[:, 0]

    def penalty(self) -> Tensor:
        return self.sparse.weight.square().sum()

    def arrays(self, name: str) -> dict[str, np.ndarray]:
        """The weights, with the scaling of the input folded into the first layer."""
        weights = [layer.weight.detach().T.clone() for layer in self.layers]
        biases = [layer.bias.detach().clone() for layer in self.layers]
        weights[0][:-1] /= self.deviation[:, None]
        biases[0] -= self.mean @ weights[0][:-1]
        tensors = {"sparse": self.sparse.weight.detach()[:, 0]}
        for number, (weight, bias) in enumerate(zip(weights, biases, strict=True)):
            tensors |= {f"weight{number}": weight.contiguous(), f"bias{number}": bias}
        return {f"{name}.{key}": tensor.numpy() for key, tensor in tensors.items()}


def descend(
    model: nn.Module, loss: Callable[[Tensor], Tensor], examples: int, *, epochs: int, batch: int, rate: float
) -> None:
    batches = [rows for _ in range(epochs) for rows in torch.split(torch.randperm(examples), batch)]
    optimiser = torch.optim.Adam(model.parameters(), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=len(batches), pct_start=0.1)
    for rows in track(batches, "Fitting"):
        optimiser.zero_grad()
        torch.autograd.backward(loss(rows))
        optimiser.step()
        schedule.step()


def fit_vectors(pairs: list[Pair], words: list[str]) -> np.ndarray:
    """Draws each typo towards its word, and away from other words, its alphabetical neighbours among them."""
    position = {word: number for number, word in enumerate(words)}
    pairs = [pair for pair in pairs if pair[1] in position]
    typos = Bags([word_ngrams([typo], [metaphone(typo)])[0] for typo, _ in pairs])
    lexicon = Bags([word_ngrams([word], [metaphone(word)])[0] for word in words])
    targets = torch.tensor([position[word] for _, word in pairs])
    table = nn.EmbeddingBag(BUCKETS, DIMENSIONS - 1, mode="sum")
    nn.init.normal_(table.weight, std=0.05)

    def loss(rows: Tensor) -> Tensor:
        right = targets[rows]
        near = (right + torch.randint(-8, 9, right.shape)) % len(words)
        rivals, labels = torch.unique(torch.cat([right, near]), return_inverse=True)
        queries, vectors = (functional.normalize(table(*bags)) for bags in (typos[rows], lexicon[rivals]))
        return functional.cross_entropy(22 * queries @ vectors.T, labels[: len(rows)])

    descend(table, loss, len(pairs), epochs=2, batch=1024, rate=0.015)
    # The index keeps the last dimension for the frequency.
    return np.pad(table.weight.detach().numpy(), [(0, 0), (0, 1)]).astype(np.float16)


def fit_ranker(pairs: list[Pair], finder: Finder) -> dict[str, np.ndarray]:
    dense, groups, labels = [], [], []
    named: list[list[int]] = []
    numbers: dict[str, int] = {}
    for typo, word in track(pairs, "Finding candidates"):
        candidates = finder.candidates(typo)
        if word in (words := [candidate.word for candidate in candidates]):
            groups.append(torch.arange(len(named), len(named) + len(words)))
            labels.append(words.index(word))
            dense.append(np.array(features(typo, candidates), np.float32))
            named += [[numbers.setdefault(name, len(numbers)) for name in edits(typo, w)] for w in words]
    members = nn.utils.rnn.pad_sequence(groups, batch_first=True, padding_value=-1)
    right = torch.tensor(labels)
    counts = Counter(number for row in named for number in row)
    kept = {number: at for at, (number, _) in enumerate(counts.most_common(20_000))}
    sparse = Bags([[kept[number] for number in row if number in kept] for row in named])
    model = Scorer(torch.from_numpy(np.concatenate(dense)), sparse, len(kept))

    def loss(rows: Tensor) -> Tensor:
        group = members[rows]
        scores = torch.full(group.shape, -1e4).masked_scatter(group >= 0, model(group[group >= 0]))
        return functional.cross_entropy(scores, right[rows]) + 4e-5 * model.penalty()

    descend(model, loss, len(groups), epochs=5, batch=256, rate=0.008)
    names = list(numbers)
    return {"edits": np.array([names[number] for number in kept]), **model.arrays("rank")}


def fit_doubt(
    typos: list[str], right: list[str], finder: Finder, ranker: dict[str, np.ndarray]
) -> dict[str, np.ndarray]:
    """A right word is never its own candidate, so listed words can stand for those that are not listed."""
    rank, weights = Network(ranker, "rank"), dict(zip(ranker["edits"], ranker["rank.sparse"], strict=True))
    dense = []
    for word in track(typos + right, "Finding candidates"):
        candidates = finder.candidates(word)
        sums = [sum(weights.get(name, 0) for name in edits(word, other.word)) for other in candidates]
        rows = np.column_stack([features(word, candidates), sums]).astype(np.float32)
        dense.append(doubt_features(Entry(zipf=zipf_frequency(word, "en")), rows, rank(rows)))
    model = Scorer(torch.tensor(dense), Bags([ngram_ids([word])[0] for word in typos + right]), BUCKETS)
    labels = torch.tensor([1.0] * len(typos) + [0.0] * len(right))

    def loss(rows: Tensor) -> Tensor:
        return functional.binary_cross_entropy_with_logits(model(rows), labels[rows]) + 2e-3 * model.penalty()

    descend(model, loss, len(labels), epochs=6, batch=256, rate=0.005)
    return model.arrays("doubt")


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("toefl", type=Path, help="JSON Lines of typo, correct and split")
    options.add_argument("--keep-vectors", action="store_true", help="fit only the error model")
    arguments = options.parse_args()
    torch.manual_seed(0)
    rows = [row for row in read_records(arguments.toefl, Labelled) if row.split == "train"]
    real = [(row.typo.lower(), row.correct.lower()) for row in rows]
    real = [pair for pair in real if re.fullmatch("[a-z']+", pair[0]) and pair[1].isascii()]
    with tempfile.TemporaryDirectory() as scratch:
        Lexicon.write(Path(scratch), gather())
        examples = Examples(Lexicon(Path(scratch)), real)
    if not arguments.keep_vectors:
        pairs = examples.typos(400_000) + real * REAL_REPEATS
        np.save(DATA / "ngrams.npy", fit_vectors(pairs, examples.words))
    build_index(index_folder())
    finder = Finder(index_folder())
    ranker = fit_ranker(examples.typos(120_000) + real * REAL_REPEATS, finder)
    typos = [typo for typo, _ in examples.typos(17_000, most_errors=2) + real * REAL_REPEATS]
    doubt = fit_doubt(typos, examples.rare_words(len(typos)), finder, ranker)
    np.savez_compressed(DATA / "errors.npz", allow_pickle=False, **ranker, **doubt)


if __name__ == "__main__":
    main()
