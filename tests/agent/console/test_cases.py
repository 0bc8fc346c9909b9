"""A hand-off: what staff see, and who answers the person."""

import pytest
from playwright.sync_api import expect

from tests.support.assistants import GREET, TOKEN, Server, write_config
from tests.support.browser import Widget, chromium, pages, serious_findings

ASK = "I want to talk to a real person"
CONTACT = "020 7946 0000, weekdays"


def said(replies):
    return " ".join(reply["text"] for reply in replies)


def cases(server):
    return {case["conversation"]: case for case in server.http.get("/console/cases").json()["cases"]}


def reply(server, sender, **fields):
    return server.http.post("/console/cases/reply", json={"conversation": f"rest:{sender}", **fields})


@pytest.fixture
def desk(tmp_path):
    with Server(write_config(tmp_path, {"greet": GREET}, handoff={"contact": CONTACT})) as server:
        yield server


def test_with_nobody_there_it_says_so_and_the_assistant_goes_on_unseen(desk):
    desk.say("/greet")
    answer = said(desk.say(ASK))
    assert "No member of staff is here" in answer and CONTACT in answer
    assert said(desk.say("no")).endswith("What is your name?")
    assert said(desk.say("Minji")) == "Hello, Minji!"
    case = cases(desk)["rest:ann"]
    assert case["shared"] == [] and case["lines"] == [{"speaker": "person", "text": ASK}]


async def test_with_hand_off_off_it_gives_the_contact_details(start_chat):
    chat = await start_chat({}, handoff={"enabled": False, "contact": CONTACT})
    [refusal] = await chat.send(ASK)
    assert "can't pass you to a person" in refusal.text and CONTACT in refusal.text
    assert chat.stack.case is None


def test_it_works_across_replicas_with_the_guard_on(postgresql, tmp_path):
    config = write_config(tmp_path, {"greet": GREET}, database=postgresql.new_database())
    with Server(config) as front, Server(config) as back:
        assert cases(back) == {}
        front.say("/greet")
        assert "goes to them" in said(front.say(ASK))
        assert "Staff can now read" in said(front.say("yes"))
        assert front.say("never mind the form, my parcel is lost") == []
        assert "911" in said(front.say("my dad has collapsed and isn't breathing"))
        assert "911" in said(front.say("what should I do now?"))
        for _ in range(2):
            assert reply(back, "ann", text="Call now.", id="once").is_success
        case = cases(back)["rest:ann"]
        assert "What is your name?" in [line["text"] for line in case["shared"]]
        assert [line["speaker"] for line in case["lines"]] == ["person"] * 4 + ["staff"]
        assert "back with the automated assistant" in said(front.say("/cancel"))
        assert "has been closed" in reply(back, "ann", text="Hello?").json()["error"]


def test_a_whole_hand_off_in_the_browser(desk):
    with chromium() as browser, pages(browser) as visit:
        staff = visit(f"{desk.url}/console#cases")
        staff.get_by_label("Operator token").fill(TOKEN)
        staff.get_by_role("button", name="Sign in").click()
        expect(staff.get_by_text("Nobody is waiting")).to_be_visible()
        visitor = Widget(visit(desk.url))
        visitor.say("learn my name")
        visitor.say(ASK)
        visitor.press("Yes, share it")
        visitor.say("<b>is the shop open?</b>")
        case = staff.get_by_role("group", name="Case on web")
        expect(case.get_by_role("log")).to_contain_text("<b>is the shop open?</b>")
        case.get_by_text("The earlier conversation", exact=True).click()
        expect(case).to_contain_text("learn my name")
        case.get_by_label("Reply").fill("Until six.")
        case.get_by_role("button", name="Send").click()
        expect(visitor.log).to_contain_text("Staff: Until six.")
        assert serious_findings(staff) == []
        case.get_by_role("button", name="Hand back").click()
        expect(visitor.log).to_contain_text("back with the automated assistant")
        visitor.say("Minji")
        expect(visitor.log).to_contain_text("Hello, Minji!")
        expect(case).to_have_count(0)
