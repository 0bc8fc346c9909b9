"""What sentences are taken to ask, and what the exact readers leave to others."""

import random

import pytest

from skills.math.conversation.readers import answer_in, claim
from skills.math.engine.questions.claims import Answered, Compared, Stated, Unclear, read_claim
from skills.math.engine.questions.problems import Problem
from skills.math.engine.reading.lexicon import LONG_WORDS, SHORT_WORDS
from skills.math.state import Exercise, MathState, Quiz


def gist(text):
    match read_claim(text, checking=True):
        case Answered(problem, answer):
            return problem.task, problem.formula, answer
        case Compared(reference, answer):
            return "compare", reference, answer
        case Problem(task, formula):
            return task, formula
        case Stated():
            return ("statement",)
        case other:
            return (type(other).__name__.lower(),)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("is 2(x+3) the same as 2x+6?", ("compare", "2(x+3)", "2x+6")),
        ("does 1/2 + 1/3 equal 2/5", ("compare", "1/2 + 1/3", "2/5")),
        ("are x/2 and 2x/4 equivalent?", ("compare", "x/2", "2x/4")),
        ("I got x = 5 but the book says x = -5", ("compare", "x = -5", "x = 5")),
        ("the answer is 3/4 and I wrote 6/8", ("compare", "3/4", "6/8")),
        ("is 7*8 56?", ("compare", "7*8", "56")),
        ("i got 17 for 5+3x4 is that right", ("compare", "5+3 * 4", "17")),
        ("I differentiated x^3 and got 3x^2", ("differentiate", "x^3", "3x^2")),
        ("is 2x the derivative of x^2", ("differentiate", "x^2", "2x")),
        ("2(x+3)와 2x+6은 같나요?", ("compare", "2(x + 3)", "2x + 6")),
        ("is x=3 right for 2x+1=7?", ("solve", "2x+1=7", "x=3")),
        ("for 3x-2=10 i got x=4", ("solve", "3x-2=10", "x=4")),
        ("is 2 a solution of x^2=4", ("solve", "x^2=4", "2")),
        ("is (a+b)^2 = a^2+b^2?", ("compare", "(a+b)^2", "a^2+b^2")),
        ("is 2/5 bigger than 1/3", ("statement",)),
        ("solve 3x - 4 = 11", ("solve", "3x - 4 = 11")),
        ("hi can u expand 3(2x-5) for me pls", ("expand", "3(2x-5)")),
        ("what's minus 4 times minus 6", ("evaluate", "-4 * -6")),
        ("A box holds 24 cans. The answer is 11 and she put 10", ("compare", "11", "10")),
        ("is half of 50 25", ("compare", "(50/2)", "25")),
        ("is 1000 - 387 613", ("compare", "1000 - 387", "613")),
        ("what is 12 * 45 000", ("evaluate", "12 * 45 000")),
        ("is -3 squared 9", ("compare", "(-3)^2", "9")),
        ("what is 10 -3 squared", ("evaluate", "10 -3^2")),
        ("the median of 1 3 9 is 3, right", ("median", "1, 3, 9", "3")),
        ("is 5 a root of x^2-25", ("solve", "x^2-25 = 0", "5")),
        ("does x^2-9 factor to (x-3)(x+3)", ("factorise", "x^2-9", "(x-3)(x+3)")),
        ("can you check 5x-4=2x+11", ("solve", "5x-4=2x+11")),
        ("slove 6x=42", ("solve", "6x=42")),
        ("? + 19 = 50", ("solve", "n + 19 = 50")),
        ("what is sin 60", ("evaluate", "sin(60°)")),
        ("check these: 6x4=24, 7x3=21", ("sums",)),
        ("sum of the numbers from 1 to 100", ("unclear",)),
        ("A can do a job in 10 days and B in 15 days. In how many days together?", ("unclear",)),
        ("John has 3 apples and buys 4 more", ("unclear",)),
        ("is the perimeter of a square of side 3 the same as 12", ("unclear",)),
        ("is 1+1 = 10 in binary", ("unclear",)),
        ("is 3 dozen equal to 36", ("unclear",)),
        ("what is the inverse of 2x+1", ("unclear",)),
    ],
)
def test_what_a_message_asks(text, expected):
    assert gist(text) == expected


def test_no_everyday_word_becomes_part_of_a_formula():
    generator, everyday = random.Random(1), sorted((SHORT_WORDS | LONG_WORDS) - {"per"})
    for _ in range(300):
        before, after = (" ".join(generator.sample(everyday, 2)) for _ in range(2))
        found = read_claim(f"{before} 2x + 6 {after}", checking=False)
        assert isinstance(found, Unclear) or found.formula == "2x + 6", (before, after)


IN_A_QUIZ = MathState(quiz=Quiz(questions=["?"]))
FINISHED = MathState(exercise=Exercise(task="solve", formula="2x = 6", done=True))


@pytest.mark.parametrize(
    "text", ["3/4", "x = 3", "I think it's 12", "2x+", r"\frac{1}{2}", "답: 12개", "is it 5?"]
)
def test_answers_are_taken(text):
    assert answer_in(text, IN_A_QUIZ, waiting=True)


@pytest.mark.parametrize(
    "text",
    [
        "thanks, you're great",
        "lol",
        "hi",
        "a hint",
        "what is 3/4 as a decimal",
        "whats 17.5% of 240",
        "5 miles in km",
        "fever for 3 days",
    ],
)
def test_remarks_and_requests_are_not(text):
    assert not answer_in(text, IN_A_QUIZ, waiting=True)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "six and a half",
            "6 1/2",
            "actually she's 3 not 2",
            "120/80",
            "BP=120/80",
            "it was 150/95",
            "3/4/2027",
        ),
        *("2027-01-02", "my temperature is 38.5 and my pulse 110", "I take 2x 500mg daily", "call 555-1234"),
        *("+44 20 7946 0000", "2-3 days", "7/10", "temp=38.5", "I take it 2x-3x a day"),
    ],
)
def test_ages_readings_and_dates_are_left_to_others(text):
    assert not claim(text)
    assert not answer_in(text, FINISHED, waiting=False)
