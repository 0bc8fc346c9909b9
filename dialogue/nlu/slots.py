"""Finds the words of a command's slots, with a CRF that is fitted on the marked examples in a moment."""

import re
import threading
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pycrfsuite

from dialogue.nlu.morphemes import Analyser
from dialogue.phrasing import Example

OUTSIDE = "O"
VARIANTS = 3
"""Copies of each example with other words in its slots, so that the frame is learned and not the words."""
MOST_BORROWED = 120
READ_CHARACTERS = 100
"""From each end of a long text. What lies between goes with its neighbours."""
_UNIT = re.compile(r"[A-Za-zÀ-ɏ]+(?:['’][a-z]+)?|\d+|\S")
"""A slot may end inside a word, before a particle, so other scripts are read letter by letter."""
_QUOTES = "\"'“”‘’「」"


class SlotFiller:
    def __init__(self, own: Sequence[Example], borrowed: Sequence[Example], analyser: Analyser) -> None:
        """`borrowed` are examples of other commands that have the same slots."""
        self._analyser, self._lock, chance = analyser, threading.Lock(), Random(0)
        borrowed = chance.sample(list(borrowed), min(len(borrowed), MOST_BORROWED))
        values: dict[str, list[str]] = {}
        for example in (*own, *borrowed):
            for slot, (start, end) in example.slots.items():
                values.setdefault(slot, []).append(example.text[start:end])
        variants = [_variant(each, values, chance) for each in own for _ in range(VARIANTS)]
        trainer = pycrfsuite.Trainer(params={"c2": 0.1, "max_iterations": 50}, verbose=False)
        for example in (*own, *variants, *borrowed):
            units = list(_UNIT.finditer(example.text))
            trainer.append(list(self._features(example.text, units)), _tags(example, units))
        with TemporaryDirectory() as folder:
            trainer.train(str(path := Path(folder, "slots")))
            self._model = path.read_bytes()  # The tagger reads it in place, so it must be kept.
        self._tagger = pycrfsuite.Tagger()
        self._tagger.open_inmemory(self._model)

    def read(self, text: str) -> dict[str, str]:
        cut = max(len(text) - 2 * READ_CHARACTERS, 0)
        short = text[:READ_CHARACTERS] + text[READ_CHARACTERS + cut :]
        units = list(_UNIT.finditer(short))
        features = list(self._features(short, units))
        with self._lock:
            tags = self._tagger.tag(features) if units else []
        found: dict[str, str] = {}
        for slot, run in groupby(zip(tags, units, strict=True), key=lambda pair: pair[0].partition("-")[2]):
            spans = [unit.span() for _, unit in run]
            start, end = (at + cut * (at > READ_CHARACTERS) for at in (spans[0][0], spans[-1][1]))
            if slot and end - start > len(found.get(slot, "")):
                found[slot] = text[start:end]
        return found

    def _features(self, text: str, units: Sequence[re.Match[str]]) -> Iterator[list[str]]:
        parts = {
            at: ("B" if at == each.start else "I") + each.tag
            for each in reversed(self._analyser.morphemes(text))
            for at in range(each.start, each.end)
        }
        forms = ["^"] * 3 + ["0" if unit[0].isdigit() else unit[0].lower() for unit in units] + ["$"] * 3
        shapes = ["^", *(_shape(text, unit) for unit in units), "$"]
        tags = ["^", *(parts.get(unit.start(), "") for unit in units), "$"]
        colon = next((place for place, unit in enumerate(units) if unit[0] in ":："), None)
        quoted = False
        for place, unit in enumerate(units):
            near = forms[place : place + 7]
            yield [
                *(f"{at}={'|'.join(near[at : at + size])}" for size in (1, 2, 3) for at in range(8 - size)),
                *(f"shape{at}={shapes[place + at]}" for at in range(3)),
                *(f"tag{at}={tags[place + at]}" for at in range(3)),
                f"tags={tags[place + 1]} {tags[place + 2]}",
                f"shapes={''.join(shapes[place : place + 3])}",
                f"colon={colon is not None and (place > colon, place == colon)}",
                f"quoted={quoted and unit[0] not in _QUOTES}",
                f"from start={place.bit_length()}",
                f"from end={(len(units) - place).bit_length()}",
            ]
            quoted ^= unit[0] in _QUOTES


def _shape(text: str, unit: re.Match[str]) -> str:
    """Its kind of character, and the spaces around it."""
    first, (start, end) = unit[0][0], unit.span()
    kind = "0" if first.isdigit() else "." if not first.isalpha() else "a" if first.isascii() else "A"
    return "_" * (not text[start - 1 : start].strip()) + kind + "_" * (not text[end : end + 1].strip())


def _tags(example: Example, units: Sequence[re.Match[str]]) -> list[str]:
    tags = {
        at: f"{'I' if at > start else 'B'}-{slot}"
        for slot, (start, end) in example.slots.items()
        for at in range(start, end)
    }
    return [tags.get(unit.start(), OUTSIDE) for unit in units]


def _variant(example: Example, values: Mapping[str, Sequence[str]], chance: Random) -> Example:
    text, spans, done = "", {}, 0
    for slot, (start, end) in sorted(example.slots.items(), key=lambda pair: pair[1]):
        text += example.text[done:start]
        words = chance.choice(values[slot])
        spans[slot] = len(text), len(text) + len(words)
        text, done = text + words, end
    return Example(text + example.text[done:], spans)
