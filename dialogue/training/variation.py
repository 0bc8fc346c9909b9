"""Makes one epoch of examples: rare commands repeated, slips of typing added, and requests joined."""

import random
import string
from collections import Counter
from collections.abc import Iterator

from dialogue import commands as shared
from dialogue.interpreter.catalogue import BUILT_IN
from dialogue.interpreter.model import CUT
from dialogue.text.words import WORD
from dialogue.training.corpus import Corpus, Sample

FEW = 90
"""A command with fewer examples has some shown twice."""
JOINED = 0.07
PREFACED = 0.04
SLIPS = 0.25
VOWELS = "aeiou"
JOINTS = (
    *(
        ". Also ",
        ". also, ",
        " and also ",
        ", and ",
        " and ",
        ". And ",
        " and then ",
        ", then ",
        ". ",
        ". ",
        ", ",
    ),
    *(
        ". Oh and ",
        " oh and ",
        ". btw ",
        ". By the way, ",
        "\n",
        ". After that ",
        " plus ",
        ". Second thing, ",
    ),
)
FILLERS = 0.15
LEAD_INS = (
    *(
        "ok ",
        "ok so ",
        "right, ",
        "anyway ",
        "anyway, ",
        "so ",
        "um ",
        "erm, ",
        "hmm ",
        "ugh ",
        "oh ",
        "wait ",
        "hey ",
    ),
    *(
        "sorry ",
        "sorry, ",
        "actually ",
        "actually, ",
        "also ",
        "btw ",
        "oh and ",
        "and ",
        "one more thing, ",
        "now ",
    ),
    *(
        "quick question, ",
        "hang on, ",
        "lol ",
        "haha ok ",
        "fine. ",
        "please ",
        "sir ",
        "mate ",
        "different thing: ",
    ),
    *(
        "sorry to be a pain but ",
        "random but ",
        "while I'm here, ",
        "before I forget, ",
        "my son is asking, ",
    ),
)
TAILS = (
    " please",
    " pls",
    " lol",
    " thanks",
    ", thank you",
    " tbh",
    " then",
    " mate",
    "!!",
    "...",
    " haha",
    " sorry",
)
FIRST_OF_TWO = (shared.Stop, shared.Undo, shared.Skip)
PREFACES = (shared.Thanks, shared.Greeting, shared.Acknowledgement)


def varied(corpus: Corpus, chance: random.Random) -> Iterator[Sample]:
    counts = Counter(sample.kind for sample in corpus.written)
    samples = corpus.written + [s for s in corpus.written if chance.random() < FEW / counts[s.kind] - 1]
    for public, count in corpus.public:
        samples += chance.sample(public, min(count, len(public)))
    short = [sample for sample in corpus.written if len(sample.text) < 90]
    requests = [s for s in short if s.kind and corpus.owners[s.kind] != BUILT_IN]
    openings = [s for s in requests if s.kind and s.kind.opens]
    firsts = [s for s in requests if not _is_prose(s)] + [s for s in short if s.kind in FIRST_OF_TWO]
    firsts += [s for s in openings if _is_prose(s) and not s.slots]
    prefaces = [s for s in short if s.kind in PREFACES and len(s.text) < 30]
    for _ in range(int(JOINED * len(samples))):
        first = chance.choice(firsts)
        within = chance.random() < 0.25 and first.exchange != BUILT_IN
        second = (
            chance.choice(
                [s for s in chance.sample(requests, 30) if s.exchange == first.exchange] or openings
            )
            if within
            else chance.choice(openings)
        )
        if first.kind is not second.kind and not (
            first.exchange == second.exchange and (_is_prose(first) or _is_prose(second))
        ):
            yield _joined(first, second, chance.choice(JOINTS))
    for _ in range(int(PREFACED * len(samples))):
        yield _prefaced(
            chance.choice(prefaces).text + chance.choice((", ", "! ", ". ", " ")), chance.choice(requests)
        )
    for sample in samples:
        if chance.random() < FILLERS and sample.kind is not shared.OtherLanguage:
            yield _filled(sample, chance)
        else:
            yield _slipped(sample, chance)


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


def _filled(sample: Sample, chance: random.Random) -> Sample:
    """Adds words that mean nothing. None follows a slot, which they might be taken for a part of."""
    if chance.random() < 0.7 or any(end == len(sample.text) for _, end in sample.slots.values()):
        return _prefaced(chance.choice(LEAD_INS), sample)
    return sample._replace(text=sample.text.rstrip("?.") + chance.choice(TAILS))


def _slipped(sample: Sample, chance: random.Random) -> Sample:
    """Slots stay where they are."""
    text = sample.text
    if chance.random() < 0.3:
        text = text.rstrip("?.!") or text
    elif text[-1].isalnum() and chance.random() < 0.15:
        text += "."
    if chance.random() < SLIPS and len(text) > 8:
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
    first, second = text[at : at + 2]
    slips = [second + first, chance.choice(VOWELS if first in VOWELS else string.ascii_lowercase) + second]
    slips += [] if keep_length else [second, second, first * 2 + second]
    return text[:at] + chance.choice(slips) + text[at + 2 :]
