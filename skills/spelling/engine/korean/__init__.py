"""Proofreads Korean: words, endings, spaces and sounds in turn, and last what depends on meaning."""

import re
from collections.abc import Iterator

from skills.spelling.engine.findings import Finding
from skills.spelling.engine.korean import confusables, endings, sounds, spacing, tables
from skills.spelling.engine.korean.draft import Draft
from skills.spelling.engine.korean.letters import HANGUL

__all__ = ["HANGUL", "find_mistakes"]

_PHRASE = re.compile(r"(?<![^\s.!?])[^.!?\n]{1,300}(?![^\s.!?])")


def find_mistakes(text: str) -> list[Finding]:
    """It blocks, and the first Korean text loads Kiwi."""
    phrases = (phrase for phrase in _PHRASE.finditer(text) if HANGUL.search(phrase[0]))
    return [finding for phrase in phrases for finding in _check(Draft(phrase[0], phrase.start()))]


def _check(draft: Draft) -> Iterator[Finding]:
    # A space that is put back lays bare the start of a word, and a mended word shows where a space belongs.
    for _ in range(2):
        before = draft.text
        for check in (tables.mistakes, endings.mistakes, sounds.mistakes, spacing.mistakes):
            draft.correct([fix for fix in check(draft) if fix.sure])
        if draft.text == before:
            break
    checks = (tables.doubts, confusables.doubts, endings.mistakes, sounds.mistakes, spacing.mistakes)
    return draft.findings([fix for check in checks for fix in check(draft) if not fix.sure])
