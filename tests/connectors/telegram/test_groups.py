"""Groups: who is answered, and what stays private."""

from tests.connectors.telegram.cast import answer, said, until
from tests.support.bot_api import BOT, buttons, chat_of

GROUP = -(2**52) + 1
NAME = f"@{BOT['username']}"


def in_topic(number):
    return {"message_thread_id": number, "is_topic_message": True}


async def test_it_answers_only_when_addressed(api, bot):
    for text in "hello", "/help@other_bot", "/roll", f"{NAME}2 hello", f"write to me{NAME}":
        api.write(1, text, GROUP)
    api.write(1, "hello", GROUP, reply_to_message=api.message(2, "hi", GROUP))
    api.write(1, "/help", GROUP, **{"from": {**BOT, "id": 9}})
    update = api.write(1, f"{NAME.upper()}, let me introduce myself", GROUP)
    [question] = await answer(api, update)
    assert question["reply_to_message"]["message_id"] == update["message"]["message_id"]
    assert await said(api, api.write(1, "Ann", GROUP, reply_to_message=question)) == "Hello, Ann!"
    assert await said(api, api.write(1, f"/echo{NAME} hi", GROUP)) == "hi"
    assert api.texts(GROUP) == ["What is your name?", "Hello, Ann!", "hi"]


async def test_each_person_and_topic_has_its_own_state(api, bot):
    places = [(1, {}), (2, {}), (1, in_topic(5))]
    for number, (person, topic) in enumerate(places, 1):
        await answer(api, api.write(person, f"/tally {number}", GROUP, **topic))
    for number, (person, topic) in enumerate(places, 1):
        [reply] = await answer(api, api.write(person, f"{NAME} 10", GROUP, **topic))
        assert reply["text"] == f"Total: {10 + number}"
        assert reply.get("message_thread_id") == topic.get("message_thread_id")
    in_a_chain_of_replies = api.write(1, f"{NAME} 10", GROUP, message_thread_id=77)
    assert await said(api, in_a_chain_of_replies) == "Total: 21"


async def test_somebody_elses_button_does_nothing(api, bot):
    [first] = await answer(api, api.write(1, "/greet", GROUP))
    await answer(api, api.write(2, "/greet", GROUP))
    api.press(2, first, "Rather not say")
    [toast] = await until(lambda: api.called("answerCallbackQuery"))
    assert "somebody else" in toast.values["text"]
    assert await said(api, api.write(2, f"{NAME} Bob", GROUP)) == "Hello, Bob!"
    assert await said(api, api.press(1, first, "Rather not say")) == "Hello, anonymous!"


async def test_a_private_skill_and_forgetting_move_to_the_private_chat(api, bot):
    for request, reply in ("/see_doctor", "What is wrong?"), (f"/FORGET{NAME} now", "Messages: 4."):
        [refusal] = await answer(api, api.write(1, request, GROUP))
        [button] = buttons(refusal)
        address, _, start = button["url"].partition("?start=")
        assert address == f"https://t.me/{BOT['username']}"
        assert reply in await said(api, api.write(1, f"/start {start}"))
    await answer(api, api.write(1, f"{NAME} export", GROUP))
    assert not api.called("sendDocument")
    await answer(api, api.press(1, api.sent[1][-1], "Export a copy first"), 2)
    assert [call.values["chat_id"] for call in api.called("sendDocument")] == [1]


async def test_somebody_who_writes_in_a_chats_name_gets_choices_as_text(api, bot):
    anonymous = {"from": None, "sender_chat": chat_of(GROUP)}
    assert (
        await said(api, api.write(1, "/greet", GROUP, **anonymous)) == "What is your name?\n• Rather not say"
    )
    assert await said(api, api.write(1, f"{NAME} rather not say", GROUP, **anonymous)) == "Hello, anonymous!"


async def test_a_conversation_follows_its_group_to_a_new_id(api, bot):
    await answer(api, api.write(1, "/tally 1", -5))
    api.moved[-5] = GROUP
    api.write(1, chat=GROUP, migrate_from_chat_id=-5)
    assert await said(api, api.write(1, f"{NAME} 2", GROUP)) == "Total: 3"


async def test_a_reply_follows_a_group_that_moved_meanwhile(api, bot):
    api.moved[-5] = GROUP
    api.write(1, "/echo hi", -5)
    assert await until(lambda: api.texts(GROUP)) == ["hi"]
