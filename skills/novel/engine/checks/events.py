"""Turns a sentence's PropBank frames into events: who did what, to whom, where and when."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from skills.novel.engine.checks import lexicon
from skills.novel.engine.prose import QUOTED, WORD
from skills.novel.engine.roles.labeller import ENGLISH, Frame, Labeller, Span

MAX_WORDS = 120
NOUNS = ("NOUN", "PROPN", "PRON")


class Role(StrEnum):
    WHO = "who"
    WHAT = "what"
    WHOM = "whom"
    """The third party: to, from or with whom or what."""
    WHERE = "where"
    WHEN = "when"


ROLES = {
    "ARG0": Role.WHO,
    "ARG1": Role.WHAT,
    **dict.fromkeys(["ARG2", "ARG3", "ARG4", "ARGM-GOL", "ARGM-COM"], Role.WHOM),
    **dict.fromkeys(["ARGM-LOC", "ARGM-DIR"], Role.WHERE),
    "ARGM-TMP": Role.WHEN,
}


class Word(NamedTuple):
    text: str
    start: int
    end: int
    part: str
    lemma: str


@dataclass(frozen=True)
class Participant:
    role: Role
    words: tuple[Word, ...]
    """With any preposition."""
    phrase: tuple[Word, ...]
    """The noun phrase alone, short of the clauses that may trail it."""
    keys: frozenset[str]
    """Who or what it is: head nouns, names, or a pronoun and those that it may stand for."""
    owners: frozenset[str]
    """Whose it is, as in "Tom's arm"."""

    @property
    def is_pronoun(self) -> bool:
        return len(self.phrase) == 1 and self.phrase[0].lemma in lexicon.PRONOUNS


@dataclass(frozen=True)
class Event:
    verb: Word
    participants: tuple[Participant, ...]
    negated: bool
    hedged: bool
    """Only tried, wished or supposed."""
    passive: bool

    def get(self, role: Role) -> Participant | None:
        return next((each for each in self.participants if each.role is role), None)


@dataclass(frozen=True)
class Reading:
    text: str
    words: tuple[Word, ...]
    events: tuple[Event, ...]

    def quote(self, words: Sequence[Word]) -> str:
        return self.text[words[0].start : words[-1].end]

    def phrase(self, words: Sequence[Word]) -> str:
        """The words as they would stand in the middle of a sentence."""
        text = self.quote(words)
        return text if words[0].part == "PROPN" or words[0].text == "I" else text[0].lower() + text[1:]

    @cached_property
    def narrated(self) -> tuple[Word, ...]:
        """The words that no character speaks."""
        speech = [quote.span() for quote in QUOTED.finditer(self.text)]
        return tuple(w for w in self.words if not any(start <= w.start < end for start, end in speech))

    @property
    def happenings(self) -> list[Event]:
        """The events that the narrator vouches for."""
        return [event for event in self.events if event.verb in self.narrated]

    @property
    def content(self) -> frozenset[str]:
        parts = ("NOUN", "PROPN", "VERB", "ADJ", "NUM")
        return frozenset(word.lemma for word in self.words if word.part in parts)

    @property
    def has_main_clause(self) -> bool:
        """False for "As he turned." and "Her touch as she healed him."."""
        subordinate = False
        for word in self.words:
            if word.part in ("VERB", "AUX") and not subordinate and not word.text.endswith("ing"):
                return True
            subordinate = word.text not in ",;" and (subordinate or word.lemma in ("as", "while", "when"))
        return False

    @property
    def names_a_thing(self) -> bool:
        """True for "the maid", as opposed to "a bit darker"."""
        return self.words[0].lemma in ("the", "not", "his", "her", "their") and self.words[-1].part in NOUNS

    @property
    def names(self) -> list[tuple[Word, ...]]:
        runs = groupby(self.words, lambda word: word.part == "PROPN" and word.text[0].isupper())
        return [tuple(run) for is_name, run in runs if is_name]


class Reader:
    """Reads sentences, remembering the latest, since each turn looks at the same few again."""

    def __init__(self, folder: Path = ENGLISH) -> None:
        self._labeller = Labeller(folder)
        self.read = lru_cache(maxsize=1024)(self._read)

    def _read(self, sentence: str) -> Reading:
        tokens = list(WORD.finditer(sentence))[:MAX_WORDS]
        spelt = [token[0].replace("’", "'") for token in tokens]
        labelling = self._labeller(spelt)
        words = _words(tokens, labelling.parts_of_speech)
        if verbs := _hidden_verbs(words):  # The labeller can't miss them in the past tense.
            for place in verbs:
                spelt[place] = lexicon.verb_forms(lexicon.lemma(spelt[place], "VERB"), "VBD")[0]
            labelling = self._labeller(spelt)
            words = _words(
                tokens, ["VERB" if at in verbs else p for at, p in enumerate(labelling.parts_of_speech)]
            )
        events: list[Event] = []
        for frame in labelling.frames:
            core = any(span.label in ("ARG0", "ARG1", "ARG2") for span in frame.args)
            if words[frame.pred].part == "VERB" or (words[frame.pred].part == "AUX" and core):
                events.append(_event(frame, words, events[-1] if events else None))
        return Reading(sentence, tuple(words), tuple(events))


def _words(tokens: Sequence[re.Match[str]], parts: Sequence[str]) -> list[Word]:
    words: list[Word] = []
    for token, part in zip(tokens, parts, strict=True):
        part = _settled(token[0], part, words[-1] if words else None)
        words.append(Word(token[0], token.start(), token.end(), part, lexicon.lemma(token[0], part)))
    if len(words) > 1 and words[0].text in ("Will", "May") and words[1].part in ("VERB", "NOUN"):
        words[0] = words[0]._replace(part="PROPN")
    return words


def _settled(text: str, part: str, before: Word | None) -> str:
    """Fiction is full of names that the labeller never saw, and its capitals are reliable."""
    opens = before is None or before.text in "\"“‘'.!?:—("
    if not text[0].isupper() or len(text) == 1 or part in ("PRON", "DET", "ADP", "SCONJ", "CCONJ", "AUX"):
        return part
    if not opens:
        return part if part == "ADJ" else "PROPN"
    return "PROPN" if part == "NOUN" and not lexicon.dictionary_parts(text) else part


def _hidden_verbs(words: list[Word]) -> list[int]:
    """The places of verbs that passed for plural nouns, as in "Tom locks up" and "and hands me a gun"."""
    found: list[int] = []
    has_verb = any(word.part in ("VERB", "AUX") for word in words)
    for place, (before, word, after) in enumerate(
        zip(words, words[1:], [*words[2:], *words[-1:]], strict=False), 1
    ):
        if word.part in ("VERB", "AUX") or not (word.text.islower() and word.text.endswith(("s", "ed"))):
            continue
        follows_subject = before.part in NOUNS and not _is_possessive(before, words)
        has_object = after.part in ("DET", "PROPN") or after.lemma in (
            "me",
            "him",
            "her",
            "us",
            "them",
            "his",
            "my",
        )
        is_clear = has_object and (before.part in ("PROPN", "CCONJ") or before.lemma in ("he", "she", "then"))
        if (is_clear or (follows_subject and not has_verb)) and "VERB" in lexicon.dictionary_parts(word.text):
            found, has_verb = [*found, place], True
    return found


def _event(frame: Frame, words: list[Word], previous: Event | None) -> Event:
    verb = words[frame.pred]
    lead: list[str] = []  # The auxiliaries and adverbs before the verb, nearest first.
    for word in reversed(words[: frame.pred]):
        if word.part not in ("AUX", "ADV", "PART") or word.lemma in ("'s", "’s"):
            break
        lead.append(word.lemma)
    governor = words[frame.pred - len(lead) - 1].lemma if frame.pred > len(lead) else ""
    spans = [span for span in frame.args if span.label in ROLES]
    by_agent = any(span.label == "ARG0" and words[span.start].lemma == "by" for span in spans)
    passive = by_agent or (verb.part == "VERB" and "be" in lead and not verb.text.endswith("ing"))
    found = [_participant(span, words) for span in spans]
    if not passive:
        found = _with_subject(found, verb, previous)
    marked = {words[span.start].lemma for span in frame.args}.union(lead)
    negated = bool(marked & lexicon.NEGATIONS) or governor in lexicon.REFUSALS
    aimed = "to" in lead and governor not in lexicon.ACHIEVEMENTS
    hedged = not negated and (aimed or bool(marked & lexicon.HEDGES))
    return Event(verb, _resolved(found, words), negated, hedged, passive)


def _with_subject(found: list[Participant], verb: Word, previous: Event | None) -> list[Participant]:
    """PropBank gives "Tom fell" no agent, and the labeller can miss the one that "and ran" shares."""
    if any(each.role is Role.WHO for each in found):
        return found
    for each in found:
        if each.role in (Role.WHAT, Role.WHOM) and each.words[-1].end <= verb.start:
            return [replace(each, role=Role.WHO), *(other for other in found if other is not each)]
    shared = previous.get(Role.WHO) if previous else None
    return [shared, *found] if shared else found


def _participant(span: Span, words: list[Word]) -> Participant:
    whole = words[span.start : span.end]
    phrase: list[Word] = []
    for word in whole:
        headed = bool(phrase) and phrase[-1].part in NOUNS and not _is_possessive(phrase[-1], words)
        if headed and word.part not in ("NOUN", "PROPN", "CCONJ") and word.text not in ("'s", "’s", "-", "."):
            break
        if phrase or word.part not in ("ADP", "SCONJ"):
            phrase.append(word)
    while len(phrase) > 1 and phrase[-1].part in ("CCONJ", "PUNCT"):
        phrase.pop()
    nouns = [word for word in phrase if word.part in NOUNS] or phrase[-1:] or whole[-1:]
    last_owner = max((word.start for word in nouns[:-1] if _is_possessive(word, words)), default=-1)
    heads = [word for word in nouns if word.start > last_owner]
    owners = [word for word in nouns if word.start <= last_owner]
    return Participant(ROLES[span.label], tuple(whole), tuple(phrase or whole), _keys(heads), _keys(owners))


def _is_possessive(word: Word, words: list[Word]) -> bool:
    after = next((other for other in words if other.start >= word.end), word)
    determiner = word.lemma in ("my", "your", "his", "her", "its", "our", "their")
    return after.text in ("'s", "’s") or (determiner and after.part in ("NOUN", "ADJ", "PROPN", "VERB"))


def _keys(nouns: list[Word]) -> frozenset[str]:
    keys = frozenset(lexicon.PRONOUNS.get(word.lemma, word.lemma) for word in nouns)
    return keys - lexicon.TITLES or keys


def _resolved(found: list[Participant], words: list[Word]) -> tuple[Participant, ...]:
    """A subject pronoun takes the first one named who fits, and any other the nearest who is not the doer."""
    doer: frozenset[str] = frozenset()
    resolved = {}
    for each in sorted(found, key=lambda each: each.role is not Role.WHO):
        keys, owners = each.keys, each.owners
        for pronoun in (keys | owners) & {"he", "she", "it", "they"}:
            earlier = [*_antecedents(pronoun, words, each.phrase[0])]
            if each.role is not Role.WHO:
                earlier = [mention for mention in reversed(earlier) if not mention & doer]
            if earlier and pronoun in keys:
                keys |= earlier[0]
            elif earlier:
                owners |= earlier[0]
        if each.role is Role.WHO:
            doer = keys
        resolved[each] = replace(each, keys=keys, owners=owners)
    return tuple(resolved[each] for each in found)


def _antecedents(pronoun: str, words: list[Word], mention: Word) -> Iterator[frozenset[str]]:
    excluded = {"he": lexicon.FEMALE, "she": lexicon.MALE}.get(pronoun, frozenset())
    before = words[: words.index(mention)]
    # Whoever is named in speech is seldom the speaker.
    start = max((at for at, word in enumerate(before) if word.text in '"“”'), default=0)
    for is_noun, run in groupby(before[start:], lambda word: word.part in ("NOUN", "PROPN")):
        nouns = list(run)
        if is_noun and not any(word.lemma in excluded or word.lemma in lexicon.BODY for word in nouns):
            named = any(word.part == "PROPN" for word in nouns)
            if not (named and pronoun == "it"):
                yield _keys(nouns)
