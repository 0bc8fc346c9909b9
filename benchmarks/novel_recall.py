"""Whether a fact planted at least 20,000 words earlier reaches the prompt of a turn that concerns it."""

import asyncio
from pathlib import Path

from benchmarks.harness import parser, report
from benchmarks.novel_bench import cases, default_generator, excerpt
from skills.novel import job
from skills.novel.engine.generation import Generator
from skills.novel.engine.orders import Order

DISTANCE = 20_000


async def measure(generator: Generator, data: Path, split: str) -> dict:
    facts = cases("stories")["facts"][split]
    early = excerpt(data, 8000, "adventure").split("\n\n")
    for number, (fact, _) in enumerate(facts):
        early[3 + number * (len(early) - 3) // len(facts)] += f" {fact}"
    manuscript = await job.loose_manuscript(
        generator, "\n\n".join([*early, excerpt(data, DISTANCE, "horror")])
    )
    reached = 0
    for fact, note in facts:
        reached += fact in (await generator.author(manuscript, Order(note))).drafter.prompt.request
    return {"split": split, "turns": len(facts), "fact in the prompt": reached}


def main() -> None:
    data = parser(__doc__).parse_args().data
    with default_generator() as generator:
        report("Recall", [asyncio.run(measure(generator, data, split)) for split in ("dev", "test")])


if __name__ == "__main__":
    main()
