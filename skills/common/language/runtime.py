"""Turns a prompt into tokens, and a local model's tokens into text. This runs inside the worker process."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path

from tokenizers import Tokenizer

from dialogue.errors import ParlourError
from skills.common.language.chat_format import ChatFormat
from skills.common.language.ctranslate import CTranslate
from skills.common.language.decoder import GRAPH, LONGEST_WINDOW, Decoder
from skills.common.language.local import LocalOptions
from skills.common.language.model import Completion, Example, Prompt, Sampling, Traits
from skills.common.workers import emit

LARGE_BYTES = 10**9
"""A weight takes about a byte."""


def traits_of(folder: Path) -> Traits:
    config = json.loads((folder / "source" / "config.json").read_bytes())
    window = config.get("max_position_embeddings") or config.get("n_positions") or 2048
    size = max(file.stat().st_size for file in folder.iterdir())
    return Traits(size > LARGE_BYTES, (folder / GRAPH).exists(), min(window, LONGEST_WINDOW))


@dataclass
class _Sample:
    ids: list[int] = field(default_factory=list)
    text: str = ""
    log_probability: float = 0
    finished: bool = False


class Runtime:
    def __init__(self, folder: Path, options: LocalOptions) -> None:
        self.folder, self.options, self.traits = folder, options, traits_of(folder)
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_truncation()
        self.format = ChatFormat(folder)
        added = self.tokenizer.get_added_tokens_decoder()
        self.special = {number: token.content for number, token in added.items() if token.special}

    @cached_property
    def engine(self) -> Decoder | CTranslate:
        options = self.options
        if self.traits.resumes:
            return Decoder(self.folder, options.threads, options.cache_mb)
        return CTranslate(self.folder, options.threads, options.batch_tokens, self.tokenizer.id_to_token)

    def tokens(self, prompt: Prompt) -> list[int]:
        """Control tokens in a person's text are broken up, so that it can't pose as another speaker."""

        def defuse(text: str) -> str:
            for token in self.special.values():
                text = text.replace(token, f"{token[0]} {token[1:]}")
            return text

        examples = [Example(*map(defuse, example)) for example in prompt.examples]
        text = self.format(
            Prompt(defuse(prompt.instruction), defuse(prompt.request), examples, defuse(prompt.opening))
        )
        return self.ids(text)

    def ids(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text, add_special_tokens=False).ids)

    def _reader(self, before: list[int]) -> Callable[[list[int]], str]:
        """Decodes what follows `before`. KoGPT2's tokenizer drops the space that a text starts with."""
        decode = self.tokenizer.decode
        anchor = next(([each] for each in reversed(before) if decode([each]).strip().isalnum()), [])
        return lambda ids: str(decode([*anchor, *ids])[len(decode(anchor)) :])

    def sample(self, prompt: Prompt, sampling: Sampling) -> list[Completion]:
        ids, window = self.tokens(prompt), self.traits.window
        if len(ids) + sampling.max_tokens > window:
            raise ParlourError(f"That is too long for the language model, which reads {window:,} tokens.")
        samples = [_Sample() for _ in range(sampling.count)]
        decode = self._reader(ids if prompt.opening else [])

        def on_token(number: int, token: int, log_probability: float) -> bool:
            sample = samples[number]
            sample.ids.append(token)
            sample.log_probability += log_probability
            sample.text = decode(sample.ids).rstrip("\ufffd")
            if number == 0:
                emit(sample.text)
            sample.finished = token in self.special or bool(sampling.until and sampling.until(sample.text))
            return sample.finished

        def allows(number: int, token: int) -> bool:
            return not sampling.allows or sampling.allows(decode([*samples[number].ids, token]))

        banned = [self.ids(text) for text in sampling.avoid if text]
        banned += [] if sampling.may_end else [[token] for token in self.special]
        if isinstance(self.engine, Decoder):
            self.engine.sample(prompt.thread, ids, sampling, banned, on_token, allows)
        else:
            self.engine.sample(prompt.thread, ids, sampling, banned, on_token)
        return [Completion(s.text, s.finished, s.log_probability / max(len(s.ids), 1)) for s in samples]


_runtime = lru_cache(maxsize=1)(Runtime)


def generate(folder: Path, options: LocalOptions, prompt: Prompt, sampling: Sampling) -> list[Completion]:
    runtime = _runtime(folder, options)
    if sampling.temperature:
        return runtime.sample(prompt, sampling)
    return runtime.sample(prompt, replace(sampling, count=1)) * sampling.count


def read(folder: Path, options: LocalOptions, prompt: Prompt) -> None:
    runtime = _runtime(folder, options)
    if isinstance(runtime.engine, Decoder):
        runtime.engine.read(prompt.thread, runtime.tokens(prompt)[: runtime.traits.window])
