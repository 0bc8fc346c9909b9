"""Turns the classifier's odds, and an operator's own examples, into a suspicion or none."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from dialogue.nlu.encoder import Encoder, Vectors
from skills.safety.classifier import features_of, is_known, load_network, stems
from skills.safety.language import Clues, Language
from skills.safety.reading import Scene
from skills.safety.rulefile import Kind

Label = Kind | Literal["harmless"]

# Log odds of danger, chosen by cross-validation.
SURE = 3.0
UNSURE = 1.5
SAME_MEANING = 0.8
SAME_WORDS = 0.6


@dataclass(frozen=True)
class Suspicion:
    kind: Kind
    language: str
    sure: bool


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


class Lookout:
    def __init__(
        self,
        language_of: Callable[[str], Language],
        encoder: Encoder,
        examples: Mapping[Label, Sequence[str]],
    ) -> None:
        self._language_of = language_of
        self._encoder = encoder
        self._texts = examples

    def suspect(self, text: str, scene: Scene = Scene.CHAT) -> Suspicion | None:
        """Blocks while the text is encoded, unless the router has just done that."""
        language = self._language_of(text)
        if not language.is_used_in(text) or (scene is Scene.STORY and not language.is_writers_own(text)):
            return None
        message = self._read(text, language)
        likeness, label = max(
            ((message.likeness(example), label) for label, example in self._examples), default=(0, "harmless")
        )
        if likeness >= 1:
            return None if label == "harmless" else Suspicion(label, language.code, sure=True)
        odds, kind = load_network().odds(features_of(message.clues), message.vector)
        if odds < (SURE if scene is Scene.STORY else UNSURE):
            return None
        return Suspicion(kind, language.code, odds >= SURE)

    @cached_property
    def _examples(self) -> list[tuple[Label, _Message]]:
        return [
            (label, self._read(text, self._language_of(text)))
            for label, texts in self._texts.items()
            for text in texts
        ]

    def _read(self, text: str, language: Language) -> _Message:
        readable = language.code == "en" and is_known(self._encoder)
        return _Message(language.clues(text), self._encoder.encode(text) if readable else None)
