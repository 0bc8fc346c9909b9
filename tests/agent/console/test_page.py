"""The console, in Chromium."""

import re
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.support.assistants import TOKEN
from tests.support.browser import chromium, pages, serious_findings


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser, server):
    with pages(browser) as visit:
        yield visit(f"{server.url}/console")


def sign_in(page, view=None, token=TOKEN):
    page.get_by_label("Operator token").fill(token)
    press(page, "Sign in")
    if view:
        page.get_by_role("link", name=view).click()


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def test_the_playground_explains_turns_and_saves_them_as_a_test(page, server):
    sign_in(page, token="wrong")
    expect(page.get_by_role("alert")).to_have_text("That is not the operator token.")
    sign_in(page)
    page.get_by_label("Message").fill("please learn my name")
    press(page, "Send")
    why = page.get_by_label("Why")
    expect(why).to_contain_text("Went to Greet")
    expect(why).to_contain_text("Waiting: greet")
    expect(why.locator(".scores li").first).to_contain_text("greet")
    expect(why.locator(".nearest li").first).to_contain_text("“learn my name”")
    assert serious_findings(page) == []
    press(page, "Rather not say")
    expect(why).to_contain_text("A button goes to whoever showed it.")
    press(page, "greet · examples")
    expect(why).to_contain_text("most like the examples")
    press(page, "Save as a test")
    expect(page.get_by_role("status")).to_have_text("Saved as tests/please_learn_my_name.yml.")
    assert "press: Rather not say" in (server.folder / "tests/please_learn_my_name.yml").read_text()
    press(page, "Sign out")
    expect(page.get_by_label("Operator token")).to_be_visible()


def test_the_editor_saves_only_what_is_valid_and_passes(page, server):
    before, status = server.config.read_text(), page.get_by_role("status")
    sign_in(page, "Editor")
    source = page.get_by_label("Contents")
    expect(source).to_have_value(before.replace("literal-api-key", "<secret-1>"))
    shown = source.input_value()

    def save(old, new):
        source.fill(shown.replace(old, new))
        press(page, "Test and save")

    save("replies:", "replys:")
    expect(status).to_have_text(re.compile(r'^config.yml:\d+: .* did you mean "replies"'))
    assert "replys:" in source.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")
    save("What is your name?", "Who is it?")
    expect(status).to_contain_text("Not saved.")
    expect(status).to_contain_text("the desk asks and listens")
    assert server.config.read_text() == before
    assert serious_findings(page) == []
    save("What is your name?", "What is your name? 이름은요?")
    expect(status).to_have_text(re.compile(r"^Saved. \d+ passed, 0 failed."))
    assert server.config.read_text() == before.replace("What is your name?", "What is your name? 이름은요?")
    assert server.say("learn my name", uuid4().hex)[0]["text"] == "What is your name? 이름은요?"


def test_one_click_in_the_inbox_saves_a_test_and_another_teaches_the_router(page, server):
    missed, markup = "enrol a newcomer at the desk", "<img src=x onerror=alert(1)> book a flight"
    for text in missed, markup:
        server.say(text, uuid4().hex)
    sign_in(page, "Inbox")
    entry, status = page.get_by_role("group", name=missed), page.get_by_role("status")
    entry.get_by_label("Skill").select_option("greet")
    assert serious_findings(page) == []
    press(entry, "Save test")
    expect(status).to_contain_text("tests/enrol_a_newcomer_at_the_desk.yml")
    press(entry, "Add example")
    expect(status).to_have_text(re.compile(r"^Added to greet. \d+ passed, 0 failed."))
    assert server.say(missed, uuid4().hex)[0]["skill"] == "greet"
    for kept in (
        "# The front desk.",
        "# Asks for a name.",
        "# Its wording is in diary.yml.",
        "literal-api-key",
    ):
        assert kept in server.config.read_text()
    expect(page.locator(".entry p")).to_have_text([markup])
    press(page, "Dismiss")
    expect(page.locator(".entry")).to_have_count(0)
    page.reload()
    expect(page.get_by_text("Nothing is waiting.")).to_be_visible()


def test_the_charts_count_each_skills_turns_and_fallbacks(page, server):
    was = next(row for row in server.http.get("/console/traffic").json()["skills"] if row["skill"] == "greet")
    sender = uuid4().hex
    for text in "learn my name", "Ann":
        server.say(text, sender)
    fallbacks = server.http.get("/console/traffic").json()["total"]["fallbacks"]
    server.say("book me a flight to Oslo", sender)
    total = server.http.get("/console/traffic").json()["total"]
    assert total["fallbacks"] == fallbacks + 1
    sign_in(page, "Charts")
    cells = page.get_by_role("row", name="Greet").get_by_role("cell")
    expect(cells).to_have_text([str(was["turns"] + 2), re.compile(r"s / .*s$"), str(was["fallbacks"]), "0"])
    expect(page.locator(".totals dd").first).to_have_text(str(total["turns"]))
    expect(page.get_by_role("img", name="Peak")).to_be_visible()
    page.emulate_media(color_scheme="dark")
    assert serious_findings(page) == []


def test_an_unsaved_edit_is_not_stranded_and_a_message_stays_in_view(page, server):
    for number in range(15):
        server.say(f"book me flight {number} to Oslo", uuid4().hex)
    sign_in(page, "Editor")
    source = page.get_by_label("Contents")
    expect(source).not_to_be_empty()
    source.fill(edited := source.input_value() + "# unsaved\n")
    page.get_by_role("link", name="Inbox").click()
    press(page.locator(".entry").last, "Add example")
    expect(page.get_by_role("status")).to_contain_text("Save or discard your changes to config.yml")
    expect(page.get_by_role("status")).to_be_in_viewport()
    page.once("dialog", lambda dialog: dialog.dismiss())
    press(page, "Sign out")
    page.get_by_role("link", name="Editor").click()
    expect(source).to_have_value(edited)
    expect(page.get_by_role("alert")).to_be_empty()
