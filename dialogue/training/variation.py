"""Makes one epoch of examples, as in a chat: with asides, slips of typing, and two requests at once."""

import random
import string
from collections import Counter
from collections.abc import Iterator, Sequence

from dialogue import commands as shared
from dialogue.interpreter.catalogue import BUILT_IN
from dialogue.interpreter.model import CUT
from dialogue.text.words import WORD
from dialogue.training.corpus import DATA, Corpus, Sample
from dialogue.yamlfile import Strict, load

FEW = 90
"""A command with fewer examples has some shown twice."""
SHORT = 90
# Shares of the examples.
JOINED = 0.09
PREFACED = 0.05
FILLED = 0.12
WITH_AN_ASIDE = 0.08
MISTYPED = 0.25

VOWELS = "aeiou"
FIRST_OF_TWO = (shared.Stop, shared.Undo, shared.Skip, shared.Yes, shared.No, shared.Value, shared.Unsure)
PREFACES = (shared.Thanks, shared.Greeting, shared.Acknowledgement)


class Padding(Strict):
    """Words that change nothing about what is asked."""

    joints: list[str]
    lead_ins: list[str]
    tails: list[str]
    asides: list[str]


class Variation:
    def __init__(self, corpus: Corpus, chance: random.Random) -> None:
        self._corpus, self._chance = corpus, chance
        self._padding = load(DATA / "padding.yml", Padding)
        self._short = [sample for sample in corpus.written if len(sample.text) < SHORT]
        self._requests = [s for s in self._short if s.kind and corpus.owners[s.kind] != BUILT_IN]

    def epoch(self) -> Iterator[Sample]:
        chance, written = self._chance, self._corpus.written
        counts = Counter(sample.kind for sample in written)
        samples = written + [s for s in written if chance.random() < FEW / counts[s.kind] - 1]
        for public, count in self._corpus.public:
            samples += chance.sample(public, min(count, len(public)))
        yield from self._pairs(int(JOINED * len(samples)))
        prefaces = [s.text for s in self._short if s.kind in PREFACES and len(s.text) < SHORT / 2]
        for request in chance.sample(self._requests, int(PREFACED * len(samples))):
            preface = chance.choice(prefaces).rstrip(".!") + chance.choice((", ", "! ", ". ", ". "))
            # Free text must be cut from it, or the thanks would enter a chart or a story.
            cut = {CUT: (len(preface), len(preface) + 1)} if _is_prose(request) else {}
            yield (prefaced := _prefaced(preface, request))._replace(slots={**prefaced.slots, **cut})
        yield from map(self._varied, samples)

    def _pairs(self, count: int) -> Iterator[Sample]:
        chance, requests = self._chance, self._requests
        openings = [s for s in requests if s.kind and s.kind.opens]
        firsts = [s for s in requests if not (_is_prose(s) and s.slots)]
        answers = [s for s in self._short if s.kind in FIRST_OF_TWO]
        follow_ups: dict[str, list[Sample]] = {}
        for sample in requests:
            follow_ups.setdefault(sample.exchange, []).extend([] if _is_prose(sample) else [sample])
        for _ in range(count):
            first = chance.choice(answers if chance.random() < 0.15 else firsts)
            within: Sequence[Sample] = follow_ups.get(first.exchange, ()) if chance.random() < 0.4 else ()
            second = chance.choice(within or openings)
            # A complaint with its question is one message, and so is more free text for the same skill.
            one_text = first.exchange == second.exchange and (
                _is_prose(second) or (_is_prose(first) and first.kind is not None and first.kind.opens)
            )
            if first.kind is not second.kind and not one_text:
                joints = self._padding.joints
                stopped = [joint for joint in joints if joint[0] in ".\n"]
                yield _joined(first, second, chance.choice(stopped if first in answers else joints))

    def _varied(self, sample: Sample) -> Sample:
        chance, padding, kind = self._chance, self._padding, sample.kind
        # Nothing follows a slot, which it might be taken for a part of.
        ends_in_slot = any(end >= len(sample.text) - 1 for _, end in sample.slots.values())
        before = ends_in_slot or chance.random() < 0.6
        if kind is shared.OtherLanguage:
            return sample
        if (draw := chance.random()) < FILLED:
            tail = sample.text.rstrip("?.") + chance.choice(padding.tails)
            return (
                _prefaced(chance.choice(padding.lead_ins), sample) if before else sample._replace(text=tail)
            )
        takes_an_aside = kind is not None and not issubclass(kind, (shared.FreeText, shared.SmallTalk))
        if draw < FILLED + WITH_AN_ASIDE and takes_an_aside and len(sample.text) < SHORT:
            aside, stop = chance.choice(padding.asides), chance.choice((". ", ", "))
            tail = sample.text + (" " if sample.text[-1] in ".?!" else stop) + aside
            return _prefaced(aside + stop, sample) if before else sample._replace(text=tail)
        return _slipped(sample, chance)


def _is_prose(sample: Sample) -> bool:
    return sample.kind is not None and issubclass(sample.kind, shared.FreeText)


def _joined(first: Sample, second: Sample, joint: str) -> Sample:
    head = first.text.rstrip(".") + (joint.lstrip(".,") if first.text.endswith(("?", "!")) else joint)
    # The joint's words go with the second request, so that they are not read as part of a word or a text.
    cut = len(head) - len(joint.lstrip(".,\n "))
    return Sample(head + second.text, None, {CUT: (cut, cut + 1)}, BUILT_IN)


def _prefaced(preface: str, sample: Sample) -> Sample:
    slots = {slot: (start + len(preface), end + len(preface)) for slot, (start, end) in sample.slots.items()}
    return sample._replace(text=preface + sample.text, slots=slots)


def _slipped(sample: Sample, chance: random.Random) -> Sample:
    """Slots stay where they are."""
    text = sample.text
    if chance.random() < 0.3:
        text = text.rstrip("?.!") or text
    elif text[-1].isalnum() and chance.random() < 0.15:
        text += "."
    if chance.random() < MISTYPED and len(text) > 8:
        for _ in range(1 + (len(text) > 25 and chance.random() < 0.4)):
            text = _mistyped(text, chance, keep_length=bool(sample.slots))
    return sample._replace(text=text)


def _mistyped(text: str, chance: random.Random, *, keep_length: bool) -> str:
    """A slip inside a long word, where misspellings usually are."""
    places = [
        at
        for word in WORD.finditer(text)
        if word[0].isalpha()
        for at in range(word.start() + 2, word.end() - 2)
    ]
    if not places:
        return text
    at = chance.choice(places)
    first, second = text[at], text[at + 1]
    slips = [second + first, chance.choice(VOWELS if first in VOWELS else string.ascii_lowercase) + second]
    slips += [] if keep_length else [second, second, first * 2 + second]
    return text[:at] + chance.choice(slips) + text[at + 2 :]
