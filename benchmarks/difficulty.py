"""Scores difficulty's learners on CSAT or CLEAR, beside predicting the mean."""

import json
import random
import tempfile
from contextlib import closing
from pathlib import Path

from agent.assistant import Assistant
from agent.config import Config
from benchmarks.harness import parser, report, rows
from skills.difficulty.training.options import EvalOptions


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--set", choices=["csat", "clear"], default="csat")
    options.add_argument("--model", help="a chat model, for the prompted features")
    options.add_argument("--sample", type=int, help="use only this many items")
    options.add_argument("--keep", type=Path, help="a folder that keeps vectors and replies between runs")
    chosen = options.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        source, config = chosen.data / "difficulty" / f"{chosen.set}.jsonl", Path(folder, "config.yml")
        if chosen.sample:
            sample = random.Random(0).sample(rows(source), chosen.sample)
            source = Path(folder, "sample.jsonl")
            source.write_text("\n".join(map(json.dumps, sample)))
        data = str(chosen.keep.resolve()) if chosen.keep else folder
        config.write_text(json.dumps({"data": data, "skills": {"difficulty": {"model": chosen.model}}}))
        with closing(Assistant(Config.load(config))) as assistant:
            scored = assistant.skill("difficulty").evaluate(source, EvalOptions())
    for split, sets in scored["splits"].items():
        title, results = (
            f"{split}: {sets.pop('items')} items",
            [{"learner": "mean", **sets.pop("predict_the_mean")}],
        )
        for name, learners in sets.items():
            results += [{"learner": f"{learner}, {name}", **figures} for learner, figures in learners.items()]
        report(title, results)
    print("", *scored["notes"], sep="\n")


if __name__ == "__main__":
    main()
