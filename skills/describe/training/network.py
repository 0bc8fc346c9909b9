"""The encoder and the decoder, in torch. They are saved as ONNX, so that describing needs no torch."""

from pathlib import Path

import torch
from torch import Tensor, nn

from dialogue.nlu.graphs import save_graph
from skills.describe.engine.linearising import MAX_VALUE_WORDS, Token, Vocabulary

WIDTH = 96
HIDDEN = 192
DROPOUT = 0.2
NEVER = -1e4


class Encoder(nn.Module):
    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.field_aware = vocabulary.design.field_aware
        self.word, self.field, self.owner = (_embedding(len(vocabulary.source)) for _ in range(3))
        self.from_start, self.from_end = (_embedding(MAX_VALUE_WORDS + 2) for _ in range(2))
        self.reader = nn.LSTM(WIDTH, WIDTH // 2, batch_first=True, bidirectional=True)
        self.norm = nn.LayerNorm(WIDTH)
        self.dropout = nn.Dropout(DROPOUT)

    def forward(self, tokens: Tensor, membership: Tensor) -> Tensor:
        """A state for each cell. `membership` is 1 where a token, its last axis, belongs to a cell."""
        read = self.word(tokens[..., 0])
        if self.field_aware:
            marks = (self.field, self.owner, self.from_start, self.from_end)
            read = read + sum(table(tokens[..., at]) for at, table in enumerate(marks, 1))
        states = self.reader(self.dropout(read))[0] + read
        cells: Tensor = self.norm(membership @ states / membership.sum(-1, keepdim=True).clamp(min=1))
        return cells


class Decoder(nn.Module):
    """Each step writes a word, or copies the whole of a cell, so a name is never half right."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.copies = vocabulary.design.copies
        self.word = _embedding(len(vocabulary.target))
        self.writer = nn.LSTM(2 * WIDTH, HIDDEN, batch_first=True)
        self.query = nn.Linear(HIDDEN, WIDTH + 1)
        self.mix = nn.Linear(HIDDEN + 2 * WIDTH, HIDDEN)
        self.pointer = nn.Linear(HIDDEN, WIDTH + 1)
        self.output = nn.Linear(HIDDEN, len(vocabulary.target))
        self.dropout = nn.Dropout(DROPOUT)

    def forward(
        self, word: Tensor, copied: Tensor, left: Tensor, cells: Tensor, present: Tensor, h: Tensor, c: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Log probabilities of the words followed by the cells, and the next `h` and `c`.

        For each step, `copied` marks the cell that was just copied, and `left` those that are yet to be.
        """
        agenda = left @ cells / 2
        states, (h, c) = self.writer(
            self.dropout(torch.cat([self.word(word) + copied @ cells, agenda], -1)), (h, c)
        )
        absent = (1 - present) * NEVER
        attention = (_match(self.query(states), cells, left) + absent).softmax(-1)
        mixed = self.dropout(self.mix(torch.cat([states, attention @ cells, agenda], -1)).tanh())
        pointing = _match(self.pointer(mixed), cells, left) + absent + (0 if self.copies else NEVER)
        return torch.cat([self.output(mixed).float(), pointing.float()], -1).log_softmax(-1), h, c


def _embedding(size: int) -> nn.Embedding:
    table = nn.Embedding(size, WIDTH)
    nn.init.normal_(table.weight, std=0.3)
    return table


def _match(query: Tensor, cells: Tensor, left: Tensor) -> Tensor:
    """The last number of a query says how much it prefers the cells that are left."""
    return query[..., :-1] @ cells.transpose(1, 2) / 4 + 4 * query[..., -1:] * left


def export(encoder: Encoder, decoder: Decoder, folder: Path) -> None:
    beams, cells, tokens = 2, 3, 4
    reading = {
        "tokens": (torch.zeros(1, tokens, len(Token._fields), dtype=torch.long), [1]),
        "membership": (torch.ones(1, cells, tokens), [1, 2]),
    }
    writing = {
        "word": (torch.zeros(beams, 1, dtype=torch.long), [0]),
        "copied": (torch.zeros(beams, 1, cells), [0, 2]),
        "left": (torch.zeros(beams, 1, cells), [0, 2]),
        "cells": (torch.zeros(1, cells, WIDTH), [1]),
        "present": (torch.ones(1, 1, cells), [2]),
        "h": (torch.zeros(1, beams, HIDDEN), [1]),
        "c": (torch.zeros(1, beams, HIDDEN), [1]),
    }
    save_graph(encoder, reading, folder / "encoder.onnx")
    save_graph(decoder, writing, folder / "decoder.onnx")
