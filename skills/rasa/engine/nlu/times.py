"""Dates, times of day and intervals. We find the words, and dateparser reads them."""

import re
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from dateparser.date import DateDataParser
from dateparser.search import search_dates
from dateutil.relativedelta import relativedelta
from text_to_num import alpha2digit
from tzlocal import get_localzone

from skills.rasa.engine.nlu.parse import Entity
from skills.rasa.engine.nlu.quantities import duckling_entity

MAX_TIMES = 8
MAX_FOREIGN_CHARACTERS = 300
GRAINS = ("year", "month", "week", "day", "hour", "minute", "second")
PARTS_OF_DAY = {"morning": (4, 12), "afternoon": (12, 19), "evening": (18, 24), "night": (18, 24)}
"""From and to which hour, as Duckling has them."""
NAMED_HOURS = {"noon": "12pm", "midday": "12pm", "midnight": "24:00"}
OFFSETS = {"half past": 30, "quarter past": 15, "quarter to": -15}

_SETTINGS = {"PREFER_DATES_FROM": "future", "PREFER_DAY_OF_MONTH": "first", "PREFER_MONTH_OF_YEAR": "first"}
_MONTH = (
    "(?:january|february|march|april|may|june|july|august|september|october|november|december"
    "|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)"
)
_WEEKDAY = "(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|thu(?:rs?)?|fri)"
_UNIT = "(?:second|minute|min|hour|day|week|month|year)"
_SMALL = "(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
_COUNT = rf"(?:\d{{1,3}}|an?|{_SMALL}|fifteen|twenty|thirty)"
_NTH = (
    r"(?:\d\d?(?:st|nd|rd|th)?|(?:twenty|thirty)?[ -]?(?:first|second|third|[a-z]{3,9}th(?<!month)(?<!with)))"
)
_YEAR = r"(?:,? (?:19|20)\d\d)"
_DATE = "|".join(
    [
        rf"(?:{_WEEKDAY},? )?(?:the )?{_NTH}(?: of)? {_MONTH}{_YEAR}?",
        rf"(?:{_WEEKDAY},? )?{_MONTH}\.? (?:the )?{_NTH}(?!:| ?[ap]m){_YEAR}?",
        r"\d{4}-\d\d-\d\d|\d\d?/\d\d?(?:/\d{4}|/\d\d)?|\d\d?[.-]\d\d?[.-]\d{4}",
        r"(?:the )?day (?:after tomorrow|before yesterday)|today|tomorrow|yesterday|(?:right )?now",
        rf"{_WEEKDAY} next week|next week(?: on)? {_WEEKDAY}|(?:(?:this|next|last) )?{_WEEKDAY}",
        r"(?:the|this|next|last) weekend",
        rf"(?:last|past|next) {_COUNT} {_UNIT}s|(?:this|next|last|past) (?:week|month|year)",
        rf"in {_COUNT} {_UNIT}s?|{_COUNT} {_UNIT}s? (?:ago|from now)",
        rf"{_MONTH}{_YEAR}|(?:(?<=in )|(?<=for )|^){_MONTH}(?! I\b)|(?!may|mar\b|jan\b){_MONTH}",
        r"(?<=in )(?:19|20)\d\d|the \d\d?(?:st|nd|rd|th)",
    ]
)
_HOUR = rf"(?:\d\d?|{_SMALL})"
_CLOCK = (
    rf"{_HOUR}(?:[:.]\d\d)? ?(?:[ap]m|[ap]\.m\.?|o'?clock)|\d\d?:\d\d|noon|midday|midnight"
    rf"|(?:{'|'.join(OFFSETS)}) {_HOUR}(?: ?[ap]m)?|(?<=\bat ){_HOUR}(?![./-]?\d| {_MONTH})"
)
_PART = "morning|afternoon|evening|night"
_MOMENT = re.compile(
    rf"(?<![\w/$])(?<!good )(?=\w)(?:(?:at )?(?P<early>{_CLOCK}),? ?(?:on )?)?"
    rf"(?:(?P<date>{_DATE})(?!\w))?"
    rf"(?: ?(?:in the |this |to|(?<=\w ))(?P<part>{_PART}))?"
    rf"(?:,? (?:(?:at|around|from|between) )?(?P<late>{_CLOCK})"
    rf"(?: in the (?P<later_part>{_PART}))?)?(?![\w/])",
    re.IGNORECASE,
)
_JOINED = re.compile(r" ?(?:to|until|till|through|-|–) ?", re.IGNORECASE)
_STRETCH = re.compile(rf"(last|past|next) (\d+) ({_UNIT})s")


