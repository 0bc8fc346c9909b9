"""The OpenAI-compatible routes, driven by OpenAI's own client."""

import base64
import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import openai
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from agent.assistant import Assistant
from agent.config import Config
from connectors.completions.bookmarks import CHAT_BYTES, Bookmark, unmarked
from connectors.completions.markdown import written
from dialogue.blocks import Table
from dialogue.messages import Message, Reply
from tests.support.assistants import GREET, PLUG_INS, TALLY, TOKEN, Server, write_config

EMERGENCY = "I have crushing chest pain and can't breathe"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    skills = {"greet": GREET, "tally": TALLY, "diary": {"type": f"{PLUG_INS}:Diary"}}
    config = write_config(tmp_path_factory.mktemp("v1"), skills, connectors={}, quotas={"daily_mb": 1})
    with Server(config) as running:
        yield running


@pytest.fixture(scope="module")
def client(server):
    with openai.OpenAI(base_url=f"{server.url}/v1", api_key=TOKEN, max_retries=0) as opened:
        yield opened


class Chat:
    """Keeps a history and resends it, as a chat client does."""

    def __init__(self, client, history=(), **options):
        self.client, self.history, self.options = client, list(history), options

    def say(self, content):
        self.history.append({"role": "user", "content": content})
        answer = self.client.chat.completions.create(model="parlour", messages=self.history, **self.options)
        if self.options.get("stream"):
            text = "".join(chunk.choices[0].delta.content or "" for chunk in answer)
        else:
            text = answer.choices[0].message.content
        self.history.append({"role": "assistant", "content": text.strip()})
        return unmarked(text)

    def before_last(self, exchanges=1):
        return Chat(self.client, self.history[: -2 * exchanges], **self.options)


def turns_taken(server):
    counts = re.findall(r"^parlour_turns_total\S* (\S+)", server.http.get("/metrics").text, re.MULTILINE)
    return sum(map(float, counts))


def test_the_token_is_the_key(client):
    assert [model.id for model in client.models.list()] == [client.models.retrieve("parlour").id]
    with pytest.raises(openai.AuthenticationError, match="operator token"):
        Chat(client.with_options(api_key="wrong")).say("hello")


@pytest.mark.parametrize("options", [{}, {"stream": True}, {"user": "ann"}], ids=str)
def test_identical_openings_are_separate_conversations(client, options):
    first, second = Chat(client, **options), Chat(client, **options)
    assert first.say("/tally 1") == second.say("/tally 1") == "Total: 1"
    assert [first.say("2"), second.say("2"), first.say("2"), second.say("10")] == [
        f"Total: {total}" for total in (3, 3, 5, 13)
    ]


def test_a_regenerate_counts_once_and_an_edit_replaces_what_followed(client):
    chat = Chat(client)
    assert [chat.say(text) for text in ("/tally 1", "20", "300")][-1] == "Total: 321"
    assert chat.before_last().say("300") == "Total: 321"
    edited = chat.before_last(2)
    assert [edited.say("50"), edited.say("300")] == ["Total: 51", "Total: 351"]
    assert chat.say("4000") == "Total: 4321"


def test_an_edit_takes_back_what_was_saved_and_the_old_branch_keeps_it(client):
    chat = Chat(client)
    assert [chat.say(f"/diary {word}") for word in ("Mara", "lit", "it")][-1] == "Mara lit it"
    edited = chat.before_last(2)
    assert edited.say("/diary broke") == "Mara broke"
    assert chat.say("/diary again") == "Mara lit it again"
    assert edited.say("/diary it") == "Mara broke it"


def test_an_edit_never_takes_back_what_another_conversation_saved(client):
    first, second = Chat(client, user="writer"), Chat(client, user="writer")
    first.say("/diary one"), first.say("/diary two"), second.say("/diary three")
    assert first.before_last().say("/diary four") == "one two three four"


