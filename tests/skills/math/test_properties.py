"""Properties of the parser and the checker, on generated input."""

import re
from pathlib import Path
from xml.etree import ElementTree

import sympy
import yaml
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import skills.math
from skills.math.conversation.readers import answer_in, claim
from skills.math.engine.reading.mathml import mathml
from skills.math.engine.reading.printing import show
from skills.math.engine.rules import Rules
from skills.math.state import MathState

SENTENCES = yaml.safe_load((Path(skills.math.__file__).parent / "skill.yml").read_text("utf-8"))["replies"]
ANY = Rules(form="any")
x, y = sympy.symbols("x y")

integers = st.integers(-9, 9).filter(bool).map(sympy.Integer)
expressions = st.recursive(
    st.sampled_from([x, y]) | integers,
    lambda inner: st.one_of(
        st.builds(lambda a, b: a + b, inner, inner),
        st.builds(lambda a, b: a * b, inner, inner),
        st.builds(lambda a, b: a / (b**2 + 1), inner, inner),
        st.builds(lambda a: a**2, inner),
        st.builds(sympy.sin, inner),
    ),
    max_leaves=6,
)
rewritings = st.sampled_from([sympy.expand, sympy.together, sympy.factor_terms])
writers = st.sampled_from([sympy.sstr, sympy.latex, lambda each: sympy.sstr(each).replace("**", "^")])

PIECES = [
    *"0129xyemi+-*/^=<>()[]{},;:|!%°.'_&±√π²½∞∪∫ ",
    *(r"\frac", r"\sqrt", r"\text{", r"\begin{pmatrix}", r"\end{pmatrix}", r"\\", r"\{", r"\}", "d/dx", "dx"),
    *("sin", "log", " or ", " and ", " km", " the ", " not ", "답: ", "개", "**", "1e9", "0.5"),
]
soup = st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=20)


@given(expressions, rewritings, writers, writers)
def test_a_rewritten_expression_is_accepted(checker, expression, rewriting, write, write_other):
    assert checker.check(write(expression), write_other(rewriting(expression))).correct


@given(
    expressions,
    rewritings,
    writers,
    st.sampled_from([1, x, x * y, sympy.Rational(1, 10**90), sympy.exp(-(x**2))]),
)
def test_a_perturbed_expression_is_not(checker, expression, rewriting, write, error):
    assert checker.check(write(expression), write(rewriting(expression) + error)).outcome == "wrong"


@given(expressions, writers)
def test_what_is_shown_reads_back_as_the_same(checker, expression, write):
    reading = checker.check("0", write(expression)).answer
    assert checker.check(write(expression), show(reading)).correct


@given(st.sets(st.integers(-2000, 2000), min_size=2, max_size=2), integers)
def test_an_inequality_is_its_interval_and_no_other(checker, roots, scale):
    low, high = sorted(roots)
    stated = f"{sympy.expand(scale * (x - low) * (x - high))} {'<' if scale > 0 else '>'} 0"
    assert checker.check(stated, f"({low}, {high})").correct
    assert checker.check(stated, f"({low}, {high}]").cause == "boundary"
    assert checker.check(stated, f"{low} < x < {high} + 0.000001").outcome == "wrong"


@given(integers, integers, integers, integers)
def test_a_line_is_itself_rearranged_and_no_other(checker, a, b, c, other):
    assume(other != c)
    assert checker.check(f"{a}x + {b}y = {c}", f"y = ({c} - {a}x)/{b}", ANY).correct
    assert checker.check(f"{a}x + {b}y = {c}", f"y = ({other} - {a}x)/{b}", ANY).outcome == "wrong"


@settings(max_examples=500)
@given(soup | st.sampled_from(["x = 2", "[1, 2)", "5 m", "x^2 + C"]), soup)
def test_any_text_gets_a_verdict_that_can_be_worded(checker, reference, answer):
    verdict = checker.check(reference, answer)
    for note in verdict.notes:
        assert set(re.findall(r"\{(\w+)\}", SENTENCES[note.key])) <= set(note.values)
    if verdict.answer:
        assert show(verdict.answer) or verdict.answer.op == "word"
        assert ElementTree.fromstring(mathml(verdict.answer)).tag.endswith("math")


@given(soup, soup)
def test_no_text_breaks_the_exact_readers(reference, answer):
    claim(f"is {answer} right for {reference}")
    answer_in(answer, MathState(), waiting=True)
