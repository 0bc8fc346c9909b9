"""An OpenAI-compatible embeddings server on loopback. It runs the real small encoder, and can misbehave."""

import json
from contextlib import suppress
from http.server import BaseHTTPRequestHandler

from dialogue.nlu.encoder import OnnxEncoder
from tests.skills.common.language.chat_server import ChatServer

ENCODER = OnnxEncoder()
MAX_BATCH = 32


class EmbeddingsServer(ChatServer):
    """`fault` is an HTTP status, "hang" or "cut"."""

    def __init__(self):
        super().__init__()
        self.RequestHandlerClass, self.texts = _Handler, []


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        texts = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["input"]
        server.texts += texts
        server.keys.append(self.headers["Authorization"])
        if server.fault == "hang":
            server.closing.wait()
        # Not of unit length, which a provider need not give.
        data = [{"index": at, "embedding": (3 * ENCODER.encode(t)).tolist()} for at, t in enumerate(texts)]
        fault = 413 if len(texts) > MAX_BATCH else server.fault
        refuses = isinstance(fault, int)
        body = json.dumps({"error": {"message": server.keys[-1]}} if refuses else {"data": data}).encode()
        with suppress(ConnectionError):
            self.send_response(fault if refuses else 200)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body[:20] if server.fault == "cut" else body)

    def log_message(self, *_):
        pass
