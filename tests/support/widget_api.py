"""A visitor who uses the widget's routes directly."""

import json
from contextlib import contextmanager
from uuid import uuid4

import httpx


class Visitor:
    def __init__(self, server, token=None):
        self.token = token or server.http.post("/widget/visitors").json()["token"]
        self._server, self._headers = server, {"Authorization": f"Bearer {self.token}"}

    def request(self, method, path, headers=None, **options):
        return self._server.http.request(
            method, f"/widget/{path}", headers=self._headers | (headers or {}), **options
        )

    def send(self, text, id=None, **options):
        body = {"id": id or uuid4().hex, "text": text}
        return self.request("POST", "conversations/main/messages", json=body, **options)

    def upload(self, name, content):
        line = json.dumps({"id": uuid4().hex, "name": name}).encode()
        return self.request("POST", "conversations/main/uploads", content=line + b"\n" + content)

    @contextmanager
    def events(self, headers=None, **query):
        """Yields an iterator of names and data. A refusal raises `httpx.HTTPStatusError`."""
        path, headers = "/widget/conversations/main/events", self._headers | (headers or {})
        with self._server.http.stream("GET", path, params=query, headers=headers) as response:
            yield _parsed(response.raise_for_status())

    def turns(self, count, **query):
        with self.events(**query) as events:
            turns = (data for name, data in events if name == "turn")
            return [next(turns) for _ in range(count)]


def _parsed(response: httpx.Response):
    name = None
    for line in response.iter_lines():
        field, _, value = line.partition(": ")
        if field == "event":
            name = value
        elif field == "data":
            yield name, json.loads(value)
