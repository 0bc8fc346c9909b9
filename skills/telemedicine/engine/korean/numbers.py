"""Reads the numbers among Korean words: ages, lengths of time and readings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from skills.telemedicine.engine.korean.measures import COUNTERS, Measures, Reading
from skills.telemedicine.engine.korean.people import CHILDREN
from skills.telemedicine.engine.korean.vocabulary import Vocabulary
from skills.telemedicine.engine.korean.words import Kind, Word
from skills.telemedicine.engine.reading.numbers import (
    HOURS_A_WEEK,
    HOURS_A_YEAR,
    MOST_MONTHS,
    Expected,
    Setting,
)
from skills.telemedicine.engine.schema import MAX_AGE

LONG_AGO = 4000
"""In hours."""
_DECIMAL = re.compile(r"\d{1,4}(?:\.\d{1,2})?")
_RATIO = re.compile(r"(\d{1,3})/(\d{1,3})")
_SINCE = (
    "째",
    "전",
    "동안",
    "간",
    "넘다",
    "정도",
    "쯤",
    "가까이",
    "이상",
    "내내",
    "종일",
    "되다",
    "가량",
    "여",
    "반",
)
_SCHOOLS = {"초": 6, "중": 12, "고": 15}
"""The age before the first year of each, as in 중2."""
_AGED = ("되다", "짜리", "차")


class Length(NamedTuple):
    hours: float
    first: int
    last: int
    began: bool
    """Whether it is marked as when something began, and not only as when it happened."""


@dataclass
class Numbers:
    ages: dict[int, float] = field(default_factory=dict)
    """Years, by position."""
    rough_ages: dict[int, float] = field(default_factory=dict)
    """From "30대" or "중학생"."""
    lengths: list[Length] = field(default_factory=list)
    readings: dict[int, Reading] = field(default_factory=dict)
    withdrawn: float | None = None
    """In hours, an age or a length that another replaces."""
    used: set[int] = field(default_factory=set)
    """Words that no phrase may take for something else."""


class NumberReader:
    def __init__(self, text: str, words: Sequence[Word], vocabulary: Vocabulary, setting: Setting) -> None:
        self._text, self._words, self._vocabulary, self._setting = text, words, vocabulary, setting
        self._expected: Expected = setting.expected
        self._numbers, self._measures = Numbers(), Measures(words, vocabulary, setting)
        self._of_a_child = setting.child or any(vocabulary.person_of.get(w.text) in CHILDREN for w in words)

    def read(self) -> Numbers:
        position = 0
        while position < len(self._words):
            position = self._read_at(position) + 1
        return self._numbers

    def _at(self, position: int) -> str:
        return self._words[position].text if 0 <= position < len(self._words) else ""

    def _read_at(self, first: int) -> int:
        """Returns the last position that it has read."""
        vocabulary, text = self._vocabulary, self._at(first)
        dates = text in vocabulary.times or text in vocabulary.spans
        if dates and self._at(first + 1) in ("아니다", "말고", "말다"):
            self._numbers.withdrawn = 0  # "어제가 아니라"
        elif text == "한" and self._at(first + 1) == "일" and self._is_unit(first + 2):
            pass  # "한 일 년" is about a year.
        elif ratio := _RATIO.fullmatch(text):
            if reading := self._measures.ratio(first, int(ratio[1]), int(ratio[2])):
                self._numbers.readings[first] = reading
        elif (amount := self._amount(first)) is not None:
            return self._read_amount(first, *amount)
        elif text in vocabulary.spans:
            return self._read_length(vocabulary.spans[text], first, first)
        elif stage := vocabulary.stages.get(text + self._at(first + 1)) or vocabulary.stages.get(text):
            if not self._words[first].particle.startswith(("처럼", "같", "을")):
                self._numbers.rough_ages[first] = stage
        else:
            for last in (first + 1, first):
                if hours := vocabulary.times.get("".join(map(self._at, range(first, last + 1)))):
                    return self._read_time(hours, first, min(last, len(self._words) - 1))
        return first

    def _amount(self, first: int) -> tuple[float, int] | None:
        """A number, and its last position. 열, 팔 and 이 are numbers only before a unit."""
        numerals, word = self._vocabulary.numerals, self._words[first]
        if word.kind is Kind.NUMBER:
            if not _DECIMAL.fullmatch(word.text):
                return None
            ranged = word.mark in ("~", "-", ",") and self._at(first + 2) in self._vocabulary.units
            return float(word.text), first + (ranged and self._words[first + 1].kind is Kind.NUMBER)
        value, last = 0.0, first - 1
        while (
            self._at(last + 1) in numerals
            and last < first + 2
            and not (last >= first and self._is_unit(last + 1))
        ):
            last += 1
            digit = numerals[self._at(last)]
            value = value * digit if digit == 10 and value else value + digit
            if self._words[last].particle or self._words[last].pause:
                break
        stated = self._at(last + 1) in ("이다", "") or (
            last >= first and self._words[last].particle.startswith(("이요", "인"))
        )
        alone = value >= 20 and (self._expected == "age" or stated)
        counted = last >= first and self._is_unit(last + 1) and not self._words[last].particle
        return (value, last) if counted or (last >= first and alone) else None

    def _is_unit(self, position: int) -> bool:
        text = self._at(position)
        return (
            text in self._vocabulary.units
            or text in ("살", "돌")
            or (text == "세" and self._at(position + 1) != "살")
        )

    def _read_amount(self, first: int, value: float, last: int) -> int:
        numbers, unit = self._numbers, self._at(last + 1)
        if self._words[last].mark not in ("", "~", "-") or self._words[last].particle or unit == "아니다":
            unit = ""
        if self._at(last + 1 + bool(unit)) in ("아니다", "말다", "말고"):
            numbers.used.update(range(first, last + 3))  # As the first is in "3일이 아니라 5일".
            numbers.withdrawn = value * self._vocabulary.units.get(unit, HOURS_A_YEAR)
        elif unit in ("살", "세", "돌") and value <= MAX_AGE:
            if self._at(last + 2) not in ("때", "무렵") and "부터" not in self._words[last + 1].particle:
                numbers.ages[first] = value + (self._at(last + 2) == "반") / 2
            numbers.used.update(range(first, last + 2))
        elif unit == "대" and value % 10 == 0 and 0 < value < MAX_AGE and not self._measures.named(first):
            numbers.rough_ages[first] = value + {"초반": 2, "후반": 8}.get(self._at(last + 2), 5)
        elif (
            (school := _SCHOOLS.get(self._text[self._words[first].start - 1 : self._words[first].start]))
            and value <= 6
            and unit not in self._vocabulary.units
        ):
            numbers.rough_ages[first] = school + value
        elif unit in self._vocabulary.units:
            return self._read_length(value * self._vocabulary.units[unit], first, last + 1)
        elif reading := self._measures.number(first, value, unit):
            numbers.readings[first] = reading
        elif unit not in COUNTERS and value <= MAX_AGE and not numbers.ages:
            sexed = any(
                self._at(p) in ("남", "여", "남자", "여자", "나이", "만") for p in (first - 1, last + 1)
            )
            if self._expected == "age" or sexed or self._words[first].kind is not Kind.NUMBER:
                numbers.ages[first] = value
        return last

    def _read_length(self, hours: float, first: int, last: int) -> int:
        """A length of time, which may be an age, a stage of pregnancy, a rate or a duration."""
        words, numbers, people = self._words, self._numbers, self._vocabulary.person_of
        before, after = self._at(first - 1), [self._at(last + n) for n in (1, 2, 3)]
        marked = after[0] in _SINCE or "부터" in words[last].particle
        whose = next((word for word in after if word not in (*_AGED, "남자", "여자", "우리")), "")
        of_baby = people.get(whose) in CHILDREN and not words[last].particle and after[0] not in ("째", "전")
        named = (
            people.get(before) in CHILDREN and (after[0] in ("이다", "") or words[last].mark) and not marked
        )
        pregnant = "임신" in (before, self._at(first - 2)) or "임산부" in after[:2]
        if pregnant and HOURS_A_WEEK <= hours < HOURS_A_YEAR and after[0] != "전":
            numbers.readings[first] = Reading("pregnancy_weeks", hours / HOURS_A_WEEK, "")
            return last
        young = hours <= MOST_MONTHS * HOURS_A_YEAR / 12 and hours >= 24
        born = (
            "생후" in before
            or self._at(first - 2) == "태어나다"
            or ((self._of_a_child or not first) and self._at(last) == "개월" and not marked)
        )
        if (young and (born or of_baby or named)) or (self._expected == "age" and not numbers.ages):
            numbers.ages[first] = min(hours / HOURS_A_YEAR, MAX_AGE)
            numbers.used.update(range(first, last + 1))
            return last
        rate = words[last].particle in ("에", "마다", "씩", "에도") or after[0] in (
            "간격",
            "씩",
            "후",
            "뒤",
            "만",
            "이내",
            "안쪽",
        )
        rate |= (not marked and self._amount_follows(last)) or before in ("하루", "매일")
        # Hours and minutes are more often how long each bout lasts.
        dated = {"전", "째", "되다"} & {*after[:2]} or "부터" in words[last].particle
        brief = hours < 24 and not dated and self._expected != "duration"
        if not (rate or brief):
            while self._at(last + 1) in _SINCE and not words[last].pause and not words[last].particle:
                last += 1
            ago = self._at(last) == "전" and "부터" not in words[last].particle
            numbers.lengths.append(Length(hours, first, last, not ago))
        return last

    def _amount_follows(self, last: int) -> bool:
        """As in "하루 다섯 번"."""
        counted = self._at(last + 2) in (*COUNTERS, "시간") or self._at(last + 3) in COUNTERS
        return (
            counted
            and not self._words[last].pause
            and self._words[last + 1].text not in self._vocabulary.topic_words
        )

    def _read_time(self, hours: float, first: int, last: int) -> int:
        """ "어제 저녁부터" says when, and "저녁에 심해요" says nothing of it."""
        words, times = self._words, self._vocabulary.times
        dated = self._at(first) not in (
            "아침",
            "낮",
            "점심",
            "오전",
            "오후",
            "저녁",
            "새벽",
            "밤",
            "주말",
            "예전",
        )
        if self._at(last + 1) in times and not words[last].particle and not words[last].pause:
            last += 1
            hours = min(hours, times[self._at(last)] + 12) if hours == 24 else hours
        since = "부터" in words[last].particle
        if (since or dated or self._expected == "duration") and "보다" not in words[last].particle:
            self._numbers.lengths.append(Length(hours, first, last, since))
            self._numbers.used.update(range(first, last + 1))
        return last
