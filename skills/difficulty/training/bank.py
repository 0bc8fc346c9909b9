"""Reads a bank of past items with their answer rates."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dialogue.errors import ParlourError
from skills.common import tables
from skills.difficulty.engine.items import Item, Language
from skills.difficulty.engine.prediction import Scale
from skills.difficulty.training.options import EvalOptions

MIN_ITEMS = 20
MAX_ITEMS = 20_000
MIN_GROUPS = 5

RATE_COLUMNS = ("answer_rate", "easiness")
_SOLVER = re.compile(r"gpt|llm|solver|claude|gemini|llama|model_answer", re.IGNORECASE)


@dataclass(frozen=True)
class Bank:
    items: Sequence[Item]
    rates: NDArray[np.float64]
    scale: Scale
    names: Sequence[str]
    groups: NDArray[np.int64]
    """Items on one passage share a group, and are never parted by a split."""
    years: NDArray[np.int64]
    """0 where none is given."""
    tests: NDArray[np.bool_]
    """The rows that a `split` column sets aside."""
    solvers: Sequence[str]
    """The columns that record which option a model chose."""

    @property
    def language(self) -> Language:
        return "ko" if 2 * sum(item.language == "ko" for item in self.items) > len(self.items) else "en"


def read_bank(path: Path, options: EvalOptions) -> Bank:
    wanted = [options.target] if options.target else list(RATE_COLUMNS)
    table = tables.read_table(path, [*Item.model_fields, *wanted])
    if not table.find(["passage", "question", "text"]):
        table.require(["passage"])
    if not (found := table.find(wanted)):
        table.require(wanted[:1])
    target, columns = next(iter(found)), table.find(Item.model_fields)
    if not MIN_ITEMS <= len(table.rows) <= MAX_ITEMS:
        raise ParlourError(
            f"{path}: has {len(table.rows):,} items; give between {MIN_ITEMS} and {MAX_ITEMS:,}"
        )
    items, values = [], []
    for row in table.rows:
        try:
            items.append(tables.to_record(row, Item, columns))
            values.append(_number(items[-1].column(target), target))
        except ParlourError as error:
            raise ParlourError(f"{path}:{row.line}: {error}") from None
    rates, scale = _scaled(np.array(values), target, table)
    if options.solvers is None:
        solvers = [column for column in table.columns if _SOLVER.search(column) and column != found[target]]
    else:
        solvers = [name.strip() for name in options.solvers.split(",") if name.strip() not in ("", "none")]
        table.require(solvers)
    bank = Bank(
        items=items,
        rates=rates,
        scale=scale,
        names=[item.column("id") or f"#{number}" for number, item in enumerate(items, 1)],
        groups=_groups(items),
        years=np.array(
            [int(m[0]) if (m := re.search(r"\d{4}", item.column("year"))) else 0 for item in items]
        ),
        tests=np.array([item.column("split").lower() == "test" for item in items]),
        solvers=solvers,
    )
    if len(set(bank.groups[~bank.tests])) < MIN_GROUPS or np.sum(~bank.tests) < MIN_ITEMS:
        raise ParlourError(
            f"{path}: needs {MIN_ITEMS} items on at least {MIN_GROUPS} different passages, tests apart"
        )
    if np.ptp(rates[~bank.tests]) == 0:
        raise ParlourError(f'{path}: every item has the same "{target}"; add easier and harder ones')
    return bank


def _number(cell: str, column: str) -> float:
    try:
        number = float(cell.removesuffix("%").replace(",", ".").replace("−", "-"))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise ParlourError(
            f'"{column}" is "{cell[:20]}"; give a number such as 0.63 or 63%, or remove the row'
        )
    return number / 100 if cell.endswith("%") else number


def _scaled(
    values: NDArray[np.float64], target: str, table: tables.Table
) -> tuple[NDArray[np.float64], Scale]:
    """Most of the column decides between shares, percentages and scores. A stray value is a mistake."""
    if np.ptp(values) and (target == "easiness" or np.mean((values < 0) | (values > 100)) > 0.1):
        return values, "score"
    top = 100 if np.median(values) > 1 else 1
    for row, value in zip(table.rows, values, strict=True):
        if not 0 <= value <= top or (top == 100 and 0 < value < 1):
            usual = "percentages" if top == 100 else "between 0 and 1"
            raise ParlourError(
                f'{table.name}:{row.line}: "{target}" is {value:g}, but the others are {usual}; use one form'
            )
    return values / top, "rate"


def _groups(items: Sequence[Item]) -> NDArray[np.int64]:
    keys = (item.column("group") or item.passage or item.question for item in items)
    numbers: dict[str, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys])
