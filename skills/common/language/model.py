"""What is asked of a language model, and what comes back."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

OnText = Callable[[str], None]
OnToken = Callable[[int, int, float], bool]
"""Gets a sample's number, its next token and that token's log-probability, and says whether it is over."""
Allows = Callable[[int, int], bool]
"""Gets a sample's number and a token, and says whether that may come next."""
TOP_K = 40
TOP_P = 0.92


def ignore(text: str) -> None:
    """The listener for callers who don't listen."""


class Example(NamedTuple):
    request: str
    reply: str


@dataclass(frozen=True)
class Prompt:
    instruction: str
    request: str
    examples: Sequence[Example] = ()
    opening: str = ""
    """The start of the reply. A completion holds only what follows it."""
    thread: str = ""
    """Names a run of prompts that begin alike. A local model keeps what it has read of the latest."""

    def messages(self) -> list[dict[str, str]]:
        turns = [("system", self.instruction)] if self.instruction else []
        for example in self.examples:
            turns += [("user", example.request), ("assistant", example.reply)]
        return [{"role": role, "content": content} for role, content in [*turns, ("user", self.request)]]


@dataclass(frozen=True)
class Sampling:
    count: int = 1
    max_tokens: int = 128
    temperature: float = 0
    """0 always takes the likeliest token."""
    seed: int | None = None
    until: Callable[[str], bool] | None = None
    """Ends a sample once its text so far passes this test: a module-level function, or a partial of one."""
    avoid: Sequence[str] = ()
    """Exact strings that a local model may not write, with a leading space where they start a word."""
    allows: Callable[[str], bool] | None = None
    """A model that `resumes` writes only tokens with which its text passes this test, which must pickle.

    If that leaves it no likely token, the sample ends there, unfinished.
    """
    repetition_penalty: float = 0
    """Taken off the log-odds of a token that a local model has lately read or written."""
    may_end: bool = True
    """False keeps a local model from ending its reply."""
    spare: int = 0
    """How many of `count` a local model may leave out, rather than run a further batch for them."""
    schema: dict[str, Any] | None = None
    """A JSON Schema that a server is asked to keep to. Others ignore it, so check the answer."""


@dataclass(frozen=True)
class Completion:
    text: str
    finished: bool
    """False when the sample ran into `max_tokens`."""
    log_probability: float | None = None
    """The mean for a token. Only a local model gives it."""


class Traits(NamedTuple):
    """What a caller may fit its requests to. The defaults describe a model behind a server."""

    large: bool = True
    """It can follow a long prompt and keep a long reply together."""
    resumes: bool = False
    """It remembers what it has read, so a reply can be stopped, edited and resumed at no cost."""
    window: int = 4096
    """Tokens of prompt and reply together."""


class LanguageModel(ABC):
    """Every failure is a `ParlourError` that can be shown to the person."""

    @abstractmethod
    async def generate(
        self, prompt: Prompt, sampling: Sampling, *, on_draft: OnText = ignore, on_progress: OnText = ignore
    ) -> list[Completion]:
        """`on_draft` gets the first sample's whole text as it grows. Both listeners run in other threads."""

    async def traits(self, on_progress: OnText = ignore) -> Traits:
        return Traits()

    def anticipate(self, prompt: Prompt) -> None:  # noqa: B027
        """Says how a coming prompt will begin. A model that `resumes` reads it now, in the background."""

    def generate_blocking(self, prompt: Prompt, sampling: Sampling) -> list[Completion]:
        """`generate`, for a skill's job."""
        return asyncio.run(self.generate(prompt, sampling))

    @abstractmethod
    def fetch(self) -> None:
        """Does now the downloads, builds and imports that first use would."""

    @abstractmethod
    def close(self) -> None: ...
