"""`parlour serve` with a bot: crashes, replicas, the webhook, and no token at all."""

import asyncio

from tests.connectors.telegram.cast import SKILLS, said, until
from tests.support.assistants import Server, write_config
from tests.support.bot_api import TOKEN

CHATS = range(1, 31)


def config_for(api, folder, settings=(), **keys):
    telegram = {"token": TOKEN, "api_url": api.url, **dict(settings)}
    return write_config(folder, SKILLS, connectors={"rest": {}, "telegram": telegram}, **keys)


async def test_thirty_chats_are_all_answered_after_kill_9(api, tmp_path):
    with Server(config_for(api, tmp_path)) as server:
        for chat in CHATS:
            api.write(chat, "/tally 1")
        await until(lambda: all(api.sent[chat] for chat in CHATS))
        # At the kill, ten turns are running, ten replies are on their way, and ten updates are unread.
        for chat in CHATS[10:20]:
            api.fail("sendMessage", chat=chat, hangs="before")
        for chat in CHATS[:20]:
            api.write(chat, "2 slowly" if chat <= 10 else "2")
        await until(lambda: not api.updates and not any(fault.times for fault in api.faults))
        server.kill()
        for chat in CHATS[20:]:
            api.write(chat, "2")
        server.start()
        await until(lambda: all("Total: 3" in api.texts(chat) for chat in CHATS))
        for chat in CHATS:
            api.write(chat, "4")
        await until(lambda: all(api.texts(chat)[-1] == "Total: 7" for chat in CHATS))
    assert TOKEN not in server.log.read_text()


async def test_one_replica_polls_and_the_other_takes_over(api, tmp_path, postgresql):
    config = config_for(api, tmp_path, database=postgresql.new_database())
    with Server(config) as first:
        assert await said(api, api.write(1, "/tally 1")) == "Total: 1"
        with Server(config):
            await until(lambda: len(api.menus()) == 2)
            await asyncio.sleep(0.5)
            assert api.conflicts == 0
            first.kill()
            assert await said(api, api.write(1, "2")) == "Total: 3"


async def test_the_webhook_needs_its_secret_and_others_are_served_during_a_429(api, tmp_path):
    api.fail("getMe", 429, retry_after=1, times=1000)
    with Server(config_for(api, tmp_path, {"webhook_url": "https://chat.example.org/"})) as server:
        assert server.say("/echo hi")[0]["text"] == "hi"
        api.faults.clear()
        url, secret = await until(lambda: api.webhook)
        assert url == "https://chat.example.org/webhooks/telegram/webhook"

        def post(update, secret=secret):
            headers = {"X-Telegram-Bot-Api-Secret-Token": secret}
            return server.http.post("/webhooks/telegram/webhook", json=update, headers=headers).status_code

        assert post({"update_id": 1, "message": api.message(1, "/tally 100")}, "wrong") == 403
        assert post({"update_id": 2, "message": "unreadable"}) == 200
        update = {"update_id": 3, "message": api.message(1, "/tally 1")}
        assert [post(update), post(update), post({"update_id": 1, "message": api.message(1, "2")})] == [
            200
        ] * 3
        await until(lambda: len(api.sent[1]) == 2)
    assert api.texts(1) == ["Total: 1", "Total: 3"]
    assert not api.called("getUpdates")


async def test_the_library_is_not_imported_until_a_token_is_saved_in_the_config(api, tmp_path):
    with Server(config_for(api, tmp_path, {"token": ""}), {"PYTHONPROFILEIMPORTTIME": "1"}) as server:
        assert server.say("/echo hi")[0]["text"] == "hi"
        imported = {line.rpartition("|")[2].strip() for line in server.log.read_text().splitlines()}
        assert "connectors.telegram.settings" in imported
        assert "telegram" not in imported
        config_for(api, tmp_path)
        api.fail("sendMessage", 500, times=10**6)
        update = api.write(1, "/echo kept")
        await until(lambda: api.called("sendMessage"))
        config_for(api, tmp_path, {"allowed_users": [1]})
        await until(lambda: len(api.called("getMe")) > 1)
        api.faults.clear()
        assert await said(api, update) == "kept"


async def test_removing_the_webhook_setting_goes_back_to_polling(api, tmp_path):
    with Server(config_for(api, tmp_path, {"webhook_url": "https://chat.example.org/"})) as server:
        await until(lambda: api.webhook)
        server.say("/echo it is recorded by now")
        config_for(api, tmp_path)
        assert await said(api, api.write(1, "/echo hi")) == "hi"


async def test_the_connector_is_added_and_changed_by_a_live_edit(api, tmp_path):
    with Server(write_config(tmp_path, SKILLS, connectors={"rest": {}})):
        config_for(api, tmp_path)
        assert await said(api, api.write(1, "/tally 1")) == "Total: 1"
        config_for(api, tmp_path, {"api_url": api.url.replace("127.0.0.1", "localhost")})
        await until(lambda: len(api.menus()) == 2)
        assert await said(api, api.write(1, "2")) == "Total: 3"


async def test_staff_reply_into_the_same_chat(api, tmp_path):
    with Server(config_for(api, tmp_path)) as server:
        assert "left them your request" in await said(api, api.write(1, "/person"))
        [case] = (await asyncio.to_thread(server.http.get, "/console/cases")).json()["cases"]
        reply = {"conversation": case["conversation"], "text": "Hello from the desk"}
        await asyncio.to_thread(server.http.post, "/console/cases/reply", json=reply)
        await until(lambda: "Staff: Hello from the desk" in "".join(api.texts(1)))
