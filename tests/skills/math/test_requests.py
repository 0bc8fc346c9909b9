"""What chat messages are taken to ask."""

import pytest

from dialogue.skill import Fit
from skills.math.claims import looks_like_mathematics
from skills.math.requests import answer_fit, understand


@pytest.mark.parametrize(
    ("text", "kind", "formulas"),
    [
        ("is 2(x+3) the same as 2x+6?", "compare", ("2(x+3)", "2x+6")),
        ("does 1/2 + 1/3 equal 2/5", "compare", ("1/2 + 1/3", "2/5")),
        ("are x/2 and 2x/4 equivalent?", "compare", ("x/2", "2x/4")),
        ("I got x = 5 but the book says x = -5", "compare", ("x = -5", "x = 5")),
        ("the answer is 3/4 and I wrote 6/8", "compare", ("3/4", "6/8")),
        ("is 7*8 56?", "compare", ("7*8", "56")),
        ("I differentiated x^3 and got 3x^2", "compare", ("d/dx(x^3)", "3x^2")),
        ("2(x+3)와 2x+6은 같나요?", "compare", ("2(x+3)", "2x+6")),
        ("is x=3 right for 2x+1=7?", "solution", ("2x+1=7", "x=3")),
        ("for 3x-2=10 i got x=4", "solution", ("3x-2=10", "x=4")),
        ("is 2 a solution of x^2=4", "one_solution", ("x^2=4", "2")),
        ("is (a+b)^2 = a^2+b^2?", "statement", ("(a+b)^2 = a^2+b^2",)),
        ("solve 3x - 4 = 11", "problem", ("3x - 4 = 11",)),
        ("check my working", "working", ()),
        ("where did I go wrong?\n-2x>6\nx>-3", "working", ("-2x>6", "x>-3")),
        ("give me 3 algebra questions", "quiz", ()),
        ("John has 3 apples and buys 4 more", "unclear", ()),
    ],
)
def test_requests(text, kind, formulas):
    request = understand(text)
    assert (request.kind, request.formulas) == (kind, formulas)


@pytest.mark.parametrize(
    "text", ["3/4", "x = 3", "I think it's 12", "2x+", r"\frac{1}{2}", "답: 12개", "is it 5?"]
)
def test_answers_are_taken(text):
    assert answer_fit(text) is Fit.YES


@pytest.mark.parametrize(
    "text",
    [
        "thanks, you're great",
        "lol",
        "how do you spell diarhea",
        "what is 3/4 as a decimal",
        "I have had a fever for 3 days",
    ],
)
def test_remarks_and_requests_are_not(text):
    assert answer_fit(text) is not Fit.YES


@pytest.mark.parametrize(
    "text", ["my temperature is 38.5 and my pulse 110", "I take 2x 500mg daily", "call 555-1234", "BP=120/80"]
)
def test_numbers_in_prose_are_not_claimed(text):
    assert not looks_like_mathematics(text)
