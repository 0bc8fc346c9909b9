"""Doubts any right word that a slip would explain better, such as wet in "we wet home".

The more typos a writer has just made, the less evidence it takes. These doubts are never applied.
"""

import math
from collections.abc import Iterable, Iterator, Sequence

from skills.spelling.engine.findings import Finding, Reason
from skills.spelling.engine.lexicon import Kind
from skills.spelling.engine.speller import Speller
from skills.spelling.engine.tokens import Sentence, in_case_of

MEMORY = 0.8
"""How much of the count of words and typos is carried into the next sentence."""
FIRST_TYPOS, FIRST_WORDS = 0.03, 10
"""What is assumed of a writer before they have written anything."""
LEAST_RATE = 1 / 1500

# In nats.
REPORT_FROM = -4.5
STRAY_SPACE = -1.0
AT_HOME = 2.5
"""A word that its neighbours speak for this much is not looked into."""


class RealWordErrors:
    """Follows one text, sentence by sentence."""

    def __init__(self, speller: Speller) -> None:
        self._speller = speller
        self._typos = self._words = 0.0

    def find(self, sentence: Sentence, found: Sequence[Finding], places: Iterable[int]) -> Iterator[Finding]:
        """Looks at the tokens in `places`, once the typos have been `found`."""
        self._typos = MEMORY * self._typos + sum(finding.reason == Reason.SPELLING for finding in found)
        self._words = MEMORY * self._words + len(sentence.tokens)
        rate = (self._typos + FIRST_TYPOS) / (self._words + FIRST_WORDS)
        if rate < LEAST_RATE or len(sentence.tokens) < 2:
            return
        needed = max(REPORT_FROM - math.log(rate), 0)
        plain = {at for at in places if self._is_plain(sentence, at)}
        doubts = [(*self._respelled(sentence, at), at, at) for at in plain]
        doubts += [(*self._joined(sentence, at), at, at + 1) for at in plain if at + 1 in plain]
        explained: set[int] = set()
        for odds, meant, first, last in sorted(doubts, reverse=True):
            if odds >= needed and explained.isdisjoint((first, last)):
                # One wrong word makes its neighbours look wrong too.
                explained.update(range(first - 1, last + 2))
                written = " ".join(token.text for token in sentence.tokens[first : last + 1])
                listed = self._speller.kind(sentence.tokens[first].key) & Kind.LISTED
                reason = Reason.SPACING if first < last else Reason.CONFUSED if listed else Reason.SPELLING
                start = sentence.tokens[first].start
                yield Finding.at(start, written, [in_case_of(written, meant)], reason, applied=False)

    def _is_plain(self, sentence: Sentence, at: int) -> bool:
        token = sentence.tokens[at]
        kind = self._speller.kind(token.key)
        if not token.key or kind & Kind.DRUG or (kind & Kind.WORD and not kind & Kind.ENGLISH):
            return False
        if not {"-", "'", "’"}.isdisjoint(token.gap[-1:] + sentence.gap_after(at)[:1]):
            return False
        return token.text.islower() or (at == 0 and token.text[1:].islower() and not kind & Kind.NAME)

    def _respelled(self, sentence: Sentence, at: int) -> tuple[float, str]:
        word, around = sentence.tokens[at].key, sentence.around(at, at)
        fit = self._speller.trigrams.fit
        own = fit([word], around)
        rivals = self._speller.rivals(word) if own < AT_HOME else ()
        odds = ((nats + fit([other.lower()], around) - own, other) for other, nats in rivals)
        return max(odds, default=(-math.inf, ""))

    def _joined(self, sentence: Sentence, at: int) -> tuple[float, str]:
        first, second = sentence.tokens[at : at + 2]
        joined = first.key + second.key
        if second.gap != " " or self._speller.kind(joined) & (Kind.ENGLISH | Kind.DRUG) != Kind.ENGLISH:
            return -math.inf, ""
        gain = self._speller.trigrams.gain([first.key, second.key], joined, sentence.around(at, at + 1))
        return gain + STRAY_SPACE, joined
