"""Fits the network that says which word a place in a sentence calls for, on correct prose.

python -m skills.spelling.training.cloze DATA /usr/share/wordnet
"""

import argparse
import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from dialogue.nlu.graphs import save_graph
from dialogue.nlu.tuned import vocabulary
from dialogue.training.loop import Descent
from skills.spelling.engine.cloze import HASHED_TRAITS, MARKS, Traits, marks
from skills.spelling.engine.finder import build_index, index_folder
from skills.spelling.engine.inflections import Form, Inflections
from skills.spelling.engine.lexicon import Lexicon
from skills.spelling.engine.rivals import CONFUSED, other_forms
from skills.spelling.engine.sources import DATA
from skills.spelling.engine.tokens import Sentence, Token, sentences
from skills.spelling.training.wordnet import PARTS, synsets

WORDS, WIDTH, HIDDEN = 16_000, 80, 128
MOST_RIVALS = 8
BATCH_WORDS = 640
LONGEST_SENTENCE = 50
NOVELS = ("adventure", "fantasy", "romance", "science-fiction")
"""The other two, and every second page of MedlinePlus, are left for measuring harm."""
SUBJECTS = dict.fromkeys(["he", "she", "it"], Form.THIRD) | dict.fromkeys(
    ["i", "you", "we", "they"], Form.BASE
)
SHORTENED = {
    **{
        f"{subject} {verb}": f"{subject}'s"
        for subject in ("it", "he", "she", "who", "what")
        for verb in ("is", "was")
    },
    **{f"{subject} {verb}": f"{subject}'re" for subject in ("you", "we", "they") for verb in ("are", "were")},
}


def prose(data: Path, wordnet: Path) -> Iterator[str]:
    def rows(name: str) -> list[dict[str, str]]:
        return [json.loads(line) for line in (data / f"{name}.jsonl").read_bytes().splitlines()]

    yield from ((data / f"novels/{name}.txt").read_text("utf-8") for name in NOVELS)
    yield from (row["summary"] for row in rows("medical/medlineplus")[::2])
    yield from (row["text"] for name in ("xquad", "covid_faq") for row in rows(f"retrieval/{name}_docs"))
    yield from (turn[1] for row in rows("medical/mts_dialog") for turn in row["turns"])
    yield from (row["text"] for row in rows("intents/banking77")[::2])
    for row in rows("roles/english"):
        text = " ".join(row["words"]).replace(" - ", "-")
        for joined in ("n't", "'s", "'re", "'ve", "'ll", "'d", "'m", *".,?!"):
            text = text.replace(f" {joined}", joined)
        yield text
    for part in PARTS:
        for number, synset in enumerate(synsets(wordnet, part)):
            yield from (f"{example}." for example in synset.examples)
            if part == "noun" and number % 4 == 0:
                yield f"{synset.meaning}."


def as_spoken(sentence: Sentence, inflections: Inflections) -> Sentence | None:
    """The sentence with each pronoun's verb in the present or shortened, as books seldom have it."""
    tokens: list[Token] = []
    for token in sentence.tokens:
        subject = tokens[-1].key if tokens and token.gap == " " else ""
        word, verbs = (
            token.key,
            [p for p in inflections.paradigms(token.key) if token.key in p.get(Form.PAST, ())],
        )
        if short := SHORTENED.get(f"{subject} {word}"):
            tokens[-1] = replace(tokens[-1], key=short)
            continue
        # After "it" or "you", a past form may be a participle: "we found it locked".
        if (
            verbs
            and subject in SUBJECTS
            and word not in ("was", "were")
            and (subject not in ("it", "you") or len(tokens) == 1)
        ):
            word = verbs[0][SUBJECTS[subject]][0]
        tokens.append(replace(token, key=word))
    return Sentence(tokens, sentence.tail) if tokens != sentence.tokens else None


class Reader(nn.Module):
    """One stack reads up to each place from the left, and another from the right."""

    def __init__(self) -> None:
        super().__init__()
        self.marks = nn.Embedding(MARKS, WIDTH)
        nn.init.normal_(self.marks.weight, std=0.1)
        self.stacks = nn.ModuleList(nn.LSTM(WIDTH, HIDDEN, batch_first=True) for _ in range(2))
        self.join = nn.Sequential(
            nn.Dropout(0.1), nn.Linear(2 * HIDDEN, 2 * HIDDEN), nn.ReLU(), nn.Linear(2 * HIDDEN, WIDTH)
        )

    def forward(self, vectors: Tensor, marked: Tensor) -> Tensor:
        read = vectors[..., :-1] + self.marks(marked).sum(2)
        before, after = (
            functional.pad(stack(words)[0], (0, 0, 1, 0))[:, :-1]
            for stack, words in zip(self.stacks, (read, read.flip(1)), strict=True)
        )
        # The last column of a word's vector is its bias.
        return functional.pad(self.join(torch.cat([before, after.flip(1)], 2)), (0, 1), value=1)


