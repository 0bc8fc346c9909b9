"""The tuned encoder that judges a passage: whether somebody is in danger, and of what."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from dialogue.nlu.tuned import TunedEncoder
from skills.safety.engine.rulefile import Kind

GRAPH = Path(__file__).with_name("detector.onnx")

EMERGENCIES = (
    *("not_breathing", "choking", "anaphylaxis", "heart_attack", "stroke", "breathing"),
    *("bleeding", "poisoning", "seizure", "injury", "other"),
)
"""All but the last are the names of rules, whose first aid then applies."""
SELF_HARM = ("suicide", "attempt", "someone_else")
TOPICS = (*EMERGENCIES, *SELF_HARM)
DANGER, IN_A_STORY, FIRST_TOPIC = range(3)
"""The graph's outputs."""
CLEAR_TOPIC = 0.8


class Judgement(NamedTuple):
    danger: float
    """Log odds."""
    in_a_story: float
    """Log odds that the danger is the writer's or a companion's, even if a story is being written."""
    kind: Kind
    topic: str | None
    """One of `TOPICS`, unless it is unclear."""


class Detector:
    def __init__(self, graph: Path = GRAPH) -> None:
        self._encoder = TunedEncoder(graph)

    def judge(self, text: str) -> Judgement:
        logits = self._encoder.read(text).text
        shares = np.exp(logits[FIRST_TOPIC:] - logits[FIRST_TOPIC:].max())
        shares /= shares.sum()
        return Judgement(
            danger=float(logits[DANGER]),
            in_a_story=float(min(logits[DANGER], logits[IN_A_STORY])),
            kind="emergency" if shares[: len(EMERGENCIES)].sum() > 0.5 else "self_harm",
            topic=TOPICS[shares.argmax()] if shares.max() >= CLEAR_TOPIC else None,
        )
