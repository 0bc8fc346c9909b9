"""The time to a 300-word scene after 800 words of story: checked, raw, and from llama.cpp's server.

Each system reads the story once, as it has after any earlier turn, and then writes each scene. "Cold" adds
that reading. Set LLAMA_SERVER to the peer's program. Times are scaled to a scene of just 300 words.
"""

import asyncio
import json
import os
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import httpx
import numpy as np
import psutil

from benchmarks.harness import parser, report
from benchmarks.novel_bench import default_generator, excerpt, raw_draft
from skills.common.language import Prompt, Sampling
from skills.novel import job
from skills.novel.engine import prompts, prose
from skills.novel.engine.generation import Generator
from skills.novel.engine.orders import Listeners, Order
from tests.support.llama_server import LlamaServer

WORDS = 300
PEERS_TOKENS = 80
"""Its pace is even, and a build without AVX2 would take minutes over a whole scene."""
NOTES = (
    f"Write a conversation in which Elizabeth warns Jane about Mr. Bingley, about {WORDS} words",
    f"Mrs. Bennet scolds Kitty, and then Mr. Bennet leaves the room. {WORDS} words",
    f"Write a scene where Lydia hides a letter from Mary, {WORDS} words",
)
UNITS = ("s", "CPU s")
"""Only the processor's time means anything on a busy machine."""


@dataclass
class Lap:
    pids: list[int]
    text: str = ""
    first: np.ndarray | None = None

    def now(self) -> np.ndarray:
        return np.array([time.perf_counter(), sum(sum(psutil.Process(p).cpu_times()[:2]) for p in self.pids)])

    def on_draft(self, text: str) -> None:
        """The writer's own event, which opens a scene at once, is not counted as the model's first words."""
        if self.first is None and text.strip() and not text.endswith("."):
            self.first = self.now()


class Stopwatch:
    def __init__(self) -> None:
        self.reading, self.first, self.scene = {}, defaultdict(list), defaultdict(list)

    @contextmanager
    def lap(self, name: str, pids: list[int]) -> Iterator[Lap]:
        """One that leaves no text is the reading of the story."""
        lap = Lap(pids)
        start = lap.now()
        yield lap
        if not lap.text:
            self.reading[name] = lap.now() - start
            return
        self.first[name].append(lap.first - start)
        self.scene[name].append(lap.first - start + (lap.now() - lap.first) * WORDS / len(lap.text.split()))

    def rows(self, unit: str) -> list[dict]:
        at, rows = UNITS.index(unit), []
        for name in self.scene:
            first, scene = (np.mean(laps[name], axis=0)[at] for laps in (self.first, self.scene))
            cold = scene + self.reading[name.partition(",")[0]][at]
            rows.append({"system": name, "first words": first, "scene": scene, "scene, cold": cold})
        return rows


def from_peer(url: str, prompt: Prompt, tokens: int, on_draft) -> str:
    messages = prompt.messages() + [{"role": "assistant", "content": prompt.opening}] * bool(prompt.opening)
    request = {"messages": messages, "max_tokens": tokens, "stream": True, "ignore_eos": True}
    text = ""
    with httpx.stream(
        "POST", f"{url}/chat/completions", json=request, timeout=None, trust_env=False
    ) as response:
        for line in response.iter_lines():
            if line.startswith("data: {"):
                text += json.loads(line[6:])["choices"][0]["delta"].get("content") or ""
                on_draft(text.removeprefix(prompt.opening))
    return text.removeprefix(prompt.opening)


async def measure(generator: Generator, peer: LlamaServer, story: str, scenes: int, watch: Stopwatch) -> None:
    url, model = peer.spec()["options"]["base_url"], generator.model
    await generator.compose(await job.loose_manuscript(generator, ""), Order("Tom falls", words=1))
    from_peer(url, Prompt("", "Hello"), 1, len)
    ours, theirs = [os.getpid(), model.worker.pid], [peer.process.pid]
    manuscript = await job.loose_manuscript(generator, story)
    beginning = prompts.beginning(
        generator.settings.wording, (await generator.author(manuscript, Order())).scene
    )
    with watch.lap("Parlour", ours):
        await model.generate(beginning, Sampling(max_tokens=1))
    with watch.lap("llama.cpp", theirs):
        from_peer(url, beginning, 1, len)
    for seed, note in enumerate(NOTES[:scenes]):
        order = Order(note, seed=seed)
        with watch.lap("Parlour, checked", ours) as lap:
            lap.text = (await generator.compose(manuscript, order, Listeners(lap.on_draft))).text
        await model.generate(beginning, Sampling(max_tokens=1))  # Or the raw model finds its request read.
        with watch.lap("Parlour, raw", ours) as lap:
            author = await generator.author(manuscript, order, Listeners(lap.on_draft))
            lap.text = await raw_draft(author, may_end=False)
        with watch.lap("llama.cpp, raw", theirs) as lap:
            lap.text = from_peer(url, author.drafter.prompt, PEERS_TOKENS, lap.on_draft)


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--scenes", type=int, default=len(NOTES))
    arguments, watch = options.parse_args(), Stopwatch()
    story = prose.last_words(excerpt(arguments.data, 1000), 800)
    with default_generator() as generator:
        model = generator.model
        flags = "--threads", str(model.options.threads), "--cache-ram", "0"
        with LlamaServer(*flags, model=model.name, context=4096) as peer:
            asyncio.run(measure(generator, peer, story, arguments.scenes, watch))
        print("The worker's memory:", psutil.Process(model.worker.pid).memory_info().rss // 10**6, "MB")
    for unit in UNITS:
        report(f"Means, in {unit}, on {model.options.threads} threads", watch.rows(unit))


if __name__ == "__main__":
    main()
