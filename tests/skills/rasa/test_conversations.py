"""A project as an assistant's only skill, beside others, and with an action server that misbehaves."""

import json
import shutil
import time
from pathlib import Path

import httpx
import pytest
import yaml

from benchmarks.rasa_peer import free_port
from tests.support.assistants import TALLY, TOKEN, Server, parlour, write_config

RECORDED = yaml.safe_load(Path(__file__).with_name("rasa_replies.yml").read_bytes())

CAFE = """
nlu:
  - {intent: greet, examples: [hi, hello, good morning]}
  - {intent: thanks, examples: [thanks, thank you]}
  - {intent: help, examples: [help, what can you do]}
  - {intent: affirm, examples: ["yes", sure, yes please]}
  - {intent: order, examples: [I want a coffee, make me a drink, can I order a latte]}
  - {intent: recall, examples: [what was my drink order, who is the coffee for]}
slots:
  name:
    type: any
    mappings: [{type: from_text, conditions: [{active_loop: order_form, requested_slot: name}]}]
forms:
  order_form: {required_slots: [name]}
responses:
  utter_greet: [{text: "Hungry?", buttons: [{title: Help, payload: /affirm}]}]
  utter_menu: [text: We have cake.]
  utter_help: [text: I take orders.]
  utter_thanks: [text: Any time.]
  utter_ask_name: [text: "Whose is it?"]
  utter_order: [text: "A coffee for {name}."]
rules:
  - {rule: thanks, steps: [intent: thanks, action: utter_thanks]}
  - {rule: help, steps: [intent: help, action: utter_help]}
  - {rule: recall, steps: [intent: recall, action: utter_order]}
  - {rule: order, steps: [intent: order, action: order_form, active_loop: order_form]}
  - rule: serve
    condition: [active_loop: order_form]
    steps: [action: order_form, active_loop: null, action: utter_order]
stories:
  - {story: hungry, steps: [intent: greet, action: utter_greet, intent: affirm, action: utter_menu]}
"""


async def said(chat, text):
    return [reply.text for reply in await chat.send(text)]


@pytest.fixture(scope="module")
def shop_server(tmp_path_factory, bike_shop, action_url):
    entry = {"type": "rasa", "project": bike_shop, "action_url": action_url}
    with Server(
        write_config(tmp_path_factory.mktemp("shop"), {"shop": entry}, connectors={"rest": {}})
    ) as server:
        yield server


@pytest.mark.parametrize("name", RECORDED)
def test_replies_over_rest_are_rasas(shop_server, name):
    for turn in RECORDED[name]:
        expected = json.loads(json.dumps(turn["bot"]).replace("SENDER", name))
        assert shop_server.say(turn["user"], name) == [
            {"recipient_id": name, **reply, "skill": "shop"} for reply in expected
        ], turn["user"]


def test_parse_gives_the_projects_own_intent_and_entities(shop_server):
    parsed = shop_server.http.post("/model/parse", json={"text": "could you fix my MTB"}).json()
    assert parsed["intent"]["name"] == "book_repair"
    assert [(each["entity"], each["value"]) for each in parsed["entities"]] == [("bike", "mountain")]


async def test_turns_are_handed_to_a_server_that_speaks_rasas_rest(shop_server, start_chat):
    entry = {"type": "rasa", "url": shop_server.url, "token": TOKEN, "examples": ["my bike needs a repair"]}
    chat = await start_chat({"bikes": entry, "tally": TALLY})
    assert await said(chat, "I need a bike repair") == ["What kind of bike is it?"]
    assert [reply.text for reply in await chat.press("Road")] == ["Which parts of your road bike need work?"]
    refused = await start_chat({"bikes": {**entry, "token": "wrong"}})
    assert "ran into an error" in (await said(refused, "hello"))[0]


@pytest.mark.parametrize(("order", "cause"), [("BK-0500", "ran into an error"), ("BK-0504", "took too long")])
async def test_a_failing_action_changes_nothing(start_chat, bike_shop, action_url, order, cause):
    entry = {"type": "rasa", "project": bike_shop, "action_url": action_url, "wait_seconds": 5}
    chat = await start_chat({"shop": entry})
    await chat.send("track order BK-9001")
    before = chat.state("shop")
    (reply,) = await said(chat, f"track order {order}")
    assert cause in reply
    assert chat.state("shop") == before
    assert await said(chat, "yes") == ["Your code is SORRY10."]


async def test_an_action_server_that_is_down_or_unset_is_named(start_chat, bike_shop):
    entry = {"type": "rasa", "project": bike_shop}
    down = await start_chat({"shop": {**entry, "action_url": f"http://127.0.0.1:{free_port()}/webhook"}})
    assert "can't reach" in (await said(down, "hello"))[0]
    assert "no action server" in (await said(await start_chat({"shop": entry}), "hello"))[0]


