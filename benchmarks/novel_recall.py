"""Whether a fact planted at least 20,000 words earlier reaches the prompt of a turn that concerns it."""

import asyncio
from pathlib import Path

from benchmarks.harness import parser, report
from benchmarks.novel_bench import cases, default_studio, excerpt
from skills.novel import job
from skills.novel.engine import prompts
from skills.novel.engine.generation import Studio

DISTANCE = 20_000


async def measure(studio: Studio, data: Path, split: str) -> dict:
    facts = cases("stories")["facts"][split]
    early = excerpt(data, 8000, "adventure").split("\n\n")
    for number, (fact, _) in enumerate(facts):
        early[3 + number * (len(early) - 3) // len(facts)] += f" {fact}"
    manuscript = await job.loose_manuscript(studio, "\n\n".join([*early, excerpt(data, DISTANCE, "horror")]))
    reached = 0
    for fact, note in facts:
        scene = await studio.scene(manuscript, note, len(manuscript))
        reached += fact in prompts.continuing(studio.settings.wording, scene, scene.recent).request
    return {"split": split, "turns": len(facts), "fact in the prompt": reached}


def main() -> None:
    data = parser(__doc__).parse_args().data
    with default_studio() as studio:
        report("Recall", [asyncio.run(measure(studio, data, split)) for split in ("dev", "test")])


if __name__ == "__main__":
    main()
