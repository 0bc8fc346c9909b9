"""Untrained descriptions, the check, and tables as people paste them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialogue.errors import ParlourError
from skills.describe.engine.checking import faults
from skills.describe.engine.facts import Layout
from skills.describe.engine.pasted import rows_in
from skills.describe.job import AnyRow

CAFE = {"name": "Blue Door", "city": "New York", "rating": "4.5", "familyFriendly": "no"}


def described(skill, row):
    return skill.run(AnyRow(**row)).description


def test_any_row_is_described_untrained(make_skill):
    skill = make_skill("describe")
    for row, expected in [
        (CAFE, "Blue Door is rated 4.5 and is not family friendly. The city is New York."),
        ({"Year": 2020, "Sales": "-1,400", "Note": ""}, "The year is 2020 and the sales are -1,400."),
        ({"Order ID": "007", "placed_on": "01/02/24"}, "Order 007 was placed on 01/02/24."),
        ({"title": "iPad", "type": "e-reader", "has pen": True}, "iPad is an e-reader and has pen."),
        ({"name": "{value}", "tags": ["a", "{subject}"]}, "The tags of {value} are a and {subject}."),
        ({"name": "Inn", "table": "4", "rooms": 12}, "Inn has 12 rooms. The table is 4."),
        ({"table": [["name", "Mill"], ["near", "Acme Ltd."]]}, "Mill is near Acme Ltd."),
        ({"triples": [["Zed_(band)", "birthPlace", "Cork"]]}, "Zed was born in Cork."),
    ]:
        assert described(skill, row) == expected


def test_an_operator_words_columns_and_chooses_the_subject(make_skill):
    templates = {"Name": "{subject} is home to {value}", "familyFriendly=no": "Children are not welcome."}
    skill = make_skill("describe", subject="City", ignore=["rating"], templates=templates)
    assert described(skill, CAFE) == "New York is home to Blue Door. Children are not welcome."
    with pytest.raises(ParlourError, match='no column "City"'):
        described(skill, {"name": "Mill"})


def test_a_template_that_drops_its_value_is_refused(make_skill):
    with pytest.raises(ParlourError, match="would lose its value"):
        make_skill("describe", templates={"city": "{subject} is somewhere"})


def test_an_empty_row_is_refused(make_skill):
    with pytest.raises(ParlourError, match="no values"):
        described(make_skill("describe"), {"name": " ", "city": None})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Blue Door in New York, rated 4.5, isn't child-friendly.", []),
        ("Blue Door in York, rated 4.5, is not kid friendly.", ["New York", "York"]),
        ("Blue Door in New York, rated 4.55, is not kid friendly.", ["4.5", "4.55"]),
        ("Blue Door in New York, rated -4.5, is not kid friendly.", ["4.5", "-4.5"]),
        ("Blue Door is not in New York. It is kid friendly and rated 4.5.", ["family friendly"]),
        ("Blue Door, on the riverside in New York, rated 4.5, is not kid friendly.", ["riverside"]),
    ],
)
def test_the_check_finds_lost_and_invented_values(text, expected):
    assert faults(Layout().facts_of(CAFE), text, known={"riverside"}) == expected


def test_templates_keep_every_value_as_it_is_written(make_skill):
    skill = make_skill("describe")
    cells = st.text("aB7.,{}$%-é한", min_size=1, max_size=8).map(lambda text: f"7{text}")

    @given(st.dictionaries(st.text("abES_ (", max_size=8), cells, min_size=1, max_size=9))
    def holds(row):
        text = described(skill, row)
        assert all(value in text for value in row.values())

    holds()


@pytest.mark.parametrize(
    "text",
    [
        'item,price\nLamp,"1,200.50"',
        "describe this table:\nitem;price\nLamp;1,200.50",
        "Here is my data\n| item | price |\n|---|--:|\n| Lamp | 1,200.50 |",
        "```\nitem\tprice\r\nLamp\t1,200.50\n```",
        "item    price\nLamp    1,200.50",
        "can you describe this? item: Lamp, price: 1,200.50",
        "- item = Lamp\n- price = 1,200.50",
        'put into words [{"item": "Lamp", "price": "1,200.50"}]',
        "item[Lamp], price[1,200.50]",
    ],
)
def test_a_pasted_table_is_read_in_any_form(text):
    assert rows_in(text) == [{"item": "Lamp", "price": "1,200.50"}]


@pytest.mark.parametrize("text", ["", "describe a table", "hi, how are you\nfine, thanks", "note: hi", "{"])
def test_chat_is_no_table(text):
    assert rows_in(text) == []


async def test_an_uploaded_table_comes_back_described(start_chat):
    chat = await start_chat({"describe": {}})
    replies = await chat.send(files={"staff.jsonl": b'{"name": "Maya", "age": 31}\n'})
    assert b"Maya is aged 31." in await chat.download(replies[-1].blocks[-1])
