"""Fits the n-gram vectors and the error model, on TOEFL-Spell's training split and on synthetic typos.

python -m skills.spelling.training.error_model TOEFL.jsonl
"""

import argparse
import re
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from jellyfish import metaphone
from pydantic import BaseModel
from torch import Tensor, nn
from torch.nn import functional
from wordfreq import zipf_frequency

from dialogue.training.loop import Descent
from dialogue.training.progress import track
from skills.common.tables import read_records
from skills.spelling.engine.candidates import BUCKETS, DIMENSIONS, ngram_ids, word_ngrams
from skills.spelling.engine.channel import MARGIN, Channel, spelled
from skills.spelling.engine.finder import Finder, build_index, index_folder
from skills.spelling.engine.lexicon import Lexicon
from skills.spelling.engine.ranking import doubt_features, features, rough_score
from skills.spelling.engine.sources import DATA, gather
from skills.spelling.engine.speller import REACH_IN_CONTEXT, SHORTLIST_IN_CONTEXT
from skills.spelling.training.examples import Examples, Pair
from skills.spelling.training.models import Arrays, Bags, Perceptron, Writer, lengths

REAL_REPEATS = 3


class Labelled(BaseModel):
    typo: str
    correct: str
    split: str


def shuffled(examples: int, *, epochs: int, batch: int) -> list[Tensor]:
    return [rows for _ in range(epochs) for rows in torch.split(torch.randperm(examples), batch)]


def descend(model: nn.Module, loss: Callable[[Tensor], Tensor], batches: list[Tensor], rate: float) -> None:
    descent = Descent([(model.parameters(), rate)], weight_decay=0, clip=5, bfloat16=False)
    descent.run(batches, loss, "Fitting")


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

    descend(table, loss, shuffled(len(pairs), epochs=2, batch=1024), rate=0.015)
    # The index keeps the last dimension for the frequency.
    return np.pad(table.weight.detach().numpy(), [(0, 0), (0, 1)]).astype(np.float16)


def fit_channel(pairs: list[Pair], finder: Finder, epochs: int) -> Arrays:
    typed, meant = zip(*pairs, strict=True)
    typos = torch.tensor(spelled(typed, [b""] * len(typed)))
    words = torch.tensor(spelled(meant, list(map(finder.sounds, meant))))
    model = Writer()

    def trimmed(ids: Tensor) -> Tensor:
        return ids[..., : int(lengths(ids).max()) + 1 + 2 * MARGIN].long()

    def loss(rows: Tensor) -> Tensor:
        nats: Tensor = model(trimmed(typos[:, rows]), trimmed(words[:, rows]))
        return -nats.mean() + 1e-5 * model.habits.square().sum()

    # Pairs of like length go together, so that a batch has little padding.
    sizes = lengths(words) * 100 + lengths(typos)
    orders = [(sizes + 3 * torch.rand(len(sizes))).argsort() for _ in range(epochs)]
    batches = [rows for order in orders for rows in torch.split(order, 192)]
    descend(model, loss, [batches[at] for at in torch.randperm(len(batches))], rate=0.006)
    return model.arrays()


def fit_ranker(pairs: list[Pair], finder: Finder, channel: Channel) -> Arrays:
    groups, labels = [], []
    for typo, word in track(pairs, "Finding candidates"):
        candidates = finder.candidates(typo, SHORTLIST_IN_CONTEXT, REACH_IN_CONTEXT)
        if word in (words := [candidate.word for candidate in candidates]):
            groups.append(torch.from_numpy(features(typo, candidates, channel)))
            labels.append(words.index(word))
    dense, right = nn.utils.rnn.pad_sequence(groups, batch_first=True), torch.tensor(labels)
    present = torch.arange(dense.shape[1]) < torch.tensor(list(map(len, groups)))[:, None]
    model = Perceptron(dense.shape[2], 48, 24, 1, sample=dense[present])

    def loss(rows: Tensor) -> Tensor:
        scores = model(dense[rows])[..., 0] + dense[rows, :, -1]
        return functional.cross_entropy(scores.where(present[rows], -1e4), right[rows])

    descend(model, loss, shuffled(len(groups), epochs=6, batch=256), rate=0.008)
    return model.arrays("rank")


def fit_doubt(typos: list[str], right: list[str], finder: Finder) -> Arrays:
    """A right word is never its own candidate, so listed words can stand for those that are not listed."""
    words = typos + right
    described = []
    for word in track(words, "Finding candidates"):
        candidates = finder.candidates(word)
        rough = [rough_score(word, candidate) for candidate in candidates]
        described.append(doubt_features(word, zipf_frequency(word, "en"), candidates, rough))
    dense = torch.tensor(described)
    bags, labels = Bags([ngram_ids([word])[0] for word in words]), torch.arange(len(words)) < len(typos)
    network = Perceptron(dense.shape[1] + 1, 96, 1, sample=dense)
    oddness = nn.EmbeddingBag(BUCKETS, 1, mode="sum")
    nn.init.zeros_(oddness.weight)

    def loss(rows: Tensor) -> Tensor:
        odds = network(torch.cat([dense[rows], oddness(*bags[rows])], 1))[:, 0]
        penalty = 2e-3 * oddness.weight.square().sum()
        return functional.binary_cross_entropy_with_logits(odds, labels[rows].float()) + penalty

    descend(nn.ModuleList([network, oddness]), loss, shuffled(len(words), epochs=6, batch=256), rate=0.005)
    return {"doubt.sparse": oddness.weight.detach()[:, 0].numpy(), **network.arrays("doubt")}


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
    pairs = examples.typos(500_000) + real * REAL_REPEATS
    if not arguments.keep_vectors:
        np.save(DATA / "ngrams.npy", fit_vectors(pairs, examples.words))
    build_index(index_folder())
    finder = Finder(index_folder())
    channel = fit_channel(pairs, finder, epochs=3)
    ranker = fit_ranker(examples.typos(40_000) + real, finder, Channel(channel, finder.sounds))
    typos = [typo for typo, _ in examples.typos(17_000, most_errors=2) + real * REAL_REPEATS]
    doubt = fit_doubt(typos, examples.rare_words(len(typos)), finder)
    np.savez_compressed(DATA / "errors.npz", allow_pickle=False, **channel, **ranker, **doubt)


if __name__ == "__main__":
    main()
