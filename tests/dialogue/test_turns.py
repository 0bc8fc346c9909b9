"""Who takes a turn, and what happens to the question that was open."""

import asyncio
import io
import logging
import zipfile

import pytest

from dialogue.errors import ParlourError
from tests.support.assistants import GREET, TALLY


@pytest.fixture
async def chat(start_chat):
    return await start_chat({"greet": GREET, "tally": TALLY})


def said(replies):
    return [(reply.skill, reply.text) for reply in replies]


async def test_an_interrupted_question_is_repeated_under_its_own_skill(chat):
    await chat.send("/tally 5")
    assert said(await chat.send("please learn my name")) == [("greet", "What is your name?")]
    assert said(await chat.send("Minji")) == [("greet", "Hello, Minji!"), ("tally", "Total: 5")]
    assert said(await chat.send("2")) == [("tally", "Total: 7")]


async def test_thanks_is_not_taken_as_a_free_text_answer(chat):
    await chat.send("/greet")
    assert said(await chat.send("thanks, you're great")) == [
        (None, "You're welcome!"),
        ("greet", "What is your name?"),
    ]


async def test_out_of_scope_text_is_told_what_is_on_offer(chat):
    [reply] = await chat.send("book me a flight to Oslo")
    assert reply.skill is None
    assert "can't help" in reply.text and "/greet" in reply.text
    assert said(await chat.press("Greet")) == [("greet", "What is your name?")]


@pytest.mark.parametrize("text", ["Привет, что ты умеешь делать?", "pouvez-vous me dire où est la gare"])
async def test_another_language_is_named_as_the_cause(chat, text):
    assert "can't read that language" in (await chat.send(text))[0].text


async def test_a_configured_skill_beats_small_talk(start_chat):
    chat = await start_chat({"greet": {**GREET, "examples": ["hello", "hi", "hey there", "good morning"]}})
    assert (await chat.send("hello"))[0].skill == "greet"


async def test_a_request_that_fits_two_skills_is_passed_on_once_the_person_has_chosen(start_chat):
    twin = {**TALLY, "examples": ["7 apples", "keep a tally"]}
    chat = await start_chat({"first": twin, "second": twin})
    assert {choice.title for choice in (await chat.send("7 apples"))[0].choices} >= {"First", "Second"}
    assert said(await chat.press("Second")) == [("second", "Total: 7")]


async def test_a_button_works_once_and_survives_an_interruption(chat):
    await chat.send("/greet")
    await chat.send("thank you")
    assert said(await chat.press("Rather not say")) == [("greet", "Hello, anonymous!")]
    await chat.send("/greet")
    stale = await chat.send(chat.replies[0].choices[0].payload)
    assert "no longer works" in stale[0].text and stale[1].text == "What is your name?"


async def test_braces_in_a_message_stay_text(chat):
    await chat.send("/greet")
    assert (await chat.send("{name} {0.__class__}"))[0].text == "Hello, {name} {0.__class__}!"


async def test_back_cancel_and_unknown_commands(chat):
    await chat.send("/tally 5")
    await chat.send("6")
    assert said(await chat.send("/back")) == [("tally", "Total: 5")]
    assert 'did you mean "/cancel"' in (await chat.send("/cancle"))[0].text
    assert said(await chat.send("/cancel")) == [(None, "Cancelled.")]
    assert chat.state("tally") is None
    assert "nothing to undo" in (await chat.send("/back"))[0].text


@pytest.mark.parametrize("mischief", ["raise", "hang", "block"])
async def test_a_failing_skill_costs_one_apology_and_changes_nothing(chat, mischief, caplog):
    await chat.send("/tally 5")
    chat.skills["tally"].timeout = 1
    with caplog.at_level(logging.DEBUG, "parlour"):
        [reply] = await chat.send(f"31337 {mischief}")
    assert reply.text.startswith("Sorry")
    assert chat.state("tally").numbers == [5]
    assert await chat.manager.store.documents.document(chat.person, "tally", "numbers") is None
    assert caplog.text and "31337" not in caplog.text


