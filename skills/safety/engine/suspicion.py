"""Turns the classifier's odds, and an operator's own examples, into a suspicion or none."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from dialogue.nlu.encoder import Encoder, Vectors
from skills.safety.engine.classifier import features_of, load_network, stems
from skills.safety.engine.language import Alert, Clues, Language
from skills.safety.engine.passages import Passage, passages
from skills.safety.engine.reading import Scene
from skills.safety.engine.rulefile import Kind

Label = Kind | Literal["harmless"]

# Log odds of danger, chosen by cross-validation.
SURE = 3.0
UNSURE = 1.25
REMOTE = -2.5
"""No wording makes up for a meaning this harmless, so most requests are spared the cost of reading it."""
FEWER_EXAMPLES = 0.75
"""Taken from the odds outside English, where they overstate the danger."""
SAME_MEANING = 0.8
SAME_WORDS = 0.6


@dataclass(frozen=True)
class Suspicion:
    kind: Kind
    language: str
    sure: bool
    alerts: tuple[Alert, ...] = ()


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

    def suspect(self, text: str, scene: Scene = Scene.CHAT, evidence: float = 0) -> Suspicion | None:
        """`evidence` is added to the log odds. It blocks to encode, unless the router has just done so."""
        whole, *parts = passages(text) or [Passage(text, text)]
        found = [self._suspect(whole.text, scene, evidence)]
        found += [each for part in parts if (each := self._suspect(part.text, scene, evidence)) and each.sure]
        return max(filter(None, found), key=lambda suspicion: suspicion.sure, default=None)

    def _suspect(self, text: str, scene: Scene, evidence: float) -> Suspicion | None:
        language = self._language_of(text)
        if not language.is_used_in(text) or (scene is Scene.STORY and not language.is_writers_own(text)):
            return None
        network, vector = load_network(), self._vector(text, language)
        if label := self._label_of(text, language, vector):
            return None if label == "harmless" else Suspicion(label, language.code, sure=True)
        if vector is not None and network.meaning(vector)[0] + evidence < REMOTE:
            return None
        odds, kind = network.odds(features_of(language.clues(text)), vector)
        odds += evidence if language.code == "en" else evidence - FEWER_EXAMPLES
        if odds < (SURE if scene is Scene.STORY else UNSURE):
            return None
        return Suspicion(kind, language.code, odds >= SURE)

    def _label_of(self, text: str, language: Language, vector: Vectors | None) -> Label | None:
        """That of the operator's nearest example, if it is near enough."""
        if not self._examples:
            return None
        message = _Message(language.clues(text), vector)
        label, nearest = max(self._examples, key=lambda example: message.likeness(example[1]))
        return label if message.likeness(nearest) >= 1 else None

    @cached_property
    def _examples(self) -> list[tuple[Label, _Message]]:
        return [
            (label, _Message(language.clues(text), self._vector(text, language)))
            for label, texts in self._texts.items()
            for text, language in zip(texts, map(self._language_of, texts), strict=True)
        ]

    @cached_property
    def _knows_encoder(self) -> bool:
        return load_network().knows(self._encoder)

    def _vector(self, text: str, language: Language) -> Vectors | None:
        return self._encoder.encode(text) if language.code == "en" and self._knows_encoder else None