async def test_an_edit_goes_back_on_either_database(tmp_path, database_url):
    config = write_config(tmp_path, {"diary": {"type": f"{PLUG_INS}:Diary"}}, database=database_url)
    with closing(Assistant(Config.load(config))) as assistant, assistant.manager() as manager:
        async with manager.running():
            for word, follows in ("one", 0), ("two", 1), ("three", 1), ("four", 2):
                sent = Message(
                    channel="c", conversation="c", person="p", text=f"/diary {word}", follows=follows
                )
                answered = await manager.ask(sent)
    assert answered.replies[0].text == "one two four"


def test_an_opening_can_be_retried_with_a_key(client, server):
    before, chats = turns_taken(server), [Chat(client, extra_headers={"Idempotency-Key": "k"}) for _ in "ab"]
    assert chats[0].say("/tally 1") == chats[1].say("/tally 1") and chats[0].history == chats[1].history
    assert turns_taken(server) == before + 1


def test_a_retry_while_the_turn_runs_joins_it(client):
    chat = Chat(client)
    chat.say("/tally 1")
    copies = [Chat(client, chat.history) for _ in range(3)]
    with ThreadPoolExecutor() as threads:
        assert set(threads.map(lambda copy: copy.say("2 slowly"), copies)) == {"Total: 3"}
    assert copies[0].say("1") == "Total: 4"


def test_a_history_that_is_shared_with_another_user_gives_them_nothing(client):
    ann = Chat(client, user="ann")
    ann.say("/tally 7")
    assert Chat(client, ann.history, user="bo").say("/tally 1") == "Total: 1"
    assert ann.say("1") == "Total: 8"


def test_system_messages_greetings_parts_and_a_trimmed_history(client):
    chat = Chat(client, [{"role": "system", "content": "/tally 9"}, {"role": "assistant", "content": "Hi!"}])
    assert chat.say([{"type": "text", "text": "/tally 1"}]) == "Total: 1"
    chat.history = [{"role": "assistant", "content": [{"type": "text", "text": chat.history[-1]["content"]}]}]
    assert chat.say("2") == "Total: 3"


def test_a_pasted_reply_leads_nowhere(client):
    other, chat = Chat(client), Chat(client)
    other.say("/tally 5")
    chat.say("/greet")
    assert chat.say(other.history[-1]["content"]) == "Hello, Total: 5!"


@pytest.mark.parametrize("typed", ["/1", "rather not say"])
def test_a_button_is_pressed_by_its_number_or_title(client, typed):
    chat = Chat(client)
    assert chat.say("/greet") == "What is your name?\n\n`/1` Rather not say"
    assert chat.say("Ann") == "Hello, Ann!"
    assert chat.before_last().say(typed) == "Hello, anonymous!"


def test_a_stream_shows_drafts_apart_and_ends_with_usage(client):
    messages = [{"role": "user", "content": "/tally 2 slowly"}]
    with client.chat.completions.stream(
        model="any", messages=messages, stream_options={"include_usage": True}
    ) as stream:
        whole = stream.get_final_completion()
    [choice] = whole.choices
    assert (unmarked(choice.message.content), choice.message.reasoning_content) == ("Total: 2", "working")
    assert choice.finish_reason == "stop" and whole.usage.total_tokens == 0


def test_an_emergency_stops_a_turn_that_the_client_gave_up_on(client):
    chat = Chat(client)
    chat.say("/tally 1")
    chat.history.append({"role": "user", "content": "2 hang"})
    with client.chat.completions.create(model="parlour", messages=chat.history, stream=True) as stream:
        next(stream)
    chat.history.append({"role": "assistant", "content": ""})
    assert "emergency" in chat.say(EMERGENCY).lower()


@pytest.mark.parametrize(
    "prompt",
    [
        "### Task:\nGenerate a concise, 3-5 word title.\n<chat_history>\nUSER: {said}\nASSISTANT: {reply}",
        "Provide a concise title for the conversation.\n\nConversation:\nUser: {said}\nAI: {reply}",
        "Please generate a four to five word title summarizing our conversation without any punctuation.",
    ],
    ids=["task", "quoted", "appended"],
)
def test_a_request_for_a_title_is_no_turn(client, server, prompt):
    chat = Chat(client)
    chat.say(EMERGENCY)
    before, text = turns_taken(server), prompt.format(said=EMERGENCY, reply=chat.history[-1]["content"])
    title = Chat(client, chat.history if text == prompt else []).say(text)
    assert (json.loads(title)["title"] if "###" in text else title) == "I have crushing chest pain and"
    assert turns_taken(server) == before


