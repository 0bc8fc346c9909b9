"""Chooses the words to misspell, and how badly, for training."""

from itertools import accumulate

from skills.spelling.engine.context import Surroundings, Trigrams
from skills.spelling.engine.lexicon import Kind, Lexicon
from skills.spelling.training.typos import Typist

Pair = tuple[str, str]
"""A typo and its correction."""

TERMS = Kind.MEDICAL | Kind.DRUG | Kind.GENUS | Kind.SPECIES
SHARE_OF_TERMS = 0.1
SHARE_RUN_TOGETHER = 0.025
SHARES_BY_ERRORS = (0.4, 0.22, 0.15, 0.09, 0.04)


class Examples:
    def __init__(self, lexicon: Lexicon, real: list[Pair]) -> None:
        self.words = sorted(lexicon.suggestible())
        self._lexicon = lexicon
        self._typist = Typist(real, {word for word in self.words if lexicon.zipf(word) > 2}, seed=0)
        self._random = self._typist.random
        self._trigrams = Trigrams()

    def typos(self, count: int, most_errors: int = len(SHARES_BY_ERRORS)) -> list[Pair]:
        pairs = self._run_together(int(count * SHARE_RUN_TOGETHER))
        for errors, share in enumerate(SHARES_BY_ERRORS[:most_errors], 1):
            # Slips befall any word. Those who get much wrong keep to common words.
            words = self._draw(Kind.ENGLISH | Kind.NAME, int(count * share), errors)
            if errors <= 3:
                words += self._draw(TERMS, int(count * share * SHARE_OF_TERMS), errors)
            pairs += [(self._typist.misspell(word, errors), word) for word in words]
        return [pair for pair in pairs if len(pair[0]) > 1 and not self._lexicon.kind(pair[0]) & Kind.WORD]

    def rare_words(self, count: int) -> list[str]:
        """Right words like those that a lexicon lacks, each as often as it is likely to be met."""
        words = [word for word in self.words if len(word) > 2 and self._lexicon.zipf(word) < 3.6]
        weights = [10 ** (0.2 * self._lexicon.zipf(word)) for word in words]
        return self._random.choices(words, weights, k=count)

    def _draw(self, kinds: int, count: int, errors: int) -> list[str]:
        """Common words are misspelled more often than rare ones, and long ones more than short ones."""
        steepness = min(0.4 + 0.2 * errors, 1)

        def weight(word: str) -> float:
            naming = 1 if self._lexicon.kind(word) & Kind.WORD else 0.2
            return float(naming * min(len(word), 11) ** 1.8 * 10 ** (steepness * self._lexicon.zipf(word)))

        shortest = max(3, 2 * errors - 1)
        words = [word for word in self.words if len(word) >= shortest and self._lexicon.kind(word) & kinds]
        return self._random.choices(words, cum_weights=list(accumulate(map(weight, words))), k=count)

    def _run_together(self, count: int) -> list[Pair]:
        """Pairs of words, drawn as the trigram model would write them."""
        common = [w for w in self.words if self._lexicon.kind(w) & Kind.ENGLISH and self._lexicon.zipf(w) > 5]
        phrases = [(a, b) for a in common for b in common if not self._lexicon.kind(a + b)]
        nats = (self._trigrams.log_probability(phrase, Surroundings()) or -99 for phrase in phrases)
        drawn = self._random.choices(phrases, [2**value for value in nats], k=count)
        return [(a + b, f"{a} {b}") for a, b in drawn]
