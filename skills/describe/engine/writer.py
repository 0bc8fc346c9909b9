"""Writes descriptions with a trained model, by beam search."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from dialogue.nlu.graphs import open_session
from skills.describe.engine import prose
from skills.describe.engine.facts import Fact
from skills.describe.engine.linearising import (
    END,
    PAD,
    START,
    Cell,
    Vocabulary,
    cells_of,
    cues,
    distinct,
    padded,
)

BEAM = 8


class Writer:
    def __init__(self, folder: Path) -> None:
        self.vocabulary = Vocabulary.model_validate_json((folder / "vocabulary.json").read_bytes())
        self._cues = set(self.vocabulary.cues)
        self._encoder = open_session(folder / "encoder.onnx")
        self._decoder = open_session(folder / "decoder.onnx")

    def share_of(self, facts: Sequence[Fact]) -> list[Fact]:
        """The facts that the model has learned to word."""
        known = [fact for fact in distinct(facts) if self.vocabulary.knows(fact.key)]
        return known[: self.vocabulary.max_facts]

    def drafts(self, facts: Sequence[Fact]) -> list[str]:
        """Descriptions, the likeliest first.

        Two values in each other's places would pass a check of the text. So a draft is left out if a value
        stands between words that its field never stood between in training.
        """
        return [_text(parts, facts) for parts in self._search(cells_of(facts)) if cues(parts) <= self._cues]

    def unchecked(self, facts: Sequence[Fact]) -> str:
        """The likeliest description, right or wrong."""
        return next((_text(parts, facts) for parts in self._search(cells_of(facts))), "")

    def _search(self, cells: Sequence[Cell]) -> list[list[str | Cell]]:
        tokens = padded([[token for run in self.vocabulary.linearise(cells) for token in run]])
        numbers, words = np.arange(len(cells)), len(self.vocabulary.target)
        membership = (tokens[:, None, :, -1] == numbers[:, None] + 1).astype(np.float32)
        [encoded] = self._encoder.run(None, {"tokens": tokens, "membership": membership})
        present = left = np.ones((1, 1, len(cells)), np.float32)
        h = c = np.zeros((1, 1, self._decoder.get_inputs()[-1].shape[-1]), np.float32)
        paths, totals = np.array([[START]]), np.zeros(1, np.float32)
        finished: list[tuple[float, list[int]]] = []
        for length in range(1, self.vocabulary.max_steps):
            last = paths[:, -1:]
            copied = (last[..., None] - words == numbers).astype(np.float32)
            left = left * (1 - copied)
            feed = {"word": np.where(last < words, last, PAD), "copied": copied, "left": left, "h": h, "c": c}
            scores, h, c = self._decoder.run(None, {**feed, "cells": encoded, "present": present})
            scores = scores[:, 0] + totals[:, None]
            scores[:, :END] = -np.inf
            best = np.argpartition(-scores, min(BEAM, scores.size - 1), axis=None)[:BEAM]
            beams, steps = np.divmod(best, scores.shape[1])
            finished += [(scores[b, END] / length, paths[b, 1:].tolist()) for b in beams[steps == END]]
            going = (steps != END) & np.isfinite(scores[beams, steps])
            if len(finished) >= BEAM or not going.any():
                break
            beams, steps = beams[going], steps[going]
            paths, totals = np.column_stack([paths[beams], steps]), scores[beams, steps]
            left, h, c = left[beams], h[:, beams], c[:, beams]
        choices: list[str | Cell] = [*self.vocabulary.target, *cells]
        return [[choices[step] for step in path] for _, path in sorted(finished, reverse=True)]


def _text(parts: Sequence[str | Cell], facts: Sequence[Fact]) -> str:
    """The model writes in lower case, so abbreviations get theirs back from the fields."""
    cased = {word.lower(): word for fact in facts for word in fact.field.split() if len(word) > 1}
    return prose.join(
        cased.get(part, part) if isinstance(part, str) else prose.Value(part.text) for part in parts
    )
