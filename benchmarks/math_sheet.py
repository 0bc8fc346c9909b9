"""Times `parlour batch math` on a sheet of 100,000 rows, and measures its peak memory.

Every row is another pair of texts, so no cache helps: a public pair has a different number added to both
sides, or is spaced differently where a number can't be added.
"""

import csv
import os
import resource
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from benchmarks.harness import parser, report, rows


def timed_batch(folder: Path, suffix: str) -> dict[str, float]:
    """Marks class.csv in a new process, so start-up is counted."""
    (folder / "config.yml").write_text("skills: {math: {}}", "utf-8")
    command = [sys.executable, "-m", "agent.cli", "batch", "math", "class.csv", "--out", f"marked.{suffix}"]
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[1])}
    start, before = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)
    seconds, usage = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    return {
        "seconds": seconds,
        "CPU seconds": usage.ru_utime + usage.ru_stime - before.ru_utime - before.ru_stime,
        "peak MB": usage.ru_maxrss / 1024,
    }


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--rows", type=int, default=100_000)
    options.add_argument("--out", default="csv", help="csv, jsonl or xlsx")
    arguments = options.parse_args()
    pairs = rows(arguments.data / "math/pairs.jsonl")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with (folder / "class.csv").open("w", newline="", encoding="utf-8") as sheet:
            writer = csv.writer(sheet)
            writer.writerow(["learner", "reference", "answer", "form"])
            for number, pair in enumerate(islice(cycle(pairs), arguments.rows)):
                lap = number // len(pairs)
                tail = f" + {lap}" if pair["kind"] in ("number", "expression", "equation") else " " * lap
                writer.writerow(
                    [f"learner {number % 500}", pair["reference"] + tail, pair["answer"] + tail, "any"]
                )
        figures = timed_batch(folder, arguments.out)
    report(f"{arguments.rows:,} rows", [figures])


if __name__ == "__main__":
    main()
