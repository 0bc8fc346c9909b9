"""Words a chart: lists, denials, ages, and what a message changed."""

from collections.abc import Iterator, Sequence

from dialogue.phrases import Phrases
from skills.telemedicine.engine.assessor import Assessor
from skills.telemedicine.engine.chart import Chart
from skills.telemedicine.engine.differential import course_of

DAYS = {"years": 365.25, "months": 365.25 / 12, "weeks": 7, "days": 1}
MAX_NOTED = 16


def listing(phrases: Phrases, names: Sequence[str], joiner: str = "and") -> str:
    """Joins names as in "A, B and C"."""
    *others, last = names
    return phrases(f"list_{joiner}", others=", ".join(others), last=last) if others else last


def lacking(phrases: Phrases, name: str) -> str:
    """Turns "a rash" into "no rash"."""
    first, _, rest = name.partition(" ")
    return phrases("lacking", finding=rest if first in phrases("articles").split(", ") else name)


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def age(phrases: Phrases, years: float) -> str:
    """In the largest unit that is exact, which is the one that it was told in."""
    for unit, days in DAYS.items():
        count = years * DAYS["years"] / days
        if count >= 2 and abs(count * 2 - round(count * 2)) < 0.03:
            return phrases(f"length_{unit}", count=f"{round(count * 2) / 2:g}")
    for unit, days in DAYS.items():
        if (count := years * DAYS["years"] / days) >= 2:
            return phrases(f"length_{unit}", count=int(count))
    return phrases("newborn")


def facts(phrases: Phrases, chart: Chart) -> dict[str, str]:
    """All that is known besides the findings."""
    known = {
        "age": "" if chart.age is None else age(phrases, chart.age),
        "sex": phrases(chart.sex) if chart.sex else "",
        "duration": "" if chart.hours is None else chart.lasted or phrases(f"for_{course_of(chart.hours)}"),
        "temperature": f"{chart.temperature:g} °C" if chart.temperature else "",
    }
    return {kind: value for kind, value in (*known.items(), *chart.readings.items()) if value}


def finding(phrases: Phrases, assessor: Assessor, chart: Chart, key: str) -> str:
    [name], side = assessor.names([key]), chart.sides.get(key)
    if not chart.has(key):
        return assessor.knowledge.findings[key].denied_as or lacking(phrases, name)
    return phrases("on_side", finding=name, side=side) if side and side not in name else name


def changes(phrases: Phrases, assessor: Assessor, before: Chart, after: Chart) -> str:
    """Says back what was read, so that a misreading can be put right."""
    noted, changed = [], []
    for old, new in _differences(phrases, assessor, before, after):
        if old:
            changed.append(phrases("change", old=old, new=new))
        else:
            noted.append(new)
    return lines(
        phrases("changed", changes=listing(phrases, changed)) if changed else "",
        phrases("noted", findings=listing(phrases, noted[:MAX_NOTED])) if noted else "",
    )


def _differences(
    phrases: Phrases, assessor: Assessor, before: Chart, after: Chart
) -> Iterator[tuple[str, str]]:
    def worded(kind: str, value: str | None) -> str:
        return (
            phrases(f"fact_{kind}", value=value.lower() if kind in ("sex", "duration") else value)
            if value
            else ""
        )

    earlier = facts(phrases, before)
    for kind, value in facts(phrases, after).items():
        if value != earlier.get(kind):
            yield worded(kind, earlier.get(kind)), worded(kind, value)
    for key in [
        *assessor.narrowest(after),
        *(key for key in after.absent if after.counts(key, assessor.knowledge)),
    ]:
        old = "" if before.findings.get(key) is None else finding(phrases, assessor, before, key)
        if (new := finding(phrases, assessor, after, key)) != old:
            yield old, new
