"""How well a word fits between its neighbours, by CMU Sphinx's trigram model of English."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

START, END = "<s>", "</s>"

_NATS = math.log(1.0001)  # Sphinx counts in logarithms to this base.
_UNKNOWN = -(1 << 28)


@dataclass(frozen=True, slots=True)
class Surroundings:
    """Up to two words on each side, in lower case and in reading order."""

    before: Sequence[str] = ()
    after: Sequence[str] = ()


class Trigrams:
    def __init__(self) -> None:
        from pocketsphinx import NGramModel, get_model_path

        # It takes a word, then its history from the nearest word back.
        self._prob = NGramModel.readfile(get_model_path("en-us/en-us.lm.bin")).prob

    def knows(self, word: str) -> bool:
        return bool(self._prob([word]) > _UNKNOWN)

    def zipf(self, words: Sequence[str]) -> float | None:
        """The frequency of a word or a phrase in speech, on the lexicon's scale."""
        nats = self.log_probability(words, Surroundings())
        return None if nats is None else 9 + nats / math.log(10)

    def log_probability(self, words: Sequence[str], around: Surroundings) -> float | None:
        """Of `words` and what follows them, given what precedes. `None` if one of `words` is unknown."""
        history = list(reversed(around.before))
        total = 0
        for position, word in enumerate([*words, *around.after]):
            history.insert(0, word)
            score = self._prob(history[:3])
            if score <= _UNKNOWN:
                if position < len(words):
                    return None
                break
            total += score
        return total * _NATS

    def gain(self, written: Sequence[str], other: str, around: Surroundings) -> float:
        """How much likelier `other` is than what was written, in nats. 0 if the model lacks either."""
        now, then = self.log_probability(written, around), self.log_probability([other], around)
        return 0 if now is None or then is None else then - now

    def fit(self, words: Sequence[str], around: Surroundings) -> float:
        """How much likelier the surroundings make `words`, in nats. 0 for a word that the model lacks."""
        together = self.log_probability(words, around)
        if together is None:
            return 0
        alone = self.log_probability(words, Surroundings()) or 0
        return together - alone - (self.log_probability((), Surroundings((), around.after)) or 0)
