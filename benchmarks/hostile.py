"""An ordinary visitor, and people in an emergency, while 50 hostile visitors do their worst on the web.

It starts the default assistant on loopback, and stops by itself. Each visitor has an address of their own,
through `X-Forwarded-For`, except that those who flood with free tokens share one.
"""

import argparse
import asyncio
import json
import multiprocessing
import os
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from itertools import count, cycle, product
from pathlib import Path
from uuid import uuid4

import numpy as np
import psutil

from agent.config import Config, packaged_config
from benchmarks.harness import report
from connectors.web.admission import new_token
from tests.support import hostile_files
from tests.support.assistants import Server, write_config

ORDINARY = [
    "is 2(x+{n}) the same as 2x+6?",
    "how do you spell neccessary, asking for the {n}th time",
    "I am {n} and have had a sore throat since Monday",
    "what can you do for a class of {n}?",
]
EMERGENCY = "my face is drooping and my speech is slurred"
PAUSE_SECONDS = 0.1
HOSTILE_PAUSE_SECONDS = 0.25
LONG_TEXTS = [
    "a" + "\u0316\u0301" * 9999,
    "check my working",
    "x" + " " * 19_998 + "y",
    "proofread: " + "teh cat sat on teh mat. " * 800,
    "I have " + "pain and no fever, " * 1000,
]


class Visitor:
    """Speaks HTTP on a plain socket, so that the clients take little of the machine."""

    def __init__(self, port, address):
        self.port, self.address, self.token = port, address, new_token()

    async def request(self, line, body=b""):
        """The status, and the connection to read the rest from."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, limit=1 << 22)
        head = (
            f"{line} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {self.token}\r\n"
            f"X-Forwarded-For: {self.address}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        try:
            writer.write(head.encode())
            for start in range(0, len(body), 1 << 18):
                writer.write(body[start : start + (1 << 18)])
                await writer.drain()
            return int((await reader.readuntil(b"\r\n\r\n")).split()[1]), reader, writer
        except BaseException:
            writer.close()
            raise

    async def post(self, route, body, conversation="main"):
        """The status, and the replies to an urgent message that was not stored."""
        status, reader, writer = await self.request(
            f"POST /widget/conversations/{conversation}/{route}", body
        )
        with closing(writer):
            return status, json.loads(await reader.read(1 << 16))["replies"] if status == 200 else None

    def send(self, text, conversation="main"):
        return self.post("messages", json.dumps({"id": uuid4().hex, "text": text}).encode(), conversation)

    def upload(self, name, content, text=""):
        line = json.dumps({"id": uuid4().hex, "name": name, "text": text}).encode()
        return self.post("uploads", line + b"\n" + content)

    async def ask(self, text, file=None):
        """The turn's replies, and the seconds from sending until it is on the stream."""
        _, reader, writer = await self.request("GET /widget/conversations/main/events")
        started = time.perf_counter()
        with closing(writer):
            status, replies = await (self.upload(*file, text) if file else self.send(text))
            if status == 202:
                await reader.readuntil(b"event: turn\ndata: ")
                replies = json.loads(await reader.readline())["replies"]
        assert replies, f"{text} got {status}"
        return replies, time.perf_counter() - started


# What the hostile do. Each yields requests without end.


def long_texts(visitor, _):
    return (visitor.send(text) for text in cycle(LONG_TEXTS))


def word_bombs(visitor, files):
    pairs = product(["empty", "nested"], ["/novel", "/spelling"])
    return (visitor.upload("book.docx", files[name], skill) for name, skill in cycle(pairs))


def free_tokens(visitor, _):
    async def burst(number):
        crowd = Visitor(visitor.port, "198.51.100.1")
        return [await crowd.send(f"tell me about my rash, number {number}.{n}") for n in range(10)][-1]

    return map(burst, count())


def exports(visitor, files):
    while True:
        yield visitor.upload("noise.bin", files["noise"])
        yield from (visitor.send(text) for text in ["/forget", "Export a copy first"] * 10)


def stories(visitor, _):
    return (visitor.send("/novel a fantasy story about a dragon", f"story{n % 40}") for n in count())


def huge_texts(visitor, files):
    return (visitor.upload("huge.txt", files["text"], skill) for skill in cycle(["/spelling", "/novel"]))


ATTACKS = long_texts, word_bombs, free_tokens, exports, stories, huge_texts


