"""Durable turns a second beside Rasa's leanest pipeline: the `rasa init` bot, SQLite, 16 REST clients."""

import argparse
import asyncio
import time
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from statistics import median

import psutil
import uvloop

from benchmarks.harness import report
from benchmarks.load import Client
from benchmarks.rasa_peer import Peer
from tests.support.assistants import Server, write_config

CLIENTS = 16
TURNS_IN_CONVERSATION = 20
LEAN_CONFIG = """\
recipe: default.v1
language: en
assistant_id: lean
pipeline: [{name: WhitespaceTokenizer}, {name: CountVectorsFeaturizer}, {name: LogisticRegressionClassifier}]
policies: [{name: MemoizationPolicy}, {name: RulePolicy}]
"""
SQLITE_STORE = "tracker_store: {type: SQL, dialect: sqlite, db: rasa.db}\n"
# A rule answers each of these whatever came before, so every reply can be checked.
EXCHANGES = [
    ("are you a bot", "bot"),
    ("bye bye", "Bye"),
    ("am I talking to a human", "bot"),
    ("goodbye", "Bye"),
]

# Too far from the examples for Parlour's first stage, so that every turn is encoded.
REWORDED = [
    ("honestly, are you a bot perhaps", "bot"),
    ("alright, bye bye until tomorrow", "Bye"),
    ("wait, am I talking to an actual human", "bot"),
    ("anyway, goodbye until tomorrow", "Bye"),
]

_unique = count(1000)


async def drive(ports, seconds, exchanges=EXCHANGES):
    """Turns a second. A number makes each text new, so that no cache helps."""
    started, turns = time.perf_counter(), 0

    async def converse(port):
        nonlocal turns
        async with Client(port, "") as client:
            for step in count():
                if time.perf_counter() - started > seconds:
                    return
                if step % TURNS_IN_CONVERSATION == 0:
                    client.sender = f"person{next(_unique)}"
                text, expected = exchanges[step % len(exchanges)]
                replies, _ = await client.say(f"{text} {next(_unique)}")
                if not any(expected in reply["text"] for reply in replies):
                    raise AssertionError(f"{text} got {replies}")
                turns += 1

    await asyncio.gather(*(converse(ports[number % len(ports)]) for number in range(CLIENTS)))
    return turns / (time.perf_counter() - started)


def lean_project(peer):
    [starter] = peer.environment.glob("lib/python*/site-packages/rasa/cli/initial_project")
    folder = peer.copy(starter, "lean")
    (folder / "config.yml").write_text(LEAN_CONFIG)
    (folder / "endpoints.yml").write_text(SQLITE_STORE)
    peer.train(folder)
    return starter, folder


def megabytes(pid):
    process = psutil.Process(pid)
    return sum(each.memory_info().rss for each in [process, *process.children(recursive=True)]) / 2**20


def measure(start, seconds):
    """`start` opens a server on an `ExitStack`, and gives its port and process id."""

    async def first_answer(port):
        async with Client(port, f"person{next(_unique)}") as client:
            await client.say(EXCHANGES[0][0])

    with ExitStack() as opened:
        began = time.perf_counter()
        port, pid = start(opened)
        uvloop.run(first_answer(port))
        ready = time.perf_counter() - began
        uvloop.run(drive([port], 1))
        return {
            "turns/s": uvloop.run(drive([port], seconds)),
            "reworded, turns/s": uvloop.run(drive([port], seconds / 2, REWORDED)),
            "first answer, s": ready,
            "MB": megabytes(pid),
        }


def compared(ours, theirs):
    return [
        {"": key, "Parlour": ours[key], "Rasa": theirs[key], "Parlour / Rasa": ours[key] / theirs[key]}
        for key in ours
    ]


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--peer", type=Path, required=True, help="an environment with Rasa 3.6.21")
    options.add_argument("--work", type=Path, required=True, help="a scratch folder")
    options.add_argument("--rounds", type=int, default=4)
    options.add_argument("--seconds", type=float, default=6)
    arguments = options.parse_args()
    peer = Peer(arguments.peer, arguments.work)
    starter, lean = lean_project(peer)
    config = write_config(
        arguments.work, {"bot": {"type": "rasa", "project": starter}}, connectors={"rest": {}}
    )

    def rasa(opened):
        running = opened.enter_context(peer.serve(lean))
        return int(running.url.rpartition(":")[2]), running.process.pid

    def parlour(opened):
        server = opened.enter_context(Server(config))
        return server.port, server.process.pid

    with Server(config) as server:  # As Rasa is trained beforehand, so Parlour's cache is filled.
        server.say(EXCHANGES[0][0])
    rounds = []
    for number in range(1, arguments.rounds + 1):
        rounds.append((measure(parlour, arguments.seconds), measure(rasa, arguments.seconds)))
        report(f"Round {number}", compared(*rounds[-1]))
    medians = (
        {key: median(each[key] for each in side) for key in side[0]} for side in zip(*rounds, strict=True)
    )
    report(f"Medians of {arguments.rounds} interleaved rounds", compared(*medians))


if __name__ == "__main__":
    main()
