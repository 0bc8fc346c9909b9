"""Finds things in a Korean story by the words that they share. The sentence encoder reads only English."""

import re
import zlib
from collections.abc import Sequence

import numpy as np

from dialogue.nlu.encoder import Vectors
from dialogue.text.words import plain_words
from skills.novel.engine import prose
from skills.novel.engine.checks.events import Event, Reading, Role
from skills.novel.engine.korean import labeller
from skills.novel.engine.korean.lexicon import lexicon, same_deed
from skills.novel.engine.korean.particles import is_korean
from skills.novel.engine.korean.swaps import mentions, spelt
from skills.novel.engine.korean.words import chunks, morphemes
from skills.novel.engine.story import Passage

LONGEST_QUERY = 300
SHORTLIST = 30
DIMENSIONS = 1024
WORDS_BEFORE = 30
"""In which a dropped subject is looked for."""
_OPEN = {"누구": None, "뭐": None, "무엇": None, "뭣": None, "어디": Role.WHERE, "언제": Role.WHEN}


def spoken_words(text: str) -> list[str]:
    """Its plain words, and in Korean also its nouns without their particles."""
    found = morphemes(text[:LONGEST_QUERY]) if re.search("[가-힣]", text[:LONGEST_QUERY]) else []
    return [*plain_words(text), *(each.form.lower() for each in found if each.tag.startswith(("N", "SL")))]


def terms(text: str, names: Sequence[str] = ()) -> set[str]:
    """Its nouns, and the part of each verb that no ending changes."""
    known, found = lexicon(), set[str]()
    for word in chunks(text[:LONGEST_QUERY], names):
        if word.noun:
            found.add(word.key)
        elif word.morphemes[0].tag in ("VV", "VA", "NNG", "NNP", "XR"):
            found.update({word.morphemes[0].form, word.text[: len(word.morphemes[0].form)]})
    return found - known.pronouns - known.clause_nouns - _OPEN.keys() - {"있", "하", "했", "되", "됐", "주"}


def shared(wanted: set[str], text: str) -> int:
    """How many of the terms begin a word of the text."""
    spaced = " " + re.sub(r"\W", " ", text)
    return sum(f" {term}" in spaced for term in wanted)


def nearest(wanted: set[str], passages: Sequence[Passage], count: int) -> list[tuple[int, str]]:
    """The sentences that share most terms, the latest first among equals, with their passages' positions."""
    found = [
        (score, position, sentence)
        for position, passage in enumerate(passages)
        if not passage.heading and shared(wanted, passage.text)
        for sentence in prose.sentences(passage.text)
        if (score := shared(wanted, sentence))
    ]
    found.sort(key=lambda each: each[:2], reverse=True)
    return [(position, sentence) for _, position, sentence in found[:count]]


def passage_about(about: str, passages: Sequence[Passage]) -> int | None:
    """The position of the one passage that shares most terms."""
    wanted = terms(about)
    counts = [shared(wanted, f"{each.text} {each.note}") * (not each.heading) for each in passages]
    most = max(counts, default=0)
    return counts.index(most) if most and counts.count(most) == 1 else None


def vectors(sentences: Sequence[str]) -> Vectors:
    """Each counts its words' first two syllables, which leave out most particles and endings."""
    counts = np.zeros((len(sentences), DIMENSIONS), np.float32)
    for row, sentence in enumerate(sentences):
        for word in plain_words(sentence):
            counts[row, zlib.crc32(word[:2].encode()) % DIMENSIONS] = 1
    unit: Vectors = counts / np.maximum(np.linalg.norm(counts, axis=1, keepdims=True), 1)
    return unit


def answer(question: str, sentence: str, passage: str, names: Sequence[str]) -> str:
    """The party that the question leaves open, in an event whose other parties are those that it names."""
    before = prose.last_words(passage.partition(sentence)[0], WORDS_BEFORE)
    [told, *_] = labeller.read(sentence, names, before)
    asked = labeller.read(question, names) if is_korean(question) else []
    for wanted, event in ((w, e) for each in asked for w in each.events for e in told.events):
        is_alike = same_deed(wanted.verb.lemma, event.verb.lemma) and wanted.negated == event.negated
        if is_alike and not event.hedged and (found := _left_open(wanted, event, told, question)):
            return found
    return ""


def _left_open(wanted: Event, event: Event, sentence: Reading, question: str) -> str:
    unnamed = _OPEN.keys() | lexicon().placeholders
    given = [each for each in mentions(wanted) if not each.keys & unnamed]
    roles = [role for word, role in _OPEN.items() if role and word in question]
    roles += [each.role for each in wanted.participants if each.keys & unnamed]
    is_there = (any(a.is_(b) and a.role is b.role for b in mentions(event)) for a in given)
    party = event.get(roles[0]) if roles and given and all(is_there) else None
    return spelt(sentence, party.phrase) if party and not party.keys <= lexicon().pronouns else ""
