"""Reads the numbers in a text: an age, how long it has lasted, a temperature and other measurements."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from skills.telemedicine.engine.reading.words import Sayings, Word, tokens
from skills.telemedicine.engine.schema import MAX_AGE, Interval, Language, Measure, Sex

HOURS_A_WEEK = 168
HOURS_A_YEAR = 8766
CELSIUS = Interval(30, 44)
FAHRENHEIT = Interval(90, 111)
SYSTOLIC, DIASTOLIC = Interval(55, 270), Interval(25, 170)
MOST_MILLIMOLES = 35
"""A higher blood sugar is in mg/dL."""
MG_A_MILLIMOLE = 18
MOST_MONTHS = 36
REACH = 5
A_FEW = 3

Expected = Literal["age", "sex", "duration", "temperature"] | None
"""What a bare number or letter would be, given the question that was asked."""


class Setting(NamedTuple):
    """What is known before the text is read."""

    expected: Expected = None
    feverish: bool = False
    child: bool = False


class Duration(NamedTuple):
    hours: float
    first: int
    last: int
    """The positions of its words."""


@dataclass
class Numbers:
    ages: dict[int, float] = field(default_factory=dict)
    """Years, by position in the text."""
    durations: dict[int, Duration] = field(default_factory=dict)
    measures: dict[int, tuple[Measure, float]] = field(default_factory=dict)
    sex: Sex | None = None
    """As in "34F" or "a 34-year-old woman"."""
    used: set[int] = field(default_factory=set)
    """The words of ages, which no phrase may take for a duration."""


class NumberReader:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._cues = cues = language.cues
        self._times = Sayings((tokens(saying), hours) for saying, hours in language.times.items())
        self._persons = {*language.myself, *language.third_person, *language.people, *cues.patients}
        self._children = {word for word, person in language.people.items() if (person.age or MAX_AGE) < 10}
        self._named: list[tuple[Measure, Sequence[str], Interval]] = [
            ("breaths", cues.breaths, Interval(5, 90)),
            ("glucose", cues.glucose, Interval(1, 1500)),
            ("systolic", cues.pressure, SYSTOLIC),
            ("oxygen", cues.oxygen, Interval(50, 100)),
            ("pulse", cues.pulse, Interval(25, 300)),
        ]

    def read(self, words: Sequence[Word], setting: Setting) -> Numbers:
        numbers = Numbers()
        texts = [word.text for word in words]
        for position, word in enumerate(words):
            if position in numbers.used:
                continue
            earlier = words[max(position - REACH, 0) : position]
            before = [w.text for w in earlier if w.sentence == word.sentence]
            after = [w.text for w in words[position + 1 : position + REACH] if w.clause == word.clause]
            if (hours := self._unit(word.text)) and before:
                self._read_span(numbers, position, hours, words, before, after, setting.expected)
            elif (value := word.number) is not None:
                spelt_one = word.text == "1" and word.end - word.start > 1
                if spelt_one and (after or (before and not self._introduces_age(before))):
                    continue  # "This one", "one side".
                if 0 < position < len(words) - 1 and _is_inside_a_name(words[position - 1 : position + 2]):
                    continue
                if not after:  # "54, female"
                    after = [
                        text for text in texts[position + 1 : position + 2] if text in self._language.sexes
                    ]
                if not self._is_disowned(before) and not (after and self._unit(after[0])):
                    self._read_number(numbers, position, value, before, after, setting)
            elif (time := self._times.at(texts, position)) and not self._is_disowned(before):
                numbers.durations[position] = Duration(time[1], position, position + time[0] - 1)
        bare = [(position, hours) for position, text in enumerate(texts) if (hours := self._unit(text))]
        if bare and setting.expected == "duration" and not (numbers.durations or numbers.ages):
            position, hours = bare[0]  # "Um, months."
            numbers.durations[position] = Duration(A_FEW * hours, position, position)
        return numbers

    def _unit(self, word: str) -> float | None:
        return self._language.units.get(word) or self._language.units.get(word.removesuffix("s"))

    def _is_disowned(self, before: Sequence[str]) -> bool:
        """As the last number is in "3, not 2"."""
        return bool(before) and before[-1] in self._language.short_negations

    def _introduces_age(self, before: Sequence[str]) -> bool:
        """ "She is 9" gives an age, and "my count is 9" doesn't."""
        if not before or before[-1] not in self._cues.age:
            return False
        return (
            before[-1] not in self._cues.links
            or len(before) == 1
            or not self._persons.isdisjoint(before[-3:-1])
        )

    def _read_span(
        self,
        numbers: Numbers,
        position: int,
        unit: float,
        words: Sequence[Word],
        before: list[str],
        after: list[str],
        expected: Expected,
    ) -> None:
        """A length of time, which may be an age, a stage of pregnancy or a duration."""
        language, start = self._language, position - 1
        if words[start].filler and len(before) > 1 and before[-1] not in language.amounts:
            start -= 1  # "a couple of days"
        amount = words[start].number or language.amounts.get(words[start].text)
        before = before[: start - position]
        if not amount or self._is_disowned(before):
            return
        hours, counted = amount * unit, words[start].number is not None
        pregnant = any(word in self._cues.pregnant for word in [*after[:2], *before[-2:]])
        # "At 37 weeks"
        pregnant |= (
            unit == HOURS_A_WEEK and amount >= 6 and bool(before) and before[-1] in self._cues.pregnant_at
        )
        ends = not after or after[0] in (*language.joiners, *language.short_negations, *language.sexes)
        introduced = (
            counted and ends and self._introduces_age(before) and not set(before[-2:]) & {*self._cues.things}
        )
        # "My daughter 9 years is unwell", but not "my daughter 9 years ago".
        of_person = unit == HOURS_A_YEAR and counted and {*before[-1:]} & {*language.people}
        introduced |= bool(of_person) and {*after[:1]}.isdisjoint(self._cues.ago)
        old = bool(after) and after[0] in (*self._cues.old, *language.sexes)
        # In "it is three days old", a sore is meant, and not a baby.
        old &= len(after) > 1 or set(before[-3:]).isdisjoint(self._cues.things)
        if old or ((introduced or (expected == "age" and not numbers.ages)) and not pregnant):
            if hours <= MAX_AGE * HOURS_A_YEAR:
                numbers.ages[start] = hours / HOURS_A_YEAR
            numbers.used.update(range(start, position + 1))
            numbers.sex = numbers.sex or self._sex(after)
        elif pregnant and counted and HOURS_A_WEEK <= unit < HOURS_A_YEAR:
            numbers.measures[start] = ("pregnancy_weeks", hours / HOURS_A_WEEK)
        elif self._is_a_duration(before, after):
            numbers.durations[start] = Duration(hours, start, position)

    def _is_a_duration(self, before: Sequence[str], after: Sequence[str]) -> bool:
        cues = self._cues
        dates_an_event = bool({*after[:1]} & {*cues.ago} and {*before[-3:]} & {*cues.events})
        return not (
            dates_an_event
            or {*before[-2:]} & {*self._language.not_durations}
            or {*before[-1:]} & {*cues.gaps}
        )

    def _read_number(
        self,
        numbers: Numbers,
        position: int,
        value: float,
        before: list[str],
        after: list[str],
        setting: Setting,
    ) -> None:
        language, cues, following = self._language, self._cues, after[0] if after else ""
        asked = None if numbers.ages or numbers.measures else setting.expected
        feverish = setting.feverish or any(name == "temperature" for name, _ in numbers.measures.values())
        of_a_thing = not set(before[-4:]).isdisjoint(cues.things) or (not before and bool(after))
        is_heat = asked == "temperature" or (feverish and of_a_thing and asked != "age")
        if measure := self._measure(value, before, after, is_heat):
            if set(before[-3:]).isdisjoint(cues.usual) and following not in cues.usual:
                numbers.measures[position] = measure
            return
        if value > MAX_AGE or "/" in before[-1:] or following in cues.not_ages:
            return
        child = setting.child or not self._children.isdisjoint(before)
        if following in cues.months and child and value <= MOST_MONTHS:
            numbers.ages[position] = value / 12
            return
        told = before[-2:-1] if before[-1:] and before[-1] in cues.of_age else before[-1:]
        sex = self._sex([*(after[1:2] if following == "/" else [following]), *told])
        ends = not following or following in (*language.joiners, *language.fillers, *language.short_negations)
        introduced = (
            asked == "age" or self._introduces_age(before) or any(w in language.people for w in before[-1:])
        )
        if sex or (introduced and following != "/" and (ends or value > 12)):
            numbers.ages[position] = value
            numbers.sex = numbers.sex or sex

    def _measure(
        self, value: float, before: list[str], after: list[str], is_heat: bool
    ) -> tuple[Measure, float] | None:
        cues, following = self._cues, after[0] if after else ""
        if before[-1:] == ["/"]:
            return None
        if following == "/" and len(after) > 1 and after[1].isdecimal():
            under = int(after[1])
            if SYSTOLIC.holds(value) and DIASTOLIC.holds(under) and value > under + 10:
                return "systolic", value
            return ("pain_score", value) if under == 10 and value <= 10 else None
        # The nearest cue says what it is.
        near = [following, *self._within_reach(before)]
        for word in near:
            named = next(((name, span) for name, words, span in self._named if word in words), None)
            if named or word in cues.temperature:
                break
        if named:
            name, span = named
            if not span.holds(value) or (following in cues.not_ages and name not in ("oxygen", "glucose")):
                return None
            return name, value / MG_A_MILLIMOLE if name == "glucose" and value > MOST_MILLIMOLES else value
        is_heat = following not in cues.not_ages and (is_heat or word in cues.temperature)
        if FAHRENHEIT.holds(value) and (is_heat or following in cues.degrees):
            return "temperature", round((value - 32) / 1.8, 1)
        # "38 f" is a woman, and "32 degrees" the weather.
        in_degrees = following in cues.degrees and value >= 35
        if CELSIUS.holds(value) and (is_heat or in_degrees) and not self._sex([following]):
            return (
                None
                if self._introduces_age(before) and word not in cues.temperature
                else ("temperature", value)
            )
        return None

    def _within_reach(self, before: Sequence[str]) -> Iterator[str]:
        """Nearest first. In "sugar 230, creatinine 1.1" the first cue is spent, but not in "39, now 40"."""
        named = False
        for word in reversed(before):
            if word[0].isdecimal() and named:
                return
            named |= (
                word.isalpha() and word not in self._language.fillers and word not in self._language.times
            )
            yield word

    def _sex(self, words: Sequence[str]) -> Sex | None:
        return next((self._language.sexes[word] for word in words if word in self._language.sexes), None)


def _is_inside_a_name(words: Sequence[Word]) -> bool:
    """As the 1 is in "HbA1c"."""
    left, digit, right = words
    joined = left.end == digit.start and digit.end == right.start
    return joined and len(digit.text) == 1 and left.text.isalpha() and right.text.isalpha()
