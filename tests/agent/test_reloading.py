"""Editing a running assistant."""

import asyncio
import gc
import time
import weakref

import pytest

from agent.config import Config
from agent.console.inbox import Inbox
from agent.reloading import Live
from agent.testing import Chat
from tests.support.assistants import GREET, PLUG_INS, TALLY, Server, write_config

SKILLS = {"greet": GREET, "tally": TALLY}


def tally_saying(sentence):
    return {**SKILLS, "tally": {**TALLY, "replies": {"total": sentence}}}


@pytest.fixture
async def live(tmp_path):
    async with Live.of(Config.load(write_config(tmp_path, SKILLS))) as live, live.manager.running():
        yield live


async def test_only_what_changed_is_rebuilt_and_the_conversation_goes_on(live, tmp_path):
    chat, before = Chat(live.manager), live.manager.registry
    await chat.send("/tally 5")
    write_config(tmp_path, tally_saying("Sum: {total}"))
    await live.refresh()
    assert (await chat.send("1"))[0].text == "Sum: 6"
    assert live.manager.registry.skills["greet"] is before.skills["greet"]
    assert (
        live.manager.registry.interpreter.classifier.router.classifier
        is before.interpreter.classifier.router.classifier
    )


async def test_a_conversation_outlives_its_skill(live, tmp_path):
    chat = Chat(live.manager)
    await chat.send("/tally 5")
    await chat.send("/greet")
    write_config(tmp_path, {"tally": TALLY})
    await live.refresh()
    assert "no longer works" in (await chat.press("Rather not say"))[0].text
    assert (await chat.send("1"))[0].text == "Total: 6"


async def test_a_broken_edit_is_reported_and_mending_the_file_that_it_names_is_enough(live, tmp_path):
    plug_in = tmp_path / "mine.py"
    plug_in.write_text("\nclass :")
    write_config(tmp_path, {"greet": {**GREET, "type": "mine.py:Greet", "title": "Mine"}})
    await live.refresh()
    assert "mine.py:2: SyntaxError" in live.problem
    assert (await Chat(live.manager).send("/tally 1"))[0].text == "Total: 1"
    plug_in.write_text(PLUG_INS.read_text())
    await live.refresh()
    assert live.problem is None and live.manager.registry.skills["greet"].context.title == "Mine"


async def test_200_reloads_under_traffic_lose_no_turn_and_keep_no_old_skill(live, tmp_path, monkeypatch):
    monkeypatch.setattr("agent.reloading.SETTLE_SECONDS", 0)
    chat, versions, sent = Chat(live.manager), weakref.WeakSet(), 0
    await chat.send("/tally")

    async def edit():
        for number in range(200):
            write_config(tmp_path, tally_saying(f"{number}: {{total}}"))
            await live.refresh()
            versions.add(live.manager.registry.skills["tally"])

    editing = asyncio.create_task(edit())
    while not editing.done():
        await chat.send("1")
        sent += 1
        await asyncio.sleep(0.02)
    await editing
    assert (await chat.send("0"))[0].text == f"199: {sent}"
    async with asyncio.timeout(30):
        while len(versions) > 1:
            await asyncio.sleep(0.3)
            gc.collect()


def test_a_server_takes_up_a_saved_config_by_itself(tmp_path):
    with Server(write_config(tmp_path, SKILLS, connectors={})) as server:
        assert server.http.post("/model/parse", json={"text": "hi"}).status_code == 404
        write_config(tmp_path, tally_saying("Sum: {total}"), connectors={"rest": {}})
        deadline = time.monotonic() + 60
        while "Reloaded" not in server.log.read_text() and time.monotonic() < deadline:
            time.sleep(0.1)
        assert server.say("/tally 2")[0]["text"] == "Sum: 2"
        assert 'parlour_turns_total{reason="command",skill="tally"} 1' in server.http.get("/metrics").text


async def test_a_source_that_is_named_first_and_made_later_is_picked_up(live, tmp_path):
    write_config(tmp_path, {**SKILLS, "shop": {"type": "faq", "sources": ["./hours.csv"]}})
    await live.refresh()
    assert "does not exist" in live.problem
    (tmp_path / "hours.csv").write_text("question,answer\nWhen do you open?,At nine.\n")
    await live.refresh()
    assert live.problem is None and "shop" in live.assistant.skills


async def test_an_answer_to_a_consultation_that_was_removed_stays_out_of_the_inbox(tmp_path):
    config = write_config(tmp_path, {**SKILLS, "telemedicine": {}})
    async with Live.of(Config.load(config)) as live, live.manager.running():
        chat, inbox = Chat(live.manager), Inbox(live.manager, lambda: True)
        await chat.send("/telemedicine")
        write_config(tmp_path, SKILLS)
        await live.refresh()
        for text in "it burns when I pee", "and there is blood in it":
            await chat.send(text)
        await chat.other("bob").send("book me a flight")
        assert [entry.text for entry in await inbox.entries()] == ["book me a flight"]
