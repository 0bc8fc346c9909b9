"""Scores intents and entities on labelled examples, and draws which intents are confused."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from dialogue import extras
from dialogue.artefacts import write_file
from dialogue.downloads import cache_folder
from dialogue.errors import ParlourError
from dialogue.nlu.encoder import Encoder
from dialogue.skill import Row
from skills.rasa.engine.core.domain import Domain
from skills.rasa.engine.nlu.examples import Labelled, TrainingData
from skills.rasa.engine.nlu.interpreter import Interpreter
from skills.rasa.engine.nlu.parse import Entity, Parse
from skills.rasa.engine.project import Project, Source, is_project, yaml_files
from skills.rasa.training.picture import FORMATS, confusion_matrix

MAX_MISTAKES_SHOWN = 20


def evaluate(project: Project, source: Path, encoder: Encoder, folds: int, picture: Path) -> Row:
    if picture.suffix.lower() not in FORMATS:
        raise ParlourError(f"--set: picture must end in one of {', '.join(FORMATS)}.")
    if picture.suffix.lower() != ".svg":
        extras.require("pictures", "A picture that is not an .svg")
    examples = _examples_in(source)
    taught = {example.text for example in project.training.examples}
    crossed = any(example.text in taught for example in examples)
    results = list(_understood(project, examples, encoder, folds if crossed else 1))
    pairs = [(example.intent, parse.full_intent) for example, parse in results]
    mistakes = [{"text": e.text, "intent": e.intent, "understood": p.full_intent} for e, p in results]
    mistakes = [each for each in mistakes if each["intent"] != each["understood"]]
    write_file(picture, confusion_matrix(pairs, picture.suffix.lower()))
    return {
        "examples": len(results),
        "method": f"{folds}-fold cross-validation" if crossed else "held-out examples",
        "intent_accuracy": 1 - len(mistakes) / len(results),
        "intents": _scores([({(meant,)}, {(found,)}) for meant, found in pairs]),
        "entities": entity_scores([(example.entities, parse.entities) for example, parse in results]),
        "mistakes": mistakes[:MAX_MISTAKES_SHOWN],
        "confusion_matrix": str(picture),
    }


def entity_scores(pairs: Sequence[tuple[Sequence[Entity], Sequence[Entity]]]) -> Row:
    """An entity is right if its type and both its ends are. Stand-ins for Duckling are not scored."""

    def spans(entities: Sequence[Entity]) -> set[tuple[object, ...]]:
        return {(e.entity, e.start, e.end) for e in entities if e.extractor != "DucklingEntityExtractor"}

    return _scores([(spans(meant), spans(found)) for meant, found in pairs])


def _examples_in(source: Path) -> list[Labelled]:
    paths = yaml_files(source / "data" if is_project(source) else source) if source.is_dir() else [source]
    examples = TrainingData.gather((s.file, s.document) for s in map(Source.read, paths)).examples
    if not examples:
        raise ParlourError(f"{source}: has no examples; give YAML with an `nlu:` key, as in data/nlu.yml")
    return list({(example.intent, example.text): example for example in examples}.values())


def _understood(
    project: Project, examples: list[Labelled], encoder: Encoder, folds: int
) -> Iterator[tuple[Labelled, Parse]]:
    """Each example is understood by an interpreter that wasn't taught it. The fallback is left out."""
    domain, training = Domain(project), project.training
    dealt = sorted(random.Random(0).sample(examples, len(examples)), key=lambda example: example.intent)
    for fold in range(min(folds, len(dealt))):
        held_out = {example.text for example in dealt[fold::folds]}
        rest = replace(training, examples=[e for e in training.examples if e.text not in held_out])
        interpreter = Interpreter(project, domain, rest, encoder, cache_folder("routing"))
        for example in dealt[fold::folds]:
            parse = interpreter.classify(example.text)
            parse.entities = interpreter.entities(example.text, parse.intent)
            yield example, parse


def _scores(pairs: Sequence[tuple[set[tuple[object, ...]], set[tuple[object, ...]]]]) -> Row:
    """Over all labels together, then for each. A label is the first part of an item."""
    meant = Counter(str(item[0]) for items, _ in pairs for item in items)
    found = Counter(str(item[0]) for _, items in pairs for item in items)
    right = Counter(str(item[0]) for one, other in pairs for item in one & other)

    def score(right: int, found: int, meant: int) -> Row:
        return {
            "precision": right / (found or 1),
            "recall": right / (meant or 1),
            "f1": 2 * right / (found + meant or 1),
            "support": meant,
        }

    each = {label: score(right[label], found[label], meant[label]) for label in sorted(meant | found)}
    return {**score(right.total(), found.total(), meant.total()), "each": each} if each else {}
