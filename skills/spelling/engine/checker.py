"""Both languages behind one door."""

from collections.abc import Container, Sequence
from contextlib import closing
from pathlib import Path

from dialogue.artefacts import is_built
from skills.common.workers import Worker
from skills.spelling.engine import korean
from skills.spelling.engine.finder import build_index, index_folder
from skills.spelling.engine.findings import Finding, Proof
from skills.spelling.engine.lexicon import Kind
from skills.spelling.engine.merges import read_merges
from skills.spelling.engine.proofreader import find_merges, find_mistakes
from skills.spelling.engine.speller import Speller
from skills.spelling.engine.tokens import sentences
from skills.spelling.engine.wordlists import WordList, read_words

BUILD_SECONDS = 300


class Checker:
    def __init__(
        self, word_lists: Sequence[Path] = (), drug_lists: Sequence[Path] = (), merges: Path | None = None
    ) -> None:
        self._merges = {word: merge for word, merge in read_merges(merges).items() if merge.apply}
        folder = index_folder()
        if not is_built(folder):
            # Building takes several times the memory of using, and a process that ends gives it back.
            with closing(Worker("dictionary builder", nice=0)) as builder:
                builder.call(build_index, folder, timeout=BUILD_SECONDS)
        reviewed = [m.correction for m in self._merges.values() if m.correction.isalpha()]
        self.speller = Speller(folder, WordList([*read_words(word_lists), *reviewed], read_words(drug_lists)))

    def proofread(self, text: str, accepted: Container[str] = ()) -> Proof:
        findings = list(find_mistakes(self.speller, text, accepted))
        if korean.HANGUL.search(text):
            findings += [found for found in korean.find_mistakes(text) if not self._is_added(found, accepted)]
        if self._merges:
            merged = list(find_merges(self.speller, self._merges, text, accepted))
            taken = {at for finding in merged for at in range(finding.start, finding.end)}
            findings = merged + [f for f in findings if taken.isdisjoint(range(f.start, f.end))]
        return Proof.of(text, findings)

    def reads(self, word: str) -> bool:
        return bool(self.speller.kind(word) & Kind.LISTED or korean.HANGUL.match(word))

    def can_read(self, text: str, accepted: Container[str]) -> bool:
        """Whether it is in English or Korean, by its opening."""
        keys = [token.key for sentence in sentences(text[:5000]) for token in sentence.tokens if token.key]
        return 2 * sum(self.reads(word) or word in accepted for word in keys) >= len(keys)

    def _is_added(self, finding: Finding, accepted: Container[str]) -> bool:
        """Particles and endings follow a Korean word with no space."""
        stems = (finding.word[:end] for end in range(2, len(finding.word) + 1))
        return any(stem in accepted or stem in self.speller.added.written for stem in stems)
