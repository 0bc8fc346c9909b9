"""Judges candidate sentences, picks the best, and mends it if it must."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from skills.common.language import Completion
from skills.novel.engine import prose
from skills.novel.engine.checks import continuity
from skills.novel.engine.checks.agreement import Fault, Flaw, disagreements
from skills.novel.engine.checks.continuity import Canon
from skills.novel.engine.checks.entailment import Entailment
from skills.novel.engine.checks.events import Reader, Reading
from skills.novel.engine.checks.repair import mended, shortened

ENTAILED = 0.8
PARAPHRASE = 0.95
CONTRADICTED = 0.8
FEWEST_WORDS = 3
MOST_EDITS = 2
# Costs, on the scale of a token's mean log-probability.
COPYING = 1.0
REWORDING = 0.6
SPEECH = 0.75
SIMILE = 0.3
STANDING_STILL = 1.5
EACH_WORD_OVER = 0.03
EASY_LENGTH = 16
EACH_ECHO = 0.3
EACH_STOCK_PHRASE = 0.4

_STOCK_PHRASE = re.compile(
    r"\b(eyes|gaze|mix(ture)? of|palpable|voice (low|barely)|the air)\b", re.IGNORECASE
)


class Repair(StrEnum):
    """What it took to get a sentence right, from least to most."""

    NONE = "none"
    RERANKED = "reranked"
    EDITED = "edited"
    VERBATIM = "verbatim"


@dataclass(frozen=True)
class Candidate:
    reading: Reading
    faults: Sequence[tuple[Fault, Reading]]
    """Each with the sentence that it offends against."""
    merit: float
    fluency: float

    @property
    def rank(self) -> tuple[int, float]:
        unusable = any(fault.flaw is Flaw.NOT_PROSE for fault, _ in self.faults)
        return -len(self.faults) - 100 * unusable, self.merit


@dataclass(frozen=True)
class Pick:
    best: Candidate
    repair: Repair
    rejected: Sequence[Candidate] = field(default_factory=list)
    """What the writer was spared: the first draft, and the sentence as it was before an edit."""


Judge = Callable[[str, float], Candidate]


class Editor:
    """Its methods block for some hundredths of a second a sentence."""

    def __init__(self, reader: Reader, entailment: Entailment | None) -> None:
        self.reader, self.entailment = reader, entailment

    def telling(self, note: Reading, canon: Canon) -> Judge:
        """Judges sentences that should tell `note`. The writer may overrule the story; the model may not."""

        def judge(text: str, fluency: float) -> Candidate:
            sentence = self.reader.read(text)
            entailed = self.entailment(text, note.text).entailment if self.entailment else ENTAILED
            faults = disagreements(note, sentence, paraphrase=entailed >= PARAPHRASE)
            if entailed < ENTAILED and not faults:
                faults.append(Fault(Flaw.DOUBTFUL))
            faults += [*continuity.strangers(sentence, canon), *_form(sentence, "")]
            # Only what the model added can contradict the story, such as the colour of someone's eyes.
            added = sentence.content - note.content
            for fact in canon.facts if not faults else ():
                if fact.content & added and self._doubt(fact, sentence) > CONTRADICTED:
                    faults += _contradiction(fact, sentence)
            merit = fluency + entailed - COPYING * prose.copies(text, note.text) - _risk(sentence)
            merit -= REWORDING * bool(entailed >= PARAPHRASE and disagreements(note, sentence))
            return Candidate(sentence, [(fault, note) for fault in faults], merit, fluency)

        return judge

    def following(self, earlier: str, canon: Canon) -> Judge:
        """Judges sentences that should follow from `earlier`."""

        def judge(text: str, fluency: float) -> Candidate:
            sentence = self.reader.read(text)
            faults = [(fault, sentence) for fault in _form(sentence, earlier)]
            faults += continuity.breaches(sentence, canon)
            doubts = [0.0]
            for fact in canon.facts if not faults else ():
                if fact is canon.facts[-1] or fact.content & sentence.content:
                    doubts.append(self._doubt(fact, sentence))
                    if doubts[-1] > CONTRADICTED:
                        faults += [(fault, fact) for fault in _contradiction(fact, sentence)]
            stale = max((len(fact.content & sentence.content) for fact in canon.facts), default=0)
            stalling = STANDING_STILL * max(0, stale / max(len(sentence.content), 1) - 1 / 3)
            return Candidate(sentence, faults, fluency - max(doubts) - stalling - _risk(sentence), fluency)

        return judge

    def _doubt(self, fact: Reading, sentence: Reading) -> float:
        return self.entailment(fact.text, sentence.text).contradiction if self.entailment else 0

    def choose(self, samples: Sequence[Completion], judge: Judge, *, edit: bool = True) -> Pick:
        """The best of `samples`. It still has faults if neither ranking nor editing found one without."""
        drafts = [judge(prose.first_sentence(each.text), each.log_probability or 0) for each in samples]
        ranked = sorted(drafts, key=lambda each: each.rank, reverse=True)
        best, first = ranked[0], drafts[0]
        if edit and best.faults:
            edits = [(new, old) for old in ranked for new in self._edits(old, judge, MOST_EDITS)]
            if edits:
                new, old = max(edits, key=lambda pair: pair[0].merit)
                return Pick(new, Repair.EDITED, [first] if old is first else [first, old])
        if edit and (trimmed := _trimmed(best, judge)) is not best:
            return Pick(trimmed, Repair.EDITED, [first])
        if best.reading.text == first.reading.text:
            return Pick(best, Repair.NONE)
        return Pick(best, Repair.RERANKED, [first])

    def _edits(self, draft: Candidate, judge: Judge, allowed: int) -> Iterator[Candidate]:
        """Faultless versions of `draft`. Each edit is labelled again, and one fault is mended at a time."""
        repairs = (mended(draft.reading, fault, source) for fault, source in draft.faults)
        for text in filter(None, [next(filter(None, repairs), None), next(shortened(draft.reading), None)]):
            edited = judge(text, draft.fluency)
            if not edited.faults:
                yield replace(edited, merit=edited.merit - 0.1 * (MOST_EDITS - allowed))
            elif allowed > 1:
                yield from self._edits(edited, judge, allowed - 1)


def _trimmed(draft: Candidate, judge: Judge) -> Candidate:
    """A long sentence loses its trailing clauses if it is then as faithful and less of a risk."""
    if draft.faults or len(draft.reading.text.split()) <= EASY_LENGTH:
        return draft
    cuts = (judge(text, draft.fluency) for text in shortened(draft.reading))
    return max([draft, *cuts], key=lambda each: each.rank)


def _form(sentence: Reading, earlier: str) -> list[Fault]:
    text = sentence.text
    short = len(text.split()) < (FEWEST_WORDS if earlier else 2) or not sentence.has_main_clause
    if short or not prose.is_whole(text) or prose.is_chatter(text) or text[0].islower():
        return [Fault(Flaw.NOT_PROSE)]
    return [Fault(Flaw.REPEATS)] if prose.repeats(text, earlier) else []


def _contradiction(fact: Reading, sentence: Reading) -> list[Fault]:
    """An inference model calls any two unrelated sentences a contradiction, so they must share a topic."""
    shared = fact.content & sentence.content
    topic = shared - {word.lemma for name in fact.names for word in name}
    about_it = topic and len(shared) >= max(2, len(fact.content) / 3)
    return [Fault(Flaw.CONTRADICTS, fact.text)] if about_it else []


def _risk(sentence: Reading) -> float:
    """A small model makes most of its nonsense in dialogue, similes, long sentences and stock phrases."""
    text = sentence.text
    stems = [
        word.lemma[:5] for word in sentence.words if word.part in ("NOUN", "PROPN", "ADJ", "ADV", "VERB")
    ]
    excess = max(0, len(text.split()) - EASY_LENGTH)
    echoes = len(stems) - len(set(stems))
    flourish = SPEECH * bool(prose.QUOTED.search(text)) + SIMILE * (" like a" in text)
    stock = len(_STOCK_PHRASE.findall(text))
    return flourish + EACH_WORD_OVER * excess + EACH_ECHO * echoes + EACH_STOCK_PHRASE * stock