def test_a_person_who_mentions_a_title_is_still_heard(client):
    chat = Chat(client)
    chat.say("/greet")
    assert "emergency" in chat.say(f"Give a concise title to this chat. {EMERGENCY}").lower()


def test_a_files_result_comes_in_the_same_reply_with_a_signed_link(client):
    data = "data:text/csv;base64," + base64.b64encode(b"left,right\n1,2\n").decode()
    reply = Chat(client).say([{"type": "file", "file": {"filename": "sums.csv", "file_data": data}}])
    [address] = re.findall(r"\[sums-tally.xlsx\]\((\S+)\)", reply)
    assert httpx.get(address, trust_env=False).content.startswith(b"PK")
    assert httpx.get(address.replace("signature=", "signature=0"), trust_env=False).status_code == 404


def test_a_picture_is_declined_and_its_caption_is_guarded(client):
    picture = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
    assert ".csv" in Chat(client).say([picture])
    assert "emergency" in Chat(client).say([{"type": "text", "text": EMERGENCY}, picture]).lower()


@pytest.mark.parametrize("stream", [False, True])
def test_a_refusal_names_its_cause_and_the_chat_goes_on(client, stream):
    chat = Chat(client, stream=stream)
    chat.say("/tally 1")
    with pytest.raises(openai.APIError, match="too long"):
        chat.say("a" * 30_000)
    assert chat.say("2") == "Total: 3"


def test_quotas_apply(client):
    data = base64.b64encode(b"left,right\n" + b"1,2\n" * 400_000).decode()
    with pytest.raises(openai.APIStatusError) as refused:
        Chat(client).say([{"type": "file", "file": {"filename": "sums.csv", "file_data": data}}])
    assert refused.value.status_code == 413


@pytest.mark.parametrize(
    ("messages", "cause"),
    [
        ([], "messages"),
        ([{"role": "assistant", "content": "Once"}], "must be the user's"),
        ([{"role": "user", "content": [{"type": "file", "file": {"file_data": "é"}}]}], "Base64"),
    ],
)
def test_a_bad_request_is_told_the_cause(client, messages, cause):
    with pytest.raises(openai.BadRequestError, match=cause):
        client.chat.completions.create(model="parlour", messages=messages)


def test_a_reply_from_staff_comes_with_the_next_answer(client, server):
    chat = Chat(client)
    chat.say("/person")
    [case] = server.http.get("/console/cases").json()["cases"]
    sent = {"conversation": case["conversation"], "text": "Dr Oh here.", "hands_back": True}
    assert server.http.post("/console/cases/reply", json=sent).status_code == 200
    reply = chat.say("/tally 1")
    assert "Dr Oh here." in reply and reply.endswith("Total: 1")
    assert chat.say("1") == "Total: 2"


def test_what_is_forgotten_does_not_come_back_with_an_old_history(client):
    chat = Chat(client)
    chat.say("/tally 5")
    old = Chat(client, chat.history)
    chat.say("/forget")
    chat.say("/1")
    assert old.say("/tally 1") == "Total: 1"


@given(st.binary(min_size=CHAT_BYTES, max_size=CHAT_BYTES), st.integers(0, 2**24 - 1), st.text())
def test_a_bookmark_is_read_back(chat, turn, text):
    marked = text + str(Bookmark(chat, turn))
    assert Bookmark.last_in(marked) == (chat, turn) and unmarked(marked) == text


def test_formulas_and_quoted_markup_stay_text():
    table = Table(columns=["a", "b"], rows=[["|x|", "2*y*z"]])
    reply = Reply(text="2*x*y and 3*x, <img src=x> ![a](b) `a*b`", blocks=[table])
    page = MarkdownIt("commonmark").enable("table").render(written([reply], {}, str))
    assert "<em>" not in page and "<img" not in page
    assert "<code>2*x*y</code>" in page and "<td>|x|</td>" in page
