"""What `interpreter.model` makes of the openings that the classifier is unsure of, through llama.cpp."""

import argparse
import asyncio
import statistics
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from agent.adviser import open_adviser
from agent.config import Config, packaged_config
from agent.testing import chatting
from benchmarks.harness import report, rows
from benchmarks.routing import OPENINGS, read
from dialogue.interpreter.adviser import InterpreterSettings
from dialogue.interpreter.requests import Doubt
from dialogue.models import ModelSpec
from dialogue.stack import Stack
from dialogue.yamlfile import load
from tests.support.llama_server import SMALL, LlamaServer

MODELS = [SMALL, "HuggingFaceTB/SmolLM2-360M-Instruct"]
OUT_OF_SCOPE_DOUBTS = 30


def doubts(chat, texts):
    """Each with the skill that it is for."""
    steps = ((read(chat, Stack(), text)[0], skill) for text, skill in texts)
    return [(step, skill) for step, skill in steps if isinstance(step, Doubt)]


async def advise(chat, adviser, cases):
    counts, seconds = Counter(right=0, wrong=0, asked=0), []
    for doubt, skill in cases:
        started = time.perf_counter()
        chosen = await adviser.choose(doubt, "", chat.manager.registry.speakers, confidential=False)
        seconds.append(time.perf_counter() - started)
        counts["asked" if chosen is None else "right" if chosen.option.skill == skill else "wrong"] += 1
    return {"doubts": len(cases), **counts, "median s": f"{statistics.median(seconds):.1f}"}


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of public data sets")
    data = parser.parse_args().data
    splits = load(OPENINGS, dict[str, dict[str, list[str]]]).values()
    openings = [(text, skill) for split in splits for skill, texts in split.items() for text in texts]
    others = [
        (row["text"], None) for row in rows(data / "intents/clinc150.jsonl", "test") if not row["intent"]
    ]
    results = []
    async with chatting(Config.load(packaged_config())) as chat:
        sets = {
            "for a skill": doubts(
                chat, [case for case in openings if case[1] in chat.manager.registry.speakers]
            ),
            "out of scope": doubts(chat, others)[:OUT_OF_SCOPE_DOUBTS],
        }
        for model in MODELS:
            with LlamaServer(model=model) as server:
                settings = InterpreterSettings(seconds=300)
                with closing(open_adviser(ModelSpec(**server.spec()), settings)) as adviser:
                    for name, cases in sets.items():
                        results.append({"model": model, "texts": name, **await advise(chat, adviser, cases)})
    report("A second opinion", results)


if __name__ == "__main__":
    asyncio.run(main())
