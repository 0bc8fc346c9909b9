"""Chat and embedding models from `models:`, served on loopback."""

import pytest

from dialogue.messages import Activity
from skills.common.language import Completion, Prompt
from skills.faq.engine.writing import is_grounded
from tests.skills.common.language.chat_server import ChatServer
from tests.support.embeddings_server import EmbeddingsServer

QUOTED = "The car park behind the building has 40 spaces"


@pytest.fixture
async def writing(handbook, start_chat):
    with ChatServer(lambda messages: "Behind the building, free for two hours.") as server:
        skills = {"faq": {"sources": [handbook / "gym.md"], "model": "big"}}
        yield server, await start_chat(skills, models={"big": server.spec(timeout=2)})


async def test_a_model_words_the_answer_from_the_passages(writing):
    server, chat = writing
    [reply] = await chat.send("where can I park")
    assert (
        reply.text == "Behind the building, free for two hours.\n\nSource: gym.md, “Riverside Gym › Parking”"
    )
    assert Activity(kind="draft", text="Behind the") in chat.activity
    assert QUOTED in server.requests[0]["messages"][-1]["content"]
    await chat.send("/faq what is the capital of Peru")
    assert len(server.requests) == 1
    server.answer = lambda messages: "UNKNOWN"
    assert "I'm not sure" in (await chat.send("where can I park"))[0].text


async def test_the_passage_is_quoted_when_the_model_fails_or_invents_a_number(writing):
    server, chat = writing
    server.answer = lambda messages: "There are 400 spaces behind the building."
    for server.fault in None, 429, "cut", "hang":
        assert (await chat.send("where can I park"))[0].text.startswith(QUOTED)
    assert len(server.requests) == 4


def test_a_local_model_must_keep_to_the_passages_words():
    prompt = Prompt("", "Passage: Parking is free for two hours.")
    assert is_grounded(Completion("You can park for free.", True), prompt, strictly=True)
    assert not is_grounded(Completion("Parking is in the city garage.", True), prompt, strictly=True)


async def test_a_provider_embeds_the_documents_but_not_what_is_said_to_other_skills(handbook, start_chat):
    with EmbeddingsServer() as server:
        skills = {"faq": {"sources": [handbook / "gym.md"], "encoder": "far"}}
        chat = await start_chat(skills, models={"far": server.spec()})
        await chat.send("my private matter")
        assert (await chat.send("where can I park"))[0].text.startswith(QUOTED)
        assert "where can I park" in server.texts
        assert not any("private" in text for text in server.texts)
