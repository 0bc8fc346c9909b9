"""What an operator adds through the console works, or isn't added."""

from pathlib import Path
from uuid import uuid4

import pytest

from agent.console.masking import Masked
from skills.faq.skill import Question
from tests.support.assistants import GREET, Server, write_config
from tests.support.word_files import paragraph, run, word_file

QUESTIONS = "question,answer\nIs there parking?,Behind the shop.\nWhen do you open?,At nine.\n"


@pytest.fixture(scope="module")
def shop(tmp_path_factory, postgresql):
    """Two replicas on one folder. Visitors reach the first, and the operator the second."""
    folder = tmp_path_factory.mktemp("shop")
    (folder / "questions.csv").write_text(QUESTIONS)
    skills = {"greet": GREET, "math": {}, "shop": {"type": "faq", "sources": "questions.csv"}}
    config = write_config(folder, skills, console={"inbox": True}, database=postgresql.new_database())
    with Server(config) as front, Server(config) as back:
        front.console = lambda path, **body: back.http.post(f"/console/{path}", json=body).json()
        front.inbox = lambda: {e["text"]: e for e in back.http.get("/console/inbox").json()["entries"]}
        front.back, front.folder = back, folder
        yield front


def filed(shop, text):
    shop.say(text, uuid4().hex)
    shop.http.get("/console/inbox")  # It waits for its own filing.
    return shop.inbox()[text.strip()]


def test_a_quiz_an_earlier_button_and_a_forget_are_saved_as_a_test_that_passes(shop):
    for text in "quiz me on fractions", "skip", "/press 1.1", "/forget", "yes":
        shop.console("playground", session="s", text=text)
    name = shop.console("playground/test", session="s", name="quiz")["name"]
    script = (shop.folder / name).read_text()
    assert "Question 2" in script and "user: /press 1.1" in script and "deleted everything" in script
    assert shop.console("file/delete", name=name) == {"name": name, "passes": True}
    assert not (shop.folder / name).exists()


def test_an_example_that_would_not_route_is_not_added(shop):
    entry, before = filed(shop, "私の名前を覚えてください"), shop.config.read_text()
    assert "would still not reach" in shop.console("inbox/example", **entry, skill="greet")["error"]
    assert shop.config.read_text() == before


def test_what_the_faq_could_not_answer_is_answered_in_the_inbox_despite_a_failing_test(shop):
    entry = filed(shop, "Is there parking for bicycles and is it covered against rain?")
    assert (entry["reason"], entry["likeliest"]) == ("unanswered", "shop")
    rows = shop.http.get("/console/traffic").json()["skills"]
    assert {row["skill"]: row["fallbacks"] for row in rows}["shop"] == 1
    assert not shop.console("inbox/test", **entry, skill="greet")["passes"]
    assert shop.console("inbox/answer", **entry, skill="shop", answer='Yes, a "dry" shed.')["saved"]
    assert shop.back.say(entry["text"], uuid4().hex)[0]["text"].startswith('Yes, a "dry" shed.')
    assert entry["text"] not in shop.inbox()


@pytest.mark.parametrize(
    "name", ["../x.md", "faq/../x.md", "faq/.x.md", "faq/x.py", "x.md", "data/x.md", "faq/x.yml"]
)
def test_a_file_is_made_only_where_documents_and_tests_belong(shop, name):
    assert "A new file must be" in shop.console("file/new", name=name)["error"]
    assert "can delete only" in shop.console("file/delete", name="questions.csv")["error"]


def test_a_new_document_can_be_edited(shop):
    shop.console("file/new", name="faq/prices.md")
    assert "faq/prices.md" in shop.http.get("/console/overview").json()["files"]


def test_a_request_that_nobody_takes_counts_against_no_skill(shop):
    before = shop.http.get("/console/traffic").json()
    shop.say("book me a flight", uuid4().hex)
    after = shop.http.get("/console/traffic").json()
    assert after["total"]["fallbacks"] == before["total"]["fallbacks"] + 1
    assert [row for row in after["skills"] if row["skill"]] == [
        row for row in before["skills"] if row["skill"]
    ]


def test_a_hash_inside_a_reply_starts_no_comment():
    text = 'replies: {door: "Room #4, ask for the key: it is at reception"}  # key: hunter2hunter2\n'
    assert Masked.of(text, Path("config.yml")).text == text.replace("hunter2hunter2", "<secret-1>")


def test_the_faq_reads_word_files(make_skill, tmp_path):
    heading = paragraph('<w:pPr><w:pStyle w:val="Heading1"/></w:pPr>', run("Can I bring my dog?"))
    (tmp_path / "pets.docx").write_bytes(word_file(heading, paragraph(run("Yes, on a lead."))))
    faq = make_skill("faq", sources=["pets.docx"])
    assert faq.run(Question(text="Can I bring my dog?")).answer == "Yes, on a lead."
