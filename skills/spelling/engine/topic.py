"""How much a medical text speaks for a word: stricture, and not structure, of the oesophagus."""

import math
from collections.abc import Sequence
from pathlib import Path

import marisa_trie  # type: ignore[import-not-found]

from skills.spelling.engine.sources import british_form, table

MEDICAL_SHARES = {0.0: 0.0, 0.1: -1.5, 0.4: -2.0}
"""How much of a text's vocabulary may come from medicine, with the log odds of each before it is read."""
TOGETHER_WEIGHT, PLACE_WEIGHT = 1.3, 0.5


class Topic:
    """Its table has, in tenths of a nat, how much commoner a word is in medical terminologies than elsewhere,
    and how much more often than by chance two words are in one term."""

    def __init__(self, folder: Path) -> None:
        self._lifts = marisa_trie.RecordTrie("b").mmap(str(folder / "topic.marisa"))

    @staticmethod
    def write(folder: Path) -> None:
        lifts = dict(table("topic"))
        british = {word: british_form(word) for word in lifts if " " not in word}
        for words, lift in list(lifts.items()):
            lifts.setdefault(" ".join(sorted(british.get(word, word) for word in words.split())), lift)
        records = ((words, (lift,)) for words, lift in lifts.items())
        marisa_trie.RecordTrie("b", records).save(str(folder / "topic.marisa"))

    def share(self, words: Sequence[str]) -> float:
        """How medical the vocabulary of a text with these words is."""
        ratios = [
            math.exp(lift) for word in words if len(word) > 3 and (lift := self._lift(word)) is not None
        ]
        ratios += [0] * (sum(len(word) > 3 for word in words) - len(ratios))
        nats = {
            share: prior + sum(math.log(1 - share + share * ratio) for ratio in ratios)
            for share, prior in MEDICAL_SHARES.items()
        }
        odds = {share: math.exp(value - max(nats.values())) for share, value in nats.items()}
        return sum(share * value for share, value in odds.items()) / sum(odds.values())

    def fit(self, word: str, in_place: float, share: float, near: Sequence[str]) -> float:
        """How much likelier `word` is here, in nats. It comes from everyday English, which fits its place
        by `in_place`, or from medicine, which the words `near` it say more about."""
        odds = (1 - share) * math.exp(in_place)
        if (lift := self._lift(word)) is not None:
            together = max((self._lift(" ".join(sorted([word, other]))) or 0 for other in near), default=0)
            odds += share * math.exp(lift + TOGETHER_WEIGHT * together + PLACE_WEIGHT * in_place)
        return math.log(odds)

    def _lift(self, words: str) -> float | None:
        found = self._lifts.get(words)
        return found[0][0] / 10 if found else None
