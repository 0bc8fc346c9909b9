"""Rebuilds the weights: `python -m skills.safety.training --data DATA`."""

import argparse
import random
from pathlib import Path

from dialogue.nlu.encoder import OnnxEncoder
from skills.safety.engine.detector import GRAPH
from skills.safety.engine.rules import SafetySettings, load_rules
from skills.safety.engine.screen import WEIGHTS
from skills.safety.training.detector import train_detector
from skills.safety.training.messages import (
    Message,
    harmless_messages,
    own_messages,
    patients_messages,
    varied,
)
from skills.safety.training.screen import train_screen

SAMPLES = {
    "commands": 700,
    "consultations": 350,
    "after an alert": 200,
    "requests": 400,
    "texts": 150,
    "forum": 130,
    "forum sentences": 450,
    "directions": 350,
    "novels": 250,
    "patients": 300,
}
"""How much of each borrowed source an epoch has. Each epoch draws afresh."""


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--data", type=Path, required=True, help="the folder of public data")
    options.add_argument("--only", choices=["screen", "detector"])
    options.add_argument("--epochs", type=int, default=4, help="for the detector")
    arguments = options.parse_args()
    rules, chance = load_rules(SafetySettings()), random.Random(0)
    own = own_messages()
    borrowed = harmless_messages(arguments.data, rules) | {"patients": list(patients_messages())}
    english = [each for each in own if rules.language_of(each.text) == "en"]
    others = [each for each in own if rules.language_of(each.text) != "en"]
    sources = (english, borrowed["commands"], borrowed["consultations"], borrowed["forum sentences"])
    asides = [each for source in sources for each in source if not each.dangerous and len(each.text) < 80]

    def drawn(times: int) -> list[Message]:
        counts = {name: min(times * count, len(borrowed[name])) for name, count in SAMPLES.items()}
        return [each for name, count in counts.items() for each in chance.sample(borrowed[name], count)]

    def epoch(messages: list[Message]) -> list[Message]:
        return [varied(each, asides, chance) for each in messages]

    if arguments.only != "screen":
        train_detector([epoch(english + drawn(1)) for _ in range(arguments.epochs)], GRAPH)
    if arguments.only != "detector":
        # Telling a story's dangers from real ones is the detector's job.
        messages = epoch([each for each in english if each.dangerous or not each.story]) + drawn(2)
        other_asides = [each for each in others if not each.dangerous]
        messages += others + [varied(each, other_asides, chance) for each in others]
        train_screen(messages, rules, OnnxEncoder()).save(WEIGHTS)


if __name__ == "__main__":
    main()
