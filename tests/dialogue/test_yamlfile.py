"""Reading operators' YAML."""

from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, strategies

from dialogue.errors import ParlourError
from dialogue.yamlfile import Strict, YamlFile


class Inner(Strict):
    tolerance: float = 0


class Outer(Strict):
    parts: list[Inner]


def parse(text):
    return YamlFile.parse(text.encode(), Path("a.yml"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "parts:\n- {}\n- tolerence: 1",
            'a.yml:3: parts.1 has no setting "tolerence"; did you mean "tolerance"?',
        ),
        ("parts:\n- tolerance: much", "a.yml:2: parts.0.tolerance: should be a valid number"),
        ("parts: []\nparts: []", 'a.yml:2: "parts" is given twice'),
        ("parts:\n\t- a", "a.yml:2: not valid YAML"),
        ("", 'a.yml:1: "parts" is missing'),
        ("- " * 100_000, "nested more than 100"),
        ("a: &a [*a, *a]", "holds more than"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_named_with_its_place(text, message):
    with pytest.raises(ParlourError) as refusal:
        parse(text).validate(Outer)
    assert message in str(refusal.value)


def test_words_that_older_yaml_would_convert_stay_text():
    assert parse("[yes, no, on, 12:30, 000, 2024-01-02, 3, true]").data == [
        *["yes", "no", "on", "12:30", "000", "2024-01-02"],
        3,
        True,
    ]


@given(strategies.lists(strategies.sampled_from([*"[]{}:-?,&*'\"#|>a1 \n", "parts: ", "!!int ", "<<: "])))
def test_any_text_is_read_or_refused_clearly(pieces):
    with suppress(ParlourError):
        assert isinstance(parse("".join(pieces)).validate(Outer), Outer)
