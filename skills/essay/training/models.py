"""Trains a model of either kind on a table of marked essays, tunes its thresholds, and scores it."""

import random
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from dialogue.artefacts import replacing
from dialogue.errors import ParlourError
from dialogue.nlu.encoder import Encoder
from dialogue.skill import Row
from dialogue.training.progress import track
from skills.common.tables import read_records
from skills.essay.engine.clauses import cut
from skills.essay.engine.decoding import Part, choose
from skills.essay.engine.model import CARD, MAX_CLAUSES, Card, Model, checksum
from skills.essay.engine.scoring import Tally, matches
from skills.essay.training.records import EvalOptions, MarkedEssay, TrainOptions

Essays = Sequence[MarkedEssay]

MIN_ESSAYS = 5
FEW_ESSAYS = 500
MAX_LABELS = 40
MAX_TUNING_ESSAYS = 500
COMMON_WORDS = 100
TUNING_SPLITS = ("dev", "val", "valid", "validation")
TEST_SPLITS = ("test", "testing")
THRESHOLDS = np.arange(0.1, 0.7, 0.02)


def train(source: Path, options: TrainOptions, encoder: Encoder, folder: Path) -> Row:
    """`folder` is replaced only once the new model has been saved, opened and tuned."""
    essays, tuning = _divide(source, _read(source))
    essays, tuning = _sample(essays, options.limit), _sample(tuning, options.limit)
    spans = Counter(span.label for essay in essays for span in essay.spans)
    _check_labels(source, spans)
    labels = sorted(spans)
    with replacing(folder) as fresh:
        fresh.mkdir()
        window = None
        if options.model:
            from skills.essay.training import transformer

            window = transformer.train(options.model, essays, labels, options, fresh)
        else:
            from skills.essay.training import fast

            fast.train(essays, labels, encoder, options.epochs, fresh)
        tally = finish(fresh, essays, tuning, window)
    few = f"{len(essays)} essays are too few for reliable marking; aim for {FEW_ESSAYS} or more."
    return {
        "model": options.model or "fast",
        "essays": len(essays),
        "spans": dict(spans.most_common()),
        "tuning_essays": len(tuning),
        "tuning_macro_f1": tally.macro_f1,
        "folder": str(folder),
        "warnings": [few] if len(essays) < FEW_ESSAYS else [],
    }


def finish(folder: Path, essays: Essays, tuning: Essays, window: int | None) -> Tally:
    """Writes the card of the graph in `folder`, with thresholds that suit `tuning`, and scores `tuning`."""
    spans = Counter(span.label for essay in essays for span in essay.spans)
    sample = [
        [w for w in cut(essay.text).words if w.isalpha()] for essay in _sample(essays, MAX_TUNING_ESSAYS)
    ]
    spread = Counter(word for words in sample for word in dict.fromkeys(words))
    common = [word for word, count in spread.most_common(COMMON_WORDS) if count >= 3]
    card = Card(
        spans=dict(sorted(spans.items())),
        thresholds={},
        window=window,
        common_words=common,
        common_share=sum(word in common for words in sample for word in words)
        / max(sum(map(len, sample)), 1),
        seen=sorted({checksum(essay.text) for essay in essays}),
    )
    (folder / CARD).write_text(card.model_dump_json(), "utf-8")
    model = Model(folder)
    proposals = [model.propose(essay.text, cut(essay.text)) for essay in track(tuning, "Tuning")]
    card.thresholds = {label: _threshold(label, tuning, proposals) for label in card.labels}
    (folder / CARD).write_text(card.model_dump_json(), "utf-8")
    tally = Tally()
    for essay, proposed in zip(tuning, proposals, strict=True):
        tally.add(essay.text, essay.spans, [part.span for part in choose(proposed, card.thresholds)])
    return tally


