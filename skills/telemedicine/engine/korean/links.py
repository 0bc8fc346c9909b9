"""Decides whether two parts of a phrase are said of each other."""

from collections.abc import Sequence

from skills.telemedicine.engine.korean.vocabulary import Vocabulary
from skills.telemedicine.engine.korean.words import AFTER, WHEN, Kind, Pause, Word
from skills.telemedicine.engine.reading.lexicon import Span

REACH = 16
"""How many words a topic carries over."""
NEAR = 9
BEFORE = 4


class Links:
    def __init__(self, words: Sequence[Word], vocabulary: Vocabulary) -> None:
        self._words, self._vocabulary = words, vocabulary
        self._is_topic = [word.text in vocabulary.topic_words for word in words]

    def joins(self, span: Span, other: Span) -> bool:
        """`span` is what has been matched so far, and `other` the next part, as the phrase is written."""
        if other[-1] < span[0]:
            return self._leads(other, span)
        if other[0] < span[-1]:
            return other[0] > span[0]
        words, last = self._words, span[-1]
        pauses = [word.pause for word in words[last : other[0]]]
        topical = any(self._is_topic[position] for position in span)
        # Where a pain goes to, or what was used, is not what the next clause is about.
        if words[last].particle in ("까지", "로", "으로") and max(pauses) >= Pause.COORDINATE:
            return False
        if topical:
            if pauses.count(Pause.SENTENCE) > 1:
                return False
        elif len(pauses) > NEAR or Pause.SENTENCE in pauses or pauses.count(Pause.COORDINATE) > 1:
            return False
        if words[last].text in (WHEN, AFTER) or not topical:
            # A condition holds for whatever its clause is about: "계단을 오르면 가슴이 아파요".
            return max(pauses) < Pause.COORDINATE or not self._has_own_subject(last, other)
        if self._changes_topic(last, other):
            return False
        return max(pauses) < Pause.SUBORDINATE or not self._has_own_subject(last, other)

    def _leads(self, early: Span, late: Span) -> bool:
        """A part may come early within a clause ("노란 가래"), or as a label ("통증: 무릎")."""
        words = self._words
        between = words[early[-1] : late[0]]
        if any(":" in word.mark for word in between):
            return len(between) <= NEAR and not words[late[-1]].is_argument
        intruder = any(self._is_topic[early[-1] + 1 : late[0]])
        # A list may lie inside a modifier: "피랑 점액이 섞인 설사".
        most = Pause.LIST if between[-1].modifies else Pause.NONE
        return len(between) <= BEFORE and not intruder and all(word.pause <= most for word in between)

    def _changes_topic(self, last: int, other: Span) -> bool:
        """Whether another topic comes first. One in the same list or compound is no change: "목이랑 어깨"."""
        words, turned = self._words, False
        end = other[-1] + 1 if words[other[-1]].modifies and other[-1] + 1 < len(words) else other[-1]
        for position in range(last, end + 1):
            word = words[position]
            if position > last and turned and self._is_topic[position] and position not in other:
                return True
            if last < position < other[0] and word.text in self._vocabulary.lesions:
                return True
            listed = word.pause is Pause.LIST and self._is_topic[position]
            turned |= (bool(word.pause) and not listed) or word.text in self._vocabulary.places
        return False

    def _has_own_subject(self, last: int, other: Span) -> bool:
        """As "힘이" is in "머리가 아프고 힘이 빠져요"."""
        vocabulary = self._vocabulary
        for position in range(other[0] - 1, last, -1):
            word = self._words[position]
            if word.pause >= Pause.SUBORDINATE:
                break
            idle = word.text in vocabulary.aspects or word.text in vocabulary.fillers
            bare = word.kind is Kind.NOUN and not word.particle and self._is_topic[position]
            if (word.is_argument or bare) and not idle and word.text not in vocabulary.states:
                return True
        return False
