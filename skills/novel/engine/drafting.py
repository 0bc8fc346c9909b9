"""The model's draft of a passage, handed over a sentence at a time."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from skills.common.language import LanguageModel, Prompt, Sampling, Traits
from skills.common.language.model import OnText, ignore
from skills.novel.engine import prose
from skills.novel.engine.checks.guard import Guard
from skills.novel.engine.settings import TOKENS_A_WORD

SENTENCE_TOKENS = 70
REPETITION_PENALTY = 0.5
WARMER_EACH_TRY = 0.12
MOST_REQUESTS = 3
"""For one passage, to a model that must read the whole prompt each time."""


class Sentence(NamedTuple):
    gap: str
    """The space or the paragraph break before it."""
    text: str


@dataclass
class Drafter:
    """A model that `resumes` writes one sentence a request, so that it always goes on from the checked text.

    Any other writes all that is left of the passage, and its sentences wait here for their turn.
    """

    model: LanguageModel
    traits: Traits
    prompt: Prompt
    temperature: float
    seed: int = field(default_factory=lambda: random.getrandbits(31))
    on_draft: OnText = ignore
    unchecked: str = ""
    requests: int = 0
    _ended: bool = False

    async def next(
        self,
        written: str,
        words_left: int,
        attempt: int = 0,
        avoid: Sequence[str] = (),
        guard: Guard | None = None,
    ) -> Sentence | None:
        """What follows `written`, or `None` if the model has no more to say."""
        if not prose.first_complete(self.unchecked) and not self._is_last():
            await self._request(written, words_left, attempt, avoid, guard)
        taken = prose.first_complete(self.unchecked) or self.unchecked
        self.unchecked = self.unchecked[len(taken) :]
        gap = "\n\n" if "\n" in taken[: -len(taken.lstrip())] else " "
        return Sentence(gap, taken.strip()) if taken.strip() else None

    def put_back(self, sentence: Sentence) -> None:
        self.unchecked = sentence.gap + sentence.text + self.unchecked

    def upcoming(self) -> list[str]:
        return [] if self.traits.resumes else [*prose.sentences(self.unchecked)]

    def gap(self) -> str:
        return "\n\n" if self.unchecked.lstrip(" ").startswith("\n") else " "

    def turn_back(self, lead: str = "") -> None:
        """The text has been changed, so what was begun no longer follows from it."""
        if self.traits.resumes:
            self.unchecked, self._ended = lead, False

    def _is_last(self) -> bool:
        spent = not self.traits.resumes and self.requests >= MOST_REQUESTS
        return spent or (self._ended and bool(self.unchecked.strip()))

    async def _request(
        self, written: str, words_left: int, attempt: int, avoid: Sequence[str], guard: Guard | None
    ) -> None:
        resumes, begun = self.traits.resumes, self.unchecked
        tokens = SENTENCE_TOKENS + (0 if resumes else int(TOKENS_A_WORD * max(words_left, 0)))
        sampling = Sampling(
            max_tokens=tokens,
            temperature=self.temperature + WARMER_EACH_TRY * attempt,
            seed=self.seed + attempt + (0 if resumes else self.requests),
            until=partial(_has_sentence, begun) if resumes else None,
            avoid=avoid,
            allows=partial(_is_allowed, guard, begun) if guard else None,
            repetition_penalty=REPETITION_PENALTY,
            may_end=not resumes,
        )
        opening = self.prompt.opening + (written + begun).lstrip(" " if not self.prompt.opening else "")
        self.requests += 1
        [reply] = await self.model.generate(
            replace(self.prompt, opening=opening),
            sampling,
            on_draft=lambda text: self.on_draft(_joined(written + begun, text, resumes)),
        )
        self.unchecked = _joined(written + begun, reply.text, resumes)[len(written) :]
        self._ended = reply.finished and not resumes


def _joined(text: str, ending: str, exact: bool) -> str:
    """A server's reply has no space before it."""
    return f"{text} {ending}" if text and not exact and ending[:1] not in " \n,.;!?" else text + ending


def _has_sentence(begun: str, text: str) -> bool:
    return prose.is_over(begun + text)


def _is_allowed(guard: Guard, begun: str, text: str) -> bool:
    return guard(begun + text)