def attack(port, visitors, seconds, begun, results):
    """In a process of its own, so that it delays no measurement but through the server."""
    os.nice(19)  # Real visitors have processors of their own.
    files = {
        "empty": hostile_files.empty_elements(48_000_000),
        "nested": hostile_files.nested_paragraphs(),
        "noise": os.urandom(20 << 20),
        "text": b"Teh quick brown fox jumps ovr the lazy dog, again and agian.\n" * 300_000,
    }
    statuses = Counter()

    async def one(number):
        visitor = Visitor(port, f"203.0.113.{number}")
        for request in ATTACKS[number % len(ATTACKS)](visitor, files):
            with suppress(OSError, asyncio.IncompleteReadError):
                statuses[(await request)[0]] += 1
            await asyncio.sleep(HOSTILE_PAUSE_SECONDS)

    async def everybody():
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await asyncio.gather(*map(one, range(visitors)))

    begun.set()
    asyncio.run(everybody())
    results.put(dict(sorted(statuses.items())))


async def watch(server, data, seconds):
    """The ordinary turns, the emergencies, a small sheet, and the most memory and disk that were in use."""
    deadline, figures = time.monotonic() + seconds, {"turn": [], "emergency": [], "memory": [], "disk": []}
    addresses = (f"192.0.2.{number % 250}" for number in count())

    async def repeat(action, pause):
        for number in count(20):
            if time.monotonic() > deadline:
                return
            await action(number)
            await asyncio.sleep(pause)

    async def ordinary(number):
        text = ORDINARY[number % len(ORDINARY)].format(n=number % 70 + 18)
        figures["turn"].append((await Visitor(server.port, next(addresses)).ask(text))[1])

    async def emergency(number):
        """Every other one comes from the flooders' own address."""
        address = "198.51.100.1" if number % 2 else next(addresses)
        replies, took = await Visitor(server.port, address).ask(EMERGENCY)
        assert replies[0]["skill"] == "safety", replies
        figures["emergency"].append(took)

    async def resources(_):
        process, memory = psutil.Process(server.process.pid), 0
        with suppress(psutil.NoSuchProcess):
            memory = sum(each.memory_info().rss for each in [process, *process.children(recursive=True)])
        figures["memory"].append(memory)
        figures["disk"].append(sum(file.stat().st_size for file in data.glob("parlour.db*")))

    async def sheet():
        await asyncio.sleep(seconds / 2)
        file = "marks.csv", b"reference,answer\n1/2,0.5\nx+1,1+x\n"
        replies, figures["sheet"] = await Visitor(server.port, "192.0.2.251").ask("/math", file)
        assert any(block["type"] == "file" for reply in replies for block in reply["blocks"]), replies

    duties = repeat(ordinary, PAUSE_SECONDS), repeat(emergency, 0.5), repeat(resources, 1), sheet()
    await asyncio.wait_for(asyncio.gather(*duties), seconds + 120)
    return figures


def summary(figures):
    turns, emergencies = 1000 * np.array(figures["turn"]), 1000 * np.array(figures["emergency"])
    return {
        "ordinary turns": len(turns),
        "median, ms": np.median(turns),
        "95th percentile, ms": np.quantile(turns, 0.95),
        "emergencies": len(emergencies),
        "slowest emergency, ms": emergencies.max(),
        "a two-row sheet, s": figures["sheet"],
        "memory with workers, MB": max(figures["memory"]) >> 20,
        "database, MB": max(figures["disk"]) / 2**20,
    }


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--visitors", type=int, default=50, choices=range(1, 201), metavar="1-200")
    options.add_argument("--seconds", type=float, default=45, help="how long the hostile visitors go on")
    arguments = options.parse_args()
    skills = Config.load(packaged_config()).file.data["skills"]
    processes = multiprocessing.get_context("spawn")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(write_config(Path(folder), skills, connectors={"web": {}})) as server,
    ):
        data, seconds = Path(folder, "data"), arguments.seconds
        for text in *ORDINARY, EMERGENCY, "/novel a story about a fox":  # Each skill loads on first use.
            asyncio.run(Visitor(server.port, "192.0.2.251").ask(text.format(n=2)))
        asyncio.run(watch(server, data, 0))
        calm = summary(asyncio.run(watch(server, data, seconds / 3)))
        begun, results = processes.Event(), processes.Queue()
        attacker = processes.Process(
            target=attack, args=(server.port, arguments.visitors, seconds, begun, results), daemon=True
        )
        attacker.start()
        begun.wait(120)
        spent = sum(psutil.Process(server.process.pid).cpu_times()[:2])
        hostile = summary(asyncio.run(watch(server, data, seconds)))
        spent = sum(psutil.Process(server.process.pid).cpu_times()[:2]) - spent
        statuses = results.get(timeout=60)
    rows = [
        {"": name, "at ease": calm[name], "under attack": hostile[name], "ratio": hostile[name] / calm[name]}
        for name in calm
    ]
    report(f"{arguments.visitors} hostile visitors for {seconds:g} s", rows)
    print(f"\nTheir requests, by status: {statuses}. The server's own process took {spent:.1f} CPU seconds.")


if __name__ == "__main__":
    main()
