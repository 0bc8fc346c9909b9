"""Splits a text into morphemes, and places them by meaning, where the language has an analyser."""

from collections.abc import Sequence
from functools import lru_cache
from importlib.metadata import version
from typing import NamedTuple

import numpy as np

from dialogue.nlu.encoder import Vectors
from dialogue.text.korean import kiwi
from dialogue.text.words import WORD


class Morpheme(NamedTuple):
    form: str
    tag: str
    start: int
    end: int
    meaning: int | None = None
    """The analyser's number for it, if it is a content word that the analyser knows."""


class Analyser:
    """For any language: its words are its morphemes, and none has a known meaning."""

    name = "words"

    def morphemes(self, text: str) -> Sequence[Morpheme]:
        return [Morpheme(word[0].lower(), "", *word.span()) for word in WORD.finditer(text)]

    def similarities(self, meanings: Sequence[int], others: Sequence[int]) -> Vectors:
        """The cosine between each of `meanings` and each of `others`."""
        return np.zeros((len(meanings), len(others)), np.float32)


class Kiwi(Analyser):
    """Its language model has a vector for each morpheme, so Korean needs no sentence encoder."""

    def __init__(self) -> None:
        self.name = f"kiwi {version('kiwipiepy-model')}"

    def morphemes(self, text: str) -> Sequence[Morpheme]:
        return _korean(text)

    def similarities(self, meanings: Sequence[int], others: Sequence[int]) -> Vectors:
        cosine = kiwi().morpheme_similarity
        table = np.array([[cosine(one, other) for other in others] for one in meanings], np.float32)
        return np.nan_to_num(table.reshape(len(meanings), len(others)))


@lru_cache(maxsize=64)
def _korean(text: str) -> tuple[Morpheme, ...]:
    return tuple(
        Morpheme(t.form, t.tag, t.start, t.end, t.id if _has_meaning(t.tag) and not t.oov else None)
        for t in kiwi().tokenize(text)
    )


def _has_meaning(tag: str) -> bool:
    """Nouns, verbs, adjectives, adverbs, roots and interjections, in the Sejong tags."""
    return tag.startswith(("N", "V", "M", "XR", "IC"))


def analyser_of(name: str | None) -> Analyser:
    return Kiwi() if name == "kiwi" else Analyser()
