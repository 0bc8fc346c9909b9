"""An operator's receiver of notifications, on loopback."""

import hashlib
import hmac
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SECRET = "a secret of the receiver's"


class Receiver:
    """It answers with `status`. Every request is in `tries`, and those that it took are in `events`."""

    def __init__(self):
        self.status, self.tries, self.events = 200, [], []
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body, status = self.rfile.read(int(self.headers["Content-Length"])), receiver.status
                signature = hmac.new(SECRET.encode(), body, hashlib.sha256).hexdigest()
                if self.headers["X-Parlour-Signature"] != f"sha256={signature}":
                    status = 401
                receiver.tries.append(json.loads(body))
                receiver.events += [json.loads(body)] if status == 200 else []
                self.send_response(status)
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/hook"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def entry(self, **keys):
        """For `notify`."""
        return {"url": self.url, "secret": SECRET, **keys}

    def wait(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline, self.tries
            time.sleep(0.05)
