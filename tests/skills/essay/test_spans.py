"""Cutting an essay, decoding spans, scoring them and choosing tips."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from skills.common.pasting import without_request
from skills.essay.conversation import roles_in
from skills.essay.engine.advice import advise
from skills.essay.engine.clauses import cut
from skills.essay.engine.decoding import Part, choose, encode, propose
from skills.essay.engine.features import measure
from skills.essay.engine.scoring import Span, Tally, matches
from skills.essay.engine.windows import Layout

TEXT = "Ban cars.\n\nThey are loud. They smell. One woke me today.\n\nThey cost a lot.\n\nSome need them."
LABELS = ["Claim", "Counterclaim", "Evidence", "Position"]
SPANS = [
    Span(TEXT.index(words), TEXT.index(words) + len(words), label)
    for words, label in [
        ("Ban cars.", "Position"),
        ("They are loud.", "Claim"),
        ("They smell.", "Claim"),
        ("One woke me today.", "Evidence"),
        ("They cost a lot.", "Claim"),
        ("Some need them.", "Counterclaim"),
    ]
]


def pieces(text):
    clauses = cut(text)
    return [text[start:end] for start, end in zip(clauses.start, clauses.end, strict=True)]


def test_clauses_end_at_stops_pauses_and_connectives():
    assert pieces("Dr. Lee paid 1,000.50 dollars, but left because it rained.Then what?") == [
        "Dr. Lee paid 1,000.50 dollars,",
        "but left",
        "because it rained.",
        "Then what?",
    ]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_wrapped_line_is_no_new_paragraph(newline):
    lines = ["A title", "This line is long enough to have been wrapped by an", "editor.", "Next one."]
    assert cut(newline.join(lines)).paragraph.tolist() == [0, 1, 2]


@given(st.text() | st.text('ab .,\n’"İ😀'))
def test_clauses_hold_all_of_any_text(text):
    assert "".join("".join(pieces(text)).split()) == "".join(text.split())
    if text.strip():
        assert np.isfinite(measure(cut(text))).all()


def test_certain_odds_decode_to_the_spans_that_were_encoded():
    clauses = cut(TEXT)
    _, moves = encode(clauses.start, clauses.end, SPANS, LABELS)
    odds = np.eye(len(LABELS) + 2)[moves][:, None].repeat(len(LABELS) + 1, axis=1)
    parts = choose(propose(clauses, odds, LABELS), dict.fromkeys(LABELS, 0.9))
    assert [part.span for part in parts] == SPANS


@pytest.mark.parametrize("size", [6, 11, 64])
def test_right_tags_give_the_right_spans_wherever_windows_end(size):
    tokenizer = Tokenizer(models.WordLevel({"?": 0}, "?"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 1))
    layout = Layout.of(TEXT, cut(TEXT), tokenizer, size)
    tags = np.eye(2 * len(LABELS) + 1)[layout.tags(SPANS, LABELS)]
    odds = layout.odds([np.pad(tags[stretch], [(1, 1), (0, 0)]) for stretch in layout.stretches()])
    parts = choose(propose(cut(TEXT), odds, LABELS), dict.fromkeys(LABELS, 0.9))
    assert [part.span for part in parts] == SPANS


def test_shared_words_go_to_the_surer_span():
    proposed = [
        Part(0, 20, "a", 0.9),
        Part(10, 100, "b", 0.6),
        Part(5, 25, "b", 0.5),
        Part(100, 120, "a", 0.2),
    ]
    assert [part.span for part in choose(proposed, {"a": 0.3, "b": 0.3})] == [(0, 20, "a"), (20, 100, "b")]


def test_a_match_needs_half_of_both_spans_and_counts_once():
    text, marked = "a b c d e f g h i j", [Span(0, 7, "x")]
    for found, hit in [
        ((0, 3, "x"), True),
        ((0, 1, "x"), False),
        ((0, 17, "x"), False),
        ((0, 7, "y"), False),
    ]:
        assert matches(text, marked, [Span(*found)]) == [hit]
    tally = Tally()
    tally.add(text, [*marked, Span(8, 11, "y")], [Span(0, 3, "x"), Span(4, 7, "x")])
    assert tally.macro_f1 == pytest.approx((2 / 3 + 0) / 2)


def test_the_two_most_serious_tips_quote_their_places():
    parts = [Part(*span, 0.9) for span in SPANS]
    assert advise(TEXT, cut(TEXT), parts, {"rebuttal", "conclusion", "lead"}) == [
        ("tip_unsupported", "They cost a lot."),
        ("tip_no_rebuttal", "Some need them."),
    ]
    assert advise(TEXT, cut(TEXT), parts[:4], set()) == [("tip_deepen", "One woke me today.")]


@pytest.mark.parametrize("opening", ["", "Please check my essay: ", "Hi, here's my essay.\n\n", "Essay:\n"])
def test_a_request_is_not_part_of_the_essay(opening):
    assert (
        without_request(f"{opening}This essay argues: ban cars.", ["essay"]) == "This essay argues: ban cars."
    )


def test_a_thesis_on_a_line_of_its_own_is_part_of_the_essay():
    essay = "In this essay I will argue that towns should ban cars.\nThey are loud."
    assert without_request(essay, ["essay"]) == essay


@pytest.mark.parametrize(
    ("question", "roles"),
    [
        ("wots a counter claim", ["counterclaim"]),
        ("how do claims differ from a thesis?", ["position", "claim"]),
        ("what is a concluding statement", ["conclusion"]),
    ],
)
def test_a_question_names_its_parts(question, roles):
    assert roles_in(question) == roles
