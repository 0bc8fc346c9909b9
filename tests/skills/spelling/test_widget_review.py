"""Changes are decided by a tap in the widget."""

from playwright.sync_api import expect

from tests.support.assistants import Server, write_config
from tests.support.browser import Widget, chromium, pages, serious_findings


def test_a_tap_is_answered_in_place_and_the_result_is_copied_and_downloaded(tmp_path):
    config = write_config(tmp_path, {"spelling": {}}, connectors={"web": {}})
    with Server(config) as server, chromium() as browser, pages(browser) as visit:
        chat = Widget(visit(server.url, permissions=["clipboard-read", "clipboard-write"]))
        chat.say('proofread this: "After scool we wet to teh park,"\nshe said. <b>😀</b>')
        changes = chat.log.locator(".change")
        changes.nth(1).click()
        assert serious_findings(chat.page) == []
        chat.press("Use “went”")
        changes.nth(2).click()
        chat.press("Keep “teh”")
        expect(chat.replies).to_have_count(1)

        chat.page.reload()
        expect(changes).to_have_text(["scool school", "wet went", "teh"])
        wanted = '"After school we went to teh park,"\nshe said. <b>😀</b>'
        chat.press("Copy")
        assert chat.page.evaluate("navigator.clipboard.readText()") == wanted
        chat.press("Download")
        assert chat.download("corrected.txt") == wanted.encode()

        chat.say("accept all")
        expect(changes.first).to_be_disabled()
        expect(changes.last).to_be_enabled()
