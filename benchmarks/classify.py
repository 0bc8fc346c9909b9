"""Accuracy and speed of the classifier on the SMS Spam Collection, beside scikit-learn's naive Bayes."""

import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

from agent.assistant import Assistant
from agent.config import Config
from agent.jobs import Job
from benchmarks.harness import parser, report, rows
from skills.classify.training.records import TrainOptions
from skills.common.sheets import render
from skills.common.tables import parse_table

COMMAND_COPIES = 100


def main() -> None:
    source = parser(__doc__).parse_args().data / "classify/sms_spam.jsonl"
    train, test = rows(source, "train"), rows(source, "test")
    texts = [row["text"] for row in test]
    content = render([{"text": text} for text in texts], ".jsonl")
    peer = make_pipeline(CountVectorizer(), MultinomialNB())
    peer.fit([row["text"] for row in train], [row["label"] for row in train])
    with TemporaryDirectory() as scratch:
        config, many = Path(scratch, "config.yml"), Path(scratch, "many.jsonl")
        config.write_text("data: ./data\nskills: {classify: {}}\n")
        many.write_bytes(content * COMMAND_COPIES)
        with closing(Assistant(Config.load(config))) as assistant:
            skill = assistant.skill("classify")
            skill.train(source, TrainOptions())
            job, table = Job(skill), parse_table("test.jsonl", content)
            systems: dict[str, Callable[[], list[str]]] = {
                "Parlour's job, with deciding words": lambda: [row["predicted"] for row in job.run(table)],
                "scikit-learn's defaults, labels only": lambda: list(peer.predict(texts)),
            }
            results = []
            for name, predict in systems.items():
                errors = sum(label != row["label"] for label, row in zip(predict(), test, strict=True))
                figures = {"errors": errors, "accuracy": 1 - errors / len(test)}
                results.append({"system": name, **figures, "texts a second": _rate(predict, len(test), 5)})
        command = [sys.executable, "-m", "agent.cli", "batch", "classify", many, "--config", config]
        rate = _rate(
            lambda: subprocess.run(command, check=True, capture_output=True), len(test) * COMMAND_COPIES, 1
        )
        results.append({"system": "`parlour batch`, start to exit", "texts a second": rate})
    report(f"SMS spam, {len(test):,} test messages", results)


def _rate(run: Callable[[], object], texts: int, repeats: int) -> int:
    started = time.perf_counter()
    for _ in range(repeats):
        run()
    return round(texts * repeats / (time.perf_counter() - started))


if __name__ == "__main__":
    main()
