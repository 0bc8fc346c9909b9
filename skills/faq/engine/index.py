"""Ranks sections by meaning and by words together."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dialogue.nlu.encoder import Encoder, Vectors
from skills.faq.engine.bm25 import Bm25, Counts
from skills.faq.engine.confidence import Evidence, Kind
from skills.faq.engine.contrast import Contrast
from skills.faq.engine.sections import HEADING_SEPARATOR, Section, Span
from skills.faq.engine.terms import is_latin, searched_terms, terms, words_missing
from skills.faq.engine.theme import Theme
from skills.faq.engine.vectors import Shortlist, saved_vectors

HITS = 10
MAX_QUESTION_CHARACTERS = 1000
SHORTLISTED_BY_MEANING = 600
SHORTLISTED_BY_WORDS = 200

SAME_WORDS = 0.9
"""Passages that share this much of their terms are copies."""
MAX_MISSING_WORDS = 4
MAX_WORDINGS = 30
SYNONYM = 0.4
"""A word with this cosine to a passage is as good as in it."""
CLOSE, FAIRLY_CLOSE, POSSIBLE = 0.5, 0.3, 0.3
WORTH_OFFERING = 0.15
OFFERS = 3
RIVAL = 0.7
"""The share of the best score that another section needs to be offered beside it."""

QUESTION_WEIGHT = 0.4
HEADING_WEIGHT = 0.2
"""How much of a passage's vector is its title's."""
WORDS_WEIGHT = 0.15
OTHER_SCRIPT_WORDS_WEIGHT = 1.0
"""Small encoders read other scripts less well, so there words count for more."""


@dataclass(frozen=True, slots=True)
class Hit:
    section: Section
    span: Span
    """Its best passage."""
    score: float

    @property
    def excerpt(self) -> str:
        return self.section.excerpt(self.span)

    @property
    def wording(self) -> str:
        """All that it says, titles included."""
        section = self.section
        return "\n".join([section.topic, section.title, *section.rewordings, self.excerpt])


@dataclass(frozen=True, slots=True)
class Found:
    hits: Sequence[Hit] = ()
    evidence: Evidence = Evidence(Kind.WORDS, 0, 0, 0, 0, 0, 0)  # noqa: RUF009 - it is frozen.
    """About the first hit."""

    @property
    def confidence(self) -> float:
        return self.evidence.confidence if self.hits and self.hits[0].score > 0 else 0

    @property
    def relevance(self) -> float:
        return self.evidence.relevance if self.hits and self.hits[0].score > 0 else 0

    @property
    def is_on_topic(self) -> bool:
        """Whether the documents come near, even if they don't answer."""
        closeness = self.evidence.closeness
        return closeness >= CLOSE or (closeness >= FAIRLY_CLOSE and self.relevance >= POSSIBLE)

    @property
    def offers(self) -> Sequence[Hit]:
        """The sections that are worth a button, if the first can't be given as the answer."""
        near = self.is_on_topic or self.relevance >= WORTH_OFFERING
        return [hit for hit in self.hits[:OFFERS] if near and hit.score >= RIVAL * self.hits[0].score]


