"""Trains and scores the classifier on tables of labelled texts."""

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from dialogue.errors import ParlourError
from dialogue.skill import Row
from dialogue.training.progress import track
from skills.classify.engine.bayes import Classifier, Counts, Floats, Lesson, softmax
from skills.classify.engine.model import Model
from skills.classify.engine.words import words_of
from skills.classify.training.records import Example

FOLDS = 5
MAX_CATEGORIES = 500
MAX_TUNING_EXAMPLES = 20_000
MIN_TUNING_EXAMPLES = 30
SMOOTHINGS = (0.3, 1.0, 0.1, 0.03)
TEMPERATURES = (1, 1.5, 2, 3, 4, 6, 8, 12, 20, 40)


def fit(name: str, examples: Sequence[Example], earlier: Model | None = None) -> Model:
    """Learns from the rows that are not for testing. `name` is their file's, for errors."""
    examples = [example for example in examples if not example.for_testing]
    if not examples:
        raise ParlourError(f'{name}: every row has the split "test"; mark some rows "train"')
    known = earlier.classifier.labels if earlier else []
    lessons = _lessons(examples, known)
    _check_categories(name, {*known, *(lesson.label for lesson in lessons)})
    if not any(lesson.words for lesson in lessons):
        raise ParlourError(f'{name}: the column "text" has no words; put each message there')
    if earlier:
        return Model(earlier.classifier.taught(lessons), np.union1d(earlier.seen, _checksums(examples)))
    return Model(_tuned(lessons).taught(lessons), np.unique(_checksums(examples)))


def evaluate(name: str, examples: Sequence[Example], model: Model | None) -> Row:
    """Scores the test rows, or all if there are none, with a classifier that has not seen them."""
    tests = [example for example in examples if example.for_testing]
    scored = tests or examples
    if model and _suits(model, scored):
        method, pairs = "the current model", _answers(model, scored)
    elif 0 < len(tests) < len(examples):
        method, pairs = "a model fitted on the rows that are not tests", _answers(fit(name, examples), tests)
    else:
        lessons = _lessons(examples, [])
        _check_categories(name, {lesson.label for lesson in lessons})
        method, pairs = f"{FOLDS}-fold cross-validation", []
        for rest, held in _folds(lessons):
            classifier = _tuned(rest).taught(rest)
            best = classifier.scores([lesson.words for lesson in held]).argmax(axis=1)
            pairs += [(lesson.label, classifier.labels[at]) for lesson, at in zip(held, best, strict=True)]
    return {"method": method, **_figures(pairs)}


def _suits(model: Model, examples: Sequence[Example]) -> bool:
    """Whether these are new texts of the model's own categories. Some short texts recur by chance."""
    known = {label.casefold() for label in model.classifier.labels}
    related = any(example.label.casefold() in known for example in examples)
    return related and bool(np.isin(_checksums(examples), model.seen).mean() < 0.5)


def _check_categories(name: str, labels: set[str]) -> None:
    if len(labels) < 2:
        raise ParlourError(
            f'{name}: every label is "{min(labels)}"; add examples of at least one other category'
        )
    if len(labels) > MAX_CATEGORIES:
        raise ParlourError(
            f"{name}: has {len(labels):,} different labels, and the limit is {MAX_CATEGORIES}; "
            'check that the column "label" holds the categories'
        )


def _lessons(examples: Sequence[Example], known: Sequence[str]) -> list[Lesson]:
    labels = _respelt(examples, known)
    return [Lesson(words_of(each.text), labels[each.label]) for each in track(examples, "Reading examples")]


def _respelt(examples: Sequence[Example], known: Sequence[str]) -> dict[str, str]:
    """ "Spam" and "spam" are one category, under its known spelling or else its commonest."""
    used = [label for label, _ in Counter(example.label for example in examples).most_common()]
    spellings = {label.casefold(): label for label in reversed([*known, *used])}
    return {label: spellings[label.casefold()] for label in used}


def _checksums(examples: Sequence[Example]) -> Counts:
    return np.array([zlib.crc32(ascii(example.text.split()).encode()) for example in examples], np.int64)


def _folds(lessons: Sequence[Lesson]) -> Iterator[tuple[list[Lesson], list[Lesson]]]:
    """Each category is spread evenly over the folds."""
    ordered = sorted(lessons, key=lambda lesson: lesson.label)
    for fold in range(min(FOLDS, len(ordered))):
        yield [lesson for at, lesson in enumerate(ordered) if at % FOLDS != fold], ordered[fold::FOLDS]


def _tuned(lessons: Sequence[Lesson]) -> Classifier:
    """An empty classifier, with the smoothing and the temperature that cross-validate best."""
    if len(lessons) < MIN_TUNING_EXAMPLES:
        return Classifier(temperature=2)
    losses: dict[tuple[float, float], float] = dict.fromkeys(
        ((smoothing, temperature) for smoothing in SMOOTHINGS for temperature in TEMPERATURES), 0
    )
    for rest, held in track(list(_folds(lessons[:: len(lessons) // MAX_TUNING_EXAMPLES + 1])), "Tuning"):
        classifier = Classifier().taught(rest)
        held = [lesson for lesson in held if lesson.label in classifier.labels]
        truth = np.array([classifier.labels.index(lesson.label) for lesson in held], np.int64)
        for smoothing in SMOOTHINGS if held else ():
            scores = replace(classifier, smoothing=smoothing).scores([lesson.words for lesson in held])
            for temperature in TEMPERATURES:
                losses[smoothing, temperature] += _log_loss(scores / temperature, truth)
    smoothing, temperature = min(losses, key=losses.__getitem__)
    return Classifier(smoothing=smoothing, temperature=temperature)


def _log_loss(scores: Floats, truth: Counts) -> float:
    return float(-np.log(softmax(scores)[np.arange(len(truth)), truth] + 1e-9).sum())


def _answers(model: Model, examples: Sequence[Example]) -> list[tuple[str, str]]:
    """The right label and the predicted one, for each example."""
    labels = model.classifier.labels
    lessons = _lessons(examples, labels)
    best = model.classifier.scores([lesson.words for lesson in lessons]).argmax(axis=1)
    return [(lesson.label, labels[at]) for lesson, at in zip(lessons, best, strict=True)]


def _figures(pairs: Sequence[tuple[str, str]]) -> Row:
    given, predicted = (Counter(labels) for labels in zip(*pairs, strict=True))
    right = Counter(label for label, answer in pairs if label == answer)
    categories = {
        label: {
            "examples": count,
            "precision": right[label] / max(predicted[label], 1),
            "recall": right[label] / count,
            "f1": 2 * right[label] / (count + predicted[label]),
        }
        for label, count in given.most_common()
    }
    mistakes = Counter(pair for pair in pairs if pair[0] != pair[1]).most_common(10)
    return {
        "examples": len(pairs),
        "accuracy": right.total() / len(pairs),
        "majority_accuracy": max(given.values()) / len(pairs),
        "macro_f1": sum(category["f1"] for category in categories.values()) / len(categories),
        "categories": categories,
        "mistakes": [{"label": label, "predicted": answer, "count": n} for (label, answer), n in mistakes],
    }
