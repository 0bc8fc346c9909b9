"""Decides what a number among Korean words measures: a temperature, a blood pressure or another reading."""

from collections.abc import Sequence
from typing import NamedTuple

from skills.telemedicine.engine.korean.vocabulary import Vocabulary
from skills.telemedicine.engine.korean.words import Kind, Pause, Word
from skills.telemedicine.engine.reading.numbers import (
    CELSIUS,
    DIASTOLIC,
    MG_A_MILLIMOLE,
    MOST_MILLIMOLES,
    REACH,
    SYSTOLIC,
    Setting,
)
from skills.telemedicine.engine.schema import Interval, Measure

POSSIBLE: dict[Measure, Interval] = {
    "temperature": CELSIUS,
    "systolic": SYSTOLIC,
    "pulse": Interval(25, 300),
    "oxygen": Interval(50, 100),
    "breaths": Interval(5, 90),
    "glucose": Interval(1, 1500),
}
COUNTERS = (
    "번",
    "회",
    "개",
    "알",
    "정",
    "갑",
    "잔",
    "병",
    "끼",
    "차례",
    "시",
    "kg",
    "킬로",
    "키로",
    "cm",
    "mg",
    "층",
    "명",
)


class Reading(NamedTuple):
    measure: Measure
    value: float
    written: str


class Measures:
    def __init__(self, words: Sequence[Word], vocabulary: Vocabulary, setting: Setting) -> None:
        self._words, self._vocabulary, self._setting = words, vocabulary, setting

    def _at(self, position: int) -> str:
        return self._words[position].text if 0 <= position < len(self._words) else ""

    def ratio(self, position: int, over: int, under: int) -> Reading | None:
        if (
            SYSTOLIC.holds(over)
            and DIASTOLIC.holds(under)
            and over > under + 10
            and not self._is_usual(position)
        ):
            return Reading("systolic", over, f"{over}/{under}")
        if under == 10 and over <= under and self._at(position + 1) != "부터":
            return Reading("pain_score", over, f"{over}/10")
        return None

    def number(self, position: int, value: float, unit: str) -> Reading | None:
        if (
            unit == "점"
            and value <= 10
            and {"만점", "중"} & set(map(self._at, range(position - 2, position)))
        ):
            return Reading("pain_score", value, f"{value:g}/10")
        measure = self.named(position)
        heat = self._setting.expected == "temperature" or (
            self._setting.feverish and self._setting.expected != "age" and not unit
        )
        if not measure and value >= 35 and (unit == "도" or heat):
            measure = "temperature"
        counts = unit in COUNTERS and not (measure in ("pulse", "breaths") and unit in ("회", "번"))
        if not measure or counts or self._is_usual(position) or not POSSIBLE[measure].holds(value):
            return None
        written, following = f"{value:g}", self._at(position + 1)
        if measure == "temperature" and self._at(position + 3) == "부" and self._at(position + 2).isdecimal():
            value += int(self._at(position + 2)[0]) / 10
        elif measure == "systolic" and following.isdecimal():
            written += f"/{following}"
        elif measure == "systolic" and self._at(position - 1).isdecimal():
            return None
        elif measure == "glucose" and value > MOST_MILLIMOLES:
            value /= MG_A_MILLIMOLE
        return Reading(measure, value, written)

    def _before(self, position: int) -> list[Word]:
        """The few words before a position in its sentence, the nearest first."""
        earlier = self._words[max(position - REACH, 0) : position][::-1]
        return list(earlier[: next((n for n, w in enumerate(earlier) if w.pause is Pause.SENTENCE), REACH)])

    def named(self, position: int) -> Measure | None:
        measures = self._vocabulary.measures.items()
        return next(
            (name for word in self._before(position) for name, cues in measures if word.text in cues), None
        )

    def _is_usual(self, position: int) -> bool:
        for word in self._before(position):
            if word.text in self._vocabulary.usual:
                return True
            if word.pause >= Pause.COORDINATE or word.kind is Kind.NUMBER:
                break
        return False
