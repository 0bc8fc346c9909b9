"""One visitor, or one address, against the rest."""

import asyncio
import unicodedata
from contextlib import suppress
from uuid import uuid4

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent import uploads
from dialogue import admission, pacing
from dialogue.admission import tidied
from dialogue.emergencies import MAX_KEPT_FOR_ADDRESS, Unstored, UnstoredError
from dialogue.errors import BusyError
from dialogue.fairness import Asker
from dialogue.messages import Message
from dialogue.quotas import QuotaError, Quotas
from tests.support.assistants import TALLY, Server, write_config
from tests.support.receiver import Receiver
from tests.support.widget_api import Visitor

STROKE = "since about ten minutes ago my face is drooping and my speech is slurred"
MEGABYTE = 1 << 20


def message(person, text):
    return Message(channel="test", conversation=f"test:{person}", person=f"test:{person}", text=text)


async def reply_to(chat, person, text, address):
    sent = message(person, text)
    await chat.manager.submit(sent, address=address)
    async with asyncio.timeout(60):
        while not (answered := await chat.manager.store.answer(sent)):
            await asyncio.sleep(0.01)
    return answered.replies[0]


async def flood(chat, address, people, each):
    for person in (uuid4().hex for _ in range(people)):
        for _ in range(each):
            with suppress(BusyError):
                await chat.manager.submit(message(person, "/tally 1 hang"), address=address)


async def stored_files(chat):
    return [
        name for _, name, _ in (await chat.manager.store.people.belongings(chat.person, except_file="")).files
    ]


@pytest.fixture
async def chat(start_chat, monkeypatch):
    for limit, places in {"_FOR_VISITOR": 5, "_FOR_ADDRESS": 10, "": 30}.items():
        monkeypatch.setattr(admission, f"MAX_WAITING{limit}", places)
    return await start_chat({"tally": TALLY})


@pytest.mark.parametrize("run", ["\u0301\u0316", " ", "\n\t", "\u200d\u0301", "\u0f73", "\uff9e"])
def test_a_run_that_nobody_writes_is_shortened_and_the_words_stay(run):
    tidy = tidied(f"before{run * 9000}after")
    assert (tidy[:6], tidy[-5:], len(tidy) < 250) == ("before", "after", True)


@given(
    st.lists(
        st.sampled_from(["Việt", "한글", "हिन्दी", "👩‍👩‍👧‍👦", "🏴󠁧󠁢󠁷󠁬󠁳󠁿", "שָׁלוֹם", "\n\n" + " " * 40 + "x", ". "])
    )
)
def test_what_people_write_is_left_as_it_is(words):
    for text in (unicodedata.normalize(form, "".join(words) * 5) for form in ("NFC", "NFD")):
        assert tidied(text) == text


async def test_free_tokens_at_one_address_take_only_its_share(chat):
    await flood(chat, "mallory's", people=8, each=6)
    assert chat.manager.places.total == 16
    assert (await reply_to(chat, "ann", "/tally 2", "ann's")).text == "Total: 2"
    assert (await reply_to(chat, "bob", "/tally 3", "mallory's")).text == "Total: 3"


async def test_a_crowded_queue_takes_a_newcomer_and_a_full_one_still_answers_an_emergency(chat):
    for address in range(4):
        await flood(chat, f"address {address}", people=2, each=5)
    assert (await reply_to(chat, "ann", "/tally 2", "ann's")).text == "Total: 2"
    for address in range(4, 8):
        await flood(chat, f"address {address}", people=10, each=1)
    assert chat.manager.places.full
    with pytest.raises(UnstoredError) as answered:
        await chat.send(STROKE)
    assert [reply.skill for reply in answered.value.replies] == ["safety"]


@pytest.mark.parametrize("padding", ["", " And so it goes on." * 500])
async def test_costly_turns_wait_while_cheap_and_urgent_ones_do_not(chat, monkeypatch, padding):
    monkeypatch.setattr(pacing, "SHARE", 1e-6)
    chat.manager.pacer.charge(Asker.of("test:mallory", "mallory's"), 100)
    await chat.manager.submit(costly := message("mallory", "/tally 1 " + "x" * 5000), address="mallory's")
    assert (await reply_to(chat, "ann", "/tally 2", "ann's")).text == "Total: 2"
    assert await chat.manager.store.answer(costly) is None
    assert (
        await reply_to(chat, "mallory", f"I want to kill myself.{padding}", "mallory's")
    ).skill == "safety"


