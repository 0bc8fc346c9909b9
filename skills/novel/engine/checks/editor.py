"""Finds what is wrong with a drafted sentence, and which of the writer's events it tells."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import pairwise

from dialogue.text.words import plain_words
from skills.novel.engine import prose
from skills.novel.engine.checks import continuity, lexicon
from skills.novel.engine.checks.agreement import SETTING, Fault, Flaw, disagreements
from skills.novel.engine.checks.continuity import Canon
from skills.novel.engine.checks.entailment import Entailment
from skills.novel.engine.checks.events import Reader, Reading
from skills.novel.engine.checks.repair import mended, shortened, without_tic
from skills.novel.engine.voice import finite_verbs, is_participle

ENTAILED = 0.8
PARAPHRASE = 0.95
CONTRADICTED = 0.8
EASY_LENGTH = 16
LEAKED_WORDS = 4


class Repair(StrEnum):
    """What it took to get a sentence right, from least to most."""

    NONE = "none"
    RERANKED = "reranked"
    EDITED = "edited"
    VERBATIM = "verbatim"


class Editor:
    """Its methods block for some hundredths of a second a sentence."""

    def __init__(self, reader: Reader, entailment: Entailment | None) -> None:
        self.reader, self.entailment = reader, entailment

    def fault(self, sentence: Reading, canon: Canon, earlier: str = "", unsayable: str = "") -> Fault | None:
        """The gravest fault of a sentence that follows `earlier`. `unsayable` is the prompt's own wording."""
        if _leaks(sentence, unsayable, canon) or not _is_prose(sentence):
            return Fault(Flaw.NOT_PROSE)
        if breach := next(continuity.breaches(sentence, canon), None):
            return breach
        if prose.repeats(sentence.text, earlier) or without_tic(sentence.text, earlier):
            return Fault(Flaw.REPEATS)
        return next(self._contradictions(sentence, canon), None)

    def edited(self, text: str, fault: Fault | None, beat: Reading, canon: Canon) -> str | None:
        """A faultless edit of a sentence that should tell `beat`, if it needs one and one is to be had."""
        sentence = self.reader.read(text)
        edits = [mended(sentence, fault, beat)] if fault else []
        if fault or len(text.split()) > EASY_LENGTH:  # A small model strays most as a long sentence ends.
            edits += [*shortened(sentence)][-1:]
        return next((edit for edit in edits if edit and not self.unfaithful(edit, beat, canon)), None)

    def implies(self, text: str, beat: Reading) -> bool:
        """Whether the inference model is sure that `text` tells the event, in whatever words."""
        return self.entailment is not None and self.entailment(text, beat.text).entailment >= PARAPHRASE

    def unfaithful(self, text: str, beat: Reading, canon: Canon) -> Fault | None:
        sentence = self.reader.read(text)
        if not _is_prose(sentence):
            return Fault(Flaw.NOT_PROSE)
        entailed = self.entailment(sentence.text, beat.text).entailment if self.entailment else ENTAILED
        faults = disagreements(beat, sentence, paraphrase=entailed >= PARAPHRASE)
        if entailed < ENTAILED:
            faults.append(Fault(Flaw.DOUBTFUL))
        faults += [*continuity.strangers(sentence, canon), *continuity.slips(sentence, canon)]
        for party in (each for event in sentence.events for each in event.participants):
            # The model retells without seeing the scene, so a place or a time of its own is a guess.
            nouns = {word.lemma for word in party.phrase[-1:] if word.part == "NOUN"} - lexicon.BODY
            if party.role in SETTING and nouns - canon.known - beat.content:
                faults.append(Fault(Flaw.DOUBTFUL))
        return faults[0] if faults else next(self._contradictions(sentence, canon, beat), None)

    def _contradictions(
        self, sentence: Reading, canon: Canon, telling: Reading | None = None
    ) -> Iterator[Fault]:
        """An inference model calls unrelated sentences a contradiction, so they must share a topic."""
        for fact in canon.facts if telling else (*canon.beats, *canon.facts):
            shared = fact.content & sentence.content
            topic = shared - canon.names - {word.lemma for name in fact.names for word in name}
            topic -= telling.content if telling else set()
            related = topic and len(shared) >= max(2, len(fact.content) / 2)
            if (
                related
                and self.entailment
                and self.entailment(fact.text, sentence.text).contradiction > CONTRADICTED
            ):
                yield Fault(Flaw.CONTRADICTS, fact.text)


def _leaks(sentence: Reading, unsayable: str, canon: Canon) -> bool:
    """Whether it quotes the prompt, or takes its subject from it."""
    if lexicon.NOVELISTS.intersection(plain_words(sentence.text)) - canon.known:
        return True
    return not set(prose.runs(sentence.text, LEAKED_WORDS)).isdisjoint(prose.runs(unsayable, LEAKED_WORDS))


def _is_prose(sentence: Reading) -> bool:
    text = sentence.text
    if not prose.is_whole(text) or prose.is_chatter(text) or not (text[0].isupper() or text[0] in "\"“'‘"):
        return False
    if len(sentence.narrated) < len(sentence.words):
        return any(map(str.isalpha, text))
    return sentence.has_main_clause and any(finite_verbs(sentence)) and not _lacks_auxiliary(sentence)


def _lacks_auxiliary(sentence: Reading) -> bool:
    """As in "Alaric woken Noor": a past participle that takes an object, with no "had" before it."""
    for word, following in pairwise(sentence.words):
        if word.part == "AUX":
            return False
        is_past = word.part == "VERB" and is_participle(word) and not word.text.endswith("ing")
        if is_past and following.part in ("PROPN", "PRON", "DET"):
            return True
    return False
