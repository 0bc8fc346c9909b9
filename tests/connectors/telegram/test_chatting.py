"""What a person sees in a private chat."""

import pytest

from skills.common.tables import parse_table
from tests.connectors.telegram.cast import LONG_TEXT, answer, said, until
from tests.support.bot_api import buttons

FILE = {"file_id": "x", "file_unique_id": "x"}
PICTURE = {**FILE, "width": 1, "height": 1}
STICKER = {**PICTURE, "type": "regular", "is_animated": False, "is_video": False}


async def test_buttons_work_until_their_question_is_answered(api, bot):
    [question] = await answer(api, api.write(1, "/greet"))
    assert await said(api, api.press(1, question, "Rather not say")) == "Hello, anonymous!"
    assert "no longer works" in await said(api, api.press(1, question, "Rather not say"))
    await until(lambda: len(api.called("answerCallbackQuery")) == 2)


async def test_a_button_cannot_carry_a_command(api, bot):
    [question] = await answer(api, api.write(1, "/greet"))
    buttons(question)[0]["callback_data"] = "/forget"
    assert "no longer works" in await said(api, api.press(1, question, "Rather not say"))


async def test_the_menu_lists_skills_and_commands_and_its_entries_work(api, bot):
    [entries] = await until(api.menus)
    menu = {entry["command"]: entry["description"] for entry in entries}
    assert menu["forget"] == "Delete my data"
    assert menu["see_doctor"] == "Talks in private."
    assert await said(api, api.write(1, "/see_doctor")) == "What is wrong?"
    assert "Here is what I can do" in await said(api, api.write(1, "/start some-campaign"))


async def test_a_korean_conversation_has_a_korean_menu_and_refusals(api, bot):
    [entries] = await until(lambda: api.menus("ko"))
    assert {"command": "forget", "description": "내 데이터 삭제"} in entries
    assert "도와드릴" in await said(api, api.write(1, "/help 부탁해요"))
    assert "글과 파일만" in await said(api, api.write(1, None, dice={"emoji": "🎲", "value": 3}))


async def test_a_long_reply_is_split_at_sentence_ends_with_its_buttons_last(api, bot):
    messages = await answer(api, api.write(1, "/echo long"), 3)
    assert " ".join(message["text"] for message in messages) == LONG_TEXT
    assert all(message["text"].endswith("in it.") for message in messages)
    assert [bool(buttons(message)) for message in messages] == [False, False, True]


async def test_markup_stays_text(api, bot):
    for text in "<img src=x onerror=alert(1)>", "{name}", "=1+1", "a_b*c [x](y) &amp;":
        assert await said(api, api.write(1, f"/echo {text}")) == text
    assert not any("parse_mode" in call.values for call in api.called("sendMessage"))


async def test_pictures_and_files_go_out(api, bot):
    _, picture = await answer(api, api.write(1, "/echo picture"), 2)
    assert picture["photo"][0]["file_id"] == "https://example.org/cat.png"
    _, file = await answer(api, api.write(1, "/echo file"), 2)
    assert file["document"]["file_name"] == "story.md"
    assert api.files[file["document"]["file_id"]] == b"# Title"
    await answer(api, api.write(1, "/echo local picture"), 2)
    assert len(api.called("sendPhoto")) == 1


async def test_a_sheet_comes_back_with_its_results(api, bot):
    api.upload(1, "sums.csv", b"left,right\n2,3\n")
    [result] = await until(lambda: [message["document"] for message in api.sent[1] if "document" in message])
    [row] = parse_table(result["file_name"], api.files[result["file_id"]]).rows
    assert row.cells["total"] == "5"


async def test_a_file_that_cannot_be_fetched_gets_its_cause(api, bot):
    assert "up to 20 MB" in await said(api, api.upload(1, "big.csv", b"", size=21 << 20))
    api.fail("getFile", 400)
    assert "couldn't fetch a.csv" in await said(api, api.upload(1, "a.csv", b"left,right\n2,3\n"))


async def test_what_is_not_text_gets_a_short_reply_or_none_and_the_question_stands(api, bot):
    await answer(api, api.write(1, "/greet"))
    gif = {"animation": {**PICTURE, "duration": 1}, "document": FILE}
    for content in {"sticker": STICKER}, gif, {"voice": {**FILE, "duration": 1}}, {"photo": [PICTURE]}:
        assert "only text and files" in await said(api, api.write(1, **content))
    api.push(edited_message=api.message(1, "/greet", edit_date=1))
    api.push(message={"text": "no chat, no id"})
    api.push(something_new={})
    api.write(1, new_chat_title="A title")
    assert await said(api, api.write(1, "Ann")) == "Hello, Ann!"


async def test_an_emergency_in_a_caption_is_heard(api, bot):
    update = api.write(1, photo=[PICTURE], caption="my chest is crushing and my left arm is numb")
    assert "emergency" in (await answer(api, update, 2))[1]["text"].lower()


@pytest.mark.parametrize("status", [None, 400, 404, 500])
async def test_a_slow_turn_shows_typing_and_a_draft_but_needs_neither(api, bot, status):
    for method in ("sendChatAction", "sendMessageDraft", "setMyCommands") if status else ():
        api.fail(method, status, times=1000)
    await answer(api, api.write(1, "/tally"))
    assert await said(api, api.write(1, "2 slowly")) == "Total: 2"
    assert api.called("sendChatAction")[0].values["action"] == "typing"
    assert api.called("sendMessageDraft")[0].values["text"] == "working"


async def test_only_listed_people_are_answered_and_sentences_can_be_reworded(api, start_bot):
    bot = await start_bot(allowed_users=[1, "@User2"], replies={"not_allowed": "Nein, {user}."})
    assert [await said(api, api.write(n, "/echo hi")) for n in (1, 2, 3)] == ["hi", "hi", "Nein, 3."]
    assert (await bot.manager.store.people.inventory("telegram:3")).messages == 0
