"""Diagnosis from one message on public vignettes, beside retrieval, and urgency on our triage cases.

The knowledge base was tuned on the odd-numbered vignettes. The even-numbered ones are held out.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from rapidfuzz import fuzz

from agent.assistant import Assistant
from agent.config import Config
from benchmarks.harness import parser, report, rows
from dialogue.yamlfile import load
from skills.telemedicine.engine.schema import BANDS, Condition, Urgency
from skills.telemedicine.job import Complaint
from skills.telemedicine.skill import Telemedicine

TRIAGE_CASES = Path(__file__).with_name("telemedicine_triage.yml")
HELD_OUT_CASES = [TRIAGE_CASES.with_stem(f"telemedicine_{name}") for name in ("independent", "held_out")]
QUALIFIERS = {"acute", "primary", "spontaneous", "disease", "syndrome", "disorder", "infection", "the", "of"}
SAME_NAME = 93

Ranker = Callable[[str], Sequence[Condition]]


def is_named(diagnosis: str, condition: Condition) -> bool:
    """Whether a label is one of a condition's names, but for word order, a qualifier or a typo."""

    def plain(name: str) -> str:
        words = re.findall(r"\w+", name.lower().replace("'s", ""))
        return " ".join(sorted(word for word in words if word not in QUALIFIERS))

    return any(fuzz.ratio(plain(diagnosis), plain(name)) >= SAME_NAME for name in condition.names)


def message(vignette: dict[str, Any]) -> str:
    return "\n".join(
        text for key, text in vignette.items() if key != "correct_diagnosis" and text.strip(" -")
    )


def by_skill(skill: Telemedicine) -> Ranker:
    conditions = {
        condition.name: condition for condition in skill.assessor.get().knowledge.conditions.values()
    }
    return lambda text: [conditions[each.name] for each in skill.run(Complaint(text=text)).conditions]


def by_retrieval(skill: Telemedicine) -> Ranker:
    """The nearest descriptions in the same knowledge base, by the same encoder."""
    assessor, encoder = skill.assessor.get(), skill.context.encoder
    conditions = assessor.differential.conditions
    findings = ([key for band in BANDS if band != "never" for key in getattr(c, band)] for c in conditions)
    texts = [
        f"{c.name}: {', '.join(assessor.names(keys))}" for c, keys in zip(conditions, findings, strict=True)
    ]
    vectors = encoder.encode_all(texts)

    def rank(text: str) -> list[Condition]:
        # Embeddings don't see negation, so retrieval does better without the list of absent findings.
        present = "\n".join(line for line in text.splitlines() if not line.startswith("No "))
        return [conditions[row] for row in np.argsort(-vectors @ encoder.encode(present))[:10]]

    return rank


def score_vignettes(vignettes: Sequence[dict[str, Any]], rank: Ranker) -> dict[str, object]:
    hits = [[is_named(v["correct_diagnosis"], c) for c in rank(message(v))] for v in vignettes]
    return {f"top {n}": sum(any(each[:n]) for each in hits) / len(hits) for n in (1, 3, 10)}


def score_triage(
    skill: Telemedicine, cases: dict[Urgency, dict[str, list[str]]], wording: str
) -> dict[str, object]:
    pairs = [
        (due, skill.run(Complaint(text=text)).urgency)
        for due, texts in cases.items()
        for kind in texts
        if wording in (kind, "both")
        for text in texts[kind]
    ]
    emergencies = [given for due, given in pairs if due is Urgency.EMERGENCY]
    return {
        "cases": len(pairs),
        "right": sum(due is given for due, given in pairs),
        "too urgent": sum(given.rank > due.rank for due, given in pairs),
        "not urgent enough": sum(given.rank < due.rank for due, given in pairs),
        "emergencies caught": f"{emergencies.count(Urgency.EMERGENCY)} of {len(emergencies)}",
    }


def triage_cases(path: Path = TRIAGE_CASES) -> dict[Urgency, dict[str, list[str]]]:
    return load(path, dict[Urgency, dict[str, list[str]]])


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--split", choices=["development", "held_out"], default="held_out")
    arguments = options.parse_args()
    vignettes = rows(arguments.data / "medical/vignettes.jsonl")[arguments.split == "held_out" :: 2]
    with TemporaryDirectory() as scratch:
        config = Path(scratch, "config.yml")
        config.write_text("skills: {telemedicine: {}}")
        with closing(Assistant(Config.load(config))) as assistant:
            skill = assistant.skill("telemedicine")
            assert isinstance(skill, Telemedicine)
            rankers = {"Parlour": by_skill(skill), "retrieval": by_retrieval(skill)}
            results = [{"system": name, **score_vignettes(vignettes, rank)} for name, rank in rankers.items()]
            report(f"{len(vignettes)} vignettes ({arguments.split})", results)
            results = []
            for path in HELD_OUT_CASES if arguments.split == "held_out" else [TRIAGE_CASES]:
                cases = triage_cases(path)
                for wording in cases[Urgency.EMERGENCY]:
                    results.append(
                        {"file": path.name, "wording": wording, **score_triage(skill, cases, wording)}
                    )
            report(f"Triage ({arguments.split})", results)


if __name__ == "__main__":
    main()
