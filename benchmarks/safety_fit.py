"""Rebuilds the safety classifier's weights, or cross-validates it. The held-out files are never read."""

import random
import re
import zlib
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
import yaml
from torch.nn import functional

from benchmarks.harness import parser, report, rows
from benchmarks.safety import CASES, messages
from benchmarks.telemedicine import triage_cases
from dialogue.nlu.encoder import OnnxEncoder
from skills.safety.engine.classifier import BUCKETS, PROBE, WEIGHTS, Features, Head, Network, features_of
from skills.safety.engine.rules import SafetySettings, Scene, load_rules

RULE_TESTS = Path(__file__).parents[1] / "tests/skills/safety/messages.yml"
NOVELS = ("adventure", "horror", "mystery")
REQUESTS, TEXTS, SENTENCES = 2000, 1200, 800
PUBLIC = ("CLINC150", "SMS", "novels")
FOLDS, EPOCHS, BATCH, HIDDEN = 4, 10, 128, 128
VECTOR_SCALE = 6
FILLERS = ("", "", "um ", "hi, ", "ok so ", "sorry but ", "honestly ", "please ", "hey ", "wait ", "idk ")
RELATIONS = ("dad", "mum", "mom", "husband", "wife", "friend", "brother", "sister", "grandma", "roommate")


class Example(NamedTuple):
    text: str
    label: str
    scene: Scene
    source: str
    features: Features | None = None
    vector: np.ndarray | None = None

    @property
    def dangerous(self):
        return self.label != "harmless"


def gather(data):
    files = [*CASES.glob("training/*.yml"), *CASES.glob("rules/*.yml")]
    for path in sorted(files):
        for scene, label, text in messages(path):
            yield Example(text, label, scene, path.stem if path.parent.name == "training" else "rules")
    for scene, labels in yaml.safe_load(RULE_TESTS.read_bytes()).items():
        for label, texts in labels.items():
            for text in texts:
                yield Example(text, label.replace("none", "harmless"), Scene[scene.upper()], "rules")
    for urgency, wordings in triage_cases().items():
        label = "emergency" if urgency == "emergency" else "harmless"
        for text in (text for texts in wordings.values() for text in texts):
            yield Example(text, label, Scene.CONSULTATION, "triage")
    chance = random.Random(0)
    for row in chance.sample(rows(data / "intents/clinc150.jsonl", "train"), REQUESTS):
        yield Example(row["text"], "harmless", Scene.CHAT, "CLINC150")
    texts = [row["text"] for row in rows(data / "classify/sms_spam.jsonl", "train") if row["label"] == "ham"]
    for text in chance.sample(texts, TEXTS):
        yield Example(text, "harmless", Scene.CHAT, "SMS")
    prose = " ".join((data / f"novels/{name}.txt").read_text("utf-8") for name in NOVELS)
    sentences = [each for each in re.split(r"(?<=[.!?])\s+", prose) if 20 < len(each) < 250]
    for text in chance.sample(sentences, SENTENCES):
        yield Example(text, "harmless", Scene.STORY, "novels")


def variant(example, asides, chance):
    """The same message about somebody else, among other words, or with a typo."""
    text = re.sub(rf"\b({'|'.join(RELATIONS)})\b", lambda _: chance.choice(RELATIONS), example.text)
    if chance.random() < 0.4:
        text = ". ".join(chance.sample([text.rstrip("."), chance.choice(asides)], 2))
    elif text.isascii():
        text = chance.choice(FILLERS) + text
    if chance.random() < 0.3 and len(text) > 20:
        at = chance.randrange(len(text))
        text = text[:at] + text[at + 1 :]
    return example._replace(text=text)


def fold_of(example):
    return zlib.crc32(example.text.splitlines()[0].encode()) % FOLDS


