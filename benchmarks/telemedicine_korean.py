"""Telemedicine's job on complaints in Korean, beside the same complaints in English.

Each blind set was model-written with no sight of Parlour. `accepted` holds the conditions of the base that
count as the author's, and was filled in before the set was first scored.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from benchmarks.harness import report, rows
from benchmarks.telemedicine import by_checkout, score_triage
from skills.telemedicine.engine.knowledge import load_knowledge
from skills.telemedicine.engine.schema import Urgency
from skills.telemedicine.engine.translation import translate
from skills.telemedicine.job import Result

HERE = Path(__file__).parent
DEVELOPMENT = HERE / "telemedicine_korean.txt"
BLIND = sorted(HERE.glob("telemedicine_korean_blind*.jsonl"))

Case = dict[str, Any]


def development_cases() -> list[Case]:
    lines = DEVELOPMENT.read_text(encoding="utf-8").splitlines()
    cells = (line.split(" | ") for line in lines if not line.startswith("#"))
    return [{"level": level, "accepted": accepted.split(), "ko": text} for level, accepted, text in cells]


def score(cases: Sequence[Case], results: Sequence[Result], keys: dict[str, str]) -> dict[str, int]:
    """`keys` gives each condition's key by its name."""
    ranked = [[keys[each.name] for each in result.conditions] for result in results]
    pairs = list(zip(cases, ranked, strict=True))
    return {
        **{f"top {n}": sum(bool({*case["accepted"]} & {*best[:n]}) for case, best in pairs) for n in (1, 3)},
        **score_triage([Urgency(case["level"]) for case in cases], results),
    }


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("sets", nargs="*", type=Path, default=BLIND)
    english = load_knowledge()
    bases = (english, translate(english, "ko").knowledge)
    keys = {condition.name: key for base in bases for key, condition in base.conditions.items()}
    scores = []
    for path in options.parse_args().sets:
        cases = rows(path)
        for language in ("ko", "en"):
            results = by_checkout(HERE.parent, [case[language] for case in cases])
            scores.append({"set": path.stem, "language": language, **score(cases, results, keys)})
    report("The same complaints in each language", scores)


if __name__ == "__main__":
    main()
