"""Each feature through each interface, on a usual input and on one ten times the size. Medians, in ms."""

import argparse
import base64
import json
import subprocess
import tempfile
import time
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from statistics import median
from uuid import uuid4

import httpx

from benchmarks.harness import report
from benchmarks.interface_cases import SKILLS, forms_project, story, unique
from dialogue import pacing
from tests.support import bot_api
from tests.support.assistants import PARLOUR, Server, parlour, write_config

SIZES = 1, 10
REPEATS = 5
BATCH_SECONDS = 4


def timed(action, *arguments, **options):
    started = time.perf_counter()
    action(*arguments, **options)
    return time.perf_counter() - started


class Widget:
    """A visitor with an address of their own, who uses the widget's API as its script does."""

    def __init__(self, server):
        address = {"X-Forwarded-For": f"192.0.2.{next(unique) % 250}"}
        self.http = httpx.Client(
            base_url=f"{server.url}/widget", headers=address, timeout=120, trust_env=False
        )
        self.http.headers["Authorization"] = f"Bearer {self.http.post('/visitors').json()['token']}"

    def upload(self, name, content, text=""):
        line = json.dumps({"id": uuid4().hex, "name": name, "text": text}).encode()
        self.http.post("/conversations/main/uploads", content=line + b"\n" + content).raise_for_status()

    def say(self, text):
        self.http.post(
            "/conversations/main/messages", json={"id": uuid4().hex, "text": text}
        ).raise_for_status()

    def close(self):
        self.http.close()


class Interfaces:
    """One skill's server and terminal. Each method gives the seconds until the answer."""

    def __init__(self, folder, skill, opened):
        self.skill, self.telegram_api = skill, opened.enter_context(bot_api.BotApi())
        telegram = {"token": bot_api.TOKEN, "api_url": self.telegram_api.url}
        own = {"about": {"type": "faq"}, "forms": {"type": "rasa", "project": forms_project(folder, SIZES)}}
        # On its own, a Rasa project would also be given the command that marks the end of a reply.
        skills = {name: own.get(name, {}) for name in (skill, "about")}
        connectors = {"web": {}, "rest": {}, "telegram": telegram}
        self.config = write_config(folder, skills, connectors=connectors)
        self.server = opened.enter_context(Server(self.config))
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        command = [*PARLOUR, "chat", "--config", self.config]
        self.chat = opened.enter_context(subprocess.Popen(command, text=True, **pipes))

    def that_take(self, given):
        if given.file:
            return {"widget": self.widget, "OpenAI": self.openai}
        chats = {"terminal": self.terminal, "REST": self.rest, "widget": self.widget, "OpenAI": self.openai}
        if given.before:  # Telegram would make each turn wait a second.
            return chats
        return chats | {"Telegram": self.telegram, "job": self.job, "MCP": self.mcp}

    def terminal(self, given):
        """An unknown command's reply marks the end of those before it, and is timed with them."""

        def catch_up(*lines):
            print(*lines, "/zzz", sep="\n", file=self.chat.stdin, flush=True)
            next(line for line in self.chat.stdout if "/zzz" in line)

        catch_up("/cancel", *given.before)
        return timed(catch_up, given.text)

    def rest(self, given):
        say = partial(self.server.say, sender=uuid4().hex)
        for text in given.before:
            say(text)
        started, replies = time.perf_counter(), say(given.text)
        assert replies[0]["skill"] == self.skill, replies
        return time.perf_counter() - started

    def widget(self, given):
        events = "GET", "/conversations/main/events"
        with closing(Widget(self.server)) as visitor, visitor.http.stream(*events) as stream:
            turns = (line for line in stream.iter_lines() if '"replies"' in line)
            for text in given.before:
                visitor.say(text)
                next(turns)
            # One person's turn is timed, so the pacer is given time to forget the others.
            time.sleep(pacing.cost_of(given.text) / pacing.SHARE + bool(given.file))
            started = time.perf_counter()
            visitor.upload(*given.file, given.text) if given.file else visitor.say(given.text)
            next(turn for turn in turns if not given.file or is_result(turn))
            return time.perf_counter() - started

    def openai(self, given):
        history = []

        def say(content):
            history.append({"role": "user", "content": content})
            answer = self.server.http.post(
                "/v1/chat/completions", json={"model": "parlour", "messages": history}
            )
            history.append(answer.raise_for_status().json()["choices"][0]["message"])

        for text in given.before:
            say(text)
        parts = [{"type": "text", "text": given.text}]
        if given.file:
            file = {"filename": given.file[0], "file_data": base64.b64encode(given.file[1]).decode()}
            parts.append({"type": "file", "file": file})
        return timed(say, parts)

    def telegram(self, given):
        person, started = next(unique), time.perf_counter()
        self.telegram_api.write(person, given.text)
        while not self.telegram_api.sent[person]:
            time.sleep(0.001)
        return time.perf_counter() - started

    def job(self, given):
        return timed(
            lambda: self.server.http.post(f"/skills/{self.skill}", json=given.record).raise_for_status()
        )

    def mcp(self, given):
        call = {"name": self.skill, "arguments": given.record}
        request = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
        started = time.perf_counter()
        answer = self.server.http.post("/mcp", json=request, headers={"Accept": "application/json"})
        assert "structuredContent" in answer.json()["result"], answer.text
        return time.perf_counter() - started

    def batch(self, inputs):
        """For a file, or for each of several records, with the command's start-up shared among them."""
        rows = "".join(json.dumps(each.record) + "\n" for each in inputs).encode()
        name, content = inputs[0].file or ("rows.jsonl", rows)
        (file := self.config.with_name(name)).write_bytes(content)
        command = "batch", self.skill, file, "--out", file.with_stem("out"), "--config", self.config
        return timed(lambda: parlour(*command).check_returncode()) / len(inputs)


