"""Reads what the writer says of a finding: that it is there, that it isn't, or neither."""

from collections.abc import Sequence
from enum import Enum, auto

from skills.telemedicine.engine.korean.lexicon import Match
from skills.telemedicine.engine.korean.vocabulary import Vocabulary
from skills.telemedicine.engine.korean.words import (
    ABOUT_TO,
    AS_IF,
    CANNOT,
    HARDLY,
    NEGATIONS,
    NOT,
    WHEN,
    Kind,
    Pause,
    Word,
)
from skills.telemedicine.engine.reading.lexicon import Sense

LOOK_AHEAD = 12
FEARS = ("ᆯ까", "을까", "ᆯ지", "을지", "려고", "으려고", "려면", "으려면")
WONDERS = ("는지", "ᆫ지", "은지", "ᆫ가", "은가", "는가", "나요")
_EITHER = ("거나", "다거나")
_WHY = ("왜", "이유", "원인")
_WHAT = ("뭐", "무엇", "무슨")
_AGAIN = ("다시", "또", "자꾸")
_NOW = ("지금", "이제", "오늘", "현재", "다")


class Stance(Enum):
    PRESENT = auto()
    ABSENT = auto()
    OVER = auto()
    DOUBTFUL = auto()
    """It is asked about, and not noted."""
    ASIDE = auto()


