"""Trains the sequence-to-sequence model."""

import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch.nn.functional import nll_loss, one_hot
from torch.nn.utils.rnn import pad_sequence

from dialogue.training.loop import Descent
from skills.describe.engine import linearising
from skills.describe.engine.checking import words_of
from skills.describe.engine.linearising import (
    END,
    PAD,
    SPECIAL,
    START,
    UNKNOWN,
    Cell,
    Design,
    Token,
    Vocabulary,
)
from skills.describe.training.corpus import Aligned
from skills.describe.training.network import HIDDEN, Decoder, Encoder, export

BATCH = 32
EPOCHS = 12
MIN_STEPS = 400
LEARNING_RATE = 6e-3
MIN_WORD_COUNT = 3
MIN_FIELD_COUNT = 8
"""A field that is described less often is left to the templates."""
VALUE_DROPOUT = 0.3
"""How often a value's words are hidden, so that values which were never seen are handled as well."""
MAX_WORDS = 8000


class Lesson(NamedTuple):
    runs: list[list[Token]]
    steps: torch.Tensor
    """A word's number, or past the words, the number of a cell to copy."""


def fit(pairs: Sequence[Aligned], design: Design, epochs: int | None, seed: int, folder: Path) -> None:
    torch.manual_seed(seed)
    chance = random.Random(seed)
    vocabulary = _vocabulary(pairs, design)
    lessons = _lessons(pairs, vocabulary)
    encoder, decoder = Encoder(vocabulary), Decoder(vocabulary)
    weights = [*encoder.parameters(), *decoder.parameters()]
    epochs = epochs or max(EPOCHS, MIN_STEPS * BATCH // max(len(lessons), BATCH))
    batches = [batch for _ in range(epochs) for batch in _batches(lessons, chance)]
    Descent([(weights, LEARNING_RATE)], weight_decay=0.05).run(
        batches, lambda batch: _loss(encoder, decoder, batch, vocabulary, chance), f"Training {design.name}"
    )
    export(encoder, decoder, folder)
    (folder / "vocabulary.json").write_text(vocabulary.model_dump_json(), "utf-8")


def _with_cells(pair: Aligned) -> list[str | Cell]:
    cells = {cell.text: cell for cell in linearising.cells_of(pair.facts)}
    return [part if isinstance(part, str) else cells[part.text] for part in pair.parts]


def _spelled_out(pair: Aligned) -> list[str]:
    return [
        word for part in pair.parts for word in ([part] if isinstance(part, str) else words_of(part.text))
    ]


def _vocabulary(pairs: Sequence[Aligned], design: Design) -> Vocabulary:
    cells = [cell for pair in pairs for cell in linearising.cells_of(pair.facts)]
    texts = [
        [p for p in pair.parts if isinstance(p, str)] if design.copies else _spelled_out(pair)
        for pair in pairs
    ]
    fields = _common(Counter(f"<{cell.field}>" for cell in cells), MIN_FIELD_COUNT)
    return Vocabulary(
        design=design,
        source=[*SPECIAL, *fields, *_common(Counter(w for cell in cells for w in words_of(cell.text)))],
        target=[*SPECIAL, *_common(Counter(word for text in texts for word in text))],
        cues=sorted({cue for pair in pairs for cue in linearising.cues(_with_cells(pair))}),
        max_facts=max(len(pair.facts) for pair in pairs),
        max_steps=max(len(pair.parts if design.copies else _spelled_out(pair)) for pair in pairs) + 10,
    )


def _common(counts: Counter[str], least: int = MIN_WORD_COUNT) -> list[str]:
    return [word for word, count in counts.most_common(MAX_WORDS) if count >= least]


def _lessons(pairs: Sequence[Aligned], vocabulary: Vocabulary) -> list[Lesson]:
    words = {word: number for number, word in enumerate(vocabulary.target)}
    lessons = []
    for pair in pairs:
        cells = linearising.cells_of(pair.facts)
        places = {cell.text: place for place, cell in enumerate(cells, len(words))}
        parts = pair.parts if vocabulary.design.copies else _spelled_out(pair)
        steps = [words.get(part, UNKNOWN) if isinstance(part, str) else places[part.text] for part in parts]
        lessons.append(Lesson(vocabulary.linearise(cells), torch.tensor([START, *steps, END])))
    return lessons


def _batches(lessons: Sequence[Lesson], chance: random.Random) -> list[list[Lesson]]:
    """Descriptions of about one length go together, which saves padding."""
    ordered = sorted(lessons, key=lambda lesson: len(lesson.steps) + chance.uniform(0, 6))
    batches = [ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH)]
    chance.shuffle(batches)
    return batches


def _tokens(lesson: Lesson, design: Design, chance: random.Random) -> list[Token]:
    runs = [
        [run[0], *(Token(UNKNOWN, *token[1:]) for token in run[1:])]
        if design.copies and chance.random() < VALUE_DROPOUT
        else run
        for run in lesson.runs
    ]
    return linearising.shuffled(runs, chance) if design.opsa else [token for run in runs for token in run]


def _loss(
    encoder: Encoder, decoder: Decoder, batch: Sequence[Lesson], vocabulary: Vocabulary, chance: random.Random
) -> torch.Tensor:
    tokens = torch.from_numpy(
        linearising.padded([_tokens(each, vocabulary.design, chance) for each in batch])
    )
    membership = one_hot(tokens[..., -1])[..., 1:].transpose(1, 2).float()
    present = membership.amax(-1)[:, None]
    steps = pad_sequence([lesson.steps for lesson in batch], batch_first=True)
    before, words = steps[:, :-1], len(vocabulary.target)
    copied = (before[..., None] - words == torch.arange(membership.shape[1])).float()
    left = present * (copied.cumsum(1) == 0)
    state = torch.zeros(1, len(batch), HIDDEN)
    cells = encoder(tokens, membership)
    scores, _, _ = decoder(before.where(before < words, PAD), copied, left, cells, present, state, state)
    return nll_loss(scores.flatten(0, 1), steps[:, 1:].flatten(), ignore_index=PAD)
