"""Learns entities, with their roles and groups, from annotated examples: conditional random fields."""

import random
import re
import threading
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pycrfsuite

from dialogue.artefacts import Arrays, cached_arrays, content_hash
from skills.rasa.nlu.examples import Labelled, TrainingData
from skills.rasa.nlu.parse import Entity
from skills.rasa.nlu.patterns import TOKEN, Patterns

VERSION = 1
"""Part of the cache key. Raise it when the features change."""
TRAINING = {"c1": 0.0, "c2": 0.05, "max_iterations": 60, "feature.possible_transitions": True}
COPIES = 4
"""Of each annotated example, with other values in it, so that the words around a value are learned too."""
MAX_COPIES_IN_ALL = 4000
OUTSIDE = "O"
DETAILS = ("role", "group")

Features = list[list[str]]


class Tagger:
    def __init__(self, data: TrainingData, cache: Path | None) -> None:
        self._values = _values_by_type(data)
        self._known = Patterns({}, self._values)
        self._patterns = Patterns(data.regexes, data.lookups)
        key = content_hash(VERSION, TRAINING, COPIES, data.examples, data.regexes, data.lookups, self._values)
        # CRFsuite reads a model in place, so its bytes must stay alive.
        self._models = {
            name: model.tobytes()
            for name, model in cached_arrays(cache, key, lambda: self._fit(data)).items()
        }
        self._taggers = {name: pycrfsuite.Tagger() for name in self._models}
        for name, tagger in self._taggers.items():
            tagger.open_inmemory(self._models[name])
        self._lock = threading.Lock()

    def find(self, text: str, intent: str) -> list[Entity]:
        tokens = list(TOKEN.finditer(text))
        features = self._features(text, tokens, intent)
        found: list[Entity] = []
        with self._lock:
            tagger = self._taggers["entity"]
            tags: list[str] = tagger.tag(features)
            sureness = [tagger.marginal(tag, at) for at, tag in enumerate(tags)]
            details = {
                d: self._taggers[d].tag(_with_tags(features, tags)) for d in DETAILS if d in self._taggers
            }
        for at, (token, tag) in enumerate(zip(tokens, tags, strict=True)):
            if tag.startswith("I") and at and tags[at - 1][2:] == tag[2:]:
                found[-1].end = token.end()
            elif tag != OUTSIDE:
                entity = Entity(
                    entity=tag[2:], start=token.start(), end=token.end(), extractor="DIETClassifier"
                )
                labels = {detail: each[at][2:] or None for detail, each in details.items()}
                found.append(entity.model_copy(update={"confidence_entity": sureness[at], **labels}))
        for entity in found:
            entity.value = text[entity.start : entity.end]
        return found

    def _features(
        self, text: str, tokens: Sequence[re.Match[str]], intent: str, unseen: Sequence[Entity] = ()
    ) -> Features:
        """Within `unseen`, only what would also be known of a word that no example has."""
        words = ["<", "<", *(token[0].lower() for token in tokens), ">", ">"]
        hidden = [tag != OUTSIDE for tag in _tags(tokens, unseen, "entity")]
        for at in np.flatnonzero(hidden):
            words[at + 2] = "?"
        rows = []
        for at, token in enumerate(tokens):
            far_left, left, word, right, far_right = words[at : at + 5]
            row = ["bias", f"intent={intent}", f"shape={_shape(token[0])}", f"-1={left}", f"+1={right}"]
            row += [f"-2={far_left}", f"+2={far_right}", f"--={far_left} {left}", f"-+={left} {right}"]
            row += [f"intent,-1={intent} {left}", f"++={right} {far_right}"]
            if not hidden[at]:
                row += [f"word={word}", f"starts={word[:3]}", f"ends={word[-3:]}", f"stem={word[:5]}"]
            rows.append(row)
        known = [each for each in self._known.find(text) if not any(map(each.overlaps, unseen))]
        for kind, matches in ("known", known), ("pattern", self._patterns.find(text)):
            for match in matches:
                for row, tag in zip(rows, _tags(tokens, [match], "entity"), strict=True):
                    row += [f"{kind}={tag}"] if tag != OUTSIDE else []
        return rows

    def _fit(self, data: TrainingData) -> Arrays:
        chance = random.Random(0)
        annotated = [example for example in data.examples if example.entities]
        lessons: list[tuple[Labelled, Sequence[Entity]]] = [(example, ()) for example in data.examples]
        for copy in range(min(COPIES, MAX_COPIES_IN_ALL // len(annotated))):
            for example in annotated:
                varied = _varied(example, self._values, chance)
                lessons.append(
                    (varied, varied.entities if copy == 0 and len(example.text.split()) > 2 else ())
                )
        used = [d for d in DETAILS if any(getattr(e, d) for each in annotated for e in each.entities)]
        trainers = {name: pycrfsuite.Trainer(params=TRAINING, verbose=False) for name in ("entity", *used)}
        for example, unseen in lessons:
            tokens = list(TOKEN.finditer(example.text))
            features = self._features(example.text, tokens, example.intent.partition("/")[0], unseen)
            tags = _tags(tokens, example.entities, "entity")
            trainers["entity"].append(features, tags)
            for detail in used if example.entities else ():
                trainers[detail].append(_with_tags(features, tags), _tags(tokens, example.entities, detail))
        with TemporaryDirectory() as scratch:
            for name, trainer in trainers.items():
                trainer.train(str(Path(scratch, name)))
            return {name: np.fromfile(Path(scratch, name), np.uint8) for name in trainers}


def _values_by_type(data: TrainingData) -> dict[str, list[str]]:
    """The wordings of each entity: those that are annotated, and the synonyms of their values."""
    wordings_of: dict[str, list[str]] = {}
    for wording, value in data.synonyms.items():
        wordings_of.setdefault(value, []).append(wording)
    values: dict[str, set[str]] = {}
    for example in data.examples:
        for entity in example.entities:
            wordings = [example.text[entity.start : entity.end], *wordings_of.get(str(entity.value), ())]
            values.setdefault(entity.entity, set()).update(wordings)
    return {name: sorted(wordings) for name, wordings in values.items()}


def _varied(example: Labelled, values: dict[str, list[str]], chance: random.Random) -> Labelled:
    text, entities, done = "", [], 0
    for entity in example.entities:
        if entity.start >= done:
            text += example.text[done : entity.start]
            value = chance.choice(values[entity.entity])
            entities.append(entity.model_copy(update={"start": len(text), "end": len(text) + len(value)}))
            text, done = text + value, entity.end
    return replace(example, text=text + example.text[done:], entities=entities)


def _tags(tokens: Sequence[re.Match[str]], entities: Iterable[Entity], detail: str) -> list[str]:
    tags = [OUTSIDE] * len(tokens)
    for entity in entities:
        if label := getattr(entity, detail):
            inside = [at for at, t in enumerate(tokens) if t.start() < entity.end and entity.start < t.end()]
            for at in inside:
                tags[at] = f"{'B' if at == inside[0] else 'I'}-{label}"
    return tags


def _with_tags(features: Features, tags: Sequence[str]) -> Features:
    """A role follows from an entity's type and the words around it, not from its value."""
    own = ("word=", "starts=", "ends=", "stem=", "known=")
    return [
        [*(name for name in row if not name.startswith(own)), f"tag={tag}"]
        for row, tag in zip(features, tags, strict=True)
    ]


def _shape(word: str) -> str:
    shape = "".join("A" if c.isupper() else "a" if c.isalpha() else "0" if c.isdigit() else c for c in word)
    return re.sub(r"(.)\1+", r"\1", shape)
