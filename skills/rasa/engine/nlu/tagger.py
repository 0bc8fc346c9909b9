"""Learns entities, with their roles and groups, from annotated examples: conditional random fields."""

import random
import re
import threading
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pycrfsuite

from dialogue.artefacts import Arrays, cached_arrays, content_hash
from dialogue.nlu.encoder import Encoder
from skills.rasa.engine.nlu.examples import Labelled, TrainingData
from skills.rasa.engine.nlu.likeness import Likeness, fit_likeness
from skills.rasa.engine.nlu.parse import Entity
from skills.rasa.engine.nlu.patterns import TOKEN, Patterns

VERSION = 3
"""Part of the cache key. Raise it when the features change."""
TRAINING = {"c1": 0.0, "c2": 1.0, "max_iterations": 40, "feature.possible_transitions": True}
LIKENESS_WEIGHT = 6.0
KNOWN_WEIGHT = 3.0
COPIES = 4
"""Of each annotated example, with other values in it, so that the words around a value are learned too."""
MAX_COPIES_IN_ALL = 4000
UNSEEN_SHARE = 0.3
"""In a copy, this share of the words is shown as if no example had them."""
MAX_NEW_WORDS = 30
"""Each word that no example has costs a call to the encoder."""
LEAST_CONFIDENCE = 0.4
OUTSIDE = "O"
DETAILS = ("role", "group")

Tokens = Sequence[re.Match[str]]
Features = list[dict[str, float]]


class Tagger:
    def __init__(self, data: TrainingData, encoder: Encoder, cache: Path | None) -> None:
        self._values = _values_by_type(data)
        self._known = Patterns({}, self._values)
        self._patterns = Patterns(data.regexes, data.lookups)
        key = content_hash(VERSION, encoder.name, data)
        words = cached_arrays(cache, f"{key}-words", lambda: fit_likeness(_uses(data), encoder))
        self._likeness = Likeness(words, encoder)
        # CRFsuite reads a model in place, so its bytes must stay alive.
        self._models = {n: m.tobytes() for n, m in cached_arrays(cache, key, lambda: self._fit(data)).items()}
        self._taggers = {name: pycrfsuite.Tagger() for name in self._models}
        for name, tagger in self._taggers.items():
            tagger.open_inmemory(self._models[name])
        self._lock = threading.Lock()

    def find(self, text: str, intent: str) -> list[Entity]:
        tokens = list(TOKEN.finditer(text))
        features = self._features(text, tokens, intent)
        with self._lock:
            tagger = self._taggers["entity"]
            tags: list[str] = tagger.tag(features)
            sureness = [tagger.marginal(tag, at) for at, tag in enumerate(tags)]
            tagged = _with_tags(features, tags)
            details = {
                detail: self._taggers[detail].tag(tagged) for detail in DETAILS if detail in self._taggers
            }
        found: list[Entity] = []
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
        return [entity for entity in found if (entity.confidence_entity or 0) >= LEAST_CONFIDENCE]

    def familiar(self, text: str) -> list[Entity]:
        """The known values, and the matches of regexes and lookup tables, whatever is around them."""
        return [*self._known.find(text), *self._patterns.find(text)]

    def _features(self, text: str, tokens: Tokens, intent: str, unseen: Container[int] = ()) -> Features:
        """Of the tokens that are `unseen`, only what would also be known of a word that no example has."""
        written = [token[0].lower() for token in tokens]
        words = ["<", "<", *("?" if at in unseen else word for at, word in enumerate(written)), ">", ">"]
        new = [word for word in written if not self._likeness.knows(word)]
        rows: Features = []
        for at, token in enumerate(tokens):
            far_left, left, word, right, far_right = words[at : at + 5]
            names = ["bias", f"intent={intent}", f"shape={_shape(token[0])}", f"-1={left}", f"+1={right}"]
            names += [f"-2={far_left}", f"+2={far_right}", f"--={far_left} {left}", f"++={right} {far_right}"]
            names += [f"intent,-1={intent} {left}"]
            if at not in unseen:
                names += [f"word={word}", f"starts={word[:3]}", f"ends={word[-3:]}", f"stem={word[:5]}"]
            likeness = {} if written[at] in new[MAX_NEW_WORDS:] else self._likeness.of(written[at])
            rows.append(
                dict.fromkeys(names, 1.0) | {f"like={k}": LIKENESS_WEIGHT * v for k, v in likeness.items()}
            )
        for kind, patterns in ("known", self._known), ("pattern", self._patterns):
            for match in patterns.find(text):
                inside = _inside(tokens, match)
                for at in inside if kind == "pattern" or not any(at in unseen for at in inside) else ():
                    rows[at][f"{kind}={match.entity},{at == inside[0]}"] = KNOWN_WEIGHT
        return rows

    def _fit(self, data: TrainingData) -> Arrays:
        entities = [entity for example in data.examples for entity in example.entities]
        used = [detail for detail in DETAILS if any(getattr(entity, detail) for entity in entities)]
        trainers = {name: pycrfsuite.Trainer(params=TRAINING, verbose=False) for name in ("entity", *used)}
        for example, tokens, unseen in self._lessons(data):
            features = self._features(example.text, tokens, example.intent.partition("/")[0], unseen)
            tags = _tags(tokens, example.entities, "entity")
            trainers["entity"].append(features, tags)
            for detail in used if example.entities else ():
                trainers[detail].append(_with_tags(features, tags), _tags(tokens, example.entities, detail))
        with TemporaryDirectory() as scratch:
            for name, trainer in trainers.items():
                trainer.train(str(Path(scratch, name)))
            return {name: np.fromfile(Path(scratch, name), np.uint8) for name in trainers}

    def _lessons(self, data: TrainingData) -> Iterator[tuple[Labelled, Tokens, set[int]]]:
        """The examples, and copies that vary as messages will: in values, in case, and by new words."""
        chance = random.Random(0)
        copies = [e for e in data.examples for _ in range(COPIES if e.entities else 1)]
        for example in data.examples:
            yield example, list(TOKEN.finditer(example.text)), set()
        for example in chance.sample(copies, min(len(copies), MAX_COPIES_IN_ALL)):
            varied = _varied(example, self._values, chance)
            tokens = list(TOKEN.finditer(varied.text))
            yield varied, tokens, {at for at in range(len(tokens)) if chance.random() < UNSEEN_SHARE}


