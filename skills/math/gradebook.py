"""Sums up a marked sheet: totals for each learner, and the answers that need a teacher's eye."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from dialogue.skill import Row
from skills.common.tables import column_key

LEARNER_COLUMNS = (
    "student_id", "learner_id", "학번", "learner", "student", "pupil", "student_name", "learner_name", "name",
    "full_name", "first_name", "last_name", "surname", "email", "class", "이름", "학생", "성명", "반",
)  # fmt: skip
MAX_RANKED = 5000
"""Distinct undecided answers that are ordered by likeness. Any more follow in the sheet's order."""


def _columns(rows: Sequence[Row]) -> dict[str, str]:
    return {column_key(column): column for column in {column: None for row in rows for column in row}}


def totals(rows: Sequence[Row]) -> list[Row]:
    """A row for each learner, who is known by all the naming columns together."""
    naming = [column for key, column in _columns(rows).items() if key in LEARNER_COLUMNS]
    counts: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    spelled: dict[tuple[str, ...], Row] = {}
    for row in rows:
        names = {column: " ".join(str(row.get(column) or "").split()) for column in naming}
        learner = tuple(name.casefold() for name in names.values())
        spelled.setdefault(learner, names)
        counts[learner][_outcome(row)] += 1
    return [
        spelled[learner]
        | {outcome: count[outcome] for outcome in ("correct", "wrong", "undecided")}
        | {"answers": count.total(), "percent": round(100 * count["correct"] / count.total(), 1)}
        for learner, count in counts.items()
    ]


def review_list(
    rows: Sequence[Row], likeness: Callable[[list[tuple[str, str]]], Sequence[float]]
) -> list[Row]:
    """The undecided rows, those most like their reference first. Likeness never gives a mark."""
    columns = _columns(rows)

    def pair(row: Row) -> tuple[str, str]:
        return str(row.get(columns.get("reference", "")) or ""), str(row.get(columns.get("answer", "")) or "")

    open_rows = [{"row": number, **row} for number, row in enumerate(rows, 1) if _outcome(row) == "undecided"]
    pairs = list(dict.fromkeys(map(pair, open_rows)))[:MAX_RANKED]
    scores = dict(zip(pairs, likeness(pairs) if pairs else (), strict=False))
    for row in open_rows:
        row["similarity"] = round(float(scores[pair(row)]), 3) if pair(row) in scores else None
    return sorted(open_rows, key=lambda row: 2 if row["similarity"] is None else -row["similarity"])


def _outcome(row: Row) -> str:
    return "undecided" if row.get("error") else row.get("verdict") or "undecided"
