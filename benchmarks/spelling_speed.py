"""Times the speller beside symspellpy, and measures its start-up, its memory and how it scales."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from symspellpy import Verbosity

from benchmarks.harness import parser, report, rows
from benchmarks.spelling import correct_texts
from benchmarks.spelling_peers import symspell
from skills.spelling.engine.checker import Checker
from tests.support.word_files import paragraph, run, word_file

ROUNDS = 10
START_UP = """
import json, sys, time
start = time.perf_counter()
from skills.spelling.engine.checker import Checker
checker = Checker()
checker.proofread("come wiht me")
ready = time.perf_counter() - start
for line in sys.stdin:
    checker.proofread(line)
import psutil
resident = psutil.Process().memory_info().rss / 2**20
print(json.dumps({"seconds to a first answer": ready, "MB resident": resident}))
"""


def race(runners: Mapping[str, Callable[[str], object]], inputs: Sequence[str]) -> dict[str, float]:
    """CPU seconds for each runner. They take turns, so that a busy machine slows them alike."""
    seconds = dict.fromkeys(runners, 0.0)
    for turn in range(ROUNDS):
        for name, runner in runners.items():
            start = time.process_time()
            for item in inputs[turn::ROUNDS]:
                runner(item)
            seconds[name] += time.process_time() - start
    return seconds


def word_file_seconds(data: Path) -> dict[str, float]:
    """Two novels, with a typo in every hundredth word. The time includes starting the program."""
    text = "\n\n".join((data / f"novels/{name}.txt").read_text("utf-8") for name in ("mystery", "romance"))
    words = text.split(" ")[:100_000]
    words[::100] = [word[:2] + word[2:4][::-1] + word[4:] for word in words[::100]]
    with tempfile.TemporaryDirectory() as folder:
        source, out = Path(folder, "in.docx"), Path(folder, "out.docx")
        source.write_bytes(word_file(*(paragraph(run(part)) for part in " ".join(words).split("\n\n"))))
        before, start = os.times(), time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "agent.cli", "batch", "spelling", source, "--out", out], check=True
        )
        spent = sum(os.times()[2:4]) - sum(before[2:4])
        return {"seconds": time.perf_counter() - start, "CPU seconds": spent}


def main() -> None:
    data = parser(__doc__).parse_args().data
    texts, peer = correct_texts(data), symspell()
    checker = Checker()
    lookups = []
    for name in ("toefl", "wikipedia", "birkbeck"):
        typos = [row["typo"].lower() for row in rows(data / f"spelling/{name}.jsonl", "test")][:1000]
        runners = {
            "Parlour": checker.speller.look_up,
            "symspellpy, all ranked": lambda word: peer.lookup(word, Verbosity.ALL),
            "symspellpy, closest only": lambda word: peer.lookup(word, Verbosity.CLOSEST),
        }
        lookups.append(
            {"set": name, **{k: round(1e6 * s / len(typos)) for k, s in race(runners, typos).items()}}
        )
    report("Microseconds a lookup", lookups)

    pupils = [
        row["context"].replace("<>", row["typo"]) for row in rows(data / "spelling/holbrook.jsonl", "test")
    ]
    samples = {name: random.Random(0).sample(text.split("\n\n"), 150) for name, text in texts.items()}
    speeds = []
    for name, lines in {**samples, "holbrook": pupils}.items():
        seconds = race(
            {"Parlour": checker.proofread, "peer": lambda line: peer.lookup_compound(line, 2)}, lines
        )
        ours, theirs = (len(" ".join(lines).split()) / taken for taken in seconds.values())
        speeds.append(
            {
                "text": name,
                "Parlour": round(ours),
                "lookup_compound": round(theirs),
                "ratio": ours / theirs,
            }
        )
    report("Words a second", speeds)

    prose = texts["medlineplus"] * 11
    sizes = {"1 MB": prose[: 10**6], "10 MB": prose[: 10**7], "a word of 10,000 letters": "ab" * 5000}
    sizes["10,000 letters of Greek"] = "καλημέρα κ" * 1000
    report(
        "Seconds a text",
        [{name: race({"": checker.proofread}, [text])[""] for name, text in sizes.items()}],
    )

    report("A Word file of 100,000 words, through `parlour batch`", [word_file_seconds(data)])
    started = subprocess.run(
        [sys.executable, "-c", START_UP], input="\n".join(pupils), capture_output=True, text=True
    )
    report("A new process", [json.loads(started.stdout)])


if __name__ == "__main__":
    main()
