"""Fits the small models that weigh the tuned encoder against the rules, on messages that it hasn't seen."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from skills.telemedicine.engine.assessor import Assessor
from skills.telemedicine.engine.chart import Chart
from skills.telemedicine.engine.knowledge import Knowledge
from skills.telemedicine.engine.reading import patient
from skills.telemedicine.engine.reading.mentions import Mentions
from skills.telemedicine.engine.reading.parser import Parser
from skills.telemedicine.engine.reading.reader import Reader
from skills.telemedicine.engine.reading.tagger import Judges, Linear
from skills.telemedicine.training.corpus import Example, truth

Cases = list[tuple[Sequence[float], int]]
RIGHT_TO_WRONG, CREDIT = 7, 4
"""Phrases are trusted if they are right this many times for each wrong, given a few on credit."""


def fit_judges(assessor: Assessor, examples: Sequence[Example], seen: Sequence[Example]) -> Judges:
    """Changes the assessor's own judges, since urgency is fitted to the charts that the others give.

    The encoder was tuned on `seen`, so they say only how far the lexicon can be trusted.
    """
    knowledge, reader = assessor.knowledge, assessor.reader
    assert isinstance(reader, Reader)
    assert reader.tagger
    judges, mentions = reader.tagger.judges, reader.mentions
    judges.ambiguous = _ambiguous(knowledge, [*examples, *seen])
    phrases: Cases = []
    paraphrases: Cases = []
    statuses: Cases = []
    for example in examples:
        parsed = reader.parser.parse(example.text, reader.tagger)
        proposed = mentions.proposed(parsed)
        about = patient.words_about(patient.whose(parsed, proposed, knowledge), parsed, knowledge)
        for mention in proposed:
            meant, status = truth(mention, parsed, example, knowledge)
            if meant is not None and mention.key in reader.tagger.columns:
                (phrases if mention.match else paraphrases).append(
                    (mentions.sense_features(parsed, mention), meant)
                )
            if status is not None:
                statuses.append((mentions.status_features(parsed, mention, about), status))
    judges.phrase, judges.paraphrase, judges.status = map(_fitted, (phrases, paraphrases, statuses))
    levels: Cases = []
    for example in examples:
        chart = Chart()
        wording = reader.read(example.text, chart).levels
        if example.urgency and wording is not None:
            features = assessor.triage.features(chart, assessor.differential.belief(chart), wording)
            levels.append((features, example.urgency.rank))
    judges.urgency = _fitted(levels)
    return judges


def _ambiguous(knowledge: Knowledge, examples: Iterable[Example]) -> list[str]:
    parser, mentions = Parser(knowledge), Mentions(knowledge, None)
    counts = Counter[tuple[str, bool | None]]()
    for example in examples:
        parsed = parser.parse(example.text)
        exact = (each for each in mentions.proposed(parsed) if each.match and not each.match.looseness)
        counts.update((each.key, truth(each, parsed, example, knowledge).meant) for each in exact)
    return [
        key for key in knowledge.findings if counts[key, False] * RIGHT_TO_WRONG > counts[key, True] + CREDIT
    ]


def _fitted(cases: Cases) -> Linear:
    features, labels = zip(*cases, strict=True)
    model = LogisticRegression(C=0.3, max_iter=2000).fit(np.array(features, dtype=float), labels)
    weights, biases = model.coef_, model.intercept_
    if len(weights) == 1:
        weights, biases = np.vstack([0 * weights, weights]), np.hstack([0, biases])
    return Linear(weights=weights.round(4).tolist(), biases=biases.round(4).tolist())
