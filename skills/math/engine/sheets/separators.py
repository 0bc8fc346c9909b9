"""Reads 3,142 and 1.250 as the rest of their sheet writes numbers."""

import re
from collections import defaultdict
from collections.abc import Sequence

from skills.common.grids import Number
from skills.math.engine.sheets.records import Item, Response

_COMMA_DECIMAL = re.compile(r"(?<![\d,])(?:\d+,(?:\d{1,2}|\d{4,})|0,\d+|\d+\.\d{3},\d+)(?![\d,])")
_POINT_DECIMAL = re.compile(r"(?<![\d.])(?:\d+\.(?:\d{1,2}|\d{4,})|0\.\d+|\d+,\d{3}\.\d+)(?![\d.])")
_SEVERAL = re.compile(r"\d, |\d,-|\d,\d+,\d|\bor\b|\band\b|[({\[][^()]*,|±")
_GROUPED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})+(?![\d.])")
_COMMA = re.compile(r"(?<=\d),(?=\d)")


def with_decimal_commas(responses: Sequence[Response]) -> set[Item]:
    """The questions whose commas are decimal: none, unless the sheet has more such commas than points."""
    typed: dict[Item, set[str]] = defaultdict(set)
    for response in responses:
        for cell in (response.answer, response.values.get("reference")):
            if isinstance(cell, str) and not isinstance(cell, Number):
                typed[response.item].add(cell[:200])
    single = {item: cells for item, cells in typed.items() if not _lists_values(cells)}
    commas, points = (
        [item for item, cells in single.items() for cell in cells if pattern.search(cell)]
        for pattern in (_COMMA_DECIMAL, _POINT_DECIMAL)
    )
    # One question whose cells all look like "2,3" may have two roots, so it can't decide alone.
    has_zero = any(re.search(r"(?<![\d,])0,\d|,0\d", cell) for item in set(commas) for cell in single[item])
    return set(single) if len(commas) > len(points) and (len(set(commas)) > 1 or has_zero) else set()


def with_points(cell: object) -> object:
    if not isinstance(cell, str) or isinstance(cell, Number):
        return cell
    return _COMMA.sub(".", _GROUPED.sub(lambda digits: digits[0].replace(".", ""), cell))


def _lists_values(cells: set[str]) -> bool:
    swapped = any(",".join(cell.split(",")[::-1]) in cells - {cell} for cell in cells if cell.count(",") == 1)
    return swapped or any(map(_SEVERAL.search, cells))
