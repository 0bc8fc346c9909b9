"""Ranks the corrections of one English word, alone or between its neighbours."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from rapidfuzz.distance import OSA

from skills.spelling.engine.candidates import Floats
from skills.spelling.engine.channel import Channel
from skills.spelling.engine.cloze import Cloze
from skills.spelling.engine.context import Surroundings
from skills.spelling.engine.finder import REACH, SHORTLIST, Finder
from skills.spelling.engine.inflections import Inflections
from skills.spelling.engine.lexicon import Kind
from skills.spelling.engine.ranking import Candidate, ErrorModel, plainness, rough_score
from skills.spelling.engine.sounds import can_be_read_as
from skills.spelling.engine.sources import DATA
from skills.spelling.engine.topic import Topic
from skills.spelling.engine.wordlists import WordList

MAX_LETTERS = 45
SHORTLIST_IN_CONTEXT = 28
REACH_IN_CONTEXT = 0.3
MAX_SUGGESTIONS = 5
CLEAR_LEAD = 2.5
"""A lone word's correction that is this many nats ahead on a rough score needs no closer look."""
CONTEXT_WEIGHT = 1.1
LETTERS_WEIGHT, ZIPF_WEIGHT, TRIGRAM_WEIGHT, CLOZE_WEIGHT = 0.75, 0.4, 0.9, 0.45
"""Of the evidence for a correction in a sentence. They were fitted on the training splits' typos."""
ONE_SLIP, SAME_LETTERS = 1.0, 0.3
TRUST_IN_A_MISFIT = (2.5, 5.0), (0.3, 1.45)
HEARD_ZIPF = 3.3
"""The network has met a rarer word too seldom to judge its fit."""
UNSPOKEN_ZIPF = 1.5
"""About the frequency below which the trigram model lacks a word."""
MAX_RIVALS = 6
REMEMBERED_WORDS, REMEMBERED_TYPOS = 5000, 1000
BINOMIAL_FIT = 7.0
ADDED_ZIPF = 3.5
"""A word that somebody troubled to add is taken to be fairly common for them."""

_PRONOUN = re.compile(r"\bi\b")
_CHECKABLE = re.compile(rf"[a-z][a-z']{{0,{MAX_LETTERS - 1}}}")


@dataclass(frozen=True, slots=True)
class Suggestion:
    word: str
    probability: float
    """Its share among the corrections, if the word is a typo."""
    kind: int
    fit: float
    """How much the neighbours speak for it, in nats."""


@dataclass(frozen=True, slots=True)
class Lookup:
    suggestions: Sequence[Suggestion] = ()
    typo_odds: float = -99
    """The log odds that an unlisted word is a typo."""


@dataclass(frozen=True, slots=True)
class Setting:
    """What the text says of a word's place, beyond the two words on each side."""

    place: Floats
    """From `Cloze.places`."""
    near: Sequence[str]
    medical_share: float


