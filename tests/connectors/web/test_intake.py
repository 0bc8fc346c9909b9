"""The clinic example in a browser, from a complaint to a booking that arrives."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.support.assistants import Server
from tests.support.receiver import SECRET, Receiver


def test_a_shared_consultation_and_a_booking_reach_the_front_desk(visit, tmp_path):
    example = Path(__file__).parents[3] / "examples/clinic"
    clinic = shutil.copytree(example, tmp_path / "clinic", ignore=shutil.ignore_patterns("data"))
    with Receiver() as desk:
        environment = {"FRONT_DESK_URL": desk.url, "FRONT_DESK_SECRET": SECRET}
        with Server(clinic / "config.yml", environment) as server:
            chat = visit(server.url)
            chat.say("I'm a 34 year old woman and I have had a sore throat for two days")
            chat.press("Skip")
            chat.say("just give me the result")
            expect(chat.button("Send the summary to staff")).to_be_visible()
            assert desk.tries == []
            chat.press("Send the summary to staff")
            for text in "can I see a nurse on Tuesday", "Priya Raman", "priya@example.org":
                chat.say(text)
            chat.press("Yes, that's right")
            expect(chat.log).to_contain_text("I have sent this to staff.")
            desk.wait(lambda: len(desk.events) == 2)
    events = {event["event"]: event for event in desk.events}
    assert "sore throat" in events["consultation"]["summary"]
    assert events["consultation"]["bundle"]["resourceType"] == "Bundle"
    assert events["form"]["conversation"] == events["consultation"]["conversation"]
    answers = {"clinician": "nurse", "day": "Tuesday", "name": "Priya Raman", "email": "priya@example.org"}
    assert events["form"]["slots"] == answers
