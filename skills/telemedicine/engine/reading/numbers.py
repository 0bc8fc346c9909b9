"""Reads the numbers in a text: an age, how long it has lasted, a temperature and other measurements."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from skills.telemedicine.engine.reading.words import Sayings, Word, tokens
from skills.telemedicine.engine.schema import MAX_AGE, Interval, Language, Measure, Sex

HOURS_A_WEEK = 168
HOURS_A_YEAR = 8766
CELSIUS = Interval(34, 44)
FAHRENHEIT = Interval(93, 111)

Expected = Literal["age", "temperature"] | None
"""What a bare number would be, given the question that was asked."""


@dataclass
class Numbers:
    ages: dict[int, float] = field(default_factory=dict)
    """Years, by position in the text."""
    durations: dict[int, float] = field(default_factory=dict)
    """Hours, by position."""
    measures: dict[int, tuple[Measure, float]] = field(default_factory=dict)
    sex: Sex | None = None
    """As in "34F" or "a 34-year-old woman"."""
    used: set[int] = field(default_factory=set)
    """The words of ages, which no phrase may take for a duration."""


class NumberReader:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._cues = language.cues
        self._times = Sayings((tokens(saying), hours) for saying, hours in language.times.items())

    def read(self, words: Sequence[Word], expected: Expected = None) -> Numbers:
        numbers = Numbers()
        texts = [word.text for word in words]
        for position, word in enumerate(words):
            if position in numbers.used:
                continue
            before = [w.text for w in words[max(position - 4, 0) : position] if w.sentence == word.sentence]
            after = [w.text for w in words[position + 1 : position + 5] if w.clause == word.clause]
            if (hours := self._unit(word.text)) and before:
                self._read_span(numbers, position, hours, words, before, after, expected)
            elif (value := word.number) is not None:
                if expected and not numbers.ages and not numbers.measures:
                    before.append(getattr(self._cues, expected)[0])
                if not after:  # "54, female"
                    after = [
                        text for text in texts[position + 1 : position + 2] if text in self._language.sexes
                    ]
                self._read_number(numbers, position, value, before, after)
            elif time := self._times.at(texts, position):
                numbers.durations[position] = time[1]
        return numbers

    def _unit(self, word: str) -> float | None:
        return self._language.units.get(word) or self._language.units.get(word.removesuffix("s"))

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
        start = position - 1
        if words[start].filler and len(before) > 1 and before[-1] not in self._language.amounts:
            start -= 1  # "a couple of days"
        amount = words[start].number or self._language.amounts.get(words[start].text)
        if not amount:
            return
        hours, counted = amount * unit, words[start].number is not None
        before = before[: start - position]
        pregnant = any(word in self._cues.pregnant for word in [*after[:2], *before[-2:]])
        # "At 37 weeks"
        pregnant |= (
            unit == HOURS_A_WEEK and amount >= 6 and bool(before) and before[-1] in self._cues.pregnant_at
        )
        introduced = counted and not after and bool(before) and before[-1] in self._cues.age
        told_as_age = introduced or (expected == "age" and not numbers.ages)
        if (after[:1] and after[0] in self._cues.old) or (told_as_age and not pregnant):
            if hours <= MAX_AGE * HOURS_A_YEAR:
                numbers.ages[start] = hours / HOURS_A_YEAR
            numbers.used.update(range(start, position + 1))
            numbers.sex = numbers.sex or self._sex(after[1:])
        elif pregnant and counted and HOURS_A_WEEK <= unit < HOURS_A_YEAR:
            numbers.measures[start] = ("pregnancy_weeks", hours / HOURS_A_WEEK)
        elif not any(word in self._language.not_durations for word in before[-2:]):
            numbers.durations[start] = hours

    def _read_number(
        self, numbers: Numbers, position: int, value: float, before: list[str], after: list[str]
    ) -> None:
        following = after[0] if after else ""
        if self._unit(following):
            return
        if measure := self._measure(value, before, after):
            numbers.measures[position] = measure
        elif value <= MAX_AGE and following != "/" and before[-1:] != ["/"]:
            told = before[-2:-1] if before[-1:] and before[-1] in self._cues.of_age else before[-1:]
            sex = self._sex([following, *told])
            ends = not following or following in self._language.joiners or following in self._language.fillers
            introduced = bool(before) and (
                before[-1] in self._cues.age or before[-1] in self._language.people
            )
            if sex or (introduced and (ends or value > 12) and following not in self._cues.not_ages):
                numbers.ages[position] = value
                numbers.sex = numbers.sex or sex

    def _measure(self, value: float, before: list[str], after: list[str]) -> tuple[Measure, float] | None:
        def near(cues: Sequence[str]) -> bool:
            return any(word in cues for word in [*before, *after[:1]])

        degrees = bool(after) and after[0] in self._cues.degrees
        if FAHRENHEIT.holds(value) and (degrees or near(self._cues.temperature)):
            return "temperature", round((value - 32) / 1.8, 1)
        # "38 f" is a woman.
        celsius = near(self._cues.temperature) or (degrees and not self._sex(after[:1]))
        if CELSIUS.holds(value) and celsius and not self._sex(after[:1]):
            return "temperature", value
        if after[:2] == ["/", "10"] and value <= 10:
            return "pain_score", value
        if before[-1:] == ["/"]:
            return None
        if near(self._cues.pressure) and value >= 50:
            return "systolic", value
        if near(self._cues.oxygen) and value >= 50:
            return "oxygen", value
        return ("pulse", value) if near(self._cues.pulse) and value >= 20 else None

    def _sex(self, words: Sequence[str]) -> Sex | None:
        return next((self._language.sexes[word] for word in words if word in self._language.sexes), None)
