"""A short fault run, proof that it can fail, and what happens to a poisonous message or a flood."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from dialogue.admission import MAX_WAITING_FOR_PERSON
from dialogue.errors import BusyError
from dialogue.messages import Message
from dialogue.store.schema import messages
from tests.faults.run import FaultRun
from tests.support.assistants import TALLY, Server, write_config


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
@pytest.mark.usefixtures("postgresql")
def test_nothing_is_lost_repeated_or_reordered(kind, tmp_path):
    faults = {"kill": 2, "freeze": 1, "kill_workers": 1, "restart_database": 1}
    problems, _ = FaultRun(kind, tmp_path, turns=300, faults=faults).run()
    assert problems == []


@pytest.mark.usefixtures("postgresql")
def test_the_run_fails_without_the_conditional_commit(tmp_path):
    sabotage = {"WITHOUT_CONDITIONAL_COMMIT": "1"}
    runs = (
        FaultRun(
            "postgresql", tmp_path, turns=0, faults={"freeze": 1, "kill_workers": 1}, seed=seed, env=sabotage
        )
        for seed in range(4)  # A freeze may happen to catch no turn in flight.
    )
    assert any(run.run()[0] for run in runs)


async def left_by_dying_processes(chat, text, deaths):
    """The replies to it."""
    poison = Message(channel="test", conversation=chat.conversation, person=chat.person, text=text)
    store = chat.manager.store

    def leave_behind(connection):
        row = store._insert(connection, poison, False)
        connection.execute(
            messages.update().filter_by(id=row).values(owner="dead", lease_until=0, attempts=deaths - 1)
        )

    await store.database.run(leave_behind)
    return (await chat.manager.ask(poison)).replies


async def test_a_message_that_processes_keep_dying_with_is_set_aside(start_chat):
    chat = await start_chat({"tally": TALLY})
    await chat.send("/tally 5")
    assert "set it aside" in (await left_by_dying_processes(chat, "1 raise", deaths=3))[0].text
    assert (await chat.send("2"))[0].text == "Total: 7"


async def test_an_emergency_gets_one_more_try_before_it_is_set_aside(start_chat, busy_staff):
    chat = await start_chat({"tally": TALLY}, notify=[busy_staff.entry()])
    stroke = "my face is drooping and my speech is slurred"
    assert (await left_by_dying_processes(chat, stroke, deaths=3))[0].skill == "safety"
    assert [each.event for each in await chat.manager.store.notifications.waiting()] == ["alert"]
    [apology, numbers] = await left_by_dying_processes(chat, stroke, deaths=4)
    assert ("set it aside" in apology.text, numbers.text) == (True, chat.manager.registry.guard.numbers())


async def test_a_flood_is_refused_but_can_still_be_cancelled(start_chat):
    chat = await start_chat({"tally": TALLY})

    def message(text):
        return Message(channel="test", conversation=chat.conversation, person=chat.person, text=text)

    await chat.manager.submit(message("/tally 1 hang"))
    await asyncio.gather(*(chat.manager.submit(message("/tally")) for _ in range(MAX_WAITING_FOR_PERSON - 1)))
    with pytest.raises(BusyError):
        await chat.send("1")
    assert (await chat.other("bob").send("/tally 2"))[0].text == "Total: 2"
    await chat.send("/cancel")
    assert (await chat.send("/tally 3"))[0].text == "Total: 3"


def test_readiness_follows_the_database(tmp_path, postgresql):
    config = write_config(
        tmp_path, {"tally": TALLY}, connectors={"rest": {}}, database=postgresql.new_database()
    )
    with Server(config) as server:
        server.say("/tally 1")
        postgresql.kill()
        try:
            assert [server.http.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 503]
            refused = server.http.post("/webhooks/rest/webhook", json={"sender": "ann", "message": "2"})
            assert refused.status_code == 503
        finally:
            postgresql.start()
        assert server.say("2")[0]["text"] == "Total: 3"


def test_one_replica_can_stop_a_turn_that_another_is_running(tmp_path, postgresql):
    database = postgresql.new_database()
    config = write_config(tmp_path, {"tally": TALLY}, connectors={"rest": {}}, database=database)
    with Server(config) as one, Server(config) as other, ThreadPoolExecutor() as threads:
        one.say("/tally 5")
        stuck = threads.submit(one.say, "1 hang")
        while "parlour_waiting_messages 1" not in one.http.get("/metrics").text:
            time.sleep(0.05)
        one.http.get("/readyz")  # It is answered after the message has been stored.
        assert other.say("/cancel")[0]["text"].startswith("Stopped")
        assert stuck.result() == []
        assert other.say("2")[0]["text"] == "Total: 7"
