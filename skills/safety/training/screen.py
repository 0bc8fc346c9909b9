"""Trains the screen."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from dialogue.nlu.encoder import Encoder, Vectors
from dialogue.training.loop import Descent, Groups
from skills.safety.engine.detector import SELF_HARM
from skills.safety.engine.rules import Rules
from skills.safety.engine.screen import BUCKETS, PROBE, Features, Head, Screen, features_of
from skills.safety.training.messages import Message

PASSES, BATCH, HIDDEN = 8, 128, 128
VECTOR_SCALE = 6


class _Example(NamedTuple):
    message: Message
    features: Features
    vector: Vectors | None


def _train_head(examples: Sequence[_Example], layers: nn.Module | None = None) -> Head:
    """The weights of the wording, together with any `layers` over the sentence vectors."""
    wording, bias = torch.zeros(BUCKETS, 2, requires_grad=True), torch.zeros(2, requires_grad=True)

    def loss(batch: Tensor) -> Tensor:
        chosen = [examples[at] for at in batch.tolist()]
        buckets, values = zip(*(each.features for each in chosen), strict=True)
        odds = bias + functional.embedding_bag(
            torch.tensor(np.concatenate(buckets)),
            wording,
            torch.tensor(np.cumsum([0, *map(len, buckets[:-1])])),
            mode="sum",
            per_sample_weights=functional.dropout(torch.tensor(np.concatenate(values)), 0.3),
        )
        if layers:
            odds = odds + layers(VECTOR_SCALE * torch.tensor(np.array([each.vector for each in chosen])))
        targets = torch.tensor(
            [[each.message.dangerous, each.message.label in ("self_harm", *SELF_HARM)] for each in chosen]
        ).float()
        # The kind of danger is learned only where there is one.
        counted = torch.stack([torch.ones(len(chosen)), targets[:, 0]], dim=1)
        return functional.binary_cross_entropy_with_logits(odds, targets, counted)

    batches = [batch for _ in range(PASSES) for batch in torch.split(torch.randperm(len(examples)), BATCH)]
    groups: Groups = [
        ([wording], 0.03 if layers else 0.1),
        ([bias, *(layers.parameters() if layers else ())], 0.005),
    ]
    Descent(groups, weight_decay=0.05, warm_up=0.3, bfloat16=False).run(batches, loss, "Training the screen")
    # Coarse weights compress to a fraction of the size.
    return Head(np.round(wording.detach().numpy() * 16).astype(np.float16) / 16, bias.detach().numpy())


def train_screen(messages: Sequence[Message], rules: Rules, encoder: Encoder) -> Screen:
    torch.manual_seed(0)
    examples = [
        _Example(
            each,
            features_of(rules.clues(each.text)),
            encoder.encode(each.text) if rules.language_of(each.text) == "en" else None,
        )
        for each in messages
    ]
    probe = encoder.encode(PROBE)
    hidden, output = nn.Linear(len(probe), HIDDEN), nn.Linear(HIDDEN, 2, bias=False)
    layers = nn.Sequential(nn.Dropout(0.2), hidden, nn.ReLU(), nn.Dropout(0.3), output)
    return Screen(
        beside=_train_head([each for each in examples if each.vector is not None], layers),
        alone=_train_head(examples),
        hidden=VECTOR_SCALE * hidden.weight.detach().numpy().T.copy(),
        hidden_bias=hidden.bias.detach().numpy(),
        output=output.weight.detach().numpy().T.copy(),
        probe=probe,
    )
