"""The forms of each noun, verb and adjective, from the SPECIALIST lexicon as LemmInflect has it."""

import gzip
import re
from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from pathlib import Path

import marisa_trie  # type: ignore[import-not-found]

from skills.spelling.engine.sources import package_folder

REMEMBERED_WORDS = 50_000


class Form(StrEnum):
    SINGULAR = "singular"
    PLURAL = "plural"
    BASE = "base"
    PAST = "past"
    PARTICIPLE = "participle"
    ING = "ing"
    THIRD = "third"
    POSITIVE = "positive"
    COMPARATIVE = "comparative"
    SUPERLATIVE = "superlative"


Paradigm = dict[Form, list[str]]
"""One word in all of its forms. The usual spelling of each comes first."""

_COLUMNS = {
    "noun": (Form.SINGULAR, Form.PLURAL),
    "verb": (Form.BASE, Form.PAST, Form.PARTICIPLE, Form.ING, Form.THIRD),
    "adj": (Form.POSITIVE, Form.COMPARATIVE, Form.SUPERLATIVE),
}
_REGULAR = {"ed": (Form.PAST, Form.PARTICIPLE), "s": (Form.PLURAL,)}
_IS_REGULAR = re.compile(r"..ed$|(?<!ve)s$")
_LACKING = "be/are/am,verb,was/were,been,being,is"


def _paradigm(line: str) -> Paradigm:
    lemma, part, *others = line.split(",")
    paradigm = {
        form: cell.split("/") for form, cell in zip(_COLUMNS[part], [lemma, *others], strict=True) if cell
    }
    if Form.PAST in paradigm:
        paradigm.setdefault(Form.PARTICIPLE, paradigm[Form.PAST])
    return paradigm


def _entries() -> Iterator[tuple[str, bytes]]:
    with gzip.open(
        package_folder("lemminflect") / "resources/infl_lu.csv.gz", "rt", encoding="utf-8"
    ) as table:
        for line in [_LACKING, *table.read().splitlines()]:
            if line.islower() and line.split(",")[1] in _COLUMNS:
                words = {word for spellings in _paradigm(line).values() for word in spellings}
                yield from ((word, line.encode()) for word in sorted(words))


class Inflections:
    def __init__(self, folder: Path) -> None:
        self._trie = marisa_trie.BytesTrie().mmap(str(folder / "inflections.marisa"))
        self.forms_of = lru_cache(REMEMBERED_WORDS)(self._forms_of)
        self.paradigms = lru_cache(REMEMBERED_WORDS)(self._paradigms)

    @staticmethod
    def write(folder: Path) -> None:
        marisa_trie.BytesTrie(_entries()).save(str(folder / "inflections.marisa"))

    def _forms_of(self, word: str) -> set[Form]:
        """All that `word` can be: "leaves" is a plural and a third person."""
        return {
            form for paradigm in self.paradigms(word) for form, words in paradigm.items() if word in words
        }

    def regularised(self, word: str) -> dict[Form, list[str]]:
        """What an irregular word with a regular ending may stand for: buyed, feets."""
        found: dict[Form, list[str]] = {}
        for ending, forms in _REGULAR.items():
            root = word.removesuffix(ending)
            stems = [root, root + "e", re.sub(r"(.)\1$", r"\1", root)] if ending == "ed" else [root]
            for paradigm in (each for stem in dict.fromkeys(stems) for each in self.paradigms(stem)):
                for form in forms if word.endswith(ending) else ():
                    if form in paradigm and not _IS_REGULAR.search(paradigm[form][0]):
                        found.setdefault(form, []).append(paradigm[form][0])
        return found

    def _paradigms(self, word: str) -> list[Paradigm]:
        return [_paradigm(line.decode()) for line in self._trie.get(word, ())]