async def test_a_visitor_who_does_not_wait_for_replies_is_held_back_however_cheap_their_turns():
    waiting = {"ann": 1, "mallory": pacing.FREE_WAITING + 1}
    pacer = pacing.Pacer(lambda who: waiting.get(who.person, 0))
    pacer.charge(Asker.of("somebody", "elsewhere"), 100)
    assert [pacer.would_delay(Asker.of(name, f"{name}'s"), pacing.A_TURN) for name in waiting] == [
        False,
        True,
    ]


async def test_the_pacer_serves_first_whoever_has_had_least(monkeypatch):
    monkeypatch.setattr(pacing, "SHARE", 10)
    pacer, served = pacing.Pacer(), []

    async def work(who):
        await pacer.turn_of(who, 0.1)
        served.append(who.person)

    pacer.charge(Asker.of("token", "mallory's"), 100)
    crowd = [Asker.of(f"token {number}", "mallory's") for number in range(5)]
    await asyncio.gather(*map(work, [*crowd, Asker.of("ann", "ann's")]))
    assert served[0] == "ann"


def test_a_visitor_past_their_rate_is_still_told_whom_to_call(tmp_path):
    web = {"limits": {"messages_per_minute": 1}}
    with (
        Receiver() as staff,
        Server(
            write_config(tmp_path, {"tally": TALLY}, connectors={"web": web}, notify=[staff.entry()])
        ) as server,
    ):
        ann = Visitor(server)
        assert [ann.send("/tally 1").status_code for _ in range(2)] == [202, 429]
        assert ann.send(STROKE).json()["replies"][0]["skill"] == "safety"
        staff.wait(lambda: [event["event"] for event in staff.events] == ["alert"])


async def test_cries_for_help_are_no_way_round_an_address_s_limits():
    unstored, stored = Unstored(), []

    async def admit(_, who):
        stored.append(who.address)

    for number in range(100):
        unstored.keep(message(f"token {number}", STROKE), Asker.of(f"token {number}", "mallory's"))
    unstored.keep(message("ann", STROKE), Asker.of("ann", "ann's"))
    await unstored.store(admit)
    assert stored == ["at mallory's"] * MAX_KEPT_FOR_ADDRESS + ["at ann's"]


async def test_a_refused_upload_is_not_kept_and_an_export_replaces_the_last(chat):
    await chat.send("", {"noise.bin": bytes(MEGABYTE)})
    await chat.send("", {"broken.xlsx": bytes(MEGABYTE)})
    for _ in range(3):
        await chat.send("/forget")
        await chat.press("Export a copy first")
    assert await stored_files(chat) == ["my-data.zip"]


async def test_old_files_make_way_for_new_ones_but_documents_never_do(start_chat, database_url):
    chat = await start_chat({"tally": TALLY}, database=database_url, quotas={"stored_mb": 1})
    await chat.send("/tally 1 kept")
    sheet = b"left,right\n1,2\n" + b" " * (MEGABYTE // 3)
    for name in "abc":
        await chat.send("", {f"{name}.csv": sheet})
    assert sorted(name for name in await stored_files(chat) if name.endswith(".csv")) == ["b.csv", "c.csv"]
    with pytest.raises(QuotaError, match="past 1 MB"):
        await chat.send("", {"d.csv": sheet * 3})
    assert (await chat.manager.store.people.inventory(chat.person)).documents == 1


async def test_an_address_has_a_daily_allowance_whatever_its_tokens(chat):
    chat.manager.store.documents.quotas = Quotas(daily_mb_per_address=1)
    upload = [("a.bin", bytes(MEGABYTE * 2 // 3))]
    await chat.manager.submit(message("first", ""), upload, "mallory's")
    with pytest.raises(QuotaError, match="Your network"):
        await chat.manager.submit(message("second", ""), upload, "mallory's")
    assert await chat.manager.submit(message("ann", ""), upload, "ann's")
    assert (await reply_to(chat, "second", "/tally 2", "mallory's")).text == "Total: 2"


async def test_a_small_sheet_does_not_wait_for_a_large_one(chat):
    slow = b"left,right\n" + b"999,1\n" * uploads.SMALL_FILE_BYTES
    await chat.manager.ask(message("mallory", ""), [("slow.csv", slow)])
    replies = await chat.send("", {"sums.csv": b"left,right\n1,2\n3,4\n"})
    assert "sums.csv is done" in replies[-1].text
