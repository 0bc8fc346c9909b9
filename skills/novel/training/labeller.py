"""Fits the labeller's head to a corpus, over a frozen encoder."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from dialogue.artefacts import replacing
from dialogue.nlu.graphs import save_graph
from dialogue.training.loop import Descent, has_bfloat16
from dialogue.training.progress import track
from skills.novel.engine.roles.features import WordEncoder
from skills.novel.engine.roles.labeller import Card
from skills.novel.training.corpus import Annotated
from skills.novel.training.network import Chain, FrameReader, SentenceReader

WORDS_A_BATCH = 450
# A label is learnt if it has at least this share of all arguments.
RAREST_LABEL = 1 / 4200


class Lesson(NamedTuple):
    """One sentence, encoded once. The last three have a row for each predicate."""

    vectors: Tensor
    capitals: Tensor
    parts_of_speech: Tensor
    positions: Tensor
    links: Tensor
    tags: Tensor


class Head(nn.Module):
    def __init__(self, sample: Lesson, card: Card) -> None:
        super().__init__()
        _, layers, width = sample.vectors.shape
        self.sentences = SentenceReader(layers, width, len(card.parts_of_speech))
        self.frames = FrameReader(sample.links.shape[2], len(card.tags))
        self.chain = Chain(card.tags)

    def forward(self, batch: Sequence[Lesson]) -> Tensor:
        vectors, capitals, parts, positions, links, tags = zip(*batch, strict=True)
        sentence = torch.repeat_interleave(torch.tensor([len(each) for each in positions]))
        position, count = torch.cat(positions), len(sentence)
        is_predicate = torch.zeros(len(batch), len(capitals[0]))
        is_predicate[sentence, position] = 1
        states, part_scores, predicate_scores = self.sentences(torch.stack(vectors), torch.stack(capitals))
        loss = 0.5 * nn.functional.cross_entropy(part_scores.flatten(0, 1), torch.cat(parts), reduction="sum")
        loss += nn.functional.binary_cross_entropy_with_logits(
            predicate_scores, is_predicate, reduction="sum"
        )
        if count:
            # oneDNN compiles kernels for each new shape, so frames are repeated up to a multiple of eight.
            rows = torch.randperm(count).repeat(8)[: count + -count % 8]
            scores = self.frames(states, sentence[rows], position[rows], torch.cat(links)[rows])
            with torch.autocast("cpu", enabled=False):
                loss += self.chain(scores, torch.cat(tags)[rows])
        return loss / WORDS_A_BATCH


def fit(sentences: Sequence[Annotated], encoder_name: str, epochs: int, folder: Path) -> None:
    torch.manual_seed(0)
    labels = Counter(span.label for sentence in sentences for frame in sentence.frames for span in frame.args)
    kept = sorted(label for label, count in labels.items() if count >= RAREST_LABEL * labels.total())
    card = Card(
        encoder=encoder_name,
        parts_of_speech=sorted({part for sentence in sentences for part in sentence.upos}),
        tags=["O", *(f"{place}-{label}" for label in kept for place in "BI")],
        transitions=[],
    )
    encoder = WordEncoder(encoder_name)
    lessons = [_lesson(sentence, encoder, card) for sentence in track(sentences, "Encoding")]
    head = Head(lessons[0], card)
    batches = [batch for _ in range(epochs) for batch in _batches(lessons)]
    Descent([(head.parameters(), 2e-3)], weight_decay=0.08, warm_up=0.02).run(batches, head)
    save(head, card, lessons[0], folder)


def _lesson(sentence: Annotated, encoder: WordEncoder, card: Card) -> Lesson:
    features, positions = encoder(sentence.words), [frame.pred for frame in sentence.frames]
    precision = torch.bfloat16 if has_bfloat16() else torch.float32
    tags = np.zeros((len(positions), len(sentence.words)), np.int64)
    for row, frame in zip(tags, sentence.frames, strict=True):
        for label, start, end in frame.args:
            if f"B-{label}" in card.tags and not row[start:end].any():
                row[start:end] = card.tags.index(f"I-{label}")
                row[start] = card.tags.index(f"B-{label}")
    return Lesson(
        torch.tensor(features.vectors, dtype=precision),
        torch.tensor(features.capitals),
        torch.tensor([card.parts_of_speech.index(part) for part in sentence.upos]),
        torch.tensor(positions, dtype=torch.int64),
        torch.tensor(features.links(positions), dtype=precision),
        torch.tensor(tags),
    )


def _batches(lessons: Sequence[Lesson]) -> list[list[Lesson]]:
    """One epoch. A batch's sentences are equally long, so nothing is padded or masked."""
    by_length = defaultdict(list)
    for number in torch.randperm(len(lessons)).tolist():
        by_length[len(lessons[number].capitals)].append(lessons[number])
    batches = []
    for length, group in by_length.items():
        count = min(len(group), -(-len(group) * length // WORDS_A_BATCH))
        batches += [group[first::count] for first in range(count)]
    return [batches[number] for number in torch.randperm(len(batches)).tolist()]


def save(head: Head, card: Card, sample: Lesson, folder: Path) -> None:
    vectors, capitals = sample.vectors.float()[None], sample.capitals[None]
    states, first = head.sentences(vectors, capitals)[0].detach(), torch.zeros(1, dtype=torch.int64)
    links = torch.zeros(1, len(sample.capitals), sample.links.shape[2])
    card.transitions = head.chain.transitions().detach().double().round(decimals=3).tolist()
    with replacing(folder) as fresh:
        fresh.mkdir()
        save_graph(
            head.sentences, {"vectors": (vectors, [1]), "capitals": (capitals, [1])}, fresh / "sentence.onnx"
        )
        inputs = {
            "states": (states, [1]),
            "sentence": (first, [0]),
            "position": (first, [0]),
            "links": (links, [0, 1]),
        }
        save_graph(head.frames, inputs, fresh / "frames.onnx")
        (fresh / "labeller.json").write_text(card.model_dump_json() + "\n", "utf-8")
