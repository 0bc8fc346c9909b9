"""Finds the earlier sentences of a story that bear on what is being written now."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dialogue.nlu.encoder import Encoder
from dialogue.nlu.index import Index
from dialogue.text.words import plain_words
from skills.novel.engine import prose
from skills.novel.engine.checks.lexicon import PRONOUNS, dictionary_parts, lemma
from skills.novel.engine.story import Page, Passage

SCALE = 400
"""A unit vector's components are small, so this spreads them over a byte."""
SHORTLIST = 16
LONGEST_FACT = 40
RELEVANT = 0.35
CLOSE = 0.75
SHARED_NAME = 0.12
SHARED_WORD = 0.06


class Found(NamedTuple):
    text: str
    position: int
    """That of its passage."""
    score: float


def facts_of(passages: Sequence[Passage]) -> list[str]:
    """The sentences, each short enough for a prompt. "She…" brings the sentence before it, to say who."""
    facts = []
    for passage in passages:
        before = ""
        for sentence in prose.sentences("" if passage.heading else passage.text):
            words = sentence.split()
            leans = words[0].lower() in PRONOUNS and len(words) + len(before.split()) <= LONGEST_FACT
            if leans:
                facts.append(f"{before} {sentence}".strip())
            else:
                facts += [
                    " ".join(words[at : at + LONGEST_FACT]) for at in range(0, len(words), LONGEST_FACT)
                ]
            before = sentence
    return facts


def encode(encoder: Encoder, page: Page, unchanged: int, known: bytes) -> bytes:
    """A byte a dimension for each of the page's facts. `known` still holds for its `unchanged` passages."""
    fresh = encoder.encode_all(facts_of(page.passages[unchanged:]))
    kept = len(facts_of(page.passages[:unchanged])) * fresh.shape[1]
    return known[:kept] + (fresh * SCALE).round().clip(-127, 127).astype(np.int8).tobytes()


def shortlist(encoder: Encoder, pages: Sequence[bytes], query: str, count: int) -> list[tuple[int, int]]:
    """The page and row of the facts that are nearest in meaning to `query`."""
    vector = encoder.encode(query)
    rows = np.frombuffer(b"".join(pages), np.int8).reshape(-1, len(vector))
    starts = np.cumsum([0, *(len(page) // len(vector) for page in pages)])
    nearest = [each.row for each in Index(rows.astype(np.float32)).nearest(vector, count)]
    numbers = np.searchsorted(starts, nearest, side="right") - 1
    return [
        (number, row - int(starts[number])) for number, row in zip(numbers.tolist(), nearest, strict=True)
    ]


def best(encoder: Encoder, facts: Sequence[str], query: str, count: int) -> list[tuple[float, str]]:
    """Vectors blur names, and a fact about somebody else is no use, so shared words count as well."""
    wanted, vector = terms(query), encoder.encode(query)

    def overlap(fact: str) -> float:
        return sum(SHARED_WORD if dictionary_parts(term) else SHARED_NAME for term in wanted & terms(fact))

    likely = sorted(dict.fromkeys(facts), key=overlap, reverse=True)[: 2 * SHORTLIST + count]
    scored = sorted(
        ((float(encoder.encode(fact) @ vector) + overlap(fact), fact) for fact in likely), reverse=True
    )
    return [(score, fact) for score, fact in scored[:count] if score > RELEVANT]


def terms(text: str) -> set[str]:
    return {_term(word) for word in plain_words(text) if len(word) > 2 and word not in _COMMON}


def _term(word: str) -> str:
    parts = dictionary_parts(word)
    return lemma(word, "VERB" if "VERB" in parts else "NOUN") if parts else word


_COMMON = {
    *PRONOUNS,
    *plain_words(
        "the and but for with from into onto was were had has have that this these those there then than "
        "when what who which while not are been would could should will out off over all any some about "
        "after before"
    ),
}
