"""Holds the same conversations with Parlour and with Rasa over REST, and compares every reply."""

import random
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import yaml

from benchmarks.harness import report
from benchmarks.rasa_peer import Peer, free_port, peer_parser, serving
from tests.support.assistants import Server, write_config

BIKE_SHOP = Path(__file__).parents[1] / "tests/skills/rasa/bike_shop"
RECORDED = BIKE_SHOP.with_name("rasa_replies.yml")
TURNS = 10

# Sure texts and payloads, so that a difference is the dialogue's and not the classifier's.
MOVES = [
    *("hi", "HELLO", "bye", "thanks", "yes", "no", "stop", "when are you open", "is there a warranty"),
    *("I need a repair", "/book_repair", '/book_repair{"bike": "electric", "part": "chain"}', "/rent"),
    *('/inform{"bike": "road"}', '/inform{"bike": "tandem"}', '/inform{"part": ["chain", "gears"]}'),
    *('/inform{"shop": "Harbour"}', '/inform{"shop": "Station"}', "Maria Lopez", "Jo", "/affirm", "/deny"),
    *("/track_order", "track order BK-1234", "has order BK-9001 shipped", "/join_club", "/ask_price"),
    *("/show_map", "/nlu_fallback", "/out_of_scope", "/restart", "/back", "/session_start"),
]


def replies(client, url, sender, text):
    answer = client.post(f"{url}/webhooks/rest/webhook", json={"sender": sender, "message": text}).json()
    return [{k: v for k, v in each.items() if k not in ("recipient_id", "skill")} for each in answer]


def compare(title, conversations, ours, rasa):
    """A conversation ends at its first difference. Returns what Rasa said."""
    turns, differences, transcripts = 0, 0, []
    for texts in conversations:
        sender, transcript = uuid4().hex, []
        transcripts.append(transcript)
        for text in texts:
            mine, theirs = (replies(ours.http, server.url, sender, text) for server in (ours, rasa))
            transcript.append(
                {"user": text, "bot": yaml.safe_load(yaml.dump(theirs).replace(sender, "SENDER"))}
            )
            turns += 1
            if mine != theirs:
                differences += 1
                said = [turn["user"] for turn in transcript]
                print(f"{said}\n  Parlour: {mine}\n  Rasa:    {theirs}", file=sys.stderr)
                break
    report(title, [{"conversations": len(conversations), "turns": turns, "turns that differ": differences}])
    return transcripts


def main():
    options = peer_parser(__doc__, data=False)
    options.add_argument("--random", type=int, default=50, help="how many random conversations to add")
    options.add_argument("--seed", type=int, default=0)
    options.add_argument("--record", action="store_true", help="save Rasa's replies for the tests")
    arguments = options.parse_args()
    peer, chance, port = Peer(arguments.peer, arguments.work), random.Random(arguments.seed), free_port()
    folder, action_url = peer.copy(BIKE_SHOP, "bike_shop"), f"http://127.0.0.1:{port}/webhook"
    (folder / "endpoints.yml").write_text(f"action_endpoint:\n  url: {action_url}\n")
    peer.train(folder)
    written = {
        name: [turn["user"] for turn in t] for name, t in yaml.safe_load(RECORDED.read_bytes()).items()
    }
    with ExitStack() as running:
        sdk = [peer.environment / "bin/python", "-m", "rasa_sdk", "--actions", "actions", "--port", port]
        running.enter_context(serving(sdk, port, "/health", folder))
        scratch = Path(running.enter_context(TemporaryDirectory()))
        config = write_config(scratch, {"shop": {"type": "rasa", "project": folder}}, connectors={"rest": {}})
        ours, rasa = running.enter_context(Server(config)), running.enter_context(peer.serve(folder))
        transcripts = compare("Written conversations", list(written.values()), ours, rasa)
        compare(
            "Random conversations",
            [chance.choices(MOVES, k=TURNS) for _ in range(arguments.random)],
            ours,
            rasa,
        )
    if arguments.record:
        note = "# Rasa 3.6.21's replies for bike_shop, from `python -m benchmarks.rasa_replies --record`.\n"
        recorded = dict(zip(written, transcripts, strict=True))
        RECORDED.write_text(note + yaml.dump(recorded, sort_keys=False, default_flow_style=None, width=110))


if __name__ == "__main__":
    main()
