"""Tables as people save them, and as we write them."""

import pytest
from hypothesis import given, strategies

from dialogue.errors import ParlourError
from skills.common.sheets import render
from skills.common.tables import parse_table

CLEAN = "reference,answer\n1/2,café\n3,x\n"


def records(name, content):
    table = parse_table(name, content, ["reference", "answer"])
    return [
        [row.cells[column] for column in table.find(["reference", "answer"]).values()] for row in table.rows
    ]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode(),
        CLEAN.replace(",", "\t").replace("\n", "\r").encode(),
        CLEAN.replace(",", ", ").replace("reference", " Reference").encode(),
        f"```csv\n{CLEAN}```\n".encode(),
        ("Class 4, week 2\n\n" + CLEAN.replace("\n", "\n,\n")).encode(),
    ],
)
def test_the_way_a_file_was_saved_makes_no_difference(content):
    assert records("a.csv", content) == [["1/2", "café"], ["3", "x"]]


def test_a_row_with_too_many_cells_is_not_guessed_at():
    rows = parse_table("a.csv", b"reference,answer\n1,1\n1.5,1,5\n2,2\n").rows
    assert [row.error is None for row in rows] == [True, False, True]


def test_an_unclosed_quote_does_not_swallow_the_rows_after_it():
    with pytest.raises(ParlourError, match=r"a.csv:2: .*quot"):
        parse_table("a.csv", b'reference,answer\n1,"1\n2,2\n')


def test_a_formula_is_made_inert_in_csv_but_a_negative_number_is_not():
    assert render([{"a": "=1+1", "b": "-2", "c": "@x"}], ".csv").splitlines()[1] == b"'=1+1,-2,'@x"


cell = strategies.text(strategies.sampled_from('ab 1,;\t"\n한é{}='), max_size=8).map("x{}x".format)


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx", ".jsonl"])
@given(rows=strategies.lists(strategies.tuples(cell, cell), min_size=1, max_size=4))
def test_what_is_written_reads_back(suffix, rows):
    content = render([{"reference": first, "answer": second} for first, second in rows], suffix)
    assert records(f"a{suffix}", content) == list(map(list, rows))
