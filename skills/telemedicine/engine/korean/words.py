"""Turns Kiwi's morphemes into words in dictionary form, with one spelling for each piece of grammar.

Particles and endings stay on their word. However a verb is negated, a word before it says how: 안, 못, or
잘안 for "hardly". A word after it gives its mood: 때 for "when", 후 for "after", 뻔 for "about to" and 듯 for
"as if".
"""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import Any

from dialogue.text.korean import kiwi
from skills.telemedicine.engine.korean.vocabulary import Vocabulary

NOT, CANNOT, HARDLY = NEGATIONS = ("안", "못", "잘안")
WHEN, AFTER, ABOUT_TO, AS_IF = MOODS = ("때", "후", "뻔", "듯")

_MOOD_OF = {
    **dict.fromkeys(("면", "으면", "ᆯ수록", "을수록", "면은"), WHEN),
    **dict.fromkeys(("더니", "자마자", "고서", "고부터"), AFTER),
    **dict.fromkeys(("듯이", "듯"), AS_IF),
}
_COORDINATING = ("고", "구", "며", "으며", "는데", "은데", "ᆫ데", "지만", "거나", "다거나", "으나", "나")
_BINDING = ("게", "지", "어", "아", "듯이", "듯")
_NOMINAL = ("ᆷ", "음")
_HARD = ("힘들다", "어렵다", "불편", "곤란", "버겁다", "힘겹다")
_THING = ("것", "거", "게", "건")
_LISTING = ("나", "이나", "랑", "이랑", "하고", "과", "와")
_SIDED = re.compile("(왼|오른|양)(.+)")
_REPEATS = re.compile(r"(.)\1{7,}")


class Kind(Enum):
    NOUN = auto()
    VERB = auto()
    HELPER = auto()
    """An auxiliary verb, or the copula."""
    ADVERB = auto()
    NUMBER = auto()
    GRAMMAR = auto()


class Pause(IntEnum):
    NONE = 0
    LIST = 1
    SUBORDINATE = 2
    COORDINATE = 3
    SENTENCE = 4


@dataclass
class Word:
    text: str
    kind: Kind
    start: int
    end: int
    """Where it lies in the text, with its particles and endings."""
    particle: str = ""
    ending: str = ""
    modifies: bool = False
    past: bool = False
    honorific: bool = False
    pause: Pause = Pause.NONE
    """How far the next word stands apart from this one."""
    mark: str = ""
    """The punctuation after it."""

    @property
    def is_verb(self) -> bool:
        return self.kind in (Kind.VERB, Kind.HELPER)

    @property
    def is_argument(self) -> bool:
        """Whether it is marked as a subject, an object or a topic."""
        return self.kind is Kind.NOUN and self.particle in (
            "이",
            "가",
            "은",
            "는",
            "ᆫ",
            "도",
            "을",
            "를",
            "만",
            "께서",
        )


