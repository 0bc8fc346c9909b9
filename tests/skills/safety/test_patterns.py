"""The one-pass matcher finds what the same pattern finds as a regular expression."""

import re

from hypothesis import given
from hypothesis import strategies as st

from skills.safety.engine.patterns import Matcher, Parser

WORDS = st.sampled_from("abc")
# Each pattern is drawn together with its regular expression.
PATTERNS = st.recursive(
    WORDS.map(lambda word: (word, word)),
    lambda inner: st.one_of(
        [
            st.tuples(inner, inner).map(
                lambda pair, ours=ours, theirs=theirs: (
                    ours % (pair[0][0], pair[1][0]),
                    theirs % (pair[0][1], pair[1][1]),
                )
            )
            for ours, theirs in [
                ("%s %s", "%s%s"),
                ("(%s|%s)", "(%s|%s)"),
                ("%s (%s)?", "%s(%s)?"),
                ("%s ... %s", "%s[abc]{0,2}%s"),
            ]
        ]
    ),
    max_leaves=6,
)


@given(PATTERNS, st.text("abcn", max_size=10))
def test_matches_end_where_a_regular_expression_says(pattern, text):
    source, expression = pattern
    matcher = Matcher([(Parser({}, str.split, 2, ()).parse(source), "found")], fillers=(), barriers="n")
    spans = matcher.find(list(text))
    ends = {end for end in range(len(text) + 1) if re.search(f"{expression}$", text[:end])}
    assert {span.end for span in spans} == ends
    assert all(re.fullmatch(expression, text[span.start : span.end]) for span in spans)
