"""Reads Princeton's WordNet, and writes the extract that the speller gives meanings and examples from.

python -m skills.spelling.training.wordnet /usr/share/wordnet
"""

import lzma
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordfreq import zipf_frequency

from dialogue.text.words import words
from skills.spelling.engine.dictionary import MEANINGS

PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
SENSES = 3
LEAST_ZIPF = 1.0

_PART_CODES = dict(zip("12345", [*PARTS, "adj"], strict=True))
_UNSUITABLE = re.compile(
    r"\b(sex|kill|murder|rap(e|ed|ist)\b|suicid|drunk|naked|gay|homosex|negro|jew|blacks|whore|fuck|shit|bitch)",
    re.I,
)
"""Children ask for examples too."""
_CLAUSE = re.compile(
    r"[A-Z]|(s?he|it|we|they|you|there) |(the|his|her|this|my) .*\b(is|was|are|were|had|has) "
)


class Synset(NamedTuple):
    offset: str
    words: list[str]
    meaning: str
    examples: list[str]


def synsets(folder: Path, part: str) -> Iterator[Synset]:
    for line in (folder / f"data.{part}").read_text("utf-8").splitlines():
        if not line.startswith(" "):
            head, _, gloss = line.partition(" | ")
            fields = head.split()
            names = [word.partition("(")[0] for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
            yield Synset(
                fields[0], names, gloss.partition('"')[0].strip(" ;:"), re.findall('"([^"]+)"', gloss)
            )


def _is_sentence(example: str) -> bool:
    """Most examples are phrases. Those that open as a clause does are likelier to be whole."""
    return bool(_CLAUSE.match(example)) and 4 < len(example.split()) < 16 and "--" not in example


@cache
def _awkwardness(example: str) -> tuple[bool, float]:
    """The best example is a sentence of about eight everyday words."""
    rarest = min(zipf_frequency(word, "en") for word in words(example))
    return not _is_sentence(example), abs(len(example.split()) - 8) / 4 - rarest


def _best(examples: Iterable[str]) -> str:
    return min((each for each in examples if not _UNSUITABLE.search(each)), key=_awkwardness, default="")


def extract(folder: Path) -> Iterator[str]:
    """Lines of word, part of speech, meaning and example, with each word's commonest senses first."""
    uses = Counter[tuple[str, str, int]]()
    for sense, rank, times in map(str.split, (folder / "cntlist.rev").read_text("utf-8").splitlines()):
        word, _, code = sense.partition("%")
        uses[word, _PART_CODES[code[0]], int(rank)] = int(times)
    senses, examples = defaultdict(list), defaultdict(list)
    for part in PARTS:
        by_offset = {synset.offset: synset for synset in synsets(folder, part)}
        for example in (example for synset in by_offset.values() for example in synset.examples):
            for word in set(words(example)) if _is_sentence(example) else ():
                examples[word].append(example)
        for word, *fields in map(str.split, (folder / f"index.{part}").read_text("utf-8").splitlines()):
            for number, offset in enumerate(fields[-int(fields[1]) :] if word.isalpha() else (), 1):
                if word in (synset := by_offset[offset]).words or word.title() in synset.words[:1]:
                    example = _best(each for each in synset.examples if word in words(each))
                    senses[word].append(
                        (-uses[word, part, number], number, PARTS[part], synset.meaning, example)
                    )
    for word in sorted(senses.keys() | examples.keys()):
        if word.isalpha() and zipf_frequency(word, "en") >= LEAST_ZIPF:
            chosen = [sense[2:] for sense in sorted(senses[word])[:SENSES]]
            if not any(_is_sentence(example) for *_, example in chosen) and (best := _best(examples[word])):
                chosen.append(("", "", best))
            yield from ("\t".join([word, *sense]) for sense in chosen)


if __name__ == "__main__":
    MEANINGS.write_bytes(lzma.compress("\n".join(["", *extract(Path(sys.argv[1])), ""]).encode()))
