"""Consults with simulated patients on the public test splits, beside a classifier that asks nothing or all.

The peer is scikit-learn's logistic regression, given the opening complaint alone and then the whole record.
"""

import json
import tempfile
import time
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from benchmarks.harness import parser, report, rows
from skills.telemedicine.engine.bayes import BayesEngine, Case, Noise, Vector
from skills.telemedicine.engine.records.record import Patient
from skills.telemedicine.engine.records.simulation import TRUTHFUL, Simulation
from skills.telemedicine.training.records import EvalOptions, TrainOptions, evaluate, train

RECORDS = ("dxy", "mz4", "mdd", "synthetic90")
# GPT-2 is slow on a CPU, so it gets only this many of the records.
GPT2_TRAINING, GPT2_SAMPLE = 6000, 300

# Chosen on DDXPlus's training patients and on patients drawn from its frequencies. Even truthful patients get
# a little noise, since the frequencies aren't exact.
DDXPLUS_NOISE = Noise(missed=0.002, false=0.0002)
DDXPLUS_MIN_GAIN = 0.004
WRONG_ANSWERS = Noise(missed=0.2, false=0.02)
MAX_QUESTIONS = 30


@dataclass
class Ddxplus:
    """The Bayesian engine on DDXPlus's published frequencies."""

    bayes: BayesEngine
    prior: Vector

    def posterior(self, case):
        return self.bayes.posterior(replace(case, prior=self.prior))

    def next_question(self, case):
        if len(case.answers) >= MAX_QUESTIONS:
            return None
        return self.bayes.next_question(replace(case, prior=self.prior), min_gain=DDXPLUS_MIN_GAIN)


def ddxplus(folder):
    conditions = rows(folder / "ddxplus_conditions.jsonl")
    options = {
        row["name"]: [str(v) for v in row["possible-values"] if str(v) != str(row["default_value"])] or [""]
        for row in rows(folder / "ddxplus_evidences.jsonl")
    }
    index = {name: at for at, name in enumerate(options)}
    table = [
        [
            likelihood.get(name, {}).get(value, 0) if value else likelihood.get(name, 0)
            for name, values in options.items()
            for value in values
        ]
        for likelihood in (condition["likelihood"] for condition in conditions)
    ]
    widths, prior = [len(values) for values in options.values()], np.array([c["prior"] for c in conditions])
    ids = [condition["id"] for condition in conditions]

    def patient(row):
        # The frequencies count only the last value of a multiple choice, so the patient gives that one.
        answers = {}
        for name, _, value in (evidence.partition("_@_") for evidence in row["evidences"]):
            answers[index[name]] = options[name].index(value) + 1 if value in options[name] else 0
        return Patient(ids.index(row["disease"]), {index[row["initial"]]: True}, answers)

    patients = [patient(row) for row in rows(folder / "ddxplus_patients.jsonl", "validate")]
    for title, actual, assumed in [
        ("DDXPlus", TRUTHFUL, DDXPLUS_NOISE),
        ("DDXPlus, wrong answers", WRONG_ANSWERS, WRONG_ANSWERS),
        ("DDXPlus, wrong answers not modelled", WRONG_ANSWERS, TRUTHFUL),
    ]:
        engine = Ddxplus(BayesEngine(table, assumed, widths), prior)
        yield {
            "data": title,
            "engine": "bayes",
            **Simulation(actual, widths).score(engine, patients).model_dump(),
        }


def peer(path):
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline

    def read(split, parts):
        records = rows(path, split)
        findings = [{name: said for part in parts for name, said in row[part].items()} for row in records]
        return findings, [row["disease"] for row in records]

    def score(*parts):
        model = make_pipeline(DictVectorizer(sparse=False), LogisticRegression(max_iter=300))
        return model.fit(*read("train", parts)).score(*read("test", parts))

    return {"peer, complaint": score("explicit"), "peer, whole record": score("explicit", "implicit")}


def first_training_rows(path, scratch):
    lines = [json.dumps(row) + "\n" for row in rows(path, "train")[:GPT2_TRAINING]]
    (scratch / path.name).write_text("".join(lines), "utf-8")
    return scratch / path.name


def timing():
    chance = np.random.default_rng(0)
    for conditions in (300, 3000):
        engine, case = BayesEngine(chance.random((conditions, 1000)) ** 8), Case({1: True, 2: False})
        start = time.perf_counter()
        for _ in range(200):
            engine.next_question(case)
        yield {"conditions": conditions, "findings": 1000, "ms": (time.perf_counter() - start) * 5}


def main():
    options = parser(__doc__)
    options.add_argument("--engine", choices=["bayes", "gpt2"], default="bayes")
    options.add_argument("--only", nargs="+", choices=RECORDS, default=RECORDS)
    options.add_argument("--bfloat16", action="store_true", help="for GPT-2, on a CPU that has it")
    options.add_argument("--timing", action="store_true", help="only time the choice of a question")
    arguments = options.parse_args()
    if arguments.timing:
        report("Choosing a question", list(timing()))
        return
    folder, engine = arguments.data / "medical", arguments.engine
    if engine == "bayes":
        report("DDXPlus", list(ddxplus(folder)))
    for name in arguments.only:
        path = folder / f"{name}.jsonl"
        with tempfile.TemporaryDirectory() as scratch:
            source = first_training_rows(path, Path(scratch)) if engine == "gpt2" else path
            start = time.process_time()
            train(source, TrainOptions(engine=engine, bfloat16=arguments.bfloat16), Path(scratch))
            seconds = time.process_time() - start
            sample = GPT2_SAMPLE if engine == "gpt2" else None
            figures = evaluate(path, EvalOptions(engine=engine, sample=sample), Path(scratch))
        report(name, [{**figures, "training CPU s": seconds, **(peer(path) if engine == "bayes" else {})}])


if __name__ == "__main__":
    main()
