"""Serves browser code with no build step: modules are joined into one script, and compressed once."""

import gzip
import json
import re
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response

_IMPORT = re.compile(r'^import (?:\{[^}]*\}|(\w+)) from "([^"]+)".*;\n', re.MULTILINE)
_UNWANTED = re.compile(r"^export |^ *(?://.*|/\*\*.*\*/)\n", re.MULTILINE)
"""The word `export`, and lines that are only a comment."""


class Asset:
    """A response that a browser keeps, and checks for changes at each use."""

    def __init__(self, text: str, media_type: str, headers: Mapping[str, str] | None = None) -> None:
        self._content, self._media_type = text.encode(), media_type
        self._compressed = gzip.compress(self._content)
        self._headers = {
            "ETag": f'W/"{sha256(self._content).hexdigest()[:20]}"',
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
            **(headers or {}),
        }

    async def serve(self, request: Request) -> Response:
        if request.headers.get("if-none-match") == self._headers["ETag"]:
            return Response(status_code=304, headers=self._headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(
                self._compressed, 200, {**self._headers, "Content-Encoding": "gzip"}, self._media_type
            )
        return Response(self._content, 200, self._headers, self._media_type)


def script(entry: Path) -> str:
    """`entry` after all that it imports, as a classic script, which any site can load with one request.

    The modules share a scope, so their top-level names must differ and imports can't be renamed. The
    inner block makes a clash a syntax error. A CSS import becomes a `CSSStyleSheet`, as in a browser.
    """
    pieces: dict[Path, str] = {}

    def add(path: Path) -> None:
        source = path.read_text("utf-8")
        for sheet, address in _IMPORT.findall(source):
            imported = (path.parent / address).resolve()
            if sheet:
                rules = json.dumps(" ".join(imported.read_text("utf-8").split()))
                pieces[imported] = f"const {sheet} = new CSSStyleSheet();\n{sheet}.replaceSync({rules});\n"
            elif imported not in pieces:
                add(imported)
        pieces[path] = _UNWANTED.sub("", _IMPORT.sub("", source))

    add(entry)
    return f'(() => {{ "use strict"; {{\n{"".join(pieces.values())}}} }})();\n'


def page_headers(scripts: str = "'self'", framed_by: str = "'none'") -> dict[str, str]:
    policy = (
        f"default-src 'none'; script-src {scripts}; connect-src 'self'; img-src 'self' data: https: http:; "
        f"base-uri 'none'; form-action 'none'; frame-ancestors {framed_by}"
    )
    return {"Content-Security-Policy": policy, "Referrer-Policy": "same-origin"}


def self_contained_page(html: Path, entry: Path) -> Response:
    """`html` with `entry` in its empty `<script>`, which is then the only script that may run."""
    code = script(entry)
    digest = b64encode(sha256(code.encode()).digest()).decode()
    page = html.read_text("utf-8").replace("<script>", f"<script>{code}")
    return Response(page, 200, page_headers(f"'sha256-{digest}'"), "text/html")