class Speller:
    """Takes words in lower case. It is read-only, so threads may share it."""

    def __init__(self, folder: Path, added: WordList | None = None) -> None:
        self._finder = Finder(folder)
        with np.load(DATA / "errors.npz") as arrays:
            self._model = ErrorModel(arrays, Channel(arrays, self._finder.sounds))
        self.lexicon, self.trigrams = self._finder.lexicon, self._finder.trigrams
        self.sounds, self.inflections = self._finder.sounds, Inflections(folder)
        self.cloze = Cloze(self.lexicon, self.inflections)
        self.topic = Topic(folder)
        self.added = added or WordList()
        self._by_its_letters = lru_cache(REMEMBERED_TYPOS)(self._weigh_letters)
        self.rivals = lru_cache(REMEMBERED_WORDS)(self._rivals)

    def kind(self, word: str) -> int:
        if word in self.added.written:
            return Kind.ENGLISH | (Kind.DRUG if word in self.added.drugs else 0) | self.lexicon.kind(word)
        return self.lexicon.kind(word)

    def look_up(
        self, word: str, around: Surroundings | None = None, setting: Setting | None = None
    ) -> Lookup:
        """What else `word` may have been meant as, whether or not it is a word itself."""
        if not _CHECKABLE.fullmatch(word):
            return Lookup()
        candidates, scores, odds = self._by_its_letters(word, around is not None)
        if not candidates:
            return Lookup()
        fits = [self._fit(candidate, around) if around else 0 for candidate in candidates]
        scores = [score + fit for score, fit in zip(scores, fits, strict=True)]
        if setting:
            scores = self._in_setting(word, candidates, scores, fits, setting)
        ranked = sorted(zip(scores, candidates, fits, strict=True), reverse=True)[:MAX_SUGGESTIONS]
        best = ranked[0][0]
        total = sum(math.exp(score - best) for score in scores)
        suggestions = [
            Suggestion(self._written(candidate), math.exp(score - best) / total, candidate.kind, fit)
            for score, candidate, fit in ranked
        ]
        return Lookup(suggestions, odds)

    def homophones(self, word: str) -> list[str]:
        """The common words that sound as `word` would be read, likeliest first."""
        candidates, scores, _ = self._by_its_letters(word, True)
        ranked = sorted(zip(scores, candidates, strict=True), reverse=True)
        common = (candidate for _, candidate in ranked if candidate.zipf > HEARD_ZIPF)
        return [self._written(c) for c in common if can_be_read_as(word, self.sounds(c.word))]

    def completes_a_species(self, word: str, around: Surroundings) -> bool:
        """Whether `word` and a neighbour name an organism, in full or as in E. coli."""
        trie, genus = self.lexicon.trie, "".join(around.before[-1:])
        return f"{genus} {word}" in trie or f"{word} {''.join(around.after[:1])}" in trie

    def _weigh_letters(self, word: str, widely: bool) -> tuple[list[Candidate], list[float], float]:
        """The candidates, their scores, and the odds of a typo, all without the context."""
        if not (candidates := self._candidates(word, widely=widely)):
            return [], [], 0
        scores = [rough_score(word, candidate) for candidate in candidates]
        odds = self._model.typo_odds(word, self.lexicon.zipf(word), candidates, scores)
        close = max(scores) - CLEAR_LEAD
        if widely or sum(score > close for score in scores) > 1:
            scores = self._scores(word, candidates)
        return candidates, scores, odds

    def _rivals(self, word: str) -> list[tuple[str, float]]:
        """The common words that `word` could be a typo of, and the log odds of each against `word` itself."""
        if not _CHECKABLE.fullmatch(word):
            return []
        zipf = self.lexicon.zipf(word)
        found = [
            candidate
            for candidate in self._finder.candidates(word, SHORTLIST_IN_CONTEXT, REACH_IN_CONTEXT)
            if self.kind(candidate.word) & (Kind.ENGLISH | Kind.DRUG) == Kind.ENGLISH
            and candidate.zipf > max(zipf - 1.5, 3)
        ]
        slips = self._model.channel(word, [c.word for c in found]).tolist() if found else []
        odds = [
            (self._written(candidate), slip + math.log(10) * (candidate.zipf - zipf))
            for candidate, slip in zip(found, slips, strict=True)
        ]
        return sorted(odds, key=lambda rival: -rival[1])[:MAX_RIVALS]

    def _in_setting(
        self, word: str, candidates: list[Candidate], scores: list[float], fits: list[float], setting: Setting
    ) -> list[float]:
        """Adds the network's opinion of each word's fit to the trigrams', and then the topic."""
        zipfs, fitting = np.array([candidate.zipf for candidate in candidates]), np.array(fits)
        heard = (zipfs > HEARD_ZIPF) & (fitting < BINOMIAL_FIT) & [" " not in c.word for c in candidates]
        vectors = np.array([self.cloze.vector(candidate.word) for candidate in candidates])
        moves = vectors @ setting.place - math.log(10) * zipfs - fitting
        # The network's scores are only up to a constant, which the likely words settle.
        weights = np.exp(np.array(scores) - max(scores)) * heard
        moves = (moves - moves @ weights / (weights.sum() + 1e-30)) * heard
        # That the trigrams have seldom met a word here says much of a common word, and little of a rare one.
        fitting = np.where(fitting < 0, fitting * np.interp(zipfs, *TRUST_IN_A_MISFIT), fitting)
        in_place = (TRIGRAM_WEIGHT * fitting + CLOZE_WEIGHT * moves).tolist()
        return [
            LETTERS_WEIGHT * (score - fit)
            + ZIPF_WEIGHT * candidate.zipf
            + ONE_SLIP * (OSA.distance(word, candidate.word) == 1)
            + SAME_LETTERS * (sorted(word) == sorted(candidate.word))
            + self.topic.fit(candidate.word, placed, setting.medical_share, setting.near)
            for candidate, score, fit, placed in zip(candidates, scores, fits, in_place, strict=True)
        ]

    def _scores(self, word: str, candidates: list[Candidate]) -> list[float]:
        scored = zip(candidates, self._model.scores(word, candidates), strict=True)
        return [score + plainness(word, candidate, self._spoken(candidate)) for candidate, score in scored]

    def _spoken(self, candidate: Candidate) -> float:
        if " " in candidate.word or candidate.word in self.added.written:
            return candidate.zipf
        return self.trigrams.zipf([candidate.word]) or min(candidate.zipf, UNSPOKEN_ZIPF)

    def _candidates(self, word: str, *, widely: bool) -> list[Candidate]:
        limits = (SHORTLIST_IN_CONTEXT, REACH_IN_CONTEXT) if widely else (SHORTLIST, REACH)
        candidates = self._finder.candidates(word, *limits)
        if added := [other for other in self.added.near(word) if other != word]:
            vector = self._finder.index.vector
            candidates = [candidate for candidate in candidates if candidate.word not in added]
            for other in added:
                zipf = max(ADDED_ZIPF, self.lexicon.zipf(other))
                candidates.append(
                    Candidate(other, self.kind(other), zipf, (vector(word) @ vector(other).T).item())
                )
        return candidates

    def _fit(self, candidate: Candidate, around: Surroundings) -> float:
        if candidate.kind & (Kind.GENUS | Kind.SPECIES) and self.completes_a_species(candidate.word, around):
            return BINOMIAL_FIT
        return CONTEXT_WEIGHT * self.trigrams.fit(candidate.word.split(), around)

    def _written(self, candidate: Candidate) -> str:
        word, kind = candidate.word, candidate.kind
        if word in self.added.written:
            return self.added.written[word]
        if kind & (Kind.NAME | Kind.GENUS) and not kind & Kind.ENGLISH:
            return word.capitalize()
        return _PRONOUN.sub("I", word)