def first_table(words: list[str]) -> Tensor:
    """Each word starts from the main components of the default encoder's vectors for its pieces."""
    pieces = (vocabulary().tokens(word).ids[1:-1] for word in words)
    vectors = torch.tensor(np.array([vocabulary().vectors(np.array(ids)).mean(0) for ids in pieces]))
    vectors -= vectors.mean(0)
    main = vectors @ torch.linalg.svd(vectors, full_matrices=False)[2][:WIDTH].T
    return functional.pad(
        torch.cat([0.05 * torch.randn(HASHED_TRAITS, WIDTH), 0.3 * main / main.std()]), (0, 1)
    )


def batches(corpus: list[Sentence], numbers: dict[str, int], epochs: int) -> list[tuple[Tensor, Tensor]]:
    """Sentences of one length go together, so nothing is padded."""
    by_length = defaultdict(list)
    for sentence in corpus:
        ids = np.array([numbers[token.key] for token in sentence.tokens])
        by_length[len(ids)].append(np.column_stack([ids, marks(sentence)]))
    groups = [torch.tensor(np.array(group)) for group in by_length.values()]
    chosen = []
    for _ in range(epochs):
        epoch = [
            (g, rows)
            for g in groups
            for rows in torch.split(torch.randperm(len(g)), BATCH_WORDS // g.shape[1])
        ]
        chosen += random.sample(epoch, len(epoch))
    return chosen


def fit(corpus: list[Sentence], lexicon: Lexicon, inflections: Inflections, epochs: int) -> None:
    counts = Counter(token.key for sentence in corpus for token in sentence.tokens)
    rivals = {w: [*CONFUSED.get(w, ()), *other_forms(w, lexicon, inflections)][:MOST_RIVALS] for w in counts}
    every = list(dict.fromkeys([*counts, *(other for others in rivals.values() for other in others)]))
    numbers = {word: number for number, word in enumerate(every)}
    common = sorted(filter(None, every), key=lambda word: -lexicon.zipf(word) - np.log10(counts[word] + 1))[
        :WORDS
    ]
    traits = Traits(common, lexicon, inflections)
    described, zipfs = torch.tensor(list(map(traits, every))), torch.tensor(list(map(traits.zipf, every)))
    families = torch.tensor(
        [
            [*map(numbers.get, [word, *others]), *[-1] * (MOST_RIVALS - len(others))]
            for word, others in rivals.items()
        ]
    )
    shares = torch.tensor(list(counts.values())) / counts.total()
    reader, table, zipf_weight = Reader(), nn.Parameter(first_table(common)), nn.Parameter(torch.tensor(2.0))

    def loss(batch: tuple[Tensor, Tensor]) -> Tensor:
        """Each word must win its place among its own rivals, and among all the words of the batch."""
        rows = batch[0][batch[1]]
        seen, targets = torch.unique(rows[..., 0], return_inverse=True)
        needed, family = torch.unique(families[seen].clamp(min=0), return_inverse=True)
        vectors = functional.embedding_bag(described[needed], table, mode="sum")
        vectors = vectors + functional.pad(zipf_weight * zipfs[needed, None], (WIDTH, 0))
        inputs = functional.dropout(functional.embedding(family[targets, 0], vectors), 0.1)
        places, targets = reader(inputs, rows[..., 1:]).flatten(0, 1), targets.flatten()
        scores = places @ vectors.T
        among_rivals = scores.gather(1, family[targets]).where(families[seen][targets] >= 0, -1e4)
        # A common word is in more batches than a rare one, which would otherwise hold its score down.
        in_a_batch = -torch.expm1(-shares[seen] * len(places))
        among_all = functional.cross_entropy(scores.index_select(1, family[:, 0]) - in_a_batch.log(), targets)
        return 0.3 * among_all + functional.cross_entropy(among_rivals, torch.zeros_like(targets))

    descent = Descent(
        [([*reader.parameters(), zipf_weight], 0.005), ([table], 0.004)], warm_up=0.03, weight_decay=0.03
    )
    descent.run(batches(corpus, numbers, epochs), loss)
    example = {"vectors": (torch.zeros(1, 5, WIDTH + 1), [1]), "marks": (torch.zeros(1, 5, 3).long(), [1])}
    save_graph(reader, example, DATA / "cloze.onnx")
    np.savez_compressed(
        DATA / "cloze.npz",
        words=np.frombuffer(" ".join(common).encode(), np.uint8),
        table=table.detach().half().numpy(),
        zipf_weight=zipf_weight.item(),
    )


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("data", type=Path, help="the folder of public data")
    options.add_argument("wordnet", type=Path, help="WordNet 3.0's folder of data.noun and the rest")
    options.add_argument("--epochs", type=int, default=5)
    arguments = options.parse_args()
    torch.manual_seed(0)
    random.seed(0)
    build_index(folder := index_folder())
    corpus = [s for text in prose(arguments.data, arguments.wordnet) for s in sentences(text)]
    inflections = Inflections(folder)
    corpus += list(filter(None, (as_spoken(sentence, inflections) for sentence in corpus)))
    corpus = [sentence for sentence in corpus if 1 < len(sentence.tokens) <= LONGEST_SENTENCE]
    fit(corpus, Lexicon(folder), inflections, arguments.epochs)


if __name__ == "__main__":
    main()
