"""What the benchmarks share: their options, their data and their report."""

import argparse
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any


def parser(description: str | None) -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(description=description)
    options.add_argument("--data", type=Path, required=True, help="the folder of public data")
    return options


def rows(path: Path, split: str | None = None) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as lines:
        return [row for row in map(json.loads, lines) if split is None or row.get("split") == split]


def report(title: str, results: Sequence[Mapping[str, object]]) -> None:
    """Prints a Markdown table."""
    columns = list({column: None for result in results for column in result})
    print(f"\n{title}\n\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}")
    for result in results:
        cells = (result.get(column, "") for column in columns)
        print(f"| {' | '.join(f'{c:.4g}' if isinstance(c, float) else str(c) for c in cells)} |", flush=True)
