"""Each skill through each interface, on a usual input and on one ten times the size. Medians, in ms."""

import argparse
import json
import subprocess
import tempfile
import time
from contextlib import ExitStack, closing
from itertools import count
from pathlib import Path
from statistics import median
from uuid import uuid4

import httpx

from benchmarks.harness import report
from tests.support import bot_api
from tests.support.assistants import PARLOUR, Server, parlour, write_config

SYMPTOMS = "I have had a sore throat and a cough for {n} days, with no fever. "
PROSE = "The comittee met on day {n} and recieved the report with intrest. "
EVENT = "The sailor hid {n} coins from the captain. "

_unique = count(2)


def inputs(skill, size):
    """A chat message and a job's record, both new each time."""
    n = next(_unique)
    if skill == "math":
        reference = "+".join(f"{n + term}(x+{term})" for term in range(1, size + 1))
        answer = "+".join(f"{n + term}x+{(n + term) * term}" for term in range(1, size + 1))
        return f"is {reference} the same as {answer}?", {"reference": reference, "answer": answer}
    sentence = {
        "telemedicine": SYMPTOMS,
        "spelling": PROSE,
        "novel": EVENT,
        "about": "How do I install Parlour {n}? ",
    }
    text = "".join(sentence[skill].format(n=n + copy) for copy in range(size)).strip()
    if skill == "novel" and size > 1:  # A note has a few sentences at most; the rest is the story so far.
        return f"/novel continue this story: {text}", {"story": text, "text": EVENT.format(n=n)}
    return f"/{skill} {'proofread this: ' * (skill == 'spelling')}{text}", {"text": text}


class Widget:
    """The widget's API, as its script uses it."""

    def __init__(self, server):
        self.http = httpx.Client(base_url=f"{server.url}/widget", timeout=120, trust_env=False)
        self.http.headers["Authorization"] = f"Bearer {self.http.post('/visitors').json()['token']}"

    def upload(self, name, content):
        line = json.dumps({"id": uuid4().hex, "name": name}).encode()
        self.http.post("/conversations/main/uploads", content=line + b"\n" + content).raise_for_status()

    def say(self, text):
        conversation = f"/conversations/{uuid4().hex}"
        with self.http.stream("GET", f"{conversation}/events") as stream:
            started = time.perf_counter()
            self.http.post(f"{conversation}/messages", json={"id": "1", "text": text}).raise_for_status()
            next(line for line in stream.iter_lines() if line == "event: turn")
            return time.perf_counter() - started

    def close(self):
        self.http.close()


def timed(action, *arguments, **options):
    started = time.perf_counter()
    action(*arguments, **options)
    return time.perf_counter() - started


def interfaces(folder, skill, opened):
    """For each interface, a function from a message and a record to the seconds until the answer."""
    telegram = opened.enter_context(bot_api.BotApi())
    connectors = {"web": {}, "rest": {}, "telegram": {"token": bot_api.TOKEN, "api_url": telegram.url}}
    config = write_config(folder, {skill: {"type": "faq"} if skill == "about" else {}}, connectors=connectors)
    server = opened.enter_context(Server(config))
    widget = opened.enter_context(closing(Widget(server)))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    terminal = opened.enter_context(
        subprocess.Popen([*PARLOUR, "chat", "--config", config], text=True, **pipes)
    )

    def by_terminal(text, _):
        """An unknown command's reply marks the end of the one before it."""
        started = time.perf_counter()
        print(f"{text}\n/cancel\n/zzz", file=terminal.stdin, flush=True)
        terminal.stdout.readline()
        seconds = time.perf_counter() - started
        next(line for line in terminal.stdout if "/zzz" in line)
        return seconds

    def by_telegram(text, _):
        person, started = next(_unique), time.perf_counter()
        telegram.write(person, text)
        while not telegram.sent[person]:
            time.sleep(0.001)
        return time.perf_counter() - started

    def job(_, record):
        server.http.post(f"/skills/{skill}", json=record).raise_for_status()

    return config, {
        "terminal": by_terminal,
        "REST": lambda text, _: timed(server.say, text, uuid4().hex),
        "widget": lambda text, _: widget.say(text),
        "Telegram": by_telegram,
        "job over HTTP": lambda *given: timed(job, *given),
    }


def batch(config, skill, size, rows):
    """For each row, with the command's start-up shared among them."""
    file = config.with_name("rows.jsonl")
    file.write_text("".join(json.dumps(inputs(skill, size)[1]) + "\n" for _ in range(rows)))
    started = time.perf_counter()
    parlour("batch", skill, file, "--config", config).check_returncode()
    return (time.perf_counter() - started) / rows


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("skills", nargs="*", default=["telemedicine", "math", "spelling", "about", "novel"])
    results = []
    for skill in options.parse_args().skills:
        repeats, rows = (1, 1) if skill == "novel" else (9, 500)
        with tempfile.TemporaryDirectory() as folder, ExitStack() as opened:
            config, ways = interfaces(Path(folder), skill, opened)
            for name in "terminal", "REST":  # The first use in each process loads the skill.
                ways[name](*inputs(skill, 1))
            for size in 1, 10:
                row = {
                    name: 1000 * median(way(*inputs(skill, size)) for _ in range(repeats))
                    for name, way in ways.items()
                }
                results.append(
                    {"skill": skill, "size": size, **row, "batch": 1000 * batch(config, skill, size, rows)}
                )
    report(__doc__, results)


if __name__ == "__main__":
    main()
