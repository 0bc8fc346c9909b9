"""Reads rows with their descriptions, and finds the values in each description."""

import random
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rapidfuzz import fuzz, process

from dialogue.errors import ParlourError
from skills.common import tables
from skills.describe.engine.checking import TOKEN, Span, invented, locate, lost, mentions_of, words_of
from skills.describe.engine.facts import Fact, Layout

TEXT_COLUMNS = ("description", "descriptions", "refs", "ref", "reference", "references", "text")
HELD_OUT = 0.2

_GENDERED: dict[str | Span, list[str]] = {"he": [], "she": [], "him": [], "his": ["'s"], "her": ["'s"]}
_NEAR_ENOUGH = 84
_ISO_DATE = re.compile(r"(\d{4})-\d\d-\d\d")
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*"
_DAY = r"\d\d?(?:st|nd|rd|th)?"


@dataclass(frozen=True)
class Example:
    facts: Sequence[Fact]
    references: Sequence[str]
    split: str = ""


@dataclass(frozen=True)
class Aligned:
    """A description that states all of its row and nothing else."""

    facts: Sequence[Fact]
    parts: Sequence[str | Span]
    """Words in lower case, and the places of values."""


def read_examples(path: Path, layout: Layout, column: str | None = None) -> list[Example]:
    """Rows with the same values become one example with several references."""
    table = tables.read_table(path)
    found = table.find([column] if column else TEXT_COLUMNS)
    if not found:
        table.require([column or TEXT_COLUMNS[0]])
    text_column, split_column = next(iter(found.values())), table.find(["split"]).get("split", "")
    references: dict[tuple[tuple[Fact, ...], str], list[str]] = {}
    for row in table.rows:
        cells = dict(row.cells)
        texts, split = cells.pop(text_column, None), str(cells.pop(split_column, None) or "").strip().lower()
        try:
            if row.error:
                raise ParlourError(row.error)
            facts = layout.facts_of(cells)
        except ParlourError as error:
            raise ParlourError(f"{path}:{row.line}: {error}") from None
        for text in texts if isinstance(texts, list) else [texts]:
            if isinstance(text, str) and text.strip():
                references.setdefault((tuple(facts), split), []).append(" ".join(text.split()))
    if not references:
        raise ParlourError(f'{path}: the column "{text_column}" is empty; write a description for each row')
    return [Example(facts, texts, split) for (facts, split), texts in references.items()]


def divide(examples: Sequence[Example], split: str = "test") -> tuple[list[Example], list[Example]]:
    """What to train on and what to score: the file's own split, or else a fifth of the other rows."""
    rest = [example for example in examples if example.split not in (split, "test")]
    if held := [example for example in examples if example.split == split]:
        return rest, held
    random.Random(0).shuffle(rest)
    cut = max(1, round(len(rest) * HELD_OUT))
    return rest[cut:], rest[:cut]


def known_values(examples: Sequence[Example]) -> set[str]:
    """Short values that recur, such as "riverside". Said of a row without them, they are made up."""
    counts = Counter(fact.value for example in examples for fact in example.facts if fact.flag is None)
    phrases = (words_of(value) for value, count in counts.items() if count > 1 and len(value) > 2)
    return {" ".join(words) for words in phrases if len(words) <= 3}


def align(examples: Sequence[Example], known: set[str]) -> list[Aligned]:
    """Leaves out the descriptions that lose or invent a value, which would teach a model to do the same."""
    written = Counter(word for e in examples for text in e.references for word in TOKEN.findall(text))
    aligned = []
    for example in examples:
        values = mentions_of(example.facts)
        for reference in example.references:
            spans = _loosely_located(values, reference)
            # People capitalise at random. A name is what they mostly do capitalise.
            text = TOKEN.sub(lambda m: _usual_case(m[0], written), reference)
            if lost(example.facts, text, spans) or invented(example.facts, text, spans, known):
                continue
            if parts := _without_gender(_parts(text, spans), example.facts):
                aligned.append(Aligned(example.facts, parts))
    return aligned


def _without_gender(parts: Sequence[str | Span], facts: Sequence[Fact]) -> list[str | Span]:
    """A model would guess "he" or "she", so it learns to repeat the name. Empty if it's unclear whose."""
    subject, *others = {fact.subject for fact in facts}
    if (others or not subject) and _GENDERED.keys() & set(parts):
        return []
    reworded: list[str | Span] = []
    for part in parts:
        reworded += [Span(0, 0, subject), *_GENDERED[part]] if part in _GENDERED else [part]
    return reworded


def _usual_case(word: str, written: Counter[str]) -> str:
    lower = word.lower()
    return lower if len(lower) == len(word) and written[lower] > written[word] else word


def _parts(text: str, spans: Sequence[Span]) -> list[str | Span]:
    parts: list[str | Span] = []
    position = 0
    for span in spans:
        parts += [*words_of(text[position : span.start]), span]
        position = span.end
    parts += words_of(text[position:])
    if parts[-1] not in (".", "!"):
        parts.append(".")
    return ["a" if part == "an" else part for part in parts]  # The next word decides, and may be any value.


def _loosely_located(values: Sequence[str], text: str) -> list[Span]:
    spans = locate(values, text)
    for value in sorted(set(values) - {span.text for span in spans}, key=lambda value: (-len(value), value)):
        for start, end in _likely_places(value, text):
            if all(end <= span.start or span.end <= start for span in spans):
                spans.append(Span(start, end, value))
                break
    return sorted(spans)


def _likely_places(value: str, text: str) -> list[tuple[int, int]]:
    """Writers spell dates out, group digits, and misspell names."""
    if date := _ISO_DATE.fullmatch(value):
        pattern = rf"(?:(?:the )?{_DAY} (?:of )?{_MONTH}|{_MONTH} (?:the )?{_DAY}),? {date[1]}"
        return [match.span() for match in re.finditer(pattern, text)]
    tokens = list(TOKEN.finditer(text))
    if re.fullmatch(r"[\d.]+", value):
        return [t.span() for t in tokens if t[0].replace(",", "") == value.removesuffix(".0")]
    if value.isalpha() and value.islower():
        return []  # "Moderately" can't be replaced by "moderate".
    size = len(words_of(value))
    places = [
        (first.start(), last.end())
        for at, first in enumerate(tokens)
        for last in tokens[at + max(0, size - 3) : at + size + 1]
        if first[0][0].isalnum() and last[0][0].isalnum()
    ]
    phrases = [text[start:end].lower() for start, end in places]
    near = process.extract(value.lower(), phrases, scorer=fuzz.ratio, score_cutoff=_NEAR_ENOUGH)
    return [places[index] for _, _, index in near]
