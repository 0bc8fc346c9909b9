"""The manuscript pane, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.assistants import Server, write_config
from tests.support.browser import PHONE, serious_findings


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    skills = {"novel": {"entailment_model": ""}}
    with Server(write_config(tmp_path_factory.mktemp("pane"), skills, connectors={"web": {}})) as server:
        yield server


def test_the_manuscript_is_read_and_edited_beside_the_chat(chat):
    pane = chat.page.get_by_role("region", name="Manuscript")
    chat.say("/novel add: Mara waited by the <b>gate</b>.")
    chat.say("add: The guard slept.")
    expect(pane.locator("p")).to_have_text(["Mara waited by the <b>gate</b>.", "The guard slept."])
    expect(chat.log).to_be_visible()
    assert not serious_findings(chat.page)

    chat.button("Edit passage 1").click()
    pane.get_by_role("textbox").fill("Mara ran.\n\nShe fell.")
    chat.press("Save")
    chat.page.reload()
    expect(pane.locator("p")).to_have_text(["Mara ran.", "She fell.", "The guard slept."])
    chat.say("undo")
    expect(pane.locator("p").first).to_contain_text("Mara waited")
    chat.say("delete story")
    chat.press("Yes")
    expect(chat.button("Manuscript")).to_be_hidden()


def test_on_a_phone_it_takes_the_chats_place_when_asked(visit, server):
    chat = visit(server.url, **PHONE)
    chat.field.fill("/novel add: Mara waited by the gate.")
    chat.button("Send").click()
    chat.button("Manuscript").click()
    expect(chat.page.get_by_role("region", name="Manuscript")).to_contain_text("Mara waited")
    expect(chat.log).to_be_hidden()
    chat.button("Manuscript").click()
    expect(chat.log).to_be_visible()
