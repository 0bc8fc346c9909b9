"""Finds a right word in the wrong form, as in "he go", or put for one that sounds like it.

Two models vote: the network, which reads the whole sentence, and the trigrams, which have read far more.
"""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from skills.spelling.engine.candidates import Floats
from skills.spelling.engine.cues import Cue, Place
from skills.spelling.engine.findings import Finding, Reason
from skills.spelling.engine.inflections import Form, Paradigm
from skills.spelling.engine.rivals import AGREEING, CONFUSED, HABITS, other_forms
from skills.spelling.engine.speller import Speller
from skills.spelling.engine.tokens import Sentence, in_case_of

REMEMBERED_WORDS = 20_000

# In nats.
LOOK_FROM = 0.5
"""The network's lead for another word, below which nothing more is asked."""
TRIGRAM_WEIGHT = 0.5
REPORT_FROM = {Cue.CERTAIN: 1.0, Cue.STRONG: 2.5, Cue.HABIT: 4.0, Cue.WEAK: 6.0}
APPLY_FROM = {Cue.CERTAIN: 2.5, Cue.STRONG: 4.5, Cue.HABIT: 6.0, Cue.WEAK: 9.5}
CAUTION, LEAST_CAUTION = 1.4, -1.0
"""What is asked besides, as a writer's mistakes get rarer than `USUAL_RATE`."""
USUAL_RATE, CAREFUL_RATE = 0.004, 0.0008

_POSSESSIVES = ("its", "your", "their")
# What a writer may have put, and what for. A change of tense is not among them.
_SLIPS = {
    (Form.BASE, Form.THIRD): Reason.AGREEMENT,
    (Form.THIRD, Form.BASE): Reason.AGREEMENT,
    (Form.SINGULAR, Form.PLURAL): Reason.AGREEMENT,
    (Form.PLURAL, Form.SINGULAR): Reason.AGREEMENT,
    (Form.PAST, Form.BASE): Reason.VERB_FORM,
    (Form.PAST, Form.PARTICIPLE): Reason.VERB_FORM,
    (Form.PARTICIPLE, Form.PAST): Reason.VERB_FORM,
    (Form.BASE, Form.PARTICIPLE): Reason.VERB_FORM,
    (Form.BASE, Form.ING): Reason.VERB_FORM,
    (Form.ING, Form.BASE): Reason.VERB_FORM,
}


class Rival(NamedTuple):
    word: str
    reason: Reason
    forms: tuple[Form, Form] | None = None


class Doubt(NamedTuple):
    evidence: float
    at: int
    rival: Rival
    cue: Cue


def _is_only(word: str, paradigm: Paradigm, written: Form, meant: Form) -> bool:
    """Whether `word` is the form `written`, and could not be taken for the one `meant`."""
    if meant == Form.PARTICIPLE and word.endswith("ed") and written == Form.PAST:
        return False  # As in "lighted", a regular past is a participle too.
    # A noun's singular is listed after its plural if it can be used without counting.
    return (
        word in paradigm.get(written, ())
        and word not in paradigm[meant][: 1 if meant == Form.PLURAL else None]
    )


def find_disagreements(
    speller: Speller, sentence: Sentence, places: Floats, open_places: Iterable[int], rate: float
) -> Iterator[Finding]:
    """`rate` is the share of this writer's words that have lately been mistakes."""
    caution = max(CAUTION * math.log(USUAL_RATE / rate), LEAST_CAUTION)
    doubts = [doubt for at in open_places for doubt in _doubts(speller, sentence, at, places[at])]
    doubts.sort(key=lambda doubt: REPORT_FROM[doubt.cue] - doubt.evidence)
    explained, touching = set[int](), set[int]()
    for evidence, at, rival, cue in doubts:
        evidence -= caution * (1 if cue == Cue.WEAK else 0.5)
        if evidence >= REPORT_FROM[cue] and at not in (touching if cue == Cue.CERTAIN else explained):
            # A careful writer's oddity is likely to be meant, or right in a way that we don't see.
            sure = evidence >= APPLY_FROM[cue] and (rate > CAREFUL_RATE or cue in (Cue.CERTAIN, Cue.HABIT))
            # One wrong word makes its neighbours look wrong too.
            explained.update(range(at - 2, at + 3))
            touching.update(range(at - 1, at + 2))
            token = sentence.tokens[at]
            words = dict.fromkeys([rival.word, *(d.rival.word for d in doubts if d.at == at)])
            suggestions = [in_case_of(token.text, word.replace("i'm", "I'm")) for word in words]
            yield Finding.at(token.start, token.text, suggestions, rival.reason, applied=sure)


def _doubts(speller: Speller, sentence: Sentence, at: int, place: Floats) -> Iterator[Doubt]:
    word = sentence.tokens[at].key
    rivals, differences = _rivals(speller, word)
    leads = differences.dot(place).tolist() if rivals else ()
    for rival, lead in zip(rivals, leads, strict=True):
        shortened = word in _POSSESSIVES and "'" in rival.word
        if shortened and Place(speller.inflections, sentence, at).opens_a_clause_with_no_verb():
            gain = speller.trigrams.gain([word], rival.word, sentence.around(at, at))
            yield Doubt(gain + TRIGRAM_WEIGHT * lead, at, rival, Cue.CERTAIN if not at else Cue.STRONG)
        if lead > LOOK_FROM and (cue := _cue(Place(speller.inflections, sentence, at), rival)):
            gain = speller.trigrams.gain([word], rival.word, sentence.around(at, at))
            yield Doubt(lead + TRIGRAM_WEIGHT * gain, at, rival, cue)


def _cue(place: Place, rival: Rival) -> Cue:
    if place.sentence.tokens[place.at].key == "be" and rival.reason == Reason.AGREEMENT:
        return Cue.NONE  # It is a subjunctive, or dialect.
    if rival.reason == Reason.APOSTROPHE and rival.word.endswith("'s") and rival.word not in CONFUSED:
        return place.cue_for_an_owner()
    if rival.forms:
        return place.cue(*rival.forms)
    if rival.reason == Reason.AGREEMENT:
        return place.cue_for(rival.word)
    return Cue.HABIT if rival.word in HABITS else Cue.WEAK


@lru_cache(REMEMBERED_WORDS)
def _rivals(speller: Speller, word: str) -> tuple[list[Rival], Floats]:
    """With each one's vector, less that of `word`."""
    others = other_forms(word, speller.lexicon, speller.inflections)
    rivals = [Rival(other, Reason.AGREEMENT) for other in AGREEING.get(word, ())]
    for paradigm in speller.inflections.paradigms(word) if not rivals else ():
        for (written, meant), reason in _SLIPS.items():
            options = [other for other in paradigm.get(meant, ()) if other in others]
            # "Found" and "come" are plain verbs too.
            ambiguous = written in (Form.PAST, Form.PARTICIPLE) and Form.BASE in speller.inflections.forms_of(
                word
            )
            if options and not ambiguous and _is_only(word, paradigm, written, meant):
                rivals.append(Rival(options[0], reason, (written, meant)))
    for other in [*CONFUSED.get(word, ()), *(other for other in others if other.replace("'", "") == word)]:
        lacks_one = other.replace("'", "") == word and word not in ("its", "were")
        rivals.append(Rival(other, Reason.APOSTROPHE if lacks_one else Reason.CONFUSED))
    vector = speller.cloze.vector
    return rivals, np.array([vector(rival.word) - vector(word) for rival in rivals])
