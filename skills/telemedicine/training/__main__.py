"""Rebuilds the reader's weights: `python -m skills.telemedicine.training --data DATA`."""

import argparse
from pathlib import Path

from dialogue.nlu.encoder import OnnxEncoder
from skills.telemedicine.engine.assessor import Assessor
from skills.telemedicine.engine.knowledge import load_knowledge
from skills.telemedicine.engine.reading.parser import Parser
from skills.telemedicine.engine.reading.tagger import GRAPH, JUDGES, WEIGHTS, Judges
from skills.telemedicine.training import corpus
from skills.telemedicine.training.judges import fit_judges


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--data", type=Path, required=True, help="the folder of public data sets")
    options.add_argument("--out", type=Path, default=WEIGHTS)
    options.add_argument(
        "--epochs", type=int, default=5, help="0 keeps the encoder, and fits only the judges"
    )
    options.add_argument("--checkpoint", type=Path, help="a file to go on from if it exists, and to save to")
    options.add_argument("--rate", type=float, default=2e-4)
    options.add_argument("--seed", type=int, default=0)
    arguments = options.parse_args()
    knowledge, encoder, out = load_knowledge(), OnnxEncoder(), arguments.out

    def written(kind: str) -> list[corpus.Example]:
        paths = sorted(corpus.DATA.glob(f"{kind}-*.txt"))
        return [each for path in paths for each in corpus.written(path, knowledge)]

    examples = written("messages")
    examples += corpus.meqsum(arguments.data, corpus.DATA / "meqsum-train.txt")
    examples += corpus.spoken(arguments.data)
    seen = [each for each in examples if not each.held_back]
    if arguments.epochs:
        from skills.telemedicine.training.encoder import Run, tune_encoder

        out.mkdir(parents=True, exist_ok=True)
        lay = list(corpus.psytar(arguments.data, Parser(knowledge)))
        run = Run(out / GRAPH, arguments.epochs, arguments.rate, arguments.seed, arguments.checkpoint)
        tune_encoder(knowledge, encoder, seen, lay, run)
        (out / JUDGES).write_text(Judges(findings=list(knowledge.findings)).model_dump_json(), "utf-8")
    unseen = [*(each for each in examples if each.held_back), *written("judging")]
    judges = fit_judges(Assessor(knowledge, encoder, weights=out), unseen, seen)
    (out / JUDGES).write_text(judges.model_dump_json() + "\n", "utf-8")


if __name__ == "__main__":
    main()
