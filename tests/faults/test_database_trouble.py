"""A database that is silent, pooled, full, damaged or gone."""

import asyncio
import os
import resource
import time
from contextlib import closing

import pytest

from dialogue.emergencies import UnstoredError
from dialogue.messages import Message
from dialogue.store import postgresql as driver
from dialogue.store.database import UnavailableError
from dialogue.store.store import Store
from tests.support.assistants import TALLY, Server, write_config
from tests.support.network import Link, pgbouncer
from tests.support.receiver import Receiver
from tests.support.widget_api import Visitor

STROKE = "my face is drooping and my speech is slurred"
BOTH = {"rest": {}, "web": {}}


def message(text):
    return Message(channel="test", conversation="c", person="p", text=text)


def post(server, text):
    return server.http.post("/webhooks/rest/webhook", json={"sender": "ann", "message": text})


async def test_a_silent_connection_is_given_up_and_replaced(postgresql, monkeypatch, caplog):
    monkeypatch.setattr(driver._Connection, "patience", 2)
    with Link(postgresql.port) as link, closing(Store(link.route(postgresql.new_database()))) as store:
        await store.accept(message("before"))
        link.silence()
        with pytest.raises(UnavailableError):
            await store.accept(message("lost"))
        await store.accept(message("after"))
        assert [each.text for each in await store.unanswered("c")] == ["before", "after"]
    assert "silent" in caplog.text


async def test_replicas_work_through_pgbouncer_in_transaction_mode(postgresql):
    with pgbouncer(postgresql) as port:
        url = postgresql.new_database().replace(f":{postgresql.port}/", f":{port}/")
        with closing(Store(url)) as one, closing(Store(url)) as other:
            for _ in range(20):
                await asyncio.gather(one.accept(message("one")), other.accept(message("other")))
            assert len(await one.unanswered("c")) == 40


@pytest.mark.parametrize("fault", ["silent", "dead"])
def test_an_emergency_is_answered_without_the_database_and_staff_hear_later(tmp_path, postgresql, fault):
    with Link(postgresql.port) as link, Receiver() as staff:
        keys = {"database": link.route(postgresql.new_database()), "notify": [staff.entry()]}
        with Server(write_config(tmp_path, {"tally": TALLY}, connectors=BOTH, **keys)) as server:
            server.say("/tally 1")
            link.silence() if fault == "silent" else postgresql.kill()
            try:
                [over_rest] = server.say(STROKE)
                [on_the_web] = Visitor(server).send(STROKE).json()["replies"]
                refusal = post(server, "2") if fault == "dead" else None
            finally:
                fault == "dead" and postgresql.start()
            if fault == "dead":  # A silent connection is given up only after eight seconds.
                staff.wait(lambda: {event["channel"] for event in staff.events} == {"rest", "web"})
    assert (over_rest["skill"], over_rest["text"]) == ("safety", on_the_web["text"])
    assert "buttons" not in over_rest
    if refusal is not None:
        assert (refusal.status_code, "127.0.0.1" in refusal.text) == (503, False)


@pytest.mark.parametrize("stalled", ["accept", "commit"])
async def test_an_emergency_is_answered_while_the_store_stalls_and_then_stored_once(
    start_chat, monkeypatch, busy_staff, stalled
):
    chat = await start_chat({"tally": TALLY}, notify=[busy_staff.entry()])
    store, is_back = chat.manager.store, asyncio.Event()
    step = getattr(store, stalled)

    async def stall(*arguments):
        await is_back.wait()
        return await step(*arguments)

    monkeypatch.setattr(store, stalled, stall)
    chat.manager.patience = 0.05
    with pytest.raises(UnstoredError) as answered:
        await chat.manager.ask(message(STROKE))
    assert [(reply.skill, reply.choices) for reply in answered.value.replies] == [("safety", [])]
    is_back.set()
    async with asyncio.timeout(60):
        while not (history := await store.history("c", 0)):
            await asyncio.sleep(0.02)
    assert [turn.message.text for turn in history] == [STROKE]
    assert [each.event for each in await store.notifications.waiting()] == ["alert"]


def test_a_database_that_cannot_grow_is_not_ready_and_says_why(tmp_path):
    with Server(write_config(tmp_path, {"tally": TALLY}, connectors=BOTH)) as server:
        server.say("/tally 1")
        full = 10_000  # Past the log's size, and short of the database's.
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (full, resource.RLIM_INFINITY))
        assert [post(server, "2").status_code, server.http.get("/readyz").status_code] == [503, 503]
        assert "The database is unavailable: " in server.log.read_text()
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert server.http.get("/readyz").status_code == 200
        assert server.say("2")[0]["text"] == "Total: 3"


async def test_a_damaged_database_is_not_ready_and_says_why(tmp_path):
    file = tmp_path / "data/parlour.db"
    with closing(Store(f"sqlite:///{file}")) as store:
        await asyncio.gather(*(store.accept(message("x" * 3000)) for _ in range(50)))
        await store.database.run(lambda c: c.exec_driver_sql("UPDATE messages SET owner = NULL"))
    with file.open("r+b") as damaged:
        damaged.seek(-8 * 4096, os.SEEK_END)
        damaged.write(b"\xff" * 4 * 4096)
    with Server(write_config(tmp_path, {"tally": TALLY}, connectors=BOTH)) as server:
        for _ in range(600):
            if (ready := server.http.get("/readyz")).status_code != 200:
                break
            time.sleep(0.05)
        assert ready.json() == {"error": "The database is damaged."}
        assert "parlour restore" in server.log.read_text()
