"""The spellers that Parlour is measured beside: symspellpy, and Debian's aspell and hunspell."""

import os
import subprocess
from collections.abc import Sequence
from functools import cache

from symspellpy import SymSpell, Verbosity

from skills.spelling.engine.sources import package_folder

ASPELL = ["aspell", "-a", "--lang=en_US", "--encoding=utf-8"]
HUNSPELL = ["hunspell", "-a", "-d", "en_US", "-i", "utf-8"]
HUNSPELL_KO = ["hunspell", "-a", "-d", "ko_KR", "-i", "utf-8"]


@cache
def symspell() -> SymSpell:
    speller, folder = SymSpell(), package_folder("symspellpy")
    speller.load_dictionary(next(folder.glob("frequency_dictionary_en_*")), 0, 1)
    speller.load_bigram_dictionary(next(folder.glob("frequency_bigramdictionary_en_*")), 0, 2)
    return speller


def by_symspell(words: Sequence[str]) -> list[str]:
    found = (symspell().lookup(word.lower(), Verbosity.CLOSEST, include_unknown=True) for word in words)
    return [suggestions[0].term for suggestions in found]


def by_symspell_in_context(before: str, word: str, after: str) -> str:
    """What `lookup_compound` makes of a word between its nearest neighbours."""
    left, right = before.split()[-1:], after.split()[:1]
    left, right = [w for w in left if w.isalpha()], [w for w in right if w.isalpha()]
    words = symspell().lookup_compound(" ".join([*left, word, *right]), 2)[0].term.split()
    return " ".join(words[len(left) : len(words) - len(right)])


def by_pipe(command: list[str], lines: Sequence[str]) -> list[str]:
    """Each line with every flagged word replaced by its first suggestion, or by ? if it has none."""
    output = subprocess.run(
        command,
        input="".join(f"^{line}\n" for line in lines),
        capture_output=True,
        encoding="utf-8",
        check=True,
        env={**os.environ, "LC_ALL": "C.UTF-8"},
    ).stdout
    answers = iter(output.splitlines()[1:])
    corrected = []
    for line in lines:
        for answer in iter(answers.__next__, ""):
            if answer[0] in "&#":
                line = line.replace(answer.split()[1], answer.partition(": ")[2].split(", ")[0] or "?", 1)
        corrected.append(line)
    return corrected
