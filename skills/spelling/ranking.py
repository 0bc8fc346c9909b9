"""The learned error model: which word a typo stands for, and whether it is a typo at all."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
from jellyfish import metaphone
from rapidfuzz.distance import OSA, Indel, JaroWinkler, Levenshtein, Prefix

from skills.spelling.candidates import Floats, coarse, ngram_ids, undoubled
from skills.spelling.lexicon import Entry, Kind

_VOWELS = b"aeiouy"


class Candidate(NamedTuple):
    word: str
    """In lower case. Two words that were run together have a space between them."""
    kind: int
    zipf: float
    similarity: float


def edits(typo: str, word: str) -> list[str]:
    """Names each stretch that was mistyped: alone, with the letters beside it, and letter by letter."""
    typo, word = f"<{typo}>", f"<{word}>"
    names: list[str] = []
    start = typed_start = 0
    for end, typed_end, size in Levenshtein.editops(word, typo).as_matching_blocks():
        if end > start or typed_end > typed_start:
            meant, typed = word[start:end], typo[typed_start:typed_end]
            edit, left, right = f"{meant}:{typed}", word[start - 1 : start], word[end : end + 1]
            names += (edit, f"{left}|{edit}", f"{edit}|{right}", f"{left}|{edit}|{right}")
            if meant + typed in (left, right):
                names.append("doubled" if typed else "undoubled")
            if len(edit) > 3:
                names += [f"-{letter}" for letter in meant] + [f"+{letter}" for letter in typed]
        start, typed_start = end + size, typed_end + size
    return names


def features(typo: str, candidates: list[Candidate]) -> list[list[float]]:
    sound = metaphone(typo)
    rough, length = coarse(sound), len(typo)
    consonants, letters = typo.encode().translate(None, _VOWELS), set(typo)
    rows = []
    for word, kind, zipf, similarity in candidates:
        word_sound = metaphone(word)
        rows.append(
            [
                zipf,
                similarity,
                OSA.distance(typo, word),
                Levenshtein.distance(typo, word),
                Indel.distance(typo, word),
                Indel.distance(consonants, word.encode().translate(None, _VOWELS)),
                len(letters.difference(word)),
                Prefix.similarity(typo, word),
                JaroWinkler.similarity(typo, word),
                Levenshtein.distance(sound, word_sound),
                Indel.distance(rough, coarse(word_sound)),
                length,
                len(word),
                typo[0] == word[0],
                typo[-1] == word[-1],
                sound[:1] == word_sound[:1],
                " " in word,
                kind & Kind.ENGLISH,
                kind & Kind.NAME > 0,
                kind & (Kind.MEDICAL | Kind.DRUG) > 0,
            ]
        )
    return rows


def slip_prior(typo: str, word: str) -> float:
    """Extra nats for the plainest slips, which are commoner in real writing than among synthetic typos."""
    distance = OSA.distance(typo, word, score_cutoff=2)
    if distance > 2:
        return 0
    swapped = distance == 1 and sorted(typo) == sorted(word)
    return (distance == 1) + 1.5 * (swapped or undoubled(typo) == undoubled(word))


def doubt_features(typed: Entry, rows: Floats, scores: Floats) -> list[float]:
    """What tells a typo from a word that the lexicon lacks: its own frequency, and its best rival."""
    best = int(scores.argmax())
    rival: list[float] = rows[best].tolist()
    share = 1 / float(np.exp(scores - scores[best]).sum())
    return [*rival, scores.item(best), share, typed.zipf, typed.zipf > 0, rival[0] - typed.zipf]


class Network:
    """A perceptron with one output, saved as `NAME.weight0`, `NAME.bias0` and so on."""

    def __init__(self, arrays: Mapping[str, Floats], name: str) -> None:
        depth = sum(key.startswith(f"{name}.weight") for key in arrays)
        self._layers = [(arrays[f"{name}.weight{n}"], arrays[f"{name}.bias{n}"]) for n in range(depth)]

    def __call__(self, rows: Floats) -> Floats:
        for weights, bias in self._layers[:-1]:
            rows = np.maximum(rows @ weights + bias, 0)
        weights, bias = self._layers[-1]
        return rows @ weights[:, 0] + bias


class ErrorModel:
    def __init__(self, path: Path) -> None:
        with np.load(path) as arrays:
            self._rank, self._doubt = Network(arrays, "rank"), Network(arrays, "doubt")
            self._edit_weights = dict(
                zip(arrays["edits"].tolist(), arrays["rank.sparse"].tolist(), strict=True)
            )
            self._oddness: Floats = arrays["doubt.sparse"]

    def rows(self, typo: str, candidates: list[Candidate]) -> Floats:
        """The networks' input: each candidate's features, then the summed weight of its edits."""
        rows, weight = features(typo, candidates), self._edit_weights.get
        for row, candidate in zip(rows, candidates, strict=True):
            row.append(sum(filter(None, map(weight, edits(typo, candidate.word)))))
        return np.array(rows, np.float32)

    def scores(self, rows: Floats) -> Floats:
        """Log probabilities, up to a constant."""
        return self._rank(rows)

    def typo_odds(self, word: str, typed: Entry, rows: Floats, scores: Floats) -> float:
        """The log odds that `word` is a typo, and not a right word that the lexicon lacks."""
        row = [*doubt_features(typed, rows, scores), self._oddness[ngram_ids([word])].sum()]
        return self._doubt(np.array([row], np.float32)).item()
