"""Tunes the detector."""

from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from dialogue.nlu.tuned import vocabulary
from dialogue.training.tuning import Lesson, Network, tune
from skills.safety.engine.detector import FIRST_TOPIC, TOPICS
from skills.safety.training.messages import Message

MOST_TOKENS = 96
SMOOTHING = 0.01
"""Some labels are wrong, and the odds should stay in a range where other evidence can move them."""
TOPIC_WEIGHT = 0.4


def _weights(message: Message) -> tuple[float, float]:
    """How far its label holds outside a story, and inside one: "he isn't breathing" could be either."""
    if message.dangerous:
        return 1, 1 if message.story else 0.5 * message.personal
    return (0.3, 2) if message.story else (1, 0.5)


def _loss(logits: Tensor, _: Tensor, batch: Sequence[Lesson[Message]]) -> Tensor:
    messages = [lesson.target for lesson in batch]
    dangerous = torch.tensor([each.dangerous for each in messages])
    targets = dangerous.float().clamp(SMOOTHING, 1 - SMOOTHING)[:, None].expand(-1, FIRST_TOPIC)
    weights = torch.tensor([_weights(each) for each in messages])
    danger = functional.binary_cross_entropy_with_logits(logits[:, :FIRST_TOPIC], targets, weights)
    allowed = torch.tensor([[topic in each.topics for topic in TOPICS] for each in messages])
    shares = logits[:, FIRST_TOPIC:].log_softmax(1).masked_fill(~allowed, -1e4).logsumexp(1)
    return 2 * danger - TOPIC_WEIGHT * (shares * dangerous).mean()


def train_detector(epochs: Sequence[Sequence[Message]], graph: Path) -> None:
    network = Network(FIRST_TOPIC + len(TOPICS))
    lessons = [
        [Lesson(vocabulary().tokens(each.text, most=MOST_TOKENS), each) for each in epoch] for epoch in epochs
    ]
    tune(network, lessons, _loss, rate=1.5e-4, frozen_layers=1)
    network.save(graph)
