"""Works out which words of a text are denied, in the manner of NegEx."""

from collections.abc import Iterator, Sequence

from skills.telemedicine.engine.reading.words import Word
from skills.telemedicine.engine.schema import Language

SHORT_REACH = 3
LONGEST_LIST_ITEM = 4
LONGEST_SCOPE = 60


class Negation:
    def __init__(self, language: Language) -> None:
        self._short = set(language.short_negations)
        self._cues = {*language.negations, *self._short}
        self._closers = set(language.list_closers)
        self._listing = set(language.list_negations)
        self._after = set(language.denials_after)
        self._ends = {*language.negation_ends, *self._cues} - self._closers
        self._and = set(language.list_joiners)

    def denied(self, words: Sequence[Word], used: set[int]) -> set[int]:
        """The positions under a negation. One at `used` belongs to a phrase, such as "no appetite"."""
        denied: set[int] = set()
        for position, word in enumerate(words):
            if position in used:
                continue
            if position + 1 < len(words) and words[position + 1].clause == word.clause:
                if word.text in self._cues:
                    denied.update(self._scope(words, position))
            elif word.text in self._after and word.mark in ("", ":"):
                denied.update(_label(words, position))
            elif word.text in self._listing:
                denied.update(self._scope(words, position))
        return denied

    def _scope(self, words: Sequence[Word], position: int) -> Iterator[int]:
        cue = words[position]
        listing = cue.text in self._listing
        item, pending = cue, list[int]()
        for later in range(position + 1, min(position + LONGEST_SCOPE, len(words))):
            word = words[later]
            if word.sentence != cue.sentence:
                return
            if word.text in self._ends and not (listing and word.text in self._and):
                return
            if word.piece != item.piece:
                item = word
            if cue.text in self._short and word.place - item.place > SHORT_REACH:
                return
            if item is not cue and not listing and word.place - item.place >= LONGEST_LIST_ITEM:
                return
            pending.append(later)
            # Past a comma, words are only denied once an "or" shows that they were a list.
            if listing or word.clause == cue.clause or item.text in self._closers:
                yield from pending
                pending.clear()


def _label(words: Sequence[Word], position: int) -> range:
    """What "fever: no" or "cough is absent" is about."""
    start = position
    while start and words[start - 1].piece == words[position - 1].piece:
        start -= 1
    return range(start, position)
