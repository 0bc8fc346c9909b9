"""How fast a story is written: against plain transformers, to its first words, and as it grows."""

import asyncio
import time
from pathlib import Path
from statistics import median

from benchmarks.harness import parser, report
from benchmarks.novel_bench import default_studio, excerpt
from skills.common.language import Prompt, Sampling
from skills.novel import job
from skills.novel.engine.generation import Studio

TOKENS = 24
SAMPLES = (1, 5)
PROMPT = Prompt(
    "You are a novelist.", "Write a long chapter.", opening="The storm broke over the harbour, and"
)
NOTES = ("Elizabeth hides the letter from Jane.", "", "The coachman warns Lydia.")


def our_rate(studio: Studio, count: int) -> float:
    start = time.perf_counter()
    samples = studio.model.generate_blocking(PROMPT, Sampling(count, TOKENS, temperature=0.7, seed=1))
    assert not any(each.finished for each in samples)
    return count * TOKENS / (time.perf_counter() - start)


def plain_rates(name: str, dtype: str, threads: int) -> dict[str, float]:
    import torch
    import transformers

    torch.set_num_threads(threads)
    model = transformers.AutoModelForCausalLM.from_pretrained(name, dtype=dtype)
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    text = tokenizer.apply_chat_template(PROMPT.messages(), add_generation_prompt=True, tokenize=False)
    inputs, rates = tokenizer(text + PROMPT.opening, return_tensors="pt"), {}
    model.generate(**inputs, max_new_tokens=2)
    for count in SAMPLES:
        start = time.perf_counter()
        model.generate(
            **inputs, do_sample=True, num_return_sequences=count, min_new_tokens=TOKENS, max_new_tokens=TOKENS
        )
        rates[f"{count} at once"] = count * TOKENS / (time.perf_counter() - start)
    return rates


async def turns(studio: Studio, text: str) -> dict[str, float]:
    """Each turn opens the manuscript afresh and saves it, as one in chat does."""
    manuscript = await job.loose_manuscript(studio, text)
    await manuscript.save()
    firsts, totals = [], []
    for seed, note in enumerate(NOTES):
        drafts, start = [], time.perf_counter()
        manuscript = await manuscript.open(manuscript.documents, studio.encoder)
        passage = await studio.compose(
            manuscript, note, seed=seed, on_draft=lambda _, at=drafts: at.append(time.perf_counter())
        )
        await manuscript.append(passage)
        await manuscript.save()
        firsts.append(drafts[0] - start)
        totals.append(time.perf_counter() - start)
    return {"first words, s": median(firsts), "checked passage, s": median(totals), "slowest, s": max(totals)}


def main() -> None:
    data = parser(__doc__).parse_args().data
    with default_studio() as studio:
        studio.model.generate_blocking(PROMPT, Sampling(max_tokens=2))
        rates = [{"runtime": "Parlour", **{f"{count} at once": our_rate(studio, count) for count in SAMPLES}}]
        for dtype in ("float32", "bfloat16"):
            plain = plain_rates(studio.model.name, dtype, studio.model.options.threads)
            rates.append({"runtime": f"transformers, {dtype}", **plain})
        report("Tokens a second", rates)
        sizes = [
            {"words": size, **asyncio.run(turns(studio, excerpt(data, size)))} for size in (1000, 100_000)
        ]
        report("A turn (medians)", sizes)
        status = Path(f"/proc/{studio.model.worker.pid}/status").read_text()
        print("The worker's peak memory:", int(status.split("VmHWM:")[1].split()[0]) * 1024 // 10**6, "MB")


if __name__ == "__main__":
    main()
