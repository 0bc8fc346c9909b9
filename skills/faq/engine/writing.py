"""Has a chat model word an answer from retrieved passages, and checks what it wrote."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from skills.common.language import Completion, Prompt, Sampling
from skills.faq.engine.terms import terms

if TYPE_CHECKING:
    from skills.faq.engine.index import Hit

SAMPLING = Sampling(max_tokens=300)
DECLINED = "UNKNOWN"
MAX_PASSAGES = 3
MAX_PASSAGE_CHARACTERS = 2000
NEARLY_AS_GOOD = 0.85
OWN_WORDS = 0.25
"""The share of a local model's terms that may be missing from the passages. Small models drift."""

_NUMBER = re.compile(r"\b\d+")
_NUMBERING = re.compile(r"^\s*\d+[.)] |\[\d+\]", re.MULTILINE)


def nearly_best(hits: "Sequence[Hit]") -> "list[Hit]":
    return [hit for hit in hits[:MAX_PASSAGES] if hit.score >= NEARLY_AS_GOOD * hits[0].score]


def prompt_for(question: str, hits: "Sequence[Hit]", instruction: str) -> Prompt:
    passages = [f"{hit.section.title}\n{hit.excerpt[:MAX_PASSAGE_CHARACTERS]}".strip() for hit in hits]
    return Prompt(instruction, "\n\n".join([*(f"Passage: {p}" for p in passages), f"Question: {question}"]))


def declines(written: Completion) -> bool:
    return written.text.strip(" \n*\"'").startswith(DECLINED)


def is_grounded(written: Completion, prompt: Prompt, *, strictly: bool) -> bool:
    """Whether it is whole and brings no number of its own, and, `strictly`, few words of its own."""
    text = _NUMBERING.sub("", written.text)
    if not written.finished or not text.strip() or not _numbers(text) <= _numbers(prompt.request) | {"0"}:
        return False
    used = set(terms(text))
    return not strictly or len(used - set(terms(prompt.request))) < OWN_WORDS * len(used)


def _numbers(text: str) -> set[str]:
    return {number.lstrip("0") or "0" for number in _NUMBER.findall(text)}
