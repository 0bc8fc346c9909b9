"""Repeats, refusals, time-outs and outages."""

import asyncio
import logging
from itertools import count

from connectors.telegram import client, inbox
from dialogue import admission
from dialogue.store.database import UnavailableError
from tests.connectors.telegram.cast import LONG_TEXT, answer, said, until
from tests.support.bot_api import TOKEN


async def test_a_message_that_is_delivered_three_times_is_one_turn(api, bot):
    update = api.write(1, "/tally 1")
    for again in update, {**update, "update_id": next(api.update_ids)}:
        await until(lambda: not api.updates)
        api.updates.append(again)
    api.write(1, "1")
    await until(lambda: len(api.sent[1]) == 2)
    assert api.texts(1) == ["Total: 1", "Total: 2"]


async def test_update_ids_may_start_again(api, bot):
    first = api.write(1, "/tally 1")
    for total, start in (2, first["update_id"]), (3, 12):
        await until(lambda: "offset" not in api.called("getUpdates")[-1].values if not api.updates else False)
        api.update_ids = count(start)
        api.write(1, "1")
        await until(lambda total=total: f"Total: {total}" in api.texts(1))


async def test_an_update_is_not_confirmed_while_the_database_is_away(api, bot, monkeypatch):
    tries = []

    async def away(*arguments):
        tries.append(arguments)
        raise UnavailableError("away")

    with monkeypatch.context() as patch:
        patch.setattr(bot.manager.store, "accept", away)
        update = api.write(1, "/echo kept")
        await until(lambda: len(tries) > 3 and len(api.called("getUpdates")) > 3)
        assert api.updates == [update]
    assert await said(api, update) == "kept"
    await until(lambda: not api.updates)


async def test_a_429_at_start_up_is_waited_out(api, start_bot):
    api.fail("getMe", 429, retry_after=1)
    api.fail("getUpdates", 502, times=2)
    await start_bot()
    assert await said(api, api.write(1, "/echo hi")) == "hi"
    first, second = api.called("getMe")
    assert second.at - first.at >= 1


async def test_another_instances_webhook_is_left_alone(api, start_bot, caplog):
    api.webhook = theirs = "https://example.org/secret-path", "secret"
    await start_bot()
    await until(lambda: "not polling, as this bot has a webhook at example.org." in caplog.text)
    assert (api.webhook, len(api.called("getUpdates")), "secret-path" in caplog.text) == (theirs, 1, False)


async def test_one_chats_trouble_delays_no_other(api, bot):
    api.fail("sendMessage", 429, chat=1, retry_after=600)
    api.fail("sendMessage", 403, chat=2)
    api.fail("sendMessage", 500, chat=3, times=10**6)
    api.fail("sendMessage", chat=4, hangs="before")
    api.fail("getFile", hangs="before")
    upload = api.upload(5, "sums.csv", b"left,right\n2,3\n")
    for chat in range(1, 5):
        api.write(chat, "/echo first")
    await until(lambda: len({call.values["chat_id"] for call in api.called("sendMessage")}) == 4)
    assert await said(api, api.write(6, "/echo fine")) == "fine"
    assert [chat for chat in range(1, 7) if api.sent[chat]] == [6]
    assert upload in api.updates
    api.faults.clear()
    assert await said(api, api.write(2, "/echo unblocked")) == "unblocked"
    await until(lambda: api.texts(3) == api.texts(4) == ["first"] and api.sent[5] and not api.updates)
    assert sum(call.values["chat_id"] == 1 for call in api.called("sendMessage")) == 1


async def test_a_send_that_arrived_but_timed_out_is_repeated_at_most_once(api, start_bot, monkeypatch):
    monkeypatch.setattr(client, "REQUEST_SECONDS", 0.7)
    await start_bot()
    api.fail("sendMessage", hangs="after", times=3)
    api.write(1, "/echo first")
    api.write(1, "/echo second")
    await until(lambda: "second" in api.texts(1))
    assert api.texts(1)[:3] == ["first", "first", "second"]


async def test_a_delivery_goes_on_from_the_part_that_it_reached(api, bot, monkeypatch):
    record_sent, failures = bot.manager.store.record_sent, [UnavailableError("away")]

    async def fail_once_recorded(*arguments, **options):
        await record_sent(*arguments, **options)
        if failures:
            raise failures.pop()

    monkeypatch.setattr(bot.manager.store, "record_sent", fail_once_recorded)
    await answer(api, api.write(1, "/echo long"), 3)
    assert " ".join(api.texts(1)) == LONG_TEXT


async def test_what_telegram_refuses_is_said_in_words(api, bot):
    api.fail("sendPhoto", 400)
    api.fail("sendDocument", 404)
    assert (await answer(api, api.write(1, "/echo picture"), 2))[1]["text"] == "https://example.org/cat.png"
    assert "couldn't send story.md" in (await answer(api, api.write(1, "/echo file"), 2))[1]["text"]
    api.fail("sendMessage", 400)
    assert await said(api, api.write(1, "/greet")) == "What is your name?\n• Rather not say"


async def test_a_flood_from_one_person_is_turned_down_aloud(api, bot, monkeypatch):
    monkeypatch.setattr(admission, "MAX_WAITING_FOR_PERSON", 1)
    monkeypatch.setattr(inbox, "CROWDED_SECONDS", 0)
    api.write(1, "/tally 1 hang")
    assert "Too many" in await said(api, api.write(1, "2"))
    await until(lambda: not api.updates)


async def test_logs_hold_neither_the_token_nor_a_message(api, start_bot, caplog):
    caplog.set_level(logging.DEBUG)
    await start_bot()
    api.fail("sendMessage", 500, description=f"No upstream for /bot{TOKEN}/sendMessage")
    await answer(api, api.write(1, "/echo my private words"))
    await answer(api, api.upload(1, "photo.raw", b"content"))
    await start_bot(token="1:a-wrong-secret")
    await until(lambda: "token was refused" in caplog.text)
    logged = "".join(caplog.handler.format(r) for r in caplog.records if not r.name.startswith("uvicorn"))
    assert "No upstream" in logged
    for secret in TOKEN.partition(":")[2], "a-wrong-secret", "private words":
        assert secret not in logged


async def test_an_emergency_is_answered_while_the_database_is_away(api, bot, monkeypatch):
    await answer(api, api.write(1, "/echo hi"))

    async def away(_):
        raise UnavailableError("away")

    monkeypatch.setattr(bot.manager.store.database, "run", away)
    api.write(1, "/echo this one waits")
    await asyncio.sleep(1)  # The poller has by now failed to renew its lease.
    assert "call" in (await said(api, api.write(1, "my face is drooping and my speech is slurred"))).lower()
