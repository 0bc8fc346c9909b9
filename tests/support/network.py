"""What may stand between Parlour and the tests' PostgreSQL: a link that goes silent, or PgBouncer."""

import os
import select
import shutil
import socket
import socketserver
import subprocess
import threading
import time
from contextlib import contextmanager, suppress

import pytest

from tests.support.postgresql import free_port


class Link(socketserver.ThreadingTCPServer):
    """Relays loopback connections to `port`. A silenced one stays open, and never carries another byte."""

    daemon_threads = True

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.target, self.port = port, self.server_address[1]
        self.silences, self.closing = 0, threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def silence(self):
        """Strikes the connections that are open now. Later ones work."""
        self.silences += 1

    def route(self, url):
        return url.replace(f":{self.target}/", f":{self.port}/")


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        link, near = self.server, self.request
        born = link.silences
        with suppress(OSError), socket.create_connection(("127.0.0.1", link.target)) as far:
            for end in near, far:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while True:
                end = select.select([near, far], [], [])[0][0]
                if link.silences != born:
                    link.closing.wait()
                    return
                if not (data := end.recv(1 << 16)):
                    return
                (far if end is near else near).sendall(data)


@contextmanager
def pgbouncer(postgresql):
    """Yields the port of a pooler that gives each transaction the next of its sessions."""
    if not (program := shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs PgBouncer")
    port, settings = free_port(), postgresql.folder / "pgbouncer.ini"
    settings.write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgresql.port} user=parlour\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = any\npool_mode = transaction\nserver_round_robin = 1\n"
    )
    with subprocess.Popen([program, "-q", settings], user=postgresql.user) as process:
        try:
            while process.poll() is None:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.02)
            yield port
        finally:
            process.kill()