def _uses(data: TrainingData) -> Iterator[tuple[str, str]]:
    for example in data.examples:
        tokens = list(TOKEN.finditer(example.text))
        for token, tag in zip(tokens, _tags(tokens, example.entities, "entity"), strict=True):
            yield token[0].lower(), tag[2:]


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
            value = chance.choice([value, value.lower(), value.title()])
            entities.append(entity.model_copy(update={"start": len(text), "end": len(text) + len(value)}))
            text, done = text + value, entity.end
    return replace(example, text=text + example.text[done:], entities=entities)


def _inside(tokens: Tokens, entity: Entity) -> list[int]:
    return [
        at for at, token in enumerate(tokens) if token.start() < entity.end and entity.start < token.end()
    ]


def _tags(tokens: Tokens, entities: Iterable[Entity], detail: str) -> list[str]:
    tags = [OUTSIDE] * len(tokens)
    for entity in entities:
        for place, at in enumerate(_inside(tokens, entity) if getattr(entity, detail) else ()):
            tags[at] = f"{'I' if place else 'B'}-{getattr(entity, detail)}"
    return tags


def _with_tags(features: Features, tags: Sequence[str]) -> Features:
    """A role follows from an entity's type and the words around it, not from its value."""
    own = ("word=", "starts=", "ends=", "stem=", "known=", "like=")
    return [
        {name: value for name, value in row.items() if not name.startswith(own)} | {f"tag={tag}": 1.0}
        for row, tag in zip(features, tags, strict=True)
    ]


def _shape(word: str) -> str:
    shape = "".join("A" if c.isupper() else "a" if c.isalpha() else "0" if c.isdigit() else c for c in word)
    return re.sub(r"(.)\1+", r"\1", shape)
