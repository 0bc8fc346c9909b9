"""Times `parlour batch math` on a form's export of 1,000 pupils and 40 questions, with no key.

Three answers in five are right. The others have one of their numbers changed, so each question has dozens
of distinct wrong answers to diagnose.
"""

import argparse
import csv
import random
import re
import tempfile
from contextlib import closing
from pathlib import Path

from benchmarks.harness import report
from benchmarks.math_sheet import timed_batch
from skills.math.engine.bank import SHIPPED_BANK, Bank
from skills.math.engine.checker import Checker
from skills.math.engine.marking import Marker


def slipped(answer: str, generator: random.Random) -> str:
    number = generator.choice(list(re.finditer(r"\d+", answer)))
    changed = abs(int(number[0]) + generator.choice((-1, 1)) * generator.randint(1, 20))
    return f"{answer[: number.start()]}{changed}{answer[number.end() :]}"


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--pupils", type=int, default=1000)
    options.add_argument("--questions", type=int, default=40)
    options.add_argument("--out", default="csv", help="csv, jsonl or xlsx")
    arguments = options.parse_args()
    generator = random.Random(0)
    with closing(Checker()) as checker:
        bank = Bank(SHIPPED_BANK, Marker(checker))
        seeds = generator.sample([each for each in bank.questions.values() if each.vary], arguments.questions)
        questions = [asked for each in seeds if (asked := bank.asked(bank.instance(each, generator)))]
    with tempfile.TemporaryDirectory() as scratch:
        with (Path(scratch) / "class.csv").open("w", newline="", encoding="utf-8") as sheet:
            writer = csv.writer(sheet)
            writer.writerow(["Timestamp", "Email Address", *(each.question for each in questions)])
            for pupil in range(arguments.pupils):
                answers = [each.reference for each in questions]
                answers = [each if generator.random() < 0.6 else slipped(each, generator) for each in answers]
                writer.writerow(["2027-01-02 09:00", f"pupil{pupil}@example.org", *answers])
        figures = timed_batch(Path(scratch), arguments.out)
    report(f"{arguments.pupils:,} pupils by {len(questions)} questions", [figures])


if __name__ == "__main__":
    main()
