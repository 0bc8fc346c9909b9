"""The classifier as an operator trains it and as people talk to it."""

import csv
import io
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB

from dialogue.errors import ParlourError
from dialogue.yamlfile import Strict
from skills.classify.conversation import label_in, message_in
from skills.classify.engine.bayes import Classifier, Lesson
from skills.classify.engine.words import words_of
from skills.classify.job import Text
from skills.classify.training.records import Example, TrainOptions
from skills.common.tables import read_records

MESSAGES = Path(__file__).parents[3] / "examples/classroom/messages.csv"
REFUND = "I need a refund for the trip"


@pytest.fixture
def train(make_skill, tmp_path):
    def run(content, name="rows.csv", **options):
        (tmp_path / name).write_text(content, "utf-8")
        return make_skill("classify").train(tmp_path / name, TrainOptions(**options))

    return run


@pytest.fixture
def classify(make_skill):
    return lambda text: make_skill("classify").run(Text(text=text))


def test_probabilities_agree_with_scikit_learn():
    texts, labels = zip(*((e.text, e.label) for e in read_records(MESSAGES, Example)), strict=True)
    ours = Classifier().taught([Lesson(words_of(t), label) for t, label in zip(texts, labels, strict=True)])
    counter = CountVectorizer(analyzer=words_of)
    peer = MultinomialNB(alpha=ours.smoothing).fit(counter.fit_transform(texts), labels)
    asked = [REFUND, "bus bus bus homework", "", "zzz sick"]
    expected = peer.predict_proba(counter.transform(asked))
    assert np.allclose([decision.probabilities for decision in ours.decide(asked)], expected)


@given(st.text(st.characters(max_codepoint=127)))
def test_the_quick_way_for_ascii_gives_the_same_words(text):
    assert words_of(f"{text} é") == [*words_of(text), "é"]


def test_training_learns_one_category_for_each_name_and_says_when_examples_are_few(train, classify):
    report = train("Text;Label\nwin cash now;Spam\nfree cash 0123456789;spam \nsee you soon;ham\n")
    assert report["categories"] == {"Spam": 2, "ham": 1}
    assert "too few examples" in report["warnings"][0]
    result = classify("ring 5550001234 for CASH")
    assert (result.predicted, result.evidence) == ("Spam", ["cash", "5550001234"])
    assert "Spam (2)" in result.note
    assert "None of its words" in classify("bonjour").note


def test_korean_words_are_known_under_other_endings(train, classify):
    train("text,label\n배송이 늦어요,배송\n환불을 원해요,환불\n")
    assert classify("환불해 주세요").evidence == ["환불"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no rows"),
        ("text,kind\nhi,a\n", 'needs a column "label"'),
        ("text,label\nhi,a\nho,A\n", "at least one other category"),
        ("text,label\nhi,a\nho,\n", "csv:3.*give this row a category"),
        ("text,label\n,a\n,b\n", "has no words"),
        ("text,label,split\nhi,a,test\nho,b,test\n", 'mark some rows "train"'),
        ("text,label\n" + "".join(f"hi,{n}\n" for n in range(501)), "limit is 500"),
    ],
    ids=range(7),
)
def test_bad_data_is_refused_and_the_model_is_kept(train, classify, content, message):
    train(MESSAGES.read_text("utf-8"))
    with pytest.raises(ParlourError, match=message):
        train(content)
    assert classify(REFUND).predicted == "payments"


def test_an_untrained_or_damaged_model_says_what_to_do(train, classify, make_skill):
    with pytest.raises(ParlourError, match="parlour train classify FILE"):
        classify(REFUND)
    train(MESSAGES.read_text("utf-8"))
    (make_skill("classify").context.folder / "model.npz").write_bytes(b"PK")
    with pytest.raises(ParlourError, match="damaged"):
        classify(REFUND)


def test_a_model_is_never_scored_on_what_it_learnt(train, make_skill, tmp_path):
    words = [f"{a}{b}" for a in "abcd" for b in "vwxyz"]
    train("text,label\n" + "".join(f"{word},{n % 2}\n" for n, word in enumerate(words)))
    report = make_skill("classify").evaluate(tmp_path / "rows.csv", Strict())
    assert (report["method"], report["accuracy"]) == ("5-fold cross-validation", 0.5)


def test_sms_spam(make_skill, shared_data):
    skill, source = make_skill("classify"), shared_data / "classify/sms_spam.jsonl"
    left = skill.train(source, TrainOptions())["left_for_testing"]
    report = skill.evaluate(source, Strict())
    assert (report["method"], report["examples"]) == ("the current model", left)
    assert report["accuracy"] >= 0.98


@pytest.mark.parametrize(
    ("said", "text"),
    [
        ("classify: see you at 6:30", "see you at 6:30"),
        ("Which category is this? Note: he's ill", "Note: he's ill"),
        ("is 'you've won: call us' spam?", "you've won: call us"),
        ("which category does “the bus is late” belong to", "the bus is late"),
        ('classify: he said "no" twice', 'he said "no" twice'),
        ("classify this message please", None),
        ("can you categorise an email for me?", None),
    ],
)
def test_the_text_is_found_in_a_request(said, text):
    assert message_in(said) == text


@pytest.mark.parametrize(
    ("said", "label"),
    [
        ("No, that's ham.", "ham"),
        ("should be SPAM", "spam"),
        ("it's not spam", "ham"),
        ("spam or ham, hard to say", None),
        ("ham, not spam", "ham"),
    ],
)
def test_a_correction_names_its_category(said, label):
    assert label_in(said, ["spam", "ham"]) == label


async def test_a_correction_is_personal_until_an_operator_adds_it(start_chat, train, classify):
    train(MESSAGES.read_text("utf-8"))
    chat = await start_chat({"classify": {}})
    question, similar = "classify: a refund for the coach", "classify: refund the coach please"

    async def answer(person, text):
        return (await person.send(text))[-1].text

    assert "payments" in await answer(chat, question)
    await chat.send("no, that's transport")
    await chat.send("/back")
    assert "payments" in await answer(chat, question)
    await chat.press("Correct it")
    await chat.press("transport")
    assert await answer(chat, question) == "That is transport, as you told me."
    assert "transport" in await answer(chat, similar)
    assert "payments" in await answer(chat.other("bob"), question)
    assert classify("coach").evidence == []

    [reply] = await chat.send("export my corrections")
    exported = (await chat.download(reply.blocks[0])).decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(exported)))[1] == ["a refund for the coach", "transport"]
    train(exported, add=True)
    assert (classify("coach").predicted, classify("fever").predicted) == ("transport", "absence")
    await chat.send("clear my corrections")
    assert "as you told me" not in await answer(chat, question)


async def test_corrections_can_be_switched_off(start_chat):
    chat = await start_chat({"classify": {"sources": [MESSAGES], "corrections": False}})
    await chat.send(f"/classify {REFUND}")
    assert "switched off" in (await chat.send("no, that's transport"))[0].text
    assert "payments" in (await chat.send(f"/classify {REFUND}"))[0].text
