"""Drives a server's REST webhook on loopback, with a client light enough to share its cores."""

import asyncio
import json
import time

from tests.support.assistants import TOKEN


class Client:
    """One kept-alive connection."""

    def __init__(self, port, sender):
        self.port, self.sender = port, sender

    async def __aenter__(self):
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        return self

    async def __aexit__(self, *_):
        self.writer.close()

    async def post(self, path, values):
        body = json.dumps(values).encode()
        head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {TOKEN}\r\n"
        self.writer.write(
            f"{head}Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body
        )
        head = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        answer = await self.reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
        if head.split()[1] != b"200":
            raise RuntimeError(answer.decode())
        return json.loads(answer)

    async def say(self, text):
        """The replies, and the seconds that they took."""
        started = time.perf_counter()
        replies = await self.post("/webhooks/rest/webhook", {"sender": self.sender, "message": text})
        return replies, time.perf_counter() - started
