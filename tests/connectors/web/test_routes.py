"""The widget's API, as a client meets it."""

from contextlib import ExitStack

import httpx
import pytest

from tests.support.assistants import Server
from tests.support.widget_api import Visitor


def texts(turns):
    return [reply["text"] for turn in turns for reply in turn["replies"]]


def test_the_widget_and_its_wording_fit_in_20_kb_and_are_cached(server):
    script, appearance = server.http.get("/widget.js"), server.http.get("/widget/appearance")
    assert script.headers["content-encoding"] == "gzip"
    assert script.num_bytes_downloaded + appearance.num_bytes_downloaded < 20_000
    assert server.http.get("/widget.js", headers={"If-None-Match": script.headers["etag"]}).status_code == 304


def test_a_message_delivered_three_times_is_one_turn(server):
    ann = Visitor(server)
    assert [ann.send("/show echo once", id="a").json()["new"] for _ in range(3)] == [True, False, False]
    ann.send("/show echo next")
    assert texts(ann.turns(2)) == ["Echo: once", "Echo: next"]


def test_a_stream_replays_from_its_cursor(server):
    ann = Visitor(server)
    for number in range(3):
        ann.send(f"/show echo {number}")
    ann.turns(3)
    assert texts(ann.turns(2, after=1)) == ["Echo: 1", "Echo: 2"]
    assert texts(ann.turns(1, headers={"Last-Event-ID": "2"})) == texts(ann.turns(1, last=1)) == ["Echo: 2"]
    assert texts(ann.turns(1, after=99)) == ["Echo: 0"]


def test_a_visitor_reads_only_their_own_conversation_and_files(server):
    ann, bob = Visitor(server), Visitor(server)
    ann.upload("a.bin", b"12\n3")
    file = ann.turns(1)[0]["replies"][0]["blocks"][0]
    assert ann.request("GET", f"files/{file['id']}").content == b"3\n21"
    assert bob.request("GET", f"files/{file['id']}").status_code == 404
    with bob.events() as events:
        assert next(events) == ("open", {"after": 0, "latest": 0, "waiting": []})
    assert Visitor(server, "guess").send("hello").status_code == 401
    for stored in (server.log, *(server.config.parent / "data").glob("parlour.db*")):
        assert ann.token.encode() not in stored.read_bytes()


def test_only_listed_sites_may_send(server, site):
    ann = Visitor(server)
    assert ann.send("/show echo no", headers={"Origin": "http://localhost:1"}).status_code == 403
    assert ann.send("/show echo own", headers={"Origin": server.url}).status_code == 202
    listed = ann.send("/show echo listed", headers={"Origin": site.origin})
    assert listed.headers["access-control-allow-origin"] == site.origin
    assert texts(ann.turns(2)) == ["Echo: own", "Echo: listed"]


def test_bad_requests_are_refused_and_later_ones_work(server):
    ann = Visitor(server)
    assert ann.send("x" * 20_001).status_code == 413
    assert ann.upload("big.bin", bytes(2**20 + 1)).status_code == 413
    assert ann.request("POST", "conversations/main/messages", content=b"{").status_code == 400
    assert ann.request("POST", "conversations/main/uploads", content=b"\xff\xfe").status_code == 400
    assert ann.request("GET", "conversations/a task b/events").status_code == 400
    assert ann.request("GET", "conversations/main/events?after=-1").status_code == 400
    ann.upload("sticker.gif", b"GIF89a")
    ann.send("/show echo fine")
    refusal, answer = texts(ann.turns(2))
    assert "can't read sticker.gif" in refusal
    assert answer == "Echo: fine"


def test_rates_and_streams_are_limited_by_visitor_and_by_address(tmp_path, showcase):
    limits = {"uploads_per_hour": 2, "streams_per_visitor": 1, "visitors_per_address": 2}
    with Server(showcase(tmp_path, {"limits": limits | {"messages_per_minute": 10}})) as server:
        ann, bob, cy = visitors = [Visitor(server) for _ in range(3)]
        uploads = [visitor.upload("a.bin", b"1").status_code for visitor in visitors for _ in range(3)]
        assert uploads == [202, 202, 429, 202, 202, 429, 429, 429, 429]
        refused = next(sent for sent in (ann.send("/help") for _ in range(21)) if sent.status_code == 429)
        assert 0 < int(refused.headers["retry-after"]) <= 61
        with ExitStack() as streams:
            for admitted, turned_away in (ann, ann), (bob, cy):
                streams.enter_context(admitted.events())
                with pytest.raises(httpx.HTTPStatusError, match="429"), turned_away.events():
                    pass
        server.http.get("/readyz")  # By its answer, the server has seen those streams close.
        with cy.events() as events:
            next(events)
            server.process.terminate()
            assert list(events) == []
        assert server.process.wait(15) == 0


def test_replicas_need_no_sticky_sessions(tmp_path_factory, showcase, postgresql):
    database = postgresql.new_database()
    first, second = (
        Server(showcase(tmp_path_factory.mktemp("replica"), database=database)) for _ in range(2)
    )
    with first, second:
        here = Visitor(first)
        there = Visitor(second, here.token)
        with there.events() as events:
            next(events)
            here.upload("a.bin", b"abc")
            file = next(events)[1]["replies"][0]["blocks"][0]
        assert there.request("GET", f"files/{file['id']}").content == b"cba"
        here.send("/show choose")
        button = here.turns(2)[1]["replies"][0]["choices"][0]
        there.send(button["payload"])
        assert texts(here.turns(1, after=2)) == ["Echo: tea it is"]
