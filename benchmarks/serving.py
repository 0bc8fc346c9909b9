"""The server under different conditions, each beside the same server at ease."""

import argparse
import asyncio
import tempfile
import time
from contextlib import ExitStack, closing
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from uuid import uuid4

import sqlalchemy as sa
import uvloop

from agent.config import packaged_config
from benchmarks.harness import report
from benchmarks.load import Client
from benchmarks.throughput import drive, megabytes
from dialogue.store.database import Database
from dialogue.store.schema import conversations, messages
from tests.support.assistants import Server, write_config
from tests.support.postgresql import PostgreSQL

ROUTED = ["will it rain in zone {}", "is bus {} running late", "track my parcel, number {}"]
BOT = """\
nlu:
  - {intent: challenge, examples: "- are you a bot\\n- am I talking to a human"}
  - {intent: leave, examples: "- bye bye\\n- goodbye"}
intents: [challenge, leave]
responses: {utter_bot: [{text: I am a bot}], utter_bye: [{text: Bye}]}
rules:
  - {rule: own up, steps: [{intent: challenge}, {action: utter_bot}]}
  - {rule: part, steps: [{intent: leave}, {action: utter_bye}]}
"""

_unique = count(100)


async def latencies(port, sender, turns=300, pause=0.0):
    """Milliseconds for turns that go through the encoder."""
    times = []
    async with Client(port, sender) as client:
        for number in range(turns):
            replies, seconds = await client.say(text := ROUTED[number % 3].format(next(_unique)))
            if skill := replies[0]["skill"]:
                raise AssertionError(f"{text} went to {skill}, so more than routing would be timed")
            times.append(1000 * seconds)
            await asyncio.sleep(pause)
    return times


def default_server(folder):
    (folder / "config.yml").write_bytes(packaged_config().read_bytes())
    return Server(folder / "config.yml")


def start(folder):
    """The default assistant, with its models cached."""
    seconds = []
    for _ in range(4):
        began = time.perf_counter()
        with default_server(folder):
            seconds.append(time.perf_counter() - began)
    with default_server(folder) as server:
        at_start = megabytes(server.process.pid)
        turn = median(uvloop.run(latencies(server.port, "a", turns=2000)))
        for text in "how do you spell diarhea", "is 2(x+3) the same as 2x+6?", "I have a sore throat", "34":
            server.say(text)
        in_use = megabytes(server.process.pid)
        began = time.perf_counter()
        with (folder / "config.yml").open("a") as config:
            config.write("dialogue: {replies: {thanks: Changed}, examples: {goodbye: [toodle-oo, bye]}}\n")
        while server.say("thanks", "b")[0]["text"] != "Changed":
            time.sleep(0.02)
        reload = time.perf_counter() - began
    return {
        "ready, s": median(seconds[1:]),
        "MB at start": at_start,
        "MB with three skills used": in_use,
        "routed turn, ms": turn,
        "edit to effect, s": reload,
    }


def busy(folder):
    """Other people's turns while a story is written and a sheet of 100,000 rows is graded."""
    from benchmarks.interfaces import Widget

    sheet = "reference,answer\n" + "".join(f"{n}(x+3),{n}x+{3 * n + n % 2}\n" for n in range(100_000))

    async def measure(server):
        at_ease = await latencies(server.port, "a", pause=0.01)
        async with Client(server.port, "writer") as writer:

            async def write():
                while True:
                    await writer.say("continue")

            await writer.say("/novel A sailor finds a map.")
            with closing(Widget(server)) as teacher:
                teacher.upload("class.csv", sheet.encode())
                writing = asyncio.create_task(write())
                loaded = await latencies(server.port, "b", turns=600, pause=0.01)
                writing.cancel()
        return {
            f"p95 {name}, ms": quantiles(times, n=20)[-1]
            for name, times in [("at ease", at_ease), ("busy", loaded)]
        }

    with default_server(folder) as server:
        return uvloop.run(measure(server))


def age(folder):
    """A conversation of 20,000 turns in a store of a million, beside a new one in an empty store."""
    with ExitStack() as opened:
        servers = []
        for name in "new", "old":
            (folder / name).mkdir()
            servers.append(opened.enter_context(Server(write_config(folder / name, {}))))
        servers[1].say("hello", "seed")
        _fill(folder / "old/data/parlour.db")
        times = [[], []]
        for _ in range(20):
            for server, taken in zip(servers, times, strict=True):
                taken += uvloop.run(latencies(server.port, "long", 100))
    new, old = map(median, times)
    return {"new, ms": new, "old, ms": old, "old / new": old / new}


def _fill(path):
    """Copies one real turn: 20,000 times in one conversation, and 20 times in 49,000 others."""
    with closing(Database(f"sqlite:///{path}")) as database:
        with database.engine.connect() as connection:
            turn, state = (
                dict(connection.execute(sa.select(t)).mappings().one()) for t in (messages, conversations)
            )
        del turn["id"]
        groups = [[("long", 20_000)], *([(f"p{g}-{n}", 20) for n in range(1000)] for g in range(49))]
        for group in groups:
            with database.engine.begin() as connection:
                keys = [(f"rest:{name}", turns) for name, turns in group]
                rows = [
                    turn | {"conversation": key, "person": key, "turn": n, "external_id": uuid4().hex}
                    for key, turns in keys
                    for n in range(1, turns + 1)
                ]
                connection.execute(messages.insert(), rows)
                connection.execute(
                    conversations.insert(), [state | {"key": k, "person": k, "turn": n} for k, n in keys]
                )


def replicas(folder):
    """One replica against two, on the same cores as PostgreSQL and the clients."""
    with ExitStack() as opened:
        database = opened.enter_context(PostgreSQL()).new_database()
        (folder / "bot.yml").write_text(BOT)
        config = write_config(folder, {"bot": {"type": "rasa", "project": "bot.yml"}}, database=database)
        ports = [opened.enter_context(Server(config)).port for _ in range(2)]
        rounds = [[uvloop.run(drive(ports[:n], 3)) for n in (1, 2)] for _ in range(3)]
    one, two = map(median, zip(*rounds, strict=True))
    return {"one, turns/s": one, "two, turns/s": two, "two / one": two / one}


def main():
    parts = {part.__name__: part for part in (start, busy, age, replicas)}
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("parts", nargs="*", metavar="|".join(parts))
    for name in options.parse_args().parts or parts:
        with tempfile.TemporaryDirectory() as folder:
            report(parts[name].__doc__, [parts[name](Path(folder))])


if __name__ == "__main__":
    main()