class Stances:
    def __init__(self, words: Sequence[Word], matches: Sequence[Match], vocabulary: Vocabulary) -> None:
        self._words, self._vocabulary = words, vocabulary
        findings = (match for match in matches if match.sense is Sense.FINDING)
        negative = {*NEGATIONS, *vocabulary.denying}
        self._taken = {p for match in findings for p in match.span if words[p].text in negative}
        """Negations inside a finding's phrase, as in "입맛이 없다", which deny no other."""
        self._ends = {m.span[0]: m.span[-1] for m in matches if not self._ends_clause(m.span[0], m.span[-1])}

    def of(self, match: Match) -> Stance:
        stance = self._of_its_words(match)
        hardly = any(self._negation(p) == HARDLY and p - 1 not in match.span for p in match.span)
        if match.sense is Sense.DENIAL and hardly:
            return Stance.ASIDE  # "잘 안 달래져요" is no reassurance.
        if not match.phrase.doubtful:
            return stance
        # "해열제는 안 먹었어요" denies no fever.
        return Stance.DOUBTFUL if stance in (Stance.PRESENT, Stance.DOUBTFUL) else Stance.ASIDE

    def _of_its_words(self, match: Match) -> Stance:
        words, span = self._words, match.span
        for position, following in zip(span, [*span[1:], None], strict=True):
            negation = self._negation(position) if position - 1 not in span else None
            if negation in (NOT, CANNOT):
                if following is not None and self._ends_clause(position, following):
                    return Stance.ASIDE
                # "많이 아프지는 않아요" leaves some pain.
                partly = position > 1 and words[position - 2].text in self._vocabulary.degrees
                # So does "안 아픈 건 아니에요".
                partly |= words[position].modifies and self._predicate(position, match) is Stance.ABSENT
                return Stance.ASIDE if negation == CANNOT else Stance.DOUBTFUL if partly else Stance.ABSENT
            carried = following is not None and self._ends_clause(position, following)
            topic = carried and words[position].text in self._vocabulary.topic_words
            if topic and self._predicate(position, match) in (Stance.ABSENT, Stance.OVER):
                return Stance.ASIDE
        return self._predicate(span[-1], match)

    def _ends_clause(self, first: int, last: int) -> bool:
        return any(word.pause >= Pause.SUBORDINATE for word in self._words[first:last])

    def _negation(self, position: int) -> str | None:
        before = self._words[position - 1] if position else None
        return before.text if before and before.kind is Kind.GRAMMAR and before.text in NEGATIONS else None

    def _predicate(self, last: int, match: Match) -> Stance:
        """Follows the words after a match to the verb that is said of it."""
        words, vocabulary = self._words, self._vocabulary
        item = last
        for position in range(last, min(last + LOOK_AHEAD, len(words))):
            word, before = words[position], words[position - 1]
            if position > item:
                listed = before.pause is Pause.LIST or (before.particle == word.particle == "도")
                bare = before.kind is word.kind is Kind.NOUN and not before.particle
                # As 질 does in 구역질, a suffix only ends the word.
                if bare and before.end == word.start and len(word.text) == 1 and word.text not in "약제x":
                    item, listed = position, True
                bare &= len(match.phrase.parts) == 1
                end = self._ends.get(position)
                if (listed or bare) and end is not None and _is_nominal(words[end]):
                    item = end  # The next of a list, as in "열이나 숨찬 건 없어요".
                elif word.text in (ABOUT_TO, AS_IF):
                    return self._figure(word, match)
                elif (stance := self._said_by(position)) is not None:
                    return stance
                elif word.kind is Kind.NOUN and not (
                    listed or word.text in vocabulary.fillers | vocabulary.light
                ):
                    return Stance.PRESENT
            if position in self._taken and position > last:
                return Stance.PRESENT
            if ":" in word.mark:
                return Stance.PRESENT
            if word.ending.startswith(FEARS) and not word.pause:  # "날까 봐"
                return Stance.ASIDE
            if (word.text, word.ending, word.particle) == ("같다", "기", "도"):
                return Stance.DOUBTFUL
            if word.ending in _EITHER:
                return self._shared(position)
            if word.pause >= Pause.SUBORDINATE:
                return self._at_the_end(position, match)
        return Stance.PRESENT

    def _said_by(self, position: int) -> Stance | None:
        """What one word says of the finding before it, unless it only passes it on."""
        word, vocabulary = self._words[position], self._vocabulary
        negation = self._negation(position) if position - 1 not in self._taken else None
        if position in self._taken:
            return Stance.PRESENT
        if word.text in vocabulary.denying:
            unsure = word.ending.startswith((*WONDERS, *FEARS))
            return Stance.DOUBTFUL if unsure else Stance.PRESENT if negation else Stance.ABSENT
        following = self._words[position + 1 : position + 2]
        if word.text in _WHAT and all(each.text in ("이다", "뜻", "말") for each in following):
            return Stance.ASIDE  # "두통이 뭐예요"
        if word.text in vocabulary.unknown and (negation or word.text != "재다"):
            return Stance.ASIDE if self._words[position - 1].ending not in ("어서", "어") else Stance.PRESENT
        if word.text in vocabulary.fine or word.text in vocabulary.ending:
            return Stance.OVER if self._has_ended(position) else Stance.PRESENT
        if word.is_verb and word.text not in vocabulary.light and word.kind is not Kind.HELPER:
            return Stance.PRESENT
        if word.is_verb and negation:
            return Stance.ABSENT if negation != HARDLY else Stance.ASIDE
        return None

    def _has_ended(self, position: int) -> bool:
        """ "내렸어요" says so, and "안 내려요", "내리면" and "내렸다가 또 올라요" don't."""
        words = self._words
        word, following = words[position], words[position + 1 : position + 4]
        helped = [each for each in following[:1] if each.kind is Kind.HELPER and not word.pause]
        last = (helped or [word])[0]
        lasts = last.ending not in ("다가", "다") and not any(
            each.text in (*_AGAIN, WHEN) for each in following
        )
        asks = last.ending.startswith((*FEARS, *WONDERS)) or "?" in last.mark
        partly = position > 0 and words[position - 1].text in ("좀", "조금", "약간", "살짝", "많이", "거의")
        done = last.past or word.text in self._vocabulary.fine
        return done and lasts and not (asks or partly or self._negation(position))

    def _figure(self, mood: Word, match: Match) -> Stance:
        """ "토할 것 같아요" is no vomiting, but "깨질 듯 아파요" is a headache."""
        if match.key in self._vocabulary.events:
            return Stance.ASIDE
        expected = mood.text == ABOUT_TO and not self._words[match.span[-1]].is_verb
        return Stance.DOUBTFUL if expected else Stance.PRESENT

    def _shared(self, position: int) -> Stance:
        """In "아프거나 가렵지는 않아요", one denial serves both."""
        words = self._words
        for later in range(position + 1, min(position + LOOK_AHEAD, len(words))):
            if later not in self._taken and words[later].text in (NOT, *self._vocabulary.denying):
                return Stance.ABSENT
            if words[later].pause >= Pause.SUBORDINATE and words[later].ending not in _EITHER:
                break
        return Stance.PRESENT

    def _at_the_end(self, position: int, match: Match) -> Stance:
        """The clause's ending may ask or suppose, and the next clause may say that it is over."""
        words, vocabulary = self._words, self._vocabulary
        word, ahead = words[position], words[position + 1 : position + LOOK_AHEAD]
        asks_why = any(each.text in _WHY for each in words[max(match.span[0] - 4, 0) : position + 3])
        if word.ending.startswith(FEARS) and not asks_why:
            return Stance.ASIDE
        if word.ending.startswith(WONDERS) and not asks_why:
            return Stance.DOUBTFUL
        if word.text == WHEN and position not in match.span and word.pause < Pause.SENTENCE:
            closing = next((each for each in ahead if each.pause >= Pause.COORDINATE), None)
            if closing and ("?" in closing.mark or closing.ending.startswith((*WONDERS, *FEARS, "죠"))):
                return Stance.DOUBTFUL
        if word.past or word.ending in ("다가", "다"):
            now = False
            for later, each in enumerate(ahead, position + 1):
                now |= each.text in _NOW
                if each.text in vocabulary.fine or each.text in vocabulary.ending:
                    return Stance.OVER if now and self._has_ended(later) else Stance.PRESENT
                if each.text == "없다" and now:
                    return Stance.OVER
                if each.kind is not Kind.ADVERB and each.text not in vocabulary.fillers:
                    break
        return Stance.PRESENT


def _is_nominal(word: Word) -> bool:
    return not word.is_verb or word.modifies or (bool(word.ending) and not word.pause)
