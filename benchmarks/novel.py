"""Writes 60 scenes with the role layer and without it, for a judge who isn't told which is which.

A run leaves `pairs.yml` in the work folder. A judge answers in `verdicts.yml`, which the next run scores.
"""

import argparse
import asyncio
import json
import random
from collections import Counter
from pathlib import Path

import yaml

from benchmarks.harness import report
from benchmarks.novel_bench import cases, default_generator, raw_draft
from dialogue.downloads import cache_folder
from dialogue.training.progress import track
from skills.novel import job
from skills.novel.engine.generation import Generator
from skills.novel.engine.orders import Order
from skills.novel.engine.story import Character

SYSTEMS = ("raw", "checked")
JUDGING = """\
# Two drafts, A and B, answer each request. Judge them as the writer who made the request would. For each
# number write a line in verdicts.yml, such as:
#   7: {A: {events: [right, missing], contradictions: 1},
#       B: {events: [reversed, right], contradictions: 0}, better: A}
# `events` has a word for each listed event: `right` (it is told, in any words or through dialogue, with the
# right person doing it to the right person), `reversed` or `missing`. `contradictions` counts the statements
# that contradict the story, cast, lore, request or the draft itself. `better` is A, B or neither.
"""


async def write(generator: Generator, case: dict, seed: int) -> dict:
    """Both drafts. They share a manuscript, so that the model reads the prompt once."""
    manuscript = await job.loose_manuscript(generator, case["story"])
    if case["cast"]:
        entries = (entry.partition(", ") for entry in case["cast"])
        manuscript.bible.cast = [Character(name=name, description=about) for name, _, about in entries]
    manuscript.bible.lore = case["lore"]
    order = Order(case["text"], seed=seed)
    raw = await raw_draft(await generator.author(manuscript, order))
    return {
        "raw": {"text": raw},
        "checked": (await generator.compose(manuscript, order)).model_dump(mode="json"),
    }


def written(work: Path, scenes: list[dict]) -> list[dict]:
    file = work / "scenes.jsonl"
    rows = [json.loads(line) for line in file.read_text("utf-8").splitlines()] if file.exists() else []
    if len(rows) < len(scenes):
        with default_generator() as generator, file.open("a", encoding="utf-8") as lines:
            for number in track(range(len(rows), len(scenes)), "Writing"):
                rows.append(asyncio.run(write(generator, scenes[number], number)))
                print(json.dumps(rows[-1]), file=lines, flush=True)
    return rows[: len(scenes)]


def letters(number: int) -> dict[str, str]:
    return dict(zip(SYSTEMS, random.Random(f"pair {number}").sample("AB", 2), strict=True))


def figures(system: str, scenes: list[dict], rows: list[dict], verdicts: dict) -> dict:
    counts = Counter()
    for number, (case, row) in enumerate(zip(scenes, rows, strict=True)):
        counts["length within a third"] += abs(len(row["text"].split()) / case["words"] - 1) <= 1 / 3
        if verdict := verdicts.get(number):
            own = verdict[letters(number)[system]]
            for kind in ("right", "reversed", "missing"):
                counts[f"events {kind}"] += own["events"].count(kind)
            counts["contradictions"] += own["contradictions"]
            counts["preferred"] += verdict["better"] == letters(number)[system]
    return {"system": system, "scenes": len(rows), **counts}


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--data", help="not needed: the cases are in benchmarks/novel_cases")
    options.add_argument("--work", type=Path, help="keeps the scenes, so that a run can resume")
    options.add_argument("--cases", choices=("blind_scenes", "scenes"), default="blind_scenes")
    options.add_argument("--scenes", type=int, help="only the first so many")
    arguments = options.parse_args()
    scenes = cases(arguments.cases)[: arguments.scenes]
    work = arguments.work or cache_folder("benchmarks", "novel", arguments.cases)
    work.mkdir(parents=True, exist_ok=True)
    both = written(work, scenes)
    rows = {system: [row[system] for row in both] for system in SYSTEMS}
    pairs = {
        number: case | dict(sorted((letters(number)[each], rows[each][number]["text"]) for each in SYSTEMS))
        for number, case in enumerate(scenes)
    }
    text = yaml.safe_dump(pairs, sort_keys=False, allow_unicode=True, width=10_000)
    (work / "pairs.yml").write_text(JUDGING + text, "utf-8")
    verdicts = yaml.safe_load(file.read_bytes()) if (file := work / "verdicts.yml").exists() else {}
    report("Scenes", [figures(system, scenes, rows[system], verdicts) for system in SYSTEMS])


if __name__ == "__main__":
    main()