class Index:
    """It never changes once it is built, so any thread may search it."""

    def __init__(
        self, sections: Sequence[Section], encoder: Encoder, folder: Path, *, multilingual: bool
    ) -> None:
        self._sections, self._encoder, self._multilingual = sections, encoder, multilingual
        passages = [(at, *passage) for at, section in enumerate(sections) for passage in section.passages()]
        if not passages:
            return
        self._owners = np.array([at for at, _, _ in passages])
        self._spans = np.array([span for _, _, span in passages])
        texts = [sections[at].searched(title, span) for at, title, span in passages]
        counts = Counts.of(texts)
        self._passage_words = Bm25(counts)
        self._section_words = Bm25(counts.summed(np.searchsorted(self._owners, np.arange(len(sections) + 1))))
        self._theme = Theme(self._section_words.frequencies(), len(sections))
        self._embed(texts, [title for _, title, _ in passages], folder)

    def _embed(self, texts: list[str], titles: list[str], folder: Path) -> None:
        places = {title: place for place, title in enumerate(dict.fromkeys(titles))}
        readable = [text if self._reads(text) else "" for text in (*texts, *places)]
        vectors = saved_vectors(readable, self._encoder, folder)
        self._title_rows = np.array([places[title] for title in titles])
        self._vectors, self._titles = vectors[: len(texts)], vectors[len(texts) :]
        self._encoded = np.array([bool(text) for text in readable[: len(texts)]])
        weights = np.array([QUESTION_WEIGHT if s.is_answer else HEADING_WEIGHT for s in self._sections])
        titled = np.array([bool(title) for title in readable[len(texts) :]])
        self._title_weights = weights[self._owners] * titled[self._title_rows]
        self._shortlist = Shortlist(self._vectors)

    def search(self, question: str, *, by_meaning: bool = True) -> Found:
        question = question[:MAX_QUESTION_CHARACTERS].strip()
        if not self._sections or not question:
            return Found()
        asked = sorted(set(searched_terms(question)))
        in_sections = self._section_words.overlap(asked)
        words = self._passage_words.overlap(asked).scores + in_sections.scores[self._owners]
        rows = self._best_by_words(words)
        by_meaning = by_meaning and self._reads(question) and bool(self._encoded.any())
        if by_meaning:
            vector = self._vector_of(question)
            rows = np.union1d(rows, self._shortlist.nearest(vector, SHORTLISTED_BY_MEANING))
            similarity, of_title = self._similarities(rows, vector)
        else:
            similarity = of_title = np.zeros(len(rows))
        in_latin = by_meaning and is_latin(question)
        weight = WORDS_WEIGHT if in_latin else OTHER_SCRIPT_WORDS_WEIGHT
        # A passage that the encoder can't read has only its words to compete with.
        scores = similarity + np.where(self._encoded[rows], weight, OTHER_SCRIPT_WORDS_WEIGHT) * words[rows]
        order = np.argsort(-scores, kind="stable")
        firsts = order[np.sort(np.unique(self._owners[rows[order]], return_index=True)[1])][:HITS]
        hits = [self._hit(rows[place], scores[place]) for place in firsts]
        best, owner = firsts[0], self._owners[rows[firsts[0]]]
        kind = Kind.ANSWER if hits[0].section.is_answer else Kind.PROSE
        rivals = _rival_scores(hits)
        evidence = Evidence(
            kind if in_latin and self._encoded[rows[best]] else Kind.WORDS,
            float(similarity[best]),
            float(of_title[self._owners[rows] == owner].max()),
            float(in_sections.coverage[owner]),
            len(asked),
            hits[0].score - sum(rivals) / len(rivals),
            hits[0].score - rivals[0],
            contrast=self._contrast(question, hits[0]),
        )
        if evidence.kind is not Kind.WORDS:
            evidence = self._with_missing_words(evidence, question, hits[0], rows[best])
        elif not evidence.coverage and not is_latin(hits[0].excerpt):
            # The multilingual encoder finds unrelated Korean sentences alike, so some word must be shared.
            evidence = replace(evidence, similarity=0, title_similarity=0, lead=0, margin=0)
        return Found(hits, evidence)

    def _vector_of(self, question: str) -> Vectors:
        """Halfway between the question and what it asks apart from the theme."""
        vector = self._encoder.encode(question)
        if is_latin(question) and (rest := self._theme.removed_from(question)) != question:
            vector = vector + self._encoder.encode(rest)
            vector /= np.linalg.norm(vector)
        return vector

    def _contrast(self, question: str, hit: Hit) -> Contrast:
        """With whichever of the section's wordings the question is nearest."""
        section = hit.section
        above, _, own = section.title.rpartition(HEADING_SEPARATOR)
        titles = own, *section.rewordings
        known = set(terms(wording := hit.wording))
        contrasts = (
            Contrast.of(question, title, above or section.topic, wording, known)
            for title in titles[:MAX_WORDINGS]
        )
        return max(contrasts, key=lambda contrast: (contrast.same, -contrast.drops, contrast.frame))

    def _with_missing_words(self, evidence: Evidence, question: str, hit: Hit, row: int) -> Evidence:
        """Tells a synonym of the section's words from a word about something else."""
        missing = words_missing(self._theme.removed_from(question), hit.wording)
        if not missing:
            return replace(evidence, kinship=SYNONYM)
        vectors = self._encoder.encode_all(sorted(missing, key=len)[-MAX_MISSING_WORDS:])
        to_passage = np.maximum(vectors @ self._vectors[row], vectors @ self._titles[self._title_rows[row]])
        to_question = vectors @ self._encoder.encode(question)
        return replace(
            evidence,
            kinship=float(to_passage.min(initial=SYNONYM)),
            strangeness=float((to_question - to_passage).max(initial=0)),
        )

    def _best_by_words(self, words: NDArray[np.float64]) -> NDArray[np.intp]:
        """The first few passages are always among them, so that there are hits to rank."""
        rows = np.flatnonzero(words)
        if len(rows) > SHORTLISTED_BY_WORDS:
            rows = rows[np.argpartition(-words[rows], SHORTLISTED_BY_WORDS)[:SHORTLISTED_BY_WORDS]]
        return np.union1d(rows, np.searchsorted(self._owners, np.arange(min(HITS, len(self._sections)))))

    def _similarities(self, rows: NDArray[np.intp], vector: Vectors) -> tuple[NDArray[np.float64], ...]:
        of_passage = self._vectors[rows].astype(np.float32) @ vector
        titles, places = np.unique(self._title_rows[rows], return_inverse=True)
        of_title = (self._titles[titles].astype(np.float32) @ vector)[places]
        return of_passage + self._title_weights[rows] * (of_title - of_passage), of_title

    def _hit(self, row: int, score: float) -> Hit:
        start, end = self._spans[row].tolist()
        return Hit(self._sections[self._owners[row]], (start, end), float(score))

    def _reads(self, text: str) -> bool:
        return self._multilingual or is_latin(text)


def _rival_scores(hits: Sequence[Hit]) -> list[float]:
    """A copy of the first hit, as when a page is there in two formats, casts no doubt on it."""
    first, *others = (set(terms(hit.section.searched(hit.section.title, hit.span))) for hit in hits)
    pairs = zip(hits[1:], others, strict=True)
    scores = [hit.score for hit, own in pairs if len(own & first) < SAME_WORDS * len(own | first)]
    return scores or [hits[0].score / 2]
