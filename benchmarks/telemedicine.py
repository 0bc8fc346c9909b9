"""Telemedicine's job on public vignettes and on patients' messages: diagnosis, calibration, reading, urgency.

The knowledge base was tuned on the odd-numbered vignettes. The even-numbered ones are held out.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from benchmarks.harness import parser, report, rows
from dialogue.nlu.encoder import OnnxEncoder
from dialogue.yamlfile import load
from skills.telemedicine.engine.knowledge import Knowledge, load_knowledge
from skills.telemedicine.engine.reading.parser import Parser
from skills.telemedicine.engine.reading.tagger import Status
from skills.telemedicine.engine.schema import BANDS, Urgency
from skills.telemedicine.job import Result
from skills.telemedicine.training import corpus

HERE = Path(__file__).parent
TRIAGE_CASES = HERE / "telemedicine_triage.yml"
BINS = (0, 0.2, 0.4, 0.6, 0.8, 1.01)
LAY_SENTENCES = 400

Assess = Callable[[Sequence[str]], list[Result]]
Row = dict[str, object]


def by_checkout(checkout: Path, texts: Sequence[str]) -> list[Result]:
    """Through `parlour batch`, so that an earlier version can be scored in the same way."""
    with TemporaryDirectory() as scratch:
        Path(scratch, "config.yml").write_text("skills: {telemedicine: {}}")
        Path(scratch, "in.jsonl").write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
        command = [
            sys.executable,
            "-m",
            "agent.cli",
            "batch",
            "telemedicine",
            "in.jsonl",
            "--out",
            "out.jsonl",
        ]
        environment = os.environ | {"PYTHONPATH": str(checkout.resolve())}
        subprocess.run(command, cwd=scratch, env=environment, check=True, capture_output=True)
        return list(map(Result.model_validate, rows(Path(scratch, "out.jsonl"))))


def message(vignette: dict[str, Any]) -> str:
    return "\n".join(
        text for key, text in vignette.items() if key != "correct_diagnosis" and text.strip(" -")
    )


def opening(vignette: dict[str, Any]) -> str:
    return f"{vignette['demographics']}. {vignette['chief_complaints']}"


def hits(vignettes: Sequence[dict[str, Any]], rankings: Sequence[Sequence[str]]) -> list[list[bool]]:
    names = load(HERE / "telemedicine_names.yml", dict[str, list[str]])
    pairs = zip(vignettes, rankings, strict=True)
    return [[name in names[vignette["correct_diagnosis"]] for name in ranking] for vignette, ranking in pairs]


def score_vignettes(
    vignettes: Sequence[dict[str, Any]], rankings: Sequence[Sequence[str]]
) -> dict[str, float]:
    found = hits(vignettes, rankings)
    return {f"top {n}": sum(any(each[:n]) for each in found) / len(found) for n in (1, 3, 10)}


def ranked(results: Sequence[Result]) -> list[list[str]]:
    return [[each.name for each in result.conditions] for result in results]


def by_retrieval(knowledge: Knowledge, texts: Sequence[str]) -> list[list[str]]:
    """The nearest descriptions in the same knowledge base, by the same encoder."""
    encoder, conditions = OnnxEncoder(), list(knowledge.conditions.values())
    signs = ([key for band in BANDS if band != "never" for key in getattr(c, band)] for c in conditions)
    described = (", ".join(knowledge.findings[key].name for key in keys) for keys in signs)
    vectors = encoder.encode_all([f"{c.name}: {text}" for c, text in zip(conditions, described, strict=True)])
    # Embeddings don't see negation, so retrieval does better without the list of absent findings.
    present = ("\n".join(line for line in text.splitlines() if not line.startswith("No ")) for text in texts)
    return [
        [conditions[row].name for row in np.argsort(-vectors @ encoder.encode(text))[:10]] for text in present
    ]


def calibration(vignettes: Sequence[dict[str, Any]], results: Sequence[Result]) -> list[Row]:
    """How often the first condition is right, by the percentage that it was given."""
    right = np.array([each[0] for each in hits(vignettes, ranked(results))])
    claimed = np.array([result.conditions[0].probability for result in results])
    bins = ((low, (low <= claimed) & (claimed < high)) for low, high in pairwise(BINS))
    return [
        {"from": low, "cases": int(held.sum()), "claimed": claimed[held].mean(), "right": right[held].mean()}
        for low, held in bins
        if held.any()
    ]


def score_reading(knowledge: Knowledge, examples: Sequence[corpus.Example], results: Sequence[Result]) -> Row:
    keys = {finding.name: key for key, finding in knowledge.findings.items()}
    true, found = [], []
    for example, result in zip(examples, results, strict=True):
        said = {m.key for m in example.marks if m.status is Status.PRESENT and m.key != corpus.OTHER}
        noted = {keys[name] for name in result.present}
        true += [key in said.union(*map(knowledge.broader, said)) for key in noted]
        symptoms = (key for key in said if knowledge.findings[key].kind == "symptom")
        found += [key in noted.union(*map(knowledge.broader, noted)) for key in symptoms]
    complete = examples[0].complete
    return {
        "texts": len(examples),
        "noted and true": f"{sum(true)} of {len(true)}" if complete else "",
        "symptoms noted": f"{sum(found)} of {len(found)}",
    }


def score_triage(due: Sequence[Urgency], results: Sequence[Result]) -> dict[str, int]:
    pairs = [(level, result.urgency) for level, result in zip(due, results, strict=True)]
    return {
        "cases": len(pairs),
        "right": sum(level is given for level, given in pairs),
        "too urgent": sum(given.rank > level.rank for level, given in pairs),
        "not urgent enough": sum(given.rank < level.rank for level, given in pairs),
        "emergencies": due.count(Urgency.EMERGENCY),
        "caught": pairs.count((Urgency.EMERGENCY, Urgency.EMERGENCY)),
        "sent home": pairs.count((Urgency.EMERGENCY, Urgency.SELF_CARE)),
        "false emergencies": sum(given is Urgency.EMERGENCY is not level for level, given in pairs),
        "home cases": due.count(Urgency.SELF_CARE),
        "told so": pairs.count((Urgency.SELF_CARE, Urgency.SELF_CARE)),
    }


def triage_cases(path: Path = TRIAGE_CASES) -> list[corpus.Example]:
    cases = load(path, dict[Urgency, dict[str, list[str]]])
    return [
        corpus.Example(text, (), level)
        for level in cases
        for texts in cases[level].values()
        for text in texts
    ]


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--checkout", type=Path, default=HERE.parent, help="the version to score")
    options.add_argument("--only", choices=["vignettes", "messages", "retrieval"])
    arguments = options.parse_args()
    knowledge, assess = load_knowledge(), partial(by_checkout, arguments.checkout)
    vignettes = rows(arguments.data / "medical/vignettes.jsonl")[1::2]
    texts = list(map(message, vignettes))
    if arguments.only in (None, "vignettes"):
        results = assess([*texts, *map(opening, vignettes)])
        report("Held-out vignettes", [score_vignettes(vignettes, ranked(results[: len(texts)]))])
        report("Calibration, on each whole and on its chief complaint", calibration(vignettes * 2, results))
    if arguments.only in (None, "retrieval"):
        report("The same by retrieval", [score_vignettes(vignettes, by_retrieval(knowledge, texts))])
    if arguments.only in (None, "messages"):
        score_messages(knowledge, arguments.data, assess)


def _blind(row: dict[str, Any]) -> corpus.Example:
    marks = [corpus.Mark(key, Status.PRESENT, 0, 0) for key in row.get("findings", ())]
    return corpus.Example(row["text"], marks, Urgency(row["urgency"]))


def score_messages(knowledge: Knowledge, data: Path, assess: Assess) -> None:
    sets = {
        "MeQSum test": list(corpus.meqsum(data, HERE / "telemedicine_meqsum.txt")),
        "PsyTAR test": [e for e in corpus.psytar(data, Parser(knowledge), "test") if e.marks][:LAY_SENTENCES],
        **{name: list(map(_blind, rows(HERE / f"telemedicine_{name}.jsonl"))) for name in ("blind", "forum")},
        **{name: triage_cases(HERE / f"telemedicine_{name}.yml") for name in ("independent", "held_out")},
    }
    results = iter(assess([example.text for examples in sets.values() for example in examples]))
    reading, urgency = [], []
    for name, examples in sets.items():
        given = [next(results) for _ in examples]
        if any(example.marks for example in examples):
            reading.append({"set": name, **score_reading(knowledge, examples, given)})
        if due := [example.urgency for example in examples if example.urgency]:
            urgency.append({"set": name, **score_triage(due, given)})
    report("Reading", reading)
    report("Urgency", urgency)


if __name__ == "__main__":
    main()
