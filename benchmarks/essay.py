"""Span F1 and speed of an essay model on PERSUADE, beside a CRF over sentences if `--peer` is given."""

import time
from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pycrfsuite

from benchmarks.harness import parser, report
from skills.common.tables import read_records
from skills.essay.engine.clauses import cut
from skills.essay.engine.decoding import choose, encode
from skills.essay.engine.model import Model
from skills.essay.engine.scoring import Span, Tally
from skills.essay.training.records import MarkedEssay

Marker = Callable[[str], list[Span]]

READY_MADE = Path(__file__).parents[1] / "examples/classroom/essay/model"


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--model", type=Path, default=READY_MADE, help="the folder of a trained model")
    options.add_argument("--split", default="test")
    options.add_argument("--peer", action="store_true", help="also train the CRF, which takes minutes")
    arguments = options.parse_args()
    essays = read_records(arguments.data / "essays/persuade.jsonl", MarkedEssay)
    model = Model(arguments.model)
    markers: dict[str, Marker] = {
        "Parlour": lambda text: [
            p.span for p in choose(model.propose(text, cut(text)), model.card.thresholds)
        ]
    }
    if arguments.peer:
        markers["CRFsuite"] = _crf([essay for essay in essays if essay.split == "train"], model.card.labels)
    scored = [essay for essay in essays if essay.split == arguments.split]
    results = [{"system": name, **_score(mark, scored)} for name, mark in markers.items()]
    report(f"PERSUADE, {len(scored)} {arguments.split} essays", results)


def _score(mark: Marker, essays: Sequence[MarkedEssay]) -> dict[str, float]:
    tally, milliseconds = Tally(), []
    for essay in essays:
        started = time.perf_counter()
        spans = mark(essay.text)
        milliseconds.append(1000 * (time.perf_counter() - started))
        tally.add(essay.text, essay.spans, spans)
    return {
        "macro-F1": tally.macro_f1,
        **{label: tally.f1(label) for label in sorted(tally.marked)},
        "mean ms": float(np.mean(milliseconds)),
        "slowest ms": max(milliseconds),
    }


def _sentences(text: str) -> tuple[np.ndarray, np.ndarray, list[list[str]]]:
    """Each sentence's start, end and features: its words, its opening and its place."""
    clauses = cut(text)
    firsts = np.flatnonzero(np.diff(clauses.sentence, prepend=-1))
    places = clauses.paragraph[firsts].tolist()
    features = []
    for at, group in groupby(
        zip(clauses.sentence[clauses.owner].tolist(), clauses.words, strict=True), lambda p: p[0]
    ):
        words, place = [word for _, word in group], places[at]
        where = f"{min(place, 2)} {min(places[-1] - place, 2)} {min(at - places.index(place), 3)}"
        features.append(
            [
                *dict.fromkeys(words),
                f"^{words[:1]}",
                f"^{words[:2]}",
                f"@{where}",
                f"%{10 * at // len(firsts)}",
            ]
        )
    return clauses.start[firsts], clauses.end[[*(firsts[1:] - 1), -1]], features


def _crf(essays: Sequence[MarkedEssay], labels: list[str]) -> Marker:
    trainer = pycrfsuite.Trainer(params={"c2": 5, "max_iterations": 50, "feature.minfreq": 3}, verbose=False)
    for essay in essays:
        starts, ends, features = _sentences(essay.text)
        states, moves = encode(starts, ends, essay.spans, labels)
        trainer.append(features, [f"{'B' if s == m else 'I'}{s}" for s, m in zip(states, moves, strict=True)])
    tagger = pycrfsuite.Tagger()
    with TemporaryDirectory() as scratch:
        trainer.train(f"{scratch}/crf")
        tagger.open(f"{scratch}/crf")

    def mark(text: str) -> list[Span]:
        starts, ends, features = _sentences(text)
        spans: list[Span] = []
        for start, end, tag in zip(starts.tolist(), ends.tolist(), tagger.tag(features), strict=True):
            if state := int(tag[1:]):
                continues = tag[0] == "I" and spans and spans[-1].label == labels[state - 1]
                spans.append(Span(spans.pop().start if continues else start, end, labels[state - 1]))
        return spans

    return mark


if __name__ == "__main__":
    main()
