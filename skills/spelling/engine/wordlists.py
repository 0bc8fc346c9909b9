"""Words that an operator or a person adds to the lexicon."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from dialogue.errors import ParlourError
from skills.common.decoding import decode

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")


def key(word: str) -> str:
    """The form under which a word is looked up."""
    return word.lower() if word.isascii() else unicodedata.normalize("NFC", word).lower().replace("’", "'")


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def read_words(paths: Iterable[Path]) -> list[str]:
    """Every word in the files, however they are separated. A `#` starts a comment."""
    words = []
    for path in paths:
        try:
            content = path.read_bytes()
        except OSError as error:
            raise ParlourError(f"{path}: can't be read: {error.strerror}") from None
        if content.startswith(b"PK\x03\x04"):
            raise ParlourError(f"{path}: a word list is plain text; save this sheet as .txt or .csv")
        words += _WORD.findall(
            re.sub(r"#[^\r\n]*", "", unicodedata.normalize("NFC", decode(str(path), content)))
        )
    return words


class WordList:
    def __init__(self, words: Iterable[str] = (), drugs: Iterable[str] = ()) -> None:
        drugs = list(drugs)
        self.written = {key(word): word for word in [*words, *drugs]}
        self.drugs = set(map(key, drugs))
        self._plain = [word for word in self.written if word.isascii()]

    def near(self, typo: str) -> list[str]:
        if not self._plain:
            return []
        reach = 1 if len(typo) < 6 else 2
        return [hit[0] for hit in process.extract(typo, self._plain, scorer=OSA.distance, score_cutoff=reach)]