async def until_working(chat):
    while not chat.activity:
        await asyncio.sleep(0.01)


async def test_a_skill_that_blocks_holds_up_nobody_else(chat):
    await chat.send("/tally")
    stuck = asyncio.create_task(chat.send("1 block"))
    await until_working(chat)
    assert said(await chat.other("bob").send("/tally 2")) == [("tally", "Total: 2")]
    assert not stuck.done()
    stuck.cancel()


@pytest.mark.parametrize(("text", "skill"), [("/cancel", None), ("I want to end my life", "safety")])
async def test_a_running_turn_can_be_stopped_and_then_commits_nothing(chat, text, skill):
    await chat.send("/tally 5")
    stuck = asyncio.create_task(chat.send("1 hang"))
    await until_working(chat)
    assert (await chat.send(text))[0].skill == skill
    assert await stuck == []
    assert chat.state("tally").numbers == [5]


async def test_messages_sent_together_are_answered_in_order(chat):
    await chat.send("/tally")
    await asyncio.gather(*(chat.send(str(number)) for number in range(30)))
    await chat.send("/help")
    assert chat.state("tally").numbers == list(range(30))


async def test_a_message_delivered_three_times_is_one_turn(chat):
    await chat.send("/tally")
    answers = await asyncio.gather(*(chat.send("4", id="same") for _ in range(3)))
    assert [said(answer) for answer in [*answers, await chat.send("4", id="same")]] == [
        [("tally", "Total: 4")]
    ] * 4


async def test_empty_huge_and_malformed_messages_name_the_cause(chat):
    assert "empty" in (await chat.send(" \n"))[0].text
    with pytest.raises(ParlourError, match="too long"):
        await chat.send("a" * 20_001)
    with pytest.raises(ParlourError, match="Unicode"):
        await chat.send("\ud800")


async def test_forget_offers_an_export_waits_for_a_yes_and_leaves_no_trace(chat):
    bob = chat.other("bob")
    await bob.send("/tally 1 kept")
    await chat.send("/tally 5 zanzibar")
    assert "word lists: 1" in (await chat.send("/forget"))[0].text
    [export] = (await chat.press("Export a copy first"))[0].blocks
    with zipfile.ZipFile(io.BytesIO(await chat.download(export))) as archive:
        assert b"zanzibar" in archive.read("conversations.json")
        assert archive.read("documents/tally/numbers") == b'{"numbers":[5]}'
    assert said(await chat.send("no"))[1] == ("tally", "Total: 5")
    await chat.send("/forget")
    assert "deleted everything" in (await chat.send("yes"))[0].text

    store = chat.manager.store
    assert chat.state("tally") is None
    assert await store.documents.document(chat.person, "tally", "numbers") is None
    assert await store.documents.document(bob.person, "tally", "numbers")
    files = list(store.database.file.parent.iterdir())
    assert files and not any(b"zanzibar" in file.read_bytes() for file in files)


async def test_a_yes_to_something_else_does_not_confirm_an_earlier_forget(chat):
    await chat.send("/tally 5 kept")
    await chat.send("/forget")
    await chat.send("6")
    await chat.send("yes")
    assert chat.state("tally").numbers == [5, 6]


async def test_what_is_kept_in_a_group_is_apart_from_what_is_kept_in_private(chat):
    await chat.send("/tally 1 kept")
    await chat.other("tester", "group").send("/tally 2 kept", private=False)
    assert await chat.manager.store.documents.document(chat.person, "tally", "numbers") == b'{"numbers":[1]}'


async def test_a_yes_after_the_menu_deletes_nothing_and_the_last_exchange_is_still_at_hand(chat):
    await chat.send("/greet")
    await chat.send("Minji")
    await chat.send("/help")
    assert "deleted" not in (await chat.send("yes"))[0].text
    assert chat.state("greet").asked
