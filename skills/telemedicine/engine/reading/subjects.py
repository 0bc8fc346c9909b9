"""Works out whom each word of a text is about: the writer, or somebody whom they mention."""

from bisect import bisect_left
from collections.abc import Collection, Sequence

from skills.telemedicine.engine.reading.words import Sayings, Word, tokens
from skills.telemedicine.engine.schema import Language

WRITER = ""
"""Also the unnamed patient of a clinical note."""
FAMILY = "family"
"""Relatives in a family history."""
SOMEBODY = "somebody"
"""As in "my 3-year-old"."""


class Subjects:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._family = Sayings((tokens(saying), True) for saying in language.family_history)
        self._bygone = Sayings((tokens(saying), True) for saying in language.bygone)

    def of(self, words: Sequence[Word], ages: Collection[int]) -> list[str]:
        """For each word, a key of the language's `people`, or one of this module's constants."""
        language = self._language
        texts = [word.text for word in words]
        subjects: list[str] = []
        subject = mentioned = WRITER
        for position, word in enumerate(words):
            if subject == FAMILY and position and word.sentence != words[position - 1].sentence:
                subject = mentioned
            if self._family.at(texts, position) or self._is_relative(words, position):
                subject = FAMILY
            elif word.text in language.myself:
                subject = WRITER
            elif not position and word.text in language.people:
                subject = mentioned = word.text
            elif word.text in language.my:
                subject = self._whose(words, position, ages)
                mentioned = subject or mentioned
            elif (
                position + 1 in ages and " ".join(texts[position - 1 : position + 1]) in language.cues.having
            ):
                subject = mentioned = self._whose(words, position, ages)
            elif word.text in language.third_person and subject == WRITER:
                subject = mentioned
            subjects.append(subject)
            if position > 1 and word.text in language.relatives and texts[position - 2] in language.occurs_in:
                start = bisect_left(words, word.clause, key=lambda each: each.clause)
                subjects[start:] = [FAMILY] * (position + 1 - start)
        return subjects

    def bygone(self, words: Sequence[Word]) -> set[int]:
        """The positions in clauses about an illness that is over, such as "I used to get migraines"."""
        texts = [word.text for word in words]
        ongoing = {word.sentence for word in words if word.text in self._language.ongoing}
        over = {
            w.piece for p, w in enumerate(words) if self._bygone.at(texts, p) and w.sentence not in ongoing
        }
        # "Years ago I had hives and a swollen lip": a cue that opens a clause covers all of it.
        firsts = {word.clause: position for position, word in reversed(list(enumerate(words)))}
        whole = {
            clause for clause, p in firsts.items() if words[p].piece in over and self._bygone.at(texts, p)
        }
        return {position for position, word in enumerate(words) if word.piece in over or word.clause in whole}

    def _whose(self, words: Sequence[Word], my: int, ages: Collection[int]) -> str:
        """Who "my ..." is. "My head" is the writer."""
        aged = my + 1 in ages
        for word in words[my + 1 : my + (7 if aged else 3)]:
            if word.text in self._language.people:
                return word.text
            if word.filler or word.clause != words[my].clause:
                break
        return SOMEBODY if aged else WRITER

    def _is_relative(self, words: Sequence[Word], position: int) -> bool:
        """As in "his mother had asthma" or "Father died at 50", in a note about somebody else."""
        language, word = self._language, words[position]
        if word.text not in language.relatives or position + 1 == len(words):
            return False
        owned = not word.mark and position and words[position - 1].text in language.third_person
        opens = bool(word.mark)
        return bool(owned or opens) and words[position + 1].text in language.relative_verbs