class Splitter:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._misspelt = re.compile(
            "|".join(map(re.escape, sorted(vocabulary.spellings, key=len, reverse=True)))
        )

    def normal(self, message: str) -> str:
        text = _REPEATS.sub(r"\1", unicodedata.normalize("NFC", message).lower())
        # Kiwi refuses a lone surrogate, and counts an emoji as two characters.
        text = "".join(
            " " if ord(c) > 0xD7FF or (c < " " and c != "\n") else c for c in text.replace("？", "?")
        )
        return self._misspelt.sub(lambda match: self._vocabulary.spellings[match[0]], text)

    def split(self, text: str) -> list[Word]:
        words: list[Word] = []
        for token in kiwi().tokenize(text, normalize_coda=True):
            if words and "\n" in text[words[-1].end : token.start]:
                words[-1].pause = Pause.SENTENCE
            tag = token.tag.partition("-")[0]
            if token.form == "데" and words and words[-1].modifies and words[-1].end >= token.start:
                words[-1].modifies, words[-1].pause = False, Pause.COORDINATE  # -는데, taken for a noun.
            elif (token.form, tag) == ("이", "XSN") and words:
                _attach(words[-1], token, "JKS")  # The particle of 변이, which is no tooth.
            elif tag[0] in "JE" or tag in ("SF", "SP", "SE", "SS", "SSO", "SSC", "SO", "Z_CODA"):
                if words:
                    _attach(words[-1], token, tag)
            else:
                words += self._words(token, tag, words[-1] if words else None)
        return self._with_moods(_with_negations(words))

    def _words(self, token: Any, tag: str, before: Word | None) -> list[Word]:
        form, start, end = token.form, token.start, token.start + token.len
        adjoins = before is not None and before.pause is Pause.NONE and not before.particle
        if before and before.ending in _NOMINAL and not before.mark and form in ("없", "x"):
            before.pause = Pause.NONE  # "다리 저림 없음"
        if tag in ("VV", "VA", "VX", "VCP", "VCN", "XSV", "XSA"):
            helps = tag in ("VX", "VCP")
            if helps and before and before.is_verb and before.pause < Pause.SENTENCE:
                before.pause = Pause.NONE
            parts = [form[0], f"{form[1:]}다"] if form in ("안되", "안하", "못하") else [f"{form}다"]
            *negation, verb = parts
            verb = self._vocabulary.same_as.get(verb, verb)
            return [
                *(Word(each, Kind.GRAMMAR, start, start + 1) for each in negation),
                Word(verb, Kind.HELPER if helps else Kind.VERB, start, end),
            ]
        if tag == "SN" or tag == "W_SERIAL":
            return [Word(form, Kind.NUMBER, start, end)]
        numerals = self._vocabulary.numerals
        if tag == "NR" and form[:2] in numerals and form[2:] in numerals:  # 스물여섯
            return [Word(form[:2], Kind.NOUN, start, start + 2), Word(form[2:], Kind.NOUN, start + 2, end)]
        if tag.startswith("MA"):
            return [Word(form, Kind.GRAMMAR if form in NEGATIONS else Kind.ADVERB, start, end)]
        if (form, tag) in (("이", "MM"), ("저", "MM")) or (form == "등" and tag == "NNB" and adjoins):
            # These are no tooth, writer or back, but Kiwi also finds them at the start of 이명 and 저혈당.
            return [Word("그", Kind.ADVERB, start, end)]
        form = self._vocabulary.same_as.get(form, form)
        if form == "위" and not (before and before.pause is Pause.NONE and before.kind is Kind.NOUN):
            form = "위장"
        if form == "안":
            form = "안쪽"
        if (sided := _SIDED.fullmatch(form)) and sided[2] in self._vocabulary.topic_words:
            return [
                Word(f"{sided[1]}쪽", Kind.NOUN, start, start + 1),
                Word(sided[2], Kind.NOUN, start + 1, end),
            ]
        word = Word("양쪽" if (form, tag) == ("양", "MM") else form, Kind.NOUN, start, end)
        word.pause = Pause.LIST if form in self._vocabulary.states else Pause.NONE
        return [word]

    def _with_moods(self, words: list[Word]) -> list[Word]:
        done: list[Word] = []
        skip = 0
        for position, word in enumerate(words):
            if position < skip:
                continue
            before = done[-1] if done else None
            if word.text in self._vocabulary.states and word.particle and word.particle not in _LISTING:
                word.pause = Pause.NONE if word.pause is Pause.LIST and not word.mark else word.pause
            if before and before.modifies and (found := _mood(before, words[position : position + 3])):
                mood, length = found
                last, skip = words[position + length - 1], position + length
                pause = max(last.pause, Pause.SUBORDINATE) if mood in (WHEN, AFTER) else last.pause
                done.append(Word(mood, Kind.GRAMMAR, word.start, last.end, pause=pause, mark=last.mark))
                continue
            if word.text == "나다" and before and before.ending == "고" and word.kind is Kind.HELPER:
                word.text, word.kind = AFTER, Kind.GRAMMAR
            done.append(word)
            if mood := _MOOD_OF.get(word.ending.removesuffix("요"), ""):
                done.append(Word(mood, Kind.GRAMMAR, word.end, word.end, pause=word.pause, mark=word.mark))
                word.pause = Pause.NONE
        return done


