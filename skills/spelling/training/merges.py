"""Correction with no dictionary: proposes merges of rare words in reports into their embedding neighbours.

Words that a terminology lacks take candidates from subword embeddings. These are filtered by edit distance
and ranked by frequency. Frequency alone would merge rare right words too, so some merges carry a caution.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel
from rapidfuzz.distance import OSA

from dialogue.artefacts import replacing
from dialogue.errors import ParlourError
from skills.common import sheets
from skills.common.tables import read_table
from skills.spelling.engine.lexicon import Kind
from skills.spelling.engine.merges import Merge
from skills.spelling.engine.speller import MAX_LETTERS, Speller
from skills.spelling.engine.tokens import sentences
from skills.spelling.engine.typos import DRUG_STEM, OPPOSITE
from skills.spelling.engine.wordlists import key, read_words
from skills.spelling.training import embeddings
from skills.spelling.training.options import Training

MIN_LETTERS = 4
HABIT_COUNT = 5
HABIT_SHARE = 0.1
"""A form that is written this often, beside its rival, is somebody's word and not a slip."""


class Report(BaseModel):
    reports: int
    distinct_words: int
    not_in_terminology: int
    without_a_vector: int
    merges: int
    held_for_review: int
    table: Path | None
    """To be reviewed, and then named in the config as `merges`."""


@dataclass
class Proposer:
    counts: Counter[str]
    names: set[str]
    """Words that are never written in lower case."""
    terms: Collection[str]
    speller: Speller
    options: Training

    def propose(self, word: str, neighbours: list[tuple[str, float]]) -> Merge | None:
        reach = min(self.options.max_distance, 1 + len(word) // 7)
        close = [
            (-OSA.distance(word, other), self.counts[other], cosine, other)
            for other, cosine in neighbours
            if 0 < OSA.distance(word, other) <= reach
            and (other in self.terms or self.counts[other] >= self.options.min_ratio * self.counts[word])
        ]
        if not close:
            return None
        _, count, cosine, correction = max(close, key=lambda c: (c[3] in self.terms, c))
        caution = self._caution(word, correction)
        return Merge(
            word=word,
            correction=correction,
            apply=not caution,
            word_count=self.counts[word],
            correction_count=count,
            similarity=f"{cosine:.2f}",
            caution=caution,
        )

    def _caution(self, word: str, correction: str) -> str:
        kind, other_kind = self.speller.kind(word), self.speller.kind(correction)
        prefixes = {match[0] for form in (word, correction) if (match := OPPOSITE.match(form))}
        cautions = {
            "a word in the dictionary": kind & Kind.LISTED,
            "a drug name": other_kind & Kind.DRUG or DRUG_STEM.search(correction),
            "opposite prefixes": len(prefixes) > 1,
            "may be a name": word in self.names and not other_kind & Kind.WORD,
            "written too often for a slip": self.counts[word]
            >= max(HABIT_COUNT, HABIT_SHARE * self.counts[correction]),
            "may be another form of the word": word in (correction + "s", correction.removesuffix("s"))
            and correction not in self.terms,
            "two edits apart": OSA.distance(word, correction) > 1 and len(word) < 10,
        }
        return "; ".join(caution for caution, holds in cautions.items() if holds)


def train(source: Path, options: Training, speller: Speller, folder: Path) -> Report:
    target = options.out or folder / "merges.csv"
    if target.suffix not in sheets.FORMATS:
        raise ParlourError(f"{target}: the table's name must end in one of {', '.join(sheets.FORMATS)}")
    if target.exists():
        raise ParlourError(
            f"{target}: exists, and may hold a review. Move it, or choose another with --set out=FILE"
        )
    texts = _read_reports(source, options.column)
    written = [
        [t.text for s in sentences(text) for t in s.tokens if 0 < len(t.key) <= MAX_LETTERS] for text in texts
    ]
    reports = [list(map(key, words)) for words in written if words]
    if not reports:
        raise ParlourError(f'{source}: the column "{options.column}" has no words')
    counts = Counter(word for words in reports for word in words)
    if options.terminology:
        terms = set(map(key, read_words([options.terminology])))
    else:
        terms = {word for word in counts if speller.kind(word) & Kind.LISTED}
    suspects = [word for word in counts if word not in terms and len(word) >= MIN_LETTERS]
    targets = sorted(terms | {word for word, count in counts.items() if count >= options.min_ratio})
    vectors = (
        embeddings.load(options.embeddings, options.max_vectors)
        if options.embeddings
        else embeddings.learn(reports)
    )
    neighbours = embeddings.nearest(vectors, suspects, targets, options.neighbours)
    names = set(counts) - {key(word) for words in written for word in words if word.islower()}
    proposer = Proposer(counts, names, terms, speller, options)
    merges = [merge for word, near in neighbours.items() if (merge := proposer.propose(word, near))]
    merges.sort(key=lambda merge: (not merge.apply, -merge.word_count, merge.word))
    if merges:
        rows = [{**merge.model_dump(), "apply": "yes" if merge.apply else "no"} for merge in merges]
        with replacing(target) as fresh:
            fresh.write_bytes(sheets.render(rows, target.suffix))
    return Report(
        reports=len(texts),
        distinct_words=len(counts),
        not_in_terminology=len(suspects),
        without_a_vector=len(suspects) - len(neighbours),
        merges=sum(merge.apply for merge in merges),
        held_for_review=sum(not merge.apply for merge in merges),
        table=target if merges else None,
    )


def _read_reports(source: Path, wanted: str) -> list[str]:
    table = read_table(source, [wanted])
    table.require([wanted])
    column = table.find([wanted])[wanted]
    for row in table.rows:
        if row.error:
            raise ParlourError(f"{source}: {row.error}")
    return [str(row.cells.get(column) or "") for row in table.rows]
