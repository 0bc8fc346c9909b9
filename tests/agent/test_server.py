"""`parlour serve`, driven over HTTP."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

from tests.support.assistants import GREET, TALLY, TOKEN, Server, parlour, write_config

WEBHOOK = "/webhooks/rest/webhook"


def config_in(folder, **keys):
    return write_config(folder, {"greet": GREET, "tally": TALLY}, connectors={"rest": {}}, **keys)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(config_in(tmp_path_factory.mktemp("server"))) as running:
        yield running


def test_replies_have_rasas_shape_and_buttons_can_be_pressed(server):
    [reply] = server.say("I'd like to introduce myself")
    payload = reply["buttons"][0].pop("payload")
    assert reply == {
        "recipient_id": "ann",
        "text": "What is your name?",
        "buttons": [{"title": "Rather not say"}],
        "skill": "greet",
    }
    assert server.say(payload)[0]["text"] == "Hello, anonymous!"


def test_a_repeated_id_returns_the_stored_replies(server):
    assert server.say("/tally 3", "bo", message_id="1") == server.say("/tally 3", "bo", message_id="1")
    assert server.say("1", "bo")[0]["text"] == "Total: 4"


def test_parse_ranks_intents(server):
    parsed = server.http.post("/model/parse", json={"text": "count these for me"}).json()
    assert parsed["intent"]["name"] == "tally" and parsed["intent_ranking"][0] == parsed["intent"]


def test_only_health_is_public(server):
    with httpx.Client(base_url=server.url, trust_env=False) as stranger:
        assert [stranger.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 200]
        for path in WEBHOOK, "/model/parse", f"/skills/tally?token={TOKEN}", f"{WEBHOOK}?token=é":
            assert stranger.post(path, json={}).status_code == 401
        assert stranger.post(f"/model/parse?token={TOKEN}", json={"text": "hi"}).status_code == 200
    assert TOKEN not in server.log.read_text()


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        (WEBHOOK, "{", 400, "Invalid JSON"),
        (WEBHOOK, '{"sender": "a"}', 400, '"message" is missing'),
        (WEBHOOK, '{"sender": "a\\u0000", "message": "hi"}', 400, "printable"),
        (WEBHOOK, '{"sender": "a", "message": "%s"}' % ("a" * 30_000), 413, "too long"),
        (WEBHOOK, " " * 2_000_000, 413, "too large"),
        ("/skills/taly", "{}", 404, 'did you mean "tally"'),
        ("/skills/greet", "{}", 400, "no job"),
        ("/skills/tally", '{"left": 1}', 400, '"right" is missing'),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_is_told_the_cause(server, path, body, status, cause):
    response = server.http.post(path, content=body)
    assert response.status_code == status and cause in response.json()["error"]


def test_a_job_runs_over_http(server):
    assert server.http.post("/skills/tally", json={"left": 1, "right": "2"}).json() == {"total": 3}


def test_a_port_in_use_is_named(server):
    result = parlour("serve", "--config", server.config, "--port", server.port)
    assert result.returncode == 2 and f"Port {server.port} is already in use" in result.stderr


def test_a_conversation_goes_on_after_a_kill_in_mid_turn(tmp_path, database_url):
    with Server(config_in(tmp_path, database=database_url)) as server, ThreadPoolExecutor() as threads:
        server.say("/tally 5")
        lost = threads.submit(server.say, "2 slowly", message_id="m")
        time.sleep(0.7)
        server.kill()
        with suppress(httpx.TransportError):
            lost.result()
        server.start()
        assert server.say("2 slowly", message_id="m")[0]["text"] == "Total: 7"
        assert server.say("1")[0]["text"] == "Total: 8"


def test_sigterm_finishes_the_turn_in_flight(tmp_path):
    with Server(config_in(tmp_path)) as server, ThreadPoolExecutor() as threads:
        in_flight = threads.submit(server.say, "/tally 2 slowly")
        time.sleep(0.7)
        server.process.send_signal(signal.SIGTERM)
        assert in_flight.result()[0]["text"] == "Total: 2"
        assert server.process.wait(30) == 0


def test_a_token_is_made_once_and_data_is_private(tmp_path):
    with Server(config_in(tmp_path), env={"PARLOUR_TOKEN": ""}) as server:
        server.http.headers["Authorization"] = f"Bearer {(tmp_path / 'data/token').read_text().strip()}"
        server.kill()
        assert server.start().say("hello")
    assert all(
        path.stat().st_mode & 0o077 == 0 for path in [tmp_path / "data", *(tmp_path / "data").iterdir()]
    )
