"""Times `parlour batch math` on a sheet of 100,000 rows, and measures its peak memory.

Every row is another pair of texts, so no cache helps: a public pair has a different number added to both
sides, or is spaced differently where a number can't be added.
"""

import csv
import resource
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from benchmarks.harness import parser, report, rows


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--rows", type=int, default=100_000)
    options.add_argument("--out", default="csv", help="csv, jsonl or xlsx")
    arguments = options.parse_args()
    pairs = rows(arguments.data / "math/pairs.jsonl")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "config.yml").write_text("skills: {math: {}}", "utf-8")
        with (folder / "class.csv").open("w", newline="", encoding="utf-8") as sheet:
            writer = csv.writer(sheet)
            writer.writerow(["learner", "reference", "answer", "form"])
            for number, pair in enumerate(islice(cycle(pairs), arguments.rows)):
                lap = number // len(pairs)
                tail = f" + {lap}" if pair["kind"] in ("number", "expression", "equation") else " " * lap
                writer.writerow(
                    [f"learner {number % 500}", pair["reference"] + tail, pair["answer"] + tail, "any"]
                )
        command = [
            Path(sys.executable).with_name("parlour"),
            "batch",
            "math",
            "class.csv",
            "--out",
            f"marked.{arguments.out}",
        ]
        start, before = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run(command, cwd=folder, check=True)
        seconds = time.perf_counter() - start
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    figures = {
        "seconds": seconds,
        "CPU seconds": usage.ru_utime + usage.ru_stime - before.ru_utime - before.ru_stime,
        "peak MB": usage.ru_maxrss / 1024,
    }
    report(f"{arguments.rows:,} rows", [figures])


if __name__ == "__main__":
    main()
