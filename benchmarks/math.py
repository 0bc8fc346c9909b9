"""Marks the public pairs beside math-verify: errors, false accepts and pairs a second."""

import hashlib
import logging
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from benchmarks.harness import parser, report, rows
from skills.math.engine.checker import Checker
from skills.math.engine.rules import Rules

Pair = dict[str, Any]

BLOCK = 50
"""The two take turns in blocks of this many pairs, so that a busy machine slows both."""
WARM_UP = {"reference": "q+1", "answer": "1+q", "reference_latex": "q+1", "answer_latex": "1+q"}


@dataclass
class Entrant:
    name: str
    accepts: Callable[[Pair], bool]
    marks: list[bool] = field(default_factory=list)
    seconds: float = 0
    cpu_seconds: float = 0

    def mark(self, pairs: list[Pair]) -> None:
        start, cpu_start = time.perf_counter(), time.process_time()
        self.marks += map(self.accepts, pairs)
        self.seconds += time.perf_counter() - start
        self.cpu_seconds += time.process_time() - cpu_start

    def figures(self, pairs: list[Pair]) -> dict[str, object]:
        """An undecided answer counts as rejected, and so as an error if it was right."""
        errors = [pair for pair, mark in zip(pairs, self.marks, strict=True) if mark != pair["correct"]]
        return {
            "checker": self.name,
            "errors": len(errors),
            "in the development half": sum(not is_held_out(pair) for pair in errors),
            "in the held-out half": sum(map(is_held_out, errors)),
            "false accepts": sum(not pair["correct"] for pair in errors),
            "ms a pair": 1000 * self.seconds / len(pairs),
            "CPU ms a pair": 1000 * self.cpu_seconds / len(pairs),
        }


def is_held_out(pair: Pair) -> bool:
    return hashlib.sha256(pair["reference"].encode()).digest()[0] % 2 == 1


def math_verify(pair: Pair) -> bool:
    """Given LaTeX, with its rounding tightened and with sets comparable to relations."""
    from math_verify import LatexExtractionConfig, parse, verify

    gold, target = (
        parse(f"${pair[side]}$", [LatexExtractionConfig()]) for side in ("reference_latex", "answer_latex")
    )
    return bool(verify(gold, target, float_rounding=12, allow_set_relation_comp=True))


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--every", type=int, default=1, help="take every Nth pair, for a quick timing")
    arguments = options.parse_args()
    logging.disable(logging.ERROR)
    distinct = {
        (pair["reference"], pair["answer"]): pair for pair in rows(arguments.data / "math/pairs.jsonl")
    }
    pairs = list(distinct.values())[:: arguments.every]
    plain, positive = Rules(form="any"), Rules(form="any", assume="positive")
    with closing(Checker()) as checker:
        ours = Entrant(
            "Parlour", lambda pair: checker.check(pair["reference"], pair["answer"], plain).correct
        )
        peer = Entrant("math-verify", math_verify)
        for entrant in (ours, peer):
            entrant.accepts(WARM_UP)
        for start in range(0, len(pairs), BLOCK):
            for entrant in (ours, peer):
                entrant.mark(pairs[start : start + BLOCK])
        wrong, held_out = sum(not pair["correct"] for pair in pairs), sum(map(is_held_out, pairs))
        report(
            f"{len(pairs)} pairs: {wrong} wrong, {held_out} held out",
            [each.figures(pairs) for each in (ours, peer)],
        )
        by_clock, by_cpu = peer.seconds / ours.seconds, peer.cpu_seconds / ours.cpu_seconds
        print(f"\nSpeed ratio: {by_clock:.0f} ({by_cpu:.0f} by CPU time)")
        others = rows(arguments.data / "math/positive_variables.jsonl")
        right = sum(
            checker.check(p["reference"], p["answer"], positive).correct == p["correct"] for p in others
        )
        print(f"Positive variables: {right} of {len(others)} ({right / len(others):.1%})")


if __name__ == "__main__":
    main()
