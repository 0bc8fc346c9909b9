"""Right Korean words that are taken for each other. Meaning decides, so they are only ever reported."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from skills.spelling.engine.findings import Reason
from skills.spelling.engine.korean.draft import Draft, Fix, Morpheme, morphemes
from skills.spelling.engine.korean.tables import table

BEFORE, AFTER = 3, 2
"""How many words away a cue may be."""


class Entry(NamedTuple):
    word: str
    meaning: str
    example: str
    cues: Sequence[str]
    group: Sequence[str]
    """It and the words that it is taken for."""


@cache
def entries() -> dict[str, Entry]:
    return {
        word: Entry(word, meaning, example, cues.split(), list(group))
        for group in table("confusables")
        for word, (meaning, example, cues) in group.items()
    }


def _entry_of(morpheme: Morpheme) -> Entry | None:
    form = morpheme.form.removeprefix("으") if morpheme.tag == "JKB" else morpheme.form
    return entries().get(form + "다" if morpheme.is_stem else form)


def entries_in(phrase: str) -> list[Entry]:
    """Those of a word in any inflection, or of a few words."""
    if found := entries().get(phrase.strip("-")):
        return [found]
    whole = [entries()[word] for word in phrase.split() if word in entries()]
    return whole + [entry for each in morphemes(phrase) if (entry := _entry_of(each))]


def rivals(phrases: Sequence[str]) -> list[Entry]:
    """An entry for each phrase, if they are all of one group and no two are the same."""
    for first in entries_in(phrases[0]):
        found = [next((e for e in entries_in(p) if e.word in first.group), None) for p in phrases[1:]]
        chosen = [first, *filter(None, found)]
        if len({entry.word for entry in chosen}) == len(phrases):
            return chosen
    return []


def spaced_rivals(phrases: Sequence[str]) -> list[Entry]:
    """안돼요 and 안 돼요 are forms of two entries that differ in a space."""
    if len({phrase.replace(" ", "") for phrase in phrases}) > 1:
        return []
    opening = [each.form for each in morphemes(max(phrases, key=len))[:2]]
    for word, apart in entries().items():
        if " " in word and opening == [each.form for each in morphemes(word)[:2]]:
            head, joined = word.split()[0] + " ", entries()[word.replace(" ", "")]
            found = [apart if phrase.startswith(head) else joined for phrase in phrases]
            return found if found[0] != found[1] else []
    return []


def is_cued(entry: Entry, text: str) -> bool:
    forms, words = {each.form for each in morphemes(text)}, text.split()
    return any(cue in forms or (cue[1:] and any(w.startswith(cue) for w in words)) for cue in entry.cues)


def doubts(draft: Draft) -> Iterator[Fix]:
    for at, own in enumerate(draft.morphemes):
        if not (entry := _entry_of(own)):
            continue
        before, after = draft.text[: own.start].split()[-BEFORE:], draft.text[own.end :].split(" ")
        # A particle is told by its own noun alone.
        near = " ".join(before[-1:] if own.tag.startswith("J") else [*before, *after[1 : 1 + AFTER]])
        cued = [word for word in entry.group if is_cued(entries()[word], near)]
        if cued and entry.word not in cued:
            if own.is_stem:
                fix = draft.inflected(at, cued[0].removesuffix("다"), cued[0], sure=False)
            else:
                fix = Fix(own.end - len(entry.word), own.end, cued[0], cued[0], sure=False)
            yield fix._replace(reason=Reason.CONFUSED)