@dataclass(frozen=True)
class _Time:
    begins: datetime
    grain: str
    ends: datetime | None = None
    """For an interval, the first moment that is outside it."""
    dated: bool = True
    """False for a time of day alone."""

    def until(self, other: "_Time") -> "_Time":
        """An interval to a time of day ends then, and one to a day includes that day."""
        begins = self.begins if self.dated else datetime.combine(other.begins, self.begins.time())
        ends = other.ends or other.begins + _span(other.grain, other.grain in GRAINS[:4])
        if not other.dated:
            ends = datetime.combine(begins, ends.time())
        if ends <= begins:  # "Monday to Friday", said on a Wednesday, or "10pm to 2am".
            ends += timedelta(days=7 if other.grain == "day" else 1)
        return _Time(begins, self.grain, ends)


class Times:
    def __init__(self, locale: str, timezone: str | None) -> None:
        self._language, _, region = locale.replace("-", "_").partition("_")
        self._day_first = region not in ("", "US")
        self._zone = ZoneInfo(timezone) if timezone else get_localzone()
        self._lock = threading.Lock()  # dateparser shares its parsers' state between calls.

    def find(self, text: str, now: datetime | None = None) -> list[Entity]:
        now = now or datetime.now(self._zone).replace(tzinfo=None)
        with self._lock:
            found = list(self._english(text, now) if self._language == "en" else self._foreign(text, now))
        for at in reversed(range(1, len(found))):
            (first, start, gap), (second, resumes, end) = found[at - 1 : at + 1]
            between = text[gap:resumes] == " and " and "between " in text[:gap].lower()
            if between or _JOINED.fullmatch(text[gap:resumes]):
                found[at - 1 : at + 1] = [(first.until(second), start, end)]
        return [self._entity(time, text, start, end) for time, start, end in found]

    def _english(self, text: str, now: datetime) -> Iterator[tuple[_Time, int, int]]:
        for match in [match for match in _MOMENT.finditer(text) if match[0]][:MAX_TIMES]:
            clock, part = (
                match["early"] or match["late"],
                (match["part"] or match["later_part"] or "").lower(),
            )
            time = self._day(match["date"], now) if match["date"] else _Time(_floor(now, "day"), "day")
            if time and clock:
                time = _at(time.begins, clock, part)
                if time and not match["date"] and not part:
                    time = _Time(time.begins + timedelta(days=time.begins < now), time.grain, dated=False)
            elif time and part:
                begins, ends = (time.begins + timedelta(hours=hour) for hour in PARTS_OF_DAY[part])
                time = _Time(begins, "hour", ends)
            if time:
                yield time, match.start(), match.start() + len(match[0].rstrip(", "))

    def _day(self, words: str, now: datetime) -> _Time | None:
        words = alpha2digit(words.lower(), "en", 0).replace("past ", "last ").removeprefix("right ")
        if stretch := _STRETCH.fullmatch(words):
            grain = next(name for name in GRAINS if name.startswith(stretch[3]))
            ahead, count = stretch[1] == "next", int(stretch[2])
            begins = _floor(now, grain) + _span(grain, 1 if ahead else -count)
            return _Time(begins, grain, begins + _span(grain, count))
        if words.endswith("weekend"):
            weeks = {"next": 1, "last": -1}.get(words.split()[0], 0)
            friday = _floor(now, "week") + timedelta(weeks=weeks, days=4, hours=18)
            return _Time(friday, "hour", friday + timedelta(hours=54))
        if nth := re.fullmatch(r"the (\d+)\w\w", words):
            days = (_floor(now, "day") + timedelta(days=ahead) for ahead in range(62))
            return next((_Time(day, "day") for day in days if day.day == int(nth[1])), None)
        if "next week" in words and (weekday := re.search(_WEEKDAY, words)):
            words, now = weekday[0], _floor(now, "week") + timedelta(days=6)
        order = "YMD" if re.match(r"\d{4}-", words) else "DMY" if self._day_first else "MDY"
        settings = {**_SETTINGS, "RELATIVE_BASE": _floor(now, "day"), "DATE_ORDER": order}
        timed = re.search(r"\b(second|min|hour)|^now", words)
        if timed:
            settings["RELATIVE_BASE"] = now
        read = DateDataParser(languages=["en"], settings=settings).get_date_data(words)
        if read.date_obj is None:
            return None
        grain = ("minute" if timed[1] == "hour" else "second") if timed else read.period
        grain = "day" if grain not in GRAINS or re.search(r"\d (week|month)", words) else grain
        return _Time(_floor(read.date_obj.replace(tzinfo=None), grain), grain)

    def _foreign(self, text: str, now: datetime) -> Iterator[tuple[_Time, int, int]]:
        settings, end = {**_SETTINGS, "RELATIVE_BASE": _floor(now, "day")}, 0
        for words, moment in search_dates(text[:MAX_FOREIGN_CHARACTERS], [self._language], settings) or ():
            if (start := text.find(words, end)) >= 0 and not words.isdigit():
                end, moment = start + len(words), moment.replace(tzinfo=None)
                yield _Time(moment, "day" if moment == _floor(moment, "day") else "minute"), start, end

    def _entity(self, time: _Time, text: str, start: int, end: int) -> Entity:
        def written(moment: datetime) -> str:
            return moment.replace(tzinfo=self._zone).isoformat(timespec="milliseconds")

        if time.ends is None:
            return duckling_entity("time", written(time.begins), text, start, end, grain=time.grain)
        value = {"from": written(time.begins), "to": written(time.ends)}
        edges = {edge: {"value": moment, "grain": time.grain} for edge, moment in value.items()}
        return duckling_entity("time", value, text, start, end, **edges)


