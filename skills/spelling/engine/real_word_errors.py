"""Doubts any right word that a slip would explain better, such as wet in "we wet home".

The more typos a writer has just made, the less evidence it takes. These doubts are never applied.
"""

import math
from collections.abc import Iterable, Iterator

from skills.spelling.engine.candidates import Floats
from skills.spelling.engine.findings import Finding, Reason
from skills.spelling.engine.lexicon import Kind
from skills.spelling.engine.rivals import other_forms
from skills.spelling.engine.slips import is_right_apart
from skills.spelling.engine.speller import Speller
from skills.spelling.engine.tokens import Sentence, in_case_of

LEAST_RATE = 1 / 1500
FREE_SEARCHES = 110

# In nats.
REPORT_FROM = -4.5
LEAST_ODDS = 0.5
CLOZE_SHARE = 0.25
STRAY_SPACE = -2.0
AT_HOME, NEVER_AT_HOME = 2.5, -4.0
"""A word that its neighbours speak for this much is not looked into. Less will do in a careful text."""


class RealWordErrors:
    """Follows one text."""

    def __init__(self, speller: Speller) -> None:
        self._speller = speller
        self._searched: set[str] = set()

    def find(
        self, sentence: Sentence, places: Floats, open_places: Iterable[int], rate: float
    ) -> Iterator[Finding]:
        """`rate` is the share of this writer's words that have lately been mistakes."""
        if rate < LEAST_RATE:
            return
        needed = max(REPORT_FROM - math.log(rate), LEAST_ODDS)
        # A search is slow, so the more that a text has had, the worse a word must fit to get one.
        at_home = AT_HOME - 2 * (needed - LEAST_ODDS) - max(len(self._searched) / FREE_SEARCHES - 1, 0)
        at_home = max(at_home, NEVER_AT_HOME)
        plain = {at for at in open_places if self._is_plain(sentence, at)}
        doubts = [(*self._respelled(sentence, at, places[at], at_home), at, at) for at in plain]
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
        if (
            (len(token.key) < 2 and token.key != "a")
            or kind & Kind.DRUG
            or (kind & Kind.WORD and not kind & Kind.ENGLISH)
        ):
            return False
        return token.text.islower() or (at == 0 and token.text[1:].islower() and not kind & Kind.NAME)

    def _respelled(self, sentence: Sentence, at: int, place: Floats, at_home: float) -> tuple[float, str]:
        word, around = sentence.tokens[at].key, sentence.around(at, at)
        fit = self._speller.trigrams.fit
        own = fit([word], around)
        if own >= at_home:
            return -math.inf, ""
        self._searched.add(word)
        rivals = self._speller.rivals(word)
        odds = [(nats + fit([other.lower()], around) - own, nats, other) for other, nats in rivals]
        if not odds or max(odds)[0] < 0:
            return -math.inf, ""
        by_trigrams, nats, other = max(odds)
        speller, meant = self._speller, other.lower()
        if meant in other_forms(word, speller.lexicon, speller.inflections):
            return -math.inf, ""  # That is for grammar to say.
        lead = float((speller.cloze.vector(meant) - speller.cloze.vector(word)) @ place)
        commoner = math.log(10) * (speller.lexicon.zipf(meant) - speller.lexicon.zipf(word))
        by_network = nats - commoner + lead
        return by_trigrams + CLOZE_SHARE * (by_network - by_trigrams), other

    def _joined(self, sentence: Sentence, at: int) -> tuple[float, str]:
        first, second = sentence.tokens[at : at + 2]
        joined = first.key + second.key
        if second.gap != " " or self._speller.kind(joined) & (Kind.ENGLISH | Kind.DRUG) != Kind.ENGLISH:
            return -math.inf, ""
        if is_right_apart(self._speller, first.key, second.key):
            return -math.inf, ""
        gain = self._speller.trigrams.gain([first.key, second.key], joined, sentence.around(at, at + 1))
        return gain + STRAY_SPACE, joined