def _attach(word: Word, token: Any, tag: str) -> None:
    """Adds a particle, an ending or a punctuation mark to the word before it."""
    form = token.form
    if tag[0] in "JE":
        word.end = max(word.end, token.start + token.len)
    if tag[0] == "J":
        word.particle += form
        if word.is_verb and word.ending in _NOMINAL:  # "저림은"
            word.pause = Pause.NONE
        if (tag == "JC" or form in _LISTING) and word.kind is Kind.NOUN:
            word.pause = max(word.pause, Pause.LIST)
    elif tag == "EP":
        word.past |= form.startswith(("었", "았", "였"))
        word.honorific |= form in ("시", "으시")
    elif tag[0] == "E":
        word.ending, word.modifies = form, tag == "ETM"
        if tag == "EF":
            word.pause = Pause.SENTENCE
        elif form.removesuffix("요") in _COORDINATING or (tag == "ETN" and form != "기"):
            word.pause = Pause.COORDINATE
        elif tag == "EC" and form not in _BINDING:
            word.pause = Pause.SUBORDINATE
    else:
        word.mark += form
        if tag in ("SF", "SE"):
            word.pause = Pause.SENTENCE
        elif form in (",", ":", "/", "·") and word.kind is not Kind.NUMBER:
            word.pause = max(word.pause, Pause.LIST if form != ":" else Pause.SUBORDINATE)


def _mood(verb: Word, following: list[Word]) -> tuple[str, int] | None:
    """The mood that a modifying verb's next words give it, and how many words they are."""
    first, *rest = following
    ahead = verb.ending in ("ᆯ", "을")
    if first.text == WHEN:
        return WHEN, 1
    if first.text in (AFTER, "뒤", "다음") and verb.ending in ("ᆫ", "은"):
        return AFTER, 1
    if first.text in (AS_IF, "듯이", "듯하다") or (
        first.text in _THING and first.particle in ("처럼", "같이", "마냥")
    ):
        return ABOUT_TO if ahead else AS_IF, 1 + (bool(rest) and rest[0].text == "하다")
    if ahead and first.text in (ABOUT_TO, "뻔하다", "정도", "만큼", "지경"):
        return ABOUT_TO, 1
    if first.text in _THING and rest and rest[0].text in ("같다", "같이"):
        # "체한 것 같아요" is a guess, and "맞은 것 같은 통증" a simile.
        simile = rest[0].text == "같이" or (rest[0].modifies and len(rest) > 1)
        return (ABOUT_TO, 2) if ahead else (AS_IF, 2) if simile else None
    return None


def _with_negations(words: list[Word]) -> list[Word]:
    """Moves each negation that follows its verb to the front of it."""
    done: list[Word] = []
    for word in words:
        before = done[-1] if done else None
        if word.text in (NOT, CANNOT) and before and before.text == "잘":
            done[-1] = Word(HARDLY, Kind.GRAMMAR, before.start, word.end)
        elif found := _negation(done, word):
            negation, between = found
            if word.text == "하다" and done[-1].text == HARDLY:
                negation = HARDLY
            del done[len(done) - between :]
            verb, head = done[-1], len(done) - 1
            verb.ending, verb.modifies, verb.pause, verb.mark = (
                word.ending,
                word.modifies,
                word.pause,
                word.mark,
            )
            verb.past, verb.honorific, verb.end = word.past, word.honorific or verb.honorific, word.end
            while head and done[head].kind is Kind.HELPER and done[head - 1].is_verb:
                head -= 1
            if head and done[head - 1].text == "잘":
                done[head - 1].text, done[head - 1].kind = HARDLY, Kind.GRAMMAR
            else:
                done.insert(head, Word(negation, Kind.GRAMMAR, done[head].start, done[head].start))
        else:
            done.append(word)
    return done


def _negation(done: list[Word], word: Word) -> tuple[str, int] | None:
    """The negation that `word` completes, and how many words lie between it and its verb."""
    recent = done[-4:]
    between = next((n for n, each in enumerate(reversed(recent)) if each.is_verb), None)
    if between is None:
        return None
    verb, gap = recent[-1 - between], recent[len(recent) - between :]
    texts = [each.text for each in gap if each.kind is not Kind.ADVERB]
    if verb.ending in ("지", "질", "진"):
        if word.text == "않다" and not texts:
            return NOT, between
        if word.text == "하다" and texts in ([CANNOT], [HARDLY], [NOT]):
            return NOT if texts == [NOT] else CANNOT, between
    if word.text == "없다" and verb.modifies and texts in (["수"], ["수", "조차"]):
        return CANNOT, between
    named = (verb.ending == "기" and not texts) or (
        verb.ending == "는" and len(texts) == 1 and texts[0] in _THING
    )
    return (HARDLY, between) if named and word.text in _HARD else None
