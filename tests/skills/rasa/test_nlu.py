"""Annotations, payloads, learned entities and the stand-ins for Duckling."""

from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skills.rasa.engine.nlu.examples import read_annotated
from skills.rasa.engine.nlu.interpreter import DIMENSIONS
from skills.rasa.engine.nlu.parse import read_payload
from skills.rasa.engine.nlu.patterns import Patterns
from skills.rasa.engine.nlu.quantities import Quantities
from skills.rasa.engine.nlu.times import Times

WEDNESDAY = datetime(2027, 1, 6, 10, 20)
QUANTITIES = Quantities(DIMENSIONS, "en", "UTC")

FLIGHTS = """
entities: [code, airline, number]
nlu:
  - intent: fly
    examples: |
      - fly from [Oslo]{"entity": "city", "role": "from"} to [Rome]{"entity": "city", "role": "to"}
      - a ticket to [Paris]{"entity": "city", "role": "to"} from [Lima]{"entity": "city", "role": "from"}
      - I am going to [NYC]{"entity": "city", "role": "to", "value": "New York"}
      - leaving from [Berlin]{"entity": "city", "role": "from"}
      - I need a flight
  - {intent: greet, examples: [hello there, good morning]}
  - {regex: code, examples: ['[A-Z]{2}\\d{3}']}
  - {lookup: airline, examples: [Air Nova, Air Nova Express]}
"""


def test_every_kind_of_annotation_is_read():
    example = read_annotated(
        "x",
        '[a](one) [b c](two:B) [d]{"entity": "three", "group": 1} [e][{"entity": "p"}, {"entity": "q"}] [f]',
    )
    assert example.text == "a b c d e [f]"
    assert [(e.entity, e.value, e.start, e.end, e.group) for e in example.entities] == [
        ("one", "a", 0, 1, None),
        ("two", "B", 2, 5, None),
        ("three", "d", 6, 7, "1"),
        ("p", "e", 8, 9, None),
        ("q", "e", 8, 9, None),
    ]


@given(st.lists(st.tuples(st.text("ab é", max_size=5), st.text("xy한", min_size=1, max_size=5)), max_size=5))
def test_an_annotation_points_at_its_own_text(parts):
    example = read_annotated("x", "".join(f"{before}[{value}](kind)" for before, value in parts))
    assert [example.text[e.start : e.end] for e in example.entities] == [value for _, value in parts]


@given(st.text('{}[]":,a1@. ', max_size=20))
def test_a_payload_is_read_or_left_as_text(rest):
    parse = read_payload(f"/go{rest}", {"go"}, {"a"})
    assert parse is None or (parse.intent == "go" and {e.entity for e in parse.entities} <= {"a"})


def test_entities_are_learned_with_roles_and_matched_by_pattern(make_skill, one_file):
    skill = make_skill("flights", **one_file(FLIGHTS))

    def entities(text):
        return {(e["entity"], e["value"], e.get("role")) for e in skill.parse(text)["entities"]}

    assert entities("get me to Madrid from nyc") == {("city", "Madrid", "to"), ("city", "New York", "from")}
    assert entities("two on air nova express, SK123") >= {
        ("number", 2, None),
        ("airline", "air nova express", None),
        ("code", "SK123", None),
    }
    assert entities("good morning everybody") == set()


def test_a_runaway_regex_is_given_up():
    assert Patterns({"slow": [r"(a|aa)+$"]}, {}).find("a" * 200 + "!") == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("send $1,200.50 to Jan", [("amount-of-money", 1200.5)]),
        ("twenty five dollars", [("amount-of-money", 25)]),
        ("a table for two, or 3", [("number", 2), ("number", 3)]),
        ("about 5k", [("number", 5000)]),
        ("it is -3.141", [("number", -3.141)]),
        ("the second", [("ordinal", 2)]),
        ("for 90 minutes", [("duration", 90)]),
        ("write to a.b+7@example.co.uk.", [("email", "a.b+7@example.co.uk")]),
        ("ring +44 20 7946 0958", [("phone-number", "+442079460958")]),
        ("good morning, may I ask", []),
    ],
)
def test_quantities(text, expected):
    assert [(entity.entity, entity.value) for entity in QUANTITIES.find(text)] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("book me in tomorrow at 3pm please", "2027-01-07T15:00"),
        ("9am", "2027-01-07T09:00"),
        ("half past three on Friday", "2027-01-08T15:30"),
        ("Tuesday next week", "2027-01-12T00:00"),
        ("the 5th of March", "2027-03-05T00:00"),
        ("what did I earn in January 2019", "2019-01-01T00:00"),
        ("last month", "2026-12-01T00:00"),
        ("in two hours", "2027-01-06T12:20"),
        ("tonight", "2027-01-06T18:00 2027-01-07T00:00"),
        ("from 2pm to 4pm tomorrow", "2027-01-07T14:00 2027-01-07T16:00"),
        ("between Monday and Friday", "2027-01-11T00:00 2027-01-16T00:00"),
    ],
)
def test_times(text, expected):
    (entity,) = Times("en", "UTC").find(text, WEDNESDAY)
    moments = entity.value.values() if isinstance(entity.value, dict) else [entity.value]
    assert " ".join(moment[:16] for moment in moments) == expected


def test_the_locale_orders_day_and_month():
    assert Times("en_GB", "UTC").find("3/4/2027", WEDNESDAY)[0].value.startswith("2027-04-03")
    assert Times("en_US", "UTC").find("3/4/2027", WEDNESDAY)[0].value.startswith("2027-03-04")


WORDS = "at in the last next 0 5 31 999 13:70 9:15 0000-01-01 9999-12-31 2/30 pm - to may fifth friday years"


@given(st.lists(st.sampled_from([*WORDS.split(), "ago", "$", "ſec", "İ", "night", "midnight"]), max_size=7))
def test_any_jumble_gives_entities_that_point_at_their_text(words):
    text = " ".join(words)
    assert all(text[e.start : e.end] == e.text for e in QUANTITIES.find(text))
