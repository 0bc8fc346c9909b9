"""The first stage of a Rasa project's understanding, which needs no encoder."""

import pytest

from dialogue.nlu.stock_phrases import StockPhrases

EXAMPLES = {
    "track": ["where is my parcel?", "track my parcel", "has order 12 been sent"],
    "cancel": ["cancel my order", "I don't want the parcel"],
    "first": ["option 1"],
    "second": ["option 2"],
}


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("Where is my parcel", "track"),
        ("has order 98765 been sent?!", "track"),
        ("cancel my order", "cancel"),
        ("do not cancel my order", None),
        ("where is my parcel? I can't breathe", None),
        ("option 2", None),
        ("what is the weather like", None),
        ("42", None),
        ("", None),
        ("cancel my order" + " " * 600 + "or rather don't", None),
    ],
)
def test_only_a_text_with_the_words_of_one_intent_is_settled(text, intent, tmp_path):
    for _ in "fitted", "reopened":
        prediction = StockPhrases(EXAMPLES, tmp_path).predict(text)
        assert (prediction and prediction.intent) == intent


def test_examples_with_no_words_settle_nothing():
    assert StockPhrases({"1": ["1"], "2": ["👍"]}).predict("1") is None
