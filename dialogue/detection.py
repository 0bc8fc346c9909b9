"""Tells which of the assistant's languages a text is written in."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence, Set
from itertools import groupby

from dialogue.errors import ParlourError, did_you_mean
from dialogue.languages import ENGLISH, LATIN, Language, script_of_letter

READ_CHARACTERS = 200
"""From each end of a text, which is where a request stands around what it quotes."""
OWN_WORD = 5.0
"""The Zipf frequency that a word counts as having, at least, in a language whose file holds it."""
MARGIN = 1.5
"""In Zipf units, by which a text must fit another language better than the conversation's."""
_QUOTED = re.compile(r"\"[^\"]*\"|“[^“”]*”|‘[^‘’]*’|(?<!\w)'[^']*'(?![a-z])|`[^`]*`")
_LEAD = re.compile(r"[^:\n]{2,80}(?=:|\n)")
_WORD = re.compile(r"(?<![^\s(\"“¿¡])(?:[^\W\d_]{2,}|i(?=['’ ][a-z]))(?:['’][a-z]+)?(?![^\s.,!?:;)\"”])")
_NOTATION = re.compile(r"sin|cos|tan|log|ln|exp|sqrt|pi|lim|or|and|[mck][mgl]|[abdxy][xyz]|ab")
"""Words of formulas and measurements, which are the same in any language."""
_ENGLISH_REQUEST = re.compile(
    r"(?:(?:how|what|what's|which|is|are|does|can|could|please) .*\b)?"
    r"(?:spell\w*|proofread|correct|right|check|fix|mean|translate|korean)\b|my name is|i am|i'm|call me"
)
"""How English begins when it asks about a word of another script, or gives a name in one."""


class Detector:
    def __init__(
        self,
        languages: Mapping[str, Language],
        default: str = ENGLISH,
        words: Mapping[str, Set[str]] | None = None,
    ) -> None:
        """`words` are those known to belong to each language of the Latin script."""
        self.languages, self.default, self._words = languages, default, words or {}
        self._by_script = {each.script: code for code, each in languages.items() if each.script != LATIN}
        self._latin = [code for code, each in languages.items() if each.script == LATIN]

    def require(self, code: str) -> None:
        if code not in ("", *(known := [ENGLISH, *self.languages])):
            raise ParlourError(f'There is no language "{code}"{did_you_mean(code, known)}')

    def language_of(self, text: str) -> str:
        return self.shown(text) or self.default

    def shown(self, text: str, earlier: str = "") -> str:
        """`earlier` is the conversation's language, which a formula, a number or a single word keeps."""
        earlier = earlier if earlier == ENGLISH or earlier in self.languages else ""
        if earlier == ENGLISH and text.isascii() and not self._latin:
            return earlier
        if len(text) > 2 * READ_CHARACTERS:
            text = f"{text[:READ_CHARACTERS]} {text[-READ_CHARACTERS:]}"
        lead = _LEAD.match(text := text.lower())
        for part in lead[0] if lead else "", _QUOTED.sub(" ", text), text:
            if found := self._of_part(part, earlier, whole=part == text):
                return found
        return earlier

    def _of_part(self, text: str, earlier: str, *, whole: bool) -> str | None:
        runs = [script for script, _ in groupby(map(script_of_letter, text)) if script in self._by_script]
        words = [
            w for w in _WORD.findall(text) if script_of_letter(w[-1]) == LATIN and not _NOTATION.fullmatch(w)
        ]
        if runs:
            code = self._by_script[Counter(runs).most_common(1)[0][0]]
            # English words and sentences are at home in other languages' messages, and seldom the reverse.
            if earlier == code or not _quotes_another_script(text, len(words), len(runs)):
                return code
        elif len(words) < (2 if earlier in self._by_script.values() or not (whole and self._latin) else 1):
            return None
        return self._of_words(words, earlier) if self._latin else ENGLISH

    def _of_words(self, words: Sequence[str], earlier: str) -> str:
        from dialogue.text.frequencies import zipfs

        def fit(code: str) -> float:
            listed, own = zipfs(code), self._words.get(code, ())
            frequencies = (max(listed.get(w.casefold(), 0), OWN_WORD * (w in own)) for w in words)
            return sum(frequencies) + MARGIN * (code == (earlier or self.default))

        return max([ENGLISH, *self._latin], key=fit)


def _quotes_another_script(text: str, words: int, others: int) -> bool:
    """Whether it is English, given its counts of words in the Latin script and in another."""
    bare = text.strip(" \n?!.")
    framed = bare[-1:].isascii() and words > (1 if bare[:1].isascii() else 4) * others
    return framed or bool(words and _ENGLISH_REQUEST.match(bare))
