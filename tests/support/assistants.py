"""Writes configs, and runs the real `parlour` command."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

import httpx
import yaml

PARLOUR = [sys.executable, "-m", "agent.cli"]
TOKEN = "operator-token-for-tests"
PLUG_INS = Path(__file__).with_name("plug_ins.py")

GREET = {
    "type": f"{PLUG_INS}:Greet",
    "examples": ["learn my name", "let me introduce myself", "I want to tell you my name", "ask my name"],
    "replies": {"your_name": "What is your name?", "hello": "Hello, {name}!", "anonymous": "Rather not say"},
}
TALLY = {
    "type": f"{PLUG_INS}:Tally",
    "examples": ["keep a tally", "count things for me", "start counting", "open the counter"],
    "replies": {"total": "Total: {total}"},
}


def write_config(folder, skills, **keys):
    path = folder / "config.yml"
    path.write_text(
        yaml.dump(_plain({**keys, "skills": skills}), allow_unicode=True, sort_keys=False), "utf-8"
    )
    return path


def _plain(value):
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return str(value) if isinstance(value, Path) else value


def parlour(*arguments, stdin="", cwd=None, env=None):
    command, env = [*PARLOUR, *map(str, arguments)], {**os.environ, **(env or {})}
    return subprocess.run(command, input=stdin, capture_output=True, text=True, cwd=cwd, env=env, timeout=300)


class Server:
    """`parlour serve` on a loopback port, which it keeps across restarts."""

    def __init__(self, config, env=None):
        self.config, self.port, self.process = config, 0, None
        self.env = {**os.environ, "PARLOUR_TOKEN": TOKEN, **(env or {})}
        self.log = config.with_name(f"server-{id(self)}.log")
        self.http = httpx.Client(headers={"Authorization": f"Bearer {TOKEN}"}, timeout=300, trust_env=False)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self.http.close()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        with self.log.open("ab") as log:
            start = log.tell()
            command = [*PARLOUR, "serve", "--config", str(self.config), "--port", str(self.port)]
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env=self.env)
        deadline = time.monotonic() + 180
        while not (address := re.search(rb"is at http://127\.0\.0\.1:(\d+)", self.log.read_bytes()[start:])):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise AssertionError(self.log.read_text())
            time.sleep(0.02)
        self.port = int(address[1])
        self.http.base_url = self.url
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def say(self, text, sender="ann", **fields):
        response = self.http.post(
            "/webhooks/rest/webhook", json={"sender": sender, "message": text, **fields}
        )
        assert response.status_code == 200, response.text
        return response.json()
