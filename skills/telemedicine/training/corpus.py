"""The labelled messages that the reader learns from, and what they say of each of the lexicon's matches."""

import json
import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from dialogue.errors import ParlourError, did_you_mean
from skills.telemedicine.engine.knowledge import Knowledge
from skills.telemedicine.engine.reading.lexicon import Sense
from skills.telemedicine.engine.reading.mentions import Mention, Parsed
from skills.telemedicine.engine.reading.parser import Parser
from skills.telemedicine.engine.reading.tagger import Status
from skills.telemedicine.engine.reading.words import normal
from skills.telemedicine.engine.schema import Urgency

DATA = Path(__file__).with_name("data")
STATUSES = {"+": Status.PRESENT, "-": Status.ABSENT, "?": Status.ASIDE, "x": None}
OTHER = "other"
"""Marks a symptom for which the base has no finding."""
HELD_BACK = 9
"""One message in this many is kept from the encoder, for fitting the judges."""

_MARK = re.compile(r"\[([^\[\]]+)\]\(([-+?x]) (\w+)\)")


class Mark(NamedTuple):
    key: str
    status: Status | None
    """`None` for words that don't mean the finding."""
    start: int
    end: int


@dataclass(frozen=True)
class Example:
    text: str
    marks: Sequence[Mark]
    urgency: Urgency | None = None
    complete: bool = True
    """Whether words without a mark are known to be no finding."""
    has_statuses: bool = True

    @property
    def held_back(self) -> bool:
        return zlib.crc32(self.text.encode()) % HELD_BACK == 0


class Truth(NamedTuple):
    meant: bool | None
    """`None` if the marks don't settle it."""
    status: Status | None = None


def written(path: Path, knowledge: Knowledge) -> Iterator[Example]:
    """Lines of `LEVEL | text`, with marks such as `[feverish](+ fever)`. A level of `-` is none.

    In a file named for levels, only the matches in `matches.txt` are labelled.
    """
    matches, complete = _matches(), "levels" not in path.name
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        if not line or line.startswith("#"):
            continue
        level, _, marked = normal(line).replace("\\n", "\n").partition(" | ")
        marks, removed = [], 0
        for found in _MARK.finditer(marked):
            words, sign, key = found.groups()
            if key not in knowledge.findings and key != OTHER:
                raise ParlourError(
                    f'{path}:{number}: no finding "{key}"{did_you_mean(key, knowledge.findings)}'
                )
            start = found.start() - removed
            marks.append(Mark(key, STATUSES[sign], start, start + len(words)))
            removed += len(found[0]) - len(words)
        text = _MARK.sub(r"\1", marked)
        marks += map(_mark, matches.get(str(zlib.crc32(text.encode())), "").split())
        yield Example(text, marks, None if level == "-" else Urgency(level), complete)


def meqsum(data: Path, labels: Path) -> Iterator[Example]:
    """Real messages, which aren't shipped, with our labels."""
    rows = _rows(data / "medical/meqsum.jsonl")
    for line in labels.read_text("utf-8").splitlines()[1:]:
        row, level, *marks = line.split()
        yield Example(normal(rows[int(row)]["text"]), list(map(_mark, marks)), Urgency(level))


def spoken(data: Path) -> Iterator[Example]:
    """Patients' turns in public consultations, which aren't shipped, with our labels."""
    for labels in sorted(DATA.glob("spoken-*.txt")):
        rows = _rows(data / f"medical/{labels.stem.removeprefix('spoken-')}.jsonl")
        for line in labels.read_text("utf-8").splitlines()[1:]:
            row, turn, *marks = line.split()
            yield Example(normal(rows[int(row)]["turns"][int(turn)][1]), list(map(_mark, marks)))


def wordings(knowledge: Knowledge) -> Iterator[Example]:
    """Lines of `finding: clause | clause`. In each clause, the words that tell of it are in brackets."""
    for line in (DATA / "wordings.txt").read_text("utf-8").splitlines()[1:]:
        key, _, clauses = normal(line).partition(": ")
        for clause in clauses.split(" | ") if key in knowledge.findings else ():
            mark = Mark(key, Status.PRESENT, clause.index("["), clause.index("]") - 1)
            yield Example(clause.replace("[", "").replace("]", ""), [mark], complete=False)


def psytar(data: Path, parser: Parser, split: str = "train") -> Iterator[Example]:
    """Lay words for symptoms, marked with the finding that the lexicon reads in their concept's name.

    A sentence in which neither PsyTAR nor the lexicon finds anything teaches what is no finding.
    """
    for row in _rows(data / "medical/psytar.jsonl"):
        text, marks = normal(row["text"]), []
        for mention in row["mentions"] if row["split"] == split else ():
            concept, start = parser.parse(mention["concept"]), text.lower().find(mention["words"].lower())
            content = {p for p, word in enumerate(concept.words) if not word.filler}
            whole = [m for m in concept.matches if m.sense is Sense.FINDING and content <= set(m.span)]
            if whole and start >= 0:
                marks.append(Mark(whole[0].key, Status.PRESENT, start, start + len(mention["words"])))
        if marks:
            yield Example(text, marks, complete=False, has_statuses=False)
        elif row["split"] == split and not row["mentions"] and not parser.parse(text).matches:
            yield Example(text, marks)


def truth(mention: Mention, parsed: Parsed, example: Example, knowledge: Knowledge) -> Truth:
    """What the marks say of a proposed finding. A writer marks the plainest finding, not all that fit."""
    words = [parsed.words[position] for position in mention.span]
    words = [word for word in words if not word.filler] or words
    near = [m for m in example.marks if any(word.start < m.end and m.start < word.end for word in words)]
    if same := [mark for mark in near if mark.key == mention.key]:
        mark = min(same, key=lambda mark: abs(mark.start - words[0].start) + abs(mark.end - words[-1].end))
        return Truth(mark.status is not None, mark.status)
    real = [mark for mark in example.marks if mark.status is not None and mark.key != OTHER]
    covering = [mark for mark in real if mention.key in (mark.key, *knowledge.broader(mark.key))]
    if narrower := [mark for mark in covering if mark in near]:
        return Truth(True, narrower[0].status)
    if covering or not example.complete or (mention.match and any(mark.key == OTHER for mark in near)):
        return Truth(None)
    if not mention.match:
        return Truth(False)
    finding, near = knowledge.findings[mention.key], [mark for mark in near if mark in real]
    refines = any(mark.key in (*knowledge.broader(mention.key), *finding.needs) for mark in near)
    exact = not mention.match.looseness
    return Truth(None if refines or (exact and (near or finding.kind == "detail")) else False)


def _mark(label: str) -> Mark:
    """Such as `+fever:10-15`."""
    key, start, end = re.split("[:-]", label[1:])
    return Mark(key, STATUSES[label[0]], int(start), int(end))


@cache
def _matches() -> dict[str, str]:
    return dict(line.split(" ", 1) for line in (DATA / "matches.txt").read_text("utf-8").splitlines())


def _rows(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as lines:
        return list(map(json.loads, lines))
