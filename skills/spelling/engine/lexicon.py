"""The words that the speller knows, with their kinds and frequencies, mapped from disk."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Final

import marisa_trie  # type: ignore[import-not-found]
import numpy as np


class Kind:
    """Bits that say where a word is known from. Plain integers: an `IntFlag` would double the time a word."""

    ENGLISH: Final = 1
    NAME: Final = 2
    """Listed with a capital."""
    MEDICAL: Final = 4
    DRUG: Final = 8
    GENUS: Final = 16
    SPECIES: Final = 32
    FOREIGN: Final = 64
    """Common in another language that is written in Latin letters."""
    TABOO: Final = 128
    """Accepted, but never suggested."""

    WORD: Final = ENGLISH | MEDICAL | DRUG | GENUS | SPECIES
    LISTED: Final = WORD | NAME


@dataclass(slots=True)
class Entry:
    kind: int = 0
    zipf: float = 0
    """log10 of uses in a billion words. An entry may have a frequency and no kind: typos are used too."""


class Lexicon:
    """Keys are in lower case. A species is also listed with its genus, as `enterococcus faecium`."""

    def __init__(self, folder: Path) -> None:
        self.trie = marisa_trie.Trie().mmap(str(folder / "words.marisa"))
        self.kinds = (folder / "kinds.bin").read_bytes()
        self.zipfs = np.asarray(np.load(folder / "zipfs.npy", mmap_mode="r"))

    @staticmethod
    def write(folder: Path, entries: Mapping[str, Entry]) -> None:
        trie = marisa_trie.Trie(entries, num_tries=1)
        ordered = [entries[trie.restore_key(number)] for number in range(len(trie))]
        trie.save(str(folder / "words.marisa"))
        (folder / "kinds.bin").write_bytes(bytes(entry.kind for entry in ordered))
        np.save(folder / "zipfs.npy", np.array([entry.zipf for entry in ordered], np.float32))

    def kind(self, word: str) -> int:
        number = self.trie.get(word)
        return 0 if number is None else self.kinds[number]

    def zipf(self, word: str) -> float:
        number = self.trie.get(word)
        return 0 if number is None else self.zipfs.item(number)

    def suggestible(self) -> dict[str, int]:
        """The number of each word that may be offered as a correction."""
        return {
            word: number
            for word, number in self.trie.iteritems()
            if self.kinds[number] & Kind.LISTED and not self.kinds[number] & Kind.TABOO and word.isascii()
        }
