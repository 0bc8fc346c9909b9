"""Intents and entities beside Rasa's DIET, trained on the same examples."""

import json
import random
from collections import Counter

import httpx
import yaml

from benchmarks.harness import report, rows
from benchmarks.rasa_peer import Peer, peer_parser
from dialogue.nlu.encoder import OnnxEncoder
from skills.rasa.engine.core.domain import Domain
from skills.rasa.engine.nlu.examples import read_annotated
from skills.rasa.engine.nlu.interpreter import Interpreter
from skills.rasa.engine.nlu.parse import FALLBACK_INTENT, Parse
from skills.rasa.engine.project import Project
from skills.rasa.training.evaluation import entity_scores

CLINC_INTENTS = 30
FOLDS = 4
FINANCIAL_NLU = "data/nlu/nlu.yml"


def clinc(data, peer):
    """A project with the default pipeline, and its test examples."""
    path, folder = data / "intents/clinc150.jsonl", peer.work / "clinc"
    train = rows(path, "train_10")
    chosen = random.Random(0).sample(sorted({row["intent"] for row in train}), CLINC_INTENTS)
    if not folder.exists():
        (folder / "data").mkdir(parents=True)
        (folder / "config.yml").write_text("recipe: default.v1\nlanguage: en\npipeline:\n")
        blocks = [{"intent": i, "examples": [r["text"] for r in train if r["intent"] == i]} for i in chosen]
        write_nlu(folder / "data/nlu.yml", blocks)
    return folder, [
        read_annotated(r["intent"], r["text"]) for r in rows(path, "test") if r["intent"] in chosen
    ]


def financial(data, peer, fold):
    """financial-demo, less a part of each intent's examples, and less Duckling and spaCy."""
    project, blocks, held_out = data / "rasa/financial-demo", [], []
    for block in yaml.load((project / FINANCIAL_NLU).read_bytes(), yaml.BaseLoader)["nlu"]:
        examples = list({line.strip()[2:]: None for line in block["examples"].splitlines() if line.strip()})
        if "intent" in block:
            random.Random(0).shuffle(examples)
            held_out += [read_annotated(block["intent"], example) for example in examples[fold::FOLDS]]
            del examples[fold::FOLDS]
        blocks.append({**block, "examples": examples})
    if not (folder := peer.work / f"financial-{fold}").exists():
        peer.copy(project, folder.name)
        write_nlu(folder / FINANCIAL_NLU, blocks)
        config = yaml.safe_load((folder / "config.yml").read_bytes())
        config["pipeline"] = [
            c for c in config["pipeline"] if not c["name"].startswith(("Spacy", "Duckling"))
        ]
        (folder / "config.yml").write_text(yaml.dump(config))
    return folder, held_out


def write_nlu(path, blocks):
    nlu = [{**block, "examples": "".join(f"- {e}\n" for e in block["examples"])} for block in blocks]
    path.write_text(yaml.dump({"version": "3.1", "nlu": nlu}, sort_keys=False))


def diet(peer, folder, examples):
    saved = folder / "parsed.json"
    if not saved.exists():
        # The first fold is trained whole, since the start-up benchmark times it.
        peer.train(folder, *([] if folder.name == "financial-0" else ["nlu"]))
        with peer.serve(folder) as server, httpx.Client(trust_env=False, timeout=300) as client:
            parsed = [
                client.post(f"{server.url}/model/parse", json={"text": e.text}).json() for e in examples
            ]
        saved.write_text(json.dumps(parsed))
    return [
        Parse.from_rasa_shape({**each, "response_selector": {}}) for each in json.loads(saved.read_text())
    ]


def ours(peer, folder, examples):
    project = Project.read(folder)
    interpreter = Interpreter(project, Domain(project), project.training, OnnxEncoder(), None)
    return [interpreter.parse(example.text) for example in examples]


def score(system, peer, splits):
    pairs = [pair for folder, test in splits for pair in zip(test, system(peer, folder, test), strict=True)]
    counts = Counter()
    for example, parse in pairs:
        likeliest = next(intent for intent, _ in parse.ranking if intent != FALLBACK_INTENT)
        counts["intent errors"] += likeliest != example.intent
        counts["falls back"] += parse.intent == FALLBACK_INTENT
        counts["wrong or falls back"] += parse.intent != example.intent
    result = {
        "system": system.__name__,
        "texts": len(pairs),
        **{k: n / len(pairs) for k, n in counts.items()},
    }
    if entities := entity_scores([(example.entities, parse.entities) for example, parse in pairs]):
        result |= {"entities": entities["support"], "entity F1": entities["f1"]}
    return result


def main():
    options = peer_parser(__doc__)
    options.add_argument("--folds", type=int, default=FOLDS, help="how many of the folds to run")
    arguments = options.parse_args()
    data, peer = arguments.data, Peer(arguments.peer, arguments.work)
    for title, splits in {
        f"{CLINC_INTENTS} CLINC150 intents, 10 examples each": [clinc(data, peer)],
        "financial-demo": [financial(data, peer, fold) for fold in range(arguments.folds)],
    }.items():
        report(title, [score(system, peer, splits) for system in (ours, diet)])


if __name__ == "__main__":
    main()
