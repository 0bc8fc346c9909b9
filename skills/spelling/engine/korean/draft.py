"""A Korean phrase as it is corrected, which remembers what each word was and the rules that changed it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from dialogue.text.korean import kiwi
from skills.spelling.engine.findings import Finding, Reason

MAX_SYLLABLES = 60
_PIECE = re.compile(r"(?P<word>[가-힣]+)|[^가-힣]+")
_OPAQUE = re.compile(r"`[^`]*`|(?<!\S)(?=\S*?[@/\\_#])\S+")


class Morpheme(NamedTuple):
    form: str
    tag: str
    """In the Sejong set."""
    start: int
    end: int
    irregular: bool = False
    unknown: bool = False

    @property
    def is_stem(self) -> bool:
        return self.tag in ("VV", "VA", "VX", "XSV", "XSA")


EDGE = Morpheme("", "", -1, -1)
"""What stands before the first morpheme and after the last."""


class Fix(NamedTuple):
    start: int
    end: int
    text: str
    rule: str
    sure: bool = True
    reason: Reason = Reason.SPELLING


@lru_cache(maxsize=16)
def morphemes(text: str) -> tuple[Morpheme, ...]:
    readable = text.encode(errors="replace").decode()
    return tuple(
        Morpheme(t.form, t.tag.partition("-")[0], t.start, t.end, t.tag.endswith("-I"), t.oov)
        for t in kiwi().tokenize(readable)
    )


@dataclass
class _Piece:
    """A word, what stands between two, or several that a change has joined."""

    start: int
    written: str
    text: str
    open: bool
    fixes: list[Fix] = field(default_factory=list)


class Draft:
    def __init__(self, text: str, offset: int = 0) -> None:
        self.text = text
        opaque = {at for found in _OPAQUE.finditer(text) for at in range(*found.span())}
        self._pieces = [
            _Piece(
                offset + p.start(),
                p[0],
                p[0],
                open=p[0] == " "
                or bool(p["word"] and len(p[0]) <= MAX_SYLLABLES and p.start() not in opaque),
            )
            for p in _PIECE.finditer(text)
        ]

    @property
    def morphemes(self) -> Sequence[Morpheme]:
        return morphemes(self.text)

    @property
    def unknown(self) -> frozenset[int]:
        """Where each morpheme that Kiwi lacks begins."""
        return frozenset(each.start for each in self.morphemes if each.unknown)

    def around(self, at: int, step: int) -> Morpheme:
        return self.morphemes[at + step] if 0 <= at + step < len(self.morphemes) else EDGE

    def word_at(self, position: int) -> range:
        """From the space before to the space after."""
        end = self.text.find(" ", position)
        return range(self.text.rfind(" ", 0, position + 1) + 1, len(self.text) if end < 0 else end)

    def inflected(self, at: int, stem: str, rule: str, *, sure: bool = True) -> Fix:
        """Puts `stem` in the place of a morpheme, with the same endings."""
        old, following = self.morphemes[at], list[Morpheme]()
        for each in self.morphemes[at + 1 :]:
            if not each.tag.startswith("E") or each.start > (following or [old])[-1].end:
                break
            following.append(each)
        tag = old.tag + "-I" * morphemes(stem + "다")[0].irregular
        text = self.joined([(stem, tag), *((each.form, each.tag) for each in following)])
        return Fix(old.start, (following or [old])[-1].end, text, rule, sure)

    @staticmethod
    def joined(parts: Sequence[tuple[str, str]]) -> str:
        """The word that these forms and tags make."""
        return str(kiwi().join([(*part, False) for part in parts]))

    def correct(self, fixes: Sequence[Fix]) -> None:
        """Of two that overlap, the earlier in the list is made."""
        for fix in sorted(self._apart(fixes), reverse=True):
            if found := self._joined(fix):
                piece, start = found
                piece.text = piece.text[: fix.start - start] + fix.text + piece.text[fix.end - start :]
                piece.fixes.insert(0, fix)
        self.text = "".join(piece.text for piece in self._pieces)

    def findings(self, doubts: Sequence[Fix]) -> Iterator[Finding]:
        """A doubt about a word that was corrected is its second suggestion."""
        doubts = [fix for fix in self._apart(doubts) if self._joined(fix)]
        start = 0
        for piece in self._pieces:
            end, changed = start + len(piece.text), piece.text != piece.written
            own = [fix for fix in doubts if start <= fix.start < end][:1]
            others = [piece.text[: f.start - start] + f.text + piece.text[f.end - start :] for f in own]
            if suggestions := [text for text in (piece.text, *others) if text != piece.written]:
                fixes = sorted(piece.fixes * changed, key=lambda fix: fix.reason == Reason.SPACING) + own
                found = Finding.at(piece.start, piece.written, suggestions, fixes[0].reason, applied=changed)
                found.rules = list(dict.fromkeys(fix.rule for fix in fixes))
                yield found
            start = end

    def _apart(self, fixes: Sequence[Fix]) -> list[Fix]:
        kept: list[Fix] = []
        for fix in fixes:
            free = all((fix.end <= k.start or k.end <= fix.start) and fix[:2] != k[:2] for k in kept)
            if free and self.text[fix.start : fix.end] != fix.text:
                kept.append(fix)
        return kept

    def _joined(self, fix: Fix) -> tuple[_Piece, int] | None:
        """Makes one piece of the words that a fix touches, if they may be changed, and says where it is."""
        starts = [0, *accumulate(len(piece.text) for piece in self._pieces)]
        low = fix.start - (self.text[fix.start : fix.start + 1] == " ")
        high = max(fix.end + (self.text[fix.start : fix.end][-1:] == " "), fix.start + 1)
        places = [at for at in range(len(self._pieces)) if starts[at] < high and low < starts[at + 1]]
        pieces = [self._pieces[at] for at in places]
        if not pieces or not all(piece.open for piece in pieces):
            return None
        written, text = "".join(p.written for p in pieces), "".join(p.text for p in pieces)
        joined = _Piece(pieces[0].start, written, text, True, [f for p in pieces for f in p.fixes])
        self._pieces[places[0] : places[-1] + 1] = [joined]
        return joined, starts[places[0]]
