"""Says, token by token, whether a sentence may go on that way. It runs beside the model, in its worker."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from skills.novel.engine import prose

REPEATED_WORDS = 5
DENIED_WORDS = 6
FIRST_STOP, LAST_COMMA = 6, 18
"""In words. A small model copies its own curt sentences for ever, and strays as a long one ends."""
MOST_ENDINGS = 12
"""Of a word that is only begun."""

_WORD = re.compile(r"(?:(?<=\w)')?[^\W_]+")
_MARKUP = re.compile(r"[*#_<>\[\]{}|`():]")
_NEW_SENTENCE = re.compile(r"[.!?] \w+$")
_CLAUSE_OPENS = re.compile(r"""(?:^|[.!?,;"”]|\bsa(?:id|ys) )\s*\w+$""")
_DENIALS = frozenset({"not", "no", "never", "'t", "without"})


def guard_words(text: str) -> list[str]:
    """In lower case. "Ada's" is "ada" and "'s"."""
    return _WORD.findall(text.lower().replace("’", "'"))


@dataclass(frozen=True)
class Rules:
    """For the narration, or for speech. Words are in lower case."""

    vocabulary: Sequence[str] = ()
    """Sorted. If it is given, there are no other words."""
    barred: frozenset[str] = frozenset()
    """Words, and phrases of up to three."""
    barred_openers: frozenset[str] = frozenset()
    """They may not begin a clause."""
    only_openers: frozenset[str] = frozenset()
    """They may do nothing else."""

    def meanings(self, begun: str) -> list[str]:
        """The word itself if it is one, and otherwise those that it may become."""
        if not self.vocabulary:
            return [begun]
        at = bisect_left(self.vocabulary, begun)
        found = [*takewhile(lambda word: word.startswith(begun), self.vocabulary[at : at + MOST_ENDINGS])]
        return [begun] if begun in found else found


@dataclass(frozen=True)
class Guard:
    earlier: str = ""
    """Text that is not to be said again."""
    narration: Rules = Rules()
    speech: Rules | None = Rules()
    """`None` if nobody may speak."""
    undeniable: frozenset[str] = frozenset()
    """They may not follow a negation, as in "I don't have a watch"."""
    spoken_words: int | None = None
    """After so many, a speaker begins no further sentence. If it is given, the narration is terse too."""

    def __call__(self, text: str) -> bool:
        """Only the end of `text` is judged, since the rest has passed already."""
        quotes = [*prose.QUOTED.finditer(text)]
        is_speech = bool(quotes) and quotes[-1].end() == len(text)
        rules = self.speech if is_speech else self.narration
        if rules is None or (self.spoken_words and self._is_misshapen(text, quotes, is_speech)):
            return False
        words, is_open = guard_words(text), text[-1:].isalnum()
        is_after_speech = quotes and not is_speech and len(guard_words(text[quotes[-1].end() :])) <= is_open
        for word in words[-1 - is_open : len(words) - is_open]:
            if not is_after_speech and word not in rules.meanings(word):  # It was left unfinished.
                return False
        if not (is_open and words):
            return True
        misplaced = rules.barred_openers if _CLAUSE_OPENS.search(text) else rules.only_openers
        meanings = (word for word in rules.meanings(words[-1]) if word not in misplaced)
        return any(self._may_end([*words[:-1], word], rules) for word in meanings)

    def _is_misshapen(self, text: str, quotes: Sequence[re.Match[str]], is_speech: bool) -> bool:
        if _MARKUP.match(text[-1:]):
            return True
        if is_speech:
            spoken = sum(len(each[0].split()) for each in quotes)
            return spoken > (self.spoken_words or 0) and bool(quotes[1:] or _NEW_SENTENCE.search(text))
        if text.endswith(".") and not quotes and len(text.split()) < FIRST_STOP:
            return prose.is_whole(text)
        return text.endswith((",", ";")) and len(prose.narration(text).split()) > LAST_COMMA

    def _may_end(self, words: list[str], rules: Rules) -> bool:
        if words[-1] in self.undeniable and _DENIALS.intersection(words[-DENIED_WORDS:]):
            return False
        is_barred = any(" ".join(words[-count:]) in rules.barred for count in (1, 2, 3))
        return not is_barred and tuple(words[-REPEATED_WORDS:]) not in self._said

    @cached_property
    def _said(self) -> frozenset[tuple[str, ...]]:
        words = guard_words(self.earlier)
        return frozenset(zip(*(words[at:] for at in range(REPEATED_WORDS)), strict=False))