def is_result(turn):
    blocks = (block for reply in json.loads(turn.partition(":")[2])["replies"] for block in reply["blocks"])
    return any(block["type"] == "file" for block in blocks)


def measure(feature, interfaces):
    first = feature(1)
    ways = interfaces.that_take(first)
    if feature is story:  # Each takes seconds, nearly all of them the model's.
        ways = {name: ways[name] for name in ("terminal", "REST", "widget", "job")}
    # The first use in each process, and of each route, loads what it needs.
    for name, way in ways.items():
        if feature is not story or name in ("terminal", "job"):
            way(feature(1))
    for size in SIZES:
        repeats = 1 if feature is story else 3 if first.file or first.before else REPEATS
        row = {name: 1000 * median(way(feature(size)) for _ in range(repeats)) for name, way in ways.items()}
        gap = {"slowest / fastest": max(row.values()) / min(row.values())}
        if first.file or first.record:
            rows = 1 if first.file or feature is story else round(1000 * BATCH_SECONDS / row["job"]) + 1
            row["batch"] = 1000 * interfaces.batch([feature(size) for _ in range(rows)])
        row = {name: round(ms, 1) if ms < 10 else round(ms) for name, ms in row.items()}
        yield {"feature": feature.__name__, "size": size, **gap, **row}


def main():
    features = {feature.__name__: feature for feature in SKILLS}
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("features", nargs="*", metavar="|".join(features))
    chosen = [features[name] for name in options.parse_args().features or features]
    results = []
    for skill in dict.fromkeys(map(SKILLS.get, chosen)):
        with tempfile.TemporaryDirectory() as folder, ExitStack() as opened:
            interfaces = Interfaces(Path(folder), skill, opened)
            for feature in (each for each in chosen if SKILLS[each] == skill):
                results += (rows := list(measure(feature, interfaces)))
                report(feature.__name__, rows)
    report(__doc__, results)


if __name__ == "__main__":
    main()
