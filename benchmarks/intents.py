"""The intent classifier with 10 examples an intent, beside TF-IDF with logistic regression."""

import time

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from benchmarks.harness import parser, report, rows
from dialogue.nlu.encoder import OnnxEncoder
from dialogue.nlu.intents import IntentClassifier
from dialogue.nlu.stock_phrases import StockPhrases

REFUSED_IN_SCOPE = 0.05


def by_intent(train):
    examples = {}
    for row in train:
        examples.setdefault(row["intent"], []).append(row["text"])
    return examples


def ours(train, texts):
    classifier = IntentClassifier(by_intent(train), OnnxEncoder())
    return [(prediction.intent, prediction.familiarity) for prediction in map(classifier.predict, texts)]


def first_stage(train, test):
    """What a Rasa project settles without the encoder, and how often the encoder would have done better."""
    phrases, classifier = StockPhrases(by_intent(train)), IntentClassifier(by_intent(train), OnnxEncoder())
    settled = [row for row in test if phrases.predict(row["text"])]
    result = {"texts": len(test), "settled": len(settled)}
    for name, system in ("right", phrases), ("right with the encoder", classifier):
        result[name] = sum(system.predict(row["text"]).intent == row["intent"] for row in settled)
    return result


def baseline(train, texts):
    model = make_pipeline(TfidfVectorizer(analyzer="char_wb", ngram_range=(1, 4)), LogisticRegression(C=30))
    model.fit([row["text"] for row in train], [row["intent"] for row in train])
    return list(zip(model.predict(texts), model.predict_proba(texts).max(axis=1), strict=True))


def score(predict, train, test):
    started = time.perf_counter()
    predicted = predict(train, [row["text"] for row in test])
    in_scope = np.array([row["intent"] is not None for row in test])
    right = np.array([intent == row["intent"] for (intent, _), row in zip(predicted, test, strict=True)])
    confidence = np.array([value for _, value in predicted])
    result = {"accuracy": right[in_scope].mean(), "seconds": time.perf_counter() - started}
    if not in_scope.all():
        threshold = np.quantile(confidence[in_scope], REFUSED_IN_SCOPE)
        result["out of scope refused"] = (confidence[~in_scope] < threshold).mean()
    return result


def main():
    options = parser(__doc__)
    options.add_argument("--split", default="test")
    arguments = options.parse_args()
    for name in "clinc150", "banking77":
        path = arguments.data / f"intents/{name}.jsonl"
        train, test = rows(path, "train_10"), rows(path, arguments.split)
        results = [{"system": system.__name__, **score(system, train, test)} for system in (ours, baseline)]
        results[0]["errors / baseline's"] = (1 - results[0]["accuracy"]) / (1 - results[1]["accuracy"])
        report(f"{name}, {arguments.split}", results)
        report("The first stage", [first_stage(train, test)])


if __name__ == "__main__":
    main()
