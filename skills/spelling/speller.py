"""Ranks the corrections of one English word, alone or between its neighbours."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from skills.spelling.context import Surroundings
from skills.spelling.finder import REACH, SHORTLIST, Finder
from skills.spelling.lexicon import Entry, Kind
from skills.spelling.ranking import Candidate, ErrorModel, slip_prior
from skills.spelling.sources import DATA
from skills.spelling.wordlists import WordList

MAX_LETTERS = 45
SHORTLIST_IN_CONTEXT = 28
REACH_IN_CONTEXT = 0.3
MAX_SUGGESTIONS = 5
CONTEXT_WEIGHT = 1.1
FREQUENCY_WEIGHT_IN_CONTEXT = 0.4
"""The error model is fitted to lists of distinct typos. In running text, common words weigh more."""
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


class Speller:
    """Takes words in lower case. It is read-only, so threads may share it."""

    def __init__(self, folder: Path, added: WordList | None = None) -> None:
        self._finder = Finder(folder)
        self._model = ErrorModel(DATA / "errors.npz")
        self.lexicon, self.trigrams = self._finder.lexicon, self._finder.trigrams
        self.added = added or WordList()

    def kind(self, word: str) -> int:
        if word in self.added.written:
            return Kind.ENGLISH | (Kind.DRUG if word in self.added.drugs else 0) | self.lexicon.kind(word)
        return self.lexicon.kind(word)

    def look_up(self, word: str, around: Surroundings | None = None) -> Lookup:
        """What else `word` may have been meant as, whether or not it is a word itself."""
        if not _CHECKABLE.fullmatch(word):
            return Lookup()
        candidates = self._candidates(word, widely=around is not None)
        if not candidates:
            return Lookup()
        rows = self._model.rows(word, candidates)
        scores = self._model.scores(rows)
        odds = self._model.typo_odds(word, Entry(zipf=self.lexicon.zipf(word)), rows, scores)
        scores += [slip_prior(word, candidate.word) for candidate in candidates]
        fits = [self._fit(candidate, around) if around else 0 for candidate in candidates]
        if around:
            scores += [
                fit + FREQUENCY_WEIGHT_IN_CONTEXT * c.zipf for fit, c in zip(fits, candidates, strict=True)
            ]
        shares = np.exp(scores - scores.max())
        shares /= shares.sum()
        best = (-shares).argsort()[:MAX_SUGGESTIONS].tolist()
        return Lookup(
            [
                Suggestion(self._written(candidates[n]), shares.item(n), candidates[n].kind, fits[n])
                for n in best
            ],
            odds,
        )

    def completes_a_species(self, word: str, around: Surroundings) -> bool:
        """Whether `word` and a neighbour name an organism, in full or as in E. coli."""
        trie, genus = self.lexicon.trie, "".join(around.before[-1:])
        return f"{genus} {word}" in trie or f"{word} {''.join(around.after[:1])}" in trie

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
