"""`interpreter: {model: NAME}`: a chat model is asked only about a doubt, and only for a command."""

import json
from dataclasses import replace

import pytest

from tests.support.assistants import TALLY
from tests.support.llama_server import LlamaServer

TWIN = {**TALLY, "examples": ["7 apples", "please keep a tally of my parcels"]}
NOWHERE = {"provider": "openai", "model": "none", "options": {"base_url": "http://127.0.0.1:9/v1"}}


def listen(chat, answer=None):
    """Notes each request to the model and its answer. With `answer`, the model is not asked."""
    registry, heard = chat.manager.registry, []
    ask = registry.adviser.complete

    async def complete(instruction, request, schema):
        heard.append((request, await ask(instruction, request, schema) if answer is None else answer))
        return heard[-1][1]

    registry.adviser = replace(registry.adviser, complete=complete)
    return heard


async def test_a_real_server_is_held_to_the_schema_and_its_choice_is_carried_out(start_chat):
    with LlamaServer() as server:
        keys = {"models": {"judge": server.spec()}, "interpreter": {"model": "judge", "seconds": 300}}
        chat = await start_chat({"first": TWIN, "second": TWIN}, **keys)
        heard = listen(chat)
        await chat.send("thank you")
        assert heard == []
        [reply] = await chat.send("7 apples")
    [(_, answer)] = heard
    assert (reply.skill or "unsure") == json.loads(answer)["command"]


@pytest.mark.parametrize(
    ("answer", "skill"),
    [
        ('{"command": "second"}', "second"),
        ('{"command": "unsure"}', None),
        ('{"command": "safety"}', None),
        ("Sure! The total is 99.", None),
    ],
)
async def test_only_a_command_on_offer_is_taken(start_chat, answer, skill):
    chat = await start_chat(
        {"first": TWIN, "second": TWIN}, models={"m": NOWHERE}, interpreter={"model": "m"}
    )
    listen(chat, answer)
    [reply] = await chat.send("7 apples")
    assert reply.skill == skill and ("Total: 7" if skill else "not sure which") in reply.text


@pytest.mark.parametrize("allowed", [False, True])
async def test_a_confidential_exchange_is_sent_only_if_the_operator_says_so(start_chat, allowed):
    skills, settings = {"first": TWIN, "second": TWIN}, {"model": "m", "confidential": allowed}
    chat = await start_chat(skills | {"telemedicine": {}}, models={"m": NOWHERE}, interpreter=settings)
    heard = listen(chat, '{"command": "unsure"}')
    await chat.send("/telemedicine")
    await chat.send("please keep a tally of my parcels")
    assert len(heard) == allowed
