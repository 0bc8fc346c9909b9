"""Items as people type them and save them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialogue.errors import ParlourError
from skills.common.pasting import without_request
from skills.common.tables import validate
from skills.difficulty.engine.items import Item
from skills.difficulty.engine.pasted import is_whole, read

PASSAGE, QUESTION, OPTIONS = "Owls hunt in the dark.", "When do owls hunt?", ["by day", "at night", "never"]


@pytest.mark.parametrize(
    "text",
    [
        f"{PASSAGE}\n{QUESTION}\nA) by day\nB) at night\nC) never\nAnswer: B",
        f"How hard is this item? {PASSAGE} {QUESTION} (a) by day (b) at night (c) never The answer is b.",
        f"Passage: {PASSAGE} Question: {QUESTION} Options: by day | at night | never Answer: at night",
        f"{PASSAGE}\n\nQuestion: {QUESTION}\n1. by day\n2. at night\n3. never\nKey: 2. at night",
        f"지문: {PASSAGE}\n문제: {QUESTION}\n①by day ②at night ③never\n정답: 2번",
    ],
)
def test_a_pasted_item_is_read_in_any_layout(text):
    item = Item(**read(without_request(text, ["how hard"])).model_dump())
    assert (item.passage, item.question, item.options, item.key) == (PASSAGE, QUESTION, OPTIONS, 1)
    assert is_whole(text)


def test_a_request_or_a_list_is_no_item():
    assert not read("how hard is my exam question?").passage
    assert not is_whole("Which is best? 1. tea 2. coffee 3. water")


@given(st.text("Aa1)(. ①②\n?:answer", max_size=60))
def test_reading_only_ever_cuts_the_text_up(text):
    draft = read(text)
    assert all(part in text for part in [draft.passage, draft.question, draft.answer, *draft.options])


@pytest.mark.parametrize(
    "cells",
    [
        {"options": '["by day", "at night", "never"]', "answer": 2},
        {"options": "by day; at night; never", "answer": "2.0"},
        {"Option 2": "at night", "Option 1": "by day", "Option 3": "never", "Option 4": "", "answer": "②"},
        {"A": "by day", "B": "at night", "C": "never", "answer": "At night."},
    ],
)
def test_options_are_read_from_any_columns(cells):
    item = validate(Item, {"question": QUESTION, **cells})
    assert (item.options, item.key) == (OPTIONS, 1)


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"topic": "owls"}, "passage"),
        ({"question": QUESTION, "options": OPTIONS, "answer": 0}, "number them from 1"),
    ],
)
def test_a_faulty_item_is_explained(cells, message):
    with pytest.raises(ParlourError, match=message):
        validate(Item, cells)