def evaluate(source: Path, options: EvalOptions, model: Model) -> Row:
    essays = _read(source)
    wanted = [options.split.lower()] if options.split else TEST_SPLITS
    chosen = [essay for essay in essays if essay.split in wanted]
    if options.split and not chosen:
        raise ParlourError(f'{source}: no row has the split "{options.split}"; leave the option out')
    essays = _sample(chosen or essays, options.limit)
    tally, seconds = Tally(), []
    for essay in track(essays, "Marking"):
        started = time.perf_counter()
        parts = choose(model.propose(essay.text, cut(essay.text)), model.card.thresholds)
        seconds.append(time.perf_counter() - started)
        tally.add(essay.text, essay.spans, [part.span for part in parts])
    if not tally.marked:
        raise ParlourError(f"{source}: has no spans to compare with; write them as [[start, end, label], …]")
    warnings, seen = [], set(model.card.seen)
    if learnt := sum(checksum(essay.text) in seen for essay in essays):
        warnings.append(
            f'The model learnt {learnt} of these essays, which flatters it; set some aside as "test".'
        )
    if unknown := sorted(tally.marked.keys() - model.card.spans.keys()):
        warnings.append(f"The model does not know these labels: {', '.join(unknown)}.")
    return {
        "essays": len(essays),
        "macro_f1": tally.macro_f1,
        "labels": {
            label: {
                "spans": count,
                "precision": tally.precision(label),
                "recall": tally.recall(label),
                "f1": tally.f1(label),
            }
            for label, count in tally.marked.most_common()
        },
        "ms_per_essay": 1000 * float(np.mean(seconds)),
        "slowest_ms": 1000 * max(seconds),
        "warnings": warnings,
    }


def _read(source: Path) -> Essays:
    """ "Claim" and "claim" are one label, under its commonest spelling."""
    essays = read_records(source, MarkedEssay)
    used = Counter(span.label for essay in essays for span in essay.spans).most_common()
    spellings = {label.casefold(): label for label, _ in reversed(used)}
    for number, essay in enumerate(essays, 1):
        essay.spans = [span._replace(label=spellings[span.label.casefold()]) for span in essay.spans]
        if len(essay.text) > 2 * MAX_CLAUSES and len(cut(essay.text)) > MAX_CLAUSES:
            raise ParlourError(f"{source}: essay {number} has more than {MAX_CLAUSES:,} clauses; split it")
    return essays


def _divide(source: Path, essays: Essays) -> tuple[Essays, Essays]:
    """The essays to learn, and those to tune on: the file's own, or else a tenth."""
    tuning = [essay for essay in essays if essay.split in TUNING_SPLITS]
    rest = [essay for essay in essays if essay.split not in (*TUNING_SPLITS, *TEST_SPLITS)]
    if len(rest) < MIN_ESSAYS:
        raise ParlourError(
            f"{source}: has {len(rest)} essays to train on; give at least {MIN_ESSAYS}, ideally hundreds"
        )
    if tuning:
        return rest, _sample(tuning, MAX_TUNING_ESSAYS)
    random.Random(0).shuffle(rest)
    held = min(len(rest) // 10 + 1, MAX_TUNING_ESSAYS)
    return rest[held:], rest[:held]


def _sample(essays: Essays, limit: int | None) -> Essays:
    return random.Random(0).sample(essays, limit) if limit and limit < len(essays) else essays


def _check_labels(source: Path, spans: Counter[str]) -> None:
    if len(spans) < 2:
        found = f'only the label "{min(spans)}"' if spans else "no spans"
        raise ParlourError(
            f"{source}: has {found}; mark at least two kinds of part, such as Claim and Evidence"
        )
    if len(spans) > MAX_LABELS:
        raise ParlourError(
            f"{source}: has {len(spans):,} different labels, and the limit is {MAX_LABELS}; "
            'a label is a kind of part, such as "Claim"'
        )


def _threshold(label: str, essays: Essays, proposals: Sequence[Sequence[Part]]) -> float:
    """The confidence that gives the best F1. The curve is smoothed, since a rare label has few spans."""
    confidences, hits, marked = [], [], 0
    for essay, proposed in zip(essays, proposals, strict=True):
        parts = [part for part in proposed if part.label == label]
        confidences += [part.confidence for part in parts]
        hits += matches(essay.text, essay.spans, [part.span for part in parts])
        marked += sum(span.label == label for span in essay.spans)
    if sum(hits) < 10:
        return 0.25
    passed = 1 / (1 + np.exp((THRESHOLDS[:, None] - np.array(confidences)) / 0.04))
    f1 = 2 * (passed @ np.array(hits)) / (passed.sum(axis=1) + marked)
    return round(float(THRESHOLDS[f1.argmax()]), 2)
