"""Tells which of the assistant's languages a text is written in."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby

from dialogue.errors import ParlourError, did_you_mean
from dialogue.languages import ENGLISH, Language

LATIN = "LATIN"
READ_CHARACTERS = 200
"""From each end of a text, which is where a request stands around what it quotes."""
_QUOTED = re.compile(r"\"[^\"]*\"|“[^“”]*”|‘[^‘’]*’|(?<!\w)'[^']*'(?![a-z])|`[^`]*`")
_LEAD = re.compile(r"[^:\n]{2,80}(?=:|\n)")
_PLAIN_WORD = re.compile(
    r"(?<![^\s(\"“])(?:[^\W\d_]{2,}|[Ii](?= [a-z]{2}))(?:['’][a-z]+)?(?![^\s.,!?:;)\"”])"
)
_MATHS = frozenset(["sin", "cos", "tan", "log", "ln", "exp", "sqrt", "pi", "dx", "dy", "lim", "or", "and"])
_UNITS = frozenset(["mm", "cm", "km", "mg", "kg", "ml", "xy", "ab", "ax", "bx"])


class Detector:
    def __init__(self, languages: Mapping[str, Language], default: str = ENGLISH) -> None:
        self.languages, self.default = languages, default
        self._by_script = {each.script: code for code, each in languages.items() if each.script != LATIN}

    def require(self, code: str) -> None:
        if code not in ("", ENGLISH, *self.languages):
            raise ParlourError(
                f'There is no language "{code}"{did_you_mean(code, [ENGLISH, *self.languages])}'
            )

    def language_of(self, text: str, earlier: str = "") -> str:
        """`earlier` is the conversation's language, which a formula, a number or a single word keeps."""
        earlier = earlier if earlier == ENGLISH or earlier in self.languages else self.default
        if not self.languages or (earlier == ENGLISH and text.isascii()):
            return earlier
        if len(text) > 2 * READ_CHARACTERS:
            text = f"{text[:READ_CHARACTERS]} {text[-READ_CHARACTERS:]}"
        lead = _LEAD.match(text)
        for part in lead[0] if lead else "", _QUOTED.sub(" ", text), text:
            if found := self._of_part(part, earlier):
                return found
        return earlier

    def _of_part(self, text: str, earlier: str) -> str | None:
        runs = [script for script, _ in groupby(map(script_of_letter, text)) if script in self._by_script]
        latin = [w for w in _PLAIN_WORD.findall(text.lower()) if w.isascii() and w not in _MATHS | _UNITS]
        if not runs:
            return ENGLISH if len(latin) > 1 else None
        code = self._by_script[Counter(runs).most_common(1)[0][0]]
        # English terms are at home in other languages' sentences, and seldom the other way round.
        return ENGLISH if earlier == ENGLISH and len(latin) > 2 * len(runs) else code


@lru_cache(maxsize=4096)
def script_of_letter(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0] if letter.isalpha() else ""