async def test_roles_fill_their_slots_and_a_restart_ends_a_pause(start_chat, bike_shop, action_url):
    chat = await start_chat({"shop": {"type": "rasa", "project": bike_shop, "action_url": action_url}})
    assert await said(chat, "rent a bike to Harbour from Station") == [
        "A bike is yours from Station to Harbour."
    ]
    await chat.send("get me a human")
    assert await said(chat, "hello") == []
    assert await said(chat, "/restart") == ["Starting again."]


async def test_alone_it_has_its_own_small_talk_and_reads_titles_as_text(start_chat, one_file):
    chat = await start_chat({"cafe": one_file(CAFE)})
    assert await said(chat, "hello") == ["Hungry?"]
    assert await said(chat, "Help") == ["I take orders."]
    assert await said(chat, "/help") == ["I take orders."]
    assert await said(chat, "thanks a lot") == ["Any time."]
    assert await said(chat, "/affirm") == ["We have cake."]
    assert await said(chat, "/nlu_fallback") == []
    assert (await chat.send("my chest is crushing and my left arm is numb"))[0].skill == "safety"


async def test_a_form_resumes_and_its_slots_outlive_other_skills(start_chat, one_file):
    chat = await start_chat({"cafe": one_file(CAFE), "tally": TALLY})
    assert await said(chat, "I'd like a coffee") == ["Whose is it?"]
    await chat.send("/tally")
    assert (await said(chat, "/cancel"))[-1] == "Whose is it?"
    assert await said(chat, "{name} <b>") == ["A coffee for {name} <b>."]
    await chat.send("/tally")
    assert (await said(chat, "who is the coffee for?"))[0] == "A coffee for {name} <b>."


async def test_cancel_drops_a_form(start_chat, one_file):
    chat = await start_chat({"cafe": one_file(CAFE), "tally": TALLY})
    await chat.send("make me a coffee")
    await chat.send("/cancel")
    assert await said(chat, "thank you") == ["Any time."]


async def test_a_payload_goes_to_the_project_that_asked(start_chat, one_file):
    other = one_file(CAFE.replace("cake", "tea"), "other.yml")
    chat = await start_chat({"cafe": one_file(CAFE), "tearoom": other})
    await chat.send("/cafe hello")
    assert await said(chat, "/affirm@0.9") == ["We have cake."]
    await chat.send("/cafe hello")
    assert "cake" in (await said(chat, "/affirm"))[0]


@pytest.mark.parametrize(("carried", "name"), [("true", "Ann"), ("false", "None")])
async def test_a_session_expires(start_chat, one_file, monkeypatch, carried, name):
    session = f"session_config: {{session_expiration_time: 30, carry_over_slots_to_new_session: {carried}}}"
    chat = await start_chat({"cafe": one_file(CAFE + session)})
    await chat.send("/order")
    await chat.send("Ann")
    later = type("Clock", (), {"time": staticmethod(lambda: time.time() + 3600)})
    monkeypatch.setattr("skills.rasa.engine.bot.time", later)
    assert await said(chat, "/recall") == [f"A coffee for {name}."]


async def test_state_is_bounded_and_a_story_outlasts_many_rule_turns(start_chat, one_file):
    chat = await start_chat(
        {"cafe": one_file(CAFE + "policies: [name: MemoizationPolicy, name: RulePolicy]")}
    )
    await chat.send("/greet")
    sizes = []
    for _ in range(40):
        await chat.send("/thanks")
        sizes.append(len(chat.state("cafe").moves))
    assert sizes[-1] == sizes[10]
    assert await said(chat, "/affirm") == ["We have cake."]


def test_the_clinic_example_passes_its_tests(tmp_path):
    clinic = shutil.copytree(Path(__file__).parents[3] / "examples/clinic", tmp_path / "clinic")
    result = parlour("test", cwd=clinic)
    assert result.stdout.endswith("5 passed, 0 failed\n"), result.stdout + result.stderr


WEATHER = """
nlu: [{intent: weather, examples: [what is the weather, will it rain]}]
actions: [action_forecast]
responses:
  utter_forecast:
    - text: It is {condition} in ${TOWN}, wind {wind}, station {id}, for ${amount}.
rules: [steps: [intent: weather, action: action_forecast]]
"""


async def test_a_template_takes_any_argument_and_the_environment(
    start_chat, one_file, action_url, monkeypatch
):
    monkeypatch.setenv("TOWN", "{Leeds}")
    chat = await start_chat({"weather": one_file(WEATHER, action_url=action_url)})
    assert await said(chat, "/weather /weather") == [
        "It is sunny in {Leeds}, wind None, station [7], for $0."
    ]


def test_the_rest_channel_says_that_it_is_up(shop_server):
    assert httpx.get(f"{shop_server.url}/webhooks/rest/", trust_env=False).json() == {"status": "ok"}
