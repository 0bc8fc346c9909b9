"""Fine-tunes the default encoder for one task, into a graph that `dialogue.nlu.tuned` runs."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import numpy as np
import torch
import transformers
from torch import Tensor, nn

from dialogue.downloads import fetch_model
from dialogue.nlu.graphs import save_graph
from dialogue.nlu.tuned import Tokens, vocabulary
from dialogue.training.loop import Descent

PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
"""The weights of which the default encoder is an int8 copy."""
HEAD_SPEED = 20
"""The heads start from nothing, so they learn this many times as fast."""

Target = TypeVar("Target")


@dataclass(frozen=True)
class Lesson(Generic[Target]):
    tokens: Tokens
    """From `vocabulary().tokens`."""
    target: Target
    """Whatever the loss needs."""


Loss = Callable[[Tensor, Tensor, Sequence[Lesson[Target]]], Tensor]
"""Takes a batch's logits, for texts `[text, output]` and for tokens `[text, padded token, output]`."""


class Network(nn.Module):
    """The encoder, with one linear head on the mean of its tokens and another on each token."""

    def __init__(self, text_outputs: int, token_outputs: int = 1, layers: int = 6, seed: int = 0) -> None:
        super().__init__()
        torch.manual_seed(seed)
        transformers.logging.disable_progress_bar()
        self.body = transformers.AutoModel.from_pretrained(
            fetch_model(PRETRAINED),
            attn_implementation="eager",
            hidden_dropout_prob=0.0,  # On a CPU, dropout takes a fifth of the time.
            attention_probs_dropout_prob=0.0,
        )
        self.body.pooler = self.body.embeddings.word_embeddings = None
        del self.body.encoder.layer[layers:]
        width = self.body.config.hidden_size
        self.heads = nn.ModuleList([nn.Linear(width, text_outputs), nn.Linear(width, token_outputs)])

    def forward(self, vectors: Tensor, types: Tensor, mask: Tensor | None = None) -> tuple[Tensor, Tensor]:
        states = self.body.embeddings(inputs_embeds=vectors, token_type_ids=types)
        hidden = None if mask is None else (mask[:, None, None, :] - 1) * 1e4
        for layer in self.body.encoder.layer:
            states = layer(states, hidden)
        mean = states.mean(1) if mask is None else (states * mask[..., None]).sum(1) / mask.sum(1, True)
        return self.heads[0](mean), self.heads[1](states)

    def save(self, graph: Path) -> None:
        vectors, types = torch.zeros(1, 8, self.body.config.hidden_size), torch.zeros(1, 8, dtype=torch.int64)
        save_graph(self, {"vectors": (vectors, [1]), "types": (types, [1])}, graph)

    def keep(self, checkpoint: Path, outputs: Sequence[list[str]]) -> None:
        """`outputs` names the rows of each head."""
        torch.save({"weights": self.state_dict(), "outputs": outputs}, checkpoint)

    def resume(self, checkpoint: Path, outputs: Sequence[list[str]]) -> None:
        """Outputs may have come and gone since, so the heads' rows are matched by name."""
        saved, weights = torch.load(checkpoint), self.state_dict()
        for key, value in saved["weights"].items():
            if key.startswith("heads."):
                head = int(key.split(".")[1])
                for name, row in zip(saved["outputs"][head], value, strict=True):
                    if name in outputs[head]:
                        weights[key][outputs[head].index(name)] = row
            else:
                weights[key].copy_(value)


def tune(
    network: Network,
    epochs: Sequence[Sequence[Lesson[Target]]],
    loss: Loss[Target],
    *,
    rate: float = 1e-4,
    batch_size: int = 32,
    frozen_layers: int = 0,
    seed: int = 0,
) -> None:
    """Each epoch has its own lessons, so they can be sampled or altered. A frozen layer costs a third."""
    chance = random.Random(seed)
    if frozen_layers:
        for module in (network.body.embeddings, *network.body.encoder.layer[:frozen_layers]):
            module.requires_grad_(False)
    body = [weights for weights in network.body.parameters() if weights.requires_grad]
    batches = [batch for lessons in epochs for batch in _batches(lessons, batch_size, chance)]

    def batch_loss(batch: Sequence[Lesson[Target]]) -> Tensor:
        of_texts, of_tokens = network(*_padded([lesson.tokens for lesson in batch]))
        return loss(of_texts.float(), of_tokens.float(), batch)

    descent = Descent([(body, rate), (network.heads.parameters(), rate * HEAD_SPEED)])
    descent.run(batches, batch_loss, "Tuning the encoder")


def _batches(
    lessons: Sequence[Lesson[Target]], size: int, chance: random.Random
) -> list[Sequence[Lesson[Target]]]:
    """Texts of about one length go together, so that little is padding."""
    ordered = sorted(lessons, key=lambda lesson: len(lesson.tokens.ids) * chance.uniform(1, 1.2))
    batches: list[Sequence[Lesson[Target]]] = [ordered[at : at + size] for at in range(0, len(ordered), size)]
    chance.shuffle(batches)
    return batches


def _padded(texts: Sequence[Tokens]) -> tuple[Tensor, Tensor, Tensor]:
    ids, types, mask = np.zeros((3, len(texts), max(len(each.ids) for each in texts)), np.int64)
    for row, each in enumerate(texts):
        length = len(each.ids)
        ids[row, :length], types[row, :length], mask[row, :length] = each.ids, each.types, 1
    return torch.from_numpy(vocabulary().vectors(ids)), torch.from_numpy(types), torch.tensor(mask).float()
