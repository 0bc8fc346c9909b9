"""Requests are understood as people word them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skills.spelling.requests import (
    Accept,
    Choose,
    Proofread,
    Spell,
    follow_up,
    is_unmistakable,
    loosely,
    parse,
)


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("How do you spell diarhea?", Spell("diarhea")),
        ("hey, how do u spell the word “rythm” please", Spell("rythm")),
        ("whats the propper speling for calender", Spell("calender")),
        ('Is "wierd" spelled right?', Spell("wierd")),
        ("how do you spell the word for very big, enormus", Spell("enormus")),
        ("spell there as in there house", Spell("there", sentence="there house")),
        ("spell it out", Spell("", by_letter=True)),
        ("can you spell necesary out for me", Spell("necesary", by_letter=True)),
        ("is it recieve or receive?", Choose(["recieve", "receive"])),
        ("alot or a lot", Choose(["alot", "a lot"])),
        ('affect or effect in "no ___ on me"', Choose(["affect", "effect"], "no ___ on me")),
        ("proofread this", Proofread("")),
        ("Proofread this:\nOne  line.\nTwo", Proofread("One  line.\nTwo")),
        ("proofread the pateint left", Proofread("the pateint left")),
        ("can you check my email for typos? Hi Sam", Proofread("Hi Sam")),
        ("I realy do. Can you proofread this?", Proofread("I realy do.")),
        ("that’s a word!", Accept("")),
        ("add Zorp to my dictionary", Accept("Zorp")),
        ("remove Zorp from my dictionary", Accept("Zorp", wanted=False)),
    ],
)
def test_a_request_is_read(text, asked):
    assert parse(text) == asked


@pytest.mark.parametrize(
    "text",
    [
        "is it flu or covid",
        "is it 12 or 13",
        "is it x or y",
        "the witch cast a spell on him",
        "Spell books lined the walls",
        "I had a dizzy spell",
        "check my answer: 2x + 2",
        "that's my name",
    ],
)
def test_other_skills_texts_are_not_claimed(text):
    assert not is_unmistakable(text)


@given(st.lists(st.sampled_from(["spell", "proofread", "or", "is it", ",", ":", '"', "?", "\n", "out", "a"])))
def test_any_text_can_be_parsed(words):
    text = " ".join(words)
    for request in (parse(text), follow_up(text), loosely(text)):
        assert not isinstance(request, Proofread) or request.text in text