def _at(day: datetime, clock: str, part: str) -> _Time | None:
    """A bare hour from 1 to 7 is taken for the afternoon, which is when people make appointments."""
    offset = next((minutes for words, minutes in OFFSETS.items() if clock.lower().startswith(words)), 0)
    clock = alpha2digit(re.sub(r"^\w+ (past|to) ", "", clock.lower()), "en", 0)
    read = re.match(r"(\d+)(?:[:.](\d\d))? ?([ap])?", NAMED_HOURS.get(clock, clock))
    if not read or int(read[1]) > (12 if read[3] else 24) or int(read[2] or 0) > 59:
        return None
    hour, minute = int(read[1]), int(read[2] or 0) + offset
    if read[3]:
        hour = hour % 12 + 12 * (read[3] == "p")
    elif hour < 12 and part != "morning" and (part or (hour <= 7 and read[1][0] != "0")):
        hour += 12
    return _Time(day + timedelta(hours=hour, minutes=minute), "minute" if read[2] or offset else "hour")


def _span(grain: str, count: int) -> relativedelta:
    return relativedelta(**{f"{grain}s": int(count)})


def _floor(moment: datetime, grain: str) -> datetime:
    if grain == "week":
        return _floor(moment, "day") - timedelta(days=moment.weekday())
    fields = [name for name in GRAINS if name != "week"]
    finer = fields[fields.index(grain) + 1 :]
    least: dict[str, Any] = {name: int(name in ("month", "day")) for name in finer}
    return moment.replace(microsecond=0, **least)
