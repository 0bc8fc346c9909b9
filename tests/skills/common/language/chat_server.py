"""An OpenAI-compatible chat server on loopback, which can also misbehave."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class ChatServer(ThreadingHTTPServer):
    """`answer` is given each request's messages. `fault` is an HTTP status, "hang", "cut" or "unfinished"."""

    def __init__(self, answer=lambda messages: "Hello there, writer."):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answer, self.fault, self.faults_left = answer, None, float("inf")
        self.requests, self.keys = [], []
        self.limit_key = "max_tokens"
        """Like Ollama, it knows no other name for the limit. A word is a token."""
        self.closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def spec(self, **options):
        url = f"http://127.0.0.1:{self.server_port}/v1"
        return {
            "provider": "openai",
            "model": "tiny",
            "options": {"base_url": url, "max_retries": 0, **options},
        }


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        server, self.close_connection = self.server, True
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append(request)
        server.keys.append(self.headers["Authorization"])
        fault = server.fault if server.faults_left > 0 else None
        server.faults_left -= 1
        with suppress(ConnectionError):
            if fault == "hang":
                server.closing.wait()
            elif isinstance(fault, int):
                self._begin(fault, "application/json")
                self._chunk(json.dumps({"error": {"message": f"No, {server.keys[-1]}"}}))
                self._chunk("")
            else:
                self._stream(server.answer(request["messages"]), fault, request.get(server.limit_key))

    def _stream(self, text, fault, limit):
        self._begin(200, "text/event-stream")
        for number, word in enumerate(text.split(" ")[:limit]):
            self._event({"role": "assistant", "content": " " * bool(number) + word})
            if fault and number == 1:
                return None if fault == "cut" else self._chunk("")
        self._event({}, "length" if limit and text.count(" ") >= limit else "stop")
        self._chunk("data: [DONE]\n\n")
        return self._chunk("")

    def _begin(self, status, kind):
        self.send_response(status)
        headers = {"Content-Type": kind, "Transfer-Encoding": "chunked", "Connection": "close"}
        for name, value in {**headers, "Retry-After-Ms": "10"}.items():
            self.send_header(name, value)
        self.end_headers()

    def _event(self, delta, reason=None):
        choice = {"index": 0, "delta": delta, "finish_reason": reason}
        chunk = {
            "id": "1",
            "object": "chat.completion.chunk",
            "created": 0,
            "model": "tiny",
            "choices": [choice],
        }
        self._chunk(f"data: {json.dumps(chunk)}\n\n")

    def _chunk(self, text):
        self.wfile.write(b"%x\r\n%s\r\n" % (len(text.encode()), text.encode()))

    def log_message(self, *_):
        pass
