"""Forms forgive with no rule to write, and can call an address."""

import json
import threading
from datetime import date, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

PROJECT = """\
nlu:
  - intent: book
    examples: [book a repair, "my [road](bike) bike needs fixing", "can you fix an [electric](bike) bike",
      I want to bring my bike in]
  - intent: inform
    examples: ["[road](bike)", "it's [electric](bike)", "a [folding](bike) one",
      "[folding](bike) not [road](bike)",
      tomorrow, Ann Lee]
slots:
  bike: {mappings: [{type: from_entity, entity: bike}]}
  day: {mappings: [{type: from_entity, entity: time}]}
  name: {mappings: [{type: from_text, conditions: [{active_loop: repair, requested_slot: name}]}]}
  reference: {type: any}
forms:
  repair: {required_slots: [bike, day, name]}
calls:
  action_book: {url: "${BOOKING_URL}", send: [bike, day, name], keep: {reference: booking.id}}
responses:
  utter_ask_bike: [text: "Which bike?"]
  utter_ask_day: [text: "Which day?"]
  utter_ask_name: [text: "Your name?"]
  utter_booked: [text: "Booked as {reference}."]
rules:
  - steps: [intent: book, action: repair, active_loop: repair]
  - condition: [active_loop: repair]
    steps: [action: repair, active_loop: null, action: action_book, action: utter_booked]
"""
PRICES = "question,answer\nHow much does a full service cost?,Sixty pounds.\nWhere are you?,By the station.\n"


@pytest.fixture
def bookings(monkeypatch):
    received = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            received.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(201)
            self.end_headers()
            self.wfile.write(b'{"booking": {"id": "R-7"}}')

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        monkeypatch.setenv("BOOKING_URL", f"http://127.0.0.1:{server.server_port}/")
        yield received
        server.shutdown()


@pytest.fixture(params=["alone", "beside an FAQ"])
async def say(request, start_chat, tmp_path, bookings):
    (tmp_path / "shop.yml").write_text(PROJECT)
    (tmp_path / "prices.csv").write_text(PRICES)
    faq = {"prices": {"type": "faq", "sources": "prices.csv"}} if request.param != "alone" else {}
    chat = await start_chat({"shop": {"type": "rasa", "project": "shop.yml"}, **faq})

    async def say(*texts):
        for text in texts:
            replies = await chat.send(text)
        return "\n".join(reply.text for reply in replies)

    return say


async def test_corrections_are_taken_and_nothing_is_sent_until_it_is_checked(say, bookings):
    await say("book a repair", "road")
    assert await say("actually it's electric not road") == "I have changed the bike to electric.\nWhich day?"
    assert (await say("tomorrow", "not tomorrow, the day after")).endswith("Your name?")
    assert (await say("why do you need my name?")).endswith("Your name?")
    assert "• name: Jo Bloggs" in await say("Jo Bloggs")
    assert await say("no", "Name") == "Your name?"
    assert "Please check" in await say('Jo "{bike}" O\'Neil') and bookings == []
    assert await say("yep all good") == "Booked as R-7."
    [booking] = bookings
    assert (booking["bike"], booking["name"]) == ("electric", 'Jo "{bike}" O\'Neil')
    assert booking["day"].startswith(str(date.today() + timedelta(2)))


async def test_never_mind_drops_the_form_and_its_answers(say, bookings):
    assert "dropped" in await say("my road bike needs fixing", "tomorrow", "oh never mind")
    assert await say("book a repair") == "Which bike?" and bookings == []


@pytest.mark.parametrize("say", ["beside an FAQ"], indirect=True)
@pytest.mark.parametrize("answers", [[], ["road", "tomorrow"]])
async def test_a_question_in_the_middle_is_answered_and_the_form_waits(say, answers):
    question = await say("book a repair", *answers)
    answer = await say("how much is a full service")
    assert answer.startswith("Sixty pounds.") and answer.endswith(question)
