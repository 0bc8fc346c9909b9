"""The optimiser loop that trains every network in the project."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

import torch
from torch import Tensor

from dialogue.training.progress import track

Batch = TypeVar("Batch")
Groups = Sequence[tuple[Iterable[Tensor], float]]
"""Weights, each with their highest learning rate."""


def has_bfloat16() -> bool:
    """Without the processor's help, bfloat16 is far slower than float32."""
    return bool(torch.cpu._is_avx512_bf16_supported())


class Descent:
    """AdamW with clipped gradients. The rate rises for the share `warm_up` of the steps, then falls to 0."""

    def __init__(
        self,
        groups: Groups,
        *,
        weight_decay: float = 0.01,
        warm_up: float = 0.1,
        clip: float = 1,
        bfloat16: bool | None = None,
    ) -> None:
        self.optimiser = torch.optim.AdamW(
            [{"params": list(weights), "peak": rate} for weights, rate in groups],
            weight_decay=weight_decay,
            fused=True,
        )
        self._warm_up, self._clip = warm_up, clip
        self._bfloat16 = has_bfloat16() if bfloat16 is None else bfloat16

    def run(self, batches: Sequence[Batch], loss: Callable[[Batch], Tensor], title: str = "Training") -> None:
        for _ in self.steps(batches, lambda batch: [loss(batch)], title):
            pass

    def steps(
        self,
        batches: Sequence[Batch],
        losses: Callable[[Batch], Iterable[Tensor]],
        title: str = "Training",
        start: int = 0,
    ) -> Iterator[float]:
        """Yields each step's loss. A batch too large for memory may give its loss in parts, lazily."""
        groups, count = self.optimiser.param_groups, len(batches)
        for step in track(range(start, count), title):
            share = min((step + 1) / max(self._warm_up * count, 1), (1 - step / count) / (1 - self._warm_up))
            for group in groups:
                group["lr"] = group["peak"] * min(share, 1)
            total = 0.0
            for part in self._in_precision(losses, batches[step]):
                torch.autograd.backward(part)
                total += part.item()
            torch.nn.utils.clip_grad_norm_([each for group in groups for each in group["params"]], self._clip)
            self.optimiser.step()
            self.optimiser.zero_grad()
            yield total

    def _in_precision(self, losses: Callable[[Batch], Iterable[Tensor]], batch: Batch) -> Iterator[Tensor]:
        """Autocast must cover each forward pass, and no backward one."""
        precision = torch.autocast("cpu", torch.bfloat16, enabled=self._bfloat16)
        with precision:
            parts = iter(losses(batch))
        while True:
            with precision:
                part = next(parts, None)
            if part is None:
                return
            yield part