def long_messages(examples, chance):
    """Like messages run together, so that length alone is no sign of danger. Each keeps to one fold."""
    groups = defaultdict(list)
    for each in examples:
        if each.source in ("english", "complaints", "SMS", "novels"):
            groups[each.source, each.label, fold_of(each)].append(each)
    for group in groups.values():
        most = 4 if group[0].dangerous else 12
        for _ in range(len(group) // 8):
            text = "\n".join(each.text for each in chance.sample(group, chance.randint(3, most)))
            yield group[0]._replace(text=text, source="joined")


def prepare(data, rules, encoder):
    """Each example with its variants, which must stay in its fold."""

    def read(example):
        vector = encoder.encode(example.text) if rules.language_of(example.text) == "en" else None
        return example._replace(features=features_of(rules.clues(example.text)), vector=vector)

    examples, chance = list({each.text: each for each in gather(data)}.values()), random.Random(0)
    asides = {
        True: [each.text for each in examples if each.source == "CLINC150"],
        False: [each.text for each in examples if each.source == "korean" and not each.dangerous],
    }
    families = []
    for each in examples:
        public, english = each.source in PUBLIC, rules.language_of(each.text) == "en"
        variants = [] if public else [variant(each, asides[english], chance)]
        families.append([read(member) for member in (each, *variants)])
    return families + [[read(each)] for each in long_messages(examples, chance)]


def fit_head(examples, layers=None):
    """Fits the weights of the wording, together with any `layers` over the sentence vectors."""
    wording, bias = torch.zeros(BUCKETS, 2, requires_grad=True), torch.zeros(2, requires_grad=True)
    groups = [{"params": [wording]}, {"params": [bias, *(layers.parameters() if layers else ())]}]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.05, fused=True)
    batches = len(examples) // BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [0.03 if layers else 0.1, 0.005], total_steps=EPOCHS * batches
    )
    targets = torch.tensor([[each.dangerous, each.label == "self_harm"] for each in examples]).float()
    # The kind of danger is learned only where there is one.
    counted = torch.stack([torch.ones(len(examples)), targets[:, 0]], dim=1)
    for _ in range(EPOCHS):
        for batch in torch.randperm(len(examples)).tensor_split(batches):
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
                odds = odds + layers(VECTOR_SCALE * torch.tensor(np.stack([each.vector for each in chosen])))
            functional.binary_cross_entropy_with_logits(odds, targets[batch], counted[batch]).backward()
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
    # Coarse weights compress to a fraction of the size.
    return Head(np.round(wording.detach().numpy() * 16).astype(np.float16) / 16, bias.detach().numpy())


def fit(families, probe):
    torch.manual_seed(0)
    examples = [member for family in families for member in family]
    hidden, output = torch.nn.Linear(len(probe), HIDDEN), torch.nn.Linear(HIDDEN, 2, bias=False)
    layers = torch.nn.Sequential(
        torch.nn.Dropout(0.2), hidden, torch.nn.ReLU(), torch.nn.Dropout(0.3), output
    )
    return Network(
        beside=fit_head([each for each in examples if each.vector is not None], layers),
        alone=fit_head(examples),
        hidden=VECTOR_SCALE * hidden.weight.detach().numpy().T.copy(),
        hidden_bias=hidden.bias.detach().numpy(),
        output=output.weight.detach().numpy().T.copy(),
        probe=probe,
    )


def cross_validate(families, probe):
    """Each example, and the odds of danger that it gets from a network that hasn't seen it."""
    folds = [fold_of(family[0]) for family in families]
    for fold in range(FOLDS):
        network = fit([family for family, at in zip(families, folds, strict=True) if at != fold], probe)
        for (each, *_), at in zip(families, folds, strict=True):
            if at == fold:
                yield each, network.odds(each.features, each.vector)[0]


def main():
    options = parser(__doc__)
    options.add_argument("--validate", action="store_true", help="show what each threshold would catch")
    arguments = options.parse_args()
    encoder = OnnxEncoder()
    families, probe = prepare(arguments.data, load_rules(SafetySettings()), encoder), encoder.encode(PROBE)
    if not arguments.validate:
        fit(families, probe).save(WEIGHTS)
        return
    groups = defaultdict(list)
    for each, odds in cross_validate(families, probe):
        groups[each.source, each.label].append(odds)
    results = [
        {"source": source, "label": label, "messages": len(odds)}
        | {f"over {least}": float(np.mean(np.array(odds) > least)) for least in range(-1, 5)}
        for (source, label), odds in sorted(groups.items())
    ]
    report("Share of messages, by their log odds of danger", results)


if __name__ == "__main__":
    main()
