"""Stands in for the clinic's own system: checks each notification's signature, and prints it once."""

import hashlib
import hmac
import json
import os
from http.server import BaseHTTPRequestHandler, HTTPServer

SECRET = os.environ.get("FRONT_DESK_SECRET", "only for this example")
seen = set()


class FrontDesk(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        expected = "sha256=" + hmac.new(SECRET.encode(), body, hashlib.sha256).hexdigest()
        genuine = hmac.compare_digest(expected, self.headers.get("X-Parlour-Signature", ""))
        if genuine and (event := json.loads(body))["id"] not in seen:
            seen.add(event["id"])
            print(
                event["event"],
                event["conversation"],
                event.get("summary") or event.get("slots") or "",
                flush=True,
            )
        self.send_response(200 if genuine else 401)
        self.end_headers()


if __name__ == "__main__":
    HTTPServer(("127.0.0.1", 8900), FrontDesk).serve_forever()
