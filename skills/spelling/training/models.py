"""The error model's networks in PyTorch, which gives the arrays that NumPy runs."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from skills.spelling.engine.channel import ACTS, ALPHABET, LEAST_SKIP, MARGIN, POSITIONS, STATES, STAY
from skills.spelling.engine.sounds import SOUND_CODES

Arrays = dict[str, np.ndarray]

LETTER_SIZE = 20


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


class Perceptron(nn.Module):
    """It scales its input by a `sample` of the first columns."""

    def __init__(self, *sizes: int, sample: Tensor | None = None) -> None:
        super().__init__()
        self.mean, self.deviation = torch.zeros(sizes[0]), torch.ones(sizes[0])
        self.scaled = sample is not None
        if sample is not None:
            self.mean[: sample.shape[1]] = sample.mean(0)
            self.deviation[: sample.shape[1]] = sample.std(0) + 1e-3
        self.layers = [nn.Linear(*pair) for pair in pairwise(sizes)]
        self.net = nn.Sequential(*[part for layer in self.layers for part in (layer, nn.ReLU())][:-1])

    def forward(self, rows: Tensor) -> Tensor:
        output: Tensor = self.net((rows - self.mean) / self.deviation if self.scaled else rows)
        return output

    def arrays(self, name: str) -> Arrays:
        """The weights, with the scaling of the input folded into the first layer."""
        weights = [layer.weight.detach().T.contiguous() for layer in self.layers]
        biases = [layer.bias.detach() for layer in self.layers]
        weights[0] = weights[0] / self.deviation[:, None]
        biases[0] = biases[0] - self.mean @ weights[0]
        return {
            f"{name}.{part}{number}": tensor.numpy()
            for part, tensors in (("weight", weights), ("bias", biases))
            for number, tensor in enumerate(tensors)
        }


class Writer(nn.Module):
    """Fits a `channel.Channel`."""

    def __init__(self) -> None:
        super().__init__()
        self.letters = nn.Parameter(torch.randn(len(ALPHABET), LETTER_SIZE) * 0.7)
        self.sounds = nn.Parameter(torch.randn(SOUND_CODES, LETTER_SIZE) * 0.3)
        self.positions = nn.Parameter(torch.zeros(POSITIONS, LETTER_SIZE))
        self.habits = nn.Parameter(torch.zeros(len(ALPHABET), len(ALPHABET), ACTS))
        self.network = Perceptron((2 * MARGIN + 1) * LETTER_SIZE, 112, 56, STATES * ACTS)
        self.network.layers[-1].bias.data[::ACTS] = 2

    def forward(self, typos: Tensor, words: Tensor) -> Tensor:
        """The log probability of each typo, given the word in the same row."""
        letters, typed = words[0], typos[0, :, :-MARGIN]
        read = functional.embedding(letters, self.letters) + functional.embedding(words[1], self.sounds)
        read = read + self.positions[torch.arange(letters.shape[1]).clamp(max=POSITIONS - 1)]
        length = letters.shape[1] - 2 * MARGIN
        windows = torch.cat([read[:, at : at + length] for at in range(2 * MARGIN + 1)], 2)
        odds = self.network(windows).exp().view(len(letters), -1, ACTS)

        last, written = typed[:, 1:-1], typed[:, 2:]
        habits = functional.embedding(typed[:, :-2] * len(ALPHABET) + last, self.habits.flatten(0, 1)).exp()
        acts = torch.stack(
            [torch.zeros_like(written), written, written + STAY, torch.full_like(written, STAY)], 1
        )
        picks = torch.cat([habits[:, None], habits[:, None] * functional.one_hot(acts, ACTS)], 1)
        weights = (odds @ picks.flatten(1, 2).mT).view(len(letters), length, STATES, 5, -1)
        same = letters[:, MARGIN - 1 : -MARGIN, None, None] == last[:, None, None]
        in_step, ahead, astray = weights.unbind(2)
        chosen = in_step.where(same[:, :-1], ahead.where(same[:, 1:], astray)).permute(2, 3, 1, 0)
        skip, move, stay, swap = (chosen[1:] / chosen[0]).double().contiguous()
        due = (letters[:, None, MARGIN:] == typos[0, :, MARGIN:, None]).permute(1, 2, 0)
        swap = swap * (due[:-MARGIN, 1 : length + 1] & due[1 : len(swap) + 1, :length])

        runs = _shifted((skip + LEAST_SKIP).log().cumsum(1)).exp()
        reached, swapped, moves = (torch.arange(length) == 0)[:, None].double(), torch.zeros_like(runs[0]), []
        for run, moving, staying, swapping in zip(runs, move * runs, stay * runs, swap * runs, strict=True):
            total = (reached / run).cumsum(0)
            moves.append(total * moving)
            reached, swapped = total * staying + _shifted(moves[-1] + swapped), _shifted(total * swapping)
        return torch.stack(moves)[lengths(typos), lengths(words), torch.arange(len(letters))].log()

    def arrays(self) -> Arrays:
        tables = {f"channel.{key}": t.detach().numpy() for key, t in self.named_parameters(recurse=False)}
        return tables | self.network.arrays("channel")


def lengths(ids: Tensor) -> Tensor:
    return (ids[0] > 0).sum(1) - 1


def _shifted(table: Tensor) -> Tensor:
    """Moved on by one letter of the word."""
    return functional.pad(table[..., :-1, :], (0, 0, 1, 0))
