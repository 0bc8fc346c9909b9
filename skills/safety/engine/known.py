"""Finds the operator's own example that a message is like."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from dialogue.nlu.encoder import Vectors
from skills.safety.engine.language import Clues
from skills.safety.engine.rulefile import Kind
from skills.safety.engine.screen import stems

Label = Kind | Literal["harmless"]
Known = Mapping[Label, Sequence[str]]

SAME_MEANING = 0.8
SAME_WORDS = 0.6


class _Message(NamedTuple):
    clues: Clues
    vector: Vectors | None

    def likeness(self, example: "_Message") -> float:
        """At least 1 if it says the same. Vectors don't see negation, so an added negative rules that out."""
        if self.clues.negative and not example.clues.negative:
            return 0
        if self.vector is not None and example.vector is not None:
            return float(self.vector @ example.vector) / SAME_MEANING
        ours, theirs = set(stems(self.clues.words)), set(stems(example.clues.words))
        return len(ours & theirs) / (len(ours | theirs) or 1) / SAME_WORDS


class KnownMessages:
    def __init__(
        self, texts: Known, clues: Callable[[str], Clues], vector: Callable[[str], Vectors | None]
    ) -> None:
        self._texts, self._clues, self._vector = texts, clues, vector

    def label_of(self, text: str) -> Label | None:
        """That of the nearest example, if it is near enough."""
        if not self._examples:
            return None
        message = self._read(text)
        label, nearest = max(self._examples, key=lambda example: message.likeness(example[1]))
        return label if message.likeness(nearest) >= 1 else None

    @cached_property
    def _examples(self) -> list[tuple[Label, _Message]]:
        return [(label, self._read(text)) for label, texts in self._texts.items() for text in texts]

    def _read(self, text: str) -> _Message:
        return _Message(self._clues(text), self._vector(text))
