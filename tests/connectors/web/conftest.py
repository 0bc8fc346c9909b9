"""A server with the showcase skill, another site that embeds its widget, and a browser."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.support.assistants import Server, write_config
from tests.support.browser import Widget, chromium, pages

SHOW = {"type": Path(__file__).with_name("showcase.py"), "title": "Showcase", "examples": ["show me"]}


@pytest.fixture(scope="session")
def showcase():
    def configure(folder, web=None, **keys):
        return write_config(folder, {"show": SHOW}, connectors={"web": web or {}}, **keys)

    return configure


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Serves the files in its `folder` at its `origin`."""
    folder = tmp_path_factory.mktemp("site")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as site:
        site.folder, site.origin = folder, f"http://localhost:{site.server_port}"
        threading.Thread(target=site.serve_forever, daemon=True).start()
        yield site
        site.shutdown()


@pytest.fixture(scope="session")
def server(tmp_path_factory, showcase, site):
    web = {"origins": [site.origin], "limits": {"messages_per_minute": 500, "upload_mb": 1}}
    with Server(showcase(tmp_path_factory.mktemp("web"), web)) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    with pages(browser) as open_page:
        yield lambda address, **device: Widget(open_page(address, **device))


@pytest.fixture
def chat(visit, server):
    return visit(server.url)
