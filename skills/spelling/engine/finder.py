"""Builds the lexicon and its indexes once, in the cache folder, and finds candidates in them."""

import hashlib
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path

import marisa_trie  # type: ignore[import-not-found]
import numpy as np

from dialogue.artefacts import build_once, content_hash
from dialogue.downloads import cache_folder
from skills.spelling.engine.candidates import CandidateIndex
from skills.spelling.engine.context import Trigrams
from skills.spelling.engine.inflections import Inflections
from skills.spelling.engine.lexicon import Entry, Kind, Lexicon
from skills.spelling.engine.ranking import Candidate
from skills.spelling.engine.sounds import alignments, sound_codes
from skills.spelling.engine.sources import DATA, PACKAGES, gather
from skills.spelling.engine.topic import Topic

SHORTLIST = 10
REACH = 0.15

_MADE_FROM = (
    "sources.py lexicon.py candidates.py sounds.py inflections.py topic.py "
    "data/ngrams.npy data/words.txt data/*.gz"
)


def index_folder() -> Path:
    """Where the index is, or will be. Its name changes with anything that it is made from."""
    files = sorted(path for pattern in _MADE_FROM.split() for path in DATA.parent.glob(pattern))
    digests = [hashlib.sha256(path.read_bytes()).hexdigest() for path in files]
    versions = [
        version(name) for name in (*PACKAGES, "faiss-cpu", "jellyfish", "marisa-trie", "pocketsphinx")
    ]
    return cache_folder("spelling") / content_hash(digests, versions)


def write_index(folder: Path, entries: Mapping[str, Entry]) -> None:
    Lexicon.write(folder, entries)
    del entries  # They take 100 MB, which the index can use again.
    Inflections.write(folder)
    Topic.write(folder)
    lexicon = Lexicon(folder)
    spoken = [(word, sound_codes(found)) for word, found in alignments(lexicon.suggestible()).items()]
    marisa_trie.BytesTrie(spoken).save(str(folder / "sounds.marisa"))
    CandidateIndex.write(folder, lexicon, np.load(DATA / "ngrams.npy").astype(np.float32))


def build_index(folder: Path) -> None:
    build_once(folder, lambda fresh: write_index(fresh, gather()))


class Finder:
    def __init__(self, folder: Path) -> None:
        self.lexicon = Lexicon(folder)
        self.index = CandidateIndex(folder, self.lexicon)
        self.trigrams = Trigrams()
        self._sounds = marisa_trie.BytesTrie().mmap(str(folder / "sounds.marisa"))

    def sounds(self, word: str) -> bytes:
        """A code for the sound of each letter. Empty if the word's pronunciation is not known."""
        found: list[bytes] = self._sounds.get(word, [b""])
        return found[0]

    def candidates(self, typo: str, size: int = SHORTLIST, reach: float = REACH) -> list[Candidate]:
        """Words other than `typo`, which is in lower-case ASCII, and ways to split it in two."""
        lexicon = self.lexicon
        found = [
            Candidate(word, lexicon.kinds[number], lexicon.zipfs.item(number), similarity)
            for number, similarity in zip(*self.index.shortlist(typo, size, reach), strict=True)
            if (word := lexicon.trie.restore_key(number)) != typo
        ]
        for first in lexicon.trie.prefixes(typo):
            second = typo[len(first) :]
            parted = self._stands_alone(second) and self._stands_alone(first)
            if parted and (zipf := self.trigrams.zipf([first, second])) is not None:
                found.append(Candidate(f"{first} {second}", Kind.ENGLISH, zipf, 1))
        return found

    def _stands_alone(self, word: str) -> bool:
        if len(word) < 2:
            return word in ("a", "i")
        kind = self.lexicon.kind(word)
        common = 5.5 if len(word) == 2 else 3
        return kind & (Kind.ENGLISH | Kind.TABOO) == Kind.ENGLISH and self.lexicon.zipf(word) >= common
