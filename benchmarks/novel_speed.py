"""The time to a 300-word scene after 800 words of story: checked, raw, and from llama.cpp's server.

"Cold" has the whole prompt to read. "Warm" has read the story already, as it has after any earlier turn.
Set LLAMA_SERVER to the peer's program. Times are scaled to a scene of just 300 words.
"""

import asyncio
import json
import os
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

import httpx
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
NOTES = (
    f"Write a conversation in which Elizabeth warns Jane about Mr. Bingley, about {WORDS} words",
    f"Mrs. Bennet scolds Kitty, and then Mr. Bennet leaves the room. {WORDS} words",
    f"Write a scene where Lydia hides a letter from Mary, {WORDS} words",
)


class Stopwatch:
    """Counts processor time beside the clock's, since only that means anything on a busy machine."""

    def __init__(self) -> None:
        self.laps = defaultdict(list)

    @contextmanager
    def lap(self, name: str, pids: list[int]) -> Iterator[dict]:
        def now() -> tuple[float, float]:
            return time.perf_counter(), sum(sum(psutil.Process(pid).cpu_times()[:2]) for pid in pids)

        start, marks = now(), {}
        marks["on_draft"] = lambda text: "first" in marks or not text.strip() or marks.update(first=now())
        yield marks
        end, scale = now(), WORDS / len(marks["text"].split())
        lap = {}
        for place, unit in enumerate(("s", "CPU s")):
            reading = marks["first"][place] - start[place]
            lap[f"first words, {unit}"] = reading
            lap[f"scene, {unit}"] = reading + scale * (end[place] - marks["first"][place])
        self.laps[name].append(lap)


def from_peer(url: str, prompt: Prompt, tokens: int, on_draft) -> str:
    messages = prompt.messages() + [{"role": "assistant", "content": prompt.opening}] * bool(prompt.opening)
    request = {
        "messages": messages,
        "max_tokens": tokens,
        "temperature": 0.65,
        "stream": True,
        "ignore_eos": True,
    }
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
    ours = [os.getpid(), model.worker.pid]
    for seed, note in enumerate(NOTES[:scenes]):
        manuscript = await job.loose_manuscript(generator, story)
        for state in ("cold", "warm"):
            order = Order(note, seed=2 * seed + (state == "warm"))  # One seed would find its examples read.
            with watch.lap(f"Parlour, checked, {state}", ours) as lap:
                lap["text"] = (await generator.compose(manuscript, order, Listeners(lap["on_draft"]))).text
            author = await generator.author(manuscript, order)
            beginning = prompts.beginning(generator.settings.wording, author.scene)
            await model.generate(beginning, Sampling(max_tokens=1))
        with watch.lap("Parlour, raw, warm", ours) as lap:
            lap["text"] = await raw_draft(
                await generator.author(manuscript, order, Listeners(lap["on_draft"]))
            )
        for state, before in (("cold", Prompt("", "Hello")), ("warm", beginning)):
            from_peer(url, before, 1, lambda _: None)
            with watch.lap(f"llama.cpp, raw, {state}", [peer.process.pid]) as lap:
                lap["text"] = from_peer(url, author.drafter.prompt, WORDS * 4 // 3, lap["on_draft"])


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
    medians = [
        {"system": name, **{key: median(lap[key] for lap in laps) for key in laps[0]}}
        for name, laps in watch.laps.items()
    ]
    report(f"Medians, on {model.options.threads} threads", medians)


if __name__ == "__main__":
    main()
