"""The console's routes: who may call them, which files they reach, and what the inbox keeps."""

from contextlib import closing
from uuid import uuid4

import pytest

from agent.assistant import Assistant
from agent.config import Config
from agent.console.inbox import Inbox
from agent.testing import Chat
from tests.support.assistants import GREET, write_config

STRAY = "book me a flight to Oslo"


def inbox(server):
    return {entry["text"]: len(entry["ids"]) for entry in server.http.get("/console/inbox").json()["entries"]}


def edit(server, name, old, new, **options):
    document = server.http.get("/console/file", params={"name": name}).json()
    assert old in document["text"]
    return server.http.post(
        "/console/file", json=document | {"text": document["text"].replace(old, new)} | options
    )


def test_every_route_needs_the_token(server):
    reads = ["", "/overview", "/file?name=config.yml", "/inbox", "/traffic", "/cases", "/playground/file"]
    writes = [
        "/file",
        "/playground",
        "/playground/test",
        "/inbox/example",
        "/inbox/test",
        "/inbox/dismiss",
        "/cases/reply",
        "/file/new",
        "/file/delete",
        "/inbox/answer",
    ]
    for method, paths in ("GET", reads), ("POST", writes):
        for path in paths:
            assert (
                server.http.request(method, f"/console{path}", headers={"Authorization": ""}).status_code
                == 401
            )
    assert server.http.get("/console").status_code == 200


def test_only_the_assistants_own_text_files_can_be_reached(server, tmp_path):
    outside = tmp_path / "outside.txt"
    outside.write_text("private")
    (server.folder / "unnamed.yml").write_text("a: 1")
    (server.folder / "tests" / ".hidden.txt").write_text("a")
    (server.folder / "tests" / "link.txt").symlink_to(outside)
    assert {"config.yml", "diary.yml", "tests/desk.yml"} <= set(
        server.http.get("/console/overview").json()["files"]
    )
    others = [
        "diary.py",
        "data/token",
        "unnamed.yml",
        "tests/.hidden.txt",
        "tests/link.txt",
        "tests/../config.yml",
    ]
    for name in (*others, str(outside), "../x.yml", "\0"):
        assert server.http.get("/console/file", params={"name": name}).status_code == 404
        assert (
            server.http.post("/console/file", json={"name": name, "text": "", "version": ""}).status_code
            == 404
        )
    refusal = edit(server, "diary.yml", "replies:", f"settings: {{notes: {outside}}}\nreplies:")
    assert f"the path {outside} can't be added" in refusal.json()["error"]
    assert "outside" not in (server.folder / "diary.yml").read_text()


def test_a_named_file_is_tested_as_edited_and_keeps_its_form(server):
    path = server.folder / "diary.yml"
    path.write_bytes(before := b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    path.chmod(0o600)
    outcome = edit(server, "diary.yml", "Go on.", "Yes?").json()
    assert not outcome["saved"]
    assert outcome["failures"][0]["cause"].startswith("tests/desk.yml:7: expected a reply matching /Go on/")
    assert edit(server, "diary.yml", "Go on.", "Go on!", version="older").status_code == 409
    assert path.read_bytes() == before
    assert edit(server, "diary.yml", "Go on.", "Go on 친구.").json()["saved"]
    assert path.read_bytes() == before.replace(b"Go on.", "Go on 친구.".encode())
    assert path.stat().st_mode & 0o777 == 0o600
    assert server.say("/diary", uuid4().hex)[0]["text"] == "Go on 친구."


@pytest.mark.parametrize("opening", ["/diary", "/tale", "I want to end my life"])
def test_nothing_said_around_a_private_skill_reaches_the_inbox(server, opening):
    sender = uuid4().hex
    server.say(opening, sender)
    for _ in range(3):
        assert server.say(STRAY, sender)[0]["skill"] in (None, "safety")
    server.say("what is the weather in Paris", uuid4().hex)
    assert inbox(server) == {"what is the weather in Paris": 1}


def test_forgetting_takes_a_persons_messages_out_of_the_inbox(server):
    for sender in "leaver", "stayer":
        server.say(STRAY, sender)
    server.say("learn my name", "routed")
    assert inbox(server) == {STRAY: 2}
    server.say("/forget", "leaver")
    server.say("yes", "leaver")
    assert inbox(server) == {STRAY: 1}


async def test_entries_are_kept_only_while_it_is_on_and_expire(database_url, tmp_path):
    config = Config.load(write_config(tmp_path, {"greet": GREET}, database=database_url))
    assert not config.settings.console.inbox
    with closing(Assistant(config)) as assistant, assistant.manager() as manager:
        async with manager.running():
            on, chat = [], Chat(manager)
            kept = Inbox(manager, lambda: bool(on))
            await chat.send("what is the weather in Paris")
            on.append(True)
            await chat.send(STRAY)
            assert [entry.text for entry in await kept.entries()] == [STRAY]
            await manager.store.people.expire(days=0)
            assert await kept.entries() == []
