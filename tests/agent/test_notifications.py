"""Events reach the operator's address, signed, whatever fails in between."""

import pytest

from tests.support.assistants import GREET, Server, write_config
from tests.support.receiver import SECRET, Receiver

STROKE = "my wife's face has dropped on one side and she can't speak"


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


def test_every_event_arrives_through_20_kills_and_a_repeat_has_the_same_id(receiver, tmp_path):
    receiver.status = 503
    with Server(write_config(tmp_path, {}, notify=[receiver.entry()])) as server:
        for number in range(20):
            if number % 2:
                server.say("/person", f"visitor-{number}")
            else:  # With a slow disk, an emergency is answered unstored: without buttons, and with no event.
                assert any(server.say(STROKE, f"visitor-{number}")[0].get("buttons") for _ in range(5))
            server.kill()
            server.start()
        receiver.wait(lambda: receiver.tries)
        receiver.status = 200
        receiver.wait(lambda: len({event["id"] for event in receiver.events}) == 20)
    sent = {(each["id"], each["event"], each["conversation"]) for each in receiver.tries}
    assert sorted(each[1:] for each in sent) == sorted(
        ("handoff" if number % 2 else "alert", f"rest:visitor-{number}") for number in range(20)
    )
    assert len(receiver.tries) > 20
    assert "wife" not in str(receiver.tries) and SECRET not in server.log.read_text()


def test_what_waits_for_a_wrong_address_goes_to_the_corrected_one(receiver, tmp_path, database_url):
    with Receiver() as wrong:
        wrong.status = 404
        with Server(write_config(tmp_path, {}, database=database_url, notify=[wrong.entry()])) as server:
            server.say(STROKE)
            wrong.wait(lambda: wrong.tries)
            write_config(tmp_path, {}, database=database_url, notify=[receiver.entry()])
            receiver.wait(lambda: receiver.events)
    assert receiver.events[0] == wrong.tries[0]


async def stored(chat):
    return [each.event for each in await chat.manager.store.notifications.waiting()]


async def test_the_person_is_told_once_and_only_if_somebody_is_notified(start_chat, receiver):
    quiet = await start_chat({}, notify=[receiver.entry(events=["form"])])
    assert len(await quiet.send(STROKE)) == 1 and await stored(quiet) == []
    chat = await start_chat({}, notify=[receiver.entry()])
    advice, told = await chat.send(STROKE)
    assert "911" in advice.text and "alert to staff" in told.text
    assert len(await chat.send("now she isn't breathing")) == 1
    assert await stored(chat) == ["alert"]


async def test_forgetting_takes_back_what_was_not_yet_sent(start_chat, receiver):
    chat = await start_chat({"greet": GREET}, notify=[receiver.entry()])
    for text in "/person", "/forget":
        await chat.send(text)
    assert await stored(chat) == ["handoff"]
    await chat.send("yes")
    assert await stored(chat) == [] and await chat.manager.store.cases.open() == []
    assert receiver.tries == []
