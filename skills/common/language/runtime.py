"""Generation with CTranslate2. This runs inside the worker process."""

import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from dialogue.errors import ParlourError
from skills.common.language import heap
from skills.common.language.chat_format import ChatFormat
from skills.common.language.model import Completion, Example, Prompt, Sampling
from skills.common.workers import emit

TOP_K = 40
TOP_P = 0.92
OPENMP_SPINS = "500"
"""Enough to stay awake between a token's small steps. OpenMP's own 300,000 is ruinous on a busy machine."""


def _ctranslate2() -> Any:
    # It imports these for its converters if it can: seconds and 300 MB that serving can spare.
    for name in ("torch", "transformers"):
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]
    os.environ.setdefault("GOMP_SPINCOUNT", OPENMP_SPINS)
    import ctranslate2

    return ctranslate2


@dataclass
class _Sample:
    ids: list[int] = field(default_factory=list)
    text: str = ""
    log_probability: float = 0
    finished: bool = False


class Runtime:
    def __init__(self, folder: Path, threads: int) -> None:
        self.folder, self.threads = folder, threads
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_truncation()
        self.format = ChatFormat(folder)
        config = json.loads((folder / "source" / "config.json").read_bytes())
        self.window: int = config.get("max_position_embeddings") or config.get("n_positions") or 2048
        added = self.tokenizer.get_added_tokens_decoder()
        self.special = {number: token.content for number, token in added.items() if token.special}

    @cached_property
    def generator(self) -> Any:
        heap.share_between_threads()
        # Loading leaves an idle OpenMP team for as long as its thread lives, and with more threads than
        # cores OpenMP sleeps at every step, which costs a third of the speed.
        with ThreadPoolExecutor(1) as loader:
            options = {"compute_type": "int8", "intra_threads": self.threads}
            return loader.submit(_ctranslate2().Generator, str(self.folder), **options).result()

    def tokens(self, prompt: Prompt) -> list[str]:
        """Control tokens in a person's text are broken up, so that it can't pose as another speaker."""

        def defuse(text: str) -> str:
            for token in self.special.values():
                text = text.replace(token, f"{token[0]} {token[1:]}")
            return text

        examples = [Example(*map(defuse, example)) for example in prompt.examples]
        text = self.format(
            Prompt(defuse(prompt.instruction), defuse(prompt.request), examples, defuse(prompt.opening))
        )
        return self.pieces(text)

    def pieces(self, text: str) -> list[str]:
        return list(self.tokenizer.encode(text, add_special_tokens=False).tokens)

    def sample(self, tokens: list[str], sampling: Sampling, *, stream: bool) -> list[Completion]:
        samples = [_Sample() for _ in range(sampling.count)]

        def on_token(step: Any) -> bool:
            sample: _Sample = samples[step.hypothesis_id]
            sample.ids.append(step.token_id)
            if sample is samples[0] and step.step < 2:
                heap.give_back()  # What reading the prompt took.
            sample.log_probability += step.log_prob
            sample.text = self.tokenizer.decode(sample.ids).rstrip("\ufffd")
            if stream and sample is samples[0]:
                emit(sample.text)
            ended = step.token_id in self.special
            sample.finished = ended or bool(sampling.until and sampling.until(sample.text))
            return sample.finished

        self.generator.generate_batch(
            [tokens],
            num_hypotheses=sampling.count,
            max_length=sampling.max_tokens,
            min_length=1,
            include_prompt_in_result=False,
            sampling_topk=TOP_K if sampling.temperature else 1,
            sampling_topp=TOP_P if sampling.temperature else 1,
            sampling_temperature=sampling.temperature or 1,
            suppress_sequences=[self.pieces(text) for text in sampling.avoid if text],
            return_scores=True,
            callback=on_token,
        )
        heap.give_back()
        return [Completion(s.text, s.finished, s.log_probability / len(s.ids)) for s in samples]


_runtime = lru_cache(maxsize=1)(Runtime)


def generate(
    folder: Path, threads: int, batch_tokens: int, prompt: Prompt, sampling: Sampling
) -> list[Completion]:
    """Samples side by side as far as `batch_tokens` allows, since several cost little more than one."""
    runtime = _runtime(folder, threads)
    tokens = runtime.tokens(prompt)
    length = len(tokens) + sampling.max_tokens
    if length > runtime.window:
        raise ParlourError(f"That is too long for the language model, which reads {runtime.window:,} tokens.")
    if sampling.seed is not None:
        _ctranslate2().set_random_seed(sampling.seed % (2**32 - 1))
    if not sampling.temperature:
        return runtime.sample(tokens, replace(sampling, count=1), stream=True) * sampling.count
    completions: list[Completion] = []
    while not completions or len(completions) + sampling.spare < sampling.count:
        batch = replace(
            sampling, count=min(sampling.count - len(completions), max(1, batch_tokens // length))
        )
        completions += runtime.sample(tokens, batch, stream=not completions)
    return completions
