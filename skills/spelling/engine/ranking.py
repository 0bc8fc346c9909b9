"""The learned error model: which word a typo stands for, and whether it is a typo at all."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from jellyfish import metaphone
from rapidfuzz.distance import OSA, Indel, JaroWinkler, Levenshtein, Postfix, Prefix

from skills.spelling.engine.candidates import Floats, ngram_ids, sounds_like, undoubled
from skills.spelling.engine.channel import Channel
from skills.spelling.engine.lexicon import Kind
from skills.spelling.engine.network import Network


class Candidate(NamedTuple):
    word: str
    """In lower case. Two words that were run together have a space between them."""
    kind: int
    zipf: float
    similarity: float


def rough_score(typo: str, candidate: Candidate) -> float:
    """What the ranker would say, to within a few nats, in a hundredth of its time."""
    word, _, zipf, similarity = candidate
    return 18 * similarity + 1.3 * zipf - 0.8 * OSA.distance(typo, word) - 3 * (" " in word)


def _likeness(typo: str, candidate: Candidate) -> list[float]:
    word, kind, zipf, similarity = candidate
    return [
        zipf,
        similarity,
        OSA.distance(typo, word),
        Indel.distance(typo, word),
        len(set(typo).difference(word)),
        len(typo),
        len(word),
        " " in word,
        kind & Kind.ENGLISH,
        kind & Kind.NAME > 0,
        kind & (Kind.MEDICAL | Kind.DRUG) > 0,
    ]


def features(typo: str, candidates: list[Candidate], channel: Channel) -> Floats:
    """A row for each candidate, which ends with the log probability of the typo."""
    nats = channel(typo, [candidate.word for candidate in candidates]).tolist()
    return np.array([[*_likeness(typo, c), n] for c, n in zip(candidates, nats, strict=True)], np.float32)


def plainness(typo: str, candidate: Candidate, spoken: float) -> float:
    """Extra nats for what is commoner in real typos than in synthetic ones: plain slips in everyday words.

    `spoken` is the word's frequency in speech.
    """
    word, kind, zipf, _ = candidate
    distance = OSA.distance(typo, word)
    slip = 0.6 * (distance == 1) + 0.8 * sounds_like(typo, word) - 0.3 * max(len(word) - len(typo), 0)
    if distance <= 2 and set(typo) == set(word):
        slip += sorted(typo) == sorted(word) or undoubled(typo) == undoubled(word)
    slip -= 0.6 * sum(typo.endswith(ending) != word.endswith(ending) for ending in ("s", "ing"))
    return slip + 0.6 * (spoken - zipf) - 0.7 * max(3 - zipf, 0) - 0.5 * (not kind & Kind.WORD)


def doubt_features(typo: str, zipf: float, candidates: list[Candidate], rough: list[float]) -> list[float]:
    """What tells a typo from a word that the lexicon lacks: its own frequency, and its best rival."""
    *_, second, first = 0, *sorted(rough)
    rival = candidates[rough.index(first)]
    word = rival.word
    return [
        *_likeness(typo, rival),
        Levenshtein.distance(typo, word),
        Levenshtein.distance(metaphone(typo), metaphone(word)),
        JaroWinkler.similarity(typo, word),
        min(Prefix.similarity(typo, word), 3),
        min(Postfix.similarity(typo, word), 3),
        undoubled(typo) == undoubled(word),
        min(first - second, 8),
        zipf,
        zipf > 0,
        rival.zipf - zipf,
    ]


class ErrorModel:
    def __init__(self, arrays: Mapping[str, Floats], channel: Channel) -> None:
        self.channel, self._oddness = channel, arrays["doubt.sparse"]
        self._rank, self._doubt = Network(arrays, "rank"), Network(arrays, "doubt")

    def scores(self, typo: str, candidates: list[Candidate]) -> list[float]:
        """Log probabilities, up to a constant."""
        rows = features(typo, candidates, self.channel)
        scores: list[float] = (self._rank(rows)[:, 0] + rows[:, -1]).tolist()
        return scores

    def typo_odds(self, word: str, zipf: float, candidates: list[Candidate], rough: list[float]) -> float:
        """The log odds that `word` is a typo, and not a right word that the lexicon lacks."""
        oddness = sum(self._oddness.take(ngram_ids([word]))[0].tolist())
        return self._doubt(
            np.array([*doubt_features(word, zipf, candidates, rough), oddness], np.float32)
        ).item()
